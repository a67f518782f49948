import { paragraphLines } from '../../core/text/markdown.js';
import type { Ledger, Shown, Waiver } from '../review/decisions.js';
import { clipEnd } from '../../core/text/clip.js';
import { dropInvisible } from '../../core/text/invisible.js';
import type { CommandComment } from './submission.js';

export type Command =
  | { kind: 'recheck' }
  /** `name` is `R2`, `FR-003`, `#42/R2`, `owner/repo#42/R2` or a regression's `B1`. */
  | { kind: 'waive'; name: string; reason: string }
  | { kind: 'unknown' };

const MAX_COMMANDS = 50;
const MAX_REASON = 300;
const COMMAND_LINE = /^\/issuegate(?:\s+(.*))?$/is;

// R2 or B1; or a spec's or a rule's own id, which holds a hyphen or is a number with a dot.
const NAME =
  /^(\S{1,250}\/)?(?:([rb]\d{1,4})|(\d{1,3}\.\d{1,3}|[\p{L}\p{N}][\p{L}\p{N}_.]{0,80}(?:-[\p{L}\p{N}_]+){1,9}|(?<=\/)[\w.]*\d))(?=$|[\s:,.&])/iu;
const BETWEEN_NAMES = /^(?:\s*[,&]\s*(?:and\s+)?|\s+and\s+|\s+)/i;
const BEFORE_REASON = /^(?:[:,.]|\s+[-–—:](?=\s))?\s*/;

/** Never true of our own comment: posted with a person's token, each edit of it would start another run. */
export function mentionsCommand(body: string): boolean {
  return !body.startsWith('<!-- issuegate') && /\/issuegate/i.test(body);
}

/** A command is a line of its own. One that is quoted, fenced or hidden is only text. */
export function parseCommands(body: string): Command[] {
  return paragraphLines(dropInvisible(body))
    .map((line) => COMMAND_LINE.exec(line.trim()))
    .filter((match) => match !== null)
    .flatMap(([, words = '']) => commandsIn(words))
    .slice(0, MAX_COMMANDS);
}

function commandsIn(words: string): Command[] {
  if (/^recheck\b/i.test(words)) return [{ kind: 'recheck' }];
  const names: string[] = [];
  let rest = /^waive\s+(.*)$/is.exec(words)?.[1] ?? '';
  for (let match = NAME.exec(rest); match && names.length < MAX_COMMANDS; ) {
    names.push((match[1] ?? '') + (match[3] ?? match[2]?.toUpperCase().replace(/(?<=[RB])0+(?=\d)/, '')));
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

/** What the maintainers' commands come to. */
export interface Orders {
  waivers: Waiver[];
  /** The id of the latest comment that asks to judge afresh; 0 if none does. */
  recheck: number;
  /** When a recheck also let go of the requirements that were held after a failing verdict. */
  releasedAt: string | null;
  notices: string[];
}

interface Circumstances {
  ledger: Ledger;
  /** The pull request's. */
  author: string | null;
  selfWaivers: boolean;
}

/** Deleting or editing a comment takes its waiver back. */
export function readOrders(comments: CommandComment[], { ledger, author, selfWaivers }: Circumstances): Orders {
  const orders: Orders = { waivers: [], recheck: 0, releasedAt: null, notices: [] };
  for (const comment of comments) {
    const isNew = comment.id > ledger.seen;
    const own = comment.author === author;
    const bindings = ledger.bindings.filter((binding) => binding.comment === comment.id);
    for (const [index, command] of parseCommands(comment.body).entries()) {
      const bound = bindings.find((binding) => binding.index === index);
      const refuse = (why: string) => orders.notices.push(`A command by ${comment.author} was ignored: ${why}`);
      if (!isNew && !bound) continue;
      if (comment.edited) refuse('its comment was edited. Give it again in a new comment.');
      else if (command.kind === 'unknown') refuse('write "/issuegate waive R2 <reason>" or "/issuegate recheck".');
      else if (command.kind === 'recheck') {
        orders.recheck = comment.id;
        if (selfWaivers || !own) orders.releasedAt = comment.createdAt;
      } else if (own && !selfWaivers) refuse('self-waivers is off, so another maintainer has to waive.');
      else {
        const target = bound ?? targetOf(command, ledger.shown);
        const given = { by: comment.author ?? '', reason: command.reason, url: comment.url, own };
        if (typeof target === 'string') refuse(target);
        else orders.waivers.push({ ...target, comment: comment.id, index, ...given });
      }
    }
  }
  return { ...orders, notices: [...new Set(orders.notices)] };
}

/** The requirement, or why there is none. */
function targetOf({ name, reason }: Extract<Command, { kind: 'waive' }>, shown: Shown[]): Shown | string {
  if (!reason) return `give a reason, as in "/issuegate waive ${name} <reason>".`;
  const typed = name.toLowerCase();
  const [first, second] = shown.filter((entry) =>
    typed.includes('/') ? entry.name.toLowerCase() === typed : `/${entry.name.toLowerCase()}`.endsWith(`/${typed}`),
  );
  if (!first)
    return `there is no record that ${name} was shown here when it was given. Check the id and give it again.`;
  return second ? `several issues have an ${name}. Name one, as in ${first.name}.` : first;
}

export function lapseNotices(waivers: Waiver[], shown: Shown[]): string[] {
  const stands = (waiver: Waiver) => shown.some((entry) => entry.fingerprint === waiver.fingerprint);
  // A regression belongs to no issue, and one that is gone leaves nothing to waive.
  const issueOf = (name: string) => name.replace(/\/R\d+$/, '');
  return waivers
    .filter((waiver) => shown.some((entry) => issueOf(entry.name) === issueOf(waiver.name)))
    .filter((waiver) => !waivers.some((other) => other.name === waiver.name && stands(other)) && !stands(waiver))
    .map(
      ({ name, by }) =>
        `The waiver of ${name} by ${by} lapsed, because that ${name.includes('/') ? 'requirement changed' : 'behaviour changed again'}.`,
    );
}
