import type { Finding } from '../result.js';
import { type ScannedFile } from './scan.js';
/** Settings and workflows that a change loosens. A new file is a first setup or a migration, so it loosens nothing. */
export declare function findLoosenedSettings(files: ScannedFile[]): Finding[];
