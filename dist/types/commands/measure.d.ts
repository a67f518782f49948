import type { Command } from 'commander';
export declare function addMeasureCommand(program: Command): void;
