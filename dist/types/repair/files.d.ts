import type { Job } from './job.js';
/** Raw text that a generator can copy into its edits, in about `room` characters: enough to work without tools. */
export declare function describeFiles(job: Job, room: number): Promise<string>;
