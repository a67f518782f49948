export const id = 964;
export const ids = [964];
export const modules = {

/***/ 1090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ settingDigests),
/* harmony export */   t: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6457);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(802);


const BEARING_ON_RESULTS = [
    'fail-on',
    'no-issue',
    'paths',
    'skip',
    'allow-repos',
    'quote-private-issues',
    'max-cost',
    'token-budget',
    'context-window',
    ..._settings_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_SETTINGS */ .TB,
];
/** Digests rather than values, since a command can hold a secret. */
function settingDigests(settings) {
    return Object.fromEntries(BEARING_ON_RESULTS.map((name) => [name, (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(settings[name] ?? null)]));
}
/** The names of whatever keeps two sets of results out of one report. */
function differences(one, other) {
    return [
        ...(one.url.toLowerCase() === other.url.toLowerCase() ? [] : ['repository']),
        ...(one.model === other.model ? [] : ['model']),
        ...Object.keys(one.settings).filter((name) => one.settings[name] !== other.settings[name]),
    ];
}


/***/ }),

/***/ 3596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ totalOf),
/* harmony export */   j: () => (/* binding */ estimate)
/* harmony export */ });
/* harmony import */ var _gate_skips_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3244);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4654);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5728);



// Rules of thumb, in tokens. The output includes thinking.
const PER_ISSUE = { input: 2000, output: 1500 };
const PER_READING = { input: 5000, output: 1500 };
const PER_CHANGED_LINE = 20;
// The judgement, and one more for a round of tools, a second look or the description.
const READINGS = 2;
/** From the size of each change alone, so it needs no model and no download. */
function estimate(pulls, plan, settings, price) {
    const audited = pulls.filter((pull) => !(0,_gate_skips_js__WEBPACK_IMPORTED_MODULE_0__/* .skipOf */ .j)({ ...pull, draft: false }, settings));
    const rows = audited.map(({ number, title, url, changedLines, links }) => {
        const output = links.length * PER_ISSUE.output + READINGS * PER_READING.output;
        const wanted = links.length * PER_ISSUE.input + READINGS * (PER_READING.input + changedLines * PER_CHANGED_LINE);
        const input = Math.min(wanted, settings['token-budget']);
        const cost = price && Math.min((input * price.input + output * price.output) / 1e6, settings['max-cost']);
        return { number, title, url, changed_lines: changedLines, tokens: input + output, cost };
    });
    const left = (0,_shard_js__WEBPACK_IMPORTED_MODULE_2__/* .budgetLeft */ .Lj)(plan);
    return {
        version: _records_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMAT_VERSION */ .Hp,
        repository: plan.repository,
        model: plan.model,
        cost: price && totalOf(rows.map(({ cost }) => cost ?? 0)),
        at_most: price && totalOf([Math.min(left, rows.length * settings['max-cost'])]),
        budget_left: totalOf([left]),
        pulls: rows,
    };
}
/** Dollars, without the noise of floating point. */
function totalOf(costs) {
    return Number(costs.reduce((sum, cost) => sum + cost, 0).toFixed(6));
}


/***/ }),

/***/ 4654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ resultSchema),
/* harmony export */   Fu: () => (/* binding */ planSchema),
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4377);
/* harmony import */ var _result_requirement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9797);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6757);



/** Of the results folder and of the report. */
const FORMAT_VERSION = 1;
const version = zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(FORMAT_VERSION);
const dollars = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative();
const stopSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['budget', 'rate-limit', 'model', 'setup']),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    remedy: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** What one results folder is about, and what has been spent on it. */
const planSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    version,
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    fail_on: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** A digest of each setting that bears on a result. */
    settings: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    last: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int().positive(),
    until: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$().nullable(),
    shard: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int().positive(), count: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int().positive().max(256) }),
    /** For all the shards together. */
    budget: dollars,
    /** By this shard over all its runs, with the attempts that gave no result. */
    spent: dollars,
    pulls: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int(), title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), merged_at: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
    notices: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    stop: stopSchema.nullable(),
});
/** The part of a Review that is kept. */
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_result_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICTS */ .b),
    missing_items: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    suggested_follow_up: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    version,
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    cause: _result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .causeSchema */ .zu.nullable(),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** An outage had a part in it, so the next run tries again. */
    provisional: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    issues: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
        verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_result_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICTS */ .b),
        reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    })),
    requirements: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .requirementSchema */ .L2),
    change: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        base: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        head: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
        files: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        not_read: zod__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY(Array.isArray),
    })
        .nullable(),
    notices: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    usage: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        calls: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        input_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        output_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        cost: dollars.nullable(),
        seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    }),
});


/***/ }),

/***/ 229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderBacktestTerminal),
/* harmony export */   V: () => (/* binding */ renderBacktestMarkdown)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6676);
/* harmony import */ var _render_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5274);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(535);
/* harmony import */ var _render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(149);
/* harmony import */ var _render_markdown_pen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5884);
/* harmony import */ var _render_requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9743);
/* harmony import */ var _render_terminal_blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3946);







const SECTIONS = [
    { outcome: 'blocked', heading: 'Would have been blocked', column: 'Why', mark: 'unmet' },
    { outcome: 'unknown', heading: 'Unknown: let through without a verdict', column: 'Why', mark: 'not-examined' },
    { outcome: 'passed', heading: 'Would have passed', column: 'Verdict', mark: null },
    { outcome: 'skipped', heading: 'Skipped', column: 'Why', mark: 'skipped' },
];
function renderBacktestMarkdown(report) {
    const penFor = (change) => (0,_render_markdown_pen_js__WEBPACK_IMPORTED_MODULE_4__/* .markdownPen */ .r)({ characters: 400, items: 5, repositoryUrl: report.url, change });
    return `${(0,_render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .toMarkdown */ .l)(blocks(report, penFor))}\n`;
}
function renderBacktestTerminal(report, options) {
    return (0,_render_terminal_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .toTerminal */ .y)(blocks(report, () => _render_terminal_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .terminalPen */ .k), options);
}
function blocks(report, penFor) {
    const pen = penFor(null);
    const sections = SECTIONS.flatMap(({ outcome, heading, column, mark }) => {
        const pulls = report.pulls.filter((pull) => pull.outcome === outcome);
        const rows = pulls.map((pull) => row(pull, mark, penFor(pull.result.change)));
        if (rows.length === 0)
            return [];
        return [
            { kind: 'heading', mark: null, text: heading },
            { kind: 'table', columns: ['Pull request', column], rows },
        ];
    });
    return [
        { kind: 'title', mark: null, text: `Back-test of ${pen.code(report.repository)}: ${answer(report)}` },
        ...summary(report),
        ...warnings(report, pen).map((text) => ({ kind: 'warning', text })),
        ...sections,
        ...pending(report, pen),
        footer(report, pen),
    ];
}
function answer({ pulls, totals, shards }) {
    const done = pulls.length - totals.pending;
    if (done > 0)
        return `${totals.blocked} of ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(done, 'pull request')} would have been blocked`;
    if (pulls.length > 0)
        return 'nothing has been audited yet';
    return `no merged pull request${shards.count > 1 ? ' in this part' : ''} links an issue`;
}
function summary({ totals, cost, pulls }) {
    if (pulls.length === 0)
        return [];
    const counts = Object.entries(totals).map(([outcome, number]) => number > 0 && `${number} ${outcome}`);
    const mean = cost.mean !== null && `${(0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(cost.mean)} for each audit on average`;
    return (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .list */ .p_)([(0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .dotted */ .Bs)(counts), (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .dotted */ .Bs)([`Spent ${(0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(cost.spent)} of ${(0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(cost.budget)}`, mean])]);
}
function warnings({ stops, shards, notices }, pen) {
    const { included } = shards;
    const stopped = stops.map(({ reason, remedy }) => `${pen.strong('Stopped.')} ${pen.prose(`${reason} ${remedy}`)}`);
    return (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        ...new Set(stopped),
        included.length < shards.count &&
            `This covers only ${included.length > 1 ? 'shards' : 'shard'} ${included.join(', ')} of ${shards.count}.`,
        ...notices.map(pen.prose),
    ]);
}
function row(pull, mark, pen) {
    const { result } = pull;
    const { issues, usage } = result;
    const linked = (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .some */ .zN)(issues, pen.items, ({ ref, url }) => pen.issue(ref, url)).join(', ');
    const facts = (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .dotted */ .Bs)([pen.prose(pull.merged_at.slice(0, 10)), linked && `for ${linked}`, (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(usage.cost)]);
    return { mark: mark ?? (0,_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(result).mark, title: [nameOf(pull, pen), facts], details: why(pull, pen) };
}
function why({ result, outcome }, pen) {
    const { requirements, issues, reason, suggested_follow_up: next } = result;
    const judged = requirements.some(({ status }) => status !== 'not-examined');
    const unmet = requirements.filter(({ status }) => status === 'unmet');
    const explain = (requirement) => [
        (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
            pen.strong('Unmet:'),
            issues.length > 1 && pen.code(requirement.issue),
            pen.prose(requirement.text),
            requirement.core && '(core)',
        ]).join(' '),
        ...(outcome === 'blocked' ? (0,_render_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .grounds */ .ND)(requirement, pen) : []),
    ];
    // The headline's reason is one issue's, and another issue may be the one that blocks.
    const reasons = new Set((0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([reason, ...issues.map((issue) => issue.reason), ...result.notices]));
    const coreFirst = unmet.toSorted((a, b) => Number(b.core) - Number(a.core));
    return (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        judged && `${(0,_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(result).word}: ${(0,_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(requirements)}`,
        ...coreFirst.slice(0, pen.items).flatMap(explain),
        unmet.length > pen.items && `and ${unmet.length - pen.items} more unmet`,
        ...(0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .some */ .zN)([...reasons], pen.items, pen.prose),
        result.provisional ? 'The next run tries it again.' : reason && outcome !== 'skipped' && `Next: ${pen.prose(next)}`,
    ]);
}
function pending({ pulls }, pen) {
    const names = pulls
        .filter(({ outcome }) => outcome === 'pending')
        .map(({ number, url }) => pen.issue(`#${number}`, url));
    if (names.length === 0)
        return [];
    return [{ kind: 'heading', mark: null, text: 'Pending' }, ...(0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)(names.join(', '))];
}
function nameOf({ number, url, title }, pen) {
    return `${pen.strong(pen.issue(`#${number}`, url))} ${pen.prose(title)}`;
}
function footer({ model, fail_on: failOn }, pen) {
    const parts = [
        'issuegate',
        model && pen.prose(model),
        `fail-on ${pen.prose(failOn.join(', '))}`,
        'nothing was posted',
    ];
    return { kind: 'footer', text: (0,_render_document_js__WEBPACK_IMPORTED_MODULE_6__/* .dotted */ .Bs)(parts) };
}


/***/ }),

