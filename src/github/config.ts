import { posix } from 'node:path';
import { z } from 'zod';
import { DEFAULT_CONFIG_PATH } from '../settings/config-file.js';
import type { RawSettings } from '../settings/resolve.js';
import { answer, type GitHub, unless } from './client.js';

export function configPathOf({ config }: RawSettings): string {
  return typeof config === 'string' && config.trim() ? posix.normalize(config.trim()) : DEFAULT_CONFIG_PATH;
}

/** The file's text on the default branch; null if there is none. */
export async function loadConfigText(github: GitHub, path: string): Promise<string | null> {
  const request = github.octokit.repos.getContent({ ...github.home, path });
  const purpose = { to: `read ${path}`, needs: 'contents: read' } as const;
  const file = await unless([404], answer(purpose, z.object({ content: z.string() }), request));
  return file && Buffer.from(file.content, 'base64').toString();
}

// Without the commands there are no reports either, and nothing to prove with.
const RUNS_CODE = /-command$|-report$|^min-coverage$|^prove$/;

export function withoutCommands(file: RawSettings, given: RawSettings): { file: RawSettings; notices: string[] } {
  const left = Object.keys(file).filter((name) => name.endsWith('-command') && given[name] === undefined);
  return {
    file: Object.fromEntries(Object.entries(file).filter(([name]) => !RUNS_CODE.test(name))),
    notices: left.length > 0 ? [`The repository's ${left.join(', ')} did not run. Give one as a flag to run it.`] : [],
  };
}
