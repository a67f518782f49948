import { type Command } from 'commander';
export declare function addBacktestCommand(program: Command): void;
