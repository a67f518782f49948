import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { reportMatcher } from '../../formats/report-globs.js';
import type { Settings } from '../../settings/settings.js';
import { clipMiddle, count } from '../../text/clip.js';
import { logSafe } from '../../text/invisible.js';
import type { Redact } from '../../text/redact.js';
import { statInside, writeInside } from '../files.js';
import { readReportFiles } from '../report-files.js';
import type { Job, Run } from '../runner.js';
import type { Furnished, Sandbox } from '../sandbox/sandbox.js';
import { type Ending, runShell } from '../shell.js';
import type { Tree } from '../tree.js';
import { alteredPaths, type Copy, inTree, listCopy, type Listing, makeCopy, removeLeftovers } from './copy.js';

const SETUP_OUTPUT_CHARACTERS = 1500;

export type NotRun = Extract<Run, { kind: 'not-run' }>;
export const OUT_OF_TIME: NotRun = { kind: 'not-run', cause: 'The time for the whole run is spent. Raise timeout.' };

export interface Context {
  settings: Settings;
  signal: AbortSignal;
  redact: Redact;
}

/** A scratch copy in which setup has run, and how it looked then. */
export interface Prepared extends Furnished {
  kind: 'prepared';
  copy: Copy;
  listing: Listing;
}

export async function prepare(tree: Tree, sandbox: Sandbox, context: Context): Promise<Prepared | NotRun> {
  const copy = await makeCopy(tree);
  let prepared: Prepared | undefined;
  try {
    const directory = context.settings['working-directory'];
    if (!statInside(copy.tree, directory.replace(/\/+$/, ''))?.isDirectory()) {
      return { kind: 'not-run', cause: `There is no folder ${directory} in this commit. Check working-directory.` };
    }
    const furnished = await sandbox.furnish(copy);
    const failure = await setUp(furnished, context);
    if (failure) return failure;
    prepared = { kind: 'prepared', ...furnished, copy, listing: listCopy(copy) };
    return prepared;
  } finally {
    if (!prepared) copy.remove();
  }
}

async function setUp(furnished: Furnished, context: Context): Promise<NotRun | null> {
  const { 'setup-command': command, 'command-timeout': seconds } = context.settings;
  if (!command) return null;
  const ending = await runShell(command, furnished.launch(true), { ...context, seconds });
  if (ending.kind === 'stopped' || ending.kind === 'not-started') return notRun(ending);
  if (ending.kind === 'timed-out')
    return { kind: 'not-run', cause: `setup-command took over ${count(seconds, 'second')}. Raise command-timeout.` };
  if (ending.exitCode === 0) return null;
  // Some tools give the cause first, and then pages of usage.
  const output = logSafe(clipMiddle(ending.output.trim(), SETUP_OUTPUT_CHARACTERS));
  return {
    kind: 'not-run',
    cause: `setup-command exited with ${ending.exitCode}. Make it work in a fresh copy of the repository.${output && `\n${output}`}`,
  };
}

/** `reusable` says that the copy is again exactly as setup left it. */
export async function runJob(job: Job, prepared: Prepared, context: Context): Promise<{ run: Run; reusable: boolean }> {
  const { settings, redact } = context;
  const { copy, listing, root } = prepared;
  const isReport = reportMatcher(job.reports ?? [], settings['working-directory']);
  for (const path of inTree(listing.keys()).filter(isReport)) {
    if (statInside(copy.tree, path)?.isDirectory() === false) rmSync(join(copy.tree, path));
  }
  for (const [path, text] of Object.entries(job.files ?? {})) writeInside(copy.tree, path, text);

  const seconds = Math.min(job.timeout ?? Infinity, settings['command-timeout']);
  const ending = await runShell(job.command, prepared.launch(settings['allow-network']), { ...context, seconds });
  if (ending.kind !== 'exited') return { run: ending.kind === 'timed-out' ? ending : notRun(ending), reusable: false };

  const after = listCopy(copy);
  const altered = alteredPaths(listing, after);
  const files = readReportFiles(copy.tree, inTree(after.keys()).filter(isReport));
  const modified = await reallyModified(
    job,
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

/** A formatter may write a file back as it was. */
async function reallyModified({ tree, files = {} }: Job, copy: Copy, altered: string[]): Promise<string[]> {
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

function notRun(ending: Extract<Ending, { kind: 'stopped' | 'not-started' }>): NotRun {
  if (ending.kind === 'stopped') return OUT_OF_TIME;
  return {
    kind: 'not-run',
    cause: `The command did not start (${ending.message}). See docs/sandbox.md for what it needs.`,
  };
}
