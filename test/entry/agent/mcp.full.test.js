import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { FINISHED, SCRIPT } from '../../support/audit-script.js';
import { runCli } from '../../support/bundle.js';
import { fault } from '../../support/model-server.js';
import { scratchDirectory, writeFiles } from '../../support/repository.js';
import { REQUEST } from './at-work.js';
import { CONFIG, connected, TASK } from './connected.js';

test('every tool answers, with progress, and an audit uses the list that the agent was given', async () => {
  const critique = { missing_items: ['A greeting'], verdict: 'missing', suggested_follow_up: 'Say hello.' };
  const script = { doubts: { doubts: [] }, critique };
  const { root, model, client, call } = await connected(script, {
    [CONFIG]: 'test-command: "! grep -q quote src/csv.js"\n',
  });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'requirements',
    'audit',
    'measure',
    'critique',
  ]);
  expect((await call('requirements', { issue: 'task.md' })).requirements).toMatchObject([
    { id: 'R1', core: true },
    { id: 'R2' },
  ]);

  const steps = [];
  const audited = await call('audit', { issue: 'task.md' }, { onprogress: ({ message }) => steps.push(message) });
  expect(audited).toMatchObject({ verdict: 'missing', open: [{ id: 'R1' }], statuses: { R2: 'met' } });
  expect(audited.open[0].evidence[0]).toContain('toCsv([["a,b"]])');
  expect(steps).toContainEqual(expect.stringContaining('Judging 2'));
  expect(model.requests.filter(({ purpose }) => purpose === 'requirements')).toHaveLength(1);

  writeFiles(root, { ...FINISHED, [CONFIG]: 'test-command: "true"\n' });
  expect(await call('measure')).toMatchObject({ verdict: 'missing', checks: [{ name: 'test', status: 'failed' }] });
  expect(await call('critique', { original_request: 'Say hello', final_response: 'Bye' })).toMatchObject({
    verdict: 'missing',
  });
});

test('a cancelled call asks no more, and the server goes on', async () => {
  const { model, call } = await connected({ requirements: [fault('hang'), SCRIPT.requirements] });
  const cancel = new AbortController();
  const calling = call('audit', { request: TASK }, { signal: cancel.signal });
  await vi.waitUntil(() => model.requests.length > 0, 60_000);
  cancel.abort('Enough');
  await expect(calling).rejects.toThrow('Enough');
  expect((await call('audit', { issue: 'task.md' })).verdict).toBe('missing');
  await call('measure');
  expect(model.requests.map(({ purpose }) => purpose)).toEqual(['requirements', 'requirements', 'judge']);
});

test('no argument sets a setting or reaches outside the repository', async () => {
  const { root, model, call } = await connected();
  const outside = scratchDirectory();
  writeFiles(outside, { 'secret.md': TASK });
  writeFiles(root, { '.env': 'KEY=1\n' });
  symlinkSync(outside, join(root, 'link'));
  const paths = [
    join(outside, 'secret.md'),
    `../${outside.split('/').at(-1)}/secret.md`,
    'link/secret.md',
    '.env',
    '.git/config',
    '-',
  ];
  for (const issue of [...paths, `${model.url}/owner/repo/issues/1`, 'other/repo#1'])
    expect(await call('audit', { issue }), issue).toMatchObject({ isError: true, verdict: 'unknown' });
  for (const name of ['test-command', 'sandbox', 'base-url', 'api-key', 'base'])
    expect(await call('audit', { issue: 'task.md', [name]: 'none' })).toEqual({
      isError: true,
      text: expect.stringContaining(name),
    });
  expect(model.requests).toEqual([]);
});

test('the hook does not pay again for what the server has audited', async () => {
  const { root, model, call, env } = await connected();
  await call('audit', { request: `${REQUEST}\n` });
  const before = model.requests.length;
  const flags = ['--agent', 'gemini', '--base-url', model.url, '--api-key', 'dummy-key-1', '--sandbox', 'none'];
  const { stdout } = await runCli(['hook', ...flags], { env, input: JSON.stringify({ cwd: root, prompt: REQUEST }) });
  expect([JSON.parse(stdout).decision, model.requests.length]).toEqual(['block', before]);
});

test('outside a repository, critique still works', async () => {
  const critique = { missing_items: [], verdict: 'satisfied', suggested_follow_up: '' };
  const { call } = await connected({ critique }, {}, () => ({ cwd: scratchDirectory() }));
  expect((await call('critique', { original_request: 'Say hello', final_response: 'Hello' })).verdict).toBe(
    'satisfied',
  );
  expect(await call('audit', { request: TASK })).toMatchObject({ isError: true });
});

test('commits to the main branch of a repository with no remote are part of the change', async () => {
  const { commit, call } = await connected();
  // Git dates a commit to the second.
  await sleep(1100);
  commit(FINISHED);
  expect(await call('audit', { issue: 'task.md' })).toMatchObject({ verdict: 'satisfied', notices: [] });
});
