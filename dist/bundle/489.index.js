export const id = 489;
export const ids = [489];
export const modules = {

/***/ 3244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RX: () => (/* binding */ hasLabel),
/* harmony export */   SH: () => (/* binding */ NO_KEY),
/* harmony export */   Tm: () => (/* binding */ MERGE_QUEUE),
/* harmony export */   gp: () => (/* binding */ pathSkipOf),
/* harmony export */   j: () => (/* binding */ skipOf),
/* harmony export */   yt: () => (/* binding */ NO_ISSUE)
/* harmony export */ });
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5916);

const MERGE_QUEUE = {
    cause: 'skipped',
    reason: 'Each pull request was gated before it entered the merge queue.',
    remedy: '',
};
const NO_KEY = {
    cause: 'no-key',
    reason: 'GitHub gives no secrets to a run for a fork or for Dependabot, so there is no model key.',
    remedy: "Add the workflow_run workflow from issuegate's docs/forks.md, which audits such pull requests safely.",
};
const NO_ISSUE = {
    cause: 'no-issue',
    reason: 'The pull request links no issue.',
    remedy: 'To have it audited, write "Fixes #N" or "Part of #N" in its description.',
};
function hasLabel(pull, name) {
    return pull.labels.some((label) => label.toLowerCase() === name.trim().toLowerCase());
}
function skipOf(pull, { skip }) {
    for (const rule of skip) {
        const [kind, label] = [rule.toLowerCase(), rule.slice('label:'.length).trim()];
        if (kind === 'drafts' && pull.draft)
            return skipped('It is a draft.', 'Mark it ready for review');
        if (kind === 'bots' && pull.author?.endsWith('[bot]'))
            return skipped('A bot opened it.', 'Take bots out of skip');
        if (kind.startsWith('label:') && hasLabel(pull, label)) {
            return skipped(`It has the label "${label}".`, 'Remove the label');
        }
    }
    return null;
}
/** A glob that starts with `!` takes files out again. */
function pathSkipOf({ files }, paths) {
    const wanted = paths.filter((glob) => !glob.startsWith('!')).map(_text_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k);
    const unwanted = paths.filter((glob) => glob.startsWith('!')).map((glob) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(glob.slice(1)));
    const matches = (path) => (wanted.length === 0 || wanted.some((test) => test(path))) && !unwanted.some((test) => test(path));
    if (files.some((file) => matches(file.path) || matches(file.oldPath)))
        return null;
    return skipped('It changes no file that matches paths.', 'Widen paths');
}
function skipped(reason, step) {
    return { cause: 'skipped', reason, remedy: `${step} to have it audited.` };
}


/***/ }),

/***/ 7986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ noticesBeside),
/* harmony export */   L: () => (/* binding */ checkBlocks)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6676);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5274);


