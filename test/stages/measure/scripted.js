import { reportMatcher } from '../../../src/core/formats/paths.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { openMeter } from '../../../src/stages/measure/meter.js';
import { memoryChange } from '../../support/memory-tree.js';
import { exited, ROOT, scriptedRunner } from '../../support/scripted-runner.js';

const MARKS = { passed: '', failed: '<failure message="boom"/>', skipped: '<skipped/>' };

/** `{'class.name': outcome}` as JUnit XML. */
export function junit(outcomes) {
  const cases = Object.entries(outcomes).map(([id, outcome]) => {
    const [className, name] = id.split('.');
    return `<testcase classname="${className}" name="${name}">${MARKS[outcome]}</testcase>`;
  });
  return `<testsuite>${cases.join('')}</testsuite>`;
}

/** Files for one side of a change, on which any command gives these runs in turn. The last one repeats. */
export const giving = (...runs) => ({ runs: JSON.stringify(runs) });

/** A side whose command writes `report` (if any) to the file `report` and exits with `exitCode`. */
export function side(report, exitCode = 0, files = {}) {
  const reports = report === null ? {} : { report: report.replaceAll('$PWD', ROOT) };
  return { ...giving(exited(exitCode, { reports })), ...files };
}

/** A meter on in-memory trees. Its runner answers from the file `runs` in the folder where the command runs. */
export function openScripted(base, head, settings) {
  const runner = scriptedRunner(async ({ project, reports }, { read, attempt }) => {
    const runs = JSON.parse(await read(project ? `${project.directory}/runs` : 'runs'));
    const run = runs[attempt - 1] ?? runs.at(-1);
    const isWanted = reportMatcher(reports, project?.directory ?? '.');
    return run.reports ? { ...run, reports: run.reports.filter(({ path }) => isWanted(path)) } : run;
  });
  return { change: memoryChange(base, head), runner, meter: openMeter(resolveSettings(settings), runner, null) };
}

/** The result of the check `name` for two sides. */
export async function compare(name, base, head, settings = {}) {
  const given = { [`${name}-command`]: 'check', [`${name}-report`]: 'report', ...settings };
  const { change, meter } = openScripted(base, head, given);
  return (await meter.compare(change.base, change.head))[name];
}
