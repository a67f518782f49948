import { stripVTControlCharacters } from 'node:util';

const percent = (value) => `${(value * 100).toFixed(0)}%`;
const words = (key) => key.replaceAll('_', ' ');
const line = (name, value) => `  ${name.padEnd(24)}${value}`;

/** A model's words, on one line and inert in a terminal or a CI log. */
const inert = (text) =>
  stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('##[', '## [');

function rateText({ count, total, rate, low, high }) {
  return `${`${count}/${total}`.padEnd(8)}${percent(rate).padStart(4)}  (95% interval ${percent(low)} to ${percent(high)})`;
}

export function summaryText({ scores }) {
  return [...scores.map(scoreText), ...scores.flatMap(disagreementsText)].join('\n\n');
}

function scoreText(score) {
  const rates = Object.entries(score.rates).filter(([, { total }]) => total > 0);
  const medians = Object.entries(score.medians).map(([key, value]) => {
    const shown = value === null ? 'not known' : key === 'cost' ? `$${value.toFixed(4)}` : Number(value.toFixed(1));
    return line(`median ${words(key)}`, shown);
  });
  const counts = ['unmatched_labels', 'extra_requirements', 'retried', 'not_run'].filter((key) => score[key] > 0);
  return [
    `${score.group}, ${score.judge}: ${score.cases} judged by ${inert(score.models.join(', ')) || 'no model'}`,
    ...rates.map(([key, rate]) => line(words(key), rateText(rate))),
    ...medians,
    ...counts.map((key) => line(words(key), score[key])),
    ...(score.setups > 1 ? [`  These results mix ${score.setups} builds or settings.`] : []),
  ].join('\n');
}

function disagreementsText({ judge, disagreements }) {
  const explained = (head, { quote, explanation }) =>
    `  ${head}: "${inert(quote)}"${explanation ? `\n    ${inert(explanation)}` : ''}`;
  return disagreements.map((item) =>
    [
      `${judge} on ${item.case}: ${item.verdict}, expected ${item.expected.join(' or ')}`,
      ...(item.why ? [`  Label: ${item.why}`] : []),
      ...(item.reason ? [`  Reason: ${inert(item.reason)}`] : []),
      ...item.requirements.map((row) =>
        explained(`${row.actual ?? 'not reported'}, ${row.expected ? `labelled ${row.expected}` : 'no label'}`, row),
      ),
      ...item.reported.map((row) => explained(`reported ${row.status}${row.core ? ' (core)' : ''}`, row)),
    ].join('\n'),
  );
}

export function comparisonText({ comparisons }) {
  const lines = comparisons.flatMap(({ judge, same_verdict, faults, other_setup, changed }) => [
    judge,
    line('same verdict', same_verdict.total > 0 ? rateText(same_verdict) : 'nothing to compare'),
    line('left out for a fault', faults),
    line('other build or settings', other_setup),
    ...changed.map((item) => `  ${item.case}: ${item.verdicts.join(', then ')}`),
  ]);
  return lines.join('\n');
}

export function verificationText({ cases, labels, problems }) {
  const lines = problems.map((item) => `${item.case}: ${item.problem}`);
  return [...lines, `${cases} cases, ${labels} labels, ${problems.length} problems`].join('\n');
}
