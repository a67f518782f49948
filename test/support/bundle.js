import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execa } from 'execa';

export const DIST = resolve(process.env.ISSUEGATE_DIST ?? join(import.meta.dirname, '../../dist'));

/** Enough to find tools, and no credentials. */
export const CLEAN_ENV = Object.fromEntries(
  ['PATH', 'HOME', 'TMPDIR', 'LANG'].filter((name) => process.env[name]).map((name) => [name, process.env[name]]),
);

/** Runs the built CLI, which remembers nothing of other runs. `json` is its standard output, parsed. */
export async function runCli(args, { env, ...options } = {}) {
  const memory = mkdtempSync(join(tmpdir(), 'test-issuegate-memory-'));
  const { exitCode, stdout, stderr } = await execa(process.execPath, [join(DIST, 'cli.js'), ...args], {
    env: { ...CLEAN_ENV, XDG_STATE_HOME: memory, ...env },
    extendEnv: false,
    reject: false,
    input: '',
    ...options,
  });
  rmSync(memory, { recursive: true });
  return { exitCode, stdout, stderr, json: args.includes('--json') && stdout ? JSON.parse(stdout) : undefined };
}
