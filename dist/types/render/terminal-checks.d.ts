import type { Checks } from '../result.js';
export declare function renderChecks(checks: Checks, { colour, width }: {
    colour: boolean;
    width?: number;
}): string;
