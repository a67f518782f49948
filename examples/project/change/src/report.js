import { toCsv } from './csv.js';
import { toTable } from './table.js';

const FORMATS = new Map([
  ['table', toTable],
  ['csv', (rows) => toCsv(['date', 'payee', 'amount'], rows)],
]);

export function report(expenses, { format = 'table' } = {}) {
  if (!FORMATS.has(format)) throw new Error(`Unknown format: ${format}`);
  const rows = expenses.map(({ date, payee, cents }) => [date, payee, (cents / 100).toFixed(2)]);
  return FORMATS.get(format)(rows);
}
