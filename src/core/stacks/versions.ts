// The toolchain version that a project asks for.
import { closestFolder, type Folder } from './stack.js';

/** The major and minor numbers of a version. Runners lack many patch releases, so the third number is dropped. */
export function minorVersion(text: string): string | undefined {
  return /^(?:v|python-|ruby-)?(\d+(?:\.\d+)?)(?:\.(?:\d+|x))*$/i.exec(text.trim())?.[1];
}

/** The version in the nearest of `files`, such as `.nvmrc`, or on the line for `tool` in `.tool-versions`. */
export async function pinnedVersion(folder: Folder, tool: string, files: string[]): Promise<string | undefined> {
  const pinIn = async ({ read }: Folder) => {
    const lines = (await Promise.all(files.map(read))).join('\n').split('\n');
    const listed = (await read('.tool-versions')).split('\n').map((line) => line.trim().split(/\s+/));
    return [...lines, listed.find(([name]) => name === tool)?.[1] ?? ''].map(minorVersion).find(Boolean);
  };
  const pinning = await closestFolder(folder, async (each) => (await pinIn(each)) !== undefined);
  return pinning ? pinIn(pinning) : undefined;
}

export function newestFirst(versions: string[]): string[] {
  return versions.toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }));
}
