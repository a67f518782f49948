import assert from 'node:assert/strict';
import test from 'node:test';
import { quote } from '../src/csv.js';
import { report } from '../src/report.js';

test('quotes a field with a comma', () => {
  assert.equal(quote('Paper, Ink & Co'), '"Paper, Ink & Co"');
});

test('exports CSV', () => {
  const expenses = [{ date: '2026-03-02', payee: 'Railway', cents: 4250 }];
  assert.equal(report(expenses, { format: 'csv' }), 'date,payee,amount\n2026-03-02,Railway,42.50');
});
