import type { Language } from './languages.js';
import type { Views } from './lexer.js';
import type { Block } from './scan.js';

const FUNCTION_NAME = /\b(?:fn|fun|void|Task|function) (\w+|`[^`]{1,200}`)/;

/** Each matches the line that makes something a test. The first group that took part is its name. */
const DECLARATIONS: Record<Language, RegExp> = {
  js: /(?:^|[ {;])(?:[xf]?it|x?test|(?:it|test)(?:If|Or|On|Unless|Skip)\w{0,40}|specify|t\.test|Deno\.test)(?:\.\w+){0,3}(?:\([^()]{0,200}\))?\( ?(?:(['"`].{0,200}?['"`]) ?[,)]|$|\[)/,
  python: /^(?:async )?def (test\w*)/,
  go: /^func (?:\([^)]{0,80}\) )?((?:Test|Fuzz|Example)(?!Main\b)\w*)\(|\bt\.Run\(("[^"]{0,200}")/,
  rust: /^#\[(?:\w+::)?(?:test|rstest)\b/,
  jvm: /^@(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b/,
  csharp: /^\[(?:Fact|Theory|Test|TestCase|TestMethod)\b/,
  ruby: /^(?:[xf]?it|specify|test|scenario)[ (](?:(['"].{0,200}?['"])|\{|do\b)|^def (test_\w+)/,
  php: /\bfunction (test\w*)|^#\[Test\]|^(?:it|test)\((['"].{0,200}?['"])/,
  c: /^(?:TEST(?:_[FP]|_CASE)?|BOOST_AUTO_TEST_CASE)\( ?(?:\w+, ?)?(?:DISABLED_)?([^,)]{1,200})/,
  shell: /^@test ("[^"]{0,200}")/,
};

/** The name of the test that `line` declares; empty when only an annotation shows; null when it declares none. */
export function declaredTest(line: Views, language: Language | null): string | null {
  // The emptied view tells a declaration from a string that quotes one.
  if (!language || !DECLARATIONS[language].test(language === 'c' ? line.literal : line.code)) return null;
  const name = DECLARATIONS[language].exec(line.literal)?.slice(1).find(Boolean) ?? FUNCTION_NAME.exec(line.code)?.[1];
  return name?.replace(/^['"`]|['"`]$/g, '') ?? '';
}

export function addsTest({ added, removed }: Block, language: Language | null): boolean {
  const count = (lines: Views[]) => lines.filter((line) => declaredTest(line, language) !== null).length;
  return count(added) > count(removed);
}
