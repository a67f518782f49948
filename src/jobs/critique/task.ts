import { z } from 'zod';
import { didYouMean } from '../../core/settings/resolve.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { clipEnd } from '../../core/text/clip.js';

/** A finished piece of work. */
export interface CritiqueTask {
  original_request: string;
  final_response: string;
  /** What was done, as text or as any JSON value. */
  tool_trace?: unknown;
}

export const MAX_TASK_CHARACTERS = 20_000_000;
export const TASK_TOO_LARGE = 'It is over 20,000,000 characters. Shorten the tool results in tool_trace.';
const MAX_DEPTH = 200;
const FORM = 'Give one JSON object with original_request, final_response and, if there is one, tool_trace.';

const text = z
  .string({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be text') })
  .transform((value) => value.replaceAll('\r\n', '\n').trim());
const taskSchema = z.object({
  original_request: text.refine(Boolean, 'is empty'),
  final_response: text,
  tool_trace: z.unknown().optional(),
});
const KEYS: string[] = taskSchema.keyof().options;

export const refuseTask = (problem: string) => new SetupError(`Cannot read the task. ${problem}`);

export function parseTask(json: string): unknown {
  if (!json.trim()) throw refuseTask(`The input is empty. ${FORM}`);
  try {
    return JSON.parse(json);
  } catch (error) {
    // Some of these messages quote the input, which may hold a secret.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const place = position ? ` on line ${json.slice(0, Number(position)).split('\n').length}` : '';
    throw refuseTask(`It is not valid JSON${place}. Look for a comment, a code fence or a trailing comma. ${FORM}`);
  }
}

/** Throws a SetupError. Other keys are ignored, unless one looks like a misspelling of a key that is absent. */
export function checkTask(given: unknown): CritiqueTask {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw refuseTask(`It is not an object. ${FORM}`);
  const entries = Object.entries(given).map(
    ([key, value]) => [KEYS.find((known) => letters(known) === letters(key)) ?? key, value] as const,
  );
  const twice = KEYS.find((known) => entries.filter(([key]) => key === known).length > 1);
  if (twice) throw refuseTask(`${twice} is given twice. ${FORM}`);
  const fields: Record<string, unknown> = Object.fromEntries(entries);
  const parsed = taskSchema.safeParse(fields);
  if (!parsed.success)
    throw refuseTask(
      `${parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' ')} ${FORM}`,
    );

  const misspelt = 'tool_trace' in fields ? undefined : Object.keys(fields).find(looksLikeTrace);
  if (misspelt) throw refuseTask(`It has "${clipEnd(misspelt, 40)}" but no tool_trace. Rename that key, or remove it.`);
  if (isTooDeep(parsed.data.tool_trace))
    throw refuseTask(`tool_trace is nested more than ${MAX_DEPTH} deep. Flatten it.`);
  if (sizeOf(parsed.data) > MAX_TASK_CHARACTERS) throw refuseTask(TASK_TOO_LARGE);
  return parsed.data;
}

const letters = (key: string) => key.toLowerCase().replace(/[^a-z]/g, '');

function looksLikeTrace(key: string): boolean {
  return ['trace', 'toolcalls'].includes(letters(key)) || didYouMean(key, ['tool_trace']) !== '';
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((part) => isTooDeep(part, depth + 1));
}

function sizeOf(task: CritiqueTask): number {
  try {
    return JSON.stringify(task).length;
  } catch {
    throw refuseTask('tool_trace is not plain JSON. Give it as text.');
  }
}
