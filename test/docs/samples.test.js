// Every command, config, workflow and program that the docs show goes through what would read it.
import { join } from 'node:path';
import Ajv from 'ajv';
import { Command } from 'commander';
import { execa } from 'execa';
import { split } from 'shlex';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { parseCommands } from '../../src/jobs/gate/commands.js';
import { scenarioSchema } from '../../src/core/result/scenario.js';
import { checkTask } from '../../src/jobs/critique/task.js';
import { addBacktestCommand } from '../../src/entry/cli/backtest/command.js';
import { addAgentCommands } from '../../src/entry/cli/agents.js';
import { addAuditCommand } from '../../src/entry/cli/audit.js';
import { addCritiqueCommand } from '../../src/entry/cli/critique.js';
import { addDoctorCommand } from '../../src/entry/cli/doctor.js';
import { addInitCommand } from '../../src/entry/cli/init.js';
import { addInspectCommand } from '../../src/entry/cli/inspect.js';
import { addMeasureCommand } from '../../src/entry/cli/measure.js';
import { givenSettings } from '../../src/entry/cli/options.js';
import { addRefineCommand } from '../../src/entry/cli/refine.js';
import { addRequirementsCommand } from '../../src/entry/cli/requirements.js';
import { PLACEHOLDER_ACTION } from '../../src/jobs/init/templates.js';
import { causeSchema } from '../../src/core/result/causes.js';
import { parseConfig } from '../../src/core/settings/config-file.js';
import { resolveSettings } from '../../src/core/settings/resolve.js';
import { SETTING_NAMES } from '../../src/core/settings/settings.js';
import { runCli } from '../support/bundle.js';
import { scratchDirectory, writeFiles } from '../support/repository.js';
import { has } from '../support/tools.js';
import { ROOT, read, SAMPLES, samplesIn } from './pages.js';

const { scripts } = JSON.parse(read('package.json'));
const { inputs } = parse(read('action.yml'));
const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read('issuegate.schema.json')));

const linesOf = (samples) =>
  samples.flatMap(({ place, text }) =>
    text
      .replaceAll('\\\n', ' ')
      .split(/\n| && /)
      .map((line) => ({ place, text: line.trim() })),
  );
const starting = (pattern, samples) => linesOf(samples).filter(({ text }) => pattern.test(text));
const spansIn = (page) => samplesIn('span').flatMap((span) => (span.page === page ? [span.text] : []));

/** The CLI's own parser, with commands that only check their settings. */
function dryProgram() {
  const program = new Command('issuegate').exitOverride().configureOutput({ writeErr() {} });
  for (const add of [
    addAuditCommand,
    addRequirementsCommand,
    addCritiqueCommand,
    addMeasureCommand,
    addInspectCommand,
    addRefineCommand,
    addInitCommand,
    addDoctorCommand,
    addBacktestCommand,
    addAgentCommands,
  ])
    add(program);
  for (const command of program.commands) command.action(() => void resolveSettings(givenSettings(command)));
  return program;
}

