// test/jobs/hook has the policy, and hook.full.test.js the cases that need many audits.
import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FINISHED } from '../../support/audit-script.js';
import { atWork } from './at-work.js';

test('finished work is let through, and an unchanged tree costs no call', async () => {
  const { stop, git } = await atWork();
  expect((await stop()).reply.reason).toContain('The task was the user\'s request, "Export rows as CSV');
  // One call judges, and a second look confirms that the earlier failure is fixed.
  expect(await stop(FINISHED)).toEqual({ reply: { systemMessage: expect.stringContaining('Satisfied') }, calls: 2 });
  expect(await stop()).toEqual({ reply: {}, calls: 0 });
  expect(git('status', '--porcelain', '--ignored').split('\n')).toHaveLength(2);
});

test('a turn that changed nothing is let go, although older work is unfinished', async () => {
  const { stop, say } = await atWork();
  await say('What does toCsv do?');
  expect(await stop()).toEqual({ reply: {}, calls: 0 });
  // A background task can wake the agent with no new message.
  expect(await stop()).toEqual({ reply: {}, calls: 0 });
});

test.each([0, 0.5])('a record that is cut to %d of its length does not stop later audits', async (share) => {
  const { stop, home } = await atWork();
  await stop();
  for (const path of readdirSync(join(home, 'issuegate')).map((name) => join(home, 'issuegate', name)))
    truncateSync(path, Math.floor(statSync(path).size * share));
  expect((await stop()).reply.decision).toBe('block');
  expect((await stop(FINISHED)).reply.systemMessage).toContain('Satisfied');
});
