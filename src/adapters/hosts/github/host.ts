import { GITHUB_FILE_LINKS } from '../../../core/render/markdown.js';
import { MAX_COMMENT_BYTES } from '../../../core/render/comment.js';
import { issueNames } from '../../../core/result/issue.js';
import type { Env } from '../../../core/settings/env.js';
import { openIssueSources } from '../../trackers/sources.js';
import type { HostKind, Repository } from '../host.js';
import { loadChange } from './change.js';
import { fullName } from '../address.js';
import { connect, type GitHub, repositoryUrl } from './client.js';
import { createComment, deleteComment, loadComments, updateComment } from './comments.js';
import { githubIssues, loadIssues } from './issues.js';
import { lastLabelEvent } from './labels.js';
import { pullsAt, pullsLinkedTo } from './open-pulls.js';
import { openPermissions } from './permissions.js';
import { commitsOf, headOf, loadPublicPull, loadPullRequest } from './pull-request.js';
import { listMergedPulls, loadMergedChange } from './merged-pulls.js';
import { checkReading, loadConfigText } from './repository.js';
import { editLineComments, ownLineComments, postLineComments } from './review-comments.js';
import { setStatus, statusesOf } from './status.js';

export const GITHUB: HostKind = {
  knownApi({ serverUrl, apiUrl }) {
    const { hostname } = new URL(serverUrl);
    return apiUrl || (hostname === 'github.com' || hostname.endsWith('.ghe.com') ? `https://api.${hostname}` : null);
  },
  // Enterprise Server sends this header even when it refuses a visitor.
  probe: { api: '/api/v3', path: '/meta', isAnswer: ({ headers }) => headers.has('x-github-request-id') },
  open: ({ owner, repo, ...server }, env) => githubHost(connect(server, { owner, repo }), env),
};

/** `env` holds the credentials of the other trackers. */
export function githubHost(github: GitHub, env: Env): Repository {
  const permissions = openPermissions(github);
  const canWrite = (login: string | null) => permissions.canWrite(login);
  return {
    kind: 'GitHub',
    name: fullName(github.home),
    hasToken: Boolean(github.host.token),
    repositoryUrl: repositoryUrl(github),
    fileLinks: GITHUB_FILE_LINKS,
    maxCommentBytes: MAX_COMMENT_BYTES,
    hasSuggestions: true,
    runUrl: ({ id }) => `${repositoryUrl(github)}/actions/runs/${id}`,

    loadPull: (number, configPath) => loadPullRequest(github, number, configPath),
    headOf: (number) => headOf(github, number),
    commitsOf: (number) => commitsOf(github, number),
    loadChange: (pull, timeout) => loadChange(github, pull, timeout),
    loadConfig: (path) => loadConfigText(github, path),
    openIssues(pull, access) {
      const hostIssues = githubIssues({ github, permissions, settings: access.settings, pull });
      return openIssueSources({ ...access, hostIssues, canWrite, env, pull });
    },
    loadIssue: (number, settings, link = 'part') =>
      loadIssues(github, [{ ...github.home, number, link }], {
        permissions,
        allowed: settings['allow-repos'],
        quote: link !== 'part' || settings['quote-private-issues'],
      }),
    pullsLinkedTo: (issue, settings) => pullsLinkedTo(github, issue, issueNames(settings)),
    pullsAt: (head) => pullsAt(github, head),

    canWrite,
    byWriters: (comments) => permissions.byWriters(comments),
    lastLabelEvent: (number, label) => lastLabelEvent(github, number, label),
    notices: () => permissions.notices(),

    setStatus: (commit, context, status) => setStatus(github, commit, context, status),
    statusesOf: (commit, context) => statusesOf(github, commit, context),

    commentsOf: (number) => loadComments(github, number),
    createComment: (number, body) => createComment(github, number, body),
    updateComment: (id, body) => updateComment(github, id, body),
    deleteComment: (id) => deleteComment(github, id),
    attachEvidence: null,

    ownLineComments: (pull) => ownLineComments(github, pull),
    postLineComments: (pull, intro, comments) => postLineComments(github, pull, intro, comments),
    editLineComments: (edits) => editLineComments(github, edits),

    loadPublicPull: (number) => loadPublicPull(github, number),
    listMergedPulls: (range) => listMergedPulls(github, range),
    loadMergedChange: (pull, timeout) => loadMergedChange(github, pull, timeout),
    checkReading: () => checkReading(github),
  };
}
