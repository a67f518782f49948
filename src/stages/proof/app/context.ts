import type { App, Played } from '../../../adapters/browser/app.js';
import type { Fault } from '../../../core/result/causes.js';
import { issueText } from '../../../core/result/issue.js';
import type { Requirement } from '../../../core/result/requirement.js';
import { type Scenario, type ScenarioResult, stepsOf } from '../../../core/result/scenario.js';
import { stepText } from '../../../core/result/step-text.js';
import { workingDirectoryPrefix } from '../../../core/stacks/folder.js';
import { clipMiddle } from '../../../core/text/clip.js';
import { paragraphs, section } from '../../../core/text/prompt.js';
import { showForComparing } from '../../context/for-comparing.js';
import { roomFor } from '../../context/for-tests.js';
import type { ProofContext } from '../context.js';

export type AppContext = ProofContext & { app: App };

/** A requirement with its scenario. */
export interface Planned {
  requirement: Requirement;
  /** Its name in prompts and replies. */
  label: string;
  scenario: Scenario;
  /** Short digests of the failing inputs that the scenario runs. */
  tries: string[];
  /** What it showed on the push before, if it was kept. */
  earlier: ScenarioResult | null;
}

/** A scenario that has run on head, and on the base unless the app does not start there. */
export interface Trial extends Planned {
  after: Played;
  before: Played | null;
  /** A search of head that found no trace of the control that a failed step looked for. */
  absent?: { text: string; glob: string | null };
}

export interface Settled
  extends Planned,
    Pick<ScenarioResult, 'outcome' | 'detail' | 'edge_case'>,
    Pick<Trial, 'absent'> {
  after: Played | null;
  before: Played | null;
  /** Set if it failed on head, but this fault kept the failure from being confirmed. */
  fault?: Fault;
}

export function showIssues({ issues, asker }: AppContext): string {
  return section('issue', clipMiddle(issues.map((issue) => issueText(issue)).join('\n\n'), roomFor(asker)));
}

export function showCode({ change, settings, asker }: AppContext): Promise<string> {
  return showForComparing(change, { prefix: workingDirectoryPrefix(settings), language: null }, roomFor(asker) * 1.4);
}

/** Where a run stopped, and what the app showed there, in about `room` characters. */
export function showFailure(scenario: Scenario, { failures: [failure], ...played }: Played, room: number): string {
  const failed = failure && stepsOf(scenario)[failure.step];
  return section(
    'run',
    paragraphs(
      failed && `This ${failed.phase} step failed, number ${failure.step + 1} of all: ${stepText(failed.step)}`,
      failure && `Found instead (${failure.kind}): ${failure.actual}`,
      played.errors.length > 0 && `Errors:\n${played.errors.join('\n')}`,
      played.blocked.length > 0 && `Hosts that the page could not reach: ${played.blocked.join(', ')}`,
      (played.screenshot === null || !played.snapshot) && `Last shown: ${played.shown}`,
      played.snapshot && `The page:\n${clipMiddle(played.snapshot, room)}`,
    ),
  );
}
