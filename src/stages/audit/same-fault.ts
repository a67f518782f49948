import { fullId, isCoreGap, type Requirement } from '../../core/result/requirement.js';

/**
 * Makes each `same_fault_as` name the one requirement that reports the fault: an unmet one that names no other.
 * The judge's links may form chains or circles, and a run or a waiver may since have changed a status.
 */
export function groupByFault(requirements: Requirement[]): Requirement[] {
  const groups = new Map(requirements.map((requirement) => [fullId(requirement), [requirement]]));
  for (const requirement of requirements) {
    const own = groups.get(fullId(requirement));
    const other = groups.get(fullId({ issue: requirement.issue, id: requirement.same_fault_as ?? '' }));
    if (!own || !other || own === other) continue;
    other.push(...own);
    for (const member of own) groups.set(fullId(member), other);
  }
  return requirements.map((requirement) => {
    const { same_fault_as: _, ...alone } = requirement;
    const [reporter] = (groups.get(fullId(requirement)) ?? [])
      .filter(({ status }) => status === 'unmet')
      .toSorted(
        (a, b) => Number(isCoreGap(b)) - Number(isCoreGap(a)) || Number(b.basis === 'ran') - Number(a.basis === 'ran'),
      );
    const isFollower = requirement.status === 'unmet' && reporter && reporter !== requirement;
    return isFollower ? { ...alone, same_fault_as: reporter.id } : alone;
  });
}

/** The requirements that pass `test`, and all others that the same faults break. */
export function sharingFaultWith(requirements: Requirement[], test: (each: Requirement) => boolean): Requirement[] {
  const faults = groupByFault(requirements).map(({ issue, id, same_fault_as }) =>
    fullId({ issue, id: same_fault_as ?? id }),
  );
  const wanted = new Set(requirements.flatMap((each, index) => (test(each) ? [faults[index]] : [])));
  return requirements.filter((_, index) => wanted.has(faults[index]));
}
