import { vi } from 'vitest';
import { main } from '../../src/entry/cli/main.js';
import { CLEAN_ENV } from './bundle.js';
import { scratchDirectory } from './repository.js';

/** Runs `work` in a directory and a clean environment, and captures its output. Calls must not overlap. */
export async function inProcess(work, { cwd = process.cwd(), env } = {}) {
  const [oldDirectory, oldEnv] = [process.cwd(), { ...process.env }];
  const output = { stdout: '', stderr: '' };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => Boolean((output[name] += text))),
  );
  setEnv({ ...CLEAN_ENV, XDG_STATE_HOME: scratchDirectory(), ...env });
  try {
    process.chdir(cwd);
    const result = await work();
    const [stdout, stderr] = Object.values(output).map((text) => text.replace(/\n$/, ''));
    return { result, exitCode: process.exitCode ?? 0, stdout, stderr };
  } finally {
    process.exitCode = undefined;
    process.chdir(oldDirectory);
    setEnv(oldEnv);
    for (const spy of spies) spy.mockRestore();
  }
}

function setEnv(variables) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, variables);
}

/** Like `runCli`, but from the source and without starting a process. It has no standard input. */
export async function runCommand(args, options) {
  const { exitCode, stdout, stderr } = await inProcess(() => main(args), options);
  return { exitCode, stdout, stderr, json: args.includes('--json') && stdout ? JSON.parse(stdout) : undefined };
}
