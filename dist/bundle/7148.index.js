export const id = 7148;
export const ids = [7148];
export const modules = {

/***/ 27839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ homeServer),
/* harmony export */   NL: () => (/* binding */ parsePage),
/* harmony export */   Vp: () => (/* binding */ originRepository),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   xk: () => (/* binding */ commitId)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54190);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4093);
// Where a repository is: from a page's URL, the git remote, or the CI system's variables.



const PUBLIC_SERVER = 'https://github.com';
const ALIASES = { 'www.github.com': PUBLIC_SERVER, 'ssh.github.com': PUBLIC_SERVER };
/** A server can be under a path of its own, which comes first. */
const PAGE = /^(.*?)\/([\w-][\w.-]*)\/((?!\.+\/)[\w.-]+)\/(?:-\/)?(pulls?|merge_requests|pull-requests|issues)\/(\d{1,9})(?:\/|$)/i;
const REMOTE = /^(.*?)\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
const commitId = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);
function fullName({ owner, repo }) {
    return `${owner}/${repo}`;
}
function sameName(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}
/** Reads the URL of a pull request or an issue. */
function parsePage(address) {
    const url = URL.canParse(address.trim()) ? new URL(address.trim()) : null;
    const [, prefix, owner, repo, kind, number] = PAGE.exec(url?.pathname ?? '') ?? [];
    if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo || !kind)
        return null;
    const origin = `${ALIASES[url.hostname] ?? url.origin}${prefix}`;
    return { origin, owner, repo, kind: sameName(kind, 'issues') ? 'issues' : 'pull', number: Number(number) };
}
/** The repository behind the remote named origin, over HTTP or SSH. */
async function originRepository(root) {
    const remote = await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(['remote', 'get-url', 'origin'], { cwd: root, allow: [2, 128] });
    const address = remote.includes('://') ? remote : `ssh://${remote.replace(':', '/')}`;
    const url = URL.canParse(address) ? new URL(address) : null;
    const [, prefix, owner, repo] = REMOTE.exec(url?.pathname ?? '') ?? [];
    if (!url?.hostname || !owner || !repo)
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('The remote named origin is not on a code host. Give --issue as a URL or a file.');
    const server = /^https?:$/.test(url.protocol) ? url.origin + prefix : `https://${url.hostname}`;
    return { origin: ALIASES[url.hostname] ?? server, owner, repo };
}
function homeServer(env) {
    const address = env.GITHUB_SERVER_URL || (env.GH_HOST ? `https://${env.GH_HOST}` : PUBLIC_SERVER);
    if (!URL.canParse(address))
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('GITHUB_SERVER_URL is not a URL. Correct it or unset it.');
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/\/+$/, '');
}
/** A token from the environment goes only to the server that the environment names. */
function addressOf({ origin, owner, repo }, token, env) {
    const isHome = origin === homeServer(env);
    const apiUrl = (isHome && env.GITHUB_API_URL) || undefined;
    const ambient = (isHome && (env.GITHUB_TOKEN || env.GH_TOKEN)) || undefined;
    return { serverUrl: origin, apiUrl, token: token ?? ambient, owner, repo };
}


/***/ }),

/***/ 79218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ loadRemoteSettings),
/* harmony export */   j$: () => (/* binding */ configPathOf)
/* harmony export */ });
/* unused harmony export withoutCommands */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40271);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43560);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61255);
// The third place for a config file: the default branch of a repository on a code host.




function configPathOf({ config }) {
    return typeof config === 'string' && config.trim() ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(config.trim()) : _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG_PATH */ .Bi;
}
/** With the config file of a remote repository's default branch. Its commands never run on this machine. */
async function loadRemoteSettings(given, host) {
    const path = configPathOf(given);
    const config = (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .parseBranchConfig */ .Ac)(given, 'The default branch', path, await host.loadConfig(path));
    const { file, notices } = withoutCommands(config, given);
    return { settings: (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveSettings */ .Mo)(given, file), notices };
}
// Without the commands there are no reports either, and nothing to prove with.
const RUNS_CODE = /-command$|-report$|^min-coverage$|^(?:prove|projects|app|services)$/;
function withoutCommands(file, given) {
    const left = Object.keys(file).filter((name) => /-command$|^(?:projects|app)$/.test(name) && given[name] === undefined);
    return {
        file: Object.fromEntries(Object.entries(file).filter(([name]) => !RUNS_CODE.test(name))),
        notices: left.length > 0 ? [`The repository's ${left.join(', ')} did not run. Give one as a flag to run it.`] : [],
    };
}


