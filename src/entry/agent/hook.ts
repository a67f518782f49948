import { isatty } from 'node:tty';
import { z } from 'zod';
import { openLocalChange, repositoryRoot } from '../../adapters/workspace/change.js';
import { withheldNotice } from '../../adapters/workspace/secret-files.js';
import { faultFrom } from '../../core/result/causes.js';
import { issueDigest, MAX_TEXT_CHARACTERS } from '../../core/result/issue.js';
import { type AgentName, AGENTS } from '../../core/settings/agents.js';
import type { RawSettings } from '../../core/settings/resolve.js';
import { valuesIn } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { clipMiddle } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { logSafe } from '../../core/text/invisible.js';
import { parseOrKeep } from '../../core/text/json.js';
import { redactAll } from '../../core/text/redact.js';
import {
  claimsToBeDone,
  decideAfterAudit,
  decideWithoutAudit,
  EMPTY_RECORD,
  type HookRecord,
  hookRecordSchema,
  type HookReply,
  notAudited,
  type StopDecision,
  wasAudited,
} from '../../jobs/hook/stop.js';
import { progress, withoutSecrets } from '../cli/output.js';
import { openMemory, taskMemory } from '../memory.js';
import { auditWork, openSession, type Session } from '../session.js';
import { readTextFile } from '../text-file.js';
import { defaultTask } from './task.js';
import { userMessagesIn, usersWords } from './transcript.js';
import { changedSince, headAt, isAncestor, isOwnBase } from './turn.js';

// Agents wait ten minutes for a hook, as `init --agent` sets them up.
const LONGEST_SECONDS = 540;
const MAX_LATER_MESSAGES = 20;
const ON_MAIN =
  "It cannot tell which commits on the main branch are the agent's. Have the agent work on a branch, or give the hook --base.";

const optional = z.string().nullish().catch(null);
const stopEventSchema = z.object({
  session_id: optional,
  sessionId: optional,
  conversation_id: optional,
  cwd: optional,
  workspace_roots: z.array(z.string()).catch([]),
  transcript_path: optional,
  transcriptPath: optional,
  prompt: optional,
  status: optional,
  permission_mode: optional,
  hook_event_name: optional,
  hookEventName: optional,
  timestamp: optional,
  background_tasks: z.array(z.object({ type: optional }).catch({})).catch([]),
});
type StopEvent = z.infer<typeof stopEventSchema>;
type Caller = AgentName | 'vscode';

const readStandardInput = () => (isatty(0) ? '' : readTextFile('-', 'standard input'));

/** The reply to one stop event. Never rejects. */
export async function answerStop(
  agent: AgentName,
  given: RawSettings,
  base: string | undefined,
  readInput = readStandardInput,
): Promise<object> {
  let caller: Caller = agent;
  let answer: HookReply;
  try {
    const stop = readStopEvent(readInput);
    caller = callerOf(agent, stop);
    answer = await handleStop(stop, given, base);
  } catch (error) {
    const { reason, remedy } = faultFrom(error);
    answer = notAudited(`${reason} ${remedy}`);
  }
  const { toAgent, toUser } = redactAll(answer, withoutSecrets);
  if (toAgent) return sendBack(caller, toAgent);
  if (toUser) progress(toUser);
  return toUser && (caller === 'vscode' || AGENTS[caller].showsMessages) ? { systemMessage: logSafe(toUser) } : {};
}

function readStopEvent(readInput: () => string): StopEvent {
  try {
    return stopEventSchema.parse(JSON.parse(readInput()));
  } catch {
    throw new SetupError(
      'The hook expects the JSON object of a stop event on standard input. Register it with issuegate init --agent NAME.',
    );
  }
}

/** Cursor, Copilot and VS Code also run Claude Code's hooks, and expect their own form of reply. */
function callerOf(agent: AgentName, stop: StopEvent): Caller {
  if (agent !== 'claude' && agent !== 'copilot') return agent;
  if (stop.conversation_id) return 'cursor';
  if (stop.timestamp && (stop.hook_event_name ?? stop.hookEventName)) return 'vscode';
  return stop.sessionId ? 'copilot' : agent;
}

function sendBack(caller: Caller, reason: string): object {
  if (caller === 'cursor') return { followup_message: reason };
  const block = { decision: 'block', reason };
  // Copilot CLI can send the same event as VS Code, and reads the outer keys.
  return caller === 'vscode' ? { ...block, hookSpecificOutput: { hookEventName: 'Stop', ...block } } : block;
}

