export const id = 330;
export const ids = [330];
export const modules = {

/***/ 2330:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _action_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8813);
/* harmony import */ var _action_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4739);
/* harmony import */ var _action_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3495);
/* harmony import */ var _action_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(584);
/* harmony import */ var _gate_decide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(558);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2697);
/* harmony import */ var _github_fault_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(340);







async function gate(run) {
    const work = await (0,_action_event_js__WEBPACK_IMPORTED_MODULE_0__/* .workOf */ .L)(run);
    if (work.kind === 'nothing')
        return [{ number: null, review: (0,_action_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .nothingToDo */ .KN)(work.reason) }];
    if (work.kind === 'merge-group')
        return [{ number: null, review: await (0,_action_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .passMergeGroup */ .Nf)(run, work.head) }];
    const results = [];
    for (const target of work.targets)
        results.push({ number: target.number, review: await (0,_action_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .gatePullRequest */ .I0)(run, target) });
    return results;
}
const log = (0,_action_run_js__WEBPACK_IMPORTED_MODULE_3__/* .openLog */ .Ne)();
try {
    const run = (0,_action_run_js__WEBPACK_IMPORTED_MODULE_3__/* .openRun */ .Iy)(log);
    await (0,_action_report_js__WEBPACK_IMPORTED_MODULE_2__/* .report */ .z)(await gate(run), (0,_github_client_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryUrl */ .Ek)(run.github), log);
}
catch (error) {
    await (0,_action_report_js__WEBPACK_IMPORTED_MODULE_2__/* .report */ .z)([{ number: null, review: (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .unaudited */ .w9)((0,_github_fault_js__WEBPACK_IMPORTED_MODULE_6__.faultOf)(error), null) }], null, log);
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 8411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ proposalFault),
/* harmony export */   X: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _github_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(340);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8205);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6206);




// A broken config must still be reported under the right status, and the override must still work.
const ESSENTIAL = ['gate-id', 'override-label', 'state-key', 'api-key'];
/** `text` is the default branch's file, so a pull request cannot loosen its own gate. */
function readConfig({ given, configPath }, text) {
    try {
        return { settings: (0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSettings */ .M)(given, (0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfig */ .o4)(text ?? '', configPath)), fault: null };
    }
    catch (error) {
        const settings = (0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSettings */ .M)(essential(given), essential(legibleLines(text ?? '')));
        const remedy = `Correct it. A maintainer can pass the pull request that does with the label "${settings['override-label']}".`;
        return { settings, fault: { ...(0,_github_fault_js__WEBPACK_IMPORTED_MODULE_1__.faultOf)(error), remedy } };
    }
}
/** What is wrong with the config file as a pull request leaves it. */
function proposalFault(text, path) {
    try {
        (0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfig */ .o4)(text, path);
        return null;
    }
    catch (error) {
        const remedy = `Correct ${path} in this pull request: once merged, it would fail every other.`;
        return { ...(0,_github_fault_js__WEBPACK_IMPORTED_MODULE_1__.faultOf)(error), remedy };
    }
}
function essential(raw) {
    const usable = ESSENTIAL.filter((name) => (0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .problemsWith */ .F)({ [name]: raw[name] }).length === 0);
    return Object.fromEntries(usable.map((name) => [name, raw[name]]));
}
/** Reads line by line, since one mistake can make the whole document unreadable. */
function legibleLines(text) {
    const lines = [...text.matchAll(/^\ufeff?(gate-id|override-label) *:(.{1,200})$/gim)];
    return Object.fromEntries(lines.map(([, name = '', value = '']) => [name.toLowerCase(), (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(value).contents?.toString()]));
}


/***/ }),

/***/ 8813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ DEPENDABOT),
  L: () => (/* binding */ workOf)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 3 modules
var github = __webpack_require__(722);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./build/compiled/gate/commands.js
var commands = __webpack_require__(9900);
// EXTERNAL MODULE: ./build/compiled/github/config.js
var config = __webpack_require__(9444);
// EXTERNAL MODULE: ./build/compiled/github/graph.js
var graph = __webpack_require__(6804);
// EXTERNAL MODULE: ./build/compiled/github/client.js
var client = __webpack_require__(2697);
// EXTERNAL MODULE: ./build/compiled/github/issue.js
var github_issue = __webpack_require__(8119);
// EXTERNAL MODULE: ./build/compiled/github/linked-issues.js
var linked_issues = __webpack_require__(3692);
;// CONCATENATED MODULE: ./build/compiled/github/open-pulls.js





const LISTING = { to: 'list the open pull requests', needs: 'pull-requests: read' };
const OPEN_PULLS = `query($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, first: 100, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes { number body ${graph/* CLOSING_ISSUES */.VO} }
    }
  }
}`;
const openPull = schemas/* object */.Ikc({ number: schemas/* number */.aig(), body: schemas/* string */.YjP(), closingIssuesReferences: graph/* closingIssues */.aE });
const pageSchema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequests: schemas/* object */.Ikc({ pageInfo: graph/* pageInfo */.Iq, nodes: (0,graph/* nodes */.a9)(openPull) }) }) });
/** Asks the pull requests, not the issue, which knows nothing of "part of" or of other base branches. */
async function pullsLinkedTo(github, issue, named) {
    const linked = new Set();
    let after = null;
    for (let page = 0; page < client/* MAX_PAGES */.Y0; page++) {
        const variables = { ...github.home, after };
        const { repository } = await (0,client/* query */.P)(github, LISTING, pageSchema, { query: OPEN_PULLS, variables });
        for (const { number, body, closingIssuesReferences: closing } of repository.pullRequests.nodes) {
            // Parsing Markdown is the slow part.
            const links = (0,linked_issues/* linksOf */.hP)(github, { body: body.includes(String(issue)) ? body : '', closing }, named);
            if (links.some((link) => (0,github_issue/* refOf */.H)(github, link) === `#${issue}`))
                linked.add(number);
        }
        if (!repository.pullRequests.pageInfo.hasNextPage)
            break;
        after = repository.pullRequests.pageInfo.endCursor;
    }
    return [...linked];
}
const listedPull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullable() }),
});
/** A `workflow_run` payload names no pull request for a fork, and a number from an artifact could be forged. */
async function pullsAt(github, head) {
    const pulls = await (0,client/* allPages */.S4)(LISTING, listedPull, (page) => github.octokit.pulls.list({ ...github.home, state: 'open', head: `${head.owner}:${head.branch}`, ...page }));
    return pulls
        .filter((pull) => pull.head.sha === head.sha && pull.head.repo?.id === head.repositoryId)
        .map((pull) => pull.number);
}

// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
// EXTERNAL MODULE: ./build/compiled/action/config.js
var action_config = __webpack_require__(8411);
;// CONCATENATED MODULE: ./build/compiled/action/event.js








const DEPENDABOT = 'dependabot[bot]';
const PULL_EVENTS = ['pull_request', 'pull_request_target'];
const user = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
const pullEvent = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).optional(),
    pull_request: schemas/* object */.Ikc({ number: schemas/* number */.aig(), head: schemas/* object */.Ikc({ sha: graph/* commitId */.xk }) }),
});
const issueEvent = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    issue: schemas/* object */.Ikc({ number: schemas/* number */.aig(), pull_request: schemas/* unknown */.L5J().optional() }),
    comment: schemas/* object */.Ikc({ body: schemas/* string */.YjP(), user: user.nullable() }).optional(),
    changes: schemas/* object */.Ikc({ body: schemas/* object */.Ikc({ from: schemas/* string */.YjP() }).optional() })
        .nullish()
        .catch(null),
});
const queueEvent = schemas/* object */.Ikc({ merge_group: schemas/* object */.Ikc({ head_sha: graph/* commitId */.xk }) });
const runEvent = schemas/* object */.Ikc({
    workflow_run: schemas/* object */.Ikc({
        event: schemas/* string */.YjP(),
        actor: user.nullish(),
        head_sha: graph/* commitId */.xk,
        head_branch: schemas/* string */.YjP().nullable(),
        repository: schemas/* object */.Ikc({ id: schemas/* number */.aig() }),
        head_repository: schemas/* object */.Ikc({ id: schemas/* number */.aig(), owner: user }).nullable(),
    }),
});
/** Which pull requests the event concerns. */
async function workOf(run) {
    const name = github/* context */._.eventName;
    if (PULL_EVENTS.includes(name)) {
        const { action, label, pull_request: pull } = payload(pullEvent);
        const set = action === 'labeled' ? (label?.name ?? null) : null;
        return { kind: 'pulls', targets: [{ number: pull.number, head: pull.head.sha, label: set }] };
    }
    if (name === 'issues' || name === 'issue_comment')
        return afterIssueEvent(run, payload(issueEvent));
    if (name === 'workflow_run')
        return afterWorkflowRun(run, payload(runEvent).workflow_run);
    if (name === 'merge_group')
        return { kind: 'merge-group', head: payload(queueEvent).merge_group.head_sha };
    throw new setup_error/* SetupError */.w(`The event "${name}" names no pull request. Run on pull_request, issues, issue_comment, merge_group or workflow_run.`);
}
async function afterIssueEvent(run, { issue, comment, changes }) {
    if (issue.pull_request && ![comment?.body ?? '', changes?.body?.from ?? ''].some(commands/* mentionsCommand */.r)) {
        return { kind: 'nothing', reason: 'The comment holds no command.' };
    }
    if (comment && !(await run.permissions.canWrite(comment.user?.login ?? null))) {
        return { kind: 'nothing', reason: 'The comment is not by a person with write permission.' };
    }
    if (issue.pull_request)
        return { kind: 'pulls', targets: [{ number: issue.number, head: null, label: null }] };
    const { settings } = (0,action_config/* readConfig */.X)(run, await (0,config/* loadConfigText */.Ki)(run.github, run.configPath));
    const linked = await pullsLinkedTo(run.github, issue.number, settings.issue);
    if (linked.length === 0)
        return { kind: 'nothing', reason: `No open pull request links #${issue.number}.` };
    const byOutsider = !comment && !(await run.permissions.canWrite(github/* context */._.actor));
    return { kind: 'pulls', targets: linked.map((number) => ({ number, head: null, label: null, byOutsider })) };
}
async function afterWorkflowRun(run, first) {
    const { head_repository: from, head_branch: branch, head_sha: sha } = first;
    if (first.event !== 'pull_request' || !from || branch === null) {
        return { kind: 'nothing', reason: 'The first run was not for a pull request.' };
    }
    if (from.id === first.repository.id && first.actor?.login !== DEPENDABOT) {
        return { kind: 'nothing', reason: 'The first run had the secrets, and has audited the pull request.' };
    }
    const numbers = await pullsAt(run.github, { sha, branch, owner: from.owner.login, repositoryId: from.id });
    if (numbers.length === 0)
        return { kind: 'nothing', reason: 'No open pull request is still at that commit.' };
    return { kind: 'pulls', targets: numbers.map((number) => ({ number, head: sha, label: null })) };
}
function payload(schema) {
    const parsed = schema.safeParse(github/* context */._.payload);
    if (parsed.success)
        return parsed.data;
    const field = parsed.error.issues[0]?.path.join('.');
    throw new setup_error/* SetupError */.w(`The ${github/* context */._.eventName} event lacks "${field}". Check the file at GITHUB_EVENT_PATH.`);
}


