import {
  listedAfterLinks,
  findMentions,
  type HomeRepository,
  type LinkKind,
  findLinks,
  parseIssueRef,
} from '../../../core/text/links.js';
import { fullName, type GitHub, sameName } from './client.js';
import type { IssueName } from './graph.js';

const MAX_NAMED = 10;

/** What the links of a pull request are read from. */
export interface LinkingPull {
  body: string;
  /** The issues that GitHub itself shows as linked. */
  closing: IssueName[];
  /** Its base is the default branch. Only matters while `closing` may be incomplete. */
  intoDefault?: boolean;
}

export type Link = IssueName & { link: LinkKind };

export function refOf(github: GitHub, name: IssueName): string {
  return `${sameName(fullName(name), fullName(github.home)) ? '' : fullName(name)}#${name.number}`;
}

export function issueNamed(github: GitHub, ref: string): IssueName | null {
  return parseIssueRef(ref, homeOf(github));
}

/** GitHub's list lags, and is empty for a base other than the default branch. So we also parse the description. */
export function linksOf(github: GitHub, pull: LinkingPull, named?: string): Link[] {
  const written = findLinks(pull.body, homeOf(github), pull.intoDefault);
  const key = (name: IssueName) => refOf(github, name).toLowerCase();
  const links = new Map<string, Link>(written.map((link) => [key(link), link]));
  for (const name of pull.closing) links.set(key(name), { ...name, link: 'closes' });
  if (named === undefined) return [...links.values()];
  const name = issueNamed(github, named);
  return name ? [links.get(key(name)) ?? { ...name, link: 'named' }] : [];
}

/** Names the issues that are mentioned but not linked, in case the author meant to link them. */
export function unlinkedNotices(github: GitHub, { body }: LinkingPull, links: Link[]): string[] {
  const linked = new Set(links.map((link) => refOf(github, link).toLowerCase()));
  const named = (links.length > 0 ? listedAfterLinks : findMentions)(body, homeOf(github));
  const refs = [...new Set(named.map((name) => refOf(github, name)))].filter((ref) => !linked.has(ref.toLowerCase()));
  const [first] = refs;
  if (!first) return [];
  const shown = [...refs.slice(0, MAX_NAMED), ...(refs.length > MAX_NAMED ? [`${refs.length - MAX_NAMED} more`] : [])];
  return [
    `Mentioned but not linked, so not audited: ${shown.join(', ')}. Each issue needs its own word, as in "Closes ${first}" or "Part of ${first}".`,
  ];
}

function homeOf(github: GitHub): HomeRepository {
  return { ...github.home, serverUrl: github.host.serverUrl };
}
