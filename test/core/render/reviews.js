// Reviews to render. Between them they use every field.

export const REPOSITORY_URL = 'https://github.com/example/exporter';
export const BASE = '9f8e7d6c5b4a39281706f5e4d3c2b1a098765432';
export const HEAD = '1a2b3c4d5e6f708192a3b4c5d6e7f8091a2b3c4d';

export const lines = (path, start, end = start, more = {}) => ({
  kind: 'lines',
  path,
  side: 'head',
  start,
  end,
  quote: 'return row.join(",");',
  changed: true,
  ...more,
});

export const requirement = (id, text, status, more = {}) => ({
  issue: '#42',
  id,
  text,
  quote: text,
  core: false,
  kind: 'behaviour',
  threshold: null,
  amendment: null,
  status,
  basis: status === 'met' || status === 'unmet' ? 'read' : null,
  explanation: '',
  evidence: [],
  follow_up: null,
  cause: null,
  waiver: null,
  was: null,
  ...more,
});

export const issue = (number, title, verdict, more = {}) => ({
  ref: `#${number}`,
  title,
  url: `${REPOSITORY_URL}/issues/${number}`,
  verdict,
  cause: null,
  reason: null,
  closes: true,
  sub_issues: null,
  ...more,
});

export const review = (verdict, more = {}) => ({
  verdict,
  missing_items: [],
  suggested_follow_up: '',
  version: 1,
  reason: null,
  cause: null,
  passed: verdict !== 'missing',
  gate: { status: (more.passed ?? verdict !== 'missing') ? 'success' : 'failure', reason: null },
  issues: [issue(42, 'Export as CSV', verdict)],
  requirements: [],
  findings: [],
  checks: null,
  proof: null,
  behaviour: null,
  repair: null,
  change: { base: BASE, head: HEAD, files: 4, not_read: [] },
  notices: [],
  reused: false,
  usage: {
    model: 'claude-sonnet-5-6',
    calls: 3,
    input_tokens: 12_400,
    output_tokens: 1500,
    cost: 0.041,
    seconds: 21.3,
  },
  ...more,
});

export const unaudited = (cause, reason, remedy, passed = true) =>
  review('unknown', {
    cause,
    reason,
    suggested_follow_up: remedy,
    passed,
    issues: [],
    change: null,
    usage: { model: null, calls: 0, input_tokens: 0, output_tokens: 0, cost: 0, seconds: 0 },
  });

const check = (status, summary, command, more) => ({
  status,
  basis: 'report',
  summary,
  command,
  exit_code: status === 'failed' ? 1 : 0,
  output: '',
  ...more,
});
const NO_NEWS = { already_failing: [], fixed: [], added: [], vanished: [], newly_skipped: [], flaky: [] };

const greenChecks = {
  test: check('passed', '41 passed', 'npm test', {
    ...NO_NEWS,
    totals: { passed: 41, failed: 0, skipped: 0 },
    newly_failing: [],
    added: ['csv > writes a header'],
  }),
  lint: check('passed', 'no new findings', 'npm run lint', { new_findings: [], newly_suppressed: 0 }),
  coverage: check('passed', '92% of changed lines covered', 'npm test', {
    percent: 92,
    minimum: 80,
    total_percent: 87.46,
    uncovered: [{ path: 'src/cli.js', lines: [36, 37] }],
  }),
};

export const redChecks = {
  test: check('failed', '1 newly failing', 'npm test', {
    output: 'FAIL test/json.test.js > keeps dates\nAssertionError: expected "0" to be "1970-01-01"',
    totals: { passed: 38, failed: 2, skipped: 1 },
    newly_failing: [{ name: 'json > keeps dates', message: 'expected "0" to be "1970-01-01"' }],
    already_failing: ['net > retries'],
    fixed: ['csv > empty file'],
    added: ['csv > writes a header'],
    vanished: ['json > nested rows'],
    newly_skipped: ['json > large input'],
    flaky: ['cli > prints help'],
  }),
  lint: check('failed', '1 new finding', 'npm run lint', {
    new_findings: [{ path: 'src/import.js', line: 3, rule: 'no-unused-vars', message: "'fs' is never used." }],
    newly_suppressed: 1,
  }),
  coverage: check('not-measured', 'No file matches coverage/lcov.info. Correct coverage-report.', 'npm test', {
    basis: null,
    exit_code: 1,
    percent: null,
    minimum: 80,
    total_percent: null,
    uncovered: [],
  }),
};

