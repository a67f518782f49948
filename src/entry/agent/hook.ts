import { isatty } from 'node:tty';
import { z } from 'zod';
import { openLocalChange } from '../../adapters/workspace/change.js';
import { withheldNotice } from '../../adapters/workspace/secret-files.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { FaultError, faultFrom } from '../../core/result/causes.js';
import { issueDigest, MAX_TEXT_CHARACTERS, plainIssue } from '../../core/result/issue.js';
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
import { findIssues, type FoundIssues, givenIssue } from '../find-issues.js';
import { openMemory, taskMemory } from '../memory.js';
import { auditWork, openSession, type Session } from '../session.js';
import { readTextFile } from '../text-file.js';
import { defaultIssues } from './task.js';
import { userMessagesIn, usersWords } from './transcript.js';

// Agents wait ten minutes for a hook, as `init --agent` sets them up.
const LONGEST_SECONDS = 540;
const MAX_LATER_MESSAGES = 20;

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
  background_tasks: z.array(z.unknown()).catch([]),
});
type StopEvent = z.infer<typeof stopEventSchema>;

const readStandardInput = () => (isatty(0) ? '' : readTextFile('-', 'standard input'));

/** The reply to one stop event. Never rejects. */
export async function answerStop(
  agent: AgentName,
  given: RawSettings,
  base: string | undefined,
  readInput = readStandardInput,
): Promise<object> {
  let caller = agent;
  let answer: HookReply;
  try {
    const stop = readStopEvent(readInput);
    // Cursor and Copilot also run Claude Code's hooks, and expect their own form of reply.
    if (agent === 'claude') caller = stop.conversation_id ? 'cursor' : stop.sessionId ? 'copilot' : agent;
    answer = await handleStop(stop, given, base);
  } catch (error) {
    const { reason, remedy } = faultFrom(error);
    answer = notAudited(`${reason} ${remedy}`);
  }
  const { toAgent, toUser } = redactAll(answer, withoutSecrets);
  if (toAgent) return caller === 'cursor' ? { followup_message: toAgent } : { decision: 'block', reason: toAgent };
  if (toUser) progress(toUser);
  return toUser && AGENTS[caller].showsMessages ? { systemMessage: logSafe(toUser) } : {};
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

async function handleStop(stop: StopEvent, given: RawSettings, base: string | undefined): Promise<HookReply> {
  if ((stop.status ?? 'completed') !== 'completed' || stop.background_tasks.length > 0) return {};
  const cwd = stop.cwd ?? stop.workspace_roots[0] ?? process.cwd();
  const opened = await openSession(cwd, { given, config: 'merge-base', base, progress });
  const timeout = given.timeout ? opened.settings.timeout : Math.min(opened.settings.timeout, LONGEST_SECONDS);
  // The agent writes the fix, so a patch would be paid for twice.
  const session = { ...opened, settings: { ...opened.settings, timeout, repair: false } };

  const id = stop.session_id ?? stop.sessionId ?? stop.conversation_id;
  const memory = openMemory([session.root, 'hook', id], session.env);
  const before = hookRecordSchema.safeParse(parseOrKeep(memory.read())).data ?? EMPTY_RECORD;
  const { reply, record } = await decide(stop, session, before);
  // Save before replying. If the count cannot be saved, the agent could be sent back for ever.
  if (record !== before) memory.write(JSON.stringify(record));
  return reply;
}

async function decide(stop: StopEvent, session: Session, before: HookRecord): Promise<StopDecision> {
  const { root, base, settings, namedIssues } = session;
  const change = await openLocalChange(root, { base, leaveOut: namedIssues.map(({ path }) => path) });
  try {
    if (change.files.length === 0) return decideWithoutAudit(before);
    const messages = await messagesOf(stop, before.messages);
    const task = await findTask(session, change, messages);
    const inputs = digest([
      task.version,
      settings.rules,
      valuesIn(settings, 'Model', 'Gate', 'Setup', 'Checks', 'Proof'),
    ]);
    const work = { tree: change.head.id, inputs, task: task.id, messages };
    if (wasAudited(work, before)) return decideWithoutAudit(before);
    const review = await auditWork(session, task.issues, { memory: taskMemory(session, task.issues.key) });
    const { reply, record } = decideAfterAudit(review, work, before, settings);
    const withNotice = (text: string | undefined) => text && [text, ...withheldNotice(change.withheld)].join('\n');
    return { record, reply: { toAgent: withNotice(reply.toAgent), toUser: withNotice(reply.toUser) } };
  } finally {
    change.close();
  }
}

async function messagesOf(stop: StopEvent, earlier: string[]): Promise<string[]> {
  const path = stop.transcript_path ?? stop.transcriptPath;
  const written = path ? await userMessagesIn(path) : [];
  const all = written.length > 0 ? written : [...new Set([...earlier, usersWords(stop.prompt ?? '')])].filter(Boolean);
  const kept = [...all.slice(0, 1), ...all.slice(1).slice(-MAX_LATER_MESSAGES)];
  return kept.map((text, index) => clipMiddle(text, index === 0 ? MAX_TEXT_CHARACTERS / 2 : MAX_TEXT_CHARACTERS / 20));
}

interface Task {
  /** A new id restarts the count of how often the agent was sent back. */
  id: string;
  /** Changes when a named issue is edited. A new message does not change it, so that plain chat starts no audit. */
  version: string[];
  issues: FoundIssues;
}

/** `--issue`, or else the issue that the branch names, or else what the user wrote. */
async function findTask(session: Session, change: Change, [first, ...later]: string[]): Promise<Task> {
  const names = await defaultIssues(session);
  const id = names.map(({ name }) => name).join('\n');
  if (id) {
    try {
      const issues = await findIssues(names, session);
      if ('cause' in issues) throw new FaultError(issues);
      const version = (await issues.read(change)).issues.map((issue) => issueDigest(issue, { shown: [], unread: [] }));
      return { id, version, issues };
    } catch (error) {
      // A number in a branch's name may not be an issue, and a cloud agent has no token to read one.
      if (session.settings.issue || !first) throw error;
      progress(`${id} could not be read, so the task is the user's request. ${faultFrom(error).reason}`);
    }
  }
  if (!first) throw new SetupError('It found no task: give the hook --issue, or name the issue in the branch.');
  const amendments = later.map((text, index) => ({ author: 'the user', url: `message ${index + 2}`, text }));
  const issue = { ...plainIssue('the request', '', first), amendments };
  return { id: digest([first, later]), version: [], issues: givenIssue(digest(first), issue) };
}
