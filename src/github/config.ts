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
