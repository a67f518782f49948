import type { Command } from 'commander';
export declare function addInspectCommand(program: Command): void;
