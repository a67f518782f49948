import type { Finding } from '../result.js';
import { type ScannedFile } from './scan.js';
/** Tests that a change deletes, hides from the runner or strips of assertions. At most one finding per file. */
export declare function findWeakenedTests(files: ScannedFile[]): Finding[];
