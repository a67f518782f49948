// Points a project's own database settings at the sandbox's throw-away servers.
import { quote } from 'shlex';
import { SERVICE_NAMES, type ServiceName } from '../../../core/settings/services.js';
import { type Container, mapValues, type Variables } from './jobs.js';

const IMAGES: Record<ServiceName, RegExp> = {
  postgres: /(?:^|\/)(?:postgres(?:ql)?|postgis|pgvector)\b/i,
  redis: /(?:^|\/)(?:redis|valkey)\b/i,
};
const POSTGRES_URL = /^(postgres(?:ql)?(?:\+\w+)?:\/\/)[^/]*\/([\w-]+)/;

export function servicesOf(containers: Container[]): ServiceName[] {
  return SERVICE_NAMES.filter((name) => containers.some(({ image }) => IMAGES[name].test(image)));
}

// These may run twice on one server, because prove restarts a test runner that hangs.
export const createRole = (name: string) => `createuser --superuser ${quote(name)} || true`;
export const createDatabase = (name: string) => `createdb ${quote(name)} || true`;

/** The database that a line from `createDatabase` creates. */
export const databaseIn = (line: string) => /^createdb (\S+) \|\|/.exec(line)?.[1];

/** The variables with the sandbox's addresses in them, and the commands that create the users and the databases. */
export function useSandboxServers(env: Variables, containers: Container[]): { env: Variables; create: string[] } {
  const [postgres, redis] = SERVICE_NAMES.map((name) => containers.find(({ image }) => IMAGES[name].test(image)));
  const isHost = (server: Container | undefined, name: string, value: string) =>
    /HOST|SERVER/i.test(name) && value === server?.host;
  const redirected = mapValues(env, (value, name) => {
    if (postgres && POSTGRES_URL.test(value))
      return value.replace(POSTGRES_URL, '$1$$PGUSER:$$PGPASSWORD@$$PGHOST:$$PGPORT/$2');
    if (redis && value.startsWith('redis://')) return value.replace(/^redis:\/\/[^/]*/, '$$REDIS_URL');
    if (isHost(postgres, name, value)) return '$PGHOST';
    if (isHost(redis, name, value)) return '$REDIS_HOST';
    if (/PORT/i.test(name) && postgres?.ports.includes(value)) return '$PGPORT';
    return /PORT/i.test(name) && redis?.ports.includes(value) ? '$REDIS_PORT' : value;
  });
  if (!postgres) return { env: redirected, create: [] };
  const { POSTGRES_USER: user = 'postgres', POSTGRES_DB: database = user } = postgres.env;
  const inUrls = Object.values(env).flatMap((value) => POSTGRES_URL.exec(value)?.[2] ?? []);
  const isNew = (name: string) => /^\w[\w-]*$/.test(name) && name !== 'postgres';
  const databases = [...new Set([database, ...inUrls])].filter((name) => isNew(name) && name !== 'app');
  return { env: redirected, create: [...[user].filter(isNew).map(createRole), ...databases.map(createDatabase)] };
}
