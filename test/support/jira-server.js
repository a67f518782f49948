import { LONG_AGO, startServer } from './tracker-server.js';

export const JIRA_TOKEN = 'dummy-jira-token-0123456789';
const EMAIL = 'gate@example.com';
const GATEWAY = '/ex/jira/11111111-2222-3333-4444-555555555555';
// Fewer than are asked for, as Jira may give.
const PAGE_SIZE = 50;
const NAMES = {
  summary: 'Summary',
  customfield_10001: 'Acceptance Criteria',
  customfield_10002: 'Acceptance criteria',
  customfield_10003: 'Done when',
};
// How many application roles each user of Data Center has. Any other user is hidden.
const ROLES = { staff: 1, customer: 0 };
const ABSENT = { errorMessages: ['Issue does not exist or you do not have permission to see it.'], errors: {} };

// Builders for Atlassian's document format.
export const text = (words, ...marks) => ({
  type: 'text',
  text: words,
  ...(marks.length > 0 && { marks: marks.map((type) => (type.type ? type : { type })) }),
});
const inline = (part) => (typeof part === 'string' ? text(part) : part);
export const node = (type, attrs, ...content) => ({
  type,
  ...(attrs && { attrs }),
  ...(content.length > 0 && { content }),
});
export const paragraph = (...parts) => node('paragraph', null, ...parts.map(inline));
export const doc = (...content) => ({ type: 'doc', version: 1, content });
export const task = (state, ...parts) => node('taskItem', { localId: 't', state }, ...parts.map(inline));
export const tasks = (...items) =>
  node('taskList', { localId: 'l' }, ...items.map((item) => (item.type ? item : task('TODO', item))));
export const media = (alt) =>
  node(
    'mediaSingle',
    { layout: 'center' },
    node('media', { type: 'file', id: 'not-the-attachment-id', collection: '', alt }),
  );

/**
 * Jira on loopback: `cloud`, `scoped` (Cloud, with a token that works only at the gateway) or `center`.
 * `settings` reach it. `add(key, ticket)` takes `summary`, `description`, `criteria`, `comments`, `parent`, `done`,
 * `attachments` (bytes by name), `changes`, `formerly` (an old key), `projectType` and other `fields`.
 * A comment is `by` `staff` or a `customer`.
 */
