import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { CLEAN_ENV, DIST, runCli } from '../../support/bundle.js';
import { GO, PYTEST, VITEST } from '../../support/projects.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { fingerprint, uniqueSleep } from '../../adapters/workspace/runs.js';

const flags = (settings) => Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);

/** Runs `measure --json` on `head` as uncommitted work, and checks that the checkout and temp are left as they were. */
async function measure(project, head, settings) {
  const { root } = makeRepository(project.files);
  project.install?.(root);
  writeFiles(root, head);
  const [before, TMPDIR] = [fingerprint(root).replace(/^.*\/\.git\/.*\n/gm, ''), scratchDirectory()];
  const result = await runCli(['measure', '--json', ...flags({ ...project.settings, ...settings })], {
    cwd: root,
    env: { TMPDIR },
  });
  expect(fingerprint(root).replace(/^.*\/\.git\/.*\n/gm, '')).toBe(before);
  expect(readdirSync(TMPDIR)).toEqual([]);
  return result;
}

describe.runIf(has('bwrap'))('issuegate measure in the sandbox', () => {
  test('finds the test that a change breaks in a Vitest project, and the line that none runs', async () => {
    const head = {
      'src/calc.js': `${VITEST.broken['src/calc.js']}export function half(a) {\n  return a / 2;\n}\n`,
      'vitest.config.js': 'export default {};\n',
    };
    const { exitCode, json } = await measure(VITEST, head, {
      'test-command': `${VITEST.settings['test-command']} --coverage --coverage.reporter=lcovonly --coverage.reportOnFailure`,
      'coverage-report': 'coverage/lcov.info',
      'min-coverage': 80,
    });
    expect(Object.keys(json)).toEqual(['version', 'base', 'checks', 'findings', 'notices']);
    expect(json.checks).toMatchObject({
      test: {
        status: 'failed',
        newly_failing: [{ name: 'test/calc.test.js > adds', message: expect.stringContaining('expected -1 to be 3') }],
      },
      lint: null,
      coverage: { status: 'failed', percent: 50, uncovered: [{ path: 'src/calc.js', lines: [5] }] },
    });
    expect(exitCode).toBe(1);
  });

  test.runIf(has('pytest'))('passes a pytest project, and flags the test that the change skips', async () => {
    const tests = (mark) =>
      `import pytest\n${PYTEST.files['test_calc.py']}\n\n${mark}def test_zero():\n    assert add(0, 0) == 0\n`;
    const project = { ...PYTEST, files: { ...PYTEST.files, 'test_calc.py': tests('') } };
    const { exitCode, json } = await measure(project, { 'test_calc.py': tests('@pytest.mark.skip\n') });
    expect(json.checks.test).toMatchObject({ status: 'passed', newly_skipped: ['pytest > test_calc > test_zero'] });
    expect(JSON.stringify(json.findings)).toContain('test_calc.py');
    expect(exitCode).toBe(0);
  });
});

describe('issuegate measure', () => {
  const PLAIN = { files: { 'a.txt': 'a\n' }, settings: { sandbox: 'none' } };

  test.runIf(has('go'))('measures the changed lines of a Go project', async () => {
    const head = { 'calc.go': `${GO.files['calc.go']}\nfunc Half(a int) int {\n\treturn a / 2\n}\n` };
    const { exitCode, json } = await measure(GO, head, {
      'test-command': 'go test -vet=off -coverprofile=cover.out ./...',
      'coverage-report': 'cover.out',
      'min-coverage': 50,
      sandbox: 'none',
    });
    expect(json.checks).toMatchObject({
      test: { status: 'passed', basis: 'exit-code' },
      coverage: { status: 'failed', percent: 0, uncovered: [{ path: 'calc.go', lines: [7, 8, 9] }] },
    });
    expect(exitCode).toBe(1);
  });

  test('exits with 2 when something is not measured, or there is nothing to measure', async () => {
    const unmeasured = await measure(PLAIN, { 'a.txt': 'b\n' }, { 'test-command': 'true', 'test-report': 'junit.xml' });
    expect(unmeasured).toMatchObject({ exitCode: 2, json: { checks: { test: { status: 'not-measured' } } } });
    expect(await measure(PLAIN, {})).toMatchObject({
      exitCode: 2,
      json: { error: expect.stringContaining('nothing to measure') },
    });
  });

  test('reads the config file, and prints results, warnings and no secret', async () => {
    const config = 'test-command: cat a.txt; grep -q fine a.txt\n';
    const { root } = makeRepository(
      { '.github/issuegate.yml': config, 'a.txt': 'fine\n' },
      { 'a.txt': 'decoy-key-value\n' },
    );
    const { exitCode, stdout } = await runCli(['measure', '--sandbox', 'none', '--head', 'change'], {
      cwd: root,
      env: { OPENAI_API_KEY: 'decoy-key-value' },
    });
    expect(stdout).toMatch(/exited with 1, and passes on base.*\[redacted\].*sandbox is none/s);
    expect(exitCode).toBe(1);
  });

  test.each(
    has('bwrap')
      ? [
          ['bubblewrap', 'SIGTERM'],
          ['none', 'SIGINT'],
        ]
      : [['none', 'SIGINT']],
  )('with sandbox %s, leaves no process or copy after %s', async (sandbox, signal) => {
    const [TMPDIR, sleep] = [scratchDirectory(), uniqueSleep()];
    const args = [
      join(DIST, 'cli.js'),
      'measure',
      ...flags({ sandbox, 'test-command': `${sleep.command} & ${sleep.command}` }),
    ];
    const cli = execa(process.execPath, args, {
      cwd: makeRepository(PLAIN.files).root,
      env: { ...CLEAN_ENV, TMPDIR },
      extendEnv: false,
      reject: false,
    });
    await expect.poll(sleep.alive, { timeout: 60_000 }).toBe(2);
    cli.kill(signal);
    expect((await cli).signal).toBe(signal);
    expect(readdirSync(TMPDIR)).toEqual([]);
    await expect.poll(sleep.alive, { timeout: 30_000 }).toBe(0);
  });
});
