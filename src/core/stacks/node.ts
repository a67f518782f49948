import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { SetupError } from '../settings/setup-error.js';
import { findTestRunner, testCommands, probeCommandOf } from './node-runners.js';
import { expandScript, delegatesToWorkspace, withoutOptions } from './scripts.js';
import {
  closestFolder,
  type Commands,
  nestedProjects,
  type Observed,
  OBSERVE_VARIABLE,
  type DetectedProject,
  type Folder,
  LOG_VARIABLE,
  pinnedVersion,
  type ProbeCommand,
  type Stack,
} from './stack.js';

export const NODE_STACK: Stack = {
  manifests: ['package.json'],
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

const LOCKS = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};
const PNPM_BY_LOCK_VERSION: Record<string, string> = { 5: '7', 6: '8' };
/** How each manager adds a tool to the scratch copy, and builds every package of a workspace. */
const MANAGERS = {
  npm: { add: 'npm install --no-save', buildAll: 'npm run build --workspaces --if-present' },
  pnpm: { add: 'pnpm add --save-dev --ignore-workspace-root-check', buildAll: 'pnpm --recursive run build' },
  yarn: { add: 'yarn add --dev --ignore-workspace-root-check', buildAll: 'yarn workspaces run build' },
  berry: { add: 'yarn add --dev', buildAll: 'yarn workspaces foreach --all --topological run build' },
  bun: { add: 'bun add --dev', buildAll: "bun run --filter '*' build" },
};

async function detect(folder: Folder): Promise<DetectedProject | null> {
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
  const delegates = steps.some(({ words }) => delegatesToWorkspace(words) && words.some((word) => /\btest/.test(word)));
  const hasScript = typeof test === 'string' && !/^(?:echo|exit|true)\b/.test(test) && !delegates;
  const hasTests = folder.paths.some((path) =>
    /(?:^|[/.-])(?:tests?|specs?|__tests__)(?:[/.-].*)?\.[cm]?[jt]sx?$/.test(path),
  );
  const found = delegates ? null : await findTestRunner(folder, 'npm test', manifest.scripts, dependenciesOf(manifest));
  // Many projects keep a package.json only for their tools.
  if (!found && !hasScript) return null;
  const members = await workspaceMembers(folder);
  if (!hasScript && members.some((member) => 'test' in member.manifest.scripts)) return null;

  const manager = await packageManagerOf(root, rootManifest);
  const isBuilt = !found?.build && (await needsBuilding(root, rootManifest));
  const build = 'build' in rootManifest.scripts ? `${manager.program} run build` : manager.buildAll;
  const install = [manager.install, isBuilt && build].filter(Boolean).join(' && ');
  const hasTool = (name: string) => installed.includes(name);
  const commands = ({ tool, ...settings }: Commands & { tool?: string }): Commands => {
    const own = [root === folder && install, tool].filter(Boolean).join(' && ');
    return { ...(own && { 'setup-command': own }), ...settings, ...lintCommands(manifest, manager.program) };
  };
  const [settings = {}, ...alternatives] = [
    ...(found ? testCommands(found, hasTool, manager.add) : []),
    ...(hasScript ? [{ 'test-command': `${manager.program} run test` }] : []),
  ].map(commands);
  const version = (await pinnedVersion(root, '.nvmrc')) ?? (await pinnedVersion(root, '.node-version')) ?? 'lts/*';
  return {
    name: found ? `Node with ${found.title}` : 'Node',
    hasTests: hasTests || (hasScript && !found),
    toolchain: [{ uses: 'actions/setup-node@v6', with: { 'node-version': version } }],
    settings,
    alternatives,
    ...(root !== folder && { workspace: { directory: root.directory, setup: install } }),
    covers: () => members.length > 0,
    ...(!found && {
      advice:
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
async function workspaceMembers(root: Folder): Promise<{ folder: Folder; manifest: Manifest }[]> {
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

/** Whether the tests, or another package of the workspace, import build output. */
async function needsBuilding(root: Folder, manifest: Manifest): Promise<boolean> {
  const members = await workspaceMembers(root);
  const imported = new Set(members.flatMap((member) => dependenciesOf(member.manifest)));
  const builtFolder = (folder: Folder, { main, exports, scripts }: Manifest) =>
    [...JSON.stringify([main, exports]).matchAll(/"(?:\.\/)?([\w-]+)\//g)]
      .map(([, name = '']) => name)
      .find((name) => 'build' in scripts && !folder.paths.some((path) => path.startsWith(`${name}/`)));
  if (members.some((member) => imported.has(member.manifest.name ?? '') && builtFolder(member.folder, member.manifest)))
    return true;
  const built = builtFolder(root, manifest);
  const importForms = built ? [`../${built}`, `'${manifest.name}'`, `"${manifest.name}"`, "'..'", "'../'"] : [];
  return (await Promise.all(importForms.map((form) => root.holds(form, '*{test,spec}*')))).includes(true);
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
