import type { Command } from 'commander';
import { renderBrief } from '../../core/render/brief.js';
import type { Brief } from '../../core/result/brief.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { redactAll } from '../../core/text/redact.js';
import { failedBrief } from '../../jobs/requirements/brief.js';
import { findIssues } from '../find-issues.js';
import { briefWork, openSession } from '../session.js';
import { addSettings, addSettingGroups, givenSettings } from './options.js';
import { withoutSecrets, printJson, terminalOptions, progress } from './output.js';

export function addRequirementsCommand(program: Command): void {
  const command = program.command('requirements').description("List the issue's requirements, and say which are vague");
  addSettings(command, ['issue', 'config', 'allow-repos', 'github-token']).option('--json', 'Print the result as JSON');
  addSettingGroups(command, ['Model', 'Trackers', 'Limits']);

  command.action(async ({ json }: { json?: boolean }) => {
    const made = await run(command).catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      return failedBrief({ cause: 'setup', reason: error.message, remedy: '' });
    });
    const brief = redactAll(made, withoutSecrets);
    if (json) printJson(brief);
    else process.stdout.write(renderBrief(brief, terminalOptions()));
    process.exitCode = brief.fault ? (brief.fault.cause === 'setup' ? 2 : 1) : 0;
  });
}

async function run(command: Command): Promise<Brief> {
  // Work may start before there is a repository.
  const session = await openSession(process.cwd(), {
    given: givenSettings(command),
    config: 'working-tree',
    allowPlainFolder: true,
    progress,
  });
  if (session.namedIssues.length === 0)
    throw new SetupError('There is no issue to read. Give --issue FILE, URL, KEY or #N.');
  const issues = await findIssues(session.namedIssues, session);
  return 'cause' in issues ? failedBrief(issues) : briefWork(session, issues, { memory: null, fromBase: false });
}
