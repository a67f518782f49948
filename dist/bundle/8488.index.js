export const id = 8488;
export const ids = [8488,2992];
export const modules = {

/***/ 92992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ renderSummary),
/* harmony export */   pJ: () => (/* binding */ MAX_COMMENT_BYTES),
/* harmony export */   wQ: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80800);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22344);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38912);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34571);




// GitHub's limit is 65,536 characters.
const MAX_COMMENT_BYTES = 60_000;
/** With more, the comment would not fit on one screen. */
const UNFOLDED_PROBLEMS = 3;
const FULL = { characters: 1000, items: 50, rows: 1000, sources: true };
const SHORT = { characters: 400, items: 10, rows: 1000, sources: true };
const BRIEF = { characters: 200, items: 5, rows: 100, sources: false };
const BARE = { characters: 100, items: 2, rows: 20, sources: false };
const LEAST = { characters: 80, items: 1, rows: 3, sources: false };
function renderComment(review, options) {
    return longestThatFits(review, options, [SHORT, BRIEF], (pen, room) => [
        ...(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .overviewBlocks */ .WI)(review, pen, { ...room, problems: UNFOLDED_PROBLEMS }, options),
        (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .commentFooter */ .bN)(review, pen, options),
    ]);
}
function renderSummary(review, options) {
    return longestThatFits(review, options, [FULL, SHORT, BRIEF], (pen, room) => {
        const details = (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .detailBlocks */ .gu)(review, pen, room);
        const heading = details.length > 0 ? [{ kind: 'heading', mark: null, text: 'Details' }] : [];
        return [...(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .overviewBlocks */ .WI)(review, pen, room, options), ...heading, ...details, (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .usageFooter */ .XG)(review, pen)];
    });
}
/** Nothing is ever cut in the middle of a block. The patch is left out before the evidence gets very short. */
function longestThatFits(review, { maxBytes, repositoryUrl, fileLinks }, sizes, blocksFor) {
    const penFor = (size) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .markdownPen */ .rU)({ ...size, repositoryUrl, fileLinks, change: review.change });
    const shortened = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)('Shortened to fit. The file that the `review-path` output names holds everything.');
    function* forms() {
        for (const patch of [true, false]) {
            for (const size of patch ? sizes : [...sizes, BARE, LEAST]) {
                const blocks = blocksFor(penFor(size), { ...size, patch, problems: size.rows });
                yield size === sizes[0] ? blocks : blocks.toSpliced(-1, 0, ...shortened);
            }
        }
        const pen = penFor(LEAST);
        yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K5)(review, pen), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(review.repair?.patch && (0,_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .pointer */ .Wn)(pen)), ...shortened];
        yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K5)(review, pen)];
    }
    let text = '';
    for (const blocks of forms()) {
        text = `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l6)(blocks)}\n`;
        if (Buffer.byteLength(text) <= maxBytes)
            break;
    }
    return text;
}


/***/ }),

/***/ 37581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ renderEvidencePage)
});

