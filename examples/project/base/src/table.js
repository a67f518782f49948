export function toTable(rows) {
  return rows.map(([date, payee, amount]) => `${date}  ${payee.padEnd(20)}${amount.padStart(8)}`).join('\n');
}
