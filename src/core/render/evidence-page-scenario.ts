// One scenario on the evidence page: both sides' last screen, and what each step did.
import {
  isClaim,
  type Phase,
  type ScenarioResult,
  type ScenarioSide,
  type Screenshots,
  stepsOf,
} from '../result/scenario.js';
import { stepText } from '../result/step-text.js';
import { count } from '../text/clip.js';
import { html, type Part, prose } from './evidence-page-html.js';

export function scenarioPart(result: ScenarioResult, screenshots: Screenshots): Part {
  const { scenario, outcome, detail, before, after } = result;
  const setup = stepRows(result, ['setup']);
  const failedInSetup = [before, after].some((side) => (side?.failures[0]?.step ?? Infinity) < scenario.setup.length);
  const blocked = [...new Set([before, after].flatMap((side) => side?.blocked ?? []))];
  const opening = outcome === 'looks' ? 'A model read the screenshots:' : 'This run settles nothing.';
  return [
    html`<p>${prose(scenario.summary)}${scenario.width === 'phone' && ' This ran at the width of a phone.'}</p>`,
    outcome === 'fails' && html`<p class="callout bad">${prose(detail)}</p>`,
    outcome !== 'fails' && outcome !== 'passes' && html`<p class="callout open">${opening} ${prose(detail)}</p>`,
    // A checkbox, because the page has no script.
    [before, after].some((side) => screenshots[side?.screenshot ?? '']) &&
      html`<label class="enlarge soft"><input type="checkbox"> Larger screenshots</label>`,
    (before ?? after) &&
      html`<div class="sides">${figure('Before', before, result, screenshots)}${figure('After', after, result, screenshots)}</div>`,
    before?.failures[0] &&
      html`<p class="soft">Each side shows where its run ended. A dash marks a step that did not run.</p>`,
    blocked.length > 0 &&
      html`<p class="soft">The app had no network, so styles and pictures from these hosts are missing: ${blocked.join(', ')}.</p>`,
    html`<table><thead><tr><th><h4>Steps</h4></th><th class="mark"><h4>Before</h4></th><th class="mark"><h4>After</h4></th></tr></thead>
<tbody>${failedInSetup && setup}${stepRows(result, ['reach', 'effect'])}</tbody></table>`,
    !failedInSetup &&
      setup.length > 0 &&
      html`<details><summary>${count(setup.length, 'step')} to prepare the app</summary><table>${setup}</table></details>`,
  ];
}

function figure(name: string, side: ScenarioSide | null, { outcome }: ScenarioResult, screenshots: Screenshots): Part {
  const title = html`<strong>${name} the change</strong>`;
  if (!side) return html`<figure><figcaption>${title}</figcaption><p class="soft">It did not run here.</p></figure>`;
  const picture = side.screenshot && screenshots[side.screenshot];
  const isDecided = outcome === 'passes' || outcome === 'fails';
  const [tone, words] =
    side.failures.length === 0 ? ['good', 'works'] : [name === 'After' ? 'bad' : 'plain', 'does not work'];
  return html`<figure><figcaption>${title}${isDecided && html` · <span class="${tone}">${words}</span>`}</figcaption>${
    picture
      ? html`<img src="data:image/jpeg;base64,${picture}" alt="The page ${name.toLowerCase()} the change">`
      : [
          html`<pre>${side.shown || '(nothing)'}</pre>`,
          side.screenshot && html`<p class="soft">This result was reused. The run that made it has the screenshot.</p>`,
        ]
  }</figure>`;
}

function stepRows({ scenario, before, after }: ScenarioResult, phases: Phase[]): Part[] {
  const steps = stepsOf(scenario);
  const mark = (side: ScenarioSide | null, index: number) => {
    const last = side?.failures.at(-1)?.step;
    const endsRun = last !== undefined && (side === after || steps[last]?.phase === 'setup' || isClaim(steps[last]));
    const stoppedAt = endsRun ? last : Infinity;
    if (!side || index > stoppedAt) return html`<td class="mark plain" aria-label="not run">–</td>`;
    return side.failures.some(({ step }) => step === index)
      ? html`<td class="mark ${side === after ? 'bad' : 'plain'}" aria-label="failed">✗</td>`
      : html`<td class="mark good" aria-label="passed">✓</td>`;
  };
  return steps.flatMap(({ phase, step }, index) => {
    if (!phases.includes(phase)) return [];
    const found = after?.failures.find((failure) => failure.step === index)?.actual;
    const text = step.do.startsWith('expect-') ? html`<strong>Check:</strong> ${stepText(step)}` : stepText(step);
    return html`<tr><td>${text}${found && html`<div class="found">Found: ${found}</div>`}</td>${mark(before, index)}${mark(after, index)}</tr>`;
  });
}
