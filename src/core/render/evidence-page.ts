// evidence.html: one self-contained page with everything that an audit saw. It has no script and makes no request.
import { type Difference, outcomeText } from '../result/behaviour.js';
import { CHECK_NAMES } from '../result/checks.js';
import type { Probe } from '../result/proof.js';
import { type Evidence, type Finding, fullId, type Requirement, type Status } from '../result/requirement.js';
import type { Review } from '../result/review.js';
import { count } from '../text/clip.js';
import { REACH } from './behaviour.js';
import { CHECK_LABELS } from './checks.js';
import { placeName, present } from './document.js';
import { html, page, type Part, prose } from './evidence-page-html.js';
import { scenarioPart } from './evidence-page-scenario.js';
import { headline } from './headline.js';

type Badge = [tone: 'good' | 'bad' | 'open' | 'plain', words: string];

const STATUSES: Record<Status, Badge> = {
  met: ['good', 'Met'],
  unmet: ['bad', 'Not met'],
  'needs-human': ['open', 'Needs a person'],
  'not-examined': ['open', 'Not examined'],
  waived: ['plain', 'Waived'],
  deferred: ['plain', 'Deferred'],
};
const BASES = {
  read: 'Judged by reading the code',
  ran: 'Shown by running it',
  measured: "Measured by the project's checks",
};
const RULINGS: Record<Difference['ruling'], Badge> = {
  regression: ['bad', 'Regression'],
  'still-wrong': ['open', 'Wrong result'],
  doubtful: ['open', 'Worth a look'],
  unsorted: ['open', 'Worth a look'],
  harmless: ['plain', 'Harmless'],
  asked: ['good', 'Asked for'],
};
const PROBE_OUTCOMES: Record<Probe['outcome'], string> = {
  passes: 'passes',
  fails: 'fails',
  'too-strict': 'asks more than the issue does',
  flaky: 'is flaky',
  'not-run': 'could not run',
};

export function renderEvidencePage(review: Review): string {
  const { issues, requirements, change, usage } = review;
  const title = present(issues.map((issue) => issue.title || issue.ref)).join(' · ') || 'Audit';
  const tone = review.passed ? (review.verdict === 'satisfied' ? 'good' : 'open') : 'bad';
  const commits =
    change && `${change.base.slice(0, 7)} before, ${change.head?.slice(0, 7) ?? 'the working tree'} after`;
  return page(`Evidence: ${title}`, [
    html`<header><p class="soft">Does the change do what was asked?</p><h1>${title}</h1>
<p class="answer ${tone}">${headline(review)}</p></header>`,
    review.suggested_follow_up && html`<p><strong>Next:</strong> ${prose(review.suggested_follow_up)}</p>`,
    review.notices.map((notice) => html`<p class="callout plain soft">${prose(notice)}</p>`),
    review.proof?.app?.log && fold("The app's log", html`<pre>${review.proof.app.log}</pre>`),
    requirements.length > 1 &&
      html`<ol class="card overview">${requirements.map(
        (each, index) =>
          html`<li class="heading"><a href="#r${index}">${prose(each.text)}</a>${badge(STATUSES[each.status])}</li>`,
      )}</ol>`,
    [...requirements.entries()]
      .toSorted(([, a], [, b]) => Number(b.status === 'unmet') - Number(a.status === 'unmet'))
      .map(([index, each]) => requirementCard(each, index, review)),
    sideEffects(review),
    otherFindings(review),
    checks(review),
    patch(review),
    html`<footer>${present(['Made by issuegate', commits, usage.model]).join(' · ')}</footer>`,
  ]);
}

function badge([tone, words]: Badge): Part {
  return html`<span class="badge ${tone}">${words}</span>`;
}

function fold(title: Part, body: Part): Part {
  return html`<details><summary>${title}</summary>${body}</details>`;
}

function requirementCard(requirement: Requirement, index: number, review: Review): Part {
  const { id, text, status, basis, explanation, evidence, waiver } = requirement;
  const own = <T extends { requirement: string | null }>(items: T[] = []) =>
    items.filter((item) => item.requirement === fullId(requirement));
  const [scenario] = own(review.proof?.scenarios);
  // A scenario that decided the requirement tells the whole story itself.
  const isToldByScenario =
    basis === 'ran' && evidence.some((item) => item.kind === 'probe' && item.path === scenario?.path);
  const name = review.issues.length > 1 ? fullId(requirement) : id;
  return html`<section class="card" id="r${index}">
<div class="heading"><h3>${prose(text)}</h3>${badge(STATUSES[status])}</div>
<p class="soft">${present([name, isToldByScenario ? 'Shown in the running app' : basis && BASES[basis]]).join(' · ')}</p>
${[
  waiver && html`<p class="callout plain">Waived by ${waiver.by}. ${waiver.reason}</p>`,
  !isToldByScenario && [
    explanation && scenario?.outcome !== 'looks' && html`<p>${prose(explanation)}</p>`,
    evidence.map(evidencePart),
  ],
  scenario && scenarioPart(scenario, review.screenshots ?? {}),
  !scenario &&
    own(review.proof?.unproven).map(({ reason }) => html`<p class="soft">No run settled it. ${prose(reason)}</p>`),
  own(review.proof?.withdrawn).map(({ accusation }) => html`<p class="soft">Withdrawn: ${prose(accusation)}</p>`),
  own(review.proof?.probes).map(probePart),
]}</section>`;
}

