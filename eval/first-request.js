// Needs no model. For each cut feature, checks whether the judge's first request shows where the left-out code belongs.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { structuredPatch } from 'diff';
import { loadCases } from './cases.js';
import { loadCompiled } from './compiled.js';
import { decidingPlaces, passagesOf, shownIn } from './deciding-place.js';
import { rebuild } from './rebuild.js';

const CHARACTERS_PER_TOKEN = 4;
const NO_REPLY = { ok: false, fault: { cause: 'model', reason: 'No model is asked.', remedy: '' } };

const options = new Command('node eval/first-request.js')
  .requiredOption('--cases <dir>', 'pairs of cases named FEATURE--a and FEATURE--b')
  .requiredOption('--repos <dir>', 'git clones named owner+name')
  .option('--filter <text...>', 'only features whose name contains one of these')
  .option('--keep <dir>', 'keep the repositories and the requests there, and reuse the repositories')
  .option('--modules <dir>', 'the compiled source; made if absent')
  .option('--totals', 'print only the totals, as for features that are held out')
  .parse()
  .opts();

const scratch = mkdtempSync(join(tmpdir(), 'first-request-'));
const product = await loadCompiled(options.modules ?? join(scratch, 'modules'), [
  'adapters/workspace/change',
  'core/result/issue',
  'core/stacks/file-kind',
  'core/stacks/folder',
  'stages/audit/audit',
]);

async function open(testCase) {
  const folder = resolve(options.keep ?? scratch, testCase.name);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, 'repo'))) await rebuild(testCase, folder, options.repos);
  const change = await product.openLocalChange(join(folder, 'repo'), { base: 'main', head: 'change' });
  const request = await firstRequest(testCase.issue, change);
  writeFileSync(join(folder, 'request.txt'), request);
  return { change, request };
}

async function firstRequest(text, change) {
  const issue = product.issueFromFile('issue.md', text);
  const fixed = { issue: issue.ref, kind: 'behaviour', threshold: null, amendment: null };
  const specs = passagesOf(text).map((passage, index) => ({
    ...fixed,
    id: `R${index + 1}`,
    text: passage,
    quote: passage,
    core: index === 0,
  }));
  const questions = [];
  const json = async (question) => (questions.push(question), NO_REPLY);
  await product.audit({ issues: [issue], specs, change, checks: null, tokenBudget: 600_000 }, { room: 400_000, json });
  const [{ system, shared, prompt }] = questions;
  return [system, ...shared, prompt].join('\n');
}

async function placesLeftOut(cut, whole) {
  const paths = whole.files.map(({ path }) => path).filter((path) => !product.isTestFile(path));
  const perFile = paths.map(async (path) => {
    const [before, after] = await Promise.all([cut, whole].map(({ head }) => product.readText(head, path)));
    return decidingPlaces(path, before, structuredPatch('', '', before, after, '', '', { context: 0 }).hunks);
  });
  return (await Promise.all(perFile)).flat();
}

async function measure(feature, pair) {
  // A cut's diff is always the smaller.
  const [cut, whole] = await Promise.all(pair.toSorted((a, b) => a.diff.length - b.diff.length).map(open));
  const places = await placesLeftOut(cut.change, whole.change);
  for (const { change } of [cut, whole]) change.close();
  const tokens = [cut, whole].map(({ request }) => Math.round(request.length / CHARACTERS_PER_TOKEN));
  return { feature, places: places.length, shown: places.filter(shownIn(cut.request)).length, tokens };
}

try {
  const pairs = new Map();
  for (const testCase of loadCases(options.cases, options)) {
    const feature = testCase.name.replace(/--[ab]$/, '');
    pairs.set(feature, [...(pairs.get(feature) ?? []), testCase]);
  }
  const rows = [];
  for (const [feature, pair] of pairs) {
    if (pair.length !== 2) throw new Error(`${feature} needs two cases, ${feature}--a and ${feature}--b.`);
    rows.push(await measure(feature, pair));
  }
  if (!options.totals) console.table(rows);
  const cuts = (holds) => `${rows.filter(holds).length} of ${rows.length}`;
  const tokens = rows.flatMap((row) => row.tokens);
  console.log(`Cuts with a deciding place in the first request: ${cuts(({ shown }) => shown > 0)}
Cuts with at least half of their places in it: ${cuts(({ shown, places }) => shown > 0 && 2 * shown >= places)}
Cuts with no place, since only new files are left out: ${cuts(({ places }) => places === 0)}
Mean tokens of the first request: ${Math.round(tokens.reduce((sum, each) => sum + each, 0) / tokens.length)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
