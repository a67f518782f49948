import { type Command } from 'commander';
export declare function addAuditCommand(program: Command): void;