/***/ }),

/***/ 4739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I0: () => (/* binding */ gatePullRequest),
  KN: () => (/* binding */ nothingToDo),
  Nf: () => (/* binding */ passMergeGroup)
});

// EXTERNAL MODULE: ./build/compiled/gate/decide.js
var decide = __webpack_require__(558);
// EXTERNAL MODULE: ./build/compiled/gate/skips.js
var skips = __webpack_require__(3244);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./build/compiled/text/clip.js
var clip = __webpack_require__(6676);
// EXTERNAL MODULE: ./build/compiled/issue/text.js
var issue_text = __webpack_require__(4415);
// EXTERNAL MODULE: ./build/compiled/result/requirement.js
var requirement = __webpack_require__(9797);
// EXTERNAL MODULE: ./build/compiled/text/digest.js
var digest = __webpack_require__(802);
// EXTERNAL MODULE: ./build/compiled/gate/waivers.js
var gate_waivers = __webpack_require__(613);
;// CONCATENATED MODULE: ./build/compiled/gate/ledger.js





const shownSchema = schemas/* object */.Ikc({
    /** `#42/R2`. */
    name: schemas/* string */.YjP(),
    fingerprint: schemas/* string */.YjP(),
    /** Of the issue's text and the quotation, which outlast a model's rewording; null if another shares them. */
    source: schemas/* string */.YjP().nullable(),
});
const bindingSchema = shownSchema.extend({ comment: schemas/* number */.aig(), index: schemas/* number */.aig() });
/** The part of the state that holds no text and no finding, so it is kept even without a key. */
const ledgerSchema = schemas/* object */.Ikc({
    /** When the run that wrote it read the pull request. */
    readAt: schemas/* string */.YjP(),
    /** Commands up to this comment have been dealt with. */
    seen: schemas/* number */.aig(),
    /** The requirements that the comment showed. */
    shown: schemas/* array */.YOg(shownSchema),
    bindings: schemas/* array */.YOg(bindingSchema),
    /** The tree that checks were measured on. */
    measured: schemas/* string */.YjP().nullable(),
});
const NO_LEDGER = { readAt: '', seen: 0, shown: [], bindings: [], measured: null };
function shownFor(issues, memory) {
    return issues.flatMap((issue) => {
        const specs = memory.specs.find((entry) => entry.issue === issue.ref)?.specs ?? [];
        const key = (0,issue_text/* issueKey */.FT)(issue);
        return specs.map((spec) => ({
            name: (0,requirement/* fullId */.xQ)(spec),
            fingerprint: (0,gate_waivers/* fingerprint */.R)(spec),
            source: specs.some((other) => other !== spec && other.quote === spec.quote)
                ? null
                : (0,digest/* digest */.b)([issue.ref, key, spec.quote]),
        }));
    });
}
/** Follows each waived requirement that was worded anew from the same passage of the same text. */
function rebind(bindings, shown) {
    return bindings.map((binding) => ({
        ...binding,
        ...(shown.find((entry) => entry.fingerprint === binding.fingerprint) ??
            shown.find((entry) => entry.source !== null && entry.source === binding.source)),
    }));
}

// EXTERNAL MODULE: ./build/compiled/result/checks.js
var result_checks = __webpack_require__(2625);
;// CONCATENATED MODULE: ./build/compiled/gate/measurement.js



/** `trees` and `settings` are digests of what was measured, and how. */
const measurementSchema = schemas/* object */.Ikc({ trees: schemas/* string */.YjP(), settings: schemas/* string */.YjP(), checks: result_checks/* checksSchema */.dJ });
const CHECK_SETTING = /-command$|-report$|^min-coverage$|^working-directory$/;
const NO_CHECKS = { test: null, lint: null, coverage: null };
/**
 * A run that a comment or an issue started has no checkout and no reports, and may lack the project's tools.
 * It takes what an earlier run measured on the same trees, so that a waiver does not turn a failing check unknown.
 */
function recallingMeter(meter, { change, settings, earlier, afresh }) {
    const trees = (0,digest/* digest */.b)([change.base.id, change.head.id]);
    const how = (0,digest/* digest */.b)(Object.entries(settings).filter(([name]) => CHECK_SETTING.test(name)));
    const known = earlier?.trees === trees ? earlier : null;
    let checks = null;
    async function measure() {
        if (!known)
            return (await meter?.compare(change.base, change.head)) ?? NO_CHECKS;
        const complete = Object.values(known.checks).every((check) => check?.status !== 'not-measured');
        if (!meter || (complete && known.settings === how && !afresh))
            return known.checks;
        const fresh = await meter.compare(change.base, change.head);
        const best = (name) => (0,result_checks/* isMeasured */.V2)(fresh[name]) || !(0,result_checks/* isMeasured */.V2)(known.checks[name]) ? fresh[name] : known.checks[name];
        return { test: best('test'), lint: best('lint'), coverage: best('coverage') };
    }
    const recalling = {
        async compare(base, head) {
            if ((0,digest/* digest */.b)([base.id, head.id]) === trees)
                return (checks ??= await measure());
            return (await meter?.compare(base, head)) ?? NO_CHECKS;
        },
        tests: async (tree) => (await meter?.tests(tree)) ?? { kind: 'not-measured', cause: 'No test-command is set.' },
    };
    const recalled = () => Object.values(checks ?? {}).some((check) => (0,result_checks/* isMeasured */.V2)(check) && isOf(known, check));
    return {
        meter: meter || known ? recalling : null,
        measurement: () => (checks && Object.values(checks).some(result_checks/* isMeasured */.V2) ? { trees, settings: how, checks } : null),
        notices: () => (recalled() ? ['The checks were measured by an earlier run on the same content.'] : []),
    };
}
function isOf(measurement, check) {
    return Object.values(measurement?.checks ?? {}).includes(check);
}

// EXTERNAL MODULE: ./build/compiled/gate/memory.js + 2 modules
var gate_memory = __webpack_require__(8620);
;// CONCATENATED MODULE: ./build/compiled/gate/pinning.js




const issueSchema = schemas/* object */.Ikc({
    ref: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP().nullable(),
    amendments: schemas/* array */.YOg(schemas/* object */.Ikc({ author: schemas/* string */.YjP(), url: schemas/* string */.YjP(), text: schemas/* string */.YjP() })),
    link: schemas/* enum */.k5n(['closes', 'part', 'named']),
    pinned: schemas/* boolean */.zMY(),
    confidential: schemas/* boolean */.zMY(),
    subIssues: schemas/* object */.Ikc({ completed: schemas/* number */.aig(), total: schemas/* number */.aig() }).nullable(),
});
// `key` names the full text, since the stored copy may have been shortened to fit.
const pinSchema = schemas/* object */.Ikc({ issue: issueSchema, key: schemas/* string */.YjP(), since: schemas/* string */.YjP() });
/** What a failing verdict was measured against. The author cannot pass the gate by asking for less. */
const baselineSchema = schemas/* object */.Ikc({
    pins: schemas/* array */.YOg(pinSchema),
    /** A digest of the description that declared the scope. */
    description: schemas/* string */.YjP(),
    /** Full ids of the requirements that it did not defer. */
    inScope: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** A digest of the later description that tried to defer one of them. */
    narrowed: schemas/* string */.YjP().nullable(),
});
const UNTIL = 'The earlier requirements stand until a maintainer comments "/issuegate recheck".';
const NARROWED = `The description narrowed the scope after a failing verdict. ${UNTIL}`;
function textKey(issue) {
    return (0,issue_text/* issueKey */.FT)({ ...issue, amendments: [] });
}
/** `approved` names the issues that only other maintainers have edited. */
function holdIssues(current, pins, who) {
    const held = { issues: [...current], pins: [], notices: [] };
    for (const pin of pins) {
        const at = current.findIndex((issue) => issue.ref === pin.issue.ref);
        const { issue, changes } = holdIssue(current[at], pin, who.author, who.approved.includes(pin.issue.ref));
        if (changes.length === 0)
            continue;
        held.issues[at < 0 ? held.issues.length : at] = issue;
        held.pins.push({ ...pin, issue, key: who.approved.includes(issue.ref) ? textKey(issue) : pin.key });
        held.notices.push(`After a failing verdict, ${changes.join(' and ')}. ${UNTIL}`);
    }
    return held;
}
function holdIssue(now, { issue: then, key }, author, approved) {
    const name = then.ref;
    // Merging will no longer close it, but nothing of it may be deferred either.
    const link = then.link === 'part' ? 'part' : 'named';
    if (!now)
        return { issue: { ...then, link, pinned: true }, changes: [`the link to ${name} was removed or broke`] };
    const edited = textKey(now) !== key && !approved;
    const weakened = then.link !== 'part' && now.link === 'part';
    const amendments = standingAmendments(then.amendments, now.amendments, author);
    const recommented = (0,digest/* digest */.b)(amendments) !== (0,digest/* digest */.b)(now.amendments);
    const issue = {
        ...now,
        ...(edited && { title: then.title, body: then.body }),
        amendments,
        link: weakened ? link : now.link,
        // Another maintainer's edit or comment still amends the requirements.
        pinned: (edited || recommented) && !approved && (0,digest/* digest */.b)(amendments) === (0,digest/* digest */.b)(then.amendments),
    };
    const changes = [
        edited && `${name} was edited`,
        recommented && `a comment that amends ${name} was removed, or was written or changed by this pull request's author`,
        weakened && `the link to ${name} was weakened to a part`,
    ];
    return { issue, changes: changes.filter((change) => change !== false) };
}
function standingAmendments(then, now, author) {
    const byUrl = new Map(then.map((amendment) => [amendment.url, amendment]));
    for (const amendment of now)
        if (amendment.author !== author)
            byUrl.set(amendment.url, amendment);
    return [...byUrl.values()];
}
/** Full ids of the requirements that were in scope and that a changed description now defers. */
function newlyDeferred(baseline, review, description) {
    if (!baseline || baseline.description === (0,digest/* digest */.b)(description))
        return [];
    const deferred = review.requirements.filter(({ status }) => status === 'deferred').map(requirement/* fullId */.xQ);
    return deferred.filter((id) => baseline.inScope.includes(id));
}
/** A baseline is set by a failing verdict, and is dropped by a pass that needed none of it. */
function nextBaseline(before, judged) {
    const { review, held, narrowed } = judged;
    const failed = !review.passed && review.missing_items.length > 0;
    const unjudged = review.requirements.length === 0 || review.requirements.some(({ cause }) => cause !== null);
    if (!failed && unjudged && review.verdict === 'unknown')
        return before;
    if (!failed && !narrowed && held.pins.length === 0)
        return null;
    const description = (0,digest/* digest */.b)(judged.description);
    return {
        pins: held.issues.map((issue) => held.pins.find((pin) => pin.issue.ref === issue.ref) ?? { issue, key: textKey(issue), since: judged.readAt }),
        description: narrowed && before ? before.description : description,
        inScope: review.requirements.filter(({ status }) => status !== 'deferred').map(requirement/* fullId */.xQ),
        narrowed: narrowed ? description : null,
    };
}

