import { z } from 'zod';
import type { Question } from '../../adapters/model/asker.js';
import { type Issue, issueText } from '../../core/result/issue.js';
import { fingerprint, fullId, type Spec } from '../../core/result/requirement.js';
import { clipEnd, clipMiddle } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { EDGE_CASE } from '../audit/requirement.js';
import { roomFor } from '../context/for-tests.js';
import { repositoryTools } from '../context/tools.js';
import type { RunnableProbe } from './driver.js';
import { newEntryPoints } from './public-names.js';
import { findSymptom, type ProbeRun } from './run.js';
import {
  type Conclusion,
  concluded,
  type DriverContext,
  type ProbeResult,
  probeTargets,
  type Rejection,
  rejected,
  unlessRepeated,
  unusable,
} from './write-probes.js';

const TASK = `You write probes that show whether an issue's requirements are met. You see the issue and the repository as it was before the change, never the change. Each claim runs the issue's own example end to end, or the plainest one if it gives none. It must fail on the code you see, for the reason the issue gives, and pass on any correct solution. Skip a requirement that the code already meets.`;

export function probeRequirements(issue: Issue, specs: Spec[], context: DriverContext): Promise<ProbeResult[]> {
  const targets = specs.map((spec) => ({
    spec,
    label: spec.id,
    fingerprint: fingerprint(spec),
    kind: 'requirement' as const,
    requirement: fullId(spec),
    test: async (probe: RunnableProbe) => (await problemOnBase(probe, context)) ?? runOnHead({ spec, probe }, context),
  }));
  return probeTargets(
    targets,
    (wanted) =>
      questionFor(
        issue,
        wanted.map(({ spec }) => spec),
        context,
      ),
    context,
  );
}

async function questionFor(issue: Issue, specs: Spec[], { change, driver, asker }: DriverContext): Promise<Question> {
  const text = clipMiddle(issueText(issue), roomFor(asker));
  const declared = driver.newNames.map(({ path, signature }) => `${path}: ${signature}`).join('\n');
  const entryPoints = newEntryPoints(change.files).join('\n');
  const list = specs.map(({ id, text, quote }) => `${id}: ${text}\n  The issue says: ${quote}`);
  return {
    purpose: 'probe',
    subject: { base: change.base.id, requirements: specs.map((spec) => [spec.id, fingerprint(spec)]), declared },
    system: driver.instructions(TASK, 'before the change', specs[0]?.id ?? 'R1'),
    prompt: paragraphs(
      section('issue', text),
      await driver.showProject(
        change.base,
        text,
        change.files.map(({ oldPath }) => oldPath),
      ),
      declared &&
        `The change declares these names. Use one only where the issue leaves a new interface unnamed.\n${section('names', declared)}`,
      entryPoints &&
        `The change adds these ways in. Use one only where the issue does not name its own.\n${section('entry-points', entryPoints)}`,
      `Write a probe for each of these:\n${section('requirements', list.join('\n'))}`,
    ),
    tools: repositoryTools(change.base),
  };
}

/** Null if the probe fails on the base in the way that its writer predicted. */
async function problemOnBase(
  probe: RunnableProbe,
  { driver, change }: DriverContext,
): Promise<Conclusion | Rejection | null> {
  const before = await driver.run(probe, change.base);
  if (driver.lacksOnlyNewNames(probe, before)) return null;
  if (before.result === 'passed') return rejected('it already passes before the change', before);
  if (before.result !== 'failed') return unusable(before, 'before');
  if (findSymptom(probe, before) !== null) return null;
  return rejected('its failure before the change did not show the predicted symptom', before);
}

interface RequirementProbe {
  spec: Spec;
  probe: RunnableProbe;
}

/** The writer hears of a mistake in the probe, but never the claim's result, so it cannot fit the probe to the change. */
async function runOnHead(tested: RequirementProbe, context: DriverContext): Promise<Conclusion | Rejection> {
  const run = () => context.driver.run(tested.probe, context.change.head);
  const after = await run();
  if (after.result === 'passed') return concluded('fixed', 'passes', after);
  if (after.result === 'failed') return unlessRepeated(after, await run()) ?? checkAgainstIssue(tested, after, context);
  const reasons = {
    broken: "After the change, the probe's control failed or its claim did not run to the end.",
    'timed-out': 'The probe timed out after the change.',
    'not-run': after.output,
  };
  const fallback = concluded('undecided', 'not-run', after, reasons[after.result]);
  if (after.result !== 'broken' || after.actual !== null) return fallback;
  return { ...rejected('its control failed or its claim did not run after the change', after), fallback };
}

const SECOND_LOOK = `A test was written from an issue, without seeing the change that claims to resolve it. It fails after that change. Decide from the raw output and the issue's own words what the failure shows.
- counterexample: the result contradicts what the issue says. Whoever filed it would call this unresolved.
- too-strict: the result is one that the issue allows. The test demands a wording, format, order, name or behaviour that the issue leaves open.
- probe-fault: the failure comes from a mistake in the test or from its surroundings.
Explain in one sentence. For probe-fault, name the mistake, and do not say what result the code gives.
For a counterexample, ${EDGE_CASE}`;

const secondLookSchema = z.object({
  explanation: z.string(),
  ruling: z.enum(['counterexample', 'too-strict', 'probe-fault']),
  edge_case: z.boolean().nullable().default(null),
});

/** Decides between a real counterexample and a probe that asks for more than the issue does. */
export async function checkAgainstIssue(
  { spec, probe }: RequirementProbe,
  after: ProbeRun,
  { asker, change, issues }: DriverContext,
): Promise<Conclusion | Rejection> {
  const text = issues.flatMap((issue) => (issue.ref === spec.issue ? issueText(issue) : [])).join('');
  const answer = await asker.json(
    {
      purpose: 'probe-look',
      subject: { head: change.head.id, requirement: fingerprint(spec), probe: digest(probe.source) },
      system: SECOND_LOOK,
      prompt: paragraphs(
        section('issue', clipMiddle(text, roomFor(asker))),
        section('requirement', `${spec.text}\nThe issue says: ${spec.quote}`),
        section('test', probe.source),
        after.actual !== null && section('actual', after.actual),
        section('output', after.output),
      ),
    },
    secondLookSchema,
  );
  if (!answer.ok) {
    const reason = `The probe fails, but could not be checked against the issue. ${answer.fault.reason}`;
    const undecided = concluded('undecided', 'not-run', after, reason);
    return answer.fault.notRecorded ? undecided : { ...undecided, fault: { ...answer.fault, reason } };
  }
  const { ruling, explanation, edge_case } = answer.value;
  if (ruling === 'counterexample') {
    const actual = after.actual ?? findSymptom(probe, after) ?? clipMiddle(after.output, 600);
    return { ...concluded('fails', 'fails', after, actual), isEdgeCase: edge_case === true };
  }
  const problem = ruling === 'too-strict' ? 'is stricter than the issue' : 'fails because of a mistake in the probe';
  const mistake = clipEnd(explanation, 400);
  const fallback = concluded('undecided', 'too-strict', after, `The probe ${problem}: ${mistake}`);
  return ruling === 'too-strict' ? fallback : { ...rejected('it has a mistake'), output: mistake, fallback };
}
