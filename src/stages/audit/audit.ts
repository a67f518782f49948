import { showChange, type ChangeContext } from '../context/change.js';
import { isOpaqueCode, isUnreadCode } from '../context/unread.js';
import { describeChecks } from '../measure/describe.js';
import type { Asker } from '../../adapters/model/asker.js';
import type { Fault, NotRead } from '../../core/result/review.js';
import type { Checks } from '../../core/result/checks.js';
import {
  type Finding,
  type Requirement,
  type Spec,
  type Status,
  fullId,
  RULES,
} from '../../core/result/requirement.js';
import { clipMiddle, count } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import { type Issue, issueText } from '../../core/result/issue.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { INSTRUCTIONS, judge, type JudgeAnswer } from './judge.js';
import { decideByMeasurement } from './measured.js';
import { hasEvidence, notExamined, restsOnAbsence } from './requirement.js';

// Characters of the change for each token of budget. The rest pays for tool rounds and a second look.
const CHARACTERS_PER_BUDGET_TOKEN = 2;
const SMALLEST_PART = 1000;
// The ground rules, the reply's schema and the tools.
const PROMPT_OVERHEAD = 2500;

const SECOND_LOOK =
  'A first reader found no sign of the requirements below. That is easy to get wrong: look for them under other names, in unchanged files and in what a library or framework already does, then judge afresh.';

const TOO_LARGE: Fault = {
  cause: 'too-large',
  reason: 'The issue and the change do not fit the limits.',
  remedy: 'Raise token-budget or context-window, or split the pull request.',
};

export interface AuditInput {
  issues: Issue[];
  specs: Spec[];
  change: Change;
  checks: Checks | null;
  tokenBudget: number;
  /** Each of `specs` has been read before, against an earlier push. */
  again?: boolean;
}

export interface Audit {
  requirements: Requirement[];
  findings: Finding[];
  notRead: NotRead[];
  /** The files that the judge was shown or read, besides the change. */
  opened: string[];
}

/** Gives every requirement a status, by measurement where it can and else by reading. */
export async function audit(input: AuditInput, asker: Asker): Promise<Audit> {
  const measured = input.specs.flatMap((spec) => decideByMeasurement(spec, input.checks) ?? []);
  const specs = input.specs.filter((spec) => !measured.some((requirement) => fullId(requirement) === fullId(spec)));
  const reading =
    specs.length > 0
      ? await read({ ...input, specs }, asker)
      : { requirements: [], findings: [], notRead: [], opened: [] };
  const byId = new Map([...measured, ...reading.requirements].map((requirement) => [fullId(requirement), requirement]));
  return { ...reading, requirements: input.specs.flatMap((spec) => byId.get(fullId(spec)) ?? []) };
}

async function read(input: AuditInput, asker: Asker): Promise<Audit> {
  const { specs, change } = input;
  const { room } = asker;
  const background = backgroundOf(input, room);
  const listed = specs.reduce((sum, { text }) => sum + text.length + 20, 0);
  const perPart = room - INSTRUCTIONS.length - PROMPT_OVERHEAD - background.length - listed;
  if (perPart < SMALLEST_PART) return failed(specs, TOO_LARGE, []);
  const context = await showChange(
    change,
    { specs, issue: background, again: input.again },
    {
      perPart,
      total: input.tokenBudget * CHARACTERS_PER_BUDGET_TOKEN,
    },
  );

  // No reading could settle these, so none is paid for.
  const unread = context.notRead.filter(isUnreadCode);
  const isHopeless = (spec: Spec) => spec.core && unread.length > 0 && isOpenTo(spec, unread, context);
  const lost = new Set(specs.filter(isHopeless).map(({ issue }) => issue));
  if (specs.every(({ issue }) => lost.has(issue))) return failed(specs, unreadFault(unread), context.notRead);

  const { judgements, fault } = await judgeParts(input, background, context, asker);
  // The server's context was smaller than we knew. `room` only ever shrinks, so this ends.
  if (fault && asker.room < room) return read(input, asker);
  if (fault && fault.cause !== 'too-large') return failed(specs, fault, context.notRead);

  const unjudged = new Set(context.parts.slice(judgements.length).flatMap(({ paths }) => paths));
  const notRead = [...[...unjudged].map((path): NotRead => ({ path, why: 'over budget' })), ...context.notRead];
  if (judgements.length === 0) return failed(specs, fault ?? TOO_LARGE, notRead);

  const combined = specs
    .flatMap((spec) => combinedIn(judgements, spec) ?? [])
    .map((each) => allowForUnread(each, notRead, context));
  const second = await lookAgain(combined, background, context, change, asker);
  // Without an issue, nothing says what is in scope.
  const hasScope = input.issues.some(({ ref }) => ref !== RULES);
  return {
    requirements: second.requirements,
    findings: judgements.flatMap(({ findings }) => findings).filter(({ kind }) => hasScope || kind !== 'out-of-scope'),
    notRead,
    opened: [...new Set([...context.related, ...judgements.flatMap(({ opened }) => opened), ...second.opened])],
  };
}

function backgroundOf({ issues, checks }: AuditInput, room: number): string {
  const texts = issues.map((issue) => (issues.length > 1 ? `Issue ${issue.ref}:\n` : '') + issueText(issue));
  const measurements = checks ? [section('measurements', clipMiddle(describeChecks(checks), room / 8))] : [];
  return [...texts, ...measurements].join('\n');
}

type Judgement = Omit<Extract<JudgeAnswer, { ok: true }>, 'ok'>;

