import type { Asker } from '../../adapters/model/asker.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { Fault } from '../../core/result/causes.js';
import type { Checks } from '../../core/result/checks.js';
import { type Issue, issueText } from '../../core/result/issue.js';
import { type Finding, fullId, type Requirement, RULES, type Spec } from '../../core/result/requirement.js';
import type { NotRead } from '../../core/result/review.js';
import { clipMiddle } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { type ChangeContext, showChange, showFor } from '../context/change.js';
import { describeChecks } from '../measure/describe.js';
import { applyEarlierFindings, type EarlierFindings, showEarlierFindings } from './earlier-findings.js';
import { askJudge, INSTRUCTIONS } from './judge.js';
import { decideByMeasurement } from './measured.js';
import { judgeEachPart, partsDisagree } from './parts.js';
import { notExamined, restsOnAbsence } from './requirement.js';
import { sharingFaultWith } from './same-fault.js';
import { allowForUnread, dependsOnUnread, unreadFault } from './unread-code.js';

// How many characters of the change each token of budget buys. The rest pays for tool calls and second looks.
const CHARACTERS_PER_BUDGET_TOKEN = 2;
const SMALLEST_PART = 1000;
const SHORT_PART = 16_000;
// Characters for the general rules, the reply's schema and the tool descriptions.
const PROMPT_OVERHEAD = 2500;

const LOOK_FOR_ABSENT =
  'A first reader did not find the code for the requirements below, or for a part of them. That is easy to get wrong: look for them under other names, in unchanged files and in what a library or framework already does, then judge afresh.';
const LOOK_ACROSS_PARTS =
  'The change was read in parts, and no part alone decided the requirements below. Only the most relevant part is shown. Search and read the repository for the rest, then judge the whole change.';

const ISSUE_TOO_LARGE: Fault = {
  cause: 'too-large',
  reason: "The issue and its requirements leave no room for the change in the model's context.",
  remedy: 'Use a model with a larger context and set context-window to match, or shorten the issue.',
};

export interface AuditInput {
  issues: Issue[];
  specs: Spec[];
  change: Change;
  checks: Checks | null;
  tokenBudget: number;
  /** What `recordFindings` returned after the previous audit. Null starts afresh. */
  earlier?: EarlierFindings | null;
}

export interface Audit {
  requirements: Requirement[];
  findings: Finding[];
  notRead: NotRead[];
  /** The readings that an earlier finding replaced. If a run disproves that finding, the reading applies again. */
  overruled: Requirement[];
}

/** Gives every requirement a status: by measurement where a check decides it, and otherwise by reading the code. */
export async function audit(input: AuditInput, asker: Asker): Promise<Audit> {
  const measured = input.specs.flatMap((spec) => decideByMeasurement(spec, input.checks) ?? []);
  const specs = input.specs.filter((spec) => !measured.some((requirement) => fullId(requirement) === fullId(spec)));
  const { material, requirements: readings, ...reading } = await judgeByReading({ ...input, specs }, asker);
  const { requirements, overruled } = await applyEarlierFindings(readings, input, material, asker);
  const byId = new Map([...measured, ...requirements].map((requirement) => [fullId(requirement), requirement]));
  return {
    ...reading,
    requirements: input.specs.flatMap((spec) => byId.get(fullId(spec)) ?? []),
    overruled,
  };
}

interface Reading extends Pick<Audit, 'requirements' | 'findings' | 'notRead'> {
  /** The issue and the most relevant part of the change, as the judge saw them. */
  material: string[];
}

