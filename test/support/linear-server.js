import { createRequire } from 'node:module';
import { LONG_AGO, PNG, startServer } from './tracker-server.js';

const { buildSchema, graphql } = createRequire(import.meta.url)('graphql');

export const LINEAR_KEY = 'lin_api_dummy0123456789';

const list = (type) => `type ${type}Connection { nodes: [${type}!]!, pageInfo: PageInfo! }`;
// The fields of Linear's schema that we may ask for. It has no mutation, since we only read.
const schema = buildSchema(`
  type Query { issue(id: String!): Issue!, viewer: User! }
  type PageInfo { hasNextPage: Boolean!, endCursor: String }
  type User { id: ID!, name: String!, app: Boolean! }
  type WorkflowState { type: String! }
  type Comment { id: ID!, body: String!, createdAt: String!, editedAt: String, user: User }
  type IssueHistory { createdAt: String!, updatedDescription: Boolean, fromTitle: String }
  ${['Issue', 'Comment', 'IssueHistory'].map(list).join('\n')}
  type Issue {
    identifier: String!, title: String!, url: String!, description: String, state: WorkflowState!, parent: Issue
    createdAt: String!, completedAt: String, canceledAt: String
    children(first: Int, after: String): IssueConnection!
    comments(first: Int, after: String): CommentConnection!
    history(first: Int, after: String): IssueHistoryConnection!
  }`);

export const linearError = (status, message, extensions) => ({
  status,
  body: { data: null, errors: [{ message, extensions }] },
});

const connection =
  (items) =>
  ({ first = 50, after = 0 }) => {
    if (first > 250) throw new Error('first must not be greater than 250');
    const end = Number(after) + first;
    return {
      nodes: items.slice(Number(after), end),
      pageInfo: { hasNextPage: end < items.length, endCursor: String(end) },
    };
  };

/** Linear on loopback. `add(id, issue)` takes `title`, `description`, `comments`, `parent`, `completedAt` and `history`. */
export async function startLinear() {
  const issues = new Map();

  function nodeOf(issue, signs) {
    const {
      identifier,
      title = 'An issue',
      description = null,
      comments = [],
      history = [],
      parent,
      completedAt,
    } = issue;
    const signed = (text) => (signs ? text?.replace(/\/uploads\/[\w.]+/g, '$&?signature=good') : text);
    const comment = ({ body, ...rest }, index) => ({
      id: `${index}`.padStart(8, '0'),
      body: signed(body),
      createdAt: LONG_AGO,
      user: { name: 'Product owner', app: false },
      ...rest,
    });
    return {
      createdAt: LONG_AGO,
      ...issue,
      title,
      description: signed(description),
      url: `https://linear.app/acme/issue/${identifier}/${title.toLowerCase().replaceAll(' ', '-')}`,
      state: { type: completedAt ? 'completed' : 'started' },
      parent: () => parent && nodeOf(issues.get(parent)),
      children: (range) =>
        connection([...issues.values()].filter((each) => each.parent === identifier).map((each) => nodeOf(each)))(
          range,
        ),
      comments: connection(comments.map(comment).toReversed()),
      history: connection(history),
    };
  }

  const server = await startServer(async ({ method, url, headers, body }) => {
    if (url.pathname.startsWith('/uploads/'))
      return url.search === '?signature=good' ? { body: PNG } : { status: 401, body: '' };
    if (method !== 'POST' || url.pathname !== '/graphql') return { status: 404, body: 'Not found' };
    if (headers.authorization === `Bearer ${LINEAR_KEY}`)
      return linearError(400, 'Remove the Bearer prefix', { code: 'INPUT_ERROR' });
    if (![LINEAR_KEY, 'Bearer lin_oauth_dummy'].includes(headers.authorization))
      return linearError(401, 'Authentication required', { code: 'AUTHENTICATION_ERROR' });
    const { query, variables } = JSON.parse(body);
    if (variables.id && !issues.has(variables.id))
      return linearError(200, 'Entity not found: Issue', { type: 'invalid input', code: 'INPUT_ERROR' });
    const rootValue = {
      viewer: { id: 'me' },
      issue: ({ id }) => nodeOf(issues.get(id), 'public-file-urls-expire-in' in headers),
    };
    const result = await graphql({ schema, source: query, variableValues: variables, rootValue });
    return { status: result.errors ? 400 : 200, body: result };
  });

  return {
    ...server,
    settings: { 'linear-url': server.url, 'linear-key': LINEAR_KEY, 'linear-teams': 'ENG' },
    add: (identifier, issue) => issues.set(identifier, { identifier, ...issue }).get(identifier),
  };
}
