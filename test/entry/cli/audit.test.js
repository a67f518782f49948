import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { runCli } from '../../support/bundle.js';
import { runCommand } from '../../support/in-process.js';
import { scratchDirectory } from '../../support/repository.js';
import { workingOn } from './working-on.js';

test('an unmet core requirement exits 1, with one JSON object that starts with the three keys', async () => {
  const { audit, root, git } = await workingOn(UNFINISHED, SCRIPT, runCli);
  const { exitCode, json, stderr } = await audit(['--json', '--out', 'out']);
  expect(exitCode).toBe(1);
  expect(Object.entries(json).slice(0, 3)).toEqual([
    ['verdict', 'missing'],
    ['missing_items', ['`toCsv` quotes a field that contains a comma']],
    ['suggested_follow_up', expect.stringContaining('src/csv.js')],
  ]);
  expect(json).toMatchObject({
    version: 1,
    change: { head: null, files: 2 },
    usage: { calls: 2, model: 'claude-sonnet-5-6' },
  });
  expect(json.usage.cost).toBeGreaterThan(0);
  expect(stderr).toContain('Judging 2 requirements');
  expect(JSON.parse(readFileSync(join(root, 'out/review.json'), 'utf8'))).toEqual(json);
  expect(readFileSync(join(root, 'out/comment.md'), 'utf8')).toMatch(/^### ❌ Missing, merge blocked: 1 of 2/);
  expect(git('diff', '--cached', '--name-only')).toBe('');
});

test('wrong usage exits 2, with one JSON object if asked', async () => {
  expect(await runCommand(['audit', '--json', '--bsae', 'main'])).toMatchObject({
    exitCode: 2,
    json: { error: expect.stringContaining('--base') },
  });
});

test('an untracked .env reaches no model, and a notice names it', async () => {
  const { audit, server } = await workingOn({ ...UNFINISHED, '.env': 'COLOUR=dummy-private-value\n' });
  const { json } = await audit(['--json']);
  expect(json.notices).toEqual([expect.stringMatching(/secrets.*\.env/)]);
  expect(JSON.stringify(server.received)).not.toContain('dummy-private-value');
});

test.runIf(existsSync('/dev/full'))('a full disk under --out is named, and the verdict is still given', async () => {
  const out = scratchDirectory();
  const judge = (...request) => {
    if (!existsSync(join(out, 'review.json'))) symlinkSync('/dev/full', join(out, 'review.json'));
    return SCRIPT.judge(...request);
  };
  const { audit } = await workingOn(UNFINISHED, { ...SCRIPT, judge });
  const { exitCode, json, stderr } = await audit(['--json', '--out', out]);
  expect([exitCode, json.verdict]).toEqual([1, 'missing']);
  expect(stderr).toMatch(/incomplete \(ENOSPC\).*Free some space/);
});
