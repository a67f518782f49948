// A cut is a real change with a part left out. Its deciding places are the lines where that part belongs.

const NOT_LOGIC = /^\s*(?:$|\/\/|\/?\*|#(?![[{]|if)|import\b|from \S+ import\b|(?:pub )?use \w|[\s{}()[\],;]*$)/;
const HEADING = /^=== (.+?)(?: \(.*)?$/;
const HEAD_LINE = /^(\d+)[ +]\|/;

/**
 * The line numbers that a reader must see for each edit that the cut lacks: the first line that it replaces, or the lines
 * on both sides of an insertion. `hunks` lead from the cut to the whole change, and have no context lines.
 * An edit of imports or comments decides nothing.
 */
export function decidingPlaces(path, text, hunks) {
  const lines = text.split('\n');
  const hasText = (line) => Boolean(lines[line - 1]?.trim());
  const nearest = (from, step) => {
    let line = from;
    while (line >= 1 && line <= lines.length && !hasText(line)) line += step;
    return hasText(line) ? [line] : [];
  };
  return hunks
    .filter((hunk) => hunk.lines.some((line) => /^[+-]/.test(line) && !NOT_LOGIC.test(line.slice(1))))
    .map(({ oldStart, oldLines }) => ({
      path,
      lines: oldLines > 0 ? nearest(oldStart, 1) : [...nearest(oldStart - 1, -1), ...nearest(oldStart, 1)],
    }))
    .filter((place) => place.lines.length > 0);
}

/** Returns a test of whether a request lists all lines of a place. A mention of the file is not enough. */
export function shownIn(request) {
  const listed = new Set();
  let current = null;
  for (const line of request.split('\n')) {
    current = HEADING.exec(line)?.[1] ?? current;
    const number = HEAD_LINE.exec(line)?.[1];
    if (number) listed.add(`${current}:${number}`);
  }
  return ({ path, lines }) => lines.every((line) => listed.has(`${path}:${line}`));
}

/** Stands in for the model's list: the title, and each list item or paragraph of the issue, as written. */
export function passagesOf(issue) {
  return issue
    .replace(/^```[^]*?^```/gm, '')
    .split(/\n\s*\n|\n(?=\s*(?:[-*+]|\d+\.|#+) )/)
    .filter((passage, index) => index === 0 || !/^#+ [^\n]*$/.test(passage.trim()))
    .map((passage) =>
      passage
        .replace(/^\s*(?:[-*+]|\d+\.|#+) (?:\[ \] )?/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((passage) => passage.includes(' '))
    .slice(0, 60);
}
