import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { baselineJudge } from './baseline.js';
import { evaluate, mapLimited } from './evaluate.js';
import { productJudge } from './product.js';
import { findClone, rebuild } from './rebuild.js';
import { comparisonText, summaryText, verificationText } from './report.js';
import { openResults } from './results.js';
import { compare, summarise } from './summary.js';
import { UsageError } from './usage-error.js';
import { verify } from './verify.js';

const JUDGES = { product: productJudge, baseline: baselineJudge };

export async function judgeCases(cases, options) {
  const dist = resolve(process.env.ISSUEGATE_DIST ?? join(import.meta.dirname, '../dist'));
  if (!existsSync(join(dist, 'cli.js'))) throw new UsageError(`${dist} holds no build. Run "npm run bundle".`);
  // Fail on a missing clone before any call is paid for.
  if (options.judges.includes('product')) for (const { repo } of cases) if (repo) findClone(repo, options.repos);

  const results = {};
  for (const name of options.judges) {
    const judge = await JUDGES[name]({
      dist,
      flags: options.flags,
      clones: options.repos,
      hasTools: !options.withoutTools,
    });
    results[name] = await evaluate(cases, judge, options);
  }
  const data = summarise(cases, results);
  return { data, text: summaryText(data) };
}

export function reportStored(cases, { judges, results }) {
  const stored = judges.map((name) => {
    const store = openResults(results, name);
    return [name, cases.map((testCase) => store.find(testCase))];
  });
  const data = summarise(cases, Object.fromEntries(stored));
  return { data, text: summaryText(data) };
}

export function compareFolders(cases, options) {
  const data = compare(cases, options.judges, [options.results, options.compare]);
  return { data, text: comparisonText(data) };
}

export async function verifyCases(cases, { concurrency, progress }) {
  let done = 0;
  const found = await mapLimited(cases, concurrency, async (testCase) => {
    const problems = await verify(testCase);
    progress(`[${++done}/${cases.length}] ${testCase.name}: ${problems.length === 0 ? 'holds' : 'does not hold'}`);
    return problems.map((problem) => ({ case: testCase.name, problem }));
  });
  const labels = cases.flatMap((testCase) => testCase.labels).length;
  const data = { version: 1, cases: cases.length, labels, problems: found.flat() };
  return { data, text: verificationText(data), failed: data.problems.length > 0 };
}

export async function rebuildCases(cases, options) {
  const repositories = await mapLimited(cases, options.concurrency, (testCase) =>
    rebuild(testCase, resolve(options.rebuild, testCase.name), options.repos),
  );
  return { data: { version: 1, repositories }, text: repositories.join('\n') };
}
