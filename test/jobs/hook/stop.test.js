import { expect, test } from 'vitest';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import {
  claimsToBeDone,
  decideAfterAudit,
  decideWithoutAudit,
  EMPTY_RECORD,
  wasAudited,
} from '../../../src/jobs/hook/stop.js';

const unmet = (id) => ({
  id,
  text: `The words of ${id}.`,
  status: 'unmet',
  explanation: 'Absent.',
  evidence: [],
  follow_up: null,
});
const review = (ids, more) => ({
  requirements: ids.map(unmet),
  findings: [],
  checks: null,
  issues: [{}],
  cause: null,
  ...more,
});

/** The decision at the last of several stops. Each is the ids that are unmet, and optionally another task. */
function afterStops(stops, given = {}) {
  return stops.reduce(
    ({ record }, { ids, task = 'task' }, index) =>
      decideAfterAudit(review(ids), { tree: `tree ${index}`, task }, record, resolveSettings(given)),
    { record: EMPTY_RECORD },
  );
}

test.each([
  [true, {}],
  [true, { background_tasks: [{ type: 'shell' }, { type: 'monitor' }] }],
  [false, { background_tasks: [{ type: 'shell' }, { type: 'subagent' }] }],
  [false, { permission_mode: 'plan' }],
  [false, { status: 'aborted' }],
])('it is %s that an agent claims to be done at %j', (expected, stop) => {
  expect(claimsToBeDone({ background_tasks: [], ...stop })).toBe(expected);
});

test.each([
  ['it made no progress', [['R1'], ['R1', 'R2']], {}],
  ['it has been sent back 2 times', [['R1'], ['R2'], ['R1']], { 'max-iterations': 2 }],
  ['fail-on is never', [['R1']], { 'fail-on': 'never' }],
])('an agent is let go, as %s', (why, stops, given) => {
  const { reply } = afterStops(
    stops.map((ids) => ({ ids })),
    given,
  );
  expect(reply).toEqual({ toUser: expect.stringContaining(`as ${why}. Still open:\nR1: The words of R1.`) });
});

test('an agent that makes progress, or has a new task, is sent back again', () => {
  expect(afterStops([{ ids: ['R1', 'R2'] }, { ids: ['R2'] }]).reply.toAgent).toContain('R2');
  expect(afterStops([{ ids: ['R1'] }, { ids: ['R1'], task: 'another' }]).reply.toAgent).toContain('R1');
});

test("an agent that changes nothing more is let go once, with the requirement's words", () => {
  const { reply, record } = decideWithoutAudit(afterStops([{ ids: ['R1'] }]).record);
  expect(reply.toUser).toContain('Still open:\nR1: The words of R1.');
  expect(decideWithoutAudit(record).reply).toEqual({});
});

test('after an outage, the same tree and the same turn are audited again', () => {
  const work = { tree: 'tree', task: 'task', settled: 5 };
  const outage = review([], { cause: 'model', reason: 'Down.', suggested_follow_up: 'Wait.' });
  const { reply, record } = decideAfterAudit(outage, work, EMPTY_RECORD, resolveSettings({}));
  expect([reply.toUser, wasAudited(work, record), record.settled]).toEqual([
    expect.stringContaining('did not audit'),
    false,
    undefined,
  ]);
});
