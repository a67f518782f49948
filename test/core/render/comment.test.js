import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderComment, renderSummary } from '../../../src/core/render/comment.js';
import { headline } from '../../../src/core/render/headline.js';
import { nodesOf, parse, textOf } from './gfm.js';
import { BASE, HEAD, issue, lines, REPOSITORY_URL, repair, requirement, review, SAMPLES } from './reviews.js';

const ON_GITHUB = { repositoryUrl: REPOSITORY_URL, runUrl: `${REPOSITORY_URL}/actions/runs/7`, takesCommands: true };
const render = (result, maxBytes = 60_000) => renderComment(result, { maxBytes, ...ON_GITHUB });
const summary = (result) => renderSummary(result, { maxBytes: 1_000_000, ...ON_GITHUB });
const unfolded = (markdown) =>
  textOf(parse(markdown.replace(/<\/summary>[^]*?<\/details>/g, '</summary></details>'))).replace(/<\/?\w+>/g, '');
const firstLine = (text) => text.split('\n')[0];
const linksOf = (markdown) => nodesOf(parse(markdown), 'link').map(({ url }) => url);
const patchOf = (markdown) => nodesOf(parse(markdown), 'code').find(({ lang }) => lang === 'diff')?.value;
const citing = (evidence, more) =>
  review('satisfied', { requirements: [requirement('R1', 'It works', 'met', { evidence })], ...more });

describe.each(Object.entries(SAMPLES))('the %s comment', (name, sample) => {
  it('reads as its sample does', async () => {
    await expect(render(sample)).toMatchFileSnapshot(`samples/${name}.md`);
  });

  it('shows under 4,000 characters until a fold is opened', () => {
    expect(unfolded(render(sample)).length).toBeLessThan(4000);
  });
});

it('the job summary adds the details', async () => {
  await expect(summary(SAMPLES.missing)).toMatchFileSnapshot('samples/summary.md');
  for (const detail of ['quotes a comma', 'Score 8.6 of 10', 'Where the requirements come from'])
    expect([summary(SAMPLES.missing).includes(detail), render(SAMPLES.missing).includes(detail)]).toEqual([
      true,
      false,
    ]);
});

describe('the first line', () => {
  it.each([
    ['missing', 'Missing, merge blocked: 1 of 3 requirements of #42 is not met, and 1 needs a person'],
    ['satisfied', 'Satisfied, can merge: all 5 requirements of #42 are met'],
    ['unfinished', 'Partial, can merge: 1 of 2 requirements of #42 is not met'],
    [
      'regressed',
      'Merge blocked: 1 thing broke, and 1 side effect needs a look, although the requirement of #42 is met',
    ],
    ['outage', 'Not audited, merge blocked: the model gave no usable answer'],
    ['not-audited', "Not audited, merge blocked: GitHub gives a fork's run no secrets."],
    ['skipped', 'Skipped, can merge: The pull request is a draft.'],
  ])('of the %s status gives the answer', (name, expected) => {
    expect(headline(SAMPLES[name])).toBe(expected);
  });

  it.each([
    [[], 'of the rules'],
    [[42], 'of #42 and the rules'],
    [[42, 43], 'in 2 issues and the rules'],
  ])('does not count the rules as an issue beside %j', (numbers, subject) => {
    const issues = numbers.map((number) => issue(number, 'An issue', 'satisfied'));
    issues.push({ ...issue(1, 'Standing rules', 'satisfied'), ref: 'rules', url: null });
    expect(headline({ ...SAMPLES.satisfied, issues })).toBe(
      `Satisfied, can merge: all 5 requirements ${subject} are met`,
    );
  });

  it('never starts with Satisfied when it blocks', () => {
    const gate = { status: 'failure', reason: 'an earlier failure stands' };
    expect(headline({ ...SAMPLES.satisfied, passed: false, gate })).toMatch(
      /^Merge blocked: an earlier failure stands/,
    );
  });

  it('does not say that the change can merge if this run set no status', () => {
    const gate = { status: 'success', reason: null, unchanged: true };
    expect(headline({ ...SAMPLES.skipped, gate })).toMatch(/^Skipped, status not changed: /);
  });

  it('mentions a result that is still wrong', () => {
    const { behaviour } = SAMPLES.regressed;
    const differences = [{ ...behaviour.differences[0], ruling: 'still-wrong' }];
    expect(firstLine(render({ ...SAMPLES.satisfied, behaviour: { ...behaviour, differences } }))).toMatch(
      /🟡 Satisfied, can merge: .* are met, but 1 result is still wrong$/,
    );
  });

  it('names the requirement that a result which is still wrong belongs to', () => {
    const { behaviour } = SAMPLES.regressed;
    const contradicts = { requirement: '#42/R1', expected: 'a quoted cell' };
    const differences = [{ ...behaviour.differences[0], ruling: 'still-wrong', contradicts }];
    const comment = render({ ...SAMPLES.satisfied, behaviour: { ...behaviour, differences } });
    expect(unfolded(comment)).toContain('A wrong result for R1:');
    expect(firstLine(comment)).toContain('still wrong');
  });

  it('does not count a wrong result twice when its requirement is not met', () => {
    const { behaviour } = SAMPLES.regressed;
    const { issue: ref, id } = SAMPLES.missing.requirements.find(({ status }) => status === 'unmet');
    const contradicts = { requirement: `${ref}/${id}`, expected: 'a quoted cell' };
    const differences = [{ ...behaviour.differences[0], ruling: 'still-wrong', contradicts }];
    const comment = render({ ...SAMPLES.missing, behaviour: { ...behaviour, differences } });
    expect(firstLine(comment)).toBe(firstLine(render(SAMPLES.missing)));
  });
});

