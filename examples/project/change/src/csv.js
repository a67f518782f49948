export function quote(field) {
  return /[",\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field;
}

export function toCsv(header, rows) {
  const first = header.map(quote).join(',');
  const rest = rows.map((row) => row.join(','));
  return [first, ...rest].join('\n');
}
