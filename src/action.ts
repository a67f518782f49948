import { workOf } from './entry/action/event.js';
import { gatePullRequest, nothingToDo, passMergeGroup } from './entry/action/gate.js';
import { type Result, report } from './entry/action/report.js';
import { openLog, openRun, type Run } from './entry/action/run.js';
import { unaudited } from './gate/decide.js';
import { repositoryUrl } from './github/client.js';
import { faultOf } from './github/fault.js';

async function gate(run: Run): Promise<Result[]> {
  const work = await workOf(run);
  if (work.kind === 'nothing') return [{ number: null, review: nothingToDo(work.reason) }];
  if (work.kind === 'merge-group') return [{ number: null, review: await passMergeGroup(run, work.head) }];
  const results: Result[] = [];
  for (const target of work.targets)
    results.push({ number: target.number, review: await gatePullRequest(run, target) });
  return results;
}

const log = openLog();
try {
  const run = openRun(log);
  await report(await gate(run), repositoryUrl(run.github), log);
} catch (error) {
  await report([{ number: null, review: unaudited(faultOf(error), null) }], null, log);
}
