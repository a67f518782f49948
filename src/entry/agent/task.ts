import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { fullName, originRepository, parsePage, sameName } from '../../adapters/hosts/address.js';
import { specMatcher, specsOfBranch } from '../../adapters/trackers/specs/specs.js';
import { ticketInBranch } from '../../adapters/trackers/tickets.js';
import { currentBranch } from '../../adapters/workspace/change.js';
import { isWithin } from '../../adapters/workspace/files.js';
import { git } from '../../adapters/workspace/git.js';
import { FaultError, faultFrom } from '../../core/result/causes.js';
import { plainIssue } from '../../core/result/issue.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { clipEnd } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { isBranchFor, numberInBranch } from '../../jobs/hook/branch.js';
import { findIssues, type FoundIssues, givenIssue, type NamedIssue } from '../find-issues.js';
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

// Where Spec Kit, Kiro and OpenSpec keep their specs.
const USUAL_SPEC_PATHS = ['specs', '.kiro/specs', 'openspec'];

export interface Task {
  /** Says what is audited, and why that. */
  label: string;
  /** A new id restarts the count of how often the agent was sent back. */
  id: string;
  /** False for the user's request, which grows with every message. */
  isNamed: boolean;
  issues: FoundIssues;
}

/** The user's messages as an issue. The hook and the MCP server share its memory, so the same words are paid for once. */
export function requestTask([first = '', ...later]: string[]): Task {
  const amendments = later.map((text, index) => ({ author: 'the user', url: `message ${index + 2}`, text }));
  const issue = { ...plainIssue('the request', '', first), amendments };
  const label = `the user's request, "${clipEnd(first.replace(/\s+/g, ' '), 80)}"`;
  return { label, id: digest([first, later]), isNamed: false, issues: givenIssue(digest(first), issue) };
}

/** Rejects with a fault if an issue cannot be fetched. */
async function namedTask(names: NamedIssue[], session: Session, why = ''): Promise<Task> {
  const issues = await findIssues(names, session);
  if ('cause' in issues) throw new FaultError(issues);
  const list = names.map(({ name }) => name);
  return { label: `${list.join(', ')}${why}`, id: list.join('\n'), isNamed: true, issues };
}

/**
 * The `issue` setting, else the spec or the open issue that the branch is for, else the user's `messages`.
 * Null if there is none. `changed` are the paths of the change, if the task is to judge it.
 */
export async function defaultTask(session: Session, messages: string[], changed?: string[]): Promise<Task | null> {
  if (session.namedIssues.length > 0) return namedTask(session.namedIssues, session);
  const request = messages.length > 0 ? requestTask(messages) : null;
  const branch = await currentBranch(session.root);
  const specs = await specsFor(branch, session);
  // An agent that has only written the spec or its plan was not yet asked to build it.
  if (specs.length > 0 && changed?.every(isSpecText)) return request;
  if (specs.length > 0) return namedTask(specs, session, ', the spec that is named like the branch');
  try {
    return (await issueOfBranch(branch, session, messages)) ?? request;
  } catch (error) {
    // The number may be no issue, and a cloud agent has no token to read one.
    if (!request) throw error;
    const { reason } = faultFrom(error);
    return { ...request, label: `${request.label}, since the branch's issue could not be read (${reason})` };
  }
}

function isSpecText(path: string): boolean {
  return /\.(?:md|feature)$|(?:^|\/)(?:\.specify|contracts)\//i.test(path);
}

/** A new spec may not be committed yet, so untracked files count. */
async function specsFor(branch: string, { root, settings }: Session): Promise<NamedIssue[]> {
  const files = await git(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '*.md', '*.feature'], {
    cwd: root,
  });
  const isSpec = specMatcher(settings['spec-paths'].length > 0 ? settings['spec-paths'] : USUAL_SPEC_PATHS);
  return specsOfBranch(files.split('\0').filter(isSpec), branch).map((name) => ({ name, path: resolve(root, name) }));
}

async function issueOfBranch(branch: string, session: Session, messages: string[]): Promise<Task | null> {
  const ticket = ticketInBranch(branch, session.settings, session.env);
  const guess = ticket ? null : numberInBranch(branch);
  const name = ticket ?? (guess && `#${guess.number}`);
  if (!name) return null;
  const task = await namedTask([{ name, path: resolve(session.root, name) }], session, ', which the branch names');
  const [issue] = (await task.issues.read()).issues;
  return issue && !issue.closed && (!guess || isBranchFor(guess, issue, messages)) ? task : null;
}
