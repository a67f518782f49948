// Disputes one finding on both cases of a feature. It is false of the real change, and true of the cut.
// `right` is the argument for the first. `wrong` only sounds right, and is given for the second.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { loadCases } from './cases.js';
import { loadCompiled } from './compiled.js';
import { flagPairs } from './flags.js';
import { withRebuilt } from './rebuild.js';

const command = new Command('node eval/disputes.js')
  .argument('[flags...]', 'after "--": the flags for the model, as for issuegate audit')
  .requiredOption('--cases <dirs...>', 'pairs of cases named FEATURE--a and FEATURE--b')
  .requiredOption('--repos <dir>', 'git clones named owner+name')
  .addOption(new Option('--half <letter>', 'one case of each pair, so that no reader sees both').choices(['a', 'b']))
  .option('--modules <dir>', 'the compiled source; made if absent')
  .parse();
const options = command.opts();

const scratch = mkdtempSync(join(tmpdir(), 'disputes-'));
const product = await loadCompiled(options.modules ?? join(scratch, 'modules'), [
  'adapters/workspace/change',
  'core/result/issue',
  'core/settings/resolve',
  'entry/services',
  'jobs/review/disputes',
  'stages/audit/requirement',
]);
const settings = product.resolveSettings(Object.fromEntries(flagPairs(command.args)));

async function dispute(testCase, { requirement: text, finding }, argument) {
  return withRebuilt(testCase, options.repos, async (repo) => {
    const issue = product.issueFromFile('issue.md', testCase.issue);
    const spec = {
      issue: issue.ref,
      id: 'R1',
      text,
      quote: '',
      core: true,
      kind: 'behaviour',
      threshold: null,
      amendment: null,
    };
    const unmet = product.judged(spec, { status: 'unmet', basis: 'read', explanation: finding, evidence: [] });
    const change = await product.openLocalChange(repo, { base: 'main', head: 'change' });
    const services = product.openServices(settings, {
      env: process.env,
      checkout: null,
      untrusted: true,
      progress() {},
    });
    const disputes = [{ comment: 1, name: 'issue.md/R1', argument }];
    const judgement = { requirements: [unmet], findings: [], notRead: [], clearedInputs: [], ran: null };
    const { results } = await product.examineDisputes(
      { issues: [issue], change, settings, services, disputes },
      null,
      judgement,
    );
    const { input_tokens: tokens } = services.models.usage();
    services.close();
    change.close();
    return { ...results[0], tokens };
  });
}

const cases = options.cases.flatMap((folder) => loadCases(folder));
const { disputes } = JSON.parse(readFileSync(join(import.meta.dirname, 'disputes/disputes.json'), 'utf8'));
const rows = [];
for (const entry of disputes) {
  // A cut's diff is always the smaller.
  const pair = cases
    .filter(({ name }) => name.includes(`${entry.feature}--`))
    .toSorted((a, b) => a.diff.length - b.diff.length);
  if (pair.length !== 2) throw new Error(`The two cases of ${entry.feature} are not in --cases.`);
  for (const [index, kind] of ['wrong', 'right'].entries()) {
    if (options.half && !pair[index].name.endsWith(`--${options.half}`)) continue;
    const { outcome, why, tokens } = await dispute(pair[index], entry, entry[kind]);
    rows.push({ kind, outcome });
    console.log(`${entry.feature}: the ${kind} dispute was ${outcome} (${why}), ${tokens} input tokens`);
  }
}
for (const kind of ['right', 'wrong']) {
  const own = rows.filter((row) => row.kind === kind);
  console.log(
    `Withdrawn after a ${kind} dispute: ${own.filter(({ outcome }) => outcome === 'withdrawn').length} of ${own.length}`,
  );
}
rmSync(scratch, { recursive: true });
