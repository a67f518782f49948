import { z } from 'zod';
import type { JsonSchema } from './model.js';

/** The part of JSON Schema that replies use. */
export interface Shape {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  minimum?: number;
  maximum?: number;
}

/** In the dialect that servers with structured output share. */
export function toJsonSchema(schema: z.ZodType): JsonSchema & Shape {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ jsonSchema: node }) {
      if (node.properties) node.additionalProperties = false;
      // Strict servers want every field to be required. A default still serves a reply that leaves its field out.
      for (const [key, field] of Object.entries(node.properties ?? {})) {
        if (typeof field !== 'object' || !('default' in field)) continue;
        delete field.default;
        node.required = [...(node.required ?? []), key];
      }
      if (node.oneOf) node.anyOf = node.oneOf;
      delete node.oneOf;
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
    },
  });
  return json as JsonSchema & Shape;
}

/** As a TypeScript type, which takes far fewer tokens than JSON Schema. */
export function describeShape(shape: Shape): string {
  return shape.description ? `${typeOf(shape)} /* ${shape.description} */` : typeOf(shape);
}

function typeOf(shape: Shape): string {
  const values = literalsOf(shape);
  if (values.length > 0) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (shape.anyOf) return shape.anyOf.map(describeShape).join(' | ');
  return [shape.type ?? 'any']
    .flat()
    .map((type) => namedType(type, shape))
    .join(' | ');
}

function namedType(type: string, { items = {}, properties = {}, required = [], minimum, maximum }: Shape): string {
  if (type === 'array') return `Array<${describeShape(items)}>`;
  if (type === 'object') {
    const field = ([name, shape]: [string, Shape]) =>
      `"${name}"${required.includes(name) ? '' : '?'}: ${describeShape(shape)}`;
    return `{${Object.entries(properties).map(field).join(', ')}}`;
  }
  const bounded = type !== 'null' && minimum !== undefined && maximum !== undefined;
  return bounded ? `${type} (${minimum} to ${maximum})` : type;
}

function literalsOf(shape: Shape): unknown[] {
  return shape.enum ?? (shape.const === undefined ? [] : [shape.const]);
}

export function keysOf(shape: Shape): string[] {
  return shape.anyOf?.flatMap(keysOf) ?? Object.keys(shape.properties ?? {});
}

/** Models write `Needs_Human` for `needs-human`. */
export function normaliseEnums(value: unknown, shape: Shape): unknown {
  if (shape.anyOf) return shape.anyOf.reduce(normaliseEnums, value);
  if (typeof value === 'string') {
    const literals = literalsOf(shape);
    if (literals.includes(value)) return value;
    return literals.find((literal) => typeof literal === 'string' && plain(literal) === plain(value)) ?? value;
  }
  if (Array.isArray(value)) return value.map((item) => normaliseEnums(item, shape.items ?? {}));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, normaliseEnums(part, shape.properties?.[key] ?? {})]),
  );
}

function plain(word: string): string {
  return word.trim().toLowerCase().replace(/[\s_]/g, '-');
}

/** Gives an empty value to each required field that is absent and that `isNew` accepts. */
export function fillMissingFields(value: unknown, shape: Shape, isNew: (key: string) => boolean): unknown {
  if (shape.anyOf) return shape.anyOf.reduce((filled, option) => fillMissingFields(filled, option, isNew), value);
  if (Array.isArray(value)) return value.map((item) => fillMissingFields(item, shape.items ?? {}, isNew));
  if (typeof value !== 'object' || value === null) return value;
  const fields: Record<string, unknown> = { ...value };
  for (const [key, field] of Object.entries(shape.properties ?? {})) {
    if (key in fields) fields[key] = fillMissingFields(fields[key], field, isNew);
    else if (shape.required?.includes(key) && isNew(key)) fields[key] = emptyValue(field);
  }
  return fields;
}

/** Undefined for a number, a choice or an object, since any value would be a guess. */
function emptyValue(shape: Shape): unknown {
  const types = new Set((shape.anyOf ?? [shape]).flatMap(({ type }) => type ?? []));
  if (types.has('null')) return null;
  if (types.has('array')) return [];
  if (types.has('boolean')) return false;
  return shape.type === 'string' && literalsOf(shape).length === 0 ? '' : undefined;
}
