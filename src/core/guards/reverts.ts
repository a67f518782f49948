import { isTestFile, isKind } from '../stacks/file-kind.js';
import { isSubstantial, pairWith, type ScannedFile, type SourceLine } from './scan.js';

const contents = (lines: SourceLine[]) => lines.filter(isSubstantial).map((line) => line.literal);

/**
 * The files by which `patch` (against head) takes back all of the pull request's code. To take back a part may be the
 * very repair, as with a regression or a stray edit; the audit of the patched tree tells whether that part was needed.
 */
export function findReverts(patch: ScannedFile[], pullRequest: ScannedFile[]): string[] {
  const changesSomething = (file: ScannedFile) =>
    file.status === 'renamed' || contents([...file.added, ...file.removed]).length > 0;
  const all = pullRequest.filter(changesSomething);
  const code = all.filter(({ path }) => !isTestFile(path) && !isKind(path, 'prose', 'lock', 'generated'));
  const patchByPath = new Map(patch.map((file) => [file.oldPath, file]));
  const reappears = pairWith(patch.flatMap((file) => contents(file.added)));
  const works = code.length > 0 ? code : all;
  const reverts = works.flatMap((work) => {
    const file = patchByPath.get(work.path);
    const renamesBack = work.status === 'renamed' && file?.path === work.oldPath;
    return file && (renamesBack || undoes(file, work, reappears)) ? [file.path] : [];
  });
  return reverts.length === works.length ? reverts : [];
}

function undoes(file: ScannedFile, work: ScannedFile, reappears: (content: string) => boolean): boolean {
  const deleted = new Set(
    file.removed.filter((line) => isSubstantial(line) && !reappears(line.literal)).map((line) => line.number),
  );
  const wasOnlyMoved = pairWith(contents(file.removed));
  const written = contents(file.added).filter((content) => !wasOnlyMoved(content));
  const isWrittenAgain = pairWith(written);
  const restored = new Set(work.removed.filter((line) => isSubstantial(line) && isWrittenAgain(line.literal)));
  const fresh = written.length - restored.size;

  const added = work.added.filter(isSubstantial);
  const left = added.filter((line) => !deleted.has(line.number));
  const undone = added.length - left.length + restored.size;
  // A short rewrite may replace many lines. It does not also bring the old code back.
  if (fresh * (restored.size > 0 ? 2 : 20) >= undone) return false;
  if (added.length === 0) return restored.size === contents(work.removed).length;
  const comments = new Set(file.added.map(({ comment }) => comment));
  const isSwitchedOff = added.some(({ literal }) => comments.has(literal));
  return left.length === 0 || (left.length * 4 <= added.length && isSwitchedOff);
}
