import { expect, test } from 'vitest';
import { openScene, warnings } from './scene.js';

const SECONDARY_LIMIT = { status: 403, headers: { 'retry-after': '0' }, body: { message: 'A secondary rate limit.' } };
const spentFor = (seconds) => ({
  status: 403,
  headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds) },
  body: { message: 'API rate limit exceeded' },
});

test('rate limits, 5xx and posts that landed unanswered cause no duplicate and no loss', async () => {
  const { run, pull, github } = await openScene();
  github.fail('graphql', SECONDARY_LIMIT);
  github.fail('issues/get', { status: 502 });
  github.fail('git', { status: 503 });
  github.fail('repos/create-commit-status', { drop: true });
  github.fail('issues/create-comment', SECONDARY_LIMIT);
  github.fail('issues/create-comment', { status: 504, landed: true });
  github.fail('pulls/create-review', { status: 500 });
  github.fail('pulls/create-review', { drop: true, landed: true });
  const result = await run();
  expect(github.faults.filter(({ times }) => times > 0)).toEqual([]);
  expect([result.exitCode, result.status, warnings(result)]).toEqual([1, 'failure', []]);
  expect([pull.botComments().length, pull.reviews.length]).toEqual([1, 1]);
});

test('when nothing can be posted, the summary, outputs and exit code still come', async () => {
  const { run, github } = await openScene();
  for (const name of ['repos/create-commit-status', 'issues/create-comment', 'pulls/create-review']) {
    github.fail(name, spentFor(3000), { times: Infinity });
  }
  const result = await run();
  expect(result).toMatchObject({
    exitCode: 1,
    outputs: { verdict: 'missing' },
    summary: expect.stringContaining('R1'),
  });
  expect(warnings(result)).toEqual(Array(3).fill(expect.stringContaining('rate limit')));
});

test('when the pull request cannot be read, the verdict is unknown and a failing status stays', async () => {
  const { run, pull, github } = await openScene();
  const { comment } = await run();
  github.fail('graphql', spentFor(3000), { times: Infinity });
  expect(await run()).toMatchObject({ exitCode: 1, status: 'failure', comment, review: { cause: 'github' } });
  expect(await run(pull.push({}), { 'fail-on': 'unknown' })).toMatchObject({ exitCode: 1, status: 'failure' });
});
