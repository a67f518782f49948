import { expect, test } from 'vitest';
import { exitCodeOf, gated, unaudited } from '../../../src/jobs/gate/gate.js';
import { judged, notExamined } from '../../../src/stages/audit/requirement.js';
import { plainIssue } from '../../../src/core/result/issue.js';
import { decide } from '../../../src/jobs/review/decide.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { NO_STATE } from '../../../src/jobs/review/state.js';

function reviewOf(issues, requirements, failOn) {
  const { answer } = decide(
    { issues, change: { head: { id: 'head' } }, state: NO_STATE, waivers: [], mayDefer: () => true },
    {
      listed: { faults: new Map(), specLists: [] },
      checks: null,
      judgement: { requirements, findings: [], ran: null },
      described: { ok: true, deferred: [], claims: [] },
    },
  );
  return gated({ ...answer, checks: null, findings: [] }, resolveSettings({ 'fail-on': failOn }));
}

/** Each issue is a list of statuses, the core one first; `not-examined` takes its cause after a colon. */
function decided(issues, failOn) {
  const requirements = issues.flatMap((statuses, number) =>
    statuses.map((entry, index) => {
      const [status, cause = 'model'] = entry.split(':');
      const spec = { issue: `#${number}`, id: `R${index + 1}`, text: `Thing ${index + 1}`, core: index === 0 };
      if (status === 'not-examined') return notExamined(spec, { cause, reason: 'Why.', remedy: 'Remedy.' });
      return judged(spec, { status, basis: 'read', explanation: '', evidence: [] });
    }),
  );
  const named = issues.map((_, number) => plainIssue(`#${number}`, '', ''));
  return reviewOf(named, requirements, failOn);
}

test.each([
  [['unmet', 'not-examined'], 'missing'],
  [['not-examined', 'unmet'], 'unknown'],
  [['met', 'unmet', 'not-examined'], 'partial'],
  [['met', 'not-examined'], 'unknown'],
  [['needs-human', 'deferred'], 'unknown'],
  [[], 'unknown'],
  [['met', 'needs-human'], 'partial'],
  [['waived', 'deferred'], 'partial'],
  [['met', 'waived'], 'satisfied'],
])('%j is %s', (statuses, verdict) => {
  const decision = decided([statuses]);
  expect(decision.verdict).toBe(verdict);
  expect(decision.reason === null).toBe(verdict !== 'unknown');
  expect(decision.missing_items).toHaveLength(statuses.filter((status) => status === 'unmet').length);
});

test('the worst issue is the headline, and any one issue fails the gate', () => {
  const issues = [['met', 'unmet'], ['not-examined'], ['met']];
  expect(decided(issues)).toMatchObject({
    verdict: 'unknown',
    gate: { status: 'error' },
    missing_items: ['#0: Thing 2'],
  });
  expect(decided(issues, 'partial').gate.status).toBe('failure');
});

test.each([
  [['unmet'], undefined, false],
  [['unmet'], 'never', true],
  [['met', 'unmet'], undefined, true],
  [['met', 'needs-human', 'deferred'], 'partial', true],
  [['needs-human'], 'unknown', true],
  [[], 'unknown', false],
  [['not-examined'], 'too-large', true],
  [['not-examined:too-large'], 'too-large', false],
  [['not-examined:too-large'], undefined, false],
])('%j with fail-on %s passes: %s', (statuses, failOn, passed) => {
  expect(decided([statuses], failOn).passed).toBe(passed);
});

test.each([
  ['setup', { 'fail-on': 'never' }, 2],
  ['skipped', { 'fail-on': 'unknown' }, 0],
  ['no-issue', { 'fail-on': 'unknown' }, 0],
  ['no-issue', { 'no-issue': 'fail' }, 1],
  ['github', {}, 2],
  ['github', { 'on-error': 'pass' }, 0],
  ['github', { 'fail-on': 'unknown' }, 1],
])('a run that ends in %s with %j exits %i', (cause, given, code) => {
  expect(exitCodeOf(unaudited({ cause, reason: '', remedy: '' }, resolveSettings(given)))).toBe(code);
});

test('too-large blocks whichever core requirement it left unexamined', () => {
  const requirements = ['unconfirmed', 'too-large'].map((cause, index) =>
    notExamined({ issue: '#1', id: `R${index + 1}`, core: true }, { cause, reason: 'Why.', remedy: 'Remedy.' }),
  );
  expect(reviewOf([plainIssue('#1', '', '')], requirements, 'too-large').gate.status).toBe('failure');
});
