// Requirements that a spec file or the standing rules have already numbered. The model rewords and classifies them.
import type { Spec } from '../../core/result/requirement.js';
import { clipEnd } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { Item, Issue } from '../../core/result/issue.js';
import { quotedIn } from './quotation.js';

const LONGEST_LISTED = 200;
const LONGEST_TEXT = 1000;

export type Entry = Pick<Spec, 'quote' | 'text' | 'core' | 'kind' | 'threshold' | 'contradicted_by'>;

const oneLine = (text: string, limit: number) =>
  clipEnd(text.replace(/\s+/g, ' ').replace(/^(?:[-*+]|#+|\d+\.) /, ''), limit);

/** The part of the prompt that lists the items. With `findMore`, the model also adds those that the parser missed. */
export function aboutItems(items: Item[], findMore: boolean): string {
  const list = items.map(({ id, text }) => `${id}: ${oneLine(text, LONGEST_LISTED)}`).join('\n');
  const others = findMore
    ? 'A simple parser made this list and may have missed some. After the listed items, give one requirement for each further one that the text numbers or states as a requirement. Stories, examples and scenarios that only illustrate a listed item are not further requirements.'
    : 'Give none for anything else.';
  return `This text numbers its own requirements. Give exactly one requirement for each item listed here, in this order. Take its quote from the item, and let its text cover all of the item. ${others}\n${section('items', list)}`;
}

const quotesItem = ({ id, text }: Item) => quotedIn(`${id}: ${text}`);

/** The entries that quote none of the items. */
export function outsideItems<T extends Pick<Entry, 'quote'>>(items: Item[], entries: T[]): T[] {
  const tests = items.map(quotesItem);
  return entries.filter(({ quote }) => !tests.some((says) => says(quote)));
}

/** One requirement for each item. An item that the model left out is used as written. */
export function specsOfItems(issue: Issue, items: Item[], entries: Entry[]): Spec[] {
  const places = items.map((item) => ({ item, says: quotesItem(item), own: [] as Entry[] }));
  for (const entry of entries) {
    const holding = places.filter(({ says }) => says(entry.quote));
    (holding.find(({ own }) => own.length === 0) ?? holding[0])?.own.push(entry);
  }
  const hasCore = places.some(({ own }) => own.some(({ core }) => core));
  return places.map(({ item, own }, index) => {
    const written = oneLine(item.text, item.core === undefined ? LONGEST_TEXT : Infinity);
    // An item with two statements is judged by reading, since a measurement would cover only one of them.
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
      ...(worded && only?.contradicted_by && { contradicted_by: only.contradicted_by }),
    };
  });
}
