import { z } from 'zod';
import type { Asker } from '../../adapters/model/asker.js';
import type { Fault } from '../../core/result/review.js';
import { type Spec, specSchema } from '../../core/result/requirement.js';
import { openTasks, visibleMarkdown } from '../../core/text/markdown.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { type Issue, issueText, ownText, wordsKey } from '../../core/result/issue.js';
import { aboutItems, specsOfItems } from './items.js';
import { gatherPictures, ABOUT_PICTURES, unseen, unreadNotices, type Album, pictureQuoted } from './pictures.js';
import { comparable, quotedIn, unquoted } from './quotation.js';

const MAX_REQUIREMENTS = 60;
// What a template has the reporter declare.
const DECLARATION =
  /^\W*I(?:['’]ve| have| had| did)?(?: already| also)? (?:read|search|check|look|tried|verif|review|agree|confirm|understand|accept|am (?:willing|using|running))/i;

const INSTRUCTIONS = `List what a software issue requires of the change that resolves it. You will not see the change.

- One requirement for each separately checkable thing that the issue asks, in its order. Do not split one behaviour into its examples, and do not repeat the title when the body says the same.
- A bug report requires that its example, and the kind of input it stands for, behave as expected. Name the example and the expected result. A guess at the cause or a suggested fix is no requirement.
- Each checklist item that asks for something is a requirement of its own, however short ("Tests", "Docs"); quote the item.
- A constraint ("no new dependency", "the old output stays as it is") is a requirement.
- These are not: template text and its declarations ("I searched for duplicates"), versions, background, questions, struck-out text, and ideas marked optional, later or out of scope.
- Invent nothing, not even tests or docs that the issue does not ask for. If it asks for nothing checkable, return no requirements.
- A maintainer's comment can add, change or withdraw a requirement; the latest word holds. Quote the comment for one that it adds or changes.

"quote": the shortest passage that asks for it, copied exactly, in the issue's language.
"text": one sentence in English that stands alone and states what must be true.
"core": true only for the reason the issue exists, usually one requirement: without it the change is pointless. Options, edge cases, docs and constraints are not core unless the issue says so.
"kind": behaviour (shows when the code runs), artifact (docs, tests, a file or a structure must exist), constraint (something must not happen or change), tests-pass (the whole suite passes), lint-clean, coverage (of the new code), total-coverage (of the project).
"threshold": the percentage that a coverage requirement names, else null.
"ignored": each unticked checklist item that you left out, copied exactly.
"withdrawn": each passage of the issue that a maintainer's comment withdrew, with that comment's words.`;

const replySchema = z.object({
  requirements: z.array(specSchema.pick({ quote: true, text: true, core: true, kind: true, threshold: true })),
  ignored: z.array(z.string()),
  withdrawn: z.array(z.object({ quote: z.string(), comment_quote: z.string() })),
});
type Reply = z.infer<typeof replySchema>;

export type Fixed = { ok: true; specs: Spec[]; notices: string[] } | { ok: false; fault: Fault };

/** Asks for an issue's requirements and confirms each quotation. Those unchanged since `earlier` keep their ids. */
export async function fixRequirements(issue: Issue, earlier: Spec[], asker: Asker, images = true): Promise<Fixed> {
  const { items } = issue;
  if (!ownText(issue) && issue.amendments.length === 0) return { ok: true, specs: [], notices: [] };
  if (items && items.length > MAX_REQUIREMENTS)
    return tooMany(issue, 'Name those that the change takes on in its description.');

  let album = await gatherPictures(issue, images);
  const pictures = album.shown.map(({ picture }) => picture);
  const prompt = paragraphs(
    issueText(issue),
    pictures.length > 0 && ABOUT_PICTURES,
    items && aboutItems(items),
    ...reminderOf(earlier),
  );
  const subject = items ? [wordsKey(issue), items.map(({ id }) => id)] : wordsKey(issue);
  let answer = await asker.json(
    { purpose: 'requirements', subject, system: INSTRUCTIONS, prompt, pictures },
    replySchema,
  );
  if (!answer.ok) return answer;
  if (answer.blind) album = unseen(album);
  const notices = unreadNotices(issue, album);
  if (items) return { ok: true, specs: specsOfItems(issue, items, answer.value.requirements), notices };

  const complaints = [
    ...unfounded(issue, answer.value, album).map(
      (quote) => `This is not in the issue; copy it exactly or drop it: ${quote}`,
    ),
    ...overlooked(issue, answer.value).map((task) => `This checklist item is neither quoted nor ignored: ${task}`),
  ];
  if (complaints.length > 0) {
    answer = await answer.followUp(`${section('problems', complaints.join('\n'))}\nSend the whole corrected answer.`);
    if (!answer.ok) return answer;
  }
  const settled = settle(issue, answer.value, earlier, album);
  return settled.ok ? { ...settled, notices: [...settled.notices, ...notices] } : settled;
}

function tooMany({ ref }: Issue, remedy: string): Fixed {
  return {
    ok: false,
    fault: { cause: 'too-large', reason: `${ref} has over ${MAX_REQUIREMENTS} requirements.`, remedy },
  };
}

function reminderOf(earlier: Spec[]): string[] {
  if (earlier.length === 0) return [];
  const list = earlier
    .map(({ quote, text, core, kind }) => JSON.stringify({ quote: quote || '[picture N]', text, core, kind }))
    .join('\n');
  return [
    'The issue has been edited since this list was made. Repeat word for word each entry that still holds.',
    section('earlier', list),
  ];
}

function settle(issue: Issue, reply: Reply, earlier: Spec[], album: Album): Fixed {
  if (unfounded(issue, reply, album).length > 0) {
    const reason = `The model twice quoted words that ${issue.ref} does not contain.`;
    return { ok: false, fault: { cause: 'unconfirmed', reason, remedy: 'Run again, or set a more capable model.' } };
  }
  // A checklist item that the model still passes over counts as written, so that it cannot go unjudged.
  const tasks = overlooked(issue, reply).map((task) => ({
    quote: task,
    text: task,
    core: false,
    kind: 'behaviour' as const,
    threshold: null,
  }));
  const distinct = new Map([...reply.requirements, ...tasks].map((entry) => [wordingOf(entry.text), entry]));
  if (distinct.size > MAX_REQUIREMENTS) return tooMany(issue, 'Split it into smaller issues.');

  const inIssue = quotedIn(ownText(issue));
  const cores = new Set(reply.requirements.filter(({ core }) => core).map(({ text }) => wordingOf(text)));
  const unnumbered = [...distinct.values()].map(
    (entry, index): Unnumbered => ({
      issue: issue.ref,
      ...entry,
      core: cores.size > 0 ? cores.has(wordingOf(entry.text)) : index === 0,
      amendment: inIssue(entry.quote) ? null : amendmentSaying(issue, entry.quote),
      ...restingOn(pictureQuoted(entry.quote, album)),
    }),
  );
  const notices = reply.withdrawn.flatMap(({ quote, comment_quote }) => {
    const amendment = amendmentSaying(issue, comment_quote);
    return amendment && inIssue(quote) && !issue.confidential
      ? [`${amendment.author} withdrew "${quote}" from ${issue.ref}: ${amendment.url}`]
      : [];
  });
  return { ok: true, specs: assignIds(unnumbered, earlier), notices };
}

function restingOn(picture: string | undefined): Partial<Unnumbered> {
  return picture === undefined ? {} : { picture, quote: '', amendment: null };
}

function amendmentSaying(issue: Issue, quote: string): Spec['amendment'] {
  const comment = issue.amendments.findLast(({ text }) => quotedIn(visibleMarkdown(text))(quote));
  return comment ? { author: comment.author, url: comment.url } : null;
}

function unfounded(issue: Issue, reply: Reply, album: Album): string[] {
  const inIssue = quotedIn(ownText(issue));
  return reply.requirements
    .map(({ quote }) => quote)
    .filter((quote) => !inIssue(quote) && !amendmentSaying(issue, quote) && pictureQuoted(quote, album) === undefined);
}

function overlooked(issue: Issue, reply: Reply): string[] {
  const quotes = [...reply.requirements, ...reply.withdrawn].map(({ quote }) => quote);
  const { tasks, rest } = openTasks(visibleMarkdown(issue.body));
  // More than may be listed is refused later, and the rest need not be compared.
  const asking = tasks.filter((task) => !DECLARATION.test(task)).slice(0, 10 * MAX_REQUIREMENTS);
  return unquoted(unquoted(asking, reply.ignored, ''), quotes, `${issue.title}\n\n${rest}`);
}

export type Unnumbered = Omit<Spec, 'id'>;

/** Equal for two statements of one requirement. Symbols and letter case count: `-v` is not `-V`. */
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
