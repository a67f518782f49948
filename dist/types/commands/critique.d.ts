import type { Command } from 'commander';
export declare function addCritiqueCommand(program: Command): void;