/***/ }),

/***/ 87637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ stateSecret)
/* harmony export */ });
/* harmony import */ var _adapters_model_endpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28580);

/** The secret that seals a pull request's state: `state-key`, or else the model's key if that does not expire. */
function stateSecret(settings, env) {
    return settings['state-key'] ?? (0,_adapters_model_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .stableApiKey */ .fb)((0,_adapters_model_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .mainEndpoint */ .PZ)(settings, env)) ?? null;
}


/***/ }),

/***/ 3329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ applyStandingFailure),
/* harmony export */   OP: () => (/* binding */ failureReasons),
/* harmony export */   PK: () => (/* binding */ blockingReasons),
/* harmony export */   Vf: () => (/* binding */ nextFailureRecord),
/* harmony export */   Ws: () => (/* binding */ afterRecheck),
/* harmony export */   YQ: () => (/* binding */ NOTHING_JUDGED),
/* harmony export */   aM: () => (/* binding */ unjudgedReasons),
/* harmony export */   n_: () => (/* binding */ withoutIssues),
/* harmony export */   wx: () => (/* binding */ mergeReasons),
/* harmony export */   x9: () => (/* binding */ NO_FAILURE)
/* harmony export */ });
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _core_result_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54623);
/* harmony import */ var _core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47699);
/* harmony import */ var _core_text_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88376);
/* harmony import */ var _core_text_time_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79669);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29888);
/* harmony import */ var _holds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77641);







const NO_FAILURE = { at: '', description: '', reasons: [] };
const NOTHING_JUDGED = { reasons: [], clearedInputs: [], waivers: [], rechecked: false };
/** What this review holds against the pull request. An outage is no finding, even if `fail-on` has `unknown`. */
function failureReasons(review, regressions, issues, { 'fail-on': failOn }) {
    const ofIssues = (0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .blockingIssues */ .Ig)(review, failOn).flatMap(({ issue: { ref, cause }, because }) => {
        const saved = issues.find(({ issue }) => issue.ref === ref);
        if (!saved || (because.length === 0 && cause !== 'too-large'))
            return [];
        const { issue, key: textKey, since } = saved;
        return [{ kind: 'issue', ref, link: issue.link, textKey, since, requirements: because.map(_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj) }];
    });
    const brokeTests = failOn.includes('regression') &&
        review.findings.some((each) => (0,_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .isConfirmedRegression */ .wg)(each) && (0,_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .isFromExistingTest */ .Yz)(each));
    const checks = new Set([...(0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .blockingChecks */ .td)(review, failOn), ...(brokeTests ? ['test'] : [])]);
    return [
        ...ofIssues,
        ...[...checks].map((name) => ({ kind: 'check', name })),
        ...regressions.map((regression) => ({ kind: 'regression', ...regression })),
    ];
}
/** A regression is always recorded, so that it is not forgotten, but it blocks only if `fail-on` says so. */
function blockingReasons(reasons, settings) {
    return reasons.filter(({ kind }) => kind !== 'regression' || settings['fail-on'].includes('regression'));
}
function withoutIssues(record, refs) {
    return { ...record, reasons: record.reasons.filter((each) => each.kind !== 'issue' || !refs.includes(each.ref)) };
}
/**
 * A maintainer's recheck at `releasedAt` accepts the links and the issues as they were at that moment. It is not an
 * audit, so a linked issue that failed must still be judged again.
 */
