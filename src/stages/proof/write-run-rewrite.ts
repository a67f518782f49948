import type { Asker, Question } from '../../adapters/model/asker.js';
import type { Fault } from '../../core/result/causes.js';

interface Steps<T> {
  /** Reads a reply and runs what it holds. `previous` is null for the first reply. */
  run(reply: string, previous: T | null): Promise<T>;
  /** What to tell the writer about a result that needs a rewrite. Null if it needs none. */
  correction(result: T): string | null;
}

/** With a `fault`, `result` is that of the first reply, or null if there was none. */
type Outcome<T> = { result: T; fault: Fault | null } | { result: null; fault: Fault };

/** Has the model write a test, runs it, and allows one rewrite in the same conversation. */
export async function writeRunRewrite<T extends object>(
  asker: Asker,
  question: Question,
  steps: Steps<T>,
): Promise<Outcome<T>> {
  const first = await asker.text(question);
  if (!first.ok) return { result: null, fault: first.fault };
  const result = await steps.run(first.value, null);
  const correction = steps.correction(result);
  if (correction === null) return { result, fault: null };
  const second = await first.followUp(correction);
  return second.ok ? { result: await steps.run(second.value, result), fault: null } : { result, fault: second.fault };
}

export function describeFault({ reason, remedy }: Fault): string {
  return `${reason} ${remedy}`.trim();
}
