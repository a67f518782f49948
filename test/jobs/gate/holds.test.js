import { expect, test } from 'vitest';
import { holdIssues, nextBaseline, textKey } from '../../../src/jobs/gate/holds.js';
import { plainIssue } from '../../../src/core/result/issue.js';

const THEN = { ...plainIssue('#1', 'Export', '- [ ] CSV\n- [ ] XML'), link: 'closes' };
const by = (author, text) => ({ author, url: `url-${author}`, text });
const pinOf = (issue) => ({ issue, key: textKey(issue), since: 'then' });
const hold = (now, then = THEN, approved = []) =>
  holdIssues([{ ...then, ...now }], [pinOf(then)], { author: 'author', approved });

test('ticking a box is no edit', () => {
  expect(hold({ body: '- [x] CSV\r\n- [ ] XML' })).toMatchObject({ pins: [], notices: [] });
});

test("another maintainer's comment amends an issue that is held against the author's edit", () => {
  const amendments = [by('maintainer', 'Add JSON')];
  const { issues } = hold({ body: 'CSV', amendments: [...amendments, by('author', 'Skip XML')] });
  expect(issues).toEqual([{ ...THEN, amendments, pinned: false }]);
});

test('a deleted amendment still stands', () => {
  const then = { ...THEN, amendments: [by('maintainer', 'Add JSON')] };
  expect(hold({ amendments: [] }, then).issues).toEqual([{ ...then, pinned: true }]);
});

test('an approved edit counts even while a weakened link is held', () => {
  const held = hold({ body: 'CSV', link: 'part' }, THEN, ['#1']);
  expect(held.issues).toMatchObject([{ body: 'CSV', link: 'named', pinned: false }]);
  expect(held.pins[0].key).toBe(textKey(held.issues[0]));
});

test('an outage keeps the baseline, and a plain pass drops it', () => {
  const before = { pins: [pinOf(THEN)], description: '', inScope: [], narrowed: null };
  const after = (verdict, requirement) =>
    nextBaseline(before, {
      review: { verdict, passed: true, missing_items: [], requirements: [requirement] },
      held: hold({}),
      description: '',
      narrowed: false,
      readAt: 'now',
    });
  expect(after('unknown', { status: 'not-examined', cause: 'model' })).toBe(before);
  expect(after('satisfied', { status: 'met', cause: null })).toBeNull();
});
