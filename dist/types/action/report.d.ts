import { type Review } from '../result.js';
import { type Log } from './run.js';
export interface Result {
    /** Null when the event concerned no single pull request. */
    number: number | null;
    review: Review;
}
/** The exit code, log, outputs and job summary: all that needs no request. Of several results the worst leads. */
export declare function report(given: Result[], repositoryUrl: string | null, log: Log): Promise<void>;
