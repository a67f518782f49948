/** One search-and-replace block, as a generator writes it. */
export function edit(path, search, replace) {
  const lines = (text) => (text === '' ? [] : [text.replace(/\n$/, '')]);
  return [path, '<<<<<<< SEARCH', ...lines(search), '=======', ...lines(replace), '>>>>>>> REPLACE', ''].join('\n');
}

export const create = (path, text) => edit(path, '', text);

/** A critic's reply that gives every criterion the same score. */
export function critique(score, { criteria = ['correctness', 'efficiency', 'style'], ...rest } = {}) {
  return { defects: [], veto: null, scores: criteria.map((criterion) => ({ criterion, score })), ...rest };
}