function checkCommand(line) {
  const plain = line.replace(/\s+#\s.*/, '').replace(/^npm run example --(?: --app)?/, 'issuegate audit');
  dryProgram().parse(split(plain).slice(1), { from: 'user' });
}

function checkConfig(text) {
  resolveSettings({}, parseConfig(text, 'issuegate.yml'));
  if (!fitsSchema(parse(text))) throw new Error(JSON.stringify(fitsSchema.errors));
}

/** A list of steps, or `jobs` alone, is completed. Null for a config. */
function workflowIn(text) {
  const shown = parse(text);
  if (Array.isArray(shown))
    return { on: 'pull_request', jobs: { audit: { 'runs-on': 'ubuntu-latest', steps: shown } } };
  return shown.jobs ? { on: 'pull_request', ...shown } : null;
}

function checkInputs({ jobs }) {
  const steps = Object.values(jobs).flatMap((job) => job.steps ?? []);
  for (const step of steps.filter(({ uses }) => uses === PLACEHOLDER_ACTION)) {
    const unknown = Object.keys(step.with).find((name) => !(name in inputs));
    if (unknown) throw new Error(`There is no input ${unknown}.`);
    resolveSettings(step.with);
  }
}

it('every block is in a language that is checked here, or is plain text', () => {
  const known = ['span', 'sh', 'yaml', 'json', 'ts', 'text', null];
  expect(SAMPLES.filter(({ lang }) => !known.includes(lang))).toEqual([]);
});

describe('commands', () => {
  const shell = samplesIn('sh', 'span');

  it.each(starting(/^(?:issuegate|npm run example --) /, shell))('$place: $text', ({ text }) => {
    expect(() => checkCommand(text)).not.toThrow();
  });

  it.each(starting(/^\/issuegate /, samplesIn('text', 'span')))('$place: $text', ({ text }) => {
    expect(parseCommands(text)[0]?.kind).toMatch(/^(?:waive|recheck|dispute|requirements)$/);
  });

  it('every npm script exists', () => {
    const named = starting(/^npm run /, shell).map(({ text }) => /^npm run (?:-\S+ )*(\S+)/.exec(text)[1]);
    expect(named).toContain('example');
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
  });

  it('every shell block parses', async () => {
    const input = samplesIn('sh').map(({ text }) => text);
    expect((await execa({ input: input.join('\n'), reject: false })`bash -n`).stderr).toBe('');
  });

  it('the reference lists every command of the built CLI, and only options that exist', async () => {
    const { commands } = dryProgram();
    const built = (await runCli(['--help'])).stdout.match(/(?<=^ {2})(?!help)[a-z]+/gm);
    expect(commands.map((command) => command.name())).toEqual(built);

    const spans = spansIn('docs/reference/commands.md');
    expect(spans).toEqual(expect.arrayContaining(built));
    const options = commands.flatMap((command) => command.options.map(({ long }) => long));
    expect([...options, '--help']).toEqual(expect.arrayContaining(spans.flatMap((span) => /^--\S+/.exec(span) ?? [])));
  });
});

describe('YAML', () => {
  const blocks = samplesIn('yaml').map((block) => ({ ...block, workflow: workflowIn(block.text) }));
  const workflows = blocks.filter(({ workflow }) => workflow);
  const settings = samplesIn('span').filter(({ text }) => SETTING_NAMES.includes(/^([a-z-]+): /.exec(text)?.[1]));

  it.each(blocks.filter(({ workflow }) => !workflow))('$place is a config', ({ text }) => {
    expect(() => checkConfig(text)).not.toThrow();
  });

  it.each(settings)('$place: $text', ({ text }) => {
    expect(() => resolveSettings(parse(text))).not.toThrow();
  });

  it.each(workflows)('$place gives the Action valid inputs', ({ workflow }) => {
    expect(() => checkInputs(workflow)).not.toThrow();
  });

  it.runIf(has('actionlint'))('every workflow passes actionlint', async () => {
    const cwd = scratchDirectory();
    const files = workflows.map(({ place, workflow }) => [`${place.replace(/\W/g, '-')}.yml`, stringify(workflow)]);
    writeFiles(cwd, Object.fromEntries(files));
    const linted = await execa({ cwd, reject: false, all: true })`actionlint ${files.map(([name]) => name)}`;
    expect([linted.all, linted.exitCode]).toEqual(['', 0]);
  });
});

it.each(samplesIn('json'))('$place is a scenario, or a task that critique takes', ({ page, text }) => {
  const check = page.endsWith('scenarios.md') ? (value) => scenarioSchema.parse(value) : checkTask;
  expect(() => check(JSON.parse(text))).not.toThrow();
});

it("every program compiles against the library's source", async () => {
  const cwd = scratchDirectory();
  const programs = samplesIn('ts').map(({ place, text }) => [`${place.replace(/\W/g, '-')}.mts`, text]);
  const config = {
    extends: join(ROOT, 'tsconfig.json'),
    compilerOptions: {
      rootDir: '/',
      noUnusedLocals: false,
      typeRoots: [join(ROOT, 'node_modules/@types')],
      paths: { issuegate: [join(ROOT, 'src/index.ts')] },
    },
    include: programs.map(([name]) => name),
  };
  writeFiles(cwd, { ...Object.fromEntries(programs), 'tsconfig.json': JSON.stringify(config) });
  const compiled = await execa({ cwd, reject: false })`${join(ROOT, 'node_modules/.bin/tsc')} --noEmit`;
  expect([compiled.stdout, compiled.exitCode]).toEqual(['', 0]);
});

it('the reference explains every cause', () => {
  expect(spansIn('docs/reference/result.md')).toEqual(expect.arrayContaining(causeSchema.options));
});

it.each([
  ['an unknown command', () => checkCommand('issuegate review'), /unknown command/],
  ['an unknown flag', () => checkCommand('issuegate measure --prove'), /unknown option/],
  ["a flag's wrong value", () => checkCommand('issuegate audit --fail-on mising'), /fail-on/],
  ['a secret in a config', () => checkConfig('api-key: dummy'), /api-key/],
  ['an unknown input', () => checkInputs(workflowIn(`[{uses: ${PLACEHOLDER_ACTION}, with: {key: x}}]`)), /no input/],
])('%s would be caught', (_, check, message) => {
  expect(check).toThrow(message);
});
