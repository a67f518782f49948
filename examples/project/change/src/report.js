import { toCsv } from './csv.js';
import { toTable } from './table.js';

const FORMATS = new Map([
  ['table', toTable],
  ['csv', (rows) => toCsv(['date', 'payee', 'amount'], rows)],
]);

// Whole cents, so that no rounding reaches the spreadsheet.
const amount = (cents) => `${cents}`.padStart(3, '0').replace(/\d\d$/, '.$&');

export function report(expenses, { format = 'table' } = {}) {
  if (!FORMATS.has(format)) throw new Error(`Unknown format: ${format}`);
  const rows = expenses.map(({ date, payee, cents }) => [date, payee, amount(cents)]);
  return FORMATS.get(format)(rows);
}
