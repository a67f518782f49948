import { readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { reportMatcher } from '../../formats/paths.js';
import { readReport } from '../../formats/read.js';
import type { Settings } from '../../settings/settings.js';
import { isKind } from '../../stacks/file-kind.js';
import { count, clipOutput } from '../../text/clip.js';
import { logSafe } from '../../text/invisible.js';
import type { Redact } from '../../text/redact.js';
import { statInside, writeInside } from '../files.js';
import { readReportFiles } from '../reports.js';
import type { RunRequest, Run } from '../runner.js';
import type { Furnished, Sandbox } from '../sandbox/sandbox.js';
import { type ShellEnding, runShell } from '../shell.js';
import type { Tree } from '../tree.js';
import { alteredPaths, type Copy, inTree, listCopy, type Stamps, makeCopy, removeLeftovers } from './copy.js';

const SETUP_OUTPUT_CHARACTERS = 1500;

export type NotRun = Extract<Run, { kind: 'not-run' }>;

export function stopped({ reason }: AbortSignal): NotRun {
  const isLate = reason instanceof Error && reason.name === 'TimeoutError';
  return {
    kind: 'not-run',
    cause: isLate ? 'The time for the whole run is spent. Raise timeout.' : 'The run was cancelled.',
  };
}

export interface Context {
  settings: Settings;
  signal: AbortSignal;
  redact: Redact;
}

/** A scratch copy in which setup has run, and how it looked then. */
export interface Prepared extends Furnished {
  kind: 'prepared';
  copy: Copy;
  listing: Stamps;
}

export async function prepare(tree: Tree, sandbox: Sandbox, scope: Context): Promise<Prepared | NotRun> {
  const copy = await makeCopy(tree);
  let prepared: Prepared | undefined;
  try {
    const directory = scope.settings['working-directory'];
    if (!statInside(copy.tree, directory.replace(/\/+$/, ''))?.isDirectory()) {
      return { kind: 'not-run', cause: `There is no folder ${directory} in this commit. Check working-directory.` };
    }
    const furnished = await sandbox.furnish(copy);
    const failure = await setUp(furnished, scope);
    if (failure) return failure;
    prepared = { kind: 'prepared', ...furnished, copy, listing: listCopy(copy) };
    return prepared;
  } finally {
    if (!prepared) copy.remove();
  }
}

async function setUp(furnished: Furnished, scope: Context): Promise<NotRun | null> {
  const { 'setup-command': command, 'command-timeout': seconds } = scope.settings;
  if (!command) return null;
  const ending = await runShell(command, furnished.launch(true), { ...scope, seconds });
  if (ending.kind === 'stopped' || ending.kind === 'not-started') return notRun(ending, scope);
  if (ending.kind === 'timed-out')
    return { kind: 'not-run', cause: `setup-command took over ${count(seconds, 'second')}. Raise command-timeout.` };
  if (ending.exitCode === 0) return null;
  // Some tools give the cause first, and then pages of usage.
  const output = logSafe(clipOutput(ending.output.trim(), SETUP_OUTPUT_CHARACTERS));
  return {
    kind: 'not-run',
    cause: `setup-command exited with ${ending.exitCode}. Make it work in a fresh copy of the repository.${output && `\n${output}`}`,
  };
}

/** `reusable` says that the copy is again exactly as setup left it. */
export async function runJob(
  request: RunRequest,
  prepared: Prepared,
  scope: Context,
): Promise<{ run: Run; reusable: boolean }> {
  const { settings, redact } = scope;
  const { copy, listing, root } = prepared;
  const isReport = reportMatcher(request.reports ?? [], settings['working-directory']);
  const named = new Set(request.reports?.map((glob) => posix.join(settings['working-directory'], glob)));
  for (const path of inTree(listing.keys()).filter(isReport)) {
    const isFile = statInside(copy.tree, path)?.isDirectory() === false;
    if (isFile && (named.has(path) || isOldReport(copy, path))) rmSync(join(copy.tree, path));
  }
  for (const [path, text] of Object.entries(request.files ?? {})) writeInside(copy.tree, path, text);

  const seconds = Math.min(request.timeout ?? Infinity, settings['command-timeout']);
  const ending = await runShell(request.command, prepared.launch(settings['allow-network']), { ...scope, seconds });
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
  const reusable = altered.length === 0 && removeLeftovers(copy, listing, after);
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

function notRun(ending: Extract<ShellEnding, { kind: 'stopped' | 'not-started' }>, { signal }: Context): NotRun {
  if (ending.kind === 'stopped') return stopped(signal);
  return {
    kind: 'not-run',
    cause: `The command did not start (${ending.message}). See docs/sandbox.md for what it needs.`,
  };
}
