import { z } from 'zod';
import { MAX_COMMENT_BYTES } from '../../../core/render/comment.js';
import { FaultError } from '../../../core/result/causes.js';
import { issueNames } from '../../../core/result/issue.js';
import type { Env } from '../../../core/settings/env.js';
import { openIssueSources } from '../../trackers/sources.js';
import { fullName } from '../address.js';
import { fetchPullChange, LOST_COMMITS } from '../change.js';
import type { CommitStatus, HostKind, PastStatus, Repository } from '../host.js';
import { refOf } from '../links.js';
import { nullOnStatus } from '../requests.js';
import { linkWithNotes, statusFromLink } from '../status-link.js';
import { connect, type Gitea, time } from './client.js';
import {
  attachEvidence,
  createComment,
  deleteComment,
  loadComments,
  ownLineComments,
  postLineComments,
  updateComment,
} from './comments.js';
import { giteaIssues, giteaLinks, loadIssues } from './issues.js';
import { openPeople } from './people.js';
import {
  commitsOf,
  lastLabelEvent,
  listMergedPulls,
  loadFile,
  loadPull,
  openPulls,
  readPull,
  summaryOf,
} from './pulls.js';

const API = '/api/v1';

export const GITEA: HostKind = {
  knownApi: ({ apiUrl }) => (apiUrl?.endsWith(API) ? apiUrl : null),
  // A server that is closed to visitors gives the second answer.
  probe: {
    api: API,
    path: '/version',
    isAnswer: (_, text) => /^\{"(?:version"|message":"Only signed in user)/.test(text),
  },
  open: (address, env) => giteaHost(connect(address), env),
};

function giteaHost(gitea: Gitea, env: Env): Repository {
  const people = openPeople(gitea);
  const { canWrite, byWriters } = people;
  const { repositoryUrl, home } = gitea;
  const remote = { repositoryUrl, token: gitea.host.token };
  const reader = { gitea, people, env };
  const commentsOf = async (number: number) => loadComments(gitea, number, await people.viewer());
  return {
    kind: 'Gitea',
    name: fullName(home),
    hasToken: Boolean(gitea.host.token),
    repositoryUrl,
    fileLinks: { folder: 'src/commit', asSource: '?display=source' },
    maxCommentBytes: MAX_COMMENT_BYTES,
    hasSuggestions: false,
    runUrl: ({ number }) => `${repositoryUrl}/actions/runs/${number}`,

    loadPull: async (number, configPath) =>
      loadPull(gitea, number, configPath, { viewer: await people.viewer(), comments: await commentsOf(number) }),
    async headOf(number) {
      const pull = await nullOnStatus([404], readPull(gitea, number));
      return pull?.state === 'open' ? pull.head.sha : null;
    },
    commitsOf: (number) => commitsOf(gitea, number),
    loadChange: (pull, timeout) => fetchPullChange(remote, { ...pull, mergeBase: null }, timeout),
    loadConfig: (path) => loadFile(gitea, path),
    openIssues: (pull, access) =>
      openIssueSources({ ...access, hostIssues: giteaIssues(reader, access.settings, pull), canWrite, env, pull }),
    loadIssue: (number, settings, link = 'part') =>
      loadIssues({ ...reader, allowed: settings['allow-repos'], quote: true }, [{ ...home, number, link }]),
    async pullsLinkedTo(issue, settings) {
      const named = issueNames(settings);
      const linksIt = (pull: { title: string; body: string }) =>
        (named.length > 0 ? named.flatMap((name) => giteaLinks(gitea, pull, name)) : giteaLinks(gitea, pull)).some(
          (link) => refOf(gitea, link) === `#${issue}`,
        );
      return (await openPulls(gitea)).filter(linksIt).map(({ number }) => number);
    },
    pullsAt: async ({ commit, repositoryId }) =>
      (await openPulls(gitea)).flatMap(({ number, head }) =>
        head.sha === commit && head.repo_id === repositoryId ? number : [],
      ),

    canWrite,
    byWriters,
    lastLabelEvent: (number, label) => lastLabelEvent(gitea, number, label),
    notices: () => [],

    setStatus: (commit, context, status) => setStatus(gitea, commit, context, status),
    statusesOf: (commit, context) => statusesOf(gitea, commit, context),

    commentsOf,
    createComment: async (number, body) => createComment(gitea, number, body, await people.viewer()),
    updateComment: (id, body) => updateComment(gitea, id, body),
    deleteComment: (id) => deleteComment(gitea, id),
    attachEvidence: (comment, page) => attachEvidence(gitea, comment, page),

    ownLineComments: (pull) => ownLineComments(gitea, pull),
    postLineComments: (pull, intro, comments) => postLineComments(gitea, pull, intro, comments),
    async editLineComments(edits) {
      for (const { id, body } of edits) await updateComment(gitea, id, body);
    },

    loadPublicPull: async (number) => summaryOf(await readPull(gitea, number)),
    listMergedPulls: async (range) => ({
      pulls: await listMergedPulls(gitea, range),
      notices: ["Gitea keeps no history of descriptions and issues, so today's texts were used."],
    }),
    async loadMergedChange({ bases: [base], head }, timeout) {
      if (!base || base === head) throw new FaultError(LOST_COMMITS);
      return fetchPullChange(remote, { base, head, mergeBase: base }, timeout);
    },
    async checkReading() {
      for (const path of ['pulls', 'issues'])
        await gitea.send({ to: `read the ${path} of ${fullName(home)}`, path, query: { limit: 1 } }, z.unknown());
      await people.viewer();
    },
  };
}

async function setStatus(gitea: Gitea, commit: string, context: string, status: CommitStatus): Promise<void> {
  const body = { context, state: status.state, description: status.description, target_url: linkWithNotes(status) };
  await gitea.send({ to: 'set the commit status', method: 'POST', path: `statuses/${commit}`, body }, z.unknown());
}

const statusSchema = z.object({
  context: z.string(),
  // Gitea lets a merge through for its two other states, "warning" and "skipped".
  status: z.enum(['pending', 'success', 'failure', 'error']).catch('success'),
  description: z.string(),
  created_at: time,
  target_url: z.string(),
});

/** Despite its name, `leastindex` gives the newest first. The default order is wrong within one second. */
async function statusesOf(gitea: Gitea, commit: string, context: string): Promise<PastStatus[]> {
  const request = { to: 'read the commit statuses', path: `statuses/${commit}`, query: { sort: 'leastindex' } };
  return ((await nullOnStatus([404], gitea.list(request, statusSchema))) ?? [])
    .filter((status) => status.context === context)
    .map(({ status: state, description, created_at: at, target_url: link }) =>
      statusFromLink(link, { state, description, at }),
    );
}
