// A small project, its issue, and scripted replies that are true of it.

export const ISSUE = {
  title: 'Export rows as CSV',
  body: '- [ ] `toCsv` quotes a field that contains a comma\n- [ ] The README mentions CSV',
};

export const BASE = {
  'package.json': '{ "type": "module" }\n',
  'README.md': '# Report\n',
  'src/csv.js': "export function toCsv(rows) {\n  return '';\n}\n",
};

/** Meets R2 but not R1. */
export const UNFINISHED = {
  'README.md': '# Report\n\nExports CSV.\n',
  'src/csv.js': "export function toCsv(rows) {\n  return rows.map((row) => row.join(',')).join('\\n');\n}\n",
};

export const FINISHED = {
  'README.md': UNFINISHED['README.md'],
  'src/csv.js': [
    'const quote = (field) => (field.includes(\',\') ? `"${field}"` : field);',
    'export function toCsv(rows) {',
    "  return rows.map((row) => row.map(quote).join(',')).join('\\n');",
    '}\n',
  ].join('\n'),
};

export const asks = (quote, rest) => ({ quote, text: quote, core: false, kind: 'behaviour', threshold: null, ...rest });
export const lists = (...requirements) => ({ requirements, ignored: [], withdrawn: [] });
export const cite = (path, line, quote, rest) => ({ path, start: line, end: line, quote, removed: false, ...rest });
export const observes = (id, status, rest) => ({
  id,
  status,
  citations: [],
  explanation: 'As cited.',
  failing_input: null,
  searches: [],
  ...rest,
});
export const met = (id, ...citations) => observes(id, 'met', { citations });
export const answers = (...requirements) => ({ requirements, findings: [] });

export const REQUIREMENTS = lists(
  asks('`toCsv` quotes a field that contains a comma', { core: true }),
  asks('The README mentions CSV', { kind: 'artifact' }),
);
export const R1_MET = met('R1', cite('src/csv.js', 3, 'row.map(quote)'));
export const R1_UNMET = observes('R1', 'unmet', {
  explanation: 'Fields are joined as they are.',
  citations: [cite('src/csv.js', 2, "row.join(',')")],
  failing_input: { input: 'toCsv([["a,b"]])', expected: '"a,b"', actual: 'a,b' },
});
export const R2_MET = met('R2', cite('README.md', 3, 'Exports CSV.'));
export const NOTHING_TO_REMARK = { unsupported: [], deferred: [] };

/** Answers `earlier-findings`: each finding is fixed by the first thing that changed since. */
export const FIXED_SINCE = ({ prompt }) => ({
  requirements: [...prompt.matchAll(/^(\S+): .*\n {2}Finding: [^]*?\n {2}Changed since: ([^,\n]+)/gm)].map(
    ([, id, first]) => ({
      id,
      explanation: 'The failing input now works.',
      fixed: true,
      changed: first === 'the issue' ? 'issue' : first,
    }),
  ),
});

/** Answers truly for both UNFINISHED (missing) and FINISHED (satisfied). */
export const SCRIPT = {
  requirements: REQUIREMENTS,
  judge: ({ prompt }) => answers(prompt.includes('row.map(quote)') ? R1_MET : R1_UNMET, R2_MET),
  'earlier-findings': FIXED_SINCE,
  description: NOTHING_TO_REMARK,
};
