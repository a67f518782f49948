export const id = 141;
export const ids = [141,30];
export const modules = {

/***/ 9141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planBacktest: () => (/* binding */ planBacktest)
});

// EXTERNAL MODULE: ./build/YUgdFD/backtest/comparable.js
var comparable = __webpack_require__(4238);
// EXTERNAL MODULE: ./build/YUgdFD/backtest/records.js
var records = __webpack_require__(746);
// EXTERNAL MODULE: ./build/YUgdFD/backtest/shard.js
var backtest_shard = __webpack_require__(4668);
// EXTERNAL MODULE: ./build/YUgdFD/github/client.js
var client = __webpack_require__(1445);
// EXTERNAL MODULE: ./build/YUgdFD/github/merged-pulls.js
var merged_pulls = __webpack_require__(139);
// EXTERNAL MODULE: ./build/YUgdFD/settings/config-file.js
var config_file = __webpack_require__(529);
// EXTERNAL MODULE: ./build/YUgdFD/settings/resolve.js
var resolve = __webpack_require__(3770);
// EXTERNAL MODULE: ./build/YUgdFD/setup-error.js
var setup_error = __webpack_require__(2564);
// EXTERNAL MODULE: ./build/YUgdFD/workspace/change.js
var change = __webpack_require__(2666);
// EXTERNAL MODULE: ./build/YUgdFD/github/address.js
var github_address = __webpack_require__(3060);
// EXTERNAL MODULE: ./build/YUgdFD/github/config.js
var config = __webpack_require__(9664);
// EXTERNAL MODULE: ./build/YUgdFD/github/load.js
var load = __webpack_require__(6030);
;// CONCATENATED MODULE: ./build/YUgdFD/github/named-repository.js







const NAME = /^\/([\w-][\w.-]*)\/((?!\.+(?:\/|$))[\w.-]+?)(?:\.git)?(?:\/|$)/;
const HOW_TO_NAME = 'Name the repository as owner/repo or by its URL.';
/** Connects to `owner/repo`, a URL or else origin, and reads the default branch's config without its commands. */
async function openRepository(named, given, env) {
    const address = named === undefined ? await origin() : parseRepository(named.trim(), env);
    const github = (0,github_address/* connectTo */.m6)(address, (0,resolve/* resolveSettings */.M)(given)['github-token'], env);
    if (!github.host.token) {
        throw new setup_error/* SetupError */.w(`GitHub shows edit history only to a token, and there is none for ${address.origin}. Set GITHUB_TOKEN (and GITHUB_SERVER_URL, if that is not github.com) or give --github-token; reading is enough.`);
    }
    const path = (0,config/* configPathOf */.j)(given);
    const text = await (0,config/* loadConfigText */.K)(github, path);
    if (text === null && given.config) {
        throw new setup_error/* SetupError */.w(`The default branch has no ${path}. Correct --config, or give the settings as flags.`);
    }
    const { file, notices } = (0,load/* withoutCommands */.D)((0,config_file/* parseConfig */.o4)(text ?? '', path), given);
    return { github, settings: (0,resolve/* resolveSettings */.M)(given, file), notices };
}
async function origin() {
    try {
        return await (0,github_address/* originRepository */.Vp)(await (0,change/* repositoryRoot */.Hn)(process.cwd()));
    }
    catch (error) {
        if (!(error instanceof setup_error/* SetupError */.w))
            throw error;
        throw new setup_error/* SetupError */.w(`There is no GitHub remote named origin here. ${HOW_TO_NAME}`);
    }
}
function parseRepository(named, env) {
    const url = URL.parse(/^[\w.-]+\/[\w.-]+\/?$/.test(named) ? `${(0,github_address/* homeServer */.Fk)(env)}/${named}` : named);
    const [, owner, repo] = NAME.exec(url?.pathname ?? '') ?? [];
    if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo)
        throw new setup_error/* SetupError */.w(HOW_TO_NAME);
    return { origin: url.origin.replace('//www.github.com', '//github.com'), owner, repo };
}

