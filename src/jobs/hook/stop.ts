// Decides whether a coding agent that wants to stop is sent back to work.
import { z } from 'zod';
import { agentBrief, openItems } from '../../core/render/agent.js';
import { headline } from '../../core/render/headline.js';
import { haltsWork } from '../../core/result/causes.js';
import type { Review } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { clipEnd, count } from '../../core/text/clip.js';

/** What the hook remembers of one agent session. Agents do not reliably count how often they were sent back. */
export const hookRecordSchema = z.object({
  version: z.literal(1),
  /** The working tree when it was last audited. */
  tree: z.string(),
  /** A digest of the named issues and the settings at that time. */
  inputs: z.string().optional(),
  task: z.string(),
  /** How often the agent was sent back for this task. */
  returns: z.number(),
  /** The ids that the agent was last sent back for. Empty if it was allowed to stop. */
  open: z.array(z.string()),
  /** The user's messages so far, for an agent that reports only the latest. */
  messages: z.array(z.string()),
  /** Each of `open` with its words. */
  openTexts: z.array(z.string()).optional(),
  /** The time of the user's latest message whose turn needs no more auditing. */
  settled: z.number().optional(),
  /** The paths of the change when it was last audited. */
  paths: z.array(z.string()).optional(),
  /** Where the session began, if the agent works on the main branch of a repository with no remote. */
  base: z
    .string()
    .regex(/^[\da-f]+$/)
    .optional(),
});
export type HookRecord = z.infer<typeof hookRecordSchema>;
export const EMPTY_RECORD: HookRecord = { version: 1, tree: '', task: '', returns: 0, open: [], messages: [] };

/** `toAgent` sends the agent back. `toUser` lets it stop. */
export type HookReply = { toAgent?: string | undefined; toUser?: string | undefined };
export type StopDecision = { reply: HookReply; record: HookRecord };
type AuditedWork = Pick<HookRecord, 'tree' | 'inputs' | 'task' | 'paths' | 'settled'>;

// Claude Code wakes the agent when one of these ends, and the work is audited then.
// A shell command or a monitor may run for ever, as a dev server does.
const TASKS_THAT_END = ['subagent', 'workflow', 'MCP task'];

export interface Stop {
  status?: string | null | undefined;
  permission_mode?: string | null | undefined;
  background_tasks: { type?: string | null | undefined }[];
}

/** False if the agent was interrupted, is only planning, or waits for work that it has handed out. */
export function claimsToBeDone({ status, permission_mode: mode, background_tasks: tasks }: Stop): boolean {
  if ((status ?? 'completed') !== 'completed' || mode === 'plan') return false;
  return !tasks.some(({ type }) => TASKS_THAT_END.includes(type ?? ''));
}

export function notAudited(why: string): HookReply {
  return { toUser: `issuegate did not audit this work. ${why}`.trim() };
}

export function wasAudited({ tree, inputs }: AuditedWork, before: HookRecord): boolean {
  return tree === before.tree && inputs === (before.inputs ?? inputs);
}

/** For a stop with nothing new to audit. */
export function decideWithoutAudit(before: HookRecord): StopDecision {
  if (before.open.length === 0) return { reply: {}, record: before };
  return {
    reply: allowUnfinished('it changed nothing more', before.openTexts ?? before.open),
    record: { ...before, open: [] },
  };
}

export function decideAfterAudit(
  review: Review,
  work: AuditedWork,
  before: HookRecord,
  settings: Settings,
): StopDecision {
  const items = openItems(review);
  const open = items.map(({ id }) => id);
  const openTexts = items.map(({ id, text }) => `${id}: ${text}`);
  const earlier = work.task === before.task ? before : EMPTY_RECORD;
  const whyStop = reasonToAllowStop(open, earlier, settings);
  const sendsBack = open.length > 0 && !whyStop;
  const record: HookRecord = {
    ...before,
    ...work,
    // After an outage, the same tree must be audited again at the next stop.
    ...(haltsWork(review.cause) && open.length === 0 && { tree: '', settled: before.settled }),
    returns: open.length === 0 && !review.cause ? 0 : earlier.returns + Number(sendsBack),
    open: sendsBack ? open : [],
    openTexts: sendsBack ? openTexts : [],
  };
  if (open.length === 0) return { record, reply: summarise(review) };
  if (whyStop) return { record, reply: allowUnfinished(whyStop, openTexts) };
  const closing =
    'The work is audited again when you stop. If something cannot be done, tell the user why in your answer, and stop.';
  return { record, reply: { toAgent: agentBrief(items, closing) } };
}

function reasonToAllowStop(open: string[], earlier: HookRecord, settings: Settings): string | null {
  const limit = settings['max-iterations'];
  if (settings['fail-on'].includes('never')) return 'fail-on is never';
  if (earlier.returns >= limit) return `it has been sent back ${count(limit, 'time')}`;
  return earlier.open.length > 0 && earlier.open.every((id) => open.includes(id)) ? 'it made no progress' : null;
}

function allowUnfinished(why: string, open: string[]): HookReply {
  return { toUser: `issuegate let the agent stop, as ${why}. Still open:\n${clipEnd(open.join('\n'), 1500)}` };
}

function summarise(review: Review): HookReply {
  if (review.cause === 'nothing-checkable' && review.requirements.length === 0) return {};
  if (review.cause) return notAudited(`${review.reason} ${review.suggested_follow_up}`);
  const suspected = review.findings
    .filter(({ kind }) => kind === 'regression')
    .map(({ summary }) => clipEnd(summary, 400));
  return { toUser: [`issuegate: ${headline(review)}.`, ...suspected].join('\n') };
}