const OUTPUT_CHARACTERS_PER_ITEM = 60;
// Enough for the assertion; the stack after it is in the output.
const FAILURE_CHARACTERS = 160;
const STATUSES = {
    passed: { mark: 'met', note: null },
    failed: { mark: 'unmet', note: null },
    'already-failing': { mark: 'partial', note: 'already failing' },
    'not-measured': { mark: 'not-examined', note: 'not measured' },
};
/** A line for each check, with the details folded; `stress` says when those are more than background. */
function checkBlocks({ test, lint, coverage }, pen, stress) {
    const parts = [
        test && { name: 'Tests', check: test, details: testDetails(test, pen) },
        lint && { name: 'Lint', check: lint, details: lintDetails(lint, pen) },
        coverage && { name: 'Coverage', check: coverage, details: coverageDetails(coverage, pen) },
    ].filter((part) => part !== null);
    if (parts.length === 0)
        return [];
    const details = parts.flatMap(({ name, check, details }, index) => {
        // Checks can share a command, or a failed setup.
        const repeats = parts.slice(0, index).some((earlier) => shownOutput(earlier.check) === shownOutput(check));
        const body = [...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(details), ...(repeats ? [] : output(check, pen))];
        if (body.length === 0 && check.command === null)
            return [];
        const exit = check.exit_code !== null && `exit code ${check.exit_code}`;
        return [...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)((0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)([pen.strong(name), check.command && pen.code(check.command), exit])), ...body];
    });
    return [
        { kind: 'marked', items: parts.map(({ name, check }) => summary(name, check, pen)) },
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .fold */ .AU)('Check details', details, {
            background: stress === 'if-failing' && parts.every(({ check }) => check.status === 'passed'),
        }),
    ];
}
/** Leaves out the notices that a check's own line already gives, such as a missing sandbox. */
function noticesBeside(checks, notices) {
    const summaries = Object.values(checks ?? {}).map((check) => check?.summary);
    return notices.filter((notice) => !summaries.includes(notice));
}
function summary(name, check, pen) {
    const { mark, note } = STATUSES[check.status];
    const notes = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)([note, check.basis === 'exit-code' && 'exit code only']).filter((words) => !check.summary.toLowerCase().includes(words));
    return {
        mark,
        text: `${pen.strong(name)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${pen.prose(check.summary)}`,
    };
}
function shownOutput(check) {
    return check.status === 'passed' ? '' : check.output.trim();
}
function output(check, pen) {
    const text = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipMiddle */ .e9)(shownOutput(check), pen.items * OUTPUT_CHARACTERS_PER_ITEM);
    return text ? [{ kind: 'code', language: 'text', text }] : [];
}
function testDetails(check, pen) {
    const names = (label, tests) => tests.length > 0 && `${label}: ${(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(tests, pen.items, pen.code).join(', ')}`;
    const { totals } = check;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)([
        totals && `In all: ${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`,
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(check.newly_failing, pen.items, ({ name, message }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)([`Newly failing: ${pen.code(name)}`, pen.prose((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipEnd */ .Oq)(message, FAILURE_CHARACTERS))])),
        names('Vanished', check.vanished),
        names('Newly skipped', check.newly_skipped),
        names('Flaky', check.flaky),
        names('Failing before the change too', check.already_failing),
        names('Now passing', check.fixed),
        names('Added', check.added),
    ]);
}
function lintDetails(check, pen) {
    const describe = ({ path, line, rule, message }) => {
        const place = path && (line === null ? pen.code(path) : pen.lines({ path, side: 'head', start: line, end: line }));
        return `New: ${(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)([place, rule && pen.code(rule), pen.prose(message)])}`;
    };
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)([
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(check.new_findings, pen.items, describe),
        check.newly_suppressed > 0 && `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(check.newly_suppressed, 'finding')} newly suppressed`,
    ]);
}
function coverageDetails({ percent, minimum, total_percent: total, uncovered }, pen) {
    // Rounded down, so that 79.99 does not read as a minimum of 80 reached.
    const share = (label, value) => value !== null && `${label} ${Math.floor(value * 10 + 1e-9) / 10}%`;
    const ranges = uncovered.flatMap(({ path, lines }) => rangesOf(lines).map((range) => ({ path, ...range })));
    const places = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(ranges, pen.items, (range) => pen.lines({ ...range, side: 'head' }));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)([
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)([share('Changed lines', percent), share('Minimum', minimum), share('Whole project', total)]),
        places.length > 0 && `Not covered: ${places.join(', ')}`,
    ]);
}
function rangesOf(lines) {
    const ranges = [];
    for (const line of lines.toSorted((a, b) => a - b)) {
        const last = ranges.at(-1);
        if (last && line <= last.end + 1)
            last.end = line;
        else
            ranges.push({ start: line, end: line });
    }
    return ranges;
}


/***/ }),

/***/ 5086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ MAX_COMMENT_BYTES),
/* harmony export */   w: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5274);
/* harmony import */ var _markdown_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(149);
/* harmony import */ var _markdown_pen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5884);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9918);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(638);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9743);






// GitHub's limit is 65,536 characters.
const MAX_COMMENT_BYTES = 60_000;
const FULL = { characters: 1000, items: 50, rows: 1000, probeSources: true };
const SHORT = { characters: 400, items: 10, rows: 1000, probeSources: true };
const BRIEF = { characters: 200, items: 5, rows: 100, probeSources: false };
const BARE = { characters: 100, items: 2, rows: 20, probeSources: false };
const LEAST = { characters: 80, items: 1, rows: 3, probeSources: false };
/** Detail gives way to the patch, but only so far: the verdict's evidence matters more. */
const ATTEMPTS = [
    ...[FULL, SHORT, BRIEF].map((detail) => ({ detail, patch: true })),
    ...[FULL, SHORT, BRIEF, BARE, LEAST].map((detail) => ({ detail, patch: false })),
];
/** The pull request's comment, or the job summary: the fullest form that fits. Nothing is ever cut mid-block. */
function renderComment(review, { maxBytes, repositoryUrl }) {
    let text = '';
    for (const blocks of forms(review, repositoryUrl)) {
        text = `${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l)(blocks)}\n`;
        if (Buffer.byteLength(text) <= maxBytes)
            break;
    }
    return text;
}
function* forms(review, repositoryUrl) {
    const penFor = (detail) => (0,_markdown_pen_js__WEBPACK_IMPORTED_MODULE_4__/* .markdownPen */ .r)({ ...detail, repositoryUrl, change: review.change });
    const shortened = (0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)('Shortened to fit. The file that the `review-path` output names holds everything.');
    for (const { detail, patch } of ATTEMPTS) {
        const blocks = (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportBlocks */ .D)(review, penFor(detail), { ...detail, patch });
        const appeal = repositoryUrl === null ? [] : (0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .howToAppeal */ .Zr)(review, penFor(detail));
        yield blocks.toSpliced(-1, 0, ...(detail === FULL ? [] : shortened), ...appeal);
    }
    const pen = penFor(LEAST);
    yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K)(review, pen), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)(review.repair?.patch && (0,_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .pointer */ .Wn)(pen)), ...shortened];
    yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K)(review, pen)];
}


/***/ }),