/***/ 6920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ buildReport),
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7032);
/* harmony import */ var _comparable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1090);
/* harmony import */ var _estimate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4654);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5728);





/** One folder's results, or those of several shards. */
function buildReport(parts) {
    const plans = parts.map(({ plan }) => plan);
    const { repository, url, model, fail_on, shard } = parts[0].plan;
    checkMergeable(parts[0].plan, plans);
    const pulls = parts
        .flatMap(pullsOf)
        .toSorted((a, b) => b.merged_at.localeCompare(a.merged_at) || b.number - a.number);
    const having = (wanted) => pulls.filter(({ outcome }) => outcome === wanted).length;
    const costs = pulls.flatMap(({ result }) => (result?.usage.calls ? (result.usage.cost ?? []) : []));
    const stops = plans.flatMap(({ stop }) => stop ?? []);
    return {
        version: _records_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp,
        repository,
        url,
        model,
        fail_on,
        complete: having('pending') === 0 && stops.length === 0,
        stops,
        shards: { count: shard.count, included: plans.map((plan) => plan.shard.index).toSorted((a, b) => a - b) },
        totals: {
            blocked: having('blocked'),
            passed: having('passed'),
            unknown: having('unknown'),
            skipped: having('skipped'),
            pending: having('pending'),
        },
        cost: {
            spent: (0,_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e)(plans.map(({ spent }) => spent)),
            budget: (0,_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e)(plans.map(_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .budgetOf */ .nT)),
            mean: costs.length > 0 ? (0,_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e)(costs.map((cost) => cost / costs.length)) : null,
        },
        notices: [...new Set(plans.flatMap(({ notices }) => notices))],
        pulls,
    };
}
function outcomeOf(result) {
    if (!result)
        return 'pending';
    if (!result.passed)
        return 'blocked';
    if (result.cause === 'skipped' || result.cause === 'no-issue')
        return 'skipped';
    return result.verdict === 'unknown' ? 'unknown' : 'passed';
}
function pullsOf({ plan, results }) {
    return plan.pulls.map((pull) => {
        const result = results.get(pull.number) ?? null;
        return { ...pull, outcome: outcomeOf(result), result };
    });
}
function checkMergeable(first, plans) {
    const differing = plans.flatMap((plan) => [
        ...(0,_comparable_js__WEBPACK_IMPORTED_MODULE_0__/* .differences */ .t)(first, plan),
        ...(plan.shard.count === first.shard.count ? [] : ['the number of shards']),
    ]);
    if (differing.length > 0) {
        const names = [...new Set(differing)].join(', ');
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w(`These folders differ in ${names}. Give --merge the shards of one back-test.`);
    }
    if (new Set(plans.map(({ shard }) => shard.index)).size < plans.length) {
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w('Two of these folders hold the same shard. Give --merge each shard once.');
    }
}


/***/ }),

/***/ 5728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lj: () => (/* binding */ budgetLeft),
/* harmony export */   g4: () => (/* binding */ belongsTo),
/* harmony export */   nT: () => (/* binding */ budgetOf)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(802);

/** By the number alone, so that a new merge moves nothing. Hashed, since issues and pull requests often alternate. */
function belongsTo({ index, count }, number) {
    return Number.parseInt((0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(number).slice(0, 8), 16) % count === index - 1;
}
/** The shards share nothing while they run, so each has an equal part of the budget. */
function budgetOf({ budget, shard }) {
    return budget / shard.count;
}
function budgetLeft(plan) {
    return Math.max(0, budgetOf(plan) - plan.spent);
}


/***/ }),

/***/ 7964:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _commands_audit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1006);
/* harmony import */ var _commands_backtest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9344);
/* harmony import */ var _commands_critique_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6197);
/* harmony import */ var _commands_init_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2135);
/* harmony import */ var _commands_inspect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8906);
/* harmony import */ var _commands_measure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9464);
/* harmony import */ var _commands_output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1808);
/* harmony import */ var _commands_refine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7770);
/* harmony import */ var _commands_usage_hints_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3217);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7032);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7566);












const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB('issuegate')
    .description('Does this change do what its issue asked?')
    .version(_version_js__WEBPACK_IMPORTED_MODULE_9__/* .VERSION */ .x)
    .showHelpAfterError('Add --help to see the options.')
    .configureOutput({ outputError: (message, write) => write((0,_commands_output_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutSecrets */ .cT)((0,_commands_usage_hints_js__WEBPACK_IMPORTED_MODULE_10__/* .withUsageHint */ .t)(message))) })
    .exitOverride();
(0,_commands_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .addAuditCommand */ .w)(program);
(0,_commands_critique_js__WEBPACK_IMPORTED_MODULE_3__/* .addCritiqueCommand */ .Z)(program);
(0,_commands_measure_js__WEBPACK_IMPORTED_MODULE_6__/* .addMeasureCommand */ .d)(program);
(0,_commands_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .addInspectCommand */ .b)(program);
(0,_commands_refine_js__WEBPACK_IMPORTED_MODULE_8__/* .addRefineCommand */ .k)(program);
(0,_commands_init_js__WEBPACK_IMPORTED_MODULE_4__/* .addInitCommand */ .p)(program);
(0,_commands_backtest_js__WEBPACK_IMPORTED_MODULE_2__/* .addBacktestCommand */ .o)(program);
(0,_commands_output_js__WEBPACK_IMPORTED_MODULE_7__/* .outliveClosedPipes */ .s0)();
try {
    await program.parseAsync();
}
catch (error) {
    process.exitCode = report(error);
}
function report(error) {
    if (error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7 && error.exitCode === 0)
        return 0;
    const known = error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7 || error instanceof _setup_error_js__WEBPACK_IMPORTED_MODULE_11__/* .SetupError */ .w;
    const message = known ? error.message : `Unexpected fault; please report it. ${error.stack}`;
    if (!(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7))
        (0,_commands_output_js__WEBPACK_IMPORTED_MODULE_7__/* .progress */ .qB)(`issuegate: ${message}`);
    if (process.argv.includes('--json'))
        (0,_commands_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q2)({ error: (0,_commands_output_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutSecrets */ .cT)(message) });
    return 2;
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 1006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ addAuditCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./build/compiled/gate/decide.js
var decide = __webpack_require__(558);
// EXTERNAL MODULE: ./build/compiled/issue/text.js
var issue_text = __webpack_require__(4415);
// EXTERNAL MODULE: ./build/compiled/library/local-work.js
var local_work = __webpack_require__(2439);
// EXTERNAL MODULE: ./build/compiled/render/report.js + 1 modules
var report = __webpack_require__(638);
// EXTERNAL MODULE: ./build/compiled/render/terminal-blocks.js
var terminal_blocks = __webpack_require__(3946);
;// CONCATENATED MODULE: ./build/compiled/render/terminal.js


function renderTerminal(review, options) {
    const room = { rows: Number.POSITIVE_INFINITY, patch: true, probeSources: false };
    return (0,terminal_blocks/* toTerminal */.y)((0,report/* reportBlocks */.D)(review, terminal_blocks/* terminalPen */.k, room), options);
}

// EXTERNAL MODULE: ./build/compiled/review/once.js
var once = __webpack_require__(1190);
// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
// EXTERNAL MODULE: ./build/compiled/text/redact.js
var redact = __webpack_require__(779);
// EXTERNAL MODULE: ./build/compiled/workspace/change.js + 1 modules
var change = __webpack_require__(7016);
// EXTERNAL MODULE: ./build/compiled/commands/options.js
var commands_options = __webpack_require__(2283);
// EXTERNAL MODULE: ./build/compiled/commands/output.js
var output = __webpack_require__(1808);
// EXTERNAL MODULE: ./build/compiled/render/comment.js
var comment = __webpack_require__(5086);
;// CONCATENATED MODULE: ./build/compiled/commands/review-files.js




/** What `--out` may hold of ours. Anything else there may be the user's work. */
function outputPaths(directory) {
    return ['review.json', 'comment.md', 'fix.patch', 'probes'].map((name) => (0,external_node_path_.join)(directory, name));
}
/** Fails before any money is spent, rather than after. Gives the directory back. */
function prepareOutput(directory) {
    try {
        (0,external_node_fs_.mkdirSync)(directory, { recursive: true });
        (0,external_node_fs_.accessSync)(directory, external_node_fs_.constants.W_OK);
    }
    catch (error) {
        throw new setup_error/* SetupError */.w(`Cannot write to ${directory} (${error.code}). Give --out another directory.`);
    }
    // An earlier run's patch would pass for this run's.
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, 'fix.patch'), { force: true });
    return directory;
}
function writeReviewFiles(directory, review, repositoryUrl) {
    const write = (name, text) => {
        const path = (0,external_node_path_.join)(directory, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text);
    };
    write('review.json', `${JSON.stringify(review, null, 2)}\n`);
    write('comment.md', (0,comment/* renderComment */.w)(review, { maxBytes: comment/* MAX_COMMENT_BYTES */.p, repositoryUrl }));
    if (review.repair?.patch)
        write('fix.patch', review.repair.patch);
    for (const { path, source, outcome } of review.proof?.probes ?? []) {
        if (outcome === 'passes' || outcome === 'fails')
            write((0,external_node_path_.join)('probes', path), source);
    }
}

;// CONCATENATED MODULE: ./build/compiled/commands/audit.js














