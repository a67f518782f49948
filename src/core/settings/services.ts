// The throw-away servers that `services` can name, and the `app` setting that may refer to them.
import { z } from 'zod';
import { number, text } from './values.js';

export const SERVICE_NAMES = ['postgres', 'redis'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** `aptPackage` is the name on Debian and Ubuntu. */
export const SERVICES = {
  postgres: {
    title: 'PostgreSQL',
    aptPackage: 'postgresql',
    variables: ['DATABASE_URL', 'PGHOST', 'PGPORT', 'PGUSER', 'PGPASSWORD', 'PGDATABASE'],
  },
  redis: { title: 'Redis', aptPackage: 'redis-server', variables: ['REDIS_URL', 'REDIS_HOST', 'REDIS_PORT'] },
} as const;

export function serviceVariables(services: readonly ServiceName[]): string[] {
  return services.flatMap((name) => SERVICES[name].variables);
}

/** For a model that proposes settings. */
export const VARIABLES_BY_SERVICE = SERVICE_NAMES.map((name) => `${name}: ${serviceVariables([name]).join(', ')}`).join(
  '; ',
);

export const appSchema = z.strictObject(
  {
    build: text.optional(),
    start: text,
    port: number(z.number().int().min(1024, 'expected 1024 or more, since the app is not run as root').max(65_535)),
    ready: text.pipe(z.string().regex(/^\/[!-~]*$/, 'expected a path, such as /health')).optional(),
    seed: text.optional(),
    env: z
      .record(
        z.string().regex(/^[A-Za-z_]\w*$/),
        z
          .union([z.string(), z.number(), z.boolean(), z.null()], 'expected text')
          .transform((value) => String(value ?? '')),
      )
      .nullish(),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'expected start and port, each on a line of its own' : undefined) },
);
export type AppSettings = z.output<typeof appSchema>;

const REFERENCE = /\$\$|\$\{([A-Za-z_]\w*)\}|\$([A-Za-z_]\w*)/g;

/** `app.env`, with `$NAME` and `${NAME}` replaced by the services' variables, and `$$` by a dollar sign. */
export function expandAppEnv({ env }: AppSettings, variables: Record<string, string>): Record<string, string> {
  const expand = (value: string) =>
    value.replace(REFERENCE, (_, braced?: string, bare?: string) => variables[braced ?? bare ?? ''] ?? '$');
  return Object.fromEntries(Object.entries(env ?? {}).map(([name, value]) => [name, expand(value)]));
}

/** One sentence for each way in which these three settings contradict each other. */
export function serviceProblems(settings: {
  services: ServiceName[];
  app?: AppSettings | undefined;
  'pass-env': string[];
}): string[] {
  const provided = serviceVariables(settings.services);
  const env = settings.app?.env ?? {};
  const clashes = settings['pass-env']
    .filter((name) => provided.includes(name) || Object.hasOwn(env, name))
    .map((name) => `pass-env names ${name}, which ${provided.includes(name) ? 'services' : 'app.env'} sets too.`);
  const allowed = provided.length > 0 ? provided.join(', ') : 'the variables of services, which is not set';
  const unknown = Object.entries(env)
    .filter(([, value]) =>
      [...value.matchAll(REFERENCE)].some(
        ([whole, braced, bare]) => whole !== '$$' && !provided.includes(braced ?? bare ?? ''),
      ),
    )
    .map(([name]) => `Setting app, env, ${name}: it may refer only to ${allowed}. Write $$ for a dollar sign.`);
  return [...clashes, ...unknown];
}

/** What a generated test can reach, in words for its writer. It completes "It is run with". */
export function surroundings(settings: {
  services: ServiceName[];
  'pass-env': string[];
  'allow-network': boolean;
}): string {
  const { services, 'pass-env': passed } = settings;
  return [
    settings['allow-network'] ? 'network access' : 'no network',
    ...services.map((name) => `a new, empty ${SERVICES[name].title} (see ${SERVICES[name].variables.join(', ')})`),
    ...(passed.length > 0 ? [`these environment variables set: ${passed.join(', ')}`] : []),
  ].join(', and ');
}