/***/ 5274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   Bs: () => (/* binding */ dotted),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   fW: () => (/* binding */ placeName),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
function present(parts) {
    return parts.filter((part) => Boolean(part));
}
/** The dot between two parts takes the place of a full stop. */
function dotted(parts) {
    return present(parts)
        .map((part, index, all) => (index < all.length - 1 ? part.replace(/(?<=[a-z])\.$/, '') : part))
        .join(' · ');
}
// Each of these gives no block when there is nothing to show.
function paragraph(text) {
    return text ? [{ kind: 'paragraph', text }] : [];
}
function list(items) {
    return items.length > 0 ? [{ kind: 'list', items }] : [];
}
function fold(title, blocks, options = {}) {
    return blocks.length > 0 ? [{ kind: 'fold', title, blocks, ...options }] : [];
}
/** As many items as there is room for, then a count of the rest. */
function some(items, room, show) {
    const rest = items.length - room;
    return [...items.slice(0, room).map(show), ...(rest > 0 ? [`and ${rest.toLocaleString('en-US')} more`] : [])];
}
function dollars(cost) {
    if (cost === null)
        return 'cost unknown';
    return cost > 0 && cost < 0.005 ? 'under $0.01' : `$${cost.toFixed(2)}`;
}
function placeName({ path, start, end }) {
    return `${path}:${start}${end > start ? `-${end}` : ''}`;
}


/***/ }),

/***/ 3846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ BASES),
/* harmony export */   p: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6676);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5274);


