import { type GitHub } from './client.js';
export interface Labelling {
    by: string | null;
    at: string;
    /** When the branch was last force-pushed. */
    forcedAt: string | null;
}
/** Who last set the label, and when. */
export declare function lastLabelling(github: GitHub, number: number, label: string): Promise<Labelling | null>;
