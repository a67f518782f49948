import { type FileDiff } from '../diff/parse.js';
import type { CoverageReport, LineHits } from '../formats/report.js';
import type { Observation } from './runs.js';
/** All reports merged, by tracked path. */
export declare function hitsByPath({ reports, root }: Observation<CoverageReport>, paths: string[], workingDirectory: string): Map<string, LineHits>;
/** Changed code that a report leaves out though it covers its neighbours, as when no test loads the file. */
export declare function unreportedFiles(files: FileDiff[], hits: Map<string, LineHits>): string[];
