import { join } from 'node:path';
import { z } from 'zod';
import { SetupError } from '../settings/setup-error.js';
import {
  type Observed,
  OBSERVE_VARIABLE,
  type Detected,
  type Folder,
  LOG_VARIABLE,
  pinnedVersion,
  type ProbeCommand,
  type Stack,
} from './stack.js';

export const NODE_STACK: Stack = {
  detect,
  probes: {
    find: findProbeCommand,
    command: /\b(?:vitest|jest|mocha|node|npx)\b/,
    guidance: `const record = (line) => process.env.${LOG_VARIABLE} && appendFileSync(process.env.${LOG_VARIABLE}, \`\${line}\\n\`);`,
  },
  observing: {
    guidance:
      'The test awaits `observeAll()`, and has a time limit of 600 seconds. An observation is awaited, may use `await`, and is shown by util.inspect.',
    complete: withObservations,
  },
  sandbox: {
    toolchainMarks: ['include/node'],
    registryVariables: ['npm_config_registry'],
    downloads: ['COREPACK_HOME'],
    installCaches: ['npm_config_cache'],
    hostCaches: (env, home) => ({
      named: {
        COREPACK_HOME: env.COREPACK_HOME ?? join(home, '.cache/node/corepack'),
        PLAYWRIGHT_BROWSERS_PATH: env.PLAYWRIGHT_BROWSERS_PATH ?? join(home, '.cache/ms-playwright'),
      },
    }),
  },
};

const names = z.record(z.string(), z.unknown()).default({});
const manifestSchema = z.object({ scripts: names, dependencies: names, devDependencies: names });
type Manifest = z.output<typeof manifestSchema>;

/** By the file that shows which package manager is in use. */
const INSTALLS = [
  ['pnpm-lock.yaml', 'npx --yes pnpm install --frozen-lockfile'],
  ['.yarnrc.yml', 'YARN_NODE_LINKER=node-modules npx --yes corepack yarn install --immutable'],
  ['yarn.lock', 'npx --yes yarn install --frozen-lockfile'],
  ['package-lock.json', 'npm ci'],
] as const;

/** Null too for a package with no tests: many projects keep one only for their tools. */
async function detect(folder: Folder): Promise<Detected | null> {
  if (!folder.has('package.json')) return null;
  const manifest = readManifest(await folder.read('package.json'));
  const tests = testsOf(manifest);
  if (!tests) return null;
  const version = (await pinnedVersion(folder, '.nvmrc')) ?? (await pinnedVersion(folder, '.node-version')) ?? 'lts/*';
  return {
    name: tests.name,
    toolchain: { uses: 'actions/setup-node@v6', with: { 'node-version': version } },
    settings: {
      'setup-command': INSTALLS.find(([file]) => folder.has(file))?.[1] ?? 'npm install',
      ...tests.settings,
      ...lintOf(manifest),
    },
  };
}

function testsOf(manifest: Manifest): Pick<Detected, 'name' | 'settings'> | null {
  const report = { 'test-report': 'junit.xml' };
  if (uses(manifest, 'vitest')) {
    const command = 'npx vitest run --reporter=default --reporter=junit --outputFile.junit=junit.xml';
    return { name: 'Node with Vitest', settings: { 'test-command': command, ...report } };
  }
  const { test } = manifest.scripts;
  const hasScript = typeof test === 'string' && !test.includes('no test specified');
  if (!uses(manifest, 'jest')) return hasScript ? { name: 'Node', settings: { 'test-command': 'npm test' } } : null;
  const settings = uses(manifest, 'jest-junit')
    ? { 'test-command': 'npx jest --ci --reporters=default --reporters=jest-junit', ...report }
    : { 'test-command': hasScript ? 'npm test' : 'npx jest --ci' };
  return { name: 'Node with Jest', settings };
}

function lintOf(manifest: Manifest): Detected['settings'] {
  if (uses(manifest, 'eslint')) {
    return { 'lint-command': 'npx eslint . --format json --output-file eslint.json', 'lint-report': 'eslint.json' };
  }
  return 'lint' in manifest.scripts ? { 'lint-command': 'npm run lint' } : {};
}

function uses({ dependencies, devDependencies }: Manifest, name: string): boolean {
  return name in dependencies || name in devDependencies;
}

function readManifest(text: string): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    throw new SetupError('package.json is not a valid JSON manifest. Correct it and run init again.');
  }
}

async function findProbeCommand(
  folder: Folder,
  { testCommand }: { testCommand: string },
): Promise<ProbeCommand | null> {
  const manifest = `${await folder.read('package.json')}\n${testCommand}`;
  if (/\bvitest\b/.test(manifest) || folder.paths.some((path) => path.startsWith('vitest.config.'))) {
    // Without this check, npx would look for a missing Vitest on a network that is not there.
    const ready = `command -v vitest || test -x node_modules/.bin/vitest || node -p "require.resolve('vitest/package.json')"`;
    return { template: 'npx vitest run {file}', ready };
  }
  const builtIn =
    /\bnode\b[^\n"]{0,200} --test\b/.test(manifest) || (await folder.holds('node:test', '*.{js,mjs,cjs}'));
  return builtIn ? { template: 'node --test {file}', ready: 'command -v node' } : null;
}

/** Valid as JavaScript and as TypeScript, in a module and in CommonJS. */
function withObservations(frame: string, observations: Observed[]): string {
  return `// @ts-nocheck
${frame}
async function observeAll() {
  const observations = {
${observations.map(({ label, input }) => `    ${label}: async () => (${input}),`).join('\n')}
  };
  // In a scope of their own, so that these names hide none that an observation uses.
  {
    const load = (name) => (typeof require === 'function' ? require(name) : import(name));
    const [{ appendFileSync }, { inspect }] = [await load('node:fs'), await load('node:util')];
    const { ${LOG_VARIABLE}: log, ${OBSERVE_VARIABLE}: wanted } = process.env;
    const record = (text) => (log ? appendFileSync(log, text + '\\n') : console.log(text));
    const whole = { depth: 10, sorted: true, compact: true, breakLength: Infinity, maxArrayLength: null, maxStringLength: null };
    for (const label of wanted ? wanted.split(' ') : Object.keys(observations)) {
      record('@' + label + ' start ' + process.pid);
      try {
        record('@' + label + ' value ' + inspect(await observations[label](), whole));
      } catch (error) {
        record('@' + label + ' error ' + (error?.message === undefined ? inspect(error) : error.name + ': ' + error.message));
      }
    }
  }
}
`;
}
