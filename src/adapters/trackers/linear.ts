import { z } from 'zod';
import { isBefore } from '../../core/text/time.js';
import { type Env, variable } from '../../core/settings/env.js';
import type { Picture } from '../model/model.js';
import type { Settings } from '../../core/settings/settings.js';
import { clipEnd } from '../../core/text/clip.js';
import { PARTIAL } from '../../core/text/links.js';
import { picturesIn } from '../../core/text/markdown.js';
import { type IssueWithRelatives, progressOf } from './relatives.js';
import { type Reply, request, outage } from './http.js';
import { collectPages, connectionPage } from '../http/pages.js';
import { fetchPicture } from '../http/picture.js';
import { type Issue, plainIssue } from '../../core/result/issue.js';
import { type TicketService, setupFault, openedLater, editedSince, amendmentsOf } from './service.js';
import { mergeLinkedIssues } from './tracker.js';

const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
const USUAL_API = 'https://api.linear.app/graphql';
const UPLOADS = 'https://uploads.linear.app';
const MAX_PAGES = 10;

const WORDS = {
  closing: String.raw`(?:clos|resolv|complet)(?:e[sd]?|ing)|(?:fix|implement)(?:e?s|ed|ing)?|linear issue`,
  part: `${PARTIAL}|refs?|references`,
  relating: 'relate[sd] to',
  unlinking: 'skip|ignore',
};

const PAGE = 'pageInfo { hasNextPage endCursor }';
const LISTS = {
  children: 'identifier state { type }',
  comments: 'id body createdAt editedAt user { name app }',
  history: 'createdAt updatedDescription fromTitle',
};
const listOf = (name: keyof typeof LISTS, after = '') =>
  `${name}(first: 100${after}) { ${PAGE} nodes { ${LISTS[name]} } }`;
const ISSUE = `query($id: String!) {
  issue(id: $id) {
    identifier title url description createdAt completedAt canceledAt parent { identifier }
    ${listOf('children')} ${listOf('comments')}
  }
}`;

const words = z.string().nullish();
const pageOf = <T>(node: z.ZodType<T>) => z.object({ pageInfo, nodes: z.array(node) });
const childSchema = z.object({ identifier: z.string(), state: z.object({ type: z.string() }) });
const commentSchema = z.object({
  id: z.string(),
  body: z.string(),
  createdAt: z.string(),
  editedAt: words,
  user: z.object({ name: z.string(), app: z.boolean().nullish() }).nullable(),
});
const editSchema = z.object({ createdAt: z.string(), updatedDescription: z.boolean().nullish(), fromTitle: words });
const issueSchema = z.object({
  identifier: z.string(),
  title: z.string(),
  url: z.string(),
  description: words,
  createdAt: z.string(),
  completedAt: words,
  canceledAt: words,
  parent: z.object({ identifier: z.string() }).nullable(),
  children: pageOf(childSchema),
  comments: pageOf(commentSchema),
});
const replySchema = z.object({
  data: z.unknown().optional(),
  errors: z
    .array(z.object({ message: z.string(), extensions: z.object({ code: words, type: words }).nullish() }))
    .default([]),
});

interface Connection {
  url: string;
  key: string | undefined;
  env: Env;
  headers?: Record<string, string>;
}

export function linear(settings: Settings, env: Env): TicketService {
  const url = (settings['linear-url'] ?? USUAL_API).replace(/(?:\/graphql)?\/?$/, '/graphql');
  const connection = { url, key: settings['linear-key'] ?? variable(env, 'LINEAR_API_KEY'), env };
  return {
    name: 'Linear',
    prefixSetting: 'linear-teams',
    prefixes: settings['linear-teams'],
    inputs: { 'linear-key': '${{ secrets.LINEAR_API_KEY }}' },
    connected: connection.key !== undefined,
    words: WORDS,
    closes: true,
    keyAt: ({ hostname, pathname }) =>
      ['linear.app', new URL(url).hostname].includes(hostname)
        ? /^\/[^/]+\/issue\/([^/]+)/.exec(pathname)?.[1]
        : undefined,
    check: () => ask(connection, '{ viewer { id } }', {}, z.unknown()).then(() => {}),
    read: (key, moment) => readIssue(connection, key, moment),
  };
}

