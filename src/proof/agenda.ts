import { fingerprint } from '../gate/waivers.js';
import type { Finding, Requirement } from '../result.js';
import { type Accusation, accusationsOn, earlierAccusations, runAccusations } from './accusations.js';
import type { Bench } from './bench.js';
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
  return [...trials, ...untriedAgenda(rest, limit, bench.known)];
}

/** A probe from an earlier run is kept, as not run, so that the next run need not write it again. */
export function untriedAgenda({ requirements, accusations }: Agenda, reason: string, known: Bench['known']): Trial[] {
  const fingerprints = [...requirements.map(fingerprint), ...accusations.map((accusation) => accusation.fingerprint)];
  return fingerprints.map((fingerprint) => {
    const trial = untried(fingerprint, reason);
    const frozen = known?.specs.find((record) => record.fingerprint === fingerprint)?.probe;
    const probe = known?.proof.probes.find(({ path }) => path === frozen?.path);
    if (!frozen || !probe) return trial;
    return { record: { ...trial.record, probe: frozen }, probe: { ...probe, outcome: 'not-run', output: '' } };
  });
}
