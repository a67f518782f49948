import { openProject } from '../../support/projects.js';

const MARKS = { passed: '', failed: '<failure message="boom"/>', skipped: '<skipped/>' };

/** `{'class.name': outcome}` as JUnit XML. */
export function junit(outcomes) {
  const cases = Object.entries(outcomes).map(([id, outcome]) => {
    const [className, name] = id.split('.');
    return `<testcase classname="${className}" name="${name}">${MARKS[outcome]}</testcase>`;
  });
  return `<testsuite>${cases.join('')}</testsuite>`;
}

/** A side whose command writes `report` (if any) to the file `report` and exits with `exitCode`. */
export function side(report, exitCode = 0, files = {}) {
  return { 'check.sh': `${report === null ? '' : `cat > report <<END\n${report}\nEND\n`}exit ${exitCode}\n`, ...files };
}

/** Compares two sides whose `check.sh` stands for the tool of the check `name`. */
export async function compare(name, base, head, settings = {}) {
  const given = { sandbox: 'none', [`${name}-command`]: 'sh check.sh', [`${name}-report`]: 'report', ...settings };
  const { change, meter } = await openProject(
    { files: base },
    { head, settings: given, env: { PATH: '/usr/bin:/bin' } },
  );
  return (await meter.compare(change.base, change.head))[name];
}
