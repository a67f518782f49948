// Who may dispute a finding and how often, and the reply. jobs/review/disputes.ts examines the finding.
import type { Comment, PastStatus, PullRequest } from '../../adapters/hosts/host.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { renderDisputeReply } from '../../core/render/dispute.js';
import type { DisputeResult } from '../../core/result/dispute.js';
import type { CommandLog } from '../../core/result/records.js';
import type { Review } from '../../core/result/review.js';
import { digest } from '../../core/text/digest.js';
import { isLater } from '../../core/text/time.js';
import { codeDigest } from '../../stages/audit/snapshot.js';
import type { Dispute } from '../review/request.js';
import { commandComments, findShown, parseCommands } from './commands.js';
import { type GateRun, orWarn } from './run.js';

/** For an author without write permission, in one pull request. */
const MAX_OUTSIDER_DISPUTES = 3;
const MAX_IN_ONE_RUN = 5;
const MAX_REMEMBERED = 30;

export interface AskedDispute extends Dispute {
  /** Stays the same when a model rewords the requirement. */
  subject: string;
  byOutsider: boolean;
}

interface Asked {
  disputes: AskedDispute[];
  notices: string[];
}

/** The new disputes that count. `writers` are the comments by people with write permission. */
export function readDisputes(pull: PullRequest, writers: Comment[], log: CommandLog, onHead: PastStatus[]): Asked {
  const asked: Asked = { disputes: [], notices: [] };
  for (const comment of commandComments(pull).filter(({ id }) => id > log.seen)) {
    const byOutsider = !writers.some(({ id }) => id === comment.id);
    if (comment.edited || (byOutsider && (comment.author === null || comment.author !== pull.author))) continue;
    for (const command of parseCommands(comment.body)) {
      if (command.kind !== 'dispute') continue;
      const target = findShown(command, log.shown, 'recheck');
      const made = log.outsiderDisputes + asked.disputes.filter((each) => each.byOutsider).length;
      const refusal =
        (byOutsider && outsiderRefusal(comment, made, onHead)) ||
        (asked.disputes.length === MAX_IN_ONE_RUN && `at most ${MAX_IN_ONE_RUN} findings can be disputed at a time.`);
      if (refusal || typeof target === 'string') {
        asked.notices.push(`A command by ${comment.author} was ignored: ${refusal || (target as string)}`);
        continue;
      }
      const { name, source, fingerprint } = target;
      const subject = name.includes('/') ? (source ?? fingerprint) : name;
      if (!asked.disputes.some((each) => each.name === name))
        asked.disputes.push({ comment: comment.id, name, argument: command.reason, subject, byOutsider });
    }
  }
  return asked;
}

function outsiderRefusal({ createdAt }: Comment, made: number, onHead: PastStatus[]): string | null {
  if (made >= MAX_OUTSIDER_DISPUTES)
    return `an author without write permission can dispute ${MAX_OUTSIDER_DISPUTES} times. Ask a maintainer.`;
  const wasAudited = onHead.some((status) => isAudit(status) && !isLater(status.at, createdAt));
  return wasAudited ? null : 'this commit had not been audited yet. Wait for the audit, and then comment again.';
}

function isAudit({ state, notes }: PastStatus): boolean {
  return (state === 'success' || state === 'failure') && Boolean(notes.commands?.shown.length);
}

/** Why a comment by someone without write permission starts no run. Null if it holds a dispute that counts. */
export function whyOutsiderStartsNothing(pull: PullRequest, onHead: PastStatus[]): string | null {
  const log = onHead.find(({ notes }) => notes.commands)?.notes.commands;
  const asked = log && readDisputes(pull, [], log, onHead);
  if (asked?.disputes.length) return null;
  return asked?.notices[0] ?? "Without write permission, only the pull request's author can dispute, after an audit.";
}

export interface AdmittedDisputes {
  toExamine: Dispute[];
  /** Gives every answer, and the log with the disputes that were used up. */
  record(examined: DisputeResult[], log: CommandLog): { results: DisputeResult[]; log: CommandLog };
}

/** Each finding can be disputed once until the code changes. A change of layout alone does not count. */
export async function admitDisputes(asked: AskedDispute[], log: CommandLog, change: Change): Promise<AdmittedDisputes> {
  const code = asked.length > 0 ? await codeDigest(change) : '';
  const keyOf = ({ subject }: AskedDispute) => digest([subject, code]).slice(0, 8);
  const toExamine = asked.filter((dispute) => !log.disputed.includes(keyOf(dispute)));
  return {
    toExamine,
    record(examined, next) {
      const answers = asked.map((dispute) => {
        const { comment, name } = dispute;
        const repeated: DisputeResult = { comment, name, outcome: 'refused', why: 'repeated' };
        return { dispute, result: examined.find((each) => each.name === name) ?? repeated };
      });
      const decided = answers.filter(({ result }) => result.outcome === 'upheld' || result.outcome === 'withdrawn');
      const byOutsider = answers.filter(({ dispute, result }) => dispute.byOutsider && result.outcome !== 'postponed');
      return {
        results: answers.map(({ result }) => result),
        log: {
          ...next,
          disputed: [...log.disputed, ...decided.map(({ dispute }) => keyOf(dispute))].slice(-MAX_REMEMBERED),
          outsiderDisputes: log.outsiderDisputes + byOutsider.length,
        },
      };
    },
  };
}

/** One reply for each comment that held disputes. */
export async function postReplies(
  run: GateRun,
  { pull, gateId }: { pull: PullRequest; gateId: string },
  results: DisputeResult[],
  review: Review,
): Promise<void> {
  for (const comment of new Set(results.map((result) => result.comment))) {
    const marker = `<!-- issuegate reply ${digest([gateId, comment])} -->`;
    if (pull.comments.some(({ ours, body }) => ours && body.startsWith(marker))) continue;
    const answers = results.filter((result) => result.comment === comment);
    const text = answers.map((answer) => renderDisputeReply(answer, review, run.host)).join('\n\n');
    await orWarn(run, run.host.createComment(pull.number, `${marker}\n${run.log.redact(text)}`));
  }
}
