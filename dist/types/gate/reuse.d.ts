import type { Issue } from '../issue/issue.js';
import type { Checks, Requirement } from '../result.js';
import type { Settings } from '../settings.js';
import type { Change } from '../workspace/tree.js';
import type { Memory } from './memory.js';
export declare function findingsKey(change: Change, specs: Memory['specs'], checks: Checks | null, settings: Settings, model: string | null): string;
export declare function descriptionKey(findings: string, description: string, issues: Issue[]): string;
export declare function repairKey(findings: string, requirements: Requirement[], settings: Settings): string;
export declare function recall<T extends {
    key: string;
}>(remembered: T | null | undefined, key: string): T | undefined;
