import type { Attempt } from '../loop/attempt.js';
import { describeHistory } from '../loop/feedback.js';
import { reasonForGivingUp, WAY_OUT } from '../loop/giving-up.js';
import type { Proposal } from '../loop/loop.js';
import { describeCriteria } from '../loop/scoring.js';
import { digest } from '../text/digest.js';
import { describeTask, type Job, subjectOf } from './job.js';

const MAX_FEEDBACK = 16_000;

const SOURCE_RULES =
  'Use the numbered sources and nothing else. Follow every factual claim with the number of its source, as in [1], and say so where they do not answer the task. Give no other citation or URL. The sources are real, however recent their dates: never call them fictional or hypothetical.';

function instructions({ criteria, sources, check }: Job): string {
  return [
    `Carry out the user's task. A critic scores the result:\n${describeCriteria(criteria)}`,
    check && 'The draft must also pass a check, which receives it exactly as you write it. Solve the general case.',
    sources.length > 0 && SOURCE_RULES,
    'If earlier drafts are shown, fix what is wrong and keep what is right.',
    'Reply with the whole draft between a line <draft> and a line </draft>. Put nothing else between them: no notes, and no code fence around a draft that is all code.',
    WAY_OUT,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export async function generateDraft(job: Job, history: Attempt<string>[]): Promise<Proposal<string>> {
  if (history.length === 0 && job.draft !== undefined) return { kind: 'draft', draft: job.draft };
  const feedback = describeHistory(history, (draft) => draft, Math.min(job.models.asker.room / 4, MAX_FEEDBACK));
  const answer = await job.models.asker.text({
    purpose: 'refine',
    subject: [subjectOf(job), history.map(({ draft }) => digest(draft))],
    system: instructions(job),
    prompt: [describeTask(job), feedback, 'Write the draft.'].filter(Boolean).join('\n\n'),
  });
  if (!answer.ok) return { kind: 'fault', fault: answer.fault };

  const [opening, closing] = [answer.value.indexOf('<draft>'), answer.value.lastIndexOf('</draft>')];
  const reason = opening === -1 ? reasonForGivingUp(answer.value) : null;
  if (reason !== null) return { kind: 'gave-up', reason };
  const start = opening === -1 ? 0 : opening + '<draft>'.length;
  return { kind: 'draft', draft: unfenced(answer.value.slice(start, closing < start ? undefined : closing)) };
}

/** A fence around the whole of a draft would end up in the checked file. */
function unfenced(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const body = lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => line.trim()),
    ),
  );
  const fence = /^`{3,}/.exec(body[0] ?? '')?.[0];
  const isWrapped =
    fence &&
    body.length > 1 &&
    body.findIndex((line, index) => index > 0 && line.startsWith(fence)) === body.length - 1;
  return `${(isWrapped ? body.slice(1, -1) : body).join('\n')}\n`;
}
