export const id = 767;
export const ids = [767];
export const modules = {

/***/ 41794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _r: () => (/* binding */ LOST_COMMITS),
/* harmony export */   hP: () => (/* binding */ listMergedPulls),
/* harmony export */   z9: () => (/* binding */ loadMergedChange)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _core_text_time_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79669);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20503);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92089);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51587);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12578);







const PAGE_SIZE = 50;
const MAX_SEARCHED = 5000;
const LISTING = { to: 'list the merged pull requests', needs: 'pull-requests: read' };
const LOST_COMMITS = {
    cause: 'github',
    reason: "GitHub no longer has the pull request's commits, or cannot tell them from the base branch.",
    remedy: 'In a clone, run issuegate audit with --base and --head.',
};
const MERGED_PULLS = `query($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    isPrivate
    pullRequests(states: MERGED, first: ${PAGE_SIZE}, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes {
        ${_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .EDITABLE */ .RS} number title url mergedAt updatedAt additions deletions headRefOid headRefName isCrossRepository baseRefOid author ${_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTOR */ .W1}
        mergeCommit { oid parents(first: 1) { nodes { oid } } }
        labels(first: 100) { nodes { name } }
        ${_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .CLOSING_ISSUES */ .VO}
      }
    }
  }
}`;
const commit = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ oid: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .commitId */ .xk });
const listedPull = _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .editable */ .LL.extend({
    number: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    mergedAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    updatedAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    additions: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    deletions: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    headRefOid: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .commitId */ .xk,
    headRefName: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    baseRefOid: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .commitId */ .xk,
    author: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .actor */ .eN,
    mergeCommit: commit.extend({ parents: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .nodes */ .a9)(commit) }) }).nullable(),
    labels: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })) }),
    closingIssuesReferences: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .closingIssues */ .aE,
});
const pageSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ isPrivate: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(), pullRequests: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ pageInfo: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .pageInfo */ .Iq, nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .nodes */ .a9)(listedPull) }) }),
});
/** The last pull requests with a linked issue that were merged up to `until`, newest first. */
async function listMergedPulls(github, { last, until }, otherLinks = () => 0) {
    let pulls = [];
    const tooOld = (time) => pulls.length >= last && (0,_core_text_time_js__WEBPACK_IMPORTED_MODULE_6__/* .isBefore */ .Y)(time, pulls.at(-1)?.mergedAt ?? time);
    let after = null;
    for (let searched = 0; searched < MAX_SEARCHED; searched += PAGE_SIZE) {
        const variables = { ...github.home, after };
        const { repository } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .query */ .P)(github, LISTING, pageSchema, { query: MERGED_PULLS, variables });
        const page = repository.pullRequests;
        for (const listed of page.nodes) {
            // GitHub cannot sort by the time of the merge, but no merge is later than its last update.
            if (tooOld(listed.updatedAt))
                return { pulls, notices: [] };
            if (tooOld(listed.mergedAt) || (until !== null && (0,_core_text_time_js__WEBPACK_IMPORTED_MODULE_6__/* .isBefore */ .Y)(until, listed.mergedAt)))
                continue;
            const pull = { ...(await asMerged(github, listed)), inPrivate: repository.isPrivate };
            pull.links ||= otherLinks(pull);
            // An update moves a pull request between pages, so it can come twice.
            const others = pulls.filter(({ number }) => number !== pull.number);
            if (pull.links > 0)
                pulls = [...others, pull].toSorted(newestFirst).slice(0, last);
        }
        if (!page.pageInfo.hasNextPage)
            return { pulls, notices: [] };
        after = page.pageInfo.endCursor;
    }
    return { pulls, notices: [`Only the ${MAX_SEARCHED} most recently updated pull requests were searched.`] };
}
/** The pull request's own change. */
async function loadMergedChange(github, pull, timeout) {
    for (const base of pull.bases) {
        const change = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .nullOnStatus */ .zY)([404], (0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .loadChange */ .H)(github, { base, head: pull.head }, timeout));
        if (change && change.baseCommit !== pull.head)
            return change;
        change?.close();
    }
    throw new _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .FaultError */ .VD(LOST_COMMITS);
}
function newestFirst(a, b) {
    return Date.parse(b.mergedAt) - Date.parse(a.mergedAt) || b.number - a.number;
}
async function asMerged(github, listed) {
    const { number, title, url, mergedAt, author, headRefOid: head } = listed;
    const description = await (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(github, listed, mergedAt, LISTING);
    const body = description ?? listed.body;
    const closing = closingThen(github, listed, body);
    return {
        number,
        title,
        url,
        mergedAt,
        author,
        labels: listed.labels.nodes.map(({ name }) => name),
        changedLines: listed.additions + listed.deletions,
        description,
        closing,
        links: (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linksOf */ .hP)(github, { body, closing }).length,
        head,
        branch: listed.headRefName,
        fork: listed.isCrossRepository,
        bases: basesOf(listed),
    };
}
/** GitHub's list follows today's description, so the links that come from a later edit are taken out. */
function closingThen(github, { body: today, closingIssuesReferences: closing }, body) {
    if (body === today)
        return closing;
    const written = (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linksOf */ .hP)(github, { body: today, closing: [] }).filter(({ link }) => link === 'closes');
    const refs = new Set(written.map((link) => (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H8)(github, link).toLowerCase()));
    return closing.filter((name) => !refs.has((0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H8)(github, name).toLowerCase()));
}
/**
 * Today's base branch may contain the head, and `baseRefOid` may be older than what the author merged in.
 * After a merge commit, a squash or a rebase, the first parent of what landed has neither fault.
 * After a fast-forward that parent is the author's own commit, and only `baseRefOid` is left.
 */
function basesOf({ mergeCommit, headRefOid, baseRefOid }) {
    const parents = mergeCommit && mergeCommit.oid !== headRefOid ? mergeCommit.parents.nodes : [];
    return [...new Set([...parents.map(({ oid }) => oid), baseRefOid])];
}


/***/ }),

