// Builds a small repository whose change passes its tests yet misses the point of its issue, and audits it.
// With --app, the repository is a web app, which is started and used in a browser.
// Usage: npm run example -- [--app] [--out DIR] [--prove] [--repair] [any other flag of `issuegate audit`]
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execaSync } from 'execa';

const IS_APP = process.argv.includes('--app');
const PROJECT = join(import.meta.dirname, IS_APP ? 'app' : 'project');
const RECORDING = join(import.meta.dirname, IS_APP ? 'app-recording.json' : 'recording.json');
const [BRANCH, BASE_MESSAGE, CHANGE_MESSAGE] = IS_APP
  ? ['finished', 'Keep a list of books', 'Mark a book as read']
  : ['csv', 'Print expenses as a table', 'Export expenses as CSV'];
const CLI = resolve(process.env.ISSUEGATE_DIST ?? join(import.meta.dirname, '../dist'), 'cli.js');
const MARK = '.git/issuegate-example';
const MODEL_VARIABLES = [
  'ISSUEGATE_API_KEY',
  'ANTHROPIC_API_KEY',
  'OPENAI_API_KEY',
  'ANTHROPIC_BASE_URL',
  'OPENAI_BASE_URL',
];
const PATH_FLAGS = ['out', 'record', 'replay'];
const CHECKS = [
  '--test-command',
  'node --test --test-reporter=junit --test-reporter-destination=junit.xml',
  '--test-report',
  'junit.xml',
];

function buildRepository(root) {
  if (existsSync(root) && readdirSync(root).length > 0 && !existsSync(join(root, MARK))) {
    console.error(`${root} holds other files. Give --out a new directory.`);
    process.exit(2);
  }
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  const identity = ['-c', 'user.name=example', '-c', 'user.email=example@example.com'];
  const git = (...args) => execaSync('git', [...identity, ...args], { cwd: root, env: { GIT_CONFIG_GLOBAL: devNull } });
  const commit = (folder, message) => {
    cpSync(join(PROJECT, folder), root, { recursive: true });
    git('add', '--all');
    git('commit', '--message', message);
  };
  git('init', '--initial-branch=main');
  mkdirSync(join(root, MARK));
  commit('base', BASE_MESSAGE);
  git('switch', '--create', BRANCH);
  commit('change', CHANGE_MESSAGE);
}

function replayFlags(values) {
  console.error("No API key or base URL is set, so this replays a recording of a real model's replies.");
  console.error('A Claude model wrote them outside any API. So the model is named "relayed", and has no price.');
  const hasSandbox = !execaSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true'], { reject: false }).failed;
  if (hasSandbox || values.sandbox) return ['--replay', RECORDING];
  console.error('There is no bubblewrap here. All the code to run is in examples/, so it runs without a sandbox.');
  return ['--replay', RECORDING, '--sandbox', 'none'];
}

const args = process.argv.slice(2).filter((arg) => arg !== '--app');
const { values } = parseArgs({
  args,
  strict: false,
  options: Object.fromEntries(PATH_FLAGS.map((name) => [name, { type: 'string' }])),
});
// npm runs scripts in the package's folder; paths are meant from where it was called.
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? '.', path);
const temporary = typeof values.out === 'string' ? null : mkdtempSync(join(tmpdir(), 'issuegate-example-'));
const out = temporary ?? fromCaller(values.out);
const paths = ['record', 'replay'].flatMap((name) => (values[name] ? [`--${name}`, fromCaller(values[name])] : []));
const hasModel =
  ['api-key', 'base-url', 'replay'].some((name) => values[name]) || MODEL_VARIABLES.some((name) => process.env[name]);

try {
  buildRepository(join(out, 'repo'));
  const audit = [
    'audit',
    '--issue',
    join(PROJECT, 'issue.md'),
    '--base',
    'main',
    '--head',
    BRANCH,
    ...(IS_APP ? [] : CHECKS),
  ];
  const flags = [...(hasModel ? [] : replayFlags(values)), ...args, ...paths, '--out', out];
  rmSync(join(out, 'review.json'), { force: true });
  execaSync(process.execPath, [CLI, ...audit, ...flags], { cwd: join(out, 'repo'), stdio: 'inherit', reject: false });

  // Finding the gap is this example's success, although the CLI exits 1 for it.
  const ran =
    existsSync(join(out, 'review.json')) &&
    JSON.parse(readFileSync(join(out, 'review.json'), 'utf8')).verdict !== 'unknown';
  if (ran && !temporary) console.error(`The repository and the results are in ${out}`);
  if (ran && IS_APP) console.error(`Open ${join(out, 'evidence.html')} to see the screenshots.`);
  process.exitCode = ran ? 0 : 2;
} finally {
  if (temporary && !IS_APP) rmSync(temporary, { recursive: true, force: true });
}
