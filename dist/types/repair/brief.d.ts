import type { FileDiff } from '../diff/parse.js';
import type { Requirement } from '../result.js';
import type { Job } from './job.js';
/** The issues and requirements, as both the generator and the critic see them, in about `room` characters. */
export declare function describeGoal({ issues, goal, requirements }: Job, room: number): string;
export declare function describeUnmet(requirement: Requirement): string;
export declare function describeDiff(files: FileDiff[], room: number): string;
/** What a question about this job depends on, the same on every machine. */
export declare function subjectOf({ change, goal }: Job): unknown;
