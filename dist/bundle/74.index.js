export const id = 74;
export const ids = [74];
export const modules = {

/***/ 5976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ homeServer),
/* harmony export */   NL: () => (/* binding */ parsePage),
/* harmony export */   Vp: () => (/* binding */ originRepository),
/* harmony export */   m6: () => (/* binding */ connectTo)
/* harmony export */ });
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7032);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2192);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2697);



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

/***/ 2074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadIssueForAudit: () => (/* binding */ loadIssueForAudit),
/* harmony export */   loadPullRequestForAudit: () => (/* binding */ loadPullRequestForAudit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2047);
/* harmony import */ var _gate_unread_issues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(270);
/* harmony import */ var _issue_links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8205);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6206);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7032);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5976);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3158);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2697);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9444);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(340);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6804);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8119);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6771);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6405);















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
        const path = (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .configPathOf */ .j$)(given);
        const remote = (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutCommands */ .Df)((0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfig */ .o4)((await (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfigText */ .Ki)(github, path)) ?? '', path), given);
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
