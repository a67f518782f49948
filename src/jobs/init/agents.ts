import { parse, stringify } from 'comment-json';
import { parse as parseToml } from 'smol-toml';
import { z } from 'zod';
import type { AgentName } from '../../core/settings/agents.js';

const NAME = 'issuegate';
const WORKSPACE = '${workspaceFolder}';
const TIMEOUT_SECONDS = 600;

/** For each of an agent's config files, a function from its current text to its text with issuegate registered. */
type Registration = Record<string, (text: string) => string>;

/** `program` starts issuegate, as a list of words. `variables` are those that the server must be handed. */
export function agentFiles(agent: AgentName, program: string[], variables: string[]): Registration {
  const [command = NAME, ...before] = program;
  const server = { command, args: [...before, 'mcp'] };
  // An editor may start the server in the user's home folder.
  const prefix = before.length > 0 ? ['--prefix', WORKSPACE] : [];
  const inEditor = { command, args: [...prefix, ...server.args, '--workspace', WORKSPACE] };
  const env = (reference: (name: string) => string) =>
    Object.fromEntries(variables.map((name) => [name, reference(name)]));
  const line = [...program, 'hook', '--agent', agent].join(' ');
  const nested = (timeout: number) => ({ hooks: [{ type: 'command', command: line, timeout }] });
  const skill = (folder: string) => ({ [`${folder}/skills/${NAME}/SKILL.md`]: (text: string) => text || SKILL });

  switch (agent) {
    case 'claude':
      return {
        '.mcp.json': editJson(addServer('mcpServers', server)),
        '.claude/settings.json': editJson(addHook('Stop', nested(TIMEOUT_SECONDS))),
        ...skill('.claude'),
      };
    case 'codex':
      return {
        '.codex/config.toml': (text) => withCodexServer(text, { ...server, env_vars: variables }),
        '.codex/hooks.json': editJson(addHook('Stop', nested(TIMEOUT_SECONDS))),
        ...skill('.agents'),
      };
    case 'cursor':
      return {
        '.cursor/mcp.json': editJson(addServer('mcpServers', { ...inEditor, env: env((name) => `\${env:${name}}`) })),
        '.cursor/hooks.json': editJson(addVersion, addHook('stop', { command: line, timeout: TIMEOUT_SECONDS })),
        ...skill('.agents'),
      };
    case 'gemini':
      return {
        '.gemini/settings.json': editJson(
          addServer('mcpServers', { ...server, env: env((name) => `$${name}`) }),
          addHook('AfterAgent', nested(TIMEOUT_SECONDS * 1000)),
        ),
        ...skill('.agents'),
      };
    case 'copilot':
      return {
        '.vscode/mcp.json': editJson(addServer('servers', { type: 'stdio', ...inEditor })),
        '.github/mcp.json': editJson(
          addServer('mcpServers', { type: 'stdio', ...server, tools: ['*'], env: env((name) => `\${${name}}`) }),
        ),
        [`.github/hooks/${NAME}.json`]: editJson(
          addVersion,
          addHook('agentStop', { type: 'command', bash: line, timeoutSec: TIMEOUT_SECONDS }),
        ),
        ...skill('.agents'),
      };
  }
}

type Json = Record<string, unknown>;
/** Adds an entry, and returns true. Returns false if the entry exists, even if the user has changed it. */
type Edit = (settings: Json) => boolean;

/** Checks that a value is an object, and returns it without copying, because a copy would lose its comments. */
function asObject(value: unknown): Json {
  z.record(z.string(), z.unknown()).parse(value);
  return value as Json;
}

function editJson(...edits: Edit[]): (text: string) => string {
  return (text) => {
    const settings = asObject(text.trim() ? parse(text) : {});
    if (!edits.map((edit) => edit(settings)).includes(true)) return text;
    const edited = `${stringify(settings, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
    return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
  };
}

function addVersion(settings: Json): boolean {
  const isAbsent = !('version' in settings);
  settings.version ??= 1;
  return isAbsent;
}

function addServer(key: string, server: Json): Edit {
  return (settings) => {
    const servers = asObject((settings[key] ??= {}));
    const isAbsent = !(NAME in servers);
    servers[NAME] ??= server;
    return isAbsent;
  };
}

function addHook(event: string, hook: Json): Edit {
  return (settings) => {
    const hooks = (asObject((settings.hooks ??= {}))[event] ??= []);
    if (!Array.isArray(hooks)) throw new TypeError(`hooks.${event} is not a list`);
    const isAbsent = !/issuegate\S* hook\b/.test(JSON.stringify(hooks));
    if (isAbsent) hooks.push(hook);
    return isAbsent;
  };
}

/** Appended as text, which keeps the file's comments. */
function withCodexServer(text: string, server: Json): string {
  if (NAME in asObject(parseToml(text).mcp_servers ?? {})) return text;
  const values = { ...server, tool_timeout_sec: 3 * TIMEOUT_SECONDS };
  const lines = Object.entries(values).map(
    ([name, value]) => `${name} = ${JSON.stringify(value).replaceAll('","', '", "')}`,
  );
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const edited = [...(text.trim() ? [text.trimEnd(), ''] : []), `[mcp_servers.${NAME}]`, ...lines, ''].join(lineEnd);
  // A table that was written inline cannot be added to.
  parseToml(edited);
  return edited;
}

const SKILL = `---
name: issuegate
description: Checks a code change against its issue, ticket or the user's request, with evidence. Use it before starting such a task, and before saying that the work is done.
---

# issuegate

1. Before you start, call the \`requirements\` tool with \`issue\` (\`#42\`, a ticket key or a file) or with \`request\` (the user's whole request, word for word). Ask the user about anything that it calls vague.
2. Do the work. \`measure\` runs the project's tests, lint and coverage before and after your change.
3. Before you finish, call \`audit\` with the same argument. Fix each item in \`open\`, starting from its failing input, and call it again.
4. If something cannot be done, or the verdict is \`unknown\`, tell the user. Never weaken tests, checks or the issue to pass.

Without the tools, run \`issuegate requirements --issue '#42'\` and \`issuegate audit --issue '#42' --json\`.
`;
