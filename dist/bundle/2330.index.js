export const id = 2330;
export const ids = [2330];
export const modules = {

/***/ 2330:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _entry_actions_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16013);
/* harmony import */ var _entry_actions_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46538);
/* harmony import */ var _entry_actions_pending_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35690);
/* harmony import */ var _entry_actions_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36123);
/* harmony import */ var _jobs_gate_events_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97126);
/* harmony import */ var _jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29888);







const log = (0,_entry_actions_job_js__WEBPACK_IMPORTED_MODULE_2__/* .openLog */ .Ne)();
try {
    const event = (0,_entry_actions_event_js__WEBPACK_IMPORTED_MODULE_1__/* .readEvent */ .j)();
    const host = await (0,_entry_actions_job_js__WEBPACK_IMPORTED_MODULE_2__/* .openJobHost */ .Ue)();
    await (0,_entry_actions_report_js__WEBPACK_IMPORTED_MODULE_4__/* .report */ .z)(await (0,_jobs_gate_events_js__WEBPACK_IMPORTED_MODULE_5__/* .handleEvent */ .N)((0,_entry_actions_job_js__WEBPACK_IMPORTED_MODULE_2__/* .openRun */ .Iy)(host, log, (0,_entry_actions_pending_js__WEBPACK_IMPORTED_MODULE_3__/* .recordPending */ .P)()), event), host, log);
}
catch (error) {
    await (0,_entry_actions_report_js__WEBPACK_IMPORTED_MODULE_4__/* .report */ .z)([{ number: null, review: (0,_jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .unaudited */ .w9)((0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .faultFrom */ .Fx)(error), null) }], null, log);
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 16013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60722);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27839);
/* harmony import */ var _adapters_hosts_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45560);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54190);
// Turns the workflow's event into the gate's own terms.





const user = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const label = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const pullEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    before: _adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk.optional().catch(undefined),
    label: label.nullish(),
    // Gitea names the label here, under the action `label_updated`.
    changes: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ added_labels: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(label).nullish() }).nullish(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), head: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ sha: _adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk }) }),
});
const issueEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    issue: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), pull_request: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional() }),
    comment: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ body: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), user: user.nullable() }).optional(),
    changes: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ body: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ from: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional() })
        .nullish()
        .catch(null),
});
const queueEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ merge_group: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ head_sha: _adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk }) });
const runEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        event: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        actor: user.nullish(),
        head_sha: _adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk,
        head_branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
        repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }),
        head_repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), owner: user }).nullish(),
    }),
});
function readEvent({ eventName, payload, actor, } = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._) {
    function parse(schema) {
        const parsed = schema.safeParse(payload);
        if (parsed.success)
            return parsed.data;
        const field = parsed.error.issues[0]?.path.join('.');
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The ${eventName} event lacks "${field}". Check the file at GITHUB_EVENT_PATH.`);
    }
    switch (eventName) {
        case 'pull_request':
        case 'pull_request_target':
            return fromPull(parse(pullEvent), eventName === 'pull_request', actor);
        case 'issues':
        case 'issue_comment':
            return fromIssue(parse(issueEvent), actor);
        case 'workflow_run':
            return fromWorkflowRun(parse(runEvent));
        case 'merge_group':
            return { kind: 'merge-queue', commit: parse(queueEvent).merge_group.head_sha };
        default:
            throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The event "${eventName}" names no pull request. Run on pull_request, issues, issue_comment, merge_group or workflow_run.`);
    }
}
function fromPull({ action, before, label: labelled, changes, pull_request: pull }, ownJob, actor) {
    const target = {
        number: pull.number,
        head: pull.head.sha,
        before,
        opened: action === 'opened',
        closed: action === 'closed',
        addedLabel: action === 'labeled' ? labelled?.name : changes?.added_labels?.[0]?.name,
        ownJob,
        byDependencyBot: actor === _adapters_hosts_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPENDABOT */ .Bx,
    };
    return { kind: 'pull', target };
}
function fromIssue({ action, issue, comment, changes }, actor) {
    const { number } = issue;
    if (!comment)
        return { kind: 'issue-edit', number, actor };
    const author = comment.user?.login ?? null;
    return issue.pull_request
        ? { kind: 'pull-comment', number, author, texts: [comment.body, changes?.body?.from ?? ''] }
        : { kind: 'issue-comment', number, author, text: action === 'created' ? comment.body : '' };
}
function fromWorkflowRun({ workflow_run: first }) {
    const { head_repository: from, head_branch: branch, head_sha: commit } = first;
    const hadSecrets = from?.id === first.repository.id && first.actor?.login !== _adapters_hosts_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPENDABOT */ .Bx;
    if (first.event !== 'pull_request' || !from || !branch || hadSecrets)
        return { kind: 'run-finished', head: null };
    const head = { commit, branch, owner: from.owner.login, repositoryId: from.id };
    return { kind: 'run-finished', head, byDependencyBot: first.actor?.login === _adapters_hosts_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPENDABOT */ .Bx };
}


