import { faultFrom } from './core/result/causes.js';
import { readEvent } from './entry/actions/event.js';
import { openJobHost, openLog, openRun } from './entry/actions/job.js';
import { recordPending } from './entry/actions/pending.js';
import { report } from './entry/actions/report.js';
import { handleEvent } from './jobs/gate/events.js';
import { unaudited } from './jobs/gate/gate.js';

const log = openLog();
try {
  const event = readEvent();
  const host = await openJobHost();
  await report(await handleEvent(openRun(host, log, recordPending()), event), host, log);
} catch (error) {
  await report([{ number: null, review: unaudited(faultFrom(error), null) }], null, log);
}
