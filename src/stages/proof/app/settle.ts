// The rules for what a scenario's runs prove.
import type { Played } from '../../../adapters/browser/app.js';
import type { NotServed } from '../../../adapters/workspace/runner.js';
import type { Fault } from '../../../core/result/causes.js';
import { failedPhase, isClaim, stepsOf } from '../../../core/result/scenario.js';
import { stepText } from '../../../core/result/step-text.js';
import { digest } from '../../../core/text/digest.js';
import { describeFault } from '../write-run-rewrite.js';
import type { AppContext, Planned, Settled, Trial } from './context.js';
import { findsNothing, mend, stuckRun } from './mend.js';
import { judgeFailures, readScreenshots } from './second-look.js';

/** The first correction often only gets past the login, and shows the next page. */
const MAX_MENDS = 2;

export function whyNotServed(served: NotServed): string {
  return served.kind === 'failed' ? served.problem : served.cause;
}

export function notRun(planned: Planned, detail: string): Settled {
  return { ...planned, outcome: 'not-run', detail, before: null, after: null };
}

/** Runs each scenario on both sides. The model is asked about all of them together, and only about what is new. */
export async function settle(planned: Planned[], context: AppContext): Promise<Settled[]> {
  const settled: Settled[] = [];
  const ready: Trial[] = [];
  let waiting = planned;
  for (let mends = 0; waiting.length > 0; mends++) {
    const stuck: Trial[] = [];
    for (const each of waiting) {
      const trial = await play(each, context);
      if ('outcome' in trial) settled.push(trial);
      else if (stuckRun(trial) && mends < MAX_MENDS && !(await isAsBefore(trial, context))) stuck.push(trial);
      else ready.push(trial);
    }
    waiting = [];
    if (stuck.length === 0) break;
    const { mendings, fault } = await mend(stuck, context);
    for (const [index, trial] of stuck.entries()) {
      const { scenario, absent } = mendings[index] ?? {};
      if (fault) settled.push({ ...trial, outcome: 'not-run', detail: `${stuckAt(trial)} ${describeFault(fault)}` });
      else if (scenario) waiting.push({ ...trial, scenario, earlier: null });
      else ready.push({ ...trial, earlier: null, ...(absent && { absent }) });
    }
  }

  const [failing, visual]: [Trial[], Trial[]] = [[], []];
  for (const trial of ready) {
    const result = await conclude(trial, context);
    if (result === 'second look') failing.push(trial);
    else if (result === 'screenshots') visual.push(trial);
    else settled.push({ ...trial, ...result });
  }
  return [...settled, ...(await judgeFailures(failing, context)), ...(await readScreenshots(visual, context))];
}

async function play(planned: Planned, context: AppContext): Promise<Trial | Settled> {
  const { app, change } = context;
  context.progress(`Running the scenario for ${planned.label}`);
  const head = await app.play(change.head, planned.scenario);
  if (head.kind !== 'served') return notRun(planned, whyNotServed(head));
  const trial = { ...planned, after: head.value, before: null };
  if (failedPhase(planned.scenario, head.value) === 'setup') return trial;
  const base = await app.play(change.base, planned.scenario, { keepGoing: true });
  if (base.kind === 'not-run' && head.value.failures.length === 0)
    return { ...trial, outcome: 'not-run', detail: base.cause };
  return { ...trial, before: base.kind === 'served' ? base.value : null };
}

/** Whether it fails exactly as it did on the push before, so that what a model said then still holds. */
async function isAsBefore({ earlier, after, before }: Trial, { change }: AppContext): Promise<boolean> {
  if (!earlier || (earlier.outcome !== 'fails' && earlier.outcome !== 'undecided')) return false;
  if (earlier.absent && !(await findsNothing(change.head, earlier.absent))) return false;
  // A control may since have been added under another name, which only the page shows.
  if (after.failures[0]?.kind === 'missing' && earlier.after?.page !== pageKey(after)) return false;
  const failures = (run: Pick<Played, 'failures'> | null) => digest(run?.failures ?? []);
  return after.failures.length > 0
    ? failures(earlier.after) === failures(after)
    : failures(earlier.before) === failures(before);
}

/** Numbers are left out, since times and ids differ between runs. */
export function pageKey({ snapshot }: Played): string {
  return digest(snapshot.replace(/\d+/g, '0')).slice(0, 8);
}

function stuckAt(trial: Trial): string {
  const run = stuckRun(trial) ?? trial.after;
  const [failure] = run.failures;
  const step = failure && stepsOf(trial.scenario)[failure.step]?.step;
  const side = run === trial.after ? 'After' : 'Before';
  return `${side} the change, the scenario stopped at this step: ${step && stepText(step)} (${failure?.actual}).`;
}

type Conclusion = Pick<Settled, 'outcome' | 'detail' | 'fault' | 'absent' | 'edge_case'>;
const undecided = (detail: string): Conclusion => ({ outcome: 'undecided', detail });

async function conclude(trial: Trial, context: AppContext): Promise<Conclusion | 'second look' | 'screenshots'> {
  const { scenario, after, before, earlier } = trial;
  const [failure] = after.failures;
  if (!failure) {
    if (!before) return undecided('The scenario passes, but the app did not start before the change.');
    if (stuckRun(trial)) return undecided(stuckAt(trial));
    if (before.failures.some(({ step }) => isClaim(stepsOf(scenario)[step]))) return { outcome: 'passes', detail: '' };
    return scenario.looks && after.screenshot ? 'screenshots' : undecided('Its effect holds before the change too.');
  }

  if (earlier && (await isAsBefore(trial, context))) {
    const { outcome, detail, absent, edge_case } = earlier;
    return { outcome, detail, ...(absent && { absent }), ...(edge_case && { edge_case }) };
  }
  const isAbsent = failure.kind === 'missing' && trial.absent !== undefined;
  const counts =
    failedPhase(scenario, after) === 'effect' ? failure.kind !== 'error' : isAbsent || failure.kind === 'invisible';
  if (!counts) return undecided(stuckAt(trial));

  const again = await context.app.play(context.change.head, scenario);
  if (again.kind !== 'served') {
    const reason = `Its scenario failed, and could not be run a second time. ${whyNotServed(again)}`;
    const fault: Fault = { cause: 'not-measured', reason, remedy: 'Fix that, then run again.' };
    return { outcome: 'not-run', detail: reason, fault };
  }
  if (again.value.failures[0]?.step === failure.step) return 'second look';
  return { outcome: 'not-run', detail: 'The scenario is flaky: its two runs did not fail at the same step.' };
}
