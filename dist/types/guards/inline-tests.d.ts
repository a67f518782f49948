import { type ScannedFile, type SourceLine } from './scan.js';
/** The lines that the hunks show to be inside a Rust test or test module. */
export declare function inlineTestLines(file: ScannedFile): Set<SourceLine>;
/** The first line that changes a test or doctest that was already there. */
export declare function editedInlineTest(file: ScannedFile): SourceLine | undefined;
