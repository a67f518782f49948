import { expect, test } from 'vitest';
import { decideByMeasurement } from '../../../src/stages/audit/measured.js';

const check = (status, rest) => ({ status, basis: 'report', summary: 'Summary', ...rest });
const coverage = { coverage: check('passed', { percent: 85, total_percent: 60, minimum: null }) };

test.each([
  [{ kind: 'tests-pass' }, null, 'needs-human'],
  [{ kind: 'tests-pass' }, { test: check('passed') }, 'met'],
  [{ kind: 'tests-pass' }, { test: check('failed') }, 'unmet'],
  [{ kind: 'tests-pass' }, { test: check('not-measured', { not_allowed: true }) }, 'needs-human'],
  [{ kind: 'tests-pass' }, { test: check('not-measured') }, 'not-examined'],
  [{ kind: 'tests-pass' }, { test: check('already-failing') }, 'met'],
  [{ kind: 'tests-pass' }, { test: check('already-failing', { basis: 'exit-code' }) }, 'needs-human'],
  [{ kind: 'tests-pass', core: true }, { test: check('already-failing') }, 'unmet'],
  [{ kind: 'lint-clean' }, { lint: check('failed'), test: check('passed') }, 'unmet'],
  [{ kind: 'coverage', threshold: 80 }, coverage, 'met'],
  [{ kind: 'total-coverage', threshold: 80 }, coverage, 'unmet'],
  [{ kind: 'coverage', threshold: null }, coverage, 'needs-human'],
  [{ kind: 'behaviour' }, { test: check('passed') }, undefined],
])('%j with %j is %s', (spec, checks, status) => {
  expect(decideByMeasurement(spec, checks)?.status).toBe(status);
});
