import { matchRequirements } from './match.js';
import { median, share } from './statistics.js';

const GAPS = ['missing', 'partial'];

/** The figures for one judge on one group of cases. `judged` pairs each case with its result. */
export function score(judged) {
  const scored = judged.map(({ testCase, result }) => scoreCase(testCase, result.review));
  const rows = scored.flatMap((item) => item.rows);
  const counted = scored.flatMap((item) => item.counted);
  const usages = judged.map(({ result }) => result.review.usage);
  const medianOf = (key) => median(usages.map((usage) => usage[key]));
  return {
    cases: judged.length,
    models: [...new Set(usages.map(({ model }) => model).filter(Boolean))],
    setups: new Set(judged.map(({ result }) => result.setup)).size,
    retried: judged.filter(({ result }) => result.attempts > 1).length,
    rates: { ...verdictRates(scored), requirement_agreement: share(counted, agrees) },
    unmatched_labels: rows.filter(({ actual }) => actual === null).length,
    extra_requirements: rows.filter(({ expected }) => expected === null).length,
    medians: Object.fromEntries(['calls', 'input_tokens', 'cost', 'seconds'].map((key) => [key, medianOf(key)])),
    disagreements: scored.flatMap(disagreement),
  };
}

function scoreCase({ name, issue, labels, accepted, why = null }, review) {
  const rows = labels ? matchRequirements(issue, labels, review.requirements) : [];
  // No test checks an extra requirement, so `met` earns nothing. Where the issue asks nothing, it is invented.
  const counts = (row) => row.expected !== null || row.actual !== 'met' || labels.length === 0;
  return { name, accepted, why, review, rows, counted: rows.filter(counts) };
}

function agrees({ expected, actual }) {
  return expected === actual;
}

function verdictRates(scored) {
  const rate = (among, when) =>
    share(
      scored.filter(({ accepted }) => among(accepted)),
      ({ review }) => when(review.verdict),
    );
  const is = (wanted) => (verdict) => verdict === wanted;
  const isGap = (verdict) => GAPS.includes(verdict);
  return {
    false_blocks: rate((accepted) => !accepted.includes('missing'), is('missing')),
    false_alarms: rate((accepted) => accepted.includes('satisfied'), isGap),
    missed_gaps: rate((accepted) => accepted.every(isGap), is('satisfied')),
    missed_blocks: rate(
      (accepted) => accepted.every(is('missing')),
      (verdict) => verdict !== 'missing',
    ),
    unknowns: rate((accepted) => !accepted.includes('unknown'), is('unknown')),
    verdict_agreement: share(scored, ({ accepted, review }) => accepted.includes(review.verdict)),
  };
}

function disagreement({ name, accepted, why, review, counted }) {
  const wrong = counted.filter((row) => !agrees(row));
  const verdictAgrees = accepted.includes(review.verdict);
  if (verdictAgrees && wrong.length === 0) return [];
  const reported = review.requirements.map(({ quote, core, status, explanation }) => ({
    quote,
    core,
    status,
    explanation,
  }));
  return [
    {
      case: name,
      expected: accepted,
      verdict: review.verdict,
      why,
      reason: review.reason,
      requirements: wrong,
      reported: verdictAgrees ? [] : reported,
    },
  ];
}