// EXTERNAL MODULE: ./build/compiled/core/result/behaviour.js
var result_behaviour = __webpack_require__(29975);
// EXTERNAL MODULE: ./build/compiled/core/result/checks.js
var checks = __webpack_require__(54623);
// EXTERNAL MODULE: ./build/compiled/core/result/requirement.js
var result_requirement = __webpack_require__(47699);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/render/behaviour.js
var render_behaviour = __webpack_require__(31126);
// EXTERNAL MODULE: ./build/compiled/core/render/checks.js
var render_checks = __webpack_require__(99532);
// EXTERNAL MODULE: ./build/compiled/core/render/document.js
var render_document = __webpack_require__(80800);
;// CONCATENATED MODULE: ./build/compiled/core/render/evidence-page-html.js
// The evidence page's markup and style. Text is escaped unless it was built by `html`.
class Html {
    markup;
    constructor(markup) {
        this.markup = markup;
    }
}
function markupOf(part) {
    if (part instanceof Html)
        return part.markup;
    if (Array.isArray(part))
        return part.map(markupOf).join('');
    if (part === false || part === null || part === undefined)
        return '';
    // Characters that reorder text could make a result read as its opposite.
    return String(part)
        .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
        .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function html(strings, ...parts) {
    return new Html(strings.map((text, index) => text + markupOf(parts[index])).join(''));
}
/** A sentence in which backticks mark code. */
function prose(text) {
    return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 === 1 ? html `<code>${part}</code>` : part));
}
const STYLE = new Html(`
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --text: #1c2230; --soft: #5b6475; --line: #dfe3ea; --well: #f3f5f8;
  --good: #17703c; --bad: #b42318; --open: #8a5a00 }
@media (prefers-color-scheme: dark) { :root { --page: #11151c; --card: #1a202a; --text: #e6e9ef; --soft: #9ba5b7; --line: #2f3846;
  --well: #131820; --good: #5fd08a; --bad: #ff8d82; --open: #e8b857 } }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 1120px; margin: auto; padding: 36px 24px }
h1 { margin: 4px 0 12px; font-size: 30px; line-height: 1.2 }
h2 { margin: 36px 0 12px; font-size: 20px }
h3 { margin: 0; font-size: 18px; line-height: 1.35 }
h4 { margin: 18px 0 6px; color: var(--soft); font-size: 14px }
p { margin: 8px 0 }
a { color: inherit }
code, pre { font: 13px/1.5 ui-monospace, monospace }
code { padding: 1px 4px; border-radius: 4px; background: var(--well) }
pre { margin: 8px 0; padding: 12px; border-radius: 8px; background: var(--well); white-space: pre-wrap }
summary { padding: 4px 0; color: var(--soft); cursor: pointer }
.soft, footer { color: var(--soft); font-size: 14px }
footer { margin-top: 32px }
.good { --tone: var(--good) } .bad { --tone: var(--bad) } .open { --tone: var(--open) } .plain { --tone: var(--soft) }
.answer { color: var(--tone); font-size: 19px; font-weight: 600 }
.card { margin: 16px 0; padding: 22px; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
.badge { padding: 2px 10px; border-radius: 99px; background: color-mix(in srgb, var(--tone) 14%, transparent); color: var(--tone);
  font-size: 14px; font-weight: 600; white-space: nowrap }
.heading { display: flex; gap: 6px 16px; align-items: baseline; justify-content: space-between }
.overview { padding: 6px 22px; list-style: none }
.overview li { padding: 10px 0 } .overview li + li { border-top: 1px solid var(--line) }
.overview a { text-decoration: none } .overview a:hover { text-decoration: underline }
.callout { margin: 12px 0; padding: 10px 14px; border-left: 3px solid var(--tone); border-radius: 0 8px 8px 0;
  background: color-mix(in srgb, var(--tone) 8%, transparent) }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; margin-top: 16px }
figure { min-width: 0; margin: 0 }
figcaption { margin-bottom: 6px; font-size: 14px } figcaption span { color: var(--tone) }
figure img { display: block; max-width: 100%; max-height: 480px; border: 1px solid var(--line); border-radius: 8px }
.enlarge { display: block; cursor: pointer }
.enlarge:has(:checked) + .sides { grid-template-columns: 1fr } .enlarge:has(:checked) + .sides img { max-height: none }
figure pre { margin: 0 }
table { width: 100%; border-collapse: collapse; font-size: 15px }
th { color: var(--soft); font-size: 14px; text-align: left } th, td { padding: 6px 0; vertical-align: top }
td { border-top: 1px solid var(--line) }
.mark { width: 64px; color: var(--tone); text-align: center; white-space: nowrap }
td.mark { font-weight: 700 }
.found { color: var(--bad); font-size: 14px }
.added { color: var(--good) } .removed { color: var(--bad) }
@media (max-width: 700px) { main { padding: 20px 12px } h1 { font-size: 23px } .card { padding: 14px } .overview { padding: 4px 14px }
  .sides { grid-template-columns: 1fr } .heading { flex-direction: column-reverse } .mark { width: 58px } .enlarge { display: none } }
`);
/** The policy forbids scripts and every request, whatever the body holds. */
function page(title, body) {
    return html `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body><main>${body}</main></body>
</html>
`.markup;
}

// EXTERNAL MODULE: ./build/compiled/core/result/scenario.js
var result_scenario = __webpack_require__(94920);
// EXTERNAL MODULE: ./build/compiled/core/result/step-text.js
var step_text = __webpack_require__(48018);
;// CONCATENATED MODULE: ./build/compiled/core/render/evidence-page-scenario.js
// One scenario on the evidence page: both sides' last screen, and what each step did.




