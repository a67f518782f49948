import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import type { RawSettings } from '../../core/settings/resolve.js';
import { SERVICE_NAMES, type ServiceName } from '../../core/settings/services.js';
import { MAX_PROJECTS } from '../../core/settings/settings.js';
import { isKind } from '../../core/stacks/file-kind.js';
import {
  type DetectedProject,
  type Folder,
  nestedProjects,
  NO_USAGE,
  type ProjectKind,
  type Stack,
  type Commands,
  shellPath,
} from '../../core/stacks/stack.js';
import { PROJECT_KINDS, STACKS } from '../../core/stacks/stacks.js';
import { type Preparation, readRecipes, type Recipe } from './ci/recipe.js';
import { NO_PREPARATION, prepared } from './prepared.js';

/** A stack's commands, and what must happen before them. */
export interface Candidate {
  commands: Commands;
  preparation: Preparation;
}

/** A project, with the commands that are to be written for it. */
export interface DiscoveredProject extends Omit<DetectedProject, 'alternatives'> {
  directory: string;
  services: ServiceName[];
  /** What to try, in order. `settings` is the first, until one has been seen to work. */
  candidates: [Candidate, ...Candidate[]];
  probes?: Stack['probes'] | undefined;
  /** What its CI job installs with apt-get, and whether that job's runner has the same packages as ours. */
  ci?: Pick<Recipe, 'systemPackages' | 'onSameSystem'> | undefined;
}

/** For a model to find commands for, when no stack knows the repository. */
export const UNKNOWN_PROJECT: DiscoveredProject = {
  name: 'a project of another kind',
  directory: '.',
  hasTests: true,
  toolchain: [],
  settings: {},
  services: [],
  candidates: [{ commands: {}, preparation: NO_PREPARATION }],
};

const AUXILIARY_FOLDER =
  /(?:^|\/)(?:\.[^/]+|_?examples?|samples?|demos?|docs?|fuzz|bench(?:es|marks?)?|templates?|playgrounds?|_*fixtures?_*|buildSrc)(?:\/|$)/i;

/** Finds every project that has tests, outermost first. If none has, returns the projects at the root. */
export async function discover(
  repository: Folder,
  isInstalled: (program: string) => boolean,
): Promise<DiscoveredProject[]> {
  const found: DiscoveredProject[] = [];
  const recipeFor = await readRecipes(repository);
  for (const stack of PROJECT_KINDS) {
    const own: DiscoveredProject[] = [];
    const nested = nestedProjects(repository, stack.manifests).filter(
      (directory) =>
        !AUXILIARY_FOLDER.test(directory) && !isKind(`${directory}/`, 'test-support', 'installed', 'generated'),
    );
    for (const directory of ['.', ...nested.toSorted()]) {
      const isCovered = own.some(
        (outer) =>
          outer.hasTests &&
          directory.startsWith(folderPrefix(outer)) &&
          outer.covers?.(directory.slice(folderPrefix(outer).length)),
      );
      if (isCovered) continue;
      const project = await projectIn(
        repository.open(directory),
        stack,
        await recipeFor(directory, stack),
        isInstalled,
      );
      if (project) own.push(project);
    }
    found.push(...own);
  }
  const tested = found.filter(({ hasTests }) => hasTests);
  return (tested.length > 0 ? tested : found.filter(({ directory }) => directory === '.')).slice(0, MAX_PROJECTS);
}

/** What the project's own CI does comes first. A guess from the manifest alone is the fallback. */
async function projectIn(
  folder: Folder,
  kind: ProjectKind,
  recipe: Recipe | null,
  isInstalled: (program: string) => boolean,
): Promise<DiscoveredProject | null> {
  const guessed = await kind.detect(folder, NO_USAGE, isInstalled);
  const detected = (recipe && (await kind.detect(folder, recipe.usage, isInstalled))) ?? guessed;
  if (!detected) return null;
  const { setup, before, services } = recipe ?? NO_PREPARATION;
  const first = { commands: detected.settings, preparation: { setup, before, services } };
  const candidatesOf = (project: DetectedProject | null, preparation: Preparation) =>
    project ? [project.settings, ...(project.alternatives ?? [])].map((commands) => ({ commands, preparation })) : [];
  const all = [...candidatesOf(detected, first.preparation), ...candidatesOf(guessed, { ...NO_PREPARATION, services })];
  const distinct = [...new Map(all.map((candidate) => [JSON.stringify(candidate), candidate])).values()];
  const probes = [...STACKS.values()].find((stack) => stack === kind)?.probes;
  return {
    ...detected,
    directory: folder.directory,
    settings: await prepared(first.commands, first.preparation, folder, probes),
    services,
    candidates: [first, ...distinct.slice(1)],
    probes,
    ci: recipe ?? undefined,
  };
}

/** The services that any of the projects needs. */
export function servicesFor(found: DiscoveredProject[]): ServiceName[] {
  return SERVICE_NAMES.filter((name) => found.some(({ services }) => services.includes(name)));
}

function folderPrefix({ directory }: DiscoveredProject): string {
  return workingDirectoryPrefix({ 'working-directory': directory });
}

/** The installations that the packages of a workspace share, as one command for the repository's root. */
export function sharedSetup(found: DiscoveredProject[]): Commands {
  const commands = found.flatMap(({ workspace }) => {
    if (!workspace) return [];
    return workspace.directory === '.'
      ? workspace.setup
      : `(cd ${shellPath(workspace.directory)} && ${workspace.setup})`;
  });
  return commands.length > 0 ? { 'setup-command': [...new Set(commands)].join(' && ') } : {};
}

export function projectEntry({ directory, settings }: DiscoveredProject): RawSettings {
  return { 'working-directory': directory, ...settings };
}

/** The check settings for the config file: top-level keys for a single project, and `projects` for several. */
export function checkSettings(found: DiscoveredProject[]): RawSettings {
  const [first] = found;
  if (!first) return {};
  if (found.length > 1 || first.workspace) return { ...sharedSetup(found), projects: found.map(projectEntry) };
  return first.directory === '.' ? first.settings : projectEntry(first);
}