// EXTERNAL MODULE: ./build/YUgdFD/model/endpoint.js
var endpoint = __webpack_require__(5623);
// EXTERNAL MODULE: ./build/YUgdFD/services.js
var services = __webpack_require__(7640);
// EXTERNAL MODULE: ./build/YUgdFD/text/redact.js
var text_redact = __webpack_require__(5759);
// EXTERNAL MODULE: ./build/YUgdFD/commands/backtest-folder.js
var backtest_folder = __webpack_require__(2195);
// EXTERNAL MODULE: ./build/YUgdFD/commands/backtest-options.js
var backtest_options = __webpack_require__(6593);
// EXTERNAL MODULE: ./build/YUgdFD/commands/output.js
var output = __webpack_require__(2068);
;// CONCATENATED MODULE: ./build/YUgdFD/commands/backtest-plan.js













/** Chooses the pull requests, and sets what the folder already holds against them. Writes nothing. */
async function planBacktest(repository, given, options) {
    const { shard = { index: 1, count: 1 } } = options;
    const folder = options.out ?? `${backtest_options/* DEFAULTS */.zY.out}${options.shard ? `-${shard.index}-of-${shard.count}` : ''}`;
    const earlier = (0,backtest_folder/* readPlan */.m3)(folder);
    const { github, settings, notices } = await openRepository(repository, given, process.env);
    const model = (0,endpoint/* mainEndpoint */.PZ)(settings, process.env).model ?? null;
    const basis = { url: (0,client/* repositoryUrl */.Ek)(github), model, settings: (0,comparable/* settingDigests */.c)(settings), shard };
    const results = (0,backtest_folder/* readResults */.x8)(folder);
    const outdated = earlier && isOutdated(folder, { plan: earlier, results }, basis) ? [...results.keys()] : [];
    for (const number of outdated)
        results.delete(number);
    const last = options.last ?? earlier?.last ?? backtest_options/* DEFAULTS */.zY.last;
    const until = options.until ?? earlier?.until ?? null;
    if (earlier?.until && !options.until) {
        (0,output/* progress */.qB)(`Resuming ${folder}, which ends at ${earlier.until}. For later merges, add --until now.`);
    }
    const listed = await (0,merged_pulls/* listMergedPulls */.h)(github, { last, until });
    const redact = (0,text_redact/* redactor */.$p)((0,services/* knownSecrets */.x)(settings, process.env));
    const pulls = listed.pulls
        .filter(({ number }) => (0,backtest_shard/* belongsTo */.g4)(shard, number))
        .map((pull) => ({ ...pull, title: redact(pull.title) }));
    const plan = {
        version: records/* FORMAT_VERSION */.Hp,
        repository: (0,client/* fullName */.fq)(github.home),
        ...basis,
        fail_on: settings['fail-on'],
        last,
        until: until ?? listed.pulls[0]?.mergedAt ?? null,
        budget: options.budget ?? earlier?.budget ?? backtest_options/* DEFAULTS */.zY.budget,
        spent: earlier?.spent ?? 0,
        pulls: pulls.map(({ number, title, url, mergedAt }) => ({ number, title, url, merged_at: mergedAt })),
        notices: [...notices, ...listed.notices],
        stop: null,
    };
    // Second tries come last, so that one which always fails holds nothing up.
    const queue = [
        ...pulls.filter(({ number }) => !results.has(number)),
        ...pulls.filter(({ number }) => results.get(number)?.provisional),
    ];
    return { github, settings, redact, folder, plan, results, queue, outdated };
}
/** Settings may change only while no result has been paid for, as when a wrong model is corrected. */
function isOutdated(folder, { plan, results }, now) {
    const sameShard = plan.shard.index === now.shard.index && plan.shard.count === now.shard.count;
    const changed = [...(0,comparable/* differences */.t)(plan, now), ...(sameShard ? [] : ['shard'])];
    if (changed.length === 0)
        return false;
    const paidFor = [...results.values()].some(({ usage }) => usage.calls > 0);
    if (sameShard && !changed.includes('repository') && !paidFor)
        return true;
    throw new setup_error/* SetupError */.w(`${folder} holds a back-test that differs in ${changed.join(', ')}. Run it as before to resume, or give --out another folder.`);
}


