export const id = 214;
export const ids = [214];
export const modules = {

/***/ 20503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ loadChange)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14014);
/* harmony import */ var _workspace_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43161);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4093);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92089);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51587);







const comparisonSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ merge_base_commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ sha: _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .commitId */ .xk }) });
/** The change from the merge base, as git objects: the API's own diff stops at 300 files. */
async function loadChange(github, pull, timeoutSeconds) {
    // A fork's commits are in the base repository too.
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    const remote = { url: `${(0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryUrl */ .Ek)(github)}.git`, token: github.host.token, signal };
    const base = (await askMergeBase(github, pull)) ?? (await withRetries(() => (0,_workspace_change_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchMergeBase */ .sl)(remote, pull), signal));
    return withRetries(() => (0,_workspace_change_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchChange */ .$G)(remote, { base, head: pull.head }), signal);
}
/** Null when the change is too large for GitHub to compare. */
async function askMergeBase(github, { base, head }) {
    // Only the first page lists files, so no diff has to be built for the second.
    const comparison = { ...github.home, basehead: `${base}...${head}`, per_page: 1, page: 2 };
    const purpose = { to: 'find the merge base', needs: 'contents: read' };
    try {
        return (await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .readResponse */ .Uk)(purpose, comparisonSchema, github.octokit.repos.compareCommitsWithBasehead(comparison)))
            .merge_base_commit.sha;
    }
    catch (error) {
        if (error instanceof _client_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubError */ .y_ && (error.status === 422 || /taking too long/i.test(error.message)))
            return null;
        throw error;
    }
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

/***/ 92089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y_: () => (/* binding */ GitHubError),
  Y0: () => (/* binding */ MAX_PAGES),
  S4: () => (/* binding */ allPages),
  Ng: () => (/* binding */ connect),
  Ur: () => (/* binding */ createOnce),
  fq: () => (/* binding */ fullName),
  zY: () => (/* binding */ nullOnStatus),
  P: () => (/* binding */ query),
  Uk: () => (/* binding */ readResponse),
  Ek: () => (/* binding */ repositoryUrl),
  q: () => (/* binding */ sameName)
});

// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(11267);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/version.js
var version = __webpack_require__(69380);
// EXTERNAL MODULE: ./build/compiled/adapters/http/pages.js
var pages = __webpack_require__(46216);
// EXTERNAL MODULE: ./build/compiled/adapters/http/retry.js
var http_retry = __webpack_require__(14014);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/network.js
var network = __webpack_require__(30511);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/retrying-fetch.js


// GitHub itself gives up on a request after ten seconds.
const REQUEST_TIMEOUT_MS = 15_000;
// GitHub's advice for a rate limit that names no time.
const DEFAULT_RATE_LIMIT_WAIT_MS = 60_000;
/**
 * A `fetch` that waits out rate limits and retries server errors. All its requests share one waiting budget.
 * A failed request to create a comment or a review may have succeeded, so `createOnce` retries those instead.
 */
