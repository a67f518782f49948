// Who this run is, and who has write permission.
import { z } from 'zod';
import { sameName } from '../address.js';
import { nullOnStatus } from '../requests.js';
import { type Gitea, listOf } from './client.js';

/** The account of a job's own token. Jobs for forks have it too, so what it wrote proves nothing. */
export const JOB_ACCOUNT = 'gitea-actions';

export interface People {
  viewer(): Promise<string>;
  canWrite: (login: string | null) => Promise<boolean>;
  byWriters: <T extends { author: string | null }>(comments: T[]) => Promise<T[]>;
}

export function openPeople(gitea: Gitea): People {
  const account = z.object({ login: z.string() });
  const known = new Map<string, Promise<boolean>>();
  let viewer: Promise<string> | undefined;
  let assignable: Promise<string[]> | undefined;

  async function loadAssignable(): Promise<string[]> {
    const listing = gitea.send({ to: 'see who has write permission', path: 'assignees' }, listOf(account));
    return ((await nullOnStatus([401], listing)) ?? []).map(({ login }) => login);
  }

  /**
   * Any token can list who may be assigned. That is everyone who may write code, but also those who may only write
   * issues. An owner's token can ask for more, although it is told "none" for a member of a team.
   */
  async function lookUp(login: string): Promise<boolean> {
    if (!(await (assignable ??= loadAssignable())).some((each) => sameName(each, login))) return false;
    const request = {
      to: `read the permission of ${login}`,
      path: `collaborators/${encodeURIComponent(login)}/permission`,
    };
    const found = await nullOnStatus([403, 404], gitea.send(request, z.object({ permission: z.string() })));
    return found?.permission !== 'read';
  }

  function canWrite(login: string | null): Promise<boolean> {
    if (login === null) return Promise.resolve(false);
    const answer = known.get(login) ?? lookUp(login);
    known.set(login, answer);
    return answer;
  }

  async function loadViewer(): Promise<string> {
    return (await gitea.send({ to: "read the token's own account", path: '/user' }, account)).login;
  }

  return {
    viewer: () => (viewer ??= gitea.host.token ? loadViewer() : Promise.resolve('')),
    canWrite,
    async byWriters(comments) {
      const writes = await Promise.all(comments.map(({ author }) => canWrite(author)));
      return comments.filter((_, index) => writes[index]);
    },
  };
}
