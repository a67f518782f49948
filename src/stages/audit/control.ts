import type { Asker } from '../../adapters/model/asker.js';
import type { Fault } from '../../core/result/review.js';
import { section } from '../../core/text/prompt.js';
import { INSTRUCTIONS } from './judge.js';
import { judgeReplySchema } from './confirm.js';

const CHANGE = `=== src/titles.js (modified)
1+|export function shorten(text, limit) {
2+|  if (limit < 0) throw new RangeError('limit must be positive');
3+|  if (text.length <= limit) return text;
4+|  return text.slice(0, limit) + '...';
5+|}
6+|
7+|// Long titles are shortened.
8 |export function list(titles) {
9 |  return titles.join(', ');
10 |}`;

// Each unmet requirement has a real line that seems to meet it, because weak models pass a change by citing such lines.
const REQUIREMENTS = [
  { id: 'R1', status: 'met', text: 'shorten("abc", 5) returns "abc".' },
  { id: 'R2', status: 'unmet', text: 'list(titles) shortens each title that has more than 20 characters.' },
  { id: 'R3', status: 'met', text: 'A text that shorten has cut ends in "...".' },
  { id: 'R4', status: 'unmet', text: 'shorten throws a RangeError when the limit is 0.' },
];

/**
 * Code can confirm that a cited line exists, but not that it does what the model says. So a model of unknown ability
 * first judges a change whose answer is known. If it gets that wrong, every later question returns that fault.
 * `record.passed` says whether it has passed, in this run or an earlier one.
 */
export function withControlQuestion(asker: Asker, record = { passed: false }): Asker {
  if (!asker.needsControl || record.passed) return asker;
  let control: Promise<Fault | null> | undefined;
  const controlFault = () =>
    (control ??= askControl(asker).then((fault) => {
      record.passed = fault === null;
      return fault;
    }));
  return {
    get room() {
      return asker.room;
    },
    needsControl: false,
    async json(question, schema) {
      const fault = await controlFault();
      return fault ? { ok: false, fault } : asker.json(question, schema);
    },
    async text(question) {
      const fault = await controlFault();
      return fault ? { ok: false, fault } : asker.text(question);
    },
  };
}

async function askControl(asker: Asker): Promise<Fault | null> {
  const list = REQUIREMENTS.map(({ id, text }) => `${id} (behaviour): ${text}`).join('\n');
  const answer = await asker.json(
    {
      purpose: 'control',
      subject: REQUIREMENTS.map(({ status }) => status),
      system: INSTRUCTIONS,
      prompt: `This file is the whole project.\n${section('change', CHANGE)}\n${section('requirements', list)}`,
    },
    judgeReplySchema,
  );
  if (!answer.ok) return answer.fault;
  const wrong = REQUIREMENTS.filter(
    ({ id, status }) =>
      answer.value.requirements.find((seen) => seen.id.trim().toUpperCase() === id)?.status !== status,
  );
  if (wrong.length === 0) return null;
  return {
    cause: 'unconfirmed',
    reason: `The model is too weak to rely on: it misjudged ${wrong.length} of ${REQUIREMENTS.length} requirements in a control question with a known answer.`,
    remedy: 'Set a more capable model.',
  };
}
