import { z } from 'zod';
import { addedLines } from '../diff/parse.js';
import { fingerprint } from '../gate/waivers.js';
import type { TestCheck } from '../result.js';
import { type Finding, fullId, type Requirement } from '../result/requirement.js';
import { clipEnd, clipMiddle, count } from '../text/clip.js';
import { section } from '../text/prompt.js';
import type { Bench } from './bench.js';
import { roomFor } from './context.js';
import type { NewTest, TestEdits } from './new-tests.js';

const MAX_TESTS = 30;
const MAX_FAILURES = 10;
const MAX_NAMED = 5;

const DEMONSTRATES = `A change adds tests that fail without it and pass with it. For each numbered test, name the requirements whose behaviour its assertions check. Leave out a test that checks none of them.`;
const PINS = `A change makes existing tests fail. For each numbered test, name the requirement that asks for the very behaviour that the test now rejects: such a test only pins the old behaviour. Leave out a test whose failure no requirement calls for, since that is a regression.`;

const linksSchema = z.object({ links: z.array(z.object({ test: z.number(), requirement: z.string() })) });

type Means = Pick<Bench, 'ask' | 'asker' | 'change'>;

/** Cites each new test that fails on base on the met requirement that it demonstrates. */
export async function creditTests(
  requirements: Requirement[],
  tests: NewTest[],
  edits: TestEdits,
  means: Means,
): Promise<Requirement[]> {
  const names = tests
    .filter((test) => !test.passesOnBase)
    .map(({ name }) => name)
    .toSorted()
    .slice(0, MAX_TESTS);
  const met = requirements.filter(
    ({ status, kind }) => status === 'met' && (kind === 'behaviour' || kind === 'constraint'),
  );
  if (names.length === 0 || met.length === 0) return requirements;

  const code = edits.suites
    .map((file) => [file.path, ...addedLines(file).map(({ text }) => text)].join('\n'))
    .join('\n\n');
  const linked = await link({ purpose: 'new-tests', job: DEMONSTRATES, names, detail: code }, met, means);
  return requirements.map((requirement) => {
    const own = names.filter((name) => linked?.(name).includes(requirement)).slice(0, MAX_NAMED);
    return {
      ...requirement,
      evidence: [...requirement.evidence, ...own.map((name) => ({ kind: 'test' as const, name }))],
    };
  });
}

export function vacuousTests(tests: NewTest[]): Finding[] {
  const names = tests
    .filter((test) => test.passesOnBase)
    .map(({ name }) => name)
    .toSorted();
  if (names.length === 0) return [];
  const more = names.length > MAX_NAMED ? ` and ${count(names.length - MAX_NAMED, 'other')}` : '';
  const summary = `New tests pass without the change, so they do not show that it works: ${names.slice(0, MAX_NAMED).join(', ')}${more}.`;
  return [{ kind: 'vacuous-test', summary, basis: 'ran', evidence: [] }];
}

/** Tells the existing tests that pin what the issue asks to change from those that the change broke. */
export async function explainFailures(
  check: TestCheck | null,
  requirements: Requirement[],
  means: Means,
): Promise<Finding[]> {
  const added = new Set(check?.added);
  const failures = (check?.newly_failing ?? [])
    .filter(({ name }) => !added.has(name))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .slice(0, MAX_FAILURES);
  if (failures.length === 0) return [];

  const names = failures.map(({ name }) => name);
  const detail = failures.map(({ name, message }) => `${name}\n${clipMiddle(message, 1500)}`).join('\n\n');
  // "The tests pass" cannot be what asks for a test to fail.
  const asking = requirements.filter(
    ({ kind }) => kind === 'behaviour' || kind === 'artifact' || kind === 'constraint',
  );
  const linked = await link({ purpose: 'failing-tests', job: PINS, names, detail }, asking, means);
  if (!linked) return [];
  return failures.map(({ name, message }): Finding => {
    const [asker] = linked(name);
    const evidence = [
      { kind: 'check' as const, check: 'test' as const, summary: clipEnd(message.trim().split('\n')[0] || name, 300) },
    ];
    return asker
      ? {
          kind: 'test-needs-update',
          summary: `${name} pins the behaviour that ${asker.id} of ${asker.issue} asks to change.`,
          basis: 'ran',
          evidence,
        }
      : { kind: 'regression', summary: `${name} passed before the change and fails now.`, basis: 'ran', evidence };
  });
}

/** Asks which requirements each test belongs to. Null on a fault. */
async function link(
  { purpose, job, names, detail }: { purpose: string; job: string; names: string[]; detail: string },
  requirements: Requirement[],
  { ask, asker, change }: Means,
): Promise<((name: string) => Requirement[]) | null> {
  const listed = requirements.map((spec) => `${fullId(spec)}: ${spec.text}\n  The issue says: ${spec.quote}`);
  const answer = await ask(
    {
      purpose,
      subject: {
        head: change.head.id,
        names,
        requirements: requirements.map((spec) => [fullId(spec), fingerprint(spec)]),
      },
      system: `${job} Give a requirement's id exactly as it is listed.`,
      prompt: [
        section('requirements', listed.join('\n')),
        section('tests', names.map((name, index) => `${index + 1}. ${name}`).join('\n')),
        section('detail', clipMiddle(detail, Math.floor(roomFor(asker) / 2))),
      ].join('\n\n'),
    },
    linksSchema,
  );
  if (!answer) return null;
  const named = (id: string) => {
    const matching = requirements.filter((spec) => fullId(spec) === id || spec.id === id);
    return matching.length === 1 ? matching : [];
  };
  return (name) =>
    answer.links.filter(({ test }) => names[test - 1] === name).flatMap(({ requirement }) => named(requirement.trim()));
}
