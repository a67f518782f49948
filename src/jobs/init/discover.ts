import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import type { RawSettings } from '../../core/settings/resolve.js';
import { MAX_PROJECTS } from '../../core/settings/settings.js';
import { isKind } from '../../core/stacks/file-kind.js';
import {
  type DetectedProject,
  type Folder,
  nestedProjects,
  type Commands,
  shellPath,
} from '../../core/stacks/stack.js';
import { STACKS } from '../../core/stacks/stacks.js';

/** A project, with the commands that are to be written for it. */
export interface DiscoveredProject extends DetectedProject {
  directory: string;
}

const AUXILIARY_FOLDER =
  /(?:^|\/)(?:\.[^/]+|_?examples?|samples?|demos?|docs?|fuzz|bench(?:es|marks?)?|templates?|playgrounds?|_*fixtures?_*|buildSrc)(?:\/|$)/i;

/** Finds every project that has tests, outermost first. If none has, returns the projects at the root. */
export async function discover(
  repository: Folder,
  isInstalled: (program: string) => boolean,
): Promise<DiscoveredProject[]> {
  const found: DiscoveredProject[] = [];
  for (const stack of STACKS.values()) {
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
      const detected = isCovered ? null : await stack.detect(repository.open(directory), isInstalled);
      if (detected) own.push({ ...detected, directory });
    }
    found.push(...own);
  }
  const tested = found.filter(({ hasTests }) => hasTests);
  return (tested.length > 0 ? tested : found.filter(({ directory }) => directory === '.')).slice(0, MAX_PROJECTS);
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
