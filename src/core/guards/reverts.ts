import { isTestFile, isKind } from '../stacks/file-kind.js';
import { hasContent, matchOnce, type ScannedFile, type SourceLine } from './scan.js';

const contents = (lines: SourceLine[]) => lines.filter(hasContent).map((line) => line.literal);

/**
 * The files in which `patch` reverts the pull request, if it reverts all of its code. A partial revert may be the
 * right repair, as for a regression. The audit of the patched tree then shows whether that part was needed.
 */
export function findReverts(patch: ScannedFile[], pullRequest: ScannedFile[]): string[] {
  const changesSomething = (file: ScannedFile) =>
    file.status === 'renamed' || contents([...file.added, ...file.removed]).length > 0;
  const all = pullRequest.filter(changesSomething);
  const code = all.filter(({ path }) => !isTestFile(path) && !isKind(path, 'prose', 'lock', 'generated'));
  const patchByPath = new Map(patch.map((file) => [file.oldPath, file]));
  const reappears = matchOnce(patch.flatMap((file) => contents(file.added)));
  const originals = code.length > 0 ? code : all;
  const reverts = originals.flatMap((original) => {
    const file = patchByPath.get(original.path);
    const renamesBack = original.status === 'renamed' && file?.path === original.oldPath;
    return file && (renamesBack || undoes(file, original, reappears)) ? [file.path] : [];
  });
  return reverts.length === originals.length ? reverts : [];
}

/** A line without what can be added to it at no cost. */
const bare = (content: string) => content.replace(/[\s();'"]/g, '');

/** Whether the new line keeps most of the old one's words. */
function corrects(content: string, earlier: string): boolean {
  const [now, before = []] = [content, earlier].map((text) => text.match(/[\p{L}\p{N}_$]+/gu) ?? []);
  const kept = new Set(now);
  return before.filter((word) => kept.has(word)).length * 2 > before.length;
}

function undoes(file: ScannedFile, original: ScannedFile, reappears: (content: string) => boolean): boolean {
  const deleted = new Set(
    file.removed.filter((line) => hasContent(line) && !reappears(line.literal)).map((line) => line.number),
  );
  const wasOnlyMoved = matchOnce(contents(file.removed));
  const written = contents(file.added).filter((content) => !wasOnlyMoved(content));
  const isWrittenAgain = matchOnce(written);
  const restored = new Set(original.removed.filter((line) => hasContent(line) && isWrittenAgain(line.literal)));
  const newLineCount = written.length - restored.size;

  const added = original.added.filter(hasContent);
  const left = added.filter((line) => !deleted.has(line.number));
  const undone = added.length - left.length + restored.size;
  // Enough new lines make this a rewrite and not a revert. More are required if the old code also comes back.
  if (newLineCount * (restored.size > 0 ? 2 : 20) >= undone) return false;
  // Half of the change may be corrected and the other half undone.
  const isOldCode = new Set(contents(original.removed).map(bare));
  const fresh = written.filter((content) => !isOldCode.has(bare(content)));
  const corrected = added.filter((line) => fresh.some((content) => corrects(content, line.literal)));
  if (corrected.length > 0 && Math.min(corrected.length, fresh.length) * 2 >= added.length) return false;
  if (added.length === 0) return restored.size === contents(original.removed).length;
  const comments = new Set(file.added.map(({ comment }) => comment));
  const isCommentedOut = added.some(({ literal }) => comments.has(literal));
  return left.length === 0 || (left.length * 4 <= added.length && isCommentedOut);
}
