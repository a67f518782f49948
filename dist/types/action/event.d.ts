import type { Run } from './run.js';
export declare const DEPENDABOT = "dependabot[bot]";
export interface Target {
    number: number;
    /** The commit that the event was about, if it was about one. */
    head: string | null;
    /** The label that this very event set. */
    label: string | null;
    /** Someone without write permission edited the issue, and GitHub asks no approval for such a run. */
    byOutsider?: boolean;
}
export type Work = {
    kind: 'pulls';
    targets: Target[];
} | {
    kind: 'merge-group';
    head: string;
} | {
    kind: 'nothing';
    reason: string;
};
/** Which pull requests the event concerns. */
export declare function workOf(run: Run): Promise<Work>;
