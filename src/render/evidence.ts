import type { Counterexample, Evidence } from '../result.js';
import { count } from '../text/clip.js';
import { dotted, type Pen, present, some } from './document.js';

export const BASES = { read: 'Read', ran: 'Ran', measured: 'Measured' } as const;

/** A line for each counterexample, then one line of everything else that a reader can check. */
export function evidenceLines(evidence: Evidence[], pen: Pen): string[] {
  const examples = evidence.filter((item) => item.kind === 'counterexample');
  const others = evidence.filter((item) => item.kind !== 'counterexample');
  return present([
    ...some(examples, pen.items, (example) => counterexample(example, pen)),
    dotted(some(others, pen.items, (item) => reference(item, pen))),
  ]);
}

function counterexample({ input, expected, actual, ran }: Counterexample, pen: Pen): string {
  const value = (text: string) => (text === '' ? 'nothing' : pen.code(text.replace(/^`([^`]+)`$/, '$1')));
  return `${value(input)} ${ran ? 'gave' : 'would give'} ${value(actual)}, expected ${value(expected)}`;
}

function reference(item: Exclude<Evidence, Counterexample>, pen: Pen): string {
  switch (item.kind) {
    case 'lines':
      if (item.side === 'base') return `${pen.lines(item)} (removed)`;
      return item.changed ? pen.lines(item) : `${pen.lines(item)} (already in the repository)`;
    case 'changed-files':
      return `the list of ${count(item.count, 'changed file')}`;
    case 'search':
      return `no match for ${pen.code(item.text)} in ${item.glob === null ? 'the repository' : pen.code(item.glob)}`;
    case 'check':
      return `${item.check === 'test' ? 'tests' : item.check}: ${pen.prose(item.summary)}`;
    case 'probe':
      return `probe ${pen.code(item.path)} ${item.passes ? 'fails before, passes now' : 'fails'}`;
    case 'test':
      return `new test ${pen.code(item.name)} fails before, passes now`;
  }
}