function afterRecheck(record, releasedAt, issues, pull) {
    if (releasedAt === null || !(0,_core_text_time_js__WEBPACK_IMPORTED_MODULE_6__/* .isLater */ .d)(releasedAt, record.at))
        return record;
    // If the description was edited after the recheck, today's links are not the ones that were accepted.
    const isAccepted = !(0,_core_text_time_js__WEBPACK_IMPORTED_MODULE_6__/* .isLater */ .d)(pull.editedAt, releasedAt);
    const reasons = record.reasons.flatMap((reason) => {
        if (reason.kind !== 'issue') {
            if (isAccepted && issues.length === 0)
                return [];
            return [reason.kind === 'regression' ? { ...reason, inputs: [] } : reason];
        }
        if (!isAccepted)
            return [{ ...reason, since: releasedAt }];
        const issue = issues.find(({ ref }) => ref === reason.ref);
        return issue ? [{ ...reason, link: issue.link, textKey: (0,_holds_js__WEBPACK_IMPORTED_MODULE_5__/* .textKey */ .tQ)(issue), since: releasedAt }] : [];
    });
    return { at: releasedAt, description: isAccepted ? (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(pull.body) : record.description, reasons };
}
/** The earlier reasons that this review has not judged again. They still stand. */
function unjudgedReasons(reasons, review, judged, settings) {
    if (settings['fail-on'].includes('never'))
        return [];
    return reasons.flatMap((reason) => {
        switch (reason.kind) {
            case 'issue':
                return isIssueJudged(reason, review, judged.rechecked) ? [] : [reason];
            case 'check':
                return isCheckJudged(reason, review, settings) ? [] : [reason];
            case 'regression':
                return settings.prove ? untriedPart(reason, review, judged) : [];
            case 'unspecified':
                return review.verdict === 'unknown' ? [reason] : [];
        }
    });
}
function isIssueJudged({ ref, requirements: failed }, review, rechecked) {
    const own = review.requirements.filter(({ issue }) => issue === ref);
    if (own.length === 0)
        return rechecked && review.issues.some((issue) => issue.ref === ref && issue.cause === 'nothing-checkable');
    const areListed = failed.length > 0 && failed.every((each) => own.map(_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj).includes(each));
    const wanted = areListed ? own.filter((requirement) => failed.includes((0,_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(requirement))) : own;
    return wanted.every(({ status }) => status !== 'not-examined');
}
function isCheckJudged(reason, { change, cause, checks, proof }, settings) {
    const name = _core_result_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_NAMES */ .cj.find((each) => each === reason.name);
    const blocksAsRegression = name === 'test' && settings.prove && settings['fail-on'].includes('regression');
    if (!name || !(blocksAsRegression || settings['fail-on'].includes('checks')))
        return true;
    // Only the proof stage can tell a test that the change broke from one that expects what the issue changes.
    if (blocksAsRegression && !proof && checks?.test?.status === 'failed')
        return false;
    const check = checks?.[name] ?? null;
    return change !== null && cause !== 'setup' && (check === null || (0,_core_result_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .isMeasured */ .V2)(check));
}
/** The regression with only those inputs that this run did not try. */
function untriedPart(reason, { behaviour }, judged) {
    if (judged.waivers.some((waiver) => waiver.fingerprint === reason.fingerprint))
        return [];
    if (reason.inputs.length === 0)
        return behaviour && behaviour.status !== 'interrupted' ? [] : [reason];
    const foundAgain = judged.reasons.flatMap((each) => (each.kind === 'regression' ? each.inputs : []));
    const inputs = reason.inputs.filter((input) => !judged.clearedInputs.includes(input) && !foundAgain.includes(input));
    return inputs.length > 0 ? [{ ...reason, inputs }] : [];
}
function nextFailureRecord(earlier, review, found, standing, now) {
    // Update the timestamp only if this run judged something. Otherwise it could hide a concurrent run's failure.
    const hasJudged = review.verdict !== 'unknown' || found.length > 0 || standing.length < earlier.reasons.length;
    return { ...(hasJudged ? now : earlier), reasons: mergeReasons(found, standing) };
}
/** If both lists have a reason about the same thing, the first one's is kept. */
function mergeReasons(first, second) {
    const subject = (reason) => (reason.kind === 'regression' ? reason.fingerprint : nameOf(reason));
    return [...first, ...second.filter((reason) => !first.some((other) => subject(other) === subject(reason)))];
}
function nameOf(reason) {
    switch (reason.kind) {
        case 'issue':
            return reason.ref;
        case 'check':
            return `the ${reason.name} check`;
        case 'regression':
            return reason.id ? `regression ${reason.id}` : 'a regression';
        case 'unspecified':
            return 'this pull request';
    }
}
/** Fails a review that did not fail by itself, if an earlier failure stands. `earlier` is null if it is not known. */
function applyStandingFailure(review, earlier, settings) {
    if (review.gate.status === 'failure' || settings['fail-on'].includes('never'))
        return review;
    if (!earlier) {
        if (!review.passed)
            return review;
        return (0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .withNotices */ .co)((0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .withGate */ .ki)(review, { status: 'error', reason: 'the earlier statuses could not be read' }), [
            'The earlier commit statuses could not be read, and one of them may be a failure. Run again.',
        ]);
    }
    const blocking = blockingReasons(earlier.standing, settings);
    const noted = (0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .withNotices */ .co)(review, earlier.standing.map(standingNotice));
    const last = earlier.onHead.find(({ state }) => state === 'success' || state === 'failure');
    const examined = review.requirements.some(({ status }) => status !== 'not-examined');
    // This matters only with `on-error: pass`, for a failure that has no reason on record, such as a set-up fault.
    const hidesFailure = review.passed && last?.state === 'failure' && (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOutage */ .uD)(review.cause) && !examined;
    if (blocking.length === 0 && !hidesFailure)
        return noted;
    return (0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .withNotices */ .co)((0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .withGate */ .ki)(noted, { status: 'failure', reason: 'an earlier failure stands' }), blocking.length === 0 ? ['This commit was failing, and an outage does not change that. Run again.'] : []);
}
function standingNotice(reason) {
    return reason.kind === 'regression'
        ? `An earlier run confirmed ${nameOf(reason)}. It stands until its input has run correctly, or a maintainer waives it or comments "/issuegate recheck".`
        : `The earlier failing verdict on ${nameOf(reason)} stands until an audit has judged it again, or a maintainer waives or overrides it.`;
}


/***/ }),

