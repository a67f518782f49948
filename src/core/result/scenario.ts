// A scenario is a list of steps in the running app. It is data, so nothing that a model writes runs beside the driver.
import { z } from 'zod';
import { digest } from '../text/digest.js';
import type { Spec } from './requirement.js';

export const MAX_STEPS = 40;
export const MAX_VISITS = 8;

const words = z.string().min(1).max(500);
const value = z.union([z.string().max(20_000), z.number().transform(String)]);
const variable = z.string().regex(/^\w{1,40}$/);
/** The driver puts the app's own origin before it, so it cannot name another host. */
const pathSchema = z
  .string()
  .max(2000)
  .regex(/^\/(?![/\\])\P{Cc}*$/u, 'expected a path of the app, such as /settings');

const location = {
  role: z
    .string()
    .regex(/^[a-z]+$/)
    .optional(),
  name: words.optional(),
  label: words.optional(),
  text: words.optional(),
  css: words.optional(),
  /** Text that the element contains. */
  has: words.optional(),
  /** Counted from 1. */
  nth: z.number().int().min(1).optional(),
};
const isLocated = ({ role, label, text, css }: Record<string, unknown>) =>
  [role, label, text, css].filter(Boolean).length === 1;
const ONE_WAY = 'expected exactly one of role, label, text and css';
const target = z
  .strictObject({ ...location, within: z.strictObject(location).refine(isLocated, ONE_WAY).optional() })
  .refine(isLocated, ONE_WAY);
export type Target = z.infer<typeof target>;

const textRules = { contains: words.optional(), lacks: words.optional(), equals: value.optional() };
export type TextRules = z.infer<z.ZodObject<typeof textRules>>;

function step<Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) {
  return z.strictObject({ do: z.literal(name), ...shape });
}

/** An expectation whose every rule is optional must still have one. */
function expectation<Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) {
  const hasRule = (given: object) => Object.keys(given).some((key) => !['do', 'on', 'name'].includes(key));
  return step(name, shape).refine(hasRule, 'expected something to compare with');
}

