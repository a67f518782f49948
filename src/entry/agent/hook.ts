import { resolve } from 'node:path';
import { z } from 'zod';
import { unaudited } from '../../jobs/gate/gate.js';
import { openItems, agentBrief } from '../../core/render/agent.js';
import { headline } from '../../core/render/headline.js';
import type { Review } from '../../core/result/review.js';
import { faultFrom, haltsWork } from '../../core/result/causes.js';
import { type AgentName, AGENTS } from '../../core/settings/agents.js';
import type { RawSettings } from '../../core/settings/resolve.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { count, clipEnd, clipMiddle } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { logSafe } from '../../core/text/invisible.js';
import { redactAll } from '../../core/text/redact.js';
import { MAX_TEXT_CHARACTERS, plainIssue } from '../../core/result/issue.js';
import { openLocalChange } from '../../adapters/workspace/change.js';
import { withoutSecrets, progress } from '../cli/output.js';
import { openMemory } from '../memory.js';
import { readTextFile } from '../text-file.js';
import { openDesk, type Desk, issueOfBranch, auditTask, namedTask } from './desk.js';
import { userMessagesIn, usersWords } from './transcript.js';

// Agents wait ten minutes for a hook, as `init --agent` sets them up.
const LONGEST_SECONDS = 540;
const MAX_LATER_MESSAGES = 20;

const optional = z.string().nullish().catch(null);
const stopSchema = z.object({
  session_id: optional,
  sessionId: optional,
  conversation_id: optional,
  cwd: optional,
  workspace_roots: z.array(z.string()).catch([]),
  transcript_path: optional,
  transcriptPath: optional,
  prompt: optional,
  status: optional,
  background_tasks: z.array(z.unknown()).catch([]),
});
type Stop = z.infer<typeof stopSchema>;

/** No agent's own count of returns can be relied on. */
const ledgerSchema = z.object({
  version: z.literal(1),
  /** The working tree when it was last audited. */
  tree: z.string(),
  task: z.string(),
  returns: z.number(),
  /** What the agent was last sent back for; empty if it was let go. */
  open: z.array(z.string()),
  /** For an agent that gives only the latest message. */
  messages: z.array(z.string()),
});
type HookLedger = z.infer<typeof ledgerSchema>;
const FIRST_STOP: HookLedger = { version: 1, tree: '', task: '', returns: 0, open: [], messages: [] };

/** `back` is for the agent, and `told` for its user. */
type Answer = { back?: string; told?: string };

/** The reply to one stop. Never rejects. */
export async function answerStop(agent: AgentName, given: RawSettings, base: string | undefined): Promise<object> {
  let speaking = agent;
  let answer: Answer;
  try {
    const stop = readStop();
    // These two also run Claude Code's hooks.
    if (agent === 'claude') speaking = stop.conversation_id ? 'cursor' : stop.sessionId ? 'copilot' : agent;
    answer = await decide(stop, given, base);
  } catch (error) {
    const { reason, remedy } = faultFrom(error);
    answer = notAudited(`${reason} ${remedy}`);
  }
  const { back, told } = redactAll(answer, withoutSecrets);
  if (back) return speaking === 'cursor' ? { followup_message: back } : { decision: 'block', reason: back };
  if (told) progress(told);
  return told && AGENTS[speaking].showsMessages ? { systemMessage: logSafe(told) } : {};
}

function readStop(): Stop {
  try {
    return stopSchema.parse(JSON.parse(process.stdin.isTTY ? '' : readTextFile('-', 'standard input')));
  } catch {
    throw new SetupError(
      'The hook expects the JSON object of a stop event on standard input. Register it with issuegate init --agent NAME.',
    );
  }
}

function notAudited(why: string): Answer {
  return { told: `issuegate did not audit this work. ${why}`.trim() };
}