export const repair = {
  stop: 'target-reached',
  reason: '',
  rounds: [
    {
      number: 1,
      gates: [{ name: 'tests', passed: false, summary: '1 newly failing' }],
      score: null,
      scores: [],
      defects: [],
    },
    {
      number: 2,
      gates: [
        { name: 'tests', passed: true, summary: '41 passed' },
        { name: 'probes', passed: true, summary: '2 pass' },
      ],
      score: 8.647,
      scores: [
        { criterion: 'correctness', score: 9 },
        { criterion: 'style', score: 7 },
      ],
      defects: ['`quote` could be a named function.'],
    },
  ],
  best: 2,
  patch: `diff --git a/src/csv.js b/src/csv.js
--- a/src/csv.js
+++ b/src/csv.js
@@ -11,3 +11,4 @@
 function toLine(row) {
-  return row.join(',');
+  const quote = (field) => (/[",\\n]/.test(field) ? \`"\${field.replaceAll('"', '""')}"\` : field);
+  return row.map(quote).join(',');
 }
`,
  assurance: 'fails-before-passes-now',
  fixes: ['#42/R1'],
  pinned_tests: [],
  suggestions: [],
  cost: 0.02,
};

const probe = (name, outcome, source, output = '') => ({
  kind: 'requirement',
  requirement: `#42/${name}`,
  path: `test/probe-${name.toLowerCase()}.test.js`,
  source,
  command: `npx vitest run test/probe-${name.toLowerCase()}.test.js`,
  outcome,
  output,
});

const FORMAT_FLAG = requirement('R2', '`--format csv` selects it', 'met', {
  quote: 'I would like `--format csv`',
  explanation: 'The flag picks the CSV writer.',
  evidence: [lines('src/cli.js', 31, 38)],
});

const contrast = (input, before, after, kind = 'value') => ({
  input,
  before: { kind: 'value', text: before },
  after: { kind, text: after },
  command:
    '(export ISSUEGATE_OBSERVE=O1 ISSUEGATE_PROBE_LOG=$(mktemp); node --test test/behaviour.test.js >/dev/null; cat $ISSUEGATE_PROBE_LOG)',
});
const difference = (ruling, summary, ...observations) => ({
  ruling,
  summary,
  follow_up: null,
  observations,
  lines: [],
});
const regression = (id, summary, evidence, more) => ({
  kind: 'regression',
  id,
  basis: 'ran',
  summary,
  evidence,
  ...more,
});
const ran = (input, expected, actual) => ({ kind: 'counterexample', input, expected, actual, ran: true });

const regressed = review('satisfied', {
  passed: false,
  suggested_follow_up: 'For regression B1: Return early from `toTable` when there are no rows.',
  requirements: [
    requirement('R1', '`--format csv` selects it', 'met', { core: true, evidence: [lines('src/cli.js', 31)] }),
  ],
  findings: [
    regression('B1', 'An empty table throws.', [
      ran('toTable([])', "''", 'throws TypeError: rows[0] is undefined'),
      ran('report([])', "''", 'throws TypeError: rows[0] is undefined'),
      lines('src/table.js', 2),
      lines('src/report.js', 8, 8, { changed: false, relies: true }),
    ]),
    regression('B2', 'A very wide row never ends.', [ran('toTable(wide(1e6))', "'…'", 'hangs')], {
      waiver: {
        by: 'maintainer',
        reason: 'Rows are short',
        url: `${REPOSITORY_URL}/pull/43#issuecomment-1`,
        own: false,
      },
    }),
  ],
  behaviour: {
    status: 'compared',
    reason: null,
    compared: 24,
    same: 20,
    differences: [
      difference('asked', 'CSV is a format.', contrast("report([], 'csv')", "''", "'date'")),
      difference(
        'regression',
        'An empty table throws.',
        contrast('toTable([])', "''", 'TypeError: rows[0] is undefined', 'error'),
      ),
      difference('regression', 'A very wide row never ends.', contrast('toTable(wide(1e6))', "'…'", '', 'hang')),
      difference('doubtful', 'A null cell is blank.', contrast('toTable([[null]])', "'null'", "''")),
    ],
    script: { path: 'test/behaviour.test.js', source: "test('behaviour', () => observeAll());\n" },
  },
});

const forty = review('missing', {
  requirements: Array.from({ length: 40 }, (_, index) => {
    const [id, text] = [`R${index + 1}`, `Column ${index + 1} is written in the format that the issue gives for it`];
    if (index > 13) return requirement(id, text, 'met', { evidence: [lines('src/columns.js', index)] });
    return requirement(id, text, 'unmet', {
      core: index === 0,
      explanation: index < 8 ? 'The date columns are written as timestamps.' : `Column ${index + 1} has no formatter.`,
      evidence: [ran('toCsv([{ due: new Date(0) }])', '1970-01-01', '0'), lines('src/columns.js', index + 1)],
      follow_up: 'Format the value before it is written.',
      ...(index > 0 && index < 8 && { same_fault_as: 'R1' }),
    });
  }),
});

