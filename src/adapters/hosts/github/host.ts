import { GITHUB_FILE_LINKS } from '../../../core/render/markdown.js';
import { MAX_COMMENT_BYTES } from '../../../core/render/comment.js';
import { issueNames } from '../../../core/result/issue.js';
import type { Env } from '../../../core/settings/env.js';
import { openIssueSources } from '../../trackers/sources.js';
import type { Host } from '../host.js';
import { loadChange } from './change.js';
import { type GitHub, repositoryUrl } from './client.js';
import { createComment, deleteComment, loadComments, updateComment } from './comments.js';
import { githubIssues, loadIssues } from './issues.js';
import { lastLabelEvent } from './labels.js';
import { pullsAt, pullsLinkedTo } from './open-pulls.js';
import { openPermissions } from './permissions.js';
import { commitsOf, headOf, loadPullRequest } from './pull-request.js';
import { loadConfigText } from './repository.js';
import { editLineComments, ownLineComments, postLineComments } from './review-comments.js';
import { setStatus, statusesOf } from './status.js';

/** `env` holds the credentials of the other trackers. */
export function githubHost(github: GitHub, env: Env): Host {
  const permissions = openPermissions(github);
  const canWrite = (login: string | null) => permissions.canWrite(login);
  return {
    repositoryUrl: repositoryUrl(github),
    fileLinks: GITHUB_FILE_LINKS,
    maxCommentBytes: MAX_COMMENT_BYTES,
    hasSuggestions: true,

    loadPull: (number, configPath) => loadPullRequest(github, number, configPath),
    headOf: (number) => headOf(github, number),
    commitsOf: (number) => commitsOf(github, number),
    loadChange: (pull, timeout) => loadChange(github, pull, timeout),
    loadConfig: (path) => loadConfigText(github, path),
    openIssues(pull, access) {
      const hostIssues = githubIssues({ github, permissions, settings: access.settings, pull });
      return openIssueSources({ ...access, hostIssues, canWrite, env, pull });
    },
    loadIssue: (number, settings) =>
      loadIssues(github, [{ ...github.home, number, link: 'part' }], {
        permissions,
        allowed: settings['allow-repos'],
        quote: settings['quote-private-issues'],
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

    ownLineComments: (pull) => ownLineComments(github, pull),
    postLineComments: (pull, intro, comments) => postLineComments(github, pull, intro, comments),
    editLineComments: (edits) => editLineComments(github, edits),
  };
}
