export const id = 870;
export const ids = [870];
export const modules = {

/***/ 4489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planBacktest: () => (/* binding */ planBacktest)
});

// EXTERNAL MODULE: ./build/compiled/backtest/comparable.js
var comparable = __webpack_require__(1090);
// EXTERNAL MODULE: ./build/compiled/backtest/records.js
var records = __webpack_require__(4654);
// EXTERNAL MODULE: ./build/compiled/backtest/shard.js
var backtest_shard = __webpack_require__(5728);
// EXTERNAL MODULE: ./build/compiled/github/client.js
var client = __webpack_require__(2697);
// EXTERNAL MODULE: ./build/compiled/github/merged-pulls.js
var merged_pulls = __webpack_require__(615);
// EXTERNAL MODULE: ./build/compiled/settings/config-file.js
var config_file = __webpack_require__(8205);
// EXTERNAL MODULE: ./build/compiled/settings/resolve.js
var resolve = __webpack_require__(6206);
// EXTERNAL MODULE: ./build/compiled/setup-error.js
var setup_error = __webpack_require__(7032);
// EXTERNAL MODULE: ./build/compiled/workspace/change.js + 1 modules
var change = __webpack_require__(7016);
// EXTERNAL MODULE: ./build/compiled/github/address.js
var github_address = __webpack_require__(5976);
// EXTERNAL MODULE: ./build/compiled/github/config.js
var config = __webpack_require__(9444);
;// CONCATENATED MODULE: ./build/compiled/github/named-repository.js






const NAME = /^\/([\w-][\w.-]*)\/((?!\.+(?:\/|$))[\w.-]+?)(?:\.git)?(?:\/|$)/;
const HOW_TO_NAME = 'Name the repository as owner/repo or by its URL.';
/** Connects to `owner/repo`, a URL or else origin, and reads the default branch's config without its commands. */
async function openRepository(named, given, env) {
    const address = named === undefined ? await origin() : parseRepository(named.trim(), env);
    const github = (0,github_address/* connectTo */.m6)(address, (0,resolve/* resolveSettings */.M)(given)['github-token'], env);
    if (!github.host.token) {
        throw new setup_error/* SetupError */.w(`GitHub shows edit history only to a token, and there is none for ${address.origin}. Set GITHUB_TOKEN (and GITHUB_SERVER_URL, if that is not github.com) or give --github-token; reading is enough.`);
    }
    const path = (0,config/* configPathOf */.j$)(given);
    const text = await (0,config/* loadConfigText */.Ki)(github, path);
    if (text === null && given.config) {
        throw new setup_error/* SetupError */.w(`The default branch has no ${path}. Correct --config, or give the settings as flags.`);
    }
    const { file, notices } = (0,config/* withoutCommands */.Df)((0,config_file/* parseConfig */.o4)(text ?? '', path), given);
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

// EXTERNAL MODULE: ./build/compiled/model/endpoint.js
var endpoint = __webpack_require__(9811);
// EXTERNAL MODULE: ./build/compiled/services.js
var services = __webpack_require__(5292);
// EXTERNAL MODULE: ./build/compiled/text/redact.js
var text_redact = __webpack_require__(779);
// EXTERNAL MODULE: ./build/compiled/commands/backtest-folder.js
var backtest_folder = __webpack_require__(6343);
// EXTERNAL MODULE: ./build/compiled/commands/backtest-options.js
var backtest_options = __webpack_require__(6293);
// EXTERNAL MODULE: ./build/compiled/commands/output.js
var output = __webpack_require__(1808);
;// CONCATENATED MODULE: ./build/compiled/commands/backtest-plan.js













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
    const redact = (0,text_redact/* redactor */.$p)((0,services/* knownSecrets */.xU)(settings, process.env));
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

/***/ 3158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ loadChange)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _workspace_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7016);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2192);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2697);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6804);
/* harmony import */ var _patient_fetch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7791);







const comparisonSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ merge_base_commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ sha: _graph_js__WEBPACK_IMPORTED_MODULE_4__/* .commitId */ .xk }) });
/** The change from the merge base, as git objects: the API's own diff stops at 300 files. */
async function loadChange(github, pull, timeoutSeconds) {
    const basehead = `${pull.base}...${pull.head}`;
    const { merge_base_commit } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .answer */ .ZF)({ to: 'find the merge base', needs: 'contents: read' }, comparisonSchema, github.octokit.repos.compareCommitsWithBasehead({ ...github.home, basehead, per_page: 1 }));
    // A fork's commits are in the base repository too.
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    const remote = { url: `${(0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryUrl */ .Ek)(github)}.git`, token: github.host.token, signal };
    for (let attempt = 0;; attempt++) {
        try {
            return await (0,_workspace_change_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchChange */ .$G)(remote, { base: merge_base_commit.sha, head: pull.head });
        }
        catch (error) {
            const backoff = _patient_fetch_js__WEBPACK_IMPORTED_MODULE_5__/* .BACKOFF_MS */ .o[attempt];
            if (!(error instanceof _workspace_git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS) || error.tooLarge || signal.aborted || backoff === undefined)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(backoff);
        }
    }
}


/***/ }),

/***/ 2697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: () => (/* binding */ repositoryUrl),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   P: () => (/* binding */ query),
/* harmony export */   S4: () => (/* binding */ allPages),
/* harmony export */   Ur: () => (/* binding */ createOnce),
/* harmony export */   Y0: () => (/* binding */ MAX_PAGES),
/* harmony export */   ZF: () => (/* binding */ answer),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1267);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2047);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6676);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7566);
/* harmony import */ var _patient_fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7791);






const MAX_PAGES = 50;
class GitHubError extends Error {
    name = 'GitHubError';
    status;
    remedy;
    constructor(purpose, status, detail) {
        super(`Could not ${purpose.to}: GitHub answered ${status} (${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(detail, 300)}).`);
        this.status = status;
        this.remedy = remedyFor(status, purpose);
    }
}
function remedyFor(status, { needs }) {
    if (status === 401)
        return 'Give a valid github-token.';
    if (status === 403)
        return `Give the token "${needs}" in the workflow's permissions.`;
    if (status === 404)
        return `Check that it exists and that github-token has "${needs}".`;
    if (status === 429)
        return 'Run again once the rate limit has reset.';
    return 'Run again; if it keeps failing, check the status of GitHub.';
}
function connect(host, home) {
    const silent = () => { };
    const octokit = new _octokit_rest__WEBPACK_IMPORTED_MODULE_3__/* .Octokit */ .E({
        auth: host.token,
        baseUrl: host.apiUrl,
        userAgent: `issuegate/${_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}`,
        request: { fetch: (0,_patient_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .patientFetch */ .U)() },
        log: { debug: silent, info: silent, warn: silent, error: silent },
    });
    octokit.hook.before('request', (options) => {
        options.headers['x-github-api-version'] = '2022-11-28';
    });
    return { host, home, octokit };
}
function fullName({ owner, repo }) {
    return `${owner}/${repo}`;
}
function sameName(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}
function repositoryUrl({ host, home }) {
    return `${host.serverUrl}/${fullName(home)}`;
}
/** The validated body of a REST answer; anything else is a GitHubError. */
async function answer(purpose, schema, request) {
    const { data } = await request.catch((error) => {
        throw new GitHubError(purpose, error.status ?? 500, error.message);
    });
    return validated(purpose, schema, data);
}
async function allPages(purpose, item, request) {
    const items = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
        const batch = await answer(purpose, zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(item), request({ page, per_page: 100 }));
        items.push(...batch);
        if (batch.length < 100)
            break;
    }
    return items;
}
const graphSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    data: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional(),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default(''), message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()).default([]) }))
        .default([]),
});
const STATUS_OF_ERROR = { FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404 };
/** GraphQL fails with status 200 and a null, which must not read as "there is none". Only a list may lack an item. */
async function query({ octokit, host }, purpose, schema, request) {
    // On Enterprise Server, /api/graphql sits beside /api/v3.
    const url = host.graphqlUrl || `${host.apiUrl.replace(/\/v3$/, '')}/graphql`;
    const { data, errors } = await answer(purpose, graphSchema, octokit.request({ method: 'POST', url, data: request }));
    const error = errors.find(({ type, path }) => !(type in STATUS_OF_ERROR && path.includes('nodes')));
    if (error)
        throw new GitHubError(purpose, STATUS_OF_ERROR[error.type] ?? 502, error.message);
    return validated(purpose, schema, data);
}
function validated(purpose, schema, data) {
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    throw new GitHubError(purpose, 502, `an unexpected answer at "${parsed.error.issues[0]?.path.join('.')}"`);
}
/** Null when GitHub answers with one of these statuses. */
function unless(statuses, request) {
    return request.catch((error) => {
        if (error instanceof GitHubError && statuses.includes(error.status))
            return null;
        throw error;
    });
}
/** GitHub has no idempotency key, so after a failure this looks before it creates again. Null if it had landed. */
async function createOnce(create, landed) {
    for (let attempt = 0;; attempt++) {
        try {
            return await create();
        }
        catch (error) {
            const backoff = _patient_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .BACKOFF_MS */ .o[attempt];
            if (!(error instanceof GitHubError) || error.status < 500 || backoff === undefined)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(backoff);
            if (await landed())
                return null;
        }
    }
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

/***/ 6804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ pageInfo),
/* harmony export */   VO: () => (/* binding */ CLOSING_ISSUES),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   a9: () => (/* binding */ nodes),
/* harmony export */   aE: () => (/* binding */ closingIssues),
/* harmony export */   eN: () => (/* binding */ actor),
/* harmony export */   w2: () => (/* binding */ isBot),
/* harmony export */   xk: () => (/* binding */ commitId)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** A connection's nodes. Those that the token may not read arrive as null and are left out. */
function nodes(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item.nullable()).transform((items) => items.filter((node) => node !== null));
}
const pageInfo = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable() });
/** A login in REST's spelling, where an app's ends in `[bot]`; null for a deleted account. */
const actor = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
    .nullable()
    .transform((user) => user && (user.__typename === 'Bot' ? `${user.login}[bot]` : user.login));
