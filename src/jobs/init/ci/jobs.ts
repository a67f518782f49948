// Reads the jobs of a repository's CI files, and the services of its compose files.
import { parse } from 'yaml';
import { z } from 'zod';
import type { Folder } from '../../../core/stacks/stack.js';

export const WORKFLOW_FILE = /^\.(?:github|gitea|forgejo)\/workflows\/(?!issuegate).*\.ya?ml$|^\.gitlab-ci\.yml$/;
export const COMPOSE_FILE = /(?:^|\/)(?:docker-)?compose[\w.-]*\.ya?ml$/;

export type Variables = Record<string, string>;

export interface Step {
  script: string;
  directory: string;
  env: Variables;
  /** It runs only in some cases. */
  conditional: boolean;
}

export interface Container {
  /** The name by which other containers reach it. */
  host: string;
  image: string;
  env: Variables;
  /** The ports on which the machine reaches it. */
  ports: string[];
}

export interface Job {
  /** The file and the job's name. */
  title: string;
  runsOn: string;
  steps: Step[];
  containers: Container[];
  /** The values of each input of its actions, such as `python-version`. A matrix gives several. */
  inputs: Map<string, string[]>;
}

/** Reads texts of the form NAME=value, and skips the others. */
export function variablesIn(texts: string[]): Variables {
  const pairs = texts.map((text) => /^(\w+)=(.*)/s.exec(text)).filter((match) => match !== null);
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name, value]));
}

// Every scalar is read as text, so that 3.10 does not become 3.1.
const text = z.string().catch('');
const each = <T extends z.ZodType>(schema: T) => z.record(z.string(), schema).catch({});
const listOf = <T extends z.ZodType>(schema: T) => z.array(schema).catch([]);
const variables = z.union([z.record(z.string(), text), z.array(z.string()).transform(variablesIn)]).catch({});
const defaults = z
  .object({ run: z.object({ 'working-directory': text }) })
  .transform(({ run }) => run['working-directory'])
  .catch('');
const container = z.object({ image: text, env: variables, environment: variables, ports: listOf(text) });
const step = z.object({ run: text, if: text, env: variables, with: variables, 'working-directory': text });
const githubJob = z.object({
  'runs-on': text,
  env: variables,
  defaults,
  strategy: z.object({ matrix: each(z.unknown()) }).catch({ matrix: {} }),
  services: each(container),
  steps: listOf(step),
});
const workflow = z.object({ env: variables, defaults, jobs: each(githubJob.nullable().catch(null)) });
const lines = z.union([z.string(), z.array(z.unknown()).transform((all) => all.flat(5).join('\n'))]).catch('');
const gitlabJob = z.object({
  before_script: lines,
  script: lines,
  variables,
  services: listOf(
    z.union([z.string().transform((name) => ({ name, alias: '' })), z.object({ name: text, alias: text })]),
  ),
});

/** Undefined for a file that is not YAML; its own tool will report that. */
function readYaml(source: string): unknown {
  try {
    return parse(source.replace(/\r\n?/g, '\n'), { schema: 'failsafe', merge: true, logLevel: 'error' });
  } catch {
    return undefined;
  }
}

export async function readJobs(repository: Folder): Promise<Job[]> {
  const jobs = repository.paths
    .filter((path) => WORKFLOW_FILE.test(path))
    .map(async (path) => (path.includes('/') ? githubJobs : gitlabJobs)(path, readYaml(await repository.read(path))));
  return (await Promise.all(jobs)).flat();
}

export async function composeContainers(repository: Folder): Promise<Container[]> {
  const files = repository.paths.filter((path) => COMPOSE_FILE.test(path) && path.split('/').length <= 2);
  const found = files.map(async (path) => {
    const source = (await repository.read(path)).replace(/\$\{\w+:?-([^}]*)\}/g, '$1');
    return containersOf(z.object({ services: each(container) }).safeParse(readYaml(source)).data?.services ?? {});
  });
  return (await Promise.all(found)).flat();
}

