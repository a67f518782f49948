import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { assess, type Assessment } from '../jobs/gate/assess.js';
import { unaudited } from '../jobs/gate/gate.js';
import type { Fault } from '../core/result/causes.js';
import { DEFAULT_CONFIG_PATH, parseConfig } from '../core/settings/config-file.js';
import { type RawSettings, resolveSettings } from '../core/settings/resolve.js';
import type { Settings } from '../core/settings/settings.js';
import { NO_STATE, type State } from '../jobs/review/state.js';
import { type Linked, united } from '../adapters/trackers/tracker.js';
import { type LocalRefs, type OpenChange, openLocalChange } from '../adapters/workspace/change.js';
import { GitError } from '../adapters/workspace/git.js';
import type { Change } from '../adapters/workspace/tree.js';
import { deadlineOf, servicesOnDemand, type Surroundings } from './services.js';
import { readTextFile } from './text-file.js';
import { withTrust } from './trust.js';

const EMPTY_CHANGE = 'The change is empty. If that is a surprise, check the base and the head.';

/** `given` over the config file: the one that `config` names, or the usual one under `root`. */
export function loadSettings(given: RawSettings, root?: string): Settings {
  const usual = root && join(root, DEFAULT_CONFIG_PATH);
  const path = typeof given.config === 'string' ? given.config : usual && existsSync(usual) && usual;
  return resolveSettings(
    root ? withTrust(given, root, process.env) : given,
    path ? parseConfig(readTextFile(path, '--config'), path) : {},
  );
}

export interface LocalWork {
  refs: LocalRefs;
  /** Given the change, since an issue may be a file in it. */
  issues: (change: Change) => Promise<Partial<Linked>>;
  description: string;
  settings: Settings;
  state?: State;
}

/** Assesses the work in a checkout. Rejects only for a wrong ref or issue. */
export async function assessLocalWork(
  { refs, issues, description, settings, state = NO_STATE }: LocalWork,
  surroundings: Omit<Surroundings, 'untrusted'> & { checkout: string },
): Promise<Pick<Assessment, 'review' | 'state'>> {
  const { started = performance.now() } = surroundings;
  const signal = deadlineOf(settings, started, surroundings.signal);
  let change: OpenChange;
  try {
    change = await openLocalChange(surroundings.checkout, refs, signal);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return { review: unaudited(gitFault(error, signal), settings), state };
  }

  const { services, close } = servicesOnDemand(settings, { ...surroundings, started, untrusted: false });
  try {
    const linked = united({ notices: change.files.length === 0 ? [EMPTY_CHANGE] : [] }, await issues(change));
    const submission = { description, change: () => Promise.resolve(change), issues: () => Promise.resolve(linked) };
    return await assess(submission, { settings, services, state });
  } finally {
    close();
    change.close();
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
    : { cause: 'setup', reason: message, remedy: 'Cure what git reports, and run again.' };
}