const BASES = { read: 'Read', ran: 'Ran', measured: 'Measured' };
const RESULTS = ['counterexample', 'probe', 'test', 'check'];
/** A line for each input or run with its outcome, and one line of the places that a reader can check. */
function evidenceLines(evidence, pen) {
    const show = (items) => (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(items, pen.items, (item) => describe(item, pen));
    return {
        results: show(RESULTS.flatMap((kind) => evidence.filter((item) => item.kind === kind))),
        places: (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .dotted */ .Bs)(show(evidence.filter(({ kind }) => !RESULTS.includes(kind)))),
    };
}
function counterexample({ input, expected, actual, ran }, pen) {
    const value = (text) => (text === '' ? 'nothing' : pen.code(text.replace(/^`([^`]+)`$/, '$1')));
    return `${value(input)} ${ran ? 'gave' : 'would give'} ${value(actual)}, expected ${value(expected)}`;
}
function describe(item, pen) {
    switch (item.kind) {
        case 'counterexample':
            return counterexample(item, pen);
        case 'lines':
            if (item.side === 'base')
                return `${pen.lines(item)} (removed)`;
            return item.changed ? pen.lines(item) : `${pen.lines(item)} (already in the repository)`;
        case 'changed-files':
            return `the list of ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(item.count, 'changed file')}`;
        case 'search':
            return `no match for ${pen.code(item.text)} in ${item.glob === null ? 'the repository' : pen.code(item.glob)}`;
        case 'check':
            return `${item.check === 'test' ? 'tests' : item.check} (${pen.prose(item.summary)})`;
        case 'probe':
            return `probe ${pen.code(item.path)} ${item.passes ? 'failed before, passes now' : 'fails'}`;
        case 'test':
            return `new test ${pen.code(item.name)} failed before, passes now`;
    }
}


/***/ }),

/***/ 1861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findingBlocks)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5274);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3846);


/** Most pressing first. */
const KINDS = {
    'gate-edited': 'Gate edited',
    regression: 'Regression',
    'weakened-check': 'Weakened check',
    'unsupported-claim': 'Unsupported claim',
    'test-needs-update': 'Test needs an update',
    'vacuous-test': 'Test passes without the change',
    'out-of-scope': 'Not asked for',
};
function findingBlocks(findings, pen) {
    if (findings.length === 0)
        return [];
    const order = Object.keys(KINDS);
    const sorted = findings.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
    return [
        { kind: 'heading', mark: null, text: 'Findings' },
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(sorted, pen.items, (finding) => describe(finding, pen))),
    ];
}
function describe({ kind, basis, summary, evidence }, pen) {
    const label = kind === 'regression' && basis === 'read' ? 'Likely regression' : KINDS[kind];
    const { results, places } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceLines */ .p)(evidence, pen);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .dotted */ .Bs)([`${pen.strong(label)} (${basis}): ${pen.prose(summary)}`, ...results, places]);
}


/***/ }),

/***/ 535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ verdictLine),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   YP: () => (/* binding */ standingOf)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6676);
/* harmony import */ var _text_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4142);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5274);



const MAX_STATUS_DESCRIPTION = 140;
const CAUSES = {
    setup: 'the set-up needs a correction',
    'no-key': 'this run has no model key',
    model: 'the model gave no usable answer',
    'too-large': 'the change exceeds a limit',
    timeout: 'time ran out',
    unconfirmed: 'the evidence could not be confirmed',
    'not-measured': 'a check could not be measured',
    'nothing-checkable': 'nothing here can be checked',
    'no-issue': 'no issue is linked',
    'issue-unreadable': 'the issue could not be read',
    github: 'a request to GitHub failed',
    internal: 'issuegate itself failed',
    skipped: null,
    overridden: null,
};
const STANDINGS = {
    satisfied: { mark: 'met', word: 'Satisfied' },
    partial: { mark: 'partial', word: 'Partial' },
    missing: { mark: 'unmet', word: 'Missing' },
    unknown: { mark: 'not-examined', word: 'Not audited' },
};
function standingOf({ verdict, cause }) {
    if (cause === 'skipped')
        return { mark: 'skipped', word: 'Skipped' };
    if (cause === 'overridden')
        return { mark: 'overridden', word: 'Overridden' };
    return STANDINGS[verdict];
}
/** The commit status's description: plain text. */
function headline(review) {
    const { word } = standingOf(review);
    const line = review.reason ? `${word}: ${review.reason}` : verdictLine(review, (ref) => ref);
    // GitHub refuses a description with characters outside the Basic Multilingual Plane.
    const plain = line.replace(/[\ud800-\udfff]/g, '').replace(/\s+/g, ' ');
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipEnd */ .Oq)((0,_text_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .s)(plain).trim(), MAX_STATUS_DESCRIPTION);
}
/** The answer in our own words, but for the issue's name. */
function verdictLine(review, name) {
    const { word } = standingOf(review);
    const { issues, requirements, cause } = review;
    if (requirements.every(({ status }) => status === 'not-examined')) {
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([word, cause && CAUSES[cause]]).join(': ');
    }
    const [first] = issues;
    const only = first && issues.length === 1 ? name(first.ref, first.url) : null;
    const subject = only === null ? ` in ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(issues.length, 'issue')}` : ` of ${only}`;
    return `${word}${review.verdict === 'unknown' ? ' in full' : ''}: ${tally(requirements, subject)}`;
}
function tally(requirements, subject = '') {
    const having = (status) => requirements.filter((requirement) => requirement.status === status).length;
    const also = (status, words) => having(status) > 0 && `${having(status)} ${words}`;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        `${having('met')} of ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(requirements.length, 'requirement')}${subject} met`,
        also('waived', 'waived'),
        also('deferred', 'deferred'),
        also('needs-human', having('needs-human') === 1 ? 'needs a person' : 'need a person'),
        also('not-examined', 'not examined'),
    ]).join(', ');
}


/***/ }),

/***/ 149:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ EMOJI),
/* harmony export */   l: () => (/* binding */ toMarkdown)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8371);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7282);



const EMOJI = {
    met: '✅',
    unmet: '❌',
    partial: '🟡',
    'needs-human': '👤',
    'not-examined': '⚠️',
    waived: '☑️',
    deferred: '⏳',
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
        case 'footer':
            return `<sub>${block.text}</sub>`;
        case 'list':
            return block.items.map((item) => `- ${item}`).join('\n');
        case 'marked':
            return block.items.map(({ mark, text }) => `${EMOJI[mark]} ${text}`).join('<br>');
        case 'table': {
            const rows = block.rows.map(({ mark, title, details }) => [
                EMOJI[mark],
                title.join('<br>'),
                details.join('<br>'),
            ]);
            const line = (cells) => `| ${cells.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .cell */ .Hn).join(' | ')} |`;
            return [['', ...block.columns], ['---', '---', '---'], ...rows].map(line).join('\n');
        }
        case 'code':
            // A patch must stay exact; other text loses its colours and shows what would be invisible.
            return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fence */ .EU)(block.language === 'diff' ? block.text : (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_2__/* .revealInvisible */ .h)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(block.text)), block.language);
        case 'fold':
            return `<details><summary>${block.title}</summary>\n\n${toMarkdown(block.blocks)}\n\n</details>`;
    }
}


/***/ }),

/***/ 5884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ markdownPen)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6676);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5274);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7282);



const ISSUE_REF = /^(?:[a-z\d][\w.-]{0,99}\/[\w.-]{1,100})?#\d{1,12}$/i;
const COMMIT_ID = /^[\da-f]{7,64}$/;
// GitHub renders these, and then ignores a line anchor.
const RENDERED = /\.(md|markdown|mdx|rst|adoc|asciidoc|org|textile|csv|tsv|ipynb|svg)$/i;
const MAX_URL_CHARACTERS = 1000;
function markdownPen({ characters, items, repositoryUrl, change }) {
    const code = (text) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inlineCode */ .ti)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipEnd */ .Oq)(text, characters));
    const linked = (markup, url) => {
        const target = url && repositoryUrl && onServer(url, repositoryUrl);
        return target ? `[${markup}](${target})` : null;
    };
    return {
        items,
        code,
        prose: (text) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .tJ)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipEnd */ .Oq)(text, characters)),
        strong: (markup) => markup && `**${markup}**`,
        link: (markup, url) => linked(markup, url) ?? markup,
        issue: (ref, url) => (ISSUE_REF.test(ref) && linked(ref.replaceAll('_', '\\_'), url)) || code(ref),
        lines: (place) => {
            const label = code((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .placeName */ .fW)(place));
            const blob = blobPath(change?.[place.side], place.path);
            const anchor = `#L${place.start}${place.end > place.start ? `-L${place.end}` : ''}`;
            return linked(label, blob && `${repositoryUrl?.replace(/\/$/, '')}/${blob}${anchor}`) ?? label;
        },
    };
}
function blobPath(commit, path) {
    const parts = path.replace(/\p{Surrogate}/gu, '\ufffd').split('/');
    if (!commit || !COMMIT_ID.test(commit) || parts.includes('..'))
        return null;
    return `blob/${commit}/${parts.map(encodeURIComponent).join('/')}${RENDERED.test(path) ? '?plain=1' : ''}`;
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


/***/ }),

