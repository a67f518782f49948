/** Visits the lines that are not blank, trimmed, without holding them all at once as `split` would. */
export function forEachLine(text: string, visit: (line: string) => void): void {
  const nonBlank = /\S[^\r\n]*/g;
  for (let match = nonBlank.exec(text); match; match = nonBlank.exec(text)) visit(match[0].trimEnd());
}