/***/ 92992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ MAX_COMMENT_BYTES),
/* harmony export */   w: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80800);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22344);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38912);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34571);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19881);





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
function renderComment(review, { maxBytes, ...links }) {
    let text = '';
    for (const blocks of forms(review, links)) {
        text = `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l6)(blocks)}\n`;
        if (Buffer.byteLength(text) <= maxBytes)
            break;
    }
    return text;
}
function* forms(review, links) {
    const penFor = (detail) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .markdownPen */ .rU)({ ...detail, ...links, change: review.change });
    const shortened = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)('Shortened to fit. The file that the `review-path` output names holds everything.');
    for (const { detail, patch } of ATTEMPTS) {
        const blocks = (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportBlocks */ .D)(review, penFor(detail), { ...detail, patch });
        const appeal = links.repositoryUrl === null ? [] : (0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .howToAppeal */ .Zr)(review, penFor(detail));
        yield blocks.toSpliced(-1, 0, ...(detail === FULL ? [] : shortened), ...appeal);
    }
    const pen = penFor(LEAST);
    yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K)(review, pen), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(review.repair?.patch && (0,_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .pointer */ .Wn)(pen)), ...shortened];
    yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K)(review, pen)];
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
/* harmony import */ var _adapters_hosts_github_merged_pulls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41794);
/* harmony import */ var _core_render_comment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92992);
/* harmony import */ var _core_render_document_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(80800);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74238);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75937);
/* harmony import */ var _adapters_hosts_github_host_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(10265);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(93635);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(99405);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(94888);















/** One pull request at a time, as GitHub asks, with each result and each cost saved as it comes. */
async function runBacktest(backtest) {
    const { folder, plan, queue, redact } = backtest;
    for (const number of backtest.outdated)
        (0,_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .removeResult */ .EX)(folder, number);
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .writePlan */ .pD)(folder, plan);
    const host = (0,_adapters_hosts_github_host_js__WEBPACK_IMPORTED_MODULE_10__/* .githubHost */ .S)(backtest.github, process.env);
    for (const [index, pull] of queue.entries()) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .progress */ .qB)(`Auditing #${pull.number} (${index + 1} of ${queue.length})`);
        plan.stop = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactAll */ .$I)(await auditAndSave(backtest, pull, host), redact);
        if (plan.stop)
            break;
    }
    plan.notices.push(...host.notices());
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .writePlan */ .pD)(folder, plan);
}
async function auditAndSave(backtest, pull, host) {
    const { github, settings, folder, plan, results, redact } = backtest;
    const charge = (cost) => {
        plan.spent = (0,_jobs_backtest_estimate_js__WEBPACK_IMPORTED_MODULE_2__/* .totalOf */ .e6)([plan.spent, cost]);
        (0,_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .writePlan */ .pD)(folder, plan);
    };
    const replayed = await replayPull(pull, { github, settings, host, left: (0,_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_3__/* .budgetLeft */ .Lj)(plan), charge });
    if (replayed.kind === 'stopped')
        return replayed.stop;
    if (replayed.kind === 'out-of-budget') {
        const reason = `The budget of ${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_14__/* .dollars */ .E9)((0,_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_3__/* .budgetOf */ .nT)(plan))} ran out during pull request ${pull.number}.`;
        return { kind: 'budget', reason, remedy: 'Run again with a larger --budget.' };
    }
    const review = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactAll */ .$I)(replayed.review, redact);
    const result = _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_3__/* .resultSchema */ .FD.parse({ ...review, provisional: replayed.provisional });
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .writeResult */ .Zk)(folder, pull.number, result, (0,_core_render_comment_js__WEBPACK_IMPORTED_MODULE_7__/* .renderComment */ .w)(review, { maxBytes: _core_render_comment_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_COMMENT_BYTES */ .p, repositoryUrl: plan.url }));
    results.set(pull.number, result);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .progress */ .qB)(`  ${(0,_jobs_backtest_report_js__WEBPACK_IMPORTED_MODULE_4__/* .pullResultOf */ .A)(result)}, ${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_14__/* .dollars */ .E9)(result.usage.cost)}`);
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
    const services = (0,_services_js__WEBPACK_IMPORTED_MODULE_12__/* .openServices */ .Ns)(settings, { today, env: process.env, checkout: null, untrusted: false, progress() { } });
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
        commitsLost: fault === _adapters_hosts_github_merged_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .LOST_COMMITS */ ._r,
    });
}
function submissionAtMerge(merged, { github, settings, host }) {
    const pull = { ...merged, body: merged.description ?? '', draft: false, base: merged.bases[0] ?? '' };
    let opened;
    const change = async () => (opened ??= await (0,_adapters_hosts_github_merged_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .loadMergedChange */ .z9)(github, merged, settings.timeout));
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
