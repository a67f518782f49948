import type { Refusal } from './edit-blocks.js';
/** Replaces whole lines that match in exactly one place. Line endings, a BOM and a missing final newline are kept. */
export declare function replaceLines(text: string, search: string[], replace: string[]): {
    text: string;
} | Refusal;
