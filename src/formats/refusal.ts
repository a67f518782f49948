/** Ends a reader from inside a parser's callback. `readReport` turns it into an `Unreadable`. */
export class Refusal extends Error {}

export const SUPPORTED =
  'Have the tool write JUnit XML (tests); lcov, Cobertura, JaCoCo, a Go cover profile or istanbul JSON (coverage); or SARIF, Checkstyle XML or ESLint JSON (lint).';

export function malformed(format: string, detail: string): Refusal {
  return new Refusal(
    `It is not valid ${format}: ${detail}. Write it again, and check that the tool finishes and that nothing else prints into the file.`,
  );
}

/** A short piece of the report, made safe to show in a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
