import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { reportMatcher } from '../../../core/formats/paths.js';
import { readReport } from '../../../core/formats/read.js';
import type { Settings } from '../../../core/settings/settings.js';
import { isKind } from '../../../core/stacks/file-kind.js';
import { openFolder } from '../../../core/stacks/folder.js';
import { missingSystemPackage } from '../../../core/stacks/missing.js';
import { count, clipOutput } from '../../../core/text/clip.js';
import { logSafe } from '../../../core/text/invisible.js';
import type { Redact } from '../../../core/text/redact.js';
import { removeTree, folderEntries, statInside, writeInside } from '../files.js';
import { readReportFiles } from '../reports.js';
import type { RunRequest, Run } from '../runner.js';
import { STACK_NEEDS, type CommandLauncher, type Sandbox } from '../sandbox/sandbox.js';
import { homeOf } from '../sandbox/visible.js';
import { type ServicePlan, withServiceFailure } from '../services.js';
import { type ShellResult, runShell } from '../shell.js';
import type { Tree } from '../tree.js';
import {
  copyHomes,
  isBuildCache,
  alteredPaths,
  type ScratchCopy,
  repositoryPaths,
  listCopy,
  type FileStamps,
  makeCopy,
  removeLeftovers,
} from './copy.js';

const SETUP_OUTPUT_CHARACTERS = 1500;

export type NotRun = Extract<Run, { kind: 'not-run' }>;

export function abortedRun({ reason }: AbortSignal): NotRun {
  const isTimeout = reason instanceof Error && reason.name === 'TimeoutError';
  return {
    kind: 'not-run',
    interrupted: true,
    cause: isTimeout ? 'The run reached its time limit. Raise timeout.' : 'The run was cancelled.',
  };
}

export interface RunContext {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  redact: Redact;
  notice(text: string): void;
}

/** Shared by all scratch copies of one runner. */
export interface SharedResources {
  sandbox: Sandbox;
  /** The runner's private folder. */
  directory: string;
  tag: string;
  /** Holds tool folders such as `.m2`, as the first setup left them. */
  home: string;
  /** How to start the services for a command that has the network, or not. */
  services: (network: boolean) => Promise<ServicePlan>;
}

/** A scratch copy in which setup has run. `listing` is its state after setup. */
export interface PreparedCopy extends CommandLauncher, Pick<SharedResources, 'services'> {
  kind: 'prepared';
  copy: ScratchCopy;
  listing: FileStamps;
  /** The result of each project's own setup; null means success. */
  projects: Map<string, NotRun | null>;
}

export async function prepareCopy(
  tree: Tree,
  shared: SharedResources,
  context: RunContext,
): Promise<PreparedCopy | NotRun> {
  const copy = await makeCopy(tree, shared.tag);
  let isReady = false;
  try {
    await copyHomes(shared.home, copy.home);
    const prepared: PreparedCopy = {
      kind: 'prepared',
      ...(await shared.sandbox.addDependencies(copy)),
      copy,
      services: shared.services,
      listing: new Map(),
      projects: new Map(),
    };
    const { 'working-directory': directory, 'setup-command': setup } = context.settings;
    const failure = await setUp({ tree, directory, setup }, prepared, shared, context);
    isReady = failure === null;
    return failure ?? prepared;
  } finally {
    if (!isReady) copy.remove();
  }
}

/** Runs a project's own setup, once per copy. */
export async function prepareProject(
  { tree, project }: Pick<RunRequest, 'tree' | 'project'>,
  prepared: PreparedCopy,
  shared: SharedResources,
  context: RunContext,
): Promise<NotRun | null> {
  if (!project) return null;
  const key = JSON.stringify(project);
  if (!prepared.projects.has(key))
    prepared.projects.set(key, await setUp({ tree, ...project }, prepared, shared, context));
  return prepared.projects.get(key) ?? null;
}

interface CommandLocation {
  tree: Tree;
  directory: string;
}

async function setUp(
  location: CommandLocation & { setup?: string | undefined },
  prepared: PreparedCopy,
  shared: SharedResources,
  context: RunContext,
): Promise<NotRun | null> {
  const { directory, setup } = location;
  const { copy } = prepared;
  if (!statInside(copy.tree, directory.replace(/\/+$/, ''))?.isDirectory()) {
    return { kind: 'not-run', cause: `There is no folder ${directory} in this commit. Check working-directory.` };
  }
  const seconds = context.settings['command-timeout'];
  const result = setup ? await runInCopy(setup, { ...location, network: true, seconds }, prepared, context) : null;
  if (result || prepared.listing.size === 0) prepared.listing = listCopy(copy);
  if (!result) return null;
  if (result.kind !== 'exited' && result.kind !== 'timed-out') return notRun(result, context);
  if (result.kind === 'timed-out') {
    const tookTooLong = `setup-command took over ${count(seconds, 'second')}. Raise command-timeout.`;
    return { kind: 'not-run', cause: result.overran?.replace('The command', 'setup-command') ?? tookTooLong };
  }
  if (result.exitCode === 0) {
    await copyHomes(copy.home, shared.home);
    return null;
  }
  // Keep the start of the output too: some tools print the cause first, and then pages of help.
  const output = logSafe(clipOutput(result.output.trim(), SETUP_OUTPUT_CHARACTERS));
  return {
    kind: 'not-run',
    cause: `setup-command exited with ${result.exitCode}. ${missingSystemPackage(result.output) ?? 'Make it work in a fresh copy of the repository.'}${output && `\n${output}`}`,
  };
}

