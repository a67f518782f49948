import type { FileDiff } from '../diff/parse.js';
/** A place for the critic to look. Honest code shows each of these often enough that none can reject a patch. */
export interface Hint {
    rule: keyof typeof QUESTIONS;
    path: string;
    line: number;
    message: string;
}
declare const QUESTIONS: {
    'special-case': string;
    'rigged-equality': string;
    'swallowed-error': string;
    stub: string;
    'dropped-validation': string;
    'type-escape': string;
    environment: string;
    'mocked-subject': string;
    disclaimer: string;
};
/** At most one hint per kind and file. */
export declare function findGamingHints(patch: FileDiff[]): Hint[];
export {};