async function decide(stop: Stop, given: RawSettings, base: string | undefined): Promise<Answer> {
  if ((stop.status ?? 'completed') !== 'completed' || stop.background_tasks.length > 0) return {};
  const cwd = stop.cwd ?? stop.workspace_roots[0] ?? process.cwd();
  const opened = await openDesk(cwd, given, { base, env: process.env, progress });
  const timeout = given.timeout ? opened.settings.timeout : Math.min(opened.settings.timeout, LONGEST_SECONDS);
  // The agent writes the fix, so a patch would be paid for twice.
  const desk = { ...opened, settings: { ...opened.settings, timeout, repair: false } };

  const memory = openMemory([desk.root, 'hook', stop.session_id ?? stop.sessionId ?? stop.conversation_id], desk.env);
  const before = ledgerSchema.safeParse(JSON.parse(memory.read() || '{}')).data ?? FIRST_STOP;
  const remember = (changed: Partial<HookLedger>) => memory.write(JSON.stringify({ ...before, ...changed }));
  const tree = await workingTree(desk);
  if (tree === null || tree === before.tree) {
    if (before.open.length === 0) return {};
    remember({ open: [] });
    return letGo('it changed nothing more', before.open);
  }

  const messages = await messagesOf(stop, before.messages);
  const audited = await auditWork(desk, messages);
  if (!audited) return notAudited('It found no task: give the hook --issue, or name the issue in the branch.');
  const { review, task } = audited;
  const items = openItems(review);
  const open = items.map(({ id }) => id);
  const earlier = task === before.task ? before : FIRST_STOP;
  const limit = desk.settings['max-iterations'];
  const hindrance = desk.settings['fail-on'].includes('never')
    ? 'fail-on is never'
    : earlier.returns >= limit
      ? `it has been sent back ${count(limit, 'time')}`
      : earlier.open.length > 0 && earlier.open.every((id) => open.includes(id)) && 'it made no progress';
  const sendsBack = open.length > 0 && !hindrance;
  // Before the answer: a return that cannot be counted could go on for ever.
  remember({
    tree: haltsWork(review.cause) && open.length === 0 ? '' : tree,
    task,
    messages,
    returns: open.length === 0 && !review.cause ? 0 : earlier.returns + Number(sendsBack),
    open: sendsBack ? open : [],
  });

  if (sendsBack)
    return {
      back: agentBrief(
        items,
        'The work is audited again when you stop. If something cannot be done, tell the user why in your answer, and stop.',
      ),
    };
  if (hindrance && open.length > 0)
    return letGo(
      hindrance,
      items.map(({ id, text }) => `${id}: ${text}`),
    );
  if (review.cause === 'nothing-checkable' && review.requirements.length === 0) return {};
  const suspected = review.findings
    .filter(({ kind }) => kind === 'regression')
    .map(({ summary }) => clipEnd(summary, 400));
  return review.cause
    ? notAudited(`${review.reason} ${review.suggested_follow_up}`)
    : { told: [`issuegate: ${headline(review)}.`, ...suspected].join('\n') };
}

function letGo(why: string, open: string[]): Answer {
  return { told: `issuegate let the agent stop, as ${why}. Still open:\n${clipEnd(open.join('\n'), 1500)}` };
}

/** Its id; null if it is the base's. */
async function workingTree({ root, base, settings }: Desk): Promise<string | null> {
  const change = await openLocalChange(root, { base, leaveOut: settings.issue ? [resolve(root, settings.issue)] : [] });
  change.close();
  return change.files.length > 0 ? change.head.id : null;
}

async function messagesOf(stop: Stop, earlier: string[]): Promise<string[]> {
  const path = stop.transcript_path ?? stop.transcriptPath;
  const written = path ? await userMessagesIn(path) : [];
  const all = written.length > 0 ? written : [...new Set([...earlier, usersWords(stop.prompt ?? '')])].filter(Boolean);
  const kept = [...all.slice(0, 1), ...all.slice(1).slice(-MAX_LATER_MESSAGES)];
  return kept.map((text, index) => clipMiddle(text, index === 0 ? MAX_TEXT_CHARACTERS / 2 : MAX_TEXT_CHARACTERS / 20));
}

/** Against `--issue`, else the issue that the branch names, else what the user wrote. `task` changes when that does. */
async function auditWork(desk: Desk, [first, ...later]: string[]): Promise<{ review: Review; task: string } | null> {
  const name = desk.settings.issue ?? (await issueOfBranch(desk));
  if (name) {
    const review = await auditTask(namedTask(name, desk), desk).catch((error: unknown) =>
      unaudited(faultFrom(error), null),
    );
    // A number in a branch's name may be no issue's, and a cloud agent has no token to read one.
    if (review.change || desk.settings.issue || !first) return { review, task: name };
    progress(`${name} could not be read, so the task is the user's request. ${review.reason}`);
  }
  if (!first) return null;
  const amendments = later.map((text, index) => ({ author: 'the user', url: `message ${index + 2}`, text }));
  const issue = { ...plainIssue('the request', '', first), amendments };
  return { review: await auditTask({ key: digest(first), issue }, desk), task: digest([first, later]) };
}
