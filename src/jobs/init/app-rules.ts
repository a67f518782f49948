// Guesses how a web app starts, and which services it needs, from the files that usually say so.
import { type AppSettings, SERVICE_NAMES, type ServiceName } from '../../core/settings/services.js';
import type { Folder } from '../../core/stacks/stack.js';
import { parseOrKeep } from '../../core/text/json.js';
import { servicesOf } from './ci/databases.js';
import { composeContainers, readJobs } from './ci/jobs.js';

/** The app is told this port in `PORT`, which most servers read. */
const ANY_PORT = 8080;
export const PLAYWRIGHT_CONFIG = /^playwright\.config\.\w+$/;
const NODE_SERVERS = ['express', 'fastify', 'koa', 'hono', '@nestjs/core', 'next', 'nuxt', '@remix-run/serve'];

export interface AppGuess {
  app: AppSettings;
  instructions?: string;
}

export interface AppClues {
  /** The most likely first. */
  guesses: AppGuess[];
  /** Whether it seems to be a web app, even if no rule says how it starts. */
  isWebApp: boolean;
  /** The services that the tests need. */
  forTests: ServiceName[];
  /** Those, and the services of CI and of the compose files. */
  forApp: ServiceName[];
}

export async function findAppClues(folder: Folder, forTests: ServiceName[] = []): Promise<AppClues> {
  const readAll = async (pattern: RegExp) =>
    (await Promise.all(folder.paths.filter((path) => pattern.test(path)).map((path) => folder.read(path)))).join('\n');
  const [compose, docker] = await Promise.all([
    readAll(/^(?:docker-)?compose[\w.-]*\.ya?ml$/),
    readAll(/^Dockerfile$/),
  ]);
  const containers = [
    ...(await readJobs(folder)).flatMap((job) => job.containers),
    ...(await composeContainers(folder)),
  ];
  const ports = [...`${docker}\n${compose}`.matchAll(/^(?:EXPOSE +|[ \t]*- *["']?[^\s"']*:)(\d{4,5})\b/gm)]
    .map(([, port]) => Number(port))
    .filter((port) => port >= 1024 && ![5432, 6379, 3306, 27_017].includes(port));

  const node = await nodeProject(folder);
  const guesses = [
    fromPlaywright(await readAll(PLAYWRIGHT_CONFIG)),
    folder.has('manage.py') && django(node.build),
    fromScripts(node, ports[0]),
    fromProcfile(await folder.read('Procfile'), node.build),
    ports[0] !== undefined && fromMakefile(await folder.read('Makefile'), ports[0]),
  ].filter((guess) => guess !== null && guess !== false);
  return {
    guesses,
    isWebApp: guesses.length > 0 || ports.length > 0 || folder.has('config.ru') || folder.has('artisan'),
    forTests,
    forApp: SERVICE_NAMES.filter((name) => [...forTests, ...servicesOf(containers)].includes(name)),
  };
}

interface NodeProject {
  scripts: Record<string, unknown>;
  dependencies: Record<string, unknown>;
  build: Pick<AppSettings, 'build'>;
}

async function nodeProject(folder: Folder): Promise<NodeProject> {
  const manifest = Object(parseOrKeep(await folder.read('package.json'))) as Record<string, unknown>;
  const part = (name: string) => Object(manifest[name]) as Record<string, unknown>;
  const scripts = part('scripts');
  // npm runs the scripts whichever tool installed the packages.
  return { scripts, dependencies: part('dependencies'), build: scripts.build ? { build: 'npm run build' } : {} };
}

function fromPlaywright(config: string): AppGuess | null {
  const server = config.replace(/^\s*\/\/.*$/gm, '').split(/\bwebServer\b/)[1] ?? '';
  const start = /\bcommand: *(["'`])([^\n$]+?)\1/.exec(server)?.[2];
  const port = Number(/(?:\bport: *|(?:localhost|127\.0\.0\.1):)(\d{4,5})\b/.exec(server)?.[1]);
  return start && port >= 1024 ? { app: { start, port } } : null;
}

function django(build: NodeProject['build']): AppGuess {
  const user = { USERNAME: 'demo', PASSWORD: 'demo-password', EMAIL: 'demo@example.com' };
  return {
    app: {
      ...build,
      seed: 'python manage.py migrate && python manage.py createsuperuser --noinput',
      start: 'python manage.py runserver --noreload 8000',
      port: 8000,
      env: Object.fromEntries(Object.entries(user).map(([name, value]) => [`DJANGO_SUPERUSER_${name}`, value])),
    },
    instructions: 'Log in as demo with demo-password.',
  };
}

/** A built app starts faster than a development server, and needs a tenth of its memory. */
function fromScripts({ scripts, dependencies, build }: NodeProject, port = ANY_PORT): AppGuess | null {
  const script = (name: string) => (typeof scripts[name] === 'string' ? scripts[name] : '');
  if (/\b(?:vite|astro) preview\b/.test(script('preview')))
    return { app: { ...build, start: 'npm run preview -- --port 4173', port: 4173 } };
  const isServer =
    NODE_SERVERS.some((name) => name in dependencies) || /\bserver\b|react-scripts/.test(script('start'));
  return script('start') && isServer ? { app: { ...build, start: 'npm start', port } } : null;
}

function fromProcfile(procfile: string, build: NodeProject['build']): AppGuess | null {
  const process = (name: string) => new RegExp(`^${name}:(.+)$`, 'im').exec(procfile)?.[1]?.trim();
  const [start, seed] = [process('web'), process('release')];
  return start ? { app: { ...build, ...(seed && { seed }), start, port: ANY_PORT } } : null;
}

function fromMakefile(makefile: string, port: number): AppGuess | null {
  const target = /^(serve|server|run|start) *:(?!=)/m.exec(makefile)?.[1];
  return target ? { app: { start: `make ${target}`, port } } : null;
}
