// Picks the CI job that tests a project, and takes from it what the tests need.
import { posix } from 'node:path';
import { quote } from 'shlex';
import { type ServiceName, serviceVariables, SERVICE_NAMES } from '../../../core/settings/services.js';
import { type Folder, type ProjectKind, shellPath, type Usage } from '../../../core/stacks/stack.js';
import { minorVersion } from '../../../core/stacks/versions.js';
import { type Call, callsOf, unquoted } from './calls.js';
import { databaseIn, servicesOf, useSandboxServers } from './databases.js';
import { composeContainers, type Container, type Job, readJobs, type Variables } from './jobs.js';

/** What must happen before a project's tests can run. */
export interface Preparation {
  /** Commands that run once, after the install. */
  setup: string[];
  /** Commands that run before each test run, in its shell, once the services are up. */
  before: string[];
  services: ServiceName[];
}

export interface Recipe extends Preparation {
  usage: Usage;
  /** What the job installs with apt-get. */
  systemPackages: string[];
  /** Whether the job's runner has the same packages as ours. */
  onSameSystem: boolean;
}

interface ReadJob extends Job {
  calls: Call[];
}

const OTHER_PURPOSE =
  /e2e|end.to.end|playwright|cypress|browser|lint|deploy|release|publish|bench|fuzz|nightly|docs\b|codeql/i;
/** Variables that describe CI's own machine or tools. */
const CI_VARIABLE =
  /^(?:CI|PATH|HOME|CC|CXX|OS|PYTHON|(?:C|CXX|LD|RUST|RUSTDOC)FLAGS|GO[A-Z0-9]+|(?:GITHUB|GH|RUNNER|CARGO|RUST|UV|PIP|POETRY|PIPENV|BUNDLE|TOX|CODECOV|COVERALLS|COVERAGE|DOCKER|NPM|YARN|PNPM|MAVEN|GRADLE|CMAKE|TURBO)\w*|\w*(?:VERSION|COLORS?)|HUSKY|REGISTRY|IMAGE_NAME)$/i;
const MAKES_FILES = /^(?:cp|mv|mkdir|touch|ln)$/;
const GENERATES =
  /^(?:prisma generate|(?:npm|pnpm|yarn|bun) (?:run )?(?:\S+:)?(?:generate|codegen)\b|php artisan key:generate)/;
const PREPARES = [
  /^(?:python[\d.]* )?\S*manage\.py (?:migrate|collectstatic|compilemessages|compress|createcachetable|loaddata)\b/,
  /^(?:python[\d.]* -m )?(?:alembic|flask (?:\S+ )*db) upgrade\b/,
  /^python[\d.]* \S*(?:init|seed|migrat)\w*\.py\b/,
  /^(?:prisma (?:migrate (?:deploy|reset)|db)|knex (?:migrate|seed)|sequelize(?:-cli)? db:|drizzle-kit (?:push|migrate))/,
  /^(?:npm|pnpm|yarn|bun) (?:run )?\S*(?:migrat|seed|db:)/,
  /^php artisan (?:migrate|db:seed)\b/,
  /^(?:psql|createdb|createuser) /,
];
const SANDBOX_VARIABLES = serviceVariables(SERVICE_NAMES);
export const USE_VENV = 'export PATH="$PWD/.venv/bin:$PATH"';

/** Returns a function that gives the recipe of the project in a folder, or null if nothing says how it is tested. */
export async function readRecipes(repository: Folder) {
  const compose = await composeContainers(repository);
  const read = async (job: Job): Promise<ReadJob> => {
    const calls = await callsOf(job.steps, repository);
    const started = calls.some(({ words }) => /^docker[ -]compose .*\bup\b/.test(words.join(' '))) ? compose : [];
    return { ...job, calls, containers: [...job.containers, ...started] };
  };
  const jobs = await Promise.all(
    (await readJobs(repository)).filter(({ runsOn }) => !/windows|macos/i.test(runsOn)).map(read),
  );
  // The jobs for unit tests come first, and among them those whose servers the sandbox has.
  const cost = ({ title, containers }: Job) =>
    2 * Number(OTHER_PURPOSE.test(title)) + Number(containers.some(({ image }) => /mysql|maria|mongo/.test(image)));
  jobs.sort((a, b) => cost(a) - cost(b));

  return async (directory: string, kind: ProjectKind): Promise<Recipe | null> => {
    const steps = [{ script: 'make test', directory, env: {}, conditional: false }];
    const makefile = await read({ title: '', runsOn: '', steps, containers: [], inputs: new Map() });
    const isTest = ({ words }: Call) => kind.testCall.test(words.join(' '));
    const inFolder = (call: Call) => isTest(call) && call.directory === directory;
    // A job may also test a package from the root of its workspace, or from a build folder.
    const nearby = (call: Call) =>
      isTest(call) && (call.directory === '.' || !kind.manifests.some(repository.open(call.directory).has));
    for (const fits of [inFolder, nearby]) {
      const job = [...jobs, makefile].find(({ calls }) => calls.some(fits));
      if (job) return recipeOf(job, job.calls.findIndex(fits), repository.open(directory), kind);
    }
    return null;
  };
}