const threeIssues = review('missing', {
  issues: [
    issue(40, 'Import CSV', 'satisfied'),
    issue(41, 'Import XML', 'missing'),
    issue(42, 'Export as CSV', 'partial'),
  ],
  requirements: [
    requirement('R1', 'CSV files can be imported', 'met', { issue: '#40', core: true }),
    requirement('R1', 'XML files can be imported', 'unmet', {
      issue: '#41',
      core: true,
      explanation: 'No reader is registered for `.xml`.',
      evidence: [{ kind: 'search', text: 'parseXml', glob: null }, lines('src/readers.js', 4, 7, { changed: false })],
      follow_up: 'Add an XML reader and register it in `src/readers.js`.',
    }),
    FORMAT_FLAG,
    requirement('R3', 'Opens correctly in Excel', 'needs-human', { explanation: 'Open an exported file in Excel.' }),
  ],
});

const unfinished = review('partial', {
  requirements: [
    { ...FORMAT_FLAG, id: 'R1', core: true, was: 'unmet' },
    requirement('R2', 'The README lists the formats', 'unmet', {
      explanation: 'The README does not mention CSV.',
      evidence: [{ kind: 'search', text: 'csv', glob: 'README.md' }],
      follow_up: 'Add CSV to the list of formats in `README.md`.',
    }),
  ],
});

const app = review('missing', {
  issues: [issue(42, 'Collapse all groups', 'missing')],
  requirements: [
    requirement('R1', '“Expand all” shows the monitors of every group', 'unmet', {
      core: true,
      basis: 'ran',
      explanation: 'The button only changes its own label.',
      evidence: [
        ran('Go to /dashboard\nClick the “Expand all” button', 'The text “API server” is visible', 'It is hidden'),
        lines('src/components/MonitorList.vue', 88, 91),
      ],
      follow_up: 'Make “Expand all” open each group in `MonitorList.vue`.',
    }),
    requirement('R2', '“Collapse all” hides them', 'met', { core: true, basis: 'ran' }),
  ],
});

