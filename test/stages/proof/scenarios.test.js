import { describe, expect, it } from 'vitest';
import { proofNotices } from '../../../src/core/result/proof.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { prove } from '../../../src/stages/proof/prove.js';
import { savedProbesSchema } from '../../../src/stages/proof/saved.js';
import { memoryChange } from '../../support/memory-tree.js';
import { fault, scriptedAsker } from '../../support/scripted-model.js';
import { accused, ISSUE, read } from './proving.js';

const click = (name) => ({ do: 'click', on: { role: 'button', name } });
const SCENARIO = {
  summary: 'Archives a note.',
  setup: [{ do: 'goto', path: '/' }],
  reach: [click('Archive')],
  effect: [{ do: 'expect-text', contains: 'Archived' }],
};
const [SETUP, REACH, EFFECT] = [0, 1, 2];
const failing = (step, kind = 'mismatch') => [{ step, kind, actual: 'Nothing happened' }];
const written = (rest) => JSON.stringify({ R1: SCENARIO, tour: { visits: [] }, ...rest });
const ruling = (word) => ({ rulings: [{ id: 'R1', explanation: 'The note stays.', ruling: word }] });
const page = (rest) => ({ status: 200, errors: [], content: ['Notes'], ...rest });

/** `head` and `base` give a run's failures. `visit` gives a side's page, or what kept its app from starting. */
async function run(
  script,
  { head = () => [], base = () => failing(EFFECT), visit = () => page(), files, ...given } = {},
) {
  const change = memoryChange(
    { 'page.html': '<h1>Notes</h1>\n' },
    files ?? { 'page.html': '<h1>Notes</h1>\n<button>Put away</button>\n' },
  );
  const sideOf = (tree) => (tree === change.head ? 'head' : 'base');
  const served = (value) => ({ kind: 'served', value, log: '' });
  const app = {
    browserProblem: async () => null,
    play: async (tree, scenario) =>
      served({
        failures: { head, base }[sideOf(tree)](scenario),
        shown: 'Notes',
        snapshot: `/\n- button "${files ? 'Store' : 'Put away'}"`,
        errors: [],
        screenshot: btoa(sideOf(tree)),
        blocked: [],
      }),
    async visit(tree, { visits }) {
      const result = visit(sideOf(tree));
      return result.kind ? result : served(visits.map(() => result));
    },
  };
  const asker = scriptedAsker({ scenarios: written(), ...script });
  const settings = resolveSettings({ prove: true }, { app: { start: './server', port: 8080 } });
  const input = { issues: [ISSUE], requirements: [read('R1')], findings: [], change, checks: null, settings };
  const result = await prove(
    { ...input, known: null, compared: null, ...given },
    { asker, app, runner: {}, meter: null, progress() {} },
  );
  const [requirement] = result.requirements;
  return {
    ...result,
    requirement,
    status: `${requirement.status}, ${requirement.basis}`,
    scenario: result.proof.scenarios[0],
    purposes: asker.requests.map(({ purpose }) => purpose),
    known: savedProbesSchema.parse(JSON.parse(JSON.stringify(result.proved))),
  };
}

