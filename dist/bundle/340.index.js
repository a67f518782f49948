export const id = 340;
export const ids = [340];
export const modules = {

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

/***/ 340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   faultOf: () => (/* binding */ faultOf)
/* harmony export */ });
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7032);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2192);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2697);



/** Names whatever went wrong while loading a pull request. */
function faultOf(error) {
    const reason = error instanceof Error ? error.message : String(error);
    if (error instanceof _setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w)
        return { cause: 'setup', reason, remedy: 'Correct the set-up and run again.' };
    if (error instanceof _client_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_) {
        return { cause: [401, 403, 404].includes(error.status) ? 'setup' : 'github', reason, remedy: error.remedy };
    }
    if (error instanceof _workspace_git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS) {
        return error.tooLarge
            ? { cause: 'too-large', reason: `${reason}.`, remedy: 'Split the pull request.' }
            : { cause: 'github', reason, remedy: 'Check that the token has the permission "contents: read", and run again.' };
    }
    return { cause: 'internal', reason, remedy: 'Run again; if it keeps failing, report it to issuegate.' };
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
