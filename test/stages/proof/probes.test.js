import { describe, expect, test } from 'vitest';
import { runProbe } from '../../../src/stages/proof/run.js';
import { notRun, timedOut } from '../../support/scripted-runner.js';
import { toolCalls } from '../../support/scripted-model.js';
import { block, node } from './kits.js';
import { COUNTEREXAMPLE, openProof, read, skip } from './proving.js';

const GOOD = block(node, 'R1');

describe('probes', () => {
  test('the writer sees the issue, the base and the new names, and nothing else of the change', async () => {
    const { prove } = openProof(node, { ...node.fixed, ...node.newInterface });
    const lookups = toolCalls([{ name: 'read', arguments: { path: 'src/csv.js' } }]);
    const { requests, statuses } = await prove(
      { probe: [lookups, GOOD] },
      { requirements: [read('R1', { explanation: 'Calls map(quote).' })] },
    );

    const seen = JSON.stringify(requests);
    for (const shown of ['It should quote the field', 'fields.join', "test('joins'", 'src/tsv.js: toTsv(fields)'])
      expect(requests[0].prompt).toContain(shown);
    expect(requests[1].toolResults[0]).toContain('fields.join');
    for (const hidden of ['map(quote)', 'field.includes']) expect(seen).not.toContain(hidden);
    expect(statuses).toEqual(['met, ran']);
  });

  test('a probe that fails on base by a typo gets one rewrite, with the output', async () => {
    const { prove } = openProof(node, node.fixed);
    const { requests, statuses } = await prove({ probe: [block(node, 'R1', { call: 'toCvs' }), GOOD] });

    expect(requests[1].last).toContain('toCvs is not defined');
    expect(statuses).toEqual(['met, ran']);
  });

  test('a rewrite may correct the prediction alone', async () => {
    const { prove } = openProof(node, node.fixed);
    const { statuses } = await prove({ probe: [block(node, 'R1', { symptom: 'a;b' }), 'PROBE R1\nsymptom: a,b'] });
    expect(statuses).toEqual(['met, ran']);
  });

  test('a probe that passes on base leaves the reading, and there is no second rewrite', async () => {
    const { prove } = openProof(node, node.fixed);
    const { statuses, reasons, purposes, outcomes } = await prove({
      probe: block(node, 'R1', { fields: ['a'], expected: 'a' }),
    });

    expect({ statuses, purposes, outcomes }).toEqual({
      statuses: ['met, read'],
      purposes: ['probe', 'probe'],
      outcomes: [],
    });
    expect(reasons[0]).toContain('already passes before the change');
  });

  test('a passing probe settles what reading could not, or took to be absent', async () => {
    const { prove } = openProof(node, node.fixed);
    const requirements = [
      read('R1', { status: 'not-examined', basis: null, cause: 'unconfirmed', follow_up: 'Check it.' }),
      read('R2', { status: 'unmet', evidence: [{ kind: 'search', text: 'escape', glob: null }] }),
      read('R3', { kind: 'artifact' }),
      read('R4', { status: 'needs-human' }),
    ];
    const result = await prove({ probe: GOOD + block(node, 'R2') }, { requirements });

    expect(result.statuses).toEqual(['met, ran', 'met, ran', 'met, read', 'needs-human, read']);
    expect(result.requirements[0]).toMatchObject({ cause: null, follow_up: null });
    expect(result.requirements[1].evidence).toEqual([{ kind: 'probe', path: node.path('R2'), passes: true }]);
    expect(result.proof.unproven).toEqual([]);
  });

  test('a change that exits before the claim is not proven', async () => {
    const { prove } = openProof(node, { 'src/csv.js': `process.exit(0);\n${node.base['src/csv.js']}` });
    const { statuses, outcomes } = await prove({ probe: GOOD });
    expect({ statuses, outcomes }).toEqual({ statuses: ['met, read'], outcomes: ['not-run'] });
  });

  test('a given command runs in the working directory, and is shown as run from the root', async () => {
    const inApp = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`app/${path}`, text]));
    const settings = { 'working-directory': './app/', 'probe-command': 'node' };
    const project = openProof({ base: inApp(node.base) }, inApp(node.fixed), { settings });
    const { proof, requests } = await project.prove({ probe: [GOOD, `PROBE R1\npath: app/${node.path('R1')}`] });

    expect(requests[1].last).toContain('not under app/');
    expect(proof.probes).toMatchObject([{ outcome: 'passes', command: 'cd app && node test/probe-R1.test.js' }]);
    expect((await runProbe(proof.probes[0], project.change.head, project)).passed).toBe(true);
  });
});

