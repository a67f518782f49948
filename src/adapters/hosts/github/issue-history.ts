import { z } from 'zod';
import { collectPages, connectionPage } from '../../http/pages.js';
import type { IssueAddress } from '../../../core/text/links.js';
import { type GitHub, MAX_PAGES, query } from './client.js';
import { actor, ACTOR, editable, EDITABLE, nodes, pageInfo, textAt } from './graph.js';
import { issueNamed } from '../links.js';
import { isBefore } from '../../../core/text/time.js';
import type { Amendment, Issue } from '../../../core/result/issue.js';
import { unreadable, type LinkedIssues, mergeLinkedIssues, type UnreadIssue } from '../../trackers/tracker.js';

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

export async function issueAt(github: GitHub, issue: Issue, moment: string): Promise<LinkedIssues> {
  const name = issueNamed(github, issue.ref);
  const history = name && (await loadHistory(github, name, issue, moment));
  if (history && !isBefore(history.createdAt, moment)) {
    return mergeLinkedIssues({ notices: [`${issue.ref} was opened after the merge, and is left out.`] });
  }
  const body = history && (await textAt(github, history, moment, purposeFor(issue)));
  if (!history || body === null) return mergeLinkedIssues({ unread: [lostRevision(issue)] });

  const renamed = history.timelineItems.nodes.find(({ createdAt }) => !isBefore(createdAt, moment));
  const { amendments, notices } = await amendmentsAt(github, issue, history, moment);
  const title = renamed?.previousTitle ?? issue.title;
  return mergeLinkedIssues({
    issues: [{ ...issue, title, body, amendments, gateComments: undefined, subIssues: null }],
    notices,
  });
}

/** Loads further pages of comments only while they are older than `moment` and the issue has amendments. */
async function loadHistory(github: GitHub, name: IssueAddress, issue: Issue, moment: string): Promise<History> {
  const { owner, repo, number } = name;
  const load = async (after: string | null) => {
    const request = { query: HISTORY, variables: { owner, repo, number, after } };
    return (await query(github, purposeFor(issue), historySchema, request)).repository.issue;
  };
  const history = await load(null);
  const limit = {
    maxPages: MAX_PAGES,
    reason: `${issue.ref} has too many comments to read.`,
    remedy: 'Link a smaller issue.',
  };
  const comments = await collectPages<History['comments']['nodes'][number], string>(async (after) => {
    const { items, next } = connectionPage((after ? await load(after) : history).comments);
    const needsMore = issue.amendments.length > 0 && isBefore(items.at(-1)?.createdAt ?? moment, moment);
    return { items, next: needsMore ? next : null };
  }, limit);
  return { ...history, comments: { ...history.comments, nodes: comments } };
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
    const text = await textAt(github, comment, moment, purposeFor(issue));
    if (text !== null) amendments.push({ ...amendment, text });
    else notices.push(`A maintainer's comment on ${issue.ref} is left out: its revision at the merge was deleted.`);
  }
  return { amendments, notices };
}

function lostRevision({ ref }: Issue): UnreadIssue {
  const reason = `The revision of ${ref} that stood at the merge was deleted, or GitHub no longer keeps it.`;
  const remedy = "To audit against today's text instead, run issuegate audit --pr.";
  return unreadable(ref, reason, remedy);
}

function purposeFor({ ref }: Issue) {
  return { to: `read the history of ${ref}`, needs: 'issues: read' } as const;
}

const EDITS = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      createdAt
      userContentEdits(first: 100) { nodes { editedAt editor ${ACTOR} } }
      timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        nodes { ... on RenamedTitleEvent { editedAt: createdAt editor: actor ${ACTOR} } }
      }
    }
  }
}`;

const edits = z.object({ nodes: nodes(z.object({ editedAt: z.string(), editor: actor })) });
const editsSchema = z.object({
  repository: z.object({ issue: z.object({ createdAt: z.string(), userContentEdits: edits, timelineItems: edits }) }),
});

/** Who has changed the issue's title or body since a moment, once for each edit. */
export async function editorsSince(github: GitHub, ref: string, since: string): Promise<(string | null)[]> {
  const name = issueNamed(github, ref);
  if (!name) return [];
  const purpose = { to: `read the edits of issue ${name.number}`, needs: 'issues: read' } as const;
  const variables = { owner: name.owner, repo: name.repo, number: name.number };
  const { issue } = (await query(github, purpose, editsSchema, { query: EDITS, variables })).repository;
  // The history starts with the original text, which is not an edit.
  return [...issue.userContentEdits.nodes, ...issue.timelineItems.nodes]
    .filter(({ editedAt }) => editedAt !== issue.createdAt && Date.parse(editedAt) >= Date.parse(since))
    .map(({ editor }) => editor);
}
