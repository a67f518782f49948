// The commands that people give in comments, and which of the maintainers' count. For disputes, see disputes.ts.
import type { Comment, PullRequest } from '../../adapters/hosts/host.js';
import type { CommandLog, Waivable } from '../../core/result/records.js';
import { clipEnd } from '../../core/text/clip.js';
import { dropInvisible } from '../../core/text/invisible.js';
import { paragraphLines } from '../../core/text/markdown.js';
import type { Waiver } from '../review/waivers.js';

export type Command =
  | { kind: 'recheck' }
  | { kind: 'requirements' }
  /** `name` is `R2`, `FR-003`, `#42/R2`, `owner/repo#42/R2` or a regression's `B1`. */
  | { kind: 'waive'; name: string; reason: string }
  /** `recheck` with a name. The reason is all that follows in the comment. */
  | { kind: 'dispute'; name: string; reason: string }
  | { kind: 'unknown' };

const MAX_COMMANDS = 50;
const MAX_REASON = 300;
const MAX_ARGUMENT = 4000;
const COMMAND_LINE = /^\/issuegate(?:\s+(.*))?$/is;

// R2 or B1; or a spec's or a rule's own id, which holds a hyphen or an underscore, or is a number with a dot.
const NAME =
  /^(\S{1,250}\/)?(?:([rb]\d{1,4})|(\d{1,3}\.\d{1,3}|[\p{L}\p{N}][\p{L}\p{N}.]{0,80}(?:[-_][\p{L}\p{N}]+(?:\.\d+)*){1,9}|(?<=\/)[\w.]*\d))(?=$|[\s:,.&])/iu;
const BETWEEN_NAMES = /^(?:\s*[,&]\s*(?:and\s+)?|\s+and\s+|\s+)/i;
const BEFORE_REASON = /^(?:[:,.]|\s+[-–—:](?=\s))?\s*/;

/** False for our own comment. If that is posted with a person's token, each edit of it would start another run. */
export function mentionsCommand(body: string): boolean {
  return !body.startsWith('<!-- issuegate') && /\/issuegate/i.test(body);
}

export function commandComments({ comments }: PullRequest): Comment[] {
  return comments.filter(({ body }) => mentionsCommand(body));
}

/** A command is a line of its own. One that is quoted, fenced or hidden is only text. */
export function parseCommands(body: string): Command[] {
  const text = dropInvisible(body);
  return paragraphLines(text)
    .map((line) => COMMAND_LINE.exec(line.trim()))
    .filter((match) => match !== null)
    .slice(0, MAX_COMMANDS)
    .flatMap(([line, words = '']) => commandsIn(words, () => textBelow(line, text)))
    .slice(0, MAX_COMMANDS);
}

/** What follows a command's line, up to the next command. */
function textBelow(line: string, text: string): string {
  const at = text.indexOf(line);
  return at < 0
    ? ''
    : text
        .slice(at + line.length)
        .split(/^\s{0,3}\/issuegate\b/im, 1)
        .join('');
}

function nameIn(match: RegExpExecArray): string {
  return (match[1] ?? '') + (match[3] ?? match[2]?.toUpperCase().replace(/(?<=[RB])0+(?=\d)/, ''));
}

/** In "recheck follow-up commit" no finding is named, so a name needs a digit or its issue. */
function recheckOf(words: string, below: () => string): Command {
  const match = NAME.exec(words);
  if (!match || !/[\d/]/.test(match[0])) return { kind: 'recheck' };
  const reason = `${words.slice(match[0].length).replace(BEFORE_REASON, '')}${below()}`.trim();
  return { kind: 'dispute', name: nameIn(match), reason: clipEnd(reason, MAX_ARGUMENT) };
}

function commandsIn(words: string, below: () => string): Command[] {
  if (/^recheck\b/i.test(words)) return [recheckOf(words.replace(/^recheck:?\s*/i, ''), below)];
  if (/^requirements\b/i.test(words)) return [{ kind: 'requirements' }];
  const names: string[] = [];
  let rest = /^waive\s+(.*)$/is.exec(words)?.[1] ?? '';
  for (let match = NAME.exec(rest); match && names.length < MAX_COMMANDS; ) {
    names.push(nameIn(match));
    rest = rest.slice(match[0].length);
    const gap = BETWEEN_NAMES.exec(rest)?.[0] ?? '';
    match = NAME.exec(rest.slice(gap.length));
    // In "waive R2 R1 covers it", R1 begins the reason. After a bare space, an id counts only in a longer list.
    if (match && !gap.trim() && names.length === 1 && !isListAhead(rest.slice(gap.length + match[0].length)))
      match = null;
    // A reason may start with a word such as "follow-up", which is no id after R2 or FR-003.
    if (match?.[3] && !/\d/.test(match[3]) && (!gap.trim() || /\d$/.test(names[0] ?? ''))) match = null;
    if (match) rest = rest.slice(gap.length);
  }
  const reason = clipEnd(rest.replace(BEFORE_REASON, ''), MAX_REASON);
  return names.length > 0 ? names.map((name) => ({ kind: 'waive', name, reason })) : [{ kind: 'unknown' }];
}