describe('an effect', () => {
  it('meets a requirement that reading left to a person, with one model call', async () => {
    const result = await run({}, { requirements: [read('R1', { status: 'needs-human', basis: null })] });
    expect([result.status, result.purposes]).toEqual(['met, ran', ['scenarios']]);
    expect(atob(result.screenshots[result.scenario.after.screenshot])).toBe('head');
    expect(JSON.stringify(result.proved)).not.toContain(btoa('head'));
  });

  it.each([
    ['holds on both sides', []],
    ['holds on the base, where only the control is missing', failing(REACH, 'missing')],
  ])('proves nothing if it %s', async (_, failures) => {
    const { status, proof } = await run({}, { base: () => failures });
    expect([status, proof.unproven[0].reason]).toEqual(['met, read', 'Its effect holds before the change too.']);
  });

  it('proves nothing if only its action fails on the base', async () => {
    const scenarios = written({ R1: { ...SCENARIO, reach: [], effect: [...SCENARIO.reach, ...SCENARIO.effect] } });
    expect((await run({ scenarios }, { base: () => failing(1, 'missing') })).status).toBe('met, read');
  });

  it('makes the requirement unmet when it fails twice and a second look agrees', async () => {
    const { status, requirement } = await run(
      { 'scenario-look': ruling('counterexample') },
      { head: () => failing(EFFECT) },
    );
    expect(status).toBe('unmet, ran');
    expect(requirement.evidence[0]).toEqual({
      kind: 'counterexample',
      input: 'Click the “Archive” button',
      expected: 'The page contains “Archived”',
      actual: 'Nothing happened',
      ran: true,
    });
  });

  it.each(['too-strict', 'scenario-fault'])('does not block when the second look says %s', async (word) => {
    expect((await run({ 'scenario-look': ruling(word) }, { head: () => failing(EFFECT) })).status).toBe('met, read');
  });

  it('does not block when it fails only once', async () => {
    const runs = [failing(EFFECT), []];
    const { status, scenario } = await run({}, { head: () => runs.shift() });
    expect([status, scenario.detail]).toEqual(['met, read', expect.stringContaining('flaky')]);
  });

  it('does not pass when it fails and the second look cannot be had', async () => {
    const { requirement } = await run({ 'scenario-look': fault(401) }, { head: () => failing(EFFECT) });
    expect(requirement.status).toBe('not-examined');
  });

  it("overrules the judge's failing input only if it runs that input", async () => {
    const requirements = [accused('R1', ['an empty note', 'archived', 'an error'])];
    expect((await run({}, { requirements })).status).toBe('unmet, read');
    const covered = await run({ scenarios: written({ R1: { ...SCENARIO, runs_suspected: true } }) }, { requirements });
    expect([covered.status, covered.proof.withdrawn.length]).toEqual(['met, ran', 1]);
  });

  it('is left to a person, with a reading, where only looks can tell', async () => {
    const script = {
      scenarios: written({ R1: { ...SCENARIO, effect: [], looks: 'Is it calmer?' } }),
      screenshots: { readings: [{ id: 'R1', reading: 'It is as loud as before.' }] },
    };
    const { requirement } = await run(script, {
      base: () => [],
      requirements: [read('R1', { status: 'needs-human' })],
    });
    expect(requirement).toMatchObject({ status: 'needs-human', explanation: expect.stringContaining('as loud') });
  });
});

describe('a step before the effect', () => {
  const guessedWrong = ({ reach }) => (reach[0].on.name === 'Put away' ? [] : failing(REACH, 'missing'));
  const mending = (reply) => ({
    'scenario-mend': JSON.stringify({ R1: reply }),
    'scenario-look': ruling('counterexample'),
  });

  it('is corrected, while the effect stays frozen', async () => {
    const reply = { setup: SCENARIO.setup, reach: [click('Put away')], effect: [] };
    const { status, scenario } = await run(mending(reply), { head: guessedWrong });
    expect([status, scenario.scenario.effect]).toEqual(['met, ran', SCENARIO.effect]);
  });

  it.each([
    ['it is not corrected', { keep: 'It looks right.' }, 'met, read'],
    ['the search finds the control', { absent: { text: '<button', glob: null } }, 'met, read'],
    ['the search covers no file', { absent: { text: 'Archive', glob: '*.vue' } }, 'met, read'],
    ['the search finds nothing', { absent: { text: 'Archive', glob: '*.html' } }, 'unmet, ran'],
  ])('that finds no control, when %s', async (_, reply, status) => {
    expect((await run(mending(reply), { head: guessedWrong })).status).toBe(status);
  });

  it('counts against the change if the control is invisible', async () => {
    const { status } = await run(mending({ keep: 'It is covered.' }), { head: () => failing(REACH, 'invisible') });
    expect(status).toBe('unmet, ran');
  });

  it('proves nothing if the set-up fails on the base', async () => {
    expect((await run(mending({ keep: 'No idea.' }), { base: () => failing(SETUP, 'missing') })).status).toBe(
      'met, read',
    );
  });

  it('is corrected after a push that adds the missing control under another name', async () => {
    const { known } = await run(mending({ absent: { text: 'Archive', glob: null } }), { head: guessedWrong });
    const pushed = { known, files: { 'page.html': '<button>Store</button>\n' } };
    const head = ({ reach }) => (reach[0].on.name === 'Store' ? [] : failing(REACH, 'missing'));
    expect((await run(mending({ setup: SCENARIO.setup, reach: [click('Store')] }), { ...pushed, head })).status).toBe(
      'met, ran',
    );
  });
});

