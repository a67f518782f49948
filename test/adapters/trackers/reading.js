import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { openIssueSources } from '../../../src/adapters/trackers/sources.js';

const NO_HOST_ISSUES = { owns: () => false, linked: async () => ({}), dated: false };

/** What a pull request in a private repository links in a tracker's stand-in. It names no GitHub issue. */
export function load(server, body, { moment, pull, change, ...given } = {}) {
  return openIssueSources({
    hostIssues: NO_HOST_ISSUES,
    canWrite: async (login) => login === 'author',
    settings: resolveSettings({ ...server?.settings, ...given }),
    env: {},
    pull: {
      title: 'A change',
      branch: 'change',
      body,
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
