import type { Stack } from './stack.js';
/** Stands in until the user says where their copy of the action is. */
export declare const PLACEHOLDER_ACTION = "OWNER/issuegate@v0";
export declare function gateWorkflow(action: string, stack: Stack | null): string;
export declare function forksWorkflow(action: string): string;
export declare function configFile(action: string, stack: Stack | null): string;
