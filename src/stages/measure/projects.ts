import { posix } from 'node:path';
import type { FileDiff } from '../../core/diff/parse.js';
import type { Project, Settings } from '../../core/settings/settings.js';
import { isKind } from '../../core/stacks/file-kind.js';
import { workingDirectoryPrefix, openFolder } from '../../core/stacks/folder.js';
import type { ProjectKind } from '../../core/stacks/stack.js';
import { STACKS, languageOf, PROJECT_KINDS, stackOf } from '../../core/stacks/stacks.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { Comparison } from './comparison.js';

/** The settings that apply inside one of `projects`. */
export function projectSettings(project: Project, settings: Settings): Settings {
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
export function projectRunner(project: Project, runner: Runner): Runner {
  const place = { directory: project['working-directory'], setup: project['setup-command'] };
  return { run: (request) => runner.run({ ...request, project: place }) };
}

const isUnder = (path: string, prefix: string) => path.startsWith(prefix);

/** The items with the deepest folder that contains `path`. */
function innermost<T>(path: string, all: T[], prefixOfOne: (one: T) => string): T[] {
  const around = all.filter((one) => isUnder(path, prefixOfOne(one)));
  const longest = around.reduce((most, one) => Math.max(most, prefixOfOne(one).length), 0);
  return around.filter((one) => prefixOfOne(one).length === longest);
}

export function projectsContaining(path: string, projects: Project[]): Project[] {
  return innermost(path, projects, workingDirectoryPrefix);
}

/** The projects that a change can affect: those that contain or refer to a changed file, and those that depend on them. */
export async function touchedProjects({ files, head, base }: Comparison, projects: Project[]): Promise<Project[]> {
  if (projects.length === 0) return [];
  const paths = [...new Set(files.flatMap(({ path, oldPath }) => [path, oldPath]))];
  // Include base, for the packages that the change deletes or renames.
  const packages = [...(await packagesIn(head)), ...(await packagesIn(base))];
  const affected = new Set<Package>();
  const touched = new Set<Project>();
  for (const path of paths) {
    const own = projectsContaining(path, projects);
    for (const project of own) touched.add(project);
    if (isKind(path, 'notes', 'workflow', 'gate-config')) continue;
    const owners = innermost(path, packages, ({ prefix }) => prefix);
    for (const owner of owners) affected.add(owner);
    // A lock file or a tool's settings affect every project below them. A file outside all packages may affect any
    // project.
    const parentFolder = workingDirectoryPrefix({ 'working-directory': posix.dirname(path) });
    const isShared = isKind(path, 'lock', 'check-settings');
    const isOutsideProjects =
      own.length === 0 &&
      owners.every(({ prefix }) => projects.some((project) => isUnder(workingDirectoryPrefix(project), prefix)));
    for (const project of projects)
      if (isOutsideProjects || (isShared && isUnder(workingDirectoryPrefix(project), parentFolder)))
        touched.add(project);
  }
  const readers = touched.size < projects.length ? await filesReferringTo(paths, head, projects) : [];
  if (readers === null) return projects;
  for (const path of readers) {
    for (const project of projectsContaining(path, projects)) touched.add(project);
    for (const owner of innermost(path, packages, ({ prefix }) => prefix)) affected.add(owner);
  }
  // A set's iterator also visits items added during the loop, so this follows indirect dependencies.
  for (const { name, stack } of affected) {
    for (const dependant of packages.filter(
      (other) => other.stack === stack && other.name !== name && other.needs.has(name ?? ''),
    )) {
      affected.add(dependant);
      for (const project of projectsContaining(dependant.prefix, projects)) touched.add(project);
    }
  }
  return projects.filter((project) => touched.has(project));
}

const MAX_SEARCHES = 50;
/** A search names at most this many files. */
const MAX_SEARCH_FILES = 40;

/**
 * Files that may read a changed file without a declared dependency: they name the file, or a relative path to its folder.
 * Null if there is too much to search, in which case any project may read it.
 */
async function filesReferringTo(paths: string[], head: Tree, projects: Project[]): Promise<string[] | null> {
  const texts = new Set(paths.flatMap((path) => waysToReferTo(path, projects)));
  if (texts.size > MAX_SEARCHES) return null;
  const readers: string[] = [];
  for (const text of texts) {
    const { matches, more } = await head.search(text);
    const found = new Set(matches.map(({ path }) => path));
    if (more && found.size >= MAX_SEARCH_FILES) return null;
    readers.push(...[...found].filter((path) => !isKind(path, 'notes', 'lock', 'workflow', 'gate-config')));
  }
  return readers;
}

function waysToReferTo(path: string, projects: Project[]): string[] {
  if (isKind(path, 'workflow', 'gate-config')) return [];
  // Names such as `index.js` and `package.json` occur in every project.
  const isData = languageOf(path) === null && !isKind(path, 'check-settings', 'lock');
  const names = isData ? [posix.basename(path)] : [];
  const [owner] = projectsContaining(path, projects).map(workingDirectoryPrefix);
  const folder = owner ? owner.slice(0, -1) : path.slice(0, Math.max(0, path.indexOf('/')));
  if (!folder) return names;
  const relative = projects
    .map((project) => posix.relative(`/${workingDirectoryPrefix(project)}`, `/${folder}`))
    .filter((way) => way.startsWith('../'))
    .map((way) => way.replace(/^(?:\.\.\/)+/, '../'));
  // The quoted forms find a path that is built from parts, such as `join(root, 'docs')`.
  return [...names, ...relative, ...(owner ? [] : [`'${folder}'`, `"${folder}"`])];
}

interface Package {
  stack: ProjectKind;
  prefix: string;
  name: string | undefined;
  needs: Set<string>;
}

async function packagesIn(tree: Tree): Promise<Package[]> {
  const repository = await openFolder(tree, '');
  const found = PROJECT_KINDS.flatMap((stack) =>
    repository.paths
      .filter((path) => stack.manifests.includes(posix.basename(path)) && !isKind(path, 'test-support', 'installed'))
      .map(async (path) => {
        const directory = posix.dirname(path);
        const { name, needs } = stack.readPackage(await repository.read(path), directory);
        return {
          stack,
          prefix: workingDirectoryPrefix({ 'working-directory': directory }),
          name,
          needs: new Set(needs),
        };
      }),
  );
  return Promise.all(found);
}

/** Probes run in one project: the one in which the change has most source files. */
export function selectMainProject(
  files: FileDiff[],
  settings: Settings,
  runner: Runner,
): { settings: Settings; runner: Runner } {
  const projects = settings.projects ?? [];
  const code = files.filter(({ path }) => languageOf(path) !== null);
  const changedFileCount = (project: Project) =>
    code.filter(({ path }) => projectsContaining(path, projects).includes(project) && canTestFile(project, path))
      .length;
  const [main] = projects
    .filter((project) => changedFileCount(project) > 0)
    .toSorted((a, b) => changedFileCount(b) - changedFileCount(a));
  return main
    ? { settings: projectSettings(main, settings), runner: projectRunner(main, runner) }
    : { settings, runner };
}

/** False if the project's test command is clearly for another language. Two projects can share a folder. */
export function canTestFile({ 'test-command': command = '' }: Project, path: string): boolean {
  const stacks = [...STACKS.values()].filter(({ probes }) => probes.command.test(command));
  return stacks.length === 0 || stacks.some((stack) => stack === stackOf(path));
}
