// A session is one checkout with its settings. The CLI, the MCP server, the stop hook and the library all use it.
import { resolve } from 'node:path';
import { mergeLinkedIssues } from '../adapters/trackers/tracker.js';
import { type OpenChange, openLocalChange, repositoryRoot } from '../adapters/workspace/change.js';
import { GitError } from '../adapters/workspace/git.js';
import { withheldNotice } from '../adapters/workspace/secret-files.js';
import type { Brief } from '../core/result/brief.js';
import type { Fault } from '../core/result/causes.js';
import { issueNames } from '../core/result/issue.js';
import type { Review } from '../core/result/review.js';
import { type RawSettings, resolveSettings } from '../core/settings/resolve.js';
import type { Settings } from '../core/settings/settings.js';
import { assess } from '../jobs/gate/assess.js';
import { unaudited, withNotices } from '../jobs/gate/gate.js';
import { buildBrief } from '../jobs/requirements/brief.js';
import { loadMergeBaseSettings, loadSettings } from './config.js';
import type { FoundIssues, NamedIssue } from './find-issues.js';
import { type Memory, withMemory } from './memory.js';
import { deadlineOf, openServices, servicesOnDemand, type RunEnvironment } from './services.js';

const EMPTY_CHANGE = 'The change is empty. If that is a surprise, check the base and the head.';

export interface Session {
  root: string;
  /** What the work is compared with. The default is the main branch. */
  base: string | undefined;
  settings: Settings;
  /** The issues that the `issue` setting names. */
  namedIssues: NamedIssue[];
  env: RunEnvironment['env'];
  runtime: Pick<RunEnvironment, 'env' | 'progress' | 'signal' | 'model' | 'critic'> & { started: number };
}

export interface SessionOptions extends Pick<RunEnvironment, 'progress' | 'signal' | 'model' | 'critic'> {
  /** The flags, or the library's `settings`. */
  given: RawSettings;
  /** Where the config file is read. An agent controls the working tree, so its config comes from the merge base. */
  config: 'working-tree' | 'merge-base' | 'none';
  base?: string | undefined;
  /** Outside a repository, use `cwd` as the root. */
  allowPlainFolder?: boolean;
}

export async function openSession(cwd: string, options: SessionOptions): Promise<Session> {
  const { given, config, base, allowPlainFolder, ...rest } = options;
  const [started, env] = [performance.now(), process.env];
  const root = await repositoryRoot(cwd).catch((error: Error) => (allowPlainFolder ? cwd : Promise.reject(error)));
  const settings = await {
    'working-tree': () => loadSettings(given, root),
    'merge-base': () => loadMergeBaseSettings(given, root, options),
    none: () => resolveSettings(given),
  }[config]();
  // A path that a user typed starts at the current directory. Any other starts at the root.
  const isTyped = config === 'working-tree' && Boolean(given.issue);
  const namedIssues = issueNames(settings).map((name) => ({ name, path: isTyped ? name : resolve(root, name) }));
  return { root, base, settings, namedIssues, env, runtime: { ...rest, env, started } };
}

export interface AuditOptions {
  memory: Memory | null;
  /** The default is the working tree. */
  head?: string | undefined;
  description?: string;
  /** Files that issuegate itself reads or writes, which are not part of the change. */
  leaveOut?: string[];
}

/** Audits the work in the checkout. Rejects only for a wrong ref or issue file. */
export async function auditWork(session: Session, issues: FoundIssues, options: AuditOptions): Promise<Review> {
  const { root, base, settings, runtime } = session;
  const { memory, head, description = '', leaveOut = [] } = options;
  const deadline = deadlineOf(settings, runtime.started, runtime.signal);
  let change: OpenChange;
  try {
    change = await openLocalChange(root, { base, head, leaveOut: [...issues.paths, ...leaveOut] }, deadline);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return unaudited(gitFault(error, deadline), settings);
  }

  const { services, close } = servicesOnDemand(settings, { ...runtime, checkout: root, untrusted: false });
  try {
    const notices = [...(change.files.length === 0 ? [EMPTY_CHANGE] : []), ...withheldNotice(change.withheld)];
    const linked = mergeLinkedIssues({ notices }, await issues.read(change, description));
    const submission = { description, change: () => Promise.resolve(change), issues: () => Promise.resolve(linked) };
    const { review, memoryNotices } = await withMemory(memory, (state) =>
      assess(submission, { settings, services, state }),
    );
    return withNotices(review, memoryNotices);
  } finally {
    close();
    change.close();
  }
}

/** Lists the requirements. With `memory`, a later audit uses the same list. `fromBase` reads tracked files as it will. */
export async function briefWork(
  { root, base, settings, runtime }: Session,
  issues: FoundIssues,
  { memory, fromBase }: { memory: Memory | null; fromBase: boolean },
): Promise<Brief> {
  const change = fromBase ? await openLocalChange(root, { base, head: 'HEAD' }, runtime.signal) : undefined;
  const linked = await issues.read(change).finally(() => change?.close());
  const services = openServices({ ...settings, services: [] }, { ...runtime, checkout: null, untrusted: false });
  try {
    return (await withMemory(memory, (state) => buildBrief(linked, settings, services, state))).brief;
  } finally {
    services.close();
  }
}

function gitFault({ message, tooLarge }: GitError, deadline: AbortSignal): Fault {
  if (tooLarge) return { cause: 'too-large', reason: `${message}.`, remedy: 'Split the change.' };
  return deadline.aborted
    ? {
        cause: 'timeout',
        reason: "Git was still reading the change when the run's time ran out.",
        remedy: 'Raise timeout.',
      }
    : { cause: 'setup', reason: message, remedy: 'Fix the git error above, then retry.' };
}
