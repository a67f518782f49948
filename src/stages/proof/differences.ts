import { confirmCitation } from '../audit/citation.js';
import type { Contrast, Difference } from '../../core/result/behaviour.js';
import type { CitedLines } from '../../core/result/requirement.js';
import type { Script, SavedComparison } from './saved.js';
import { digest } from '../../core/text/digest.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { Tally } from './contrast.js';
import type { Proving } from './proving.js';
import { type Sorted, sortContrasts } from './sort.js';

/**
 * What was sorted before keeps its ruling while its results stay the same. A regression keeps it even if the issue
 * is reworded, which the pull request's author may be free to do.
 */
export async function differencesOf(
  tally: Tally,
  script: Script,
  isSameIssue: boolean,
  comparing: Proving & { compared: SavedComparison | null },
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

  const standing = untried(earlier, tally, sorted.differences);
  return { ...sorted, differences: [...differences, ...standing, ...sorted.differences] };
}

/** The earlier regressions that these runs say nothing of, or whose new result could not be sorted. */
function untried(earlier: Difference[], { same, mistaken, changed }: Tally, sorted: Difference[]): Difference[] {
  const unsorted = sorted.flatMap(({ ruling, observations }) => (ruling === 'unsorted' ? observations : []));
  const heard = [
    ...same,
    ...changed.filter(({ contrast }) => !unsorted.includes(contrast)).map(({ observation }) => observation),
  ];
  // A value that is now an error on base too shows only that the script has broken.
  const wasTried = ({ input, before }: Contrast) =>
    [...heard, ...(before.kind === 'error' ? mistaken : [])].some((observation) => observation.input === input);
  return earlier.flatMap((difference) => {
    const observations = difference.observations.filter((contrast) => !wasTried(contrast));
    const [first] = difference.observations;
    // A new script tries it in words of its own.
    const isRetried = heard.some(
      ({ input, tries }) => first && input !== first.input && tries.includes(markOf(first.input)),
    );
    const stands =
      difference.ruling === 'regression' && observations.length > 0 && !(isRetried && observations[0] === first);
    return stands ? { ...difference, observations } : [];
  });
}

/** Lines move with a push. */
async function relocated(lines: CitedLines[], change: Change): Promise<CitedLines[]> {
  const found = lines.map(async (cited) => {
    const confirmed = await confirmCitation({ ...cited, removed: cited.side === 'base' }, change);
    return confirmed.ok ? [{ ...cited, ...confirmed.lines }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A short name for a suspicion's input, or for a definition. */
export function markOf(value: unknown): string {
  return digest(value).slice(0, 8);
}
