import { z } from 'zod';
import { nullOnStatus } from '../requests.js';
import { readResponse, type GitHub } from './client.js';
import { isBot } from './graph.js';

// Anyone can comment, and each look-up spends the repository's hourly allowance of requests.
const MAX_OUTSIDERS = 30;
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];

/** Says who has write permission on the repository. */
export interface Permissions {
  canWrite(login: string | null): Promise<boolean>;
  /** Those written by someone with write permission, in their order. */
  byWriters<T extends { author: string | null; association: string }>(comments: T[]): Promise<T[]>;
  notices(): string[];
}

export function openPermissions(github: GitHub): Permissions {
  const known = new Map<string, boolean>();
  const notices = new Set<string>();

  async function lookUp(username: string): Promise<boolean> {
    const request = github.octokit.repos.getCollaboratorPermissionLevel({ ...github.home, username });
    const purpose = { to: `read the permission of ${username}`, needs: 'metadata: read' } as const;
    const found = nullOnStatus([404], readResponse(purpose, z.object({ permission: z.string() }), request));
    const level = await nullOnStatus(
      [401, 403],
      found.then((body) => body?.permission ?? 'none'),
    );
    if (level === null) notices.add('Comments were ignored: this github-token cannot tell who has write permission.');
    return level === 'admin' || level === 'write';
  }

  async function canWrite(login: string | null): Promise<boolean> {
    if (login === null || isBot(login)) return false;
    const writes = known.get(login) ?? (await lookUp(login));
    known.set(login, writes);
    return writes;
  }

  return {
    canWrite,
    async byWriters(comments) {
      const authors = (wanted: (association: string) => boolean) =>
        comments.filter(({ association }) => wanted(association)).map(({ author }) => author);
      // A private member of the organisation shows as a contributor or as nobody.
      const outsiders = new Set([
        ...authors((association) => association === 'CONTRIBUTOR'),
        ...authors((association) => !INSIDERS.includes(association)),
      ]);
      if (outsiders.size > MAX_OUTSIDERS) {
        notices.add(`Only ${MAX_OUTSIDERS} of ${outsiders.size} outside commenters were checked for write permission.`);
      }
      const insiders = authors((association) => INSIDERS.includes(association));
      for (const login of [...insiders, ...[...outsiders].slice(0, MAX_OUTSIDERS)]) await canWrite(login);
      return comments.filter(({ author }) => author !== null && known.get(author));
    },
    notices: () => [...notices],
  };
}
