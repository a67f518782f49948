import { changedDefinitions } from '../context/for-comparing.js';
import type { Meter } from '../measure/meter.js';
import { type Behaviour, type Difference, outcomeText } from '../../core/result/behaviour.js';
import type { Checks } from '../../core/result/checks.js';
import { counterexamplesIn, type Finding, type Evidence } from '../../core/result/requirement.js';
import { prefixOf } from '../../core/stacks/folder.js';
import type { SavedComparison } from './saved.js';
import { digest } from '../../core/text/digest.js';
import { issueKey } from '../../core/result/issue.js';
import { tallyOf, type Tally } from './contrast.js';
import { markOf, differencesOf } from './differences.js';
import { observe, reproduction, sourceOf } from './observe.js';
import type { Proving } from './proving.js';
import { type Suspicion, type Written, writeScript, runAgain } from './write-script.js';

const MAX_SUSPICIONS = 10;

type Remembered = SavedComparison;

export interface Compared extends Remembered {
  /** The suspected regressions that a run settled, each with why it is withdrawn, or null where it held. */
  settled: Map<Finding, string | null>;
}

interface Comparing extends Proving {
  checks: Checks | null;
  meter: Meter | null;
  compared: SavedComparison | null;
}

/** Runs the same inputs before and after the change, and sorts what differs. */
export async function compareBehaviour(findings: Finding[], comparing: Comparing): Promise<Compared> {
  const { change, settings, compared: earlier } = comparing;
  const definitions = await changedDefinitions(change, prefixOf(settings));
  if (definitions.length === 0) return notCompared('skipped', null, null);
  const suspicions = findings
    .filter(({ kind }) => kind === 'regression')
    .slice(0, MAX_SUSPICIONS)
    .map(suspicionOf);
  const aims = [...definitions.map(markOf), ...suspicions.map(({ fingerprint }) => fingerprint)];

  const { written, aimed, fault } = await scriptFor(aims, suspicions, comparing);
  if (written.kind !== 'written') return notCompared(written.kind, written.reason, earlier);
  const { script } = written;
  comparing.taken.add(script.path);
  const runs = [written.base, written.head];
  for (const tree of [change.base, change.head]) {
    const run = await observe(script, tree, comparing);
    if (run.kind !== 'observed') {
      const reason = run.kind === 'not-run' ? run.cause : 'The script ran once, and did not load the second time.';
      return notCompared('interrupted', reason, earlier);
    }
    runs.push(run.outcomes);
  }

  const tally = tallyOf(script, runs, (label) => reproduction(script, label, comparing));
  const issues = digest(comparing.issues.map(issueKey));
  const { differences, fault: unsorted } = await differencesOf(tally, script, earlier?.issues === issues, comparing);
  const compared = tally.same.length + tally.changed.length;
  const interruption = unsorted ? `${unsorted.reason} ${unsorted.remedy}` : fault;
  const behaviour: Behaviour = {
    status: interruption ? 'interrupted' : compared > 0 ? 'compared' : 'skipped',
    reason: interruption ?? (compared > 0 ? null : 'No observation worked.'),
    compared,
    same: tally.same.length,
    differences,
    script: { path: script.path, source: sourceOf(script) },
  };
  return { behaviour, script, aims: aimed, issues, settled: settledBy(tally, differences, suspicions) };
}

/** A confirmed regression stands until it has been run again. Null `reason`: the change holds nothing to run. */
export function notCompared(
  status: 'skipped' | 'interrupted',
  reason: string | null,
  earlier: SavedComparison | null,
): Compared {
  const differences = earlier?.behaviour.differences.filter(({ ruling }) => ruling === 'regression') ?? [];
  const script = differences.length > 0 ? (earlier?.behaviour.script ?? null) : null;
  const behaviour = {
    status: script ? ('interrupted' as const) : status,
    reason,
    compared: 0,
    same: 0,
    differences,
    script,
  };
  return { script: null, aims: [], issues: '', ...earlier, behaviour, settled: new Map() };
}

function suspicionOf(finding: Finding): Suspicion {
  const input = counterexamplesIn(finding)[0]?.input;
  return { fingerprint: markOf(input ?? finding.summary), finding };
}

