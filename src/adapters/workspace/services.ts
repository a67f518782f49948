// Starts PostgreSQL and Redis for one command. They are its background processes, so they end with it.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { quote } from 'shlex';
import { SERVICES, type ServiceName } from '../../core/settings/services.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { folderEntries } from './files.js';
import { findProgram } from './find-program.js';
import type { ShellResult } from './shell.js';

const HOST = '127.0.0.1';
const FAILED = { exitCode: 197, words: 'A service did not start:' };
/** Debian and Ubuntu keep the server's programs off PATH, in a folder for each version. */
const POSTGRES_VERSIONS = '/usr/lib/postgresql';

export type ServicePrograms = Partial<Record<ServiceName, string>>;

/** Throws a SetupError that says what to install. */
export function findServicePrograms(
  names: readonly ServiceName[],
  env: NodeJS.ProcessEnv,
  checkout: string | null,
): ServicePrograms {
  const find = (name: ServiceName) =>
    name === 'redis'
      ? findProgram('redis-server', env, checkout)
      : (findProgram('initdb', env, checkout) ?? newestInitdb());
  const programs = names.map((name) => {
    const path = find(name);
    if (path) return [name, name === 'postgres' ? realpathSync(path) : path] as const;
    const { title, aptPackage } = SERVICES[name];
    throw new SetupError(
      `services names ${name}, but the ${title} server is not installed. Install it first, as with: sudo apt-get install ${aptPackage}`,
    );
  });
  return Object.fromEntries(programs);
}

function newestInitdb(): string | undefined {
  return folderEntries(POSTGRES_VERSIONS)
    .toSorted((a, b) => Number(b) - Number(a))
    .map((version) => join(POSTGRES_VERSIONS, version, 'bin/initdb'))
    .find((path) => existsSync(path));
}

export interface ServicePlan {
  variables: Record<string, string>;
  /** Shell lines that start the services, empty, and wait for them. They go before the command. */
  script: string;
}

/**
 * On a private network the services take their usual ports. On the host's network they get free ports and a random
 * password, and fail if the port is taken, so they cannot be confused with a server of the host.
 */
export async function planServices({ postgres, redis }: ServicePrograms, onHostNetwork: boolean): Promise<ServicePlan> {
  const password = onHostNetwork ? randomBytes(12).toString('hex') : null;
  const portFor = async (usual: number) => (onHostNetwork ? freePort() : usual);
  const plans = [
    ...(postgres ? [postgresPlan(dirname(postgres), await portFor(5432), password)] : []),
    ...(redis ? [redisPlan(redis, await portFor(6379), password)] : []),
  ];
  const script = `(
data=$(mktemp -d "\${TMPDIR:-/tmp}/services.XXXXXX"); cd "$data"
fail() { echo "${FAILED.words} $(tail -n 5 "$1")"; exit ${FAILED.exitCode}; }
await() { until grep -qs "$1" "$2"; do kill -0 $! 2> /dev/null || fail "$3"; sleep 0.05; done; }
${plans.map((plan) => plan.script).join('\n')}
)
`;
  return {
    variables: Object.fromEntries(plans.flatMap(({ variables }) => Object.entries(variables))),
    script: plans.length > 0 ? script : '',
  };
}

// PostgreSQL refuses to run as root, which happens only without a sandbox. It must still reach the private scratch folder.
const LEAVE_ROOT =
  'setpriv --reuid=65534 --regid=65534 --clear-groups --inh-caps=+dac_override --ambient-caps=+dac_override';

function postgresPlan(bin: string, port: number, password: string | null): ServicePlan {
  const program = (name: string) => quote(join(bin, name));
  const secret = password ?? 'postgres';
  return {
    variables: {
      DATABASE_URL: `postgresql://postgres:${secret}@${HOST}:${port}/app?sslmode=disable`,
      PGHOST: HOST,
      PGPORT: String(port),
      PGUSER: 'postgres',
      PGPASSWORD: secret,
      PGDATABASE: 'app',
    },
    script: `as=; if [ "$EUID" = 0 ]; then as='${LEAVE_ROOT}'; fi
echo "$PGPASSWORD" > password
$as ${program('initdb')} -D pg -U postgres --pwfile=password -A ${password ? 'scram-sha-256' : 'trust'} -E UTF8 --locale=C.UTF-8 --no-sync > pg.log 2>&1 || fail pg.log
$as ${program('postgres')} -D pg -h ${HOST} -p ${port} -k '' -F -c dynamic_shared_memory_type=mmap > pg.log 2>&1 &
await '^ready' pg/postmaster.pid pg.log
${program('createdb')} --maintenance-db=postgres app >> pg.log 2>&1 || fail pg.log`,
  };
}

function redisPlan(program: string, port: number, password: string | null): ServicePlan {
  return {
    variables: {
      REDIS_URL: `redis://${password ? `default:${password}@` : ''}${HOST}:${port}`,
      REDIS_HOST: HOST,
      REDIS_PORT: String(port),
    },
    // The settings go in on standard input, so that the password is not in the list of processes.
    script: `${quote(program)} - > redis.log 2>&1 <<< "bind ${HOST}
port ${port}
save ''
${password ? 'requirepass $(sed -E "s/.*:(.*)@.*/\\1/" <<< "$REDIS_URL")' : ''}" &
await 'Ready to accept' redis.log redis.log`,
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A service that did not start says nothing about the code, so it must not look like a failed command. */
export function withServiceFailure(result: ShellResult): ShellResult {
  const failed =
    result.kind === 'exited' && result.exitCode === FAILED.exitCode && result.output.includes(FAILED.words);
  return failed ? { kind: 'not-started', message: result.output.replace(/\s+/g, ' ') } : result;
}
