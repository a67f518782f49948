import { z } from 'zod';
import { SetupError } from '../settings/setup-error.js';
import { type Project, pinnedVersion, type Stack } from './stack.js';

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
export function nodeStack(project: Project): Stack | null {
  if (!project.has('package.json')) return null;
  const manifest = readManifest(project.read('package.json'));
  const tests = testsOf(manifest);
  if (!tests) return null;
  const version = pinnedVersion(project, '.nvmrc') ?? pinnedVersion(project, '.node-version') ?? 'lts/*';
  return {
    name: tests.name,
    toolchain: { uses: 'actions/setup-node@v6', with: { 'node-version': version } },
    settings: {
      'setup-command': INSTALLS.find(([file]) => project.has(file))?.[1] ?? 'npm install',
      ...tests.settings,
      ...lintOf(manifest),
    },
  };
}

function testsOf(manifest: Manifest): Pick<Stack, 'name' | 'settings'> | null {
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

function lintOf(manifest: Manifest): Stack['settings'] {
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
