import { fullId } from '../result/requirement.js';
import type { Spec } from '../result.js';

export interface Labels {
  of(spec: Spec): string;
  /** Whether an id in a model's reply means this requirement. */
  means(id: string, spec: Spec): boolean;
}

/** How a prompt names requirements: `R1`, or `#42/R1` when there are several issues. */
export function labelsFor(specs: Spec[]): Labels {
  const of = new Set(specs.map(({ issue }) => issue)).size > 1 ? fullId : ({ id }: Spec) => id;
  return {
    of,
    means: (id, spec) => [of(spec), fullId(spec)].some((label) => label.toLowerCase() === id.trim().toLowerCase()),
  };
}
