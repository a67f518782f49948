import { hasAmbiguousTestName, isTestFile } from '../stacks/file-kind.js';
import { anyOf, type LineViews } from '../stacks/languages/conventions.js';
import { type Language, languageOf, LANGUAGES } from '../stacks/stacks.js';
import { lineLexer } from './lexer.js';
import type { ScannedFile, ChangeBlock } from './scan.js';

const ASSERTION = anyOf(
  /\b_?[aA]ssert\w*(?:\.\w+){0,3}(?:<[^>]{0,80}>)?[(!]|(?:^|[:;] )(?:assert|refute)\w* \S|\brefute\w*\(/,
  /\b(?:expect|expectTypeOf)(?:\.\w+)?(?:<[^>]{0,80}>)? ?[({]|\bis_expected\b|\.(?:should|must_\w+|wont_\w+)\b|\.Should\w*\(| should[A-Z]\w+/,
  /\b(?:raises|warns)\(|\b(?:expectException\w*|expectOutput\w*|verify|Verify|Expect|fail)\(/,
  /\b(?:t|tb|tt)\.(?:Error|Fatal|Fail)\w*\(|\b(?:require|is|qt)\.[A-Z]\w*\(/,
  /^(?:await )?expect[A-Z_]\w*\(|^(?:check|verify|ensure)[A-Z]\w*\(t, /,
  /\bt\.(?:is|not|ok|notOk|true|false|equal|deepEqual|same|strictSame|match|like|regex|throws\w*|rejects|snapshot)\(/,
  /(?<![.\w])(?:ok|equal|deepEqual|(?:not|deep)?[sS]trictEqual|throws|rejects)\(/,
  /\b(?:(?:EXPECT|ASSERT|TEST_ASSERT|BOOST_CHECK|BOOST_TEST)\w*|(?:REQUIRE|CHECK)(?:_\w+)?)\(|^#\[should_panic/,
);

// Both sides are constants, or the same expression.
const CONSTANT = String.raw`(?:[Tt]rue|[Ff]alse|null|None|nil|-?\d+(?:\.\d+)?|''|"")`;
const TAUTOLOGY = anyOf(
  new RegExp(String.raw`\bexpect\(${CONSTANT}\)\.(?:not\.)?\w+(?: \w+)?[( ]?${CONSTANT}?\)?;?(?: ?\}\);?)?$`),
  new RegExp(
    String.raw`(?:\b(?:[aA]ssert|EXPECT|ASSERT|REQUIRE|CHECK|require)[\w.]{0,30}!?)[( ](?:t, )?(?:not |!)?${CONSTANT}(?:(?:, | ={2,3} | != )${CONSTANT})?(?:, (?:''|""))?(?:\)|$)`,
  ),
  /\bAssert\.Pass\(|\bexpect\.(?:assertions|hasAssertions|extend)\(|^assert .{1,200} or True$/,
);
const SELF_COMPARISON = [
  /\bexpect\((.{1,100})\)\.to(?:Be|Equal|StrictEqual)\(\1\)/,
  /^assert (.{1,100}) == \1$/,
  /\b[aA]ssert[\w.]{0,20}(?:[eE]q|Same)\w{0,8}!?\((?:t, )?(.{1,100}), \1\)/,
];
// These pass for nearly any value.
const WEAK =
  /\.(?:toBeDefined|toBeTruthy)\(|\bexpect\.anything\(|^assert [\w.]+ is not None$|\b[aA]ssert\.?(?:Is)?Not(?:None|Null|Nil)\(/;
const IMPORT = /^(?:import|from|use|using|require) /;

export function isAssertion({ code, literal }: LineViews): boolean {
  if (!ASSERTION.test(code) || IMPORT.test(code)) return false;
  return !TAUTOLOGY.test(code) && !SELF_COMPARISON.some((pattern) => pattern.test(literal)) && !lacksMatcher(code);
}

export function isWeakAssertion({ code }: LineViews): boolean {
  return WEAK.test(code);
}

/** `expect(value);` checks nothing, and runners report it as a pass. */
function lacksMatcher(code: string): boolean {
  const start = code.search(/(?<![.\w])expect\(/);
  if (start === -1) return false;
  let depth = 0;
  for (let at = start; at < code.length; at++) {
    if (code[at] === '(') depth++;
    if (code[at] === ')' && --depth === 0) return /^(?:\.to[A-Z]\w*)? ?[;})]/.test(code.slice(at + 1, at + 40));
  }
  return false;
}

/**
 * Whether a test file holds an assertion that could fail. Comments, strings, constants compared with each other and
 * `expect` without a matcher do not count. A file in a language that is not known here gets the benefit of the doubt.
 */
export function hasRealAssertion(path: string, text: string): boolean {
  const language = languageOf(path);
  if (language === null || language === 'shell') return text.trim() !== '';
  const lines = text.split(/\r\n?|\n/).map(lineLexer(language, true));
  const checksOutput = (line: LineViews) => language === 'go' && /^(?:Unordered o|O)utput:/.test(line.comment);
  return lines.some((line) => isAssertion(line) || checksOutput(line));
}

const FUNCTION_NAME = /\b(?:fn|fun|void|Task|function) (\w+|`[^`]{1,200}`)/;

/** The name of the test that `line` declares; empty when only an annotation shows; null when it declares none. */
export function declaredTest(line: LineViews, language: Language | null): string | null {
  // Test the view without string contents, so that a declaration quoted in a string does not count.
  if (!language || !LANGUAGES[language].testDeclaration.test(language === 'c' ? line.literal : line.code)) return null;
  const name =
    LANGUAGES[language].testDeclaration.exec(line.literal)?.slice(1).find(Boolean) ??
    FUNCTION_NAME.exec(line.code)?.[1];
  return name?.replace(/^['"`]|['"`]$/g, '') ?? '';
}

/** Whether a whole file is a test or belongs to tests. Where its name is ambiguous, it must declare a test. */
export function isTestSource(path: string, text: string): boolean {
  if (!hasAmbiguousTestName(path)) return isTestFile(path);
  const language = languageOf(path);
  return text
    .split('\n')
    .map(lineLexer(language, true))
    .some((line) => declaredTest(line, language) !== null);
}

/** The same for a changed file. Its hunks may not show a declaration, so here the content can only add to the path. */
export function isChangedTest({ path, language, hunks }: ScannedFile): boolean {
  const isTestLine = (line: LineViews) => declaredTest(line, language) !== null || line.code.startsWith('expect(');
  return isTestFile(path) || (hasAmbiguousTestName(path) && hunks.flat().some(isTestLine));
}

export function addsTest({ added, removed }: ChangeBlock, language: Language | null): boolean {
  const count = (lines: LineViews[]) => lines.filter((line) => declaredTest(line, language) !== null).length;
  return count(added) > count(removed);
}
