// Measures the comparison of behaviour, by default with no reading to prompt it. docs/evaluation.md gives the method.
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { execa } from 'execa';
import { readText } from './case-file.js';
import { loadCompiled } from './compiled.js';
import { mapLimited } from './evaluate.js';
import { flagPairs } from './flags.js';
import { withRebuilt } from './rebuild.js';
import { median } from './statistics.js';
import { runTests } from './test-runners.js';

const ROOT = join(import.meta.dirname, '..');

function loadCases({ cases, split, filter = [''] }) {
  return readdirSync(cases)
    .filter((name) => existsSync(join(cases, name, 'case.json')) && filter.some((part) => name.includes(part)))
    .map((name) => {
      const file = JSON.parse(readText(join(cases, name, 'case.json')));
      return {
        ...file,
        name,
        issue: readText(join(cases, name, 'issue.md')),
        description: null,
        diffPath: resolve(cases, name, 'change.diff'),
        baseFolder: file.project && join(import.meta.dirname, 'cases', file.project, 'base'),
      };
    })
    .filter((each) => !split || each.split === split);
}

const MODULES = [
  'entry/services',
  'core/result/issue',
  'stages/proof/prove',
  'core/settings/resolve',
  'adapters/workspace/change',
];

/** Runs the whole CLI, so the calls of every stage are counted. */
async function auditWhole(repo, modules, given) {
  const flags = Object.entries(given).flatMap(([name, value]) => [`--${name}`, value]);
  const audit = ['audit', '--issue', '../issue.md', '--base', 'main', '--head', 'change', '--prove', '--json'];
  const { stdout } = await execa(process.execPath, [resolve(modules, 'cli.js'), ...audit, ...flags], {
    cwd: repo,
    reject: false,
  });
  const { verdict, findings, usage, behaviour, reason } = JSON.parse(stdout);
  if (!behaviour) throw new Error(`Nothing was compared. ${reason}`);
  return { verdict, findings, usage, behaviour, runs: null, seconds: null };
}

async function testsPass(repo) {
  const has = (name) => existsSync(join(repo, name));
  const { passed } = await runTests(has('go.mod') ? 'go' : has('package.json') ? 'typescript' : 'python', repo);
  return passed.size > 0 && [...passed.values()].every(Boolean);
}

async function compare(testCase, repo, product, given) {
  const settings = product.resolveSettings(given);
  const services = product.openServices(settings, {
    env: process.env,
    checkout: repo,
    untrusted: false,
    progress() {},
  });
  const change = await product.openLocalChange(repo, { base: 'main', head: 'change' });
  const spent = { runs: 0, seconds: 0 };
  const runner = {
    async run(job) {
      const started = performance.now();
      const run = await services.runner.run(job);
      spent.runs += job.files ? 1 : 0;
      spent.seconds += (performance.now() - started) / 1000;
      return run;
    },
  };
  try {
    const issues = [product.plainIssue('issue.md', '', testCase.issue)];
    const input = {
      issues,
      requirements: [],
      findings: [],
      change,
      checks: null,
      settings,
      known: null,
      compared: null,
    };
    const { compared, findings } = await product.prove(input, { ...services, runner, asker: services.models.asker });
    return { ...spent, findings, usage: services.models.usage(), behaviour: compared.behaviour };
  } finally {
    services.close();
    change.close();
  }
}

function summary(results) {
  const blocks = ({ findings }) => findings.some(({ kind, basis }) => kind === 'regression' && basis === 'ran');
  const blocked = (some) => `${some.filter(blocks).length} of ${some.length}`;
  const lines = results.flatMap((result) => {
    const { compared, same, reason, differences } = result.behaviour;
    return [
      `${result.name}: ${compared} compared, ${same} the same. ${reason ?? ''}`.trim(),
      ...(result.sideEffect ? [`  seeded: ${result.sideEffect}`] : []),
      ...differences.map(({ ruling, summary }) => `  ${ruling}: ${summary}`),
    ];
  });
  const middle = (pick) => median(results.map(pick))?.toFixed(0) ?? 'uncounted';
  const usual = results.filter(({ usage, runs }) => usage.calls <= 3 && runs <= 4);
  return `${lines.join('\n')}

Blocked, with a seeded side effect: ${blocked(results.filter(({ sideEffect }) => sideEffect))}
Blocked, clean: ${blocked(results.filter(({ sideEffect }) => sideEffect === null))}
Blocked, unlabelled: ${blocked(results.filter(({ sideEffect }) => sideEffect === undefined))}
Within 3 calls and 4 runs: ${usual.length} of ${results.length}
Medians: ${middle(({ usage }) => usage.calls)} calls, ${middle(({ usage }) => usage.input_tokens)} input and ${middle(({ usage }) => usage.output_tokens)} output tokens, ${middle(({ runs }) => runs)} runs, ${middle(({ seconds }) => seconds)} s of running`;
}

const program = new Command('node eval/side-effects.js')
  .argument('[flags...]', 'settings of issuegate, after "--"')
  .option('--cases <dir>', 'the cases', join(import.meta.dirname, 'side-effects'))
  .option('--split <name>', 'only tuning or held-out')
  .option('--filter <text...>', 'only cases whose name contains one of these')
  .option('--repos <dir>', 'git clones named owner+name, for benchmark cases')
  .option('--results <dir>', "where each case's result and recording are kept", join(ROOT, 'build/side-effects'))
  .option('--modules <dir>', 'the compiled source; made if absent (default: modules in --results)')
  .option('--concurrency <n>', 'cases at a time', Number, 4)
  .option('--whole', 'run the whole audit, whose reading adds its suspicions')
  .option('--verify', "ask no model: check that each project's own tests miss the change")
  .parse();

const options = program.opts();
const modules = options.modules ?? join(options.results, 'modules');

function inRepository(testCase, work) {
  return withRebuilt(testCase, options.repos, (repo) => {
    if (testCase.project && existsSync(join(repo, 'package.json')))
      symlinkSync(join(ROOT, 'node_modules'), join(repo, 'node_modules'));
    return work(repo);
  });
}

async function measure(testCase, product) {
  const { name, sideEffect } = testCase;
  const [path, record] = ['json', 'recording.json'].map((ending) => resolve(options.results, `${name}.${ending}`));
  const kept = existsSync(path) && JSON.parse(readText(path));
  if (kept && kept.behaviour.status !== 'interrupted') return kept;
  const given = {
    ...Object.fromEntries(flagPairs(program.args)),
    record,
    ...(existsSync(record) && { replay: record }),
  };
  const found = await inRepository(testCase, (repo) =>
    options.whole ? auditWhole(repo, modules, given) : compare(testCase, repo, product, given),
  );
  const result = { name, sideEffect, ...found };
  writeFileSync(path, `${JSON.stringify(result, null, 2)}\n`);
  console.error(`${name}: ${found.behaviour.status}`);
  return result;
}

const cases = loadCases(options);
if (options.verify) {
  const passes = await mapLimited(cases, options.concurrency, (testCase) => inRepository(testCase, testsPass));
  const failing = cases.filter((_, index) => !passes[index]).map(({ name }) => name);
  console.log(failing.length > 0 ? `Tests fail in ${failing.join(', ')}.` : `Tests pass in all ${cases.length}.`);
  process.exitCode = failing.length > 0 ? 1 : 0;
} else {
  mkdirSync(options.results, { recursive: true });
  const product = await loadCompiled(modules, MODULES);
  console.log(summary(await mapLimited(cases, options.concurrency, (testCase) => measure(testCase, product))));
}
