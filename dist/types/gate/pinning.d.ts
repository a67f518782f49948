import { z } from 'zod';
import type { Issue } from '../issue/issue.js';
import type { Review } from '../result.js';
declare const pinSchema: z.ZodObject<{
    issue: z.ZodObject<{
        ref: z.ZodString;
        title: z.ZodString;
        body: z.ZodString;
        url: z.ZodNullable<z.ZodString>;
        amendments: z.ZodArray<z.ZodObject<{
            author: z.ZodString;
            url: z.ZodString;
            text: z.ZodString;
        }, z.core.$strip>>;
        link: z.ZodEnum<{
            closes: "closes";
            named: "named";
            part: "part";
        }>;
        pinned: z.ZodBoolean;
        confidential: z.ZodBoolean;
        subIssues: z.ZodNullable<z.ZodObject<{
            completed: z.ZodNumber;
            total: z.ZodNumber;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    key: z.ZodString;
    since: z.ZodString;
}, z.core.$strip>;
export type Pin = z.infer<typeof pinSchema>;
/** What a failing verdict was measured against. The author cannot pass the gate by asking for less. */
export declare const baselineSchema: z.ZodObject<{
    pins: z.ZodArray<z.ZodObject<{
        issue: z.ZodObject<{
            ref: z.ZodString;
            title: z.ZodString;
            body: z.ZodString;
            url: z.ZodNullable<z.ZodString>;
            amendments: z.ZodArray<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
                text: z.ZodString;
            }, z.core.$strip>>;
            link: z.ZodEnum<{
                closes: "closes";
                named: "named";
                part: "part";
            }>;
            pinned: z.ZodBoolean;
            confidential: z.ZodBoolean;
            subIssues: z.ZodNullable<z.ZodObject<{
                completed: z.ZodNumber;
                total: z.ZodNumber;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        key: z.ZodString;
        since: z.ZodString;
    }, z.core.$strip>>;
    description: z.ZodString;
    inScope: z.ZodArray<z.ZodString>;
    narrowed: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type Baseline = z.infer<typeof baselineSchema>;
export declare const NARROWED = "The description narrowed the scope after a failing verdict. The earlier requirements stand until a maintainer comments \"/issuegate recheck\".";
export interface Held {
    issues: Issue[];
    /** The pins that overruled the present state of their issue. */
    pins: Pin[];
    notices: string[];
}
export declare function textKey(issue: Issue): string;
/** `approved` names the issues that only other maintainers have edited. */
export declare function holdIssues(current: Issue[], pins: Pin[], who: {
    author: string | null;
    approved: string[];
}): Held;
/** Full ids of the requirements that were in scope and that a changed description now defers. */
export declare function newlyDeferred(baseline: Baseline | null, review: Review, description: string): string[];
interface Judged {
    review: Review;
    held: Held;
    description: string;
    narrowed: boolean;
    readAt: string;
}
/** A baseline is set by a failing verdict, and is dropped by a pass that needed none of it. */
export declare function nextBaseline(before: Baseline | null, judged: Judged): Baseline | null;
export {};
