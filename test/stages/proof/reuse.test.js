import { describe, expect, test } from 'vitest';
import { cacheSchema, NO_CACHE } from '../../../src/jobs/review/cache.js';
import { has } from '../../support/tools.js';
import { block, node } from './kits.js';
import { COUNTEREXAMPLE, openProof, read, skip } from './proving.js';

const SCRIPT = { probe: block(node, 'R1') + skip('R2'), 'probe-look': COUNTEREXAMPLE };
const stored = ({ proved }) => cacheSchema.parse(JSON.parse(JSON.stringify({ ...NO_CACHE, proved }))).proved;

describe.runIf(has('bwrap'))('remembered probes', () => {
  test('a re-run asks and runs nothing, and a push runs the same probe without a call', async () => {
    const { prove, push } = await openProof(node, node.unreached);
    const requirements = [read('R1'), read('R2')];
    const first = await prove(SCRIPT, { requirements });
    const again = await prove({}, { requirements, known: stored(first) });
    const pushed = await prove({}, { requirements, known: stored(again), change: await push(node.fixed) });

    expect(first.statuses).toEqual(['unmet, ran', 'met, read']);
    expect(again).toMatchObject({ requirements: first.requirements, proof: first.proof, purposes: [], probeRuns: 0 });
    expect(pushed).toMatchObject({ statuses: ['met, ran', 'met, read'], purposes: [] });
    expect(pushed.proof.probes[0].source).toBe(first.proof.probes[0].source);
  });

  test('a probe follows its requirement, not its id', async () => {
    const { prove } = await openProof(node, node.fixed);
    const known = stored(await prove(SCRIPT));
    const renumbered = await prove({}, { known, requirements: [read('R1', { id: 'R7' })] });
    const reworded = await prove(SCRIPT, { known, requirements: [read('R1', { text: 'Something else.' })] });

    expect(renumbered).toMatchObject({ purposes: [], proof: { probes: [{ requirement: '#1/R7' }] } });
    expect(reworded.purposes).toEqual(['probe']);
  });

  test('the frozen probe runs even where the author has put another file', async () => {
    const { prove, push } = await openProof(node, node.unreached);
    const known = stored(await prove(SCRIPT));
    const change = await push({ [node.path('R1')]: node.probe('R1', { fields: ['a,b'], expected: 'a,b' }) });
    expect((await prove(SCRIPT, { known, change })).statuses).toEqual(['unmet, ran']);
  });

  test('a probe is rewritten when a new name that it uses is renamed', async () => {
    const { prove, push } = await openProof(node, node.newInterface);
    const tabs = (call) => block(node, 'R1', { call, fields: ['a', 'b'], expected: 'a\tb', symptom: node.absence });
    const known = stored(await prove({ probe: tabs(node.newCall) }));
    const change = await push({ 'src/tsv.js': node.newInterface['src/tsv.js'].replace('toTsv', 'tabbed') });
    const result = await prove({ probe: tabs(node.newCall.replace('toTsv', 'tabbed')) }, { known, change });

    expect(result).toMatchObject({ purposes: ['probe'], statuses: ['met, ran'] });
  });

  test('a run that can run nothing keeps the results for the same trees, and the probes for others', async () => {
    const { prove, push } = await openProof(node, node.unreached);
    const known = stored(await prove(SCRIPT));
    const unable = await openProof(node, node.unreached, { untrusted: true });
    expect(await unable.prove({}, { known })).toMatchObject({ statuses: ['unmet, ran'], outcomes: ['fails'] });

    const blocked = await unable.prove({}, { known, change: await unable.push(node.fixed) });
    expect(blocked).toMatchObject({ statuses: ['met, read'], outcomes: ['not-run'] });
    const later = await prove({}, { known: stored(blocked), change: await push(node.fixed) });
    expect(later).toMatchObject({ statuses: ['met, ran'], purposes: [] });
  });
});
