// The Action's post step. It turns a status that the main step left `pending` into `error`.
import { openJobHost, openLog } from './entry/actions/job.js';
import { recordedPending } from './entry/actions/pending.js';
import { endPending } from './jobs/gate/status.js';

const statuses = recordedPending();
if (statuses.length > 0) {
  const run = { log: openLog(), host: await openJobHost() };
  for (const status of statuses) await endPending(run, status);
}
