import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { answerStop } from '../../../src/entry/agent/hook.js';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { runCli } from '../../support/bundle.js';
import { inProcess } from '../../support/in-process.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';

export const REQUEST = `${ISSUE.title}\n\n${ISSUE.body}`;
export const lines = (...entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
export const claudeSays = (content, more) => ({ type: 'user', message: { role: 'user', content }, ...more });

/** Each agent's transcript, its stop event, and where the reply that sends it back holds the reason. */
export const AGENTS = {
  claude: [
    lines(claudeSays(REQUEST)),
    (cwd, path) => ({ session_id: 's', cwd, transcript_path: path, stop_hook_active: false, background_tasks: [] }),
    (reason) => ({ decision: 'block', reason }),
  ],
  codex: [
    lines({ type: 'event_msg', payload: { type: 'user_message', message: REQUEST } }),
    (cwd, path) => ({ session_id: 's', turn_id: 't', cwd, transcript_path: path, stop_hook_active: false }),
    (reason) => ({ decision: 'block', reason }),
  ],
  gemini: [
    '',
    (cwd) => ({ session_id: 's', cwd, transcript_path: '', prompt: REQUEST }),
    (reason) => ({ decision: 'block', reason }),
  ],
  copilot: [
    lines({ type: 'user.message', data: { content: REQUEST } }),
    (cwd, path) => ({ sessionId: 's', cwd, transcriptPath: path, stop_hook_active: false }),
    (reason) => ({ decision: 'block', reason }),
  ],
  vscode: [
    lines({ type: 'user.message', data: { content: REQUEST } }),
    (cwd, path) => ({
      session_id: 's',
      cwd,
      transcript_path: path,
      hook_event_name: 'Stop',
      timestamp: '2026-12-01T10:00:00Z',
    }),
    (reason) => ({
      decision: 'block',
      reason,
      hookSpecificOutput: { hookEventName: 'Stop', decision: 'block', reason },
    }),
  ],
  cursor: [
    lines({ role: 'user', message: { content: [{ type: 'text', text: `<user_query>\n${REQUEST}\n</user_query>` }] } }),
    (cwd, path) => ({
      conversation_id: 's',
      workspace_roots: [cwd],
      transcript_path: path,
      status: 'completed',
      loop_count: 0,
    }),
    (reason) => ({ followup_message: reason }),
  ],
};

/** With `flags`, each stop runs the real bundle. `as` is the agent that the hook was registered for. */
export async function atWork({
  agent = 'claude',
  as = agent === 'vscode' ? 'copilot' : agent,
  script = SCRIPT,
  base,
  flags,
  given,
  env,
} = {}) {
  const repository = makeRepository({ ...BASE, ...base });
  writeFiles(repository.root, UNFINISHED);
  const [model, home] = [await startModelServer(script), scratchDirectory()];
  const [transcript, eventOf] = AGENTS[agent];
  writeFiles(home, { 'transcript.jsonl': transcript });
  async function stop(files = {}, event = {}) {
    writeFiles(repository.root, files);
    const before = model.requests.length;
    const input = JSON.stringify({ ...eventOf(repository.root, join(home, 'transcript.jsonl')), ...event });
    const options = {
      cwd: home,
      env: { XDG_STATE_HOME: home, ANTHROPIC_BASE_URL: model.url, ISSUEGATE_API_KEY: 'dummy-key-1', ...env },
    };
    const { exitCode, stdout, result } = flags
      ? await runCli(['hook', ...flags], { ...options, input: `\ufeff${input}` })
      : await inProcess(() => answerStop(as, { ...given }, undefined, () => input), options);
    expect(exitCode).toBe(0);
    return { reply: result ?? JSON.parse(stdout), calls: model.requests.length - before };
  }
  /** Adds a message of the user's to Claude Code's transcript, a moment after all that has happened so far. */
  async function say(text, time = Date.now() + 20) {
    appendFileSync(
      join(home, 'transcript.jsonl'),
      lines(claudeSays(text, { timestamp: new Date(time).toISOString() })),
    );
    await sleep(40);
  }
  return { ...repository, stop, say, model, home };
}
