// Where the gate starts: from an event to the pull requests that it concerns.
import type { BranchHead } from '../../adapters/hosts/host.js';
import { faultFrom } from '../../core/result/causes.js';
import type { Review } from '../../core/result/review.js';
import { mentionsCommand, parseCommands } from './commands.js';
import { readConfig } from './config.js';
import { MERGE_QUEUE } from './exemptions.js';
import { unaudited } from './gate.js';
import { refreshList } from './issue-comment.js';
import { gatePulls, nothingToDo, settingsWithoutPull, type Target } from './pulls.js';
import type { GateRun } from './run.js';
import { setResult, statusLeftAsItWas } from './status.js';

/** What started the run, in terms that every CI system can give. */
export type GateEvent =
  | { kind: 'pull'; target: Target }
  /** `texts` are the comment's text and, after an edit, its earlier text. */
  | { kind: 'pull-comment'; number: number; author: string | null; texts: string[] }
  /** `text` is empty if the comment was edited or deleted. */
  | { kind: 'issue-comment'; number: number; author: string | null; text: string }
  | { kind: 'issue-edit'; number: number; actor: string | null }
  /** A pull request's own run has ended. `head` is null if it had the secrets, and so needs no second run. */
  | { kind: 'run-finished'; head: BranchHead | null; byDependencyBot?: boolean }
  | { kind: 'merge-queue'; commit: string };

type IssueEvent = Extract<GateEvent, { kind: 'issue-comment' | 'issue-edit' }>;

export interface GateResult {
  /** Null when the event concerned no single pull request. */
  number: number | null;
  review: Review;
}

export async function handleEvent(run: GateRun, event: GateEvent): Promise<GateResult[]> {
  if (event.kind === 'merge-queue') return [{ number: null, review: await passMergeQueue(run, event.commit) }];
  if (event.kind === 'issue-comment' || event.kind === 'issue-edit') return handleIssueEvent(run, event);
  const targets = await findTargets(run, event);
  return typeof targets === 'string' ? [{ number: null, review: nothingToDo(targets) }] : gatePulls(run, targets);
}

/** Brings the issue's list up to date first, since its pull requests are held to that. */
async function handleIssueEvent(run: GateRun, event: IssueEvent): Promise<GateResult[]> {
  const { host } = run;
  const { number } = event;
  const isComment = event.kind === 'issue-comment';
  const byWriter = await host.canWrite(isComment ? event.author : event.actor);
  if (isComment && !byWriter) return [{ number: null, review: nothingToDo(NOT_A_WRITER) }];

  const { settings, fault: configFault } = readConfig(run, await host.loadConfig(run.configPath));
  const isAsked = isComment && parseCommands(event.text).some(({ kind }) => kind === 'requirements');
  const mayRefresh = byWriter && !configFault;
  const refreshed = mayRefresh && (await refreshList(run, number, settings, isAsked).catch(faultFrom));
  const fault = typeof refreshed === 'object' ? refreshed : null;
  // If a maintainer asked for the list, the run fails without it. Otherwise the pull requests matter more.
  const unanswered = isAsked && (configFault ?? fault);
  if (fault && !isAsked) run.log.warn(`${fault.reason} ${fault.remedy}`);

  const targets = (await host.pullsLinkedTo(number, settings)).map((each) => ({ number: each, byOutsider: !byWriter }));
  const results: GateResult[] = await gatePulls(run, targets);
  if (unanswered) return [...results, { number: null, review: statusLeftAsItWas(unaudited(unanswered, null)) }];
  if (results.length > 0) return results;
  const said = refreshed === true ? `The list on #${number} is up to date.` : `No open pull request links #${number}.`;
  return [{ number: null, review: nothingToDo(said) }];
}

async function passMergeQueue(run: GateRun, commit: string): Promise<Review> {
  const settings = await settingsWithoutPull(run);
  return setResult(run, { gateId: settings['gate-id'], pull: null, commit }, unaudited(MERGE_QUEUE, settings));
}

const NOT_A_WRITER = 'The comment is not by a person with write permission.';

/** The pull requests to gate, or a sentence that says why there are none. */
async function findTargets(
  run: GateRun,
  event: Exclude<GateEvent, { kind: 'merge-queue' } | IssueEvent>,
): Promise<Target[] | string> {
  const { host } = run;
  switch (event.kind) {
    case 'pull':
      return [event.target];
    case 'pull-comment':
      if (!event.texts.some(mentionsCommand)) return 'The comment holds no command.';
      if (await host.canWrite(event.author)) return [{ number: event.number }];
      return parseCommands(event.texts[0] ?? '').some(({ kind }) => kind === 'dispute')
        ? [{ number: event.number, outsiderCommand: true }]
        : NOT_A_WRITER;
    case 'run-finished': {
      const { head, byDependencyBot = false } = event;
      if (!head) return 'The first run was not a pull request run without secrets, so it needs no second run.';
      const numbers = await host.pullsAt(head);
      if (numbers.length === 0) return 'No pull request is still at that commit.';
      return numbers.map((number) => ({ number, head: head.commit, byDependencyBot, closed: true }));
    }
  }
}
