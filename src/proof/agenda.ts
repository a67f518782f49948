import { fingerprint } from '../gate/waivers.js';
import { type Finding, fullId, type Requirement } from '../result/requirement.js';
import { type Accusation, accusationsOn, earlierAccusations, runAccusations } from './accusations.js';
import type { Bench } from './bench.js';
import { runningKey } from './keys.js';
import { probeRequirements } from './requirement-probes.js';
import { type Trial, untried } from './trial.js';

const MAX_PROBES = 8;
const MAX_ACCUSATIONS = 6;

/** What running could settle, the most important first. */
interface Agenda {
  requirements: Requirement[];
  accusations: Accusation[];
}

export function agendaOf(requirements: Requirement[], findings: Finding[], known: Bench['known']): Agenda {
  const open = requirements
    .filter(({ status }) => status === 'met' || status === 'unmet' || status === 'not-examined')
    .toSorted((a, b) => Number(b.core) - Number(a.core));
  const accusations = [
    ...[...open, ...findings].flatMap(accusationsOn),
    ...open.flatMap((requirement) => earlierAccusations(requirement, known)),
  ];
  const seen = new Set<string>();
  return {
    requirements: open.filter(({ kind }) => kind === 'behaviour'),
    accusations: accusations.filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint)),
  };
}

export async function tryAgenda({ requirements, accusations }: Agenda, bench: Bench): Promise<Trial[]> {
  // Accusations can block a merge, so they get the budget while it lasts.
  const trials = await runAccusations(accusations.slice(0, MAX_ACCUSATIONS), bench);
  for (const issue of bench.issues) {
    const own = requirements.slice(0, MAX_PROBES).filter((requirement) => requirement.issue === issue.ref);
    trials.push(...(await probeRequirements(issue, own, bench)));
  }
  const rest = { requirements: requirements.slice(MAX_PROBES), accusations: accusations.slice(MAX_ACCUSATIONS) };
  const limit = `One run tries at most ${MAX_PROBES} requirements and ${MAX_ACCUSATIONS} accusations.`;
  return [...trials, ...untriedAgenda(rest, limit, bench.known, runningKey(bench))];
}

/**
 * What an earlier run showed under the same `key` still holds. Any other probe of its is kept as not run, so that
 * the next run need not write it again.
 */
export function untriedAgenda(agenda: Agenda, reason: string, known: Bench['known'], key: string | null): Trial[] {
  const targets = [
    ...agenda.requirements.map((spec) => ({ fingerprint: fingerprint(spec), requirement: fullId(spec) })),
    ...agenda.accusations,
  ];
  return targets.map(({ fingerprint, requirement }) => {
    const trial = untried(fingerprint, reason);
    const record = known?.specs.find((each) => each.fingerprint === fingerprint);
    const probe = known?.proof.probes.find(({ path }) => path === record?.probe?.path);
    if (!record || !probe) return trial;
    if (key !== null && record.key === key) return { record, probe: { ...probe, requirement } };
    return { record: { ...trial.record, probe: record.probe }, probe: { ...probe, outcome: 'not-run', output: '' } };
  });
}
