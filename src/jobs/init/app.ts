// Finds settings that really start the app: by rules first, and then by asking a model.
import { z } from 'zod';
import type { OpenApp } from '../../adapters/browser/app.js';
import type { Asker } from '../../adapters/model/asker.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import { SERVICE_NAMES, type ServiceName, VARIABLES_BY_SERVICE } from '../../core/settings/services.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { readText } from '../../core/stacks/folder.js';
import { clipEnd, clipMiddle, clipOutput } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { repositoryTools } from '../../stages/context/tools.js';
import { type AppClues, type AppGuess, PLAYWRIGHT_CONFIG } from './app-rules.js';
import { COMPOSE_FILE, WORKFLOW_FILE } from './ci/jobs.js';
import type { AppSetup } from './templates.js';

const MAX_PROPOSALS = 3;
const MAX_FILES = 14;
const MAX_LISTED = 200;
/** Files that show how an app is started, the most useful first. */
const INFORMATIVE_FILES = [
  /^(?:procfile|makefile|justfile|package\.json|dockerfile|\.env\.(?:sample|example)|\.flaskenv|[\w-]*(?:boot|start|entry)\w*\.sh)$/i,
  PLAYWRIGHT_CONFIG,
  /^readme(?:\.\w+)?$/i,
  COMPOSE_FILE,
  WORKFLOW_FILE,
];

const SYSTEM = `Work out how to build and start this web app from its source, so that tests can use it in a browser and over HTTP.

Commands run under bash in a fresh copy of the repository, without its .git folder, in a sandbox on Linux. There is no root, no Docker and no system package manager.
- "setup-command" installs dependencies, into the copy or $HOME. It alone has the network. Give null to keep the present one. A new one replaces it, so it must still install what the tests need.
- "build" runs once for each commit, or is null.
- "services" are started empty for each run, and set these variables: ${VARIABLES_BY_SERVICE}. Name only those that the app needs.
- "seed" runs before each start, or is null. Put migrations here, and create a first user if the app has a login.
- "start" runs the server in the foreground on "port" (1024 or more; also in PORT). Prefer a built app to a development server that watches files.
- "env" lists variables for build, seed and start. A value may refer to the services' variables as $NAME, and to no others.
- "instructions" tells a tester how to log in, or is null.
Never edit the project's files. Set "give-up" to the reason if this is no web app, or cannot run so. Otherwise it is null.`;

const optional = z.string().nullish();
const replySchema = z.object({
  'setup-command': optional,
  build: optional,
  services: z.array(z.enum(SERVICE_NAMES)).default([]),
  seed: optional,
  start: optional,
  port: z.number().nullish(),
  env: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
  instructions: optional,
  'give-up': optional,
});

export interface TriedApp {
  /** `app`, and any `services`, `instructions` and `setup-command` that go with it. */
  settings: RawSettings;
  started: boolean;
  summary: string;
  output: string;
}

export interface AppSearch {
  tree: Tree;
  /** The settings that init was given. */
  settings: Settings;
  /** The checks that init found, whose setup commands install the app too. */
  checks: RawSettings;
  /** Null if there is no model to ask. */
  asker: Asker | null;
  /** Throws a SetupError if a service is not installed. */
  openApp(settings: Settings): OpenApp;
  progress(message: string): void;
}

export function withServices(services: ServiceName[]): RawSettings {
  return services.length > 0 ? { services } : {};
}

/** Only an app that was seen to start is switched on. */
export function appSetup({ guesses: [guess], forTests, forApp }: AppClues, tried: TriedApp | null): AppSetup {
  if (tried?.started) return { settings: tried.settings, untried: {} };
  const { app, instructions } = { ...guess, ...tried?.settings };
  const services = withServices(forTests.length > 0 ? [] : forApp);
  return { settings: withServices(forTests), untried: { ...services, app, instructions } };
}

