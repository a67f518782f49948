// Reads what earlier runs left in the commit statuses. Nobody can delete those, and they need no key.
import type { Host, PastStatus } from '../../adapters/hosts/host.js';
import type { CommandLog, FailureReason, FailureRecord } from '../../core/result/records.js';
import { isLater } from '../../core/text/time.js';
import { type State, withDecisions } from '../review/state.js';
import { mergeReasons, NO_FAILURE } from './failure.js';

const MAX_EARLIER_COMMITS = 50;

export interface PullHistory {
  failure: FailureRecord | null;
  commands: CommandLog | null;
  /** The statuses that other runs have set on the head commit, newest first. */
  onHead: PastStatus[];
  /** A run on an earlier commit was still working, so it may yet record a failure. */
  unfinished: boolean;
}

/** Where to look for a pull request's earlier statuses. */
export interface PullCommits {
  number: number;
  head: string;
  /** The head before the push that started this run. */
  before: string | null;
  /** The heads that force-pushes replaced, the latest first. */
  replaced: string[];
  /** The pull request was opened with this head, so no earlier commit has been checked. */
  isNew: boolean;
}

/** One pull request's statuses on a commit, newest first. */
export async function pullStatuses(host: Host, gateId: string, number: number, commit: string): Promise<PastStatus[]> {
  return (await host.statusesOf(commit, gateId)).filter(({ notes }) => notes.pull === number);
}

/** Goes back from the head until it reaches a commit on which a run came to a result. */
export async function loadHistory(
  host: Host,
  gateId: string,
  { number, head, before, replaced, isNew }: PullCommits,
  onHead: PastStatus[],
): Promise<PullHistory> {
  const byCommit = new Map([[head, onHead]]);
  async function readUntilResult(commits: string[]): Promise<boolean> {
    for (const commit of commits.filter((each) => each !== head)) {
      const statuses = byCommit.get(commit) ?? (await pullStatuses(host, gateId, number, commit));
      byCommit.set(commit, statuses);
      if (statuses.some(isResult)) return true;
    }
    return false;
  }

  const isFound = onHead.some(isResult) || (before !== null && (await readUntilResult([before])));
  if (!isFound && !isNew)
    await readUntilResult((await host.commitsOf(number)).slice(-MAX_EARLIER_COMMITS - 1).toReversed());
  // A force-push can bring back a commit that passed long ago.
  await readUntilResult(replaced);

  const all = [...byCommit.values()].flat();
  const withCommands = all
    .filter(({ notes }) => notes.commands)
    .toSorted((a, b) => Date.parse(b.at) - Date.parse(a.at));
  return {
    failure: latestRecord(all.map(({ notes }) => notes.failure)),
    commands: withCommands[0]?.notes.commands ?? null,
    onHead,
    unfinished: [...byCommit].some(([commit, [latest]]) => commit !== head && latest?.state === 'pending'),
  };
}

/** A run that ended in an error only copied the record that it found, and a slower run may have added to that since. */
function isResult({ state, notes }: PastStatus): boolean {
  return notes.failure !== undefined && state !== 'error';
}

/** Of two records that are equally old, the first. */
function latestRecord(records: (FailureRecord | null | undefined)[]): FailureRecord | null {
  return records.reduce<FailureRecord | null>(
    (latest, next) => (next && (!latest || isLater(next.at, latest.at)) ? next : latest),
    null,
  );
}

/** Adds a failure that this run found on an earlier commit, and that the runs on the head never saw. */
export function withReasons(history: PullHistory, reasons: FailureReason[], at: string): PullHistory {
  if (reasons.length === 0) return history;
  const record = history.failure ?? NO_FAILURE;
  return { ...history, failure: { ...record, at, reasons: mergeReasons(reasons, record.reasons) } };
}

/** Completes a state from the statuses. They matter when the comment was deleted, or sealed with another key. */
export function restoreDecisions(state: State, history: PullHistory | null): State {
  if (!history) return state;
  const { commands, regressionNumbers } = state.decisions;
  const failure = latestRecord([state.decisions.failure, history.failure]);
  const recorded = (failure?.reasons ?? []).flatMap((reason) =>
    reason.kind === 'regression' && reason.id ? [{ number: Number(reason.id.slice(1)), inputs: reason.inputs }] : [],
  );
  const isLost = commands.seen === 0 && commands.shown.length === 0;
  // Someone could put an older state back into the comment, so the disputes of both count.
  const disputes = {
    disputed: [...new Set([...commands.disputed, ...(history.commands?.disputed ?? [])])],
    outsiderDisputes: Math.max(commands.outsiderDisputes, history.commands?.outsiderDisputes ?? 0),
  };
  return withDecisions(state, {
    failure,
    commands: { ...((isLost && history.commands) || commands), ...disputes },
    regressionNumbers: regressionNumbers.length > 0 ? regressionNumbers : recorded,
  });
}