/** Another id, a colon or dash, or a capital letter that starts the reason. */
function isListAhead(text: string): boolean {
  return /^(?::|\s+[-–—:]\s|\s+\p{Lu})/u.test(text) || NAME.test(text.replace(BETWEEN_NAMES, ''));
}

/** The combined effect of the maintainers' commands. */
export interface Commands {
  waivers: Waiver[];
  /** The id of the latest comment that asks to judge afresh; 0 if none does. */
  recheck: number;
  /** The time of a recheck that also releases the requirements held after a failing verdict. */
  releasedAt: string | null;
  notices: string[];
}

interface CommandContext {
  log: CommandLog;
  /** The pull request's author. */
  author: string | null;
  selfWaivers: boolean;
}

/** `comments` are by people with write permission. Deleting or editing a comment takes its waiver back. */
export function readCommands(comments: Comment[], { log, author, selfWaivers }: CommandContext): Commands {
  const result: Commands = { waivers: [], recheck: 0, releasedAt: null, notices: [] };
  for (const comment of comments) {
    const isNew = comment.id > log.seen;
    const own = comment.author === author;
    const bindings = log.bindings.filter((binding) => binding.comment === comment.id);
    for (const [index, command] of parseCommands(comment.body).entries()) {
      const bound = bindings.find((binding) => binding.index === index);
      const refuse = (why: string) => result.notices.push(`A command by ${comment.author} was ignored: ${why}`);
      if (!isNew && !bound) continue;
      if (comment.edited) refuse('its comment was edited. Give it again in a new comment.');
      else if (command.kind === 'unknown')
        refuse('write "/issuegate waive R2 <reason>", "/issuegate recheck R2 <reason>" or "/issuegate recheck".');
      else if (command.kind === 'requirements')
        refuse('write "/issuegate requirements" on the issue, not on a pull request.');
      else if (command.kind === 'dispute') continue;
      else if (command.kind === 'recheck') {
        result.recheck = comment.id;
        if (selfWaivers || !own) result.releasedAt = comment.createdAt;
      } else if (own && !selfWaivers) refuse('self-waivers is off, so another maintainer has to waive.');
      else {
        const target = bound ?? findShown(command, log.shown, 'waive');
        const given = { by: comment.author ?? '', reason: command.reason, url: comment.url, own };
        if (typeof target === 'string') refuse(target);
        else result.waivers.push({ ...target, comment: comment.id, index, ...given });
      }
    }
  }
  return { ...result, notices: [...new Set(result.notices)] };
}

/** What the command names, or a sentence that says why it names nothing. */
export function findShown(
  { name, reason }: { name: string; reason: string },
  shown: Waivable[],
  verb: 'waive' | 'recheck',
): Waivable | string {
  if (!reason) return `give a reason, as in "/issuegate ${verb} ${name} <reason>".`;
  const typed = name.toLowerCase();
  const [first, second] = shown.filter((entry) =>
    typed.includes('/') ? entry.name.toLowerCase() === typed : `/${entry.name.toLowerCase()}`.endsWith(`/${typed}`),
  );
  if (!first)
    return `there is no record that ${name} was shown here when it was given. Check the id and give it again.`;
  return second ? `several issues have an ${name}. Name one, as in ${first.name}.` : first;
}

export function lapsedWaiverNotices(waivers: Waiver[], shown: Waivable[]): string[] {
  const holds = (waiver: Waiver) => shown.some((entry) => entry.fingerprint === waiver.fingerprint);
  // Say nothing if the whole issue, or the regression, is gone: there is nothing left to waive.
  const issueOf = (name: string) => name.replace(/\/[^/]+$/, '');
  return waivers
    .filter((waiver) => shown.some((entry) => issueOf(entry.name) === issueOf(waiver.name)))
    .filter((waiver) => !waivers.some((other) => other.name === waiver.name && holds(other)))
    .map(({ name, by }) => {
      const why = name.includes('/')
        ? 'no requirement matches the one that was waived'
        : 'that behaviour changed again';
      return `The waiver of ${name} by ${by} lapsed, because ${why}. Give it again if it still applies.`;
    });
}
