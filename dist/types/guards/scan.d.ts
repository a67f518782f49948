import { type FileDiff } from '../diff/parse.js';
import { type Language } from './languages.js';
import { type Views } from './lexer.js';
export interface SourceLine extends Views {
    sign: ' ' | '+' | '-';
    /** In the old file for a removed line, otherwise in the new. */
    number: number;
    text: string;
}
/** A run of changed lines with no unchanged line between them. */
export interface Block {
    added: SourceLine[];
    removed: SourceLine[];
}
export interface ScannedFile extends Omit<FileDiff, 'hunks'>, Block {
    language: Language | null;
    hunks: SourceLine[][];
    blocks: Block[];
}
export declare function scan(file: FileDiff): ScannedFile;
/** Returns a test that succeeds once for each of `keys`: it pairs what one side of a diff lost with what the other gained. */
export declare function pairWith(keys: string[]): (key: string) => boolean;
/** More than a comment, a blank or a lone bracket. */
export declare function isSubstantial(line: SourceLine): boolean;
export declare function indentOf(line: SourceLine): number;