const ACTOR = '{ __typename login }';
function isBot(login) {
    return login?.endsWith('[bot]') ?? false;
}
const CLOSING_ISSUES = 'closingIssuesReferences(first: 50) { nodes { number repository { name owner { login } } } }';
const closingIssues = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    nodes: nodes(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), owner: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }) }),
    })
        .transform(({ number, repository }) => ({
        owner: repository.owner.login,
        repo: repository.name,
        number,
    }))),
})
    .nullable()
    .transform((connection) => connection?.nodes ?? []);
const commitId = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);


/***/ }),

/***/ 8820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   LL: () => (/* binding */ editable),
/* harmony export */   RS: () => (/* binding */ EDITABLE),
/* harmony export */   Y8: () => (/* binding */ isBefore)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2697);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6804);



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

/***/ 8119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ loadIssue),
/* harmony export */   H: () => (/* binding */ refOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2697);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6804);



const issueSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    repository_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    comments: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    sub_issues_summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ completed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }).nullish(),
});
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    node_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    user: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
    author_association: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('NONE'),
    created_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
function refOf(github, name) {
    return `${(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .sameName */ .q)((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(name), (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(github.home)) ? '' : (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(name)}#${name.number}`;
}
/** Over REST, which needs no token and follows a transferred issue. */
async function loadIssue(github, link, access) {
    const ref = refOf(github, link);
    const refuse = (kind, reason, remedy) => ({
        kind,
        ref,
        closes: link.link === 'closes',
        fault: { cause: 'issue-unreadable', reason, remedy },
    });
    // One answer for all of these, so that it does not tell a stranger what exists.
    const hidden = refuse('unreadable', `${ref} does not exist, or is in a repository that issuegate may not read.`, 'Correct the link. For a private repository, list it in allow-repos and give a github-token that can read it.');
    const asked = await standing(github, link, access);
    if (asked === 'closed')
        return hidden;
    const request = github.octokit.issues.get({ owner: link.owner, repo: link.repo, issue_number: link.number });
    const found = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .answer */ .ZF)(reading(ref), issueSchema, request).catch((error) => {
        const status = error instanceof _client_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_ ? error.status : 0;
        if (status === 410)
            return refuse('unreadable', `${ref} was deleted.`, 'Link another issue.');
        // A refusal at home is a fault of the set-up; elsewhere, anyone could cause it with a link.
        if (status === 404 || (status === 403 && !ref.startsWith('#')))
            return hidden;
        throw error;
    });
    if ('kind' in found)
        return found;
    if (found.pull_request)
        return refuse('pull-request', `${ref} is a pull request, not an issue.`, 'Link an issue.');
    const [owner = '', repo = ''] = found.repository_url.split('/').slice(-2);
    const name = { owner, repo, number: found.number };
    const actual = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .sameName */ .q)((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(name), (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(link)) ? asked : await standing(github, name, access);
    if (actual === 'closed')
        return hidden;
    const issue = {
        ref: refOf(github, name),
        title: found.title,
        body: found.body ?? '',
        url: found.html_url,
        amendments: found.comments > 0 ? await loadAmendments(github, name, access.permissions) : [],
        link: link.link,
        pinned: false,
        confidential: actual === 'private' && !access.quote,
        subIssues: found.sub_issues_summary?.total ? found.sub_issues_summary : null,
    };
    return { kind: 'issue', issue };
}
async function standing(github, name, { allowed }) {
    if ((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .sameName */ .q)((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(name), (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(github.home)))
        return 'open';
    const request = github.octokit.repos.get({ owner: name.owner, repo: name.repo });
    const purpose = { to: `read ${(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(name)}`, needs: 'metadata: read' };
    const repository = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404, 451], (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .answer */ .ZF)(purpose, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ private: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() }), request));
    if (!repository)
        return 'closed';
    if (!repository.private)
        return 'open';
    const listed = allowed.some((entry) => (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .sameName */ .q)(entry, (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(name)) || (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .sameName */ .q)(entry, `${name.owner}/*`));
    return listed ? 'private' : 'closed';
}
async function loadAmendments(github, name, permissions) {
    const comments = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .allPages */ .S4)(reading(refOf(github, name)), commentSchema, (page) => github.octokit.issues.listComments({ owner: name.owner, repo: name.repo, issue_number: name.number, ...page }));
    const candidates = comments
        .filter(({ body }) => !/^\s*\/issuegate\b/i.test(body))
        .map((comment) => ({ ...comment, author: comment.user?.login ?? null, association: comment.author_association }));
    const written = await permissions.byWriters(candidates);
    const edited = written.filter((comment) => comment.updated_at !== comment.created_at);
    const reworded = await editedByOthers(github, edited.map((comment) => comment.node_id));
    return written
        .filter((comment) => !reworded.has(comment.node_id))
        .map((comment) => ({ author: comment.author ?? '', url: comment.html_url, text: comment.body }));
}
const EDITORS = `query($ids: [ID!]!) {
  nodes(ids: $ids) { ... on IssueComment { id lastEditedAt author ${_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} editor ${_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} } }
}`;
const editorsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(), author: _graph_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN, editor: _graph_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN })),
});
/** Anyone with write permission can put words into another's comment. */
async function editedByOthers(github, ids) {
    const suspect = new Set(ids);
    for (let start = 0; start < ids.length; start += 100) {
        const variables = { ids: ids.slice(start, start + 100) };
        const found = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .query */ .P)(github, reading('the edited comments'), editorsSchema, { query: EDITORS, variables });
        for (const { id, lastEditedAt, author, editor } of found.nodes) {
            if (lastEditedAt === null || author === editor)
                suspect.delete(id);
        }
    }
    return suspect;
}
function reading(ref) {
    return { to: `read ${ref}`, needs: 'issues: read' };
}


