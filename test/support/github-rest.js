// Each handler gives the fields that matter; github-schemas.js adds the rest and checks the whole.
// The published schemas are loose about requests, so the refusals that GitHub is known for are spelled out here.

const MAX_BODY_CHARACTERS = 65_536;

export class Refusal extends Error {
  constructor(status, message, { errors, headers } = {}) {
    super(message);
    Object.assign(this, { status, errors, headers });
  }
}

const notFound = () => new Refusal(404, 'Not Found');
const unprocessable = (error) => new Refusal(422, 'Unprocessable Entity', { errors: [error] });
const user = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' });

function found(value) {
  if (!value) throw notFound();
  return value;
}

function checkedBody(body) {
  if (body.length > MAX_BODY_CHARACTERS) throw unprocessable('Body is too long (maximum is 65536 characters)');
  if (!body.trim()) throw unprocessable('Body cannot be blank');
  return body;
}

function page(items, query) {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const start = (Number(query.page ?? 1) - 1) * size;
  return Object.assign(items.slice(start, start + size), { more: start + size < items.length });
}

function itemOf({ repository, params, apiUrl }) {
  const item = found(repository.items.get(Number(params.issue_number)));
  if (item.deleted) throw new Refusal(410, 'This issue was deleted');
  if (!item.movedTo) return item;
  const location = `${apiUrl}/repos/${item.movedTo.repository.name}/issues/${item.movedTo.number}`;
  throw new Refusal(301, 'Moved Permanently', { headers: { location } });
}

/** A comment on an issue needs another permission than one on a pull request. */
function writable({ access, repository }, item) {
  if (access.may(repository, item.kind === 'pull' ? 'pull-requests:write' : 'issues:write')) return item;
  throw new Refusal(403, 'Resource not accessible by integration');
}

function writableComment(call) {
  const isIt = ({ id }) => id === Number(call.params.comment_id);
  const item = found([...call.repository.items.values()].find(({ comments }) => comments.some(isIt)));
  return writable(call, item).comments.find(isIt);
}

function pullOf({ repository, params }) {
  return found(repository.pulls().find(({ number }) => number === Number(params.pull_number)));
}

const commentJson = (world, rendered) => (comment) => ({
  body_html: rendered ? world.render(comment.body) : undefined,
  id: comment.id,
  node_id: `IC_${comment.id}`,
  html_url: comment.url,
  body: comment.body,
  user: user(comment.author),
  author_association: world.association(comment.author),
  created_at: comment.createdAt,
  updated_at: comment.editedAt ?? comment.createdAt,
});

const repositoryJson = ({ id, name, repo, owner, isPrivate, defaultBranch, url }) => ({
  id,
  name: repo,
  full_name: name,
  owner: user(owner),
  private: isPrivate,
  default_branch: defaultBranch,
  html_url: url,
});

const pullJson = (pull) => ({
  number: pull.number,
  html_url: pull.url,
  state: pull.state,
  title: pull.title,
  body: pull.body || null,
  draft: pull.draft,
  user: user(pull.author),
  created_at: pull.createdAt,
  updated_at: pull.mergedAt ?? pull.createdAt,
  merged_at: pull.mergedAt ?? null,
  labels: pull.labels.map((name) => ({ name })),
  head: { sha: pull.head, ref: pull.branch, repo: { id: pull.from.id, owner: user(pull.from.owner) } },
  base: { sha: pull.baseCommit, ref: pull.base, repo: repositoryJson(pull.repository) },
});

const reviewCommentJson = ({ id, body, author, path, line }) => ({ id, body, user: user(author), path, line });
const statusJson = ({ state, context, description = null, target_url = null, createdAt }) => ({
  state,
  context,
  description,
  target_url,
  created_at: createdAt,
});

function checkAnchor(pull, commit, { path, line, side = 'RIGHT', start_line, start_side = side, subject_type }) {
  const hunks = pull.repository.git.hunks(pull.baseCommit, commit, path);
  if (!hunks) throw unprocessable('Path could not be resolved');
  if (subject_type) throw unprocessable('subject_type is not a field of a review comment');
  const holding = (column, number) => hunks.find((hunk) => hunk[column]?.[0] <= number && number <= hunk[column][1]);
  if (!holding(side, line)) throw unprocessable('Line could not be resolved');
  if (start_line !== undefined && (start_line >= line || holding(start_side, start_line) !== holding(side, line))) {
    throw unprocessable('Pull request review thread start line must be part of the same hunk as the line.');
  }
}

