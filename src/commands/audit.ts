import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { exitCodeOf, unaudited } from '../gate/decide.js';
import type { Issue } from '../issue/issue.js';
import { issueFromFile } from '../issue/text.js';
import { renderTerminal } from '../render/terminal.js';
import type { Fault, Review } from '../result.js';
import { reviewOnce } from '../review/once.js';
import type { Settings } from '../settings.js';
import { SetupError } from '../setup-error.js';
import { openLocalChange, repositoryRoot } from '../workspace/change.js';
import { addSettingGroups, addSettings, givenSettings, localSettings, readTextFile } from './options.js';
import { printJson, progress, wantsColour } from './output.js';
import { prepareOutput, writeReviewFiles } from './review-files.js';

interface AuditOptions {
  pr?: string;
  base?: string;
  head?: string;
  description?: string;
  out?: string;
  json?: boolean;
}

interface Audited {
  review: Review;
  repositoryUrl: string | null;
}

const ISSUE_ON_GITHUB = /^(?:https?:\/\/|(?:[\w.-]+\/[\w.-]+)?#\d+$|(?:GH-)?\d+$)/i;

export function addAuditCommand(program: Command): void {
  const command = program
    .command('audit')
    .description('Audit local work or a pull request against an issue; posts nothing');
  addSettings(command, ['issue'])
    .addOption(
      new Option('--pr <url>', 'A pull request to audit instead of local work').conflicts([
        'base',
        'head',
        'description',
      ]),
    )
    .option('--base <ref>', 'What the change is compared with (default: the main branch)')
    .option('--head <ref>', 'The change (default: the working tree)')
    .option('--description <file>', "The change's description, whose claims are checked")
    .option('--out <directory>', 'Write review.json, comment.md, fix.patch and probes here')
    .option('--json', 'Print the result as JSON');
  addSettings(command, ['config']);
  addSettingGroups(command, ['Model', 'Gate', 'Limits', 'Checks', 'Sandbox', 'Proof']);
  addSettings(command, ['repair'], 'Loop:');
  addSettingGroups(command, ['Loop', 'Critic']);

  command.action(async (options: AuditOptions) => {
    const { review, repositoryUrl } = await audit(command, options).catch(asSetupFault);
    if (options.json) printJson(review);
    else process.stdout.write(renderTerminal(review, { colour: wantsColour(), width: process.stdout.columns || 100 }));
    if (options.out && existsSync(options.out)) writeReviewFiles(options.out, review, repositoryUrl);
    process.exitCode = exitCodeOf(review);
  });
}

async function audit(command: Command, options: AuditOptions): Promise<Audited> {
  if (options.out) prepareOutput(options.out);
  return options.pr
    ? auditPullRequest(command, options.pr)
    : { review: await auditLocalWork(command, options), repositoryUrl: null };
}

async function auditLocalWork(command: Command, options: AuditOptions): Promise<Review> {
  const root = await repositoryRoot(process.cwd());
  const settings = localSettings(command, root);
  if (!settings.issue)
    throw new SetupError('There is nothing to audit against. Give --issue FILE, URL or #N, or --pr URL.');
  const issue = await loadIssue(settings.issue, root, settings);
  if ('cause' in issue) return unaudited(issue, settings);

  const description = options.description ? readTextFile(options.description, '--description') : '';
  const ours = [settings.issue, options.description, options.out, settings.record, settings.replay];
  const change = await openLocalChange(root, { ...options, leaveOut: ours.filter((path) => path !== undefined) });
  const notices =
    change.files.length === 0 ? ['The change is empty. If that is a surprise, check --base and --head.'] : [];
  return reviewOnce(
    { issues: [issue], change, description, settings, notices },
    { env: process.env, checkout: root, untrusted: false, progress },
  );
}

async function auditPullRequest(command: Command, url: string): Promise<Audited> {
  const { loadPullRequestForAudit } = await import('../github/load.js');
  progress(`Loading ${url}`);
  const loaded = await loadPullRequestForAudit(url, givenSettings(command), process.env);
  if ('fault' in loaded) return { review: unaudited(loaded.fault, loaded.settings), repositoryUrl: null };
  const { repositoryUrl, ...request } = loaded;
  return {
    review: await reviewOnce(request, { env: process.env, checkout: null, untrusted: false, progress }),
    repositoryUrl,
  };
}

async function loadIssue(named: string, root: string, settings: Settings): Promise<Issue | Fault> {
  if (existsSync(named) || !ISSUE_ON_GITHUB.test(named)) {
    return issueFromFile(named === '-' ? 'the issue' : basename(named), readTextFile(named, '--issue'));
  }
  const { loadIssueForAudit } = await import('../github/load.js');
  return loadIssueForAudit(named, root, settings, process.env);
}

/** A result is printed whatever went wrong. */
function asSetupFault(error: unknown): Audited {
  if (!(error instanceof SetupError)) throw error;
  const fault: Fault = {
    cause: 'setup',
    reason: error.message,
    remedy: 'Correct the set-up; issuegate audit --help lists the options.',
  };
  return { review: unaudited(fault, null), repositoryUrl: null };
}