/***/ }),

/***/ 3692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WM: () => (/* binding */ loadLinkedIssues),
/* harmony export */   hP: () => (/* binding */ linksOf),
/* harmony export */   zX: () => (/* binding */ issueNamed)
/* harmony export */ });
/* harmony import */ var _issue_links_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7271);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8119);


const MAX_LINKS = 20;
function issueNamed(github, ref) {
    return (0,_issue_links_js__WEBPACK_IMPORTED_MODULE_0__/* .parseIssueRef */ ._Y)(ref, { ...github.home, serverUrl: github.host.serverUrl });
}
/** GitHub's list lags, and is empty off the default branch, so it is united with our own reading. */
function linksOf(github, pull, named) {
    const written = (0,_issue_links_js__WEBPACK_IMPORTED_MODULE_0__/* .findLinks */ .t5)(pull.body, { ...github.home, serverUrl: github.host.serverUrl });
    const key = (name) => (0,_issue_js__WEBPACK_IMPORTED_MODULE_1__/* .refOf */ .H)(github, name).toLowerCase();
    const links = new Map(written.map((link) => [key(link), link]));
    for (const name of pull.closing)
        links.set(key(name), { ...name, link: 'closes' });
    if (named === undefined)
        return [...links.values()];
    const name = issueNamed(github, named);
    return name ? [links.get(key(name)) ?? { ...name, link: 'named' }] : [];
}
async function loadLinkedIssues(github, links, { settings, permissions, inPrivate }) {
    const access = {
        permissions,
        allowed: settings['allow-repos'],
        quote: inPrivate || settings['quote-private-issues'],
    };
    const issues = new Map();
    const unread = [];
    for (const link of links.slice(0, MAX_LINKS)) {
        const loaded = await (0,_issue_js__WEBPACK_IMPORTED_MODULE_1__/* .loadIssue */ .C)(github, link, access);
        if (loaded.kind !== 'issue')
            unread.push(loaded);
        // A transferred issue can be linked under both of its names.
        else if (issues.get(loaded.issue.ref)?.link !== 'closes')
            issues.set(loaded.issue.ref, loaded.issue);
    }
    if (links.length > MAX_LINKS) {
        const reason = `The pull request links ${links.length} issues; only the first ${MAX_LINKS} were read.`;
        const fault = { cause: 'too-large', reason, remedy: 'Split the pull request.' };
        unread.push({ kind: 'unreadable', ref: `${links.length - MAX_LINKS} more`, closes: false, fault });
    }
    return { issues: [...issues.values()], unread };
}


