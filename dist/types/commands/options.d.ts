import { type Command } from 'commander';
import { type RawSettings } from '../settings/resolve.js';
import { type SettingName, type Settings } from '../settings.js';
/** Flags that commands take together, under the heading that `--help` gives them. */
declare const GROUPS: {
    readonly Model: readonly ["provider", "model", "base-url", "api-key", "context-window", "price", "record", "replay"];
    readonly Critic: readonly ["critic-provider", "critic-model", "critic-base-url", "critic-api-key"];
    readonly Gate: readonly ["fail-on", "no-issue", "allow-repos", "github-token"];
    readonly Limits: readonly ["max-cost", "token-budget", "timeout"];
    readonly Checks: readonly ["setup-command", "test-command", "test-report", "lint-command", "lint-report", "coverage-command", "coverage-report", "min-coverage", "working-directory"];
    readonly Sandbox: readonly ["command-timeout", "sandbox", "pass-env", "allow-network"];
    readonly Proof: readonly ["prove", "probe-command"];
    readonly Loop: readonly ["max-iterations", "target-score", "criteria"];
};
export declare function addSettingGroups(command: Command, groups: (keyof typeof GROUPS)[]): Command;
export declare function addSettings(command: Command, names: readonly SettingName[], heading?: string): Command;
/** The settings that were given as flags. */
export declare function givenSettings(command: Command): RawSettings;
/** Flags over the config file: the one that `--config` names, or the usual one under `root`. */
export declare function localSettings(command: Command, root?: string): Settings;
/** A file that the user named with `flag`; `-` is standard input. */
export declare function readTextFile(path: string, flag: string): string;
export {};
