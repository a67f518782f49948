import type { Language } from './languages.js';
import type { Views } from './lexer.js';
import type { Block } from './scan.js';
/** The name of the test that `line` declares; empty when only an annotation shows; null when it declares none. */
export declare function declaredTest(line: Views, language: Language | null): string | null;
export declare function addsTest({ added, removed }: Block, language: Language | null): boolean;
