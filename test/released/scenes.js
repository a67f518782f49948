/* oxlint-disable unicorn/no-useless-spread -- it keeps each flag on a line with its value */
// The situations in which the fixtures were made. If you change one, it no longer matches its fixture.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../../src/core/text/digest.js';
import { openHistory } from '../jobs/backtest/history.js';
import { block, node } from '../stages/proof/kits.js';
import { critique } from '../stages/repair/edits.js';
import { runAction } from '../support/action.js';
import {
  answers,
  asks,
  BASE,
  cite,
  FINISHED,
  ISSUE,
  lists,
  met,
  observes,
  R1_MET,
  R1_UNMET,
  SCRIPT,
  UNFINISHED,
} from '../support/audit-script.js';
import { runCli } from '../support/bundle.js';
import { startGitHub } from '../support/github-server.js';
import { startModelServer } from '../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../support/repository.js';

export const SERVER = 'https://github.example';

function release(version, folder) {
  const path = (name) => join(import.meta.dirname, folder, name);
  const text = (name) => readFileSync(path(name), 'utf8');
  return { version, path, text, json: (name, server = SERVER) => JSON.parse(text(name).replaceAll(SERVER, server)) };
}
export const FIRST = release('0.1.0', 'fixtures');
export const SECOND = release('0.2.0', 'fixtures-0.2.0');
export const RELEASES = [FIRST, SECOND];

/** Each place in a JSON value that holds something, with its type: `usage.calls: number`. */
export function shapeOf(value, path = '') {
  if (Array.isArray(value)) return [`${path}: array`, ...new Set(value.flatMap((item) => shapeOf(item, `${path}[]`)))];
  if (value === null) return [path];
  if (typeof value !== 'object') return [path, `${path}: ${typeof value}`];
  return [path, ...Object.entries(value).flatMap(([key, part]) => shapeOf(part, path ? `${path}.${key}` : key))];
}

export const QUOTING = '`toCsv` should quote a field with a comma.';
const DOCUMENTED = 'The README mentions CSV.';
const NODE_TEST = {
  'test-command': 'node --test --test-reporter=junit --test-reporter-destination=junit.xml test/*.test.js',
  'test-report': 'junit.xml',
};

export const absent = (id) => observes(id, 'unmet', { searches: [{ text: 'CSV report', glob: '' }] });

/** Reading takes the unreached fix for a real one, so only the probe can fail it. */
const STORY_SCRIPT = {
  ...SCRIPT,
  requirements: ({ prompt }) =>
    lists(...(prompt.includes(QUOTING) ? [asks(QUOTING, { core: true })] : []), asks(DOCUMENTED, { kind: 'artifact' })),
  judge: answers(met('R1', cite('src/csv.js', 1, 'field.includes(",")')), absent('R2')),
  'second-look': answers(absent('R2')),
  probe: block(node, 'R1'),
  'probe-look': { explanation: 'The field is not quoted.', ruling: 'counterexample' },
};

export const WITH_PROBES = {
  script: STORY_SCRIPT,
  base: node.base,
  unfinished: node.unreached,
  inputs: { ...NODE_TEST, prove: true },
};

/** Needs no sandbox. Both requirements are unmet until `fixed` is pushed, which meets R1. */
const judgeByReading = ({ prompt }) => answers(prompt.includes('row.map(quote)') ? R1_MET : R1_UNMET, absent('R2'));
export const BY_READING = {
  script: { ...STORY_SCRIPT, judge: judgeByReading, 'second-look': judgeByReading },
  base: BASE,
  unfinished: { 'src/csv.js': UNFINISHED['src/csv.js'] },
  fixed: { 'src/csv.js': FINISHED['src/csv.js'] },
  inputs: {},
};

/**
 * A pull request fails, a maintainer waives R2, and its author then strikes R1 from the issue.
 * `step(scene, event)` stands for the run that follows each.
 */