function retryingFetch(sleep = http_retry/* realSleep */.uk) {
    const fetch = (0,network/* openFetch */.v)(process.env);
    let budget = http_retry/* MAX_WAIT_MS */.um;
    const options = {
        // Short retries stay possible after the budget is spent, so that the final status can still be set.
        timeLeft: () => Math.max(budget, 3000),
        sleep(milliseconds) {
            budget -= milliseconds;
            return sleep(milliseconds);
        },
    };
    return async (url, init) => {
        const creates = init.method === 'POST' && /\/(comments|reviews)$/.test(url);
        const retry = (0,http_retry/* startRetries */.Vr)(http_retry/* API_DELAYS */.g9, options);
        for (;;) {
            const { response, unreachable, retryAfter } = await send(fetch, url, init);
            const mayRetry = response.status === 429 || (response.status >= 500 && !creates);
            if (!mayRetry || !(await retry(unreachable ? 'unreachable' : 'busy', retryAfter)))
                return response;
        }
    };
}
/** Reads the whole body within the time limit. A rate limit becomes 429, a lost connection 504, and a proxy or TLS error 407. */
async function send(fetch, url, init) {
    try {
        const answer = await fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
        const body = await answer.text();
        const { status, headers } = answer;
        const retryAfter = (0,http_retry/* parseRetryAfter */.mu)(headers.get('retry-after'));
        return isRateLimit(answer, body)
            ? { response: failure(429, 'the rate limit was reached'), retryAfter: retryAfter ?? timeUntilReset(headers) }
            : { response: new Response(body || null, { status, headers }), retryAfter };
    }
    catch (error) {
        const { reason, lasting } = (0,network/* describeConnectionError */.si)(error);
        return { response: failure(lasting ? 407 : 504, reason), unreachable: true };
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
function timeUntilReset(headers) {
    const reset = Number(headers.get('x-ratelimit-reset') ?? NaN);
    if (headers.get('x-ratelimit-remaining') === '0' && reset >= 0)
        return Math.max(0, reset * 1000 - Date.now()) + 1000;
    return DEFAULT_RATE_LIMIT_WAIT_MS;
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/client.js








const MAX_PAGES = 50;
class GitHubError extends Error {
    name = 'GitHubError';
    status;
    fault;
    constructor(purpose, status, detail) {
        super(`Could not ${purpose.to}: ${status === 407 ? 'a proxy or TLS error blocked the connection to GitHub' : `GitHub answered ${status}`} (${(0,clip/* clipEnd */.Oq)(detail, 300)}).`);
        this.status = status;
        this.fault = {
            cause: [401, 403, 404, 407].includes(status) ? 'setup' : 'github',
            reason: this.message,
            remedy: remedyFor(status, purpose),
            ...(status === 429 && { limit: 'rate' }),
        };
    }
}
function remedyFor(status, { needs }) {
    if (status === 401)
        return 'Give a valid github-token.';
    if (status === 403)
        return `Give the token "${needs}" in the workflow's permissions.`;
    if (status === 404)
        return `Check that it exists and that github-token has "${needs}".`;
    if (status === 407)
        return network/* NETWORK_REMEDY */.Cz;
    if (status === 429)
        return 'Run again once the rate limit has reset.';
    return 'Run again; if it keeps failing, check the status of GitHub.';
}
function connect(host, home) {
    const silent = () => { };
    const octokit = new dist_src/* Octokit */.E({
        auth: host.token,
        baseUrl: host.apiUrl,
        userAgent: `issuegate/${version/* VERSION */.x}`,
        request: { fetch: retryingFetch() },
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
async function readResponse(purpose, schema, request) {
    const { data } = await request.catch((error) => {
        throw new GitHubError(purpose, error.status ?? 500, error.message);
    });
    return validated(purpose, schema, data);
}
async function allPages(purpose, item, request) {
    const limit = {
        maxPages: MAX_PAGES,
        reason: `Could not ${purpose.to}: the list has over ${MAX_PAGES * 100} entries.`,
        remedy: 'Continue in a new issue or pull request.',
    };
    return (0,pages/* collectPages */.V)(async (page = 1) => {
        const items = await readResponse(purpose, schemas/* array */.YOg(item), request({ page, per_page: 100 }));
        return { items, next: items.length < 100 ? null : page + 1 };
    }, limit);
}
const graphSchema = schemas/* object */.Ikc({
    data: schemas/* unknown */.L5J().optional(),
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP().default(''), message: schemas/* string */.YjP(), path: schemas/* array */.YOg(schemas/* unknown */.L5J()).default([]) }))
        .default([]),
});
const STATUS_OF_ERROR = { FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404 };
/** GraphQL fails with status 200 and a null, which must not read as "there is none". Only an item that is missing from a list is tolerated. */
async function query({ octokit, host }, purpose, schema, request) {
    // On Enterprise Server, /api/graphql sits beside /api/v3.
    const url = host.graphqlUrl || `${host.apiUrl.replace(/\/v3$/, '')}/graphql`;
    const { data, errors } = await readResponse(purpose, graphSchema, octokit.request({ method: 'POST', url, data: request }));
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
function nullOnStatus(statuses, request) {
    return request.catch((error) => {
        if (error instanceof GitHubError && statuses.includes(error.status))
            return null;
        throw error;
    });
}
/** GitHub has no idempotency key, so after a failure this checks for the item before it retries. Null if it was created after all. */
async function createOnce(create, landed) {
    const retry = (0,http_retry/* startRetries */.Vr)(http_retry/* API_DELAYS */.g9);
    for (;;) {
        try {
            return await create();
        }
        catch (error) {
            if (!(error instanceof GitHubError) || error.status < 500 || !(await retry('unreachable')))
                throw error;
            if (await landed())
                return null;
        }
    }
}


/***/ }),

/***/ 51587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   Iq: () => (/* binding */ pageInfo),
/* harmony export */   LL: () => (/* binding */ editable),
/* harmony export */   RS: () => (/* binding */ EDITABLE),
/* harmony export */   VO: () => (/* binding */ CLOSING_ISSUES),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   a9: () => (/* binding */ nodes),
/* harmony export */   aE: () => (/* binding */ closingIssues),
/* harmony export */   eN: () => (/* binding */ actor),
/* harmony export */   w2: () => (/* binding */ isBot),
/* harmony export */   xk: () => (/* binding */ commitId)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _core_text_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79669);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92089);



