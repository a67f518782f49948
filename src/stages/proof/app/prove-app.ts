// Starts the app before and after the change, does what the issue describes, and records what happened.
import type { Played } from '../../../adapters/browser/app.js';
import type { AppProblem, Proof } from '../../../core/result/proof.js';
import { type Finding, fingerprint, fullId, type Requirement } from '../../../core/result/requirement.js';
import {
  failedPhase,
  needsBrowser,
  scenarioPath,
  type ScenarioResult,
  type ScenarioSide,
  type Screenshots,
  stepsOf,
  type Tour,
} from '../../../core/result/scenario.js';
import { workingDirectoryPrefix } from '../../../core/stacks/folder.js';
import { clipEnd, count } from '../../../core/text/clip.js';
import { digest } from '../../../core/text/digest.js';
import { labelsFor } from '../../audit/requirement.js';
import { productFiles } from '../../context/for-comparing.js';
import { shortKey } from '../open-regressions.js';
import { probeIssueKey, type SavedApp, type SavedProbes } from '../saved.js';
import { describeFault } from '../write-run-rewrite.js';
import { applyScenario, counterexampleOf } from './apply.js';
import type { AppContext, Planned, Settled } from './context.js';
import { notRun, pageKey, settle } from './settle.js';
import { checkStart, type NotStarted, START_INPUT } from './start.js';
import { type AppComparison, compareTour, nothingCompared } from './tour.js';
import { writeScenarios } from './write.js';

const MAX_SCENARIOS = 12;
const MAX_SHOWN = 600;

export interface AppProof extends Pick<Proof, 'unproven' | 'withdrawn'> {
  /** All that were given, with what the scenarios showed. */
  requirements: Requirement[];
  scenarios: ScenarioResult[];
  screenshots: Screenshots;
  problem: AppProblem | null;
  comparison: AppComparison;
  saved: SavedApp;
}

interface Plan {
  planned: Planned[];
  /** The requirements that no page or endpoint can show. */
  skipped: Requirement[];
  unwritten: Requirement[];
  tour: Tour | null;
}

type Runs = Pick<AppProof, 'problem' | 'comparison'> & { plan: Plan; settled: Settled[]; whyUnwritten: string };

interface AppInput {
  requirements: Requirement[];
  known: SavedProbes | null;
  /** The regressions that an earlier run found in the app. */
  open: Finding[];
  wantsTour: boolean;
}

export async function proveInApp(input: AppInput, context: AppContext): Promise<AppProof> {
  const { requirements, known } = input;
  const kept = keptPlan(requirements, known, context);
  const notStarted = await checkStart(context);
  const { plan, settled, whyUnwritten, ...runs } = notStarted
    ? withoutApp(kept, notStarted)
    : await run(kept, input, context);

  const ordered = requirements.flatMap((each) => settled.find(({ requirement }) => requirement === each) ?? []);
  const applied = new Map(ordered.map((each) => [each.requirement, applyScenario(each)]));
  const screenshots: Screenshots = {};
  const entry = (requirement: Requirement) => ({
    fingerprint: fingerprint(requirement),
    issue: issueKeyOf(requirement, context),
  });
  return {
    ...runs,
    requirements: requirements.map((each) => applied.get(each)?.requirement ?? each),
    scenarios: ordered.map((each) => resultOf(each, screenshots)),
    screenshots,
    withdrawn: [...applied.values()].flatMap(({ withdrawn }) => withdrawn),
    unproven: [
      ...ordered.flatMap(({ requirement, outcome, detail }) =>
        outcome === 'passes' || outcome === 'fails' ? [] : { requirement: fullId(requirement), reason: detail },
      ),
      ...plan.unwritten.map((each) => ({ requirement: fullId(each), reason: whyUnwritten })),
    ],
    saved: {
      tour: plan.tour,
      scenarios: [
        ...plan.skipped.map((each) => ({ ...entry(each), path: null, tries: [] })),
        ...ordered.map((each) => {
          // The next audit may repeat this run's own counterexample, which the scenario runs by definition.
          const own = each.outcome === 'fails' ? counterexampleOf(each) : null;
          const tries = [...new Set([...each.tries, ...(own ? [shortKey(own.input)] : [])])];
          return { ...entry(each.requirement), path: scenarioPath(each.requirement), tries };
        }),
      ],
    },
  };
}

function issueKeyOf({ issue }: Requirement, { issues }: AppContext): string {
  return issues.flatMap((each) => (each.ref === issue ? probeIssueKey(each) : [])).join('');
}

