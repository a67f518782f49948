import type { StepFailure, TextRules } from '../../core/result/scenario.js';

/** A step did not hold. The message says what was there instead. */
export class StepError extends Error {
  readonly kind: StepFailure['kind'];

  constructor(kind: StepFailure['kind'], actual: string) {
    super(actual);
    this.kind = kind;
  }
}

export function expectThat(holds: boolean, actual: string): void {
  if (!holds) throw new StepError('mismatch', actual);
}

/** Letter case and spacing are ignored, because a style sheet can change both. */
export function plain(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}

/** `exact` is for values and responses, in which case and spacing are data. */
export function expectText(text: string, { contains, lacks, equals }: TextRules, exact = false): void {
  const form = exact ? String : plain;
  const has = (part: string) => form(text).includes(form(part));
  if (lacks && has(lacks)) throw new StepError('mismatch', around(text, lacks));
  expectThat((!contains || has(contains)) && (equals === undefined || form(text) === form(equals)), text || '(empty)');
}

function around(text: string, part: string): string {
  const spaced = text.replace(/\s+/g, ' ');
  const start = Math.max(0, spaced.toLowerCase().indexOf(plain(part)) - 60);
  return `${start > 0 ? '…' : ''}${spaced.slice(start)}`;
}

/** Compares the places where each text first appears. */
export function expectOrder(text: string, parts: string[]): void {
  const places = parts.map((part) => ({ part, at: plain(text).indexOf(plain(part)) }));
  const absent = places.find(({ at }) => at < 0);
  if (absent) throw new StepError('mismatch', `“${absent.part}” is not there: ${text}`);
  const sorted = places.toSorted((a, b) => a.at - b.at);
  expectThat(
    sorted.every((place, index) => place === places[index]),
    sorted.map(({ part }) => `“${part}”`).join(', then '),
  );
}
