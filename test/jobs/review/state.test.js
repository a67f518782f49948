import { randomBytes } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateIn } from '../../../src/entry/pull-request.js';
import { commentBody } from '../../../src/adapters/hosts/github/comment.js';
import { plainIssue } from '../../../src/core/result/issue.js';
import { MAX_COMMENT_BYTES } from '../../../src/core/render/comment.js';
import { NO_STATE, stateFromJson, stateKey, stateToJson, writeState } from '../../../src/jobs/review/state.js';

const PLACE = { repositoryId: 'R_1', number: 2, gateId: 'issuegate' };
const KEY = stateKey('secret', PLACE);
const noise = (bytes) => randomBytes(bytes).toString('base64');

function stateWith(body, judgedKey = 'key') {
  const pins = [{ issue: plainIssue('#1', 'Private plan', body), key: 'key', since: 'then' }];
  const { decisions, cache } = NO_STATE;
  return {
    decisions: {
      ...decisions,
      ledger: { ...decisions.ledger, seen: 7 },
      baseline: { pins, description: '', inScope: [], narrowed: null },
    },
    cache: { ...cache, judged: { key: judgedKey, requirements: [], findings: [], notRead: [], footing: null } },
  };
}

const posted = (stored, text = 'Text') => ({ body: commentBody('issuegate', stored, () => text), edited: false });

test('a state comes back whole, also when GitHub has added a line break', () => {
  const state = stateWith('Body');
  const { body } = posted(writeState(state, KEY).stored);
  expect(stateIn({ body: `${body.replaceAll('\n', '\r\n')}\r\n` }, KEY)).toEqual(state);
});

test.each([
  ['another secret', stateKey('other', PLACE)],
  ['another repository', stateKey('secret', { ...PLACE, repositoryId: 'R_2' })],
  ['another pull request', stateKey('secret', { ...PLACE, number: 3 })],
  ['another gate', stateKey('secret', { ...PLACE, gateId: 'docs' })],
  ['no key', null],
])('it does not open with %s', (_, key) => {
  expect(stateIn(posted(writeState(stateWith('Body'), KEY).stored), key)).toBeNull();
});

test('any altered bit, another version or a plain ledger in its place is refused', () => {
  const { stored } = writeState(stateWith('Body'), KEY);
  const bytes = Buffer.from(stored.replace('2.sealed.', ''), 'base64');
  const flipping = fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
    const altered = Buffer.from(bytes.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte)));
    expect(stateIn(posted(`2.sealed.${altered.toString('base64')}`), KEY)).toBeNull();
  });
  fc.assert(flipping, { seed: 1 });
  expect(stateIn(posted(stored.replace(/^2/, '3')), KEY)).toBeNull();
  expect(stateIn(posted(writeState(NO_STATE, null).stored), KEY)).toBeNull();
});

test('a look-alike in the text is not the state', () => {
  const text = `\n<!-- issuegate-state ${writeState(NO_STATE, KEY).stored} -->`;
  expect(stateIn(posted(writeState(stateWith('Body'), KEY).stored, text), KEY).decisions.ledger.seen).toBe(7);
});

test('with no key, no text is stored', () => {
  const { stored } = writeState(stateWith('Body'), null);
  const json = inflateRawSync(Buffer.from(stored.replace('1.plain.', ''), 'base64')).toString();
  expect(JSON.parse(json)).toEqual(stateWith('Body').decisions.ledger);
});

test('a state that is too large gives up findings before waivers and held requirements', () => {
  const { stored, shrunk } = writeState(stateWith(noise(45_000), noise(40_000)), KEY);
  const kept = stateIn(posted(stored), KEY);
  expect([shrunk, kept.cache.judged, kept.decisions.ledger.seen, kept.decisions.baseline.pins[0].key]).toEqual([
    true,
    null,
    7,
    'key',
  ]);
  expect(commentBody('issuegate', stored, (room) => 'x'.repeat(room))).toHaveLength(MAX_COMMENT_BYTES);
});

test.each([
  ['of another version', (cache) => ({ ...cache, version: 0 })],
  ['that lacks a field', (cache) => ({ ...cache, judged: { key: 'key' } })],
  ['that is no object', () => 7],
])('a cache %s is dropped, and the decisions stay', (_, spoil) => {
  const state = stateWith('Body');
  const stored = JSON.parse(stateToJson(state));
  expect(stateFromJson(JSON.stringify({ ...stored, cache: spoil(stored.cache) }))).toEqual({
    ...state,
    cache: NO_STATE.cache,
  });
});

test('a decision that cannot be read takes no other with it', () => {
  const state = stateWith('Body');
  const { decisions } = stateFromJson(stateToJson({ ...state, decisions: { ...state.decisions, specLists: [{}] } }));
  expect(decisions).toEqual(state.decisions);
});
