import { accessSync, constants, existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, posix, relative } from 'node:path';
import type { Command } from 'commander';
import type { CheckResult, RefineInput } from '../../jobs/refine/drafts.js';
import { type Refinement, refineText } from '../../jobs/refine/refine.js';
import { renderRefinement, renderRound } from '../../jobs/refine/render.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { redactAll } from '../../core/text/redact.js';
import { openLocalChange, repositoryRoot } from '../../adapters/workspace/change.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import { withheldNotice } from '../../adapters/workspace/secret-files.js';
import { openFolderTree } from '../../adapters/workspace/snapshot.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { openServices } from '../services.js';
import { readTextFile } from '../text-file.js';
import { addSettingGroups, addSettings, localSettings, onlyOnce } from './options.js';
import { printJson, progress } from './output.js';

interface RefineFlags {
  taskFile?: string;
  draft?: string;
  source?: string[];
  check?: string;
  file?: string;
  withFiles?: boolean;
  out?: string;
  json?: boolean;
}

export function addRefineCommand(program: Command): void {
  const command = program
    .command('refine')
    .description('Improve any text with a generator and a critic')
    .argument('[task]', 'What to write')
    .option('--task-file <file>', 'Read the task from this file; - is standard input', onlyOnce)
    .option('--draft <file>', 'A first draft', onlyOnce)
    .option('--source <files...>', 'Sources that claims must cite, numbered in this order')
    .option('--check <command>', 'Must exit with 0 for a draft to pass; {file} names the draft', onlyOnce)
    .option('--file <name>', "The draft's name for --check (default: that of --draft or --out, or draft.txt)")
    .option('--with-files', "Let --check see a copy of the current directory's files")
    .option('--out <file>', 'Write the best draft here, if it passed every gate')
    .option('--json', 'Print the result as JSON');
  addSettingGroups(command, ['Loop', 'Model', 'Critic', 'Limits', 'Sandbox']);
  addSettings(command, ['setup-command'], 'Sandbox:');

  command.action(async (task: string | undefined, flags: RefineFlags) => {
    const result = await run(readInput(task, flags, command), flags);
    if (flags.json) printJson(result);
    else process.stdout.write(renderRefinement(result));
    if (flags.out && result.verified && result.draft !== null) writeFileSync(flags.out, result.draft);
    else if (flags.out) progress(`No draft passed every gate, so ${flags.out} was not written.`);
    process.exitCode = result.cause === 'setup' ? 2 : result.stop === 'target-reached' ? 0 : 1;
  });
}

function readInput(task: string | undefined, flags: RefineFlags, command: Command): RefineInput {
  if ((task === undefined) === (flags.taskFile === undefined))
    throw new SetupError('Give the task once: as the first argument, or with --task-file.');
  if (task !== undefined && isFile(task)) throw new SetupError(`${task} is a file. Give it with --task-file.`);
  if (!flags.check && (flags.file || flags.withFiles))
    throw new SetupError('--file and --with-files need --check. Add it.');
  if (flags.out) refuseUnwritable(flags.out);
  const read = (path: string, flag: string) => readTextFile(path, flag).replace(/\r\n?/g, '\n');
  return {
    task: task ?? read(flags.taskFile ?? '', '--task-file'),
    draft: flags.draft === undefined ? undefined : read(flags.draft, '--draft'),
    sources: (flags.source ?? []).map((name) => ({ name, text: read(name, '--source') })),
    settings: localSettings(command),
  };
}

async function run(input: RefineInput, flags: RefineFlags): Promise<Refinement> {
  const file = flags.check && draftFileName(flags.file ?? defaultDraftName(flags));
  const checkFiles = flags.check ? await openCheckFiles(flags.withFiles === true) : null;
  for (const notice of withheldNotice(checkFiles?.withheld)) progress(notice);
  const settings = { ...input.settings, 'working-directory': checkFiles?.directory ?? '.' };
  const services = openServices(settings, {
    env: process.env,
    checkout: checkFiles?.checkout ?? null,
    untrusted: false,
    progress,
  });
  try {
    const check =
      flags.check && file && checkFiles
        ? await commandCheck(flags.check, file, checkFiles, services.runner)
        : undefined;
    const result = await refineText(
      { ...input, check },
      { ...services, onRound: (round) => services.progress(renderRound(round)) },
    );
    return redactAll(result, services.redact);
  } finally {
    services.close();
    checkFiles?.close();
  }
}

/** With --with-files, the draft replaces the file that --draft or --out names. */
function defaultDraftName({ draft, out, withFiles }: RefineFlags): string {
  const path = [draft, out].find((name) => name !== undefined && name !== '-') ?? 'draft.txt';
  const fromHere = relative('.', path);
  return withFiles && !fromHere.startsWith('..') ? fromHere : basename(path);
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Fails before any money is spent, rather than after. */
function refuseUnwritable(path: string): void {
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new SetupError(
      `Cannot write to ${path} (${(error as NodeJS.ErrnoException).code}). Give --out another file.`,
    );
  }
  if (existsSync(path) && statSync(path).isDirectory()) throw new SetupError(`${path} is a folder. Give --out a file.`);
}

/** What a check command sees besides the draft. */
interface CheckFiles {
  tree: Tree;
  /** The current directory within the tree. */
  directory: string;
  /** The repository, whose installed dependencies the check can use. */
  checkout: string | null;
  /** Untracked secret files that were left out. */
  withheld?: string[] | undefined;
  close(): void;
}

async function openCheckFiles(withFiles: boolean): Promise<CheckFiles> {
  const cwd = realpathSync(process.cwd());
  const inRepository = withFiles && (await repositoryFiles(cwd));
  return inRepository || { ...(await openFolderTree(withFiles ? cwd : null)), directory: '.', checkout: null };
}

/** Null outside a repository, and in one without a commit. */
async function repositoryFiles(cwd: string): Promise<CheckFiles | null> {
  try {
    const checkout = await repositoryRoot(cwd);
    const change = await openLocalChange(checkout, { base: 'HEAD' });
    return {
      tree: change.head,
      directory: relative(checkout, cwd) || '.',
      checkout,
      withheld: change.withheld,
      close: () => change.close(),
    };
  } catch (error) {
    if (error instanceof SetupError) return null;
    throw error;
  }
}

/** The name goes into a shell command, so it holds nothing that would need quotes. */
function draftFileName(name: string): string {
  const path = posix.normalize(name);
  if (path.split('/').every((part) => /^(?!\.{1,2}$|\.git$|-)[\p{L}\p{N}_.+@-]+$/u.test(part))) return path;
  throw new SetupError(`"${name}" cannot name the draft. Give --file a relative path of letters, digits and . _ - /`);
}

/** Tries the sandbox at once, so that no model is paid for a draft that cannot be checked. */
async function commandCheck(
  command: string,
  file: string,
  { tree, directory }: CheckFiles,
  runner: Runner,
): Promise<(draft: string) => Promise<CheckResult>> {
  const run = (line: string, draft: string) =>
    runner.run({ tree, command: line, files: { [posix.join(directory, file)]: draft } });
  const trial = await run('true', '');
  if (trial.kind === 'not-run') throw new SetupError(trial.cause);

  return async (draft) => {
    const result = await run(command.replaceAll('{file}', file), draft);
    if (result.kind === 'not-run') return { passed: false, output: result.cause };
    if (result.kind === 'timed-out') return { passed: false, output: `${result.output}\nThe command timed out.` };
    return { passed: result.exitCode === 0, output: `${result.output}\nThe command exited with ${result.exitCode}.` };
  };
}
