import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openLocalChange } from '../../../src/adapters/workspace/change.js';
import { openChecks } from '../../support/projects.js';
import { makeRepository } from '../../support/repository.js';

// Without any activated virtual environment, which every setup would copy.
const PATH = process.env.PATH.split(':')
  .filter((bin) => !existsSync(join(bin, '../pyvenv.cfg')))
  .join(':');

/** A runner on a new repository, or on `repository`; `run(command, job)` runs on its last commit. */
export async function openRuns({
  files = { 'a.txt': 'a\n' },
  repository = makeRepository(files),
  settings,
  env,
  ...options
} = {}) {
  const change = await openLocalChange(repository.root, { base: 'main', head: 'HEAD' });
  onTestFinished(() => change.close());
  const { runner } = openChecks(repository.root, settings, { env: { ...process.env, PATH, ...env }, ...options });
  const run = (command, job) => runner.run({ tree: change.head, command, ...job });
  return { root: repository.root, change, runner, run };
}

/** Names, sizes and times of writing of everything under a folder. */
export function fingerprint(directory) {
  return execFileSync('find', [directory, '-printf', '%p %s %m %T@\n'], { encoding: 'utf8' });
}

/** A `sleep` command that no other process shares, and how many such processes are alive. */
export function uniqueSleep() {
  const seconds = `100.${process.pid}${process.hrtime.bigint()}`;
  const commandLine = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  return {
    command: `sleep ${seconds}`,
    alive: () => readdirSync('/proc').filter((pid) => commandLine(pid) === `sleep\0${seconds}\0`).length,
  };
}