;// CONCATENATED MODULE: ./build/compiled/gate/state.js






/** What a run leaves in its comment for the next. */
const stateSchema = schemas/* object */.Ikc({
    ledger: ledgerSchema,
    memory: gate_memory/* memorySchema */.F,
    baseline: baselineSchema.nullable(),
    measurement: measurementSchema.nullable(),
});
const NO_STATE = { ledger: NO_LEDGER, memory: gate_memory/* NO_MEMORY */.g, baseline: null, measurement: null };
/** Each gives up more than the one before. What protects the gate goes last. */
const SHRINKING = [
    (state) => ({ ...state, memory: { ...state.memory, repaired: null } }),
    (state) => withShorterPins(state, 4000),
    (state) => ({ ...state, memory: { ...state.memory, proved: null } }),
    (state) => ({ ...state, measurement: null }),
    (state) => ({ ...state, memory: { ...state.memory, judged: null, described: null } }),
    (state) => withShorterPins(state, 200),
    (state) => ({ ...state, memory: gate_memory/* NO_MEMORY */.g, baseline: null }),
    (state) => ({ ...state, ledger: { ...NO_LEDGER, readAt: state.ledger.readAt } }),
];
function withShorterPins(state, limit) {
    const shorten = ({ issue, ...pin }) => ({
        ...pin,
        issue: {
            ...issue,
            body: (0,clip/* clipMiddle */.e9)(issue.body, limit),
            amendments: issue.amendments.map((amendment) => ({ ...amendment, text: (0,clip/* clipMiddle */.e9)(amendment.text, limit) })),
        },
    });
    return { ...state, baseline: state.baseline && { ...state.baseline, pins: state.baseline.pins.map(shorten) } };
}

// EXTERNAL MODULE: ./build/compiled/render/comment.js
var comment = __webpack_require__(5086);
// EXTERNAL MODULE: ./build/compiled/github/client.js
var client = __webpack_require__(2697);
;// CONCATENATED MODULE: ./build/compiled/github/comment.js



const WRITING = { to: 'post the comment', needs: 'pull-requests: write' };
const STATE = /\n<!-- issuegate-state (\S+) -->\s*$/;
function marker(gateId) {
    // Two hyphens could end the HTML comment.
    return `<!-- issuegate gate="${gateId.replaceAll('--', '-%2D')}" -->`;
}
/** The first comment that starts with the marker and was written with our identity. */
function ourComment(comments, gateId) {
    return comments.find((comment) => comment.ours && comment.body.startsWith(marker(gateId))) ?? null;
}
function storedIn(comment) {
    return STATE.exec(comment?.body ?? '')?.[1] ?? null;
}
/** `render` gets the room that the marker and the state leave. */
function commentBody(gateId, stored, render) {
    const [top, bottom] = [`${marker(gateId)}\n`, stored === null ? '' : `\n\n<!-- issuegate-state ${stored} -->`];
    return `${top}${render(comment/* MAX_COMMENT_BYTES */.p - top.length - bottom.length).trimEnd()}${bottom}`;
}
/** `beaten`: another run posted its first comment at the same moment; that one now holds `body`. */
async function putComment(github, target, body) {
    const { octokit, home } = github;
    const write = (request) => (0,client/* unless */.NJ)([404], (0,client/* answer */.ZF)(WRITING, schemas/* unknown */.L5J(), request));
    const update = ({ id }) => write(octokit.issues.updateComment({ ...home, comment_id: id, body }));
    if (target.existing && (await update(target.existing)) !== null)
        return 'put';
    const create = () => octokit.issues.createComment({ ...home, issue_number: target.number, body });
    const created = await (0,client/* createOnce */.Ur)(() => (0,client/* answer */.ZF)(WRITING, schemas/* object */.Ikc({ id: schemas/* number */.aig() }), create()), async () => (await target.reload()) !== null);
    const first = created && (await target.reload());
    if (!created || !first || first.id === created.id)
        return 'put';
    await update(first);
    await write(octokit.issues.deleteComment({ ...home, comment_id: created.id }));
    return 'beaten';
}

// EXTERNAL MODULE: ./build/compiled/github/config.js
var config = __webpack_require__(9444);
// EXTERNAL MODULE: ./build/compiled/github/fault.js
var fault = __webpack_require__(340);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
// EXTERNAL MODULE: ./build/compiled/github/graph.js
var graph = __webpack_require__(6804);
;// CONCATENATED MODULE: ./build/compiled/github/pull-request.js



const COMMENTS = `comments(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes { fullDatabaseId url body authorAssociation lastEditedAt viewerDidAuthor author ${graph/* ACTOR */.W1} editor ${graph/* ACTOR */.W1} }
}`;
const PULL_REQUEST = `query($owner: String!, $repo: String!, $number: Int!, $after: String, $current: String!, $proposed: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    id isPrivate
    current: object(expression: $current) { ... on Blob { text } }
    proposed: object(expression: $proposed) { ... on Blob { text } }
    pullRequest(number: $number) {
      state isDraft isCrossRepository title body headRefOid baseRefOid baseRefName author ${graph/* ACTOR */.W1}
      baseRef { target { oid } }
      labels(first: 100) { nodes { name } }
      ${graph/* CLOSING_ISSUES */.VO}
      ${COMMENTS}
    }
  }
}`;
const MORE_COMMENTS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${COMMENTS} } }
}`;
const commentSchema = schemas/* object */.Ikc({
    fullDatabaseId: coerce/* number */.ai(),
    url: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    authorAssociation: schemas/* string */.YjP(),
    lastEditedAt: schemas/* string */.YjP().nullable(),
    viewerDidAuthor: schemas/* boolean */.zMY(),
    author: graph/* actor */.eN,
    editor: graph/* actor */.eN,
})
    .transform(({ fullDatabaseId, authorAssociation, lastEditedAt, viewerDidAuthor, ...rest }) => ({
    ...rest,
    id: fullDatabaseId,
    association: authorAssociation,
    edited: lastEditedAt !== null,
    ours: viewerDidAuthor,
}));
const commentPage = schemas/* object */.Ikc({ pageInfo: graph/* pageInfo */.Iq, nodes: (0,graph/* nodes */.a9)(commentSchema) });
// A folder or a binary file has no text: that must read as a broken config, not as none.
const fileText = schemas/* object */.Ikc({ text: schemas/* string */.YjP().nullish() })
    .nullable()
    .transform((blob) => blob && (blob.text ?? '\0'));
const answerSchema = schemas/* object */.Ikc({
    viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }),
    repository: schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        isPrivate: schemas/* boolean */.zMY(),
        current: fileText,
        proposed: fileText,
        pullRequest: schemas/* object */.Ikc({
            state: schemas/* string */.YjP(),
            isDraft: schemas/* boolean */.zMY(),
            isCrossRepository: schemas/* boolean */.zMY(),
            title: schemas/* string */.YjP(),
            body: schemas/* string */.YjP(),
            headRefOid: graph/* commitId */.xk,
            baseRefOid: graph/* commitId */.xk,
            baseRefName: schemas/* string */.YjP(),
            author: graph/* actor */.eN,
            baseRef: schemas/* object */.Ikc({ target: schemas/* object */.Ikc({ oid: graph/* commitId */.xk }) }).nullable(),
            labels: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })) }),
            closingIssuesReferences: graph/* closingIssues */.aE,
            comments: commentPage,
        }),
    }),
});
/** The pull request as it stands now, which an event's payload need not be. One request for each 100 comments. */
async function loadPullRequest(github, number, configPath) {
    const files = { current: `HEAD:${configPath}`, proposed: `refs/pull/${number}/head:${configPath}` };
    const { viewer, repository } = await (0,client/* query */.P)(github, reading(number), answerSchema, {
        query: PULL_REQUEST,
        variables: { ...github.home, number, ...files },
    });
    const pull = repository.pullRequest;
    return {
        number,
        repositoryId: repository.id,
        inPrivate: repository.isPrivate,
        open: pull.state === 'OPEN',
        draft: pull.isDraft,
        fork: pull.isCrossRepository,
        author: pull.author,
        title: pull.title,
        body: pull.body,
        head: pull.headRefOid,
        base: pull.baseRef?.target.oid ?? pull.baseRefOid,
        baseBranch: pull.baseRefName,
        labels: pull.labels.nodes.map((label) => label.name),
        closing: pull.closingIssuesReferences,
        comments: await withLaterComments(github, number, pull.comments),
        viewer: viewer.login,
        config: { current: repository.current, proposed: repository.proposed },
    };
}
async function withLaterComments(github, number, first) {
    const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ comments: commentPage }) }) });
    const comments = [...first.nodes];
    // GitHub closes a conversation at 2,500 comments.
    for (let page = first; page.pageInfo.hasNextPage && comments.length < 5000; comments.push(...page.nodes)) {
        const variables = { ...github.home, number, after: page.pageInfo.endCursor };
        const { repository } = await (0,client/* query */.P)(github, reading(number), schema, { query: MORE_COMMENTS, variables });
        page = repository.pullRequest.comments;
    }
    return comments;
}
function reading(number) {
    return { to: `read pull request #${number}`, needs: 'pull-requests: read, contents: read' };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./build/compiled/github/stored-state.js





