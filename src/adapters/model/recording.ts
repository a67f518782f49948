import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { Fault } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { digest } from '../../core/text/digest.js';
import { type Redact, redactAll } from '../../core/text/redact.js';
import type { Question } from './asker.js';
import type { Send, SendResult } from './caller.js';
import type { Model } from './model.js';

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
type RecordedReply = z.infer<typeof entrySchema>;

const fileSchema = z.object({ version: z.number(), replies: z.array(entrySchema) });

/** Throws a SetupError that names `setting`. A file to record into need not exist yet. */
function readRecording(path: string, setting: 'record' | 'replay'): RecordedReply[] {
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

function writeRecording(path: string, replies: RecordedReply[]): void {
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

type Key = Pick<RecordedReply, 'purpose' | 'subject' | 'occurrence' | 'turn'>;
type Replied = Extract<SendResult, { ok: true }>;

const keyOf = ({ purpose, subject, occurrence, turn }: Key) => JSON.stringify([purpose, subject, occurrence, turn]);

/** Answers from the `replay` file, and saves answers to the `record` file. */
export class Recorder {
  readonly #settings: Pick<Settings, 'record' | 'replay'>;
  readonly #redact: Redact;
  readonly #occurrences = new Map<string, number>();
  readonly #replayed = new Set<string>();
  readonly #skipped = new Set<string>();
  #known = new Map<string, RecordedReply>();
  #fault: Fault | null = null;

  constructor(settings: Pick<Settings, 'record' | 'replay'>, redact: Redact) {
    this.#settings = settings;
    this.#redact = redact;
    const { record, replay } = settings;
    this.#guard(() => {
      // Check that the file is writable before any call is paid for.
      if (record) writeRecording(record, readRecording(record, 'record'));
      if (replay) this.#known = new Map(readRecording(replay, 'replay').map((entry) => [keyOf(entry), entry]));
    });
  }

  /** The recorded model's name, if no live model will be asked. */
  get model(): string | undefined {
    return this.#settings.record ? undefined : [...this.#known.values()][0]?.model;
  }

  /** A replay asks the control question only if the recorded run did. */
  needsControl(live: Model): boolean {
    const { record, replay } = this.#settings;
    const recorded = [...this.#known.values()].some(({ purpose }) => purpose === 'control');
    return recorded || (live.needsControl === true && Boolean(record || !replay));
  }

  notices(): string[] {
    if (this.#replayed.size === 0) return [];
    return [
      `This is a replay of recorded replies (${[...this.#replayed].join('; ')}). Their tokens and cost are those of the recorded run.`,
      ...[...this.#skipped].map(
        (purpose) => `The recording has no reply to a "${purpose}" question, so it was skipped.`,
      ),
    ];
  }

  /** One conversation. After its first live reply it stays live, since later recorded replies would not fit. */
  open({ purpose, subject: data, hasOlderForm }: Question, live: Send, onReplay: (sent: Replied) => void): Send {
    const { record, replay } = this.#settings;
    if (!record && !replay) return live;
    const subject = digest(data ?? null);
    const topic = JSON.stringify([purpose, subject]);
    let occurrence: number | undefined;
    let turns = 0;
    let replaying = true;
    const key = () => ({
      purpose,
      subject,
      occurrence: occurrence ?? (this.#occurrences.get(topic) ?? 0) + 1,
      turn: turns + 1,
    });
    // A question that got no reply is not counted as an occurrence, so asking it again finds the same key on replay.
    const claim = () => {
      const claimed = key();
      if (occurrence === undefined) this.#occurrences.set(topic, claimed.occurrence);
      ({ occurrence, turn: turns } = claimed);
      return claimed;
    };
    return async (turn) => {
      if (this.#fault) return { ok: false, fault: this.#fault };
      const known = replaying ? this.#known.get(keyOf(key())) : undefined;
      if (known) {
        claim();
        return this.#replay(known, onReplay);
      }
      if (!record) {
        if (!hasOlderForm) this.#skipped.add(purpose);
        return { ok: false, fault: notRecorded(purpose) };
      }
      replaying = false;
      const sent = await live(turn);
      if (sent.ok) this.#save(record, redactAll(toEntry(claim(), sent), this.#redact));
      return sent;
    };
  }

  #replay(entry: RecordedReply, onReplay: (sent: Replied) => void): Replied {
    const { record, replay = '' } = this.#settings;
    if (record && resolve(record) !== resolve(replay)) this.#save(record, entry);
    this.#replayed.add(`${entry.model}, ${entry.date}`);
    const { input, output, cache_read: cacheRead, cache_write: cacheWrite } = entry.usage;
    const reply = { text: entry.text, toolCalls: entry.tool_calls, usage: { input, output, cacheRead, cacheWrite } };
    const sent = { ok: true, reply, model: entry.model, laterReplies: this.#textAfter(entry) } as const;
    onReplay(sent);
    return sent;
  }

  #textAfter(entry: RecordedReply): string {
    const next = this.#known.get(keyOf({ ...entry, turn: entry.turn + 1 }));
    return next ? `${next.text}\n${this.#textAfter(next)}` : '';
  }

  /** A new reply also makes the later turns of its conversation obsolete. */
  #save(path: string, entry: RecordedReply): void {
    const obsolete = (old: RecordedReply) =>
      old.turn >= entry.turn && keyOf({ ...old, turn: entry.turn }) === keyOf(entry);
    this.#guard(() => writeRecording(path, [...readRecording(path, 'record').filter((old) => !obsolete(old)), entry]));
  }

  #guard(useFiles: () => void): void {
    try {
      useFiles();
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.#fault = {
        cause: 'setup',
        reason: error.message,
        remedy: 'Check the path given to record or replay, or make a new recording with record.',
      };
    }
  }
}

function toEntry(key: Key, { reply: { text, toolCalls = [], usage }, model }: Replied): RecordedReply {
  const { input, output, cacheRead = 0, cacheWrite = 0 } = usage;
  const date = new Date().toISOString().slice(0, 10);
  return {
    ...key,
    model,
    date,
    text,
    tool_calls: toolCalls,
    usage: { input, output, cache_read: cacheRead, cache_write: cacheWrite },
  };
}

function notRecorded(purpose: string): Fault {
  return {
    cause: 'setup',
    reason: `The recording has no reply to this "${purpose}" question: it was made for other input or settings.`,
    remedy: 'Remove replay to ask a model, or add record to record what is missing.',
    notRecorded: true,
  };
}
