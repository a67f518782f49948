import { type Language } from './languages.js';
/** One line seen three ways, each with its runs of white space collapsed. */
export interface Views {
    /** Without comments, and with strings emptied. */
    code: string;
    /** Without comments. */
    literal: string;
    comment: string;
}
/**
 * Splits consecutive lines into code, strings and comments. This is no parser: a hunk starts anywhere, so a delimiter
 * that could as well close a string is taken to open one only where that is likely. A wrong guess then leaves text
 * visible as code, rather than hiding code as text.
 */
export declare function lineLexer(language: Language | null, atTopOfFile: boolean): (line: string) => Views;
