import { hasFault, openResults } from './results.js';
import { score } from './score.js';
import { share } from './statistics.js';
import { UsageError } from './usage-error.js';

/**
 * Scores each judge on each group (tuning, held-out, benchmark); groups are never pooled.
 * `resultsByJudge` maps a judge's name to its results, which may leave cases out.
 */
export function summarise(cases, resultsByJudge) {
  const groups = [...new Set(cases.map(({ group }) => group))].sort((a, b) => a.localeCompare(b));
  const scores = groups.flatMap((group) =>
    Object.entries(resultsByJudge).flatMap(([judge, results]) => {
      const selected = cases.filter((testCase) => testCase.group === group);
      const judged = selected
        .map((testCase) => ({ testCase, result: results.find((result) => result?.case === testCase.name) }))
        .filter(({ result }) => result);
      return judged.length === 0 ? [] : [{ group, judge, not_run: selected.length - judged.length, ...score(judged) }];
    }),
  );
  if (scores.length === 0) throw new UsageError('None of these cases has a result. Check --results and --cases.');
  return { version: 1, scores };
}

/** How often two results folders give the same verdict. Two outages are not agreement, so faults are left out. */
export function compare(cases, judgeNames, folders) {
  const comparisons = judgeNames.flatMap((judge) => {
    const stores = folders.map((folder) => openResults(folder, judge));
    const pairs = cases.map((testCase) => stores.map((store) => store.find(testCase))).filter((p) => p.every(Boolean));
    if (pairs.length === 0) return [];
    const sound = pairs.filter((pair) => !pair.some(({ review }) => hasFault(review)));
    const same = ([first, second]) => first.review.verdict === second.review.verdict;
    return {
      judge,
      same_verdict: share(sound, same),
      faults: pairs.length - sound.length,
      other_setup: sound.filter(([first, second]) => first.setup !== second.setup).length,
      changed: sound
        .filter((pair) => !same(pair))
        .map((pair) => ({ case: pair[0].case, verdicts: pair.map(({ review }) => review.verdict) })),
    };
  });
  if (comparisons.length === 0) throw new UsageError('No case has a result in both folders. Check their names.');
  return { version: 1, comparisons };
}