export async function playStory(kind, step, story = WITH_PROBES) {
  const github = await startGitHub({ files: story.base });
  const model = await startModelServer(story.script);
  const { world, home } = github;
  const present = world.now;
  let minutes = 0;
  const scene = { github, skipTo: (minute) => (minutes = minute) };
  world.now = () => new Date(Date.UTC(2025, 0, 1, 0, minutes++)).toISOString();
  scene.issue = home.openIssue({ title: ISSUE.title, body: `${QUOTING}\n\n${DOCUMENTED}` });
  scene.pull = home.openPull({ files: story.unfinished, body: 'Fixes #1' });

  const service = {
    sealed: { 'base-url': model.url, 'api-key': 'dummy-model-key-0123456789' },
    keyless: { 'base-url': model.openaiUrl, model: 'local-model' },
  }[kind];
  scene.run = async (event) => {
    const before = model.requests.length;
    const result = await runAction(github, event, { inputs: { ...service, ...story.inputs } });
    const asked = model.requests.slice(before).map(({ purpose }) => purpose);
    const statuses = result.review.requirements.map(({ status }) => status);
    return { ...result, asked, statuses, status: scene.pull.status().state };
  };

  await step(scene, scene.pull.event());
  scene.skipTo(100);
  scene.waiver = scene.pull.comment('/issuegate waive R2 The manual comes later');
  await step(scene, scene.waiver);
  scene.skipTo(200);
  // Without a key the release held no requirements.
  if (kind === 'sealed') await step(scene, scene.issue.edit({ body: DOCUMENTED }, 'author'));
  world.now = present;
  return scene;
}

/** The pull request as the release left it. */
export async function restoreStory(release, kind, story = WITH_PROBES) {
  const scene = await playStory(kind, () => {}, story);
  const { github, pull } = scene;
  const { comments, statuses, reviewComments } = release.json(
    `${story === BY_READING ? 'reading-' : ''}${kind}-state.json`,
    github.url,
  );
  const [ours, waiver] = comments;
  // The ids of what happens next must be higher.
  while (github.world.id() < waiver.id + 100);
  Object.assign(scene.waiver.comment, waiver);
  pull.comments = [Object.assign(pull.comment(ours.body, ours.author).comment, ours), scene.waiver.comment];
  pull.reviewComments.push(...reviewComments);
  github.home.statuses.push(...statuses);
  return scene;
}

export const WAIVER = { by: 'maintainer', reason: 'The manual comes later' };

/** Audits the example project from its recording. */
export async function replayExample({ json, path }) {
  const { issue, base, change } = json('example.json');
  const { root } = makeRepository(base, change);
  const out = scratchDirectory();
  writeFiles(out, { 'issue.md': issue });
  const result = await runCli(
    [
      ...['audit', '--issue', join(out, 'issue.md'), '--base', 'main', '--head', 'change', '--prove', '--repair'],
      ...['--test-command', 'node --test --test-reporter=junit --test-reporter-destination=junit.xml'],
      ...['--test-report', 'junit.xml', '--replay', path('recording.json'), '--out', out, '--json'],
    ],
    { cwd: root },
  );
  return { ...result, out };
}

export const REPLIES = {
  ...SCRIPT,
  doubts: { doubts: [{ id: 'R2', kind: 'vague', advice: 'Where in the README?' }] },
  critique: { verdict: 'partial', missing_items: ['No test was run.'], suggested_follow_up: 'Run the tests.' },
  refine: 'It flew [1].',
  'refine-critic': critique(9, { criteria: ['rigour'], defects: ['It is short.'] }),
};

/** A project to run `COMMANDS` in. */
export function commandProject() {
  const reports = {
    'issue.md': `${ISSUE.title}\n\n${ISSUE.body}\n`,
    'description.md': 'This quotes every field that has a comma in it, and documents the export.\n',
    'task.json': '{ "original_request": "Fix it and test it.", "final_response": "Fixed.", "tool_trace": ["edit"] }',
    'log.md': 'It flew.\n',
    'saved/junit.xml':
      '<testsuite><testcase name="a"/><testcase name="b"><failure message="no"/></testcase></testsuite>',
    'saved/lcov.info': 'SF:src/csv.js\nDA:1,1\nDA:2,0\nend_of_record\n',
    'saved/lint.xml':
      '<checkstyle><file name="src/csv.js"><error line="2" source="semi" message="No"/></file></checkstyle>',
  };
  return makeRepository({ ...BASE, ...reports }, UNFINISHED).root;
}

