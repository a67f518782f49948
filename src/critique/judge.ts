import { z } from 'zod';
import type { Asker } from '../model/asker.js';
import { type Fault, type Outcome, VERDICTS } from '../result.js';
import { count } from '../text/clip.js';
import { section } from '../text/prompt.js';
import type { CritiqueTask } from './task.js';
import { showTrace } from './trace.js';

export type Judgement = { ok: true; outcome: Outcome } | { ok: false; fault: Fault };

const INSTRUCTIONS = `You check whether a finished task did what was asked. You get the request, the final response and sometimes a trace of the tools that were used. You only report: do not do the task yourself.

Look for three things.
- Omissions: a part of the request, or a constraint such as format, length, language or "do not", that was left out or broken.
- Scope drift: an answer to another or an easier task, or actions beyond the request that its author would object to.
- Unsupported claims: the response says that something was done, run or checked, and the trace lacks that step or shows it failing. Go by the last attempt. With no trace, judge the response alone and hold no claim against it. Where the trace says that characters are left out, a step may be among them.

Ask for nothing that the request does not. A different but valid approach is fine, and so is a style that you would not choose. Work that the response admits it left undone is still undone.

missing_items: one short sentence for each fault, naming the words of the request or the step of the trace that shows it.
verdict: "missing" if the main thing asked for is not delivered; "partial" if it is, but there is a fault; "satisfied" if there is none; "unknown" only if the request asks for nothing that can be checked.
suggested_follow_up: one instruction that would finish the work; empty if satisfied.`;

const PLACEHOLDER = /^(?:none|n\/a|nothing|-)?\.?$/i;
const LEAST_TRACE = 1000;

const replySchema = z
  .object({ missing_items: z.array(z.string()), verdict: z.enum(VERDICTS), suggested_follow_up: z.string() })
  .refine(
    (reply) =>
      ['satisfied', 'unknown'].includes(reply.verdict) ||
      [...reply.missing_items, reply.suggested_follow_up].some(saysSomething),
    'Say in missing_items what is missing.',
  );

export async function judgeTask(task: CritiqueTask, asker: Asker): Promise<Judgement> {
  const { room } = asker;
  const first = await askOnce(task, asker);
  return !first.ok && asker.room < room ? askOnce(task, asker) : first;
}

async function askOnce(task: CritiqueTask, asker: Asker): Promise<Judgement> {
  const work = [section('request', task.original_request), section('response', task.final_response)].join('\n\n');
  if (work.length > asker.room)
    return tooLarge(
      `The request and the response are longer than the ${count(asker.room, 'character')} that fit.`,
      'Critique the work in parts.',
    );
  const trace = showTrace(task.tool_trace, Math.max(LEAST_TRACE, asker.room - work.length));
  const prompt = `${work}\n\n${trace ? section('trace', trace.text) : 'There is no trace.'}`;
  const answer = await asker.json({ purpose: 'critique', subject: task, system: INSTRUCTIONS, prompt }, replySchema);
  if (!answer.ok) return answer;

  const outcome = settle(answer.value);
  if (outcome.verdict === 'satisfied' && trace?.everyStep === false) {
    return tooLarge(
      'Nothing is missing in what was read, but the middle of the trace did not fit.',
      'Shorten tool_trace.',
    );
  }
  return { ok: true, outcome };
}

/** A listed fault outweighs the model's own verdict. */
function settle(reply: Outcome): Outcome {
  const items = [...new Set(reply.missing_items.filter(saysSomething).map((item) => item.trim()))];
  const verdict = reply.verdict === 'satisfied' && items.length > 0 ? 'partial' : reply.verdict;
  const fallback = items[0]
    ? `Resolve this: ${items[0]}`
    : 'The request asks for nothing that can be checked. Say in it what the result must be.';
  const next = saysSomething(reply.suggested_follow_up) ? reply.suggested_follow_up.trim() : fallback;
  return { verdict, missing_items: items, suggested_follow_up: verdict === 'satisfied' ? '' : next };
}

function saysSomething(text: string): boolean {
  return !PLACEHOLDER.test(text.trim());
}

function tooLarge(reason: string, remedy: string): Judgement {
  return { ok: false, fault: { cause: 'too-large', reason, remedy } };
}
