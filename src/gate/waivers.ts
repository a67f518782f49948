import type { Requirement, Spec } from '../result/requirement.js';
import { digest } from '../text/digest.js';

export type Waiver = NonNullable<Requirement['waiver']> & {
  /** Of the requirement as it stood when waived. */
  fingerprint: string;
};

/** Changes when the requirement does, and only then. */
export function fingerprint({ issue, quote, text }: Spec): string {
  return digest([issue, quote, text]);
}

export function applyWaivers(requirements: Requirement[], waivers: Waiver[]): Requirement[] {
  const byFingerprint = new Map(waivers.map(({ fingerprint, ...waiver }) => [fingerprint, waiver]));
  return requirements.map((requirement) => {
    const waiver = byFingerprint.get(fingerprint(requirement));
    if (!waiver || requirement.status === 'met') return requirement;
    return { ...requirement, status: 'waived', waiver, cause: null, follow_up: null };
  });
}
