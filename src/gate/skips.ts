import type { PullRequest } from '../github/pull-request.js';
import type { Fault } from '../result.js';
import type { Settings } from '../settings/settings.js';
import { pathMatcher } from '../text/glob.js';
import type { Change } from '../workspace/tree.js';

export const MERGE_QUEUE: Fault = {
  cause: 'skipped',
  reason: 'Each pull request was gated before it entered the merge queue.',
  remedy: '',
};

export const NO_KEY: Fault = {
  cause: 'no-key',
  reason: 'GitHub gives no secrets to a run for a fork or for Dependabot, so there is no model key.',
  remedy: "Add the workflow_run workflow from issuegate's docs/forks.md, which audits such pull requests safely.",
};

export const NO_ISSUE: Fault = {
  cause: 'no-issue',
  reason: 'The pull request links no issue.',
  remedy: 'To have it audited, write "Fixes #N" or "Part of #N" in its description.',
};

export function hasLabel(pull: Pick<PullRequest, 'labels'>, name: string): boolean {
  return pull.labels.some((label) => label.toLowerCase() === name.trim().toLowerCase());
}

export function skipOf(
  pull: Pick<PullRequest, 'draft' | 'author' | 'labels'>,
  { skip }: Pick<Settings, 'skip'>,
): Fault | null {
  for (const rule of skip) {
    const [kind, label] = [rule.toLowerCase(), rule.slice('label:'.length).trim()];
    if (kind === 'drafts' && pull.draft) return skipped('It is a draft.', 'Mark it ready for review');
    if (kind === 'bots' && pull.author?.endsWith('[bot]')) return skipped('A bot opened it.', 'Take bots out of skip');
    if (kind.startsWith('label:') && hasLabel(pull, label)) {
      return skipped(`It has the label "${label}".`, 'Remove the label');
    }
  }
  return null;
}

/** A glob that starts with `!` takes files out again. */
export function pathSkipOf({ files }: Pick<Change, 'files'>, paths: string[]): Fault | null {
  const wanted = paths.filter((glob) => !glob.startsWith('!')).map(pathMatcher);
  const unwanted = paths.filter((glob) => glob.startsWith('!')).map((glob) => pathMatcher(glob.slice(1)));
  const matches = (path: string) =>
    (wanted.length === 0 || wanted.some((test) => test(path))) && !unwanted.some((test) => test(path));
  if (files.some((file) => matches(file.path) || matches(file.oldPath))) return null;
  return skipped('It changes no file that matches paths.', 'Widen paths');
}

function skipped(reason: string, step: string): Fault {
  return { cause: 'skipped', reason, remedy: `${step} to have it audited.` };
}
