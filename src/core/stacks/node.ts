import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { SetupError } from '../settings/setup-error.js';
import { findTestRunner, testCommands, probeCommandOf } from './node-runners.js';
import { expandScript, delegatesToWorkspace, onlyOptions, withoutOptions } from './scripts.js';
import {
  closestFolder,
  type Commands,
  nestedProjects,
  type Observed,
  OBSERVE_VARIABLE,
  type DetectedProject,
  type Folder,
  LOG_VARIABLE,
  type ProbeCommand,
  shellPath,
  type Stack,
  type Usage,
} from './stack.js';
import { newestFirst, pinnedVersion } from './versions.js';

export const NODE_STACK: Stack = {
  manifests: ['package.json'],
  testCall:
    /^(?:(?:npm|pnpm|yarn|bun) (?:run )?(?:t$|test|coverage|unit)(?!\S*(?:e2e|lint|type))|(?:vitest|jest|mocha|ava|nx test)\b|node --test)/,
  versionInput: 'node-version',
  detect,
  readPackage(text) {
    const manifest = readManifest(text);
    return { name: manifest?.name, needs: manifest ? dependenciesOf(manifest) : [] };
  },
  probes: {
    find: findProbeCommand,
    command: /\b(?:vitest|jest|mocha|node|npx|bun|tsx)\b/,
    guidance: `const record = (line) => process.env.${LOG_VARIABLE} && appendFileSync(process.env.${LOG_VARIABLE}, \`\${line}\\n\`);`,
  },
  observing: {
    guidance:
      'The test awaits `observeAll()`, and has a time limit of 600 seconds. An observation is awaited, may use `await`, and is shown by util.inspect.',
    complete: withObservations,
  },
  sandbox: {
    toolchainMarkers: ['include/node'],
    registryVariables: ['npm_config_registry'],
    downloads: ['COREPACK_HOME'],
    installCaches: ['npm_config_cache', 'YARN_CACHE_FOLDER', 'BUN_INSTALL_CACHE_DIR'],
    buildCache: /(?:^|\/)(?:\.npm|node_modules\/\.(?:cache|vite|vite-temp))(?:\/|$)/,
    hostCaches: (env, home) => ({
      named: {
        COREPACK_HOME: env.COREPACK_HOME ?? join(home, '.cache/node/corepack'),
        PLAYWRIGHT_BROWSERS_PATH: env.PLAYWRIGHT_BROWSERS_PATH ?? join(home, '.cache/ms-playwright'),
      },
    }),
  },
};

const names = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.looseObject({
  name: z.string().optional().catch(undefined),
  packageManager: z.string().catch(''),
  scripts: names,
  dependencies: names,
  devDependencies: names,
  peerDependencies: names,
  optionalDependencies: names,
});
type Manifest = z.output<typeof manifestSchema>;

interface Package {
  folder: Folder;
  manifest: Manifest;
}

const LOCKS = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};
const PNPM_BY_LOCK_VERSION: Record<string, string> = { 5: '7', 6: '8' };
/** How each manager adds a tool to the scratch copy. */
const MANAGERS = {
  npm: { add: 'npm install --no-save' },
  pnpm: { add: 'pnpm add --save-dev --ignore-workspace-root-check' },
  yarn: { add: 'yarn add --dev --ignore-workspace-root-check' },
  berry: { add: 'yarn add --dev' },
  bun: { add: 'bun add --dev' },
};
/** These need a browser and a running app, so they are not the project's unit tests. */
const BROWSER_TESTS = /\b(?:playwright test|cypress (?:run|open)|wdio|nightwatch)\b/;

