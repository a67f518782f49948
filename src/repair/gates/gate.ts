import type { Gate } from '../../loop/attempt.js';
import { clipEnd } from '../../text/clip.js';

/** Passes, with `summary`, when there are no problems. */
export function gate(name: string, summary: string, problems: string[], output = ''): Gate {
  const [first, ...others] = problems;
  if (first === undefined) return { name, passed: true, summary };
  const firstLine = clipEnd(first.split('\n', 1).join(''), 300);
  return {
    name,
    passed: false,
    summary: others.length > 0 ? `${firstLine} (and ${others.length} more)` : firstLine,
    detail: [...problems, output].join('\n').trim(),
    distance: problems.length,
  };
}
