import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseConfig } from '../../src/core/settings/config-file.js';
import { actionManifest, configSchema, outputsTable, settingsTable } from './settings-files.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

describe('files generated from the settings schema (--update rewrites them)', () => {
  it('action.yml is current', async () => {
    await expect(actionManifest()).toMatchFileSnapshot('../../action.yml');
  });

  it('issuegate.schema.json is current', async () => {
    await expect(configSchema()).toMatchFileSnapshot('../../issuegate.schema.json');
  });

  it('the tables of docs/reference/settings.md are current', async () => {
    const page = read('docs/reference/settings.md')
      .replace(/^\| Setting \|.*(\n\|.*)*/m, settingsTable)
      .replace(/^\| Output \|.*(\n\|.*)*/m, outputsTable);
    expect(page).toContain(settingsTable());
    await expect(page).toMatchFileSnapshot('../../docs/reference/settings.md');
  });

  it('no input has a default that would beat the config file', () => {
    const inputs = Object.entries(parse(actionManifest()).inputs);
    expect(inputs.filter(([, input]) => 'default' in input).map(([name]) => name)).toEqual(['github-token']);
  });
});

describe('the JSON Schema agrees with the product', () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(configSchema()));
  const accepts = (text) => {
    try {
      return Boolean(parseConfig(text, 'issuegate.yml'));
    } catch {
      return false;
    }
  };

  it.each([
    ['fail-on: [missing, too-large]', true],
    ['fail-on: missing, partial', true],
    ['fail-on: mising', false],
    ['failon: missing', false],
    ['api-key: dummy', false],
    ['version: 2', false],
    ['no-issue: use-description', true],
    ['no-issue: ignore', false],
    ['max-iterations: 21', false],
    ['min-coverage: 80', true],
    ['min-coverage: 180', false],
    ['prove: true', true],
    ['prove: perhaps', false],
    ['price: 2/10', true],
    ['price: [small=1/5, large=2/10]', true],
    ['paths: ["src/**"]', true],
    ['criteria: [{name: correctness, weight: 10}]', true],
    ['criteria: [{name: correctness}]', false],
    ['criteria: correctness=10, style=2', true],
    ['projects: [{working-directory: api, test-report: junit.xml}]', true],
    ['projects: api', false],
    ['rules: [{text: Has a migration, paths: db/}]', true],
    [read('.github/issuegate.yml'), true],
  ])('on %j', (text, valid) => {
    expect({ editor: validate(parse(text)), product: accepts(text) }).toEqual({ editor: valid, product: valid });
  });
});