const SETUP_REMEDY = 'Correct the set-up; issuegate audit --help lists the options.';
const ISSUE_ON_GITHUB = /^(?:https?:\/\/|(?:[\w.-]+\/[\w.-]+)?#\d+$|(?:GH-)?\d+$)/i;
function addAuditCommand(program) {
    const command = program
        .command('audit')
        .description('Audit local work or a pull request against an issue; posts nothing');
    (0,commands_options/* addSettings */.PJ)(command, ['issue'])
        .addOption(new esm/* Option */.c$('--pr <url>', 'A pull request to audit instead of local work').conflicts([
        'base',
        'head',
        'description',
    ]))
        .option('--base <ref>', 'What the change is compared with (default: the main branch)')
        .option('--head <ref>', 'The change (default: the working tree)')
        .option('--description <file>', "The change's description, whose claims are checked")
        .option('--out <directory>', 'Write review.json, comment.md, fix.patch and probes here')
        .option('--json', 'Print the result as JSON');
    (0,commands_options/* addSettings */.PJ)(command, ['config']);
    (0,commands_options/* addSettingGroups */._A)(command, ['Model', 'Gate', 'Limits', 'Checks', 'Sandbox', 'Proof']);
    (0,commands_options/* addSettings */.PJ)(command, ['repair'], 'Loop:');
    (0,commands_options/* addSettingGroups */._A)(command, ['Loop', 'Critic']);
    command.action((options) => run(command, options));
}
async function run(command, options) {
    let out;
    let audited;
    try {
        out = options.out && prepareOutput(options.out);
        audited = await (options.pr ? auditPullRequest(command, options.pr) : auditLocalWork(command, options));
    }
    catch (error) {
        if (!(error instanceof setup_error/* SetupError */.w))
            throw error;
        audited = { review: (0,decide/* unaudited */.w9)({ cause: 'setup', reason: error.message, remedy: SETUP_REMEDY }, null) };
    }
    const review = (0,redact/* redactAll */.$I)(audited.review, output/* withoutSecrets */.cT);
    if (out)
        writeReviewFiles(out, review, audited.repositoryUrl ?? null);
    if (options.json)
        (0,output/* printJson */.Q2)(review);
    else
        process.stdout.write(renderTerminal(review, (0,output/* terminalOptions */.Z8)()));
    process.exitCode = (0,decide/* exitCodeOf */.FO)(review);
}
async function auditLocalWork(command, options) {
    const started = performance.now();
    const root = await (0,change/* repositoryRoot */.Hn)(process.cwd());
    const settings = (0,commands_options/* localSettings */.f3)(command, root);
    if (!settings.issue)
        throw new setup_error/* SetupError */.w('There is nothing to audit against. Give --issue FILE, URL or #N, or --pr URL.');
    // The config file's paths start at the root, wherever the command is run.
    const issuePath = (0,commands_options/* givenSettings */.j)(command).issue ? settings.issue : (0,external_node_path_.resolve)(root, settings.issue);
    const isFile = (0,external_node_fs_.existsSync)(issuePath) || !ISSUE_ON_GITHUB.test(settings.issue);
    const issue = isFile ? readIssue(issuePath) : await fetchIssue(settings.issue, root, settings);
    if ('cause' in issue)
        return { review: (0,decide/* unaudited */.w9)(issue, settings) };
    const { base, head, description: descriptionPath, out } = options;
    const description = descriptionPath
        ? (0,issue_text/* checkedText */.N0)(descriptionPath, (0,commands_options/* readTextFile */.Gu)(descriptionPath, '--description'))
        : '';
    const ours = [issuePath, descriptionPath, settings.record, settings.replay, ...(out ? outputPaths(out) : [])];
    const review = await (0,local_work/* reviewLocalWork */.t)({ issues: [issue], description, settings }, { base, head, leaveOut: ours.filter((path) => path !== undefined) }, { env: process.env, checkout: root, progress: output/* progress */.qB, started });
    return { review };
}
async function auditPullRequest(command, url) {
    const surroundings = { env: process.env, checkout: null, untrusted: false, progress: output/* progress */.qB, started: performance.now() };
    const { loadPullRequestForAudit } = await Promise.all(/* import() */[__webpack_require__.e(267), __webpack_require__.e(42), __webpack_require__.e(74)]).then(__webpack_require__.bind(__webpack_require__, 2074));
    (0,output/* progress */.qB)('Loading the pull request');
    const loaded = await loadPullRequestForAudit(url, (0,commands_options/* givenSettings */.j)(command), process.env);
    if ('fault' in loaded)
        return { review: (0,decide/* unaudited */.w9)(loaded.fault, loaded.settings) };
    const { repositoryUrl, ...request } = loaded;
    return { review: await (0,once/* reviewOnce */.g)(request, surroundings), repositoryUrl };
}
function readIssue(path) {
    const text = (0,commands_options/* readTextFile */.Gu)(path, '--issue');
    // What a failed command leaves in a pipe must not pass as an issue that asks nothing.
    if (!text.trim())
        throw new setup_error/* SetupError */.w('The issue is empty. Check what was given to --issue.');
    return (0,issue_text/* issueFromFile */.WB)(path === '-' ? 'the issue' : (0,external_node_path_.basename)(path), text);
}
async function fetchIssue(named, root, settings) {
    const { loadIssueForAudit } = await Promise.all(/* import() */[__webpack_require__.e(267), __webpack_require__.e(42), __webpack_require__.e(74)]).then(__webpack_require__.bind(__webpack_require__, 2074));
    const loaded = await loadIssueForAudit(named, root, settings, process.env);
    // Unlike a link in someone's description, this is the caller's own slip, and passing would hide it.
    if ('cause' in loaded && loaded.cause === 'issue-unreadable') {
        const remedy = 'Correct --issue. For a private repository, set GITHUB_TOKEN; for one other than origin, --allow-repos too.';
        return { cause: 'setup', reason: loaded.reason, remedy };
    }
    return loaded;
}


/***/ }),

/***/ 6343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ removeResult),
/* harmony export */   Zk: () => (/* binding */ writeResult),
/* harmony export */   m3: () => (/* binding */ readPlan),
/* harmony export */   pD: () => (/* binding */ writePlan),
/* harmony export */   u5: () => (/* binding */ writeReport),
/* harmony export */   x8: () => (/* binding */ readResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2047);
/* harmony import */ var _backtest_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4654);
/* harmony import */ var _backtest_render_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(229);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7032);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2283);







const PLAN_FILE = 'backtest.json';
const MAX_FILE_BYTES = 20_000_000;
const resultFile = (folder, number, extension = 'json') => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pulls', `${number}.${extension}`);
/** Null if no back-test has written to the folder. */
function readPlan(folder) {
    return readRecord((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, PLAN_FILE), _backtest_records_js__WEBPACK_IMPORTED_MODULE_2__/* .planSchema */ .Fu, 'Restore it, or start afresh in another folder.');
}
function readResults(folder) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pulls')) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pulls')) : [];
    const numbers = names.filter((name) => /^\d+\.json$/.test(name)).map((name) => Number.parseInt(name));
    const entries = numbers.flatMap((number) => {
        const result = readRecord(resultFile(folder, number), _backtest_records_js__WEBPACK_IMPORTED_MODULE_2__/* .resultSchema */ .FD, 'Delete it to audit that pull request again.');
        return result ? [[number, result]] : [];
    });
    return new Map(entries);
}
function writePlan(folder, plan) {
    writeJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, PLAN_FILE), plan);
}
function writeResult(folder, number, result, comment) {
    write(resultFile(folder, number, 'md'), comment);
    writeJson(resultFile(folder, number), result);
}
function removeResult(folder, number) {
    for (const extension of ['json', 'md'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(resultFile(folder, number, extension), { force: true });
}
function writeReport(folder, report) {
    writeJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'report.json'), report);
    write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'report.md'), (0,_backtest_render_report_js__WEBPACK_IMPORTED_MODULE_3__/* .renderBacktestMarkdown */ .V)(report));
}
function readRecord(path, schema, remedy) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return null;
    const data = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > MAX_FILE_BYTES ? null : parseJson((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .Gu)(path, '--out or --merge'));
    const version = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).safeParse(data).data?.version;
    if (version !== undefined && version !== _backtest_records_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp) {
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w(`${path} has version ${version}, and this release reads version ${_backtest_records_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp}. Use the release that wrote it, or another folder.`);
    }
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const place = parsed.error.issues[0]?.path.join('.');
    const problem = place ? `"${place}" is missing or wrong` : 'it is not a JSON object under 20 MB';
    throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w(`${path} is damaged: ${problem}. ${remedy}`);
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return null;
    }
}
function writeJson(path, value) {
    write(path, `${JSON.stringify(value, null, 2)}\n`);
}
/** By renaming, so that a run that is killed leaves no half file. */
function write(path, text) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${path}.partial`, text);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${path}.partial`, path);
    }
    catch (error) {
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w(`Cannot write ${path} (${error.code}). Give --out another folder.`);
    }
}


/***/ }),

/***/ 6293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ parseUntil),
/* harmony export */   Nm: () => (/* binding */ parseBudget),
/* harmony export */   _i: () => (/* binding */ parseLast),
/* harmony export */   uK: () => (/* binding */ parseShard),
/* harmony export */   zY: () => (/* binding */ DEFAULTS)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4377);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8978);



