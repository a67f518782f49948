import { type LinkKind, findLinks, parseIssueRef } from '../text/links.js';
import { fullName, type GitHub, sameName } from './client.js';
import type { IssueName } from './graph.js';

/** What the links of a pull request are read from. */
export interface LinkingPull {
  body: string;
  /** The issues that GitHub itself shows as linked. */
  closing: IssueName[];
}

export type Link = IssueName & { link: LinkKind };

export function refOf(github: GitHub, name: IssueName): string {
  return `${sameName(fullName(name), fullName(github.home)) ? '' : fullName(name)}#${name.number}`;
}

export function issueNamed(github: GitHub, ref: string): IssueName | null {
  return parseIssueRef(ref, { ...github.home, serverUrl: github.host.serverUrl });
}

/** GitHub's list lags, and is empty off the default branch, so it is united with our own reading. */
export function linksOf(github: GitHub, pull: LinkingPull, named?: string): Link[] {
  const written = findLinks(pull.body, { ...github.home, serverUrl: github.host.serverUrl });
  const key = (name: IssueName) => refOf(github, name).toLowerCase();
  const links = new Map<string, Link>(written.map((link) => [key(link), link]));
  for (const name of pull.closing) links.set(key(name), { ...name, link: 'closes' });
  if (named === undefined) return [...links.values()];
  const name = issueNamed(github, named);
  return name ? [links.get(key(name)) ?? { ...name, link: 'named' }] : [];
}