const SEALED = '1.sealed.';
const PLAIN = '1.plain.';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];
// Half of a comment.
const MAX_STORED_CHARACTERS = 30_000;
const MAX_STATE_BYTES = 4_000_000;
/** Only the pull request and the gate that wrote a state can open it. */
function stateKey(secret, place) {
    const info = JSON.stringify([place.repositoryId, place.number, place.gateId]);
    return Buffer.from((0,external_node_crypto_.hkdfSync)('sha256', secret, 'issuegate state 1', info, 32));
}
/** With a key, all of it, encrypted and authenticated. Without, the ledger alone. */
function writeState(state, key) {
    let smaller = state;
    for (const shrink of SHRINKING) {
        const stored = encode(smaller, key);
        if (stored !== null)
            return { stored, shrunk: smaller !== state };
        smaller = shrink(smaller);
    }
    return { stored: encode(smaller, key) ?? PLAIN, shrunk: true };
}
function encode(state, key) {
    const json = Buffer.from(JSON.stringify(key ? state : state.ledger));
    if (json.length > MAX_STATE_BYTES)
        return null;
    const packed = (0,external_node_zlib_.deflateRawSync)(json);
    const stored = key ? SEALED + seal(packed, key).toString('base64') : PLAIN + packed.toString('base64');
    return stored.length <= MAX_STORED_CHARACTERS ? stored : null;
}
/** Null for a state that was altered, or written with another key or by another release. */
function readState(comment, key) {
    const stored = storedIn(comment);
    if (!comment || stored === null)
        return NO_STATE;
    const prefix = key ? SEALED : PLAIN;
    if (!stored.startsWith(prefix))
        return null;
    const bytes = Buffer.from(stored.slice(prefix.length), 'base64');
    try {
        if (key)
            return stateSchema.parse(unpack(unseal(bytes, key)));
        // Nothing signs a plain ledger, so it counts only if nobody else has touched the comment since.
        const untouched = !comment.edited || comment.editor === comment.author;
        return untouched ? { ...NO_STATE, ledger: ledgerSchema.parse(unpack(bytes)) } : null;
    }
    catch {
        return null;
    }
}
function unpack(bytes) {
    return JSON.parse((0,external_node_zlib_.inflateRawSync)(bytes, { maxOutputLength: MAX_STATE_BYTES }).toString());
}
function seal(bytes, key) {
    const nonce = (0,external_node_crypto_.randomBytes)(NONCE_BYTES);
    const cipher = (0,external_node_crypto_.createCipheriv)('aes-256-gcm', key, nonce);
    return Buffer.concat([nonce, cipher.update(bytes), cipher.final(), cipher.getAuthTag()]);
}
function unseal(bytes, key) {
    const decipher = (0,external_node_crypto_.createDecipheriv)('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}

// EXTERNAL MODULE: ./build/compiled/gate/commands.js
var commands = __webpack_require__(9900);
;// CONCATENATED MODULE: ./build/compiled/gate/orders.js

/** `comments` are those of people with write permission. Deleting or editing one takes its waiver back. */
function readOrders(comments, { ledger, author, selfWaivers }) {
    const orders = { waivers: [], recheck: false, release: false, notices: [] };
    for (const comment of comments) {
        const isNew = comment.id > ledger.seen;
        const own = comment.author === author;
        for (const [index, command] of (0,commands/* parseCommands */.G)(comment.body).entries()) {
            const bound = ledger.bindings.find((binding) => binding.comment === comment.id && binding.index === index);
            const refuse = (why) => orders.notices.push(`A command by ${comment.author} was ignored: ${why}`);
            if (!isNew && !bound)
                continue;
            if (comment.edited)
                refuse('its comment was edited. Give it again in a new comment.');
            else if (command.kind === 'unknown')
                refuse('write "/issuegate waive R2 <reason>" or "/issuegate recheck".');
            else if (command.kind === 'recheck') {
                orders.recheck = true;
                orders.release ||= selfWaivers || !own;
            }
            else if (own && !selfWaivers)
                refuse('self-waivers is off, so another maintainer has to waive.');
            else {
                const target = bound ?? targetOf(command, ledger.shown);
                const given = { by: comment.author ?? '', reason: command.reason, url: comment.url, own };
                if (typeof target === 'string')
                    refuse(target);
                else
                    orders.waivers.push({ ...target, comment: comment.id, index, ...given });
            }
        }
    }
    return { ...orders, notices: [...new Set(orders.notices)] };
}
/** The requirement, or why there is none. */
function targetOf({ name, reason }, shown) {
    if (!reason)
        return `give a reason, as in "/issuegate waive ${name} <reason>".`;
    const typed = name.toLowerCase();
    const [first, second] = shown.filter((entry) => typed.includes('/') ? entry.name.toLowerCase() === typed : entry.name.toLowerCase().endsWith(`/${typed}`));
    if (!first)
        return `there is no record that ${name} was shown here when it was given. Check the id and give it again.`;
    return second ? `several issues have an ${name}. Name one, as in ${first.name}.` : first;
}
function lapseNotices(waivers, shown) {
    const stands = (waiver) => shown.some((entry) => entry.fingerprint === waiver.fingerprint);
    const issueOf = (name) => name.slice(0, name.lastIndexOf('/'));
    return waivers
        .filter((waiver) => shown.some((entry) => issueOf(entry.name) === issueOf(waiver.name)))
        .filter((waiver) => !waivers.some((other) => other.name === waiver.name && stands(other)) && !stands(waiver))
        .map(({ name, by }) => `The waiver of ${name} by ${by} lapsed, because that requirement changed.`);
}

// EXTERNAL MODULE: ./build/compiled/gate/unread-issues.js
var unread_issues = __webpack_require__(270);
;// CONCATENATED MODULE: ./build/compiled/github/issue-edits.js



const EDITS = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      createdAt
      userContentEdits(first: 100) { nodes { editedAt editor ${graph/* ACTOR */.W1} } }
      timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        nodes { ... on RenamedTitleEvent { editedAt: createdAt editor: actor ${graph/* ACTOR */.W1} } }
      }
    }
  }
}`;
const edits = schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ editedAt: schemas/* string */.YjP(), editor: graph/* actor */.eN })) });
const editsSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ issue: schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP(), userContentEdits: edits, timelineItems: edits }) }),
});
/** Who has changed the issue's title or body since a moment, once for each edit. */
async function editorsSince(github, name, since) {
    const purpose = { to: `read the edits of issue ${name.number}`, needs: 'issues: read' };
    const variables = { owner: name.owner, repo: name.repo, number: name.number };
    const { issue } = (await (0,client/* query */.P)(github, purpose, editsSchema, { query: EDITS, variables })).repository;
    // The history starts with the original text, which is no edit.
    return [...issue.userContentEdits.nodes, ...issue.timelineItems.nodes]
        .filter(({ editedAt }) => editedAt !== issue.createdAt && Date.parse(editedAt) >= Date.parse(since))
        .map(({ editor }) => editor);
}

// EXTERNAL MODULE: ./build/compiled/github/linked-issues.js
var linked_issues = __webpack_require__(3692);
// EXTERNAL MODULE: ./build/compiled/github/subject.js + 1 modules
var subject = __webpack_require__(6405);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 3 modules
var github = __webpack_require__(722);
// EXTERNAL MODULE: ./build/compiled/review.js + 64 modules
var review = __webpack_require__(1300);
// EXTERNAL MODULE: ./build/compiled/text/redact.js
var redact = __webpack_require__(779);
// EXTERNAL MODULE: ./build/compiled/action/run.js
var action_run = __webpack_require__(584);
;// CONCATENATED MODULE: ./build/compiled/action/audit.js











const NO_KEY_TO_REMEMBER = 'Nothing is reused between runs, since there is no key to sign it. Set state-key.';
const CHECKS_LOST = "An earlier run measured checks that this one could not. Re-run the pull request's own job for them.";
/** Runs the review with what earlier runs and the maintainers have left, and works out what to leave for the next. */
async function audit(job, pull, { state, held, orders, readAt }) {
    const { settings } = job;
    const { issues } = held;
    const services = job.services();
    const change = await job.change(pull);
    const earlier = github/* context */._.eventName === 'pull_request' ? null : state.measurement;
    const recall = recallingMeter(services.meter, { change, settings, earlier, afresh: orders.recheck });
    const subject = { issues, change, description: pull.body, settings, gatePaths: gatePaths(job) };
    const judge = (memory, waivers) => (0,review/* review */.N)({
        ...subject,
        services: { ...services, meter: recall.meter },
        memory,
        waivers: waivers.map(({ by, reason, url, own, fingerprint }) => ({ by, reason, url, own, fingerprint })),
    });
    const first = await judge(orders.recheck ? forgetting(state.memory, held, orders) : state.memory, orders.waivers);
    const shown = shownFor(issues, first.memory);
    const waivers = rebind(orders.waivers, shown);
    const escaped = newlyDeferred(state.baseline, first.review, pull.body);
    // Only the verdict is derived again: the findings come from memory.
    const settled = escaped.length === 0 && (0,digest/* digest */.b)(waivers) === (0,digest/* digest */.b)(orders.waivers);
    const final = settled ? first : await judge(withoutDeferring(first.memory, escaped), waivers);
    const narrowed = escaped.length > 0 || state.baseline?.narrowed === (0,digest/* digest */.b)(pull.body);
    const measurement = recall.measurement();
    const measuredBefore = state.ledger.measured === change.head.id;
    const notices = [
        ...(narrowed ? [NARROWED] : []),
        ...lapseNotices(waivers, shown),
        ...recall.notices(),
        ...(measuredBefore && !measurement ? [CHECKS_LOST] : []),
        ...(job.key ? [] : [NO_KEY_TO_REMEMBER]),
        ...final.review.notices,
    ];
    return {
        review: { ...final.review, reused: first.review.reused, notices },
        files: change.files,
        state: {
            ledger: {
                readAt,
                seen: Math.max(state.ledger.seen, pull.comments.at(-1)?.id ?? 0),
                shown,
                bindings: waivers.map(bindingOf),
                measured: measurement || measuredBefore ? change.head.id : null,
            },
            memory: final.memory,
            baseline: nextBaseline(state.baseline, { review: final.review, held, description: pull.body, narrowed, readAt }),
            measurement: measurement ? (0,redact/* redactAll */.$I)(measurement, services.redact) : state.measurement,
        },
    };
}
/** A recheck keeps only the requirements that are held or that a waiver points to. */
function forgetting(memory, held, { waivers }) {
    const waived = new Set(waivers.map((waiver) => waiver.fingerprint));
    const specs = memory.specs.filter((entry) => held.pins.some(({ issue }) => issue.ref === entry.issue) ||
        entry.specs.some((spec) => waived.has((0,gate_waivers/* fingerprint */.R)(spec))));
    return { ...gate_memory/* NO_MEMORY */.g, specs, history: memory.history };
}
function withoutDeferring(memory, ids) {
    const { described } = memory;
    const deferred = described?.deferred.filter((id) => !ids.includes(id)) ?? [];
    return { ...memory, described: described && { ...described, deferred } };
}
function bindingOf({ name, fingerprint, source, comment, index }) {
    return { name, fingerprint, source, comment, index };
}
/** The files that define this gate. GITHUB_WORKFLOW_REF is `owner/repo/path@ref`. */
function gatePaths({ run }) {
    const workflow = /^[^/]+\/[^/]+\/([^@]+)@/.exec((0,action_run/* variable */.bv)('GITHUB_WORKFLOW_REF'))?.[1];
    return workflow ? [run.configPath, workflow] : [run.configPath];
}

// EXTERNAL MODULE: ./build/compiled/action/config.js
var action_config = __webpack_require__(8411);
;// CONCATENATED MODULE: ./build/compiled/action/proposal.js

/** A changed config is validated and never applied, even on a pull request that is otherwise skipped. */
async function checkProposal(job, pull) {
    const { configPath: path, given } = job.run;
    const { current, proposed } = pull.config;
    if (given.config && current === null && proposed === null) {
        const reason = `Setting config: there is no ${path} on the default branch.`;
        return { fault: { cause: 'setup', reason, remedy: 'Add the file or correct the setting.' }, notices: [] };
    }
    if (proposed === current)
        return { fault: null, notices: [] };
    // The two also differ when the branch is merely behind.
    const { files, head } = await job.change(pull);
    if (!files.some((file) => file.path === path || file.oldPath === path))
        return { fault: null, notices: [] };
    const file = await head.read(path);
    const fault = file.kind === 'absent' ? null : (0,action_config/* proposalFault */.V)(file.kind === 'text' ? file.text : '\0', path);
    return {
        fault,
        notices: fault ? [] : [`The change to ${path} is valid. It applies once it is on the default branch.`],
    };
}

;// CONCATENATED MODULE: ./build/compiled/github/label-history.js



const HISTORY = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      labelled: timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
        nodes { ... on LabeledEvent { createdAt label { name } actor ${graph/* ACTOR */.W1} } }
      }
      forced: timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes { ... on HeadRefForcePushedEvent { createdAt } }
      }
    }
  }
}`;
const labelEvent = schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP(), label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), actor: graph/* actor */.eN });
const historySchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequest: schemas/* object */.Ikc({
            labelled: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(labelEvent) }),
            forced: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP() })) }),
        }),
    }),
});
/** Who last set the label, and when. */
async function lastLabelling(github, number, label) {
    const purpose = { to: `read the labels of #${number}`, needs: 'pull-requests: read' };
    const variables = { ...github.home, number };
    const { repository } = await (0,client/* query */.P)(github, purpose, historySchema, { query: HISTORY, variables });
    const { labelled, forced } = repository.pullRequest;
    const event = labelled.nodes.findLast((candidate) => (0,client/* sameName */.q)(candidate.label.name, label));
    return event ? { by: event.actor, at: event.createdAt, forcedAt: forced.nodes[0]?.createdAt ?? null } : null;
}

