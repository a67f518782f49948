import { type Command, Option } from 'commander';
import { exitCodeOf, unaudited } from '../../jobs/gate/gate.js';
import { renderTerminal } from '../../core/render/terminal.js';
import { type Review, withoutScreenshots } from '../../core/result/review.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { redactAll } from '../../core/text/redact.js';
import { checkedText } from '../../core/result/issue.js';
import { findIssues } from '../find-issues.js';
import { taskMemory } from '../memory.js';
import { auditWork, openSession } from '../session.js';
import { readTextFile } from '../text-file.js';
import { addSettings, givenSettings, addAuditSettings, onlyOnce } from './options.js';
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
      new Option('--pr <url>', 'A pull request to audit instead of local work')
        .argParser(onlyOnce)
        .conflicts(['base', 'head', 'description']),
    )
    .option('--base <ref>', 'What the change is compared with (default: the main branch)')
    .option('--head <ref>', 'The change (default: the working tree)')
    .option('--description <file>', "The change's description, whose claims are checked", onlyOnce)
    .option('--out <directory>', 'Write review.json, comment.md, evidence.html, fix.patch and the generated tests here')
    .option('--fresh', 'Ignore what earlier runs found')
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
  const unwritten = out && writeReviewFiles(out, review, audited.repositoryUrl ?? null);
  if (options.json) printJson(withoutScreenshots(review));
  else process.stdout.write(renderTerminal(review, terminalOptions()));
  if (unwritten) progress(unwritten);
  process.exitCode = exitCodeOf(review);
}

async function auditLocalWork(command: Command, options: AuditOptions): Promise<Audited> {
  const { base, head, description: descriptionPath, out, fresh } = options;
  const session = await openSession(process.cwd(), {
    given: givenSettings(command),
    config: 'working-tree',
    base,
    progress,
  });
  const { settings, namedIssues } = session;
  if (namedIssues.length === 0)
    throw new SetupError('There is nothing to audit against. Give --issue FILE, URL, KEY or #N, or --pr URL.');
  const issues = await findIssues(namedIssues, session);
  if ('cause' in issues) return { review: unaudited(issues, settings) };

  const description = descriptionPath
    ? checkedText(descriptionPath, readTextFile(descriptionPath, '--description'))
    : '';
  const ownFiles = [descriptionPath, settings.record, settings.replay, ...(out ? outputPaths(out) : [])];
  const leaveOut = ownFiles.filter((path) => path !== undefined);
  const memory = taskMemory(session, issues.key, fresh);
  return { review: await auditWork(session, issues, { memory, head, description, leaveOut }) };
}

async function auditPullRequest(command: Command, url: string): Promise<Audited> {
  const runtime = { env: process.env, checkout: null, untrusted: false, progress, started: performance.now() };
  const { assessRemotePull } = await import('./remote.js');
  progress('Loading the pull request');
  return assessRemotePull(url, givenSettings(command), runtime);
}
