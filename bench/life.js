// Counts the Action's input tokens over a pull request's life, beside PR-Agent's (PR_AGENT) on each push.
import { runAction } from '../test/support/action.js';
import { BASE, FINISHED, ISSUE, UNFINISHED } from '../test/support/audit-script.js';
import { startGitHub } from '../test/support/github-server.js';
import { inputTokens, reviewByPeer, startModel } from './support.js';

// Twelve fill the room for related code.
const CALLERS = Number(process.env.CALLERS ?? 3);
const callers = Array.from({ length: CALLERS }, (_, file) => {
  const steps = Array.from(
    { length: 14 },
    (_, step) => `  rows = rows.map((row) => withColumn(row, 'column${file}_${step}'));\n`,
  );
  return [`src/report${file}.js`, `export function report${file}(rows) {\n${steps.join('')}  return toCsv(rows);\n}\n`];
});

const github = await startGitHub({ files: { ...BASE, ...Object.fromEntries(callers) } });
const model = await startModel();
const { home } = github;
const issue = home.openIssue(ISSUE);
const pull = home.openPull({ files: UNFINISHED, body: 'Fixes #1. Adds the export, and mentions it in the README.' });

function mergeBase() {
  const elsewhere = { 'src/clock.js': 'export const now = () => Date.now();\n' };
  home.commit(elsewhere);
  const before = pull.head;
  pull.head = home.git.commit(`refs/pull/${pull.number}/head`, before, elsewhere, 'Merge', home.branches.get('main'));
  return pull.event('synchronize', 'author', { before });
}

const EVENTS = {
  open: () => pull.event(),
  'first fix': () => pull.push({ 'src/csv.js': UNFINISHED['src/csv.js'].replace("'\\n'", "'\\r\\n'") }),
  'second fix': () => pull.push(FINISHED),
  'docs push': () => pull.push({ 'docs/export.md': '# Export\n\nRows are written in order.\n' }),
  'base merge': mergeBase,
  comment: () => issue.comment('This will go into the next release.'),
  edit: () => pull.edit({ body: 'Fixes #1. Adds the export with quoting, and mentions it in the README.' }),
  're-run': () => pull.event('reopened'),
};

const rows = [];
let reviewed = null;
for (const [name, happen] of Object.entries(EVENTS)) {
  const before = model.requests.length;
  const { review, log } = await runAction(github, happen(), {
    inputs: { 'base-url': model.url, 'api-key': 'dummy-model-key' },
  });
  if (review.verdict !== (rows.length < 2 ? 'missing' : 'satisfied')) throw new Error(`"${name}" went wrong:\n${log}`);
  const asked = model.requests.slice(before);
  const isPush = process.env.PR_AGENT && reviewed !== pull.head;
  reviewed = pull.head;
  const peer = isPush ? await reviewByPeer(home.git.path, pull.head, model) : null;
  rows.push({
    name,
    calls: asked.map(({ purpose }) => purpose).join(' '),
    issuegate: inputTokens(asked),
    'PR-Agent': peer?.tokens ?? 0,
  });
}
const total = (tool) => rows.reduce((sum, row) => sum + row[tool], 0);
console.table([...rows, { name: 'all', calls: '', issuegate: total('issuegate'), 'PR-Agent': total('PR-Agent') }]);
if (process.env.PR_AGENT && total('issuegate') >= total('PR-Agent')) process.exitCode = 1;
await Promise.all([github.close(), model.close()]);