;// CONCATENATED MODULE: ./build/compiled/github/status.js


/** The link also records the pull request and any override, where a later run with no state key can read them. */
async function setStatus(github, sha, status) {
    const link = new URL(status.runUrl);
    if (status.pull !== null)
        link.searchParams.set('pr', String(status.pull));
    if (status.overridden)
        link.searchParams.set('overridden', 'true');
    const request = github.octokit.repos.createCommitStatus({
        ...github.home,
        sha,
        context: status.context,
        state: status.passed ? 'success' : 'failure',
        // GitHub refuses characters outside the Basic Multilingual Plane here.
        description: status.description.replace(/[\u{10000}-\u{10ffff}]/gu, '').trim(),
        target_url: link.href,
    });
    await (0,client/* answer */.ZF)({ to: 'set the commit status', needs: 'statuses: write' }, schemas/* unknown */.L5J(), request);
}
const statusSchema = schemas/* object */.Ikc({ context: schemas/* string */.YjP(), created_at: schemas/* string */.YjP(), target_url: schemas/* string */.YjP().nullable() });
/** Every status that this gate has set on the commit for this pull request. */
async function pastStatuses(github, pull, context) {
    const statuses = await (0,client/* allPages */.S4)({ to: 'read the commit statuses', needs: 'statuses: write' }, statusSchema, (page) => github.octokit.repos.listCommitStatusesForRef({ ...github.home, ref: pull.head, ...page }));
    return statuses.flatMap((status) => {
        const marks = new URLSearchParams(status.target_url?.split('?')[1]);
        const ours = (0,client/* sameName */.q)(status.context, context) && marks.get('pr') === String(pull.number);
        return ours ? [{ at: status.created_at, overridden: marks.has('overridden') }] : [];
    });
}

;// CONCATENATED MODULE: ./build/compiled/action/override.js




/** Rests on GitHub's own records alone, so it needs no key, no model and no valid config. */
async function overrideOf(job, pull) {
    const label = job.settings['override-label'];
    const labelling = (0,skips/* hasLabel */.RX)(pull, label) ? await lastLabelling(job.run.github, pull.number, label) : null;
    if (!labelling)
        return { kind: 'none', notices: [] };
    const ignored = (why) => ({
        kind: 'none',
        notices: [`The label "${label}" does not count: ${why}`],
    });
    if (!(await job.run.permissions.canWrite(labelling.by)))
        return ignored('it was set without write permission.');
    if (!(0,client/* sameName */.q)(job.target.label ?? '', label) && !(await wasSetOnHead(job, pull, labelling))) {
        return ignored('it was set before this commit was first checked. Remove it and add it again to override.');
    }
    const who = labelling.by === pull.author ? `${labelling.by}, the pull request's author,` : labelling.by;
    const reason = `${who} set the label "${label}".`;
    return { kind: 'holds', fault: { cause: 'overridden', reason, remedy: 'The next push ends the override.' } };
}
/** GitHub does not say when a commit was pushed, but our statuses show by when it had become the head. */
async function wasSetOnHead({ run, settings }, pull, { at, forcedAt }) {
    const [labelled, forced] = [Date.parse(at), forcedAt === null ? 0 : Date.parse(forcedAt)];
    const statuses = await pastStatuses(run.github, pull, settings['gate-id']);
    return statuses.some((status) => {
        const checked = Date.parse(status.at);
        return forced <= labelled && forced < checked && (status.overridden || checked <= labelled);
    });
}

;// CONCATENATED MODULE: ./build/compiled/action/assess.js














