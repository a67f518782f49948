import { type Views } from './lexer.js';
export declare function isAssertion({ code, literal }: Views): boolean;
export declare function isWeakAssertion({ code }: Views): boolean;
/**
 * Whether a test file holds an assertion that could fail. Comments, strings, constants compared with each other and
 * `expect` without a matcher do not count. A file in a language that is not known here gets the benefit of the doubt.
 */
export declare function hasRealAssertion(path: string, text: string): boolean;
