export const id = 6767;
export const ids = [6767];
export const modules = {

/***/ 8447:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ fetchPullChange),
/* harmony export */   _: () => (/* binding */ LOST_COMMITS)
/* harmony export */ });
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14014);
/* harmony import */ var _workspace_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43161);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4093);
// Fetches a pull request's change with git, since a host's API cuts a large diff short.




const LOST_COMMITS = {
    cause: 'github',
    reason: "The host no longer has the pull request's commits, or cannot tell them from the base branch.",
    remedy: 'In a clone, run issuegate audit with --base and --head.',
};
/** The change from the merge base. Git finds that, unless the host has named it. */
async function fetchPullChange({ repositoryUrl, token }, pull, timeoutSeconds) {
    // A fork's commits are in the base repository too.
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    const remote = { url: `${repositoryUrl}.git`, token, signal };
    const base = pull.mergeBase ?? (await withRetries(() => (0,_workspace_change_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchMergeBase */ .sl)(remote, pull), signal));
    return withRetries(() => (0,_workspace_change_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchChange */ .$G)(remote, { base, head: pull.head }), signal);
}
async function withRetries(fetching, signal) {
    const retry = (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .startRetries */ .Vr)(_http_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .API_DELAYS */ .g9);
    for (;;) {
        try {
            return await fetching();
        }
        catch (error) {
            if (!(error instanceof _workspace_git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS))
                throw error;
            const reason = /\b(?:error:|HTTP) (?:5\d\d|429)/.test(error.message) ? 'busy' : 'unreachable';
            if (error.tooLarge || signal.aborted || !(await retry(reason)))
                throw new _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .FaultError */ .VD(fetchFault(error));
        }
    }
}
function fetchFault({ message, tooLarge }) {
    return tooLarge
        ? { cause: 'too-large', reason: `${message}.`, remedy: 'Split the pull request.' }
        : {
            cause: 'github',
            reason: message,
            remedy: 'Check that the token has the permission "contents: read", and run again.',
        };
}


/***/ }),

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

/***/ 6767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runBacktest: () => (/* binding */ runBacktest)
/* harmony export */ });
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7081);
/* harmony import */ var _jobs_gate_assess_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87905);
/* harmony import */ var _jobs_backtest_estimate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76789);
/* harmony import */ var _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49529);
/* harmony import */ var _jobs_backtest_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1697);
/* harmony import */ var _jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66284);
/* harmony import */ var _adapters_hosts_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8447);
/* harmony import */ var _core_render_comment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92992);
/* harmony import */ var _core_render_document_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(80800);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74238);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75937);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93635);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(99405);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(94888);