/***/ 88947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ loadHistory),
/* harmony export */   Yh: () => (/* binding */ restoreDecisions),
/* harmony export */   gH: () => (/* binding */ pullStatuses),
/* harmony export */   qr: () => (/* binding */ withReasons)
/* harmony export */ });
/* harmony import */ var _core_text_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79669);
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62968);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3329);



const MAX_EARLIER_COMMITS = 50;
/** One pull request's statuses on a commit, newest first. */
async function pullStatuses(host, gateId, number, commit) {
    return (await host.statusesOf(commit, gateId)).filter(({ notes }) => notes.pull === number);
}
/** Goes back from the head until it reaches a commit on which a run came to a result. */
async function loadHistory(host, gateId, { number, head, before, replaced, isNew }, onHead) {
    const byCommit = new Map([[head, onHead]]);
    async function readUntilResult(commits) {
        for (const commit of commits.filter((each) => each !== head)) {
            const statuses = byCommit.get(commit) ?? (await pullStatuses(host, gateId, number, commit));
            byCommit.set(commit, statuses);
            if (statuses.some(isResult))
                return true;
        }
        return false;
    }
    const isFound = onHead.some(isResult) || (before !== null && (await readUntilResult([before])));
    if (!isFound && !isNew)
        await readUntilResult((await host.commitsOf(number)).slice(-MAX_EARLIER_COMMITS - 1).toReversed());
    // A force-push can bring back a commit that passed long ago.
    await readUntilResult(replaced);
    const all = [...byCommit.values()].flat();
    const withCommands = all
        .filter(({ notes }) => notes.commands)
        .toSorted((a, b) => Date.parse(b.at) - Date.parse(a.at));
    return {
        failure: latestRecord(all.map(({ notes }) => notes.failure)),
        commands: withCommands[0]?.notes.commands ?? null,
        onHead,
        unfinished: [...byCommit].some(([commit, [latest]]) => commit !== head && latest?.state === 'pending'),
    };
}
/** A run that ended in an error only copied the record that it found, and a slower run may have added to that since. */
function isResult({ state, notes }) {
    return notes.failure !== undefined && state !== 'error';
}
/** Of two records that are equally old, the first. */
function latestRecord(records) {
    return records.reduce((latest, next) => (next && (!latest || (0,_core_text_time_js__WEBPACK_IMPORTED_MODULE_2__/* .isLater */ .d)(next.at, latest.at)) ? next : latest), null);
}
/** Adds a failure that this run found on an earlier commit, and that the runs on the head never saw. */
function withReasons(history, reasons, at) {
    if (reasons.length === 0)
        return history;
    const record = history.failure ?? _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FAILURE */ .x9;
    return { ...history, failure: { ...record, at, reasons: (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeReasons */ .wx)(reasons, record.reasons) } };
}
/** Completes a state from the statuses. They matter when the comment was deleted, or sealed with another key. */
function restoreDecisions(state, history) {
    if (!history)
        return state;
    const { commands, regressionNumbers } = state.decisions;
    const failure = latestRecord([state.decisions.failure, history.failure]);
    const recorded = (failure?.reasons ?? []).flatMap((reason) => reason.kind === 'regression' && reason.id ? [{ number: Number(reason.id.slice(1)), inputs: reason.inputs }] : []);
    const isLost = commands.seen === 0 && commands.shown.length === 0;
    // Someone could put an older state back into the comment, so the disputes of both count.
    const disputes = {
        disputed: [...new Set([...commands.disputed, ...(history.commands?.disputed ?? [])])],
        outsiderDisputes: Math.max(commands.outsiderDisputes, history.commands?.outsiderDisputes ?? 0),
    };
    return (0,_review_state_js__WEBPACK_IMPORTED_MODULE_0__/* .withDecisions */ .oH)(state, {
        failure,
        commands: { ...((isLost && history.commands) || commands), ...disputes },
        regressionNumbers: regressionNumbers.length > 0 ? regressionNumbers : recorded,
    });
}


