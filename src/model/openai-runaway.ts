import { z } from 'zod';
import { parseOrKeep } from './openai-reply.js';

// In characters. No answer repeats this much of itself word for word, three times in a row.
const ECHO = 2000;
const KEPT = 32_000;
const CHECK_EVERY = 500;

const text = z.string().nullish();
const eventSchema = z.object({
  choices: z.array(z.object({ delta: z.object({ content: text, reasoning_content: text, reasoning: text }) })),
});

/** Ends a stream that was broken off, as a server ends one that reached its limit. */
export const CUT_OFF = 'data: {"choices":[{"finish_reason":"length"}]}';

/**
 * A small model can repeat itself until its limit, which on a CPU takes longer than the run may.
 * Feed this each line of the stream; it says when to stop listening.
 */
export function runawayWatch(): (line: string) => boolean {
  let written = '';
  let unchecked = 0;
  return (line) => {
    if (!line.startsWith('data:')) return false;
    const delta = eventSchema.safeParse(parseOrKeep(line.slice(5))).data?.choices[0]?.delta;
    const piece = (delta?.reasoning_content ?? delta?.reasoning ?? '') + (delta?.content ?? '');
    written += piece;
    unchecked += piece.length;
    if (unchecked < CHECK_EVERY) return false;
    unchecked = 0;
    written = written.slice(-KEPT);
    return endsInLoop(written);
  };
}

function endsInLoop(written: string): boolean {
  const start = written.length - ECHO;
  const earlier = start > 0 ? written.lastIndexOf(written.slice(start), start - 1) : -1;
  return earlier >= 0 && written.endsWith(written.slice(earlier - start).repeat(3));
}
