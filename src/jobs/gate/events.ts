// Where the gate starts: from an event to the pull requests that it concerns.
import type { BranchHead } from '../../adapters/hosts/host.js';
import type { Review } from '../../core/result/review.js';
import { mentionsCommand } from './commands.js';
import { readConfig } from './config.js';
import { MERGE_QUEUE } from './exemptions.js';
import { unaudited } from './gate.js';
import { gatePulls, nothingToDo, settingsWithoutPull, type Target } from './pulls.js';
import type { GateRun } from './run.js';
import { setResult } from './status.js';

/** What started the run, in terms that every CI system can give. */
export type GateEvent =
  | { kind: 'pull'; target: Target }
  /** `texts` are the comment's text and, after an edit, its earlier text. */
  | { kind: 'pull-comment'; number: number; author: string | null; texts: string[] }
  | { kind: 'issue-comment'; number: number; author: string | null }
  | { kind: 'issue-edit'; number: number; actor: string | null }
  /** A pull request's own run has ended. `head` is null if it had the secrets, and so needs no second run. */
  | { kind: 'run-finished'; head: BranchHead | null; byDependencyBot?: boolean }
  | { kind: 'merge-queue'; commit: string };

export interface GateResult {
  /** Null when the event concerned no single pull request. */
  number: number | null;
  review: Review;
}

export async function handleEvent(run: GateRun, event: GateEvent): Promise<GateResult[]> {
  if (event.kind === 'merge-queue') return [{ number: null, review: await passMergeQueue(run, event.commit) }];
  const targets = await findTargets(run, event);
  return typeof targets === 'string' ? [{ number: null, review: nothingToDo(targets) }] : gatePulls(run, targets);
}

async function passMergeQueue(run: GateRun, commit: string): Promise<Review> {
  const settings = await settingsWithoutPull(run);
  return setResult(run, { gateId: settings['gate-id'], pull: null, commit }, unaudited(MERGE_QUEUE, settings));
}

const NOT_A_WRITER = 'The comment is not by a person with write permission.';

/** The pull requests to gate, or a sentence that says why there are none. */
async function findTargets(
  run: GateRun,
  event: Exclude<GateEvent, { kind: 'merge-queue' }>,
): Promise<Target[] | string> {
  const { host } = run;
  switch (event.kind) {
    case 'pull':
      return [event.target];
    case 'pull-comment':
      if (!event.texts.some(mentionsCommand)) return 'The comment holds no command.';
      return (await host.canWrite(event.author)) ? [{ number: event.number }] : NOT_A_WRITER;
    case 'issue-comment':
      return (await host.canWrite(event.author)) ? targetsOfIssue(run, event.number, false) : NOT_A_WRITER;
    case 'issue-edit':
      return targetsOfIssue(run, event.number, !(await host.canWrite(event.actor)));
    case 'run-finished': {
      const { head, byDependencyBot = false } = event;
      if (!head) return 'The first run was not a pull request run without secrets, so it needs no second run.';
      const numbers = await host.pullsAt(head);
      if (numbers.length === 0) return 'No open pull request is still at that commit.';
      return numbers.map((number) => ({ number, head: head.commit, byDependencyBot }));
    }
  }
}

async function targetsOfIssue(run: GateRun, issue: number, byOutsider: boolean): Promise<Target[] | string> {
  const { settings } = readConfig(run, await run.host.loadConfig(run.configPath));
  const numbers = await run.host.pullsLinkedTo(issue, settings);
  return numbers.length > 0
    ? numbers.map((number) => ({ number, byOutsider }))
    : `No open pull request links #${issue}.`;
}