/***/ }),

/***/ 77641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ holdIssues),
/* harmony export */   L3: () => (/* binding */ nextHeldScope),
/* harmony export */   _U: () => (/* binding */ mayDeferUnder),
/* harmony export */   mR: () => (/* binding */ SCOPE_NARROWED),
/* harmony export */   oB: () => (/* binding */ saveIssues),
/* harmony export */   tQ: () => (/* binding */ textKey)
/* harmony export */ });
/* harmony import */ var _core_result_issue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59191);
/* harmony import */ var _core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47699);
/* harmony import */ var _core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88376);



const UNTIL = 'The earlier requirements stand until a maintainer comments "/issuegate recheck".';
const SCOPE_NARROWED = `The description narrowed the scope after a failing verdict. ${UNTIL}`;
/** A digest of an issue's title and body, without the comments that amend it. */
function textKey(issue) {
    return (0,_core_result_issue_js__WEBPACK_IMPORTED_MODULE_0__/* .issueKey */ .FT)({ ...issue, amendments: [] });
}
/** Compares the linked issues with their saved forms. If those were lost, they are recovered from the tracker. */
async function holdIssues(linked, stored, failure, lookups) {
    const { recovered, lost } = await recoverIssues(stored, failure, lookups);
    // The rules come from the default branch, where the author cannot weaken them.
    const saved = [...(stored?.issues ?? []), ...recovered].filter(({ issue }) => issue.ref !== _core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y0);
    const issues = linked.filter(({ ref }) => !lost.includes(ref));
    const inForce = [];
    const notices = lost.map((ref) => `${ref} can no longer be read as it stood at the failing verdict. ${UNTIL}`);
    for (const then of saved) {
        const at = issues.findIndex(({ ref }) => ref === then.issue.ref);
        const approved = await isEditApproved(then, issues[at], lookups);
        const { issue, changes } = holdIssue(issues[at], then, lookups.author, approved);
        if (changes.length === 0)
            continue;
        // The stored list of requirements may come from a later text than the one that was recovered.
        issues[at < 0 ? issues.length : at] = recovered.includes(then) ? { ...issue, pinned: false } : issue;
        inForce.push({ ...then, issue, key: approved ? textKey(issue) : then.key });
        notices.push(`After a failing verdict, ${changes.join(' and ')}. ${UNTIL}`);
    }
    const scope = saved.length > 0 ? { description: failure.description, inScope: null, ...stored, issues: saved } : stored;
    return { issues, inForce, scope, notices };
}
/** Reads each failed issue that has no saved form, as it was when it failed. */
async function recoverIssues(stored, { reasons }, { sources }) {
    const recovered = [];
    const lost = [];
    for (const reason of reasons) {
        if (reason.kind !== 'issue' || reason.ref === _core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y0)
            continue;
        const { ref, link, since } = reason;
        if (stored?.issues.some(({ issue }) => issue.ref === ref))
            continue;
        const { issue, dated } = await sources.recall(ref, since);
        if (issue && (dated || textKey(issue) === reason.textKey))
            recovered.push({ issue: { ...(0,_core_result_issue_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutGateComments */ .yx)(issue), ref, link }, key: textKey(issue), since });
        else
            lost.push(ref);
    }
    return { recovered, lost };
}
/** True if the issue was edited, and only by maintainers other than the pull request's author. */
async function isEditApproved(then, now, { host, sources, author }) {
    if (!now || textKey(now) === then.key)
        return false;
    const editors = new Set(await sources.editorsSince(now.ref, then.since));
    let approved = editors.size > 0 && !editors.has(author);
    for (const editor of editors)
        approved &&= await host.canWrite(editor);
    return approved;
}
/** The form of one issue to audit against, and the changes to it that are not accepted. */
function holdIssue(now, { issue: then, key }, author, approved) {
    const name = then.ref;
    // With a `named` link, merging does not close the issue, and none of it can be deferred.
    const link = then.link === 'part' ? 'part' : 'named';
    if (!now)
        return { issue: { ...then, link, pinned: true }, changes: [`the link to ${name} was removed or broke`] };
    const edited = textKey(now) !== key && !approved;
    const weakened = then.link !== 'part' && now.link === 'part';
    // In another tracker, we cannot tell a comment by the pull request's author from anyone else's.
    const amendments = /#\d+$/.test(name) ? acceptedAmendments(then.amendments, now.amendments, author) : then.amendments;
    const amendmentsDiffer = (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(amendments) !== (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(now.amendments);
    const issue = {
        ...now,
        ...(edited && { title: then.title, body: then.body, items: then.items }),
        amendments,
        link: weakened ? link : now.link,
        // Another maintainer's edit or comment still changes the requirements.
        pinned: (edited || amendmentsDiffer) && !approved && (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(amendments) === (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(then.amendments),
    };
    const changes = [
        edited && `${name} was edited`,
        amendmentsDiffer &&
            `a comment that amends ${name} was removed, or may have been written or changed by this pull request's author`,
        weakened && `the link to ${name} was weakened to a part`,
    ];
    return { issue, changes: changes.filter((change) => change !== false) };
}
/** The earlier amendments, even if deleted since, and the new ones that the author did not write. */
function acceptedAmendments(then, now, author) {
    const byUrl = new Map(then.map((amendment) => [amendment.url, amendment]));
    for (const amendment of now)
        if (amendment.author !== author)
            byUrl.set(amendment.url, amendment);
    return [...byUrl.values()];
}
/** A requirement that was in scope when the verdict failed cannot be deferred later. */
function mayDeferUnder(scope, description) {
    if (!scope)
        return () => true;
    const { inScope } = scope;
    return (id) => (inScope ? !inScope.includes(id) : scope.description === (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(description));
}
/** The issues as this run judged them. */
function saveIssues({ issues, inForce }, readAt) {
    return issues.map((issue) => inForce.find((saved) => saved.issue.ref === issue.ref) ?? { issue, key: textKey(issue), since: readAt });
}
/** A failing verdict starts to hold the scope. A pass ends that, unless something held was needed to judge it. */
function nextHeldScope(held, review, { description, deferralRefused, readAt }) {
    const failed = review.gate.status === 'failure' && review.missing_items.length > 0;
    const unjudged = review.requirements.length === 0 || review.requirements.some(({ cause }) => cause !== null);
    if (!failed && unjudged && review.verdict === 'unknown')
        return held.scope;
    if (!failed && !deferralRefused && held.inForce.length === 0)
        return null;
    return {
        issues: saveIssues(held, readAt),
        description: deferralRefused && held.scope ? held.scope.description : (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(description),
        inScope: review.requirements.filter(({ status }) => status !== 'deferred').map(_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .fullId */ .xQ),
    };
}


/***/ }),

/***/ 78018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ orWarn)
/* harmony export */ });
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);

