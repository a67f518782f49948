import { DEFAULT_CONFIG_PATH } from '../../core/settings/config-file.js';
import type { DiscoveredProject } from './discover.js';
import type { HostSetup } from './hosts.js';
import { PLACEHOLDER_ACTION } from './templates.js';
import type { TrackerSetup } from './trackers.js';
import type { VerifyResult } from './verify.js';

/** One project, and the result of trying its commands. */
export interface Checked {
  project: DiscoveredProject;
  /** Null when nothing was run. */
  verified: VerifyResult | null;
}

export interface Outcome {
  action: string;
  forks: boolean;
  host: HostSetup;
  trackers: TrackerSetup;
  checked: Checked[];
  wrote: boolean;
  /** The repository has tests for which no commands were written. */
  hasUnsupportedTests: boolean;
  hasModel: boolean;
  /** The model flags that init was given. The workflow does not get them, because they may suit only this machine. */
  modelFlags: string[];
}

export function nextSteps({
  action,
  forks,
  host,
  trackers,
  checked,
  wrote,
  hasUnsupportedTests,
  hasModel,
  modelFlags,
}: Outcome): string[] {
  const sameAction = action === PLACEHOLDER_ACTION ? '' : ` --action ${action}`;
  const failed = checked.filter(({ verified }) => verified?.level === 'failed');
  const noTestRan = hasUnsupportedTests || (failed.length > 0 && failed.length === checked.length);
  const byModel = hasModel
    ? ''
    : ` A model could also propose commands: set ISSUEGATE_API_KEY to its key, delete ${DEFAULT_CONFIG_PATH}, and run init again.`;
  const fix = hasUnsupportedTests ? 'Write the test commands' : 'Correct the commands that failed';
  return [
    (noTestRan || failed.length > 0) &&
      `${noTestRan ? 'No test ran. ' : ''}${fix} in ${DEFAULT_CONFIG_PATH}, and try them with: issuegate measure.${byModel}`,
    wrote &&
      action === PLACEHOLDER_ACTION &&
      'Replace OWNER in the new files with the account that hosts your copy of issuegate: it has no published home.',
    ...new Set(checked.map(({ project }) => project.adviceFor?.(project.settings))),
    ...host.secretSteps,
    wrote &&
      modelFlags.length > 0 &&
      `The workflow uses the default model, on Anthropic's API. To use your model there too, store its key in that secret, and add these inputs beside api-key: ${modelFlags.join(', ')}.`,
    ...trackers.steps,
    'Merge these files into the default branch. The config applies from then on.',
    !forks &&
      `If forks${host.kind === 'GitHub' ? ' or Dependabot' : ''} open pull requests here, run: issuegate init --forks${sameAction}${trackers.flags}`,
    !noTestRan && 'Require the commit status "issuegate" in the branch rules, and put .github/ under CODEOWNERS.',
  ].filter((step): step is string => Boolean(step));
}