export async function startJira(kind = 'cloud') {
  const tickets = new Map();
  const files = [];
  const prefix = { cloud: '', scoped: GATEWAY, center: '/jira' }[kind];
  const api = `${prefix}/rest/api/${kind === 'center' ? 2 : 3}/`;
  const valid = kind === 'center' ? `Bearer ${JIRA_TOKEN}` : `Basic ${btoa(`${EMAIL}:${JIRA_TOKEN}`)}`;
  const rich = (value) => (kind !== 'center' && typeof value === 'string' ? doc(paragraph(value)) : (value ?? null));
  const stamp = (time = LONG_AGO) => time.replace('Z', '+0000');
  const stub = ({ key, summary, done }) => ({
    key,
    fields: { summary, status: { statusCategory: { key: done ? 'done' : 'new' } } },
  });
  const changesOf = ({ changes = [] }) => changes.map(({ at, ...item }) => ({ created: stamp(at), items: [item] }));

  function issue(ticket, expand) {
    const { key, summary = 'A ticket', description, criteria, parent, done, created } = ticket;
    const attachment = files
      .filter((file) => file.key === key)
      .map(({ id, filename, bytes }) => ({
        id,
        filename,
        mimeType: 'image/png',
        size: bytes.length,
        created: stamp(),
        content:
          kind === 'center'
            ? `${server.url}/jira/secure/attachment/${id}/${encodeURIComponent(filename)}`
            : `${server.url}/rest/api/3/attachment/content/${id}`,
      }));
    const fields = {
      summary,
      project: { projectTypeKey: ticket.projectType ?? 'service_desk' },
      description: rich(description),
      created: stamp(created),
      resolutiondate: done ? stamp(done) : null,
      customfield_10001: null,
      customfield_10002: rich(criteria),
      parent: parent && stub(tickets.get(parent)),
      subtasks: [...tickets.values()].filter((other) => other.parent === key).map(stub),
      attachment,
      ...ticket.fields,
    };
    return {
      key,
      fields,
      ...(expand.includes('names') && { names: NAMES }),
      ...(expand.includes('changelog') && { changelog: { histories: changesOf(ticket) } }),
    };
  }

  const comment =
    (expand) =>
    ({ body, at, edited = at, properties, by = 'staff', ...rest }, index) => ({
      id: String(100 + index),
      author: {
        displayName: 'Product owner',
        ...(kind === 'center' ? { key: by } : { accountType: by === 'staff' ? 'atlassian' : by }),
      },
      body: rich(body),
      created: stamp(at),
      updated: stamp(edited),
      ...(expand.includes('properties') && { properties }),
      ...rest,
    });

  function refusal({ url: { pathname }, headers: { authorization = '' } }) {
    if (kind === 'center') {
      if (authorization.startsWith('Basic'))
        return { status: 403, headers: { 'x-seraph-loginreason': 'AUTHENTICATION_DENIED' }, body: '<html>' };
      return authorization === valid ? null : { body: '<html>Log in</html>' };
    }
    if (!pathname.startsWith(GATEWAY) && authorization.startsWith('Bearer'))
      return { status: 403, body: { error: 'Failed to parse Connect Session Auth Token' } };
    const works = pathname.startsWith(api) && (authorization === valid || authorization === `Bearer ${JIRA_TOKEN}`);
    if (works && kind === 'scoped' && pathname.endsWith('/myself'))
      return { status: 401, body: { code: 401, message: 'Unauthorized; scope does not match' } };
    if (works) return null;
    return pathname.endsWith('/myself')
      ? { status: 401, body: 'Client must be authenticated' }
      : { status: 404, body: ABSENT };
  }

  const server = await startServer((request) => {
    const { pathname, searchParams: query } = request.url;
    if (request.method !== 'GET') return { status: 405, body: {} };
    const refused = refusal(request);
    if (refused) return refused;
    const file = files.find(
      ({ id }) =>
        pathname === `${api}attachment/content/${id}` || pathname.startsWith(`/jira/secure/attachment/${id}/`),
    );
    if (file)
      return kind === 'center' || query.get('redirect') === 'false'
        ? { body: file.bytes }
        : { status: 303, headers: { location: '/media' }, body: '' };
    const [resource, key = '', part] = pathname.slice(api.length).split('/');
    if (resource === 'myself') return { body: { active: true } };
    if (resource === 'user' && query.get('key') in ROLES)
      return { body: { applicationRoles: { size: ROLES[query.get('key')] } } };
    if (resource === 'serverInfo') return { body: { baseUrl: server.url } };

    const ticket = [...tickets.values()].find((each) => [each.key, each.formerly].includes(key.toUpperCase()));
    if (resource !== 'issue' || !ticket || (part === 'changelog' && kind === 'center'))
      return { status: 404, body: ABSENT };
    const expand = query.get('expand')?.split(',') ?? [];
    if (!part) return { body: issue(ticket, expand) };
    const [name, all] =
      part === 'comment' ? ['comments', (ticket.comments ?? []).map(comment(expand))] : ['values', changesOf(ticket)];
    const startAt = Number(query.get('startAt'));
    return {
      body: { startAt, maxResults: PAGE_SIZE, total: all.length, [name]: all.slice(startAt, startAt + PAGE_SIZE) },
    };
  });

  return {
    ...server,
    settings: {
      'jira-url': server.url + prefix,
      'jira-token': JIRA_TOKEN,
      'jira-projects': 'PROJ',
      ...(kind !== 'center' && { 'jira-email': EMAIL }),
    },
    add(key, ticket) {
      for (const [filename, bytes] of Object.entries(ticket.attachments ?? {}))
        files.push({ id: String(1000 + files.length), key, filename, bytes });
      return tickets.set(key, { key, ...ticket }).get(key);
    },
  };
}
