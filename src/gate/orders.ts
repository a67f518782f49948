import type { Comment } from '../github/pull-request.js';
import { type Command, parseCommands } from './commands.js';
import type { Binding, Ledger, Shown } from './ledger.js';
import type { Waiver } from './waivers.js';

export type BoundWaiver = Binding & Waiver;

/** What the maintainers' commands come to. */
export interface Orders {
  waivers: BoundWaiver[];
  /** Judge afresh. */
  recheck: boolean;
  /** Also let go of the requirements that were held after a failing verdict. */
  release: boolean;
  notices: string[];
}

interface Context {
  ledger: Ledger;
  /** The pull request's. */
  author: string | null;
  selfWaivers: boolean;
}

/** `comments` are those of people with write permission. Deleting or editing one takes its waiver back. */
export function readOrders(comments: Comment[], { ledger, author, selfWaivers }: Context): Orders {
  const orders: Orders = { waivers: [], recheck: false, release: false, notices: [] };
  for (const comment of comments) {
    const isNew = comment.id > ledger.seen;
    const own = comment.author === author;
    for (const [index, command] of parseCommands(comment.body).entries()) {
      const bound = ledger.bindings.find((binding) => binding.comment === comment.id && binding.index === index);
      const refuse = (why: string) => orders.notices.push(`A command by ${comment.author} was ignored: ${why}`);
      if (!isNew && !bound) continue;
      if (comment.edited) refuse('its comment was edited. Give it again in a new comment.');
      else if (command.kind === 'unknown') refuse('write "/issuegate waive R2 <reason>" or "/issuegate recheck".');
      else if (command.kind === 'recheck') {
        orders.recheck = true;
        orders.release ||= selfWaivers || !own;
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
    typed.includes('/') ? entry.name.toLowerCase() === typed : entry.name.toLowerCase().endsWith(`/${typed}`),
  );
  if (!first)
    return `there is no record that ${name} was shown here when it was given. Check the id and give it again.`;
  return second ? `several issues have an ${name}. Name one, as in ${first.name}.` : first;
}

export function lapseNotices(waivers: BoundWaiver[], shown: Shown[]): string[] {
  const stands = (waiver: BoundWaiver) => shown.some((entry) => entry.fingerprint === waiver.fingerprint);
  const issueOf = (name: string) => name.slice(0, name.lastIndexOf('/'));
  return waivers
    .filter((waiver) => shown.some((entry) => issueOf(entry.name) === issueOf(waiver.name)))
    .filter((waiver) => !waivers.some((other) => other.name === waiver.name && stands(other)) && !stands(waiver))
    .map(({ name, by }) => `The waiver of ${name} by ${by} lapsed, because that requirement changed.`);
}