/***/ }),

/***/ 3060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ homeServer),
/* harmony export */   NL: () => (/* binding */ parsePage),
/* harmony export */   Vp: () => (/* binding */ originRepository),
/* harmony export */   m6: () => (/* binding */ connectTo)
/* harmony export */ });
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2564);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9308);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1445);



const PUBLIC_SERVER = 'https://github.com';
const PAGE = /^\/([\w-][\w.-]*)\/((?!\.+\/)[\w.-]+)\/(pull|issues)\/(\d{1,9})(?:\/|$)/i;
/** Reads the URL of a pull request or an issue. */
function parsePage(address) {
    const url = URL.canParse(address.trim()) ? new URL(address.trim()) : null;
    const [, owner, repo, kind, number] = PAGE.exec(url?.pathname ?? '') ?? [];
    if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo || !kind)
        return null;
    const origin = url.hostname === 'www.github.com' ? PUBLIC_SERVER : url.origin;
    return { origin, owner, repo, kind: kind.toLowerCase(), number: Number(number) };
}
/** A token from the environment goes only to the server that the environment names. */
function connectTo(page, token, env) {
    const { origin: serverUrl, owner, repo } = page;
    const isHome = serverUrl === homeServer(env);
    const apiUrl = (isHome && env.GITHUB_API_URL?.replace(/\/$/, '')) || apiOf(new URL(serverUrl));
    const ambient = isHome ? env.GITHUB_TOKEN || env.GH_TOKEN || undefined : undefined;
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .connect */ .Ng)({ serverUrl, apiUrl, token: token ?? ambient }, { owner, repo });
}
function homeServer(env) {
    const address = env.GITHUB_SERVER_URL || (env.GH_HOST ? `https://${env.GH_HOST}` : PUBLIC_SERVER);
    if (!URL.canParse(address))
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('GITHUB_SERVER_URL is not a URL. Correct it or unset it.');
    return new URL(address).origin;
}
function apiOf({ hostname, origin }) {
    return hostname === 'github.com' || hostname.endsWith('.ghe.com') ? `https://api.${hostname}` : `${origin}/api/v3`;
}
/** The repository behind the remote named origin, over HTTP or SSH. */
async function originRepository(root) {
    const remote = await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(['remote', 'get-url', 'origin'], { cwd: root, allow: [2, 128] });
    const address = remote.includes('://') ? remote : `ssh://${remote.replace(':', '/')}`;
    const url = URL.canParse(address) ? new URL(address) : null;
    const [, owner, repo] = /^\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? '') ?? [];
    if (!url?.hostname || !owner || !repo) {
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('The remote named origin is not a GitHub repository. Give --issue as a URL or a file.');
    }
    return { origin: /^https?:$/.test(url.protocol) ? url.origin : `https://${url.hostname}`, owner, repo };
}


/***/ }),

/***/ 9664:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ loadConfigText),
/* harmony export */   j: () => (/* binding */ configPathOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(529);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1445);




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


/***/ }),

/***/ 2776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   LL: () => (/* binding */ editable),
/* harmony export */   RS: () => (/* binding */ EDITABLE),
/* harmony export */   Y8: () => (/* binding */ isBefore)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1445);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8800);



