import { type Issue, plainIssue } from './issue.js';
import { issueFiles } from './files.js';
import { githubIssues } from './github-issues.js';
import { type Linked, type Tracker, type TrackerAccess, united } from './tracker.js';

const DESCRIPTION = 'description';

/** A name belongs to the first that owns it. */
const TRACKERS: ((access: TrackerAccess) => Tracker)[] = [githubIssues, issueFiles];

/** What one pull request is audited against, across all trackers. */
export interface Subject {
  /** The `issue` setting, else the links, else what `no-issue` says. With a moment, as they stood then. */
  load(moment?: string): Promise<Linked>;
  /** One issue, linked or not. It is `dated` if its tracker could show it as it stood at the moment. */
  recall(ref: string, moment: string): Promise<{ issue: Issue | null; dated: boolean }>;
  editorsSince(ref: string, moment: string): Promise<(string | null)[]>;
}

export function openSubject(access: TrackerAccess): Subject {
  const { settings, pull } = access;
  const trackers = TRACKERS.map((open) => open(access));
  const ownerOf = (name: string) => trackers.find((tracker) => tracker.owns(name));
  const description = plainIssue(DESCRIPTION, pull.title, pull.body);

  async function today(): Promise<Linked> {
    if (settings.issue !== undefined) return united((await ownerOf(settings.issue)?.named(settings.issue)) ?? {});
    const linked = united(...(await Promise.all(trackers.map((tracker) => tracker.linked()))));
    const linksNone = linked.issues.length === 0 && linked.unread.every(({ kind }) => kind === 'pull-request');
    return linksNone && settings['no-issue'] === 'use-description' ? { ...linked, issues: [description] } : linked;
  }

  async function asOf({ issues, ...rest }: Linked, moment: string): Promise<Linked> {
    const past: Partial<Linked>[] = [rest];
    for (const issue of issues)
      past.push((await ownerOf(issue.ref)?.history?.at(issue, moment)) ?? { issues: [issue] });
    return united(...past);
  }

  return {
    load: async (moment) => (moment ? asOf(await today(), moment) : today()),

    async recall(ref, moment) {
      const owner = ownerOf(ref);
      // A ref from a commit status is no licence to read a file.
      if (!owner?.history)
        return {
          issue: [...(await today()).issues, description].find((each) => each.ref === ref) ?? null,
          dated: false,
        };
      return { issue: (await asOf(await owner.named(ref), moment)).issues[0] ?? null, dated: true };
    },

    editorsSince: async (ref, moment) => (await ownerOf(ref)?.history?.editorsSince(ref, moment)) ?? [],
  };
}