const DEFAULTS = { last: 20, budget: 5, out: 'issuegate-backtest' };
const MAX_LAST = 500;
// The most jobs that a workflow matrix may have.
const MAX_SHARDS = 256;
function parseLast(text) {
    return valid((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().int().min(1).max(MAX_LAST)), text, `Give a whole number from 1 to ${MAX_LAST}.`);
}
function parseBudget(text) {
    return valid((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative(), '$'), text, 'Give US dollars, such as 5 or 0.50.');
}
function parseShard(text) {
    const [index = 0, count = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
    if (index >= 1 && index <= count && count <= MAX_SHARDS)
        return { index, count };
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a part and the number of parts, such as 2/4. Count from 1, up to ${MAX_SHARDS}.`);
}
/** A date reaches to the end of that day in UTC. */
function parseUntil(text) {
    const given = text.trim().toUpperCase();
    if (given === 'NOW')
        return new Date().toISOString();
    const time = zod__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6().safeParse(given).success ? `${given}T23:59:59.999Z` : given;
    const advice = 'Give now, a date such as 2026-11-30, or a time with its zone such as 2026-11-30T18:00:00Z.';
    return new Date(valid(zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$({ offset: true }), time, advice)).toISOString();
}
function valid(schema, text, advice) {
    const parsed = schema.safeParse(text);
    if (!parsed.success)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(advice);
    return parsed.data;
}


/***/ }),

/***/ 9344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ addBacktestCommand)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./build/compiled/backtest/estimate.js
var estimate = __webpack_require__(3596);
// EXTERNAL MODULE: ./build/compiled/backtest/report.js
var backtest_report = __webpack_require__(6920);
// EXTERNAL MODULE: ./build/compiled/model/catalogue.js
var catalogue = __webpack_require__(3865);
// EXTERNAL MODULE: ./build/compiled/backtest/render-report.js
var render_report = __webpack_require__(229);
// EXTERNAL MODULE: ./build/compiled/text/clip.js
var clip = __webpack_require__(6676);
// EXTERNAL MODULE: ./build/compiled/render/document.js
var render_document = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/compiled/render/terminal-blocks.js
var terminal_blocks = __webpack_require__(3946);
;// CONCATENATED MODULE: ./build/compiled/backtest/render-estimate.js



function renderEstimate(estimate, options) {
    const rows = estimate.pulls.map(({ number, title, changed_lines: lines, cost }) => (0,render_document/* dotted */.Bs)([`#${number} ${terminal_blocks/* terminalPen */.k.prose(title)}`, (0,clip/* count */.U9)(lines, 'changed line'), cost !== null && (0,render_document/* dollars */.E9)(cost)]));
    return (0,terminal_blocks/* toTerminal */.y)([...(0,render_document/* list */.p_)(rows), ...(0,render_document/* paragraph */.FY)(terminal_blocks/* terminalPen */.k.prose(estimateSentence(estimate)))], options);
}
/** Plain text. */
function estimateSentence({ pulls, model, cost, at_most: atMost, budget_left: left }) {
    if (pulls.length === 0)
        return 'There is no pull request left to audit.';
    const thousands = Math.round(pulls.reduce((sum, { tokens }) => sum + tokens, 0) / 1000).toLocaleString('en-US');
    const work = `Rough estimate for ${(0,clip/* count */.U9)(pulls.length, 'pull request')}${model ? ` with ${model}` : ''}: ${thousands}k tokens`;
    if (cost === null)
        return `${work}. For a cost, give --price.`;
    return (0,render_document/* present */.Eb)([
        `${work}, ${(0,render_document/* dollars */.E9)(cost)}.`,
        cost > 0 && `The limits stop it at ${(0,render_document/* dollars */.E9)(atMost)}.`,
        cost > left && 'To finish, it will probably need a larger --budget.',
    ]).join(' ');
}

// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
// EXTERNAL MODULE: ./build/compiled/commands/backtest-folder.js
var backtest_folder = __webpack_require__(6343);
// EXTERNAL MODULE: ./build/compiled/commands/backtest-options.js
var backtest_options = __webpack_require__(6293);
// EXTERNAL MODULE: ./build/compiled/commands/options.js
var commands_options = __webpack_require__(2283);
// EXTERNAL MODULE: ./build/compiled/commands/output.js
var output = __webpack_require__(1808);
;// CONCATENATED MODULE: ./build/compiled/commands/backtest.js











function addBacktestCommand(program) {
    const command = program
        .command('backtest')
        .description('Show what the gate would have done to merged pull requests; posts nothing')
        .argument('[repository]', 'owner/repo or a URL (default: origin)')
        .option('--last <count>', `How many pull requests with a linked issue (default: ${backtest_options/* DEFAULTS */.zY.last})`, backtest_options/* parseLast */._i)
        .option('--until <time>', 'Leave out later merges: a date, a time with its zone, or now', backtest_options/* parseUntil */.Id)
        .option('--budget <usd>', `The total over all runs and shards (default: ${backtest_options/* DEFAULTS */.zY.budget})`, backtest_options/* parseBudget */.Nm)
        .option('--estimate', 'Stop after the estimate; needs no model key')
        .option('--shard <part/parts>', 'Do one part, such as 2/4, on its share of the budget', backtest_options/* parseShard */.uK)
        .addOption(new esm/* Option */.c$('--merge <folders...>', "Report on shards' folders; audits nothing").conflicts([
        'last',
        'until',
        'budget',
        'estimate',
        'shard',
    ]))
        .option('--out <folder>', `Where results are kept and resumed from (default: ${backtest_options/* DEFAULTS */.zY.out})`)
        .option('--json', 'Print the report as JSON');
    (0,commands_options/* addSettings */.PJ)(command, ['config']);
    (0,commands_options/* addSettings */.PJ)(command, ['provider', 'model', 'base-url', 'api-key', 'context-window', 'price'], 'Model:');
    (0,commands_options/* addSettings */.PJ)(command, ['fail-on', 'paths', 'skip', 'allow-repos', 'github-token'], 'Gate:');
    (0,commands_options/* addSettings */.PJ)(command, ['max-cost', 'token-budget', 'timeout'], 'Limits for each pull request:');
    (0,commands_options/* addSettingGroups */._A)(command, ['Checks', 'Sandbox']);
    command.action(async (repository, options) => {
        process.exitCode = options.merge ? merge(options.merge, options) : await backtest(repository, command, options);
    });
}
async function backtest(repository, command, options) {
    const planned = await tryPlan(repository, command, options);
    if (!planned)
        return 1;
    const { plan, settings, queue, folder } = planned;
    const price = (0,catalogue/* tariff */.hD)(settings.price, 'main')(plan.model ?? '', 0);
    const expected = (0,estimate/* estimate */.j)(queue, plan, settings, price);
    if (options.estimate) {
        if (options.json)
            (0,output/* printJson */.Q2)(expected);
        else
            process.stdout.write(renderEstimate(expected, (0,output/* terminalOptions */.Z8)()));
        return 0;
    }
    if (!price) {
        throw new setup_error/* SetupError */.w(`${plan.model ?? 'The model'} has no known price, so the budget cannot be kept. Give --price, such as 2/10; 0/0 is free.`);
    }
    (0,output/* progress */.qB)(estimateSentence(expected));
    const { runBacktest } = await Promise.all(/* import() */[__webpack_require__.e(267), __webpack_require__.e(42), __webpack_require__.e(192)]).then(__webpack_require__.bind(__webpack_require__, 9192));
    await runBacktest(planned);
    const code = publish((0,backtest_report/* buildReport */.F)([planned]), { ...options, out: folder });
    (0,output/* progress */.qB)(`The results and report.md are in ${folder}.`);
    return code;
}
/** Null when GitHub is down or rate-limited, which a later run may cure. */
async function tryPlan(name, command, options) {
    const { planBacktest } = await Promise.all(/* import() */[__webpack_require__.e(267), __webpack_require__.e(870)]).then(__webpack_require__.bind(__webpack_require__, 4489));
    const { faultOf } = await Promise.all(/* import() */[__webpack_require__.e(267), __webpack_require__.e(340)]).then(__webpack_require__.bind(__webpack_require__, 340));
    try {
        return await planBacktest(name, (0,commands_options/* givenSettings */.j)(command), options);
    }
    catch (error) {
        const { cause, reason, remedy } = faultOf(error);
        if (error instanceof setup_error/* SetupError */.w || cause === 'internal')
            throw error;
        if (cause === 'setup')
            throw new setup_error/* SetupError */.w(`${reason} ${remedy}`);
        (0,output/* progress */.qB)(`issuegate: ${reason} ${remedy}`);
        if (options.json)
            (0,output/* printJson */.Q2)({ error: `${reason} ${remedy}` });
        return null;
    }
}
function merge([first = '', ...rest], options) {
    const report = (0,backtest_report/* buildReport */.F)([readShard(first), ...rest.map(readShard)]);
    const complete = report.complete && report.shards.included.length === report.shards.count;
    return publish({ ...report, complete }, options);
}
function readShard(folder) {
    const plan = (0,backtest_folder/* readPlan */.m3)(folder);
    if (!plan)
        throw new setup_error/* SetupError */.w(`${folder} holds no back-test. Give --merge the folders that --out named.`);
    return { plan, results: (0,backtest_folder/* readResults */.x8)(folder) };
}
/** Gives the exit code. Finding a pull request that would have been blocked is no failure. */
function publish(report, { out, json }) {
    if (out)
        (0,backtest_folder/* writeReport */.u5)(out, report);
    if (json)
        (0,output/* printJson */.Q2)(report);
    else
        process.stdout.write((0,render_report/* renderBacktestTerminal */.G)(report, (0,output/* terminalOptions */.Z8)()));
    if (report.stops.some(({ kind }) => kind === 'setup'))
        return 2;
    return report.complete ? 0 : 1;
}


/***/ }),

/***/ 6197:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ addCritiqueCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7066);
/* harmony import */ var _critique_task_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8526);
/* harmony import */ var _library_critique_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6287);
/* harmony import */ var _gate_decide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(558);
/* harmony import */ var _model_catalogue_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3865);
/* harmony import */ var _model_endpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9811);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7032);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6676);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2283);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1808);











const MOST_BYTES_PER_CHARACTER = 3;
function addCritiqueCommand(program) {
    const command = program
        .command('critique')
        .description('Check whether any finished task did what was asked')
        .option('--input <file>', 'JSON with original_request, final_response and tool_trace (default: standard input)')
        .option('--json', 'Print one JSON object, as it does anyway')
        .addHelpText('after', `\nWith Anthropic, the default model of this command is ${_model_catalogue_js__WEBPACK_IMPORTED_MODULE_5__/* .CHEAP_MODEL */ .aX}.`)
        .action(async ({ input = '-' }) => {
        try {
            const settings = withCheapModel((0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .localSettings */ .f3)(command));
            const { judgement, models } = await (0,_library_critique_js__WEBPACK_IMPORTED_MODULE_3__/* .runCritique */ .CF)((0,_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTask */ .yJ)((0,_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTask */ .Xx)(readInput(input))), settings, {
                env: process.env,
            });
            for (const line of [...models.notices(), ...usageLines(models.usage())])
                (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progress */ .qB)(line);
            finish(judgement, exitCodeFor(judgement, settings));
        }
        catch (error) {
            if (!(error instanceof _setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w))
                throw error;
            finish({ ok: false, fault: { cause: 'setup', reason: error.message, remedy: '' } }, 2);
        }
    });
    (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettingGroups */ ._A)((0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettings */ .PJ)(command, ['fail-on', 'config']), ['Model', 'Limits']);
}
function readInput(path) {
    if (path === '-' && (0,node_tty__WEBPACK_IMPORTED_MODULE_1__.isatty)(0))
        throw (0,_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseTask */ .yI)('Pipe it to standard input, or name a file with --input.');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > _critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TASK_CHARACTERS */ .Sy * MOST_BYTES_PER_CHARACTER)
        throw (0,_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseTask */ .yI)(_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_LARGE */ .PH);
    const text = (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .readTextFile */ .Gu)(path, '--input');
    if (text.length > _critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TASK_CHARACTERS */ .Sy)
        throw (0,_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseTask */ .yI)(_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_LARGE */ .PH);
    return text;
}
function withCheapModel(settings) {
    if (settings.model || (0,_model_endpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .mainEndpoint */ .PZ)(settings, process.env).provider !== 'anthropic')
        return settings;
    return { ...settings, model: _model_catalogue_js__WEBPACK_IMPORTED_MODULE_5__/* .CHEAP_MODEL */ .aX };
}
function usageLines({ model, calls, input_tokens: input, output_tokens: output, cost, seconds }) {
    const spent = cost === null ? 'cost unknown' : `$${cost.toFixed(4)}`;
    return calls === 0
        ? []
        : [[model, (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(calls, 'call'), (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(input + output, 'token'), spent, `${seconds} s`].join(' · ')];
}
function exitCodeFor(judgement, settings) {
    if (!judgement.ok)
        return (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)((0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .unaudited */ .w9)(judgement.fault, settings));
    return settings['fail-on'].some((verdict) => verdict === judgement.outcome.verdict) ? 1 : 0;
}
function finish(judgement, exitCode) {
    const outcome = (0,_library_critique_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG)(judgement);
    if (!judgement.ok)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progress */ .qB)(`Not audited. ${outcome.suggested_follow_up}`);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)(outcome);
    process.exitCode = exitCode;
}