const CHECKS = Object.entries({ test: 'junit.xml', lint: 'lint.xml', coverage: 'lcov.info' }).flatMap(
  ([check, file]) => [...[`--${check}-command`, `cp saved/${file} .`, `--${check}-report`, file]],
);
const AUDIT = ['audit', '--issue', 'issue.md', '--base', 'main', '--head', 'change'];

/** Those that ask a model. */
export const ASKING = {
  audit: [...AUDIT, '--description', 'description.md'],
  'audit that never fails': [...AUDIT, '--fail-on', 'never'],
  critique: ['critique', '--input', 'task.json'],
  'critique that fails': ['critique', '--input', 'task.json', '--fail-on', 'partial'],
  refine: ['refine', 'Report.', '--source', 'log.md', '--criteria', 'rigour=1'],
  'refine that falls short': [
    ...['refine', 'Report.', '--source', 'log.md', '--criteria', 'rigour=1', '--target-score', '10'],
    ...['--max-iterations', '1'],
  ],
};

/** Commands that came with 0.2.0. */
export const ASKING_SINCE_SECOND = { requirements: ['requirements', '--issue', 'issue.md'] };

export const OFFLINE = {
  'audit with no key': AUDIT,
  'critique with no input': ['critique'],
  measure: ['measure', '--base', 'main', '--sandbox', 'none', ...CHECKS],
  'measure that fails': ['measure', '--base', 'main', '--sandbox', 'none', '--test-command', '! grep CSV README.md'],
  'measure with no command': ['measure'],
  'inspect tests': ['inspect', 'saved/junit.xml'],
  'inspect coverage': ['inspect', 'saved/lcov.info'],
  'inspect lint': ['inspect', 'saved/lint.xml'],
  init: ['init', '--action', 'acme/issuegate@v0', '--forks'],
  'an unknown flag': ['audit', '--no-such-flag'],
};

/** One merged pull request that the gate would have blocked, and one that it would have passed. */
export async function mergedHistory() {
  const history = await openHistory();
  let days = 1;
  history.github.world.now = () => new Date(Date.UTC(2025, 0, days++)).toISOString();
  history.issue.createdAt = history.github.world.now();
  history.merged({ files: UNFINISHED });
  history.merged();
  return history;
}

/** Version 0.1.0 read no ids from a spec, and version 0.2.0 missed the one in the table. */
const SPEC = `# Export rows as CSV

- **FR-001**: \`toCsv\` quotes a field that contains a comma

| Id | Requirement |
|---|---|
| FR-002 | The README mentions CSV |
`;
export const AUDIT_SPEC = ['audit', '--issue', 'spec.md', '--base', 'main', '--head', 'change', '--json'];
export const specProject = () => makeRepository({ ...BASE, 'spec.md': SPEC }, UNFINISHED).root;

/** Unfinished work in a checkout, with a folder for what local runs remember. `run` gives the calls that it made. */
export async function localWork() {
  const { root } = makeRepository({ ...BASE, 'issue.md': `${ISSUE.title}\n\n${ISSUE.body}\n` });
  writeFiles(root, UNFINISHED);
  const [model, home] = [await startModelServer(SCRIPT), scratchDirectory()];
  const env = { XDG_STATE_HOME: home, ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: 'dummy-key-1' };
  async function run(args, input = '') {
    const before = model.requests.length;
    const { stdout } = await runCli(args, { cwd: root, env, input });
    return { json: JSON.parse(stdout), asked: model.requests.slice(before).map(({ purpose }) => purpose) };
  }
  // A file's name is a digest of the checkout's path, so a fixture has to be saved under a new one.
  const fileFor = (...about) => join(home, 'issuegate', `${digest([root, ...about])}.json`);
  return {
    root,
    memoryFile: fileFor(join(root, 'issue.md'), {}),
    hookFile: fileFor('hook', 'session'),
    audit: () => run(['audit', '--issue', 'issue.md', '--json']),
    stop: () => run(['hook', '--issue', 'issue.md'], JSON.stringify({ session_id: 'session', cwd: root })),
  };
}
