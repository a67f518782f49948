// Runs the gate in this process, for an event from github-world.js, with a scripted model.
import { openHost } from '../../src/adapters/hosts/registry.js';
import { redactor } from '../../src/core/text/redact.js';
import { faultFrom } from '../../src/core/result/causes.js';
import { readEvent } from '../../src/entry/actions/event.js';
import { openServices } from '../../src/entry/services.js';
import { handleEvent } from '../../src/jobs/gate/events.js';
import { exitCodeOf, unaudited } from '../../src/jobs/gate/gate.js';
import { openMeter } from '../../src/stages/measure/meter.js';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from './audit-script.js';
import { CLEAN_ENV } from './bundle.js';
import { startFakeHost } from './fake-host.js';
import { scriptedModel } from './scripted-model.js';
import { notAllowed } from './scripted-runner.js';

export const API_KEY = 'dummy-model-key-0123456789';
export const CONFIG = '.github/issuegate.yml';
const READ_ONLY = { contents: 'read', issues: 'read', 'pull-requests': 'read', statuses: 'read' };

/** Issue #1, and pull request #2 that leaves its core requirement unmet, on a fake host. `runner` replaces the sandbox. */
export function openScene({ base, server, ...options } = {}) {
  const fake = startFakeHost({ files: { ...BASE, ...base }, ...server });
  return Object.assign(
    sceneOn(fake, (readOnly) => fake.host({ readOnly }), options),
    { fake },
  );
}

/** The same through the GitHub adapter and the stand-in server. */
export async function openGitHubScene({ base, server, ...options } = {}) {
  const { startGitHub } = await import('./github-server.js');
  const github = await startGitHub({ files: { ...BASE, ...base }, ...server });
  const connect = (readOnly, token = github.token(readOnly ? { permissions: READ_ONLY } : {})) =>
    openHost({ serverUrl: github.url, apiUrl: github.apiUrl, token, ...github.home }, {});
  return Object.assign(sceneOn(github, connect, options), { github });
}

function sceneOn({ world, home }, connect, { script = SCRIPT, issue, pull, inputs, runner }) {
  const model = scriptedModel(script, 'claude-sonnet-5-6');
  const scene = {
    world,
    home,
    model,
    issue: home.openIssue({ ...ISSUE, ...issue }),
    pull: home.openPull({ files: UNFINISHED, body: 'Fixes #1', ...pull }),
    deleteComment: () => scene.pull.botComments()[0]?.delete(),

    /** Gives the worst result, with `asked`: the purposes of the model calls made meanwhile. */
    async run(event = scene.pull.event(), more = {}, { workspace = null, canSetStatus = !event.withheld } = {}) {
      const before = model.requests.length;
      const all = { 'api-key': API_KEY, ...inputs, ...more, ...(event.withheld && { 'api-key': '' }) };
      const given = Object.fromEntries(
        Object.entries(all).flatMap(([name, value]) => (value === '' ? [] : [[name, String(value)]])),
      );
      const [warnings, log] = [[], []];
      const run = {
        host: await connect(!canSetStatus, given['github-token']),
        inputs: given,
        configPath: CONFIG,
        workflowPath: '.github/workflows/gate.yml',
        workspace,
        url: `${home.url}/actions/runs/1`,
        id: String(world.id()),
        log: { redact: redactor([API_KEY]), info: (line) => log.push(line), warn: (line) => warnings.push(line) },
        now: world.now,
        secrets: (settings) => ({
          stateSecret: settings['state-key'] ?? settings['api-key'] ?? null,
          mayReachModel: !event.withheld,
        }),
        openServices(settings, code) {
          const services = openServices(settings, {
            ...code,
            env: { ...CLEAN_ENV, GITHUB_ACTIONS: 'true' },
            progress: run.log.info,
            model,
          });
          const scripted = runner && (code.untrusted ? { run: async () => notAllowed() } : runner);
          const replaced = scripted && { runner: scripted, meter: openMeter(settings, scripted, null) };
          return { services: () => ({ ...services, ...replaced }), close: () => services.close() };
        },
        beforePending() {},
      };
      const handle = async () => handleEvent(run, readEvent({ ...event, eventName: event.name }));
      const results = await handle().catch((error) => [{ review: unaudited(faultFrom(error), null) }]);
      const [{ review }] = results.toSorted((a, b) => exitCodeOf(b.review) - exitCodeOf(a.review));
      return {
        review,
        verdict: review.verdict,
        exitCode: exitCodeOf(review),
        numbers: results.map(({ number }) => number),
        warnings,
        log,
        asked: model.requests.slice(before).map(({ purpose }) => purpose),
        comment: scene.pull.botComments()[0]?.body,
        status: scene.pull.status()?.state,
      };
    },
  };
  return scene;
}

export const statuses = ({ review }) => review.requirements.map(({ status }) => status);
export const notices = ({ review }) => review.notices.join('\n');

/** Holds a scripted reply back until `open` is called. `reached` settles when the reply is first asked for. */
export function holdOnce(reply) {
  let [open, reach, first] = [null, null, true];
  const opened = new Promise((resolve) => (open = resolve));
  const reached = new Promise((resolve) => (reach = resolve));
  const held = async (request) => {
    if (first) {
      first = false;
      reach();
      await opened;
    }
    return reply(request);
  };
  return { reply: held, reached, open };
}
