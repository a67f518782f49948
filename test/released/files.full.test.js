import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { critique, edit } from '../stages/repair/edits.js';
import { runAction } from '../support/action.js';
import { answers, asks, cite, ISSUE, lists, met, SCRIPT } from '../support/audit-script.js';
import { startGitHub } from '../support/github-server.js';
import { startModelServer } from '../support/model-server.js';
import { has } from '../support/tools.js';
import { absent, FIRST, RELEASES, replayExample, shapeOf } from './scenes.js';

describe.runIf(has('bwrap')).each(RELEASES)('$version', (release) => {
  test('the recording replays to the same review, with every key that it had', async () => {
    const released = release.json('review.json');
    const { exitCode, json, out } = await replayExample(release);
    const gist = ({ verdict, missing_items, passed, requirements, repair }) => ({
      verdict,
      missing_items,
      passed,
      requirements: requirements.map(({ id, text, status, basis }) => ({ id, text, status, basis })),
      patch: repair.patch,
    });
    expect([exitCode, gist(json)]).toEqual([1, gist(released)]);
    expect(shapeOf(json)).toEqual(expect.arrayContaining(shapeOf(released)));

    const read = (...path) => readFileSync(join(out, ...path), 'utf8');
    expect([JSON.parse(read('review.json')), read('fix.patch')]).toEqual([json, released.repair.patch]);
    expect(read('comment.md')).toContain('Missing');
    for (const { path, source } of released.proof.probes) expect(read('probes', path)).toBe(source);
  });

  // The later config is checked key by key in files.test.js.
  test.runIf(release === FIRST)('a config that sets every key is obeyed', async () => {
    const wanted = 'The README mentions CSV';
    const github = await startGitHub({
      files: {
        '.github/issuegate.yml': release.text('config.yml'),
        'README.md': '# Report\n',
        'app/src/csv.js': '1;\n',
      },
    });
    const model = await startModelServer({
      ...SCRIPT,
      requirements: lists(asks(wanted, { core: true, kind: 'artifact' })),
      judge: [answers(absent('R1')), answers(met('R1', cite('README.md', 1, '# CSV report')))],
      'second-look': answers(absent('R1')),
      repair: edit('README.md', '# Report', '# CSV report'),
      'repair-critic': critique(9, { criteria: ['tidiness'] }),
    });
    github.home.openIssue({ title: ISSUE.title, body: wanted });
    const pull = github.home.openPull({ files: { 'app/src/csv.js': '2;\n' } });
    const run = (event) =>
      runAction(github, event, { inputs: { 'base-url': model.url, 'api-key': 'dummy-model-key' } });

    const { review, exitCode } = await run(pull.event());
    expect([exitCode, pull.status('every key').state, pull.reviewComments]).toEqual([1, 'failure', []]);
    expect(review).toMatchObject({
      verdict: 'missing',
      issues: [{ ref: '#1' }],
      checks: { test: { status: 'passed' }, lint: { status: 'passed' }, coverage: { percent: 100, minimum: 85 } },
      proof: { probes: [] },
      repair: { stop: 'max-iterations', rounds: [{ scores: [{ criterion: 'tidiness', score: 9 }] }] },
      usage: { model: 'claude-opus-5-5' },
    });
    expect(review.usage.cost).toBeGreaterThan(2);
    expect(model.requests.find(({ purpose }) => purpose === 'repair-critic').model).toBe('claude-haiku-4-5');

    await run(pull.comment('/issuegate waive R1 Mine', 'author'));
    expect(pull.status('every key').state).toBe('failure');
    expect((await run(pull.label('let it in'))).review.cause).toBe('overridden');
    const draft = github.home.openPull({ files: { 'README.md': '# Draft\n' }, draft: true });
    expect((await run(draft.event())).review.cause).toBe('skipped');
  });
});
