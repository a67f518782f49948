// Requirements that their source has already numbered. The model only words and classifies them.
import type { Spec } from '../../core/result/requirement.js';
import { clipEnd } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { Item, Issue } from '../../core/result/issue.js';
import { quotedIn } from './quotation.js';

const LONGEST_LISTED = 200;
const LONGEST_TEXT = 1000;

type Entry = Pick<Spec, 'quote' | 'text' | 'core' | 'kind' | 'threshold'>;

const oneLine = (text: string, limit: number) =>
  clipEnd(text.replace(/\s+/g, ' ').replace(/^(?:[-*+]|#+|\d+\.) /, ''), limit);

export function aboutItems(items: Item[]): string {
  const list = items.map(({ id, text }) => `${id}: ${oneLine(text, LONGEST_LISTED)}`).join('\n');
  return `This text numbers its own requirements. Give exactly one requirement for each item listed here, in this order, and none for anything else. Take its quote from the item, and let its text cover all of the item.\n${section('items', list)}`;
}

/** One requirement for each item, whatever the model listed. An item that it passed over counts as written. */
export function specsOfItems(issue: Issue, items: Item[], entries: Entry[]): Spec[] {
  const places = items.map((item) => ({ item, says: quotedIn(`${item.id}: ${item.text}`), own: [] as Entry[] }));
  for (const entry of entries) {
    const holding = places.filter(({ says }) => says(entry.quote));
    (holding.find(({ own }) => own.length === 0) ?? holding[0])?.own.push(entry);
  }
  const hasCore = places.some(({ own }) => own.some(({ core }) => core));
  return places.map(({ item, own }, index) => {
    const written = oneLine(item.text, item.core === undefined ? LONGEST_TEXT : Infinity);
    // Two statements of one item can only be read, since a measurement would settle just one.
    const [only] = own.length === 1 ? own : [];
    const [worded] = item.core === undefined ? own : [];
    return {
      issue: issue.ref,
      id: item.id,
      text: worded ? own.map(({ text }) => text).join(' ') : written,
      quote: worded?.quote ?? written,
      core: item.core ?? (hasCore ? own.some(({ core }) => core) : index === 0),
      kind: only?.kind ?? 'behaviour',
      threshold: only?.threshold ?? null,
      amendment: null,
    };
  });
}
