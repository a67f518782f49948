/**
 * Pairs reported requirements with labels by where their quotations lie in the issue.
 * Each row has the label's `expected` status and the `actual` one. `expected` is null for a requirement that
 * matches no label, and `actual` is null for a label that none matches.
 */
export function matchRequirements(issue, labels, reported) {
  const text = letters(issue);
  // A quotation may leave words out with an ellipsis.
  const spansOf = ({ quote }) => quote.split(/\.{3}|…/).map((part) => locate(letters(part), text));
  const spans = new Map([...labels, ...reported].map((item) => [item, spansOf(item)]));
  const matches = (label, requirement) =>
    spans.get(label).some((span) => spans.get(requirement).some((other) => overlaps(span, other)));

  const labelled = labels.map((label) => {
    const found = reported.filter((requirement) => matches(label, requirement));
    const deciding =
      found.find(({ status }) => status === 'unmet') ?? found.find(({ status }) => status !== 'met') ?? found[0];
    return row(label.quote, label.status, deciding);
  });
  const extras = reported.filter((requirement) => !labels.some((label) => matches(label, requirement)));
  return [...labelled, ...extras.map((requirement) => row(requirement.quote, null, requirement))];
}

function row(quote, expected, requirement) {
  return { quote, expected, actual: requirement?.status ?? null, explanation: requirement?.explanation ?? null };
}

/** Markdown, punctuation and spacing vary between quotations; Japanese has no spaces to split on. */
function letters(text) {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The longest stretch of `quote` that `text` holds, if that is at least half of it. */
function locate(quote, text) {
  let best = '';
  for (let from = 0; from + best.length < quote.length; from++) {
    while (from + best.length < quote.length && text.includes(quote.slice(from, from + best.length + 1))) {
      best = quote.slice(from, from + best.length + 1);
    }
  }
  if (best === '' || best.length * 2 < quote.length) return null;
  const start = text.indexOf(best);
  return { start, end: start + best.length };
}

function overlaps(a, b) {
  if (!a || !b) return false;
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return shared * 2 >= Math.min(a.end - a.start, b.end - b.start);
}