/** A connection's nodes. Those that the token may not read arrive as null and are left out. */
function nodes(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item.nullable()).transform((items) => items.filter((node) => node !== null));
}
const pageInfo = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() });
/** A login in REST's spelling, where an app's ends in `[bot]`; null for a deleted account. */
const actor = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
    .nullable()
    .transform((user) => user && (user.__typename === 'Bot' ? `${user.login}[bot]` : user.login));
const ACTOR = '{ __typename login }';
function isBot(login) {
    return login?.endsWith('[bot]') ?? false;
}
const CLOSING_ISSUES = 'closingIssuesReferences(first: 50) { nodes { number repository { name owner { login } } } }';
const closingIssues = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    nodes: nodes(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), owner: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }) }),
    })
        .transform(({ number, repository }) => ({
        owner: repository.owner.login,
        repo: repository.name,
        number,
    }))),
})
    .nullable()
    .transform((connection) => connection?.nodes ?? []);
const commitId = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);
// GitHub keeps the original and the last 99 edits.
const KEPT_REVISIONS = 100;
const REVISIONS = `query($ids: [ID!]!) {
  nodes(ids: $ids) { ... on Comment { userContentEdits(first: 100) { nodes { editedAt deletedAt diff } } } }
}`;
// Despite its name, `diff` is the whole text after the edit.
const revision = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ editedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), deletedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(), diff: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() });
const revisionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    nodes: nodes(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ userContentEdits: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nodes: nodes(revision) }).nullable() })),
});
/** The fields of an issue, a pull request or a comment that `textAt` needs. */
const EDITABLE = 'id body lastEditedAt';
const editable = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() });
/** The text as it stood just before a moment. Null if that revision was deleted or is no longer kept. */
async function textAt(github, { id, body, lastEditedAt }, moment, purpose) {
    if (lastEditedAt === null || (0,_core_text_time_js__WEBPACK_IMPORTED_MODULE_2__/* .isBefore */ .Y)(lastEditedAt, moment))
        return body;
    const found = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .query */ .P)(github, purpose, revisionsSchema, { query: REVISIONS, variables: { ids: [id] } });
    const revisions = found.nodes[0]?.userContentEdits?.nodes ?? [];
    const earlier = revisions.filter(({ editedAt }) => (0,_core_text_time_js__WEBPACK_IMPORTED_MODULE_2__/* .isBefore */ .Y)(editedAt, moment));
    const [then] = earlier.toSorted((a, b) => Date.parse(b.editedAt) - Date.parse(a.editedAt));
    const editsMayBeMissing = revisions.length >= KEPT_REVISIONS && earlier.length === 1;
    return !then || then.deletedAt !== null || editsMayBeMissing ? null : (then.diff ?? '');
}


/***/ }),