/** The earlier script while it runs, with additions if the change or the suspicions have grown; else a new one. */
async function scriptFor(
  aims: string[],
  suspicions: Suspicion[],
  comparing: Comparing,
): Promise<{ written: Written; aimed: string[]; fault: string | null }> {
  const { compared: earlier, checks } = comparing;
  const unreached = checks?.coverage?.uncovered ?? [];
  const isAimedAt = earlier !== null && aims.every((aim) => earlier.aims.includes(aim));
  const aimed = [...new Set([...(earlier?.aims ?? []), ...aims])];
  let fault: string | null = null;
  if (earlier?.script && !isAimedAt) {
    const written = await writeScript({ suspicions, earlier: earlier.script, unreached }, comparing);
    if (written.kind === 'written') return { written, aimed, fault };
    if (written.kind === 'interrupted') fault = written.reason;
  }
  const again = earlier?.script && (await runAgain(earlier.script, comparing));
  if (again) return { written: again, aimed: earlier.aims, fault };

  // The script may have stopped loading, and what it had confirmed has to be tried by the next.
  const standing = regressionsIn(earlier?.behaviour ?? null).map(suspicionOf);
  const written = await writeScript({ suspicions: [...suspicions, ...standing], earlier: null, unreached }, comparing);
  const widened = written.kind === 'written' && unreached.length > 0 ? await reachFurther(written, comparing) : written;
  return { written: widened, aimed: aims, fault: null };
}

/** One more round, for changed lines that neither the project's tests nor the script reach. */
async function reachFurther(written: Extract<Written, { kind: 'written' }>, comparing: Comparing): Promise<Written> {
  const { script, head } = written;
  const { change, meter, checks } = comparing;
  if (!meter || !checks?.coverage?.command) return written;
  // Nothing supervises the script under the coverage command.
  const observations = script.observations.filter(({ label }) =>
    ['value', 'error'].includes(head.get(label)?.kind ?? ''),
  );
  const tree = await change.head.withFiles({ [script.path]: sourceOf({ ...script, observations }) });
  const uncovered = (await meter.compare(change.base, tree)).coverage?.uncovered ?? [];
  const unreached = uncovered.filter(({ path }) => path !== script.path);
  if (unreached.length === 0) return written;
  const further = await writeScript({ suspicions: [], earlier: script, unreached }, comparing);
  return further.kind === 'written' ? further : written;
}

const WITHDRAWALS: Partial<Record<Difference['ruling'], string>> = {
  asked: 'it changed as the issue asks',
  harmless: 'the difference is harmless',
  'still-wrong': 'it went wrong before the change too',
};

function settledBy({ same, changed }: Tally, differences: Difference[], suspicions: Suspicion[]): Compared['settled'] {
  const settled: Compared['settled'] = new Map();
  for (const { fingerprint, finding } of suspicions) {
    const own = changed.filter(({ observation }) => observation.tries.includes(fingerprint));
    const rulings = differences
      .filter(({ observations }) => own.some(({ contrast }) => observations.includes(contrast)))
      .map(({ ruling }) => ruling);
    if (rulings.includes('regression') || rulings.includes('doubtful')) settled.set(finding, null);
    else if (rulings.includes('unsorted')) continue;
    else if (rulings[0]) settled.set(finding, WITHDRAWALS[rulings[0]] ?? null);
    else if (same.some(({ tries }) => tries.includes(fingerprint)))
      settled.set(finding, 'it gives the same result before and after the change');
  }
  return settled;
}

/** The differences that can block, as findings. The old result stands as the expected one. */
export function regressionsIn(behaviour: Behaviour | null): Finding[] {
  const regressions = behaviour?.differences.filter(({ ruling }) => ruling === 'regression') ?? [];
  return regressions.map(({ summary, follow_up, observations, lines }) => ({
    kind: 'regression',
    summary,
    basis: 'ran',
    evidence: [
      ...observations.map(({ input, before, after }): Evidence => {
        return { kind: 'counterexample', input, expected: outcomeText(before), actual: outcomeText(after), ran: true };
      }),
      ...lines,
    ],
    ...(follow_up && { follow_up }),
  }));
}
