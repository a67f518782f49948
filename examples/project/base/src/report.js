import { toTable } from './table.js';

export function report(expenses) {
  const rows = expenses.map(({ date, payee, cents }) => [date, payee, (cents / 100).toFixed(2)]);
  return toTable(rows);
}
