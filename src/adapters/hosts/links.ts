// How a pull request links the issues of its own code host.
import {
  listedAfterLinks,
  findMentions,
  type HomeRepository,
  type IssueAddress,
  type LinkKind,
  findLinks,
  parseIssueRef,
} from '../../core/text/links.js';
import { type LinkedIssues, mergeLinkedIssues, unreadable } from '../trackers/tracker.js';
import { fullName, type RepositoryName, sameName } from './address.js';

const MAX_NAMED = 10;

interface Connection {
  host: { serverUrl: string };
  home: RepositoryName;
}

/** What the links of a pull request are read from. */
export interface LinkingPull {
  body: string;
  /** The issues that the host itself shows as linked. */
  closing: IssueAddress[];
  /** Its base is the default branch. Only matters while `closing` may be incomplete. */
  intoDefault?: boolean;
}

export type Link = IssueAddress & { link: LinkKind };

export function refOf(connection: Connection, name: IssueAddress): string {
  return `${sameName(fullName(name), fullName(connection.home)) ? '' : fullName(name)}#${name.number}`;
}

export function issueNamed(connection: Connection, ref: string): IssueAddress | null {
  return parseIssueRef(ref, homeOf(connection));
}

/** The host's list can lag, or be empty for a base other than the default branch. So we also parse the description. */
export function linksOf(connection: Connection, pull: LinkingPull, named?: string): Link[] {
  const written = findLinks(pull.body, homeOf(connection), pull.intoDefault);
  const key = (name: IssueAddress) => refOf(connection, name).toLowerCase();
  const links = new Map<string, Link>(written.map((link) => [key(link), link]));
  for (const name of pull.closing) links.set(key(name), { ...name, link: 'closes' });
  if (named === undefined) return [...links.values()];
  const name = issueNamed(connection, named);
  return name ? [links.get(key(name)) ?? { ...name, link: 'named' }] : [];
}

/** Names the issues that are mentioned but not linked, in case the author meant to link them. */
export function unlinkedNotices(connection: Connection, { body }: LinkingPull, links: Link[]): string[] {
  const linked = new Set(links.map((link) => refOf(connection, link).toLowerCase()));
  const named = (links.length > 0 ? listedAfterLinks : findMentions)(body, homeOf(connection));
  const refs = [...new Set(named.map((name) => refOf(connection, name)))].filter(
    (ref) => !linked.has(ref.toLowerCase()),
  );
  const [first] = refs;
  if (!first) return [];
  const shown = [...refs.slice(0, MAX_NAMED), ...(refs.length > MAX_NAMED ? [`${refs.length - MAX_NAMED} more`] : [])];
  return [
    `Mentioned but not linked, so not audited: ${shown.join(', ')}. Each issue needs its own word, as in "Closes ${first}" or "Part of ${first}".`,
  ];
}

export function homeOf(connection: Connection): HomeRepository {
  return { ...connection.home, serverUrl: connection.host.serverUrl };
}

/** `private` means that the repository is another one, is private, and is listed in `allowed`. */
export async function repositoryAccess(
  { home }: Connection,
  name: RepositoryName,
  allowed: string[],
  lookUp: () => Promise<{ private: boolean } | null>,
): Promise<'readable' | 'private' | 'forbidden'> {
  if (sameName(fullName(name), fullName(home))) return 'readable';
  const repository = await lookUp();
  if (!repository) return 'forbidden';
  if (!repository.private) return 'readable';
  const listed = allowed.some((entry) => sameName(entry, fullName(name)) || sameName(entry, `${name.owner}/*`));
  return listed ? 'private' : 'forbidden';
}

/** A missing issue and a forbidden one get the same message, so that it does not reveal which issues exist. */
export function hiddenIssue(ref: string): LinkedIssues {
  const reason = `${ref} does not exist, or is in a repository that issuegate may not read.`;
  const remedy =
    'Correct the link. For a private repository, list it in allow-repos and give a github-token that can read it.';
  return mergeLinkedIssues({ unread: [unreadable(ref, reason, remedy)] });
}

export function notAnIssue(ref: string): LinkedIssues {
  const unread = unreadable(ref, `${ref} is a pull request, not an issue.`, 'Link an issue.');
  return mergeLinkedIssues({ unread: [{ ...unread, kind: 'pull-request' }] });
}
