import { expect, test } from 'vitest';
import { critique } from '../../stages/repair/edits.js';
import { fault } from '../../support/model-server.js';
import { scratchDirectory, writeFiles } from '../../support/repository.js';
import { refineIn } from './refining.js';

test('prints each round, then the best draft, score, rounds and stop', async () => {
  const cwd = scratchDirectory();
  writeFiles(cwd, {
    'task.md': '\ufeffReport.\r\n',
    'a.md': '\ufeffIt launched.\r\nIt flew.\r\n',
    'b.md': 'It landed.\n',
  });
  const script = {
    refine: ['It flew [1].', 'It flew [1] and landed [2].\n::error::\u001b[2J'],
    'refine-critic': [
      critique(5, { criteria: ['rigour'], defects: ['No landing.'] }),
      critique(9, { criteria: ['rigour'] }),
    ],
  };
  const { exitCode, stdout, stderr, requests } = await refineIn(
    cwd,
    script,
    '--task-file',
    'task.md',
    '--source',
    'a.md',
    'b.md',
    '--criteria',
    'rigour=1',
  );
  expect(exitCode).toBe(0);
  expect(stderr).toBe(
    'Round 1: passed citations; scored 5 (rigour 5)\n  - No landing.\nRound 2: passed citations; scored 9 (rigour 9)',
  );
  expect(stdout).toContain(
    'It flew [1] and landed [2].\n: :error::\n\nBest draft: round 2, score 9 of 10.\nStopped after 2 rounds: target-reached.',
  );
  expect(requests[0].prompt).toContain('[1] a.md\n\nIt launched.\nIt flew.\n');
});

test.each([
  [[], 'Give the task once'],
  [['Write.', '--source', 'absent.md'], 'Check the path given to --source'],
  [['Write.', '--check', 'true', '--file', '../a.js'], 'cannot name the draft'],
  [['Write.', '--out', 'absent/out.txt'], 'Give --out another file'],
])('exits 2 before any call for %j', async (args, message) => {
  const { exitCode, json, requests } = await refineIn(scratchDirectory(), {}, ...args, '--json');
  expect([exitCode, json.error, requests]).toEqual([2, expect.stringContaining(message), []]);
});

test('exits 2 when the key is rejected', async () => {
  expect((await refineIn(scratchDirectory(), { refine: fault(401) }, 'Write.')).exitCode).toBe(2);
});
