import { z } from 'zod';
export type { Criterion } from './values.js';
declare const COMMANDS: {
    'setup-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'test-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'test-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'lint-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'lint-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'coverage-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'coverage-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'probe-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
};
export type CommandName = keyof typeof COMMANDS;
declare const project: z.ZodObject<{
    'setup-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'test-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'test-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'lint-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'lint-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'coverage-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'coverage-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'probe-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'working-directory': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'min-coverage': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
}, z.core.$strict>;
export type Project = z.output<typeof project>;
export declare const MAX_PROJECTS = 200;
/** A command takes a whole group as flags, and a remembered result depends on whole groups. */
declare const GROUPS: {
    Model: {
        provider: z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
            anthropic: "anthropic";
            bedrock: "bedrock";
            foundry: "foundry";
            openai: "openai";
            "openai-compatible": "openai-compatible";
            vertex: "vertex";
        }>, unknown>>;
        model: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        effort: z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
            high: "high";
            low: "low";
            max: "max";
            medium: "medium";
            xhigh: "xhigh";
        }>, unknown>>;
        'base-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
        'api-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'context-window': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
        price: z.ZodDefault<z.ZodPreprocess<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodString, z.ZodTransform<{
            model: string | null;
            input: number;
            output: number;
        }, string>>>, unknown>, unknown>>;
        record: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        replay: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    };
    Critic: {
        'critic-provider': z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
            anthropic: "anthropic";
            bedrock: "bedrock";
            foundry: "foundry";
            openai: "openai";
            "openai-compatible": "openai-compatible";
            vertex: "vertex";
        }>, unknown>>;
        'critic-model': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'critic-base-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
        'critic-api-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    };
    Gate: {
        'fail-on': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPreprocess<z.ZodEnum<{
            checks: "checks";
            missing: "missing";
            "needs-human": "needs-human";
            never: "never";
            partial: "partial";
            regression: "regression";
            "too-large": "too-large";
            unknown: "unknown";
        }>, unknown>>, unknown>>;
        'on-error': z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
            block: "block";
            pass: "pass";
        }>, unknown>>;
        'no-issue': z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
            fail: "fail";
            skip: "skip";
            "use-description": "use-description";
        }>, unknown>>;
        paths: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodTransform<string, string>>>, unknown>>;
        skip: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>, unknown>>;
        'allow-repos': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
        'quote-private-issues': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
        'cache-directory': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'github-token': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    };
    Trackers: {
        'jira-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
        'jira-email': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'jira-token': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'jira-projects': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>, unknown>>;
        'jira-criteria-field': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'linear-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
        'linear-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'linear-teams': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>, unknown>>;
        'spec-paths': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodTransform<string, string>>>, unknown>>;
        images: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    };
    Action: {
        'gate-id': z.ZodDefault<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>;
        'override-label': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'self-waivers': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
        'inline-comments': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
        'state-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    };
    Limits: {
        'max-cost': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
        'token-budget': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
        timeout: z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    };
    Setup: {
        'setup-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'working-directory': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        services: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPreprocess<z.ZodEnum<{
            postgres: "postgres";
            redis: "redis";
        }>, unknown>>, unknown>>;
    };
    Checks: {
        'test-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'test-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
        'lint-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'lint-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
        'coverage-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'coverage-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
        'min-coverage': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
        projects: z.ZodOptional<z.ZodArray<z.ZodObject<{
            'setup-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
            'test-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
            'test-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
            'lint-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
            'lint-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
            'coverage-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
            'coverage-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
            'probe-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
            'working-directory': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
            'min-coverage': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
        }, z.core.$strict>>>;
    };
    Sandbox: {
        'command-timeout': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
        sandbox: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
            bubblewrap: "bubblewrap";
            none: "none";
        }>, unknown>>;
        'memory-limit': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
        'process-limit': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
        'disk-limit': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
        'pass-env': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
        'allow-network': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    };
    Proof: {
        prove: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
        'probe-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        app: z.ZodOptional<z.ZodObject<{
            build: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
            start: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>;
            port: z.ZodPreprocess<z.ZodNumber, unknown>;
            ready: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>;
            seed: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
            env: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodNull]>, z.ZodTransform<string, string | number | boolean | null>>>>>;
        }, z.core.$strict>>;
        browser: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    };
    Loop: {
        'max-iterations': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
        'target-score': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
        criteria: z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodObject<{
            name: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>;
            weight: z.ZodPreprocess<z.ZodNumber, unknown>;
            description: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        }, z.core.$strict>>, unknown>>;
    };
};
export type SettingGroup = keyof typeof GROUPS;
/** Every setting, under the one name it has as Action input, CLI flag and config key. */
export declare const settingsSchema: z.ZodObject<{
    provider: z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
        anthropic: "anthropic";
        bedrock: "bedrock";
        foundry: "foundry";
        openai: "openai";
        "openai-compatible": "openai-compatible";
        vertex: "vertex";
    }>, unknown>>;
    model: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    effort: z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
        high: "high";
        low: "low";
        max: "max";
        medium: "medium";
        xhigh: "xhigh";
    }>, unknown>>;
    'base-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
    'api-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'context-window': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
    price: z.ZodDefault<z.ZodPreprocess<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodString, z.ZodTransform<{
        model: string | null;
        input: number;
        output: number;
    }, string>>>, unknown>, unknown>>;
    record: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    replay: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'critic-provider': z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
        anthropic: "anthropic";
        bedrock: "bedrock";
        foundry: "foundry";
        openai: "openai";
        "openai-compatible": "openai-compatible";
        vertex: "vertex";
    }>, unknown>>;
    'critic-model': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'critic-base-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
    'critic-api-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'fail-on': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPreprocess<z.ZodEnum<{
        checks: "checks";
        missing: "missing";
        "needs-human": "needs-human";
        never: "never";
        partial: "partial";
        regression: "regression";
        "too-large": "too-large";
        unknown: "unknown";
    }>, unknown>>, unknown>>;
    'on-error': z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
        block: "block";
        pass: "pass";
    }>, unknown>>;
    'no-issue': z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
        fail: "fail";
        skip: "skip";
        "use-description": "use-description";
    }>, unknown>>;
    paths: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodTransform<string, string>>>, unknown>>;
    skip: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>, unknown>>;
    'allow-repos': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'quote-private-issues': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'cache-directory': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'github-token': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'jira-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
    'jira-email': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'jira-token': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'jira-projects': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>, unknown>>;
    'jira-criteria-field': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'linear-url': z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodURL>>;
    'linear-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'linear-teams': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>, unknown>>;
    'spec-paths': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodTransform<string, string>>>, unknown>>;
    images: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'gate-id': z.ZodDefault<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>;
    'override-label': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'self-waivers': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'inline-comments': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'state-key': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'max-cost': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'token-budget': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    timeout: z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'setup-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'working-directory': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    services: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPreprocess<z.ZodEnum<{
        postgres: "postgres";
        redis: "redis";
    }>, unknown>>, unknown>>;
    'test-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'test-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'lint-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'lint-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'coverage-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'coverage-report': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'min-coverage': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
    projects: z.ZodOptional<z.ZodArray<z.ZodObject<{
        'setup-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'test-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'test-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
        'lint-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'lint-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
        'coverage-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'coverage-report': z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
        'probe-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'working-directory': z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        'min-coverage': z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
    }, z.core.$strict>>>;
    'command-timeout': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    sandbox: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
        bubblewrap: "bubblewrap";
        none: "none";
    }>, unknown>>;
    'memory-limit': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'process-limit': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'disk-limit': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'pass-env': z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>, unknown>>;
    'allow-network': z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    prove: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    'probe-command': z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    app: z.ZodOptional<z.ZodObject<{
        build: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        start: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>;
        port: z.ZodPreprocess<z.ZodNumber, unknown>;
        ready: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>;
        seed: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
        env: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodNull]>, z.ZodTransform<string, string | number | boolean | null>>>>>;
    }, z.core.$strict>>;
    browser: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    'max-iterations': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    'target-score': z.ZodDefault<z.ZodPreprocess<z.ZodNumber, unknown>>;
    criteria: z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodObject<{
        name: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>;
        weight: z.ZodPreprocess<z.ZodNumber, unknown>;
        description: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    }, z.core.$strict>>, unknown>>;
    issue: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
    instructions: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>;
    rules: z.ZodDefault<z.ZodArray<z.ZodPreprocess<z.ZodObject<{
        text: z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>;
        paths: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodTransform<string, string>>>, unknown>>;
        core: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    }, z.core.$strict>, unknown>>>;
    repair: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
    config: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
}, z.core.$strip>;
export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;
export declare const SETTING_NAMES: ("allow-network" | "allow-repos" | "api-key" | "app" | "base-url" | "browser" | "cache-directory" | "command-timeout" | "config" | "context-window" | "coverage-command" | "coverage-report" | "criteria" | "critic-api-key" | "critic-base-url" | "critic-model" | "critic-provider" | "disk-limit" | "effort" | "fail-on" | "gate-id" | "github-token" | "images" | "inline-comments" | "instructions" | "issue" | "jira-criteria-field" | "jira-email" | "jira-projects" | "jira-token" | "jira-url" | "linear-key" | "linear-teams" | "linear-url" | "lint-command" | "lint-report" | "max-cost" | "max-iterations" | "memory-limit" | "min-coverage" | "model" | "no-issue" | "on-error" | "override-label" | "pass-env" | "paths" | "price" | "probe-command" | "process-limit" | "projects" | "prove" | "provider" | "quote-private-issues" | "record" | "repair" | "replay" | "rules" | "sandbox" | "self-waivers" | "services" | "setup-command" | "skip" | "spec-paths" | "state-key" | "target-score" | "test-command" | "test-report" | "timeout" | "token-budget" | "working-directory")[];
/** These decide where secrets go and what code may reach, so a file in the repository never sets them. */
export declare const NEVER_FROM_FILE: readonly SettingName[];
export declare const SECRET_SETTINGS: readonly ['api-key', 'critic-api-key', 'github-token', 'state-key', 'jira-token', 'linear-key'];
/** These are too structured for an input or a flag. */
export declare const ONLY_FROM_FILE: readonly SettingName[];
type RuleInput = string | {
    text: string;
    paths?: string[];
    core?: boolean;
};
/** Settings as a library caller gives them: the same names and values as in the config file. */
export type SettingsInput = {
    [Name in SettingName]?: (Name extends 'price' ? string[] : Name extends 'rules' ? RuleInput[] : Settings[Name]) | string | undefined;
};
export declare function settingsIn(...groups: SettingGroup[]): SettingName[];
/** The values in these groups that a result can depend on. */
export declare function valuesIn(settings: Settings, ...groups: SettingGroup[]): Record<string, unknown>;
