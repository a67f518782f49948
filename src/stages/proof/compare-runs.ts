import type { RunOutcome, Contrast } from '../../core/result/behaviour.js';
import type { Observation, Script } from './saved.js';
import { clipMiddle } from '../../core/text/clip.js';
import type { Outcomes } from './observe.js';

const LONGEST_TEXT = 600;
const SHARED_CONTEXT = 80;
const VARYING =
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{6,}\b|\b\d{4}-\d\d-\d\d[T ][\d:.]{8,20}|\b\d\d?:\d\d:\d\d(?:[.,]\d+)?|\b1\d{9}(?:\d{3}|\.\d+)?\b|\b\d{1,12}(?:\.\d{1,20})? ?(?:[nµum]?s|seconds?)\b/gi;

/**
 * Ways to normalise a result, from strict to loose. A looser one is used only if two runs of the same code disagree,
 * because a duration or an order may be exactly what is being observed.
 */
const NORMALISERS: ((text: string) => string)[] = [
  (text) => text,
  withoutVarying,
  (text) => (withoutVarying(text).match(/\w+|\S/g) ?? []).toSorted().join(' '),
];

function withoutVarying(text: string): string {
  return text.replace(VARYING, '<varies>');
}

type TwoRuns = [RunOutcome, RunOutcome];

/** Compares two runs before the change with two runs after it. Returns null if the results vary too much to tell. */
export function compareRuns(before: TwoRuns, after: TwoRuns): 'same' | Pick<Contrast, 'before' | 'after'> | null {
  if ([before, after].some(([first, second]) => first.kind !== second.kind)) return null;
  const sameKind = before[0].kind === after[0].kind;
  const normalise = NORMALISERS.find((each) => isSteady(before, each) && isSteady(after, each));
  if (sameKind && normalise && normalise(before[0].text) === normalise(after[0].text)) return 'same';
  // A result that was constant and now varies has changed, unless the old result still occurs.
  const nowVaries = isSteady(before, String) && after.every(({ text }) => text !== before[0].text);
  if (sameKind && !normalise && !nowVaries) return null;

  const [old, now] = whereTheyDiffer(steadyPart(before), steadyPart(after));
  return { before: { kind: before[0].kind, text: old }, after: { kind: after[0].kind, text: now } };
}

function isSteady([first, second]: TwoRuns, normalise: (text: string) => string): boolean {
  return normalise(first.text) === normalise(second.text);
}

/** Masks what differs between two runs, so that a later run reports the same text. */
function steadyPart([first, second]: TwoRuns): string {
  if (first.text === second.text) return first.text;
  const [one, other] = [withoutVarying(first.text), withoutVarying(second.text)];
  if (one === other) return one;
  const shared = one.slice(
    0,
    sharedLength(one, other, (text, index) => text[index]),
  );
  return `${shared.slice(0, shared.length - (/[\w.]*$/.exec(shared.slice(-40))?.[0].length ?? 0))}<varies>`;
}

/** Shortens two texts to about `limit` characters each, and keeps the first and the last place where they differ. */
export function whereTheyDiffer(old: string, now: string, limit = LONGEST_TEXT): [string, string] {
  if (Math.max(old.length, now.length) <= limit / 2) return [old, now];
  const context = Math.min(SHARED_CONTEXT, Math.floor(limit / 6));
  const start = sharedLength(old, now, (text, index) => text[index]);
  const end = sharedLength(old.slice(start), now.slice(start), (text, index) => text.at(-1 - index));
  const [from, spare] = [Math.max(0, start - context), Math.max(0, end - context)];
  const cut = (text: string) =>
    `${from > 0 ? '…' : ''}${clipMiddle(text.slice(from, text.length - spare), limit)}${spare > 0 ? '…' : ''}`;
  return [cut(old), cut(now)];
}

function sharedLength(one: string, other: string, at: (text: string, index: number) => string | undefined): number {
  let length = 0;
  while (length < one.length && at(one, length) === at(other, length)) length++;
  return length;
}

/** Whether an observation gave a value or the expected error. Any other error is probably the script's own mistake. */
export function worked({ throws }: Observation, outcome: RunOutcome | undefined): boolean {
  if (outcome?.kind !== 'error') return outcome?.kind === 'value';
  return throws !== null && outcome.text.toLowerCase().includes(throws.toLowerCase());
}

export interface Tally {
  same: Observation[];
  /** Both sides gave the same unexpected error, so the script itself may be wrong. */
  failedOnBoth: Observation[];
  changed: { observation: Observation; contrast: Contrast }[];
}

/** `runs` are those of the base, the head, the base and the head. */
export function tallyOf(script: Script, runs: Outcomes[], commandFor: (label: string) => string): Tally {
  const tally: Tally = { same: [], failedOnBoth: [], changed: [] };
  for (const observation of script.observations) {
    const [base, head, baseAgain, headAgain] = runs.map((outcomes) => outcomes.get(observation.label));
    const found = base && head && baseAgain && headAgain ? compareRuns([base, baseAgain], [head, headAgain]) : null;
    if (found === 'same') (worked(observation, base) ? tally.same : tally.failedOnBoth).push(observation);
    else if (found)
      tally.changed.push({
        observation,
        contrast: { input: observation.input, ...found, command: commandFor(observation.label) },
      });
  }
  return tally;
}
