import pLimit from 'p-limit';
import { hasFault, openResults } from './results.js';

/** Maps in parallel. After a failure it starts nothing new, and lets what is running finish. */
export async function mapLimited(items, concurrency, work) {
  const limit = pLimit(concurrency);
  const failures = [];
  const results = await limit.map(items, (item) =>
    failures.length > 0 ? undefined : work(item).catch((error) => failures.push(error)),
  );
  if (failures.length > 0) throw failures[0];
  return results;
}

/** Judges each case that has no sound result under the judge's setup. Returns a result for every case. */
export function evaluate(cases, judge, { results, concurrency, progress }) {
  const store = openResults(results, judge.name);
  let done = 0;
  return mapLimited(cases, concurrency, async (testCase) => {
    const earlier = store.find(testCase, judge.setup);
    const kept = earlier && !hasFault(earlier.review);
    const attempts = (earlier?.attempts ?? 0) + 1;
    const result = kept
      ? earlier
      : store.save(testCase, { setup: judge.setup, attempts, review: await judge.review(testCase) });
    const note = kept ? ' (kept)' : hasFault(result.review) ? ' (fault; run again to retry)' : '';
    progress(`[${++done}/${cases.length}] ${judge.name} ${testCase.name}: ${result.review.verdict}${note}`);
    return result;
  });
}