it('says how to dispute, and how to waive only if the merge is blocked', () => {
  expect(render(SAMPLES.partial)).toContain('`/issuegate recheck #30/R2 <why>`');
  expect(render({ ...SAMPLES.partial, passed: false })).toContain('`/issuegate waive #30/R2 <why>`');
  expect(render(SAMPLES.partial)).not.toContain('/issuegate waive');
});

it('keeps the first and the last steps of a long input', () => {
  const input = Array.from({ length: 12 }, (_, at) => `Step ${at + 1}`).join('\n');
  const evidence = [{ kind: 'counterexample', input, expected: 'a', actual: 'b', ran: true }];
  const text = render(review('missing', { requirements: [requirement('R1', 'It works', 'unmet', { evidence })] }));
  expect(text).toMatch(/ran +Step 1\n +\(6 lines left out\)\n +Step 8\n[^`]*Step 12\nexpected/);
});

it('reports one fault once, and names what else it breaks', () => {
  expect(render(SAMPLES.forty)).toContain('The same fault also breaks R2, R3, R4, R5, R6, R7 and R8.');
  expect(render(SAMPLES.forty)).not.toContain('**R2 ');
});

describe('the command for a coding agent', () => {
  const commandOf = (issues, requirements, more) =>
    /^.*issuegate audit.*$/m.exec(
      renderComment(review('missing', { issues, requirements }), { maxBytes: 60_000, ...ON_GITHUB, ...more }),
    )[0];
  const spec = issue(0, 'Cart', 'missing', { ref: 'spec.md', path: 'specs/my cart/spec.md', scope: 'items' });

  it("keeps the file's folder and the items that the change takes on", () => {
    expect(commandOf([spec], [requirement('FR-2', 'It adds', 'unmet', { issue: 'spec.md' })])).toBe(
      `printf '%s\\n' 'Implements FR-2 of specs/my cart/spec.md.' | issuegate audit --issue 'specs/my cart/spec.md' --description -`,
    );
  });

  it('keeps what is left for later, every issue, and a base that is not the default branch', () => {
    const issues = [issue(42, 'A', 'missing', { scope: 'part' }), issue(43, 'B', 'satisfied')];
    const requirements = [requirement('R1', 'It adds', 'unmet'), requirement('R2', 'It removes', 'deferred')];
    expect(commandOf(issues, requirements, { otherBase: 'next' })).toBe(
      `printf '%s\\n' 'Part of #42. Left for later: It removes' | issuegate audit --issue '#42' --issue '#43' --base origin/next --description -`,
    );
  });
});

describe('links', () => {
  it('lead to the audited commit, and to the merge base for removed lines', () => {
    const evidence = [lines('src/a (b)#.js', 3, 5), lines('docs/é.md', 7, 7, { side: 'base' })];
    expect(linksOf(render(citing(evidence))).slice(1, -1)).toEqual([
      `${REPOSITORY_URL}/blob/${HEAD}/src/a%20%28b%29%23.js#L3-L5`,
      `${REPOSITORY_URL}/blob/${BASE}/docs/%C3%A9.md?plain=1#L7`,
    ]);
  });

  it('are left out for a working tree, another server or no repository', () => {
    const local = citing([lines('a.js', 1)], {
      change: { base: BASE, head: null, files: 1, not_read: [] },
      issues: [issue(42, 'Title', 'satisfied', { url: 'https://example.com/issues/42' })],
    });
    expect(linksOf(render(local))).toEqual([ON_GITHUB.runUrl]);
    expect(render(local)).toContain('`a.js:1`');
    expect(linksOf(renderComment(SAMPLES.partial, { maxBytes: 60_000, repositoryUrl: null }))).toEqual([]);
  });
});

