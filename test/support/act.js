// Runs a workflow file under act, which evaluates its triggers, conditions and inputs as GitHub's runner would.
import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';
import { CLEAN_ENV, DIST } from './bundle.js';
import { demandLoopbackOnly } from './offline.js';
import { scratchDirectory, writeFiles } from './repository.js';

const ROOT = join(import.meta.dirname, '../..');
/** act replaces a whole repository, such as actions/cache for actions/cache/save. */
const repositoryOf = (uses) => uses?.replace(/^(actions\/[^/]+)\/[^@]+/, '$1');
const composite = (steps, inputs = {}) =>
  JSON.stringify({ name: 'stub', description: 'stub', inputs, runs: { using: 'composite', steps } });
const EMPTY_ACTION = composite([{ shell: 'sh', run: 'true' }]);
// act cannot decode the requests of the real upload action, so this one copies the files.
const UPLOAD_ACTION = composite(
  [
    {
      shell: 'sh',
      env: { NAME: '${{ inputs.name }}', FILES: '${{ inputs.path }}' },
      run: 'mkdir "$ARTIFACTS/$NAME" && for file in $FILES; do cp -r "$file" "$ARTIFACTS/$NAME/"; done',
    },
  ],
  { name: { default: 'artifact' }, path: { required: true } },
);

/** The workflow that the README tells users to paste. */
export function readmeWorkflow() {
  const blocks = readFileSync(join(ROOT, 'README.md'), 'utf8').matchAll(/^```yaml\n([^]*?)^```/gm);
  return [...blocks].map(([, text]) => text).find((text) => /^jobs:/m.test(text));
}

/**
 * Runs the text of `workflow` for `event` (`{name, actor, payload}`) with the built Action. With `startedByHost`,
 * a real host has already matched the event to the workflow.
 * `host` has the code host's `url`, `apiUrl`, `graphqlUrl` and `repository`. `secrets` must hold GITHUB_TOKEN.
 * Every other action is a stub, and `sudo` only prints, because act runs the steps on this machine.
 *
 * Gives `ran` (false if no trigger or `if:` let a job start), `succeeded`, the Action's `outputs`, `summary`, `log`,
 * and `artifacts` as `{name: {file: text}}`. Call it inside a test, under test/real/offline.
 */
export async function runWorkflow(workflow, event, { host, secrets, env = {} }) {
  demandLoopbackOnly();
  const { on, jobs } = parse(workflow);
  if (!event.startedByHost && !isTriggered(on, event))
    return { ran: false, succeeded: true, outputs: {}, summary: '', log: '', artifacts: {} };

  const scratch = scratchDirectory();
  writeFiles(scratch, {
    'project/.github/workflows/issuegate.yml': workflow,
    'event.json': JSON.stringify(event.payload),
    'bin/sudo': '#!/bin/sh\necho "sudo $*"\n',
    'empty/action.yml': EMPTY_ACTION,
    'upload/action.yml': UPLOAD_ACTION,
    'artifacts/.keep': '',
    'empty/restore/action.yml': EMPTY_ACTION,
    'empty/save/action.yml': EMPTY_ACTION,
    'home/.keep': '',
  });
  chmodSync(join(scratch, 'bin/sudo'), 0o755);
  for (const name of ['action.yml', 'package.json']) cpSync(join(ROOT, name), join(scratch, 'issuegate', name));
  cpSync(DIST, join(scratch, 'issuegate/dist'), { recursive: true });

  const used = Object.values(jobs).flatMap(({ steps }) => steps.flatMap(({ uses }) => repositoryOf(uses) ?? []));
  const folderOf = (uses) =>
    join(scratch, /\/issuegate@/.test(uses) ? 'issuegate' : /upload-artifact/.test(uses) ? 'upload' : 'empty');
  const variables = {
    GITHUB_SERVER_URL: host.url,
    GITHUB_API_URL: host.apiUrl,
    GITHUB_GRAPHQL_URL: host.graphqlUrl ?? '',
    GITHUB_REPOSITORY: host.repository,
    ARTIFACTS: join(scratch, 'artifacts'),
    ...env,
  };
  const flags = (flag, pairs) => pairs.flatMap(([name, value]) => [flag, `${name}=${value}`]);
  const { exitCode, all } = await execa(
    'act',
    [
      [event.name, '--eventpath', join(scratch, 'event.json'), '--actor', event.actor, '--json'],
      ['--platform', 'ubuntu-latest=-self-hosted', '--platform', 'ubuntu-24.04=-self-hosted'],
      ['--container-daemon-socket', '-', '--no-cache-server'],
      ['--action-offline-mode', '--github-instance', new URL(host.url).host],
      flags(
        '--local-repository',
        // Gitea's address ends in a slash, and act then knows an action only by its whole address.
        [...new Set(used)].map((uses) => [host.url.endsWith('/') ? `${host.url}/${uses}` : uses, folderOf(uses)]),
      ),
      flags('--env', Object.entries(variables)),
      flags('--secret', Object.entries(secrets)),
    ].flat(),
    {
      cwd: join(scratch, 'project'),
      env: { PATH: `${scratch}/bin:${CLEAN_ENV.PATH}`, HOME: join(scratch, 'home'), ACT_DISABLE_VERSION_CHECK: '1' },
      extendEnv: false,
      reject: false,
      all: true,
      input: '',
    },
  );
  const lines = (all ?? '').split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  const ran = lines.some(({ jobResult }) => jobResult && jobResult !== 'skipped');
  if (!ran && exitCode !== 0) throw new Error(`act could not run the workflow. Is it installed?\n${all}`);
  const commands = (name) => lines.filter(({ command }) => command === name);
  return {
    ran,
    succeeded: exitCode === 0,
    outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
    summary: commands('summary')
      .map(({ content }) => content)
      .join(''),
    log: lines.map(({ msg }) => msg.trimEnd()).join('\n'),
    artifacts: artifactsIn(variables.ARTIFACTS),
  };
}

/** act starts a workflow for any activity type of an event, so `types` is checked here. */
function isTriggered(on, { name, payload }) {
  return name in on && (on[name]?.types?.includes(payload.action) ?? true);
}

function artifactsIn(folder) {
  const entries = (path, read) =>
    Object.fromEntries(
      readdirSync(path)
        .filter((name) => name !== '.keep')
        .map((name) => [name, read(join(path, name))]),
    );
  return entries(folder, (artifact) => entries(artifact, (file) => readFileSync(file, 'utf8')));
}