/***/ }),

/***/ 46538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iy: () => (/* binding */ openRun),
/* harmony export */   Ne: () => (/* binding */ openLog),
/* harmony export */   Ue: () => (/* binding */ openJobHost),
/* harmony export */   bv: () => (/* binding */ variable)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96421);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60722);
/* harmony import */ var _adapters_hosts_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65921);
/* harmony import */ var _adapters_model_open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69215);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43560);
/* harmony import */ var _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78991);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54190);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29805);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75937);
/* harmony import */ var _remote_config_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79218);
/* harmony import */ var _state_secret_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(87637);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(99405);
// Gives the gate what the Actions runner provides: inputs, the repository, secrets and the log.













function openLog() {
    const secrets = _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SECRET_SETTINGS */ .Rt.map((name) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4(name));
    for (const secret of new Set(secrets))
        if (secret.length >= _core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .MIN_SECRET_LENGTH */ .vb)
            _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setSecret */ .Pq(secret);
    const redact = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactor */ .$p)([...secrets, ...(0,_services_js__WEBPACK_IMPORTED_MODULE_12__/* .knownSecrets */ .xU)((0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveSettings */ .Mo)({}), process.env)]);
    const safe = (message) => redact((0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_8__/* .logSafe */ .sN)(message));
    return {
        redact,
        info: (message) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(safe(message)),
        warn: (message) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e(safe(message)),
        error: (message) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3(safe(message)),
    };
}
function openJobHost() {
    const token = _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4('github-token') || variable('GITHUB_TOKEN');
    if (!token)
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w3("Setting github-token is empty. Leave it out to use the job's own token.");
    if (!variable('GITHUB_REPOSITORY').includes('/'))
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w3('GITHUB_REPOSITORY is not set. Run this as a step of a workflow.');
    const { serverUrl, apiUrl } = _actions_github__WEBPACK_IMPORTED_MODULE_2__/* .context */ ._;
    // The toolkit's default for GraphQL is github.com, even when the API is another server.
    const graphqlUrl = variable('GITHUB_GRAPHQL_URL');
    return (0,_adapters_hosts_registry_js__WEBPACK_IMPORTED_MODULE_3__.openHost)({ serverUrl, apiUrl, graphqlUrl, token, ..._actions_github__WEBPACK_IMPORTED_MODULE_2__/* .context */ ._.repo }, process.env);
}
function openRun(host, log, beforePending) {
    const names = _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTING_NAMES */ .OI.filter((name) => !_core_settings_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .ONLY_FROM_FILE */ .PO.includes(name));
    const inputs = Object.fromEntries(names.map((name) => [name, _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4(name)]).filter(([, value]) => value));
    const { env } = process;
    return {
        host,
        inputs,
        configPath: (0,_remote_config_js__WEBPACK_IMPORTED_MODULE_10__/* .configPathOf */ .j$)(inputs),
        // The variable reads `owner/repo/path@ref`.
        workflowPath: /^[^/]+\/[^/]+\/([^@]+)@/.exec(variable('GITHUB_WORKFLOW_REF'))?.[1] ?? null,
        workspace: variable('GITHUB_WORKSPACE') || null,
        url: host.runUrl({ id: _actions_github__WEBPACK_IMPORTED_MODULE_2__/* .context */ ._.runId, number: _actions_github__WEBPACK_IMPORTED_MODULE_2__/* .context */ ._.runNumber }),
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8),
        log,
        now: () => new Date().toISOString(),
        secrets: (settings) => ({ stateSecret: (0,_state_secret_js__WEBPACK_IMPORTED_MODULE_11__/* .stateSecret */ .K)(settings, env), mayReachModel: (0,_adapters_model_open_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCredentials */ .L)(settings, env) }),
        openServices: (settings, code) => (0,_services_js__WEBPACK_IMPORTED_MODULE_12__/* .servicesOnDemand */ .pV)(settings, { ...code, env, progress: log.info, identityToken: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getIDToken */ .V9 }),
        beforePending,
    };
}
function variable(name) {
    return process.env[name]?.trim() ?? '';
}


