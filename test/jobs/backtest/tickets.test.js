import { expect, test } from 'vitest';
import { ISSUE, UNFINISHED } from '../../support/audit-script.js';
import { startJira } from '../../support/jira-server.js';
import { CONFIG, openHistory, outcomes } from './history.js';

test('finds the pull requests that link a ticket, and judges them by its text at the merge', async () => {
  const [jira, { home, run, merged }] = await Promise.all([startJira('center'), openHistory()]);
  home.commit({ [CONFIG]: 'jira-projects: PROJ' });
  const pull = merged({ files: UNFINISHED, body: '', branch: 'proj-1-export' });
  merged({ body: 'Like PROJ-1.' });
  const changes = [{ at: '2099-01-01T00:00:00.000Z', field: 'description', fromString: ISSUE.body }];
  jira.add('PROJ-1', { description: 'Written later', changes });

  const result = await run(['--jira-url', jira.settings['jira-url'], '--jira-token', jira.settings['jira-token']]);
  expect(outcomes(result)).toEqual({ [pull.number]: 'blocked' });
  expect(result.asked[0].prompt).not.toContain('Written later');
});
