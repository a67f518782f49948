import { describe, expect, test } from 'vitest';
import { savedProbesSchema } from '../../../src/stages/proof/saved.js';
import { block, node } from './kits.js';
import { accused, COUNTEREXAMPLE, ISSUE, openProof, read, skip } from './proving.js';

const SCRIPT = { probe: block(node, 'R1') + skip('R2'), 'probe-look': COUNTEREXAMPLE };
const stored = ({ proved }) => savedProbesSchema.parse(JSON.parse(JSON.stringify(proved)));

describe('saved probes', () => {
  test('a saved probe runs again without being rewritten, and no result is reused', async () => {
    const { prove, push } = openProof(node, node.unreached);
    const requirements = [read('R1')];
    const first = await prove(SCRIPT, { requirements });
    const again = await prove(SCRIPT, { requirements, known: stored(first) });
    const pushed = await prove({}, { requirements, known: stored(again), change: await push(node.fixed) });

    expect(first.statuses).toEqual(['unmet, ran']);
    expect(again).toMatchObject({
      requirements: first.requirements,
      proof: first.proof,
      purposes: ['probe-look'],
      probeRuns: 3,
    });
    expect(pushed).toMatchObject({ statuses: ['met, ran'], purposes: [] });
    expect(pushed.proof.probes[0].source).toBe(first.proof.probes[0].source);
  });

  test('a probe follows its requirement, not its id', async () => {
    const { prove } = openProof(node, node.fixed);
    const known = stored(await prove(SCRIPT));
    const renumbered = await prove({}, { known, requirements: [read('R1', { id: 'R7' })] });
    const reworded = await prove(SCRIPT, { known, requirements: [read('R1', { text: 'Something else.' })] });

    expect(renumbered).toMatchObject({ purposes: [], proof: { probes: [{ requirement: '#1/R7' }] } });
    expect(reworded.purposes).toEqual(['probe']);
  });

  test('a probe is rewritten after the issue was edited, unless a release saved it without its issue', async () => {
    const { prove } = openProof(node, node.fixed);
    const known = stored(await prove(SCRIPT));
    const issues = [{ ...ISSUE, body: `${ISSUE.body} Use single quotes.` }];
    const specs = known.specs.map(({ fingerprint, probe }) => ({
      fingerprint,
      probe,
      key: 'k',
      ending: 'fails',
      detail: '',
    }));
    const released = stored({ proved: { ...known, specs, answers: {} } });

    expect((await prove(SCRIPT, { known, issues })).purposes).toEqual(['probe']);
    expect(await prove({}, { known: released })).toMatchObject({ purposes: [], statuses: ['met, ran'] });
  });

  test('an earlier finding that came from the saved probe is decided by that probe', async () => {
    const { prove, push } = openProof(node, node.unreached);
    const known = stored(await prove(SCRIPT));
    const requirements = [accused('R1', ['toCsv(["a,b"])', '"a,b"', 'a,b'])];
    const result = await prove({}, { known, requirements, change: await push(node.fixed) });
    expect(result).toMatchObject({ purposes: [], statuses: ['met, ran'] });
  });

  test('the frozen probe runs even where the author has put another file', async () => {
    const { prove, push } = openProof(node, node.unreached);
    const known = stored(await prove(SCRIPT));
    const change = await push({ [node.path('R1')]: node.probe('R1', { fields: ['a,b'], expected: 'a,b' }) });
    expect((await prove(SCRIPT, { known, change })).statuses).toEqual(['unmet, ran']);
  });

  test('a probe is rewritten when a new name that it uses is renamed', async () => {
    const { prove, push } = openProof(node, node.newInterface);
    const tabs = (call) => block(node, 'R1', { call, fields: ['a', 'b'], expected: 'a\tb', symptom: node.absence });
    const known = stored(await prove({ probe: tabs(node.newCall) }));
    const change = await push({ 'src/tsv.js': node.newInterface['src/tsv.js'].replace('toTsv', 'tabbed') });
    const result = await prove({ probe: tabs(node.newCall.replace('toTsv', 'tabbed')) }, { known, change });

    expect(result).toMatchObject({ purposes: ['probe'], statuses: ['met, ran'] });
  });

  test('a run that can run nothing keeps the probes for the next', async () => {
    const { prove, push } = openProof(node, node.unreached);
    const known = stored(await prove(SCRIPT));
    const unable = openProof(node, node.unreached, { untrusted: true });
    const blocked = await unable.prove({}, { known, change: await unable.push(node.fixed) });
    expect(blocked).toMatchObject({ statuses: ['met, read'], outcomes: ['not-run'] });
    const later = await prove({}, { known: stored(blocked), change: await push(node.fixed) });
    expect(later).toMatchObject({ statuses: ['met, ran'], purposes: [] });
  });
});