/** The settings that started the app, or else the best try. Null if there was nothing to try. */
export async function findApp({ guesses, forApp, forTests }: AppClues, search: AppSearch): Promise<TriedApp | null> {
  const tries: TriedApp[] = [];
  for (const guess of guesses) {
    const tried = await tryApp({ ...withServices(forApp), ...fittedTo(search.checks, guess) }, search);
    if (tried.started) return tried;
    tries.push(tried);
  }
  const { asker, tree } = search;
  if (!asker) return tries[0] ?? null;

  search.progress(`${tries.length > 0 ? 'The app did not start. ' : ''}Asking the model how to start the app`);
  const project = await showProject(tree, asker.room * 0.5);
  for (let round = 0; round < MAX_PROPOSALS; round++) {
    const failures = tries.map(({ settings, summary, output }) =>
      section('tried', `${JSON.stringify(settings)}\n${summary}\n${clipOutput(output, 2000)}`),
    );
    const answer = await asker.json(
      {
        purpose: 'app-settings',
        subject: [tree.id, tries.map(({ settings }) => settings)],
        system: SYSTEM,
        prompt: paragraphs(project, section('present-settings', JSON.stringify(search.checks)), ...failures),
        tools: repositoryTools(tree),
      },
      replySchema,
    );
    const why = answer.ok ? answer.value['give-up'] : `${answer.fault.reason} ${answer.fault.remedy}`;
    if (!answer.ok || why)
      return {
        settings: {},
        output: '',
        ...tries.at(-1),
        started: false,
        summary: `The model found no way to start it. ${why}`,
      };
    const tried = await tryApp(settingsFrom(answer.value, forTests), search);
    if (tried.started) return { ...tried, summary: `${tried.summary} A model proposed these commands: read them.` };
    tries.push(tried);
  }
  return tries.at(-1) ?? null;
}

/** Makes a guess use the virtual environment that the checks install, and adds the Node packages if they install none. */
function fittedTo(checks: RawSettings, guess: AppGuess): RawSettings {
  const installed = JSON.stringify(checks);
  const activate = installed.includes('.venv') ? '. .venv/bin/activate && ' : '';
  const { build, seed, start } = guess.app;
  const setup = checks['setup-command'];
  const lacksNode = (build ?? start).startsWith('npm ') && !/\b(?:npm|pnpm|yarn|bun) /.test(installed);
  return {
    ...guess,
    ...(lacksNode && { 'setup-command': typeof setup === 'string' ? `${setup} && npm install` : 'npm install' }),
    app: { ...guess.app, ...(seed && { seed: activate + seed }), start: activate + start },
  };
}

function settingsFrom(reply: z.infer<typeof replySchema>, forTests: ServiceName[]): RawSettings {
  const { 'setup-command': setup, build, services, seed, start, port, env, instructions } = reply;
  const given = (values: RawSettings) => Object.fromEntries(Object.entries(values).filter(([, value]) => value));
  const variables = env.length > 0 && Object.fromEntries(env.map(({ name, value }) => [name, value]));
  return given({
    'setup-command': setup,
    ...withServices([...new Set([...forTests, ...services])]),
    app: given({ build, seed, start, port, env: variables }),
    instructions,
  });
}

async function tryApp(settings: RawSettings, search: AppSearch): Promise<TriedApp> {
  const failed = (summary: string, output = '') => ({ settings, started: false, summary, output });
  let app: OpenApp | undefined;
  try {
    const own = resolveSettings({ ...search.checks, ...settings });
    const { 'setup-command': setup, 'working-directory': directory, projects, services } = own;
    search.progress(`Starting the app: ${own.app?.start}`);
    // The rules read the root, and a model is told that its commands run there.
    if (directory !== '.') return failed(`The tests are in ${directory}, so write the app setting for that folder.`);
    app = search.openApp({ ...search.settings, 'setup-command': setup, projects, services, app: own.app });
    const served = await app.visit(search.tree, { setup: [], visits: [{ do: 'request', method: 'GET', path: '/' }] });
    if (served.kind === 'not-run') return failed(served.cause);
    if (served.kind === 'failed') return failed(served.problem, served.log);
    const status = served.value?.[0]?.status ?? 0;
    if (status === 0 || status >= 500)
      return failed(`It starts, but answers GET / with ${status || 'nothing'}.`, served.log);
    return {
      settings,
      started: true,
      summary: `It starts with ${own.app?.start}, and answers on port ${own.app?.port}.`,
      output: '',
    };
  } catch (error) {
    if (error instanceof SetupError) return failed(error.message);
    throw error;
  } finally {
    app?.close();
  }
}

async function showProject(tree: Tree, room: number): Promise<string> {
  const paths = await tree.paths();
  const chosen = [...new Set(INFORMATIVE_FILES.flatMap((pattern) => paths.filter((path) => pattern.test(path))))].slice(
    0,
    MAX_FILES,
  );
  const share = Math.min(6000, room / (chosen.length + 1));
  const files = chosen.map(async (path) =>
    section('file', `${path}\n${clipMiddle(await readText(tree, path), share)}`),
  );
  const shallowFirst = paths.toSorted((a, b) => a.split('/').length - b.split('/').length).slice(0, MAX_LISTED);
  return paragraphs(
    section('paths', clipEnd(shallowFirst.toSorted().join('\n'), share)),
    ...(await Promise.all(files)),
  );
}
