import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { SetupError } from '../../core/settings/setup-error.js';

// No agent documents its transcript as stable, so a line of any other shape is skipped.

const MAX_BYTES = 500_000_000;
const MAX_JSON_BYTES = 100_000_000;

const content = z.union([
  z.string(),
  z
    .array(z.looseObject({ text: z.string().optional() }))
    .transform((parts) => parts.flatMap(({ text }) => text ?? []).join('\n')),
]);
const notSet = z.literal(false).optional();
const userMessage = z.union([
  // Claude Code, then Cursor.
  z
    .object({
      type: z.literal('user'),
      isMeta: notSet,
      isSidechain: notSet,
      isCompactSummary: notSet,
      message: z.object({ content }),
    })
    .transform(({ message }) => message.content),
  z.object({ role: z.literal('user'), message: z.object({ content }) }).transform(({ message }) => message.content),
  // What Codex sent to its model.
  z.object({ payload: z.object({ role: z.literal('user'), content }) }).transform(({ payload }) => payload.content),
  // Copilot, then Gemini CLI.
  z.object({ type: z.literal('user.message'), data: z.object({ content }) }).transform(({ data }) => data.content),
  z.object({ type: z.literal('user'), content }).transform((message) => message.content),
]);

// What the user typed into Codex. Its model is also sent skills and other hooks' prompts, in the user's name.
const codexEvent = z.union([
  z
    .object({ payload: z.object({ type: z.literal('user_message'), message: z.string() }) })
    .transform(({ payload }) => payload.message),
  z
    .object({ payload: z.object({ item: z.object({ type: z.literal('UserMessage'), content }) }) })
    .transform(({ payload }) => payload.item.content),
]);
const stamped = z.object({ timestamp: z.string().transform(Date.parse).pipe(z.number()) });

const ADDED_BY_AGENT =
  /<(system-reminder|environment_context|session_context|hook_context|hook_prompt|skill|subagent_notification|user_(?:instructions|shell_command)|ide_\w+|local-command-\w+|command-(?:name|message)|task-notification|turn_aborted|bash-\w+)(?: [^<>]{0,1000})?>[\s\S]*?(?:<\/\1>|$)/g;
const NOT_THE_USERS =
  /^(?:Stop hook feedback|\[Request interrupted|# AGENTS\.md instructions|\/(?:compact|model|clear)(?:\s|$))|issuegate found this change unfinished/;
// Claude Code starts the record of its own commands with the name, and that of a skill with a message.
// Of its own, only these two take a request as their argument.
const BUILT_IN_COMMAND = /^\s*<command-name>(?!\/?(?:plan|goal)<)/;

export interface UserMessage {
  text: string;
  /** In milliseconds, if the agent records it. */
  time: number | undefined;
}

/** What the user wrote, oldest first. A message may be there more than once. */
export async function userMessagesIn(path: string): Promise<UserMessage[]> {
  const [typed, sent]: [UserMessage[], UserMessage[]] = [[], []];
  for await (const entry of entriesIn(path)) {
    const event = codexEvent.safeParse(entry).data;
    const text = usersWords(event ?? userMessage.safeParse(entry).data ?? '');
    if (text) (event ? typed : sent).push({ text, time: stamped.safeParse(entry).data?.timestamp });
  }
  return typed.length > 0 ? typed : sent;
}

export function usersWords(message: string): string {
  if (BUILT_IN_COMMAND.test(message)) return '';
  const text = /<user_query>([\s\S]*)<\/user_query>/.exec(message)?.[1] ?? message.replace(ADDED_BY_AGENT, '');
  return NOT_THE_USERS.test(text.trim()) ? '' : text.replace(/<\/?command-args>/g, '').trim();
}

async function* entriesIn(path: string): AsyncGenerator {
  const stats = await stat(path).catch(() => null);
  if (!stats?.isFile()) return;
  const isWhole = path.endsWith('.json');
  if (stats.size > (isWhole ? MAX_JSON_BYTES : MAX_BYTES))
    throw new SetupError('The transcript is too long to read. Give the hook --issue.');
  if (isWhole) {
    yield* z.object({ messages: z.array(z.unknown()) }).safeParse(parsed(await readFile(path, 'utf8'))).data
      ?.messages ?? [];
    return;
  }
  for await (const line of createInterface({ input: createReadStream(path) }))
    if (/"user/i.test(line)) yield parsed(line);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json.trim());
  } catch {
    return null;
  }
}
