import { z } from 'zod';
import { fullName } from '../address.js';
import { nullOnStatus } from '../requests.js';
import { readResponse, type GitHub } from './client.js';

/** The file's text on the default branch; null if there is none. */
export async function loadConfigText(github: GitHub, path: string): Promise<string | null> {
  const request = github.octokit.repos.getContent({ ...github.home, path });
  const purpose = { to: `read ${path}`, needs: 'contents: read' } as const;
  const file = await nullOnStatus([404], readResponse(purpose, z.object({ content: z.string() }), request));
  return file && Buffer.from(file.content, 'base64').toString();
}

export async function checkReading({ octokit, home }: GitHub): Promise<void> {
  const purpose = (scope: string) =>
    ({ to: `read the ${scope} of ${fullName(home)}`, needs: `${scope}: read` }) as const;
  await readResponse(purpose('pull-requests'), z.unknown(), octokit.pulls.list({ ...home, per_page: 1 }));
  const issue = octokit.issues.get({ ...home, issue_number: 1 });
  await nullOnStatus([404, 410], readResponse(purpose('issues'), z.unknown(), issue));
}