export const SAMPLES = {
  regressed,
  forty,
  'three-issues': threeIssues,
  unfinished,
  app,
  outage: {
    ...unaudited('model', 'The model’s server answered 529 four times.', 'Run the job again.', false),
    gate: { status: 'error', reason: 'the model gave no usable answer' },
  },
  missing: review('missing', {
    missing_items: ['Exported CSV opens with one cell per field'],
    suggested_follow_up: 'Quote fields that contain a comma in `toCsv`.',
    requirements: [
      requirement('R1', 'Exported CSV opens with one cell per field', 'unmet', {
        core: true,
        quote: 'each field should land in its own cell',
        basis: 'ran',
        explanation: 'Fields are joined without quoting.',
        evidence: [
          { kind: 'counterexample', input: 'toCsv([["a,b"]])', expected: '"a,b"', actual: 'a,b', ran: true },
          lines('src/csv.js', 12),
        ],
        follow_up: 'Quote fields that contain a comma in `toCsv`.',
      }),
      {
        ...FORMAT_FLAG,
        basis: 'ran',
        evidence: [{ kind: 'probe', path: 'test/probe-r2.test.js', passes: true }, ...FORMAT_FLAG.evidence],
      },
      requirement('R3', 'Opens correctly in Excel', 'needs-human', { explanation: 'Open an exported file in Excel.' }),
    ],
    checks: greenChecks,
    repair,
    proof: {
      probes: [
        probe(
          'R1',
          'fails',
          `test('quotes a comma', () => expect(toCsv([['a,b']])).toBe('"a,b"'));\n`,
          'Received: a,b',
        ),
        probe('R2', 'passes', `test('selects CSV', () => expect(run('--format', 'csv')).toMatch(/^id,name/));\n`),
      ],
      unproven: [],
      withdrawn: [],
    },
    change: { base: BASE, head: HEAD, files: 4, not_read: [{ path: 'package-lock.json', why: 'lock file' }] },
  }),

  satisfied: review('satisfied', {
    requirements: [
      requirement('R1', 'Fields with a comma are quoted', 'met', {
        core: true,
        was: 'unmet',
        basis: 'ran',
        explanation: '`quote` wraps such fields.',
        evidence: [{ kind: 'test', name: 'csv > quotes a comma' }, lines('src/csv.js', 12, 13)],
      }),
      FORMAT_FLAG,
      requirement('R3', 'The README lists the formats', 'met', {
        explanation: 'The usage section names CSV.',
        evidence: [lines('README.md', 20, 22, { changed: false })],
      }),
      requirement('R4', 'No new dependency', 'met', { evidence: [{ kind: 'changed-files', count: 4 }] }),
      requirement('R5', 'Tests pass', 'met', {
        basis: 'measured',
        evidence: [{ kind: 'check', check: 'test', summary: '41 passed' }],
      }),
    ],
    checks: { ...greenChecks, lint: null, coverage: null },
    proof: {
      probes: [],
      unproven: [{ requirement: '#42/R2', reason: 'The probe passed on base too.' }],
      withdrawn: [{ requirement: null, accusation: 'An empty row now throws.' }],
    },
  }),

  partial: review('partial', {
    suggested_follow_up: 'Report the line number of a bad row.',
    issues: [
      issue(30, 'Import and export', 'partial', { closes: false, sub_issues: { completed: 2, total: 5 } }),
      issue(42, 'Export as CSV', 'satisfied'),
    ],
    requirements: [
      requirement('R1', 'CSV files can be imported', 'met', {
        issue: '#30',
        core: true,
        explanation: '`importCsv` replaces the stub.',
        evidence: [lines('src/import.js', 5, 24), lines('src/import.js', 5, 6, { side: 'base' })],
      }),
      requirement('R2', 'A bad row is reported with its line number', 'unmet', {
        issue: '#30',
        was: 'met',
        amendment: { author: 'maintainer', url: `${REPOSITORY_URL}/issues/30#issuecomment-7` },
        explanation: 'Bad rows are dropped in silence.',
        evidence: [{ kind: 'search', text: 'lineNumber', glob: 'src/**' }],
        follow_up: 'Report the line number of a bad row.',
      }),
      requirement('R3', 'XML files can be imported', 'deferred', {
        issue: '#30',
        explanation: 'The description says "CSV only".',
      }),
      requirement('R1', 'Exports open in Excel', 'waived', {
        core: true,
        waiver: { by: 'author', reason: 'checked by hand', url: `${REPOSITORY_URL}/pull/57#issuecomment-9`, own: true },
      }),
      FORMAT_FLAG,
    ],
    findings: [
      { kind: 'out-of-scope', summary: 'Renames the logger.', basis: 'read', evidence: [lines('src/log.js', 1, 9)] },
      {
        kind: 'regression',
        summary: 'JSON export loses dates.',
        basis: 'read',
        evidence: [
          {
            kind: 'counterexample',
            input: 'toJson([new Date(0)])',
            expected: '["1970-01-01"]',
            actual: '[0]',
            ran: false,
          },
          lines('src/json.js', 8),
        ],
      },
      {
        kind: 'unsupported-claim',
        summary: 'The description says that all tests pass.',
        basis: 'measured',
        evidence: [],
      },
    ],
    checks: redChecks,
    repair: {
      ...repair,
      stop: 'gave-up',
      reason: 'An existing test expects bad rows to be dropped.',
      rounds: repair.rounds.slice(0, 1),
      best: null,
      patch: null,
      assurance: null,
      fixes: [],
      pinned_tests: ['import > drops bad rows'],
      cost: null,
    },
    notices: ['The author edited #30 after a failing verdict. The old requirements stand until `/issuegate recheck`.'],
  }),

  unknown: review('unknown', {
    passed: false,
    gate: { status: 'error', reason: 'the change exceeds a limit' },
    cause: 'too-large',
    reason: 'The budget of $2 ran out before the core requirement was judged.',
    suggested_follow_up: 'Raise `max-cost`, or split the change.',
    requirements: [
      requirement('R1', 'Large tables are streamed', 'not-examined', {
        core: true,
        cause: 'too-large',
        explanation: 'Its code was not read.',
        follow_up: 'Raise `max-cost`, or split the change.',
      }),
      FORMAT_FLAG,
    ],
    change: { base: BASE, head: HEAD, files: 1200, not_read: [{ path: 'src/stream.js', why: 'over budget' }] },
  }),

  'not-audited': unaudited(
    'no-key',
    "GitHub gives a fork's run no secrets.",
    'A maintainer can comment "/issuegate recheck".',
    false,
  ),
  skipped: unaudited('skipped', 'The pull request is a draft.', 'Mark it ready for review.'),
  overridden: unaudited(
    'overridden',
    '@maintainer set the label issuegate-override, which holds until the next push.',
    '',
  ),
};