/***/ }),

/***/ 35690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ recordPending),
/* harmony export */   g: () => (/* binding */ recordedPending)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
// Makes sure that no status stays `pending`. The Action's post step runs even if the main step was killed.


const STATE_NAME = 'pending';
const pendingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ gateId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), pull: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), runUrl: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }));
/** Gives a function that adds a status to the list that the runner hands to the post step. */
function recordPending() {
    const statuses = new Map();
    return (status) => {
        statuses.set(`${status.pull} ${status.commit}`, status);
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ(STATE_NAME, [...statuses.values()]);
    };
}
function recordedPending() {
    return pendingSchema.parse(JSON.parse(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu(STATE_NAME) || '[]'));
}


/***/ }),

/***/ 36123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ report)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96421);
/* harmony import */ var _jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29888);
/* harmony import */ var _core_render_evidence_page_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37581);
/* harmony import */ var _core_render_comment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92992);
/* harmony import */ var _core_render_headline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37549);
/* harmony import */ var _core_result_review_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(60406);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74238);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(29805);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(75937);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(46538);













// The runner refuses a summary over 1 MiB outright.
const MAX_SUMMARY_BYTES = 1_000_000;
/** Sets the exit code, and writes the log, the outputs and the job summary. The outputs are the worst result's. */
async function report(given, host, log) {
    const results = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_10__/* .redactAll */ .$I)(given, log.redact).toSorted(({ review: a }, { review: b }) => (0,_jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(b) - (0,_jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(a) || _core_result_review_js__WEBPACK_IMPORTED_MODULE_12__/* .VERDICTS */ .b.indexOf(a.verdict) - _core_result_review_js__WEBPACK_IMPORTED_MODULE_12__/* .VERDICTS */ .b.indexOf(b.verdict));
    const [worst] = results;
    if (!worst)
        return;
    process.exitCode = (0,_jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(worst.review);
    const named = (number) => (results.length > 1 ? `Pull request #${number}` : null);
    for (const { number, review } of results)
        logResult(review, named(number), log);
    const maxBytes = Math.floor(MAX_SUMMARY_BYTES / results.length) - 100;
    const sections = results.flatMap(({ number, review }) => {
        const title = named(number);
        return [
            ...(title ? [`## ${title}\n`] : []),
            (0,_core_render_comment_js__WEBPACK_IMPORTED_MODULE_6__/* .renderSummary */ .Br)(review, { maxBytes, repositoryUrl: host?.repositoryUrl ?? null, fileLinks: host?.fileLinks }),
        ];
    });
    setOutputs(worst.review, results);
    await _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .summary */ .z
        .addRaw(sections.join('\n'))
        .write()
        .catch((error) => log.warn(`The job summary could not be written: ${error.message}`));
}
function logResult(review, name, log) {
    const { passed, verdict, cause, reason } = review;
    const answer = reason ? `${(0,_core_render_headline_js__WEBPACK_IMPORTED_MODULE_7__/* .standingOf */ .YP)(review).word}: ${reason}` : `${(0,_core_render_headline_js__WEBPACK_IMPORTED_MODULE_7__/* .headline */ .Pl)(review)}.`;
    const line = `${name ? `${name}: ` : ''}${answer} ${review.suggested_follow_up}`.trim();
    const intended = cause !== null && _core_result_causes_js__WEBPACK_IMPORTED_MODULE_8__/* .CAUSES */ .hE[cause].kind === 'intended';
    for (const notice of review.notices)
        log.info(notice);
    if (!passed)
        log.error(line);
    else if (verdict === 'unknown' && !intended)
        log.warn(line);
    else
        log.info(line);
}
function setOutputs(review, results) {
    const costs = results.map((result) => result.review.usage.cost);
    const cost = costs.reduce((sum, each) => (sum === null || each === null ? null : sum + each));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('verdict', review.verdict);
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('missing-items', (0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_9__/* .logSafeJson */ .C5)(review.missing_items));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('suggested-follow-up', (0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_9__/* .logSafe */ .sN)(review.suggested_follow_up).replace(/\s+/g, ' '));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('cost', cost === null ? '' : String(Number(cost.toFixed(6))));
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_job_js__WEBPACK_IMPORTED_MODULE_11__/* .variable */ .bv)('RUNNER_TEMP') || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'issuegate-'));
    const save = (name, text) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name), text);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name);
    };
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('review-path', save('review.json', `${(0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_9__/* .logSafeJson */ .C5)((0,_core_result_review_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutScreenshots */ .i)(review), 2)}\n`));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('evidence-path', review.requirements.length > 0 || review.behaviour ? save('evidence.html', (0,_core_render_evidence_page_js__WEBPACK_IMPORTED_MODULE_5__/* .renderEvidencePage */ .F)(review)) : '');
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('patch-path', review.repair?.patch ? save('fix.patch', review.repair.patch) : '');
}


