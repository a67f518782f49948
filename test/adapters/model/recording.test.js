import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { fault, scriptedModel, toolCalls } from '../../support/scripted-model.js';
import { ANSWER, KEY, open, question, readTool, schema, serve } from './session.js';

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), 'issuegate-recording-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'replies.json');
}

/** Asks about each subject in one run, and gives the answers. */
async function run(settings, replies, subjects) {
  const { asker } = open(settings, replies ? { model: scriptedModel({ judge: replies }) } : {});
  const answers = [];
  for (const subject of subjects) answers.push(await asker.text(question({ subject })));
  return answers.map((answer) => answer.value ?? answer.fault.cause);
}

const savedIn = (path) => JSON.parse(readFileSync(path, 'utf8')).replies;

test('replays a conversation with no key, after its prompts were reworded', async () => {
  const path = newPath();
  const script = { judge: [toolCalls([{ name: 'read', arguments: { path: 'a' } }]), 'not JSON', ANSWER] };
  const live = await serve('anthropic', script, { record: path });
  await live.ask({ tools: [readTool()] });

  const read = [];
  const models = open({ replay: path });
  const reworded = question({
    system: 'New words.',
    prompt: 'Others.',
    tools: [readTool(({ path }) => String(read.push(path)))],
  });
  expect(await models.asker.json(reworded, schema)).toMatchObject({ value: ANSWER });
  expect(read).toEqual(['a']);
  expect(models.name).toBe('claude-sonnet-5-6');
  expect(models.usage()).toEqual({ ...live.models.usage(), seconds: expect.any(Number) });
  expect(models.notices()).toEqual([expect.stringMatching(/replay.*claude-sonnet-5-6, \d{4}-\d\d-\d\d/)]);
});

test('refuses other input, even with a model at hand', async () => {
  const path = newPath();
  await run({ record: path }, ['a'], ['one']);
  const model = scriptedModel(() => 'live');
  const answer = await open({ replay: path }, { model }).asker.text(question({ subject: 'two' }));
  expect(answer.fault).toMatchObject({ cause: 'setup', remedy: expect.stringContaining('add record') });
  expect(model.requests).toEqual([]);
});

test('holds no prompt and no secret', async () => {
  const path = newPath();
  await run({ record: path }, [`The key is ${KEY}`], ['a private subject']);
  expect(savedIn(path)[0].text).toBe('The key is [redacted]');
  expect(readFileSync(path, 'utf8')).not.toMatch(/private|Judge it|The change/);
});

test('tells apart the same question asked twice, not counting one that failed', async () => {
  const path = newPath();
  await run({ record: path }, [fault('empty'), fault('empty'), 'a', 'b'], ['x', 'x', 'x']);
  expect(await run({ replay: path }, null, ['x', 'x', 'x'])).toEqual(['a', 'b', 'setup']);
});

test('adds to an existing file, and replaces a conversation whole', async () => {
  const path = newPath();
  await run({ record: path }, ['a', '<think>only', 'b'], ['one', 'two']);
  await run({ record: path }, ['c', 'd'], ['two', 'three']);
  expect(savedIn(path).map(({ text }) => text)).toEqual(['a', 'c', 'd']);
});

test.each(['the same', 'another'])('replays what it can, and records the rest into %s file', async (which) => {
  const replay = newPath();
  const record = which === 'another' ? newPath() : replay;
  await run({ record: replay }, ['old'], ['one']);
  expect(await run({ replay, record }, ['new'], ['one', 'two'])).toEqual(['old', 'new']);
  expect(await run({ replay: record }, null, ['one', 'two'])).toEqual(['old', 'new']);
});

test('starts a file that is named for both and does not exist', async () => {
  const path = newPath();
  expect(await run({ replay: path, record: path }, ['new'], ['one'])).toEqual(['new']);
});

test('reads a file saved with a byte order mark and CRLF', async () => {
  const path = newPath();
  await run({ record: path }, ['a'], ['one']);
  writeFileSync(path, `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
  expect(await run({ replay: path }, null, ['one'])).toEqual(['a']);
});

test.each([
  ['replay', null, 'ENOENT'],
  ['replay', '{"version": 2}', 'has version 2'],
  ['replay', '{"version": 1, "replies": [', 'is not JSON'],
  ['record', '{"name": "a package"}', 'is not a recording'],
])('refuses a %s file that holds %s, and leaves it alone', async (setting, text, reason) => {
  const path = newPath();
  if (text) writeFileSync(path, text);
  const answer = await open({ [setting]: path }, { model: scriptedModel(() => 'a') }).asker.text(question());
  expect(answer.fault).toMatchObject({ cause: 'setup', reason: expect.stringContaining(reason) });
  if (text) expect(readFileSync(path, 'utf8')).toBe(text);
});

test('flags a question that the recording lacks, and says that it was skipped', async () => {
  const path = newPath();
  await run({ record: path }, ['a'], ['one']);
  const models = open({ replay: path });
  const answer = await models.asker.text(question({ subject: 'one' }));
  expect((await answer.followUp('More?')).fault.notRecorded).toBe(true);
  expect((await models.asker.text(question({ purpose: 'newer' }))).fault.notRecorded).toBe(true);
  expect(models.notices()).toContainEqual(expect.stringMatching(/"newer".*skipped/));
});

test('replays a reply that is older than some fields of its schema', async () => {
  const path = newPath();
  await run({ record: path }, [{ items: [{ id: 'R1' }] }], ['a change']);
  const item = z.object({ id: z.string(), cured: z.boolean(), line: z.number().nullable() });
  const newer = z.object({ items: z.array(item), notes: z.array(z.string()), why: z.string() });
  expect((await open({ replay: path }).asker.json(question(), newer)).value).toEqual({
    items: [{ id: 'R1', cured: false, line: null }],
    notes: [],
    why: '',
  });
});

test('replays the correction of a reply that forgot a field, not the reply', async () => {
  const path = newPath();
  const model = scriptedModel({ judge: [{ status: 'needs-human' }, ANSWER] });
  await open({ record: path }, { model }).asker.json(question(), schema);
  expect((await open({ replay: path }).asker.json(question(), schema)).value).toEqual(ANSWER);
});