function scenarioPart(result, screenshots) {
    const { scenario, outcome, detail, before, after } = result;
    const setup = stepRows(result, ['setup']);
    const failedInSetup = [before, after].some((side) => (side?.failures[0]?.step ?? Infinity) < scenario.setup.length);
    const blocked = [...new Set([before, after].flatMap((side) => side?.blocked ?? []))];
    const opening = outcome === 'looks' ? 'A model read the screenshots:' : 'This run settles nothing.';
    return [
        html `<p>${prose(scenario.summary)}${scenario.width === 'phone' && ' This ran at the width of a phone.'}</p>`,
        outcome === 'fails' && html `<p class="callout bad">${prose(detail)}</p>`,
        outcome !== 'fails' && outcome !== 'passes' && html `<p class="callout open">${opening} ${prose(detail)}</p>`,
        // A checkbox, because the page has no script.
        [before, after].some((side) => screenshots[side?.screenshot ?? '']) &&
            html `<label class="enlarge soft"><input type="checkbox"> Larger screenshots</label>`,
        (before ?? after) &&
            html `<div class="sides">${figure('Before', before, result, screenshots)}${figure('After', after, result, screenshots)}</div>`,
        before?.failures[0] &&
            html `<p class="soft">Each side shows where its run ended. A dash marks a step that did not run.</p>`,
        blocked.length > 0 &&
            html `<p class="soft">The app had no network, so styles and pictures from these hosts are missing: ${blocked.join(', ')}.</p>`,
        html `<table><thead><tr><th><h4>Steps</h4></th><th class="mark"><h4>Before</h4></th><th class="mark"><h4>After</h4></th></tr></thead>
<tbody>${failedInSetup && setup}${stepRows(result, ['reach', 'effect'])}</tbody></table>`,
        !failedInSetup &&
            setup.length > 0 &&
            html `<details><summary>${(0,clip/* count */.U9)(setup.length, 'step')} to prepare the app</summary><table>${setup}</table></details>`,
    ];
}
function figure(name, side, { outcome }, screenshots) {
    const title = html `<strong>${name} the change</strong>`;
    if (!side)
        return html `<figure><figcaption>${title}</figcaption><p class="soft">It did not run here.</p></figure>`;
    const picture = side.screenshot && screenshots[side.screenshot];
    const isDecided = outcome === 'passes' || outcome === 'fails';
    const [tone, words] = side.failures.length === 0 ? ['good', 'works'] : [name === 'After' ? 'bad' : 'plain', 'does not work'];
    return html `<figure><figcaption>${title}${isDecided && html ` · <span class="${tone}">${words}</span>`}</figcaption>${picture
        ? html `<img src="data:image/jpeg;base64,${picture}" alt="The page ${name.toLowerCase()} the change">`
        : [
            html `<pre>${side.shown || '(nothing)'}</pre>`,
            side.screenshot && html `<p class="soft">This result was reused. The run that made it has the screenshot.</p>`,
        ]}</figure>`;
}
function stepRows({ scenario, before, after }, phases) {
    const steps = (0,result_scenario/* stepsOf */.B_)(scenario);
    const mark = (side, index) => {
        const last = side?.failures.at(-1)?.step;
        const endsRun = last !== undefined && (side === after || steps[last]?.phase === 'setup' || (0,result_scenario/* isClaim */.j_)(steps[last]));
        const stoppedAt = endsRun ? last : Infinity;
        if (!side || index > stoppedAt)
            return html `<td class="mark plain" aria-label="not run">–</td>`;
        return side.failures.some(({ step }) => step === index)
            ? html `<td class="mark ${side === after ? 'bad' : 'plain'}" aria-label="failed">✗</td>`
            : html `<td class="mark good" aria-label="passed">✓</td>`;
    };
    return steps.flatMap(({ phase, step }, index) => {
        if (!phases.includes(phase))
            return [];
        const found = after?.failures.find((failure) => failure.step === index)?.actual;
        const text = step.do.startsWith('expect-') ? html `<strong>Check:</strong> ${(0,step_text/* stepText */.uw)(step)}` : (0,step_text/* stepText */.uw)(step);
        return html `<tr><td>${text}${found && html `<div class="found">Found: ${found}</div>`}</td>${mark(before, index)}${mark(after, index)}</tr>`;
    });
}

// EXTERNAL MODULE: ./build/compiled/core/render/headline.js
var headline = __webpack_require__(37549);
;// CONCATENATED MODULE: ./build/compiled/core/render/evidence-page.js
// evidence.html: one self-contained page with everything that an audit saw. It has no script and makes no request.










