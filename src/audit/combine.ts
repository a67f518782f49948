import type { NotRead, Requirement, Status } from '../result.js';
import { count } from '../text/clip.js';
import type { Material } from './material.js';
import { hasEvidence, notExamined, restsOnAbsence } from './requirement.js';
import { isOpaqueCode, isUnreadCode } from './unread.js';

// A constraint must hold in every part, while one part is enough to implement anything else.
const CONSTRAINT_ORDER: Status[] = ['unmet', 'not-examined', 'needs-human', 'met'];
const FEATURE_ORDER: Status[] = ['met', 'not-examined', 'needs-human', 'unmet'];

/** One requirement's status from what each part of the change showed of it. */
export function combineParts([first, ...rest]: [Requirement, ...Requirement[]]): Requirement {
  const views = [first, ...rest];
  const order = first.kind === 'constraint' ? CONSTRAINT_ORDER : FEATURE_ORDER;
  const best = rest.reduce((a, b) => (order.indexOf(b.status) < order.indexOf(a.status) ? b : a), first);
  const fault = views.find((view) => view.status === 'unmet' && !restsOnAbsence(view));
  if (!fault || best.status !== 'met') return fault ?? best;
  return disputed(fault);
}

/** One part seemed to fail the requirement and another to meet it, and no reader saw both. */
export function disputed(unmet: Requirement): Requirement {
  const reason = `The change was read in parts, and they disagree. ${unmet.explanation}`;
  return notExamined(unmet, { cause: 'too-large', reason, remedy: 'Split the pull request, or check this by hand.' });
}

/** Unread code may hold what seems absent, break a constraint, or undo what was read. */
export function allowForUnread(requirement: Requirement, notRead: NotRead[], material: Material): Requirement {
  const opaque = notRead.find(isOpaqueCode);
  if (opaque && restsOnAbsence(requirement)) {
    return notExamined(requirement, {
      cause: 'unconfirmed',
      reason: `No sign of it was found, but it may lie in ${opaque.path}, which changed and cannot be read (${opaque.why}).`,
      remedy: `Check ${requirement.id} by hand.`,
    });
  }
  const unread = notRead.filter(isUnreadCode);
  if (unread.length === 0 || !couldBeOverturned(requirement, unread, material)) return requirement;
  return notExamined(requirement, {
    cause: 'too-large',
    reason: `${count(unread.length, 'changed file')} could not be read within the limits, and may bear on this.`,
    remedy: 'Split the pull request, or raise token-budget, max-cost or context-window.',
  });
}

function couldBeOverturned(requirement: Requirement, unread: NotRead[], material: Material): boolean {
  if (requirement.status === 'unmet') return true;
  if (requirement.status !== 'met') return false;
  if (requirement.kind === 'constraint' || hasEvidence(requirement, 'changed-files')) return true;
  // A file that is too large has no score, as not even code has read it.
  return unread.some(({ path }) => (material.relevance.get(path) ?? 1) > 0);
}
