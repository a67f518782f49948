import { randomBytes } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainIssue } from '../../../src/core/result/issue.js';
import { commentBody, stateIn } from '../../../src/jobs/gate/comment.js';
import { sealState, stateKey } from '../../../src/jobs/gate/sealed-state.js';
import { NO_STATE, stateFromJson, stateToJson } from '../../../src/jobs/review/state.js';

const PLACE = { repositoryId: 'R_1', number: 2, gateId: 'issuegate' };
const KEY = stateKey('secret', PLACE);
const noise = (bytes) => randomBytes(bytes).toString('base64');

function stateWith(body, judgedKey = 'key') {
  const issues = [{ issue: plainIssue('#1', 'Private plan', body), key: 'key', since: 'then' }];
  const { decisions, cache } = NO_STATE;
  return {
    decisions: {
      ...decisions,
      commands: { ...decisions.commands, seen: 7 },
      heldScope: { issues, description: '', inScope: [] },
    },
    cache: { ...cache, judged: { key: judgedKey, requirements: [], findings: [], notRead: [], clearedInputs: [] } },
  };
}

const bodyOf = (sealed, render) => commentBody({ gateId: 'issuegate', sealed, maxBytes: 60_000 }, render);
const posted = (sealed, text = 'Text') => ({ body: bodyOf(sealed, () => text), authentic: true });

test('a state comes back whole, also when GitHub has added a line break', () => {
  const state = stateWith('Body');
  const { body } = posted(sealState(state, KEY).sealed);
  expect(stateIn({ body: `${body.replaceAll('\n', '\r\n')}\r\n` }, KEY)).toEqual(state);
});

test.each([
  ['another secret', stateKey('other', PLACE)],
  ['another repository', stateKey('secret', { ...PLACE, repositoryId: 'R_2' })],
  ['another pull request', stateKey('secret', { ...PLACE, number: 3 })],
  ['another gate', stateKey('secret', { ...PLACE, gateId: 'docs' })],
  ['no key', null],
])('it does not open with %s', (_, key) => {
  expect(stateIn(posted(sealState(stateWith('Body'), KEY).sealed), key)).toBeNull();
});

test('any altered bit or a later version is refused', () => {
  const { sealed: stored } = sealState(stateWith('Body'), KEY);
  const bytes = Buffer.from(stored.replace('3.sealed.', ''), 'base64');
  const flipping = fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
    const altered = Buffer.from(bytes.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte)));
    expect(stateIn(posted(`3.sealed.${altered.toString('base64')}`), KEY)).toBeNull();
  });
  fc.assert(flipping, { seed: 1 });
  expect(stateIn(posted(stored.replace(/^3/, '4')), KEY)).toBeNull();
});

test('a look-alike in the text is not the state', () => {
  const text = `\n<!-- issuegate-state ${sealState(NO_STATE, KEY).sealed} -->`;
  expect(stateIn(posted(sealState(stateWith('Body'), KEY).sealed, text), KEY).decisions.commands.seen).toBe(7);
});

test('the unsealed state of an earlier release counts only with no key, in a comment that nobody else edited', () => {
  const comment = posted(`1.plain.${deflateRawSync('{"seen":7}').toString('base64')}`);
  expect(stateIn(comment, null).decisions.commands.seen).toBe(7);
  expect([stateIn(comment, KEY), stateIn({ ...comment, authentic: false }, null)]).toEqual([null, null]);
});

test('a state that is too large gives up findings before waivers and held requirements', () => {
  const { sealed: stored, shrunk } = sealState(stateWith(noise(45_000), noise(40_000)), KEY);
  const kept = stateIn(posted(stored), KEY);
  expect([shrunk, kept.cache.judged, kept.decisions.commands.seen, kept.decisions.heldScope.issues[0].key]).toEqual([
    true,
    null,
    7,
    'key',
  ]);
  expect(bodyOf(stored, (room) => 'x'.repeat(room))).toHaveLength(60_000);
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