/** Turns a step that fails into a warning and null, so that the other steps still happen. */
function orWarn({ log }, step, consequence = '') {
    return step.catch((error) => {
        const { reason, remedy } = (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .faultFrom */ .Fx)(error);
        log.warn(`${reason} ${remedy} ${consequence}`.trim());
        return null;
    });
}


/***/ }),

/***/ 29073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Px: () => (/* binding */ otherRunsStatuses),
/* harmony export */   hG: () => (/* binding */ endPending),
/* harmony export */   m$: () => (/* binding */ setPending),
/* harmony export */   qm: () => (/* binding */ statusLeftAsItWas),
/* harmony export */   uN: () => (/* binding */ setResult)
/* harmony export */ });
/* harmony import */ var _core_render_headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37549);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74238);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75937);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29888);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88947);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78018);






const FORKS_CANNOT = "A fork's own run never gets that permission: the workflow_run workflow sets its status.";
const INTERRUPTED = 'Not audited: the run was cancelled or failed. Run it again.';
/** The statuses that other runs have set for this pull request, newest first. */
async function otherRunsStatuses(run, { gateId, pull, commit }) {
    const statuses = pull === null ? [] : await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .pullStatuses */ .gH)(run.host, gateId, pull, commit);
    return statuses.filter(({ notes }) => notes.run !== run.id);
}
async function setPending(run, place) {
    const { gateId, pull, commit } = place;
    run.beforePending({ gateId, pull, commit, run: run.id, runUrl: run.url });
    // If this fails, so will the final status, and that gives the warning.
    await set(run, place, { state: 'pending', description: 'Auditing' }, {}).catch(() => { });
}
/** Returns the review as the status shows it. That differs if another pull request on the same commit is blocked. */
async function setResult(run, place, own, notes = {}) {
    const overridden = own.cause === 'overridden';
    const review = own.passed && !overridden && place.pull !== null ? await checkOtherPulls(run.host, place, own) : own;
    const status = { state: review.gate.status, description: (0,_core_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)((0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactAll */ .$I)(review, run.log.redact)) };
    const setting = set(run, place, status, { ...notes, overridden, blockedByOtherPull: review !== own });
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .orWarn */ .w)(run, setting, place.fork ? FORKS_CANNOT : '')) === null ? statusLeftAsItWas(review) : review;
}
function statusLeftAsItWas(review) {
    return (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .withGate */ .ki)(review, { ...review.gate, unchanged: true });
}
/** Turns a status that a run left `pending` into `error`, unless another run has set one since. */
async function endPending(run, pending) {
    const { gateId, pull, commit, runUrl } = pending;
    const [latest] = await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .pullStatuses */ .gH)(run.host, gateId, pull, commit).catch(() => []);
    if (latest && (latest.notes.run !== pending.run || latest.state !== 'pending'))
        return;
    const notes = { pull, run: pending.run };
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .orWarn */ .w)(run, run.host.setStatus(commit, gateId, { state: 'error', description: INTERRUPTED, runUrl, notes }));
}
function set(run, { gateId, pull, commit }, status, notes) {
    return run.host.setStatus(commit, gateId, { ...status, runUrl: run.url, notes: { ...notes, pull, run: run.id } });
}
/** A status belongs to a commit, so a pass here would also pass every other pull request that has this head. */
async function checkOtherPulls(host, place, review) {
    try {
        const other = await otherBlockedPullOnCommit(host, place);
        if (other === null)
            return review;
        return (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .withNotices */ .co)((0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .withGate */ .ki)(review, { status: 'failure', reason: `#${other} has the same commit and is blocked` }), [`Pull request #${other} has the same commit and is blocked. Fix or close it, then run this again.`]);
    }
    catch (error) {
        const { reason, remedy } = (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .faultFrom */ .Fx)(error);
        return (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .withNotices */ .co)((0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .withGate */ .ki)(review, { status: 'error', reason: "the commit's statuses could not be read" }), [
            `${reason} ${remedy}`,
        ]);
    }
}
async function otherBlockedPullOnCommit(host, { gateId, pull, commit }) {
    const results = (await host.statusesOf(commit, gateId)).filter(({ state }) => state !== 'pending');
    const latest = new Map(results.toReversed().map((status) => [status.notes.pull, status]));
    for (const [number, { state, notes }] of latest) {
        if (number === null || number === pull || state === 'success' || notes.blockedByOtherPull)
            continue;
        if ((await host.headOf(number)) === commit)
            return number;
    }
    return null;
}


/***/ })

};
