import type { Env } from '../../core/settings/env.js';
import type { Settings } from '../../core/settings/settings.js';
import { issueFiles } from './files.js';
import { type Issue, issueNames, plainIssue } from '../../core/result/issue.js';
import { findKeys } from './keys.js';
import { ticketServices, tickets } from './tickets.js';
import { type LinkedIssues, type TrackerAccess, mergeLinkedIssues, type PullText, withoutRepeats } from './tracker.js';

const DESCRIPTION = 'description';

/** What one pull request is audited against, across all trackers. */
export interface IssueSources {
  /** The `issue` setting, else the links, else what `no-issue` says. With `moment`, their text at that time. */
  load(moment?: string): Promise<LinkedIssues>;
  /** One issue, linked or not. `dated` says whether this is its text at `moment` or its current text. */
  recall(ref: string, moment: string): Promise<{ issue: Issue | null; dated: boolean }>;
  editorsSince(ref: string, moment: string): Promise<(string | null)[]>;
}

export function openIssueSources(access: TrackerAccess): IssueSources {
  const { settings, pull } = access;
  // A name goes to the first tracker that accepts it.
  const trackers = [
    access.hostIssues,
    ...ticketServices(settings, access.env).map((service) => tickets(service, access)),
    issueFiles(access),
  ];
  const ownerOf = (name: string) => trackers.find((tracker) => tracker.owns(name));
  const description = plainIssue(DESCRIPTION, pull.title, pull.body);

  async function load(moment?: string): Promise<LinkedIssues> {
    const names = issueNames(settings);
    if (names.length > 0)
      return withoutRepeats(
        mergeLinkedIssues(
          ...(await Promise.all(names.map(async (name) => (await ownerOf(name)?.named(name, moment)) ?? {}))),
        ),
      );
    const linked = mergeLinkedIssues(...(await Promise.all(trackers.map((tracker) => tracker.linked(moment)))));
    const linksNone = linked.issues.length === 0 && linked.unread.every(({ kind }) => kind === 'pull-request');
    return linksNone && settings['no-issue'] === 'use-description' ? { ...linked, issues: [description] } : linked;
  }

  return {
    load,

    async recall(ref, moment) {
      const owner = ownerOf(ref);
      if (owner?.dated) return { issue: (await owner.named(ref, moment)).issues[0] ?? null, dated: true };
      // The ref may come from a commit status, which others can write. So never open it as a path.
      const issue = [...(await load()).issues, description].find((each) => each.ref === ref) ?? null;
      return { issue, dated: false };
    },

    editorsSince: async (ref, moment) => (await ownerOf(ref)?.editorsSince?.(ref, moment)) ?? [],
  };
}

/** Estimates the links to tickets and specs. With `spec-paths` it assumes one, since only the change could tell. */
export function countTrackerLinks(naming: PullText, settings: Settings, env: Env): number {
  const keys = ticketServices(settings, env).flatMap((service) => findKeys(naming, service));
  return keys.length || Number(settings['spec-paths'].length > 0);
}
