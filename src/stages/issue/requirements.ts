import { z } from 'zod';
import type { Answer, Asker } from '../../adapters/model/asker.js';
import type { Fault } from '../../core/result/review.js';
import { RULES, type Spec, specSchema } from '../../core/result/requirement.js';
import { clipEnd } from '../../core/text/clip.js';
import { openTasks, visibleMarkdown } from '../../core/text/markdown.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import {
  type Issue,
  type IssuePictures,
  type Item,
  issueText,
  titleAndBody,
  wordsKey,
} from '../../core/result/issue.js';
import { aboutItems, type Entry, outsideItems, specsOfItems } from './items.js';
import { olderReadingNotice, olderReadings } from './older-recordings.js';
import {
  ABOUT_PICTURES,
  loadPictures,
  markAllUnread,
  pictureQuoted,
  unreadNotices,
  withoutPictureMarks,
} from './pictures.js';
import { comparable, quotedIn, unquoted } from './quotation.js';

const MAX_REQUIREMENTS = 60;
const MAX_WISHES = 10;
const LONGEST_PASSAGE = 300;
// A checkbox that an issue template asks the reporter to tick, such as "I have searched for duplicates".
const DECLARATION =
  /^\W*I(?:['’]ve| have| had| did)?(?: already| also)? (?:read|search|check|look|tried|verif|review|agree|confirm|understand|accept|am (?:willing|using|running))/i;

const INSTRUCTIONS = `List what a software issue requires of the change that resolves it. You will not see the change.

- One requirement for each separately checkable thing that the issue asks, in its order. Do not split one behaviour into its examples, and do not repeat the title when the body says the same.
- A bug report requires that its example, and the kind of input it stands for, behave as expected. Name the example and the expected result. A guess at the cause or a suggested fix is no requirement.
- Each checklist item that asks for something is a requirement of its own, however short ("Tests", "Docs"); quote the item.
- A constraint ("no new dependency", "the old output stays as it is") is a requirement.
- These are not: template text and its declarations ("I searched for duplicates"), versions, background, questions, struck-out text, ideas marked as later or out of scope, and notes that describe the work rather than ask for it ("Impact", "Affected files", "Testing considerations").
- The main ask is a requirement however politely it is worded ("it would be nice if", "could we"). An extra beside it that the issue marks as optional ("it would also be nice if", "bonus", "ideally") is not: it goes in "wishes".
- Put a quoted message or label in a requirement as exact only if the issue asks for those exact words. If it is an example, say what it must convey.
- Invent nothing, not even tests or docs that the issue does not ask for. If it asks for nothing checkable, return no requirements.
- A maintainer's comment can add, change or withdraw a requirement; the latest word holds. Quote the comment for one that it adds or changes.

"quote": the shortest passage that asks for it, copied exactly, in the issue's language.
"text": one sentence in English that stands alone and states what must be true.
"core": true for each thing that the issue was opened to get, as its title or summary names them. "Add Delete and Merge" has two, and "support it in create and edit" has two. Options, edge cases, tests, docs and constraints are required but not core, unless they are what the issue was opened for.
"kind": behaviour (shows when the code runs), artifact (docs, tests, a file or a structure must exist), constraint (something must not happen or change), tests-pass (the whole suite passes), lint-clean, coverage (of the new code), total-coverage (of the project).
"threshold": the percentage that a coverage requirement names, else null.
"contradicted_by": almost always null. If another passage asks for the opposite, so that no change could follow both, and neither is a later correction or a stated exception: that passage, copied exactly. List the disputed point once, as a requirement of its own, apart from what both passages agree on.
"wishes": each optional extra that you left out, copied exactly.
"ignored": each unticked checklist item that you left out, copied exactly.
"withdrawn": each passage of the issue that a maintainer's comment withdrew, with that comment's words.`;

const replySchema = z.object({
  requirements: z.array(
    specSchema
      .pick({ quote: true, text: true, core: true, kind: true, threshold: true })
      .extend({ contradicted_by: z.string().nullable().default(null) }),
  ),
  wishes: z.array(z.string()).default([]),
  ignored: z.array(z.string()),
  withdrawn: z.array(z.object({ quote: z.string(), comment_quote: z.string() })),
});
type Reply = z.infer<typeof replySchema>;

/** `wishes` are the issue's words for the extras that it marks as optional. Absent if there are none. */
export type Extracted = { ok: true; specs: Spec[]; wishes?: string[]; notices: string[] } | { ok: false; fault: Fault };

/** A requirement of an earlier list. One that was `dropped` is kept, so that its id is never used again. */
export type EarlierSpec = Spec & { dropped?: true };

interface Extraction {
  earlier: EarlierSpec[];
  asker: Asker;
  pictures: IssuePictures;
  /** Keep requirements that the model finds outside a spec's numbered items. */
  keepUnlisted: boolean;
  hasOlderForm: boolean;
}

/**
 * Asks the model for an issue's requirements, and confirms each quotation. Those unchanged since `earlier` keep their
 * ids. `images` is the issue's pictures, or whether to load them.
 */
export async function extractRequirements(
  issue: Issue,
  earlier: EarlierSpec[],
  asker: Asker,
  images: IssuePictures | boolean = true,
): Promise<Extracted> {
  if (!titleAndBody(issue) && issue.amendments.length === 0) return { ok: true, specs: [], notices: [] };
  if (issue.items && issue.items.length > MAX_REQUIREMENTS)
    return tooMany(issue, 'Name those that the change takes on in its description.');

  const pictures = typeof images === 'boolean' ? await loadPictures(issue, images) : images;
  if (pictures.fault) return { ok: false, fault: pictures.fault };
  const isSpec = issue.items !== undefined && issue.ref !== RULES;
  const extraction = { earlier, asker, pictures, keepUnlisted: isSpec, hasOlderForm: isSpec };
  const current = await extract(issue, extraction);
  if (current.ok || !current.fault.notRecorded || !isSpec) return current;

  for (const reading of olderReadings(issue)) {
    const older = await extract(reading, { ...extraction, keepUnlisted: false });
    if (older.ok) return { ...older, notices: [...older.notices, olderReadingNotice(issue)] };
  }
  return current;
}

async function extract(issue: Issue, extraction: Extraction): Promise<Extracted> {
  const { earlier, asker, keepUnlisted, hasOlderForm } = extraction;
  const { items, otherItems } = issue;
  const shown = extraction.pictures.shown.map(({ picture }) => picture);
  const prompt = paragraphs(
    issueText(issue),
    shown.length > 0 && ABOUT_PICTURES,
    items && aboutItems(items, keepUnlisted && !otherItems),
    ...earlierListPrompt(earlier),
  );
  const ids = items?.map(({ id }) => id);
  const subject = ids ? [wordsKey(issue), ids, ...(keepUnlisted ? ['and unlisted'] : [])] : wordsKey(issue);
  const answer = await asker.json(
    { purpose: 'requirements', subject, system: INSTRUCTIONS, prompt, pictures: shown, hasOlderForm },
    replySchema,
  );
  if (!answer.ok) return answer;

  const pictures = answer.blind ? markAllUnread(extraction.pictures) : extraction.pictures;
  const result = items
    ? await fromItems(issue, items, answer, { ...extraction, pictures })
    : await fromProse(issue, answer, { ...extraction, pictures });
  return result.ok ? { ...result, notices: [...result.notices, ...unreadNotices(issue, pictures)] } : result;
}

type Answered = Extract<Answer<Reply>, { ok: true }>;

async function fromProse(issue: Issue, answer: Answered, { earlier, pictures }: Extraction): Promise<Extracted> {
  const first = preferWords(issue, answer.value);
  const corrected = await askToCorrect(answer, [
    ...inventedQuotes(issue, first, pictures).map(notInIssue),
    ...overlookedTasks(issue, first).map((task) => `This checklist item is neither quoted nor ignored: ${task}`),
    ...first.requirements
      .filter(({ quote }) => pictureQuoted(quote, pictures) !== undefined)
      .map(({ text }) => `If any words of the issue ask for this, quote them instead of the picture: ${text}`),
  ]);
  return corrected.ok ? toSpecs(issue, preferWords(issue, corrected.value), earlier, pictures) : corrected;
}

async function fromItems(issue: Issue, items: Item[], answer: Answered, extraction: Extraction): Promise<Extracted> {
  const { earlier, pictures, keepUnlisted } = extraction;
  const known = [...items, ...(issue.otherItems ?? [])];
  const unlistedIn = (reply: Reply) => ({
    ...reply,
    requirements: keepUnlisted ? outsideItems(known, reply.requirements) : [],
  });
  const corrected = await askToCorrect(
    answer,
    inventedQuotes(issue, unlistedIn(answer.value), pictures).map(notInIssue),
  );
  if (!corrected.ok) return corrected;

  const listed = specsOfItems(issue, items, entriesOf(issue, corrected.value));
  const unlisted = unlistedIn(corrected.value);
  if (inventedQuotes(issue, unlisted, pictures).length > 0) return misquoted(issue);
  const entries = new Map(entriesOf(issue, unlisted).map((entry) => [wordingOf(entry.text), entry]));
  if (listed.length + entries.size > MAX_REQUIREMENTS) return tooMany(issue, 'Split it into smaller specs.');
  const added = [...entries.values()].map((entry) => ({ issue: issue.ref, ...entry, amendment: null }));
  const specs = [...listed, ...assignIds(added, earlier)];
  return { ok: true, specs, ...wishesOf(issue, corrected.value, specs), notices: [] };
}

/** The reply's requirements. A contradiction counts only if it quotes a different passage of the issue itself. */
function entriesOf(issue: Issue, { requirements }: Reply): Entry[] {
  const inIssue = quotedIn(titleAndBody(issue));
  return requirements.map(({ contradicted_by: other, ...entry }) =>
    other && inIssue(other) && inIssue(entry.quote) && !quotedIn(entry.quote)(other)
      ? { ...entry, contradicted_by: clipEnd(other, LONGEST_PASSAGE) }
      : entry,
  );
}

function wishesOf(issue: Issue, reply: Reply, specs: Spec[]): { wishes?: string[] } {
  const inIssue = quotedIn(titleAndBody(issue));
  const wishes = [...new Set(reply.wishes)]
    .filter((wish) => inIssue(wish) || commentQuoting(issue, wish))
    .filter((wish) => !specs.some(({ quote }) => comparable(quote) === comparable(wish)))
    .slice(0, MAX_WISHES)
    .map((wish) => clipEnd(wish, LONGEST_PASSAGE));
  return wishes.length > 0 ? { wishes } : {};
}

const notInIssue = (quote: string) => `This is not in the issue; copy it exactly or drop it: ${quote}`;

/** Returns the first answer if it has no problems, or if a replay has no correction. */
async function askToCorrect(answer: Answered, problems: string[]): Promise<Answer<Reply>> {
  if (problems.length === 0) return answer;
  const next = await answer.followUp(`${section('problems', problems.join('\n'))}\nSend the whole corrected answer.`);
  return !next.ok && next.fault.notRecorded ? answer : next;
}

function preferWords(issue: Issue, reply: Reply): Reply {
  const inIssue = quotedIn(titleAndBody(issue));
  const requirements = reply.requirements.map((entry) =>
    inIssue(entry.quote) ? entry : { ...entry, quote: withoutPictureMarks(entry.quote) },
  );
  return { ...reply, requirements };
}

function misquoted({ ref }: Issue): Extracted {
  const reason = `The model twice quoted words that ${ref} does not contain.`;
  return { ok: false, fault: { cause: 'unconfirmed', reason, remedy: 'Run again, or set a more capable model.' } };
}

function tooMany({ ref }: Issue, remedy: string): Extracted {
  return {
    ok: false,
    fault: { cause: 'too-large', reason: `${ref} has over ${MAX_REQUIREMENTS} requirements.`, remedy },
  };
}

function earlierListPrompt(earlier: EarlierSpec[]): string[] {
  if (earlier.length === 0) return [];
  const list = earlier
    .map(({ id, quote, text, core, kind, dropped }) =>
      JSON.stringify({ id, quote: quote || '[picture N]', text, core, kind, dropped }),
    )
    .join('\n');
  return [
    'The issue or its comments have changed since this list was made. Repeat word for word each entry that still holds. A maintainer\'s comment may name an entry by its id: follow it, for example by changing "core" or by withdrawing the entry. An entry marked "dropped" stays out, unless the issue or a later comment asks for it again.',
    section('earlier', list),
  ];
}

function toSpecs(issue: Issue, reply: Reply, earlier: Spec[], pictures: IssuePictures): Extracted {
  if (inventedQuotes(issue, reply, pictures).length > 0) return misquoted(issue);
  // A checklist item that the model still leaves out is used as written, so that it is judged too.
  const tasks = overlookedTasks(issue, reply).map((task) => ({
    quote: task,
    text: task,
    core: false,
    kind: 'behaviour' as const,
    threshold: null,
  }));
  const distinct = new Map([...entriesOf(issue, reply), ...tasks].map((entry) => [wordingOf(entry.text), entry]));
  if (distinct.size > MAX_REQUIREMENTS) return tooMany(issue, 'Split it into smaller issues.');

  const inIssue = quotedIn(titleAndBody(issue));
  const cores = new Set(reply.requirements.filter(({ core }) => core).map(({ text }) => wordingOf(text)));
  const unnumbered = [...distinct.values()].map(
    (entry, index): Unnumbered => ({
      issue: issue.ref,
      ...entry,
      core: cores.size > 0 ? cores.has(wordingOf(entry.text)) : index === 0,
      amendment: inIssue(entry.quote) ? null : commentQuoting(issue, entry.quote),
      ...pictureFields(pictureQuoted(entry.quote, pictures)),
    }),
  );
  const notices = reply.withdrawn.flatMap(({ quote, comment_quote }) => {
    const amendment = commentQuoting(issue, comment_quote);
    return amendment && inIssue(quote) && !issue.confidential
      ? [`${amendment.author} withdrew "${quote}" from ${issue.ref}: ${amendment.url}`]
      : [];
  });
  const specs = assignIds(unnumbered, earlier);
  return { ok: true, specs, ...wishesOf(issue, reply, specs), notices };
}

function pictureFields(picture: string | undefined): Partial<Unnumbered> {
  return picture === undefined ? {} : { picture, quote: '', amendment: null };
}

function commentQuoting(issue: Issue, quote: string): Spec['amendment'] {
  const comment = issue.amendments.findLast(({ text }) => quotedIn(visibleMarkdown(text))(quote));
  return comment ? { author: comment.author, url: comment.url } : null;
}

function inventedQuotes(issue: Issue, reply: Reply, pictures: IssuePictures): string[] {
  const inIssue = quotedIn(titleAndBody(issue));
  return reply.requirements
    .map(({ quote }) => quote)
    .filter(
      (quote) => !inIssue(quote) && !commentQuoting(issue, quote) && pictureQuoted(quote, pictures) === undefined,
    );
}

function overlookedTasks(issue: Issue, reply: Reply): string[] {
  const quotes = [...reply.requirements, ...reply.withdrawn].map(({ quote }) => quote);
  const { tasks, rest } = openTasks(visibleMarkdown(issue.body));
  // An issue with too many requirements is refused later, so there is no need to compare them all.
  const asking = tasks.filter((task) => !DECLARATION.test(task)).slice(0, 10 * MAX_REQUIREMENTS);
  return unquoted(unquoted(asking, [...reply.ignored, ...reply.wishes], ''), quotes, `${issue.title}\n\n${rest}`);
}

export type Unnumbered = Omit<Spec, 'id'>;

/** Normalises a requirement's text for comparison. Symbols and letter case count: `-v` is not `-V`. */
function wordingOf(text: string): string {
  return text.replace(/[\s`]/g, '').replace(/\.$/, '');
}

/** A requirement that an edit left alone keeps its id and wording, and so its waiver. A new one takes a fresh id. */
function assignIds(requirements: Unnumbered[], earlier: Spec[]): Spec[] {
  let highest = Math.max(0, ...earlier.map(({ id }) => Number(/^R(\d+)$/.exec(id)?.[1] ?? 0)));
  return requirements.map(({ issue, ...requirement }) => {
    const same = earlier.find(
      ({ quote, text }) =>
        comparable(quote) === comparable(requirement.quote) && wordingOf(text) === wordingOf(requirement.text),
    );
    return {
      issue,
      id: same?.id ?? `R${++highest}`,
      ...requirement,
      ...(same && { quote: same.quote, text: same.text }),
    };
  });
}