const STATUSES = {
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
const RULINGS = {
    regression: ['bad', 'Regression'],
    'still-wrong': ['open', 'Wrong result'],
    doubtful: ['open', 'Worth a look'],
    unsorted: ['open', 'Worth a look'],
    harmless: ['plain', 'Harmless'],
    asked: ['good', 'Asked for'],
};
const PROBE_OUTCOMES = {
    passes: 'passes',
    fails: 'fails',
    'too-strict': 'asks more than the issue does',
    flaky: 'is flaky',
    'not-run': 'could not run',
};
function renderEvidencePage(review) {
    const { issues, requirements, change, usage } = review;
    const title = (0,render_document/* present */.Eb)(issues.map((issue) => issue.title || issue.ref)).join(' · ') || 'Audit';
    const tone = review.passed ? (review.verdict === 'satisfied' ? 'good' : 'open') : 'bad';
    const commits = change && `${change.base.slice(0, 7)} before, ${change.head?.slice(0, 7) ?? 'the working tree'} after`;
    return page(`Evidence: ${title}`, [
        html `<header><p class="soft">Does the change do what was asked?</p><h1>${title}</h1>
<p class="answer ${tone}">${(0,headline/* headline */.Pl)(review)}</p></header>`,
        review.suggested_follow_up && html `<p><strong>Next:</strong> ${prose(review.suggested_follow_up)}</p>`,
        review.notices.map((notice) => html `<p class="callout plain soft">${prose(notice)}</p>`),
        review.proof?.app?.log && fold("The app's log", html `<pre>${review.proof.app.log}</pre>`),
        requirements.length > 1 &&
            html `<ol class="card overview">${requirements.map((each, index) => html `<li class="heading"><a href="#r${index}">${prose(each.text)}</a>${badge(STATUSES[each.status])}</li>`)}</ol>`,
        [...requirements.entries()]
            .toSorted(([, a], [, b]) => Number(b.status === 'unmet') - Number(a.status === 'unmet'))
            .map(([index, each]) => requirementCard(each, index, review)),
        sideEffects(review),
        otherFindings(review),
        evidence_page_checks(review),
        patch(review),
        html `<footer>${(0,render_document/* present */.Eb)(['Made by issuegate', commits, usage.model]).join(' · ')}</footer>`,
    ]);
}
function badge([tone, words]) {
    return html `<span class="badge ${tone}">${words}</span>`;
}
function fold(title, body) {
    return html `<details><summary>${title}</summary>${body}</details>`;
}
function requirementCard(requirement, index, review) {
    const { id, text, status, basis, explanation, evidence, waiver } = requirement;
    const own = (items = []) => items.filter((item) => item.requirement === (0,result_requirement/* fullId */.xQ)(requirement));
    const [scenario] = own(review.proof?.scenarios);
    // A scenario that decided the requirement tells the whole story itself.
    const isToldByScenario = basis === 'ran' && evidence.some((item) => item.kind === 'probe' && item.path === scenario?.path);
    const name = review.issues.length > 1 ? (0,result_requirement/* fullId */.xQ)(requirement) : id;
    return html `<section class="card" id="r${index}">
<div class="heading"><h3>${prose(text)}</h3>${badge(STATUSES[status])}</div>
<p class="soft">${(0,render_document/* present */.Eb)([name, isToldByScenario ? 'Shown in the running app' : basis && BASES[basis]]).join(' · ')}</p>
${[
        waiver && html `<p class="callout plain">Waived by ${waiver.by}. ${waiver.reason}</p>`,
        !isToldByScenario && [
            explanation && scenario?.outcome !== 'looks' && html `<p>${prose(explanation)}</p>`,
            evidence.map(evidencePart),
        ],
        scenario && scenarioPart(scenario, review.screenshots ?? {}),
        !scenario &&
            own(review.proof?.unproven).map(({ reason }) => html `<p class="soft">No run settled it. ${prose(reason)}</p>`),
        own(review.proof?.withdrawn).map(({ accusation }) => html `<p class="soft">Withdrawn: ${prose(accusation)}</p>`),
        own(review.proof?.probes).map(probePart),
    ]}</section>`;
}
function pair([leftTitle, left], [rightTitle, right]) {
    const side = (title, text) => html `<figure><figcaption><strong>${title}</strong></figcaption><pre>${text || '(nothing)'}</pre></figure>`;
    return html `<div class="sides">${side(leftTitle, left)}${side(rightTitle, right)}</div>`;
}
function evidencePart(item) {
    const note = (text) => html `<p class="soft">${text}</p>`;
    switch (item.kind) {
        case 'counterexample':
            return [
                html `<h4>Input</h4><pre>${item.input}</pre>`,
                pair(['Expected', item.expected], [item.ran ? 'It gave' : 'By reading, it would give', item.actual]),
            ];
        case 'lines':
            return note(html `${(0,render_document/* placeName */.fW)(item)}${item.side === 'base' && ' (removed)'} ${item.quote && html `<code>${item.quote}</code>`}`);
        case 'changed-files':
            return note(`Judged from the list of ${(0,clip/* count */.U9)(item.count, 'changed file')}.`);
        case 'search':
            return note(html `A search for <code>${item.text}</code> in ${item.glob ?? 'the repository'} found nothing.`);
        case 'check':
            return note(item.summary);
        case 'test':
            return note(html `The new test <code>${item.name}</code> fails before the change and passes after it.`);
        case 'probe':
            return item.passes && note('A generated test fails before the change and passes after it.');
    }
}
function probePart({ path, source, command, outcome, output }) {
    return fold(html `The generated test <code>${path}</code> ${PROBE_OUTCOMES[outcome]}`, [
        html `<pre>${source}</pre><p>With that file in place, run <code>${command}</code></p>`,
        outcome !== 'passes' && output && html `<pre>${output}</pre>`,
    ]);
}
function sideEffects({ behaviour }) {
    if (!behaviour || behaviour.compared === 0)
        return null;
    const { compared, same, differences, script, reach = 'some' } = behaviour;
    const allSame = (0,render_document/* present */.Eb)(['Each gave the same result', render_behaviour/* REACH */.op[reach]]).join(', ');
    const urgency = ({ ruling }) => Object.keys(RULINGS).indexOf(ruling);
    return [
        html `<h2>What else changed</h2><p>The same ${compared === 1 ? 'input was' : `${compared} inputs were`} tried before and after the change. ${same === compared ? `${allSame}.` : `${compared - same} gave another result.`}</p>`,
        differences
            .toSorted((a, b) => urgency(a) - urgency(b))
            .map(({ ruling, summary, follow_up, observations }) => html `<section class="card"><div class="heading"><h3>${prose(summary)}</h3>${badge(RULINGS[ruling])}</div>${[
            follow_up && html `<p><strong>Next:</strong> ${prose(follow_up)}</p>`,
            observations.map(({ input, before, after }) => [
                html `<pre>${input}</pre>`,
                pair(['Before the change', (0,result_behaviour/* outcomeText */.EL)(before)], ['After the change', (0,result_behaviour/* outcomeText */.EL)(after)]),
            ]),
        ]}</section>`),
        script && fold(html `The script <code>${script.path}</code>`, html `<pre>${script.source}</pre>`),
    ];
}
function otherFindings({ findings, behaviour }) {
    const isShownAbove = ({ summary, waiver }) => !waiver && behaviour?.differences.some((each) => each.summary === summary);
    const cards = findings
        .filter((finding) => !isShownAbove(finding))
        .map(({ kind, basis, summary, evidence, waiver }) => {
        const regression = basis === 'read' ? ['open', 'Suspected regression'] : RULINGS.regression;
        const label = waiver ? STATUSES.waived : kind === 'regression' ? regression : RULINGS.doubtful;
        return html `<section class="card"><div class="heading"><p>${prose(summary)}</p>${badge(label)}</div>${evidence.map(evidencePart)}</section>`;
    });
    return cards.length > 0 && [html `<h2>Other findings</h2>`, cards];
}
function evidence_page_checks(review) {
    const rows = checks/* CHECK_NAMES */.cj.flatMap((name) => {
        const check = review.checks?.[name];
        if (!check)
            return [];
        const label = check.status === 'passed'
            ? ['good', 'Passed']
            : check.status === 'failed'
                ? ['bad', 'Failed']
                : ['plain', 'No result'];
        return html `<li class="heading"><span><strong>${render_checks/* CHECK_LABELS */.Bt[name]}:</strong> ${prose(check.summary)}</span>${badge(label)}</li>`;
    });
    return rows.length > 0 && html `<h2>The project's checks</h2><ul class="card overview">${rows}</ul>`;
}
function patch({ repair }) {
    if (!repair)
        return null;
    if (!repair.patch)
        return html `<h2>Suggested patch</h2><p>There is none. ${prose(repair.reason)}</p>`;
    const lines = repair.patch.split(/^/m).map((line) => {
        const kind = line.startsWith('+') ? 'added' : line.startsWith('-') ? 'removed' : null;
        return kind ? html `<span class="${kind}">${line}</span>` : line;
    });
    const gates = repair.rounds.find(({ number }) => number === repair.best)?.gates ?? [];
    return html `<h2>Suggested patch</h2><section class="card"><p class="soft">${gates.map(({ summary }) => summary).join(' ')}</p><pre>${lines}</pre></section>`;
}


/***/ }),

