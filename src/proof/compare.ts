import { confirmCitation } from '../audit/citation.js';
import { changedDefinitions } from '../context/for-comparing.js';
import type { Meter } from '../measure/meter.js';
import { type Behaviour, type Contrast, type Difference, outcomeText } from '../result/behaviour.js';
import type { Checks } from '../result/checks.js';
import { counterexamplesIn, type Finding, type CitedLines, type Evidence } from '../result/requirement.js';
import { prefixOf } from '../stacks/folder.js';
import type { Cache, Script } from '../state/cache.js';
import { digest } from '../text/digest.js';
import { issueKey } from '../tracker/issue.js';
import type { Change } from '../workspace/tree.js';
import { tallyOf, type Tally } from './contrast.js';
import { observe, reproduction, sourceOf } from './observe.js';
import type { Proving } from './proving.js';
import { type Sorted, sortContrasts } from './sort.js';
import { type Suspicion, type Written, writeScript, runAgain } from './write-script.js';

const MAX_SUSPICIONS = 10;

type Remembered = NonNullable<Cache['compared']>;

export interface Compared extends Remembered {
  /** The suspected regressions that a run settled, each with why it is withdrawn, or null where it held. */
  settled: Map<Finding, string | null>;
}

interface Comparing extends Proving {
  checks: Checks | null;
  meter: Meter | null;
  compared: Cache['compared'];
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
  const aims = [
    ...definitions.map((definition) => digest(definition).slice(0, 8)),
    ...suspicions.map(({ fingerprint }) => fingerprint),
  ];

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
  earlier: Cache['compared'],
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
  return { fingerprint: digest(input ?? finding.summary).slice(0, 8), finding };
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

/**
 * What was sorted before keeps its ruling while its results stay the same. A regression keeps it even if the issue
 * is reworded, which the pull request's author may be free to do.
 */
async function differencesOf(
  tally: Tally,
  script: Script,
  isSameIssue: boolean,
  comparing: Comparing,
): Promise<Sorted> {
  const resultOf = ({ input, before, after }: Contrast) => digest([input, before, after]);
  const earlier = comparing.compared?.behaviour.differences ?? [];
  const fresh = new Map(tally.changed.map((changed) => [resultOf(changed.contrast), changed]));
  const differences: Difference[] = [];
  for (const difference of earlier) {
    if (difference.ruling === 'unsorted' || !(isSameIssue || difference.ruling === 'regression')) continue;
    const observations = difference.observations.flatMap((old) => fresh.get(resultOf(old))?.contrast ?? []);
    for (const contrast of observations) fresh.delete(resultOf(contrast));
    if (observations.length === 0) continue;
    differences.push({ ...difference, observations, lines: await relocated(difference.lines, comparing.change) });
  }
  const sorted = await sortContrasts([...fresh.values()], script, comparing);

  const unsorted = sorted.differences.flatMap(({ ruling, observations }) =>
    ruling === 'unsorted' ? observations : [],
  );
  const seen = [...tally.same, ...tally.mistaken, ...tally.changed.map(({ observation }) => observation)].map(
    ({ input }) => input,
  );
  const isOpen = ({ input }: Contrast) =>
    unsorted.some((other) => other.input === input) ||
    (!seen.includes(input) && script.observations.some((other) => other.input === input));
  const standing = earlier
    .filter(({ ruling }) => ruling === 'regression')
    .map((difference) => ({ ...difference, observations: difference.observations.filter(isOpen) }))
    .filter(({ observations }) => observations.length > 0);
  return { ...sorted, differences: [...differences, ...standing, ...sorted.differences] };
}

/** Lines move with a push. */
async function relocated(lines: CitedLines[], change: Change): Promise<CitedLines[]> {
  const found = lines.map(async (cited) => {
    const confirmed = await confirmCitation({ ...cited, removed: cited.side === 'base' }, change);
    return confirmed.ok ? [{ ...cited, ...confirmed.lines }] : [];
  });
  return (await Promise.all(found)).flat();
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