/***/ 7282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Hn: () => (/* binding */ cell),
/* harmony export */   tJ: () => (/* binding */ inert),
/* harmony export */   ti: () => (/* binding */ inlineCode)
/* harmony export */ });
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8371);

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
    const shown = (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .revealInvisible */ .h)(text)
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
            return (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .dropInvisible */ .N)(part).split(/( )/).flatMap(wordPieces);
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

/***/ 9918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ repairBlocks),
/* harmony export */   Wn: () => (/* binding */ pointer),
/* harmony export */   lR: () => (/* binding */ ASSURANCES)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6676);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8371);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5274);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9743);




const ASSURANCES = {
    'fails-before-passes-now': {
        label: 'failed before, passes now',
        sentence: 'A test or check that failed without this patch passes with it, and no check got worse.',
    },
    'coverage-gained': {
        label: 'coverage gained',
        sentence: 'The tests in this patch pass and cover more of the changed lines.',
    },
    'broke-nothing': {
        label: 'broke nothing',
        sentence: 'No check got worse with this patch, but no test shows that it works.',
    },
    untested: { label: 'untested', sentence: 'This patch is untested: it was only read, and no check ran on it.' },
};
const STOPS = {
    'target-reached': 'target reached',
    'max-iterations': 'no rounds left',
    plateau: 'scores stopped improving',
    'near-identical': 'drafts nearly identical',
    oscillation: 'back at an earlier draft',
    'trivial-changes': 'only trivial changes',
    'cost-spent': 'budget spent',
    'time-spent': 'time spent',
    'gave-up': 'the generator gave up',
    'model-fault': 'model fault',
};
function repairBlocks(review, pen, patchFits) {
    const { repair } = review;
    if (!repair)
        return [];
    const pinned = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(repair.pinned_tests, pen.items, pen.code).join(', ');
    const history = [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)(pinned && `These tests pin the old behaviour and are left to a person: ${pinned}`),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)(ending(repair, pen)),
        ...roundsTable(repair, pen),
    ];
    if (repair.patch === null)
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(`No patch to suggest (${STOPS[repair.stop]})`, history);
    const { label, sentence } = ASSURANCES[repair.assurance ?? 'untested'];
    const met = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(repair.fixes, pen.items, (id) => (0,_requirements_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(id, review, pen)).join(', ');
    const claims = [
        sentence,
        met && `Audited again, the patched code meets ${met}.`,
        'It does not count toward the verdict.',
    ];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(`Suggested patch (${label})`, [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(claims).join(' ')),
        ...(patchFits ? patchBlocks(repair.patch, pen) : (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)(pointer(pen))),
        ...history,
    ]);
}
function pointer(pen) {
    return `The patch is too large to show here. The file that the ${pen.code('patch-path')} output names holds all of it, as does the job summary up to 1 MB.`;
}
function patchBlocks(patch, pen) {
    const survivesCopying = !patch.includes('\r') && (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_2__/* .revealInvisible */ .h)(patch) === patch;
    const advice = survivesCopying
        ? `Save it as ${pen.code('fix.patch')} and run ${pen.code('git apply fix.patch')}.`
        : `It holds carriage returns or invisible characters, which copying may lose: give ${pen.code('git apply')} the file from ${pen.code('patch-path')} or ${pen.code('--out')}.`;
    return [{ kind: 'code', language: 'diff', text: patch }, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)(advice)];
}
function ending({ stop, reason, rounds, cost }, pen) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .dotted */ .Bs)([`Stopped after ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(rounds.length, 'round')}: ${STOPS[stop]}`, pen.prose(reason), (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(cost)]);
}
function roundsTable({ rounds, best, patch }, pen) {
    const rows = rounds.map((round) => roundRow(round, patch !== null && round.number === best, pen));
    return rows.length > 0 ? [{ kind: 'table', columns: ['Round', 'Result'], rows }] : [];
}
function roundRow({ number, gates, score, scores, defects }, offered, pen) {
    const oneDecimal = (value) => Math.round(value * 10) / 10;
    const parts = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(scores, pen.items, (part) => `${pen.prose(part.criterion)} ${oneDecimal(part.score)}`).join(', ');
    return {
        mark: gates.every(({ passed }) => passed) ? 'met' : 'unmet',
        title: [`${pen.strong(`Round ${number}`)}${offered ? ' (this patch)' : ''}`],
        details: [
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(gates, pen.items, ({ name, passed, summary }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([`${pen.prose(name)}${passed ? '' : ` ${pen.strong('failed')}`}`, pen.prose(summary)]).join(': ')),
            score === null ? 'Not scored' : `Score ${oneDecimal(score)} of 10${parts && ` (${parts})`}`,
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(defects, pen.items, (defect) => `Critic: ${pen.prose(defect)}`),
        ],
    };
}


/***/ }),

/***/ 638:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ reportBlocks),
  K: () => (/* binding */ titleBlock)
});

