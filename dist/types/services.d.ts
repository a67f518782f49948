import { type Meter } from './measure/meter.js';
import type { Model } from './model/model.js';
import { type Models } from './model/open.js';
import { type Settings } from './settings.js';
import { type Redact } from './text/redact.js';
import type { Runner } from './workspace/runner.js';
type Environment = Record<string, string | undefined>;
export interface Surroundings {
    env: Environment;
    /** Where installed dependencies and earlier steps' reports are. */
    checkout: string | null;
    /** A fork's or Dependabot's code in a job that has secrets. */
    untrusted: boolean;
    progress: (message: string) => void;
    model?: Model | undefined;
    critic?: Model | undefined;
    identityToken?: ((audience: string) => Promise<string>) | undefined;
}
/** Everything outside the process that the stages use, behind small interfaces. */
export interface Services {
    models: Models;
    runner: Runner;
    meter: Meter | null;
    today: string;
    /** Fires when the run's `timeout` is up. */
    signal: AbortSignal;
    redact: Redact;
    progress: (message: string) => void;
    notices(): string[];
    close(): void;
}
export declare function openServices(settings: Settings, surroundings: Surroundings): Services;
/** The secret settings, variables named like secrets, and passwords inside URLs. */
export declare function knownSecrets(settings: Settings, env: Environment): (string | undefined)[];
export {};
