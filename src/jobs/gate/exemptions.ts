// The reasons for which a pull request is not reviewed.
import type { Host, LabelEvent, PastStatus, PullRequest } from '../../adapters/hosts/host.js';
import type { UnreadIssue } from '../../adapters/trackers/tracker.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { type Fault, faultFrom, isOutage } from '../../core/result/causes.js';
import { parseConfig } from '../../core/settings/config-file.js';
import type { Settings } from '../../core/settings/settings.js';
import { pathsMatcher } from '../../core/text/glob.js';

export const MERGE_QUEUE: Fault = {
  cause: 'skipped',
  reason: 'Each pull request was gated before it entered the merge queue.',
  remedy: '',
};

export const NO_KEY: Fault = {
  cause: 'no-key',
  reason: 'A run for a fork or for Dependabot gets no secrets, so there is no model key.',
  remedy:
    'A maintainer can comment "/issuegate recheck". To audit every such pull request, add the second workflow with "issuegate init --forks".',
};

const NO_ISSUE: Fault = {
  cause: 'no-issue',
  reason: 'The pull request links no issue.',
  remedy: 'To have it audited, write "Fixes #N" or "Part of #N" in its description.',
};

export type PullFacts = Pick<PullRequest, 'author' | 'draft' | 'labels'>;

/** Why there is nothing to audit against. A link that leads nowhere does not satisfy `no-issue: fail`. */
export function whyNoIssue(unread: UnreadIssue[], settings: Pick<Settings, 'no-issue'>): Fault {
  const first = unread.find(({ kind }) => kind === 'unreadable') ?? unread[0];
  if (!first) return NO_ISSUE;
  const isNoLink = first.kind === 'pull-request' || (settings['no-issue'] === 'fail' && !isOutage(first.fault.cause));
  return isNoLink ? { ...first.fault, cause: 'no-issue' } : first.fault;
}

/** Applies the `skip` and `paths` settings. */
export async function skipReason(
  pull: PullFacts,
  { skip, paths }: Pick<Settings, 'skip' | 'paths'>,
  change: () => Promise<Pick<Change, 'files'>>,
): Promise<Fault | null> {
  const byRule = matchSkipRules(pull, skip);
  if (byRule || paths.length === 0) return byRule;
  const matches = pathsMatcher(paths);
  if ((await change()).files.some((file) => matches(file.path) || matches(file.oldPath))) return null;
  return skipped('It changes no file that matches paths.', 'Widen paths');
}

/** While a failure stands, only a skip that the author cannot cause counts: a bot, or a maintainer's label. */
export async function maintainersSkip(host: Host, pull: PullRequest, { skip }: Settings): Promise<Fault | null> {
  const rules = skip.filter((rule) => rule.toLowerCase() === 'bots');
  for (const rule of skip) {
    const label = labelIn(rule);
    const event = label && hasLabel(pull, label) ? await host.lastLabelEvent(pull.number, label) : null;
    if (event && (await host.canWrite(event.by))) rules.push(rule);
  }
  return matchSkipRules(pull, rules);
}

export function matchSkipRules(pull: PullFacts, rules: string[]): Fault | null {
  for (const rule of rules) {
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

function hasLabel({ labels }: Pick<PullFacts, 'labels'>, name: string): boolean {
  return labels.some((label) => label.toLowerCase() === name.trim().toLowerCase());
}

function skipped(reason: string, step: string): Fault {
  return { cause: 'skipped', reason, remedy: `${step} to have it audited.` };
}

interface CheckResult {
  /** Set if the assessment ends here. */
  fault: Fault | null;
  notices: string[];
}

const CARRY_ON: CheckResult = { fault: null, notices: [] };

/** The override uses only the host's own records, so it works with no key, no model and a broken config. */
export async function checkOverride(
  { host, settings, addedLabel }: { host: Host; settings: Settings; addedLabel: string | null },
  pull: PullRequest,
  history: { onHead: PastStatus[] } | Fault,
): Promise<CheckResult> {
  const label = settings['override-label'];
  const event = hasLabel(pull, label) ? await host.lastLabelEvent(pull.number, label) : null;
  if (!event) return CARRY_ON;
  const ignored = (why: string) => ({ fault: null, notices: [`The label "${label}" does not count: ${why}`] });
  if (!(await host.canWrite(event.by))) return ignored('it was set without write permission.');
  if (!hasLabel({ labels: [addedLabel ?? ''] }, label)) {
    if ('cause' in history) return { fault: history, notices: [] };
    if (!wasSetOnHead(event, history.onHead))
      return ignored('it was set before this commit was first checked. Remove it and add it again to override.');
  }
  const who = event.by === pull.author ? `${event.by}, the pull request's author,` : event.by;
  const reason = `${who} set the label "${label}".`;
  return { fault: { cause: 'overridden', reason, remedy: 'The next push ends the override.' }, notices: [] };
}

/** A host does not say when a commit was pushed. One of our statuses on it shows that it was the head by then. */
function wasSetOnHead({ at, forcedAt }: LabelEvent, statuses: PastStatus[]): boolean {
  const [labelled, forced] = [Date.parse(at), forcedAt === null ? 0 : Date.parse(forcedAt)];
  return statuses.some((status) => {
    const checked = Date.parse(status.at);
    return forced <= labelled && forced < checked && (status.notes.overridden || checked <= labelled);
  });
}

/** A changed config is validated and never applied, even on a pull request that is otherwise skipped. */
export async function checkProposedConfig(
  { path, named }: { path: string; named: boolean },
  { config: { current, proposed } }: PullRequest,
  change: () => Promise<Change>,
): Promise<CheckResult> {
  if (named && current === null && proposed === null) {
    const reason = `Setting config: there is no ${path} on the default branch.`;
    return { fault: { cause: 'setup', reason, remedy: 'Add the file or correct the setting.' }, notices: [] };
  }
  if (proposed === current) return CARRY_ON;
  // The two texts also differ when the branch is only behind.
  const { files, head } = await change();
  if (!files.some((file) => file.path === path || file.oldPath === path)) return CARRY_ON;
  const file = await head.read(path);
  try {
    if (file.kind !== 'absent') parseConfig(file.kind === 'text' ? file.text : '\0', path);
    return { fault: null, notices: [`The change to ${path} is valid. It applies once it is on the default branch.`] };
  } catch (error) {
    const remedy = `Correct ${path} in this pull request: once merged, it would fail every other.`;
    return { fault: { ...faultFrom(error), remedy }, notices: [] };
  }
}
