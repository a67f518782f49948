import { plainIssue } from '../../../src/core/result/issue.js';
import { repair } from '../../../src/stages/repair/repair.js';
import { redactor } from '../../../src/core/text/redact.js';
import { openProject } from '../../support/projects.js';
import { scriptedAsker } from '../../support/scripted-model.js';
import { openInProcess } from '../in-process-project.js';
import { critique, edit } from './edits.js';

export const suite = (body, names = 'total') =>
  `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { ${names} } from '../src/cart.js';\n\n${body}\n`;

export const BASE = {
  'package.json': '{ "type": "module" }\n',
  'README.md': '# Cart\n',
  'src/cart.js': 'export function total(prices) {\n  return prices.reduce((sum, price) => sum + price, 0);\n}\n',
  'test/cart.test.js': suite(
    "test('adds', () => assert.equal(total([1, 2]), 3));\ntest('is empty', () => assert.equal(total([]), 0));",
  ),
};

/** Takes the discount off as an amount, where the issue asks for a percentage. */
export const BUG = '  return sum - percent;';
export const HEAD = {
  'src/cart.js': `export function total(prices, percent = 0) {\n  const sum = prices.reduce((all, price) => all + price, 0);\n${BUG}\n}\n`,
};
export const FIXED = '  return sum - (sum * percent) / 100;';
export const FIX = edit('src/cart.js', BUG, FIXED);
export const DISCOUNT_TEST = suite("test('discounts', () => assert.equal(total([200], 10), 180));");

export const NODE_TEST = {
  'test-command': 'node --test --test-reporter=junit --test-reporter-destination=junit.xml test/*.test.js',
  'test-report': 'junit.xml',
};

export const requirement = (id, status, rest) => ({
  issue: '#7',
  id,
  text: `Requirement ${id}`,
  kind: 'behaviour',
  status,
  basis: 'read',
  explanation: '',
  evidence: [],
  follow_up: null,
  cause: null,
  ...rest,
});

/** The project as a pull request, in process unless `real` is set. `run(script)` repairs it, any number of times. */
export async function openRepair({ files = BASE, base, head = HEAD, settings: given, prepare, real = false } = {}) {
  const { change, settings, runner, meter } = await (real ? openProject : openInProcess)(
    { files },
    { base, head, settings: { sandbox: 'none', ...given } },
  );
  prepare?.(change.repository.root);
  const checks = (await meter?.compare(change.base, change.head)) ?? null;

  async function run(script, options = {}) {
    const {
      requirements = [requirement('R1', 'unmet'), requirement('R2', 'met')],
      probes = [],
      limits,
      ...services
    } = options;
    const { models, requests } = scriptedAsker({ 'repair-critic': critique(9), ...script }, limits);
    const reaudits = [];
    const result = await repair(
      {
        issues: [plainIssue('#7', 'Discounts', 'total takes a percentage off.')],
        requirements,
        change,
        checks,
        probes,
        regressions: [],
        settings: { ...settings, ...limits },
      },
      {
        models,
        meter,
        signal: new AbortController().signal,
        redact: redactor([]),
        progress() {},
        async runProbe({ path, source, command }, tree) {
          const { exitCode, output } = await runner.run({ tree, command, files: { [path]: source } });
          return { passed: exitCode === 0, output };
        },
        async reaudit(tree, measured) {
          reaudits.push(measured);
          return requirements.map((before) => ({ ...before, status: 'met' }));
        },
        ...services,
      },
    );
    const asked = (purpose) => requests.filter((request) => request.purpose === purpose);
    return { result, reaudits, generator: asked('repair'), critic: asked('repair-critic') };
  }
  return { change, checks, run };
}

/** "name: summary" of each gate that a round failed. */
export const failures = (round) =>
  round.gates.filter(({ passed }) => !passed).map(({ name, summary }) => `${name}: ${summary}`);
