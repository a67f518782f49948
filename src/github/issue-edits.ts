import { z } from 'zod';
import { type GitHub, query } from './client.js';
import { ACTOR, actor, type IssueName, nodes } from './graph.js';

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
export async function editorsSince(github: GitHub, name: IssueName, since: string): Promise<(string | null)[]> {
  const purpose = { to: `read the edits of issue ${name.number}`, needs: 'issues: read' } as const;
  const variables = { owner: name.owner, repo: name.repo, number: name.number };
  const { issue } = (await query(github, purpose, editsSchema, { query: EDITS, variables })).repository;
  // The history starts with the original text, which is no edit.
  return [...issue.userContentEdits.nodes, ...issue.timelineItems.nodes]
    .filter(({ editedAt }) => editedAt !== issue.createdAt && Date.parse(editedAt) >= Date.parse(since))
    .map(({ editor }) => editor);
}
