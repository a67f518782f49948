// Turns the workflow's event into the gate's own terms.
import { context } from '@actions/github';
import { z } from 'zod';
import { commitId } from '../../adapters/hosts/address.js';
import { DEPENDABOT } from '../../adapters/hosts/github/pull-request.js';
import { SetupError } from '../../core/settings/setup-error.js';
import type { GateEvent } from '../../jobs/gate/events.js';

const user = z.object({ login: z.string() });
const label = z.object({ name: z.string() });
const pullEvent = z.object({
  action: z.string().optional(),
  before: commitId.optional().catch(undefined),
  label: label.nullish(),
  // Gitea names the label here, under the action `label_updated`.
  changes: z.object({ added_labels: z.array(label).nullish() }).nullish(),
  pull_request: z.object({ number: z.number(), head: z.object({ sha: commitId }) }),
});
const issueEvent = z.object({
  action: z.string().optional(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }),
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
    head_branch: z.string().nullish(),
    repository: z.object({ id: z.number() }),
    head_repository: z.object({ id: z.number(), owner: user }).nullish(),
  }),
});

export function readEvent({
  eventName,
  payload,
  actor,
}: Pick<typeof context, 'eventName' | 'payload' | 'actor'> = context): GateEvent {
  function parse<T>(schema: z.ZodType<T>): T {
    const parsed = schema.safeParse(payload);
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path.join('.');
    throw new SetupError(`The ${eventName} event lacks "${field}". Check the file at GITHUB_EVENT_PATH.`);
  }

  switch (eventName) {
    case 'pull_request':
    case 'pull_request_target':
      return fromPull(parse(pullEvent), eventName === 'pull_request', actor);
    case 'issues':
    case 'issue_comment':
      return fromIssue(parse(issueEvent), actor);
    case 'workflow_run':
      return fromWorkflowRun(parse(runEvent));
    case 'merge_group':
      return { kind: 'merge-queue', commit: parse(queueEvent).merge_group.head_sha };
    default:
      throw new SetupError(
        `The event "${eventName}" names no pull request. Run on pull_request, issues, issue_comment, merge_group or workflow_run.`,
      );
  }
}

function fromPull(
  { action, before, label: labelled, changes, pull_request: pull }: z.output<typeof pullEvent>,
  ownJob: boolean,
  actor: string,
): GateEvent {
  const target = {
    number: pull.number,
    head: pull.head.sha,
    before,
    opened: action === 'opened',
    closed: action === 'closed',
    addedLabel: action === 'labeled' ? labelled?.name : changes?.added_labels?.[0]?.name,
    ownJob,
    byDependencyBot: actor === DEPENDABOT,
  };
  return { kind: 'pull', target };
}

function fromIssue({ action, issue, comment, changes }: z.output<typeof issueEvent>, actor: string): GateEvent {
  const { number } = issue;
  if (!comment) return { kind: 'issue-edit', number, actor };
  const author = comment.user?.login ?? null;
  return issue.pull_request
    ? { kind: 'pull-comment', number, author, texts: [comment.body, changes?.body?.from ?? ''] }
    : { kind: 'issue-comment', number, author, text: action === 'created' ? comment.body : '' };
}

function fromWorkflowRun({ workflow_run: first }: z.output<typeof runEvent>): GateEvent {
  const { head_repository: from, head_branch: branch, head_sha: commit } = first;
  const hadSecrets = from?.id === first.repository.id && first.actor?.login !== DEPENDABOT;
  if (first.event !== 'pull_request' || !from || !branch || hadSecrets) return { kind: 'run-finished', head: null };
  const head = { commit, branch, owner: from.owner.login, repositoryId: from.id };
  return { kind: 'run-finished', head, byDependencyBot: first.actor?.login === DEPENDABOT };
}
