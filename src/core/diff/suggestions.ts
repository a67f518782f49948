import type { Suggestion } from '../result/repair.js';
import { revealInvisible } from '../text/invisible.js';
import { type DiffLine, type FileDiff, type Hunk, hunkLines, isCommentable } from './parse.js';

const MAX_SUGGESTIONS = 30;

/** Adjacent changed lines, with the unchanged line on either side. For an insertion, `end` is `start - 1`. */
interface Replacement {
  start: number;
  end: number;
  lines: string[];
  before: string | undefined;
  after: string | undefined;
}

/** All of `patch` as one-click suggestions on `pullRequest`, or none if they might not give the same bytes. */
export function toSuggestions(patch: FileDiff[], pullRequest: FileDiff[]): Suggestion[] {
  const visibleHunks = new Map(
    pullRequest.filter(({ kind }) => kind === 'text').map((file) => [file.path, file.hunks]),
  );
  const perFile = patch.map((file) => suggestFile(file, visibleHunks.get(file.path) ?? []));
  const all = perFile.flatMap((suggestions) => suggestions ?? []);
  return perFile.includes(null) || all.length > MAX_SUGGESTIONS ? [] : all;
}

function suggestFile({ path, status, kind, hunks }: FileDiff, visibleHunks: Hunk[]): Suggestion[] | null {
  if (status !== 'modified' || kind !== 'text' || !hunks.every(canBeSuggested)) return null;
  const suggestions: Suggestion[] = [];
  for (const replacement of hunks.flatMap(replacementsOf)) {
    const last = suggestions.at(-1);
    const chosen = candidates(path, replacement, last).find(({ start, end }) =>
      isCommentable(visibleHunks, 'head', start, end),
    );
    if (!chosen) return null;
    if (chosen.start === last?.start) suggestions.pop();
    suggestions.push(chosen);
  }
  return suggestions;
}

/**
 * A comment cannot carry a carriage return or an invisible character, and GitHub does not say what it does with
 * such a file's line endings, with a last line that has no newline, or with a file that is left empty.
 */
function canBeSuggested({ lines, newLines }: Hunk): boolean {
  const isPlain = (line: string) => !line.startsWith('\\') && !line.includes('\r') && revealInvisible(line) === line;
  return newLines > 0 && lines.every(isPlain);
}

function replacementsOf(hunk: Hunk): Replacement[] {
  const replacements: Replacement[] = [];
  let previous: DiffLine | undefined;
  for (const line of hunkLines(hunk)) {
    if (line.sign !== ' ' && (previous?.sign ?? ' ') === ' ')
      replacements.push({
        start: line.oldLine,
        end: line.oldLine - 1,
        lines: [],
        before: previous?.text,
        after: undefined,
      });
    const replacement = replacements.at(-1);
    if (replacement && line.sign === '-') replacement.end++;
    if (replacement && line.sign === '+') replacement.lines.push(line.text);
    if (replacement && line.sign === ' ') replacement.after ??= line.text;
    previous = line;
  }
  return replacements;
}

/**
 * The possible suggestions for a replacement. An insertion has no line to attach to, and a single blank line would
 * look like a deletion, so both include a neighbouring line.
 */
function candidates(path: string, { start, end, lines, before, after }: Replacement, last?: Suggestion): Suggestion[] {
  const isOneBlankLine = lines.length === 1 && !lines[0]?.trim();
  if (end >= start && !isOneBlankLine) return [{ path, start, end, lines }];
  const options: Suggestion[] = [];
  if (last?.end === start - 1) options.push({ path, start: last.start, end, lines: [...last.lines, ...lines] });
  else if (before !== undefined) options.push({ path, start: start - 1, end, lines: [before, ...lines] });
  if (after !== undefined) options.push({ path, start, end: end + 1, lines: [...lines, after] });
  return options;
}