function commandComments({ comments }) {
    return comments.filter(({ body }) => (0,commands/* mentionsCommand */.r)(body));
}
/** Everything that can settle the gate before an audit does, cheapest first. Never rejects. */
async function assess(job, pull, state, readAt) {
    const notices = [];
    const assessment = await settle(job, pull, { state, readAt, notices }).catch(fault.faultOf);
    const { review, ...rest } = 'review' in assessment ? assessment : { review: (0,decide/* unaudited */.w9)(assessment, job.settings), state, files: [] };
    return {
        review: { ...review, notices: [...new Set([...notices, ...review.notices, ...job.run.permissions.notices()])] },
        files: rest.files,
        state: { ...rest.state, ledger: { ...rest.state.ledger, readAt } },
    };
}
async function settle(job, pull, { state, readAt, notices }) {
    const { run, settings } = job;
    const change = () => job.change(pull);
    const override = await overrideOf(job, pull);
    if (override.kind === 'holds')
        return override.fault;
    notices.push(...override.notices);
    if (job.fault)
        return job.fault;
    const proposal = await checkProposal(job, pull);
    notices.push(...proposal.notices);
    const skip = proposal.fault ?? (0,skips/* skipOf */.j)(pull, settings);
    if (skip)
        return skip;
    const outOfPaths = settings.paths.length > 0 && (0,skips/* pathSkipOf */.gp)(await change(), settings.paths);
    if (outOfPaths)
        return outOfPaths;
    const { permissions } = run;
    const context = { ledger: state.ledger, author: pull.author, selfWaivers: settings['self-waivers'] };
    const orders = readOrders(await permissions.byWriters(commandComments(pull)), context);
    const directory = run.given.issue ? (0,action_run/* variable */.bv)('GITHUB_WORKSPACE') || process.cwd() : null;
    const { issues, unread } = await (0,subject/* loadSubject */.n)(run.github, pull, { settings, permissions, change, directory });
    const baseline = orders.release ? null : state.baseline;
    const held = await hold(job, pull, issues, baseline?.pins ?? []);
    if (held.issues.length === 0) {
        const review = (0,decide/* unaudited */.w9)((0,unread_issues/* nothingLinked */.V)(unread, settings), settings);
        const seen = pull.comments.at(-1)?.id ?? 0;
        return { review, state: { ...state, baseline, ledger: { ...state.ledger, seen, shown: [] } }, files: [] };
    }
    if (job.keyless)
        return skips/* NO_KEY */.SH;
    notices.push(...held.notices, ...orders.notices);
    const audited = await audit(job, pull, { state: { ...state, baseline }, held, orders, readAt });
    // A server that wants a key refuses such a run, which is no fault of the set-up.
    if (job.withheld && audited.review.cause === 'setup')
        return skips/* NO_KEY */.SH;
    const lost = unread.filter(({ ref }) => !held.issues.some((issue) => issue.ref === ref));
    return { ...audited, review: (0,unread_issues/* withUnreadIssues */.A)(audited.review, lost, settings) };
}
async function hold({ run }, { author }, issues, pins) {
    const approved = [];
    for (const { issue: then, key, since } of pins) {
        const now = issues.find(({ ref }) => ref === then.ref);
        const name = now?.url ? (0,linked_issues/* issueNamed */.zX)(run.github, now.ref) : null;
        if (!now || !name || textKey(now) === key)
            continue;
        const editors = new Set(await editorsSince(run.github, name, since));
        let trusted = editors.size > 0 && !editors.has(author);
        for (const editor of editors)
            trusted &&= await run.permissions.canWrite(editor);
        if (trusted)
            approved.push(now.ref);
    }
    return holdIssues(issues, pins, { author, approved });
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/compiled/github/change.js
var github_change = __webpack_require__(3158);
// EXTERNAL MODULE: ./build/compiled/model/endpoint.js
var endpoint = __webpack_require__(9811);
// EXTERNAL MODULE: ./build/compiled/model/open.js + 6 modules
var model_open = __webpack_require__(2769);
// EXTERNAL MODULE: ./build/compiled/services.js
var compiled_services = __webpack_require__(5292);
// EXTERNAL MODULE: ./build/compiled/action/event.js + 1 modules
var action_event = __webpack_require__(8813);
;// CONCATENATED MODULE: ./build/compiled/action/job.js










function openJob(run, target, first) {
    const { settings, fault } = (0,action_config/* readConfig */.X)(run, first.config.current);
    const secret = settings['state-key'] ?? (0,endpoint/* mainEndpoint */.PZ)(settings, process.env).key;
    const place = { repositoryId: first.repositoryId, number: first.number, gateId: settings['gate-id'] };
    const onPull = github/* context */._.eventName === 'pull_request';
    const checkout = (onPull && (0,action_run/* variable */.bv)('GITHUB_WORKSPACE')) || null;
    const withheld = onPull && !secret && (first.fork || github/* context */._.actor === action_event/* DEPENDABOT */.B);
    const changes = new Map();
    let services;
    return {
        run,
        target,
        settings,
        fault,
        key: secret ? stateKey(secret, place) : null,
        withheld,
        keyless: withheld && !(0,model_open/* hasCredentials */.L)(settings, process.env),
        async change(pull) {
            const change = changes.get(pull.baseBranch) ?? (await (0,github_change/* loadChange */.H)(run.github, pull, settings.timeout));
            changes.set(pull.baseBranch, change);
            return change;
        },
        services: () => (services ??= (0,compiled_services/* openServices */.Ns)(settings, {
            env: process.env,
            checkout,
            untrusted: first.fork || first.author === action_event/* DEPENDABOT */.B || github/* context */._.actor === action_event/* DEPENDABOT */.B,
            progress: run.log.info,
            identityToken: core/* getIDToken */.V9,
        })),
        close() {
            services?.close();
            for (const change of changes.values())
                change.close();
        },
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/compiled/render/document.js
var render_document = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/compiled/render/markdown.js
var markdown = __webpack_require__(7282);
// EXTERNAL MODULE: ./build/compiled/render/markdown-blocks.js
var markdown_blocks = __webpack_require__(149);
// EXTERNAL MODULE: ./build/compiled/render/markdown-pen.js
var markdown_pen = __webpack_require__(5884);
// EXTERNAL MODULE: ./build/compiled/render/repair.js
var repair = __webpack_require__(9918);
// EXTERNAL MODULE: ./build/compiled/render/requirements.js
var requirements = __webpack_require__(9743);
;// CONCATENATED MODULE: ./build/compiled/render/inline.js







const SUPERSEDED = '**Superseded.** This no longer applies; the main comment has the current result.';
const MAX_QUOTED_CHARACTERS = 5000;
const pen = (0,markdown_pen/* markdownPen */.r)({ characters: 600, items: 5, repositoryUrl: null, change: null });
/** The review comment on the line that an unmet requirement cites. */
function renderUnmetComment(requirement) {
    const { id, issue, text, core, follow_up: next } = requirement;
    return (0,render_document/* present */.Eb)([
        `${markdown_blocks/* EMOJI */.$.unmet} **${pen.prose(id)} of ${pen.code(issue)} is unmet${core ? ' (core)' : ''}:** ${pen.prose(text)}`,
        (0,requirements/* grounds */.ND)(requirement, pen).join('<br>'),
        next && `**Next:** ${pen.prose(next)}`,
    ]).join('\n\n');
}
/** One of a set of one-click suggestions; `index` counts from 0. */
function renderSuggestion({ lines }, index, total) {
    const label = total === 1 ? 'The whole suggested patch.' : `Part ${index + 1} of ${total} of one patch: apply all or none.`;
    return `${label}\n\n${(0,markdown/* fence */.EU)(lines.map((line) => `${line}\n`).join(''), 'suggestion')}`;
}
/** The body of the review that holds the suggestions. */
function renderSuggestionsIntro({ assurance, suggestions }) {
    const { label, sentence } = repair/* ASSURANCES */.lR[assurance ?? 'untested'];
    const asSet = `These ${(0,clip/* count */.U9)(suggestions.length, 'suggestion')} are one set: add them all to a batch and commit them together.`;
    return (0,render_document/* present */.Eb)([`**Suggested patch (${label}).**`, sentence, suggestions.length > 1 && asSet]).join(' ');
}
/** Replaces an outdated comment, without its marker. The old text is kept as code, so that no one can apply it. */
function renderSuperseded(oldBody) {
    const visible = oldBody.replace(/^(?:\s*<!--[^>]*-->)*\s*/, '');
    if (visible.startsWith(SUPERSEDED))
        return visible;
    const quoted = (0,markdown/* fence */.EU)((0,clip/* clipEnd */.Oq)(visible, MAX_QUOTED_CHARACTERS), 'text');
    return `${SUPERSEDED}\n\n<details><summary>What it said</summary>\n\n${quoted}\n\n</details>`;
}

;// CONCATENATED MODULE: ./build/compiled/github/review-comments.js





// GitHub asks for a second between writes; a short burst is well within its limits.
const BURST = 5;
const review_comments_WRITING = { to: 'post the review comments', needs: 'pull-requests: write' };
const MARKER = /^<!-- issuegate line (\w+) (\w+) -->\n/;
const postedSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    body: schemas/* string */.YjP(),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable(),
});
async function openReviewComments(github, pull, gateId) {
    const { pulls } = github.octokit;
    const gate = (0,digest/* digest */.b)(gateId);
    const target = { ...github.home, pull_number: pull.number };
    async function listOurs() {
        const all = await (0,client/* allPages */.S4)(review_comments_WRITING, postedSchema, (page) => pulls.listReviewComments({ ...target, ...page }));
        return all.flatMap(({ id, body, user }) => {
            const [marker = '', owner, key = ''] = MARKER.exec(body) ?? [];
            return owner === gate && user?.login === pull.viewer ? [{ id, key, text: body.slice(marker.length) }] : [];
        });
    }
    const posted = await listOurs();
    return {
        async post({ intro, comments }) {
            const fresh = comments.filter(({ key }) => !posted.some((old) => old.key === key));
            if (fresh.length === 0)
                return;
            const review = {
                ...target,
                commit_id: pull.head,
                event: 'COMMENT',
                body: intro,
                comments: fresh.map((comment) => anchored(comment, gate)),
            };
            await (0,client/* createOnce */.Ur)(() => (0,client/* answer */.ZF)(review_comments_WRITING, schemas/* unknown */.L5J(), pulls.createReview(review)), async () => (await listOurs()).some(({ key }) => key === fresh[0]?.key));
        },
        async supersedeUnless(stands) {
            for (const [index, { id, text }] of posted.filter(({ key }) => !stands(key)).entries()) {
                if (index >= BURST)
                    await (0,promises_.setTimeout)(1000);
                const edit = { ...github.home, comment_id: id, body: renderSuperseded(text) };
                await (0,client/* answer */.ZF)(review_comments_WRITING, schemas/* unknown */.L5J(), pulls.updateReviewComment(edit));
            }
        },
    };
}
function anchored({ key, path, side, start, end, body }, gate) {
    const column = side === 'head' ? 'RIGHT' : 'LEFT';
    return {
        path,
        body: `<!-- issuegate line ${gate} ${key} -->\n${body}`,
        line: end,
        side: column,
        ...(start < end && { start_line: start, start_side: column }),
    };
}

// EXTERNAL MODULE: ./build/compiled/render/headline.js
var headline = __webpack_require__(535);
// EXTERNAL MODULE: ./build/compiled/diff/parse.js + 1 modules
var parse = __webpack_require__(7980);
;// CONCATENATED MODULE: ./build/compiled/action/line-reviews.js




// More in one review runs into GitHub's secondary rate limits.
const MAX_COMMENTS = 30;
// Only a suggestion's key holds it.
const PART = '_';
const UNMET_INTRO = 'These lines bear on requirements that are not met. The main comment has the whole result.';
/** One bad anchor makes GitHub reject a whole review, so the two kinds of comment travel apart. */
function lineReviews({ requirements, repair }, files) {
    const unmet = requirements.filter(({ status }) => status === 'unmet').flatMap((each) => onCitedLine(each, files));
    const reviews = [{ intro: UNMET_INTRO, comments: unmet.slice(0, MAX_COMMENTS) }, ...(repair ? [asSet(repair)] : [])];
    return reviews.filter(({ comments }) => comments.length > 0 && comments.length <= MAX_COMMENTS);
}
/** An outage settles nothing, and superseding would have the next run post the same comments again. */
function stillStands({ requirements, repair }, current) {
    const unjudged = requirements.filter(({ status }) => status === 'not-examined');
    const keys = new Set([...current.flatMap(({ comments }) => comments.map(({ key }) => key)), ...unjudged.map(keyOf)]);
    const patchMayHold = !repair?.patch && unjudged.some(({ cause }) => cause !== 'unconfirmed');
    return (key) => keys.has(key) || (patchMayHold && key.includes(PART));
}
function keyOf(requirement) {
    return (0,digest/* digest */.b)([requirement.id, (0,gate_waivers/* fingerprint */.R)(requirement)]);
}
function onCitedLine(requirement, files) {
    for (const cited of requirement.evidence) {
        if (cited.kind !== 'lines')
            continue;
        const { side, start, end } = cited;
        const file = files.find((each) => each.path === cited.path || (side === 'base' && each.oldPath === cited.path));
        const ranges = [
            { start, end },
            { start, end: start },
            { start: end, end },
        ];
        const range = file && ranges.find((each) => (0,parse/* isCommentable */.m$)(file.hunks, side, each.start, each.end));
        if (!file || !range)
            continue;
        return [{ key: keyOf(requirement), path: file.path, side, ...range, body: renderUnmetComment(requirement) }];
    }
    return [];
}
function asSet(repair) {
    const { suggestions } = repair;
    const set = (0,digest/* digest */.b)(suggestions);
    const comments = suggestions.map((suggestion, index) => {
        const { path, start, end } = suggestion;
        const body = renderSuggestion(suggestion, index, suggestions.length);
        return { key: `${set}${PART}${index}`, path, side: 'head', start, end, body };
    });
    return { intro: renderSuggestionsIntro(repair), comments };
}

;// CONCATENATED MODULE: ./build/compiled/action/publish.js











const FORKS_CANNOT = "A fork's own run never gets that permission: the workflow_run workflow sets its status.";
const STATE_SHRUNK = 'Not all of this result fits in what the comment can remember, so a re-run may judge parts again.';
/** A step that fails becomes a warning, so that the others still happen. */
function tryTo({ log }, step, consequence = '') {
    return step.catch((error) => {
        const { reason, remedy } = (0,fault.faultOf)(error);
        log.warn(`${reason} ${remedy} ${consequence}`.trim());
        return null;
    });
}
/** The status goes first, since it is the gate. Returns the review as it was shown. */
async function publish(job, pull, assessment) {
    const { run, settings } = job;
    const { stored, shrunk } = writeState(assessment.state, job.key);
    const notices = [...assessment.review.notices, ...(shrunk ? [STATE_SHRUNK] : [])];
    const review = (0,redact/* redactAll */.$I)({ ...assessment.review, notices }, run.log.redact);
    await publishStatus(run, review, { ...pull, settings, yields: false });
    const gateId = settings['gate-id'];
    const existing = ourComment(pull.comments, gateId);
    const passedOver = review.cause === 'skipped' || (review.cause === 'no-issue' && review.passed);
    if (passedOver && !existing)
        return review;
    const links = (0,client/* repositoryUrl */.Ek)(run.github);
    const body = commentBody(gateId, stored, (maxBytes) => (0,comment/* renderComment */.w)(review, { maxBytes, repositoryUrl: links }));
    const reload = async () => ourComment((await loadPullRequest(run.github, pull.number, run.configPath)).comments, gateId);
    const putting = putComment(run.github, { number: pull.number, existing, reload }, body);
    // The run that won posts the review too.
    if ((await tryTo(run, putting, 'See the job summary.')) === 'beaten')
        return review;
    if (settings['inline-comments'])
        await publishOnLines(job, pull, { ...assessment, review }, existing !== null);
    return review;
}
async function publishStatus(run, review, { number, head, settings, yields, fork }) {
    const context = settings['gate-id'];
    async function set() {
        if (yields && review.passed && number !== null) {
            if ((await pastStatuses(run.github, { number, head }, context)).length > 0)
                return;
        }
        await setStatus(run.github, head, {
            context,
            passed: review.passed,
            description: (0,headline/* headline */.Pl)((0,redact/* redactAll */.$I)(review, run.log.redact)),
            runUrl: run.url,
            pull: number,
            overridden: review.cause === 'overridden',
        });
    }
    await tryTo(run, set(), fork ? FORKS_CANNOT : '');
}
async function publishOnLines({ run, settings }, pull, { review, files }, ranBefore) {
    const reviews = lineReviews(review, files);
    if (review.requirements.length === 0 || (reviews.length === 0 && !ranBefore))
        return;
    const posted = await tryTo(run, openReviewComments(run.github, pull, settings['gate-id']));
    if (!posted)
        return;
    for (const each of reviews)
        await tryTo(run, posted.post(each), 'The main comment holds all of it.');
    await tryTo(run, posted.supersedeUnless(stillStands(review, reviews)));
}

;// CONCATENATED MODULE: ./build/compiled/action/gate.js













const MAX_PASSES = 3;
const STATE_IGNORED = 'What an earlier run remembered was ignored: it was altered, or written with another key or release.';
const OVERTAKEN = 'The pull request has a newer commit, so nothing was posted for this one.';
/** Gates one pull request and publishes the result. Never rejects. */
async function gatePullRequest(run, target) {
    const readAt = new Date().toISOString();
    const pull = await loadPullRequest(run.github, target.number, run.configPath).catch(fault.faultOf);
    if ('cause' in pull)
        return statusOnly(run, pull, target.head, target.number);
    if (!pull.open)
        return nothingToDo('The pull request is closed.');
    if (target.head !== null && target.head !== pull.head)
        return nothingToDo(OVERTAKEN);
    const job = openJob(run, target, pull);
    if (target.byOutsider && pull.fork && !ourComment(pull.comments, job.settings['gate-id'])) {
        return nothingToDo("An outsider's edit starts no first audit of a fork.");
    }
    try {
        return await assessUntilCurrent(job, pull, readAt);
    }
    finally {
        job.close();
    }
}
function passMergeGroup(run, head) {
    return statusOnly(run, skips/* MERGE_QUEUE */.Tm, head, null);
}
function nothingToDo(reason) {
    return (0,decide/* unaudited */.w9)({ cause: 'skipped', reason: `${reason} No commit status was changed.`, remedy: '' }, null);
}
/**
 * An audit takes minutes, in which people push, edit and waive, and other runs finish. So the pull request is read
 * again before anything is posted: a new commit ends this run, and any other news is taken in by another pass.
 */
async function assessUntilCurrent(job, first, firstReadAt) {
    const { run, settings } = job;
    const commentOn = (pull) => ourComment(pull.comments, settings['gate-id']);
    const stored = readState(commentOn(first), job.key);
    const notices = stored || job.withheld ? [] : [STATE_IGNORED];
    let [pull, state, readAt] = [first, stored ?? NO_STATE, firstReadAt];
    for (let pass = 1;; pass++) {
        const assessment = withNotices(await assess(job, pull, state, readAt), notices);
        const { review } = assessment;
        const rereadAt = new Date().toISOString();
        const reading = loadPullRequest(run.github, pull.number, run.configPath);
        const latest = await tryTo(run, reading, 'Only the commit status is set.');
        if (latest && latest.head !== pull.head)
            return withNotices(assessment, [OVERTAKEN]).review;
        // The comment belongs to the run that has the secrets.
        if (!latest || (job.withheld && (job.keyless || !stored || review.cause === 'no-key'))) {
            await publishStatus(run, review, { ...pull, settings, yields: job.withheld });
            return review;
        }
        const rewritten = storedIn(commentOn(latest)) !== storedIn(commentOn(pull));
        const theirs = rewritten ? readState(commentOn(latest), job.key) : null;
        const newer = theirs && theirs.ledger.readAt > readAt ? theirs : null;
        // Only the run that the label started can tell at once that it holds; this one learns it from that run's status.
        const mayBeOverridden = rewritten && (0,skips/* hasLabel */.RX)(latest, settings['override-label']);
        const isCurrent = !newer && !mayBeOverridden && inputsOf(latest) === inputsOf(pull);
        if (isCurrent || pass === MAX_PASSES)
            return publish(job, latest, assessment);
        [pull, state, readAt] = [latest, newer ?? unpublished(assessment.state, state), rereadAt];
    }
}
/** The findings are worth keeping, but nobody has seen them: no command can mean them and no verdict has failed. */
function unpublished(found, before) {
    const baseline = found.baseline && before.baseline ? found.baseline : null;
    return { ...found, baseline, ledger: { ...found.ledger, shown: before.ledger.shown } };
}
function inputsOf(pull) {
    const { title, body, draft, labels, baseBranch, closing } = pull;
    return (0,digest/* digest */.b)([title, body, draft, labels, baseBranch, closing, commandComments(pull)]);
}
function withNotices(assessment, notices) {
    return { ...assessment, review: { ...assessment.review, notices: [...notices, ...assessment.review.notices] } };
}
/** For a commit whose pull request is not at hand. */
async function statusOnly(run, fault, head, number) {
    const text = await tryTo(run, (0,config/* loadConfigText */.Ki)(run.github, run.configPath), 'Only the inputs apply.');
    const { settings } = (0,action_config/* readConfig */.X)(run, text);
    const review = (0,decide/* unaudited */.w9)(fault, settings);
    if (head !== null)
        await publishStatus(run, review, { number, head, settings, yields: true });
    return review;
}


/***/ }),

