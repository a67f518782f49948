import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadSettings } from '../../../src/entry/config.js';
import { selectMainProject } from '../../../src/stages/measure/projects.js';
import { observe } from '../../../src/stages/proof/observe.js';
import { runProbeFile } from '../../../src/stages/proof/run.js';
import { commandFor, findProber } from '../../../src/core/stacks/prober.js';
import { openLocalChange } from '../../../src/adapters/workspace/change.js';
import { runCli } from '../../support/bundle.js';
import { openChecks } from '../../support/projects.js';
import { makeRepository } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { RUNNERS, scriptFor } from './runners.js';

// An activated virtual environment would be copied for every setup.
const PATH = process.env.PATH.split(':')
  .filter((bin) => !existsSync(join(bin, '../pyvenv.cfg')))
  .join(':');

// Java starts in half the time, and the package managers skip requests that no result depends on.
const SPEED_UPS = {
  JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
};

/** The code in a stack's guidance, without the sentences after it. */
const recorderIn = (guidance) => guidance.split(/\n(?=[A-Z][a-z]+ )/)[0];

// These install from the package registries.
test.for(Object.entries(RUNNERS))(
  'init, measure, a probe and observations work on %s',
  { timeout: 900_000 },
  async ([, project], { skip }) => {
    const { files, source, needs = [], coverage = true } = project;
    skip(!has('bwrap', ...needs), `It needs ${['bwrap', ...needs].join(' and ')}.`);
    const { root, git, commit } = makeRepository(files);
    expect((await runCli(['init', '--no-verify'], { cwd: root })).exitCode).toBe(0);
    commit({});
    git('switch', '--quiet', '-c', 'change');
    commit({ [source]: files[source].replace('a + b', 'a - b') });
    const change = await openLocalChange(root, { base: 'main', head: 'change' });
    onTestFinished(() => change.close());

    const given = { 'pass-env': Object.keys(SPEED_UPS), ...project.settings };
    const { settings, runner, meter } = openChecks(root, loadSettings(given, root), {
      env: { ...process.env, PATH, ...SPEED_UPS },
    });
    const checks = await meter.compare(change.base, change.head);
    expect(checks.test, checks.test.output).toMatchObject({
      status: 'failed',
      newly_failing: [
        { name: expect.stringMatching(/adds/i), message: expect.stringMatching(project.message ?? /-1|wrong sum/) },
      ],
    });
    if (coverage) expect(checks.coverage).toMatchObject({ status: 'passed', percent: 100 });
    if (checks.lint) expect(checks.lint).toMatchObject({ status: 'passed' });

    const focus = selectMainProject(change.files, settings, runner);
    const prober = await findProber(change, focus.settings);
    expect(await focus.runner.run({ tree: change.head, command: prober.ready })).toMatchObject({ exitCode: 0 });
    const probe = {
      path: project.probe[0],
      source: project.probe[1].replace('RECORD', () => recorderIn(prober.guidance)),
    };
    const run = await runProbeFile(
      { ...probe, command: commandFor(probe, prober, focus.settings) },
      change.head,
      focus,
    );
    expect(run, run.output).toMatchObject({ result: 'failed', actual: '0' });
    const observed = await observe(scriptFor(project.probe), change.head, { ...focus, stack: prober });
    expect(observed.outcomes?.get('O1'), observed.output).toEqual({ kind: 'value', text: '0' });
  },
);
