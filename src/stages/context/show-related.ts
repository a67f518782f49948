import type { Change } from '../../adapters/workspace/tree.js';
import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import { section } from '../../core/text/prompt.js';
import { isProductCode } from './code-index.js';
import { listingOf, selected, wholeLines } from './listing.js';
import { type ContextRequest, type Related, relatedCode } from './related.js';

// In characters. A small fix gets little room for leads, and a feature, which has more places to forget, gets more.
const AROUND_ROOM = 9000;
const LEAD_ROOM = { least: 2000, perAddedLine: 250, most: 22_000 };
const USES_ROOM = 1800;
/** The part of the room that goes to headings and to the reasons for the leads. */
const OVERHEAD = 0.2;

const LEADS_LEGEND =
  'A search picked these places, because a change like this one often has to touch them too. Most are fine as they are. Each is shown below, in related-code or in the change.';
const USES_LEGEND = 'Uses of the changed names, besides the lines shown:';

export interface ShownChange {
  /** The sections that go before the diff, and after it. */
  before: string[];
  listings: string;
  after: string[];
}

/** Lists `diffs` with the code that bears on them. That code takes at most about `spare` characters. */
export async function showWithRelated(
  change: Change,
  asked: ContextRequest,
  diffs: FileDiff[],
  spare: number,
): Promise<ShownChange> {
  const added = change.files.reduce((sum, file) => sum + (isProductCode(file.path) ? addedLines(file).length : 0), 0);
  const forLeads = Math.min(LEAD_ROOM.most, LEAD_ROOM.least + added * LEAD_ROOM.perAddedLine);
  const share = Math.min(1, (spare * (1 - OVERHEAD)) / (AROUND_ROOM + forLeads + USES_ROOM));
  const related = await relatedCode(change, asked, diffs, { around: AROUND_ROOM * share, leads: forLeads * share });
  const { shown, leads, uses } = related;
  const reasons = leads.map(({ block, why }) => `${block.path}:${block.start}-${block.end} ${why}`);
  const unlisted = listOthers(related, change, diffs);
  const used = wholeLines(uses, USES_ROOM * share, 'name');
  return {
    before: [
      reasons.length > 0 && section('places-to-check', [LEADS_LEGEND, ...reasons].join('\n')),
      unlisted && section('related-code', unlisted),
    ].flatMap((text) => text || []),
    listings: diffs
      .map((file) => listingOf(file, shown.get(file.path)?.lines, shown.get(file.path)?.wanted))
      .join('\n'),
    after: used ? [section('other-uses', `${USES_LEGEND}\n${used}`)] : [],
  };
}

/** The files with a lead come first, in the order of the leads. */
function listOthers({ shown, leads }: Related, { files }: Change, diffs: FileDiff[]): string {
  const [changed, listed] = [files, diffs].map((some) => new Set(some.map(({ path }) => path)));
  return [...new Set([...leads.map(({ block }) => block.path), ...[...shown.keys()].toSorted()])]
    .flatMap((path) => {
      const entry = shown.get(path);
      if (!entry || listed?.has(path)) return [];
      const heading = `=== ${path} (${changed?.has(path) ? 'after the change' : 'unchanged'})`;
      return [heading, ...selected(entry.lines, entry.wanted)];
    })
    .join('\n');
}
