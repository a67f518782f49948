export const id = 519;
export const ids = [519];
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

/***/ 36519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planBacktest: () => (/* binding */ planBacktest)
/* harmony export */ });
/* unused harmony export openRepository */
/* harmony import */ var _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49529);
/* harmony import */ var _jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66284);
/* harmony import */ var _adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92089);
/* harmony import */ var _adapters_hosts_github_merged_pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41794);
/* harmony import */ var _adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49811);
/* harmony import */ var _adapters_model_endpoint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28580);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43560);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54190);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75937);
/* harmony import */ var _adapters_trackers_sources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5403);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43161);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(93635);
/* harmony import */ var _remote_config_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(79218);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(99405);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(94888);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(66952);
















const NAME = /^\/([\w-][\w.-]*)\/((?!\.+(?:\/|$))[\w.-]+?)(?:\.git)?(?:\/|$)/;
const HOW_TO_NAME = 'Name the repository as owner/repo or by its URL.';
/** Connects to `owner/repo`, a URL or else origin, and reads the default branch's config without its commands. */
async function openRepository(named, given, env) {
    const address = named === undefined ? await origin() : parseRepository(named.trim(), env);
    const github = (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .connectTo */ .m6)(address, (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveSettings */ .Mo)(given)['github-token'], env);
    if (!github.host.token) {
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w3(`GitHub shows edit history only to a token, and there is none for ${address.origin}. Set GITHUB_TOKEN (and GITHUB_SERVER_URL, if that is not github.com) or give --github-token; reading is enough.`);
    }
    return { github, ...(await (0,_remote_config_js__WEBPACK_IMPORTED_MODULE_12__/* .loadRemoteSettings */ .E)(given, github)) };
}
async function origin() {
    try {
        return await (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .originRepository */ .Vp)(await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_10__/* .repositoryRoot */ .Hn)(process.cwd()));
    }
    catch (error) {
        if (!(error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w3))
            throw error;
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w3(`There is no GitHub remote named origin here. ${HOW_TO_NAME}`);
    }
}
function parseRepository(named, env) {
    const url = URL.parse(/^[\w.-]+\/[\w.-]+\/?$/.test(named) ? `${(0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .homeServer */ .Fk)(env)}/${named}` : named);
    const [, owner, repo] = NAME.exec(url?.pathname ?? '') ?? [];
    if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo)
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_7__/* .SetupError */ .w3(HOW_TO_NAME);
    return { origin: url.origin.replace('//www.github.com', '//github.com'), owner, repo };
}
/** Chooses the pull requests, and compares them with the results in the folder. Writes nothing. */
async function planBacktest(repository, given, options) {
    const { shard = { index: 1, count: 1 } } = options;
    const folder = options.out ?? `${_options_js__WEBPACK_IMPORTED_MODULE_15__/* .DEFAULTS */ .zY.out}${options.shard ? `-${shard.index}-of-${shard.count}` : ''}`;
    const earlier = (0,_folder_js__WEBPACK_IMPORTED_MODULE_14__/* .readPlan */ .m3)(folder);
    const { github, settings, notices } = await openRepository(repository, given, process.env);
    const model = (0,_adapters_model_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .mainEndpoint */ .PZ)(settings, process.env).model ?? null;
    const basis = { url: (0,_adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryUrl */ .Ek)(github), model, settings: (0,_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_0__/* .settingDigests */ .cH)(settings), shard };
    const results = (0,_folder_js__WEBPACK_IMPORTED_MODULE_14__/* .readResults */ .x8)(folder);
    const outdated = earlier && (0,_jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_1__/* .isOutdated */ .lY)(folder, { plan: earlier, results }, basis) ? [...results.keys()] : [];
    for (const number of outdated)
        results.delete(number);
    const last = options.last ?? earlier?.last ?? _options_js__WEBPACK_IMPORTED_MODULE_15__/* .DEFAULTS */ .zY.last;
    const until = options.until ?? earlier?.until ?? null;
    if (earlier?.until && !options.until) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .progress */ .qB)(`Resuming ${folder}, which ends at ${earlier.until}. For later merges, add --until now.`);
    }
    const listed = await (0,_adapters_hosts_github_merged_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .listMergedPulls */ .hP)(github, { last, until }, (pull) => (0,_adapters_trackers_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .countTrackerLinks */ .d)({ ...pull, body: pull.description ?? '' }, settings, process.env));
    const redact = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .redactor */ .$p)((0,_services_js__WEBPACK_IMPORTED_MODULE_13__/* .knownSecrets */ .xU)(settings, process.env));
    const pulls = listed.pulls
        .filter(({ number }) => (0,_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_0__/* .belongsTo */ .g4)(shard, number))
        .map((pull) => ({ ...pull, title: redact(pull.title) }));
    const plan = {
        version: _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMAT_VERSION */ .Hp,
        repository: (0,_adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .fullName */ .fq)(github.home),
        ...basis,
        fail_on: settings['fail-on'],
        last,
        until: until ?? listed.pulls[0]?.mergedAt ?? null,
        budget: options.budget ?? earlier?.budget ?? _options_js__WEBPACK_IMPORTED_MODULE_15__/* .DEFAULTS */ .zY.budget,
        spent: earlier?.spent ?? 0,
        pulls: pulls.map(({ number, title, url, mergedAt }) => ({ number, title, url, merged_at: mergedAt })),
        notices: [...notices, ...listed.notices],
        stop: null,
    };
    return { github, settings, redact, folder, plan, results, queue: (0,_jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_1__/* .auditQueue */ .dR)(pulls, results), outdated };
}


/***/ }),

/***/ 79218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ loadRemoteSettings)
/* harmony export */ });
/* harmony import */ var _adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49811);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43560);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61255);



/** With the config file of a remote repository's default branch. Its commands never run on this machine. */
async function loadRemoteSettings(given, github) {
    const path = (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .configPathOf */ .j$)(given);
    const config = (0,_config_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBranchConfig */ .Ac)(given, 'The default branch', path, await (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConfigText */ .Ki)(github, path));
    const { file, notices } = (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCommands */ .Df)(config, given);
    return { settings: (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveSettings */ .Mo)(given, file), notices };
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
