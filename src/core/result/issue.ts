import type { Fault } from './causes.js';
import { RULES } from './requirement.js';
import { notUtf8, SetupError } from '../settings/setup-error.js';
import { digest } from '../text/digest.js';
import { dropInvisible } from '../text/invisible.js';
import type { LinkKind } from '../text/links.js';
import { foldLogs } from '../text/logs.js';
import { codeIn, visibleMarkdown } from '../text/markdown.js';
import { section } from '../text/prompt.js';

export interface Picture {
  mediaType: 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp';
  /** In base64. */
  data: string;
}

/** The pictures in one issue: those that were loaded, and why the others were not. */
export interface IssuePictures {
  shown: { name: string; picture: Picture }[];
  unread: { name: string; why: string }[];
  /** An outage kept a picture from loading, so the requirements would be incomplete. */
  fault?: Fault;
}

/** How the gate's comment on an issue starts. */
export const ISSUE_COMMENT_START = '<!-- issuegate issue ';

export function withoutGateComments(issue: Issue): Issue {
  const { gateComments: _, ...rest } = issue;
  return rest;
}

/** A command, or a comment by the gate, says nothing about what the issue asks. */
export function mayAmend(comment: string): boolean {
  return !/^\s*(?:\/issuegate\b|<!-- issuegate )/i.test(comment);
}

export interface Amendment {
  author: string;
  url: string;
  text: string;
}

export interface Issue {
  /** `#42`, `owner/repo#42`, `PROJ-42` or a file name. */
  ref: string;
  title: string;
  body: string;
  url: string | null;
  /** Comments by people with write permission, oldest first. */
  amendments: Amendment[];
  /** Comments that look like the gate's own. `authentic`: a bot or a maintainer wrote it, and nobody else edited it. */
  gateComments?: { body: string; authentic: boolean }[] | undefined;
  link: LinkKind;
  /** Keep the remembered requirements although the text may have changed. */
  pinned: boolean;
  /** More private than the pull request: nothing of its text may be published. */
  confidential: boolean;
  subIssues: { completed: number; total: number } | null;
  /** Set if its tracker has closed it. */
  closed?: boolean | undefined;
  /** For a file whose `ref` is only its name: its path from the repository's root. */
  path?: string | undefined;
  /** The parent issue's text. It is context, and adds no requirements. */
  background?: string | undefined;
  /** Its open sub-issues are audited with it, so it need not have requirements of its own. */
  heads?: boolean | undefined;
  /** For a spec file or the rules: the numbered requirements that the change must meet. */
  items?: Item[] | undefined;
  /** The numbered requirements that the change does not take on. */
  otherItems?: Item[] | undefined;
  /** Fetches a picture that its text shows, or says why not. Absent where none can be fetched. */
  picture?: (address: string) => Promise<Picture | string>;
}

export interface Item {
  id: string;
  text: string;
  /** Set for a standing rule, whose wording and `core` come from the config and not from the model. */
  core?: boolean | undefined;
}

/** An issue that lives in a file, a description or a caller's string. */
export function plainIssue(ref: string, title: string, body: string): Issue {
  return {
    ref,
    title,
    body,
    url: null,
    amendments: [],
    link: 'named',
    pinned: false,
    confidential: false,
    subIssues: null,
  };
}

/** GitHub's own limit is 65,536. */
export const MAX_TEXT_CHARACTERS = 100_000;

/** The title and body as a reader sees them. */
export function titleAndBody(issue: Issue): string {
  return [dropInvisible(issue.title), visibleMarkdown(issue.body)].filter(Boolean).join('\n\n');
}

const BACKGROUND = 'Its parent follows, only to explain it. What the parent asks for is not required here.';
const ABOUT_RULES =
  "These are the team's standing rules for every change, not what this change is for. A rule whose condition does not arise in this change is met.";

/** What a model is shown of an issue. */
export function issueText(issue: Issue): string {
  const comments = issue.amendments.map(({ text }) => section('maintainer-comment', foldLogs(visibleMarkdown(text))));
  const background = issue.background ? [BACKGROUND, section('parent-issue', issue.background)] : [];
  const preamble = issue.ref === RULES && issue.items ? [ABOUT_RULES] : [];
  return [...preamble, section('issue', foldLogs(titleAndBody(issue))), ...comments, ...background].join('\n');
}

/** A digest of the issue's wording. It ignores ticked boxes, and spacing outside code. */
export function issueKey(issue: Issue): string {
  const code = textsOf(issue).flatMap(codeIn);
  const key = code.some((text) => text !== plainWords(text)) ? digest([wordsKey(issue), code]) : wordsKey(issue);
  return issue.items ? digest([key, issue.items.map(({ id, core }) => [id, core])]) : key;
}

/** Covers everything in an issue that can change a result. `issueKey` is looser, since saved state holds it. */
export function issueDigest(issue: Issue, pictures: IssuePictures): string {
  const { picture: _, pinned: __, closed: ___, ...content } = issue;
  return digest([content, pictures]);
}

/** The names in the `issue` setting, which has one on each line. */
export function issueNames({ issue = '' }: { issue?: string | undefined }): string[] {
  return [...new Set(issue.split(/[\r\n]+/).map((name) => name.trim()))].filter(Boolean);
}

const COURTESY = /^(?:thanks?(?: you)?(?: a lot| so much)?|many thanks|thx|cheers|[\s,.!🙏🎉])*$/iu;

/** Drops trailing comments that only say thanks. */
export function withoutThankYous(issue: Issue): Issue {
  const last = issue.amendments.findLastIndex(({ text }) => text.length > 40 || !COURTESY.test(text));
  return { ...issue, amendments: issue.amendments.slice(0, last + 1) };
}

/** Like `issueKey`, but it ignores spacing in code too. Recordings, and state from the first release, hold this key. */
export function wordsKey(issue: Issue): string {
  return digest(textsOf(issue).map(plainWords));
}

function textsOf(issue: Issue): string[] {
  return [titleAndBody(issue), ...issue.amendments.map(({ text }) => visibleMarkdown(text))];
}

function plainWords(text: string): string {
  return text.replace(/\[[xX]\]/g, '[ ]').replace(/\s+/g, ' ');
}

/** Refuses a file that cannot be an issue or a description. */
export function checkedText(name: string, text: string): string {
  if (text.length > MAX_TEXT_CHARACTERS) throw new SetupError(`${name} is over 100,000 characters. Shorten it.`);
  if (text.includes('\0')) throw notUtf8(name);
  return text;
}

/** The first line is the title, if it is not already part of a list or a code block. */
export function issueFromFile(name: string, text: string): Issue {
  const [first = '', ...rest] = visibleMarkdown(checkedText(name, text)).split('\n');
  const isTitle = first.length <= 256 && !/^\s*(?:[-*+>|]|\d+[.)]\s|```|~~~)/.test(first);
  return isTitle
    ? plainIssue(name, first.replace(/^#+\s+/, '').trim(), rest.join('\n').trim())
    : plainIssue(name, '', [first, ...rest].join('\n'));
}