/***/ 22344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   l6: () => (/* binding */ toMarkdown),
/* harmony export */   rU: () => (/* binding */ markdownPen),
/* harmony export */   z8: () => (/* binding */ GITHUB_FILE_LINKS)
/* harmony export */ });
/* unused harmony exports inert, inlineCode, cell */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61582);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29805);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80800);




const EMOJI = {
    met: '✅',
    unmet: '❌',
    partial: '🟡',
    'needs-human': '👤',
    'not-examined': '⚠️',
    waived: '☑️',
    deferred: '⏳',
    broke: '💥',
    patch: '🔧',
    skipped: '⏭️',
    overridden: '🔓',
};
function toMarkdown(blocks) {
    return blocks.map(blockMarkdown).join('\n\n');
}
function blockMarkdown(block) {
    switch (block.kind) {
        case 'title':
        case 'heading':
            return `${block.kind === 'title' ? '###' : '####'} ${block.mark ? `${EMOJI[block.mark]} ` : ''}${block.text}`;
        case 'paragraph':
            return block.text;
        case 'warning':
            return `> ⚠️ ${block.text}`;
        case 'note':
            return `> ${block.text}`;
        case 'problem':
            return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
                [`${EMOJI[block.mark]} ${block.title}`, ...block.lines].join('<br>'),
                block.values.length > 0 && blockMarkdown({ kind: 'code', language: 'text', text: (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .alignedValues */ .Fy)(block.values) }),
                block.next && `**Next:** ${block.next}`,
            ]).join('\n\n');
        case 'footer':
            return `<sub>${block.text}</sub>`;
        case 'list':
            return block.items.map((item) => `- ${item.replaceAll('\n', '<br>')}`).join('\n');
        case 'marked':
            return block.items.map(({ mark, text }) => `${EMOJI[mark]} ${text}`).join('<br>');
        case 'table': {
            const rows = block.rows.map(({ mark, title, details }) => [
                EMOJI[mark],
                title.join('<br>'),
                details.join('<br>'),
            ]);
            const line = (cells) => `| ${cells.map(cell).join(' | ')} |`;
            return [['', ...block.columns], ['---', '---', '---'], ...rows].map(line).join('\n');
        }
        case 'code':
            // A patch must stay exact; other text loses its colours and shows what would be invisible.
            return fence(block.language === 'diff' ? block.text : (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .revealInvisible */ .hR)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(block.text)), block.language);
        case 'fold':
            return `<details><summary>${block.title}</summary>\n\n${toMarkdown(block.blocks)}\n\n</details>`;
    }
}
const ISSUE_REF = /^(?:[a-z\d][\w.-]{0,99}\/[\w.-]{1,100})?#\d{1,12}$/i;
const TICKET_PAGE = /^https?:\/\/[\w.:/~-]{1,300}\/(?:browse|issue)\/([A-Z\d][A-Z\d_]*-\d+)$/;
const COMMIT_ID = /^[\da-f]{7,64}$/;
// GitHub renders these, and then ignores a line anchor.
const RENDERED = /\.(md|markdown|mdx|rst|adoc|asciidoc|org|textile|csv|tsv|ipynb|svg)$/i;
const MAX_URL_CHARACTERS = 1000;
// GitHub refuses an address of over 8 KB, and a sign-in on the way makes it longer.
const MAX_NEW_ISSUE_URL_CHARACTERS = 4000;
const GITHUB_FILE_LINKS = { folder: 'blob', asSource: '?plain=1' };
function markdownPen({ characters, items, repositoryUrl, fileLinks, change }) {
    const code = (text) => inlineCode((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(text, characters));
    const linked = (markup, url) => {
        const target = url && repositoryUrl && onServer(url, repositoryUrl);
        return target ? `[${markup}](${target})` : null;
    };
    return {
        items,
        code,
        prose: (text) => inert((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(text, characters)),
        strong: (markup) => markup && `**${markup}**`,
        link: (markup, url) => linked(markup, url) ?? markup,
        issue(ref, url) {
            if (TICKET_PAGE.exec(url ?? '')?.[1] === ref)
                return `[${code(ref)}](${url})`;
            return (ISSUE_REF.test(ref) && linked(ref.replaceAll('_', '\\_'), url)) || code(ref);
        },
        newIssue: (markup, draft) => repositoryUrl && `[${markup}](${newIssueUrl(repositoryUrl, draft)})`,
        lines: (place) => {
            const label = code((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .placeName */ .fW)(place));
            const blob = blobPath(change?.[place.side], place.path, fileLinks ?? GITHUB_FILE_LINKS);
            const anchor = `#L${place.start}${place.end > place.start ? `-L${place.end}` : ''}`;
            return linked(label, blob && `${repositoryUrl?.replace(/\/$/, '')}/${blob}${anchor}`) ?? label;
        },
    };
}
/** Lists as many of the tasks as an address can hold. */
function newIssueUrl(repositoryUrl, { title, from, tasks }) {
    const urlWith = (shown) => {
        const items = tasks.slice(0, shown).map((task) => `- [ ] ${inert((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(task, 300))}`);
        const more = shown < tasks.length ? [`- [ ] The ${tasks.length - shown} others that the audit lists`] : [];
        const intro = `These parts of ${ISSUE_REF.test(from) ? from : inlineCode((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(from, 100))} were not done:`;
        const query = new URLSearchParams({ title: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(title, 120), body: [intro, '', ...items, ...more].join('\n') });
        const url = `${repositoryUrl.replace(/\/$/, '')}/issues/new?${query.toString().replaceAll('*', '%2A')}`;
        return url.length > MAX_NEW_ISSUE_URL_CHARACTERS && shown > 0 ? urlWith(shown - 1) : url;
    };
    return urlWith(Math.min(tasks.length, 60));
}
function blobPath(commit, path, { folder, asSource }) {
    const parts = path.replace(/\p{Surrogate}/gu, '\ufffd').split('/');
    if (!commit || !COMMIT_ID.test(commit) || parts.includes('..'))
        return null;
    return `${folder}/${commit}/${parts.map(encodeURIComponent).join('/')}${RENDERED.test(path) ? asSource : ''}`;
}
function onServer(address, repositoryUrl) {
    if (address.length > MAX_URL_CHARACTERS || !URL.canParse(address))
        return null;
    const { origin, pathname, search, hash, protocol } = new URL(address);
    if (!protocol.startsWith('http') || origin !== new URL(repositoryUrl).origin)
        return null;
    const encode = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return origin + `${pathname}${search}${hash}`.replace(/[()[\]|`\\]/g, encode);
}
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)/g;
// GitHub finds mentions, references, addresses and emoji after it has undone escapes. Only code is exempt.
// The forms that end in $ are those that our own next full stop or colon would complete.
const LIVE = /@|:\/\/|www(?:\.|$)|#\d|gh-\d|:[\w+-]+:|:[a-z][\w+-]*$/i;
const PUNCTUATED = /^([("']{0,3})(.+?)([.,;:!?)"']{0,3})$/;
const SYNTAX = /[\\`*[\]<>&~$#]|(?<![a-z\d])_|_(?![a-z\d])|!$/gi;
const WORD_JOINER = '\u2060';
/** Untrusted prose as one line of Markdown that shows its words and code spans, and does nothing else. */
function inert(text) {
    return piecesOf(text.replace(/\s+/g, ' ').trim())
        .map((piece) => piece.code ? inlineCode(piece.text) : piece.text.replace(SYNTAX, '\\$&').replaceAll('|', '&#124;'))
        .join('')
        .trim()
        .replace(/^[-+=:/]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
/** Untrusted text as one code span. Line breaks and invisible characters are spelled out. */
function inlineCode(text) {
    const shown = (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .revealInvisible */ .hR)(text)
        .replace(/\r\n|[\r\n\u2028\u2029]/g, '↵')
        .replaceAll('<!--', `<!${WORD_JOINER}--`);
    if (!shown.trim())
        return `\`${shown || ' '}\``;
    const ticks = '`'.repeat(longestBacktickRun(shown) + 1);
    const padding = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
    return `${ticks}${padding}${shown}${padding}${ticks}`;
}
/** A block that holds `text` exactly. `info` is ours, never a user's. */
function fence(text, info) {
    const ticks = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
    return `${ticks}${info}\n${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${ticks}`;
}
/** One line of our Markdown as a table cell, where a pipe ends the cell even inside code. */
function cell(markdown) {
    // Parsers disagree about a backslash before an escaped pipe, so keep the two apart.
    return markdown.replaceAll('\\|', `\\${WORD_JOINER}|`).replaceAll('|', '\\|');
}
function piecesOf(line) {
    // With two groups in the pattern, the parts cycle through prose, backticks and code.
    const pieces = line.split(CODE_SPAN).flatMap((part, index) => {
        if (index % 3 === 0)
            return (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .dropInvisible */ .Nv)(part).split(/( )/).flatMap(wordPieces);
        return index % 3 === 2 ? [{ code: true, text: part.replace(/^ (.+) $/, '$1') }] : [];
    });
    // Two code spans that touch would read as one longer run of backticks.
    const merged = [];
    for (const piece of pieces.filter(({ text }) => text !== '')) {
        const last = merged.at(-1);
        if (last?.code === piece.code)
            last.text += piece.text;
        else
            merged.push(piece);
    }
    return merged;
}
function wordPieces(word) {
    if (!LIVE.test(word))
        return [{ code: false, text: word }];
    const [, before = '', live = word, after = ''] = PUNCTUATED.exec(word) ?? [];
    return [
        { code: false, text: before },
        { code: true, text: live },
        { code: false, text: after },
    ];
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ }),

/***/ 87953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ renderTerminal),
/* harmony export */   gH: () => (/* binding */ renderChecks),
/* harmony export */   kB: () => (/* binding */ terminalPen),
/* harmony export */   yw: () => (/* binding */ toTerminal)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61582);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29805);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99532);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80800);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34571);






