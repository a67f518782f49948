import { runAction } from '../../support/action.js';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { API_KEY } from '../../support/gate-scene.js';
import { startGitHub } from '../../support/github-server.js';
import { startModelServer } from '../../support/model-server.js';

/** Issue #1, pull request #2 that leaves its core requirement unmet, and `run` for the Action. */
export async function openScene({ script = SCRIPT, base, issue, pull, inputs, server, model: serving } = {}) {
  const github = await startGitHub({ files: { ...BASE, ...base }, ...server });
  const model = await startModelServer(script, serving);
  const scene = {
    github,
    model,
    home: github.home,
    issue: github.home.openIssue({ ...ISSUE, ...issue }),
    pull: github.home.openPull({ files: UNFINISHED, body: 'Fixes #1', ...pull }),
    /** The result also has `asked`, the purposes of the model calls made meanwhile, and our `comment`. */
    async run(event = scene.pull.event(), more = {}, options = {}) {
      const before = model.requests.length;
      const given = { 'base-url': model.url, 'api-key': API_KEY, ...inputs, ...more };
      const result = await runAction(github, event, { inputs: given, ...options });
      const asked = model.requests.slice(before).map(({ purpose }) => purpose);
      return { ...result, asked, comment: scene.pull.botComments()[0]?.body, status: scene.pull.status()?.state };
    },
  };
  return scene;
}

export const warnings = ({ commands }) => commands.filter(({ name }) => name === 'warning').map(({ text }) => text);
