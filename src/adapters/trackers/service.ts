import { FaultError } from '../../core/result/causes.js';
import type { SettingName } from '../../core/settings/settings.js';
import type { IssueWithRelatives } from './relatives.js';
import type { Amendment } from '../../core/result/issue.js';
import type { KeySyntax } from './keys.js';
import { mergeLinkedIssues, unreadable } from './tracker.js';

/** A tracker that keeps tickets under keys, and is only ever read. To add one, write it and list it in `tickets.ts`. */
export interface TicketService extends KeySyntax {
  name: string;
  /** The setting that lists its `prefixes`. */
  prefixSetting: SettingName;
  /** The workflow's inputs for it, with the values that `init` writes. */
  inputs: Record<string, string>;
  /** It has been given credentials. */
  connected: boolean;
  /** Null if it does not exist or is hidden from this account. It is `confidential` if it is restricted even within the tracker. */
  read(key: string, moment?: string): Promise<IssueWithRelatives | null>;
  /** Rejects with a fault unless the credentials work. */
  check(): Promise<void>;
}

export function setupFault(reason: string, remedy: string): FaultError {
  return new FaultError({ cause: 'setup', reason, remedy });
}

export function openedLater(key: string): IssueWithRelatives {
  return mergeLinkedIssues({ notices: [`${key} was opened after the merge, and is left out.`] });
}

export function editedSince(key: string): IssueWithRelatives {
  const reason = `${key} has been edited, and its tracker does not give the earlier text.`;
  return mergeLinkedIssues({
    unread: [unreadable(key, reason, "To audit against today's text instead, run issuegate audit --pr.")],
  });
}

export interface DatedComment extends Amendment {
  createdAt: string;
  editedAt: string | null | undefined;
}

/** With `moment`, the comments that existed then. One edited later is left out, since its old text is not available. */
export function amendmentsOf(key: string, comments: DatedComment[], moment?: string) {
  const isLater = (time: string | null | undefined) => Date.parse(time ?? '') >= Date.parse(moment ?? '');
  const earlier = comments
    .filter(({ createdAt, text }) => text.trim() && !isLater(createdAt))
    .toSorted((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
  const intact = earlier.filter(({ editedAt }) => !isLater(editedAt));
  return {
    amendments: intact.map(({ author, url, text }) => ({ author, url, text })),
    notices: intact.length < earlier.length ? [`A comment on ${key} is left out: it was edited after the merge.`] : [],
  };
}
