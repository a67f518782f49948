import { unescape } from 'node:querystring';
import { z } from 'zod';
import { validated } from './json.js';
import { MAX_MESSAGE_LENGTH, UnreadableReportError } from './limits.js';
import { isParseFailure, lintFinding, type LintFinding, type LintReport } from './report.js';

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

const NO_RESULTS =
  "It has no list of results, which in SARIF means that the tool failed. Look at the tool's own output.";
const ABSOLUTE_URI = /^(?:[a-z][a-z\d+.-]{0,30}:|\/)/i;
const MAX_BASE_CHAIN = 10;
const MAX_URI_LENGTH = 4096;

export function readSarif({ version, runs }: Record<string, unknown>): LintReport {
  if (typeof version === 'string' && version.startsWith('1.')) {
    throw new UnreadableReportError(
      'It is SARIF 1. Have the tool write version 2.1 (for .NET, ErrorLog=FILE,version=2.1).',
    );
  }
  if (!Array.isArray(runs) || runs.length === 0) throw new UnreadableReportError(NO_RESULTS);
  const report: LintReport = { kind: 'lint', format: 'sarif', findings: [], suppressed: 0, fatal: [] };
  for (const run of runs) addRun(report, validated(runSchema, run, 'SARIF'));
  return report;
}

function addRun(report: LintReport, run: Run): void {
  if (!run.results) throw new UnreadableReportError(NO_RESULTS);
  const components = [run.tool.driver, ...(run.tool.extensions ?? [])];
  const rules = new Map(components.flatMap((component) => component.rules ?? []).map((rule) => [rule.id, rule]));
  for (const entry of run.results) {
    const result = validated(resultSchema, entry, 'SARIF');
    if ((result.kind ?? 'fail') !== 'fail') continue;
    if (result.suppressions?.some(({ status }) => (status ?? 'accepted') === 'accepted')) {
      report.suppressed++;
      continue;
    }
    const id = result.ruleId ?? result.rule?.id ?? ruleByIndex(result, run)?.id;
    const finding = findingAt(result.locations?.[0], id, messageText(result.message, rules.get(id ?? ''), run), run);
    report.findings.push(finding);
    if (isParseFailure(finding)) report.fatal.push(finding);
  }
  for (const failure of toolFailures(run)) report.fatal.push(failure);
}

/** ESLint gives a syntax error only here, so breaking a file would otherwise look like fixing it. */
function toolFailures(run: Run): LintFinding[] {
  return (run.invocations ?? []).flatMap((invocation) => {
    const errors = [invocation.toolExecutionNotifications, invocation.toolConfigurationNotifications]
      .flatMap((notifications) => notifications ?? [])
      .filter(({ level }) => level === 'error')
      .map(({ locations, message }) => findingAt(locations?.[0], null, messageText(message, undefined, run), run));
    const failedSilently = errors.length === 0 && invocation.executionSuccessful === false;
    return failedSilently ? [lintFinding(null, null, null, 'The linter reports that its run failed.')] : errors;
  });
}

function ruleByIndex({ rule, ruleIndex }: Result, { tool }: Run): Rule | undefined {
  const component = tool.extensions?.[rule?.toolComponent?.index ?? -1] ?? tool.driver;
  return component.rules?.[ruleIndex ?? rule?.index ?? -1];
}

function messageText({ text, id, arguments: values }: Message, rule: Rule | undefined, run: Run): string {
  const key = id ?? '';
  const template =
    text ?? rule?.messageStrings?.[key]?.text ?? run.tool.driver.globalMessageStrings?.[key]?.text ?? key;
  if (!values) return template;
  // A template may repeat a long argument many times.
  let room = MAX_MESSAGE_LENGTH;
  return template.slice(0, MAX_MESSAGE_LENGTH).replace(/\{\{|\}\}|\{(\d{1,3})\}/g, (token, index?: string) => {
    const value = (index === undefined ? token.charAt(0) : (values[Number(index)] ?? token)).slice(0, room);
    room -= value.length;
    return value;
  });
}

function findingAt(location: Location | undefined, rule: string | null | undefined, message: string, run: Run) {
  const { artifactLocation: given, region } = location?.physicalLocation ?? {};
  const artifact = given?.uri ? given : run.artifacts?.[given?.index ?? -1]?.location;
  const file = artifact?.uri ? pathOf(artifact.uri, artifact.uriBaseId, run) : null;
  return lintFinding(file, region?.startLine, rule, message);
}

/** A `file:` URI stays one; a relative reference is decoded here, as nothing later could tell that it was encoded. */
function pathOf(reference: string, baseId: string | null | undefined, run: Run): string {
  let uri = reference;
  let base = run.originalUriBaseIds?.[baseId ?? ''];
  for (let step = 0; base?.uri && !ABSOLUTE_URI.test(uri) && step < MAX_BASE_CHAIN; step++) {
    if (base.uri.length + uri.length > MAX_URI_LENGTH) break;
    uri = base.uri.endsWith('/') ? base.uri + uri : `${base.uri}/${uri}`;
    base = run.originalUriBaseIds?.[base.uriBaseId ?? ''];
  }
  return /^file:/i.test(uri) || uri.length > MAX_URI_LENGTH ? uri : unescape(uri);
}