// GitHub keeps the original and the last 99 edits.
const KEPT_REVISIONS = 100;
const REVISIONS = `query($ids: [ID!]!) {
  nodes(ids: $ids) { ... on Comment { userContentEdits(first: 100) { nodes { editedAt deletedAt diff } } } }
}`;
// Despite its name, `diff` is the whole text after the edit.
const revision = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ editedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), deletedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(), diff: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() });
const revisionsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ userContentEdits: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9)(revision) }).nullable() })),
});
/** The fields of an issue, a pull request or a comment that `textAt` needs. */
const EDITABLE = 'id body lastEditedAt';
const editable = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() });
function isBefore(time, moment) {
    return Date.parse(time) < Date.parse(moment);
}
/** The text as it stood just before a moment. Null if that revision was deleted or is no longer kept. */
async function textAt(github, { id, body, lastEditedAt }, moment, purpose) {
    if (lastEditedAt === null || isBefore(lastEditedAt, moment))
        return body;
    const found = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .query */ .P)(github, purpose, revisionsSchema, { query: REVISIONS, variables: { ids: [id] } });
    const revisions = found.nodes[0]?.userContentEdits?.nodes ?? [];
    const earlier = revisions.filter(({ editedAt }) => isBefore(editedAt, moment));
    const [then] = earlier.toSorted((a, b) => Date.parse(b.editedAt) - Date.parse(a.editedAt));
    const editsMayBeMissing = revisions.length >= KEPT_REVISIONS && earlier.length === 1;
    return !then || then.deletedAt !== null || editsMayBeMissing ? null : (then.diff ?? '');
}


/***/ }),

/***/ 6030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withoutCommands),
/* harmony export */   loadIssueForAudit: () => (/* binding */ loadIssueForAudit),
/* harmony export */   loadPullRequestForAudit: () => (/* binding */ loadPullRequestForAudit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2047);
/* harmony import */ var _gate_unread_issues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4186);
/* harmony import */ var _issue_links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7976);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(529);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3770);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2564);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3060);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5466);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1445);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9664);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3214);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8800);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2059);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3412);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(3769);















/** For `audit --pr`. Works without a token. A remote config file never gets to run a command here. */
async function loadPullRequestForAudit(url, given, env) {
    const page = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePage */ .NL)(url);
    if (page?.kind !== 'pull')
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_13__/* .SetupError */ .w('--pr takes a URL such as https://github.com/owner/repo/pull/7.');
    let settings = (0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSettings */ .M)(given);
    const github = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .connectTo */ .m6)(page, settings['github-token'], env);
    let opened;
    try {
        const pull = await loadPublicly(github, page.number);
        const path = (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .configPathOf */ .j)(given);
        const remote = withoutCommands((0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfig */ .o4)((await (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfigText */ .K)(github, path)) ?? '', path), given);
        settings = (0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSettings */ .M)(given, remote.file);
        const change = async () => (opened ??= await (0,_change_js__WEBPACK_IMPORTED_MODULE_5__/* .loadChange */ .H)(github, pull, settings.timeout));
        const permissions = (0,_permissions_js__WEBPACK_IMPORTED_MODULE_11__/* .openPermissions */ .L)(github);
        const directory = given.issue ? process.cwd() : null;
        const { issues, unread } = await (0,_subject_js__WEBPACK_IMPORTED_MODULE_12__/* .loadSubject */ .n)(github, pull, { settings, permissions, change, directory });
        if (issues.length === 0)
            return { settings, fault: (0,_gate_unread_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .nothingLinked */ .V)(unread, settings) };
        const notices = [...remote.notices, ...unread.map(({ fault }) => fault.reason), ...permissions.notices()];
        const links = { description: pull.body, repositoryUrl: (0,_client_js__WEBPACK_IMPORTED_MODULE_6__/* .repositoryUrl */ .Ek)(github) };
        return { settings, issues, change: await change(), ...links, notices };
    }
    catch (error) {
        opened?.close();
        return { settings, fault: (0,_fault_js__WEBPACK_IMPORTED_MODULE_8__.faultOf)(error) };
    }
}
/** For `audit --issue` with a URL, `#N` or `owner/repo#N`. Whoever names an issue may read and quote it. */
async function loadIssueForAudit(ref, root, settings, env) {
    const page = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePage */ .NL)(ref);
    const home = page ?? (await (0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .originRepository */ .Vp)(root));
    const address = page ?? (0,_issue_links_js__WEBPACK_IMPORTED_MODULE_1__/* .parseIssueRef */ ._Y)(ref, { ...home, serverUrl: home.origin });
    if (!address)
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_13__/* .SetupError */ .w('--issue takes a file, #N, owner/repo#N or the URL of an issue.');
    const github = (0,_address_js__WEBPACK_IMPORTED_MODULE_4__/* .connectTo */ .m6)({ ...home, ...address }, settings['github-token'], env);
    const access = { permissions: (0,_permissions_js__WEBPACK_IMPORTED_MODULE_11__/* .openPermissions */ .L)(github), allowed: settings['allow-repos'], quote: true };
    try {
        const loaded = await (0,_issue_js__WEBPACK_IMPORTED_MODULE_10__/* .loadIssue */ .C)(github, { ...address, link: 'named' }, access);
        return loaded.kind === 'issue' ? loaded.issue : loaded.fault;
    }
    catch (error) {
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_8__.faultOf)(error);
    }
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
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP().nullable(),
    head: zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({ sha: _graph_js__WEBPACK_IMPORTED_MODULE_9__/* .commitId */ .xk }),
    base: zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({ sha: _graph_js__WEBPACK_IMPORTED_MODULE_9__/* .commitId */ .xk, repo: zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({ private: zod__WEBPACK_IMPORTED_MODULE_14__/* .boolean */ .zMY() }) }),
});
const CLOSING = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .CLOSING_ISSUES */ .VO} } }
}`;
const closingSchema = zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({ closingIssuesReferences: _graph_js__WEBPACK_IMPORTED_MODULE_9__/* .closingIssues */ .aE }) }),
});
/** Over REST, since GraphQL takes no anonymous request; only the issues linked by hand need it. */
async function loadPublicly(github, number) {
    const purpose = { to: `read pull request #${number}`, needs: 'pull-requests: read' };
    const pull = await (0,_client_js__WEBPACK_IMPORTED_MODULE_6__/* .answer */ .ZF)(purpose, pullSchema, github.octokit.pulls.get({ ...github.home, pull_number: number }));
    const request = { query: CLOSING, variables: { ...github.home, number } };
    const linked = github.host.token ? await (0,_client_js__WEBPACK_IMPORTED_MODULE_6__/* .query */ .P)(github, purpose, closingSchema, request) : null;
    return {
        title: pull.title,
        body: pull.body ?? '',
        head: pull.head.sha,
        base: pull.base.sha,
        inPrivate: pull.base.repo.private,
        closing: linked?.repository.pullRequest.closingIssuesReferences ?? [],
    };
}


