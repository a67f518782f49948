import { assess, type Assessment } from '../../jobs/gate/assess.js';
import { withNotices } from '../../jobs/gate/gate.js';
import type { Terms } from '../../jobs/gate/submission.js';
import { ourComment, storedIn } from '../../adapters/hosts/github/comment.js';
import { loadPullRequest, type PullRequest } from '../../adapters/hosts/github/pull-request.js';
import type { PastStatus } from '../../adapters/hosts/github/status.js';
import type { Review } from '../../core/result/review.js';
import { NO_STATE, type State, withDecisions } from '../../jobs/review/state.js';
import { digest } from '../../core/text/digest.js';
import { commandComments, overseenSubmission, precedentOf, stateIn, type Venue } from '../pull-request.js';
import type { Target } from './event.js';
import { tryTo } from './job.js';
import { type Outlet, publish } from './publish.js';

// An audit takes minutes, in which people push, edit and waive, and other runs finish. GitHub has no write that
// depends on what is there, so the pull request is read again both before and after anything is posted.

const MAX_PASSES = 4;
const STATE_IGNORED =
  'What an earlier run remembered was ignored: it was altered, or written with another key or release.';
const NO_KEY_TO_REMEMBER = 'Nothing is reused between runs, since there is no key to sign it. Set state-key.';
const OVERTAKEN = 'The pull request has a newer commit, so no comment was posted for this one.';

export interface Gating extends Outlet {
  target: Target;
  pull: PullRequest;
  readAt: string;
  venue: Venue;
  terms: Terms;
}

/** The pull request and other runs' statuses at one moment. `pull` is null if it could not be read. */
interface View {
  pull: PullRequest | null;
  readAt: string;
  others: Promise<PastStatus[]>;
}

/** What one pass takes as given. */
interface Pass extends View {
  pull: PullRequest;
  state: State;
  /** The stored states that are no news: those taken in, and our own. */
  known: (string | null)[];
  rechecked: number;
}

/** A new commit ends this run, and any other news is taken in by another pass. */
export async function assessUntilCurrent(gating: Gating): Promise<Review> {
  const { job, settings, status, key, terms, pull, readAt } = gating;
  const comment = ourComment(pull.comments, settings['gate-id']);
  const stored = stateIn(comment, key);
  const notices = stored || terms.withheld ? [] : [STATE_IGNORED];
  let pass: Pass = {
    pull,
    readAt,
    others: started(status.others()),
    state: stored ?? NO_STATE,
    known: [storedIn(comment)],
    rechecked: 0,
  };

  for (let count = 1; ; count++) {
    const assessment = await assessPass(gating, pass, notices);
    let { review } = assessment;
    let view = await look(gating, 'Only the commit status is set.');
    if (view.pull && view.pull.head !== pull.head) {
      if (!terms.withheld) await status.finish(review, null);
      return withNotices(review, [OVERTAKEN]);
    }
    // The comment belongs to the run that has the secrets, and so does any status that it has set.
    if (terms.withheld && (terms.withheld === 'keyless' || !stored || review.cause === 'no-key')) {
      const yields =
        review.passed &&
        (assessment.ruling?.grounds.length !== 0 || (await view.others.catch(() => [null])).length > 0);
      if (!yields) await status.finish(review, assessment.ruling);
      return review;
    }

    if (count === MAX_PASSES || !(await hasNews(gating, pass, view, review))) {
      if (view.pull) {
        const published = await publish(gating, view.pull, assessment);
        review = published.review;
        pass.known.push(published.stored);
      } else await status.finish(review, assessment.ruling);
      if (count === MAX_PASSES) return review;
      view = await look(gating, 'What was posted stands.');
      const isOver = view.pull && view.pull.head !== pull.head;
      if (isOver || !(await hasNews(gating, pass, view, review))) return review;
      await status.begin();
    }
    job.log.info('The pull request has changed meanwhile, and is assessed again.');
    pass = nextPass(gating, pass, view, assessment.state);
  }
}

async function assessPass(
  { job, target, venue, terms, status, key }: Gating,
  pass: Pass,
  notices: string[],
): Promise<Assessment> {
  const { pull, readAt, others, state, rechecked } = pass;
  const lineage = { ...pull, before: target.before ?? null, first: target.opened ?? false };
  const precedent = started(others.then((onHead) => precedentOf(status.place, lineage, onHead)));
  const submission = overseenSubmission(venue, { pull, readAt, label: target.label, precedent: () => precedent });
  const assessment = await assess(submission, { ...terms, state, rechecked });
  const forgets = !key && assessment.review.change !== null;
  const said = [...notices, ...(forgets ? [NO_KEY_TO_REMEMBER] : []), ...job.permissions.notices()];
  return { ...assessment, review: withNotices(assessment.review, said) };
}

async function look({ job, pull, status }: Gating, consequence: string): Promise<View> {
  const readAt = new Date().toISOString();
  const others = started(status.others());
  return {
    readAt,
    others,
    pull: await tryTo(job, loadPullRequest(job.github, pull.number, job.configPath), consequence),
  };
}

/** For a request whose failure is handled where its answer is needed, if it ever is. */
function started<T>(request: Promise<T>): Promise<T> {
  request.catch(() => {});
  return request;
}

async function hasNews({ settings }: Gating, pass: Pass, view: View, { passed, cause }: Review): Promise<boolean> {
  if (view.pull) {
    const stored = storedIn(ourComment(view.pull.comments, settings['gate-id']));
    if (inputsOf(view.pull) !== inputsOf(pass.pull) || (stored !== null && !pass.known.includes(stored))) return true;
  }
  const [then, now] = await Promise.all([pass.others.catch(() => null), view.others.catch(() => null)]);
  if (!then || !now) return now !== null || (passed && cause !== 'overridden');
  const since = now.slice(0, now.length - then.length);
  return since.some(({ state }) => state === (passed ? 'failure' : 'success'));
}

function inputsOf(pull: PullRequest): string {
  const { title, body, draft, labels, baseBranch, closing } = pull;
  return digest([title, body, draft, labels, baseBranch, closing, commandComments(pull)]);
}

/** What another run has published counts, since people have seen it. Of our own pass only the findings are kept. */
function nextPass({ settings, key }: Gating, pass: Pass, view: View, found: State): Pass {
  const pull = view.pull ?? pass.pull;
  const comment = ourComment(pull.comments, settings['gate-id']);
  const theirs = comment && !pass.known.includes(storedIn(comment)) ? stateIn(comment, key) : null;
  const ours = withDecisions({ ...pass.state, cache: found.cache }, { specLists: found.decisions.specLists });
  const hasFindings = theirs?.cache.judged?.requirements.some(({ status }) => status !== 'not-examined');
  return {
    ...view,
    pull,
    readAt: view.pull ? view.readAt : pass.readAt,
    state: theirs ? { ...theirs, cache: hasFindings ? theirs.cache : found.cache } : ours,
    known: [...pass.known, storedIn(comment)],
    rechecked: found.decisions.ledger.seen,
  };
}
