// Access rules for Jira and Linear: which tickets may be read, for whom, and what may be shown of them.
import type { Env } from '../../core/settings/env.js';
import { type Fault, FaultError, faultFrom } from '../../core/result/causes.js';
import type { Settings } from '../../core/settings/settings.js';
import { proseOf } from '../../core/text/links.js';
import { type IssueLink, type IssueWithRelatives, readWithRelatives } from './relatives.js';
import type { Issue } from '../../core/result/issue.js';
import { jira } from './jira/jira.js';
import { findKeys, isTitleTag, keyIn, projectOf, keysMentioned } from './keys.js';
import { linear } from './linear.js';
import type { TicketService } from './service.js';
import {
  type TrackerAccess,
  type Tracker,
  mergeLinkedIssues,
  type LinkedIssues,
  unreadable,
  type UnreadIssue,
  type PullText,
} from './tracker.js';

const MAX_FORBIDDEN = 20;

export function ticketServices(settings: Settings, env: Env): TicketService[] {
  return [jira, linear].map((open) => open(settings, env));
}

/** One service's tickets, as a pull request sees them. */
export function tickets(service: TicketService, { settings, pull, canWrite }: TrackerAccess): Tracker {
  const mayQuote = settings['quote-private-issues'];
  const load = (links: IssueLink[], moment?: string) =>
    loadTickets(service, links, ({ confidential: restricted }) => !mayQuote && (restricted || !pull.inPrivate), moment);
  // An app that pushes a branch here was installed by a maintainer.
  const authorMayReadTickets = async () =>
    pull.inPrivate || (!pull.fork && pull.author?.endsWith('[bot]')) || (await canWrite(pull.author));

  return {
    owns: (name) => owns(service, name),
    dated: true,

    async linked(moment) {
      const links = findKeys(pull, service);
      if (links.length === 0) return mergeLinkedIssues({ notices: unlinked(service, pull) });
      const linked = (await authorMayReadTickets())
        ? await load(links, moment)
        : mergeLinkedIssues({ unread: links.slice(0, MAX_FORBIDDEN).map(forbidden) });
      return withoutLookAlikes(linked, links, pull);
    },

    named(name, moment) {
      const ref = keyIn(name, service) ?? name;
      const link = findKeys(pull, service).find((each) => each.ref === ref)?.link ?? 'named';
      return load([{ ref, link }], moment);
    },
  };
}

/** For a local command, whose user may read and quote the ticket. Null if the name is not a ticket. */
export async function loadNamedTicket(name: string, settings: Settings, env: Env): Promise<LinkedIssues | null> {
  const service = ticketServices(settings, env).find((each) => owns(each, name));
  return service ? loadTickets(service, [{ ref: keyIn(name, service) ?? name, link: 'named' }], () => false) : null;
}

export function ticketInBranch(branch: string, settings: Settings, env: Env): string | undefined {
  return ticketServices(settings, env).flatMap((service) => findKeys({ title: '', body: '', branch }, service))[0]?.ref;
}

function owns(service: TicketService, name: string): boolean {
  const key = keyIn(name, service);
  return key !== undefined && mayRead(service, key);
}

/** Without listed prefixes a pull request links nothing, but the `issue` setting can still name any ticket. */
function mayRead({ prefixes, connected }: TicketService, key: string): boolean {
  return prefixes.length > 0 ? prefixes.includes(projectOf(key)) : connected;
}

function loadTickets(service: TicketService, links: IssueLink[], isSecret: (issue: Issue) => boolean, moment?: string) {
  let outageFault: Fault | undefined;
  async function read(key: string): Promise<IssueWithRelatives> {
    // A missing ticket and a forbidden one get the same message, so that it does not reveal which tickets exist.
    const hidden = unreadable(
      key,
      `${key} does not exist in ${service.name}, or issuegate may not read it.`,
      `Correct the key, or give the account access and list the key's prefix in ${service.prefixSetting}.`,
    );
    try {
      if (outageFault) throw new FaultError(outageFault);
      const member = mayRead(service, key) ? await service.read(key, moment) : null;
      // A moved ticket is still found by its old key, so check its new key too.
      if (!member?.issues.every(({ ref }) => mayRead(service, ref))) return mergeLinkedIssues({ unread: [hidden] });
      return {
        ...member,
        issues: member.issues.map((issue) =>
          isSecret(issue) ? { ...issue, url: null, confidential: true } : { ...issue, confidential: false },
        ),
      };
    } catch (error) {
      const fault = faultFrom(error);
      if (fault.cause !== 'tracker' && fault.cause !== 'too-large') throw error;
      // The pull request's other issues can still be audited, and can still fail.
      if (fault.cause === 'tracker') outageFault = fault;
      return mergeLinkedIssues({ unread: [{ ...hidden, fault }] });
    }
  }
  return readWithRelatives(links, read, moment);
}

/**
 * An unreadable link blocks the gate, and a branch such as `web-2-columns` only looks like a ticket.
 * So a key that is merely implied gives a notice if it cannot be read. An outage still counts.
 */
function withoutLookAlikes(linked: LinkedIssues, links: IssueLink[], { title }: PullText): LinkedIssues {
  const guessed = new Set(links.filter(({ ref, implied }) => implied && !isTitleTag(ref, title)).map(({ ref }) => ref));
  const dropped = linked.unread.filter(({ ref, fault }) => guessed.has(ref) && fault.cause === 'issue-unreadable');
  const notices = dropped.map(
    ({ ref, fault }) => `The title or branch seems to name ${ref}, which is not audited. ${fault.reason}`,
  );
  return mergeLinkedIssues({ ...linked, unread: linked.unread.filter((each) => !dropped.includes(each)) }, { notices });
}

function forbidden({ ref }: IssueLink): UnreadIssue {
  return unreadable(
    ref,
    `${ref} was not read, because the pull request's author has no write permission here.`,
    `Remove ${ref} from the title and the description, or ask a maintainer to review the change and add the override label.`,
  );
}

function unlinked(service: TicketService, { body }: PullText): string[] {
  const { name, connected, prefixes, prefixSetting } = service;
  if (prefixes.length === 0) return connected ? [`No ${name} ticket can be linked until ${prefixSetting} is set.`] : [];
  const [key] = keysMentioned(proseOf(body), service);
  return key
    ? [`${key} is mentioned but not linked, so not audited. To link it, write "Fixes ${key}" or "Part of ${key}".`]
    : [];
}
