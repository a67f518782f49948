import { type ScannedFile } from './scan.js';
import { type Violation } from './violation.js';
/** Where `patch` (against head) takes the pull request's work back, as opposed to correcting or moving it. */
export declare function findReverts(patch: ScannedFile[], pullRequest: ScannedFile[]): Violation[];