async function detect(folder: Folder, usage: Usage): Promise<DetectedProject | null> {
  if (!folder.has('package.json')) return null;
  const manifest = readManifest(await folder.read('package.json'));
  if (!manifest)
    throw new SetupError(
      `${join(folder.directory, 'package.json')} is not a valid JSON manifest. Correct it and run init again.`,
    );
  const root = (await closestFolder(folder, (outer) => listsPackage(outer, folder))) ?? folder;
  const rootManifest = readManifest(await root.read('package.json')) ?? manifest;
  const installed = [...dependenciesOf(manifest), ...dependenciesOf(rootManifest)];
  const steps = expandScript('npm test', manifest.scripts);
  const { test } = manifest.scripts;
  const members = await workspaceMembers(folder);
  const membersTest = members.some((member) => 'test' in member.manifest.scripts);
  // Nx also runs the tests of a repository that has only one package.
  const delegates =
    membersTest && steps.some(({ words }) => delegatesToWorkspace(words) && words.some((word) => /\btest/.test(word)));
  const needsBrowser = steps.some(({ words }) => BROWSER_TESTS.test(words.join(' ')));
  const hasScript = typeof test === 'string' && !/^(?:echo|exit|true)\b/.test(test) && !delegates && !needsBrowser;
  const hasTests = folder.paths.some((path) =>
    /(?:^|[/.-])(?:tests?|specs?|__tests__)(?:[/.-].*)?\.[cm]?[jt]sx?$/.test(path),
  );
  const calls = `npm test && ${usage.testCall.join(' ')}`;
  const found = delegates ? null : await findTestRunner(folder, calls, manifest.scripts, dependenciesOf(manifest));
  // Many projects keep a package.json only for their tools.
  if (!found && !hasScript) return null;
  if (!hasScript && membersTest) return null;

  const manager = await packageManagerOf(root, rootManifest);
  const built = found?.build ? [] : await foldersToBuild({ folder, manifest }, root);
  const builds = built.map(({ directory }) => {
    const path = posix.relative(`/${folder.directory}`, `/${directory}`);
    return path ? `(cd ${shellPath(path)} && ${manager.program} run build)` : `${manager.program} run build`;
  });
  const installCall = usage.commands.find(
    ([program, verb]) => program === 'npm' && /^(?:ci|i|install)$/.test(verb ?? ''),
  );
  const flags = manager.program === 'npm' ? onlyOptions(installCall ?? [], /^--(?:legacy-peer-deps|force)$/, /^$/) : [];
  const install = [manager.install, ...flags].join(' ');
  const hasTool = (name: string) => installed.includes(name);
  const commands = ({ tool, ...settings }: Commands & { tool?: string }): Commands => {
    const own = [root === folder && install, ...builds, tool].filter(Boolean).join(' && ');
    return { ...(own && { 'setup-command': own }), ...settings, ...lintCommands(manifest, manager.program) };
  };
  const [settings = {}, ...alternatives] = [
    ...(found ? testCommands(found, hasTool, manager.add) : []),
    ...(hasScript ? [{ 'test-command': `${manager.program} run test` }] : []),
  ].map(commands);
  const pinned = await pinnedVersion(folder, 'nodejs', ['.nvmrc', '.node-version']);
  const version = pinned ?? newestFirst(usage.versions)[0] ?? 'lts/*';
  return {
    name: found ? `Node with ${found.title}` : 'Node',
    hasTests: hasTests || (hasScript && !found),
    toolchain: [{ uses: 'actions/setup-node@v6', with: { 'node-version': version } }],
    settings,
    alternatives,
    ...(root !== folder && { workspace: { directory: root.directory, setup: install } }),
    covers: () => members.length > 0,
    ...(!found && {
      adviceFor: () =>
        'The test script calls no runner that issuegate knows. To compare tests by name, make test-command write JUnit XML or TAP, and set test-report.',
    }),
  };
}

async function workspacePatterns(folder: Folder): Promise<string[]> {
  const listed = z.union([
    z.array(z.string()),
    z.object({ packages: z.array(z.string()) }).transform(({ packages }) => packages),
  ]);
  const own: unknown = folder.has('pnpm-workspace.yaml')
    ? parseDocument(await folder.read('pnpm-workspace.yaml')).toJS()
    : readManifest(await folder.read('package.json'))?.workspaces;
  return (listed.safeParse(own).data ?? []).map((pattern) => pattern.replace(/^(!?)\.\/|\/$/g, '$1'));
}

/** The packages of a workspace; none for any other folder. */
async function workspaceMembers(root: Folder): Promise<Package[]> {
  if ((await workspacePatterns(root)).length === 0) return [];
  const members = nestedProjects(root, ['package.json']).map(async (directory) => {
    const folder = root.open(directory);
    const manifest = readManifest(await folder.read('package.json'));
    return manifest ? [{ folder, manifest }] : [];
  });
  return (await Promise.all(members)).flat();
}

async function listsPackage(workspace: Folder, { directory }: Folder): Promise<boolean> {
  const path = posix.relative(`/${workspace.directory}`, `/${directory}`);
  const patterns = (await workspacePatterns(workspace)).filter((pattern) => pattern && !pattern.startsWith('!'));
  return path !== '' && picomatch(patterns)(path);
}