/***/ }),

/***/ 2135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ addInitCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
;// CONCATENATED MODULE: ./build/compiled/init/stack.js
/** The version that a file such as `.nvmrc` pins, if it is a plain number. */
function pinnedVersion(project, path) {
    const lines = project.read(path).split('\n');
    return lines.map((line) => /^v?(\d+(?:\.\d+){0,2})$/i.exec(line.trim())?.[1]).find(Boolean);
}

;// CONCATENATED MODULE: ./build/compiled/init/node.js



const names = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({});
const manifestSchema = schemas/* object */.Ikc({ scripts: names, dependencies: names, devDependencies: names });
/** By the file that shows which package manager is in use. */
const INSTALLS = [
    ['pnpm-lock.yaml', 'npx --yes pnpm install --frozen-lockfile'],
    ['.yarnrc.yml', 'YARN_NODE_LINKER=node-modules npx --yes corepack yarn install --immutable'],
    ['yarn.lock', 'npx --yes yarn install --frozen-lockfile'],
    ['package-lock.json', 'npm ci'],
];
/** Null too for a package with no tests: many projects keep one only for their tools. */
function nodeStack(project) {
    if (!project.has('package.json'))
        return null;
    const manifest = readManifest(project.read('package.json'));
    const tests = testsOf(manifest);
    if (!tests)
        return null;
    const version = pinnedVersion(project, '.nvmrc') ?? pinnedVersion(project, '.node-version') ?? 'lts/*';
    return {
        name: tests.name,
        toolchain: { uses: 'actions/setup-node@v6', with: { 'node-version': version } },
        settings: {
            'setup-command': INSTALLS.find(([file]) => project.has(file))?.[1] ?? 'npm install',
            ...tests.settings,
            ...lintOf(manifest),
        },
    };
}
function testsOf(manifest) {
    const report = { 'test-report': 'junit.xml' };
    if (uses(manifest, 'vitest')) {
        const command = 'npx vitest run --reporter=default --reporter=junit --outputFile.junit=junit.xml';
        return { name: 'Node with Vitest', settings: { 'test-command': command, ...report } };
    }
    const { test } = manifest.scripts;
    const hasScript = typeof test === 'string' && !test.includes('no test specified');
    if (!uses(manifest, 'jest'))
        return hasScript ? { name: 'Node', settings: { 'test-command': 'npm test' } } : null;
    const settings = uses(manifest, 'jest-junit')
        ? { 'test-command': 'npx jest --ci --reporters=default --reporters=jest-junit', ...report }
        : { 'test-command': hasScript ? 'npm test' : 'npx jest --ci' };
    return { name: 'Node with Jest', settings };
}
function lintOf(manifest) {
    if (uses(manifest, 'eslint')) {
        return { 'lint-command': 'npx eslint . --format json --output-file eslint.json', 'lint-report': 'eslint.json' };
    }
    return 'lint' in manifest.scripts ? { 'lint-command': 'npm run lint' } : {};
}
function uses({ dependencies, devDependencies }, name) {
    return name in dependencies || name in devDependencies;
}
function readManifest(text) {
    try {
        return manifestSchema.parse(JSON.parse(text));
    }
    catch {
        throw new setup_error/* SetupError */.w('package.json is not a valid JSON manifest. Correct it and run init again.');
    }
}

;// CONCATENATED MODULE: ./build/compiled/init/python.js

const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt'];
const TEST_EXTRAS = ['test', 'tests', 'testing', 'dev'];
function pythonStack(project) {
    if (!['pyproject.toml', 'setup.py', ...REQUIREMENTS].some(project.has))
        return null;
    const version = pinnedVersion(project, '.python-version') ?? '3.x';
    const packages = [...ownPackage(project), ...REQUIREMENTS.filter(project.has).map((file) => `-r ${file}`), 'pytest'];
    return {
        name: 'Python with pytest',
        toolchain: { uses: 'actions/setup-python@v6', with: { 'python-version': version } },
        settings: {
            'setup-command': `python3 -m venv .venv && .venv/bin/python -m pip install ${packages.join(' ')}`,
            'test-command': '.venv/bin/python -m pytest --junitxml=junit.xml',
            'test-report': 'junit.xml',
        },
    };
}
/** A pyproject.toml that only configures tools is not something pip can install. */
function ownPackage(project) {
    const lines = project.read('pyproject.toml').split('\n');
    const table = (name) => lines.findIndex((line) => line.trim().startsWith(`[${name}]`));
    if (!project.has('setup.py') && table('project') < 0 && table('build-system') < 0)
        return [];
    const start = table('project.optional-dependencies');
    const end = lines.findIndex((line, index) => index > start && line.trim().startsWith('['));
    const keys = (start < 0 ? [] : lines.slice(start, end < 0 ? undefined : end)).map((line) => line.split('=')[0]?.trim());
    const extra = TEST_EXTRAS.find((name) => keys.includes(name));
    return [extra ? `-e '.[${extra}]'` : '-e .'];
}

;// CONCATENATED MODULE: ./build/compiled/init/detect.js


const BY_MANIFEST = {
    'go.mod': {
        name: 'Go',
        toolchain: { uses: 'actions/setup-go@v6', with: { 'go-version': 'stable', cache: false } },
        settings: {
            'setup-command': 'go mod download',
            'test-command': 'go test -coverprofile=cover.out ./...',
            'coverage-command': 'go test -coverprofile=cover.out ./...',
            'coverage-report': 'cover.out',
            'lint-command': 'go vet ./...',
        },
    },
    'Cargo.toml': {
        name: 'Rust with Cargo',
        toolchain: null,
        settings: { 'setup-command': 'cargo fetch', 'test-command': 'cargo test --offline --no-fail-fast' },
    },
    'pom.xml': {
        name: 'Java with Maven',
        toolchain: { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '21' } },
        settings: {
            // Surefire downloads its test provider only when it runs a test.
            'setup-command': 'mvn --batch-mode --quiet test --fail-never',
            'test-command': 'mvn --batch-mode --offline test',
            'test-report': '**/target/surefire-reports/TEST-*.xml',
        },
    },
};
/** Every stack with a manifest at the root, the likeliest first. */
function detectStacks(project) {
    const compiled = Object.entries(BY_MANIFEST).flatMap(([manifest, stack]) => (project.has(manifest) ? [stack] : []));
    return [...compiled, nodeStack(project), pythonStack(project)].filter((stack) => stack !== null);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./build/compiled/settings/config-file.js
var config_file = __webpack_require__(8205);
;// CONCATENATED MODULE: ./build/compiled/init/templates.js


/** Stands in until the user says where their copy of the action is. */
const PLACEHOLDER_ACTION = 'OWNER/issuegate@v0';
const PERMISSIONS = `permissions:
  contents: read
  issues: read
  pull-requests: write # the comment
  statuses: write # the commit status to require`;
const SANDBOX_STEP = `      - name: Install the sandbox
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
`;
// The job is not named issuegate: a check and a status of one name must both pass, and only the status can be updated.
function gateWorkflow(action, stack) {
    return `# Audits each pull request against its issue. Settings are in .github/issuegate.yml.
name: issuegate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  issue_comment:
    types: [created, edited, deleted]
  issues:
    types: [edited]
  merge_group:

${PERMISSIONS}

jobs:
  audit:
    # A comment starts a runner only if it may be a command, or a maintainer's amendment to an issue.
    if: >-
      github.event_name != 'issue_comment' || (
        github.event.issue.state == 'open' && github.event.comment.user.type != 'Bot' && (
          contains(github.event.comment.body, '/issuegate') ||
          contains(github.event.changes.body.from, '/issuegate') ||
          (!github.event.issue.pull_request && github.event.comment.author_association != 'NONE')
        )
      )
    # A push cancels the audit of the push before it. No other event cancels a run, or can be cancelled.
    concurrency:
      group: \${{ github.workflow }}-\${{ (github.event.action == 'opened' || github.event.action == 'synchronize') && github.ref || github.run_id }}
      cancel-in-progress: true
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
${stack ? `      # Run nothing of the pull request's in a step here: setup-command installs it inside the sandbox.\n${toolchainStep(stack)}${SANDBOX_STEP}` : ''}${actionStep(action)}
      - name: Keep the suggested patch
        if: \${{ !cancelled() && steps.issuegate.outputs.patch-path != '' }}
        uses: actions/upload-artifact@v7
        with:
          name: issuegate-patch-\${{ github.run_attempt }}
          path: \${{ steps.issuegate.outputs.patch-path }}
`;
}
function forksWorkflow(action) {
    return `# Audits pull requests from forks and Dependabot, whose own runs get no key, and sets the same commit status.
# Their code is read and never run: add no checkout here. Each audit can cost up to max-cost.
name: issuegate for forks

on:
  workflow_run:
    workflows: [issuegate]
    types: [completed]

${PERMISSIONS}

jobs:
  audit:
    if: >-
      github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled' && (
        github.event.workflow_run.head_repository.full_name != github.repository ||
        github.event.workflow_run.actor.login == 'dependabot[bot]'
      )
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
${actionStep(action)}
`;
}
function configFile(action, stack) {
    const [, repository, folder, ref] = /^([^/]+\/[^/]+)(.*)@(.+)$/.exec(action) ?? [];
    const schema = ref && `https://raw.githubusercontent.com/${repository}/${ref}${folder}/issuegate.schema.json`;
    const checks = stack
        ? `# ${stack.name}. Try these with: issuegate measure\n${(0,dist/* stringify */.As)(stack.settings, { lineWidth: 0 })}`
        : '# To give the audit your test results, set these and install bubblewrap in the workflow.\n# setup-command: make deps\n# test-command: make test\n';
    return `${schema ? `# yaml-language-server: $schema=${schema}\n` : ''}# The Action reads this file from the default branch.
version: ${config_file/* CONFIG_VERSION */.e8}

# Add partial or unknown for a stricter gate, or say never to only report.
fail-on: [missing]

${checks}
# prove: true # run the issue's examples before and after the change
# repair: true # suggest a verified patch for what is unmet
`;
}
function toolchainStep({ toolchain }) {
    return toolchain ? (0,dist/* stringify */.As)([toolchain]).replace(/^(?=.)/gm, '      ') : '';
}
function actionStep(action) {
    return `      - id: issuegate
        uses: ${action}${action === PLACEHOLDER_ACTION ? ' # OWNER is the account that hosts your copy of issuegate' : ''}
        with:
          api-key: \${{ secrets.ANTHROPIC_API_KEY }}`;
}

// EXTERNAL MODULE: ./build/compiled/workspace/change.js + 1 modules
var change = __webpack_require__(7016);
// EXTERNAL MODULE: ./build/compiled/commands/options.js
var commands_options = __webpack_require__(2283);
// EXTERNAL MODULE: ./build/compiled/commands/output.js
var output = __webpack_require__(1808);
;// CONCATENATED MODULE: ./build/compiled/commands/init.js









const ACTION_REF = /^\w[\w.-]*\/[\w./-]+@\w[\w./-]*$/;
function addInitCommand(program) {
    program
        .command('init')
        .description("Write this repository's workflow and config; never overwrites")
        .option('--action <ref>', 'Where your copy of the action is, as owner/repo@ref', PLACEHOLDER_ACTION)
        .option('--forks', 'Also write the workflow that audits forks and Dependabot')
        .option('--json', 'Print the result as JSON')
        .action(init);
}
async function init(options) {
    const { action } = options;
    if (!ACTION_REF.test(action))
        throw new setup_error/* SetupError */.w('Give --action as owner/repo@ref, such as my-org/issuegate@v0.');
    const root = await (0,change/* repositoryRoot */.Hn)(process.cwd());
    const has = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path));
    const read = (path) => (has(path) ? (0,commands_options/* readTextFile */.Gu)((0,external_node_path_.join)(root, path), 'init') : '');
    const [stack = null, ...others] = detectStacks({ has, read });
    const files = Object.entries({
        '.github/workflows/issuegate.yml': gateWorkflow(action, stack),
        ...(options.forks && { '.github/workflows/issuegate-forks.yml': forksWorkflow(action) }),
        [config_file/* DEFAULT_CONFIG_PATH */.Bi]: configFile(action, stack),
    });
    const written = [];
    const kept = [];
    for (const [path, text] of files)
        (create(root, path, text) ? written : kept).push(path);
    const next = nextSteps(options, others, written.length > 0);
    if (options.json)
        return (0,output/* printJson */.Q2)({ stack: stack?.name ?? null, written, kept, next });
    const lines = [
        stack ? `Found ${stack.name}.` : 'Found no tests to run, so the audit will only read.',
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which exists. Delete it to have it written again.`),
        '\nNext:',
        ...next.map((step, index) => `${index + 1}. ${step}`),
    ];
    process.stdout.write(`${lines.join('\n')}\n`);
}
/** False when something is there already. */
function create(root, path, text) {
    const target = (0,external_node_path_.join)(root, path);
    try {
        if ((0,external_node_fs_.lstatSync)(target, { throwIfNoEntry: false }))
            return false;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
        (0,external_node_fs_.writeFileSync)(target, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        const { code } = error;
        throw new setup_error/* SetupError */.w(`Cannot write ${path} (${code}). Make ${(0,external_node_path_.dirname)(path)} a folder that you can write to.`);
    }
}
function nextSteps({ action, forks }, others, wrote) {
    const otherNames = others.map(({ name }) => name).join(' and ');
    const sameAction = action === PLACEHOLDER_ACTION ? '' : ` --action ${action}`;
    return [
        wrote &&
            action === PLACEHOLDER_ACTION &&
            'Replace OWNER in the new files with the account that hosts your copy of issuegate: it has no published home.',
        otherNames && `Add the commands for ${otherNames}, also found here, to ${config_file/* DEFAULT_CONFIG_PATH */.Bi}.`,
        'Store the model key: gh secret set ANTHROPIC_API_KEY',
        'Merge these files into the default branch. The config applies from then on.',
        !forks && `If forks or Dependabot open pull requests here, run: issuegate init --forks${sameAction}`,
        'Require the commit status "issuegate" in the branch rules, and put .github/ under CODEOWNERS.',
    ].filter((step) => Boolean(step));
}


/***/ }),

