import { readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { reportMatcher } from '../../../core/formats/paths.js';
import { readReport } from '../../../core/formats/read.js';
import type { Settings } from '../../../core/settings/settings.js';
import { isKind } from '../../../core/stacks/file-kind.js';
import { openFolder } from '../../../core/stacks/folder.js';
import { count, clipOutput } from '../../../core/text/clip.js';
import { logSafe } from '../../../core/text/invisible.js';
import type { Redact } from '../../../core/text/redact.js';
import { removeTree, folderEntries, statInside, writeInside } from '../files.js';
import { readReportFiles } from '../reports.js';
import type { RunRequest, Run } from '../runner.js';
import { NEEDS, type Furnished, type Sandbox } from '../sandbox/sandbox.js';
import { homeOf } from '../sandbox/visible.js';
import { type ShellEnding, runShell } from '../shell.js';
import type { Tree } from '../tree.js';
import {
  copyHomes,
  isBuildCache,
  alteredPaths,
  type Copy,
  inTree,
  listCopy,
  type Stamps,
  makeCopy,
  removeLeftovers,
} from './copy.js';

const SETUP_OUTPUT_CHARACTERS = 1500;

export type NotRun = Extract<Run, { kind: 'not-run' }>;

export function stopped({ reason }: AbortSignal): NotRun {
  const isLate = reason instanceof Error && reason.name === 'TimeoutError';
  return {
    kind: 'not-run',
    interrupted: true,
    cause: isLate ? 'The time for the whole run is spent. Raise timeout.' : 'The run was cancelled.',
  };
}

export interface Scope {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  redact: Redact;
  notice(text: string): void;
}

/** What the copies of one runner share. */
export interface Stock {
  sandbox: Sandbox;
  tag: string;
  /** Holds the tools' own folders as the first setup left them. */
  home: string;
}

/** A scratch copy in which setup has run, and how it looked then. */
export interface Prepared extends Furnished {
  kind: 'prepared';
  copy: Copy;
  listing: Stamps;
  /** How each project's own setup went. */
  projects: Map<string, NotRun | null>;
}

export async function prepare(tree: Tree, stock: Stock, scope: Scope): Promise<Prepared | NotRun> {
  const copy = await makeCopy(tree, stock.tag);
  let isReady = false;
  try {
    await copyHomes(stock.home, copy.home);
    const prepared: Prepared = {
      kind: 'prepared',
      ...(await stock.sandbox.furnish(copy)),
      copy,
      listing: new Map(),
      projects: new Map(),
    };
    const { 'working-directory': directory, 'setup-command': setup } = scope.settings;
    const failure = await setUp({ tree, directory, setup }, prepared, stock, scope);
    isReady = failure === null;
    return failure ?? prepared;
  } finally {
    if (!isReady) copy.remove();
  }
}

/** Runs a project's own setup, the first time that the copy is asked for it. */
export async function prepareProject(
  { tree, project }: RunRequest,
  prepared: Prepared,
  stock: Stock,
  scope: Scope,
): Promise<NotRun | null> {
  if (!project) return null;
  const key = JSON.stringify(project);
  if (!prepared.projects.has(key))
    prepared.projects.set(key, await setUp({ tree, ...project }, prepared, stock, scope));
  return prepared.projects.get(key) ?? null;
}

interface Where {
  tree: Tree;
  directory: string;
}

async function setUp(
  where: Where & { setup?: string | undefined },
  prepared: Prepared,
  stock: Stock,
  scope: Scope,
): Promise<NotRun | null> {
  const { directory, setup } = where;
  const { copy } = prepared;
  if (!statInside(copy.tree, directory.replace(/\/+$/, ''))?.isDirectory()) {
    return { kind: 'not-run', cause: `There is no folder ${directory} in this commit. Check working-directory.` };
  }
  const seconds = scope.settings['command-timeout'];
  const ending = setup ? await runIn(setup, { ...where, network: true, seconds }, prepared, scope) : null;
  if (ending || prepared.listing.size === 0) prepared.listing = listCopy(copy);
  if (!ending) return null;
  if (ending.kind !== 'exited' && ending.kind !== 'timed-out') return notRun(ending, scope);
  if (ending.kind === 'timed-out') {
    const late = `setup-command took over ${count(seconds, 'second')}. Raise command-timeout.`;
    return { kind: 'not-run', cause: ending.overran?.replace('The command', 'setup-command') ?? late };
  }
  if (ending.exitCode === 0) {
    await copyHomes(copy.home, stock.home);
    return null;
  }
  // Some tools give the cause first, and then pages of usage.
  const output = logSafe(clipOutput(ending.output.trim(), SETUP_OUTPUT_CHARACTERS));
  return {
    kind: 'not-run',
    cause: `setup-command exited with ${ending.exitCode}. Make it work in a fresh copy of the repository.${output && `\n${output}`}`,
  };
}

async function runIn(
  command: string,
  { tree, directory, network, seconds }: Where & { network: boolean; seconds: number },
  prepared: Prepared,
  scope: Scope,
): Promise<ShellEnding> {
  removeTree(prepared.copy.temporary);
  const launch = prepared.launch(network, directory);
  const folder = await openFolder(tree, directory);
  const host = { env: scope.env, home: homeOf(scope.env), list: folderEntries };
  for (const needs of NEEDS) {
    const picked = await needs.pickToolchain?.(folder, host);
    Object.assign(launch.env, picked?.variables);
    if (picked?.notice) scope.notice(picked.notice);
  }
  return runShell(command, launch, { ...scope, seconds });
}

/** `reusable` says that the copy is again exactly as setup left it. */
export async function runCommand(
  request: RunRequest,
  prepared: Prepared,
  scope: Scope,
): Promise<{ run: Run; reusable: boolean }> {
  const { settings, redact } = scope;
  const { copy, listing, root } = prepared;
  const directory = request.project?.directory ?? settings['working-directory'];
  const isReport = reportMatcher(request.reports ?? [], directory);
  const named = new Set(request.reports?.map((glob) => posix.join(directory, glob)));
  for (const path of inTree(listing.keys()).filter(isReport)) {
    const isFile = statInside(copy.tree, path)?.isDirectory() === false;
    if (isFile && (named.has(path) || isOldReport(copy, path))) rmSync(join(copy.tree, path));
  }
  for (const [path, text] of Object.entries(request.files ?? {})) writeInside(copy.tree, path, text);

  const seconds = Math.min(request.timeout ?? Infinity, settings['command-timeout']);
  const ending = await runIn(
    request.command,
    { tree: request.tree, directory, network: settings['allow-network'], seconds },
    prepared,
    scope,
  );
  if (ending.kind !== 'exited')
    return { run: ending.kind === 'timed-out' ? ending : notRun(ending, scope), reusable: false };

  const after = listCopy(copy);
  const altered = alteredPaths(listing, after);
  const written = inTree([...after.keys()].filter((path) => after.get(path) !== listing.get(path)));
  const files = readReportFiles(copy.tree, written.filter(isReport));
  const modified = await reallyModified(
    request,
    copy,
    inTree(altered).filter((path) => !isReport(path)),
  );
  // Those in a build cache would be taken for the next command's.
  for (const path of written.filter(isReport)) if (statInside(copy.tree, path)?.isFile()) rmSync(join(copy.tree, path));
  const reusable = modified.length === 0 && altered.every(isBuildCache) && removeLeftovers(copy, listing, after);
  const run: Run =
    'cause' in files
      ? { kind: 'not-run', cause: files.cause }
      : { ...ending, root, modified, reports: files.map(({ path, text }) => ({ path, text: redact(text) })) };
  return { run, reusable };
}

/** A wide glob also matches sources, and the sample reports that tests read. */
function isOldReport(copy: Copy, path: string): boolean {
  if (isKind(path, 'test-support')) return false;
  const files = readReportFiles(copy.tree, [path]);
  return 'cause' in files || files.some(({ text }) => readReport(text).kind !== 'unreadable');
}

/** A formatter may write a file back as it was. */
async function reallyModified({ tree, files = {} }: RunRequest, copy: Copy, altered: string[]): Promise<string[]> {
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

function notRun(ending: Exclude<ShellEnding, { output: string }>, { signal }: Scope): NotRun {
  if (ending.kind === 'stopped') return stopped(signal);
  const cause =
    ending.kind === 'disk-full'
      ? 'The disk filled up while the command ran. Free some space in the temporary folder, then retry.'
      : `The command did not start (${ending.message}). See docs/reference/sandbox.md for what it needs.`;
  return { kind: 'not-run', cause, interrupted: true };
}
