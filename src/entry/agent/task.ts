import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { fullName, sameName } from '../../adapters/hosts/github/client.js';
import { originRepository, parsePage } from '../../adapters/hosts/github/repository.js';
import { ticketInBranch } from '../../adapters/trackers/tickets.js';
import { currentBranch } from '../../adapters/workspace/change.js';
import { isWithin } from '../../adapters/workspace/files.js';
import { SetupError } from '../../core/settings/setup-error.js';
import type { NamedIssue } from '../find-issues.js';
import type { Session } from '../session.js';

// Which issue a coding agent is working on.

const TASK_FILE = /\.(?:md|markdown|txt|rst|feature)$/i;

/** An agent may name only an issue of this repository, a ticket, or a text file inside the repository. */
export async function issueNamedByAgent(name: string, { root }: Session): Promise<NamedIssue> {
  const task = { name, path: resolve(root, name) };
  const refusal = new SetupError(
    'issue must be #N, a ticket key, or a Markdown, text or Gherkin file inside the repository. Give other requirements as request.',
  );
  const stats = name.includes('\0') ? undefined : statSync(task.path, { throwIfNoEntry: false });
  if (stats) {
    const real = realpathSync(task.path);
    const isOwn = isWithin(real, realpathSync(root)) && !/(?:^|\/)\.git\//i.test(relative(root, real));
    if (isOwn && stats.isFile() && TASK_FILE.test(real)) return task;
    throw refusal;
  }
  const page = parsePage(name);
  const origin = page && (await originRepository(root));
  const isHome = page && origin && page.origin === origin.origin && sameName(fullName(page), fullName(origin));
  // A file that the change deleted is still in the base.
  const isTracked = TASK_FILE.test(name) && !isAbsolute(name) && isWithin(task.path, root) && !name.includes(':');
  if (isHome || isTracked || /^(?:#?\d+|[A-Z][A-Z\d_]*-\d+)$/i.test(name)) return task;
  throw refusal;
}

// `42-csv`, `fix/42-csv`, `issue-42` or `copilot/fix-42`, but neither a date nor a version.
const ISSUE_IN_BRANCH =
  /(?:^|\/)(\d{1,7})(?:[-_][a-z]|$)|(?<![a-z])(?:issues?|gh|fix(?:es)?)[-_/#]?(\d{1,7})(?![\d.]|-\d\d-)/i;

/** The `issue` setting, or else the issue that the branch names. Empty if there is neither. */
export async function defaultIssues(session: Session): Promise<NamedIssue[]> {
  if (session.namedIssues.length > 0) return session.namedIssues;
  const name = await issueOfBranch(session);
  return name ? [{ name, path: resolve(session.root, name) }] : [];
}

async function issueOfBranch({ root, settings, env }: Session): Promise<string | undefined> {
  const branch = await currentBranch(root);
  const [, leading, afterWord] = /^(?:release|v)\b/i.test(branch) ? [] : (ISSUE_IN_BRANCH.exec(branch) ?? []);
  const number = afterWord ?? leading;
  return ticketInBranch(branch, settings, env) ?? (number && `#${Number(number)}`);
}