/** A requirement that is met goes to no further part that has nothing to do with it. Stops at the first fault. */
async function judgeParts(
  { specs: all, change }: AuditInput,
  background: string,
  { parts, relevance }: ChangeContext,
  asker: Asker,
) {
  const judgements: Judgement[] = [];
  for (const [index, part] of parts.entries()) {
    const specs = all.filter((spec) => {
      const known = combinedIn(judgements, spec);
      const concerns = () => part.paths.some((path) => relevance.bearsOn(path, spec));
      return known?.status !== 'met' || holdsEverywhere(known) || concerns();
    });
    if (specs.length === 0) {
      judgements.push({ requirements: [], findings: [], opened: [] });
      continue;
    }
    const note =
      parts.length > 1
        ? `\nThis is part ${index + 1} of ${parts.length} of the change; the others are judged separately. Answer cannot-tell for what another part may hold, and judge a constraint on this part alone.`
        : '';
    const judgement = await judge(
      { purpose: 'judge', subject: index, material: [background, `${part.text}${note}`], specs },
      change,
      asker,
    );
    if (!judgement.ok) return { judgements, fault: judgement.fault };
    judgements.push(judgement);
  }
  return { judgements, fault: null };
}

function combinedIn(judgements: Judgement[], spec: Spec): Requirement | null {
  const [first, ...rest] = judgements.flatMap(({ requirements }) =>
    requirements.filter((each) => fullId(each) === fullId(spec)),
  );
  return first ? combineParts([first, ...rest]) : null;
}

/** Absence is the easiest thing to get wrong, so a reader with no memory of the first one tries to find it. */
async function lookAgain(
  requirements: Requirement[],
  background: string,
  { parts }: ChangeContext,
  change: Change,
  asker: Asker,
): Promise<Omit<Judgement, 'findings'>> {
  const specs = requirements.filter(restsOnAbsence);
  if (specs.length === 0) return { requirements, opened: [] };
  const second = await judge(
    { purpose: 'second-look', subject: null, material: [background, parts[0]?.text ?? ''], note: SECOND_LOOK, specs },
    change,
    asker,
  );
  const settled = requirements.map((requirement) => {
    const index = specs.indexOf(requirement);
    if (index < 0) return requirement;
    if (!second.ok) return notExamined(requirement, second.fault);
    const seen = second.requirements[index] ?? requirement;
    // The second look saw the first part only, and a constraint must hold in all.
    return parts.length > 1 && seen.kind === 'constraint' && seen.status === 'met' ? disputed(requirement) : seen;
  });
  return { requirements: settled, opened: second.ok ? second.opened : [] };
}

function failed(specs: Spec[], fault: Fault, notRead: NotRead[]): Audit {
  return { requirements: specs.map((spec) => notExamined(spec, fault)), findings: [], notRead, opened: [] };
}

// A constraint must hold in every part, while one part is enough to implement anything else.
const CONSTRAINT_ORDER: Status[] = ['unmet', 'not-examined', 'needs-human', 'met'];
const FEATURE_ORDER: Status[] = ['met', 'not-examined', 'needs-human', 'unmet'];

/** One requirement's status from what each part of the change showed of it. */
function combineParts([first, ...rest]: [Requirement, ...Requirement[]]): Requirement {
  const views = [first, ...rest];
  const order = first.kind === 'constraint' ? CONSTRAINT_ORDER : FEATURE_ORDER;
  const best = rest.reduce((a, b) => (order.indexOf(b.status) < order.indexOf(a.status) ? b : a), first);
  const fault = views.find((view) => view.status === 'unmet' && !restsOnAbsence(view));
  if (!fault || best.status !== 'met') return fault ?? best;
  return disputed(fault);
}

/** One part seemed to fail the requirement and another to meet it, and no reader saw both. */
function disputed(unmet: Requirement): Requirement {
  const reason = `The change was read in parts, and they disagree. ${unmet.explanation}`;
  return notExamined(unmet, { cause: 'too-large', reason, remedy: 'Split the pull request, or check this by hand.' });
}

/** Unread code may hold what seems absent, break a constraint, or undo what was read. */
function allowForUnread(requirement: Requirement, notRead: NotRead[], context: ChangeContext): Requirement {
  const opaque = notRead.find(isOpaqueCode);
  if (opaque && restsOnAbsence(requirement)) {
    return notExamined(requirement, {
      cause: 'unconfirmed',
      reason: `No sign of it was found, but it may lie in ${opaque.path}, which changed and cannot be read (${opaque.why}).`,
      remedy: `Check ${requirement.id} by hand.`,
    });
  }
  const unread = notRead.filter(isUnreadCode);
  const { status } = requirement;
  const couldTurn = status === 'unmet' || (status === 'met' && isOpenTo(requirement, unread, context));
  return unread.length > 0 && couldTurn ? notExamined(requirement, unreadFault(unread)) : requirement;
}

function holdsEverywhere(spec: Spec | Requirement): boolean {
  return spec.kind === 'constraint' || ('evidence' in spec && hasEvidence(spec, 'changed-files'));
}

function isOpenTo(spec: Spec, unread: NotRead[], { relevance }: ChangeContext): boolean {
  return holdsEverywhere(spec) || unread.some(({ path }) => relevance.bearsOn(path, spec));
}

function unreadFault(unread: NotRead[]): Fault {
  return {
    cause: 'too-large',
    reason: `${count(unread.length, 'changed file')} could not be read within the limits, and may bear on this.`,
    remedy: 'Split the pull request, or raise token-budget, max-cost or context-window.',
  };
}