/***/ }),

/***/ 615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ listMergedPulls),
/* harmony export */   z: () => (/* binding */ loadMergedChange)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3158);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2697);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6804);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8820);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8119);
/* harmony import */ var _linked_issues_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3692);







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

/***/ 7791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ patientFetch),
/* harmony export */   o: () => (/* binding */ BACKOFF_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);

// GitHub itself gives up on a request after ten seconds.
const REQUEST_TIMEOUT_MS = 15_000;
const TOTAL_WAIT_MS = 150_000;
const UNSTATED_LIMIT_MS = 60_000;
const BACKOFF_MS = [500, 2000];
/**
 * A `fetch` that waits out short rate limits and repeats failed requests, within one allowance of waiting.
 * A failed request that creates a comment or a review may have landed, so it is left to `createOnce`.
 */
function patientFetch() {
    let allowance = TOTAL_WAIT_MS;
    return async (url, init) => {
        const creates = init.method === 'POST' && /\/(comments|reviews)$/.test(url);
        for (let attempt = 0;; attempt++) {
            const { response, limitedFor } = await send(url, init);
            const failed = response.status >= 500 && !creates;
            const backoff = BACKOFF_MS[attempt];
            const wait = limitedFor ?? (failed ? backoff : undefined);
            if (wait === undefined || backoff === undefined || wait > allowance)
                return response;
            allowance -= wait;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
        }
    };
}
/** Reads the whole body within the time limit. Every rate limit comes back as 429, and a lost connection as 504. */
async function send(url, init) {
    try {
        const answer = await fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
        const body = await answer.text();
        const { headers } = answer;
        if (!isRateLimit(answer, body))
            return { response: new Response(body || null, { status: answer.status, headers }) };
        return { response: failure(429, 'the rate limit is spent'), limitedFor: statedWait(headers) };
    }
    catch (error) {
        const { cause, message } = error;
        return { response: failure(504, cause instanceof Error ? cause.message : message) };
    }
}
function failure(status, message) {
    return Response.json({ message }, { status });
}
function isRateLimit({ status, headers }, body) {
    if (status === 200)
        return headers.get('x-ratelimit-remaining') === '0' && /"type":\s*"RATE_LIMIT/.test(body);
    return status === 429 || (status === 403 && (headers.has('retry-after') || /rate limit/i.test(body)));
}
function statedWait(headers) {
    const [after, reset] = [Number(headers.get('retry-after') ?? NaN), Number(headers.get('x-ratelimit-reset') ?? NaN)];
    if (after >= 0)
        return after * 1000;
    if (headers.get('x-ratelimit-remaining') === '0' && reset >= 0)
        return Math.max(0, reset * 1000 - Date.now()) + 1000;
    return UNSTATED_LIMIT_MS;
}


/***/ })

};
