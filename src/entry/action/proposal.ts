import type { PullRequest } from '../../github/pull-request.js';
import type { Fault } from '../../result.js';
import { proposalFault } from './config.js';
import type { Job } from './job.js';

/** A changed config is validated and never applied, even on a pull request that is otherwise skipped. */
export async function checkProposal(job: Job, pull: PullRequest): Promise<{ fault: Fault | null; notices: string[] }> {
  const { configPath: path, given } = job.run;
  const { current, proposed } = pull.config;
  if (given.config && current === null && proposed === null) {
    const reason = `Setting config: there is no ${path} on the default branch.`;
    return { fault: { cause: 'setup', reason, remedy: 'Add the file or correct the setting.' }, notices: [] };
  }
  if (proposed === current) return { fault: null, notices: [] };

  // The two also differ when the branch is merely behind.
  const { files, head } = await job.change(pull);
  if (!files.some((file) => file.path === path || file.oldPath === path)) return { fault: null, notices: [] };
  const file = await head.read(path);
  const fault = file.kind === 'absent' ? null : proposalFault(file.kind === 'text' ? file.text : '\0', path);
  return {
    fault,
    notices: fault ? [] : [`The change to ${path} is valid. It applies once it is on the default branch.`],
  };
}