/***/ 8906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ addInspectCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/compiled/formats/limits.js
var limits = __webpack_require__(6877);
// EXTERNAL MODULE: ./build/compiled/formats/read.js + 16 modules
var read = __webpack_require__(3424);
// EXTERNAL MODULE: ./build/compiled/formats/report.js
var formats_report = __webpack_require__(915);
;// CONCATENATED MODULE: ./build/compiled/formats/summary.js

const MAX_LISTED = 10;
const MAX_WIDTH = 160;
/** A few lines for a person: the totals, then what a maintainer would look at first. */
function summarise(report) {
    const lines = report.kind === 'tests'
        ? testLines(report)
        : report.kind === 'coverage'
            ? coverageLines(report)
            : lintLines(report);
    return `${report.format}: ${lines.join('\n')}`;
}
function testLines({ cases, aborted }) {
    const { passed, failed, skipped } = (0,formats_report/* countOutcomes */.XF)(cases);
    const title = ({ className, name }) => (className && className !== name ? `${className} > ${name}` : name);
    const withReason = (test) => [title(test), test.message.split('\n', 1)[0]].filter(Boolean).join(': ');
    const failures = cases.filter((test) => test.outcome === 'failed');
    return [
        `${passed} passed, ${failed} failed, ${skipped} skipped`,
        ...(cases.length === 0 ? ['No test ran, so this is no evidence of passing.'] : []),
        ...(aborted ? ['The run was cut short, so tests may be missing.'] : []),
        ...list('Did not load', failures.filter((test) => test.loadFailure), withReason),
        ...list('Failed', failures.filter((test) => !test.loadFailure), withReason),
        ...list('Passed on a retry', [...new Set(cases.filter((test) => test.flaky).map(title))], String),
    ];
}
function coverageLines({ files }) {
    const { linesFound, linesHit } = (0,formats_report/* countLines */.lt)(files.values());
    // Rounded down, so that 100% means every line.
    const percent = linesFound > 0 ? ` (${Math.floor((linesHit * 1000) / linesFound) / 10}%)` : '';
    const gaps = [...files]
        .map(([path, lines]) => ({ path, ...(0,formats_report/* countLines */.lt)([lines]) }))
        .map(({ path, linesFound: found, linesHit: hit }) => ({ path, found, missed: found - hit }))
        .filter(({ missed }) => missed > 0)
        .sort((a, b) => b.missed - a.missed);
    return [
        `${linesHit} of ${counted(linesFound, 'line')} covered${percent} in ${counted(files.size, 'file')}`,
        ...list('Most lines uncovered', gaps, ({ path, found, missed }) => `${missed} of ${found} in ${path}`),
    ];
}
function lintLines({ findings, suppressed, fatal }) {
    const show = ({ file, line, rule, message }) => [[file, line].filter(Boolean).join(':'), rule, message].filter(Boolean).join(' ');
    return [
        `${counted(findings.length, 'finding')}, ${suppressed} suppressed`,
        ...list('Not checked, so findings may be missing', fatal, show),
        ...list('Findings', findings, show),
    ];
}
function list(heading, items, show) {
    if (items.length === 0)
        return [];
    const shown = items.slice(0, MAX_LISTED).map((item) => `  ${show(item).slice(0, MAX_WIDTH).replace(/\s+/g, ' ')}`);
    const rest = items.length > MAX_LISTED ? [`  and ${items.length - MAX_LISTED} more`] : [];
    return ['', `${heading}:`, ...shown, ...rest];
}
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
// EXTERNAL MODULE: ./build/compiled/text/log.js
var log = __webpack_require__(4142);
// EXTERNAL MODULE: ./build/compiled/commands/options.js
var options = __webpack_require__(2283);
// EXTERNAL MODULE: ./build/compiled/commands/output.js
var output = __webpack_require__(1808);
;// CONCATENATED MODULE: ./build/compiled/commands/inspect.js









function addInspectCommand(program) {
    program
        .command('inspect')
        .description('Show how one test, coverage or lint report is read')
        .argument('<file>', 'The report, or - for standard input')
        .option('--json', 'Print the format and totals as JSON')
        .action((path, options) => {
        const report = loadReport(path);
        if (options.json)
            (0,output/* printJson */.Q2)({ format: report.format, totals: (0,formats_report/* totalsOf */.vA)(report) });
        else
            process.stdout.write(`${(0,log/* logSafe */.s)(summarise(report))}\n`);
    });
}
function loadReport(path) {
    const refuse = (cause) => new setup_error/* SetupError */.w(`Cannot read ${path} as a report. ${cause}`);
    if ((0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).size > limits/* MAX_REPORT_BYTES */.WA)
        throw refuse(limits/* TOO_LARGE */.PH);
    const report = (0,read/* readReport */.t)((0,options/* readTextFile */.Gu)(path, 'inspect'));
    if (report.kind === 'unreadable')
        throw refuse(report.cause);
    return report;
}


/***/ }),

/***/ 9464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ addMeasureCommand)
});

// EXTERNAL MODULE: ./build/compiled/guards/weakened-checks.js + 3 modules
var weakened_checks = __webpack_require__(7923);
// EXTERNAL MODULE: ./build/compiled/measure/meter.js + 12 modules
var measure_meter = __webpack_require__(2755);
// EXTERNAL MODULE: ./build/compiled/render/checks.js
var render_checks = __webpack_require__(7986);
// EXTERNAL MODULE: ./build/compiled/render/findings.js
var render_findings = __webpack_require__(1861);
// EXTERNAL MODULE: ./build/compiled/render/terminal-blocks.js
var terminal_blocks = __webpack_require__(3946);
;// CONCATENATED MODULE: ./build/compiled/render/terminal-checks.js


function renderChecks(checks, { colour, width = 100 }) {
    return (0,terminal_blocks/* toTerminal */.y)((0,render_checks/* checkBlocks */.L)(checks, terminal_blocks/* terminalPen */.k, 'always'), { colour, width });
}

// EXTERNAL MODULE: ./build/compiled/services.js
var services = __webpack_require__(5292);
// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
// EXTERNAL MODULE: ./build/compiled/text/redact.js
var text_redact = __webpack_require__(779);
// EXTERNAL MODULE: ./build/compiled/workspace/change.js + 1 modules
var workspace_change = __webpack_require__(7016);
// EXTERNAL MODULE: ./build/compiled/workspace/existing-reports.js
var existing_reports = __webpack_require__(7765);
// EXTERNAL MODULE: ./build/compiled/workspace/open-runner.js + 13 modules
var open_runner = __webpack_require__(8018);
// EXTERNAL MODULE: ./build/compiled/commands/options.js
var commands_options = __webpack_require__(2283);
// EXTERNAL MODULE: ./build/compiled/commands/output.js
var output = __webpack_require__(1808);
;// CONCATENATED MODULE: ./build/compiled/commands/measure.js














