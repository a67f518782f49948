import type { z } from 'zod';
import type { Fault } from '../../core/result/review.js';
import type { Picture } from './model.js';

export interface Tool {
  name: string;
  description: string;
  parameters: z.ZodType;
  /** Takes the model's arguments unvalidated. If they are wrong, the returned text says so. */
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
  /** Shown before the prompt. If the server refuses pictures, it is asked without them and the answer has `blind`. */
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
      /** Asks another question in the same conversation. */
      followUp(prompt: string): Promise<Answer<T>>;
    }
  | { ok: false; fault: Fault };

/** How a stage asks a model. It handles retries, tool calls, the budget and the deadline, and never rejects. */
export interface Asker {
  /** Characters of prompt that one request can carry, leaving room for the reply and for tool results. */
  readonly room: number;
  /** This model is not in the catalogue, so it must pass the control question first. */
  readonly needsControl: boolean;
  json<T>(question: Question, schema: z.ZodType<T>): Promise<Answer<T>>;
  text(question: Question): Promise<Answer<string>>;
}
