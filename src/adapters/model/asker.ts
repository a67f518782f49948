import type { z } from 'zod';
import type { Fault } from '../../core/result/review.js';
import type { Picture } from './model.js';

export interface Tool {
  name: string;
  description: string;
  parameters: z.ZodType;
  /** Takes the model's arguments unvalidated, and answers a mistake in words. */
  run(args: unknown): Promise<string>;
}

export interface Question {
  purpose: string;
  /**
   * The data that the question is about, without its wording, dates or timings. With `purpose` it keys a
   * recording, which therefore survives rewording a prompt.
   */
  subject: unknown;
  system: string;
  /** Comes before the prompt. Later requests may start with the same parts, so a provider can cache each. */
  shared?: string[];
  prompt: string;
  /** Shown before the prompt. A server that refuses them is asked without, and the answer is `blind`. */
  pictures?: Picture[];
  tools?: Tool[];
  /** If a replay lacks this question, the caller asks an older form of it. So no notice says that it was skipped. */
  hasOlderForm?: boolean;
}

export type Answer<T> =
  | {
      ok: true;
      value: T;
      blind?: boolean;
      /** Goes on in the same conversation. */
      followUp(prompt: string): Promise<Answer<T>>;
    }
  | { ok: false; fault: Fault };

/** A stage's view of a model: retries, tool rounds, budget and deadline are behind it, and it never rejects. */
export interface Asker {
  /** Characters of prompt that one request can carry, leaving room for the reply and for tool results. */
  readonly room: number;
  /** Nothing is known of how well this model judges. */
  readonly needsControl: boolean;
  json<T>(question: Question, schema: z.ZodType<T>): Promise<Answer<T>>;
  text(question: Question): Promise<Answer<string>>;
}