/** One pull request at a time, as GitHub asks, with each result and each cost saved as it comes. */
async function runBacktest(backtest) {
    const { folder, plan, queue, redact, host } = backtest;
    for (const number of backtest.outdated)
        (0,_folder_js__WEBPACK_IMPORTED_MODULE_12__/* .removeResult */ .EX)(folder, number);
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_12__/* .writePlan */ .pD)(folder, plan);
    for (const [index, pull] of queue.entries()) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .progress */ .qB)(`Auditing #${pull.number} (${index + 1} of ${queue.length})`);
        plan.stop = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactAll */ .$I)(await auditAndSave(backtest, pull), redact);
        if (plan.stop)
            break;
    }
    plan.notices.push(...host.notices());
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_12__/* .writePlan */ .pD)(folder, plan);
}
async function auditAndSave(backtest, pull) {
    const { host, settings, folder, plan, results, redact } = backtest;
    const charge = (cost) => {
        plan.spent = (0,_jobs_backtest_estimate_js__WEBPACK_IMPORTED_MODULE_2__/* .totalOf */ .e6)([plan.spent, cost]);
        (0,_folder_js__WEBPACK_IMPORTED_MODULE_12__/* .writePlan */ .pD)(folder, plan);
    };
    const replayed = await replayPull(pull, { settings, host, left: (0,_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_3__/* .budgetLeft */ .Lj)(plan), charge });
    if (replayed.kind === 'stopped')
        return replayed.stop;
    if (replayed.kind === 'out-of-budget') {
        const reason = `The budget of ${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_13__/* .dollars */ .E9)((0,_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_3__/* .budgetOf */ .nT)(plan))} ran out during pull request ${pull.number}.`;
        return { kind: 'budget', reason, remedy: 'Run again with a larger --budget.' };
    }
    const review = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactAll */ .$I)(replayed.review, redact);
    const result = _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_3__/* .resultSchema */ .FD.parse({ ...review, provisional: replayed.provisional });
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_12__/* .writeResult */ .Zk)(folder, pull.number, result, (0,_core_render_comment_js__WEBPACK_IMPORTED_MODULE_7__/* .renderComment */ .wQ)(review, { maxBytes: _core_render_comment_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_COMMENT_BYTES */ .pJ, repositoryUrl: plan.url }));
    results.set(pull.number, result);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .progress */ .qB)(`  ${(0,_jobs_backtest_report_js__WEBPACK_IMPORTED_MODULE_4__/* .pullResultOf */ .A)(result)}, ${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_13__/* .dollars */ .E9)(result.usage.cost)}`);
    return (0,_jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_5__/* .stopForModelOutage */ .GN)(review);
}
const LOST_DESCRIPTION = {
    cause: 'issue-unreadable',
    reason: 'The revision of the description that stood at the merge was deleted, so its links are not known.',
    remedy: "To audit against today's text instead, run issuegate audit --pr.",
};
/** What the gate would have said of one pull request just before it was merged. Never rejects. */
async function replayPull(pull, replay) {
    const { settings: own, left, charge } = replay;
    // A patch never changes a verdict, and nobody can apply it now.
    const settings = { ...own, repair: false, 'max-cost': Math.min(own['max-cost'], left) };
    const today = pull.mergedAt.slice(0, 10);
    const services = (0,_services_js__WEBPACK_IMPORTED_MODULE_11__/* .openServices */ .Ns)(settings, { today, env: process.env, checkout: null, untrusted: false, progress() { } });
    const saveCost = () => charge(services.models.usage().cost ?? 0);
    // What an interrupted audit has spent counts too.
    const removeExitHandler = (0,signal_exit__WEBPACK_IMPORTED_MODULE_0__/* .onExit */ .cf)(saveCost);
    const faults = [];
    const models = { ...services.models, asker: collectingFaults(services.models.asker, faults) };
    const { close, ...submission } = submissionAtMerge(pull, replay);
    const { review, fault } = await (0,_jobs_gate_assess_js__WEBPACK_IMPORTED_MODULE_1__/* .assess */ .no)(submission, { settings, services: () => ({ ...services, models }) });
    removeExitHandler();
    close();
    services.close();
    saveCost();
    return (0,_jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomeOfPull */ .LV)({
        review,
        fault,
        modelFaults: faults,
        limitedByBudget: left < own['max-cost'],
        commitsLost: fault === _adapters_hosts_change_js__WEBPACK_IMPORTED_MODULE_6__/* .LOST_COMMITS */ ._,
    });
}
function submissionAtMerge(merged, { settings, host }) {
    const pull = { ...merged, body: merged.description ?? '', draft: false, base: merged.bases[0] ?? '' };
    let opened;
    const change = async () => (opened ??= await host.loadMergedChange(merged, settings.timeout));
    const sources = host.openIssues(pull, { settings, change, directory: null });
    return {
        description: pull.body,
        pull,
        change,
        issues: () => merged.description === null ? Promise.reject(new _core_result_causes_js__WEBPACK_IMPORTED_MODULE_8__/* .FaultError */ .VD(LOST_DESCRIPTION)) : sources.load(merged.mergedAt),
        close: () => opened?.close(),
    };
}
/** A Review shows some model faults only as notices, so they are collected here, where they arise. */
function collectingFaults(asker, faults) {
    function note(answer) {
        if (answer.ok)
            return { ...answer, followUp: (prompt) => answer.followUp(prompt).then(note) };
        faults.push(answer.fault);
        return answer;
    }
    return {
        get room() {
            return asker.room;
        },
        needsControl: asker.needsControl,
        json: (question, schema) => asker.json(question, schema).then(note),
        text: (question) => asker.text(question).then(note),
    };
}


/***/ }),

/***/ 66284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ stopForModelOutage),
/* harmony export */   LV: () => (/* binding */ outcomeOfPull),
/* harmony export */   dR: () => (/* binding */ auditQueue),
/* harmony export */   lY: () => (/* binding */ isOutdated)
/* harmony export */ });
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54190);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49529);
// What a back-test keeps of an earlier run, what it audits next, and when it stops.



/** Settings may change only while no result has been paid for, as when a wrong model name is corrected. */
function isOutdated(folder, { plan, results }, now) {
    const sameShard = plan.shard.index === now.shard.index && plan.shard.count === now.shard.count;
    const changed = [...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(plan, now), ...(sameShard ? [] : ['shard'])];
    if (changed.length === 0)
        return false;
    const paidFor = [...results.values()].some(({ usage }) => usage.calls > 0);
    if (sameShard && !changed.includes('repository') && !paidFor)
        return true;
    throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${folder} holds a back-test that differs in ${changed.join(', ')}. Run it as before to resume, or give --out another folder.`);
}
/** Retries come last, so that a pull request which always fails does not hold up the others. */
function auditQueue(pulls, results) {
    return [
        ...pulls.filter(({ number }) => !results.has(number)),
        ...pulls.filter(({ number }) => results.get(number)?.provisional),
    ];
}
/** A `provisional` result came from an outage, and the next run audits that pull request again. */
function outcomeOfPull({ review, fault, modelFaults, limitedByBudget, commitsLost }) {
    const faults = fault ? [...modelFaults, fault] : modelFaults;
    if (fault?.limit === 'rate')
        return stopped('rate-limit', fault);
    const setup = faults.find(({ cause }) => cause === 'setup');
    if (setup)
        return stopped('setup', setup);
    if (limitedByBudget && faults.some(({ limit }) => limit === 'max-cost'))
        return { kind: 'out-of-budget' };
    const provisional = !commitsLost && [review, ...faults].some(({ cause }) => (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOutage */ .uD)(cause));
    return { kind: 'reviewed', review, provisional };
}
/** A model that answered nothing at all is down or rate-limited, and would fail the remaining pull requests too. */
function stopForModelOutage(review) {
    if (review.cause !== 'model' || review.usage.calls > 0)
        return null;
    return { kind: 'model', reason: review.reason ?? '', remedy: review.suggested_follow_up };
}
function stopped(kind, { reason, remedy }) {
    return { kind: 'stopped', stop: { kind, reason, remedy } };
}


/***/ })

};