// EXTERNAL MODULE: ./build/compiled/text/clip.js
var clip = __webpack_require__(6676);
// EXTERNAL MODULE: ./build/compiled/render/checks.js
var checks = __webpack_require__(7986);
// EXTERNAL MODULE: ./build/compiled/render/document.js
var render_document = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/compiled/render/findings.js
var findings = __webpack_require__(1861);
// EXTERNAL MODULE: ./build/compiled/render/headline.js
var headline = __webpack_require__(535);
// EXTERNAL MODULE: ./build/compiled/render/requirements.js
var requirements = __webpack_require__(9743);
;// CONCATENATED MODULE: ./build/compiled/render/proof.js



const OUTPUT_CHARACTERS = 1500;
const OUTCOMES = {
    passes: 'passes with this change',
    fails: 'fails with this change',
    'too-strict': 'asks more than the issue does, so it settles nothing',
    flaky: 'is flaky, so it settles nothing',
    'not-run': 'could not run, so it settles nothing',
};
function proofBlocks(review, pen, withSources) {
    if (!review.proof)
        return [];
    const { probes, unproven, withdrawn } = review.proof;
    const name = (id) => pen.strong(id === null ? 'Regression' : (0,requirements/* nameOf */.Vb)(id, review, pen));
    const shown = probes.slice(0, pen.items);
    const stayedRead = (0,render_document/* some */.zN)(unproven, pen.items, (item) => `${name(item.requirement)} stays as read: ${pen.prose(item.reason)}`);
    const refuted = (0,render_document/* some */.zN)(withdrawn, pen.items, (item) => `${name(item.requirement)} ${pen.prose(item.accusation)}`);
    return [
        ...(0,render_document/* fold */.AU)(probesTitle(review.proof), [
            ...shown.flatMap((probe) => probeBlocks(probe, name(probe.requirement), pen, withSources)),
            ...(0,render_document/* paragraph */.FY)(probes.length > shown.length && `Not shown: ${probes.length - shown.length} more.`),
            ...(0,render_document/* list */.p_)(stayedRead),
        ]),
        ...(0,render_document/* fold */.AU)(`Accusations withdrawn after running them (${withdrawn.length})`, (0,render_document/* list */.p_)(refuted)),
    ];
}
function probesTitle({ probes }) {
    const failing = probes.filter(({ outcome }) => outcome === 'fails').length;
    return `Probes (${probes.length || 'none ran'}${failing > 0 ? `, ${failing} failing` : ''})`;
}
function probeBlocks(probe, name, pen, withSource) {
    const intro = `${name} ${pen.code(probe.path)} ${OUTCOMES[probe.outcome]}. With that file in place, run ${pen.code(probe.command)}`;
    const output = probe.outcome === 'passes' ? '' : (0,clip/* clipMiddle */.e9)(probe.output.trim(), OUTPUT_CHARACTERS);
    const code = (text) => ({ kind: 'code', language: 'text', text });
    if (!withSource)
        return (0,render_document/* paragraph */.FY)(intro);
    return [...(0,render_document/* paragraph */.FY)(intro), code(probe.source), ...(output ? [...(0,render_document/* paragraph */.FY)('It printed:'), code(output)] : [])];
}

// EXTERNAL MODULE: ./build/compiled/render/repair.js
var repair = __webpack_require__(9918);
;// CONCATENATED MODULE: ./build/compiled/render/report.js








/** Everything that a person is told of a review, in order. */
function reportBlocks(review, pen, room) {
    const { reason, suggested_follow_up: next } = review;
    const notices = (0,checks/* noticesBeside */.A)(review.checks, review.notices);
    return [
        titleBlock(review, pen),
        ...(0,render_document/* paragraph */.FY)(reason && pen.prose(reason)),
        ...(0,render_document/* paragraph */.FY)(next && `${pen.strong('Next:')} ${pen.prose(next)}`),
        ...(0,requirements/* sinceLastPush */.hc)(review, pen),
        ...(0,requirements/* issueBlocks */.eT)(review, pen, room.rows),
        ...(0,requirements/* closingWarnings */.Hl)(review, pen),
        ...(0,render_document/* some */.zN)(notices, pen.items, pen.prose).map((text) => ({ kind: 'warning', text })),
        ...(0,findings/* findingBlocks */.Y)(review.findings, pen),
        ...report_checks(review, pen),
        ...(0,repair/* repairBlocks */.Kh)(review, pen, room.patch),
        ...proofBlocks(review, pen, room.probeSources),
        ...notRead(review, pen),
        ...(0,requirements/* quotations */.gG)(review, pen),
        ...footer(review, pen),
    ];
}
function titleBlock(review, pen) {
    // Said only where the verdict alone would mislead.
    const obvious = review.verdict === (review.passed ? 'satisfied' : 'missing');
    const gate = obvious ? '' : ` (gate ${review.passed ? 'passes' : 'fails'})`;
    return { kind: 'title', mark: (0,headline/* standingOf */.YP)(review).mark, text: `${(0,headline/* verdictLine */.MT)(review, pen.issue)}${gate}` };
}
function report_checks(review, pen) {
    const blocks = review.checks ? (0,checks/* checkBlocks */.L)(review.checks, pen, 'if-failing') : [];
    // Otherwise they would read as part of the section above.
    const needsHeading = blocks.length > 0 && (review.findings.length > 0 || review.issues.length > 1);
    return needsHeading ? [{ kind: 'heading', mark: null, text: 'Checks' }, ...blocks] : blocks;
}
function notRead({ change }, pen) {
    if (!change)
        return [];
    const files = (0,render_document/* some */.zN)(change.not_read, pen.items, ({ path, why }) => `${pen.code(path)} (${why})`);
    return (0,render_document/* fold */.AU)(`Not read (${change.not_read.length.toLocaleString('en-US')} of ${(0,clip/* count */.U9)(change.files, 'file')})`, (0,render_document/* list */.p_)(files));
}
function footer({ change, usage, reused }, pen) {
    const tokens = usage.input_tokens + usage.output_tokens;
    const called = usage.calls > 0;
    const text = (0,render_document/* dotted */.Bs)([
        'issuegate',
        change && (change.head === null ? 'working tree' : `commit ${pen.prose(change.head.slice(0, 7))}`),
        (called || reused) && usage.model && pen.prose(usage.model),
        reused && 'findings reused from an earlier run',
        called && (tokens < 1000 ? (0,clip/* count */.U9)(tokens, 'token') : `${Math.round(tokens / 1000)}k tokens`),
        called && (0,render_document/* dollars */.E9)(usage.cost),
        usage.seconds >= 0.5 && `${Math.round(usage.seconds)} s`,
    ]);
    return [{ kind: 'footer', text }];
}


