import { count } from './clip.js';

const MIN_LOG_LINES = 40;
/** A log may contain this many other lines in a row, such as the source of a stack frame. */
const MAX_GAP_LINES = 4;
const KEPT_AT_ENDS = 3;
const KEPT_NEAR_ERROR = 8;
const MAX_ERRORS = 3;

const LOG_LINE = new RegExp(
  [
    /^\s*(?:File ["/~].*(?:line |:)\d+|at \S.*:\d+\)?$|at [\w$.<>/]+\(|#?\d+:? +(?:0x|at |\w+::)|\S+\.\w+:\d+\b|\S+\.py in |-*>? ?\d+ {2,})/,
    /^\W{0,3}(?:\d{4}-\d\d-\d\d[T ]|\d\d:\d\d:\d\d|(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|npm|Downloading|Collecting|Compiling)\b)/,
    /^[\s│├└─+`|]*[\w@./-]+(?:==|@|:? +|\s*:\s+)(?:v?\d+\.\d|None$)|^[A-Z][A-Z\d_]+=/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const ERROR_LINE =
  /(?:Error|Exception|Warning)\b(?::|$)|\b(?:ERROR|FATAL|FAILED|ERR!|error(?:\[\w+\])?:|panic(?::|ked)|Caused by)/;
// Markdown structure, which a person wrote even if it looks like a log line.
const MARKDOWN_LINE = /^\s*(?:[-*+] |\d+[.)] |#+ |```|~~~|\|)/;

/** Shortens pasted logs, stack traces and lists of versions to their ends, their errors and the frames nearest those. */
export function foldLogs(text: string): string {
  const lines = text.split('\n');
  const isLog = lines.map((line) => !MARKDOWN_LINE.test(line) && LOG_LINE.test(line.slice(0, 300)));
  const kept = lines.map(() => true);
  for (let first = isLog.indexOf(true); first >= 0; ) {
    let last = first;
    for (let at = first + 1; at <= last + MAX_GAP_LINES + 1 && at < lines.length; at++) if (isLog[at]) last = at;
    if (last - first >= MIN_LOG_LINES) {
      for (let at = first + KEPT_AT_ENDS; at <= last - KEPT_AT_ENDS; at++) {
        const line = lines[at] ?? '';
        kept[at] = !isLog[at] && /^\S/.test(line) ? true : MARKDOWN_LINE.test(line);
      }
      const from = Math.max(0, first - MAX_GAP_LINES);
      const errors = lines
        .slice(from, last + MAX_GAP_LINES + 1)
        .flatMap((line, index) => (ERROR_LINE.test(line.slice(0, 300)) ? [from + index] : []));
      for (const at of [...errors.slice(0, MAX_ERRORS), ...errors.slice(-MAX_ERRORS)])
        kept.fill(true, Math.max(0, at - KEPT_NEAR_ERROR), at + KEPT_NEAR_ERROR + 1);
    }
    first = isLog.indexOf(true, last + 1);
  }
  return lines
    .flatMap((line, at) => {
      if (kept[at]) return [line];
      return kept[at - 1] ? [`[${count(kept.indexOf(true, at) - at, 'line')} of log left out]`] : [];
    })
    .join('\n');
}
