// Earlier releases found fewer items in a spec file. To replay their recordings, the file must be read as they read it.
import type { Issue, Item } from '../../core/result/issue.js';

const ITEM_IN_0_2 = /^(?:(?:[-*+]|#{2,6})\s+(?:\[[ xX]\]\s+)?)?\*{0,2}(?:N?FR|SC|REQ|AC)-\d+[a-z]?(?:\*\*|:|\s+[-–—(])/;

function wasFoundIn02({ id, text }: Item): boolean {
  const isSpecKit = /^(?:N?FR|SC|REQ|AC)[-_]/.test(id) && text.split('\n', 1).join().includes(id);
  return !isSpecKit || ITEM_IN_0_2.test(text);
}

/** The issue as 0.2.0 read it, then as 0.1.0 did, which knew no items. */
export function olderReadings(issue: Issue): Issue[] {
  const items = issue.items?.filter(wasFoundIn02) ?? [];
  return [...(items.length > 0 ? [{ ...issue, items }] : []), { ...issue, items: undefined }];
}

export function olderReadingNotice({ ref }: Issue): string {
  return `An earlier release made this recording, and may have found fewer requirements in ${ref}. Only those were audited.`;
}