/***/ }),

/***/ 97126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ handleEvent)
/* harmony export */ });
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76389);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22693);
/* harmony import */ var _exemptions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55135);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29888);
/* harmony import */ var _issue_comment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33569);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69564);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29073);








async function handleEvent(run, event) {
    if (event.kind === 'merge-queue')
        return [{ number: null, review: await passMergeQueue(run, event.commit) }];
    if (event.kind === 'issue-comment' || event.kind === 'issue-edit')
        return handleIssueEvent(run, event);
    const targets = await findTargets(run, event);
    return typeof targets === 'string' ? [{ number: null, review: (0,_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .nothingToDo */ .KN)(targets) }] : (0,_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .gatePulls */ .AG)(run, targets);
}
/** Brings the issue's list up to date first, since its pull requests are held to that. */
async function handleIssueEvent(run, event) {
    const { host } = run;
    const { number } = event;
    const isComment = event.kind === 'issue-comment';
    const byWriter = await host.canWrite(isComment ? event.author : event.actor);
    if (isComment && !byWriter)
        return [{ number: null, review: (0,_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .nothingToDo */ .KN)(NOT_A_WRITER) }];
    const { settings, fault: configFault } = (0,_config_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfig */ .X)(run, await host.loadConfig(run.configPath));
    const isAsked = isComment && (0,_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCommands */ .Gr)(event.text).some(({ kind }) => kind === 'requirements');
    const mayRefresh = byWriter && !configFault;
    const refreshed = mayRefresh && (await (0,_issue_comment_js__WEBPACK_IMPORTED_MODULE_5__/* .refreshList */ .Y)(run, number, settings, isAsked).catch(_core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .faultFrom */ .Fx));
    const fault = typeof refreshed === 'object' ? refreshed : null;
    // If a maintainer asked for the list, the run fails without it. Otherwise the pull requests matter more.
    const unanswered = isAsked && (configFault ?? fault);
    if (fault && !isAsked)
        run.log.warn(`${fault.reason} ${fault.remedy}`);
    const targets = (await host.pullsLinkedTo(number, settings)).map((each) => ({ number: each, byOutsider: !byWriter }));
    const results = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .gatePulls */ .AG)(run, targets);
    if (unanswered)
        return [...results, { number: null, review: (0,_status_js__WEBPACK_IMPORTED_MODULE_7__/* .statusLeftAsItWas */ .qm)((0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .unaudited */ .w9)(unanswered, null)) }];
    if (results.length > 0)
        return results;
    const said = refreshed === true ? `The list on #${number} is up to date.` : `No open pull request links #${number}.`;
    return [{ number: null, review: (0,_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .nothingToDo */ .KN)(said) }];
}
async function passMergeQueue(run, commit) {
    const settings = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsWithoutPull */ .dT)(run);
    return (0,_status_js__WEBPACK_IMPORTED_MODULE_7__/* .setResult */ .uN)(run, { gateId: settings['gate-id'], pull: null, commit }, (0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .unaudited */ .w9)(_exemptions_js__WEBPACK_IMPORTED_MODULE_3__/* .MERGE_QUEUE */ .Tm, settings));
}
const NOT_A_WRITER = 'The comment is not by a person with write permission.';
/** The pull requests to gate, or a sentence that says why there are none. */
async function findTargets(run, event) {
    const { host } = run;
    switch (event.kind) {
        case 'pull':
            return [event.target];
        case 'pull-comment':
            if (!event.texts.some(_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .mentionsCommand */ .rC))
                return 'The comment holds no command.';
            if (await host.canWrite(event.author))
                return [{ number: event.number }];
            return (0,_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCommands */ .Gr)(event.texts[0] ?? '').some(({ kind }) => kind === 'dispute')
                ? [{ number: event.number, outsiderCommand: true }]
                : NOT_A_WRITER;
        case 'run-finished': {
            const { head, byDependencyBot = false } = event;
            if (!head)
                return 'The first run was not a pull request run without secrets, so it needs no second run.';
            const numbers = await host.pullsAt(head);
            if (numbers.length === 0)
                return 'No pull request is still at that commit.';
            return numbers.map((number) => ({ number, head: head.commit, byDependencyBot, closed: true }));
        }
    }
}


/***/ })

};
