import { expect, test } from 'vitest';
import { mentionsCommand, parseCommands, readCommands } from '../../../src/jobs/gate/commands.js';
import { NO_DECISIONS } from '../../../src/jobs/review/decisions.js';

const waive = (name, reason) => ({ kind: 'waive', name, reason });

test.each([
  ['/issuegate waive R2 Out of scope', [waive('R2', 'Out of scope')]],
  ['\ufeff /IssueGate  Waive\tr02:  Out of scope  \r\n', [waive('R2', 'Out of scope')]],
  ['/issuegate\u00a0waive R2 - later', [waive('R2', 'later')]],
  ['/issuegate waive acme/plans#42/R2 see `a_b` and *c*', [waive('acme/plans#42/R2', 'see `a_b` and *c*')]],
  [
    'Agreed.  \n/issuegate waive #42/R1 one\n\n/issuegate recheck, please',
    [waive('#42/R1', 'one'), { kind: 'recheck' }],
  ],
  ['# Review\n\n/issuegate waive R2', [waive('R2', '')]],
  ['/issuegate waive R2, R3 later', [waive('R2', 'later'), waive('R3', 'later')]],
  ['/issuegate waive R2,r3 and #4/R1: later', [waive('R2', 'later'), waive('R3', 'later'), waive('#4/R1', 'later')]],
  ['/issuegate waive R2 R3 Later', [waive('R2', 'Later'), waive('R3', 'Later')]],
  ['/issuegate waive R2 R1 covers it', [waive('R2', 'R1 covers it')]],
  ['/issuegate waive R2, later', [waive('R2', 'later')]],
  ...['FR-1.1', 'FR-CART-001', 'REQ_7'].map((id) => [`/issuegate waive ${id} why`, [waive(id, 'why')]]),
  ['/issuegate waive everything', [{ kind: 'unknown' }]],
  ['/issuegate waive R2x why', [{ kind: 'unknown' }]],
  ['/issuegate', [{ kind: 'unknown' }]],
])('reads %j', (body, commands) => {
  expect(parseCommands(body)).toEqual(commands);
});

test.each([
  '> /issuegate recheck',
  '> They wrote:\n/issuegate recheck',
  '```\n/issuegate recheck\n```',
  '    /issuegate recheck',
  '`/issuegate recheck`',
  'Type `this:\n/issuegate recheck`',
  '<!--\n/issuegate recheck\n-->',
  'Text <!--\n/issuegate recheck\n-->',
  'You could /issuegate recheck',
  '/issuegates recheck',
])('%j is only text', (body) => {
  expect(parseCommands(body)).toEqual([]);
});

test('our own comment never holds a command', () => {
  expect(mentionsCommand('<!-- issuegate gate="issuegate" -->\n\n/issuegate recheck')).toBe(false);
});

const shown = [{ name: '#1/R1', fingerprint: 'now', source: null }];
const commandsOf = (body, log, more) =>
  readCommands([{ id: 7, url: 'url', body, author: 'maintainer', edited: false }], {
    log: { ...NO_DECISIONS.commands, shown, ...log },
    author: 'author',
    selfWaivers: true,
    ...more,
  });

test.each([
  ['/issuegate waive R1', 'give a reason'],
  ['/issuegate waive R9 why', 'no record that R9'],
  ['/issuegate wave R1 why', 'write "/issuegate waive'],
])('says what is wrong with %j', (body, words) => {
  expect(commandsOf(body).notices).toEqual([expect.stringContaining(words)]);
});

test('a waiver keeps the requirement that it meant, and a refused one is not tried again later', () => {
  const bindings = [{ name: '#1/R1', fingerprint: 'then', source: null, comment: 7, index: 0 }];
  expect(commandsOf('/issuegate waive R1 why', { seen: 7, bindings }).waivers).toMatchObject([{ fingerprint: 'then' }]);
  expect(commandsOf('/issuegate waive R1 why', { seen: 7 }).waivers).toEqual([]);
});

test("without self-waivers the author's recheck judges afresh but releases nothing", () => {
  const context = { author: 'maintainer', selfWaivers: false };
  expect(commandsOf('/issuegate recheck', {}, context)).toMatchObject({ recheck: 7, releasedAt: null });
});
