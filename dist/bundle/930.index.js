export const id = 930;
export const ids = [930];
export const modules = {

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

/***/ 82549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addDoctorCommand: () => (/* binding */ addDoctorCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(88343);
/* harmony import */ var _adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92089);
/* harmony import */ var _adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49811);
/* harmony import */ var _adapters_model_open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44853);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74238);
/* harmony import */ var _core_result_checks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54623);
/* harmony import */ var _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40271);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43560);
/* harmony import */ var _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78991);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(54190);
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(61582);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(29805);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(75937);
/* harmony import */ var _adapters_trackers_specs_specs_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(94642);
/* harmony import */ var _adapters_trackers_tickets_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(88237);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(43161);
/* harmony import */ var _adapters_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(44017);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(61255);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(99405);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(91635);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(53118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(93635);
























const MARKS = { ok: '✓', warning: '!', fault: '✗' };
const ok = (message) => ({ status: 'ok', message });
const warning = (message) => ({ status: 'warning', message });
const fault = (message) => ({ status: 'fault', message });
function addDoctorCommand(program) {
    const command = program
        .command('doctor')
        .description('Check the config, the model, the GitHub token, the trackers and the sandbox')
        .option('--json', 'Print the result as JSON')
        .addHelpText('after', '\nAsks the model one short question. Exits with 2 when it finds a fault.');
    (0,_options_js__WEBPACK_IMPORTED_MODULE_20__/* .addSettings */ .PJ)(command, ['config', 'github-token', 'sandbox', 'timeout']);
    (0,_options_js__WEBPACK_IMPORTED_MODULE_20__/* .addSettingGroups */ ._A)(command, ['Model', 'Critic', 'Trackers']);
    command.action(async (options) => {
        const given = (0,_options_js__WEBPACK_IMPORTED_MODULE_20__/* .givenSettings */ .j)(command);
        const root = await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_15__/* .repositoryRoot */ .Hn)(process.cwd()).catch(() => undefined);
        const { settings, diagnosis } = examineConfig(given, root);
        const signal = (0,_services_js__WEBPACK_IMPORTED_MODULE_18__/* .deadlineOf */ .G0)({ ...settings, timeout: given.timeout ? settings.timeout : 60 });
        const [model, token, sandbox, trackers] = await Promise.all([
            examineModel(settings, signal),
            examineToken(settings, root),
            examineSandbox(settings, signal),
            examineTrackers(settings, root),
        ]);
        const all = Object.entries({ config: diagnosis, model, token, ...trackers, sandbox }).map(([name, found]) => ({
            name,
            ...found,
        }));
        const checks = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_12__/* .redactAll */ .$I)(all, (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_12__/* .redactor */ .$p)((0,_services_js__WEBPACK_IMPORTED_MODULE_18__/* .knownSecrets */ .xU)(settings, process.env)));
        const healthy = checks.every(({ status }) => status !== 'fault');
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_21__/* .printJson */ .Q2)({ ok: healthy, checks });
        else
            process.stdout.write((0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_11__/* .logSafe */ .sN)(checks.map(({ name, status, message }) => `${MARKS[status]} ${name.padEnd(8)} ${message}\n`).join('')));
        process.exitCode = healthy ? 0 : 2;
    });
}
/** If the config file is invalid, the other checks still run, with the flags alone. */
function examineConfig(given, root) {
    const byFlags = (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveSettings */ .Mo)(root ? (0,_trust_js__WEBPACK_IMPORTED_MODULE_19__/* .withSavedSandboxChoice */ .E)(given, root, process.env) : given);
    try {
        const settings = (0,_config_js__WEBPACK_IMPORTED_MODULE_17__/* .loadSettings */ .M5)(given, root);
        return { settings, diagnosis: describeConfig(settings, root) };
    }
    catch (error) {
        if (!(error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w3))
            throw error;
        return { settings: byFlags, diagnosis: fault(error.message) };
    }
}
function describeConfig(settings, root) {
    if (!root)
        return warning('This folder is in no git repository. Run this inside the one to check.');
    if (!settings.config && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_CONFIG_PATH */ .Bi)))
        return warning(`There is no ${_core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_CONFIG_PATH */ .Bi}, so the defaults apply and no test runs. Write one with: issuegate init`);
    const path = settings.config ?? _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_CONFIG_PATH */ .Bi;
    const absent = projectsIn(settings).find((project) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, project['working-directory'])));
    if (absent)
        return fault(`${path}: there is no folder ${absent['working-directory']}. Correct working-directory.`);
    return ok(`${path} is valid.${hasCommands(settings) ? ' Try its commands with: issuegate measure' : ' It runs no command.'}`);
}
function projectsIn(settings) {
    return [settings, ...(settings.projects ?? [])];
}
function hasCommands(settings) {
    return (settings.prove || projectsIn(settings).some((project) => _core_result_checks_js__WEBPACK_IMPORTED_MODULE_6__/* .CHECK_NAMES */ .cj.some((name) => project[`${name}-command`])));
}
async function examineModel(settings, signal) {
    const models = (0,_adapters_model_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openModels */ .H)(settings, {
        env: process.env,
        signal,
        redact: (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_12__/* .redactor */ .$p)((0,_services_js__WEBPACK_IMPORTED_MODULE_18__/* .knownSecrets */ .xU)(settings, process.env)),
    });
    const hasCritic = (0,_core_settings_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .settingsIn */ .RV)('Critic').some((name) => settings[name] !== undefined);
    const question = {
        purpose: 'doctor',
        subject: null,
        system: 'This checks the connection.',
        prompt: 'Reply with the word: ready',
    };
    for (const asker of hasCritic ? [models.asker, models.critic] : [models.asker]) {
        const answer = await asker.text(question);
        if (!answer.ok)
            return fault(`${answer.fault.reason} ${answer.fault.remedy}`);
    }
    const notices = models.notices();
    return (notices.length > 0 ? warning : ok)([`${models.name} answers.`, ...notices].join(' '));
}
async function examineToken(settings, root) {
    const home = root && (await (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .originRepository */ .Vp)(root).catch(() => null));
    if (!home)
        return warning('Not checked: there is no GitHub remote named origin. Add one to audit issues by number.');
    try {
        const github = (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .connectTo */ .m6)(home, settings['github-token'], process.env);
        if (!github.host.token)
            return warning(`There is none for ${home.origin}, so only public issues can be read from here. Set GITHUB_TOKEN, as with: gh auth token`);
        const { octokit, home: name } = github;
        const purpose = (scope) => ({ to: `read the ${scope} of ${(0,_adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .fullName */ .fq)(name)}`, needs: `${scope}: read` });
        await (0,_adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .readResponse */ .Uk)(purpose('pull-requests'), zod__WEBPACK_IMPORTED_MODULE_22__/* .unknown */ .L5J(), octokit.pulls.list({ ...name, per_page: 1 }));
        await (0,_adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .nullOnStatus */ .zY)([404, 410], (0,_adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .readResponse */ .Uk)(purpose('issues'), zod__WEBPACK_IMPORTED_MODULE_22__/* .unknown */ .L5J(), octokit.issues.get({ ...name, issue_number: 1 })));
        await (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfigText */ .Ki)(github, _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_CONFIG_PATH */ .Bi);
        return ok(`It reads the issues, pull requests and contents of ${(0,_adapters_hosts_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .fullName */ .fq)(name)}. The Action uses the workflow's own.`);
    }
    catch (error) {
        const { reason, remedy } = (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_5__/* .faultFrom */ .Fx)(error);
        return fault(`${reason} ${remedy}`);
    }
}
/** Only those that are set up, at least in part. */
async function examineTrackers(settings, root) {
    const found = {};
    for (const service of (0,_adapters_trackers_tickets_js__WEBPACK_IMPORTED_MODULE_14__/* .ticketServices */ .Vi)(settings, process.env))
        if (service.connected || service.prefixes.length > 0)
            found[service.name.toLowerCase()] = await examineService(service);
    const globs = settings['spec-paths'];
    if (root && globs.length > 0) {
        const folder = await (0,_adapters_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_16__/* .openFolderTree */ .x)(root);
        const specs = (await folder.tree.paths().finally(() => folder.close())).filter((0,_adapters_trackers_specs_specs_js__WEBPACK_IMPORTED_MODULE_13__/* .specMatcher */ .gv)(globs)).length;
        found.specs =
            specs > 0
                ? ok(`spec-paths matches ${(0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_23__/* .count */ .U9)(specs, 'spec')}.`)
                : warning('spec-paths matches no spec. Correct it.');
    }
    return found;
}
async function examineService(service) {
    const { prefixes, prefixSetting } = service;
    try {
        await service.check();
    }
    catch (error) {
        const { reason, remedy } = (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_5__/* .faultFrom */ .Fx)(error);
        // Missing credentials are only a warning, since the workflow may have them.
        return (service.connected ? fault : warning)(`${reason} ${remedy}`);
    }
    return prefixes.length > 0
        ? ok(`It accepts the sign-in. Try a ticket with: issuegate requirements --issue ${prefixes[0]}-1`)
        : warning(`It accepts the sign-in, but no pull request can link a ticket until ${prefixSetting} is set.`);
}
async function examineSandbox(settings, signal) {
    const problem = await (0,_services_js__WEBPACK_IMPORTED_MODULE_18__/* .sandboxFault */ .Sg)(settings, signal);
    if (problem)
        return (hasCommands(settings) ? fault : warning)(problem.replace(/^No command was run, because/, 'No command can run, because'));
    return settings.sandbox === 'none'
        ? warning('It is none, so commands can reach all that you can. To confine them: issuegate init --sandbox bubblewrap')
        : ok('bubblewrap runs commands.');
}


