/**
 * Keeps about `limit` characters from the start and the end, where errors and summaries are. `alreadyOmitted` is added
 * to the count in the marker.
 */
export function clipMiddle(text: string, limit: number, alreadyOmitted = 0): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  return `${text.slice(0, half)}\n[${alreadyOmitted + text.length - 2 * half} characters left out]\n${text.slice(text.length - half)}`;
}

const FAILURE =
  /^[ \t]{0,40}(?:not ok\b|[✗✖×✘✕●] |\d{1,4}\) \S|E {3}|\[ERROR\]|\(fail\)|ERROR\b|panic: |Execution failed for |A problem occurred |error[:[]|error (?!Command failed)|npm (?:error|ERR!) |ERR_PNPM_|CMake Error|Could not (?:find|fetch|resolve) |[\w.]{0,80}(?:Error|Exception)\b.{0,20}:)|\bFAIL(?:ED|URE)?\b| panicked at |: (?:fatal )?error\b|\b(?:Fatal|Parse) error: |\(\w+Error\)$/;
const PASS = /^[ \t]{0,40}(?:ok\b|[✓✔√] |--- PASS|PASS\b)|\b(?:PASSED|ok)\b.{0,8}$/;
const LINES_AFTER_FAILURE = 2;
const MAX_FAILURE_LINE = 300;

/** The lines of a tool's output that report a failure, each with the next few lines, up to about `limit` characters. */
export function failureLines(output: string, limit: number): string {
  const lines = output.split('\n');
  const isFailure = (line: string) => FAILURE.test(line) && !PASS.test(line);
  const seen = new Set<string>();
  const failures = lines.flatMap((line, index) =>
    isFailure(line) && !seen.has(line) && seen.add(line) ? [index] : [],
  );
  const kept = new Map<number, string>();
  let remaining = limit;
  // Take the first line of every failure before any of the following lines.
  for (let after = 0; after <= LINES_AFTER_FAILURE; after++) {
    for (const index of failures) {
      const line = clipEnd(lines[index + after] ?? '', MAX_FAILURE_LINE);
      if (line.length >= remaining || kept.has(index + after) || !line.trim() || PASS.test(line)) continue;
      kept.set(index + after, line);
      remaining -= line.length + 1;
    }
  }
  return [...kept]
    .toSorted(([a], [b]) => a - b)
    .map(([, line]) => line)
    .join('\n');
}

/** Like `clipMiddle`, but keeps the failure lines from the middle of a command's output. */
export function clipOutput(output: string, limit: number, alreadyOmitted = 0): string {
  if (output.length <= limit) return output;
  const quarter = Math.floor(limit / 4);
  const [start, end] = [output.lastIndexOf('\n', quarter) + 1, output.indexOf('\n', output.length - quarter)];
  const failures = failureLines(output.slice(start, end < 0 ? undefined : end), 2 * quarter);
  if (!failures) return clipMiddle(output, limit, alreadyOmitted);
  const [head, tail] = [output.slice(0, start), end < 0 ? '' : output.slice(end + 1)];
  const leftOut = alreadyOmitted + output.length - head.length - tail.length - failures.length;
  return `${head}[${leftOut} characters left out, except for these failures]\n${failures}\n[…]\n${tail}`;
}

export function clipEnd(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

const MAX_NAMED = 3;

/** The first few names, and how many more there are. */
export function someOf(names: string[]): string {
  return `${names.slice(0, MAX_NAMED).join(', ')}${names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : ''}`;
}

export function count(number: number, noun: string): string {
  // The first use of a locale takes 20 ms.
  return `${number < 1000 ? number : number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
}