describe('the warning that merging closes an issue', () => {
  it.each([
    ['unmet', true, true],
    ['unmet', false, false],
    ['needs-human', true, false],
    ['waived', true, false],
  ])('with a requirement %s and closes %s: %s', (status, closes, warned) => {
    const issues = [issue(42, 'Title', 'partial', { closes })];
    const text = render(review('partial', { issues, requirements: [requirement('R1', 'It works', status)] }));
    expect(text.includes('with R1 not done')).toBe(warned);
  });

  it('links to a filled-in follow-up issue, which stays short enough to open', () => {
    const formOf = (sample) => new URL(linksOf(render(sample)).find((url) => url.includes('/issues/new?')));
    expect(Object.fromEntries(formOf(SAMPLES.unfinished).searchParams)).toEqual({
      title: 'Follow-up to #42: Export as CSV',
      body: 'These parts of #42 were not done:\n\n- [ ] The README lists the formats',
    });
    const requirements = Array.from({ length: 60 }, (_, at) => requirement(`R${at}`, '要件'.repeat(50), 'unmet'));
    const long = formOf({ ...SAMPLES.unfinished, requirements });
    expect([long.href.length <= 4000, long.searchParams.get('body')]).toEqual([
      true,
      expect.stringMatching(/\d+ others/),
    ]);
  });
});

describe('what is said of a patch and its cost', () => {
  it.each([
    ['broke-nothing', 'no test shows that it works'],
    ['untested', 'no check ran on it'],
    ['coverage-gained', 'cover more of the changed lines'],
  ])('%s claims no more than was shown', (assurance, words) => {
    const text = render({ ...SAMPLES.missing, repair: { ...repair, assurance } });
    expect(text).toContain(words);
    expect(text).not.toContain('failed without this patch');
  });

  it('sends the reader to the file when copying would change the patch', () => {
    const text = render({ ...SAMPLES.missing, repair: { ...repair, patch: repair.patch.replaceAll(';\n', ';\r\n') } });
    expect(text).toContain('copying may lose');
  });

  it('never shows an unknown or tiny cost as zero, and says when findings were reused', () => {
    const withUsage = (usage, more) => summary(citing([], { usage: { ...SAMPLES.missing.usage, ...usage }, ...more }));
    expect(withUsage({ cost: null })).toContain('cost unknown');
    expect(withUsage({ cost: 0.001 })).toContain('under $0.01');
    expect(withUsage({ calls: 0, cost: 0 }, { reused: true })).toContain('findings reused');
  });
});

