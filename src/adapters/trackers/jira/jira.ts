import { z } from 'zod';
import { type Env, variable } from '../../../core/settings/env.js';
import type { Settings } from '../../../core/settings/settings.js';
import { count } from '../../../core/text/clip.js';
import { CLOSING, PARTIAL } from '../../../core/text/links.js';
import { paragraphs } from '../../../core/text/prompt.js';
import { isBefore } from '../../../core/text/time.js';
import { type IssueWithRelatives, progressOf } from '../relatives.js';
import { collectPages } from '../../http/pages.js';
import { FaultError } from '../../../core/result/causes.js';
import { outage } from '../http.js';
import { type Issue, plainIssue } from '../../../core/result/issue.js';
import { type TicketService, openedLater, amendmentsOf } from '../service.js';
import { mergeLinkedIssues } from '../tracker.js';
import { baseOf, type JiraClient, connectJira, isGateway } from './client.js';
import { fieldAsMarkdown, pictureMarkdown } from './rich-text.js';

const USUAL_CRITERIA = 'Acceptance Criteria';
const MAX_COMMENTS = 1000;
const MAX_CHANGES = 5000;

const words = z.string().nullish();
const stub = z.object({
  key: z.string(),
  fields: z
    .object({ status: z.object({ statusCategory: z.object({ key: z.string() }).nullish() }).nullish() })
    .nullish(),
});
const changeSchema = z.object({
  created: z.string(),
  items: z.array(z.object({ field: z.string(), fieldId: words, fromString: words })),
});
const attachmentSchema = z.object({
  id: z.coerce.string(),
  filename: z.string(),
  mimeType: words,
  content: z.string(),
  created: words,
});
const ticketSchema = z.object({
  key: z.string(),
  names: z.record(z.string(), z.string().nullable()).default({}),
  changelog: z.object({ histories: z.array(changeSchema) }).nullish(),
  fields: z.looseObject({
    summary: z.string(),
    created: words,
    resolutiondate: words,
    issuetype: z.object({ name: words, hierarchyLevel: z.number().nullish() }).nullish(),
    project: z.object({ projectTypeKey: words }).nullish(),
    parent: stub.nullish(),
    subtasks: z.array(stub).nullish(),
    attachment: z.array(attachmentSchema).nullish(),
  }),
});
type Ticket = z.infer<typeof ticketSchema>;

const commentSchema = z.object({
  id: z.coerce.string(),
  body: z.unknown().optional(),
  author: z.object({ displayName: words, accountType: words, key: words }).nullish(),
  created: z.string(),
  updated: words,
  visibility: z.unknown().optional(),
  jsdPublic: z.boolean().nullish(),
  properties: z.array(z.object({ key: z.string(), value: z.unknown() })).nullish(),
});
type Comment = z.infer<typeof commentSchema>;

/** Jira Cloud, and Jira Data Center. */
export function jira(settings: Settings, env: Env): TicketService {
  const base = baseOf(settings['jira-url'] ?? variable(env, 'JIRA_URL') ?? '');
  const token = settings['jira-token'] ?? variable(env, 'JIRA_API_TOKEN');
  let client: JiraClient | undefined;
  const connect = () =>
    (client ??= connectJira(base, settings['jira-email'] ?? variable(env, 'JIRA_EMAIL'), token, env));
  let site: Promise<string> | undefined;
  return {
    name: 'Jira',
    prefixSetting: 'jira-projects',
    prefixes: settings['jira-projects'],
    inputs: {
      'jira-url': '${{ vars.JIRA_URL }}',
      'jira-email': '${{ vars.JIRA_EMAIL }}',
      'jira-token': '${{ secrets.JIRA_API_TOKEN }}',
    },
    connected: Boolean(base && token),
    words: { closing: `${CLOSING}|complete[sd]?|implement(?:s|ed)?`, part: PARTIAL },
    closes: false,
    keyAt(url) {
      if (base && !isGateway(base) && url.host !== new URL(base).host) return undefined;
      return /\/browse\/([^/]+)/.exec(url.pathname)?.[1] ?? url.searchParams.get('selectedIssue') ?? undefined;
    },
    check: async () => connect().check(),
    async read(key, moment) {
      const history = moment && !connect().cloud ? ',changelog' : '';
      const ticket = await connect().get(`issue/${key}?expand=names${history}`, ticketSchema);
      if (!ticket) return null;
      if (moment && !isBefore(ticket.fields.created ?? moment, moment)) return openedLater(ticket.key);
      const url = `${await (site ??= siteOf(connect()))}/browse/${ticket.key}`;
      return readTicket(connect(), ticket, { url, criteria: settings['jira-criteria-field'], moment });
    },
  };
}

