import { unaudited } from '../../gate/decide.js';
import { readOrders } from '../../gate/orders.js';
import { type Held, holdIssues, type Pin, textKey } from '../../gate/pinning.js';
import { mentionsCommand } from '../../gate/commands.js';
import { NO_KEY, pathSkipOf, skipOf } from '../../gate/skips.js';
import type { State } from '../../gate/state.js';
import { nothingLinked, withUnreadIssues } from '../../gate/unread-issues.js';
import { faultOf } from '../../github/fault.js';
import { editorsSince } from '../../github/issue-edits.js';
import { issueNamed } from '../../github/linked-issues.js';
import type { Comment, PullRequest } from '../../github/pull-request.js';
import { loadSubject } from '../../github/subject.js';
import type { Issue } from '../../issue/issue.js';
import type { Fault, Review } from '../../result.js';
import type { FileDiff } from '../../diff/parse.js';
import { audit } from './audit.js';
import { checkProposal } from './proposal.js';
import type { Job } from './job.js';
import { overrideOf } from './override.js';
import { variable } from './run.js';

export interface Assessment {
  review: Review;
  state: State;
  /** Empty unless it was audited. */
  files: FileDiff[];
}

export function commandComments({ comments }: PullRequest): Comment[] {
  return comments.filter(({ body }) => mentionsCommand(body));
}

/** Everything that can settle the gate before an audit does, cheapest first. Never rejects. */
export async function assess(job: Job, pull: PullRequest, state: State, readAt: string): Promise<Assessment> {
  const notices: string[] = [];
  const assessment = await settle(job, pull, { state, readAt, notices }).catch(faultOf);
  const { review, ...rest } =
    'review' in assessment ? assessment : { review: unaudited(assessment, job.settings), state, files: [] };
  return {
    review: { ...review, notices: [...new Set([...notices, ...review.notices, ...job.run.permissions.notices()])] },
    files: rest.files,
    state: { ...rest.state, ledger: { ...rest.state.ledger, readAt } },
  };
}

interface Pass {
  state: State;
  readAt: string;
  notices: string[];
}

async function settle(job: Job, pull: PullRequest, { state, readAt, notices }: Pass): Promise<Assessment | Fault> {
  const { run, settings } = job;
  const change = () => job.change(pull);
  const override = await overrideOf(job, pull);
  if (override.kind === 'holds') return override.fault;
  notices.push(...override.notices);
  if (job.fault) return job.fault;

  const proposal = await checkProposal(job, pull);
  notices.push(...proposal.notices);
  const skip = proposal.fault ?? skipOf(pull, settings);
  if (skip) return skip;
  const outOfPaths = settings.paths.length > 0 && pathSkipOf(await change(), settings.paths);
  if (outOfPaths) return outOfPaths;

  const { permissions } = run;
  const context = { ledger: state.ledger, author: pull.author, selfWaivers: settings['self-waivers'] };
  const orders = readOrders(await permissions.byWriters(commandComments(pull)), context);
  const directory = run.given.issue ? variable('GITHUB_WORKSPACE') || process.cwd() : null;
  const { issues, unread } = await loadSubject(run.github, pull, { settings, permissions, change, directory });
  const baseline = orders.release ? null : state.baseline;
  const held = await hold(job, pull, issues, baseline?.pins ?? []);
  if (held.issues.length === 0) {
    const review = unaudited(nothingLinked(unread, settings), settings);
    const seen = pull.comments.at(-1)?.id ?? 0;
    return { review, state: { ...state, baseline, ledger: { ...state.ledger, seen, shown: [] } }, files: [] };
  }
  if (job.keyless) return NO_KEY;

  notices.push(...held.notices, ...orders.notices);
  const audited = await audit(job, pull, { state: { ...state, baseline }, held, orders, readAt });
  // A server that wants a key refuses such a run, which is no fault of the set-up.
  if (job.withheld && audited.review.cause === 'setup') return NO_KEY;
  const lost = unread.filter(({ ref }) => !held.issues.some((issue) => issue.ref === ref));
  return { ...audited, review: withUnreadIssues(audited.review, lost, settings) };
}

async function hold({ run }: Job, { author }: PullRequest, issues: Issue[], pins: Pin[]): Promise<Held> {
  const approved: string[] = [];
  for (const { issue: then, key, since } of pins) {
    const now = issues.find(({ ref }) => ref === then.ref);
    const name = now?.url ? issueNamed(run.github, now.ref) : null;
    if (!now || !name || textKey(now) === key) continue;
    const editors = new Set(await editorsSince(run.github, name, since));
    let trusted = editors.size > 0 && !editors.has(author);
    for (const editor of editors) trusted &&= await run.permissions.canWrite(editor);
    if (trusted) approved.push(now.ref);
  }
  return holdIssues(issues, pins, { author, approved });
}
