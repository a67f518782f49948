import { parseOrKeep } from '../../../core/text/json.js';
import { chunkSchema } from './chat-reply.js';

// In characters. No answer repeats this much of itself word for word, three times in a row.
const REPEAT_LENGTH = 2000;
const KEPT = 32_000;
const CHECK_EVERY = 500;

/** Appended when we close the stream, so that the reply reads as cut off at its length limit. */
const CUT_OFF = 'data: {"choices":[{"finish_reason":"length"}]}';

/** Leaving the loop closes the connection, which stops the server's work. */
export async function readUnlessRunaway({ body }: Response): Promise<string> {
  const isRunaway = createLoopDetector();
  const decoder = new TextDecoder();
  const lines: string[] = [];
  let open = '';
  for await (const bytes of body ?? []) {
    const [first = '', ...rest] = decoder.decode(bytes as Uint8Array, { stream: true }).split('\n');
    const ended = [open + first, ...rest];
    open = ended.pop() ?? '';
    for (const line of ended) {
      lines.push(line);
      if (isRunaway(line)) return [...lines, CUT_OFF].join('\n');
    }
  }
  return [...lines, open].join('\n');
}

/**
 * A small model can repeat itself until its limit, which on a CPU takes longer than the run may.
 * The returned function takes each line of the stream, and returns true once the reply is looping.
 */
function createLoopDetector(): (line: string) => boolean {
  let written = '';
  let unchecked = 0;
  return (line) => {
    if (!line.startsWith('data:')) return false;
    const delta = chunkSchema.safeParse(parseOrKeep(line.slice(5))).data?.choices?.[0]?.delta;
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
  const start = written.length - REPEAT_LENGTH;
  const earlier = start > 0 ? written.lastIndexOf(written.slice(start), start - 1) : -1;
  return earlier >= 0 && written.endsWith(written.slice(earlier - start).repeat(3));
}