function addMeasureCommand(program) {
    const command = program
        .command('measure')
        .description('Run the checks on base and head and show the difference; needs no model')
        .option('--base <ref>', 'What the change is compared with (default: the main branch)')
        .option('--head <ref>', 'The change (default: the working tree)')
        .option('--json', 'Print the result as JSON')
        .addHelpText('after', '\nExits with 1 when a check failed, and with 2 when one could not be measured.');
    (0,commands_options/* addSettings */.PJ)(command, ['config', 'timeout']);
    (0,commands_options/* addSettingGroups */._A)(command, ['Checks', 'Sandbox']);
    command.action(async (options) => {
        const root = await (0,workspace_change/* repositoryRoot */.Hn)(process.cwd());
        const settings = (0,commands_options/* localSettings */.f3)(command, root);
        const change = await (0,workspace_change/* openLocalChange */.YZ)(root, options);
        const measurement = await measure(change, root, settings).finally(() => change.close());
        if (options.json)
            (0,output/* printJson */.Q2)(measurement);
        else
            process.stdout.write(render(measurement));
        process.exitCode = exitCodeOf(measurement.checks);
    });
}
async function measure(change, checkout, settings) {
    const redact = (0,text_redact/* redactor */.$p)((0,services/* knownSecrets */.xU)(settings, process.env));
    const signal = (0,services/* deadlineOf */.G0)(settings);
    const runner = (0,open_runner/* openRunner */.N)(settings, { checkout, env: process.env, signal, redact, untrusted: false });
    const started = new Set();
    const announcing = {
        run(job) {
            const side = job.tree.id === change.head.id ? 'head' : 'base';
            const after = settings['setup-command'] && !started.has(side) ? ', after setup-command' : '';
            started.add(side);
            (0,output/* progress */.qB)(redact(`Running on ${side}${after}: ${job.command}`));
            return runner.run(job);
        },
    };
    try {
        const meter = (0,measure_meter/* openMeter */.G)(settings, announcing, (0,existing_reports/* existingReports */.B)(settings, checkout));
        if (!meter)
            throw new setup_error/* SetupError */.w('There is nothing to measure. Set a command or a report, such as --test-command "npm test".');
        const checks = await meter.compare(change.base, change.head);
        const empty = change.files.length === 0 ? ['The change is empty. If that is a surprise, check --base and --head.'] : [];
        return (0,text_redact/* redactAll */.$I)({ version: 1, checks, findings: (0,weakened_checks/* findWeakenedChecks */.b)(change.files), notices: [...empty, ...runner.notices()] }, redact);
    }
    finally {
        runner.close();
    }
}
function render({ checks, findings, notices }) {
    const options = (0,output/* terminalOptions */.Z8)();
    const warnings = (0,render_checks/* noticesBeside */.A)(checks, notices).map((notice) => ({ kind: 'warning', text: terminal_blocks/* terminalPen */.k.prose(notice) }));
    const rest = [...(0,render_findings/* findingBlocks */.Y)(findings, terminal_blocks/* terminalPen */.k), ...warnings];
    return [renderChecks(checks, options), ...(rest.length > 0 ? [(0,terminal_blocks/* toTerminal */.y)(rest, options)] : [])].join('\n');
}
function exitCodeOf(checks) {
    const statuses = Object.values(checks).map((check) => check?.status);
    if (statuses.includes('failed'))
        return 1;
    return statuses.includes('not-measured') ? 2 : 0;
}


/***/ }),

/***/ 2283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   PJ: () => (/* binding */ addSettings),
/* harmony export */   _A: () => (/* binding */ addSettingGroups),
/* harmony export */   f3: () => (/* binding */ localSettings),
/* harmony export */   j: () => (/* binding */ givenSettings)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8179);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8205);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6206);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6457);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7032);








const MODEL = ['provider', 'model', 'base-url', 'api-key', 'context-window', 'price', 'record', 'replay'];
/** Flags that commands take together, under the heading that `--help` gives them. */
const GROUPS = {
    Model: MODEL,
    Critic: ['critic-provider', 'critic-model', 'critic-base-url', 'critic-api-key'],
    Gate: ['fail-on', 'no-issue', 'allow-repos', 'github-token'],
    Limits: ['max-cost', 'token-budget', 'timeout'],
    Checks: _settings_js__WEBPACK_IMPORTED_MODULE_6__/* .CHECK_SETTINGS */ .TB,
    Sandbox: ['command-timeout', 'sandbox', 'pass-env', 'allow-network'],
    Proof: ['prove', 'probe-command'],
    Loop: ['max-iterations', 'target-score', 'criteria'],
};
function addSettingGroups(command, groups) {
    for (const group of groups)
        addSettings(command, GROUPS[group], `${group}:`);
    return command;
}
function addSettings(command, names, heading = 'Options:') {
    for (const name of names) {
        const schema = _settings_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsSchema */ .dP.shape[name];
        const fallback = schema.parse(undefined);
        const shown = ['string', 'number'].includes(typeof fallback) || name === 'fail-on' ? ` (default: ${String(fallback)})` : '';
        const option = new commander__WEBPACK_IMPORTED_MODULE_3__/* .Option */ .c$(`--${name} ${typeof fallback === 'boolean' ? '[boolean]' : '<value>'}`, `${schema.description}${shown}`);
        // Commander would read --no-issue as the negation of --issue.
        option.negate = false;
        command.addOption(option.helpGroup(heading));
    }
    return command;
}
/** The settings that were given as flags. */
function givenSettings(command) {
    const options = command.options.filter((option) => _settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTING_NAMES */ .OI.some((name) => name === option.name()));
    return Object.fromEntries(options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]));
}
/** Flags over the config file: the one that `--config` names, or the usual one under `root`. */
function localSettings(command, root) {
    const given = givenSettings(command);
    const usual = root && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _settings_config_file_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_CONFIG_PATH */ .Bi);
    const path = typeof given.config === 'string' ? given.config : usual && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(usual) && usual;
    return (0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveSettings */ .M)(given, path ? (0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parseConfig */ .o4)(readTextFile(path, '--config'), path) : {});
}
/** A file that the user named with `flag`; `-` is standard input. */
function readTextFile(path, flag) {
    try {
        return new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path === '-' ? 0 : path));
    }
    catch (error) {
        const { code, errno = 0 } = error;
        const why = (0,node_util__WEBPACK_IMPORTED_MODULE_2__.getSystemErrorMap)().get(errno)?.[1] ?? code;
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w(`Cannot read ${path} (${why}). Check the path given to ${flag}.`);
    }
}


/***/ }),

/***/ 1808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   Z8: () => (/* binding */ terminalOptions),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   qB: () => (/* binding */ progress),
/* harmony export */   s0: () => (/* binding */ outliveClosedPipes)
/* harmony export */ });
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7066);
/* harmony import */ var _text_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4142);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(779);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3637);




/** For messages that repeat an argument, which may be a key in the wrong place. */
const withoutSecrets = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactor */ .$p)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsIn */ .V)(process.env));
function printJson(value) {
    // The Actions runner obeys "##[" anywhere in a line; escaped, it is still the same JSON.
    process.stdout.write(`${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`);
}
/** Goes to standard error, so that standard output holds the result alone. */
function progress(message) {
    process.stderr.write(`${(0,_text_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .s)(withoutSecrets(message))}\n`);
}
/** A reader that stops early, such as `head`, is no fault: the exit code must still carry the result. */
function outliveClosedPipes() {
    for (const stream of [process.stdout, process.stderr]) {
        stream.on('error', (error) => {
            if (error.code !== 'EPIPE')
                throw error;
        });
    }
}
/** Honours NO_COLOR and FORCE_COLOR. */
function terminalOptions() {
    const colour = (process.stdout.isTTY || 'FORCE_COLOR' in process.env) && node_tty__WEBPACK_IMPORTED_MODULE_0__.WriteStream.prototype.hasColors();
    return { colour, width: process.stdout.columns || 100 };
}


/***/ }),

/***/ 7770:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ addRefineCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/compiled/refine/refine.js + 4 modules
var refine = __webpack_require__(8715);
// EXTERNAL MODULE: ./build/compiled/loop/progress.js
var progress = __webpack_require__(5406);
// EXTERNAL MODULE: ./build/compiled/text/clip.js
var clip = __webpack_require__(6676);
// EXTERNAL MODULE: ./build/compiled/text/log.js
var log = __webpack_require__(4142);
// EXTERNAL MODULE: ./build/compiled/render/document.js
var render_document = __webpack_require__(5274);
;// CONCATENATED MODULE: ./build/compiled/render/refine.js




function renderRound(round) {
    const scores = round.scores.map(({ criterion, score }) => `${criterion} ${score}`).join(', ');
    const defects = round.defects.map((defect) => `  - ${(0,clip/* clipEnd */.Oq)(defect, 500).replace(/\s+/g, ' ')}`);
    return [`${(0,progress/* describeRound */.Q)(round)}${scores && ` (${scores})`}`, ...defects].join('\n');
}
/** The best draft, neither wrapped nor indented so that it can be copied, then how the loop ended. */
function renderRefinement({ draft, score, verified, best, rounds, stop, reason, notices, usage, }) {
    const standing = verified ? `score ${score} of 10` : 'it did NOT pass every gate';
    const tokens = usage.input_tokens + usage.output_tokens;
    const lines = (0,render_document/* present */.Eb)([
        draft !== null && `${draft.trimEnd()}\n`,
        draft === null ? 'No draft was written.' : `Best draft: round ${best}, ${standing}.`,
        `Stopped after ${(0,clip/* count */.U9)(rounds.length, 'round')}: ${stop}. ${reason}`,
        ...notices,
        usage.calls > 0 && (0,render_document/* dotted */.Bs)([usage.model, (0,clip/* count */.U9)(tokens, 'token'), (0,render_document/* dollars */.E9)(usage.cost)]),
    ]);
    return `${(0,log/* logSafe */.s)(lines.join('\n'))}\n`;
}

// EXTERNAL MODULE: ./build/compiled/services.js
var compiled_services = __webpack_require__(5292);
// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
// EXTERNAL MODULE: ./build/compiled/text/redact.js
var redact = __webpack_require__(779);
// EXTERNAL MODULE: ./build/compiled/commands/options.js
var options = __webpack_require__(2283);
// EXTERNAL MODULE: ./build/compiled/commands/output.js
var output = __webpack_require__(1808);
// EXTERNAL MODULE: ./build/compiled/workspace/change.js + 1 modules
var workspace_change = __webpack_require__(7016);
// EXTERNAL MODULE: ./build/compiled/workspace/git-tree.js + 1 modules
var git_tree = __webpack_require__(3630);
// EXTERNAL MODULE: ./build/compiled/workspace/git.js
var git = __webpack_require__(2192);
// EXTERNAL MODULE: ./build/compiled/workspace/store.js
var workspace_store = __webpack_require__(8481);
;// CONCATENATED MODULE: ./build/compiled/workspace/folder-tree.js




