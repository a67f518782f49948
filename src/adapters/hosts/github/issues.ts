import { z } from 'zod';
import { fullName, sameName } from '../address.js';
import { HostError, nullOnStatus } from '../requests.js';
import type { IssueAddress } from '../../../core/text/links.js';
import { allPages, readResponse, type GitHub, query } from './client.js';
import { actor, ACTOR, isBot, nodes } from './graph.js';
import {
  hiddenIssue,
  notAnIssue,
  repositoryAccess,
  unlinkedNotices,
  issueNamed,
  type Link,
  type LinkingPull,
  linksOf,
  refOf,
} from '../links.js';
import type { Permissions } from './permissions.js';
import { type IssueWithRelatives, readWithRelatives } from '../../trackers/relatives.js';
import { editorsSince, issueAt } from './issue-history.js';
import { githubPictures } from './pictures.js';
import type { Settings } from '../../../core/settings/settings.js';
import { ISSUE_COMMENT_START, type Issue, mayAmend } from '../../../core/result/issue.js';
import { unreadable, mergeLinkedIssues, type LinkedIssues, type Tracker } from '../../trackers/tracker.js';

export interface IssueAccess {
  permissions: Permissions;
  /** Other repositories whose private issues may be read: `owner/repo` or `owner/*`. */
  allowed: string[];
  /** Whether the text of such an issue may be published. */
  quote: boolean;
}

const issueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string().nullish(),
  html_url: z.string(),
  repository_url: z.string(),
  comments: z.number(),
  closed_at: z.string().nullish(),
  parent_issue_url: z.string().nullish(),
  pull_request: z.unknown().optional(),
  sub_issues_summary: z.object({ completed: z.number(), total: z.number() }).nullish(),
});

const commentSchema = z.object({
  node_id: z.string(),
  html_url: z.string(),
  body: z.string().default(''),
  user: z.object({ login: z.string() }).nullable(),
  author_association: z.string().default('NONE'),
  created_at: z.string(),
  updated_at: z.string(),
});

export interface GitHubIssuesOptions {
  github: GitHub;
  permissions: Permissions;
  settings: Settings;
  pull: LinkingPull & { inPrivate: boolean };
}

/** GitHub's own issues, as one pull request sees them. */
export function githubIssues({ github, permissions, settings, pull }: GitHubIssuesOptions): Tracker {
  const quote = pull.inPrivate || settings['quote-private-issues'];
  const access = { permissions, allowed: settings['allow-repos'], quote };
  return {
    owns: (name) => issueNamed(github, name) !== null,
    async linked(moment) {
      const links = linksOf(github, pull);
      return mergeLinkedIssues(await loadIssues(github, links, access, moment), {
        notices: unlinkedNotices(github, pull, links),
      });
    },
    named: (name, moment) => loadIssues(github, linksOf(github, pull, name), access, moment),
    dated: true,
    editorsSince: (ref, moment) => editorsSince(github, ref, moment),
  };
}

export function loadIssues(github: GitHub, links: Link[], access: IssueAccess, moment?: string): Promise<LinkedIssues> {
  async function read(ref: string): Promise<IssueWithRelatives> {
    const name = issueNamed(github, ref);
    const member = name ? await loadIssue(github, name, access) : mergeLinkedIssues();
    const [issue] = member.issues;
    return issue && moment ? { ...member, ...(await issueAt(github, issue, moment)) } : member;
  }
  return readWithRelatives(
    links.map((link) => ({ ref: refOf(github, link), link: link.link })),
    read,
    moment,
  );
}

/** Over REST, which needs no token and follows a transferred issue. */
async function loadIssue(github: GitHub, link: IssueAddress, access: IssueAccess): Promise<IssueWithRelatives> {
  const ref = refOf(github, link);
  const hidden = hiddenIssue(ref);
  const asked = await accessTo(github, link, access);
  if (asked === 'forbidden') return hidden;

  const request = github.octokit.issues.get({ owner: link.owner, repo: link.repo, issue_number: link.number });
  const found = await readResponse(purposeFor(ref), issueSchema, request).catch((error: unknown) => {
    const status = error instanceof HostError ? error.status : 0;
    if (status === 410)
      return mergeLinkedIssues({ unread: [unreadable(ref, `${ref} was deleted.`, 'Link another issue.')] });
    // A 403 in this repository is a set-up error. In another one it is not, since anyone can write such a link.
    if (status === 404 || (status === 403 && !ref.startsWith('#'))) return hidden;
    throw error;
  });
  if ('unread' in found) return found;
  if (found.pull_request) return notAnIssue(ref);

  const name = nameAt(`${found.repository_url}/issues/${found.number}`);
  const actual = sameName(fullName(name), fullName(link)) ? asked : await accessTo(github, name, access);
  if (actual === 'forbidden') return hidden;
  const issue: Issue = {
    ref: refOf(github, name),
    title: found.title,
    body: found.body ?? '',
    url: found.html_url,
    ...(found.comments > 0 ? await loadIssueComments(github, name, access.permissions) : { amendments: [] }),
    link: 'named',
    pinned: false,
    confidential: actual === 'private' && !access.quote,
    subIssues: found.sub_issues_summary?.total ? found.sub_issues_summary : null,
    picture: githubPictures(github, name),
  };
  return {
    ...mergeLinkedIssues({ issues: [issue] }),
    closedAt: found.closed_at,
    parent: found.parent_issue_url ? refOf(github, nameAt(found.parent_issue_url)) : undefined,
    children: async () => (issue.subIssues ? loadChildren(github, name) : []),
  };
}