function containersOf(services: Record<string, z.output<typeof container>>, expand = (value: string) => value) {
  return Object.entries(services).map(
    ([host, { image, env, environment, ports }]): Container => ({
      host,
      image: expand(image),
      env: mapValues({ ...env, ...environment }, expand),
      ports: ports.flatMap((port) => /(\d+):\d+/.exec(port)?.[1] ?? []),
    }),
  );
}

export function mapValues(env: Variables, change: (value: string, name: string) => string): Variables {
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, change(value, name)]));
}

/** A matrix value that the sandbox cannot match. */
const FOREIGN = /windows|macos|mysql|mariadb|oracle|mssql|mongo|pypy|nightly/i;
const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;
/** Stands in for the key with which a web framework signs its cookies. */
export const DUMMY_SECRET = 'a-dummy-secret-that-is-only-for-tests';

function githubJobs(path: string, document: unknown): Job[] {
  const file = workflow.safeParse(document).data;
  return Object.entries(file?.jobs ?? {}).flatMap(([name, job]) => {
    if (!job || !file) return [];
    const { matrix } = job.strategy;
    const included = listOf(each(z.unknown())).parse(matrix.include);
    const choices = (key: string) =>
      [matrix[key], ...included.map((entry) => entry[key])].flat().filter((value) => typeof value === 'string');
    const env = { ...file.env, ...job.env };
    const valuesOf = (expression: string): string[] => {
      const [, context, key = ''] = /^(matrix|env)\.([\w-]+)$/.exec(expression) ?? [];
      if (context === 'matrix') return choices(key).filter((value) => !FOREIGN.test(value));
      if (context === 'env') return Object.hasOwn(env, key) ? [env[key] ?? ''] : [];
      if (/^secrets\.\w*SECRET_KEY\w*$|^secrets\.\w*(?:JWT|SESSION|AUTH)_SECRET$/.test(expression))
        return [DUMMY_SECRET];
      // These become the port and the host that the sandbox's own server has.
      return /^job\.services\.\w+\.ports\[['"]?(\d+)/.exec(expression)?.slice(1) ?? [];
    };
    const once = (value: string) => value.replace(EXPRESSION, (whole, inner: string) => valuesOf(inner)[0] ?? whole);
    const expand = (value: string) => once(once(value));
    const inputs = new Map<string, string[]>();
    for (const [input, value] of job.steps.flatMap((each) => Object.entries(each.with))) {
      const [, expression] = /^\$\{\{\s*([\w.-]+)\s*\}\}$/.exec(value) ?? [];
      inputs.set(input, [...(inputs.get(input) ?? []), ...(expression ? valuesOf(expression) : [value])]);
    }
    const steps = job.steps.map((each) => ({
      script: expand(each.run),
      directory: expand(each['working-directory'] || job.defaults || file.defaults || '.'),
      env: mapValues({ ...env, ...each.env }, expand),
      conditional: each.if !== '',
    }));
    const containers = containersOf(job.services, expand);
    return { title: `${path} ${name}`, runsOn: expand(job['runs-on']), steps, containers, inputs };
  });
}

function gitlabJobs(path: string, document: unknown): Job[] {
  const entries = each(z.unknown()).parse(document);
  const [top, shared] = [gitlabJob.parse(entries), gitlabJob.safeParse(entries.default).data];
  return Object.entries(entries).flatMap(([name, entry]) => {
    const job = gitlabJob.safeParse(entry).data;
    if (!job?.script || name.startsWith('.')) return [];
    const env = { ...top.variables, ...job.variables };
    const script = `${job.before_script || shared?.before_script || top.before_script}\n${job.script}`;
    const containers = [...top.services, ...(shared?.services ?? []), ...job.services].map(
      ({ name: image, alias }) => ({
        host: alias || image.replace(/:.*/, ''),
        image,
        env,
        ports: [],
      }),
    );
    const steps = [{ script, directory: '.', env, conditional: false }];
    return { title: `${path} ${name}`, runsOn: '', steps, containers, inputs: new Map() };
  });
}
