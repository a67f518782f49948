import { unaudited } from './assess/gate.js';
import { workOf } from './entry/action/event.js';
import { gatePullRequests, nothingToDo, passMergeGroup } from './entry/action/gate.js';
import { type Job, openJob, openLog } from './entry/action/job.js';
import { type Gated, report } from './entry/action/report.js';
import { tuneForShortRun } from './entry/start.js';
import { repositoryUrl } from './github/client.js';
import { faultFrom } from './result/causes.js';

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