function renderTerminal(review, options) {
    const room = { problems: Number.POSITIVE_INFINITY, rows: Number.POSITIVE_INFINITY, patch: true, sources: false };
    const pen = terminalPen;
    const blocks = [...(0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .overviewBlocks */ .WI)(review, pen, room), ...(0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .detailBlocks */ .gu)(review, pen, room), (0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .usageFooter */ .XG)(review, pen)];
    return toTerminal(blocks, options);
}
function renderChecks(checks, { colour, width = 100 }) {
    return toTerminal((0,_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .checkBlocks */ .Lv)(checks, terminalPen, 'always'), { colour, width });
}
const STYLES = {
    bold: [1, 22],
    dim: [2, 22],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    cyan: [36, 39],
};
// oxlint-disable-next-line no-control-regex
const STYLE_CODE = /(\u001b\[\d+m)/;
const MAX_CHARACTERS = 2000;
const NARROWEST = 30;
// Stands for a space inside code until the line is wrapped, so that a command stays on one line.
const GLUE = '\0';
const SYMBOLS = {
    met: ['✓', 'green'],
    unmet: ['✗', 'red'],
    partial: ['~', 'yellow'],
    'needs-human': ['?', 'cyan'],
    'not-examined': ['!', 'yellow'],
    waived: ['-', 'dim'],
    deferred: ['-', 'dim'],
    broke: ['✗', 'red'],
    patch: ['+', 'cyan'],
    skipped: ['-', 'dim'],
    overridden: ['!', 'yellow'],
};
const paint = (style, text) => `\u001b[${STYLES[style][0]}m${text}\u001b[${STYLES[style][1]}m`;
const oneLine = (text) => (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipEnd */ .Oq)(text, MAX_CHARACTERS)).replace(/\s+/g, ' ').trim();
const exact = (text) => (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipEnd */ .Oq)(text, MAX_CHARACTERS)).replaceAll('\n', '↵');
const symbol = (mark) => `${paint(SYMBOLS[mark][1], SYMBOLS[mark][0])} `;
const terminalPen = {
    items: 25,
    prose: oneLine,
    code: (text) => `\`${exact(text).replaceAll(' ', GLUE)}\``,
    strong: (markup) => paint('bold', markup),
    link: (markup) => markup,
    issue: oneLine,
    newIssue: () => null,
    lines: (place) => paint('cyan', exact((0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .placeName */ .fW)(place))),
};
function toTerminal(blocks, { colour, width }) {
    const text = paragraphs(blocks, Math.max(width, NARROWEST), '').join('\n\n');
    // Wrapping and joining can put "::" at the start of a line, so the finished text is made safe again.
    if (!colour)
        return `${(0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(text)}\n`;
    return `${text
        .split(STYLE_CODE)
        .map((part, index) => (index % 2 === 1 ? part : (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(part)))
        .join('')}\n`;
}
function paragraphs(blocks, width, indent) {
    return blocks.map((block) => blockLines(block, width, indent).join('\n')).filter(Boolean);
}
function blockLines(block, width, indent) {
    const hang = (lead, text) => wrap(text, `${indent}${lead}`, width);
    switch (block.kind) {
        case 'title':
        case 'heading':
            return hang(block.mark ? symbol(block.mark) : '', paint('bold', block.text));
        case 'paragraph':
            return hang('', block.text);
        case 'problem':
            return [
                ...hang(symbol(block.mark), block.title),
                ...block.lines.flatMap((line) => hang('  ', line)),
                ...(block.values.length > 0 ? codeLines((0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .alignedValues */ .Fy)(block.values), false, `${indent}  `) : []),
                ...(block.next ? hang('  ', `${paint('bold', 'Next:')} ${block.next}`) : []),
            ];
        case 'note':
        case 'warning':
            return hang(symbol('not-examined'), block.text);
        case 'footer':
            return hang('', paint('dim', block.text));
        case 'list':
            return block.items.flatMap((item) => item.split('\n').flatMap((line, index) => hang(index === 0 ? '- ' : '    ', line)));
        case 'marked':
            return block.items.flatMap(({ mark, text }) => hang(symbol(mark), text));
        case 'table':
            return block.rows.flatMap(({ mark, title: [first = '', ...rest], details }) => [
                ...hang(symbol(mark), first),
                ...[...rest, ...details].flatMap((detail) => hang('    ', detail)),
            ]);
        case 'code':
            return codeLines(block.text, block.language === 'diff', indent);
        case 'fold':
            if (block.background)
                return [];
            return [...hang('', paint('bold', block.title)), paragraphs(block.blocks, width, `${indent}  `).join('\n\n')];
    }
}
/** Never wrapped. A patch is not indented either, so that it can be copied. */
function codeLines(text, isPatch, indent) {
    const lines = (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(text).replace(/\n$/, '').split('\n');
    if (!isPatch)
        return lines.map((line) => `${indent}${paint('dim', '│')} ${line}`);
    return lines.map((line) => (/^[+-]/.test(line) ? paint(line.startsWith('+') ? 'green' : 'red', line) : line));
}
/** Breaks at spaces only, so that a path or an address stays whole. */
function wrap(text, lead, width) {
    const margin = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(lead).length;
    const lines = [];
    let used = 0;
    for (const word of text.split(' ')) {
        const { length } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(word);
        const line = lines.at(-1);
        const fits = line && used + 1 + length <= width;
        if (fits)
            line.push(word);
        else
            lines.push([word]);
        used = (fits ? used + 1 : margin) + length;
    }
    return lines.map((words, index) => `${index === 0 ? lead : ' '.repeat(margin)}${words.join(' ').replaceAll(GLUE, ' ')}`);
}


/***/ }),