/***/ }),

/***/ 53118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PJ: () => (/* binding */ addSettings),
/* harmony export */   _A: () => (/* binding */ addSettingGroups),
/* harmony export */   f3: () => (/* binding */ localSettings),
/* harmony export */   g: () => (/* binding */ onlyOnce),
/* harmony export */   j: () => (/* binding */ givenSettings),
/* harmony export */   oA: () => (/* binding */ addAuditSettings)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78991);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61255);



function addSettingGroups(command, groups) {
    for (const group of groups)
        addSettings(command, (0,_core_settings_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsIn */ .RV)(group), `${group}:`);
    return command;
}
function addSettings(command, names, heading = 'Options:') {
    for (const name of names.filter((each) => !_core_settings_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .ONLY_FROM_FILE */ .PO.includes(each))) {
        const schema = _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsSchema */ .dP.shape[name];
        const fallback = schema.parse(undefined);
        const shown = ['string', 'number'].includes(typeof fallback) || name === 'fail-on' ? ` (default: ${String(fallback)})` : '';
        const option = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(`--${name} ${typeof fallback === 'boolean' ? '[boolean]' : '<value>'}`, `${schema.description}${shown}`);
        // Commander would read --no-issue as the negation of --issue.
        option.negate = false;
        if (Array.isArray(fallback) || name === 'issue' || name === 'criteria')
            option.argParser(addLine);
        command.addOption(option.helpGroup(heading));
    }
    return command;
}
/** A repeated flag adds to its list. Each list setting takes one item on each line. */
function addLine(value, earlier) {
    return earlier === undefined ? value : `${earlier}\n${value}`;
}
/** For a flag that names an input, where keeping only the last value would leave the first unchecked. */
function onlyOnce(value, earlier) {
    if (earlier !== undefined)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give this option only once.');
    return value;
}
/** The settings that were given as flags. */
function givenSettings(command) {
    const options = command.options.filter((option) => _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTING_NAMES */ .OI.some((name) => name === option.name()));
    return Object.fromEntries(options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]));
}
/** Flags over the config file. */
function localSettings(command, root) {
    return (0,_config_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSettings */ .M5)(givenSettings(command), root);
}
/** Every setting of an audit except `issue`. */
function addAuditSettings(command) {
    addSettings(command, ['config']);
    addSettingGroups(command, ['Model', 'Gate', 'Trackers', 'Limits', 'Setup', 'Checks', 'Sandbox', 'Proof']);
    addSettings(command, ['repair'], 'Loop:');
    addSettingGroups(command, ['Loop', 'Critic']);
}


/***/ })

};
