import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { AGENTS, type AgentName } from '../../core/settings/agents.js';
import { resolveSettings } from '../../core/settings/resolve.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { repositoryRoot } from '../../adapters/workspace/change.js';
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
    .option('--workspace <folder>', 'The repository to work on (default: the current directory)')
    .action(async ({ base, workspace }: { base?: string; workspace?: string }) => {
      // A wrong flag shows now, and not at the first call.
      resolveSettings(givenSettings(mcp));
      if (workspace && !existsSync(`${workspace}/.`))
        throw new SetupError(`--workspace names ${workspace}, which is not a folder. Give the repository's path.`);
      (await import('../agent/mcp.js')).serve(givenSettings(mcp), base, workspace);
    });
  addAuditSettings(addSettings(mcp, ['issue']));

  const hook = program
    .command('hook')
    .description('Tell a coding agent to keep working until its task is done. It always exits with 0')
    .addOption(agentOption('Whose stop event is on standard input').default('claude'))
    .option(...BASE)
    .action(async ({ agent, base }: { agent: AgentName; base?: string }) => {
      const { answerStop } = await import('../agent/hook.js');
      printJson(await answerStop(agent, givenSettings(hook), base));
    });
  addAuditSettings(addSettings(hook, ['issue']));
}

export async function initAgent(agent: AgentName, json = false): Promise<void> {
  const { registerAgent } = await import('../agent/register.js');
  const { written, kept, next } = registerAgent(agent, await repositoryRoot(process.cwd()), process.env);
  if (json) return printJson({ written, kept, next });
  const lines = [
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${path}, which has it already.`),
    '\nNext:',
    ...next.map((step, index) => `${index + 1}. ${step}`),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
}