/***/ 12578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   Mt: () => (/* binding */ unlinkedNotices),
/* harmony export */   hP: () => (/* binding */ linksOf),
/* harmony export */   zX: () => (/* binding */ issueNamed)
/* harmony export */ });
/* harmony import */ var _core_text_links_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68683);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92089);


const MAX_NAMED = 10;
function refOf(github, name) {
    return `${(0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(name), (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(github.home)) ? '' : (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(name)}#${name.number}`;
}
function issueNamed(github, ref) {
    return (0,_core_text_links_js__WEBPACK_IMPORTED_MODULE_0__/* .parseIssueRef */ ._Y)(ref, homeOf(github));
}
/** GitHub's list lags, and is empty for a base other than the default branch. So we also parse the description. */
function linksOf(github, pull, named) {
    const written = (0,_core_text_links_js__WEBPACK_IMPORTED_MODULE_0__/* .findLinks */ .t5)(pull.body, homeOf(github), pull.intoDefault);
    const key = (name) => refOf(github, name).toLowerCase();
    const links = new Map(written.map((link) => [key(link), link]));
    for (const name of pull.closing)
        links.set(key(name), { ...name, link: 'closes' });
    if (named === undefined)
        return [...links.values()];
    const name = issueNamed(github, named);
    return name ? [links.get(key(name)) ?? { ...name, link: 'named' }] : [];
}
/** Names the issues that are mentioned but not linked, in case the author meant to link them. */
function unlinkedNotices(github, { body }, links) {
    const linked = new Set(links.map((link) => refOf(github, link).toLowerCase()));
    const named = (links.length > 0 ? _core_text_links_js__WEBPACK_IMPORTED_MODULE_0__/* .listedAfterLinks */ .pR : _core_text_links_js__WEBPACK_IMPORTED_MODULE_0__/* .findMentions */ .d6)(body, homeOf(github));
    const refs = [...new Set(named.map((name) => refOf(github, name)))].filter((ref) => !linked.has(ref.toLowerCase()));
    const [first] = refs;
    if (!first)
        return [];
    const shown = [...refs.slice(0, MAX_NAMED), ...(refs.length > MAX_NAMED ? [`${refs.length - MAX_NAMED} more`] : [])];
    return [
        `Mentioned but not linked, so not audited: ${shown.join(', ')}. Each issue needs its own word, as in "Closes ${first}" or "Part of ${first}".`,
    ];
}
function homeOf(github) {
    return { ...github.home, serverUrl: github.host.serverUrl };
}


/***/ }),

/***/ 49811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   Fk: () => (/* binding */ homeServer),
/* harmony export */   Ki: () => (/* binding */ loadConfigText),
/* harmony export */   NL: () => (/* binding */ parsePage),
/* harmony export */   Vp: () => (/* binding */ originRepository),
/* harmony export */   j$: () => (/* binding */ configPathOf),
/* harmony export */   m6: () => (/* binding */ connectTo)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40271);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54190);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4093);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92089);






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
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .connect */ .Ng)({ serverUrl, apiUrl, token: token ?? ambient }, { owner, repo });
}
function homeServer(env) {
    const address = env.GITHUB_SERVER_URL || (env.GH_HOST ? `https://${env.GH_HOST}` : PUBLIC_SERVER);
    if (!URL.canParse(address))
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3('GITHUB_SERVER_URL is not a URL. Correct it or unset it.');
    return new URL(address).origin;
}
function apiOf({ hostname, origin }) {
    return hostname === 'github.com' || hostname.endsWith('.ghe.com') ? `https://api.${hostname}` : `${origin}/api/v3`;
}
/** The repository behind the remote named origin, over HTTP or SSH. */
async function originRepository(root) {
    const remote = await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['remote', 'get-url', 'origin'], { cwd: root, allow: [2, 128] });
    const address = remote.includes('://') ? remote : `ssh://${remote.replace(':', '/')}`;
    const url = URL.canParse(address) ? new URL(address) : null;
    const [, owner, repo] = /^\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? '') ?? [];
    if (!url?.hostname || !owner || !repo) {
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3('The remote named origin is not a GitHub repository. Give --issue as a URL or a file.');
    }
    return { origin: /^https?:$/.test(url.protocol) ? url.origin : `https://${url.hostname}`, owner, repo };
}
function configPathOf({ config }) {
    return typeof config === 'string' && config.trim() ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(config.trim()) : _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG_PATH */ .Bi;
}
/** The file's text on the default branch; null if there is none. */
async function loadConfigText(github, path) {
    const request = github.octokit.repos.getContent({ ...github.home, path });
    const purpose = { to: `read ${path}`, needs: 'contents: read' };
    const file = await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .nullOnStatus */ .zY)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .readResponse */ .Uk)(purpose, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }), request));
    return file && Buffer.from(file.content, 'base64').toString();
}
// Without the commands there are no reports either, and nothing to prove with.
const RUNS_CODE = /-command$|-report$|^min-coverage$|^prove$|^projects$/;
function withoutCommands(file, given) {
    const left = Object.keys(file).filter((name) => /-command$|^projects$/.test(name) && given[name] === undefined);
    return {
        file: Object.fromEntries(Object.entries(file).filter(([name]) => !RUNS_CODE.test(name))),
        notices: left.length > 0 ? [`The repository's ${left.join(', ')} did not run. Give one as a flag to run it.`] : [],
    };
}


