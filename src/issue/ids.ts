import type { Spec } from '../result.js';
import { comparable } from './quotation.js';

export type Unnumbered = Omit<Spec, 'id'>;

/** Equal for two statements of one requirement. Symbols and letter case count: `-v` is not `-V`. */
export function wordingOf(text: string): string {
  return text.replace(/[\s`]/g, '').replace(/\.$/, '');
}

/** A requirement that an edit left alone keeps its id and wording, and so its waiver. A new one takes a fresh id. */
export function assignIds(requirements: Unnumbered[], earlier: Spec[]): Spec[] {
  let highest = Math.max(0, ...earlier.map(({ id }) => Number(id.slice(1))));
  return requirements.map(({ issue, ...requirement }) => {
    const same = earlier.find(
      ({ quote, text }) =>
        comparable(quote) === comparable(requirement.quote) && wordingOf(text) === wordingOf(requirement.text),
    );
    return {
      issue,
      id: same?.id ?? `R${++highest}`,
      ...requirement,
      ...(same && { quote: same.quote, text: same.text }),
    };
  });
}
