import { z } from 'zod';

// The parts of SARIF 2.1.0 that a finding is made from.

const artifactLocation = z.object({
  uri: z.string().nullish(),
  uriBaseId: z.string().nullish(),
  index: z.int().nullish(),
});

const location = z.object({
  physicalLocation: z
    .object({
      artifactLocation: artifactLocation.nullish(),
      region: z.object({ startLine: z.number().nullish() }).nullish(),
    })
    .nullish(),
});

const message = z.object({
  text: z.string().nullish(),
  id: z.string().nullish(),
  arguments: z.array(z.string()).nullish(),
});

const messageStrings = z.record(z.string(), z.object({ text: z.string() })).nullish();
const rule = z.object({ id: z.string(), messageStrings });
const toolComponent = z.object({ rules: z.array(rule).nullish(), globalMessageStrings: messageStrings });
const notification = z.object({ level: z.string().nullish(), message, locations: z.array(location).nullish() });

export const resultSchema = z.object({
  kind: z.string().nullish(),
  ruleId: z.string().nullish(),
  ruleIndex: z.int().nullish(),
  rule: z
    .object({
      id: z.string().nullish(),
      index: z.int().nullish(),
      toolComponent: z.object({ index: z.int().nullish() }).nullish(),
    })
    .nullish(),
  message,
  locations: z.array(location).nullish(),
  suppressions: z.array(z.object({ status: z.string().nullish() })).nullish(),
});

export const runSchema = z.object({
  tool: z.object({ driver: toolComponent, extensions: z.array(toolComponent).nullish() }),
  results: z.array(z.unknown()).nullish(),
  artifacts: z.array(z.object({ location: artifactLocation.nullish() })).nullish(),
  originalUriBaseIds: z.record(z.string(), artifactLocation).nullish(),
  invocations: z
    .array(
      z.object({
        executionSuccessful: z.boolean().nullish(),
        toolExecutionNotifications: z.array(notification).nullish(),
        toolConfigurationNotifications: z.array(notification).nullish(),
      }),
    )
    .nullish(),
});

export type Run = z.infer<typeof runSchema>;
export type Result = z.infer<typeof resultSchema>;
export type Rule = z.infer<typeof rule>;
export type Message = z.infer<typeof message>;
export type Location = z.infer<typeof location>;
