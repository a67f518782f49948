import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withControlQuestion } from '../../../src/stages/audit/control.js';
import { audit, createModel, critique } from '../../../src/index.js';
import { answers, BASE, cite, ISSUE, met, R2_MET, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { fault, startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory } from '../../support/repository.js';
import { controlReply } from '../../support/script.js';
import { open, question, serve } from '../../adapters/model/session.js';

const ALL_MET = controlReply(['met', 'met', 'met', 'met']);
// What a small model does: it cites a real line for a requirement that the line does not meet.
const CREDULOUS = { ...SCRIPT, judge: answers(met('R1', cite('src/csv.js', 2, "row.join(',')")), R2_MET) };

async function localModel(script) {
  const server = await startModelServer(script);
  return { model: createModel({ 'base-url': server.openaiUrl, 'api-key': 'dummy-key' }), server };
}

async function auditUnfinished(script) {
  const { model, server } = await localModel(script);
  const review = await audit({ issue: ISSUE, cwd: makeRepository(BASE, UNFINISHED).root, base: 'main' }, { model });
  return { review, purposes: server.requests.map(({ purpose }) => purpose) };
}

const ask = (models) => withControlQuestion(models.asker).text(question());

test('a model that calls everything met ends in unknown, and is asked nothing else', async () => {
  const { review, purposes } = await auditUnfinished({ ...CREDULOUS, control: ALL_MET });
  expect(review).toMatchObject({
    verdict: 'unknown',
    cause: 'unconfirmed',
    reason: expect.stringContaining('misjudged 2 of 4'),
    requirements: [],
  });
  expect(purposes).toEqual(['control']);
});

test('a model that gets the control right is asked it once, and then judges', async () => {
  const { review, purposes } = await auditUnfinished({ ...SCRIPT, control: controlReply() });
  expect(review.verdict).toBe('missing');
  expect(purposes).toEqual(['control', 'requirements', 'judge']);
});

test('a weak model gives no critique', async () => {
  const satisfied = { missing_items: [], verdict: 'satisfied', suggested_follow_up: '' };
  const { model } = await localModel({ control: ALL_MET, critique: satisfied });
  const outcome = await critique({ original_request: 'Name three colours.', final_response: 'Red.' }, { model });
  expect(outcome).toMatchObject({ verdict: 'unknown', suggested_follow_up: expect.stringContaining('too weak') });
});

test.each([
  ['accuses everything', ['unmet', 'unmet', 'unmet', 'unmet']],
  ['misses one gap', ['met', 'unmet', 'met', 'met']],
  ['cannot tell', ['met', 'cannot-tell', 'met', 'unmet']],
  ['leaves one out', ['met', 'unmet', 'met']],
])('a model that %s fails the control', async (_, statuses) => {
  const { models } = await serve('openai-compatible', { control: controlReply(statuses), judge: 'done' });
  expect((await ask(models)).fault.cause).toBe('unconfirmed');
});

test('a refused key during the control is reported as that', async () => {
  const { models } = await serve('openai-compatible', { control: fault(401) });
  expect((await ask(models)).fault.cause).toBe('setup');
});

test.each([
  ['anthropic', 'claude-sonnet-5-6', true],
  ['openai-compatible', 'claude-sonnet-5-6', true],
  ['anthropic', 'tiny.gguf', false],
])('only a listed model is spared the control: %s, %s', async (provider, model, spared) => {
  const { models } = await serve(provider, { control: ALL_MET, judge: 'done' }, { model, server: { models: [model] } });
  expect((await ask(models)).ok).toBe(spared);
});

const recordingPath = () => join(scratchDirectory(), 'replies.json');

test('a replay repeats a failed control', async () => {
  const record = recordingPath();
  const live = await ask((await serve('openai-compatible', { control: ALL_MET }, { record })).models);
  expect(live.fault.cause).toBe('unconfirmed');
  expect(await ask(open({ replay: record }))).toEqual(live);
});

test('a recording without a control replays under any model', async () => {
  const replay = recordingPath();
  await ask((await serve('anthropic', { judge: 'done' }, { record: replay })).models);
  const { models } = await serve('openai-compatible', { control: ALL_MET }, { replay });
  expect(await ask(models)).toMatchObject({ value: 'done' });
});
