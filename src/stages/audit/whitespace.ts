const FREE_FORM = /\.(?:[cm]?[jt]sx?|jsonc?|go|rs|java|kts?|cs|swift|dart|php|[ch](?:c|h|pp|xx)?|s?css|less|proto)$/i;
const INDENTED_CODE = /\.pyi?$/i;
const MULTILINE_QUOTE = /"""|'''|`/g;
const OTHER_MULTILINE_STRING = /<<[-~<]?['"]?[A-Z]|\b[rR]#*"[^"]*$|@"[^"]*$|\\$/m;
// Everything from a slash or a lone quote on is kept, because it may be a regular expression or a string.
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|["'`/].*|[\p{L}\p{N}_$.#]+|[-+*<>=!&|:]+|\S/gu;

/**
 * A file's text without the whitespace that has no meaning in its language. When in doubt, whitespace is kept:
 * taking a real fix for "no change" would keep a correct pull request blocked.
 */
export function withoutLayout(path: string, text: string): string {
  const lines = text.split(/\r?\n/);
  const isFreeForm = FREE_FORM.test(path);
  if ((!isFreeForm && !INDENTED_CODE.test(path)) || OTHER_MULTILINE_STRING.test(text)) {
    return lines
      .map((line) => line.trimEnd())
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .replace(/^\n+/, '')
      .trimEnd();
  }

  let openQuote: string | null = null;
  const kept: string[] = [];
  for (const line of lines) {
    const startsInString = openQuote !== null;
    for (const [quote] of line.matchAll(MULTILINE_QUOTE)) {
      if (openQuote === null) openQuote = quote;
      else if (openQuote === quote) openQuote = null;
    }
    if (startsInString || openQuote !== null) kept.push(JSON.stringify(line));
    else if (line.trim()) {
      const indent = isFreeForm ? '' : line.slice(0, line.search(/\S/));
      kept.push(indent + (line.trim().match(TOKEN) ?? []).join(' '));
    }
  }
  // A line break can end a statement or a comment, but not next to a bracket or after a separator.
  const joinsNext = (line: string, next = '') =>
    isFreeForm && !line.includes('/') && (/[{([,;]$/.test(line) || /^[})\]]/.test(next));
  return kept
    .map((line, index) => line + (joinsNext(line, kept[index + 1]) ? ' ' : '\n'))
    .join('')
    .trimEnd();
}
