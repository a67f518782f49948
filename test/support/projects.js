import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openMeter } from '../../src/stages/measure/meter.js';
import { resolveSettings } from '../../src/core/settings/resolve.js';
import { existingReports } from '../../src/adapters/workspace/reports.js';
import { openRunner } from '../../src/adapters/workspace/open-runner.js';
import { makeChange } from './repository.js';

// Small real projects. Each has `add`, one passing test, and in `broken` a change that makes it fail.

export const VITEST = {
  files: {
    '.gitignore': 'node_modules\n',
    'package.json': '{ "name": "calc", "type": "module" }\n',
    'src/calc.js': 'export function add(a, b) {\n  return a + b;\n}\n',
    'test/calc.test.js':
      "import { expect, test } from 'vitest';\nimport { add } from '../src/calc.js';\n\ntest('adds', () => expect(add(1, 2)).toBe(3));\n",
  },
  broken: { 'src/calc.js': 'export function add(a, b) {\n  return a - b;\n}\n' },
  settings: {
    'test-command': 'node_modules/.bin/vitest run --reporter=junit --outputFile=junit.xml',
    'test-report': 'junit.xml',
  },
  install: (root) => symlinkSync(join(import.meta.dirname, '../../node_modules'), join(root, 'node_modules')),
};

export const PYTEST = {
  files: {
    'calc.py': 'def add(a, b):\n    return a + b\n',
    'test_calc.py': 'from calc import add\n\n\ndef test_adds():\n    assert add(1, 2) == 3\n',
  },
  broken: { 'calc.py': 'def add(a, b):\n    return a - b\n' },
  settings: { 'test-command': 'python3 -m pytest -q --junitxml=junit.xml', 'test-report': 'junit.xml' },
};

/** In the sandbox each runner compiles Go's standard library once; `sandbox: 'none'` uses the warm cache. */
export const GO = {
  files: {
    'go.mod': 'module example.com/calc\n\ngo 1.21\n',
    'calc.go': 'package calc\n\nfunc Add(a, b int) int {\n\treturn a + b\n}\n',
    'calc_test.go':
      'package calc\n\nimport "testing"\n\nfunc TestAdd(t *testing.T) {\n\tif got := Add(1, 2); got != 3 {\n\t\tt.Fatalf("got %d", got)\n\t}\n}\n',
  },
  broken: { 'calc.go': 'package calc\n\nfunc Add(a, b int) int {\n\treturn a - b\n}\n' },
  settings: { 'test-command': 'go test -vet=off ./...' },
};

/** A real runner and meter on a checkout, closed when the test ends. */
export function openChecks(checkout, given = {}, options = {}) {
  const settings = resolveSettings(given);
  const signal = new AbortController().signal;
  const runner = openRunner(settings, {
    checkout,
    env: process.env,
    signal,
    redact: (text) => text,
    untrusted: false,
    ...options,
  });
  onTestFinished(() => runner.close());
  return {
    settings,
    runner,
    meter: openMeter(settings, runner, existingReports(checkout, options.env ?? {})),
  };
}

/** `project` with `base` over its files on main and `head` as the change: `{change, settings, runner, meter}`. */
export async function openProject(project, { base = {}, head = {}, settings = {}, ...options } = {}) {
  const change = await makeChange({ ...project.files, ...base }, head);
  project.install?.(change.repository.root);
  return { change, ...openChecks(change.repository.root, { ...project.settings, ...settings }, options) };
}