interface CommandOptions extends CommandLocation {
  network: boolean;
  seconds: number;
  env?: Record<string, string>;
  sockets?: string;
  stop?: AbortSignal;
}

const readIfThere = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

export async function runInCopy(
  command: string,
  { tree, directory, network, seconds, env, sockets, stop }: CommandOptions,
  prepared: PreparedCopy,
  context: RunContext,
): Promise<ShellResult> {
  removeTree(prepared.copy.temporary);
  const launch = prepared.launch(network, directory, sockets);
  const folder = await openFolder(tree, directory);
  const host = { env: context.env, home: homeOf(context.env), list: folderEntries, read: readIfThere };
  for (const needs of STACK_NEEDS) {
    const picked = await needs.pickToolchain?.(folder, host);
    Object.assign(launch.env, picked?.variables);
    if (picked?.notice) context.notice(picked.notice);
  }
  Object.assign(launch.env, env);
  return withServiceFailure(await runShell(command, launch, { ...context, seconds, stop }));
}

/** `reusable` is true if the copy has been restored to its state after setup. */
export async function runCommand(
  request: RunRequest,
  prepared: PreparedCopy,
  context: RunContext,
): Promise<{ run: Run; reusable: boolean }> {
  const { settings, redact } = context;
  const { copy, listing, root } = prepared;
  const directory = request.project?.directory ?? settings['working-directory'];
  const isReport = reportMatcher(request.reports ?? [], directory);
  const named = new Set(request.reports?.map((glob) => posix.join(directory, glob)));
  for (const path of repositoryPaths(listing.keys()).filter(isReport)) {
    const isFile = statInside(copy.tree, path)?.isDirectory() === false;
    if (isFile && (named.has(path) || isOldReport(copy, path))) rmSync(join(copy.tree, path));
  }
  for (const [path, text] of Object.entries(request.files ?? {})) writeInside(copy.tree, path, text);

  const seconds = Math.min(request.timeout ?? Infinity, settings['command-timeout']);
  const network = settings['allow-network'];
  const services = await prepared.services(network);
  const result = await runInCopy(
    services.script + request.command,
    { tree: request.tree, directory, network, seconds, env: services.variables },
    prepared,
    context,
  );
  if (result.kind !== 'exited')
    return { run: result.kind === 'timed-out' ? result : notRun(result, context), reusable: false };

  const after = listCopy(copy);
  const altered = alteredPaths(listing, after);
  const written = repositoryPaths([...after.keys()].filter((path) => after.get(path) !== listing.get(path)));
  const files = readReportFiles(copy.tree, written.filter(isReport));
  const modified = await reallyModified(
    request,
    copy,
    repositoryPaths(altered).filter((path) => !isReport(path)),
  );
  // Delete the reports now. One inside a build cache would otherwise be read as the next command's report.
  for (const path of written.filter(isReport)) if (statInside(copy.tree, path)?.isFile()) rmSync(join(copy.tree, path));
  const reusable = modified.length === 0 && altered.every(isBuildCache) && removeLeftovers(copy, listing, after);
  const run: Run =
    'cause' in files
      ? { kind: 'not-run', cause: files.cause }
      : { ...result, root, modified, reports: files.map(({ path, text }) => ({ path, text: redact(text) })) };
  return { run, reusable };
}

/** Whether a file is an old report that should be deleted. A broad glob also matches sources and test fixtures. */
function isOldReport(copy: ScratchCopy, path: string): boolean {
  if (isKind(path, 'test-support')) return false;
  const files = readReportFiles(copy.tree, [path]);
  return 'cause' in files || files.some(({ text }) => readReport(text).kind !== 'unreadable');
}

/** The files whose content changed. A formatter may rewrite a file without changing it. */
async function reallyModified(
  { tree, files = {} }: RunRequest,
  copy: ScratchCopy,
  altered: string[],
): Promise<string[]> {
  const differs = await Promise.all(
    altered.map(async (path) => {
      const original = await tree.read(path);
      if (original.kind === 'absent') return false;
      const text = Object.hasOwn(files, path) ? files[path] : original.kind === 'text' ? original.text : undefined;
      const found = statInside(copy.tree, path);
      if (text === undefined || !found?.isFile() || found.size !== Buffer.byteLength(text)) return true;
      return readFileSync(join(copy.tree, path), 'utf8') !== text;
    }),
  );
  return altered.filter((_, index) => differs[index]).toSorted();
}

export function notRun(result: Exclude<ShellResult, { output: string }>, { signal }: RunContext): NotRun {
  if (result.kind === 'stopped') return abortedRun(signal);
  const cause =
    result.kind === 'disk-full'
      ? 'The disk filled up while the command ran. Free some space in the temporary folder, then retry.'
      : `The command did not start (${result.message}). See docs/reference/sandbox.md for what it needs.`;
  return { kind: 'not-run', cause, interrupted: true };
}
