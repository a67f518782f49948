import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { withNotices, exitCodeOf, unaudited } from '../../jobs/gate/gate.js';
import { renderTerminal } from '../../core/render/terminal.js';
import type { Review } from '../../core/result/review.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { redactAll } from '../../core/text/redact.js';
import { checkedText } from '../../core/result/issue.js';
import { repositoryRoot } from '../../adapters/workspace/change.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { assessLocalWork } from '../local-work.js';
import { withMemory } from '../memory.js';
import { fetchNamedIssue, readIssueFile } from '../named-issue.js';
import { readTextFile } from '../text-file.js';
import { addSettings, givenSettings, localSettings, addAuditSettings } from './options.js';
import { printJson, progress, terminalOptions, withoutSecrets } from './output.js';
import { outputPaths, prepareOutput, writeReviewFiles } from './review-files.js';

interface AuditOptions {
  pr?: string;
  base?: string;
  head?: string;
  description?: string;
  out?: string;
  fresh?: boolean;
  json?: boolean;
}

interface Audited {
  review: Review;
  repositoryUrl?: string;
}

const SETUP_REMEDY = 'Correct the set-up; issuegate audit --help lists the options.';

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
    .option('--fresh', 'Judge afresh, whatever earlier runs found')
    .option('--json', 'Print the result as JSON');
  addAuditSettings(command);

  command.action((options: AuditOptions) => run(command, options));
}

async function run(command: Command, options: AuditOptions): Promise<void> {
  let out: string | undefined;
  let audited: Audited;
  try {
    out = options.out && prepareOutput(options.out);
    audited = await (options.pr ? auditPullRequest(command, options.pr) : auditLocalWork(command, options));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    audited = { review: unaudited({ cause: 'setup', reason: error.message, remedy: SETUP_REMEDY }, null) };
  }
  const review = redactAll(audited.review, withoutSecrets);
  if (out) writeReviewFiles(out, review, audited.repositoryUrl ?? null);
  if (options.json) printJson(review);
  else process.stdout.write(renderTerminal(review, terminalOptions()));
  process.exitCode = exitCodeOf(review);
}

async function auditLocalWork(command: Command, options: AuditOptions): Promise<Audited> {
  const started = performance.now();
  const root = await repositoryRoot(process.cwd());
  const settings = localSettings(command, root);
  if (!settings.issue)
    throw new SetupError('There is nothing to audit against. Give --issue FILE, URL, KEY or #N, or --pr URL.');
  // The config file's paths start at the root, wherever the command is run.
  const issuePath = givenSettings(command).issue ? settings.issue : resolve(root, settings.issue);
  const named = { name: settings.issue, path: issuePath, root, settings, env: process.env };
  const fetched = await fetchNamedIssue(named);
  if (fetched && 'cause' in fetched) return { review: unaudited(fetched, settings) };

  const { base, head, description: descriptionPath, out } = options;
  const description = descriptionPath
    ? checkedText(descriptionPath, readTextFile(descriptionPath, '--description'))
    : '';
  const issues = async (change: Change) => fetched ?? readIssueFile(named, change, description);
  const ours = [issuePath, descriptionPath, settings.record, settings.replay, ...(out ? outputPaths(out) : [])];
  const refs = { base, head, leaveOut: ours.filter((path) => path !== undefined) };
  const work = {
    root,
    task: fetched ? settings.issue : resolve(issuePath),
    settings,
    env: process.env,
    fresh: options.fresh,
  };
  const { review, unkept } = await withMemory(work, (state) =>
    assessLocalWork(
      { refs, issues, description, settings, state },
      { env: process.env, checkout: root, progress, started },
    ),
  );
  return { review: withNotices(review, unkept) };
}

async function auditPullRequest(command: Command, url: string): Promise<Audited> {
  const surroundings = { env: process.env, checkout: null, untrusted: false, progress, started: performance.now() };
  const { assessRemotePull } = await import('./remote.js');
  progress('Loading the pull request');
  return assessRemotePull(url, givenSettings(command), surroundings);
}