const MAX_FILES = 50_000;
/** The files of a folder that need not be a repository, without those that its `.gitignore` names. Null has none. */
async function openFolderTree(folder) {
    const store = await (0,workspace_store/* openStore */.Ch)('');
    try {
        const env = { GIT_INDEX_FILE: store.newIndex() };
        if (folder !== null)
            await stage(store, { cwd: folder, env: { ...env, GIT_WORK_TREE: folder } });
        return { tree: (0,git_tree/* gitTree */.$)(store, await store.git(['write-tree'], { env })), close: () => store.close() };
    }
    catch (error) {
        store.close();
        if (!(error instanceof git/* GitError */.XS))
            throw error;
        throw new setup_error/* SetupError */.w(`The files in ${folder} cannot be copied (${error.message}). Run this in another folder.`);
    }
}
async function stage(store, options) {
    const listing = await store.git(['ls-files', '-z', '--others', '--exclude-standard'], options);
    if (listing.split('\0').length > MAX_FILES)
        throw new setup_error/* SetupError */.w(`${options.cwd} holds over 50,000 files. Run this in a smaller folder, or add a .gitignore.`);
    await store.git(['add', '--all'], options);
}

;// CONCATENATED MODULE: ./build/compiled/commands/refine-check.js





async function openSurround(withFiles) {
    const cwd = (0,external_node_fs_.realpathSync)(process.cwd());
    const inRepository = withFiles && (await repositorySurround(cwd));
    return inRepository || { ...(await openFolderTree(withFiles ? cwd : null)), directory: '.', checkout: null };
}
/** Null outside a repository, and in one without a commit. */
async function repositorySurround(cwd) {
    try {
        const checkout = await (0,workspace_change/* repositoryRoot */.Hn)(cwd);
        const change = await (0,workspace_change/* openLocalChange */.YZ)(checkout, { base: 'HEAD' });
        return { tree: change.head, directory: (0,external_node_path_.relative)(checkout, cwd) || '.', checkout, close: () => change.close() };
    }
    catch (error) {
        if (error instanceof setup_error/* SetupError */.w)
            return null;
        throw error;
    }
}
/** The name goes into a shell command, so it holds nothing that would need quotes. */
function draftFileName(name) {
    const path = external_node_path_.posix.normalize(name);
    if (path.split('/').every((part) => /^(?!\.{1,2}$|\.git$|-)[\p{L}\p{N}_.+@-]+$/u.test(part)))
        return path;
    throw new setup_error/* SetupError */.w(`"${name}" cannot name the draft. Give --file a relative path of letters, digits and . _ - /`);
}
/** Tries the sandbox at once, so that no model is paid for a draft that cannot be checked. */
async function commandCheck(command, file, { tree, directory }, runner) {
    const run = (line, draft) => runner.run({ tree, command: line, files: { [external_node_path_.posix.join(directory, file)]: draft } });
    const trial = await run('true', '');
    if (trial.kind === 'not-run')
        throw new setup_error/* SetupError */.w(trial.cause);
    return async (draft) => {
        const result = await run(command.replaceAll('{file}', file), draft);
        if (result.kind === 'not-run')
            return { passed: false, output: result.cause };
        if (result.kind === 'timed-out')
            return { passed: false, output: `${result.output}\nThe command timed out.` };
        return { passed: result.exitCode === 0, output: `${result.output}\nThe command exited with ${result.exitCode}.` };
    };
}

;// CONCATENATED MODULE: ./build/compiled/commands/refine.js










function addRefineCommand(program) {
    const command = program
        .command('refine')
        .description('Improve any text with a generator and a critic')
        .argument('[task]', 'What to write')
        .option('--task-file <file>', 'Read the task from this file; - is standard input')
        .option('--draft <file>', 'A first draft')
        .option('--source <files...>', 'Sources that claims must cite, numbered in this order')
        .option('--check <command>', 'Must exit with 0 for a draft to pass; {file} names the draft')
        .option('--file <name>', "The draft's name for --check (default: that of --draft or --out, or draft.txt)")
        .option('--with-files', "Let --check see a copy of the current directory's files")
        .option('--out <file>', 'Write the best draft here, if it passed every gate')
        .option('--json', 'Print the result as JSON');
    (0,options/* addSettingGroups */._A)(command, ['Loop', 'Model', 'Critic', 'Limits', 'Sandbox']);
    (0,options/* addSettings */.PJ)(command, ['setup-command'], 'Sandbox:');
    command.action(async (task, flags) => {
        const result = await run(readInput(task, flags, command), flags);
        if (flags.json)
            (0,output/* printJson */.Q2)(result);
        else
            process.stdout.write(renderRefinement(result));
        if (flags.out && result.verified && result.draft !== null)
            (0,external_node_fs_.writeFileSync)(flags.out, result.draft);
        else if (flags.out)
            (0,output/* progress */.qB)(`No draft passed every gate, so ${flags.out} was not written.`);
        process.exitCode = result.cause === 'setup' ? 2 : result.stop === 'target-reached' ? 0 : 1;
    });
}
function readInput(task, flags, command) {
    if ((task === undefined) === (flags.taskFile === undefined))
        throw new setup_error/* SetupError */.w('Give the task once: as the first argument, or with --task-file.');
    if (task !== undefined && isFile(task))
        throw new setup_error/* SetupError */.w(`${task} is a file. Give it with --task-file.`);
    if (!flags.check && (flags.file || flags.withFiles))
        throw new setup_error/* SetupError */.w('--file and --with-files need --check. Add it.');
    if (flags.out)
        refuseUnwritable(flags.out);
    const read = (path, flag) => (0,options/* readTextFile */.Gu)(path, flag).replace(/\r\n?/g, '\n');
    return {
        task: task ?? read(flags.taskFile ?? '', '--task-file'),
        draft: flags.draft === undefined ? undefined : read(flags.draft, '--draft'),
        sources: (flags.source ?? []).map((name) => ({ name, text: read(name, '--source') })),
        settings: (0,options/* localSettings */.f3)(command),
    };
}
async function run(input, flags) {
    const file = flags.check && draftFileName(flags.file ?? usualName(flags));
    const surround = flags.check ? await openSurround(flags.withFiles === true) : null;
    const settings = { ...input.settings, 'working-directory': surround?.directory ?? '.' };
    const services = (0,compiled_services/* openServices */.Ns)(settings, {
        env: process.env,
        checkout: surround?.checkout ?? null,
        untrusted: false,
        progress: output/* progress */.qB,
    });
    try {
        const check = flags.check && file && surround ? await commandCheck(flags.check, file, surround, services.runner) : undefined;
        const result = await (0,refine/* refineText */.L)({ ...input, check }, { ...services, onRound: (round) => services.progress(renderRound(round)) });
        return (0,redact/* redactAll */.$I)(result, services.redact);
    }
    finally {
        services.close();
        surround?.close();
    }
}
/** Among the directory's files the draft takes the place of the file that it comes from or goes to. */
function usualName({ draft, out, withFiles }) {
    const path = [draft, out].find((name) => name !== undefined && name !== '-') ?? 'draft.txt';
    const fromHere = (0,external_node_path_.relative)('.', path);
    return withFiles && !fromHere.startsWith('..') ? fromHere : (0,external_node_path_.basename)(path);
}
function isFile(path) {
    return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile();
}
/** Fails before any money is spent, rather than after. */
function refuseUnwritable(path) {
    try {
        (0,external_node_fs_.accessSync)((0,external_node_fs_.existsSync)(path) ? path : (0,external_node_path_.dirname)(path), external_node_fs_.constants.W_OK);
    }
    catch (error) {
        throw new setup_error/* SetupError */.w(`Cannot write to ${path} (${error.code}). Give --out another file.`);
    }
    if ((0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isDirectory())
        throw new setup_error/* SetupError */.w(`${path} is a folder. Give --out a file.`);
}


/***/ }),

/***/ 3217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ withUsageHint)
/* harmony export */ });
/** Common slips whose cause the parser's own message does not show. */
const HINTS = [
    [/'--issue <value>' argument missing/, "A shell takes # for a comment, so quote it: --issue '#42'."],
    [/too many arguments for 'audit'/, 'Name the issue with --issue, and put a value with spaces in quotes.'],
    [/too many arguments/, 'Put a value with spaces in quotes.'],
];
function withUsageHint(message) {
    const hint = HINTS.find(([pattern]) => pattern.test(message))?.[1];
    return hint ? `${message}${hint}\n` : message;
}


/***/ }),

/***/ 3946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ terminalPen),
/* harmony export */   y: () => (/* binding */ toTerminal)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6676);
/* harmony import */ var _text_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4142);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5274);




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
    skipped: ['-', 'dim'],
    overridden: ['!', 'yellow'],
};
const paint = (style, text) => `\u001b[${STYLES[style][0]}m${text}\u001b[${STYLES[style][1]}m`;
const oneLine = (text) => (0,_text_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .s)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(text, MAX_CHARACTERS)).replace(/\s+/g, ' ').trim();
const exact = (text) => (0,_text_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .s)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(text, MAX_CHARACTERS)).replaceAll('\n', '↵');
const symbol = (mark) => `${paint(SYMBOLS[mark][1], SYMBOLS[mark][0])} `;
const terminalPen = {
    items: 25,
    prose: oneLine,
    code: (text) => `\`${exact(text).replaceAll(' ', GLUE)}\``,
    strong: (markup) => paint('bold', markup),
    link: (markup) => markup,
    issue: oneLine,
    lines: (place) => paint('cyan', exact((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .placeName */ .fW)(place))),
};
function toTerminal(blocks, { colour, width }) {
    const text = paragraphs(blocks, Math.max(width, NARROWEST), '').join('\n\n');
    // Wrapping and joining can put "::" at the start of a line, so the finished text is made safe again.
    if (!colour)
        return `${(0,_text_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .s)(text)}\n`;
    return `${text
        .split(STYLE_CODE)
        .map((part, index) => (index % 2 === 1 ? part : (0,_text_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .s)(part)))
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
        case 'warning':
            return hang(symbol('not-examined'), block.text);
        case 'footer':
            return hang('', paint('dim', block.text));
        case 'list':
            return block.items.flatMap((item) => hang('- ', item));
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
    const lines = (0,_text_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .s)(text).replace(/\n$/, '').split('\n');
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


/***/ })

};