function pair([leftTitle, left]: string[], [rightTitle, right]: string[]): Part {
  const side = (title?: string, text?: string) =>
    html`<figure><figcaption><strong>${title}</strong></figcaption><pre>${text || '(nothing)'}</pre></figure>`;
  return html`<div class="sides">${side(leftTitle, left)}${side(rightTitle, right)}</div>`;
}

function evidencePart(item: Evidence): Part {
  const note = (text: Part) => html`<p class="soft">${text}</p>`;
  switch (item.kind) {
    case 'counterexample':
      return [
        html`<h4>Input</h4><pre>${item.input}</pre>`,
        pair(['Expected', item.expected], [item.ran ? 'It gave' : 'By reading, it would give', item.actual]),
      ];
    case 'lines':
      return note(
        html`${placeName(item)}${item.side === 'base' && ' (removed)'} ${item.quote && html`<code>${item.quote}</code>`}`,
      );
    case 'changed-files':
      return note(`Judged from the list of ${count(item.count, 'changed file')}.`);
    case 'search':
      return note(html`A search for <code>${item.text}</code> in ${item.glob ?? 'the repository'} found nothing.`);
    case 'check':
      return note(item.summary);
    case 'test':
      return note(html`The new test <code>${item.name}</code> fails before the change and passes after it.`);
    case 'probe':
      return item.passes && note('A generated test fails before the change and passes after it.');
  }
}

function probePart({ path, source, command, outcome, output }: Probe): Part {
  return fold(html`The generated test <code>${path}</code> ${PROBE_OUTCOMES[outcome]}`, [
    html`<pre>${source}</pre><p>With that file in place, run <code>${command}</code></p>`,
    outcome !== 'passes' && output && html`<pre>${output}</pre>`,
  ]);
}

function sideEffects({ behaviour }: Review): Part {
  if (!behaviour || behaviour.compared === 0) return null;
  const { compared, same, differences, script, reach = 'some' } = behaviour;
  const allSame = present(['Each gave the same result', REACH[reach]]).join(', ');
  const urgency = ({ ruling }: Difference) => Object.keys(RULINGS).indexOf(ruling);
  return [
    html`<h2>What else changed</h2><p>The same ${compared === 1 ? 'input was' : `${compared} inputs were`} tried before and after the change. ${same === compared ? `${allSame}.` : `${compared - same} gave another result.`}</p>`,
    differences
      .toSorted((a, b) => urgency(a) - urgency(b))
      .map(
        ({ ruling, summary, follow_up, observations }) =>
          html`<section class="card"><div class="heading"><h3>${prose(summary)}</h3>${badge(RULINGS[ruling])}</div>${[
            follow_up && html`<p><strong>Next:</strong> ${prose(follow_up)}</p>`,
            observations.map(({ input, before, after }) => [
              html`<pre>${input}</pre>`,
              pair(['Before the change', outcomeText(before)], ['After the change', outcomeText(after)]),
            ]),
          ]}</section>`,
      ),
    script && fold(html`The script <code>${script.path}</code>`, html`<pre>${script.source}</pre>`),
  ];
}

function otherFindings({ findings, behaviour }: Review): Part {
  const isShownAbove = ({ summary, waiver }: Finding) =>
    !waiver && behaviour?.differences.some((each) => each.summary === summary);
  const cards = findings
    .filter((finding) => !isShownAbove(finding))
    .map(({ kind, basis, summary, evidence, waiver }) => {
      const regression: Badge = basis === 'read' ? ['open', 'Suspected regression'] : RULINGS.regression;
      const label = waiver ? STATUSES.waived : kind === 'regression' ? regression : RULINGS.doubtful;
      return html`<section class="card"><div class="heading"><p>${prose(summary)}</p>${badge(label)}</div>${evidence.map(evidencePart)}</section>`;
    });
  return cards.length > 0 && [html`<h2>Other findings</h2>`, cards];
}

function checks(review: Review): Part {
  const rows = CHECK_NAMES.flatMap((name) => {
    const check = review.checks?.[name];
    if (!check) return [];
    const label: Badge =
      check.status === 'passed'
        ? ['good', 'Passed']
        : check.status === 'failed'
          ? ['bad', 'Failed']
          : ['plain', 'No result'];
    return html`<li class="heading"><span><strong>${CHECK_LABELS[name]}:</strong> ${prose(check.summary)}</span>${badge(label)}</li>`;
  });
  return rows.length > 0 && html`<h2>The project's checks</h2><ul class="card overview">${rows}</ul>`;
}

function patch({ repair }: Review): Part {
  if (!repair) return null;
  if (!repair.patch) return html`<h2>Suggested patch</h2><p>There is none. ${prose(repair.reason)}</p>`;
  const lines = repair.patch.split(/^/m).map((line) => {
    const kind = line.startsWith('+') ? 'added' : line.startsWith('-') ? 'removed' : null;
    return kind ? html`<span class="${kind}">${line}</span>` : line;
  });
  const gates = repair.rounds.find(({ number }) => number === repair.best)?.gates ?? [];
  return html`<h2>Suggested patch</h2><section class="card"><p class="soft">${gates.map(({ summary }) => summary).join(' ')}</p><pre>${lines}</pre></section>`;
}