/***/ 3495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ report)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6421);
/* harmony import */ var _gate_decide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(558);
/* harmony import */ var _render_comment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5086);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(535);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6757);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(779);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(584);










// The runner refuses a summary over 1 MiB outright.
const MAX_SUMMARY_BYTES = 1_000_000;
/** The exit code, log, outputs and job summary: all that needs no request. Of several results the worst leads. */
async function report(given, repositoryUrl, log) {
    const results = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_7__/* .redactAll */ .$I)(given, log.redact).toSorted(({ review: a }, { review: b }) => (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(b) - (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(a) || _result_js__WEBPACK_IMPORTED_MODULE_9__/* .VERDICTS */ .b.indexOf(a.verdict) - _result_js__WEBPACK_IMPORTED_MODULE_9__/* .VERDICTS */ .b.indexOf(b.verdict));
    const [worst] = results;
    if (!worst)
        return;
    process.exitCode = (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(worst.review);
    const named = (number) => (results.length > 1 ? `Pull request #${number}` : null);
    for (const { number, review } of results)
        announce(review, named(number), log);
    const maxBytes = Math.floor(MAX_SUMMARY_BYTES / results.length) - 100;
    const sections = results.flatMap(({ number, review }) => {
        const title = named(number);
        return [...(title ? [`## ${title}\n`] : []), (0,_render_comment_js__WEBPACK_IMPORTED_MODULE_5__/* .renderComment */ .w)(review, { maxBytes, repositoryUrl })];
    });
    setOutputs(worst.review, results);
    await _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .summary */ .z
        .addRaw(sections.join('\n'))
        .write()
        .catch((error) => log.warn(`The job summary could not be written: ${error.message}`));
}
function announce(review, name, log) {
    const { passed, verdict, cause, reason } = review;
    const answer = reason ? `${(0,_render_headline_js__WEBPACK_IMPORTED_MODULE_6__/* .standingOf */ .YP)(review).word}: ${reason}` : `${(0,_render_headline_js__WEBPACK_IMPORTED_MODULE_6__/* .headline */ .Pl)(review)}.`;
    const line = `${name ? `${name}: ` : ''}${answer} ${review.suggested_follow_up}`.trim();
    const meant = cause === 'skipped' || cause === 'overridden' || cause === 'no-issue';
    for (const notice of review.notices)
        log.info(notice);
    if (!passed)
        log.error(line);
    else if (verdict === 'unknown' && !meant)
        log.warn(line);
    else
        log.info(line);
}
function setOutputs(review, results) {
    const costs = results.map((result) => result.review.usage.cost);
    const cost = costs.reduce((sum, each) => (sum === null || each === null ? null : sum + each));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('verdict', review.verdict);
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('missing-items', JSON.stringify(review.missing_items));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('suggested-follow-up', review.suggested_follow_up);
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('cost', cost === null ? '' : String(Number(cost.toFixed(6))));
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .variable */ .bv)('RUNNER_TEMP') || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'issuegate-'));
    const save = (name, text) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name), text);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name);
    };
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('review-path', save('review.json', `${JSON.stringify(review, null, 2)}\n`));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('patch-path', review.repair?.patch ? save('fix.patch', review.repair.patch) : '');
}


