import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { SetupError } from '../settings/setup-error.js';

const VERSION = 1;
const MAX_BYTES = 50_000_000;

const tokens = z.number().nonnegative();
const entrySchema = z.object({
  purpose: z.string(),
  /** The digest of what the question was about. */
  subject: z.string(),
  /** Tells apart conversations of one run that share a purpose and a subject. From 1, as is `turn`. */
  occurrence: z.number().int(),
  turn: z.number().int(),
  model: z.string(),
  date: z.string(),
  text: z.string(),
  tool_calls: z.array(z.object({ id: z.string(), name: z.string(), arguments: z.unknown() })),
  usage: z.object({ input: tokens, output: tokens, cache_read: tokens, cache_write: tokens }),
});
export type Entry = z.infer<typeof entrySchema>;

const fileSchema = z.object({ version: z.number(), replies: z.array(entrySchema) });

/** Throws a SetupError that names `setting`. A file to record into need not exist yet. */
export function readRecording(path: string, setting: 'record' | 'replay'): Entry[] {
  const refuse = (problem: string) => new SetupError(`${path}, the file that ${setting} names, ${problem}.`);
  let json: unknown;
  try {
    const size = statSync(path, { throwIfNoEntry: setting === 'replay' })?.size ?? 0;
    if (size === 0 && setting === 'record') return [];
    if (size > MAX_BYTES) throw refuse('is over 50 MB');
    json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw refuse(
      error instanceof SyntaxError ? 'is not JSON' : `cannot be read (${(error as NodeJS.ErrnoException).code})`,
    );
  }
  const version = fileSchema.pick({ version: true }).safeParse(json).data?.version ?? VERSION;
  if (version !== VERSION) throw refuse(`has version ${version}, and this release reads version ${VERSION}`);
  const file = fileSchema.safeParse(json);
  if (!file.success) throw refuse('is not a recording');
  return file.data.replies;
}

export function writeRecording(path: string, replies: Entry[]): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // Renamed into place, so that a killed run leaves a whole file.
    const draft = `${path}.${process.pid}.tmp`;
    writeFileSync(draft, `${JSON.stringify({ version: VERSION, replies }, null, 2)}\n`);
    renameSync(draft, path);
  } catch (error) {
    throw new SetupError(
      `${path}, the file that record names, cannot be written (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
}
