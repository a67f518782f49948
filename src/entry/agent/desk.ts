import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { unaudited, withNotices } from '../../jobs/gate/gate.js';
import { sameName, fullName } from '../../adapters/hosts/github/client.js';
import { configPathOf, parsePage, originRepository } from '../../adapters/hosts/github/repository.js';
import type { Review } from '../../core/result/review.js';
import type { Brief } from '../../core/result/brief.js';
import type { Fault } from '../../core/result/causes.js';
import { parseConfig } from '../../core/settings/config-file.js';
import type { Env } from '../../core/settings/env.js';
import { type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import type { Issue } from '../../core/result/issue.js';
import { ticketInBranch } from '../../adapters/trackers/tickets.js';
import { type Linked, united } from '../../adapters/trackers/tracker.js';
import { repositoryRoot, openLocalChange, currentBranch } from '../../adapters/workspace/change.js';
import { isWithin } from '../../adapters/workspace/files.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { loadSettings, assessLocalWork } from '../local-work.js';
import { withMemory } from '../memory.js';
import { type NamedIssue, fetchNamedIssue, readIssueFile } from '../named-issue.js';
import { noBrief, briefFor } from '../requirements.js';
import { withTrust } from '../trust.js';

// An agent controls the working tree and the arguments of a tool. Neither may set what runs, or what is sent where.

const TASK_FILE = /\.(?:md|markdown|txt|rst|feature)$/i;

/** A checkout in which an agent works, under the settings that its user chose. */
export interface Desk {
  root: string;
  base: string | undefined;
  settings: Settings;
  env: Env;
  progress: (message: string) => void;
  signal?: AbortSignal | undefined;
}

/** An issue by its name, or the requirements themselves. `key` tells what is remembered of the one from the other. */
export type Task = NamedIssue | { key: string; issue: Issue };

/** The flags over the config file as it is in the merge base. */
export async function openDesk(cwd: string, given: RawSettings, rest: Omit<Desk, 'root' | 'settings'>): Promise<Desk> {
  const root = await repositoryRoot(cwd);
  const path = relative(root, resolve(root, configPathOf(given)));
  if (path.startsWith('..')) return { ...rest, root, settings: loadSettings(given, root) };

  const change = await openLocalChange(root, { base: rest.base, head: 'HEAD' }, rest.signal);
  const file = await change.base.read(path).finally(() => change.close());
  if (file.kind === 'absent' && given.config)
    throw new SetupError(`The merge base has no ${path}. Commit it to the main branch, or correct --config.`);
  const text = file.kind === 'absent' ? '' : file.kind === 'text' ? file.text : '\0';
  return { ...rest, root, settings: resolveSettings(withTrust(given, root, rest.env), parseConfig(text, path)) };
}

/** From a flag or the config, which are the user's. */
export function namedTask(name: string, { root, settings, env }: Desk): NamedIssue {
  return { name, path: resolve(root, name), root, settings, env };
}

/** From an agent: an issue of this repository, a ticket, or a text file inside the repository. */
export async function confinedTask(name: string, desk: Desk): Promise<NamedIssue> {
  const task = namedTask(name, desk);
  const refusal = new SetupError(
    'issue must be #N, a ticket key, or a Markdown, text or Gherkin file inside the repository. Give other requirements as request.',
  );
  const stats = name.includes('\0') ? undefined : statSync(task.path, { throwIfNoEntry: false });
  if (stats) {
    const real = realpathSync(task.path);
    const isOwn = isWithin(real, realpathSync(desk.root)) && !/(?:^|\/)\.git\//i.test(relative(desk.root, real));
    if (isOwn && stats.isFile() && TASK_FILE.test(real)) return task;
    throw refusal;
  }
  const page = parsePage(name);
  const origin = page && (await originRepository(desk.root));
  const isHome = page && origin && page.origin === origin.origin && sameName(fullName(page), fullName(origin));
  // A file that the change deleted is still in the base.
  const isTracked = TASK_FILE.test(name) && !isAbsolute(name) && isWithin(task.path, desk.root) && !name.includes(':');
  if (isHome || isTracked || /^(?:#?\d+|[A-Z][A-Z\d_]*-\d+)$/i.test(name)) return task;
  throw refusal;
}

/** `read` is given the change, if there is one, since an issue may be a file in it. */
async function locate(task: Task): Promise<Fault | { key: string; read: (change?: Change) => Promise<Linked> }> {
  if ('issue' in task) return { key: task.key, read: () => Promise.resolve(united({ issues: [task.issue] })) };
  const fetched = await fetchNamedIssue(task);
  if (fetched && 'cause' in fetched) return fetched;
  return { key: fetched ? task.name : task.path, read: async (change) => fetched ?? readIssueFile(task, change) };
}

/** The working tree against the task. */
export async function auditTask(task: Task, desk: Desk): Promise<Review> {
  const { root, base, settings, env, progress, signal } = desk;
  const found = await locate(task);
  if ('cause' in found) return unaudited(found, settings);
  const refs = { base, leaveOut: 'path' in task ? [task.path] : [] };
  const { review, unkept } = await withMemory({ ...desk, task: found.key }, (state) =>
    assessLocalWork(
      { refs, issues: found.read, description: '', settings, state },
      { env, checkout: root, progress, signal },
    ),
  );
  return withNotices(review, unkept);
}

export async function briefTask(task: Task, desk: Desk): Promise<Brief> {
  const { root, base, settings, env, progress, signal } = desk;
  const found = await locate(task);
  if ('cause' in found) return noBrief(found);
  const change = await openLocalChange(root, { base, head: 'HEAD' }, signal);
  const linked = await found.read(change).finally(() => change.close());
  const { brief } = await withMemory({ ...desk, task: found.key }, (state) =>
    briefFor(linked, settings, { env, progress, signal }, state),
  );
  return brief;
}

// `42-csv`, `fix/42-csv`, `issue-42` or `copilot/fix-42`, but neither a date nor a version.
const ISSUE_IN_BRANCH =
  /(?:^|\/)(\d{1,7})(?:[-_][a-z]|$)|(?<![a-z])(?:issues?|gh|fix(?:es)?)[-_/#]?(\d{1,7})(?![\d.]|-\d\d-)/i;

export async function issueOfBranch({ root, settings, env }: Desk): Promise<string | undefined> {
  const branch = await currentBranch(root);
  const [, leading, worded] = /^(?:release|v)\b/i.test(branch) ? [] : (ISSUE_IN_BRANCH.exec(branch) ?? []);
  const number = worded ?? leading;
  return ticketInBranch(branch, settings, env) ?? (number && `#${Number(number)}`);
}
