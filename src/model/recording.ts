import { resolve } from 'node:path';
import type { Fault } from '../result.js';
import type { Settings } from '../settings/settings.js';
import { SetupError } from '../settings/setup-error.js';
import { digest } from '../text/digest.js';
import { type Redact, redactAll } from '../text/redact.js';
import type { Question } from './asker.js';
import type { Send, Sent } from './caller.js';
import type { Model } from './model.js';
import { type Entry, readRecording, writeRecording } from './recording-file.js';

type Key = Pick<Entry, 'purpose' | 'subject' | 'occurrence' | 'turn'>;
type Replied = Extract<Sent, { ok: true }>;

const keyOf = ({ purpose, subject, occurrence, turn }: Key) => JSON.stringify([purpose, subject, occurrence, turn]);

/** Answers from the `replay` file, and saves answers to the `record` file. */
export class Recorder {
  readonly #settings: Pick<Settings, 'record' | 'replay'>;
  readonly #redact: Redact;
  readonly #occurrences = new Map<string, number>();
  readonly #replayed = new Set<string>();
  #known = new Map<string, Entry>();
  #fault: Fault | null = null;

  constructor(settings: Pick<Settings, 'record' | 'replay'>, redact: Redact) {
    this.#settings = settings;
    this.#redact = redact;
    const { record, replay } = settings;
    this.#guard(() => {
      // Before anything is paid for, see that it can be saved.
      if (record) writeRecording(record, readRecording(record, 'record'));
      if (replay) this.#known = new Map(readRecording(replay, 'replay').map((entry) => [keyOf(entry), entry]));
    });
  }

  /** The model whose replies stand in for a live one, if no live one will be asked. */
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
    ];
  }

  /** One conversation. Once it has left the recording it stays with `live`, since later replies would not fit. */
  open({ purpose, subject: data }: Question, live: Send, onReplay: (sent: Replied) => void): Send {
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
    // A question that got no reply takes no number, so asking it again finds the same key on replay.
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
      if (!record) return { ok: false, fault: notRecorded(purpose) };
      replaying = false;
      const sent = await live(turn);
      if (sent.ok) this.#save(record, redactAll(toEntry(claim(), sent), this.#redact));
      return sent;
    };
  }

  #replay(entry: Entry, onReplay: (sent: Replied) => void): Replied {
    const { record, replay = '' } = this.#settings;
    if (record && resolve(record) !== resolve(replay)) this.#save(record, entry);
    this.#replayed.add(`${entry.model}, ${entry.date}`);
    const { input, output, cache_read: cacheRead, cache_write: cacheWrite } = entry.usage;
    const reply = { text: entry.text, toolCalls: entry.tool_calls, usage: { input, output, cacheRead, cacheWrite } };
    const sent = { ok: true, reply, model: entry.model } as const;
    onReplay(sent);
    return sent;
  }

  /** A new reply also makes the later turns of its conversation obsolete. */
  #save(path: string, entry: Entry): void {
    const obsolete = (old: Entry) => old.turn >= entry.turn && keyOf({ ...old, turn: entry.turn }) === keyOf(entry);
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

function toEntry(key: Key, { reply: { text, toolCalls = [], usage }, model }: Replied): Entry {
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
  };
}
