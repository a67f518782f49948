import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { renderChecks, renderTerminal } from '../../../src/core/render/terminal.js';
import { redChecks, repair, SAMPLES } from './reviews.js';

describe('terminal output', () => {
  it.each(['missing', 'partial', 'satisfied', 'unknown'])('reads as the %s sample does', async (name) => {
    await expect(renderTerminal(SAMPLES[name], { colour: false, width: 100 })).toMatchFileSnapshot(
      `samples/${name}.txt`,
    );
  });

  it('shows checks alone as their sample does', async () => {
    await expect(renderChecks(redChecks, { colour: false })).toMatchFileSnapshot('samples/checks.txt');
  });

  it("gives a failure's assertion without its stack", () => {
    const message = `expected 1 to be 2 ${'at runner.js:1 '.repeat(100)}at last.js:1`;
    const test = { ...redChecks.test, newly_failing: [{ name: 'adds', message }] };
    const text = renderChecks({ ...redChecks, test }, { colour: false });
    expect(text).toContain('expected 1 to be 2');
    expect(text).not.toContain('last.js');
  });

  it('does not repeat as a notice what a check already says', () => {
    const summary = 'There is no sandbox.';
    const checks = { test: { ...redChecks.test, status: 'not-measured', summary }, lint: null, coverage: null };
    const review = { ...SAMPLES.satisfied, checks, notices: [summary, 'Another notice.'] };
    const text = renderTerminal(review, { colour: false, width: 100 });
    expect(text.match(/no sandbox|Another notice/g)).toEqual(['Another notice', 'no sandbox']);
  });

  it('is the same text in colour', () => {
    const coloured = renderTerminal(SAMPLES.missing, { colour: true, width: 60 });
    expect(coloured).toContain('\u001b[31m✗');
    expect(stripVTControlCharacters(coloured)).toBe(renderTerminal(SAMPLES.missing, { colour: false, width: 60 }));
  });

  it('wraps prose to the width, and never a patch', () => {
    const lines = renderTerminal(SAMPLES.satisfied, { colour: false, width: 40 }).split('\n');
    expect(lines.filter(({ length }) => length > 40)).toEqual([]);
    expect(renderTerminal(SAMPLES.missing, { colour: false, width: 40 })).toContain(repair.patch);
  });
});
