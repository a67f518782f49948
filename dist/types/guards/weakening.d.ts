import type { Finding } from '../result.js';
import type { ScannedFile, SourceLine } from './scan.js';
/** A finding that reads "PATH `what`." and cites the first few of `lines`. */
export declare function weakening(file: ScannedFile, what: string, lines: SourceLine[], kind?: Finding['kind']): Finding;
