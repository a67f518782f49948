import type { Command } from 'commander';
export declare function addRefineCommand(program: Command): void;
