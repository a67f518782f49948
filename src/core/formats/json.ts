import type { z } from 'zod';
import { malformed, MAX_JSON_CONTAINERS, MAX_NESTING, UnreadableReportError, TOO_DEEP } from './limits.js';

export function parseJson(text: string): unknown {
  checkLimits(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw malformed('JSON', error.message.replace(/[\s\p{Cc}]+/gu, ' '));
  }
}

/** Readers validate one record at a time: the first bad one ends the read, and no copy of the whole report is made. */
export function validated<T>(schema: z.ZodType<T>, value: unknown, format: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  throw malformed(format, `${issue?.path.join('.').slice(0, 120) || 'a record'} is wrong (${issue?.message})`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `JSON.parse` has no limits of its own, so count brackets before it allocates anything. */
function checkLimits(text: string): void {
  let depth = 0;
  let containers = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString) {
      if (character === '\\') index++;
      else if (character === '"') inString = false;
    } else if (character === '"') {
      inString = true;
    } else if (character === '}' || character === ']') {
      depth--;
    } else if (character === '{' || character === '[') {
      if (++depth > MAX_NESTING) throw new UnreadableReportError(TOO_DEEP);
      if (++containers > MAX_JSON_CONTAINERS) {
        throw new UnreadableReportError(
          `It holds more than ${MAX_JSON_CONTAINERS} objects and arrays. Write one report per package.`,
        );
      }
    }
  }
}
