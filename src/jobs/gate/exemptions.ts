import type { Fault } from '../../core/result/review.js';
import { isOutage, faultFrom } from '../../core/result/causes.js';
import { parseConfig } from '../../core/settings/config-file.js';
import type { Settings } from '../../core/settings/settings.js';
import { pathsMatcher } from '../../core/text/glob.js';
import type { UnreadIssue } from '../../adapters/trackers/tracker.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { Labelling, Oversight, Precedent, PullFacts, Submission } from './submission.js';

export const MERGE_QUEUE: Fault = {
  cause: 'skipped',
  reason: 'Each pull request was gated before it entered the merge queue.',
  remedy: '',
};

export const NO_KEY: Fault = {
  cause: 'no-key',
  reason: 'GitHub gives no secrets to a run for a fork or for Dependabot, so there is no model key.',
  remedy: `A maintainer can comment "/issuegate recheck". To audit every such pull request safely, add issuegate's examples/workflows/forks.yml.`,
};

const NO_ISSUE: Fault = {
  cause: 'no-issue',
  reason: 'The pull request links no issue.',
  remedy: 'To have it audited, write "Fixes #N" or "Part of #N" in its description.',
};

function hasLabel(pull: Pick<PullFacts, 'labels'>, name: string): boolean {
  return pull.labels.some((label) => label.toLowerCase() === name.trim().toLowerCase());
}

/** Why there is nothing to audit against. A link that leads nowhere does not satisfy `no-issue: fail`. */
export function nothingLinked(unread: UnreadIssue[], settings: Pick<Settings, 'no-issue'>): Fault {
  const [first] = unread;
  if (!first) return NO_ISSUE;
  return settings['no-issue'] === 'fail' && !isOutage(first.fault.cause)
    ? { ...first.fault, cause: 'no-issue' }
    : first.fault;
}

export function skipOf(pull: PullFacts, { skip }: Pick<Settings, 'skip'>): Fault | null {
  for (const rule of skip) {
    const [kind, label] = [rule.toLowerCase(), labelIn(rule)];
    if (kind === 'drafts' && pull.draft) return skipped('It is a draft.', 'Mark it ready for review');
    if (kind === 'bots' && pull.author?.endsWith('[bot]')) return skipped('A bot opened it.', 'Take bots out of skip');
    if (label && hasLabel(pull, label)) return skipped(`It has the label "${label}".`, 'Remove the label');
  }
  return null;
}

function labelIn(rule: string): string | undefined {
  return /^label:(.*)/i.exec(rule)?.[1]?.trim();
}

/** The rules that may end a failing verdict: those that neither the author nor a triager can bring about. */
export async function maintainersSkips(
  pull: PullFacts,
  { skip }: Settings,
  oversight: Oversight,
): Promise<Pick<Settings, 'skip'>> {
  const rules = skip.filter((rule) => rule.toLowerCase() === 'bots');
  for (const rule of skip) {
    const label = labelIn(rule);
    const labelling = label && hasLabel(pull, label) ? await oversight.labelling(label) : null;
    if (labelling && (await oversight.canWrite(labelling.by))) rules.push(rule);
  }
  return { skip: rules };
}

export function pathSkipOf({ files }: Pick<Change, 'files'>, paths: string[]): Fault | null {
  const matches = pathsMatcher(paths);
  if (files.some((file) => matches(file.path) || matches(file.oldPath))) return null;
  return skipped('It changes no file that matches paths.', 'Widen paths');
}

function skipped(reason: string, step: string): Fault {
  return { cause: 'skipped', reason, remedy: `${step} to have it audited.` };
}

/** A `fault` ends the assessment. */
interface Screening {
  fault: Fault | null;
  notices: string[];
}

const NOTHING: Screening = { fault: null, notices: [] };

/** Rests on the host's own records alone, so it needs no key, no model and no valid config. */
export async function overrideOf(pull: PullFacts, label: string, oversight: Oversight): Promise<Screening> {
  const labelling = hasLabel(pull, label) ? await oversight.labelling(label) : null;
  if (!labelling) return NOTHING;
  const ignored = (why: string) => ({ fault: null, notices: [`The label "${label}" does not count: ${why}`] });
  if (!(await oversight.canWrite(labelling.by))) return ignored('it was set without write permission.');
  if (!labelling.fresh && !wasSetOnHead(labelling, await oversight.precedent())) {
    return ignored('it was set before this commit was first checked. Remove it and add it again to override.');
  }
  const who = labelling.by === pull.author ? `${labelling.by}, the pull request's author,` : labelling.by;
  const reason = `${who} set the label "${label}".`;
  return { fault: { cause: 'overridden', reason, remedy: 'The next push ends the override.' }, notices: [] };
}

/** GitHub does not say when a commit was pushed, but our statuses show by when it had become the head. */
function wasSetOnHead({ at, forcedAt }: Labelling, { statuses }: Precedent): boolean {
  const [labelled, forced] = [Date.parse(at), forcedAt === null ? 0 : Date.parse(forcedAt)];
  return statuses.some((status) => {
    const checked = Date.parse(status.at);
    return forced <= labelled && forced < checked && (status.overridden || checked <= labelled);
  });
}

/** A changed config is validated and never applied, even on a pull request that is otherwise skipped. */
export async function checkProposedConfig(submission: Submission, { config }: Oversight): Promise<Screening> {
  const { path, named, current, proposed } = config;
  if (named && current === null && proposed === null) {
    const reason = `Setting config: there is no ${path} on the default branch.`;
    return { fault: { cause: 'setup', reason, remedy: 'Add the file or correct the setting.' }, notices: [] };
  }
  if (proposed === current) return NOTHING;
  // The two also differ when the branch is merely behind.
  const { files, head } = await submission.change();
  if (!files.some((file) => file.path === path || file.oldPath === path)) return NOTHING;
  const file = await head.read(path);
  try {
    if (file.kind !== 'absent') parseConfig(file.kind === 'text' ? file.text : '\0', path);
    return { fault: null, notices: [`The change to ${path} is valid. It applies once it is on the default branch.`] };
  } catch (error) {
    const remedy = `Correct ${path} in this pull request: once merged, it would fail every other.`;
    return { fault: { ...faultFrom(error), remedy }, notices: [] };
  }
}
