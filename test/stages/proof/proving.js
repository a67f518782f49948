import { plainIssue } from '../../../src/core/result/issue.js';
import { prove } from '../../../src/stages/proof/prove.js';
import { openProject } from '../../support/projects.js';
import { openInProcess } from '../in-process-project.js';
import { scriptedAsker } from '../../support/scripted-model.js';

export const ISSUE = plainIssue(
  '#1',
  'Commas break the export',
  '`toCsv(["a,b"])` gives a,b. It should quote the field.',
);
const CITED = { kind: 'lines', path: 'src/csv.js', side: 'head', start: 1, end: 1, quote: 'quote', changed: true };

export const COUNTEREXAMPLE = { explanation: 'The field is not quoted.', ruling: 'counterexample' };
export const TOO_STRICT = { explanation: 'The issue names no quotation mark.', ruling: 'too-strict' };

export const NOTHING_TO_OBSERVE = 'skip: Nothing here can be run.';
export const skip = (label) => `PROBE ${label}\nskip: It needs a spreadsheet.\n`;

/** A requirement as reading left it; met unless `rest` says otherwise. */
export function read(id, rest) {
  return {
    issue: ISSUE.ref,
    id,
    text: `${id}: a field with a comma is quoted.`,
    quote: 'It should quote the field.',
    core: id === 'R1',
    kind: 'behaviour',
    threshold: null,
    amendment: null,
    status: 'met',
    basis: 'read',
    explanation: 'As read.',
    evidence: [CITED],
    follow_up: null,
    cause: null,
    waiver: null,
    was: null,
    ...rest,
  };
}

const traced = (input, expected, actual) => ({ kind: 'counterexample', input, expected, actual, ran: false });

export function accused(id, [input, expected, actual], rest) {
  return read(id, {
    status: 'unmet',
    evidence: [traced(input, expected, actual), CITED],
    follow_up: 'Fix it.',
    ...rest,
  });
}

export function regression(input, expected, actual) {
  return {
    kind: 'regression',
    summary: 'It broke.',
    basis: 'read',
    evidence: [traced(input, expected, actual), CITED],
  };
}

/** A kit's project with `head` as its change. `prove(script, given)` runs the stage; `given` overrides its input. */
export function openProof(kit, head, options = {}) {
  return withProve(openInProcess({ files: kit.base }, { head, ...options }));
}

/** The same, with git and the project's real test runner. */
export async function openRealProof(kit, head, options = {}) {
  return withProve(await openProject({ files: kit.base, install: kit.install }, { head, ...options }));
}

function withProve(project) {
  const { change, settings } = project;
  return {
    ...project,
    prove: async (script, { limits, alter = (job) => job, answer, meter = project.meter, ...given } = {}) => {
      const asker = scriptedAsker({ observe: NOTHING_TO_OBSERVE, ...script }, limits);
      const jobs = [];
      const runner = { run: (job) => (jobs.push(job), answer?.(job) ?? project.runner.run(alter(job))) };
      const checks = (await meter?.compare(change.base, change.head)) ?? null;
      const reading = {
        issues: [ISSUE],
        requirements: [read('R1')],
        findings: [],
        change,
        checks,
        settings,
        known: null,
        compared: null,
      };
      const result = await prove({ ...reading, ...given }, { asker, runner, meter, progress() {} });
      const requests = asker.requests.filter(({ purpose }) => purpose !== 'observe' || script.observe);
      return {
        ...result,
        requests,
        purposes: requests.map(({ purpose }) => purpose),
        behaviour: result.compared.behaviour,
        probeRuns: jobs.filter(({ reports }) => reports).length,
        statuses: result.requirements.map(({ status, basis }) => `${status}, ${basis}`),
        outcomes: result.proof.probes.map(({ outcome }) => outcome),
        reasons: result.proof.unproven.map(({ reason }) => reason),
      };
    },
    /** The change after one more push. */
    push: async (files) => {
      const pushed = await change.head.withFiles(files);
      return { ...change, head: pushed, files: await pushed.diffFrom(change.base) };
    },
  };
}

/** For `alter`: sets FLAKE on the first run of one probe on head. */
export function flakeOnce(path, head) {
  let flaked = false;
  return (job) => {
    if (flaked || job.tree.id !== head.id || !job.files?.[path]) return job;
    flaked = true;
    return { ...job, command: `export FLAKE=1; ${job.command}` };
  };
}
