import { unaudited } from '../../gate/decide.js';
import type { Fault, Review } from '../../result.js';
import { reviewOnce } from '../../review/once.js';
import type { ReviewRequest } from '../../review/request.js';
import { deadlineOf, type Surroundings } from '../services.js';
import { type LocalRefs, type OpenChange, openLocalChange } from '../../workspace/change.js';
import { GitError } from '../../workspace/git.js';

const EMPTY_CHANGE = 'The change is empty. If that is a surprise, check the base and the head.';

/** Reviews the work in a checkout. Rejects only for a wrong ref. */
export async function reviewLocalWork(
  subject: Pick<ReviewRequest, 'issues' | 'description' | 'settings'>,
  refs: LocalRefs,
  surroundings: Omit<Surroundings, 'untrusted'> & { checkout: string },
): Promise<Review> {
  const { started = performance.now() } = surroundings;
  const signal = deadlineOf(subject.settings, started);
  let change: OpenChange;
  try {
    change = await openLocalChange(surroundings.checkout, refs, signal);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return unaudited(gitFault(error, signal), subject.settings);
  }
  const notices = change.files.length === 0 ? [EMPTY_CHANGE] : [];
  return reviewOnce({ ...subject, change, notices }, { ...surroundings, started, untrusted: false });
}

function gitFault({ message, tooLarge }: GitError, deadline: AbortSignal): Fault {
  if (tooLarge) return { cause: 'too-large', reason: `${message}.`, remedy: 'Split the change.' };
  return deadline.aborted
    ? {
        cause: 'timeout',
        reason: "Git was still reading the change when the run's time ran out.",
        remedy: 'Raise timeout.',
      }
    : { cause: 'setup', reason: message, remedy: 'Cure what git reports, and run again.' };
}
