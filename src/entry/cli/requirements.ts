import { resolve } from 'node:path';
import type { Command } from 'commander';
import { renderBrief } from '../../core/render/brief.js';
import type { Brief } from '../../core/result/brief.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { redactAll } from '../../core/text/redact.js';
import { repositoryRoot } from '../../adapters/workspace/change.js';
import { fetchNamedIssue, readIssueFile } from '../named-issue.js';
import { noBrief, briefFor } from '../requirements.js';
import { addSettings, addSettingGroups, localSettings, givenSettings } from './options.js';
import { withoutSecrets, printJson, terminalOptions, progress } from './output.js';

export function addRequirementsCommand(program: Command): void {
  const command = program
    .command('requirements')
    .description('Print what a change will be held to, and what is vague in it');
  addSettings(command, ['issue', 'config', 'allow-repos', 'github-token']).option('--json', 'Print the result as JSON');
  addSettingGroups(command, ['Model', 'Trackers', 'Limits']);

  command.action(async ({ json }: { json?: boolean }) => {
    const made = await run(command).catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      return noBrief({ cause: 'setup', reason: error.message, remedy: '' });
    });
    const brief = redactAll(made, withoutSecrets);
    if (json) printJson(brief);
    else process.stdout.write(renderBrief(brief, terminalOptions()));
    process.exitCode = brief.fault ? (brief.fault.cause === 'setup' ? 2 : 1) : 0;
  });
}

async function run(command: Command): Promise<Brief> {
  // Work may start before there is a repository.
  const root = await repositoryRoot(process.cwd()).catch(() => process.cwd());
  const settings = localSettings(command, root);
  if (!settings.issue) throw new SetupError('There is no issue to read. Give --issue FILE, URL, KEY or #N.');
  const path = givenSettings(command).issue ? settings.issue : resolve(root, settings.issue);
  const named = { name: settings.issue, path, root, settings, env: process.env };
  const linked = (await fetchNamedIssue(named)) ?? (await readIssueFile(named));
  return 'cause' in linked ? noBrief(linked) : (await briefFor(linked, settings, { env: process.env, progress })).brief;
}
