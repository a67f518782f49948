import { z } from 'zod';
import type { Amendment, Issue } from '../issue/issue.js';
import type { Settings } from '../settings/settings.js';
import { type GitHub, query } from './client.js';
import { type IssueName, nodes, pageInfo } from './graph.js';
import { EDITABLE, editable, isBefore, textAt } from './history.js';
import { issueNamed, loadLinkedIssues, type UnreadIssue } from './linked-issues.js';
import type { MergedPull } from './merged-pulls.js';
import type { Permissions } from './permissions.js';

const HISTORY = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      ${EDITABLE} createdAt
      timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        nodes { ... on RenamedTitleEvent { createdAt previousTitle } }
      }
      comments(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ${EDITABLE} url createdAt } }
    }
  }
}`;

const dated = editable.extend({ createdAt: z.string() });
const pastIssue = dated.extend({
  timelineItems: z.object({ nodes: nodes(z.object({ createdAt: z.string(), previousTitle: z.string() })) }),
  comments: z.object({ pageInfo, nodes: nodes(dated.extend({ url: z.string() })) }),
});
const historySchema = z.object({ repository: z.object({ issue: pastIssue }) });
type History = z.infer<typeof pastIssue>;

export interface PastIssues {
  issues: Issue[];
  unread: UnreadIssue[];
  notices: string[];
}

/** A merged pull request's issues as they stood at the merge. Later text never stands in for text that is lost. */
export async function loadIssuesAtMerge(
  github: GitHub,
  { links, inPrivate, mergedAt }: MergedPull,
  access: { settings: Settings; permissions: Permissions },
): Promise<PastIssues> {
  const today = await loadLinkedIssues(github, links, { ...access, inPrivate });
  const past: PastIssues = { issues: [], unread: today.unread, notices: [] };
  for (const issue of today.issues) {
    const name = issueNamed(github, issue.ref);
    const history = name && (await loadHistory(github, name, issue, mergedAt));
    if (history && !isBefore(history.createdAt, mergedAt)) {
      past.notices.push(`${issue.ref} was opened after the merge, and is left out.`);
      continue;
    }
    const body = history && (await textAt(github, history, mergedAt, reading(issue)));
    if (!history || body === null) {
      past.unread.push(lost(issue));
      continue;
    }
    const renamed = history.timelineItems.nodes.find(({ createdAt }) => !isBefore(createdAt, mergedAt));
    const { amendments, notices } = await amendmentsAt(github, issue, history, mergedAt);
    past.issues.push({ ...issue, title: renamed?.previousTitle ?? issue.title, body, amendments, subIssues: null });
    past.notices.push(...notices);
  }
  return past;
}

/** With every comment up to the moment, if any comment counts. */
async function loadHistory(github: GitHub, name: IssueName, issue: Issue, moment: string): Promise<History> {
  const { owner, repo, number } = name;
  const load = async (after: string | null) => {
    const request = { query: HISTORY, variables: { owner, repo, number, after } };
    return (await query(github, reading(issue), historySchema, request)).repository.issue;
  };
  const history = await load(null);
  let page = history.comments;
  const endsEarly = () => isBefore(page.nodes.at(-1)?.createdAt ?? moment, moment);
  while (issue.amendments.length > 0 && page.pageInfo.hasNextPage && endsEarly()) {
    page = (await load(page.pageInfo.endCursor)).comments;
    history.comments.nodes.push(...page.nodes);
  }
  return history;
}

async function amendmentsAt(github: GitHub, issue: Issue, { comments }: History, moment: string) {
  const anchor = (url: string) => url.slice(url.lastIndexOf('#'));
  const earlier = comments.nodes.filter(({ createdAt }) => isBefore(createdAt, moment));
  const byAnchor = new Map(earlier.map((comment) => [anchor(comment.url), comment]));
  const amendments: Amendment[] = [];
  const notices: string[] = [];
  for (const amendment of issue.amendments) {
    const comment = byAnchor.get(anchor(amendment.url));
    if (!comment) continue;
    const text = await textAt(github, comment, moment, reading(issue));
    if (text !== null) amendments.push({ ...amendment, text });
    else notices.push(`A maintainer's comment on ${issue.ref} is left out: its revision at the merge was deleted.`);
  }
  return { amendments, notices };
}

function lost({ ref, link }: Issue): UnreadIssue {
  const reason = `The revision of ${ref} that stood at the merge was deleted, or GitHub no longer keeps it.`;
  const remedy = "To audit against today's text instead, run issuegate audit --pr.";
  return { kind: 'unreadable', ref, closes: link === 'closes', fault: { cause: 'issue-unreadable', reason, remedy } };
}

function reading({ ref }: Issue) {
  return { to: `read the history of ${ref}`, needs: 'issues: read' } as const;
}