/** The address of Jira's web pages. It is used only for links, never for requests. */
async function siteOf(client: JiraClient): Promise<string> {
  const schema = z.object({ baseUrl: z.url({ protocol: /^https?$/ }) });
  const info = client.gateway ? await client.get('serverInfo', schema).catch(() => null) : null;
  return info?.baseUrl ?? client.base;
}

interface TicketOptions {
  url: string;
  criteria: string | undefined;
  moment: string | undefined;
}

async function readTicket(
  client: JiraClient,
  ticket: Ticket,
  { url, criteria, moment }: TicketOptions,
): Promise<IssueWithRelatives> {
  const { key, names } = ticket;
  const fields = moment ? await fieldsAt(client, ticket, moment) : ticket.fields;
  const attachments = (fields.attachment ?? []).filter(({ created }) => !moment || isBefore(created ?? moment, moment));
  const addressOf = (name: string) => attachments.findLast(({ filename }) => filename === name)?.content;
  const markdown = (value: unknown) => fieldAsMarkdown(value, addressOf);

  const comments = await loadList(
    client,
    `issue/${key}/comment?orderBy=created&expand=properties`,
    'comments',
    commentSchema,
    MAX_COMMENTS,
  );
  const outsiders = await outsidersAmong(client, ticket, comments);
  const fromTheTeam = comments.filter((comment) => isFromTheTeam(comment) && !outsiders.has(comment.author?.key));
  const dated = fromTheTeam.map(({ id, body, author, created, updated }) => ({
    author: author?.displayName ?? '',
    url: `${url}?focusedCommentId=${id}`,
    text: markdown(body),
    createdAt: created,
    editedAt: updated,
  }));
  const { amendments, notices } = amendmentsOf(key, dated, moment);

  if ([...outsiders.values()].includes('unknown'))
    notices.push(
      `Some comments on ${key} were left out, because Jira did not say whether their authors are customers. Give the account the permission "Browse users".`,
    );

  const label = (criteria ?? USUAL_CRITERIA).toLowerCase();
  // Several projects can have a field with this label. Those of other projects are empty.
  const ids = Object.keys(fields).filter(
    (id) => id.toLowerCase() === label || names[id]?.trim().toLowerCase() === label,
  );
  if (criteria && ids.length === 0) notices.push(`${key} has no field "${criteria}". Check jira-criteria-field.`);
  const accepted = paragraphs(...ids.map((id) => markdown(fields[id])));
  const text = paragraphs(markdown(fields.description), accepted && `## Acceptance criteria\n\n${accepted}`);

  const shown = [text, ...dated.map((comment) => comment.text)].join('\n');
  const unreferenced = attachments.filter(
    ({ mimeType, content }) => mimeType?.startsWith('image/') && !shown.includes(content),
  );
  // An attachment that no text refers to may belong to a restricted comment, so it is shown only if there is none.
  const mayShow = fromTheTeam.length === comments.length;
  if (unreferenced.length > 0 && !mayShow)
    notices.push(
      `${count(unreferenced.length, 'picture')} attached to ${key}, and not shown in its text, went unread.`,
    );
  const body = paragraphs(
    text,
    ...(mayShow ? unreferenced : []).map(({ filename, content }) => pictureMarkdown(filename, content)),
  );

  const children = (fields.subtasks ?? []).map((child) => ({
    ref: child.key,
    open: child.fields?.status?.statusCategory?.key !== 'done',
  }));
  const issue: Issue = {
    ...plainIssue(key, fields.summary, body),
    url,
    amendments,
    confidential: Boolean(fields.security),
    subIssues: progressOf(children),
    picture: async (address) => {
      const attachment = attachments.find(({ content }) => URL.parse(content)?.href === URL.parse(address)?.href);
      return attachment ? client.picture(attachment) : "it is not among the ticket's attachments";
    },
  };
  return {
    ...mergeLinkedIssues({ issues: [issue], notices }),
    parent: fields.parent?.key,
    children: () => Promise.resolve(children),
    closedAt: fields.resolutiondate,
    isEpic: (fields.issuetype?.hierarchyLevel ?? 0) > 0 || fields.issuetype?.name === 'Epic',
  };
}

