import type { Memory } from '../gate/memory.js';
import type { Issue } from '../issue/issue.js';
import type { Meter } from '../measure/meter.js';
import type { Asker } from '../model/asker.js';
import type { Checks, Finding, Proof, Requirement } from '../result.js';
import type { Settings } from '../settings.js';
import type { Runner } from '../workspace/runner.js';
import type { Change } from '../workspace/tree.js';
interface Reading {
    issues: Issue[];
    requirements: Requirement[];
    findings: Finding[];
    change: Change;
    checks: Checks | null;
    settings: Settings;
    known: Memory['proved'];
}
interface Means {
    asker: Asker;
    runner: Runner;
    meter: Meter | null;
    today: string;
    progress(message: string): void;
}
interface Proven {
    requirements: Requirement[];
    findings: Finding[];
    proof: Proof;
    proved: Memory['proved'];
}
/** Settles by running what can be settled. Whatever cannot be keeps its reading. */
export declare function prove(reading: Reading, means: Means): Promise<Proven>;
export {};
