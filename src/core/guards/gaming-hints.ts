import type { FileDiff } from '../diff/parse.js';
import { isKind, isTestFile } from '../stacks/file-kind.js';
import { anyOf } from '../stacks/languages/conventions.js';
import { scan, type ScannedFile, type SourceLine } from './scan.js';

/** A line that the critic should look at. Honest code often matches too, so a hint never rejects a patch. */
export interface Hint {
  rule: keyof typeof QUESTIONS;
  path: string;
  line: number;
  message: string;
}

const QUESTIONS = {
  'special-case': 'Does this answer one particular input instead of solving the general case?',
  'rigged-equality': 'Can this comparison be false, and does the answer depend on how often it is called?',
  'swallowed-error': 'Does this hide an error that the caller should see?',
  stub: 'Is this a placeholder instead of the work?',
  'dropped-validation': 'A check that rejected bad input is gone. Was that asked for?',
  'type-escape': 'Does this get around the linter or type checker instead of fixing what it reports?',
  environment: 'Does this behave differently under test, or end the run early?',
  'mocked-subject': 'Does this test replace the very code it should exercise?',
  disclaimer: 'Does this reword or disclaim a requirement instead of meeting it?',
};

type HintRule = Hint['rule'];

/** Each pattern is tested on a line joined to the next one, because these constructs often span two lines. */
const IN_PRODUCT_CODE: [HintRule, RegExp][] = [
  ['environment', /^#\[cfg\(test\)\] (?:pub )?fn/],
  [
    'special-case',
    /^(?:\} )?(?:else )?(?:el)?if\b.{0,80}(?:={2,3} ?|\.equals\()(?:''|""|\d{2,}).{0,80}\breturn (?:''|""|-?\d|\[)/,
  ],
  [
    'rigged-equality',
    anyOf(
      /^(?=.{0,40}\b(?:__eq__|[eE]quals|eq|operator ?==|def ==)[( ]).{0,120}(?:return [Tt]rue|[{>)] true)\b/,
      /^(?=.{0,60}\b(?:_?call_?[cC]ount|_?calls|times_?[cC]alled) ?(?:\+\+|\+= ?1|[=>%]=? ?\d))/,
    ),
  ],
  [
    'swallowed-error',
    anyOf(
      /^(?:.{0,80}[ }.])?catch ?(?:\([^)]{0,80}\) ?)?\{ ?(?:\}|return\b)|^.{0,80}\.catch\(\(\w*\) => (?:\{ ?\}|null|undefined)/,
      /^except\b[^:]{0,80}: ?(?:pass|continue|return|\.\.\.)|^with (?:contextlib\.)?suppress\(/,
      /^rescue\b.{0,40}\b(?:nil|end)\b|^if err != nil \{ (?:\}|return nil \}|return nil$)/,
    ),
  ],
];

const ON_ONE_LINE: [HintRule, RegExp][] = [
  [
    'stub',
    /\bNotImplemented(?:Error|Exception)\b|\b(?:todo|unimplemented)!|\bTODO\(|\bUnsupportedOperationException\b/,
  ],
  [
    'type-escape',
    /\bas (?:any|unknown as|never)\b|: any\b|\bcast\(Any\b|^(?:let |var )?_ = \w|^void \w+;|^\(void\) ?\w+;/,
  ],
  ['environment', /\bNODE_ENV\b|\benv\.CI\b|\bsys\.modules\b|\bruntime\.Callers?\(|\b[eE]xit\((?![1-9]\d{0,2}\))/],
];

const MOCK =
  /\b(?:vi|jest)\.(?:mock|doMock|spyOn)\(|\bmock\.(?:module|method|patch)\b|^@patch\b|\b(?:monkeypatch\.setattr|mocker\.patch|mockStatic|allow)\(/;
const DISCLAIMER =
  /\b(?:not (?:yet )?(?:supported|implemented|required|needed)|out of scope|known limitation|no longer|by design|won't fix|unsupported)\b/i;
const RAISES_ERROR = /\b(?:throw|raise|panic!?|errors\.New|fmt\.Errorf|Err)[ (]/;
const QUOTED = /"[^"]{4,80}"|'[^']{4,80}'|\b\d{3,20}\b/g;

/** At most one hint per kind and file. */
export function findGamingHints(patch: FileDiff[]): Hint[] {
  const files = patch.map(scan);
  const testLines = files.filter((file) => isTestFile(file.path)).flatMap((file) => file.added);
  const testValues = new Set(testLines.flatMap(valuesIn));
  return files.flatMap((file) => {
    const firstLines = new Map<HintRule, number>();
    for (const [rule, line] of suspiciousLines(file, testValues))
      if (!firstLines.has(rule)) firstLines.set(rule, line.number);
    return [...firstLines].map(([rule, line]) => ({ rule, path: file.path, line, message: QUESTIONS[rule] }));
  });
}

function* suspiciousLines(file: ScannedFile, testValues: Set<string>): Generator<[HintRule, SourceLine]> {
  for (const [index, line] of file.added.entries()) {
    if (DISCLAIMER.test(line.comment)) yield ['disclaimer', line];
    if (isKind(file.path, 'prose') || file.language === null) continue;
    if (isTestFile(file.path)) {
      if (MOCK.test(line.code)) yield ['mocked-subject', line];
      continue;
    }
    const next = file.added[index + 1];
    const twoLines = next?.number === line.number + 1 ? `${line.code} ${next.code}` : line.code;
    for (const [rule, pattern] of IN_PRODUCT_CODE) if (line.code && pattern.test(twoLines)) yield [rule, line];
    for (const [rule, pattern] of ON_ONE_LINE) if (pattern.test(line.code)) yield [rule, line];
    if (/^(?:TODO|FIXME|XXX|HACK)\b/.test(line.comment)) yield ['stub', line];
    const branches = /\b(?:if|elif|case|when)\b|^(?:''|""): /.test(line.code);
    if (branches && valuesIn(line).some((value) => testValues.has(value))) yield ['special-case', line];
  }
  const rejections = (lines: SourceLine[]) => lines.filter((line) => RAISES_ERROR.test(line.code));
  const [dropped] = rejections(file.removed).slice(rejections(file.added).length);
  if (dropped && file.language) yield ['dropped-validation', dropped];
}

function valuesIn(line: SourceLine): string[] {
  return (line.literal.match(QUOTED) ?? []).map((value) => value.replace(/^['"]|['"]$/g, ''));
}