/***/ }),

/***/ 9743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ closingWarnings),
/* harmony export */   ND: () => (/* binding */ grounds),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Zr: () => (/* binding */ howToAppeal),
/* harmony export */   eT: () => (/* binding */ issueBlocks),
/* harmony export */   gG: () => (/* binding */ quotations),
/* harmony export */   hc: () => (/* binding */ sinceLastPush)
/* harmony export */ });
/* harmony import */ var _result_requirement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9797);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6676);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5274);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3846);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(535);





/** In the order that rows are kept when there is no room for all. */
const STATUSES = {
    unmet: 'Unmet',
    'not-examined': 'Not examined',
    'needs-human': 'Needs a person',
    waived: 'Waived',
    deferred: 'Deferred',
    met: 'Met',
};
/** Each issue with its table. `rows` is the room that all the tables share. */
function issueBlocks(review, pen, rows) {
    const urgency = ({ status, core }) => Object.keys(STATUSES).indexOf(status) * 2 - Number(core);
    const shown = new Set(review.requirements.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, rows));
    const hidden = review.requirements.length - shown.size;
    const tables = review.issues.slice(0, rows).flatMap((issue) => {
        const own = requirementsOf(issue, review);
        const rows = own.filter((item) => shown.has(item)).map((item) => row(item, pen, review.suggested_follow_up));
        return [
            ...(review.issues.length > 1 ? issueHeading(issue, own, pen, review) : (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(subIssueProgress(issue))),
            ...(rows.length > 0 ? [{ kind: 'table', columns: ['Requirement', 'Evidence'], rows }] : []),
        ];
    });
    return [...tables, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(hidden > 0 && `Not shown: ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(hidden, 'requirement')}.`)];
}
/** What a requirement's status rests on. */
function grounds({ status, basis, explanation, evidence, waiver }, pen) {
    if (waiver) {
        const who = `${pen.code(waiver.by)}${waiver.own ? `, ${pen.strong("this pull request's own author")}` : ''}`;
        return [(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([`${pen.link('Waived', waiver.url)} by ${who}`, pen.prose(waiver.reason)]).join(': ')];
    }
    const label = basis && (status === 'met' || status === 'unmet') ? _evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .BASES */ .N[basis] : STATUSES[status];
    const { results, places } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceLines */ .p)(evidence, pen);
    const repeats = evidence.some((item) => item.kind === 'check' && item.summary === explanation);
    // What ran and passed needs no account from the model.
    const said = repeats || (status === 'met' && basis === 'ran' && results.length > 0) ? '' : pen.prose(explanation);
    // "Ran" must introduce what ran, not the model's account of it.
    const [first, ...rest] = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(basis === 'read' ? [said, ...results, places] : [...results, said, places]);
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([label, first]).join(': '), ...rest];
}
function sinceLastPush(review, pen) {
    const moved = review.requirements.filter(({ was }) => was !== null);
    const groups = Object.entries(STATUSES).map(([status, words]) => {
        const now = moved.filter((requirement) => requirement.status === status);
        const names = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(now, pen.items, (requirement) => nameOf((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .fullId */ .xQ)(requirement), review, pen));
        return now.length > 0 && `${names.join(', ')} now ${words.toLowerCase()}`;
    });
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(moved.length > 0 && `${pen.strong('Since the last push:')} ${(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)(groups)}`);
}
function closingWarnings(review, pen) {
    const isOpen = ({ status }) => status === 'unmet' || status === 'deferred';
    const unfinished = review.issues.filter((issue) => issue.closes && requirementsOf(issue, review).some(isOpen));
    const advice = (ref) => review.passed && `To keep it open, link it as ${pen.code(`Part of ${ref}`)}.`;
    // No issue's name may follow a closing keyword.
    return unfinished.slice(0, pen.items).map(({ ref, url }) => ({
        kind: 'warning',
        text: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([`${pen.issue(ref, url)} is unfinished, and merging will close it.`, advice(ref)]).join(' '),
    }));
}
/** For the comment of a failing gate, where a reader may disagree. */
function howToAppeal(review, pen) {
    const unmet = review.requirements.find(({ status }) => status === 'unmet');
    if (review.passed || !unmet)
        return [];
    const waive = pen.code(`/issuegate waive ${review.issues.length > 1 ? (0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .fullId */ .xQ)(unmet) : unmet.id} <reason>`);
    return [
        { kind: 'footer', text: `Disagree? A maintainer can comment ${waive} or ${pen.code('/issuegate recheck')}.` },
    ];
}
/** The words that each requirement comes from, so that a reader can check the paraphrase. */
function quotations(review, pen) {
    const quoted = review.requirements.filter(({ quote }) => quote);
    const show = (item) => `${pen.strong(nameOf((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .fullId */ .xQ)(item), review, pen))} “${pen.prose(item.quote)}”`;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)('Where the requirements come from', (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(quoted, pen.items, show)), { background: true });
}
/** `R2` where there is one issue; otherwise the full id, as a waiver takes it. */
function nameOf(id, review, pen) {
    return review.issues.length > 1 ? pen.code(id) : pen.prose(id.slice(id.lastIndexOf('/') + 1));
}
function requirementsOf(issue, review) {
    return review.requirements.filter((requirement) => requirement.issue === issue.ref);
}
function issueHeading(issue, own, pen, review) {
    const { mark, word } = (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP)(issue);
    const standing = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([word, own.length > 0 && (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(own)]).join(': ');
    const reason = issue.reason !== review.reason && issue.reason;
    return [
        { kind: 'heading', mark, text: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([pen.issue(issue.ref, issue.url), pen.prose(issue.title)]).join(' ') },
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)([standing, subIssueProgress(issue), reason && pen.prose(reason)])),
    ];
}
function subIssueProgress({ sub_issues: progress }) {
    return progress && `${progress.completed} of ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(progress.total, 'sub-issue')} completed`;
}
function row(requirement, pen, alreadySaid) {
    const { id, text, core, status, amendment, follow_up: next } = requirement;
    return {
        mark: status,
        title: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
            (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([pen.strong(pen.prose(id)), pen.prose(text), core && '(core)']).join(' '),
            amendment && `From ${pen.link('a comment', amendment.url)} by ${pen.code(amendment.author)}`,
        ]),
        details: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([...grounds(requirement, pen), next && !alreadySaid.includes(next) && `Next: ${pen.prose(next)}`]),
    };
}