/** True unless the comment is restricted, is an internal note, or was written by a customer or an app. */
function isFromTheTeam({ visibility, jsdPublic, properties, author }: Comment): boolean {
  const internal = properties?.some(
    ({ key, value }) => key === 'sd.public.comment' && /"internal":"?true/.test(JSON.stringify(value)),
  );
  return (
    !visibility &&
    jsdPublic !== false &&
    !internal &&
    Boolean(author) &&
    (author?.accountType ?? 'atlassian') === 'atlassian'
  );
}

const userSchema = z.object({ applicationRoles: z.object({ size: z.number() }).nullish() });

/**
 * The authors, by key, who are not known to be staff. Data Center has no `accountType`. There, a customer is a user
 * with no application role, and can comment only in a service project.
 */
async function outsidersAmong(client: JiraClient, { fields }: Ticket, comments: Comment[]) {
  const outsiders = new Map<string | null | undefined, 'customer' | 'unknown'>();
  if (client.cloud || ['software', 'business'].includes(fields.project?.projectTypeKey ?? '')) return outsiders;
  for (const key of new Set(comments.filter(isFromTheTeam).map(({ author }) => author?.key))) {
    const route = `user?key=${encodeURIComponent(key ?? '')}&expand=applicationRoles`;
    const roles = key ? (await client.get(route, userSchema))?.applicationRoles : null;
    if (!roles?.size) outsiders.set(key, roles ? 'customer' : 'unknown');
  }
  return outsiders;
}

/** Undoes the later edits, the latest first. The change log holds wiki markup, even on Cloud. */
async function fieldsAt(
  client: JiraClient,
  { key, names, fields, changelog }: Ticket,
  moment: string,
): Promise<Ticket['fields']> {
  const changes =
    changelog?.histories ?? (await loadList(client, `issue/${key}/changelog?`, 'values', changeSchema, MAX_CHANGES));
  const later = changes
    .filter(({ created }) => !isBefore(created, moment))
    .toSorted((a, b) => Date.parse(b.created) - Date.parse(a.created));
  const then = { ...fields };
  for (const { field, fieldId, fromString } of later.flatMap(({ items }) => items)) {
    // Data Center names a custom field by its label alone.
    const ids = fieldId ? [fieldId] : [field, ...Object.keys(names).filter((id) => names[id] === field)];
    for (const id of ids) if (/^(?:summary|description|customfield_\d+)$/.test(id)) then[id] = fromString ?? '';
  }
  return then;
}

async function loadList<T>(
  client: JiraClient,
  route: string,
  name: string,
  item: z.ZodType<T>,
  limit: number,
): Promise<T[]> {
  const pageSchema = z
    .looseObject({ total: z.number() })
    .transform((page) => ({ total: page.total, items: page[name] }))
    .pipe(z.object({ total: z.number(), items: z.array(item) }));
  const tooMany = {
    reason: `A Jira ticket has over ${count(limit, 'comment')} or edits.`,
    remedy: 'Link a smaller ticket.',
  };
  return collectPages<T, number>(
    async (start = 0) => {
      const page = await client.get(`${route}&startAt=${start}&maxResults=100`.replace('?&', '?'), pageSchema);
      if (!page) throw outage('Jira', 'the ticket disappeared while it was being read');
      if (page.total > limit) throw new FaultError({ cause: 'too-large', ...tooMany });
      const end = start + page.items.length;
      return { items: page.items, next: page.items.length > 0 && end < page.total ? end : null };
    },
    { ...tooMany, maxPages: limit },
  );
}
