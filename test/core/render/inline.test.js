import { describe, expect, it } from 'vitest';
import {
  renderSuggestion,
  renderSuggestionsIntro,
  renderSuperseded,
  renderUnmetComment,
} from '../../../src/core/render/inline.js';
import { repair, SAMPLES } from './reviews.js';

const suggestion = (lines) => ({ path: 'a.md', start: 1, end: 1, lines });

describe('comments on lines', () => {
  it('explain an unmet requirement as the sample does', async () => {
    await expect(`${renderUnmetComment(SAMPLES.missing.requirements[0])}\n`).toMatchFileSnapshot(
      'samples/on-a-line.md',
    );
  });

  it.each([
    ['a deletion', [], '```suggestion\n```'],
    ['a blank line', [''], '```suggestion\n\n```'],
    ['a fence', ['```js', ' a ', '```'], '````suggestion\n```js\n a \n```\n````'],
  ])('suggest %s', (_, lines, block) => {
    expect(renderSuggestion(suggestion(lines), 0, 1)).toBe(`The whole suggested patch.\n\n${block}`);
  });

  it('label several suggestions as one set', () => {
    expect(renderSuggestion(suggestion(['a']), 1, 3)).toMatch(/^Part 2 of 3 /);
    const intro = renderSuggestionsIntro({ ...repair, suggestions: [suggestion([]), suggestion([])] });
    expect(intro).toMatch(/failed before, passes now.*2 suggestions are one set/);
  });

  it('are marked superseded once, without the old marker', () => {
    const once = renderSuperseded('<!-- marker -->\nOld words');
    expect(once).toMatch(/^\*\*Superseded.*Old words/s);
    expect(once).not.toContain('marker');
    expect(renderSuperseded(`<!-- marker -->\n${once}`)).toBe(once);
  });
});
