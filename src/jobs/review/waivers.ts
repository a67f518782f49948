// How a waiver finds its requirement. Whether a command counts as a waiver is decided in jobs/gate/commands.ts.
import type { Waivable, WaiverBinding } from '../../core/result/records.js';
import { fingerprint, fullId, type Requirement } from '../../core/result/requirement.js';
import { digest } from '../../core/text/digest.js';
import type { SpecList } from './decisions.js';

export type Waiver = WaiverBinding & NonNullable<Requirement['waiver']>;

export function waivableRequirements(specLists: SpecList[]): Waivable[] {
  return specLists.flatMap(({ issue, key, specs }) =>
    specs.map((spec) => {
      const sharesQuote = specs.some((other) => other !== spec && other.quote === spec.quote);
      return {
        name: fullId(spec),
        fingerprint: fingerprint(spec),
        source: sharesQuote ? null : digest([issue, key, spec.quote]),
      };
    }),
  );
}

/** Points each waiver at today's form of its requirement, which a model may have reworded or renumbered. */
export function updateBindings(waivers: Waiver[], current: Waivable[]): Waiver[] {
  return waivers.map((waiver) => ({
    ...waiver,
    ...(current.find((each) => each.fingerprint === waiver.fingerprint) ??
      current.find((each) => each.source !== null && each.source === waiver.source)),
  }));
}

export function applyWaivers(requirements: Requirement[], waivers: Waiver[]): Requirement[] {
  const byFingerprint = new Map(
    waivers.map(({ fingerprint, by, reason, url, own }) => [fingerprint, { by, reason, url, own }]),
  );
  return requirements.map((requirement) => {
    const waiver = byFingerprint.get(fingerprint(requirement));
    if (!waiver || requirement.status === 'met') return requirement;
    return { ...requirement, status: 'waived', waiver, cause: null, follow_up: null };
  });
}
