import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { BASE, FINISHED, ISSUE, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { runCli } from '../../support/bundle.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { create, critique } from './edits.js';
import { NODE_TEST } from './project.js';

const suite = (name, assertion) =>
  `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { toCsv } from '../src/csv.js';\n\ntest('${name}', () => assert.equal(${assertion}));\n`;

/** Every file, `.git` included: refs, index, objects and working tree. */
function contents(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), 'base64')]),
  );
}

test.runIf(has('bwrap'))(
  'audit --repair writes a patch that git applies, touches nothing, and replays elsewhere',
  async () => {
    const outside = scratchDirectory();
    writeFiles(outside, { 'issue.md': `${ISSUE.title}\n\n${ISSUE.body}\n` });
    const checkOut = () =>
      makeRepository({ ...BASE, 'test/csv.test.js': suite('is empty', "toCsv([]), ''") }, UNFINISHED);
    const audit = ({ root }, ...flags) => {
      const checks = Object.entries(NODE_TEST).flatMap(([name, value]) => [`--${name}`, value]);
      return runCli(['audit', '--issue', join(outside, 'issue.md'), '--repair', '--json', ...checks, ...flags], {
        cwd: root,
      });
    };
    const newTest = create('test/quote.test.js', suite('quotes', `toCsv([['a,b']]), '"a,b"'`));
    const server = await startModelServer({
      ...SCRIPT,
      repair: [newTest, create('src/csv.js', FINISHED['src/csv.js']) + newTest],
      'repair-critic': critique(9),
    });
    const repository = checkOut();
    const before = contents(repository.root);
    const recording = join(outside, 'recording.json');

    const { exitCode, json } = await audit(
      repository,
      '--base-url',
      server.url,
      '--api-key',
      'dummy-key',
      '--out',
      join(outside, 'out'),
      '--record',
      recording,
    );
    expect([exitCode, json.verdict]).toEqual([1, 'missing']);
    expect(json.repair).toMatchObject({
      stop: 'target-reached',
      best: 2,
      assurance: 'fails-before-passes-now',
      fixes: ['issue.md/R1'],
    });
    expect(contents(repository.root)).toEqual(before);
    const modelOf = (purpose) => server.requests.find((request) => request.purpose === purpose).model;
    expect([modelOf('repair'), modelOf('repair-critic')]).toEqual([
      expect.stringContaining('sonnet'),
      expect.stringContaining('haiku'),
    ]);

    repository.git('apply', join(outside, 'out/fix.patch'));
    expect(readFileSync(join(repository.root, 'src/csv.js'), 'utf8')).toBe(FINISHED['src/csv.js']);
    const { stdout } = await execa('node', ['--test', '--test-reporter=tap'], { cwd: repository.root });
    expect(stdout).toContain('# pass 2');

    const replayed = await audit(checkOut(), '--replay', recording, '--base-url', server.url);
    expect(replayed.json.repair).toMatchObject({ patch: json.repair.patch, rounds: json.repair.rounds });
  },
);
