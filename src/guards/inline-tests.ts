import { indentOf, isSubstantial, pairWith, type ScannedFile, type SourceLine } from './scan.js';
import { declaredTest } from './test-declarations.js';

// Rust tests and doctests live in source files, where no rule about paths protects them.

const startsTest = (line: SourceLine) => declaredTest(line, 'rust') !== null;
const startsTestModule = (line: SourceLine) => line.code.startsWith('#[cfg(test)]') || /^mod tests? \{/.test(line.code);

/** The lines that the hunks show to be inside a Rust test or test module. */
export function inlineTestLines(file: ScannedFile): Set<SourceLine> {
  if (file.language !== 'rust') return new Set();
  return new Set(file.hunks.flatMap((hunk) => itemLines(hunk, (line) => startsTest(line) || startsTestModule(line))));
}

/** The first line that changes a test or doctest that was already there. */
export function editedInlineTest(file: ScannedFile): SourceLine | undefined {
  if (file.language !== 'rust' && file.language !== 'python') return undefined;
  const isKept = pairWith(file.added.map((line) => line.text.trim()));
  const isEdit = (line: SourceLine) => line.sign === '+' || (line.sign === '-' && !isKept(line.text.trim()));
  return file.hunks.flatMap(file.language === 'rust' ? rustTestLines : doctestLines).find(isEdit);
}

function rustTestLines(hunk: SourceLine[]): SourceLine[] {
  const inOldTest = new Set(itemLines(hunk, (line) => line.sign !== '+' && startsTest(line)));
  // A diff may align a new test with the old one's attribute, so that its lines seem to lie inside the old test.
  const gainsTest = hunk.some((line) => line.sign === '+' && startsTest(line));
  return hunk.filter((line) => {
    if (line.sign === '+') return !gainsTest && inOldTest.has(line) && isSubstantial(line);
    const asserts = /\bassert(?:_eq|_ne|_matches)?!/.test(/^[/!]/.test(line.comment) ? line.comment : line.code);
    return asserts || startsTestModule(line) || (inOldTest.has(line) && isSubstantial(line));
  });
}

/** Each old `>>>` line and the output under it, up to a blank line or the end of the docstring. */
function doctestLines(hunk: SourceLine[]): SourceLine[] {
  let inExample = false;
  return hunk.filter(({ sign, text }) => {
    if (sign === '+') return false;
    const content = text.trim();
    inExample = content.startsWith('>>> ') || (inExample && !/^(?:$|"""|''')/.test(content));
    return inExample;
  });
}

/** From each line that `starts` an item to the line that ends it at the same depth. */
function itemLines(hunk: SourceLine[], starts: (line: SourceLine) => boolean): SourceLine[] {
  let depth: number | null = null;
  return hunk.filter((line) => {
    if (depth === null && starts(line)) depth = indentOf(line);
    if (depth === null) return false;
    if (indentOf(line) <= depth && /[};]$/.test(line.code)) depth = null;
    return true;
  });
}
