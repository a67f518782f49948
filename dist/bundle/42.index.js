export const id = 42;
export const ids = [42,340];
export const modules = {

/***/ 270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withUnreadIssues),
/* harmony export */   V: () => (/* binding */ nothingLinked)
/* harmony export */ });
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(558);
/* harmony import */ var _skips_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3244);


/** A broken link is `unknown` for that issue alone, so adding one cannot hide a failure on another. */
function withUnreadIssues(review, unread, settings) {
    const notices = [...review.notices, ...unread.map(({ fault }) => fault.reason)];
    const issues = unread.filter(({ kind }) => kind === 'unreadable');
    const unknowns = issues.map(({ fault }) => (0,_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .unaudited */ .w9)(fault, settings));
    const [first] = unknowns;
    if (!first)
        return { ...review, notices };
    const { verdict, reason, cause, suggested_follow_up } = review.verdict === 'missing' || review.verdict === 'unknown' ? review : first;
    return {
        ...review,
        verdict,
        suggested_follow_up,
        reason,
        cause,
        passed: review.passed && unknowns.every(({ passed }) => passed),
        issues: [...review.issues, ...issues.map(unreadVerdict)],
        notices,
    };
}
function unreadVerdict({ ref, closes, fault }) {
    const { cause, reason } = fault;
    return { ref, title: '', url: null, verdict: 'unknown', cause, reason, closes, sub_issues: null };
}
/** Why there is nothing to audit against. A link that leads nowhere does not satisfy `no-issue: fail`. */
function nothingLinked(unread, settings) {
    const [first] = unread;
    if (!first)
        return _skips_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ISSUE */ .yt;
    return settings['no-issue'] === 'fail' ? { ...first.fault, cause: 'no-issue' } : first.fault;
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


/***/ }),

/***/ 6771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ openPermissions)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2697);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6804);



// Anyone can comment, and each look-up spends the repository's hourly allowance of requests.
const MAX_OUTSIDERS = 30;
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];
function openPermissions(github) {
    const known = new Map();
    const notices = new Set();
    async function lookUp(username) {
        const request = github.octokit.repos.getCollaboratorPermissionLevel({ ...github.home, username });
        const purpose = { to: `read the permission of ${username}`, needs: 'metadata: read' };
        const found = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .answer */ .ZF)(purpose, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }), request));
        const level = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([401, 403], found.then((body) => body?.permission ?? 'none'));
        if (level === null)
            notices.add('Comments were ignored: this github-token cannot tell who has write permission.');
        return level === 'admin' || level === 'write';
    }
    async function canWrite(login) {
        if (login === null || (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w2)(login))
            return false;
        const writes = known.get(login) ?? (await lookUp(login));
        known.set(login, writes);
        return writes;
    }
    return {
        canWrite,
        async byWriters(comments) {
            const authors = (wanted) => comments.filter(({ association }) => wanted(association)).map(({ author }) => author);
            // A private member of the organisation shows as a contributor or as nobody.
            const outsiders = new Set([
                ...authors((association) => association === 'CONTRIBUTOR'),
                ...authors((association) => !INSIDERS.includes(association)),
            ]);
            if (outsiders.size > MAX_OUTSIDERS) {
                notices.add(`Only ${MAX_OUTSIDERS} of ${outsiders.size} outside commenters were checked for write permission.`);
            }
            const insiders = authors((association) => INSIDERS.includes(association));
            for (const login of [...insiders, ...[...outsiders].slice(0, MAX_OUTSIDERS)])
                await canWrite(login);
            return comments.filter(({ author }) => author !== null && known.get(author));
        },
        notices: () => [...notices],
    };
}


/***/ })

};
