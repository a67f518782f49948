export const id = 2686;
export const ids = [2686];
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

/***/ 36519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planBacktest: () => (/* binding */ planBacktest)
/* harmony export */ });
/* unused harmony export openRepository */
/* harmony import */ var _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49529);
/* harmony import */ var _jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66284);
/* harmony import */ var _adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27839);
/* harmony import */ var _adapters_hosts_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65921);
/* harmony import */ var _adapters_model_endpoint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28580);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43560);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54190);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75937);
/* harmony import */ var _adapters_trackers_sources_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5403);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43161);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93635);
/* harmony import */ var _remote_config_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(79218);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(99405);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(94888);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(66952);















const NAME = /^\/([\w-][\w.-]*)\/((?!\.+(?:\/|$))[\w.-]+?)(?:\.git)?(?:\/|$)/;
const HOW_TO_NAME = 'Name the repository as owner/repo or by its URL.';
/** Connects to `owner/repo`, a URL or else origin, and reads the default branch's config without its commands. */
async function openRepository(named, given, env) {
    const address = named === undefined ? await origin() : parseRepository(named.trim(), env);
    const host = await (0,_adapters_hosts_registry_js__WEBPACK_IMPORTED_MODULE_3__.openHost)((0,_adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(address, (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveSettings */ .Mo)(given)['github-token'], env), env);
    if (!host.hasToken) {
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3(`A back-test needs a token, and there is none for ${address.origin}. Set GITHUB_TOKEN (and GITHUB_SERVER_URL, if that is not github.com) or give --github-token; reading is enough.`);
    }
    return { host, ...(await (0,_remote_config_js__WEBPACK_IMPORTED_MODULE_11__/* .loadRemoteSettings */ .EC)(given, host)) };
}
async function origin() {
    try {
        return await (0,_adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_2__/* .originRepository */ .Vp)(await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryRoot */ .Hn)(process.cwd()));
    }
    catch (error) {
        if (!(error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3))
            throw error;
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3(`There is no remote named origin here. ${HOW_TO_NAME}`);
    }
}
function parseRepository(named, env) {
    const url = URL.parse(/^[\w.-]+\/[\w.-]+\/?$/.test(named) ? `${(0,_adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_2__/* .homeServer */ .Fk)(env)}/${named}` : named);
    const [, owner, repo] = NAME.exec(url?.pathname ?? '') ?? [];
    if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo)
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3(HOW_TO_NAME);
    return { origin: url.origin.replace('//www.github.com', '//github.com'), owner, repo };
}
/** Chooses the pull requests, and compares them with the results in the folder. Writes nothing. */
async function planBacktest(repository, given, options) {
    const { shard = { index: 1, count: 1 } } = options;
    const folder = options.out ?? `${_options_js__WEBPACK_IMPORTED_MODULE_14__/* .DEFAULTS */ .zY.out}${options.shard ? `-${shard.index}-of-${shard.count}` : ''}`;
    const earlier = (0,_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .readPlan */ .m3)(folder);
    const { host, settings, notices } = await openRepository(repository, given, process.env);
    const model = (0,_adapters_model_endpoint_js__WEBPACK_IMPORTED_MODULE_4__/* .mainEndpoint */ .PZ)(settings, process.env).model ?? null;
    const basis = { url: host.repositoryUrl, model, settings: (0,_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_0__/* .settingDigests */ .cH)(settings), shard };
    const results = (0,_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .readResults */ .x8)(folder);
    const outdated = earlier && (0,_jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_1__/* .isOutdated */ .lY)(folder, { plan: earlier, results }, basis) ? [...results.keys()] : [];
    for (const number of outdated)
        results.delete(number);
    const last = options.last ?? earlier?.last ?? _options_js__WEBPACK_IMPORTED_MODULE_14__/* .DEFAULTS */ .zY.last;
    const until = options.until ?? earlier?.until ?? null;
    if (earlier?.until && !options.until) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .progress */ .qB)(`Resuming ${folder}, which ends at ${earlier.until}. For later merges, add --until now.`);
    }
    const otherLinks = (pull) => (0,_adapters_trackers_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .countTrackerLinks */ .d)({ ...pull, body: pull.description ?? '' }, settings, process.env);
    const listed = await host.listMergedPulls({ last, until, otherLinks });
    const redact = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_7__/* .redactor */ .$p)((0,_services_js__WEBPACK_IMPORTED_MODULE_12__/* .knownSecrets */ .xU)(settings, process.env));
    const pulls = listed.pulls
        .filter(({ number }) => (0,_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_0__/* .belongsTo */ .g4)(shard, number))
        .map((pull) => ({ ...pull, title: redact(pull.title) }));
    const plan = {
        version: _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMAT_VERSION */ .Hp,
        repository: host.name,
        ...basis,
        fail_on: settings['fail-on'],
        last,
        until: until ?? listed.pulls[0]?.mergedAt ?? null,
        budget: options.budget ?? earlier?.budget ?? _options_js__WEBPACK_IMPORTED_MODULE_14__/* .DEFAULTS */ .zY.budget,
        spent: earlier?.spent ?? 0,
        pulls: pulls.map(({ number, title, url, mergedAt }) => ({ number, title, url, merged_at: mergedAt })),
        notices: [...notices, ...listed.notices],
        stop: null,
    };
    return { host, settings, redact, folder, plan, results, queue: (0,_jobs_backtest_resume_js__WEBPACK_IMPORTED_MODULE_1__/* .auditQueue */ .dR)(pulls, results), outdated };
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
