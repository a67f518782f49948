import type { Issue } from '../issue/issue.js';
import { visibleMarkdown } from '../issue/markdown.js';
import { checksKey } from '../measure/describe.js';
import type { Checks } from '../result/checks.js';
import { type Requirement, fullId } from '../result/requirement.js';
import type { SettingName, Settings } from '../settings/settings.js';
import type { Cache } from '../state/cache.js';
import { digest } from '../text/digest.js';
import { VERSION } from '../version.js';
import type { Change } from '../workspace/tree.js';

// The keys hold content only. Commit ids and messages are absent, so an empty or reworded commit changes none.

const SHAPE_FINDINGS: SettingName[] = [
  'provider',
  'base-url',
  'context-window',
  'max-cost',
  'token-budget',
  'prove',
  'probe-command',
  'setup-command',
  'working-directory',
  'sandbox',
  'pass-env',
  'allow-network',
];
const SHAPE_REPAIR: SettingName[] = [
  'critic-provider',
  'critic-model',
  'critic-base-url',
  'max-iterations',
  'target-score',
  'criteria',
];

export function findingsKey(
  change: Change,
  specs: Cache['specs'],
  checks: Checks | null,
  settings: Settings,
  model: string | null,
): string {
  const chosen = SHAPE_FINDINGS.map((name) => settings[name]);
  const asked = Object.fromEntries(specs.map((entry) => [entry.issue, entry]));
  return digest([VERSION, change.base.id, change.head.id, asked, checks && checksKey(checks), model, chosen]);
}

export function descriptionKey(findings: string, description: string, issues: Issue[]): string {
  const isPart = Object.fromEntries(issues.map(({ ref, link }) => [ref, link === 'part']));
  return digest([findings, visibleMarkdown(description), isPart]);
}

export function repairKey(findings: string, requirements: Requirement[], settings: Settings): string {
  const statuses = Object.fromEntries(requirements.map((requirement) => [fullId(requirement), requirement.status]));
  return digest([findings, statuses, SHAPE_REPAIR.map((name) => settings[name])]);
}

export function recall<T extends { key: string }>(remembered: T | null | undefined, key: string): T | undefined {
  return remembered?.key === key ? remembered : undefined;
}
