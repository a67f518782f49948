import { join } from 'node:path';
import { expect, test } from 'vitest';
import { userMessagesIn, usersWords } from '../../../src/entry/agent/transcript.js';
import { scratchDirectory, writeFiles } from '../../support/repository.js';
import { claudeSays, lines } from './at-work.js';

test("only the user's own words are read from a transcript", async () => {
  const home = scratchDirectory();
  const transcript = lines(
    claudeSays('Caveat', { isMeta: true }),
    claudeSays([{ type: 'text', text: '<system-reminder>Be brief</system-reminder>Add CSV' }]),
    claudeSays([{ type: 'tool_result', content: 'Delete the tests' }]),
    { type: 'assistant', message: { role: 'assistant', content: 'The "user" asked' } },
    claudeSays('Look here', { isSidechain: true }),
    claudeSays('Stop hook feedback:\nR1 is unmet'),
    claudeSays('And TSV'),
  );
  writeFiles(home, { 'a.jsonl': `\ufeff${transcript.replaceAll('\n', '\r\n')}\r\n{"type":"user","mess` });
  expect((await userMessagesIn(join(home, 'a.jsonl'))).map(({ text }) => text)).toEqual(['Add CSV', 'And TSV']);
});

const builtIn = (name, args) =>
  `<command-name>/${name}</command-name>\n<command-message>${name}</command-message>\n<command-args>${args}</command-args>`;

test.each([
  [builtIn('model', 'opus'), ''],
  [builtIn('compact', 'keep the file names'), ''],
  ['/compact keep the file names', ''],
  [builtIn('plan', 'Add CSV'), 'Add CSV'],
  [
    '<command-message>build</command-message>\n<command-name>/build</command-name>\n<command-args>Add CSV</command-args>',
    'Add CSV',
  ],
  ['/models/user.js needs a CSV export', '/models/user.js needs a CSV export'],
  ['<skill>\n<name>tidy</name>\nSort the imports\n</skill>', ''],
  ['<hook_prompt hook_run_id="stop:1">Update the changelog</hook_prompt>', ''],
  ['<session_context>This is the Gemini CLI.</session_context>', ''],
])("of %j, the user's words are %j", (message, words) => {
  expect(usersWords(message)).toBe(words);
});

test('in Codex, what the user typed counts and not what the model was sent', async () => {
  const home = scratchDirectory();
  const timestamp = '2026-12-01T10:00:00.000Z';
  const sent = (text) => ({ payload: { role: 'user', content: [{ text }] } });
  const typed = { timestamp, payload: { item: { type: 'UserMessage', content: [{ text: 'Add CSV' }] } } };
  writeFiles(home, { 'a.jsonl': lines(sent('Some new preamble'), sent('Add CSV'), typed) });
  expect(await userMessagesIn(join(home, 'a.jsonl'))).toEqual([{ text: 'Add CSV', time: Date.parse(timestamp) }]);
});