function recipeOf(job: ReadJob, testIndex: number, folder: Folder, { versionInput = '' }: ProjectKind): Recipe {
  const { directory } = folder;
  const test = job.calls[testIndex];
  const earlier = job.calls.slice(0, testIndex);
  const certain = earlier.filter((call) => !call.conditional && [directory, '.'].includes(call.directory));
  const services = servicesOf(job.containers);
  const line = ({ words }: Call) => words.join(' ');
  const known = certain.filter((call) => !/[$`]/.test(line(call)));
  const setup = known.filter((call) => makesFiles(call, folder) || GENERATES.test(line(call)));
  const before = known.filter(
    (call) =>
      PREPARES.some((pattern) => pattern.test(line(call))) &&
      (services.includes('postgres') || !/^(?:psql|create)/.test(line(call))),
  );
  const given = Object.assign({}, ...before.map(({ env }) => env), test?.env) as Variables;
  const { env, create } = useSandboxServers(usableVariables(given), job.containers);
  const replay = (call: Call) => inFolder(commandFor(call, job.containers), call.directory, directory);
  const isOwn = (call: Call | undefined) => call?.directory === directory;
  return {
    usage: {
      testCall: test && isOwn(test) ? test.words : [],
      commands: earlier.filter(isOwn).map(({ words }) => words),
      versions: [...new Set((job.inputs.get(versionInput) ?? []).flatMap((value) => minorVersion(value) ?? []))],
    },
    setup: setup.map(replay),
    before: [
      ...exportLine(env),
      ...(before.some((call) => /^(?:python|alembic|flask|\S*manage\.py)/.test(line(call))) ? [USE_VENV] : []),
      ...create.filter((command) => !before.some((call) => createsSame(line(call), command))),
      ...before.map(replay),
    ],
    services,
    systemPackages: earlier.flatMap(aptPackages),
    onSameSystem: /^ubuntu-(?:latest|24\.04)$/.test(job.runsOn),
  };
}

/** Whether CI's own command creates the database that `ours` would. */
function createsSame(own: string, ours: string): boolean {
  const name = databaseIn(ours);
  return name !== undefined && /createdb|create database/i.test(own) && own.split(/[^\w-]+/).includes(name);
}

/** Only files inside the repository count, and a copy's source must be tracked. */
function makesFiles({ words: [program = '', ...rest], directory }: Call, folder: Folder): boolean {
  const writes = program === 'echo' && /^>>?$/.test(rest.at(-2) ?? '');
  const paths = (writes ? rest.slice(-1) : rest.filter((word) => !word.startsWith('-'))).map(unquoted);
  if (!writes && !MAKES_FILES.test(program)) return false;
  if (paths.some((path) => /^[/~]/.test(path) || posix.join(directory, path).startsWith('..'))) return false;
  const source = posix.join(directory, paths[0] ?? '');
  const root = folder.open(posix.relative(`/${folder.directory}`, '/') || '.');
  return !/^(?:cp|mv|ln)$/.test(program) || root.has(source);
}

/** The command in a form that works in the sandbox, and that can run twice. */
function commandFor({ words: [program = '', ...rest] }: Call, containers: Container[]): string {
  const others = rest.map((word) =>
    containers.some(({ host }) => host === word) && rest[rest.indexOf(word) - 1] === '-h' ? '"$PGHOST"' : word,
  );
  const start = { mv: 'cp', mkdir: 'mkdir -p', ln: 'ln -f' }[program] ?? program;
  const launcher = /^(?:prisma|knex|sequelize|drizzle)/.test(program)
    ? 'npx '
    : program.endsWith('.py')
      ? 'python '
      : '';
  const quiet = rest.includes('collectstatic') && !rest.some((word) => /^--no-?input$/.test(word)) ? ['--noinput'] : [];
  return launcher + [start, ...others.filter((word) => program !== 'mkdir' || word !== '-p'), ...quiet].join(' ');
}

function inFolder(command: string, folder: string, from: string): string {
  return folder === from ? command : `(cd ${shellPath(posix.relative(`/${from}`, `/${folder}`))} && ${command})`;
}

function usableVariables(env: Variables): Variables {
  const isUsable = ([name, value]: [string, string]) =>
    /^[A-Z_]\w*$/.test(name) && !CI_VARIABLE.test(name) && !/[$`\n]/.test(value) && !/^PG(?:HOST|PORT)$/.test(name);
  return Object.fromEntries(Object.entries(env).filter(isUsable));
}

function exportLine(env: Variables): string[] {
  const refersToServer = (value: string) => SANDBOX_VARIABLES.some((name) => value.includes(`$${name}`));
  const words = Object.entries(env).map(([name, value]) =>
    refersToServer(value) ? `${name}="${value.replace(/["\\]/g, '\\$&')}"` : `${name}=${quote(value)}`,
  );
  return words.length > 0 ? [`export ${words.join(' ')}`] : [];
}

function aptPackages({ words, conditional }: Call): string[] {
  if (conditional || !/^apt(?:-get)?$/.test(words[0] ?? '') || !words.includes('install')) return [];
  return words.slice(words.indexOf('install') + 1).filter((word) => /^[a-z\d][a-z\d.+-]+$/.test(word));
}