/***/ 48018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z3: () => (/* binding */ targetText),
/* harmony export */   pY: () => (/* binding */ PASSWORD_MASK),
/* harmony export */   uw: () => (/* binding */ stepText)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61582);
// A scenario's steps as sentences, for people.

const PASSWORD_MASK = '••••••';
const ROLE_WORDS = {
    textbox: 'field',
    searchbox: 'search field',
    spinbutton: 'number field',
    combobox: 'drop-down',
    listitem: 'list item',
    menuitem: 'menu item',
    img: 'image',
};
const quoted = (text) => `“${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipEnd */ .Oq)(text, 160)}”`;
function targetText({ role, name, label, text, css, has, nth, within }) {
    const kind = role ? (ROLE_WORDS[role] ?? role) : 'field';
    const named = name ?? label;
    const what = css ? `element ${css}` : text ? `text ${quoted(text)}` : named ? `${quoted(named)} ${kind}` : kind;
    return [`the ${what}`, nth && `number ${nth}`, has && `with ${quoted(has)}`, within && `in ${targetText(within)}`]
        .filter(Boolean)
        .join(' ');
}
function rulesText({ contains, lacks, equals }) {
    return [
        ...(equals === undefined ? [] : [equals ? `is ${quoted(equals)}` : 'is empty']),
        ...(contains ? [`contains ${quoted(contains)}`] : []),
        ...(lacks ? [`does not contain ${quoted(lacks)}`] : []),
    ];
}
function responseText({ status, headers = {}, json = {}, order, ...rules }) {
    return [
        ...(status ? [`has status ${status}`] : []),
        ...Object.entries(headers).map(([name, part]) => `has ${quoted(part)} in ${name}`),
        ...Object.entries(json).map(([path, value]) => `has ${path} = ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipEnd */ .Oq)(JSON.stringify(value), 160)}`),
        ...(order ? [`lists ${order.map(quoted).join(', then ')}`] : []),
        ...rulesText(rules),
    ].join(' and ');
}
function requestText({ method, path, json, form, body, times }) {
    const mask = (key, part) => (/passw/i.test(key) ? PASSWORD_MASK : part);
    const sent = body ?? ((json ?? form) === undefined ? '' : JSON.stringify(json ?? form, mask));
    return `send ${method} ${path}${sent && ` with ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipEnd */ .Oq)(sent, 160)}`}${times ? `, ${times} times` : ''}`;
}
function phrase(step) {
    const on = 'on' in step && step.on ? targetText(step.on) : 'the page';
    switch (step.do) {
        case 'goto':
            return `open ${step.path}`;
        case 'reload':
            return 'reload the page';
        case 'click':
            return `${step.how ? `${step.how}-` : ''}click ${on}`;
        case 'scroll':
            return `scroll to the ${step.to}`;
        case 'hover':
            return `point at ${on}`;
        case 'fill':
            if (!step.value)
                return `clear ${on}`;
            return `type ${/passw/i.test(on) ? PASSWORD_MASK : quoted(step.value)} into ${on}`;
        case 'select':
            return `choose ${quoted(step.value)} in ${on}`;
        case 'press':
            return `press ${step.key}${step.on ? ` in ${on}` : ''}`;
        case 'upload':
            return `upload ${step.file} to ${on}`;
        case 'remember':
            return `note ${on} as ${step.as}`;
        case 'request':
            return requestText(step);
        case 'expect-visible':
            return `${on} is visible`;
        case 'expect-absent':
            return `${on} is not shown`;
        case 'expect-count':
            return `${on} appears ${step.equals === 1 ? 'once' : `${step.equals} times`}`;
        case 'expect-state':
            return `${on} is ${step.is === 'in-window' ? 'in the window without scrolling' : step.is}`;
        case 'expect-order':
            return `${on} shows ${step.texts.map(quoted).join(', then ')}`;
        case 'expect-position':
            return `${on} is ${step.is.replace('-', ' ')} ${targetText(step.of)}`;
        case 'expect-text':
        case 'expect-value':
            return `${on} ${rulesText(step).join(' and ')}`;
        case 'expect-attribute':
        case 'expect-style':
            return `the ${step.name} of ${on} ${rulesText(step).join(' and ')}`;
        case 'expect-url':
            return `the address ${rulesText(step).join(' and ')}`;
        case 'expect-response':
            return `the response ${responseText(step)}`;
    }
}
function stepText(step) {
    return phrase(step).replace(/^./, (first) => first.toUpperCase());
}


/***/ })

};
