// Times the built Action on a first audit of 20 and of 3,000 changed files, against loopback stand-ins.
import { spawnSync } from 'node:child_process';
import { runAction } from '../test/support/action.js';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../test/support/audit-script.js';
import { startGitHub } from '../test/support/github-server.js';
import { startModelServer } from '../test/support/model-server.js';
import { inputTokens, median, modules, USAGE_ON_EXIT } from './support.js';

const RUNS = 5;
const SIZES = [
  { files: 20, limits: { seconds: 1, megabytes: 200, requests: 17 } },
  { files: 3000, limits: { seconds: 10, megabytes: 400, requests: 17, tokens: 300_000 } },
];

function floorSeconds({ repository, baseCommit, head }) {
  const diff = JSON.stringify(['--git-dir', repository.git.path, 'diff', baseCommit, head]);
  const script = `require('node:child_process').execFileSync('git', ${diff}, { maxBuffer: 2 ** 28 })`;
  const started = performance.now();
  if (spawnSync(process.execPath, ['-e', script]).status !== 0) throw new Error('git diff failed');
  return (performance.now() - started) / 1000;
}

async function auditOnce(github, model, files) {
  // A rename that misses one file, with the real fix inside.
  const pull = github.home.openPull({ files: { ...modules(files - 2, 'findUser'), ...UNFINISHED }, body: 'Fixes #1' });
  model.requests.length = 0;
  github.requests.length = 0;
  const inputs = { 'base-url': model.url, 'api-key': 'dummy-model-key' };
  const { review, log, durationMs } = await runAction(github, pull.event(), {
    inputs,
    nodeOptions: ['--import', USAGE_ON_EXIT],
  });
  if (review.verdict !== 'missing' || review.change.files !== files || pull.botComments().length !== 1) {
    throw new Error(`The audit went wrong:\n${log}`);
  }
  const isMissShown = model.requests.some(({ prompt }) => prompt.includes(`file${files - 2}.js:`));
  if (files > 1000 && !isMissShown) throw new Error('The judge was not shown the file that the rename missed.');
  const usage = JSON.parse(/^\{"userCPUTime.*/m.exec(log)[0]);
  const serving = github.requests.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  return {
    seconds: (durationMs - serving) / 1000,
    wall: durationMs / 1000,
    'node cpu': (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    floor: floorSeconds(pull),
    megabytes: usage.maxRSS / 1024,
    requests: github.requests.length,
    tokens: inputTokens(model.requests),
  };
}

async function measure(files) {
  const github = await startGitHub({ files: { ...BASE, ...modules(files - 1, 'getUser') } });
  const model = await startModelServer(SCRIPT);
  try {
    github.home.openIssue(ISSUE);
    const runs = [];
    // The first run warms up the stand-ins.
    for (let run = 0; run <= RUNS; run++) runs.push(await auditOnce(github, model, files));
    const middle = (name) => Number(median(runs.slice(1).map((run) => run[name])).toFixed(2));
    return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, middle(name)]));
  } finally {
    await Promise.all([github.close(), model.close()]);
  }
}

const rows = [];
for (const { files, limits } of SIZES) {
  const figures = await measure(files);
  const over = Object.keys(limits).filter((name) => figures[name] > limits[name]);
  rows.push({ files, ...figures, result: over.length > 0 ? `over the limit of ${over.join(', ')}` : 'ok' });
  if (over.length > 0) process.exitCode = 1;
}
console.log(`Medians of ${RUNS}. "seconds" is "wall" less the time that the GitHub stand-in took to answer.`);
console.log('"floor" starts Node and runs git diff. "requests" includes those of git; "megabytes" is Node alone.');
console.table(rows);
