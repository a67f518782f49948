import { z } from 'zod';
import { fingerprint } from '../gate/waivers.js';
import type { Issue } from '../issue/issue.js';
import { issueText } from '../issue/text.js';
import type { Spec } from '../result.js';
import { clipEnd, clipMiddle } from '../text/clip.js';
import { digest } from '../text/digest.js';
import { section } from '../text/prompt.js';
import type { Bench } from './bench.js';
import { roomFor } from './context.js';
import type { Observation } from './run.js';
import { findSymptom } from './symptom.js';
import { type Candidate, ruled, type Ruling } from './trial.js';

const SYSTEM = `A test was written from an issue, without seeing the change that claims to resolve it. It fails after that change. Decide from the raw output and the issue's own words what the failure shows.
- counterexample: the result contradicts what the issue says. Whoever filed it would call this unresolved.
- too-strict: the result is one that the issue allows. The test demands a wording, format, order, name or behaviour that the issue leaves open.
- probe-fault: the failure comes from a mistake in the test or from its surroundings.
Explain in one sentence.`;

const lookSchema = z.object({
  explanation: z.string(),
  ruling: z.enum(['counterexample', 'too-strict', 'probe-fault']),
});

/** Decides between a real counterexample and a probe that asks for more than the issue does. */
export async function lookAgain(
  { issue, spec, candidate, after }: { issue: Issue; spec: Spec; candidate: Candidate; after: Observation },
  bench: Bench,
): Promise<Ruling> {
  const look = await bench.ask(
    {
      purpose: 'probe-look',
      subject: { head: bench.change.head.id, requirement: fingerprint(spec), probe: digest(candidate.source) },
      system: SYSTEM,
      prompt: [
        section('issue', clipMiddle(issueText(issue), roomFor(bench.asker))),
        section('requirement', `${spec.text}\nThe issue says: ${spec.quote}`),
        section('test', candidate.source),
        ...(after.actual === null ? [] : [section('actual', after.actual)]),
        section('output', after.output),
      ].join('\n\n'),
    },
    lookSchema,
  );
  if (!look)
    return ruled(
      'unsettled',
      'not-run',
      after,
      'The probe fails, but no model was at hand to check it against the issue.',
    );
  if (look.ruling === 'counterexample')
    return ruled(
      'fails',
      'fails',
      after,
      after.actual ?? findSymptom(candidate, after) ?? clipMiddle(after.output, 600),
    );
  const fault = look.ruling === 'too-strict' ? 'is stricter than the issue' : 'fails by a fault of its own';
  return ruled('unsettled', 'too-strict', after, `The probe ${fault}: ${clipEnd(look.explanation, 400)}`);
}
