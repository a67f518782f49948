import { jsonrepair } from 'jsonrepair';
import { z } from 'zod';
import { fillMissingFields, keysOf, normaliseEnums, type Shape } from './schema.js';

export type ReadReply<T> = { ok: true; value: T } | { ok: false; problem: string };

const problem = (text: string) => ({ ok: false, problem: text }) as const;

/** Some chat templates open the block themselves, so that only its end is in the reply. */
export function withoutThinking(text: string): string {
  const opened = /^\s*<think(?:ing)?>/.test(text);
  const end = (opened ? /<\/think(?:ing)?>/ : /^<\/think>/m).exec(text);
  if (end && (opened || !text.slice(0, end.index).includes('<think>')))
    return text.slice(end.index + end[0].length).trimStart();
  return opened ? '' : text;
}

export function readText(reply: string): ReadReply<string> {
  const value = withoutThinking(reply);
  return value.trim() ? { ok: true, value } : problem('It holds no answer.');
}

/**
 * `laterReplies` is given for a replayed reply, which may be older than some fields of the schema. Those are filled in.
 * A field that a later reply has is not new: the model forgot it and was asked again, and the replay must do the same.
 */
export function readJson<T>(reply: string, schema: z.ZodType<T>, shape: Shape, laterReplies?: string): ReadReply<T> {
  const found = findAnswer(withoutThinking(reply), keysOf(shape));
  if (!found.ok) return found;
  const value = normaliseEnums(found.value, shape);
  const parsed = schema.safeParse(value);
  if (!parsed.success && laterReplies !== undefined) {
    const filled = schema.safeParse(fillMissingFields(value, shape, (key) => !hasKey(laterReplies, key)));
    if (filled.success) return { ok: true, value: filled.data };
  }
  if (parsed.success) return { ok: true, value: parsed.data };
  const issues = parsed.error.issues.slice(0, 10);
  return problem(issues.map(({ path, message }) => `${z.core.toDotPath(path) || 'The reply'}: ${message}`).join('\n'));
}

/** An example may come before the answer, so only the last object with one of the expected keys counts. */
function findAnswer(text: string, keys: string[]): ReadReply<unknown> {
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    const spans = objectSpans(text);
    if (!spans) return problem('Its JSON object is never closed.');
    const answers = spans.filter(({ source }) => keys.some((key) => hasKey(source, key)));
    const last = answers.at(-1) ?? spans.at(-1);
    if (!last) return problem('It holds no JSON object.');
    const goesOn = /[^\s`]/.test(text.slice(last.end));
    if (goesOn && answers.some(({ source }) => source !== last.source))
      return problem('It holds several JSON objects. Give one.');
    return parseLoosely(last.source);
  }
}

function hasKey(source: string, key: string): boolean {
  return [`"${key}"`, `'${key}'`, `${key}:`].some((form) => source.includes(form));
}

/** The outermost objects, or null if one is left open: repairing that would make a cut-off reply look whole. */
function objectSpans(text: string): { source: string; end: number }[] | null {
  const opener = /\{\s*(?:["']|\w+:|$)/g;
  const spans = [];
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const end = endOfObject(text, match.index);
    if (end === null) return null;
    spans.push({ source: text.slice(match.index, end), end });
    opener.lastIndex = end;
  }
  return spans;
}

function endOfObject(text: string, start: number): number | null {
  const closers: string[] = [];
  let quote: string | null = null;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (quote) {
      if (character === '\\') at++;
      else if (character === quote) quote = null;
    } else if (character === '"' || character === "'") quote = character;
    else if (character === '{' || character === '[') closers.push(character === '{' ? '}' : ']');
    else if (character === '}' || character === ']') {
      if (closers.pop() !== character) return null;
      if (closers.length === 0) return at + 1;
    }
  }
  return null;
}

function parseLoosely(source: string): ReadReply<unknown> {
  // jsonrepair would drop the backslash of Python's own escapes.
  const escaped = source.replace(/\\(?:x([\da-f]{2})|U000([\da-f]{5})|.)/gis, (whole, byte?: string, wide?: string) => {
    const point = byte ?? (whole[1] === 'U' ? wide : undefined);
    if (!point) return whole;
    const units = String.fromCodePoint(Number.parseInt(point, 16)).split('');
    return units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
  });
  for (const read of [() => source, () => jsonrepair(escaped)]) {
    try {
      return { ok: true, value: JSON.parse(read()) };
    } catch {}
  }
  return problem('Its object is not valid JSON.');
}
