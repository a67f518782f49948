// What action.yml, issuegate.schema.json and the table of docs/reference/settings.md must hold, given the settings schema.
import { stringify } from 'yaml';
import { z } from 'zod';
import { CONFIG_VERSION } from '../../src/core/settings/config-file.js';
import { NEVER_FROM_FILE, ONLY_FROM_FILE, SETTING_NAMES, settingsSchema } from '../../src/core/settings/settings.js';

const OUTPUTS = {
  verdict: 'satisfied, partial, missing or unknown',
  'missing-items': 'What is still missing, as a JSON array of strings',
  'suggested-follow-up': 'The next step; for unknown, the remedy',
  'review-path': 'A file that holds the whole review as JSON',
  'patch-path': 'A file that git apply takes; empty when no patch is suggested',
  'evidence-path':
    'One self-contained HTML page with the evidence, and any screenshots; empty when nothing was audited',
  cost: 'USD spent on models; empty when a model has no known price',
};

const SETTINGS = SETTING_NAMES.map((name) => {
  const { description } = settingsSchema.shape[name];
  const fallback = settingsSchema.shape[name].parse(undefined);
  return {
    name,
    description,
    fallback,
    shown: JSON.stringify(fallback ?? '').replace(/[[\]"]/g, ''),
    inFile: !NEVER_FROM_FILE.includes(name),
  };
});

export function actionManifest() {
  // The runner passes a default as if it were typed, so it would beat the config file.
  const input = ({ name, description, shown }) => ({
    description: shown ? `${description} (default: ${shown})` : description,
    ...(name === 'github-token' && { default: '${{ github.token }}' }),
  });
  const manifest = {
    name: 'issuegate',
    description: "Audits a pull request against its issue's requirements, with evidence.",
    branding: { icon: 'check-square', color: 'green' },
    inputs: Object.fromEntries(
      SETTINGS.filter(({ name }) => !ONLY_FROM_FILE.includes(name)).map((setting) => [setting.name, input(setting)]),
    ),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action.js', post: 'dist/post.js', 'post-if': 'always()' },
  };
  return `# Generated from src/core/settings/settings.ts by: npx vitest run test/adoption --update\n${stringify(manifest, { lineWidth: 0 })}`;
}

export function configSchema() {
  const property = ({ name, description, fallback }) => {
    const {
      $schema: _,
      description: __,
      default: ___,
      ...shape
    } = z.toJSONSchema(settingsSchema.shape[name], {
      io: 'input',
      target: 'draft-7',
      override: ({ jsonSchema }) => {
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    });
    return [name, { description, ...typeOf(shape, fallback), default: fallback }];
  };
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'issuegate config',
    type: 'object',
    additionalProperties: false,
    properties: {
      version: { description: "This file's format", const: CONFIG_VERSION },
      ...Object.fromEntries(SETTINGS.filter(({ inFile }) => inFile).map(property)),
    },
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

/** A list may also be written as text; an editor should offer only true and false for a flag. */
function typeOf(shape, fallback) {
  if (typeof fallback === 'boolean') return { type: 'boolean' };
  if (shape.type !== 'array') return shape;
  const items = withTextForLists(shape.items);
  if (items.properties?.text) return { ...shape, items: { anyOf: [items, { type: 'string' }] } };
  if (items.properties?.['working-directory']) return { ...shape, items };
  const choice = `(${shape.items.enum?.join('|')})`;
  return {
    anyOf: [shape, { type: 'string', ...(shape.items.enum && { pattern: `^${choice}(\\s*,\\s*${choice})*$` }) }],
  };
}

function withTextForLists(item) {
  const properties = Object.entries(item.properties ?? {}).map(([name, shape]) => [
    name,
    shape.type === 'array' ? typeOf(shape) : shape,
  ]);
  return { ...item, properties: Object.fromEntries(properties) };
}

export function settingsTable() {
  const row = ({ name, description, shown, inFile }) =>
    `| \`${name}\`${inFile ? '' : ' †'} | ${description.replace(/[*|]/g, '\\$&')} | ${shown && `\`${shown}\``} |`;
  return ['| Setting | Meaning | Default |', '|---|---|---|', ...SETTINGS.map(row)].join('\n');
}

export function outputsTable() {
  const rows = Object.entries(OUTPUTS).map(([name, description]) => `| \`${name}\` | ${description} |`);
  return ['| Output | Value |', '|---|---|', ...rows].join('\n');
}
