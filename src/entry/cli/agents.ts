import { type Command, Option } from 'commander';
import { AGENTS, type AgentName } from '../../settings/agents.js';
import { resolveSettings } from '../../settings/resolve.js';
import { givenSettings, addAuditSettings, addSettings } from './options.js';
import { printJson } from './output.js';

const BASE = [
  '--base <ref>',
  'What the work is compared with, and where the config is read (default: the main branch)',
] as const;

export function agentOption(description: string): Option {
  return new Option('--agent <name>', description).choices(Object.keys(AGENTS));
}

export function addAgentCommands(program: Command): void {
  const mcp = program
    .command('mcp')
    .description('Serve requirements, audit, measure and critique to a coding agent, over stdio')
    .option(...BASE)
    .action(async ({ base }: { base?: string }) => {
      // A wrong flag shows now, and not at the first call.
      resolveSettings(givenSettings(mcp));
      (await import('../agent/mcp.js')).serve(givenSettings(mcp), base);
    });
  addAuditSettings(addSettings(mcp, ['issue']));

  const hook = program
    .command('hook')
    .description("A coding agent's stop hook: sends it back while the task is not done; always exits with 0")
    .addOption(agentOption('Whose stop event is on standard input').default('claude'))
    .option(...BASE)
    .action(async ({ agent, base }: { agent: AgentName; base?: string }) => {
      const { answerStop } = await import('../agent/hook.js');
      printJson(await answerStop(agent, givenSettings(hook), base));
    });
  addAuditSettings(addSettings(hook, ['issue']));
}