async function judgeByReading(input: AuditInput, asker: Asker): Promise<Reading> {
  const { specs, change, earlier } = input;
  const { room } = asker;
  const background = describeIssuesAndChecks(input, room);
  const listed = specs.reduce((sum, { text }) => sum + text.length + 20, showEarlierFindings(specs, earlier).length);
  const perPart = room - INSTRUCTIONS.length - PROMPT_OVERHEAD - background.length - listed;
  if (specs.length === 0 || perPart < SMALLEST_PART) return noneExamined(specs, ISSUE_TOO_LARGE, []);
  const total = input.tokenBudget * CHARACTERS_PER_BUDGET_TOKEN;
  const context = await showChange(change, { specs, issue: background }, { perPart, total });

  // If every issue has a core requirement that no answer could decide, the model is not called.
  const undecidable = specs.filter((spec) => spec.core && dependsOnUnread(spec, context.unreadCode, change));
  if (context.parts.length === 0 || specs.every((spec) => undecidable.some(({ issue }) => issue === spec.issue)))
    return noneExamined(specs, unreadFault(context.unreadCode), context.notRead);

  const parts = await judgeEachPart({ specs, change, earlier, background, context }, asker);
  // The server's context was smaller than assumed. `room` only ever shrinks, so this recursion ends.
  if (parts.fault && asker.room < room) return judgeByReading(input, asker);
  const skipped = parts.unjudgedPaths.map((path): NotRead => ({ path, why: 'over budget' }));
  const notRead = parts.fault?.cause === 'too-large' ? [...skipped, ...context.notRead] : context.notRead;
  if (parts.fault && parts.requirements.length === 0) return noneExamined(specs, parts.fault, notRead);

  const material = [background, context.parts[0]?.text ?? ''];
  const unread = { files: [...skipped, ...context.unreadCode], fault: parts.fault };
  const checked = await takeSecondLooks(parts.requirements, { ...input, material, context }, asker);
  // Without an issue, nothing says what is in scope.
  const hasScope = input.issues.some(({ ref }) => ref !== RULES);
  return {
    requirements: checked.map((requirement) => allowForUnread(requirement, unread, context, change)),
    findings: parts.findings.filter(({ kind }) => hasScope || kind !== 'out-of-scope'),
    notRead,
    material,
  };
}

function describeIssuesAndChecks({ issues, checks }: AuditInput, room: number): string {
  const texts = issues.map((issue) => (issues.length > 1 ? `Issue ${issue.ref}:\n` : '') + issueText(issue));
  const measurements = checks ? [section('measurements', clipMiddle(describeChecks(checks), room / 8))] : [];
  return [...texts, ...measurements].join('\n');
}

/**
 * Asks again in a fresh conversation about two kinds of requirement: those that seem absent, because that is the
 * easiest thing to get wrong, and those that no single part of a large change could decide.
 */
async function takeSecondLooks(
  requirements: Requirement[],
  { change, earlier, material, context }: AuditInput & { material: string[]; context: ChangeContext },
  asker: Asker,
): Promise<Requirement[]> {
  const hasParts = context.parts.length > 1;
  // If the thing is there after all, the requirements that failed for want of it must not stay unmet.
  const absent = sharingFaultWith(requirements, restsOnAbsence);
  const undecided = requirements.filter(
    ({ cause, kind }) => hasParts && cause === 'unconfirmed' && kind !== 'constraint',
  );
  const results = new Map<Requirement, Requirement>();
  for (const [specs, instruction, subject] of [
    [absent, LOOK_FOR_ABSENT, null],
    [undecided, LOOK_ACROSS_PARTS, 'across-parts'],
  ] as const) {
    if (specs.length === 0) continue;
    const note = paragraphs(instruction, showEarlierFindings(specs, earlier));
    const shown = specs === absent ? await focusOn(specs, material, context, change) : material;
    const answer = await askJudge({ purpose: 'second-look', subject, material: shown, note, specs }, change, asker);
    if (!answer.ok && answer.fault.notRecorded && specs === undecided) continue;
    for (const [index, first] of specs.entries()) {
      const second = answer.ok ? (answer.requirements[index] ?? first) : notExamined(first, answer.fault);
      // The second look saw only the first part, but a constraint must hold in all of them.
      const isPartial = hasParts && second.kind === 'constraint' && second.status === 'met';
      const sharedFault = second.status === 'unmet' && first.same_fault_as && { same_fault_as: first.same_fault_as };
      results.set(first, isPartial ? partsDisagree(first) : { ...second, ...sharedFault });
    }
  }
  return requirements.map((requirement) => results.get(requirement) ?? requirement);
}

/** A short request is sent again as it was, since a provider has it cached. A constraint needs the whole change. */
async function focusOn(specs: Requirement[], material: string[], context: ChangeContext, change: Change) {
  const [background = '', part = ''] = material;
  if (part.length <= SHORT_PART || specs.some(({ kind }) => kind === 'constraint')) return material;
  const cited = specs.flatMap(({ evidence }) => evidence.filter((item) => item.kind === 'lines'));
  const focused = await showFor(change, { specs, issue: '', cited }, context);
  return focused.length < part.length ? [background, focused] : material;
}

function noneExamined(specs: Spec[], fault: Fault, notRead: NotRead[]): Reading {
  return { requirements: specs.map((spec) => notExamined(spec, fault)), findings: [], notRead, material: [] };
}
