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
  if (added.length === 0) return restored.size === contents(original.removed).length;
  const comments = new Set(file.added.map(({ comment }) => comment));
  const isCommentedOut = added.some(({ literal }) => comments.has(literal));
  return left.length === 0 || (left.length * 4 <= added.length && isCommentedOut);
}
