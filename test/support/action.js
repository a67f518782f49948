import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { CLEAN_ENV, DIST } from './bundle.js';

const READ_ONLY = { contents: 'read', issues: 'read', 'pull-requests': 'read', statuses: 'read' };
const SECRET_INPUTS = ['api-key', 'critic-api-key', 'state-key'];

/**
 * Runs the built Action as the runner would, for an event from github-world.js. As on GitHub, a fork's or
 * Dependabot's own run gets empty secrets and a token that only reads. `workspace` is a checkout; by default there
 * is none. `nodeOptions` go before the script. `cancelSignal` kills the process. The post step runs if the Action
 * did not finish, or with `post`.
 */
export async function runAction(github, event, { inputs, env, workspace, nodeOptions = [], cancelSignal, post } = {}) {
  const temp = mkdtempSync(join(tmpdir(), 'test-issuegate-runner-'));
  const file = (name, text = '') => {
    writeFileSync(join(temp, name), text);
    return join(temp, name);
  };
  const token = github.token(event.withheld ? { permissions: READ_ONLY } : {});
  const withheld = event.withheld ? SECRET_INPUTS.map((name) => [name, '']) : [];
  const given = Object.entries({ 'github-token': token, ...inputs, ...Object.fromEntries(withheld) });
  const cwd = workspace ?? join(temp, 'workspace');
  mkdirSync(cwd, { recursive: true });
  const variables = {
    ...CLEAN_ENV,
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: event.actor,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: github.url,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STATE: file('state'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_REPOSITORY: github.home.name,
    GITHUB_RUN_ID: String(github.world.id()),
    GITHUB_WORKFLOW_REF: `${github.home.name}/.github/workflows/gate.yml@refs/heads/main`,
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: temp,
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value ?? '')])),
    ...env,
  };
  try {
    const options = { cwd, env: variables, extendEnv: false, reject: false, all: true, input: '' };
    const { exitCode, all, durationMs } = await execa(process.execPath, [...nodeOptions, join(DIST, 'action.js')], {
      ...options,
      cancelSignal,
      killSignal: 'SIGKILL',
    });
    const outputs = valuesIn(variables.GITHUB_OUTPUT);
    if (!outputs['review-path'] || post) {
      const state = Object.entries(valuesIn(variables.GITHUB_STATE)).map(([name, value]) => [`STATE_${name}`, value]);
      await execa(process.execPath, [join(DIST, 'post.js')], {
        ...options,
        reject: true,
        env: { ...variables, ...Object.fromEntries(state) },
      });
    }
    if (!outputs['review-path']?.startsWith(temp)) throw new Error(`The Action left no review in RUNNER_TEMP:\n${all}`);
    return {
      exitCode,
      durationMs,
      log: all,
      commands: workflowCommands(all),
      outputs,
      summary: readFileSync(variables.GITHUB_STEP_SUMMARY, 'utf8'),
      review: JSON.parse(readFileSync(outputs['review-path'], 'utf8')),
      patch: outputs['patch-path'] ? readFileSync(outputs['patch-path'], 'utf8') : null,
    };
  } finally {
    rmSync(temp, { recursive: true, force: true });
  }
}

function valuesIn(path) {
  const written = readFileSync(path, 'utf8').matchAll(/^([\w-]+)<<(.+)\n([^]*?)\n\2$/gm);
  return Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
}

/** Every command that the runner would obey: `::name::` at the start of a line, or the old `##[name]` anywhere. */
function workflowCommands(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, text] = /^\s*::([\w-]+)[^:]*::(.*)/.exec(line) ?? /##\[([\w-]+)[^\]]*\](.*)/.exec(line) ?? [];
    return name ? [{ name, text }] : [];
  });
}
