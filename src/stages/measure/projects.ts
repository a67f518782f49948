import { posix } from 'node:path';
import type { FileDiff } from '../../core/diff/parse.js';
import type { Project, Settings } from '../../core/settings/settings.js';
import { isKind } from '../../core/stacks/file-kind.js';
import { prefixOf, openFolder } from '../../core/stacks/folder.js';
import type { Stack } from '../../core/stacks/stack.js';
import { STACKS, languageOf, stackOf } from '../../core/stacks/stacks.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { Comparison } from './comparison.js';

/** The settings as one of `projects` sees them. */
export function settingsOf(project: Project, settings: Settings): Settings {
  const { 'test-report': test = [], 'lint-report': lint = [], 'coverage-report': coverage = [] } = project;
  return {
    ...settings,
    'working-directory': project['working-directory'],
    'setup-command': [settings['setup-command'], project['setup-command']].filter(Boolean).join('\n') || undefined,
    'test-command': project['test-command'],
    'test-report': test,
    'lint-command': project['lint-command'],
    'lint-report': lint,
    'coverage-command': project['coverage-command'],
    'coverage-report': coverage,
    'min-coverage': project['min-coverage'] ?? (coverage.length > 0 ? settings['min-coverage'] : undefined),
    'probe-command': project['probe-command'] ?? settings['probe-command'],
  };
}

/** Runs each command in the project's folder, after its own setup. */
export function runnerOf(project: Project, runner: Runner): Runner {
  const place = { directory: project['working-directory'], setup: project['setup-command'] };
  return { run: (request) => runner.run({ ...request, project: place }) };
}

const isUnder = (path: string, prefix: string) => path.startsWith(prefix);

/** Those with the longest folder that holds `path`. */
function innermost<T>(path: string, all: T[], prefixOfOne: (one: T) => string): T[] {
  const around = all.filter((one) => isUnder(path, prefixOfOne(one)));
  const longest = around.reduce((most, one) => Math.max(most, prefixOfOne(one).length), 0);
  return around.filter((one) => prefixOfOne(one).length === longest);
}

export function projectsOf(path: string, projects: Project[]): Project[] {
  return innermost(path, projects, prefixOf);
}

/** The projects that a change can affect: those that hold a changed file, and those that depend on a package that does. */
export async function touchedProjects({ files, head, base }: Comparison, projects: Project[]): Promise<Project[]> {
  if (projects.length === 0) return [];
  const paths = [...new Set(files.flatMap(({ path, oldPath }) => [path, oldPath]))];
  // Base knows the packages that the change deletes or renames.
  const packages = [...(await packagesIn(head)), ...(await packagesIn(base))];
  const affected = new Set<Package>();
  const touched = new Set<Project>();
  for (const path of paths) {
    const own = projectsOf(path, projects);
    for (const project of own) touched.add(project);
    if (isKind(path, 'prose', 'media', 'workflow', 'gate-config')) continue;
    const owners = innermost(path, packages, ({ prefix }) => prefix);
    for (const owner of owners) affected.add(owner);
    // A lock file or a shared setting reaches whatever lies below it, and a file of no package may reach anything.
    const beside = prefixOf({ 'working-directory': posix.dirname(path) });
    const isShared = isKind(path, 'lock', 'check-settings');
    const isLoose =
      own.length === 0 && owners.every(({ prefix }) => projects.some((project) => isUnder(prefixOf(project), prefix)));
    for (const project of projects)
      if (isLoose || (isShared && isUnder(prefixOf(project), beside))) touched.add(project);
  }
  // A set's iterator also visits what is added on the way.
  for (const { name, stack } of affected) {
    for (const dependant of packages.filter(
      (other) => other.stack === stack && other.name !== name && other.needs.has(name ?? ''),
    )) {
      affected.add(dependant);
      for (const project of projectsOf(dependant.prefix, projects)) touched.add(project);
    }
  }
  return projects.filter((project) => touched.has(project));
}

interface Package {
  stack: Stack;
  prefix: string;
  name: string | undefined;
  needs: Set<string>;
}

async function packagesIn(tree: Tree): Promise<Package[]> {
  const repository = await openFolder(tree, '');
  const found = [...STACKS.values()].flatMap((stack) =>
    repository.paths
      .filter((path) => stack.manifests.includes(posix.basename(path)) && !isKind(path, 'test-support', 'installed'))
      .map(async (path) => {
        const directory = posix.dirname(path);
        const { name, needs } = stack.packageIn(await repository.read(path), directory);
        return { stack, prefix: prefixOf({ 'working-directory': directory }), name, needs: new Set(needs) };
      }),
  );
  return Promise.all(found);
}

/** Probes run in one project: the one in which the change has most source files. */
export function focusOn(files: FileDiff[], settings: Settings, runner: Runner): { settings: Settings; runner: Runner } {
  const projects = settings.projects ?? [];
  const code = files.filter(({ path }) => languageOf(path) !== null);
  const weight = (project: Project) =>
    code.filter(({ path }) => projectsOf(path, projects).includes(project) && mayTest(project, path)).length;
  const [main] = projects.filter((project) => weight(project) > 0).toSorted((a, b) => weight(b) - weight(a));
  return main ? { settings: settingsOf(main, settings), runner: runnerOf(main, runner) } : { settings, runner };
}

/** False when the project's test command is plainly another language's, as where two share a folder. */
export function mayTest({ 'test-command': command = '' }: Project, path: string): boolean {
  const stacks = [...STACKS.values()].filter(({ probes }) => probes.command.test(command));
  return stacks.length === 0 || stacks.some((stack) => stack === stackOf(path));
}