/** Null if it does not exist or is hidden from this account. Most errors come with status 200. */
async function ask<T>(
  { url, key, env, headers }: Connection,
  query: string,
  variables: object,
  schema: z.ZodType<T>,
): Promise<T | null> {
  if (!key) throw setupFault('There is no key for Linear.', 'Set linear-key.');
  const authorization = key.startsWith('lin_oauth_') ? `Bearer ${key}` : key;
  const errorsIn = ({ json }: Reply) => JSON.stringify(replySchema.safeParse(json).data?.errors ?? []);
  const isLimited = (reply: Reply) => errorsIn(reply).includes('RATELIMITED');
  const reply = await request({ name: 'Linear', env, headers: { ...headers, authorization }, isLimited }, url, {
    query,
    variables,
  });

  const { data, errors: [error] = [] } = replySchema.safeParse(reply.json).data ?? {};
  const detail = clipEnd(error?.message ?? `status ${reply.status}`, 200);
  if (/Entity not found/i.test(detail) || (reply.status === 200 && /forbidden/i.test(errorsIn(reply)))) return null;
  if (reply.status !== 200 || !reply.json || /authentication/i.test(errorsIn(reply)))
    throw setupFault(
      `Linear refused the request (${detail}).`,
      'Check linear-key, which takes no "Bearer", and linear-url.',
    );
  const parsed = schema.safeParse(data);
  if (error || !parsed.success) throw outage('Linear', error ? detail : 'something unexpected');
  return parsed.data;
}

async function loadList<T>(
  connection: Connection,
  id: string,
  name: keyof typeof LISTS,
  node: z.ZodType<T>,
  first?: z.infer<ReturnType<typeof pageOf<T>>>,
): Promise<T[]> {
  const query = `query($id: String!, $after: String) { issue(id: $id) { list: ${listOf(name, ', after: $after')} } }`;
  const schema = z.object({ issue: z.object({ list: pageOf(node) }) });
  const limit = {
    maxPages: MAX_PAGES,
    reason: `${id} has over 1,000 entries in its ${name}.`,
    remedy: 'Link a smaller issue.',
  };
  return collectPages<T, string>(async (after) => {
    const page = first && !after ? first : (await ask(connection, query, { id, after }, schema))?.issue.list;
    if (!page) throw outage('Linear', 'the issue disappeared while it was being read');
    return connectionPage(page);
  }, limit);
}

async function readIssue(connection: Connection, id: string, moment?: string): Promise<IssueWithRelatives | null> {
  const found = (await ask(connection, ISSUE, { id }, z.object({ issue: issueSchema.nullable() })))?.issue;
  if (!found) return null;
  const { identifier: ref } = found;
  if (moment && !isBefore(found.createdAt, moment)) return openedLater(ref);
  const edits = moment ? await loadList(connection, id, 'history', editSchema) : [];
  const later = edits
    .filter(({ createdAt }) => !isBefore(createdAt, moment ?? ''))
    .toSorted((a, b) => a.createdAt.localeCompare(b.createdAt));
  if (later.some(({ updatedDescription }) => updatedDescription)) return editedSince(ref);

  // The rest of the address spells out the title, which may be private.
  const url = found.url.replace(/(\/issue\/[^/]+).*/, '$1');
  const comments = await loadList(connection, id, 'comments', commentSchema, found.comments);
  // A comment with no user was copied in from elsewhere, where anyone may write.
  const dated = comments.flatMap(({ id, body, user, createdAt, editedAt }) =>
    user && !user.app
      ? [{ author: user.name, url: `${url}#comment-${id.slice(0, 8)}`, text: body, createdAt, editedAt }]
      : [],
  );
  const { amendments, notices } = amendmentsOf(ref, dated, moment);
  const children = (await loadList(connection, id, 'children', childSchema, found.children)).map(
    ({ identifier, state }) => ({
      ref: identifier,
      open: !['completed', 'canceled', 'duplicate'].includes(state.type),
    }),
  );
  const title = later.find(({ fromTitle }) => fromTitle)?.fromTitle ?? found.title;
  const issue: Issue = {
    ...plainIssue(ref, title, found.description ?? ''),
    url,
    amendments,
    subIssues: progressOf(children),
    picture: (address) => loadPicture(connection, id, address),
  };
  return {
    ...mergeLinkedIssues({ issues: [issue], notices }),
    parent: found.parent?.identifier,
    children: () => Promise.resolve(children),
    closedAt: found.completedAt ?? found.canceledAt,
  };
}

/** Asks for the issue again with signed addresses, so that the key need not go to the host of the uploads. */
async function loadPicture(connection: Connection, id: string, address: string): Promise<Picture | string> {
  const isUpload = ({ origin }: URL) =>
    origin === UPLOADS || (connection.url !== USUAL_API && origin === new URL(connection.url).origin);
  const signing = { ...connection, headers: { 'public-file-urls-expire-in': '300' } };
  const found = (await ask(signing, ISSUE, { id }, z.object({ issue: issueSchema })))?.issue;
  const texts = [found?.description ?? '', ...(found?.comments.nodes ?? []).map(({ body }) => body)];
  const signed = texts.flatMap(picturesIn).find((each) => each.address.split('?')[0] === address.split('?')[0]);
  return fetchPicture(signed?.address ?? address, isUpload, connection.env);
}
