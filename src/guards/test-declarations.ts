import type { Views } from '../stacks/languages/conventions.js';
import { type Language, LANGUAGES } from '../stacks/stacks.js';
import type { Block } from './scan.js';

const FUNCTION_NAME = /\b(?:fn|fun|void|Task|function) (\w+|`[^`]{1,200}`)/;

/** The name of the test that `line` declares; empty when only an annotation shows; null when it declares none. */
export function declaredTest(line: Views, language: Language | null): string | null {
  // The emptied view tells a declaration from a string that quotes one.
  if (!language || !LANGUAGES[language].testDeclaration.test(language === 'c' ? line.literal : line.code)) return null;
  const name =
    LANGUAGES[language].testDeclaration.exec(line.literal)?.slice(1).find(Boolean) ??
    FUNCTION_NAME.exec(line.code)?.[1];
  return name?.replace(/^['"`]|['"`]$/g, '') ?? '';
}

export function addsTest({ added, removed }: Block, language: Language | null): boolean {
  const count = (lines: Views[]) => lines.filter((line) => declaredTest(line, language) !== null).length;
  return count(added) > count(removed);
}
