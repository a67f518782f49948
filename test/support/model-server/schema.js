import { demand, onlyKeys } from './http.js';

const ANTHROPIC_KEYWORDS = [
  'type',
  'description',
  'title',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'enum',
  'const',
  'anyOf',
  'allOf',
  '$ref',
  '$defs',
  'pattern',
  'format',
  'minItems',
];

function nodesOf(schema) {
  const { properties = {}, $defs = {}, anyOf = [], allOf = [], items } = schema;
  const children = [
    ...Object.values(properties),
    ...Object.values($defs),
    ...anyOf,
    ...allOf,
    ...(items ? [items] : []),
  ];
  return [schema, ...children.flatMap(nodesOf)];
}

const optionalIn = ({ properties = {}, required = [] }) =>
  Object.keys(properties).filter((name) => !required.includes(name));

function checkClosed(nodes, place) {
  for (const node of nodes.filter(({ type }) => [type].flat().includes('object'))) {
    demand(node.additionalProperties === false, `${place}: additionalProperties must be false`);
  }
}

export function checkAnthropicSchema(schema) {
  const place = 'output_config.format.schema';
  const nodes = nodesOf(schema);
  checkClosed(nodes, place);
  for (const node of nodes) {
    onlyKeys(node, ANTHROPIC_KEYWORDS, `${place}.`);
    demand((node.minItems ?? 0) <= 1, `${place}: minItems must be 0 or 1`);
    demand(node.$ref !== '#', `${place}: recursion is not supported`);
  }
  demand(nodes.flatMap(optionalIn).length <= 24, `${place}: too many optional parameters`);
  demand(nodes.filter((node) => node.anyOf ?? Array.isArray(node.type)).length <= 16, `${place}: too many unions`);
}

export function checkStrictSchema(schema) {
  const place = 'Invalid schema for response_format';
  const nodes = nodesOf(schema);
  demand(schema.type === 'object', `${place}: the root must be an object`);
  checkClosed(nodes, place);
  demand(!nodes.some((node) => node.oneOf), `${place}: oneOf is not permitted`);
  demand(nodes.flatMap(optionalIn).length === 0, `${place}: every property must be required`);
}
