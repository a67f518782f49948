// What the CI system gives one run of the gate. The code host is apart from it, behind `Host`.
import type { Host } from '../../adapters/hosts/host.js';
import { faultFrom } from '../../core/result/causes.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Redact } from '../../core/text/redact.js';
import type { Services } from '../review/request.js';

export interface GateRun {
  host: Host;
  /** The workflow's inputs that are not empty. */
  inputs: Record<string, string>;
  configPath: string;
  /** The path of the workflow file that started this run. */
  workflowPath: string | null;
  /** The job's folder, which may hold a checkout. */
  workspace: string | null;
  /** The page of this run. */
  url: string;
  /** Tells this run's commit statuses from those of any other run or attempt. */
  id: string;
  log: Log;
  /** The time, in ISO 8601. */
  now(): string;
  secrets(settings: Settings): RunSecrets;
  /** The services open on first use. `untrusted` code is never run. */
  openServices(
    settings: Settings,
    code: { checkout: string | null; untrusted: boolean; mergedTree?: (() => Promise<Tree>) | undefined },
  ): LazyServices;
  /** Called before a status is set to `pending`, so that it can be ended even if this process is killed. */
  beforePending(status: PendingStatus): void;
}

/** No text that goes through it can leak a secret or issue a command to the CI system. */
export interface Log {
  redact: Redact;
  info: (message: string) => void;
  warn: (message: string) => void;
  error: (message: string) => void;
}

export interface RunSecrets {
  /** The secret that seals the state; null if there is none. */
  stateSecret: string | null;
  /** False if no model can be reached with what this run has. */
  mayReachModel: boolean;
}

export interface LazyServices {
  services: () => Services;
  close: () => void;
}

export interface PendingStatus {
  gateId: string;
  pull: number;
  commit: string;
  run: string;
  runUrl: string;
}

/** Turns a step that fails into a warning and null, so that the other steps still happen. */
export function orWarn<T>({ log }: Pick<GateRun, 'log'>, step: Promise<T>, consequence = ''): Promise<T | null> {
  return step.catch((error: unknown) => {
    const { reason, remedy } = faultFrom(error);
    log.warn(`${reason} ${remedy} ${consequence}`.trim());
    return null;
  });
}
