import { LISTING_LEGEND } from '../context/listing.js';
import { repositoryTools } from '../context/tools.js';
import type { Asker } from '../../adapters/model/asker.js';
import type { Fault } from '../../core/result/review.js';
import type { Finding, Requirement, Spec } from '../../core/result/requirement.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { type Checked, confirmAssessment, confirmFinding, type JudgeReply, judgeReplySchema } from './confirm.js';
import { EDGE_CASE, labelsFor, notExamined } from './requirement.js';

const MAX_FINDINGS = 10;

// Models that give a verdict and a fix together reject correct code more often. So the next step comes after the
// status, and only restates what is missing.
export const INSTRUCTIONS = `Establish whether a code change meets each listed requirement of an issue. Judge what the code does, not what names, comments or test titles claim.

- Trace the issue's own example through the code as it stands after the change, from the entry point that a user calls. Code that is never reached, a stub or a TODO meets nothing.
- Wording that the issue quotes, such as a message or a label, must match only where the issue asks for those exact words. Otherwise any wording with the same meaning is met.
- Any approach that gives what was asked is met, even if the issue suggested another, and so is code that was already there. Do not demand more than the requirement says; style, missing tests and cases that the issue does not cover are no gap.
- A requirement that cannot work while another is unmet is unmet too, as when it uses a column that nothing creates.
- If the code contradicts the issue's premise (what it describes is not there, or already worked), judge by the outcome that the issue wants, and say so. If that outcome cannot apply, the status is needs-human, not unmet.
- A behaviour is met only if you have seen the whole way from the entry point to the effect. A gap is usually in code that the diff does not touch: a caller that does not pass the new value, a mapping or schema that lacks the new field, a second entry point. Go through "places-to-check", if given: a place there is a gap only if a requirement needs it changed. If a step on the way is not shown, read it with the tools, asking for all that you need at once.

For each requirement give "citations", a one- or two-sentence "explanation" and a "status":
- met: cite the one to three places that show it, one of them where it takes effect. A constraint that the list of changed files shows to be kept needs no citation. A generated or vendored file in that list has changed like any other.
- unmet: give a "failing_input" (one concrete call or command, what the issue expects, what the code now gives) and cite the lines at fault. For a broken constraint, cite the changed lines that break it; where none are shown (a binary or generated file, a mode, a move), cite the changed file with an empty quote. If the thing is simply absent, give "searches": distinctive literal texts that it would have to contain, each with a glob or "". They will be run, and must find nothing.
- needs-human: no reading or running of code could show it, such as how it looks.
- cannot-tell: it turns on code of this repository that you could not see even with the tools. This can block the merge, so use them first. Large data files, lock files and generated files that are not shown are no reason for it.
Only an unmet requirement has the other fields; otherwise leave them null or empty. Its "follow_up" is one plain sentence that tells the author what is left to do and where, with no code, such as "Pass the currency from exportOrders on to formatTotal." If one fault breaks several requirements, give the first one's id as "same_fault_as" of the others, and repeat its evidence briefly. ${EDGE_CASE}

A citation's "quote" is one line of those cited, copied exactly without its number or indentation; it will be checked. "removed" is true for lines that the change removed. In listings, ${LISTING_LEGEND}

"findings" is usually empty. List a regression (an input that worked before the change and now goes wrong; check the old lines) or an out-of-scope change (behaviour that nobody asked for; tests, docs and refactoring that serve the issue are in scope). Do not repeat an unmet requirement.`;

export interface JudgeRequest {
  purpose: 'judge' | 'second-look';
  /** Distinguishes this request from others on the same trees in a recording. */
  subject: unknown;
  /** The issue and the measurements, then the change. Other requests start with the same text, so it can be cached. */
  material: string[];
  note?: string;
  specs: Spec[];
}

export type JudgeAnswer = { ok: true; requirements: Requirement[]; findings: Finding[] } | { ok: false; fault: Fault };

/** Asks in a fresh conversation, confirms the evidence in code, and asks once more about what was not confirmed. */
export async function askJudge(request: JudgeRequest, change: Change, asker: Asker): Promise<JudgeAnswer> {
  const labels = labelsFor(request.specs);
  const list = request.specs.map((spec) => `${labels.of(spec)} (${spec.kind}): ${spec.text}`).join('\n');
  const answer = await asker.json(
    {
      purpose: request.purpose,
      subject: [change.base.id, change.head.id, request.specs.map(({ id, quote }) => [id, quote]), request.subject],
      system: INSTRUCTIONS,
      shared: request.material,
      prompt: paragraphs(request.note, section('requirements', list)),
      tools: repositoryTools(change.head),
    },
    judgeReplySchema,
  );
  if (!answer.ok) return answer;

  const check = async (spec: Spec, reply: JudgeReply): Promise<Checked> => {
    const assessment = reply.requirements.find(({ id }) => labels.means(id, spec));
    if (!assessment) return { ok: false, problem: 'It was not answered.' };
    const checked = await confirmAssessment(spec, assessment, change);
    const other = request.specs.find(
      (each) => each.issue === spec.issue && labels.means(assessment.same_fault_as ?? '', each),
    );
    return checked.ok && checked.requirement.status === 'unmet' && other
      ? { ok: true, requirement: { ...checked.requirement, same_fault_as: other.id } }
      : checked;
  };
  const first = await Promise.all(
    request.specs.map(async (spec) => ({ spec, checked: await check(spec, answer.value) })),
  );
  const problems = first.flatMap(({ spec, checked }) => (checked.ok ? [] : [`${labels.of(spec)}: ${checked.problem}`]));
  const retry =
    problems.length > 0
      ? await answer.followUp(
          `This evidence did not hold:\n${section('problems', problems.join('\n'))}\nAnswer again for these requirements only, changing a status if the code calls for it.`,
        )
      : answer;

  const requirements = await Promise.all(
    first.map(async ({ spec, checked }) => {
      if (checked.ok) return checked.requirement;
      if (!retry.ok) return notExamined(spec, retry.fault);
      const second = await check(spec, retry.value);
      return second.ok ? second.requirement : notExamined(spec, unconfirmed(second.problem));
    }),
  );
  const findings = await Promise.all(
    answer.value.findings.slice(0, MAX_FINDINGS).map((reported) => confirmFinding(reported, change)),
  );
  return { ok: true, requirements, findings: findings.flat() };
}

function unconfirmed(problem: string): Fault {
  const [firstLine] = problem.split('\n');
  return {
    cause: 'unconfirmed',
    reason: `The model twice gave evidence that could not be confirmed. ${firstLine}`,
    remedy: 'Run again, or set a more capable model.',
  };
}
