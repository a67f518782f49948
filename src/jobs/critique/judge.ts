import { z } from 'zod';
import type { Asker } from '../../adapters/model/asker.js';
import { type Fault, type Outcome, VERDICTS } from '../../core/result/review.js';
import { clipMiddle, count } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { CritiqueTask } from './task.js';

export type CritiqueResult = { ok: true; outcome: Outcome } | { ok: false; fault: Fault };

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
const MIN_TRACE_ROOM = 1000;

const replySchema = z
  .object({ missing_items: z.array(z.string()), verdict: z.enum(VERDICTS), suggested_follow_up: z.string() })
  .refine(
    (reply) =>
      ['satisfied', 'unknown'].includes(reply.verdict) ||
      [...reply.missing_items, reply.suggested_follow_up].some(hasContent),
    'Say in missing_items what is missing.',
  );

export async function judgeTask(task: CritiqueTask, asker: Asker): Promise<CritiqueResult> {
  const { room } = asker;
  const first = await askOnce(task, asker);
  return !first.ok && asker.room < room ? askOnce(task, asker) : first;
}

async function askOnce(task: CritiqueTask, asker: Asker): Promise<CritiqueResult> {
  const work = [section('request', task.original_request), section('response', task.final_response)].join('\n\n');
  if (work.length > asker.room)
    return tooLarge(
      `The request and the response are longer than the ${count(asker.room, 'character')} that fit.`,
      'Critique the work in parts.',
    );
  const trace = showTrace(task.tool_trace, Math.max(MIN_TRACE_ROOM, asker.room - work.length));
  const prompt = `${work}\n\n${trace ? section('trace', trace.text) : 'There is no trace.'}`;
  const answer = await asker.json({ purpose: 'critique', subject: task, system: INSTRUCTIONS, prompt }, replySchema);
  if (!answer.ok) return answer;

  const outcome = outcomeOf(answer.value);
  if (outcome.verdict === 'satisfied' && trace?.everyStep === false) {
    return tooLarge(
      'Nothing is missing in what was read, but the middle of the trace did not fit.',
      'Shorten tool_trace.',
    );
  }
  return { ok: true, outcome };
}

/** If the model lists a fault, the verdict is not `satisfied`, whatever the model says. */
function outcomeOf(reply: Outcome): Outcome {
  const items = [...new Set(reply.missing_items.filter(hasContent).map((item) => item.trim()))];
  const verdict = reply.verdict === 'satisfied' && items.length > 0 ? 'partial' : reply.verdict;
  const fallback = items[0]
    ? `Resolve this: ${items[0]}`
    : 'The request asks for nothing that can be checked. Say in it what the result must be.';
  const next = hasContent(reply.suggested_follow_up) ? reply.suggested_follow_up.trim() : fallback;
  return { verdict, missing_items: items, suggested_follow_up: verdict === 'satisfied' ? '' : next };
}

function hasContent(text: string): boolean {
  return !PLACEHOLDER.test(text.trim());
}

function tooLarge(reason: string, remedy: string): CritiqueResult {
  return { ok: false, fault: { cause: 'too-large', reason, remedy } };
}

const PART_LIMITS = [Infinity, 8000, 2000, 500, 200];

interface ShownTrace {
  text: string;
  /** False when steps are left out, and not only the middles of long values. */
  everyStep: boolean;
}

/** Returns null if there is no trace. An empty list is a trace, and says that no tool was used. */
function showTrace(trace: unknown, room: number): ShownTrace | null {
  if (trace === undefined || trace === null || (typeof trace === 'string' && !trace.trim())) return null;
  const steps = stepsOf(trace);
  let text = '';
  for (const limit of PART_LIMITS) {
    text = steps.map((step) => showStep(step, limit)).join('\n') || '(no steps)';
    if (text.length <= room) return { text, everyStep: true };
  }
  return { text: clipMiddle(text, room), everyStep: false };
}

function stepsOf(trace: unknown): unknown[] {
  if (typeof trace === 'string') return trace.trim().split(/\r?\n/);
  return Array.isArray(trace) ? trace : [trace];
}

function showStep(step: unknown, limit: number): string {
  if (typeof step === 'string') return clipMiddle(step, limit);
  return JSON.stringify(step, (_, value: unknown) => (typeof value === 'string' ? clipMiddle(value, limit) : value));
}
