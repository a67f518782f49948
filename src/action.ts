import { unaudited } from './jobs/gate/gate.js';
import { workOf } from './entry/actions/event.js';
import { gatePullRequests, nothingToDo, passMergeGroup } from './entry/actions/gate.js';
import { type Job, openJob, openLog } from './entry/actions/job.js';
import { type Gated, report } from './entry/actions/report.js';
import { tuneForShortRun } from './entry/start.js';
import { repositoryUrl } from './adapters/hosts/github/client.js';
import { faultFrom } from './core/result/causes.js';

async function gate(job: Job): Promise<Gated[]> {
  const work = await workOf(job);
  if (work.kind === 'nothing') return [{ number: null, review: nothingToDo(work.reason) }];
  if (work.kind === 'merge-group') return [{ number: null, review: await passMergeGroup(job, work.head) }];
  return gatePullRequests(job, work.targets);
}

tuneForShortRun();
const log = openLog();
try {
  const job = openJob(log);
  await report(await gate(job), repositoryUrl(job.github), log);
} catch (error) {
  await report([{ number: null, review: unaudited(faultFrom(error), null) }], null, log);
}