/** A scenario is kept for as long as its requirement and its issue stay the same. */
function keptPlan(requirements: Requirement[], known: SavedProbes | null, context: AppContext): Plan {
  const plan: Plan = { planned: [], skipped: [], unwritten: [], tour: known?.app?.tour ?? null };
  const candidates = requirements
    .filter(
      ({ kind, status }) => ['behaviour', 'artifact'].includes(kind) && status !== 'waived' && status !== 'deferred',
    )
    .toSorted((a, b) => Number(b.core) - Number(a.core));
  for (const requirement of candidates) {
    const saved = known?.app?.scenarios.find(
      (each) => each.fingerprint === fingerprint(requirement) && each.issue === issueKeyOf(requirement, context),
    );
    const earlier = known?.proof.scenarios?.find(({ path }) => path === saved?.path);
    const label = labelsFor(context.specs).of(requirement);
    if (saved && earlier)
      plan.planned.push({ requirement, label, scenario: earlier.scenario, tries: saved.tries, earlier });
    else plan[saved?.path === null ? 'skipped' : 'unwritten'].push(requirement);
  }
  return plan;
}

function withoutApp(plan: Plan, { problem, isTemporary, difference }: NotStarted): Runs {
  const comparison: AppComparison = difference
    ? {
        ...nothingCompared(null),
        status: 'compared',
        compared: 1,
        differences: [difference],
        clearedInputs: difference.ruling === 'regression' ? [] : [START_INPUT],
      }
    : nothingCompared('The app did not start.', isTemporary);
  const settled = plan.planned.map((each) => notRun(each, 'The app did not start.'));
  return { plan, settled, problem, comparison, whyUnwritten: 'The app did not start.' };
}

async function run(kept: Plan, { open, wantsTour }: AppInput, context: AppContext): Promise<Runs> {
  const { app, change, settings } = context;
  const wanted = kept.unwritten.slice(0, Math.max(0, MAX_SCENARIOS - kept.planned.length));
  const changesCode = productFiles(change, workingDirectoryPrefix(settings)).length > 0;
  const written = await writeScenarios(wanted, wantsTour && !kept.tour && (changesCode || open.length > 0), context);
  const plan: Plan = {
    planned: [...kept.planned],
    skipped: [...kept.skipped],
    unwritten: kept.unwritten.filter((each) => !written.drafts.has(each)),
    tour: kept.tour ?? written.tour,
  };
  for (const [requirement, draft] of written.drafts) {
    if ('skip' in draft) plan.skipped.push(requirement);
    else plan.planned.push({ requirement, label: labelsFor(context.specs).of(requirement), ...draft, earlier: null });
  }
  const whyUnwritten = written.fault
    ? describeFault(written.fault)
    : written.problems.length > 0
      ? 'No valid scenario was written.'
      : `One run plays at most ${MAX_SCENARIOS} scenarios.`;

  const settled = await settle(plan.planned, context);
  const provenSetup = settled.find(({ scenario, before }) => before && failedPhase(scenario, before) !== 'setup')
    ?.scenario.setup;
  const toured = wantsTour && plan.tour ? await compareTour(plan.tour, { open, provenSetup }, context) : null;
  const compared = toured?.comparison ?? nothingCompared(null);
  const comparison: AppComparison = {
    ...compared,
    ...(written.fault && !written.fault.notRecorded && { status: 'interrupted', reason: whyUnwritten }),
    clearedInputs: [START_INPUT, ...compared.clearedInputs],
  };

  const inBrowser = plan.planned.filter(({ scenario }) => needsBrowser(stepsOf(scenario).map(({ step }) => step)));
  const noBrowser = plan.planned.length + plan.skipped.length > 0 ? await app.browserProblem() : null;
  const left =
    inBrowser.length > 0
      ? `${count(inBrowser.length, 'scenario')} in the browser did not run`
      : 'Only HTTP scenarios ran';
  const problem = noBrowser ? { summary: `${left}. ${noBrowser}`, log: '' } : null;
  return { plan: { ...plan, tour: toured?.tour ?? plan.tour }, settled, problem, comparison, whyUnwritten };
}

/** Adds the pictures to `screenshots`. */
function resultOf(
  { requirement, scenario, outcome, detail, edge_case, absent, before, after }: Settled,
  screenshots: Screenshots,
): ScenarioResult {
  const side = (played: Played | null): ScenarioSide | null => {
    if (!played) return null;
    const { failures, shown, blocked, screenshot: picture } = played;
    const screenshot = picture && digest(picture).slice(0, 16);
    if (picture && screenshot) screenshots[screenshot] = picture;
    return { failures, shown: clipEnd(shown, MAX_SHOWN), page: pageKey(played), screenshot, blocked };
  };
  return {
    requirement: fullId(requirement),
    path: scenarioPath(requirement),
    scenario,
    outcome,
    detail,
    ...(edge_case && { edge_case }),
    ...(absent && { absent }),
    before: side(before),
    after: side(after),
  };
}
