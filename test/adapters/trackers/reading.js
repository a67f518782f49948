import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { openSubject } from '../../../src/adapters/trackers/subject.js';

/** What a pull request in a private repository links in a tracker's stand-in. It names no GitHub issue. */
export function load(server, body, { moment, pull, change, ...given } = {}) {
  return openSubject({
    github: { home: { owner: 'acme', repo: 'report' }, host: { serverUrl: 'http://127.0.0.1' } },
    permissions: { canWrite: async (login) => login === 'author' },
    settings: resolveSettings({ ...server?.settings, ...given }),
    env: {},
    pull: {
      title: 'A change',
      branch: 'change',
      body,
      closing: [],
      inPrivate: true,
      author: 'author',
      fork: false,
      ...pull,
    },
    change: async () => change,
    directory: null,
  }).load(moment);
}

export const linksOf = ({ issues }) => issues.map(({ ref, link }) => `${link} ${ref}`);
export const faultOf = (loading) =>
  loading.then(
    ({ unread }) => unread[0]?.fault,
    (error) => error.fault,
  );
