// Markdown helpers for converting both of Jira's text formats.

/** Jira shows these as they are, where Markdown would hide or strike what follows. */
export function escaped(text: string): string {
  return text.replace(/<(?=[!/a-z])|~(?=~)|!(?=\[)|^\[(?=[^\]\n]{0,999}\]:)/gim, '\\$&');
}

export function codeSpan(code: string): string {
  return code.includes('`') ? `\`\` ${code} \`\`` : `\`${code}\``;
}

/** Empty for an item that has no words left. */
export function listItem(mark: string, text: string): string {
  const indent = ' '.repeat(mark.indexOf(' ') + 1);
  return text.trim() && mark + text.trim().replace(/\n(?=.)/g, `\n${indent}`);
}

export function rowOf(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').trim().replaceAll('|', '\\|')).join(' | ')} |`;
}

export function tableOf([first = '', ...rest]: string[]): string {
  const columns = first.split(/(?<!\\)\|/).length - 2;
  return [first, `|${' --- |'.repeat(Math.max(1, columns))}`, ...rest].join('\n');
}
