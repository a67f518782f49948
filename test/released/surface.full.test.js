import { describe, expect, test } from 'vitest';
import { runAction } from '../support/action.js';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../support/audit-script.js';
import { runCommand } from '../support/in-process.js';
import { runCli } from '../support/bundle.js';
import { startGitHub } from '../support/github-server.js';
import { startModelServer } from '../support/model-server.js';
import { ASKING, ASKING_SINCE_SECOND, commandProject, OFFLINE, RELEASES, shapeOf } from './scenes.js';

// These run the real bundle: one reads standard input, and the others have no such test elsewhere.
const BUNDLED = ['critique with no input', 'measure', 'inspect tests'];

async function auditPullRequest() {
  const [github, model] = [await startGitHub({ files: BASE }), await startModelServer(SCRIPT)];
  github.home.openIssue(ISSUE);
  const pull = github.home.openPull({ files: UNFINISHED, body: 'Fixes #1' });
  return runAction(github, pull.event(), { inputs: { 'base-url': model.url, 'api-key': 'dummy-model-key' } });
}

describe.each(RELEASES)('$version', (release) => {
  const released = release.json('surface.json');

  test('the Action sets each output', async () => {
    const { outputs, exitCode, review } = await auditPullRequest();
    expect(Object.keys(outputs)).toEqual(expect.arrayContaining(released.outputs));
    expect([exitCode, outputs.verdict]).toEqual([1, 'missing']);
    expect([JSON.parse(outputs['missing-items']), Number(outputs.cost)]).toEqual([
      review.missing_items,
      review.usage.cost,
    ]);
  });

  test.each(Object.entries(released.runs))('%s keeps its exit code and JSON keys', async (name, then) => {
    const asking = { ...ASKING, ...ASKING_SINCE_SECOND }[name];
    const replayed = asking && [...asking, '--replay', release.path('scripted-recording.json')];
    const cli = BUNDLED.includes(name) ? runCli : runCommand;
    const { exitCode, json } = await cli([...(replayed || OFFLINE[name]), '--json'], { cwd: commandProject() });
    expect([exitCode, json.verdict, json.stop]).toEqual([then.exitCode, then.json.verdict, then.json.stop]);
    expect(shapeOf(json)).toEqual(expect.arrayContaining(shapeOf(then.json)));
    if (json.verdict)
      expect(Object.keys(json).slice(0, 3)).toEqual(['verdict', 'missing_items', 'suggested_follow_up']);
  });
});
