import { isSubstantial, pairWith, type ScannedFile, type SourceLine } from './scan.js';

/** A hunk this large is a piece of work in its own right. Smaller ones are weighed with the rest of their file. */
const WHOLE_PIECE_LINES = 6;

const contents = (lines: SourceLine[]) => lines.filter(isSubstantial).map((line) => line.literal);

/** The files in which `patch` (against head) takes the pull request's work back, as opposed to correcting or moving it. */
export function findReverts(patch: ScannedFile[], pullRequest: ScannedFile[]): string[] {
  const workByPath = new Map(pullRequest.map((file) => [file.path, file]));
  const reappears = pairWith(patch.flatMap((file) => contents(file.added)));
  return patch.flatMap((file) => {
    const work = workByPath.get(file.oldPath);
    if (!work) return [];
    const renamesBack = work.status === 'renamed' && file.path === work.oldPath;
    return renamesBack || undoes(file, work, reappears) ? [file.path] : [];
  });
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

  const isUndone = (lines: SourceLine[]) => {
    const undone = lines.filter((line) => (line.sign === '+' ? deleted.has(line.number) : restored.has(line)));
    // A short rewrite may replace many lines. It does not also bring the old code back.
    const linesPerFreshLine = undone.some((line) => line.sign === '-') ? 2 : 20;
    return undone.length * 2 > lines.length && fresh * linesPerFreshLine < undone.length;
  };
  const pieces = work.hunks.map((hunk) => hunk.filter((line) => line.sign !== ' ' && isSubstantial(line)));
  return isUndone(pieces.flat()) || pieces.some((piece) => piece.length >= WHOLE_PIECE_LINES && isUndone(piece));
}
