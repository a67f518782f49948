// Reads one disputed requirement again. The argument is shown to one model call, which only chooses code to open and an
// input to try. The judge gets that code and that input, so no argument can persuade it.
import { z } from 'zod';
import type { Asker } from '../../adapters/model/asker.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { Fault } from '../../core/result/causes.js';
import { type Counterexample, fingerprint, type Requirement, specSchema } from '../../core/result/requirement.js';
import { clipEnd } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { numbered, splitLines } from '../context/listing.js';
import { repositoryTools } from '../context/tools.js';
import { withQuestions } from '../context/with-questions.js';
import { type AuditInput, audit } from './audit.js';
import { describeFinding } from './earlier-findings.js';
import { whyNotExamined } from './requirement.js';

const MAX_PLACES = 5;
const MAX_LINES = 150;
const MAX_OPENED_CHARACTERS = 24_000;
const MAX_INPUT_CHARACTERS = 200;

const INSTRUCTIONS = `A reviewer found that a code change does not meet a requirement, and someone disputes that. A new judge will decide. The judge will not see the argument, only the code and the input that you choose. Do not decide who is right.

"places": up to ${MAX_PLACES} ranges of lines, of at most ${MAX_LINES} lines each. Open the code that the argument points to, and the code that shows whether it is really reached. Find them with the tools.
"input": one concrete call or command that tests the disputed point, with no comment or explanation in it; null if there is none.
"expected": what the requirement says that input must give, whatever the argument says; null without an input.`;

const replySchema = z.object({
  places: z.array(z.object({ path: z.string(), start: z.number(), end: z.number() })),
  input: z.string().nullable(),
  expected: z.string().nullable(),
});

const ABOUT_FINDING =
  'Another reader reported the following, and may be wrong. It is met only if you can show from the code that this does not happen.';

export interface SecondReading {
  requirement: Requirement;
  /** The input that the argument led to. */
  chosen: Counterexample | null;
}

export async function readAgain(
  finding: Requirement,
  argument: string,
  input: Omit<AuditInput, 'specs' | 'earlier'>,
  asker: Asker,
): Promise<SecondReading | Fault> {
  const { head, files } = input.change;
  const described = describeFinding(finding);
  const answer = await asker.json(
    {
      purpose: 'dispute',
      subject: [head.id, fingerprint(finding), argument],
      system: INSTRUCTIONS,
      prompt: paragraphs(
        section('requirement', finding.text),
        section('finding', described),
        section('changed-files', clipEnd(files.map(({ path }) => path).join('\n'), 4000)),
        section('argument', argument),
      ),
      tools: repositoryTools(head),
    },
    replySchema,
  );
  if (!answer.ok) return answer.fault;

  const places = answer.value.places.slice(0, MAX_PLACES);
  const room = Math.min(MAX_OPENED_CHARACTERS, asker.room / 4);
  const opened = clipEnd(
    (await Promise.all(places.map((place) => open(head, place)))).filter(Boolean).join('\n'),
    room,
  );
  const chosen = chosenInput(answer.value);
  const added = paragraphs(
    `${ABOUT_FINDING}\n${section('finding', described)}`,
    opened && `This code may bear on it:\n${section('code', opened)}`,
    chosen && `Trace this input too:\n${section('input', chosen.input)}`,
  );
  const withOpenedCode = withQuestions(asker, added.length, (question) =>
    question.purpose === 'control'
      ? question
      : { ...question, subject: [question.subject, 'dispute', places], prompt: paragraphs(added, question.prompt) },
  );
  const [requirement = finding] = (await audit({ ...input, specs: [specSchema.parse(finding)] }, withOpenedCode))
    .requirements;
  return requirement.status === 'not-examined' ? whyNotExamined(requirement) : { requirement, chosen };
}

async function open(tree: Tree, { path, start, end }: z.infer<typeof replySchema>['places'][number]): Promise<string> {
  const content = await tree.read(path);
  if (content.kind !== 'text') return '';
  const lines = splitLines(content.text);
  const first = Math.max(1, Math.floor(start));
  const last = Math.min(lines.length, Math.floor(end), first + MAX_LINES - 1);
  return first > last ? '' : [`=== ${path}`, ...numbered(lines, first, last)].join('\n');
}

/** A longer text is dropped and not cut, since it could carry the argument itself. */
function chosenInput({ input, expected }: z.infer<typeof replySchema>): Counterexample | null {
  if (!input?.trim() || !expected || input.length > MAX_INPUT_CHARACTERS) return null;
  return { kind: 'counterexample', input, expected, actual: 'something else', ran: false };
}
