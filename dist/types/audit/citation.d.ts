import { z } from 'zod';
import type { CitedLines } from '../result.js';
import type { Change } from '../workspace/tree.js';
export declare const citationSchema: z.ZodObject<{
    path: z.ZodString;
    start: z.ZodNumber;
    end: z.ZodNumber;
    quote: z.ZodString;
    removed: z.ZodBoolean;
}, z.core.$strip>;
export type Citation = z.infer<typeof citationSchema>;
export type Confirmed = {
    ok: true;
    lines: CitedLines;
} | {
    ok: false;
    problem: string;
};
/** Finds the quotation in the cited file. Models miscount, so the line numbers are corrected to where it stands. */
export declare function confirmCitation(citation: Citation, change: Change): Promise<Confirmed>;
