export const MAX_REPORT_BYTES = 128 * 1024 * 1024;
export const MAX_NESTING = 200;
/** The most objects and arrays in a JSON report. Each takes far more memory than its two brackets. */
export const MAX_JSON_CONTAINERS = 10_000_000;
export const MAX_LINE_NUMBER = 10_000_000;
/** One short Go record stands for a range of lines, so a small profile could ask for any amount of memory. */
export const MAX_GO_BLOCK_LINES = 100_000;
export const MAX_GO_PROFILE_LINES = 10_000_000;
export const MAX_MESSAGE_LENGTH = 4000;

export const REPORT_TOO_LARGE = `It is larger than ${MAX_REPORT_BYTES / 1024 / 1024} MiB. Leave captured output or vendored code out of it, or write one report per package.`;
export const TOO_DEEP = `It nests more than ${MAX_NESTING} levels deep, which no real report does. Check that the path names the tool's own output.`;

/** Thrown to stop a reader, also from inside a parser's callback. `readReport` turns it into an `Unreadable`. */
export class UnreadableReportError extends Error {}

export function malformed(format: string, detail: string): UnreadableReportError {
  return new UnreadableReportError(
    `It is not valid ${format}: ${detail}. Write it again, and check that the tool finishes and that nothing else prints into the file.`,
  );
}

/** A short piece of the report, made safe to show in a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
