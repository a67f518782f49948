// Takes a session through a scenario or a tour, and records what the app showed.
import { isClaim, type Scenario, type StepFailure, stepsOf, type Tour } from '../../core/result/scenario.js';
import { clipEnd, clipMiddle } from '../../core/text/clip.js';
import { logSafe } from '../../core/text/invisible.js';
import { type Redact, redactAll } from '../../core/text/redact.js';
import type { Played, Visit } from './app.js';
import { contentOf, responseText } from './requests.js';
import { PATIENCE_MS, type Session } from './session.js';
import { StepError } from './step-error.js';
import type { Window } from './window.js';

const MAX_ACTUAL = 400;
const MAX_SHOWN = 3000;
const MAX_SNAPSHOT = 12_000;
const MAX_LINES = 500;
/** Once a step has failed on the base, later steps are expected to fail too. */
const SHORT_PATIENCE_MS = 1000;

export interface Stage {
  session: Session;
  window: Window | null;
  redact: Redact;
}

async function performAll(scenario: Scenario, keepGoing: boolean, { session, redact }: Stage): Promise<StepFailure[]> {
  const steps = stepsOf(scenario);
  const failures: StepFailure[] = [];
  for (const [index, { phase, step }] of steps.entries()) {
    const anyStatus = steps[index + 1]?.step.do === 'expect-response';
    try {
      await session.perform(step, {
        phase,
        anyStatus,
        patience: failures.length > 0 ? SHORT_PATIENCE_MS : PATIENCE_MS,
      });
    } catch (error) {
      const { message } = error as Error;
      // The driver's own errors go on with a long log of its attempts.
      const [kind, actual] =
        error instanceof StepError ? [error.kind, message] : (['error', message.split('\n')[0] ?? ''] as const);
      failures.push({ step: index, kind, actual: clipEnd(logSafe(redact(actual)).replace(/\s+/g, ' '), MAX_ACTUAL) });
      if (!keepGoing || phase === 'setup' || isClaim({ phase, step })) break;
    }
  }
  return failures;
}

export async function playScenario(scenario: Scenario, keepGoing: boolean, stage: Stage): Promise<Played> {
  const { session, window, redact } = stage;
  const failures = await performAll(scenario, keepGoing, stage);
  const response = session.response();
  const page = response ? undefined : window?.page();
  // The screenshot comes first, because a toast may be gone a moment later.
  const picture = await page?.screenshot({ type: 'jpeg', quality: 70 }).catch(() => null);
  const text = response
    ? responseText(response)
    : ((await page
        ?.locator('body')
        .innerText()
        .catch(() => '')) ?? '');
  const snapshot = (await window?.snapshot().catch(() => '')) ?? '';
  // A secret cannot be masked in a picture.
  const showsSecret = redact(text + snapshot) !== text + snapshot;
  return {
    failures,
    shown: clipEnd(logSafe(redact(text)), MAX_SHOWN),
    snapshot: clipMiddle(redact(snapshot), MAX_SNAPSHOT),
    errors: [...(window?.errors ?? [])].map(redact),
    screenshot: picture && !showsSecret ? picture.toString('base64') : null,
    blocked: [...(window?.blocked ?? [])].map(redact),
  };
}

export async function takeTour({ setup, visits }: Tour, stage: Stage): Promise<Visit[] | null> {
  const { session, window, redact } = stage;
  const preparation: Scenario = { summary: '', width: 'desktop', setup, reach: [], effect: [], looks: null };
  if ((await performAll(preparation, false, stage)).length > 0) return null;

  const visit = async (step: Tour['visits'][number]): Promise<Visit> => {
    window?.errors.clear();
    await session.perform(step, { phase: 'effect', anyStatus: true, patience: 0 });
    const response = session.response();
    const lines = response
      ? contentOf(response)
      : ((await window?.page().locator('body').innerText()) ?? '').split('\n');
    return {
      status: response?.status ?? session.pageStatus(),
      errors: [...(window?.errors ?? [])],
      content: [...new Set(lines.map((line) => redact(line).trim()).filter(Boolean))].slice(0, MAX_LINES),
    };
  };
  const results: Visit[] = [];
  for (const step of visits) results.push(await visit(step).catch(() => ({ status: 0, errors: [], content: [] })));
  return redactAll(results, redact);
}
