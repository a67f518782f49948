import { z } from 'zod';
import { citationSchema, confirmCitation } from '../audit/citation.js';
import { showForComparing } from '../context/for-comparing.js';
import { roomFor } from '../context/for-tests.js';
import { LISTING_LEGEND } from '../context/listing.js';
import { repositoryTools } from '../context/tools.js';
import type { Question } from '../../adapters/model/asker.js';
import { type Difference, outcomeText, type Contrast } from '../../core/result/behaviour.js';
import type { Fault } from '../../core/result/causes.js';
import { type CitedLines, fullId } from '../../core/result/requirement.js';
import { isTestFile, isKind } from '../../core/stacks/file-kind.js';
import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import type { Language } from '../../core/stacks/stacks.js';
import type { Observation } from './saved.js';
import { count, clipMiddle, clipEnd } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { issueKey, issueText } from '../../core/result/issue.js';
import { labelsFor } from '../audit/requirement.js';
import { wordsOf } from '../context/relevance.js';
import { whereTheyDiffer } from './compare-runs.js';
import type { ProofContext } from './context.js';

const MAX_PROSE = 400;
const MAX_UNCHANGED = 10;

const INSTRUCTIONS = `The same inputs were run before and after a code change, and the listed ones gave different results. The results are facts. Group them by cause, and say of each group how it stands to the issue. Every label goes in exactly one group; inputs that deserve different answers go in different groups.

"ruling":
- asked: the issue asks for this, or it follows from what the issue asks, as when a new feature or check applies to more inputs than the issue's example.
- harmless: nobody asked for it, and nobody is worse off.
- still-wrong: it was wrong before, and is wrong in another way now. So is what the issue asks for, if it comes out wrong or invalid. That the old code crashed does not make a new value right: check it.
- regression: nobody asked for it, a correct solution would not have needed it, and the new result is worse.
An input "load PATH" means that the helpers' file loaded before the change and fails to load after it, twice. That is a regression on ordinary input, with the effect crash, unless the issue asks for the removal or renaming behind it (asked), or the cause is a private name or a dependency that is not installed here (harmless).
The issue says what is wanted. A comment, test or document that the change itself adds does not.

For a regression, also say plainly:
- "input": ordinary (valid, and real users or callers give it; also bad input whose refusal is documented, tested or relied on), corner (valid at most by accident, contrived, or reached only through private names) or invalid.
- "effect": crash (an error where there was none), hang, false-result (wrong or lost data, a wrong decision, a refusal that is gone) or cosmetic (wording, spacing, an order or a form that means the same, another type of error).
- "was_right": whether the old result was right.
- "certain": whether a maintainer who saw the input and both results would surely want it fixed before merging. A regression can block a merge, so if they might accept it as part of the issue, say false.
- "relied_on_by": a caller, test or document from before the change that depends on the old result, or null.
For other rulings these are null.

For still-wrong, put the plainest input first. If a listed requirement covers that kind of input, give "contradicts": the requirement's id and the result that it calls for. Otherwise it is null.

"summary" is one sentence on what changed, for a maintainer. "cause" cites the changed line behind it. "fix" says in one imperative sentence what to change and in which function, or is empty if nothing should.
A citation's "quote" is one line of those cited, copied exactly without its number; it will be checked. "removed" is true for lines that the change removed. In listings, ${LISTING_LEGEND} If tools are offered, use them only when a ruling turns on code that is not shown.`;

const groupSchema = z.object({
  labels: z.array(z.string()),
  summary: z.string(),
  cause: citationSchema.nullable(),
  ruling: z.enum(['asked', 'harmless', 'still-wrong', 'regression']),
  relied_on_by: citationSchema.nullable(),
  input: z.enum(['ordinary', 'corner', 'invalid']).nullable(),
  effect: z.enum(['crash', 'hang', 'false-result', 'cosmetic']).nullable(),
  was_right: z.boolean().nullable(),
  certain: z.boolean().nullable(),
  contradicts: z.object({ requirement: z.string(), expected: z.string() }).nullable().default(null),
  fix: z.string(),
});
type Group = z.infer<typeof groupSchema>;

/** An input that gives the same result before and after the change. */
interface Unchanged {
  input: string;
  result: string;
}

interface Changed {
  observation: Pick<Observation, 'label' | 'input'>;
  contrast: Contrast;
}

/** What the inputs are written in. `frame` is what runs before them. */
interface Inputs {
  frame: string;
  language: Language | null;
}

export interface Classified {
  differences: Difference[];
  /** The fault that left differences unclassified, if there was one. */
  fault: Fault | null;
}

