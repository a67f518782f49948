import { z } from 'zod';
import { nothingLinked } from '../gate/unread-issues.js';
import type { Issue } from '../issue/issue.js';
import { parseIssueRef } from '../issue/links.js';
import type { Fault } from '../result.js';
import type { Settings } from '../settings/settings.js';
import { parseConfig } from '../settings/config-file.js';
import { type RawSettings, resolveSettings } from '../settings/resolve.js';
import { SetupError } from '../settings/setup-error.js';
import type { OpenChange } from '../workspace/change.js';
import { connectTo, originRepository, parsePage } from './address.js';
import { loadChange } from './change.js';
import { answer, type GitHub, query, repositoryUrl } from './client.js';
import { configPathOf, loadConfigText, withoutCommands } from './config.js';
import { faultOf } from './fault.js';
import { CLOSING_ISSUES, closingIssues, commitId } from './graph.js';
import { loadIssue } from './issue.js';
import { openPermissions } from './permissions.js';
import { loadSubject } from './subject.js';

export type LoadedPullRequest =
  | {
      settings: Settings;
      issues: Issue[];
      change: OpenChange;
      description: string;
      repositoryUrl: string;
      notices: string[];
    }
  | { settings: Settings; fault: Fault };

/** For `audit --pr`. Works without a token. A remote config file never gets to run a command here. */
export async function loadPullRequestForAudit(
  url: string,
  given: RawSettings,
  env: NodeJS.ProcessEnv,
): Promise<LoadedPullRequest> {
  const page = parsePage(url);
  if (page?.kind !== 'pull') throw new SetupError('--pr takes a URL such as https://github.com/owner/repo/pull/7.');
  let settings = resolveSettings(given);
  const github = connectTo(page, settings['github-token'], env);
  let opened: OpenChange | undefined;
  try {
    const pull = await loadPublicly(github, page.number);
    const path = configPathOf(given);
    const remote = withoutCommands(parseConfig((await loadConfigText(github, path)) ?? '', path), given);
    settings = resolveSettings(given, remote.file);
    const change = async () => (opened ??= await loadChange(github, pull, settings.timeout));
    const permissions = openPermissions(github);
    const directory = given.issue ? process.cwd() : null;
    const { issues, unread } = await loadSubject(github, pull, { settings, permissions, change, directory });
    if (issues.length === 0) return { settings, fault: nothingLinked(unread, settings) };
    const notices = [...remote.notices, ...unread.map(({ fault }) => fault.reason), ...permissions.notices()];
    const links = { description: pull.body, repositoryUrl: repositoryUrl(github) };
    return { settings, issues, change: await change(), ...links, notices };
  } catch (error) {
    opened?.close();
    return { settings, fault: faultOf(error) };
  }
}

/** For `audit --issue` with a URL, `#N` or `owner/repo#N`. Whoever names an issue may read and quote it. */
export async function loadIssueForAudit(
  ref: string,
  root: string,
  settings: Settings,
  env: NodeJS.ProcessEnv,
): Promise<Issue | Fault> {
  const page = parsePage(ref);
  const home = page ?? (await originRepository(root));
  const address = page ?? parseIssueRef(ref, { ...home, serverUrl: home.origin });
  if (!address) throw new SetupError('--issue takes a file, #N, owner/repo#N or the URL of an issue.');
  const github = connectTo({ ...home, ...address }, settings['github-token'], env);
  const access = { permissions: openPermissions(github), allowed: settings['allow-repos'], quote: true };
  try {
    const loaded = await loadIssue(github, { ...address, link: 'named' }, access);
    return loaded.kind === 'issue' ? loaded.issue : loaded.fault;
  } catch (error) {
    return faultOf(error);
  }
}

const pullSchema = z.object({
  title: z.string(),
  body: z.string().nullable(),
  head: z.object({ sha: commitId }),
  base: z.object({ sha: commitId, repo: z.object({ private: z.boolean() }) }),
});

const CLOSING = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${CLOSING_ISSUES} } }
}`;
const closingSchema = z.object({
  repository: z.object({ pullRequest: z.object({ closingIssuesReferences: closingIssues }) }),
});

/** Over REST, since GraphQL takes no anonymous request; only the issues linked by hand need it. */
async function loadPublicly(github: GitHub, number: number) {
  const purpose = { to: `read pull request #${number}`, needs: 'pull-requests: read' } as const;
  const pull = await answer(purpose, pullSchema, github.octokit.pulls.get({ ...github.home, pull_number: number }));
  const request = { query: CLOSING, variables: { ...github.home, number } };
  const linked = github.host.token ? await query(github, purpose, closingSchema, request) : null;
  return {
    title: pull.title,
    body: pull.body ?? '',
    head: pull.head.sha,
    base: pull.base.sha,
    inPrivate: pull.base.repo.private,
    closing: linked?.repository.pullRequest.closingIssuesReferences ?? [],
  };
}
