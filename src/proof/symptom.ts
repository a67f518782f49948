import { stackOf } from '../stacks/stacks.js';
import type { PublicName } from './public-names.js';
import type { Draft } from './reply.js';
import type { Observation } from './run.js';

const SHORTEST_ECHO = 8;
const SHORTEST_SYMPTOM = 6;
const THROWN = /Error\b|Exception\b|\bpanic\b/;
// Any failure prints these, so finding them says nothing of its reason.
const ANY_FAILURE =
  /\b(?:assertionerror|assert\w*|error|exception|fail\w*|expected|panic|traceback|test\w*|claim)\b|[\W_]/gi;

/** The line of a failed run that shows the predicted symptom; null if it failed some other way. */
export function findSymptom({ symptom, source }: Draft, { actual, output }: Observation): string | null {
  const wanted = plain(symptom);
  const isSpecific = symptom.replace(ANY_FAILURE, '').length >= SHORTEST_SYMPTOM;
  if (actual !== null) {
    // A short value such as `0` or `None` turns up in any error's message.
    const mayBePart = wanted !== '' && (isSpecific || !THROWN.test(actual));
    return plain(actual) === wanted || (mayBePart && plain(actual).includes(wanted)) ? actual : null;
  }
  if (!isSpecific) return null;
  // Runners print the failing source, where the symptom may stand as a mere string.
  const code = source
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_ECHO);
  const printed = output.split('\n').filter((line) => !code.some((statement) => line.includes(statement)));
  return printed.find((line) => plain(line).includes(wanted))?.trim() ?? null;
}

/** A compiled language cannot import late, so there a new interface shows as compile errors that name nothing else. */
export function lacksOnlyNewNames({ path }: Draft, { result, output }: Observation, names: PublicName[]): boolean {
  const absent = result === 'broken' ? (stackOf(path)?.probes.absentNames?.(output) ?? []) : [];
  return absent.length > 0 && absent.every((missing) => names.some(({ name }) => name === missing));
}

/** Languages differ in how they quote and space a value, and the writer cannot always know. */
function plain(text: string): string {
  return text.replace(/\\[nrt]|[\s\\'"`]/g, '');
}