export async function classifyDifferences(
  changed: Changed[],
  inputs: Inputs,
  context: ProofContext,
  unchanged: Unchanged[] = [],
): Promise<Classified> {
  if (changed.length === 0) return { differences: [], fault: null };
  context.progress(`Classifying ${count(changed.length, 'difference')}`);
  const answer = await context.asker.json(
    await questionFor(changed, unchanged, inputs, context),
    z.object({ groups: z.array(groupSchema) }),
  );
  const left = new Map(changed.map(({ observation, contrast }) => [observation.label, contrast]));
  const differences: Difference[] = [];
  for (const group of answer.ok ? answer.value.groups : []) {
    const contrasts = [...new Set(group.labels)].flatMap((label) => left.get(label) ?? []);
    for (const label of group.labels) left.delete(label);
    if (contrasts.length > 0) differences.push(await differenceOf(group, contrasts, context));
  }
  if (left.size > 0) {
    const summary = `${clipEnd([...left.values()][0]?.input ?? '', 200)} gives a different result than before.`;
    differences.push({ ruling: 'unsorted', summary, follow_up: null, observations: [...left.values()], lines: [] });
  }
  return { differences, fault: answer.ok ? null : answer.fault };
}

async function questionFor(
  changed: Changed[],
  unchanged: Unchanged[],
  inputs: Inputs,
  context: ProofContext,
): Promise<Question> {
  const { issues, change, settings } = context;
  const room = roomFor(context.asker);
  const share = Math.floor(room / 3 / changed.length);
  const results = changed.map(({ observation: { label }, contrast: { input, before, after } }) => {
    const [old, now] = whereTheyDiffer(outcomeText(before), outcomeText(after), Math.max(share, 160));
    return `${label}: ${input}\n  Before: ${old}\n  After: ${now}`;
  });
  return {
    purpose: 'sort',
    // Without the results' text, which varies with the runtime's version.
    subject: [
      change.base.id,
      change.head.id,
      issues.map(issueKey),
      changed.map(({ observation }) => observation.input),
    ],
    system: INSTRUCTIONS,
    prompt: paragraphs(
      section('issue', clipMiddle(issues.map((issue) => issueText(issue)).join('\n\n'), room / 2)),
      await showForComparing(
        change,
        { prefix: workingDirectoryPrefix(settings), language: inputs.language },
        room * 0.8,
      ),
      section('helpers-of-the-inputs', clipEnd(inputs.frame, room / 4)),
      context.specs.length > 0 &&
        section('requirements', context.specs.map((spec) => `${fullId(spec)}: ${spec.text}`).join('\n')),
      unchanged.length > 0 && section('same-before-and-after', mostRelated(unchanged, changed)),
      section('differences', results.join('\n')),
    ),
    tools: repositoryTools(change.head),
  };
}

/** The unchanged results whose inputs are most like those that changed. They show what the project does in such cases. */
function mostRelated(unchanged: Unchanged[], changed: Changed[]): string {
  const words = wordsOf(changed.map(({ contrast }) => contrast.input).join(' '));
  const likeness = ({ input }: Unchanged) => [...wordsOf(input)].filter((word) => words.has(word)).length;
  return unchanged
    .toSorted((a, b) => likeness(b) - likeness(a))
    .slice(0, MAX_UNCHANGED)
    .map(({ input, result }) => `${input}\n  Gives: ${clipMiddle(result, 200)}`)
    .join('\n');
}

async function differenceOf(
  group: Group,
  observations: Contrast[],
  { change, specs }: ProofContext,
): Promise<Difference> {
  const [cause, reliance] = await Promise.all(
    [group.cause, group.relied_on_by].map(async (citation) => {
      const confirmed = citation && (await confirmCitation(citation, change));
      return confirmed?.ok ? confirmed.lines : null;
    }),
  );
  const isWrong = group.ruling === 'regression' || group.ruling === 'still-wrong';
  const relies = group.ruling === 'regression' && reliance && predatesChange(reliance);
  const { requirement = '', expected = '' } = (group.ruling === 'still-wrong' && group.contradicts) || {};
  const spec = specs.find((each) => labelsFor(specs).means(requirement, each));
  return {
    ...(spec && expected && { contradicts: { requirement: fullId(spec), expected: clipEnd(expected, MAX_PROSE) } }),
    ruling:
      group.ruling === 'regression' && !mayBlock(group, observations, Boolean(relies)) ? 'doubtful' : group.ruling,
    summary: clipEnd(group.summary, MAX_PROSE),
    follow_up: (isWrong && clipEnd(group.fix.trim(), MAX_PROSE)) || null,
    observations,
    lines: [...(cause?.changed ? [cause] : []), ...(relies ? [{ ...reliance, relies: true }] : [])],
  };
}

/**
 * Whether the lines show that something relied on the old behaviour. Removed lines count only in a test or a document,
 * because every change removes code that did the old thing.
 */
function predatesChange({ path, side, changed }: CitedLines): boolean {
  return side === 'head' ? !changed : isTestFile(path) || isKind(path, 'prose');
}

function mayBlock(
  { input, effect, was_right, certain }: Group,
  observations: Contrast[],
  isReliedOn: boolean,
): boolean {
  if (!certain || !effect || !input || effect === 'cosmetic' || input === 'invalid') return false;
  const gaveResult = observations.some(({ before }) => before.kind === 'value');
  return isReliedOn || (input === 'ordinary' && was_right === true && gaveResult);
}