const stepSchema = z.discriminatedUnion('do', [
  step('goto', { path: pathSchema }),
  step('reload', {}),
  step('scroll', { to: z.enum(['top', 'bottom']) }),
  step('click', { on: target, how: z.enum(['right', 'double']).optional() }),
  step('hover', { on: target }),
  step('fill', { on: target, value }),
  step('select', { on: target, value }),
  step('press', { on: target.optional(), key: words }),
  step('upload', { on: target, file: words, value }),
  step('remember', { on: target, as: variable }),
  step('request', {
    method: z.enum(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']).default('GET'),
    path: pathSchema,
    headers: z.record(z.string(), value).optional(),
    /** `user:password`, for basic authentication. */
    login: words.optional(),
    json: z.json().optional(),
    form: z.record(z.string(), value).optional(),
    body: value.optional(),
    /** By variable name, a dotted path into the JSON response. */
    remember: z.record(variable, z.string()).optional(),
    /** Sends it repeatedly, with `{{n}}` counting from 1. */
    times: z.number().int().min(1).max(100).optional(),
  }),
  step('expect-visible', { on: target }),
  step('expect-absent', { on: target }),
  step('expect-count', { on: target, equals: z.number().int().min(0) }),
  step('expect-state', {
    on: target,
    is: z.enum(['checked', 'unchecked', 'enabled', 'disabled', 'focused', 'in-window']),
  }),
  step('expect-order', { on: target.optional(), texts: z.array(words).min(2) }),
  step('expect-position', {
    on: target,
    is: z.enum(['above', 'below', 'left-of', 'right-of', 'clear-of']),
    of: target,
  }),
  expectation('expect-text', { on: target.optional(), ...textRules }),
  expectation('expect-value', { on: target, ...textRules }),
  expectation('expect-attribute', { on: target, name: words, ...textRules }),
  expectation('expect-style', { on: target, name: words, ...textRules }),
  expectation('expect-url', textRules),
  expectation('expect-response', {
    status: z.union([z.number().int(), z.string().regex(/^[1-5]xx$/)]).optional(),
    /** By name, a part of the header's value. */
    headers: z.record(z.string(), value).optional(),
    /** By dotted path, the exact value. */
    json: z.record(z.string(), z.json()).optional(),
    order: z.array(words).min(2).optional(),
    ...textRules,
  }),
]);
export type Step = z.infer<typeof stepSchema>;
export type StepOf<Name extends Step['do']> = Extract<Step, { do: Name }>;
export const stepsSchema = z.array(stepSchema).max(MAX_STEPS).default([]);
/** It starts with the steps that all scenarios share, so it may be twice as long. */
const setupSchema = z
  .array(stepSchema)
  .max(2 * MAX_STEPS)
  .default([]);

const PHASES = ['setup', 'reach', 'effect'] as const;
export type Phase = (typeof PHASES)[number];

export const scenarioSchema = z.object({
  /** What it does, in one sentence. */
  summary: words,
  width: z.enum(['desktop', 'phone']).default('desktop'),
  /** Works before and after the change. */
  setup: setupSchema,
  /** Gets to what the change adds. */
  reach: stepsSchema,
  /** What the issue asks for. It is never rewritten. */
  effect: stepsSchema,
  /** What only a screenshot can show. */
  looks: words.nullable().default(null),
});
export type Scenario = z.infer<typeof scenarioSchema>;

export function stepsOf(scenario: Scenario): { phase: Phase; step: Step }[] {
  return PHASES.flatMap((phase) => scenario[phase].map((each) => ({ phase, step: each })));
}

/** The part of the scenario in which a run first failed. Null if it passed. */
export function failedPhase(scenario: Scenario, { failures: [first] }: { failures: StepFailure[] }): Phase | null {
  return (first && stepsOf(scenario)[first.step]?.phase) ?? null;
}

export function scenarioPath({ issue, id }: Spec): string {
  return `scenarios/${id.replace(/[^\w-]/g, '-')}-${digest([issue, id]).slice(0, 6)}.json`;
}

export function scenarioSource(scenario: Scenario): string {
  return `${JSON.stringify(scenario, null, 2)}\n`;
}

type Visit = StepOf<'goto' | 'request'>;
const isVisit = (each: Step): each is Visit => each.do === 'goto' || (each.do === 'request' && each.method === 'GET');

/** Pages and endpoints to request after `setup`, in order to compare them before and after a change. */
export const tourSchema = z.object({
  setup: setupSchema,
  visits: z.array(stepSchema).transform((steps) => steps.filter(isVisit).slice(0, 2 * MAX_VISITS)),
});
export type Tour = z.infer<typeof tourSchema>;

export function isExpectation(each: Step): boolean {
  return each.do.startsWith('expect-');
}

/** An expectation of the effect. Only such a step can tell the two sides apart: a click fails wherever a button is new. */
export function isClaim(each: { phase: Phase; step: Step } | undefined): boolean {
  return each?.phase === 'effect' && isExpectation(each.step);
}

export function needsBrowser(steps: Step[]): boolean {
  return steps.some((each) => each.do !== 'request' && each.do !== 'expect-response');
}

const failureSchema = z.object({
  /** The index in `stepsOf`. */
  step: z.number(),
  /** `missing`: no such element. `invisible`: it is there, but a user cannot see it. `error`: the step could not be done. */
  kind: z.enum(['missing', 'invisible', 'mismatch', 'error']),
  actual: z.string(),
});
export type StepFailure = z.infer<typeof failureSchema>;

/** What a scenario did on one side of the change. */
const sideSchema = z.object({
  /** A run ends at its first failure, except that the base goes on until an expectation of the effect fails. */
  failures: z.array(failureSchema),
  /** The start of the last response, or else of the page's text. */
  shown: z.string(),
  /** A digest of the page, to tell whether a later run shows the same. */
  page: z.string(),
  /** A key of the review's `screenshots`. */
  screenshot: z.string().nullable(),
  /** Other hosts that the page asked for, and could not reach. */
  blocked: z.array(z.string()),
});
export type ScenarioSide = z.infer<typeof sideSchema>;

export const scenarioResultSchema = z.object({
  /** The requirement's full id. */
  requirement: z.string(),
  /** Its name in the requirement's evidence, and its file under `probes`. */
  path: z.string(),
  scenario: scenarioSchema,
  /** Only `passes` and `fails` decide the requirement. `looks` is a model's reading of the screenshots. */
  outcome: z.enum(['passes', 'fails', 'looks', 'undecided', 'not-run']),
  /** A sentence that explains the outcome. Empty if it passes. */
  detail: z.string(),
  /** Set if it fails only in a situation that the issue does not name. */
  edge_case: z.literal(true).optional(),
  /** A search that found no trace of the control that a failed step looked for. `glob` null is the whole tree. */
  absent: z.object({ text: z.string(), glob: z.string().nullable() }).optional(),
  before: sideSchema.nullable(),
  after: sideSchema.nullable(),
});
export type ScenarioResult = z.infer<typeof scenarioResultSchema>;

/** JPEG files in base64, by the digest of their content. */
export type Screenshots = Record<string, string>;
