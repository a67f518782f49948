import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answers, asks, lists, NOTHING_TO_REMARK, observes } from '../../support/audit-script.js';
import { runCli } from '../../support/bundle.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { NOTHING_TO_OBSERVE } from './proving.js';

const EXAMPLE = join(import.meta.dirname, '../../../examples/app');
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(join(EXAMPLE, folder), { recursive: true })
      .filter((path) => /\w\.\w+$/.test(path))
      .map((path) => [path, readFileSync(join(EXAMPLE, folder, path), 'utf8')]),
  );

const HOME = { do: 'goto', path: '/' };
const finish = (title) => ({
  do: 'click',
  on: { role: 'button', name: 'Mark as read', within: { role: 'listitem', has: title } },
});
const isFinished = (title) => ({ do: 'expect-text', on: { role: 'list', name: 'Finished' }, contains: title });
const SCENARIOS = {
  common: [HOME],
  R1: { summary: 'Marks a book as read.', reach: [finish('Middlemarch')], effect: [isFinished('Middlemarch')] },
  R2: {
    summary: 'Adds a long title, and marks it as read.',
    width: 'phone',
    setup: [
      { do: 'fill', on: { label: 'Title' }, value: 'The Strange Case of Dr Jekyll' },
      { do: 'press', key: 'Enter' },
    ],
    effect: [finish('Jekyll'), isFinished('Jekyll')],
  },
  R3: {
    summary: 'Finishes one book, and asks for the finished ones.',
    reach: [{ do: 'request', method: 'POST', path: '/finished', form: { id: 2 } }],
    effect: [
      { do: 'request', path: '/api/books?status=finished' },
      { do: 'expect-response', json: { length: 1, '0.title': 'Frankenstein' } },
    ],
  },
  tour: { visits: [HOME, { do: 'request', path: '/api/books' }] },
};
const PATCH = `style.css
<<<<<<< SEARCH
h1 { margin-bottom: 8px; }
=======
h1 { margin-bottom: 8px; }
li span { white-space: normal; }
>>>>>>> REPLACE
`;

test.runIf(has('bwrap', 'chromium'))(
  'audit --prove --repair uses the app in a browser, verifies a patch there, and writes the evidence page',
  async () => {
    const { root } = makeRepository(filesIn('base'), filesIn('change'));
    const out = scratchDirectory();
    const { url } = await startModelServer({
      requirements: lists(
        asks('Each book has a "Mark as read" button, which moves it to a "Finished" section.', { core: true }),
        asks('On a phone, I can use the button too, even when the title is long.'),
        asks('`GET /api/books?status=finished` returns only the finished books.'),
      ),
      judge: answers(...['R1', 'R2', 'R3'].map((id) => observes(id, 'needs-human'))),
      description: NOTHING_TO_REMARK,
      observe: NOTHING_TO_OBSERVE,
      scenarios: JSON.stringify(SCENARIOS),
      'scenario-look': {
        rulings: [{ id: 'R2', explanation: 'A long title pushes it out.', ruling: 'counterexample' }],
      },
      repair: PATCH,
      'repair-critic': {
        defects: [],
        veto: null,
        scores: ['correctness', 'efficiency', 'style'].map((criterion) => ({ criterion, score: 10 })),
      },
    });

    const flags = ['--issue', join(EXAMPLE, 'issue.md'), '--base', 'main', '--base-url', url, '--repair'];
    const { json } = await runCli(['audit', ...flags, '--out', out, '--json'], {
      cwd: root,
      env: { ANTHROPIC_API_KEY: 'dummy-key' },
    });
    expect(json.requirements.map(({ status, basis }) => `${status}, ${basis}`)).toEqual([
      'met, ran',
      'unmet, ran',
      'met, ran',
    ]);
    expect(json.requirements[1].evidence[0].actual).toContain('outside the window');
    expect(json.behaviour).toMatchObject({ compared: 2, same: 2 });
    expect(json.repair).toMatchObject({ assurance: 'fails-before-passes-now' });
    expect(json.screenshots).toBeUndefined();
    expect(readFileSync(join(out, 'evidence.html'), 'utf8').match(/<img src="data:image\/jpeg/g)).toHaveLength(4);
    expect(readdirSync(join(out, 'probes/scenarios'))).toHaveLength(3);
  },
  240_000,
);
