import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { mentionsCommand } from '../../jobs/gate/commands.js';
import { fullName } from '../../adapters/hosts/github/client.js';
import { commitId } from '../../adapters/hosts/github/graph.js';
import { pullsAt, pullsLinkedTo } from '../../adapters/hosts/github/open-pulls.js';
import { loadConfigText } from '../../adapters/hosts/github/repository.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { variable, type Job, readConfig } from './job.js';

export const DEPENDABOT = 'dependabot[bot]';
const PULL_EVENTS = ['pull_request', 'pull_request_target'];

export interface Target {
  number: number;
  /** The commit that the event was about, if it was about one. */
  head: string | null;
  /** The head before the push that this event is about. */
  before?: string | undefined;
  /** The event opened the pull request. */
  opened?: boolean;
  /** The label that this very event set. */
  label: string | null;
  /** Someone without write permission edited the issue, and GitHub asks no approval for such a run. */
  byOutsider?: boolean;
}

export type Work =
  { kind: 'pulls'; targets: Target[] } | { kind: 'merge-group'; head: string } | { kind: 'nothing'; reason: string };

const user = z.object({ login: z.string() });
const pullEvent = z.object({
  action: z.string().optional(),
  before: commitId.optional().catch(undefined),
  label: z.object({ name: z.string() }).optional(),
  pull_request: z.object({ number: z.number(), head: z.object({ sha: commitId }) }),
});
const issueEvent = z.object({
  action: z.string().optional(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional(), parent_issue_url: z.string().nullish() }),
  comment: z.object({ body: z.string(), user: user.nullable() }).optional(),
  changes: z
    .object({ body: z.object({ from: z.string() }).optional() })
    .nullish()
    .catch(null),
});
const queueEvent = z.object({ merge_group: z.object({ head_sha: commitId }) });
const runEvent = z.object({
  workflow_run: z.object({
    event: z.string(),
    actor: user.nullish(),
    head_sha: commitId,
    head_branch: z.string().nullable(),
    repository: z.object({ id: z.number() }),
    head_repository: z.object({ id: z.number(), owner: user }).nullable(),
  }),
});

/** Which pull requests the event concerns. */
export async function workOf(job: Job): Promise<Work> {
  const name = variable('GITHUB_EVENT_NAME');
  if (PULL_EVENTS.includes(name)) {
    const { action, before, label, pull_request: pull } = payload(pullEvent);
    const set = action === 'labeled' ? (label?.name ?? null) : null;
    return {
      kind: 'pulls',
      targets: [{ number: pull.number, head: pull.head.sha, before, opened: action === 'opened', label: set }],
    };
  }
  if (name === 'issues' || name === 'issue_comment') return afterIssueEvent(job, payload(issueEvent));
  if (name === 'workflow_run') return afterWorkflowRun(job, payload(runEvent).workflow_run);
  if (name === 'merge_group') return { kind: 'merge-group', head: payload(queueEvent).merge_group.head_sha };
  throw new SetupError(
    `The event "${name}" names no pull request. Run on pull_request, issues, issue_comment, merge_group or workflow_run.`,
  );
}

async function afterIssueEvent(job: Job, { issue, comment, changes }: z.output<typeof issueEvent>): Promise<Work> {
  if (issue.pull_request && ![comment?.body ?? '', changes?.body?.from ?? ''].some(mentionsCommand)) {
    return { kind: 'nothing', reason: 'The comment holds no command.' };
  }
  if (comment && !(await job.permissions.canWrite(comment.user?.login ?? null))) {
    return { kind: 'nothing', reason: 'The comment is not by a person with write permission.' };
  }
  if (issue.pull_request) return { kind: 'pulls', targets: [{ number: issue.number, head: null, label: null }] };
  const { settings } = readConfig(job, await loadConfigText(job.github, job.configPath));
  // A pull request that closes the parent is held to this issue too.
  const [, parent] = issue.parent_issue_url?.split(`/${fullName(job.github.home)}/issues/`) ?? [];
  const linked = await pullsLinkedTo(job.github, [issue.number, ...(parent ? [Number(parent)] : [])], settings.issue);
  if (linked.length === 0) return { kind: 'nothing', reason: `No open pull request links #${issue.number}.` };
  const byOutsider = !comment && !(await job.permissions.canWrite(variable('GITHUB_ACTOR')));
  return { kind: 'pulls', targets: linked.map((number) => ({ number, head: null, label: null, byOutsider })) };
}

async function afterWorkflowRun(job: Job, first: z.output<typeof runEvent>['workflow_run']): Promise<Work> {
  const { head_repository: from, head_branch: branch, head_sha: sha } = first;
  if (first.event !== 'pull_request' || !from || branch === null) {
    return { kind: 'nothing', reason: 'The first run was not for a pull request.' };
  }
  if (from.id === first.repository.id && first.actor?.login !== DEPENDABOT) {
    return { kind: 'nothing', reason: 'The first run had the secrets, and has audited the pull request.' };
  }
  const numbers = await pullsAt(job.github, { sha, branch, owner: from.owner.login, repositoryId: from.id });
  if (numbers.length === 0) return { kind: 'nothing', reason: 'No open pull request is still at that commit.' };
  return { kind: 'pulls', targets: numbers.map((number) => ({ number, head: sha, label: null })) };
}

function payload<T>(schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(JSON.parse(readEvent()));
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  throw new SetupError(
    `The ${variable('GITHUB_EVENT_NAME')} event lacks "${field}". Check the file at GITHUB_EVENT_PATH.`,
  );
}

function readEvent(): string {
  const path = variable('GITHUB_EVENT_PATH');
  return existsSync(path) ? readFileSync(path, 'utf8') : '{}';
}
