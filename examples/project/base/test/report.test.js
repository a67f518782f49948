import assert from 'node:assert/strict';
import test from 'node:test';
import { report } from '../src/report.js';

test('prints a table', () => {
  const expenses = [{ date: '2026-03-02', payee: 'Railway', cents: 4250 }];
  assert.equal(report(expenses), '2026-03-02  Railway                42.50');
});
