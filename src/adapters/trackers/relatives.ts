import { clipEnd } from '../../core/text/clip.js';
import { type Issue, titleAndBody } from '../../core/result/issue.js';
import { type LinkedIssues, unreadable, mergeLinkedIssues } from './tracker.js';

const MAX_LINKS = 20;
const MAX_ISSUES = 40;
const MAX_BACKGROUND = 6000;

export interface IssueLink {
  ref: string;
  link: Issue['link'];
  /** It is named only in the title or the branch, with no linking word. */
  implied?: boolean;
}

/** One issue as its tracker gives it. `issues` is empty if it could not be read. */
export interface IssueWithRelatives extends LinkedIssues {
  parent?: string | undefined;
  children?: () => Promise<{ ref: string; open: boolean }[]>;
  closedAt?: string | null | undefined;
  /** True for an epic. A change that only has its key in the title or branch is judged as a part of it. */
  isEpic?: boolean;
}

export function progressOf(children: { open: boolean }[]): Issue['subIssues'] {
  return children.length > 0
    ? { completed: children.filter(({ open }) => !open).length, total: children.length }
    : null;
}

type Read = (ref: string) => Promise<IssueWithRelatives>;

/**
 * Reads the linked issues. An issue that is linked as a whole also adds its open sub-issues. A sub-issue gets its
 * parent's text as background. With `moment`, the sub-issues are those that were open at that time.
 */
export async function readWithRelatives(links: IssueLink[], readOne: Read, moment?: string): Promise<LinkedIssues> {
  const members = new Map<string, Promise<IssueWithRelatives>>();
  const read: Read = (ref) =>
    members.get(ref) ?? (members.set(ref, readOne(ref)).get(ref) as Promise<IssueWithRelatives>);
  const issues = new Map<string, Issue>();
  const rest: Partial<LinkedIssues>[] = [];

  const wanted = await withoutImpliedParents(links.slice(0, MAX_LINKS), read);
  const seen = new Set(wanted.map(({ ref }) => ref));
  // The loop appends sub-issues to the list as it finds them.
  for (const [index, { ref, link: written, implied }] of wanted.entries()) {
    if (index === MAX_ISSUES) break;
    const member = await read(ref);
    const [issue] = member.issues;
    const link = implied && member.isEpic ? 'part' : written;
    rest.push({
      notices: member.notices,
      unread: member.unread.map((each) => ({ ...each, closes: link === 'closes' })),
    });
    // An issue that was moved can be linked under both of its names.
    if (!issue || issues.get(issue.ref)?.link === 'closes') continue;

    const children = link === 'part' ? [] : await openChildren(member, read, moment);
    for (const child of children.filter((each) => !seen.has(each))) wanted.push({ ref: child, link: 'named' });
    for (const child of children) seen.add(child);
    if (children.length > 0) rest.push({ notices: [subIssuesNotice(issue.ref, children)] });
    const background = member.parent && backgroundFor(issue, await read(member.parent));
    issues.set(issue.ref, {
      ...issue,
      link,
      ...(member.closedAt && { closed: true }),
      ...(children.length > 0 && { heads: true }),
      ...(background && { background }),
    });
  }

  const left = Math.max(0, links.length - MAX_LINKS) + Math.max(0, wanted.length - MAX_ISSUES);
  const reason = `The pull request links too many issues: only the first ${MAX_LINKS} are read, or ${MAX_ISSUES} with sub-issues.`;
  if (left > 0) rest.push({ unread: [unreadable(`${left} more`, reason, 'Split the pull request.', 'too-large')] });
  return mergeLinkedIssues({ issues: [...issues.values()] }, ...rest);
}

/** A branch is often named after the story, while the pull request names the sub-task that it does. */
async function withoutImpliedParents(links: IssueLink[], read: Read): Promise<IssueLink[]> {
  const parents = new Set<string | undefined>();
  for (const { ref } of links) parents.add((await read(ref)).parent);
  return links.filter(({ ref, implied }) => !implied || !parents.has(ref));
}

async function openChildren(member: IssueWithRelatives, read: Read, moment: string | undefined): Promise<string[]> {
  const refs: string[] = [];
  for (const { ref, open } of (await member.children?.()) ?? []) {
    const closedAt = !open && moment ? (await read(ref)).closedAt : null;
    if (open || Date.parse(closedAt ?? '') >= Date.parse(moment ?? '')) refs.push(ref);
  }
  return refs;
}

function subIssuesNotice(parent: string, children: string[]): string {
  const names = clipEnd(children.join(', '), 300);
  return `${parent} brings in its open sub-issues: ${names}. To leave some out, link only those that this change does.`;
}

/** A private parent is left out for a public child, since the model could quote it in the comment. */
function backgroundFor(child: Issue, { issues: [parent] }: IssueWithRelatives): string | undefined {
  return parent && (child.confidential || !parent.confidential)
    ? clipEnd(titleAndBody(parent), MAX_BACKGROUND)
    : undefined;
}
