import type { Issue } from '../issue/issue.js';
import { visibleMarkdown } from '../issue/markdown.js';
import { checksKey } from '../measure/describe.js';
import type { Checks, Requirement } from '../result.js';
import type { SettingName, Settings } from '../settings.js';
import { digest } from '../text/digest.js';
import { VERSION } from '../version.js';
import type { Change } from '../workspace/tree.js';
import type { Memory } from './memory.js';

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
  specs: Memory['specs'],
  checks: Checks | null,
  settings: Settings,
  model: string | null,
): string {
  const chosen = SHAPE_FINDINGS.map((name) => settings[name]);
  return digest([VERSION, change.base.id, change.head.id, specs, checks && checksKey(checks), model, chosen]);
}

export function descriptionKey(findings: string, description: string, issues: Issue[]): string {
  return digest([findings, visibleMarkdown(description), issues.map(({ link }) => link === 'part')]);
}

export function repairKey(findings: string, requirements: Requirement[], settings: Settings): string {
  return digest([findings, requirements.map(({ status }) => status), SHAPE_REPAIR.map((name) => settings[name])]);
}

export function recall<T extends { key: string }>(remembered: T | null | undefined, key: string): T | undefined {
  return remembered?.key === key ? remembered : undefined;
}