/***/ }),

/***/ 139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ listMergedPulls),
/* harmony export */   z: () => (/* binding */ loadMergedChange)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5466);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1445);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8800);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2776);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2059);
/* harmony import */ var _linked_issues_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8472);







const PAGE_SIZE = 50;
const MAX_SEARCHED = 5000;
const LISTING = { to: 'list the merged pull requests', needs: 'pull-requests: read' };
const MERGED_PULLS = `query($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    isPrivate
    pullRequests(states: MERGED, first: ${PAGE_SIZE}, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes {
        ${_history_js__WEBPACK_IMPORTED_MODULE_3__/* .EDITABLE */ .RS} number title url mergedAt updatedAt additions deletions headRefOid baseRefOid author ${_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1}
        mergeCommit { oid parents(first: 1) { nodes { oid } } }
        labels(first: 100) { nodes { name } }
        ${_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOSING_ISSUES */ .VO}
      }
    }
  }
}`;
const commit = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ oid: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk });
const listedPull = _history_js__WEBPACK_IMPORTED_MODULE_3__/* .editable */ .LL.extend({
    number: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    mergedAt: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    updatedAt: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    additions: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    deletions: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    headRefOid: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk,
    baseRefOid: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk,
    author: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .actor */ .eN,
    mergeCommit: commit.extend({ parents: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .nodes */ .a9)(commit) }) }).nullable(),
    labels: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })) }),
    closingIssuesReferences: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .closingIssues */ .aE,
});
const pageSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ isPrivate: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), pullRequests: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ pageInfo: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .pageInfo */ .Iq, nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .nodes */ .a9)(listedPull) }) }),
});
/** The last pull requests with a linked issue that were merged up to `until`, newest first. */
async function listMergedPulls(github, { last, until }) {
    let pulls = [];
    const tooOld = (time) => pulls.length >= last && (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isBefore */ .Y8)(time, pulls.at(-1)?.mergedAt ?? time);
    let after = null;
    for (let searched = 0; searched < MAX_SEARCHED; searched += PAGE_SIZE) {
        const variables = { ...github.home, after };
        const { repository } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .query */ .P)(github, LISTING, pageSchema, { query: MERGED_PULLS, variables });
        const page = repository.pullRequests;
        for (const listed of page.nodes) {
            // GitHub cannot sort by the time of the merge, but no merge is later than its last update.
            if (tooOld(listed.updatedAt))
                return { pulls, notices: [] };
            if (tooOld(listed.mergedAt) || (until !== null && (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isBefore */ .Y8)(until, listed.mergedAt)))
                continue;
            const pull = { ...(await asMerged(github, listed)), inPrivate: repository.isPrivate };
            // An update moves a pull request between pages, so it can come twice.
            const others = pulls.filter(({ number }) => number !== pull.number);
            if (pull.links.length > 0)
                pulls = [...others, pull].toSorted(newestFirst).slice(0, last);
        }
        if (!page.pageInfo.hasNextPage)
            return { pulls, notices: [] };
        after = page.pageInfo.endCursor;
    }
    return { pulls, notices: [`Only the ${MAX_SEARCHED} most recently updated pull requests were searched.`] };
}
/** The pull request's own change; null if GitHub no longer has it, or nothing tells it from the base branch. */
async function loadMergedChange(github, pull, timeout) {
    for (const base of pull.bases) {
        const change = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([404], (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .loadChange */ .H)(github, { base, head: pull.head }, timeout));
        if (change && change.baseCommit !== pull.head)
            return change;
        change?.close();
    }
    return null;
}
function newestFirst(a, b) {
    return Date.parse(b.mergedAt) - Date.parse(a.mergedAt) || b.number - a.number;
}
async function asMerged(github, listed) {
    const { number, title, url, mergedAt, author, headRefOid: head } = listed;
    const description = await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(github, listed, mergedAt, LISTING);
    return {
        number,
        title,
        url,
        mergedAt,
        author,
        labels: listed.labels.nodes.map(({ name }) => name),
        changedLines: listed.additions + listed.deletions,
        description,
        links: linksThen(github, listed, description ?? listed.body),
        head,
        bases: basesOf(listed),
    };
}
/** GitHub's list follows today's description, so the links that come from a later edit are taken out. */
function linksThen(github, { body: today, closingIssuesReferences: closing }, body) {
    if (body === today)
        return (0,_linked_issues_js__WEBPACK_IMPORTED_MODULE_5__/* .linksOf */ .hP)(github, { body, closing });
    const written = (0,_linked_issues_js__WEBPACK_IMPORTED_MODULE_5__/* .linksOf */ .hP)(github, { body: today, closing: [] }).filter(({ link }) => link === 'closes');
    const refs = new Set(written.map((link) => (0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H)(github, link).toLowerCase()));
    return (0,_linked_issues_js__WEBPACK_IMPORTED_MODULE_5__/* .linksOf */ .hP)(github, { body, closing: closing.filter((name) => !refs.has((0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H)(github, name).toLowerCase())) });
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

/***/ 3769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ loadSubject)
});

// EXTERNAL MODULE: ./build/YUgdFD/issue/issue.js
var issue = __webpack_require__(2741);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/YUgdFD/issue/text.js
var issue_text = __webpack_require__(8707);
// EXTERNAL MODULE: ./build/YUgdFD/setup-error.js
var setup_error = __webpack_require__(2564);
;// CONCATENATED MODULE: ./build/YUgdFD/github/issue-file.js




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

// EXTERNAL MODULE: ./build/YUgdFD/github/linked-issues.js
var linked_issues = __webpack_require__(8472);
;// CONCATENATED MODULE: ./build/YUgdFD/github/subject.js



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
