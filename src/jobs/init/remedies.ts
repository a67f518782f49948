// What to try next, when the output of a failed try shows what the tests lack.
import type { Commands, Folder } from '../../core/stacks/stack.js';
import { shellPath } from '../../core/stacks/stack.js';
import { createDatabase, createRole, databaseIn } from './ci/databases.js';
import { DUMMY_SECRET } from './ci/jobs.js';
import { type Preparation, USE_VENV } from './ci/recipe.js';

const REFUSED = String.raw`(?:refused|could not connect|connection (?:to server|failed)|Can't reach)`;
const unreachable = (port: number) =>
  new RegExp(`${REFUSED}.{0,200}\\b${port}\\b|\\b${port}\\b.{0,200}${REFUSED}`, 'is');
const SAMPLE_ENV = /^\.env[.-](?:example|sample|template|dist)$|^(?:example|sample)\.env$/;

/** Each tool's sign in a project, and the command that creates the tables. */
const MIGRATIONS: [RegExp, (path: string) => string[]][] = [
  [/^alembic\.ini$/, () => [USE_VENV, 'alembic upgrade head']],
  [/^migrations\/alembic\.ini$/, () => [USE_VENV, 'flask db upgrade']],
  [/^prisma\/schema\.prisma$/, () => ['npx prisma migrate deploy']],
  [/^knexfile\.\w+$/, () => ['npx knex migrate:latest']],
  [/^\.sequelizerc$/, () => ['npx sequelize-cli db:migrate']],
  [/\.up\.sql$/, (path) => [`cat ${shellPath(path.replace(/[^/]*$/, '') || './')}*.up.sql | psql --quiet`]],
];

/** The preparation with one more step, or null if the output suggests none that is new. */
export function nextPreparation(
  output: string,
  tried: Preparation,
  commands: Commands,
  folder: Folder,
): Preparation | null {
  const { setup, before, services } = tried;
  const missing = (what: string) => new RegExp(`${what} \\\\?"(\\w[\\w-]*)\\\\?" does not exist`).exec(output)?.[1];
  const [role, database] = [missing('role'), missing('database')];
  const manage = /\S*python\b.*? (\S*manage\.py) test/.exec(commands['test-command'] ?? '')?.[1] ?? 'manage.py';
  const sample = folder.has('.env') ? undefined : folder.paths.find((path) => SAMPLE_ENV.test(path));
  const migration = MIGRATIONS.flatMap(([sign, run]) =>
    folder.paths
      .filter((path) => sign.test(path))
      .slice(0, 1)
      .map(run),
  )[0];
  // A migration goes into the database that is created last.
  const own = before.map(databaseIn).findLast(Boolean);
  const first = (line: string) => ({ ...tried, before: [...new Set([line, ...before])] });
  const last = (...lines: string[]) => ({ ...tried, before: [...new Set([...before, ...lines])] });
  const options = [
    unreachable(5432).test(output) && { ...tried, services: [...new Set([...services, 'postgres' as const])] },
    unreachable(6379).test(output) && { ...tried, services: [...new Set([...services, 'redis' as const])] },
    role && first(createRole(role)),
    database && first(createDatabase(database)),
    migration &&
      /relation \\?"[\w.]+\\?" does not exist|no such table/.test(output) &&
      last(...migration.map((line) => (own && line.includes('psql') ? `${line} ${own}` : line))),
    /Missing staticfiles manifest entry/.test(output) && last(`.venv/bin/python ${manage} collectstatic --noinput`),
    /SECRET_KEY/.test(output) && first(`export SECRET_KEY=${DUMMY_SECRET}`),
    sample &&
      /\benv(?:ironment)?\b|KeyError|ImproperlyConfigured|validation error/i.test(output) && {
        ...tried,
        setup: [...new Set([...setup, `cp ${shellPath(sample)} .env`])],
      },
  ];
  return (
    options.find(
      (option): option is Preparation => Boolean(option) && JSON.stringify(option) !== JSON.stringify(tried),
    ) ?? null
  );
}

/** Lets a native addon be compiled against the installed Node, so that no headers are downloaded. */
const LOCAL_HEADERS = 'export npm_config_nodedir="$(node -p "path.resolve(process.execPath, \'../..\')")"';

/** A sign in the output of a failed install, and the change that answers it. Each change can be made only once. */
const INSTALL_REMEDIES: [RegExp, (setup: string) => string][] = [
  [/\bERESOLVE\b/, (setup) => setup.replace(/\bnpm (?:ci|install)(?! --(?:legacy|global))/g, '$& --legacy-peer-deps')],
  [/can only install packages when/, (setup) => setup.replace(/\bnpm ci\b/, 'npm install')],
  [/gyp ERR!/, (setup) => (setup.includes(LOCAL_HEADERS) ? setup : `${LOCAL_HEADERS} && ${setup}`)],
];

/** The commands with an install that answers the failures in `output`. The same commands if there is no answer. */
export function withBetterInstall(output: string, commands: Commands): Commands {
  const setup = commands['setup-command'];
  if (!setup) return commands;
  const better = INSTALL_REMEDIES.reduce((text, [sign, change]) => (sign.test(output) ? change(text) : text), setup);
  return better === setup ? commands : { ...commands, 'setup-command': better };
}