/***/ }),

/***/ 8205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ DEFAULT_CONFIG_PATH),
/* harmony export */   e8: () => (/* binding */ CONFIG_VERSION),
/* harmony export */   o4: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2047);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6457);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7032);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6206);





const DEFAULT_CONFIG_PATH = '.github/issuegate.yml';
const CONFIG_VERSION = 1;
const MAX_CONFIG_CHARACTERS = 100_000;
/** Reads a config file's text, or throws a SetupError that names the file and everything wrong in it. */
function parseConfig(text, path) {
    const refuse = (problem) => new _setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${path}: ${problem}`);
    if (text.length > MAX_CONFIG_CHARACTERS)
        throw refuse('it is over 100,000 characters. Keep only settings in it.');
    const mapping = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()).safeParse(readYaml(text, refuse) ?? {});
    if (!mapping.success)
        throw refuse('expected lines of "name: value". Start any other text with #.');
    const entries = Object.entries(mapping.data).map(([name, value]) => [name.toLowerCase(), value]);
    const { version = CONFIG_VERSION, ...raw } = Object.fromEntries(entries);
    if (Number(version) !== CONFIG_VERSION) {
        throw refuse(`this release reads version ${CONFIG_VERSION} only. Correct "version" or upgrade issuegate.`);
    }
    const names = entries.map(([name]) => name);
    const problems = [
        ...names.filter((name, index) => names.indexOf(name) < index).map((name) => `"${name}" is set twice.`),
        ..._settings_js__WEBPACK_IMPORTED_MODULE_1__/* .NEVER_FROM_FILE */ .X1.filter((name) => name in raw).map((name) => `"${name}" never comes from this file: give it as an input or a flag.`),
        ...(0,_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .problemsWith */ .F)(raw),
    ];
    if (problems.length > 0)
        throw refuse(`${problems.join(' ')} Correct the file and run again.`);
    return raw;
}
function readYaml(text, refuse) {
    try {
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text);
        if (document.errors[0])
            throw document.errors[0];
        return document.toJS();
    }
    catch (error) {
        const [firstLine = ''] = error.message.split('\n');
        const hint = text.includes('\u00a0') ? 'retype its no-break spaces' : 'a glob that starts with * needs quotes';
        throw refuse(`${firstLine.replace(/:$/, '')}. Correct the YAML; ${hint}.`);
    }
}


/***/ })

};
