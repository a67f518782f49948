// GitHub's published REST description and GraphQL schema, read on first use.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';

const read = (path) => JSON.parse(readFileSync(join(import.meta.dirname, path), 'utf8'));
const graphqlJs = createRequire(import.meta.url)('graphql');

let description;
let graphSchema;
const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });

function rest() {
  if (description) return description;
  description = read('github-openapi.json');
  ajv.addSchema({ components: { schemas: forAjv(description.components.schemas) } }, 'github', undefined, false);
  return description;
}

/** Ajv refuses a `nullable` that has no `type`, and one beside an `enum` that lacks null. */
function forAjv(node) {
  if (Array.isArray(node)) return node.map(forAjv);
  if (node === null || typeof node !== 'object') return node;
  const { nullable, ...schema } = Object.fromEntries(Object.entries(node).map(([name, part]) => [name, forAjv(part)]));
  if (typeof schema.$ref === 'string') schema.$ref = `github${schema.$ref}`;
  return nullable === true ? { anyOf: [schema, { type: 'null' }] } : schema;
}

function resolved(node) {
  const path = node.$ref?.split('/').slice(1);
  return path ? resolved(path.reduce((parent, name) => parent[name], rest())) : node;
}

const validators = new Map();
function problems(schema, value) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(forAjv(schema)));
  const validate = validators.get(schema);
  return validate(value) ? null : ajv.errorsText(validate.errors);
}

/** Adds a placeholder for each field that the schema requires and `value` leaves out. */
function completed(node, value) {
  const schema = resolved(node);
  if (value === null || (value === undefined && schema.nullable)) return null;
  if (schema.allOf) return schema.allOf.reduce((part, each) => completed(each, part), value);
  const choices = (schema.oneOf ?? schema.anyOf)?.map(resolved);
  if (choices) return completed(choices.find(({ type }) => type === typeof value) ?? choices[0], value);
  if (schema.type === 'array') return (value ?? []).map((item) => completed(schema.items, item));
  if (schema.type !== 'object') return value ?? schema.enum?.[0] ?? { string: '', boolean: false }[schema.type] ?? 0;
  const given = Object.keys(value ?? {}).filter((name) => value[name] !== undefined);
  const names = [...new Set([...given, ...(schema.required ?? [])])];
  const field = (name) => {
    if (schema.properties?.[name]) return completed(schema.properties[name], value?.[name]);
    if (given.includes(name)) throw new Error(`GitHub's schema has no field "${name}" here`);
    return '';
  };
  return Object.fromEntries(names.map((name) => [name, field(name)]));
}

const operations = new Map();

/** The published operation with this id: how to match, check and answer it. */
export function operation(id) {
  if (!operations.has(id)) operations.set(id, describe(id));
  return operations.get(id);
}

function describe(id) {
  const found = Object.entries(rest().paths)
    .flatMap(([path, methods]) => Object.entries(methods).map(([verb, each]) => [path, verb, each]))
    .find(([, , each]) => each.operationId === id);
  if (!found) throw new Error(`github-openapi.json lacks ${id}. Run: node scripts/github-schema.js`);
  const [template, method, spec] = found;
  const pattern = template.replaceAll('...', '\\.{3}').replace(/\{([a-z_]+)\}/g, (_, name) => {
    return `(?<${name}>${name === 'path' ? '.+' : /_(number|id)$/.test(name) ? '\\d+' : '[^/]+?'})`;
  });
  const queryNames = spec.parameters.map(resolved).flatMap((each) => (each.in === 'query' ? [each.name] : []));
  const bodySchema = spec.requestBody?.content['application/json'].schema;
  return {
    match: (verb, path) => verb.toLowerCase() === method && new RegExp(`^${pattern}$`).exec(path)?.groups,
    /** What is wrong with a request, or null. */
    check(query, body) {
      const stray = [
        ...Object.keys(query).filter((name) => !queryNames.includes(name)),
        ...Object.keys(body ?? {}).filter((name) => !bodySchema?.properties[name]),
      ];
      return stray.length > 0 ? `unknown parameters: ${stray.join()}` : bodySchema ? problems(bodySchema, body) : null;
    },
    answer(partial) {
      const status = Object.keys(spec.responses).find((code) => code.startsWith('2'));
      if (status === '204') return { status: 204 };
      const { schema } = resolved(spec.responses[status]).content['application/json'];
      const body = completed(schema, partial);
      const wrong = problems(schema, body);
      if (wrong) throw new Error(`The answer to ${id} breaks GitHub's schema: ${wrong}`);
      return { status: Number(status), body };
    },
  };
}

export function runGraphQL(source, variableValues, rootValue) {
  if (!graphSchema) {
    const introspection = read('../../node_modules/@octokit/graphql-schema/schema.json');
    graphSchema = graphqlJs.buildClientSchema(introspection.data ?? introspection, { assumeValid: true });
  }
  return graphqlJs.graphql({ schema: graphSchema, source, variableValues, rootValue });
}
