import type { Issue } from '../issue/issue.js';
import { issueText } from '../issue/text.js';
import { describeChecks } from '../measure/describe.js';
import type { Asker } from '../model/asker.js';
import { fullId } from '../result/requirement.js';
import type { Checks, Fault, Finding, NotRead, Requirement, Spec } from '../result.js';
import { clipMiddle } from '../text/clip.js';
import { section } from '../text/prompt.js';
import type { Change } from '../workspace/tree.js';
import { allowForUnread, combineParts, disputed } from './combine.js';
import { INSTRUCTIONS, type Judgement, judge } from './judge.js';
import { gatherMaterial, type Material } from './material.js';
import { decideByMeasurement } from './measured.js';
import { notExamined, restsOnAbsence } from './requirement.js';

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
}

export interface Audit {
  requirements: Requirement[];
  findings: Finding[];
  notRead: NotRead[];
}

/** Gives every requirement a status, by measurement where it can and else by reading. */
export async function audit(input: AuditInput, asker: Asker): Promise<Audit> {
  const measured = input.specs.flatMap((spec) => decideByMeasurement(spec, input.checks) ?? []);
  const specs = input.specs.filter((spec) => !measured.some((requirement) => fullId(requirement) === fullId(spec)));
  const reading =
    specs.length > 0 ? await read({ ...input, specs }, asker) : { requirements: [], findings: [], notRead: [] };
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
  const material = await gatherMaterial(change, specs, {
    perPart,
    total: input.tokenBudget * CHARACTERS_PER_BUDGET_TOKEN,
  });

  const { judgements, fault } = await judgeParts(input, background, material, asker);
  // The server's context was smaller than we knew. `room` only ever shrinks, so this ends.
  if (fault && asker.room < room) return read(input, asker);
  if (fault && fault.cause !== 'too-large') return failed(specs, fault, material.notRead);

  const unjudged = new Set(material.parts.slice(judgements.length).flatMap(({ paths }) => paths));
  const notRead = [...[...unjudged].map((path): NotRead => ({ path, why: 'over budget' })), ...material.notRead];
  const [first, ...rest] = judgements;
  if (!first) return failed(specs, fault ?? TOO_LARGE, notRead);

  const combined = first.requirements.map((requirement, index) => {
    const views = rest.flatMap(({ requirements }) => requirements[index] ?? []);
    return allowForUnread(combineParts([requirement, ...views]), notRead, material);
  });
  const requirements = await lookAgain(combined, background, material, change, asker);
  return { requirements, findings: judgements.flatMap(({ findings }) => findings), notRead };
}

function backgroundOf({ issues, checks }: AuditInput, room: number): string {
  const texts = issues.map((issue) => (issues.length > 1 ? `Issue ${issue.ref}:\n` : '') + issueText(issue));
  const measurements = checks ? [section('measurements', clipMiddle(describeChecks(checks), room / 8))] : [];
  return [...texts, ...measurements].join('\n');
}

/** Stops at the first fault. */
async function judgeParts({ specs, change }: AuditInput, background: string, { parts }: Material, asker: Asker) {
  const judgements: Extract<Judgement, { ok: true }>[] = [];
  for (const [index, part] of parts.entries()) {
    const note =
      parts.length > 1
        ? `\nThis is part ${index + 1} of ${parts.length} of the change; the others are judged separately. Answer cannot-tell for what another part may hold, and judge a constraint on this part alone.`
        : '';
    const judgement = await judge(
      { purpose: 'judge', subject: index, material: `${background}\n${part.text}${note}`, specs },
      change,
      asker,
    );
    if (!judgement.ok) return { judgements, fault: judgement.fault };
    judgements.push(judgement);
  }
  return { judgements, fault: null };
}

/** Absence is the easiest thing to get wrong, so a reader with no memory of the first one tries to find it. */
async function lookAgain(
  requirements: Requirement[],
  background: string,
  { parts }: Material,
  change: Change,
  asker: Asker,
): Promise<Requirement[]> {
  const specs = requirements.filter(restsOnAbsence);
  if (specs.length === 0) return requirements;
  const second = await judge(
    { purpose: 'second-look', subject: null, material: `${background}\n${parts[0]?.text}\n${SECOND_LOOK}`, specs },
    change,
    asker,
  );
  return requirements.map((requirement) => {
    const index = specs.indexOf(requirement);
    if (index < 0) return requirement;
    if (!second.ok) return notExamined(requirement, second.fault);
    const seen = second.requirements[index] ?? requirement;
    // The second look saw the first part only, and a constraint must hold in all.
    return parts.length > 1 && seen.kind === 'constraint' && seen.status === 'met' ? disputed(requirement) : seen;
  });
}

function failed(specs: Spec[], fault: Fault, notRead: NotRead[]): Audit {
  return { requirements: specs.map((spec) => notExamined(spec, fault)), findings: [], notRead };
}
