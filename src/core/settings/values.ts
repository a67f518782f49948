import { parse } from 'yaml';
import { z } from 'zod';
import { globProblem } from '../text/glob.js';

// Each reads a value both as YAML gives it and as the text of an input or a flag.

export const text = z.union([z.string(), z.number().transform(String)], 'expected text').pipe(z.string().trim().min(1));

export const flag = z.union([z.boolean(), z.string().trim().pipe(z.stringbool())], 'expected true or false');

export function number(range: z.ZodNumber, unit = '') {
  return z.preprocess(
    (value) => (typeof value === 'string' ? Number(value.replace(unit, '').trim() || Number.NaN) : value),
    range,
  );
}

export function choice<const T extends readonly [string, ...string[]]>(values: T) {
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
    z.enum(values, `expected one of ${values.join(', ')}`),
  );
}

// A comma inside braces belongs to a glob.
const LIST_ITEM = /(?:\{[^{}\n]*\}|[^,\n])+/g;

/** A YAML list, or text with commas or line breaks between the items. */
export function list<T extends z.ZodType>(item: T) {
  return z.preprocess((value) => {
    if (typeof value !== 'string') return value;
    return (value.match(LIST_ITEM) ?? []).map((part) => part.trim()).filter(Boolean);
  }, z.array(item));
}

/** An input of several lines is often written as a YAML list, whose dashes and quotes then reach us. */
export const globs = list(
  text
    .transform((glob) => glob.replace(/^- +/, '').replace(/^(['"])(.+)\1$/, '$2'))
    .superRefine((glob, context) => {
      const problem = globProblem(glob);
      if (problem) context.addIssue(problem);
    }),
);

const PRICE = /^(?:(\S+?)\s*=\s*)?\$?(\d*\.?\d+)\s*[/,]\s*\$?(\d*\.?\d+)$/;

export const prices = z.preprocess(
  (value) => (typeof value === 'string' && PRICE.test(value.trim()) ? [value] : value),
  list(
    z
      .string()
      .trim()
      .regex(PRICE, 'expected USD per million input and output tokens, as in "2/10" or "my-model=2/10"')
      .transform((entry) => {
        const [, model, input, output] = PRICE.exec(entry) ?? [];
        return { model: model ?? null, input: Number(input), output: Number(output) };
      }),
  ),
);

const criterion = z.strictObject({
  name: text,
  weight: number(z.number().positive()),
  description: text.default(''),
});
export type Criterion = z.output<typeof criterion>;

const SHORT_CRITERION = /^([^=:\n]+)[=:]\s*(\d*\.?\d+)\s*(?::(.*))?$/;

/** A YAML or JSON list, or the short form `correctness=10, style=2`. */
export const criteria = z.preprocess((value, context) => {
  if (typeof value !== 'string') return value;
  if (!/^\s*[-[]/.test(value))
    return value
      .split(/\n|,(?=[^,=:\n]+[=:]\s*\d)/)
      .filter((part) => part.trim())
      .map(shortCriterion);
  try {
    return parse(value) as unknown;
  } catch {
    context.addIssue('expected a YAML list of name, weight and description');
    return z.NEVER;
  }
}, z.array(criterion).min(1).max(20));

function shortCriterion(entry: string): unknown {
  const [, name, weight, description] = SHORT_CRITERION.exec(entry.trim()) ?? [];
  return { name: name ?? entry, weight, description: description?.trim() || undefined };
}

/** What stands before the number in a ticket's key. */
export const keyPrefixes = list(
  text.pipe(
    z
      .string()
      .regex(/^[a-z\d]\w{0,49}$/i, 'expected a key without its number, such as PROJ')
      .toUpperCase(),
  ),
);

const MAX_RULES = 50;

const rule = z.strictObject({
  text: text.pipe(z.string().max(2000, 'expected at most 2,000 characters')),
  paths: globs.default([]),
  core: flag.default(false),
});

export const rules = z
  .array(
    z.preprocess((value) => (typeof value === 'string' ? { text: value } : value), rule),
    'expected a list of rules',
  )
  .max(MAX_RULES, `expected at most ${MAX_RULES} rules, so join some or remove some`);

const SIZE = /^(\d+(?:\.\d+)?) *(?:([mg])(?:i?b)?)?$/i;

/** A number of megabytes, or a size such as `512MB` or `4G`. */
export const megabytes = z.preprocess((value) => {
  const [, amount, unit] = (typeof value === 'string' && SIZE.exec(value.trim())) || [];
  return amount ? Number(amount) * (unit?.toLowerCase() === 'g' ? 1024 : 1) : value;
}, z.number('expected megabytes, as in 4096, 512MB or 4GB').positive());
