import { z } from 'zod';
import type { LabelEvent } from '../host.js';
import { sameName } from '../address.js';
import { type GitHub, query } from './client.js';
import { actor, ACTOR, nodes } from './graph.js';

const HISTORY = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      labelled: timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
        nodes { ... on LabeledEvent { createdAt label { name } actor ${ACTOR} } }
      }
      forced: timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes { ... on HeadRefForcePushedEvent { createdAt } }
      }
    }
  }
}`;

const labelEvent = z.object({ createdAt: z.string(), label: z.object({ name: z.string() }), actor });

const historySchema = z.object({
  repository: z.object({
    pullRequest: z.object({
      labelled: z.object({ nodes: nodes(labelEvent) }),
      forced: z.object({ nodes: nodes(z.object({ createdAt: z.string() })) }),
    }),
  }),
});

export async function lastLabelEvent(github: GitHub, number: number, label: string): Promise<LabelEvent | null> {
  const purpose = { to: `read the labels of #${number}`, needs: 'pull-requests: read' } as const;
  const variables = { ...github.home, number };
  const { repository } = await query(github, purpose, historySchema, { query: HISTORY, variables });
  const { labelled, forced } = repository.pullRequest;
  const event = labelled.nodes.findLast((candidate) => sameName(candidate.label.name, label));
  return event ? { by: event.actor, at: event.createdAt, forcedAt: forced.nodes[0]?.createdAt ?? null } : null;
}
