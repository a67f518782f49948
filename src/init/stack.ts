import type { SettingName } from '../settings/settings.js';

/** The files at a repository's root. */
export interface Project {
  has: (path: string) => boolean;
  /** Empty when there is no such file. */
  read: (path: string) => string;
}

export interface Stack {
  name: string;
  /** The action that installs the toolchain; null when the runner's own will do. */
  toolchain: { uses: string; with: Record<string, string | boolean> } | null;
  settings: Partial<Record<SettingName, string>>;
}

/** The version that a file such as `.nvmrc` pins, if it is a plain number. */
export function pinnedVersion(project: Project, path: string): string | undefined {
  const lines = project.read(path).split('\n');
  return lines.map((line) => /^v?(\d+(?:\.\d+){0,2})$/i.exec(line.trim())?.[1]).find(Boolean);
}
