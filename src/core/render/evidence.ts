import type { Counterexample, Evidence, Requirement } from '../result/requirement.js';
import { count } from '../text/clip.js';
import { parseOrKeep } from '../text/json.js';
import { dotted, type Pen, type Problem, some, present } from './document.js';

export const BASES = { read: 'Read', ran: 'Ran', measured: 'Measured' } as const;

const RESULTS: Evidence['kind'][] = ['counterexample', 'probe', 'test', 'check'];

/** A line for each input or run with its outcome, and one line of the places that a reader can check. */
export function evidenceLines(evidence: Evidence[], pen: Pen): { results: string[]; places: string } {
  const show = (items: Evidence[]) => some(items, pen.items, (item) => describe(item, pen));
  // A failing probe's result is its counterexample.
  const isResult = (item: Evidence) => RESULTS.includes(item.kind) && (item.kind !== 'probe' || item.passes);
  return {
    results: show(RESULTS.flatMap((kind) => evidence.filter((item) => item.kind === kind && isResult(item)))),
    places: dotted(show(evidence.filter((item) => !isResult(item)))),
  };
}

/** The labels say whether the input was run, or its result was worked out by reading. */
export function exampleValues({ input, expected, actual, ran }: Counterexample): Problem['values'] {
  return [
    [ran ? 'ran' : 'input', withoutBackticks(input)],
    ['expected', withoutBackticks(expected)],
    [ran ? 'got' : 'would get', withoutBackticks(spelledLike(expected, actual))],
  ];
}

function withoutBackticks(text: string): string {
  return text.replace(/^`([^`]+)`$/, '$1');
}

function counterexample({ input, expected, actual, ran }: Counterexample, pen: Pen): string {
  const value = (text: string) => (text === '' ? 'nothing' : pen.code(withoutBackticks(text)));
  const error = /^throws (.+)/s.exec(actual)?.[1];
  const [did, would] = error ? ['threw', 'would throw'] : ['gave', 'would give'];
  return `${value(input)} ${ran ? did : would} ${value(error ?? spelledLike(expected, actual))}, expected ${value(expected)}`;
}

/**
 * A probe often records a string as JSON, whose quotes would read as part of the fault beside a bare expected value.
 * Only an escape shows that they are JSON's, and they stay where they may be the fault or mark a space at an end.
 */
function spelledLike(expected: string, actual: string): string {
  const bare = parseOrKeep(actual);
  if (typeof bare !== 'string' || !/^".*\\/.test(actual) || /^(["']).*\1$/s.test(expected)) return actual;
  const spelled = expected.includes('\\n') ? bare.replaceAll('\n', '\\n') : bare;
  return [bare, spelled].includes(expected) || /^ | $/.test(bare) ? actual : spelled;
}

function describe(item: Evidence, pen: Pen): string {
  switch (item.kind) {
    case 'counterexample':
      return counterexample(item, pen);
    case 'lines':
      if (item.relies) return `relied on by ${pen.lines(item)}`;
      if (item.side === 'base') return `${pen.lines(item)} (removed)`;
      return item.changed ? pen.lines(item) : `${pen.lines(item)} (not changed)`;
    case 'changed-files':
      return `the list of ${count(item.count, 'changed file')}`;
    case 'search':
      return `no match for ${pen.code(item.text)} in ${item.glob === null ? 'the repository' : pen.code(item.glob)}`;
    case 'check':
      return `${item.check === 'test' ? 'tests' : item.check} (${pen.prose(item.summary)})`;
    case 'probe':
      return `generated test ${pen.code(item.path)}${item.passes ? ' failed before, passes now' : ''}`;
    case 'test':
      return `new test ${pen.code(item.name)} failed before, passes now`;
  }
}

export function waiverLine({ by, own, url, reason }: NonNullable<Requirement['waiver']>, pen: Pen): string {
  const who = `${pen.code(by)}${own ? `, ${pen.strong("this pull request's own author")}` : ''}`;
  return present([`${pen.link('Waived', url)} by ${who}`, pen.prose(reason)]).join(': ');
}
