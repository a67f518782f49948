// Which statuses can be trusted when some of the changed code was not read.
import type { Change } from '../../adapters/workspace/tree.js';
import type { Fault } from '../../core/result/causes.js';
import type { Requirement, Spec } from '../../core/result/requirement.js';
import type { NotRead } from '../../core/result/review.js';
import { count } from '../../core/text/clip.js';
import type { ChangeContext } from '../context/change.js';
import { isAboutRequirement } from '../context/relevance.js';
import { isOpaqueCode } from '../context/unread.js';
import { appliesToEveryFile, askMaintainer, notExamined, restsOnAbsence } from './requirement.js';

interface Unread {
  files: NotRead[];
  /** Set if a failed model call is why some of them were not read. */
  fault: Fault | null;
}

/**
 * A pass is doubted if any unread code might undo it. A confirmed gap is doubted only if an unread file is clearly
 * about that requirement, so adding an unrelated file never softens it.
 */
export function allowForUnread(
  requirement: Requirement,
  { files, fault }: Unread,
  context: ChangeContext,
  change: Change,
): Requirement {
  const opaque = restsOnAbsence(requirement) && opaqueFileFor(requirement, context.notRead, change);
  if (opaque) {
    return notExamined(requirement, {
      cause: 'unconfirmed',
      reason: `It was not found, but it may be in ${opaque.path}, which changed and cannot be read (${opaque.why}).`,
      remedy: askMaintainer(requirement),
    });
  }
  if (files.length === 0 || requirement.status === 'not-examined') return requirement;
  const isInDoubt =
    requirement.status === 'unmet'
      ? dependsOnUnread(requirement, files, change)
      : appliesToEveryFile(requirement) ||
        (requirement.status === 'needs-human' && fault !== null) ||
        files.some(({ path }) => context.relevance.sharesWord(path, requirement));
  return isInDoubt ? notExamined(requirement, fault ?? unreadFault(files)) : requirement;
}

/** Whether an unread file might implement the requirement. No other file can repair a broken constraint. */
export function dependsOnUnread(spec: Spec, unread: NotRead[], { files }: Change): boolean {
  const paths = new Set(unread.map(({ path }) => path));
  return spec.kind !== 'constraint' && files.some((file) => paths.has(file.path) && isAboutRequirement(file, spec));
}

/** A submodule or binary source file may hold the requirement if its name says so, or if nothing else changed. */
function opaqueFileFor(spec: Spec, notRead: NotRead[], change: Change): NotRead | undefined {
  const opaque = notRead.filter(isOpaqueCode);
  return opaque.find((file) => opaque.length === change.files.length || dependsOnUnread(spec, [file], change));
}

export function unreadFault(unread: NotRead[]): Fault {
  const oversized = unread.find(({ why }) => why === 'too large');
  return {
    cause: 'too-large',
    reason: `${count(unread.length, 'changed file')} could not be read within the limits, and may affect this.`,
    remedy: oversized
      ? `No setting makes ${oversized.path} readable. Move it to another pull request, or mark it linguist-generated in the base branch's .gitattributes.`
      : 'Split the pull request, or raise token-budget and context-window.',
  };
}