/***/ }),

/***/ 5403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ openIssueSources),
/* harmony export */   d: () => (/* binding */ countTrackerLinks)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2422);
/* harmony import */ var _core_result_issue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59191);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14705);
/* harmony import */ var _tickets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88237);
/* harmony import */ var _tracker_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35669);





const DESCRIPTION = 'description';
function openIssueSources(access) {
    const { settings, pull } = access;
    // A name goes to the first tracker that accepts it.
    const trackers = [
        access.hostIssues,
        ...(0,_tickets_js__WEBPACK_IMPORTED_MODULE_3__/* .ticketServices */ .Vi)(settings, access.env).map((service) => (0,_tickets_js__WEBPACK_IMPORTED_MODULE_3__/* .tickets */ .QI)(service, access)),
        (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .issueFiles */ .J3)(access),
    ];
    const ownerOf = (name) => trackers.find((tracker) => tracker.owns(name));
    const description = (0,_core_result_issue_js__WEBPACK_IMPORTED_MODULE_1__/* .plainIssue */ ._9)(DESCRIPTION, pull.title, pull.body);
    async function load(moment) {
        const names = (0,_core_result_issue_js__WEBPACK_IMPORTED_MODULE_1__/* .issueNames */ .sv)(settings);
        if (names.length > 0)
            return (0,_tracker_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutRepeats */ .jP)((0,_tracker_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeLinkedIssues */ .IK)(...(await Promise.all(names.map(async (name) => (await ownerOf(name)?.named(name, moment)) ?? {})))));
        const linked = (0,_tracker_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeLinkedIssues */ .IK)(...(await Promise.all(trackers.map((tracker) => tracker.linked(moment)))));
        const linksNone = linked.issues.length === 0 && linked.unread.every(({ kind }) => kind === 'pull-request');
        return linksNone && settings['no-issue'] === 'use-description' ? { ...linked, issues: [description] } : linked;
    }
    return {
        load,
        async recall(ref, moment) {
            const owner = ownerOf(ref);
            if (owner?.dated)
                return { issue: (await owner.named(ref, moment)).issues[0] ?? null, dated: true };
            // The ref may come from a commit status, which others can write. So never open it as a path.
            const issue = [...(await load()).issues, description].find((each) => each.ref === ref) ?? null;
            return { issue, dated: false };
        },
        editorsSince: async (ref, moment) => (await ownerOf(ref)?.editorsSince?.(ref, moment)) ?? [],
    };
}
/** Estimates the links to tickets and specs. With `spec-paths` it assumes one, since only the change could tell. */
function countTrackerLinks(naming, settings, env) {
    const keys = (0,_tickets_js__WEBPACK_IMPORTED_MODULE_3__/* .ticketServices */ .Vi)(settings, env).flatMap((service) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .findKeys */ .WB)(naming, service));
    return keys.length || Number(settings['spec-paths'].length > 0);
}


/***/ })

};
