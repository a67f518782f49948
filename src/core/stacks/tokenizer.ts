import type { Syntax, SyntaxRule } from './syntax.js';

/** `quote` and `comment-mark` are the delimiters around a `string` and a `comment`. A line's tokens join up to the line. */
export interface Token {
  kind: 'code' | 'quote' | 'string' | 'comment-mark' | 'comment';
  text: string;
}

/** A comment or string that has started and not yet ended, or a brace that is open inside a template's `${…}`. */
type Open = { rule: SyntaxRule; start: string; end: string } | 'brace';

const patterns = new WeakMap<Syntax, RegExp>();

/** Group 1 matches the first rule, and so on. Escaped characters and braces match without a group. */
function patternOf(syntax: Syntax): RegExp {
  const pattern =
    patterns.get(syntax) ??
    new RegExp(String.raw`\\.|${syntax.map(({ start }) => `(${start.source})`).join('|')}|[{}]`, 'g');
  patterns.set(syntax, pattern);
  return pattern;
}

/**
 * Returns a function that splits consecutive lines into code, strings and comments.
 *
 * Highlighting libraries need a whole file, but a diff hunk can start inside a string. So unless `atTopOfFile` is set,
 * a quote that could also close a string opens one only where a value is expected. A wrong guess then shows a string
 * as code, and does not hide code as a string.
 */
export function tokenizer(syntax: Syntax, atTopOfFile: boolean): (line: string) => Token[] {
  const pattern = patternOf(syntax);
  const stack: Open[] = [];
  let docstringMayFollow = atTopOfFile;
  let tokens: Token[] = [];
  let heredoc: Open | undefined;

  function add(kind: Token['kind'], text: string): void {
    // Everything inside a template's `${…}` counts as part of the string, except comments.
    const isInTemplate = stack.length > 1 && (kind === 'code' || kind === 'quote');
    if (text) tokens.push({ kind: isInTemplate ? 'string' : kind, text });
  }

  /** Reads code up to and including the next delimiter. Returns the position after it. */
  function readCode(line: string, from: number): number {
    pattern.lastIndex = from;
    const match = pattern.exec(line);
    add('code', line.slice(from, match?.index));
    if (!match) return line.length;
    const [start] = match;
    const next = match.index + start.length;
    const rule = syntax[match.indexOf(start, 1) - 1];
    if (!rule) {
      add('code', start);
      if (stack.length > 0 && start === '{') stack.push('brace');
      if (stack.length > 0 && start === '}') stack.pop();
    } else if (rule.end !== undefined) {
      const end = typeof rule.end === 'string' ? rule.end : rule.end(start);
      add(rule.kind === 'comment' ? 'comment-mark' : 'quote', start);
      if (rule.heredoc) heredoc = { rule, start, end };
      else if (start !== end || opensString(line, match.index, start)) stack.push({ rule, start, end });
    } else if (rule.kind === 'comment') {
      add('comment-mark', start);
      add('comment', line.slice(next));
      return line.length;
    } else {
      add('quote', start.charAt(0));
      add('string', start.slice(1, -1));
      add('quote', start.slice(-1));
    }
    return next;
  }

  function opensString(line: string, index: number, quote: string): boolean {
    const followsOperator = /(?:[=([,:+] ?[rfb]{0,2}|\breturn )$/.test(line.slice(Math.max(0, index - 8), index));
    // An unpaired quote is often an apostrophe, or part of syntax that no rule covers.
    if (quote === '"' || quote === "'") return followsOperator || (atTopOfFile && quote === '"');
    const after = index + quote.length;
    const isDocstring = index === 0 && quote !== '`' && (docstringMayFollow || /^\w/.test(line.slice(after)));
    return atTopOfFile || stack.length > 0 || followsOperator || isDocstring || line.includes(quote, after);
  }

  /** Reads the inside of a comment or string up to and including the next delimiter. Returns the position after it. */
  function readInside(line: string, from: number, open: Exclude<Open, 'brace'>): number {
    const { rule, start, end } = open;
    if (rule.heredoc && /^\s*(\w+)/.exec(line)?.[1] !== end) {
      add('string', line);
      return line.length;
    }
    for (let at = from; at < line.length; at++) {
      const closes = line.startsWith(end, at);
      const inner = rule.nests ? start : rule.interpolates ? '${' : undefined;
      const delimiter = closes ? end : inner && line.startsWith(inner, at) ? inner : undefined;
      if (delimiter === undefined) {
        if (rule.escapes && line[at] === '\\') at++;
        continue;
      }
      add(rule.kind, line.slice(from, at));
      if (closes) stack.pop();
      else stack.push(rule.nests ? open : 'brace');
      add(rule.kind === 'comment' ? 'comment-mark' : 'quote', delimiter);
      return at + delimiter.length;
    }
    add(rule.kind, line.slice(from));
    return line.length;
  }

  return (line) => {
    tokens = [];
    for (let at = 0; at < line.length; ) {
      const open = stack.at(-1);
      at = open && open !== 'brace' ? readInside(line, at, open) : readCode(line, at);
    }
    if (heredoc) stack.push(heredoc);
    heredoc = undefined;
    docstringMayFollow = /:\s*$/.test(tokens.findLast(({ kind }) => kind === 'code')?.text.slice(-80) ?? '');
    return tokens;
  };
}

/** How many more brackets the code in `tokens` opens than it closes. */
export function bracketBalance(tokens: Token[]): number {
  const code = tokens.flatMap(({ kind, text }) => (kind === 'code' ? text : [])).join('');
  return code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length;
}
