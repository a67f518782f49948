import { z } from 'zod';
export type { Criterion } from './settings/values.js';
/** Every setting, under the one name it has as Action input, CLI flag and config key. */
export declare const settingsSchema: z.ZodObject<{
    provider: z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
        anthropic: "anthropic";
        "openai-compatible": "openai-compatible";
    }>, unknown>>;
    model: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'base-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
    'api-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'critic-provider': z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
        anthropic: "anthropic";
        "openai-compatible": "openai-compatible";
    }>, unknown>>;
    'critic-model': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'critic-base-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
    'critic-api-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'context-window': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
    price: z.ZodDefault<z.ZodPreprocess<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodString, z.ZodTransform<{
        model: string | null;
        input: number;
        output: number;
    }, string>>>, unknown>, unknown>>;
    record: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    replay: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'fail-on': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPreprocess<z.ZodEnum<{
        missing: "missing";
        never: "never";
        partial: "partial";
        "too-large": "too-large";
        unknown: "unknown";
    }>, unknown>>, unknown>>;
    'no-issue': z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
        fail: "fail";
        skip: "skip";
        "use-description": "use-description";
    }>, unknown>>;
    issue: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'gate-id': z.ZodDefault<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>;
    paths: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    skip: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>, unknown>>;
    'override-label': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'self-waivers': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'allow-repos': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'quote-private-issues': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'inline-comments': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'github-token': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'state-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'max-cost': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'token-budget': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    timeout: z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'command-timeout': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'setup-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'test-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'test-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'lint-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'lint-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'coverage-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'coverage-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'min-coverage': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'working-directory': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    sandbox: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
        bubblewrap: "bubblewrap";
        none: "none";
    }>, unknown>>;
    'pass-env': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'allow-network': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    prove: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'probe-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    repair: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'max-iterations': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'target-score': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    criteria: z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodObject<{
        name: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>;
        weight: z.ZodPreprocess<z.ZodNumber, unknown>;
        description: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    }, z.core.$strict>>, unknown>>;
    config: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
}, z.core.$strip>;
export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;
export declare const SETTING_NAMES: ("allow-network" | "allow-repos" | "api-key" | "base-url" | "command-timeout" | "config" | "context-window" | "coverage-command" | "coverage-report" | "criteria" | "critic-api-key" | "critic-base-url" | "critic-model" | "critic-provider" | "fail-on" | "gate-id" | "github-token" | "inline-comments" | "issue" | "lint-command" | "lint-report" | "max-cost" | "max-iterations" | "min-coverage" | "model" | "no-issue" | "override-label" | "pass-env" | "paths" | "price" | "probe-command" | "prove" | "provider" | "quote-private-issues" | "record" | "repair" | "replay" | "sandbox" | "self-waivers" | "setup-command" | "skip" | "state-key" | "target-score" | "test-command" | "test-report" | "timeout" | "token-budget" | "working-directory")[];
/** These decide where secrets go and what code may reach, so a file in the repository never sets them. */
export declare const NEVER_FROM_FILE: readonly SettingName[];
export declare const SECRET_SETTINGS: readonly ['api-key', 'critic-api-key', 'github-token', 'state-key'];
/** Settings as a library caller gives them: the same names and values as in the config file. */
export type SettingsInput = {
    [Name in SettingName]?: (Name extends 'price' ? string[] : Settings[Name]) | string | undefined;
};
/** What to measure, and where. */
export declare const CHECK_SETTINGS: readonly ['setup-command', 'test-command', 'test-report', 'lint-command', 'lint-report', 'coverage-command', 'coverage-report', 'min-coverage', 'working-directory'];
