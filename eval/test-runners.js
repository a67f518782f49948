import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

const VITEST = join(dirname(createRequire(import.meta.url).resolve('vitest/package.json')), 'vitest.mjs');

const RUNNERS = {
  typescript: {
    command: [process.execPath, VITEST, 'run', '--reporter=tap-flat', '--no-isolate', '--maxWorkers=1', '--no-cache'],
    outcome: /^(?<word>ok|not ok) \d+ - (?:.* > )?(?<name>.+?)(?: # time=.*)?$/gm,
  },
  python: {
    command: ['python3', '-B', '-m', 'pytest', '-rA', '--color=no', '-p', 'no:cacheprovider'],
    outcome: /^(?<word>PASSED|FAILED|ERROR) (?:\S+::)?(?<name>\S+)/gm,
  },
  go: {
    // -trimpath lets copies in different folders share the build cache.
    command: ['go', 'test', '-v', '-count=1', '-trimpath', '-vet=off', './...'],
    outcome: /^--- (?<word>PASS|FAIL): (?<name>\S+)/gm,
  },
};

/** Runs every test in `repo`. `passed` maps a test's name to its outcome; one that did not run is absent. */
export async function runTests(language, repo) {
  const { command, outcome } = RUNNERS[language];
  const run = await execa(command[0], command.slice(1), {
    cwd: repo,
    env: { GOTOOLCHAIN: 'local', GOPROXY: 'off', PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' },
    all: true,
    reject: false,
    timeout: 300_000,
  });
  const outcomes = [...(run.stdout ?? '').matchAll(outcome)];
  return {
    passed: new Map(outcomes.map(({ groups }) => [groups.name, /^(ok|PASS)/.test(groups.word)])),
    output: run.all || run.shortMessage,
  };
}
