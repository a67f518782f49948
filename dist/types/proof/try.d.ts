import type { Question } from '../model/asker.js';
import type { Bench } from './bench.js';
import { type Target, type Trial } from './trial.js';
/** One trial for each target: by a remembered probe, else by one call that writes all the rest and one that rewrites. */
export declare function tryTargets<T extends Target>(targets: T[], questionFor: (targets: T[]) => Promise<Question>, bench: Bench): Promise<Trial[]>;