/** From an address in the API, which ends in `owner/repo/issues/N`. */
export function nameAt(url: string): IssueAddress {
  const [owner = '', repo = '', , number] = url.split('/').slice(-4);
  return { owner, repo, number: Number(number) };
}

const childSchema = z.object({ number: z.number(), repository_url: z.string(), state: z.string() });

async function loadChildren(github: GitHub, { owner, repo, number }: IssueAddress) {
  const children = await allPages(purposeFor(`the sub-issues of #${number}`), childSchema, (page) =>
    github.octokit.issues.listSubIssues({ owner, repo, issue_number: number, ...page }),
  );
  return children.map((child) => ({
    ref: refOf(github, nameAt(`${child.repository_url}/issues/${child.number}`)),
    open: child.state === 'open',
  }));
}

function accessTo(github: GitHub, name: IssueAddress, { allowed }: IssueAccess) {
  const purpose = { to: `read ${fullName(name)}`, needs: 'metadata: read' } as const;
  return repositoryAccess(github, name, allowed, () => {
    const request = github.octokit.repos.get({ owner: name.owner, repo: name.repo });
    return nullOnStatus([403, 404, 451], readResponse(purpose, z.object({ private: z.boolean() }), request));
  });
}

async function loadIssueComments(
  github: GitHub,
  name: IssueAddress,
  permissions: Permissions,
): Promise<Pick<Issue, 'amendments' | 'gateComments'>> {
  const comments = await allPages(purposeFor(refOf(github, name)), commentSchema, (page) =>
    github.octokit.issues.listComments({ owner: name.owner, repo: name.repo, issue_number: name.number, ...page }),
  );
  const candidates = comments
    .filter(({ body }) => mayAmend(body) || body.startsWith(ISSUE_COMMENT_START))
    .map((comment) => ({ ...comment, author: comment.user?.login ?? null, association: comment.author_association }));
  const written = await permissions.byWriters(candidates);
  const amendments = written.filter(({ body }) => mayAmend(body));
  const ofGate = candidates.filter((each) => !mayAmend(each.body) && (isBot(each.author) || written.includes(each)));
  const edited = [...amendments, ...ofGate].filter((comment) => comment.updated_at !== comment.created_at);
  const reworded = await editedByOthers(
    github,
    edited.map((comment) => comment.node_id),
  );
  return {
    amendments: amendments
      .filter((comment) => !reworded.has(comment.node_id))
      .map((comment) => ({ author: comment.author ?? '', url: comment.html_url, text: comment.body })),
    ...(ofGate.length > 0 && {
      gateComments: ofGate.map(({ body, node_id }) => ({ body, authentic: !reworded.has(node_id) })),
    }),
  };
}

const EDITORS = `query($ids: [ID!]!) {
  nodes(ids: $ids) { ... on IssueComment { id lastEditedAt author ${ACTOR} editor ${ACTOR} } }
}`;
const editorsSchema = z.object({
  nodes: nodes(z.object({ id: z.string(), lastEditedAt: z.string().nullable(), author: actor, editor: actor })),
});

/** Anyone with write permission can edit another person's comment, so such comments are not trusted. */
async function editedByOthers(github: GitHub, ids: string[]): Promise<Set<string>> {
  const suspect = new Set(ids);
  // Only GraphQL names the editor, and it needs a token.
  if (!github.host.token) return suspect;
  for (let start = 0; start < ids.length; start += 100) {
    const variables = { ids: ids.slice(start, start + 100) };
    const found = await query(github, purposeFor('the edited comments'), editorsSchema, { query: EDITORS, variables });
    for (const { id, lastEditedAt, author, editor } of found.nodes) {
      if (lastEditedAt === null || author === editor) suspect.delete(id);
    }
  }
  return suspect;
}

function purposeFor(ref: string) {
  return { to: `read ${ref}`, needs: 'issues: read' } as const;
}