describe('limits fall back to the reading', () => {
  test.each([
    ['nothing may run', node.base, { untrusted: true }, /No command was run/],
    ['the stack is unknown', { 'csv.rb': '' }, {}, /Set probe-command/],
    ['setup fails', node.base, { settings: { 'setup-command': 'exit 3' } }, /setup-command exited with 3/],
    ['the runner is missing', { 'rows.py': '' }, { settings: { 'test-command': 'missing/pytest' } }, /not installed/],
    ['probe-command is mistyped', node.base, { settings: { 'probe-command': 'missing/node {file}' } }, /not installed/],
  ])('no model is asked when %s', async (_, base, options, reason) => {
    const { prove } = openProof({ base }, node.fixed, options);
    const { statuses, purposes, reasons } = await prove({}, { checks: null });

    expect({ statuses, purposes }).toEqual({ statuses: ['met, read'], purposes: [] });
    expect(reasons[0]).toMatch(reason);
  });

  test('eight requirements are tried, the core one first', async () => {
    const { prove } = openProof(node, node.fixed);
    const labels = [2, 3, 4, 5, 6, 7, 8, 9, 1].map((number) => `R${number}`);
    const { proof, purposes } = await prove(
      { probe: labels.map(skip).join('') },
      { requirements: labels.map((id) => read(id)) },
    );

    expect(proof.unproven.filter(({ reason }) => reason.includes('at most 8'))).toMatchObject([
      { requirement: '#1/R9' },
    ]);
    expect(purposes).toEqual(['probe']);
  });

  test('a spent budget is named, and the next run tries again', async () => {
    const { prove } = openProof(node, node.unreached);
    const script = { probe: GOOD, 'probe-look': COUNTEREXAMPLE };
    const first = await prove(script, { limits: { 'token-budget': 10 } });

    expect(first.statuses).toEqual(['met, read']);
    expect(first.reasons[0]).toContain('token-budget');
    expect((await prove(script, { known: first.proved })).statuses).toEqual(['unmet, ran']);
  });

  test('a failing probe without its second look is neither met nor unmet', async () => {
    const { prove } = openProof(node, node.unreached);
    const { statuses, outcomes } = await prove({ probe: GOOD, 'probe-look': 'No idea.' });
    expect({ statuses, outcomes }).toEqual({ statuses: ['not-examined, null'], outcomes: ['not-run'] });
  });

  test('a failing probe that cannot run a second time is not met', async () => {
    const { prove } = openProof(node, node.unreached);
    let runs = 0;
    const answer = (job) => (job.reports && ++runs === 3 ? notRun('The disk is full.') : undefined);
    const { requirements } = await prove({ probe: GOOD }, { answer });
    expect(requirements).toMatchObject([
      { status: 'not-examined', explanation: expect.stringContaining('disk is full') },
    ]);
  });

  test('a slow build gets all of command-timeout, and never costs a rewrite', async () => {
    const { prove } = openProof(node, node.fixed);
    const slow = await prove({ probe: GOOD }, { answer: (job) => (job.timeout < 600 ? timedOut() : undefined) });
    const endless = await prove({ probe: GOOD }, { answer: (job) => job.reports && timedOut() });

    expect(slow).toMatchObject({ statuses: ['met, ran'], purposes: ['probe'] });
    expect(endless).toMatchObject({ purposes: ['probe'], reasons: [expect.stringContaining('Raise command-timeout')] });
  });

  test('probing stops after three timeouts', async () => {
    const { prove } = openProof(node, node.fixed);
    const labels = ['R1', 'R2', 'R3', 'R4'];
    const hanging = labels.map((label) => block(node, label, { before: 'while (true);' })).join('');
    const answer = (job) => job.reports && timedOut('issuegate: the probe has started');
    const { statuses, reasons, probeRuns } = await prove(
      { probe: hanging },
      { requirements: labels.map((id) => read(id)), answer },
    );

    expect(statuses).toEqual(labels.map(() => 'met, read'));
    expect(reasons[0]).toContain('timed out before the change');
    expect(reasons[3]).toContain('Probing stopped');
    expect(probeRuns).toBe(3);
  });
});