/** By operation id: the permission that it needs, and its handler. */
export const ROUTES = {
  'repos/get': [null, ({ repository }) => repositoryJson(repository)],
  'repos/get-collaborator-permission-level': [
    null,
    ({ world, repository, params, caller }) => {
      if (!caller) throw new Refusal(401, 'Requires authentication');
      const permission = world.roles[params.username] ?? (repository.isPrivate ? 'none' : 'read');
      return { permission, role_name: permission };
    },
  ],
  'repos/get-content': [
    'contents:read',
    ({ repository, params, query }) => {
      const text = repository.git.show(`${query.ref ?? 'HEAD'}:${params.path}`);
      if (text === null) throw notFound();
      const content = Buffer.from(text).toString('base64').replace(/.{60}/g, '$&\n');
      return { type: 'file', encoding: 'base64', path: params.path, content };
    },
  ],
  'repos/compare-commits': [
    'contents:read',
    ({ repository, params }) => ({
      merge_base_commit: { sha: found(repository.git.mergeBase(params.base, params.head)) },
    }),
  ],
  'repos/create-commit-status': [
    'statuses:write',
    ({ world, repository, params, body }) => {
      if (!repository.git.hasCommit(params.sha)) throw unprocessable(`No commit found for SHA: ${params.sha}`);
      if (body.description?.length > 140) throw unprocessable('description is too long (maximum is 140 characters)');
      if (/[\ud800-\udfff]/.test(body.description)) throw unprocessable("description doesn't accept 4-byte Unicode");
      repository.statuses.push({ ...body, sha: params.sha, createdAt: world.now() });
      return statusJson(repository.statuses.at(-1));
    },
  ],
  'repos/list-commit-statuses-for-ref': [
    'statuses:read',
    ({ repository, params, query }) =>
      page(
        repository.statuses
          .filter(({ sha }) => sha === params.ref)
          .map(statusJson)
          .reverse(),
        query,
      ),
  ],
  'issues/get': [
    'issues:read',
    (call) => {
      const { number, title, body, url, state, author, comments, kind, subIssues, repository, ...item } = itemOf(call);
      return {
        number,
        title,
        body,
        state,
        html_url: url,
        repository_url: `${call.apiUrl}/repos/${repository.name}`,
        user: user(author),
        comments: comments.length,
        created_at: item.createdAt,
        pull_request: kind === 'pull' ? {} : undefined,
        closed_at: item.closedAt ?? null,
        body_html: call.rendered ? call.world.render(body) : undefined,
        parent_issue_url:
          item.parent && `${call.apiUrl}/repos/${item.parent.repository.name}/issues/${item.parent.number}`,
        sub_issues_summary: call.enterprise
          ? undefined
          : {
              total: item.children?.length ?? 0,
              completed: item.children?.filter(({ state }) => state !== 'open').length ?? 0,
              ...subIssues,
            },
      };
    },
  ],
  'issues/list-sub-issues': [
    'issues:read',
    (call) =>
      page(
        itemOf(call).children.map(({ number, state, repository }) => ({
          number,
          state,
          repository_url: `${call.apiUrl}/repos/${repository.name}`,
        })),
        call.query,
      ),
  ],
  'issues/list-comments': [
    'issues:read',
    (call) => page(itemOf(call).comments.map(commentJson(call.world, call.rendered)), call.query),
  ],
  'issues/create-comment': [
    null,
    (call) => {
      const { comment } = writable(call, itemOf(call)).comment(checkedBody(call.body.body), call.caller.login);
      return commentJson(call.world)(comment);
    },
  ],
  'issues/update-comment': [
    null,
    (call) =>
      commentJson(call.world)(writableComment(call).edit(checkedBody(call.body.body), call.caller.login).comment),
  ],
  'issues/delete-comment': [
    null,
    (call) => {
      writableComment(call).delete();
      return {};
    },
  ],
  'pulls/get': ['pull-requests:read', (call) => pullJson(pullOf(call))],
  'pulls/list': [
    'pull-requests:read',
    ({ repository, query }) => {
      const { state = 'open', head, base } = query;
      const wanted = (pull) =>
        [pull.state, 'all'].includes(state) &&
        [undefined, `${pull.from.owner}:${pull.branch}`].includes(head) &&
        [undefined, pull.base].includes(base);
      return page(repository.pulls().filter(wanted).map(pullJson).reverse(), query);
    },
  ],
  'pulls/list-commits': [
    'pull-requests:read',
    (call) => {
      const { repository, baseCommit, head } = pullOf(call);
      const commits = repository.git.git(['rev-list', '--reverse', `${baseCommit}..${head}`]).split('\n');
      return page(
        commits.slice(0, 250).map((sha) => ({ sha, author: null, committer: null })),
        call.query,
      );
    },
  ],
  'pulls/list-review-comments': [
    'pull-requests:read',
    (call) => page(pullOf(call).reviewComments.map(reviewCommentJson), call.query),
  ],
  'pulls/create-review': [
    'pull-requests:write',
    (call) => {
      const pull = pullOf(call);
      const { event, body = '', comments = [], commit_id = pull.head } = call.body;
      for (const text of [body, ...comments.map((comment) => comment.body)]) checkedBody(text);
      for (const comment of comments) checkAnchor(pull, commit_id, comment);
      const [id, author] = [call.world.id(), call.caller.login];
      pull.reviews.push({ id, author, event, body, commit_id });
      pull.reviewComments.push(...comments.map((comment) => ({ ...comment, id: call.world.id(), author, review: id })));
      return { id, body, commit_id, user: user(author), state: event ? 'COMMENTED' : 'PENDING' };
    },
  ],
  'pulls/update-review-comment': [
    'pull-requests:write',
    ({ repository, params, body }) => {
      const comments = repository.pulls().flatMap((pull) => pull.reviewComments);
      const comment = found(comments.find(({ id }) => id === Number(params.comment_id)));
      return reviewCommentJson(Object.assign(comment, { body: checkedBody(body.body) }));
    },
  ],
};