async function packageManagerOf(root: Folder, { packageManager }: Manifest) {
  const lock = Object.entries(LOCKS).find(([file]) => root.has(file))?.[1];
  const defaultManager = lock ?? (root.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
  const [, program = defaultManager, pinned] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(packageManager) ?? [];
  const withTool = (name: string, version: string, command: string) =>
    `npm install --global ${name}@${pinned ?? version} && ${command}`;
  const frozen = lock === program ? ' --frozen-lockfile' : '';
  if (program === 'npm') return { program, ...MANAGERS.npm, install: lock === 'npm' ? 'npm ci' : 'npm install' };
  if (program === 'bun') return { program, ...MANAGERS.bun, install: withTool('bun', '1', `bun install${frozen}`) };
  if (program === 'pnpm') {
    const format = /^lockfileVersion: '?(\d+)/.exec(await root.read('pnpm-lock.yaml'))?.[1] ?? '';
    return {
      program,
      ...MANAGERS.pnpm,
      install: withTool('pnpm', PNPM_BY_LOCK_VERSION[format] ?? '10', `pnpm install${frozen}`),
    };
  }
  if (pinned ? pinned.startsWith('1.') : !root.has('.yarnrc.yml'))
    return { program, ...MANAGERS.yarn, install: withTool('yarn', '1', `yarn install${frozen}`) };
  // Test runners are started by npx, which does not support Plug'n'Play.
  const install = `yarn config set nodeLinker node-modules && yarn install${frozen && ' --immutable'}`;
  return { program, ...MANAGERS.berry, install: withTool('@yarnpkg/cli-dist', '4', install) };
}

/** The untracked folder that a package's `main` or `exports` points into, if it has a script to build that. */
function builtFolder({ folder, manifest: { main, exports, scripts } }: Package): string | undefined {
  return [...JSON.stringify([main, exports]).matchAll(/"(?:\.\/)?([\w-]+)\//g)]
    .map(([, name = '']) => name)
    .find((name) => 'build' in scripts && !folder.paths.some((path) => path.startsWith(`${name}/`)));
}

/** The packages whose build output these tests import, each after the packages that it needs. */
async function foldersToBuild(tested: Package, root: Folder): Promise<Folder[]> {
  const members = await workspaceMembers(root);
  const seen = new Set([tested.manifest.name]);
  const neededBy = ({ manifest }: Package): Package[] =>
    members
      .filter((member) => dependenciesOf(manifest).includes(member.manifest.name ?? ''))
      .flatMap((member) =>
        !seen.has(member.manifest.name) && seen.add(member.manifest.name) ? [...neededBy(member), member] : [],
      );
  // The tests of a workspace's root may be those of all its packages.
  const needed = [tested, ...(tested.folder === root ? members : [])].flatMap(neededBy).filter(builtFolder);
  const { name } = tested.manifest;
  const built = builtFolder(tested);
  const importForms = built ? [`../${built}`, `'${name}'`, `"${name}"`, "'..'", "'../'"] : [];
  const imports = await Promise.all(importForms.map((form) => tested.folder.holds(form, '*{test,spec}*')));
  return [...needed, ...(imports.includes(true) ? [tested] : [])].map(({ folder }) => folder);
}

function lintCommands({ scripts, ...manifest }: Manifest, program: string): Commands {
  const steps = expandScript('npm run lint', scripts);
  if (dependenciesOf({ scripts, ...manifest }).includes('eslint')) {
    const words = steps.find(({ words }) => words[0] === 'eslint')?.words ?? ['eslint', '.'];
    const command = withoutOptions(words, /^--(?:fix|cache|quiet)$/, /^(?:-f|--format|--max-warnings)$/).join(' ');
    return { 'lint-command': `npx ${command} --format json --output-file eslint.json`, 'lint-report': 'eslint.json' };
  }
  const rewrites = steps.some(({ words }) => words.some((word) => /^--(?:fix|write)$/.test(word)));
  return 'lint' in scripts && !rewrites ? { 'lint-command': `${program} run lint` } : {};
}

function dependenciesOf({ dependencies, devDependencies, peerDependencies, optionalDependencies }: Manifest): string[] {
  return Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies, ...optionalDependencies });
}

function readManifest(text: string): Manifest | null {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

async function findProbeCommand(
  folder: Folder,
  { testCommand }: { testCommand: string },
): Promise<ProbeCommand | null> {
  const manifest = readManifest(await folder.read('package.json'));
  const command = `${testCommand || 'true'} && npm test`;
  const found = await findTestRunner(
    folder,
    command,
    manifest?.scripts ?? {},
    manifest ? dependenciesOf(manifest) : [],
  );
  return found && probeCommandOf(found, folder);
}

/** Valid as JavaScript and as TypeScript, in a module and in CommonJS, and for a Jest as old as Babel 6. */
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
    const [{ appendFileSync }, { inspect }] = [await load('fs'), await load('util')];
    const { ${LOG_VARIABLE}: log, ${OBSERVE_VARIABLE}: wanted } = process.env;
    const record = (text) => (log ? appendFileSync(log, text + '\\n') : console.log(text));
    const whole = { depth: 10, sorted: true, compact: true, breakLength: Infinity, maxArrayLength: null, maxStringLength: null };
    for (const label of wanted ? wanted.split(' ') : Object.keys(observations)) {
      record('@' + label + ' start ' + process.pid);
      try {
        record('@' + label + ' value ' + inspect(await observations[label](), whole));
      } catch (error) {
        record('@' + label + ' error ' + (!error || error.message === undefined ? inspect(error) : error.name + ': ' + error.message));
      }
    }
  }
}
`;
}