describe('the writer', () => {
  it.each([
    ['another host', { ...SCENARIO, reach: [{ do: 'goto', path: '//localhost:1/' }] }],
    ['no expectation', { ...SCENARIO, effect: [click('Archive')] }],
  ])('is asked again for a scenario with %s', async (_, R1) => {
    const { purposes, status } = await run({ scenarios: [written({ R1 }), `Here:\n\`\`\`json\n${written()}\n\`\`\``] });
    expect([purposes, status]).toEqual([['scenarios', 'scenarios'], 'met, ran']);
  });

  it('is not called on a later push, whether the scenario fails again or passes', async () => {
    const { known, requirement } = await run(
      { 'scenario-look': ruling('counterexample') },
      { head: () => failing(EFFECT) },
    );
    expect(await run({}, { known, head: () => failing(EFFECT) })).toMatchObject({ status: 'unmet, ran', purposes: [] });
    const requirements = [{ ...requirement, basis: 'read' }];
    expect(await run({}, { known, requirements })).toMatchObject({ status: 'met, ran', purposes: [] });
  });

  it('is called again when the issue was edited', async () => {
    const { known } = await run({});
    expect((await run({}, { known, issues: [{ ...ISSUE, body: 'Say "Stored".' }] })).purposes).toEqual(['scenarios']);
  });
});

describe('side effects', () => {
  const scenarios = written({ tour: { visits: [{ do: 'goto', path: '/tags' }] } });
  const group = {
    labels: ['V1'],
    summary: 'Tags broke.',
    cause: null,
    ruling: 'regression',
    relied_on_by: null,
    fix: '',
  };
  const sort = { groups: [{ ...group, input: 'ordinary', effect: 'crash', was_right: true, certain: true }] };
  const onHead = (changed) => (side) => page(side === 'head' ? changed : {});

  it.each([
    [{ status: 500 }, 'HTTP 500'],
    [{ errors: ['page error: x is undefined'] }, 'HTTP 200, and “page error: x is undefined”'],
    [{ content: [] }, 'HTTP 200, without that'],
  ])('finds %j, and clears it after a fix', async (changed, actual) => {
    const { findings, known } = await run({ scenarios, sort }, { visit: onHead(changed) });
    expect(findings).toMatchObject([{ kind: 'regression', basis: 'ran', evidence: [{ input: 'Open /tags', actual }] }]);
    const again = await run({}, { known, openRegressions: findings, visit: onHead(changed) });
    expect([again.findings.length, again.purposes]).toEqual([1, []]);
    expect((await run({}, { openRegressions: findings })).clearedInputs).toContain('Open /tags');
  });

  it('ignores new content, other numbers and errors that the base shares', async () => {
    const visit = (side) => page({ errors: ['no CDN'], content: side === 'head' ? ['7 notes', 'New'] : ['12 notes'] });
    expect((await run({ scenarios }, { visit })).compared.behaviour).toMatchObject({ compared: 1, same: 1 });
  });
});

describe('an app that does not start', () => {
  const crash = { kind: 'failed', problem: 'app.start exited with 1.', log: 'SyntaxError' };
  const visit = (side) => (side === 'head' ? crash : page());

  it.each([
    ['broken', 1],
    ['outdated-setting', 0],
    ['asked', 0],
  ])('is shown with its log when the cause is %s', async (word, regressions) => {
    const { proof, findings } = await run(
      { 'app-start': { explanation: 'Why.', ruling: word, fix: 'Fix.' } },
      { visit },
    );
    expect([proof.app.log, findings.length]).toEqual(['SyntaxError', regressions]);
  });

  it('costs no model call if the base does not start either', async () => {
    const { proof, purposes, compared } = await run({}, { visit: () => crash });
    expect([purposes, proofNotices(proof, compared.behaviour)[0]]).toEqual([
      [],
      expect.stringContaining('Correct the app setting'),
    ]);
  });

  it('is tried a second time', async () => {
    const results = [crash];
    expect((await run({}, { visit: () => results.shift() ?? page() })).status).toBe('met, ran');
  });
});