/***/ }),

/***/ 584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iy: () => (/* binding */ openRun),
/* harmony export */   Ne: () => (/* binding */ openLog),
/* harmony export */   bv: () => (/* binding */ variable)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6421);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(722);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2697);
/* harmony import */ var _github_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9444);
/* harmony import */ var _github_permissions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6771);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5292);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6457);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6206);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7032);
/* harmony import */ var _text_log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4142);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(779);











function openLog() {
    const secrets = _settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SECRET_SETTINGS */ .Rt.map((name) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name));
    for (const secret of new Set(secrets))
        if (secret.length >= _text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .SHORTEST_SECRET */ .c3)
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(secret);
    const redact = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactor */ .$p)([...secrets, ...(0,_services_js__WEBPACK_IMPORTED_MODULE_5__/* .knownSecrets */ .xU)((0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveSettings */ .M)({}), process.env)]);
    const safe = (message) => redact((0,_text_log_js__WEBPACK_IMPORTED_MODULE_8__/* .logSafe */ .s)(message));
    return {
        redact,
        info: (message) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(safe(message)),
        warn: (message) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e(safe(message)),
        error: (message) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3(safe(message)),
    };
}
function openRun(log) {
    const inputs = _settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTING_NAMES */ .OI.map((name) => [name, _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name)]);
    const given = Object.fromEntries(inputs.filter(([, value]) => value));
    const token = given['github-token'] ?? variable('GITHUB_TOKEN');
    if (!token)
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w("Setting github-token is empty. Leave it out to use the job's own token.");
    const { serverUrl, apiUrl } = _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._;
    const github = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .connect */ .Ng)({ serverUrl, apiUrl, graphqlUrl: variable('GITHUB_GRAPHQL_URL'), token }, _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo);
    return {
        given,
        configPath: (0,_github_config_js__WEBPACK_IMPORTED_MODULE_3__/* .configPathOf */ .j$)(given),
        github,
        permissions: (0,_github_permissions_js__WEBPACK_IMPORTED_MODULE_4__/* .openPermissions */ .L)(github),
        url: `${(0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryUrl */ .Ek)(github)}/actions/runs/${_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.runId}`,
        log,
    };
}
function variable(name) {
    return process.env[name]?.trim() ?? '';
}


/***/ }),

/***/ 9900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ parseCommands),
/* harmony export */   r: () => (/* binding */ mentionsCommand)
/* harmony export */ });
/* harmony import */ var _issue_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6586);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6676);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8371);



const MAX_COMMANDS = 50;
const MAX_REASON = 300;
const COMMAND_LINE = /^\/issuegate(?:\s+(.*))?$/is;
const WAIVE = /^waive\s+(\S{1,250}\/)?r(\d{1,4})(?:[:,.]|\s+[-–—:](?=\s))?(?:\s+(.*))?$/is;
/** Never true of our own comment: posted with a person's token, each edit of it would start another run. */
function mentionsCommand(body) {
    return !body.startsWith('<!-- issuegate') && /\/issuegate/i.test(body);
}
/** A command is a line of its own. One that is quoted, fenced or hidden is only text. */
function parseCommands(body) {
    const text = (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .dropInvisible */ .N)(body);
    const root = (0,_issue_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .parseMarkdown */ .Dd)(text);
    return root.children
        .flatMap((block) => (block.type === 'paragraph' ? linesOf(block, text) : []))
        .map((line) => COMMAND_LINE.exec(line.trim()))
        .filter((match) => match !== null)
        .slice(0, MAX_COMMANDS)
        .map(([, words = '']) => commandOf(words));
}
/** The source's lines, where a line break inside inline code or HTML starts none. */
function linesOf(paragraph, source) {
    let [done] = (0,_issue_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOf */ .ee)(paragraph);
    let text = '';
    for (const child of paragraph.children) {
        const [start, end] = (0,_issue_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOf */ .ee)(child);
        const part = source.slice(start, end);
        text += source.slice(done, start) + (['text', 'break'].includes(child.type) ? part : part.replace(/[\r\n]/g, ' '));
        done = end;
    }
    return text.split(/\r\n?|\n/);
}
function commandOf(words) {
    if (/^recheck\b/i.test(words))
        return { kind: 'recheck' };
    const [, issue = '', number, reason = ''] = WAIVE.exec(words) ?? [];
    if (number === undefined)
        return { kind: 'unknown' };
    return { kind: 'waive', name: `${issue}R${Number(number)}`, reason: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(reason, MAX_REASON) };
}


/***/ }),

/***/ 9444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   Ki: () => (/* binding */ loadConfigText),
/* harmony export */   j$: () => (/* binding */ configPathOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8205);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2697);




function configPathOf({ config }) {
    return typeof config === 'string' && config.trim() ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(config.trim()) : _settings_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG_PATH */ .Bi;
}
/** The file's text on the default branch; null if there is none. */
async function loadConfigText(github, path) {
    const request = github.octokit.repos.getContent({ ...github.home, path });
    const purpose = { to: `read ${path}`, needs: 'contents: read' };
    const file = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .answer */ .ZF)(purpose, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }), request));
    return file && Buffer.from(file.content, 'base64').toString();
}
// Without the commands there are no reports either, and nothing to prove with.
const RUNS_CODE = /-command$|-report$|^min-coverage$|^prove$/;
function withoutCommands(file, given) {
    const left = Object.keys(file).filter((name) => name.endsWith('-command') && given[name] === undefined);
    return {
        file: Object.fromEntries(Object.entries(file).filter(([name]) => !RUNS_CODE.test(name))),
        notices: left.length > 0 ? [`The repository's ${left.join(', ')} did not run. Give one as a flag to run it.`] : [],
    };
}


/***/ }),

/***/ 6405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ loadSubject)
});

// EXTERNAL MODULE: ./build/compiled/issue/issue.js
var issue = __webpack_require__(3185);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/compiled/issue/text.js
var issue_text = __webpack_require__(4415);
// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
;// CONCATENATED MODULE: ./build/compiled/github/issue-file.js




const MAX_FILE_BYTES = 1_000_000;
/**
 * From the base commit, where the pull request cannot have changed it; else from `directory`, for a file that an
 * earlier step wrote. `directory` is null when the name came from a config file.
 */
async function loadIssueFile(name, base, directory) {
    const committed = (0,external_node_path_.isAbsolute)(name) ? null : await base.read(external_node_path_.posix.normalize(name));
    if (committed?.kind === 'text')
        return (0,issue_text/* issueFromFile */.WB)(name, committed.text);
    const text = directory === null ? null : await readPlainFile(name, directory).catch(() => null);
    if (text !== null)
        return (0,issue_text/* issueFromFile */.WB)(name, text);
    throw new setup_error/* SetupError */.w(`Setting issue: "${name}" is no issue and no text file under 1 MB. Give #N, a URL or a file.`);
}
async function readPlainFile(name, directory) {
    const path = (0,external_node_path_.isAbsolute)(name) ? await (0,promises_.realpath)(name) : (0,external_node_path_.join)(await (0,promises_.realpath)(directory), name);
    // A checked-out pull request could have put a symbolic link there.
    if ((await (0,promises_.realpath)(path)) !== path || ((0,external_node_path_.isAbsolute)(name) && name.startsWith(directory) && path !== name))
        return null;
    const stats = await (0,promises_.stat)(path);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? (0,promises_.readFile)(path, 'utf8') : null;
}

// EXTERNAL MODULE: ./build/compiled/github/linked-issues.js
var linked_issues = __webpack_require__(3692);
;// CONCATENATED MODULE: ./build/compiled/github/subject.js



/** What a pull request is audited against: `issue`, else its links, else what `no-issue` says. */
async function loadSubject(github, pull, { settings, permissions, change, directory }) {
    if (settings.issue !== undefined && !(0,linked_issues/* issueNamed */.zX)(github, settings.issue)) {
        return { issues: [await loadIssueFile(settings.issue, (await change()).base, directory)], unread: [] };
    }
    const links = (0,linked_issues/* linksOf */.hP)(github, pull, settings.issue);
    const loaded = await (0,linked_issues/* loadLinkedIssues */.WM)(github, links, { settings, permissions, inPrivate: pull.inPrivate });
    const linksNone = loaded.issues.length === 0 && loaded.unread.every(({ kind }) => kind === 'pull-request');
    if (!linksNone || settings['no-issue'] !== 'use-description')
        return loaded;
    return { ...loaded, issues: [(0,issue/* plainIssue */._)('description', pull.title, pull.body)] };
}


/***/ })

};