async function handleStop(stop: StopEvent, given: RawSettings, givenBase: string | undefined): Promise<HookReply> {
  if (!claimsToBeDone(stop)) return {};
  const root = await repositoryRoot(stop.cwd ?? stop.workspace_roots[0] ?? process.cwd());
  const id = stop.session_id ?? stop.sessionId ?? stop.conversation_id;
  const memory = openMemory([root, 'hook', id], process.env);
  const saved = hookRecordSchema.safeParse(parseOrKeep(memory.read())).data ?? EMPTY_RECORD;
  const { messages, times } = await conversationOf(stop, saved.messages);

  const ownBase = !givenBase && (await isOwnBase(root));
  const keepsBase = ownBase && saved.base && (await isAncestor(root, saved.base));
  const start = keepsBase ? saved.base : ownBase ? await headAt(root, saved.base ? undefined : times[0]) : '';
  const before = { ...saved, messages, ...(start && { base: start }) };

  const opened = await openSession(root, { given, config: 'merge-base', base: start || givenBase, progress });
  const timeout = given.timeout ? opened.settings.timeout : Math.min(opened.settings.timeout, LONGEST_SECONDS);
  // The agent writes the fix, so a patch would be paid for twice.
  const session = { ...opened, settings: { ...opened.settings, timeout, repair: false } };
  const mayHideCommits = ownBase && !keepsBase && (!start || times.length === 0 || saved.base !== undefined);
  const { reply, record } = await decide(session, before, times, mayHideCommits);
  // Save before replying. If the count cannot be saved, the agent could be sent back for ever.
  memory.write(JSON.stringify(record));
  return reply;
}

/** `times` are those of the user's messages. `mayHideCommits` says that the base may hold the agent's own work. */
async function decide(
  session: Session,
  before: HookRecord,
  times: number[],
  mayHideCommits: boolean,
): Promise<StopDecision> {
  const { root, base, settings, namedIssues } = session;
  const change = await openLocalChange(root, { base, leaveOut: namedIssues.map(({ path }) => path) });
  try {
    const settled = times.at(-1);
    const unchanged = decideWithoutAudit({ ...before, settled });
    if (change.files.length === 0) return mayHideCommits ? { ...unchanged, reply: notAudited(ON_MAIN) } : unchanged;

    // The work may be older than these turns, and then it is not the agent's.
    const paths = [...new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]))];
    const since = times.find((time) => time > (before.settled ?? 0)) ?? settled;
    const isNewTree = change.head.id !== before.tree;
    if (isNewTree && since && !changedSince(root, [...paths, ...(before.paths ?? [])], since)) return unchanged;

    const task = await defaultTask(session, before.messages, paths);
    if (!task) throw new SetupError('It found no task: give the hook --issue, or name the issue in the branch.');
    // An edited issue is audited again. A new message is not, so that plain chat costs nothing.
    const issues = task.isNamed ? (await task.issues.read(change)).issues : [];
    const inputs = digest([
      issues.map((issue) => issueDigest(issue, { shown: [], unread: [] })),
      settings.rules,
      valuesIn(settings, 'Model', 'Gate', 'Setup', 'Checks', 'Proof'),
    ]);
    const work = { tree: change.head.id, inputs, task: task.id, paths, settled };
    if (wasAudited(work, before)) return unchanged;

    const review = await auditWork(session, task.issues, { memory: taskMemory(session, task.issues.key) });
    const { reply, record } = decideAfterAudit(review, work, before, settings);
    const notes = [`The task was ${task.label}.`, ...withheldNotice(change.withheld)];
    const withNotes = (text: string | undefined) => text && [text, ...notes].join('\n');
    return { record, reply: { toAgent: withNotes(reply.toAgent), toUser: withNotes(reply.toUser) } };
  } finally {
    change.close();
  }
}

/** Gemini CLI gives the latest request in `prompt`. Its transcript also has text of its own in the user's name. */
async function conversationOf(stop: StopEvent, earlier: string[]): Promise<{ messages: string[]; times: number[] }> {
  const path = stop.transcript_path ?? stop.transcriptPath;
  const written = path ? await userMessagesIn(path) : [];
  const texts =
    !stop.prompt && written.length > 0 ? written.map(({ text }) => text) : [...earlier, usersWords(stop.prompt ?? '')];
  const [first, ...later] = [...new Set(texts)].filter(Boolean);
  const rest = later.slice(-MAX_LATER_MESSAGES).map((text) => clipMiddle(text, MAX_TEXT_CHARACTERS / 20));
  return {
    messages: first ? [clipMiddle(first, MAX_TEXT_CHARACTERS / 2), ...rest] : [],
    times: written.flatMap(({ time }) => time ?? []),
  };
}
