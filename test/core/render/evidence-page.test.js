import { expect, it } from 'vitest';
import { renderEvidencePage } from '../../../src/core/render/evidence-page.js';
import { scenarioSchema } from '../../../src/core/result/scenario.js';
import { read } from '../../stages/proof/proving.js';

/** A review in which every text that comes from outside is `text`. */
function reviewWith(text, screenshots) {
  const side = (failures) => ({ failures, shown: text, page: '', screenshot: 'key', blocked: [text] });
  const scenario = scenarioSchema.parse({
    summary: text,
    setup: [{ do: 'fill', on: { label: 'Password' }, value: 'open-sesame' }],
    effect: [{ do: 'expect-text', contains: text }, { do: 'reload' }],
  });
  const failed = side([{ step: 1, kind: 'mismatch', actual: text }]);
  const outcome = { kind: 'value', text };
  const observations = [{ input: text, before: outcome, after: outcome, command: text }];
  return {
    verdict: 'missing',
    passed: false,
    gate: { status: 'failure', reason: null },
    reason: null,
    cause: null,
    suggested_follow_up: text,
    issues: [{ ref: '#1', title: text, url: null }],
    requirements: [read('R1', { text, status: 'unmet' }), read('R2', { text, explanation: text })],
    findings: [{ kind: 'out-of-scope', summary: `Also ${text}`, basis: 'read', evidence: [] }],
    checks: null,
    proof: {
      probes: [{ requirement: '#1/R2', path: text, source: text, command: text, outcome: 'fails', output: text }],
      scenarios: [
        { requirement: '#1/R1', path: 'a', scenario, outcome: 'fails', detail: text, before: failed, after: failed },
      ],
      app: { summary: text, log: text },
      unproven: [],
      withdrawn: [],
    },
    screenshots,
    behaviour: {
      compared: 1,
      same: 0,
      script: null,
      differences: [{ ruling: 'doubtful', summary: text, observations }],
    },
    repair: { patch: `+${text}\n`, rounds: [] },
    change: null,
    notices: [text],
    usage: { model: text },
  };
}

it('keeps all outside text as text', () => {
  const hostile = '`"></pre><script>alert(1)</script>`<img src=//example.com>';
  const tags = (text) =>
    new Set(
      renderEvidencePage(reviewWith(text, { key: text }))
        .match(/<[^>]*>/g)
        .map((tag) => tag.replace(/"[^"]*"/g, '')),
    );
  expect(tags(hostile)).toEqual(tags('`plain` words'));
});

it('shows both screenshots and where the run stopped, and no password', () => {
  const page = renderEvidencePage(reviewWith('words', { key: 'AAAA' }));
  expect(page.match(/src="[^"]*"/g)).toEqual(Array(2).fill('src="data:image/jpeg;base64,AAAA"'));
  expect(page).toMatch(/Found: words.*"failed".*"failed".*Reload the page.*"not run".*"not run"/);
  expect(page).not.toContain('open-sesame');
});

it('says where the screenshots of a reused result are', () => {
  expect(renderEvidencePage(reviewWith('words'))).toContain('The run that made it has the screenshot.');
});

it('says so when equal results show nothing about the change', () => {
  const behaviour = { compared: 3, same: 3, differences: [], script: null, reason: null, reach: 'none' };
  expect(renderEvidencePage({ ...reviewWith('a', {}), behaviour })).toContain('none of them reached a changed line');
});
