// Answers for an open pull request as the gate would, and posts nothing.
import type { PullRequest } from '../../adapters/hosts/host.js';
import type { Review } from '../../core/result/review.js';
import { assessPull, type PullContext } from './assess-pull.js';
import { stateInComments } from './comment.js';
import { loadHistory, pullStatuses } from './history.js';
import { stateKey } from './sealed-state.js';

/** Waivers and failures count, since the statuses hold them. With the gate's secret, its findings are reused too. */
export async function previewPull(
  given: Pick<PullContext, 'host' | 'settings' | 'config' | 'services' | 'change' | 'directory'>,
  { pull, readAt, stateSecret }: { pull: PullRequest; readAt: string; stateSecret: string | null },
): Promise<Review> {
  const gateId = given.settings['gate-id'];
  const onHead = await pullStatuses(given.host, gateId, pull.number, pull.head);
  const history = await loadHistory(given.host, gateId, { ...pull, before: null, isNew: false }, onHead);
  const key = stateSecret ? stateKey(stateSecret, { ...pull, gateId }) : null;
  const state = stateInComments(pull.comments, gateId, key);
  const context = {
    ...given,
    settingsFault: null,
    withheld: null,
    measures: false,
    gatePaths: [],
    addedLabel: null,
    listSecret: null,
  };
  return (await assessPull(context, { pull, readAt, history, state, recheckedUpTo: 0 })).review;
}