describe('the size limit', () => {
  const patchOfLines = (count) => `${repair.patch}${'+// 長い行\n'.repeat(count)}`;
  const large = (requirements, patchLines) => ({
    ...SAMPLES.missing,
    requirements: [
      ...Array.from({ length: requirements }, (_, index) =>
        requirement(`R${index + 2}`, '要件😀'.repeat(200), 'met', { explanation: '*'.repeat(3000) }),
      ),
      SAMPLES.missing.requirements[0],
    ],
    repair: { ...repair, patch: patchOfLines(patchLines) },
    change: { ...SAMPLES.missing.change, not_read: Array(3000).fill({ path: 'a/b.bin', why: 'binary' }), files: 3000 },
  });

  it('holds in bytes, with the verdict intact and the patch whole or pointed to', () => {
    const sizes = [
      fc.integer({ min: 0, max: 40 }),
      fc.integer({ min: 0, max: 1500 }),
      fc.integer({ min: 500, max: 30_000 }),
    ];
    fc.assert(
      fc.property(...sizes, (requirements, patchLines, maxBytes) => {
        const result = large(requirements, patchLines);
        const text = render(result, maxBytes);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
        expect(firstLine(text)).toBe(firstLine(render(result, Number.POSITIVE_INFINITY)));
        expect(text.isWellFormed()).toBe(true);
        if (text.includes('```diff')) expect(text).toContain(`\`\`\`diff\n${result.repair.patch}\`\`\``);
        else expect(text).toMatch(/`patch-path`.*job summary/);
      }),
      { seed: 42, numRuns: 60 },
    );
  });

  it('keeps the unmet requirement when most rows must go, and counts the rest', () => {
    const text = render(large(500, 0));
    expect(text).toContain('Exported CSV opens with one cell per field');
    expect(text).toMatch(/and \d+ more/);
    expect(text).toContain('Shortened to fit');
  });

  it('leaves to the job summary a patch that the comment cannot hold', () => {
    const result = large(1, 6000);
    expect(patchOf(render(result))).toBeUndefined();
    expect(render(result)).not.toContain('Shortened');
    expect(`${patchOf(render(result, 1_000_000))}\n`).toBe(result.repair.patch);
  });
});

it.each([
  [String.raw`"h\na,b"`, 'h\n"a,b"', 'h↵a,b'],
  [String.raw`"h\na,b"`, String.raw`h\n"a,b"`, String.raw`h\na,b`],
  [String.raw`"h\na"`, String.raw`"h\nb"`, String.raw`"h\na"`],
  [String.raw`"a\nb"`, 'a\nb', String.raw`"a\nb"`],
  [String.raw`"a\nb "`, 'a\nb', String.raw`"a\nb "`],
  ['"a,b"', 'a;b', '"a,b"'],
  [String.raw`"a\n","b"`, 'a', String.raw`"a\n","b"`],
])('shows the result %s, beside the expected %j, as %s', (actual, expected, shown) => {
  const evidence = [{ kind: 'counterexample', input: 'f()', expected, actual, ran: true }];
  const requirements = [requirement('R1', 'It works', 'unmet', { evidence })];
  expect(render(review('missing', { requirements })).replaceAll('\n          ', '↵')).toContain(
    `\ngot       ${shown}\n`,
  );
});

it('counts causes in the first line, and inputs in the details', () => {
  const { behaviour } = SAMPLES.regressed;
  const differences = behaviour.differences.map((each) =>
    each.ruling === 'doubtful' ? { ...each, observations: [...each.observations, ...each.observations] } : each,
  );
  const comment = summary({ ...SAMPLES.regressed, behaviour: { ...behaviour, differences } });
  expect(firstLine(comment)).toContain('1 side effect needs a look');
  expect(comment).toContain('1 changed as the issue asks, and 4 changed in other ways');
});

describe('what was not looked at is said', () => {
  const rendered = (more) => summary({ ...SAMPLES.satisfied, ...more });
  const behaviour = {
    status: 'compared',
    reason: null,
    compared: 15,
    same: 15,
    differences: [],
    script: { path: 'a.js', source: '' },
  };

  it('for side effects', () => {
    const unwritten = { ...behaviour, status: 'skipped', reason: 'No script worked.', compared: 0, same: 0 };
    expect(rendered({ behaviour: unwritten }).split('\n')[0]).toContain('side effects were not checked');
    expect(rendered({ behaviour: { ...behaviour, reach: 'none' } })).toContain('none of them reached a changed line');
    expect(rendered({ behaviour: { ...behaviour, reach: 'none' } }).split('\n')[0]).toContain('were not checked');
    expect(rendered({ behaviour: { ...behaviour, reach: 'unknown' } })).toContain('not known whether');
  });

  it('for a new test that was skipped', () => {
    const { checks } = SAMPLES.satisfied;
    expect(rendered({ checks: { ...checks, test: { ...checks.test, did_not_run: ['quotes'] } } })).toMatch(
      /⚠️.*Did not run: `quotes`/,
    );
  });
});
