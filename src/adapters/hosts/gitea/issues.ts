// Gitea's issues. They have no sub-issues, and no history of their text.
import { z } from 'zod';
import { ISSUE_COMMENT_START, type Issue, mayAmend, plainIssue } from '../../../core/result/issue.js';
import type { Env } from '../../../core/settings/env.js';
import type { Settings } from '../../../core/settings/settings.js';
import { findLinks, type IssueAddress } from '../../../core/text/links.js';
import { isBefore } from '../../../core/text/time.js';
import { fetchPicture } from '../../http/picture.js';
import { readWithRelatives } from '../../trackers/relatives.js';
import { type LinkedIssues, mergeLinkedIssues, type Tracker } from '../../trackers/tracker.js';
import { fullName } from '../address.js';
import type { PullSummary } from '../host.js';
import {
  hiddenIssue,
  homeOf,
  issueNamed,
  type Link,
  linksOf,
  notAnIssue,
  refOf,
  repositoryAccess,
  unlinkedNotices,
} from '../links.js';
import { nullOnStatus } from '../requests.js';
import type { Gitea } from './client.js';
import { loadComments } from './comments.js';
import type { People } from './people.js';

export interface IssueReader {
  gitea: Gitea;
  people: People;
  env: Env;
  /** Other repositories whose private issues may be read. */
  allowed: string[];
  /** Whether the text of such an issue may be published. */
  quote: boolean;
}

type Linking = Pick<PullSummary, 'title' | 'body'>;

const issueSchema = z.object({
  title: z.string(),
  body: z.string(),
  html_url: z.string(),
  state: z.string(),
  comments: z.number(),
  pull_request: z.unknown().optional(),
});

/** A keyword in the title counts too, and a merge into any branch closes the issue. A full URL does not close it. */
export function giteaLinks(gitea: Gitea, { title, body }: Linking, named?: string): Link[] {
  const text = `${title}\n\n${body}`;
  const closed = findLinks(text.replace(/https?:\/\/\S+/g, 'URL'), homeOf(gitea), true).filter(
    ({ link }) => link === 'closes',
  );
  const isClosed = (link: Link) => closed.some((each) => refOf(gitea, each) === refOf(gitea, link));
  return linksOf(gitea, { body: text, closing: [], intoDefault: true }, named).map((link) =>
    link.link === 'closes' && !isClosed(link) ? { ...link, link: 'named' } : link,
  );
}

export function giteaIssues(
  reader: Omit<IssueReader, 'allowed' | 'quote'>,
  settings: Settings,
  pull: PullSummary,
): Tracker {
  const { gitea } = reader;
  const access = {
    ...reader,
    allowed: settings['allow-repos'],
    quote: pull.inPrivate || settings['quote-private-issues'],
  };
  return {
    owns: (name) => issueNamed(gitea, name) !== null,
    async linked(moment) {
      const links = giteaLinks(gitea, pull);
      return mergeLinkedIssues(await loadIssues(access, links, moment), {
        notices: unlinkedNotices(gitea, pull, links),
      });
    },
    named: (name, moment) => loadIssues(access, giteaLinks(gitea, pull, name), moment),
    dated: false,
  };
}

/** With `moment`, later comments are left out. The issue's own text is always today's. */
export function loadIssues(reader: IssueReader, links: Link[], moment?: string): Promise<LinkedIssues> {
  const { gitea } = reader;
  const read = async (ref: string) => {
    const name = issueNamed(gitea, ref);
    return name ? loadIssue(reader, name, moment) : mergeLinkedIssues();
  };
  return readWithRelatives(
    links.map((link) => ({ ref: refOf(gitea, link), link: link.link })),
    read,
  );
}

async function loadIssue(reader: IssueReader, name: IssueAddress, moment: string | undefined): Promise<LinkedIssues> {
  const { gitea, people, env } = reader;
  const ref = refOf(gitea, name);
  const [to, path] = [`read ${ref}`, `/repos/${fullName(name)}`];
  const access = await repositoryAccess(gitea, name, reader.allowed, () =>
    nullOnStatus([403, 404], gitea.send({ to, path }, z.object({ private: z.boolean(), internal: z.boolean() }))).then(
      (found) => found && { private: found.private || found.internal },
    ),
  );
  const request = { to, path: `${path}/issues/${name.number}` };
  const found =
    access !== 'forbidden' &&
    (await nullOnStatus(ref.startsWith('#') ? [404] : [403, 404], gitea.send(request, issueSchema)));
  if (!found) return hiddenIssue(ref);
  if (found.pull_request) return notAnIssue(ref);

  const comments = found.comments > 0 ? await loadComments(gitea, name.number, '', path) : [];
  const earlier = comments.filter(({ createdAt }) => !moment || isBefore(createdAt, moment));
  const amending = await people.byWriters(earlier.filter(({ body }) => mayAmend(body)));
  // Only a seal can tell the gate's own comment here, so none of these is authentic.
  const ofGate = moment ? [] : comments.filter(({ body }) => body.startsWith(ISSUE_COMMENT_START));
  const issue: Issue = {
    ...plainIssue(ref, found.title, found.body),
    url: found.html_url,
    amendments: amending
      .filter(({ edited }) => !edited)
      .map(({ author, url, body }) => ({ author: author ?? '', url, text: body })),
    ...(ofGate.length > 0 && { gateComments: ofGate.map(({ body }) => ({ body, authentic: false })) }),
    ...(found.state === 'closed' && { closed: true }),
    confidential: access === 'private' && !reader.quote,
    picture: (address) => loadPicture(gitea, `${found.html_url}/`, address, env),
  };
  const notices = [
    ...amending
      .filter(({ edited }) => edited)
      .map(
        ({ author }) =>
          `An edited comment by ${author} on ${ref} was left out, since Gitea does not say who edited it. If it changes what is asked, post it again.`,
      ),
    ...(moment ? ["Gitea keeps no history of an issue's text, so today's text was used."] : []),
  ];
  return mergeLinkedIssues({ issues: [issue], notices: [...new Set(notices)] });
}

/** The editor writes an attachment's address as a path. */
function loadPicture({ host: { serverUrl, token } }: Gitea, page: string, address: string, env: Env) {
  const id = /(?:^|\/)attachments\/([\da-f-]{36})$/i.exec(address)?.[1];
  const isHere = URL.parse(address, page)?.origin === new URL(serverUrl).origin;
  const url = id && isHere ? `${serverUrl}/attachments/${id}` : '';
  return fetchPicture(url, ({ href }) => href === url, env, token ? { authorization: `token ${token}` } : {});
}
