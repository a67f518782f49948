export const id = 5921;
export const ids = [5921];
export const modules = {

/***/ 8447:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ fetchPullChange),
/* harmony export */   _: () => (/* binding */ LOST_COMMITS)
/* harmony export */ });
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14014);
/* harmony import */ var _workspace_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43161);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4093);
// Fetches a pull request's change with git, since a host's API cuts a large diff short.




const LOST_COMMITS = {
    cause: 'github',
    reason: "The host no longer has the pull request's commits, or cannot tell them from the base branch.",
    remedy: 'In a clone, run issuegate audit with --base and --head.',
};
/** The change from the merge base. Git finds that, unless the host has named it. */
async function fetchPullChange({ repositoryUrl, token }, pull, timeoutSeconds) {
    // A fork's commits are in the base repository too.
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    const remote = { url: `${repositoryUrl}.git`, token, signal };
    const base = pull.mergeBase ?? (await withRetries(() => (0,_workspace_change_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchMergeBase */ .sl)(remote, pull), signal));
    return withRetries(() => (0,_workspace_change_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchChange */ .$G)(remote, { base, head: pull.head }), signal);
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

/***/ 22212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: () => (/* binding */ repositoryUrl),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   P: () => (/* binding */ query),
/* harmony export */   S4: () => (/* binding */ allPages),
/* harmony export */   Uk: () => (/* binding */ readResponse),
/* harmony export */   Y0: () => (/* binding */ MAX_PAGES)
/* harmony export */ });
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11267);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69380);
/* harmony import */ var _http_pages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46216);
/* harmony import */ var _http_retrying_fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44865);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27839);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31857);







const MAX_PAGES = 50;
function refusal({ to, needs }, status, detail) {
    const remedies = [
        `Give the token "${needs}" in the workflow's permissions.`,
        `Check that it exists and that github-token has "${needs}".`,
    ];
    return new _requests_js__WEBPACK_IMPORTED_MODULE_3__/* .HostError */ .dh({ host: 'GitHub', to, remedies }, status, detail);
}
function connect(host, home) {
    const silent = () => { };
    const octokit = new _octokit_rest__WEBPACK_IMPORTED_MODULE_4__/* .Octokit */ .E({
        auth: host.token,
        baseUrl: host.apiUrl,
        userAgent: `issuegate/${_core_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x}`,
        request: { fetch: (0,_http_retrying_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .retryingFetch */ .X)() },
        log: { debug: silent, info: silent, warn: silent, error: silent },
    });
    octokit.hook.before('request', (options) => {
        options.headers['x-github-api-version'] = '2022-11-28';
    });
    return { host, home, octokit };
}
function repositoryUrl({ host, home }) {
    return `${host.serverUrl}/${(0,_address_js__WEBPACK_IMPORTED_MODULE_2__/* .fullName */ .fq)(home)}`;
}
/** The validated body of a REST answer; anything else is a HostError. */
async function readResponse(purpose, schema, request) {
    const { data } = await request.catch((error) => {
        throw refusal(purpose, error.status ?? 500, error.message);
    });
    return validated(purpose, schema, data);
}
async function allPages(purpose, item, request) {
    const limit = {
        maxPages: MAX_PAGES,
        reason: `Could not ${purpose.to}: the list has over ${MAX_PAGES * 100} entries.`,
        remedy: 'Continue in a new issue or pull request.',
    };
    return (0,_http_pages_js__WEBPACK_IMPORTED_MODULE_0__/* .collectPages */ .V)(async (page = 1) => {
        const items = await readResponse(purpose, zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(item), request({ page, per_page: 100 }));
        return { items, next: items.length < 100 ? null : page + 1 };
    }, limit);
}
const graphSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    data: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    errors: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().default(''), message: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).default([]) }))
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
        throw refusal(purpose, STATUS_OF_ERROR[error.type] ?? 502, error.message);
    return validated(purpose, schema, data);
}
function validated(purpose, schema, data) {
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    throw refusal(purpose, 502, `an unexpected answer at "${parsed.error.issues[0]?.path.join('.')}"`);
}


/***/ }),

/***/ 87821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ deleteComment),
/* harmony export */   eT: () => (/* binding */ createComment),
/* harmony export */   lb: () => (/* binding */ loadComments),
/* harmony export */   rD: () => (/* binding */ commentPage),
/* harmony export */   r_: () => (/* binding */ COMMENTS),
/* harmony export */   vv: () => (/* binding */ updateComment)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49567);
/* harmony import */ var _http_pages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46216);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31857);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22212);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51587);
// The conversation of a pull request or an issue.





const WRITING = { to: 'post the comment', needs: 'pull-requests: write' };
const COMMENTS = `comments(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes { fullDatabaseId url body createdAt authorAssociation lastEditedAt viewerDidAuthor author ${_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTOR */ .W1} editor ${_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTOR */ .W1} }
}`;
const COMMENTS_QUERY = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    item: issueOrPullRequest(number: $number) { ... on Issue { ${COMMENTS} } ... on PullRequest { ${COMMENTS} } }
  }
}`;
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .ai(),
    url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    createdAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    authorAssociation: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    author: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .actor */ .eN,
    editor: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .actor */ .eN,
})
    .transform(({ fullDatabaseId, authorAssociation, lastEditedAt, viewerDidAuthor, editor, ...rest }) => ({
    ...rest,
    id: fullDatabaseId,
    association: authorAssociation,
    edited: lastEditedAt !== null,
    ours: viewerDidAuthor,
    authentic: lastEditedAt === null || editor === rest.author,
}));
const commentPage = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pageInfo: _graph_js__WEBPACK_IMPORTED_MODULE_3__/* .pageInfo */ .Iq, nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .nodes */ .a9)(commentSchema) });
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ item: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ comments: commentPage }) }) });
/** Give the `first` page if another query has already brought it. */
function loadComments(github, number, first) {
    const purpose = { to: `read the comments of #${number}`, needs: 'pull-requests: read' };
    // GitHub closes a conversation at 2,500 comments, which is half of this.
    const limit = {
        maxPages: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PAGES */ .Y0,
        reason: `#${number} has too many comments.`,
        remedy: 'Open a new pull request.',
    };
    return (0,_http_pages_js__WEBPACK_IMPORTED_MODULE_0__/* .collectPages */ .V)(async (after) => {
        if (first && after === undefined)
            return (0,_http_pages_js__WEBPACK_IMPORTED_MODULE_0__/* .connectionPage */ .y)(first);
        const request = { query: COMMENTS_QUERY, variables: { ...github.home, number, after } };
        return (0,_http_pages_js__WEBPACK_IMPORTED_MODULE_0__/* .connectionPage */ .y)((await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .query */ .P)(github, purpose, answerSchema, request)).repository.item.comments);
    }, limit);
}
function createComment(github, number, body) {
    const request = () => github.octokit.issues.createComment({ ...github.home, issue_number: number, body });
    return (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .commentOnce */ .ZD)(body, () => (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .readResponse */ .Uk)(WRITING, zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }), request()), () => loadComments(github, number));
}
async function updateComment({ octokit, home }, id, body) {
    const request = octokit.issues.updateComment({ ...home, comment_id: id, body });
    return (await (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .nullOnStatus */ .zY)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .readResponse */ .Uk)(WRITING, zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J(), request))) !== null;
}
async function deleteComment({ octokit, home }, id) {
    await (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .nullOnStatus */ .zY)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .readResponse */ .Uk)(WRITING, zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J(), octokit.issues.deleteComment({ ...home, comment_id: id })));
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
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _core_text_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79669);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22212);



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

/***/ 45560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ DEPENDABOT),
/* harmony export */   JZ: () => (/* binding */ loadPullRequest),
/* harmony export */   RH: () => (/* binding */ loadPublicPull),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   g3: () => (/* binding */ commitsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31857);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27839);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22212);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87821);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51587);






const DEPENDABOT = 'dependabot[bot]';
const PULL_REQUEST = `query($owner: String!, $repo: String!, $number: Int!, $after: String, $current: String!, $proposed: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    id isPrivate defaultBranchRef { name }
    current: object(expression: $current) { ... on Blob { text } }
    proposed: object(expression: $proposed) { ... on Blob { text } }
    pullRequest(number: $number) {
      state isDraft isCrossRepository title body lastEditedAt headRefOid headRefName baseRefOid baseRefName author ${_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTOR */ .W1}
      baseRef { target { oid } }
      timelineItems(last: 10, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes { ... on HeadRefForcePushedEvent { beforeCommit { oid } } }
      }
      labels(first: 100) { nodes { name } }
      ${_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .CLOSING_ISSUES */ .VO}
      ${_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENTS */ .r_}
    }
  }
}`;
// A folder or a binary file has no text: that must read as a broken config, not as none.
const fileText = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish() })
    .nullable()
    .transform((blob) => blob && (blob.text ?? '\0'));
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    viewer: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    repository: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        isPrivate: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
        defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullable(),
        current: fileText,
        proposed: fileText,
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            state: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            isDraft: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
            isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
            title: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            body: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
            headRefOid: _address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk,
            headRefName: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            baseRefOid: _address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk,
            baseRefName: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            author: _graph_js__WEBPACK_IMPORTED_MODULE_4__/* .actor */ .eN,
            baseRef: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ target: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ oid: _address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk }) }).nullable(),
            labels: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })) }),
            timelineItems: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ beforeCommit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ oid: _address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk }).nullable() })) }),
            closingIssuesReferences: _graph_js__WEBPACK_IMPORTED_MODULE_4__/* .closingIssues */ .aE,
            comments: _comments_js__WEBPACK_IMPORTED_MODULE_3__/* .commentPage */ .rD,
        }),
    }),
});
/** Takes one request, and one more for each further 100 comments. */
async function loadPullRequest(github, number, configPath) {
    const files = { current: `HEAD:${configPath}`, proposed: `refs/pull/${number}/head:${configPath}` };
    const { viewer, repository } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .query */ .P)(github, reading(number), answerSchema, {
        query: PULL_REQUEST,
        variables: { ...github.home, number, ...files },
    });
    const pull = repository.pullRequest;
    return {
        number,
        repositoryId: repository.id,
        inPrivate: repository.isPrivate,
        open: pull.state === 'OPEN',
        merged: pull.state === 'MERGED',
        draft: pull.isDraft,
        fork: pull.isCrossRepository,
        untrusted: pull.isCrossRepository || pull.author === DEPENDABOT,
        author: pull.author,
        title: pull.title,
        body: pull.body,
        editedAt: pull.lastEditedAt,
        head: pull.headRefOid,
        branch: pull.headRefName,
        replaced: pull.timelineItems.nodes.flatMap(({ beforeCommit }) => beforeCommit?.oid ?? []).toReversed(),
        // After a merge the branch holds the head, which would leave no change.
        base: (pull.state === 'OPEN' && pull.baseRef?.target.oid) || pull.baseRefOid,
        baseBranch: pull.baseRefName,
        intoDefault: pull.state === 'OPEN' && pull.baseRefName === repository.defaultBranchRef?.name,
        labels: pull.labels.nodes.map((label) => label.name),
        closing: pull.closingIssuesReferences,
        comments: await (0,_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .loadComments */ .lb)(github, number, pull.comments),
        viewer: viewer.login,
        config: { current: repository.current, proposed: repository.proposed },
    };
}
const publicSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    state: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    draft: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().default(false),
    title: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    user: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullable(),
    labels: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    head: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ sha: _address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk, ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), repo: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).nullable() }),
    base: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        sha: _address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk,
        ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        repo: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), private: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(), default_branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    }),
});
/** Uses REST, because GraphQL needs a token. REST does not show the issues that were linked by hand. */
async function loadPublicPull(github, number) {
    const request = github.octokit.pulls.get({ ...github.home, pull_number: number });
    const { state, draft, title, body, user, labels, head, base } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .readResponse */ .Uk)(reading(number), publicSchema, request);
    return {
        title,
        body: body ?? '',
        author: user?.login ?? null,
        draft,
        labels: labels.map(({ name }) => name),
        head: head.sha,
        branch: head.ref,
        fork: head.repo?.id !== base.repo.id,
        // The commit that REST names may be older than what the author has merged in.
        base: state === 'open' ? base.ref : base.sha,
        inPrivate: base.repo.private,
        closing: [],
        intoDefault: base.ref === base.repo.default_branch,
    };
}
async function headOf({ octokit, home }, number) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ sha: _address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk }) });
    const pull = await (0,_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .nullOnStatus */ .zY)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .readResponse */ .Uk)(reading(number), schema, octokit.pulls.get({ ...home, pull_number: number })));
    return pull?.state === 'open' ? pull.head.sha : null;
}
async function commitsOf({ octokit, home }, number) {
    const listing = (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .allPages */ .S4)(reading(number), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ sha: _address_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk }), (page) => octokit.pulls.listCommits({ ...home, pull_number: number, ...page }));
    return ((await (0,_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .nullOnStatus */ .zY)([403, 404], listing)) ?? []).map(({ sha }) => sha);
}
function reading(number) {
    return { to: `read pull request #${number}`, needs: 'pull-requests: read, contents: read' };
}


/***/ }),

/***/ 65921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openHost: () => (/* binding */ openHost)
});

// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/adapters/http/retrying-fetch.js
var retrying_fetch = __webpack_require__(44865);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/core/render/comment.js
var comment = __webpack_require__(92992);
// EXTERNAL MODULE: ./build/compiled/core/result/issue.js + 1 modules
var result_issue = __webpack_require__(59191);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/sources.js
var sources = __webpack_require__(5403);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/address.js
var address = __webpack_require__(27839);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/change.js
var change = __webpack_require__(8447);
// EXTERNAL MODULE: ./build/compiled/core/text/links.js
var text_links = __webpack_require__(68683);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/tracker.js
var tracker = __webpack_require__(35669);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/links.js
// How a pull request links the issues of its own code host.



const MAX_NAMED = 10;
function refOf(connection, name) {
    return `${(0,address/* sameName */.q)((0,address/* fullName */.fq)(name), (0,address/* fullName */.fq)(connection.home)) ? '' : (0,address/* fullName */.fq)(name)}#${name.number}`;
}
function issueNamed(connection, ref) {
    return (0,text_links/* parseIssueRef */._Y)(ref, homeOf(connection));
}
/** The host's list can lag, or be empty for a base other than the default branch. So we also parse the description. */
function linksOf(connection, pull, named) {
    const written = (0,text_links/* findLinks */.t5)(pull.body, homeOf(connection), pull.intoDefault);
    const key = (name) => refOf(connection, name).toLowerCase();
    const links = new Map(written.map((link) => [key(link), link]));
    for (const name of pull.closing)
        links.set(key(name), { ...name, link: 'closes' });
    if (named === undefined)
        return [...links.values()];
    const name = issueNamed(connection, named);
    return name ? [links.get(key(name)) ?? { ...name, link: 'named' }] : [];
}
/** Names the issues that are mentioned but not linked, in case the author meant to link them. */
function unlinkedNotices(connection, { body }, links) {
    const linked = new Set(links.map((link) => refOf(connection, link).toLowerCase()));
    const named = (links.length > 0 ? text_links/* listedAfterLinks */.pR : text_links/* findMentions */.d6)(body, homeOf(connection));
    const refs = [...new Set(named.map((name) => refOf(connection, name)))].filter((ref) => !linked.has(ref.toLowerCase()));
    const [first] = refs;
    if (!first)
        return [];
    const shown = [...refs.slice(0, MAX_NAMED), ...(refs.length > MAX_NAMED ? [`${refs.length - MAX_NAMED} more`] : [])];
    return [
        `Mentioned but not linked, so not audited: ${shown.join(', ')}. Each issue needs its own word, as in "Closes ${first}" or "Part of ${first}".`,
    ];
}
function homeOf(connection) {
    return { ...connection.home, serverUrl: connection.host.serverUrl };
}
/** `private` means that the repository is another one, is private, and is listed in `allowed`. */
async function repositoryAccess({ home }, name, allowed, lookUp) {
    if ((0,address/* sameName */.q)((0,address/* fullName */.fq)(name), (0,address/* fullName */.fq)(home)))
        return 'readable';
    const repository = await lookUp();
    if (!repository)
        return 'forbidden';
    if (!repository.private)
        return 'readable';
    const listed = allowed.some((entry) => (0,address/* sameName */.q)(entry, (0,address/* fullName */.fq)(name)) || (0,address/* sameName */.q)(entry, `${name.owner}/*`));
    return listed ? 'private' : 'forbidden';
}
/** A missing issue and a forbidden one get the same message, so that it does not reveal which issues exist. */
function hiddenIssue(ref) {
    const reason = `${ref} does not exist, or is in a repository that issuegate may not read.`;
    const remedy = 'Correct the link. For a private repository, list it in allow-repos and give a github-token that can read it.';
    return (0,tracker/* mergeLinkedIssues */.IK)({ unread: [(0,tracker/* unreadable */.O$)(ref, reason, remedy)] });
}
function notAnIssue(ref) {
    const unread = (0,tracker/* unreadable */.O$)(ref, `${ref} is a pull request, not an issue.`, 'Link an issue.');
    return (0,tracker/* mergeLinkedIssues */.IK)({ unread: [{ ...unread, kind: 'pull-request' }] });
}

// EXTERNAL MODULE: ./build/compiled/adapters/hosts/requests.js
var requests = __webpack_require__(31857);
// EXTERNAL MODULE: ./build/compiled/core/result/records.js
var records = __webpack_require__(71114);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/status-link.js
// Stores a status's notes in the query of its link. A later run can read them there with no key and no comment.

/** Links of version 1 have no `v`, and lack only the parameters that were added since. */
const VERSION = '2';
/** What browsers and proxies safely accept. The ids that can be waived are listed only as far as they fit. */
const MAX_LINK_CHARACTERS = 2000;
function linkWithNotes({ runUrl, notes }) {
    const { pull, run, failure, commands, inputs, overridden, blockedByOtherPull } = notes;
    const link = new URL(runUrl);
    const add = (name, value) => {
        if (value !== undefined && value !== null && value !== false)
            link.searchParams.append(name, String(value));
    };
    add('pr', pull);
    add('v', VERSION);
    add('run', run);
    add('inputs', inputs);
    add('overridden', overridden);
    add('twin', blockedByOtherPull);
    add('ruled', failure?.at);
    if (failure && failure.reasons.length > 0)
        add('text', failure.description);
    for (const reason of failure?.reasons ?? [])
        add(...encodeReason(reason));
    add('seen', commands?.seen);
    add('disputed', commands?.disputed.join('.') || null);
    add('tries', commands?.outsiderDisputes || null);
    for (const { comment, index, source, fingerprint, name } of commands?.bindings ?? [])
        add('waived', [comment, index, source ?? fingerprint, name].join('.'));
    for (const { source, fingerprint, name } of commands?.shown ?? []) {
        const entry = `${source ?? fingerprint}.${name}`;
        if (`${link.href}&shown=${encodeURIComponent(entry)}`.length > MAX_LINK_CHARACTERS)
            break;
        add('shown', entry);
    }
    return link.href;
}
function encodeReason(reason) {
    switch (reason.kind) {
        case 'issue':
            return ['failed', [reason.link, reason.textKey, reason.since, reason.ref].join(',')];
        case 'check':
            return ['failed', `,,,${reason.name}`];
        case 'regression':
            return ['broke', [reason.id, reason.fingerprint, ...reason.inputs].join('.')];
        case 'unspecified':
            return ['failed', ',,,*'];
    }
}
function statusFromLink(link, status) {
    const [runUrl = '', query] = link.split('?');
    const parameters = new URLSearchParams(query);
    const run = parameters.get('run');
    const notes = {
        pull: Number(parameters.get('pr')) || null,
        run,
        failure: run === null ? failureFromDescription(status) : failureIn(parameters),
        commands: commandsIn(parameters),
        inputs: parameters.get('inputs') ?? undefined,
        overridden: parameters.has('overridden'),
        blockedByOtherPull: parameters.has('twin'),
    };
    return { ...status, runUrl, notes };
}
function failureIn(parameters) {
    const at = parameters.get('ruled');
    if (at === null)
        return undefined;
    const failed = parameters.getAll('failed').map((value) => {
        const [link, textKey = '', since = '', ...name] = value.split(',');
        const kind = records/* linkKindSchema */.O4.safeParse(link).data;
        return kind
            ? { kind: 'issue', ref: name.join(','), link: kind, textKey, since, requirements: [] }
            : (0,records/* reasonNamed */.W5)(name.join(','));
    });
    const broke = parameters.getAll('broke').map((value) => {
        const [id = '', fingerprint = '', ...inputs] = value.split('.');
        return { kind: 'regression', id, fingerprint, inputs };
    });
    return { at, description: parameters.get('text') ?? '', reasons: [...failed, ...broke] };
}
/** The first release left nothing but its headline. */
function failureFromDescription({ state, description, at }) {
    if (!/^(?:Missing|Partial|Satisfied):/.test(description))
        return undefined;
    const ref = / of (\S*#\d+) met/.exec(description)?.[1];
    const reason = ref
        ? { kind: 'issue', ref, link: 'closes', textKey: '', since: at, requirements: [] }
        : { kind: 'unspecified' };
    return { at, description: '', reasons: state === 'success' ? [] : [reason] };
}
/** The link holds one digest for each entry, which is then tried as both its fingerprint and its source. */
function commandsIn(parameters) {
    if (!parameters.has('seen'))
        return undefined;
    const waivable = ([key = '', ...name]) => ({ name: name.join('.'), fingerprint: key, source: key });
    return {
        seen: Number(parameters.get('seen')) || 0,
        disputed: parameters.get('disputed')?.split('.') ?? [],
        outsiderDisputes: Number(parameters.get('tries')) || 0,
        shown: parameters.getAll('shown').map((value) => waivable(value.split('.'))),
        bindings: parameters.getAll('waived').map((value) => {
            const [comment, index, ...rest] = value.split('.');
            return { ...waivable(rest), comment: Number(comment), index: Number(index) };
        }),
    };
}

// EXTERNAL MODULE: ./build/compiled/core/text/json.js
var json = __webpack_require__(93946);
// EXTERNAL MODULE: ./build/compiled/adapters/http/pages.js
var pages = __webpack_require__(46216);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/gitea/client.js
// Requests to Gitea's REST API. Forgejo has the same API.






const MAX_PAGES = 100;
const PAGE_SIZE = 50;
const REMEDIES = [
    "Give a github-token that may do this. A job for a fork's pull request needs a bot account's token.",
    'Check that it exists and that github-token can read it.',
];
const user = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), id: schemas/* number */.aig() }).nullable();
/** Gitea gives local times, and ours are compared and stored as text. */
const time = schemas/* string */.YjP().transform((text) => new Date(text).toISOString());
/** Gitea gives null for an empty list. */
function listOf(item) {
    return schemas/* array */.YOg(item.nullable())
        .nullish()
        .transform((items) => items?.filter((each) => each !== null) ?? []);
}
function connect({ serverUrl, apiUrl, token, owner, repo }) {
    const fetch = (0,retrying_fetch/* retryingFetch */.X)();
    const home = { owner, repo };
    async function send({ to, path, method, body, query = {} }, schema) {
        const url = new URL(apiUrl + (path.startsWith('/') ? path : `/repos/${(0,address/* fullName */.fq)(home)}${path && '/'}${path}`));
        for (const [name, value] of Object.entries(query))
            url.searchParams.set(name, String(value));
        // A request encodes the body, and gives a form its boundary.
        const encoded = body instanceof FormData ? new Response(body) : body && Response.json(body);
        const headers = {
            ...(token && { authorization: `token ${token}` }),
            ...(encoded && { 'content-type': encoded.headers.get('content-type') ?? '' }),
        };
        const sent = encoded ? Buffer.from(await encoded.arrayBuffer()) : null;
        const response = await fetch(url.href, { method: method ?? 'GET', headers, body: sent });
        const answer = (0,json/* parseOrKeep */.y)(await response.text());
        const refusal = { host: 'Gitea', to, remedies: REMEDIES };
        if (!response.ok) {
            const message = schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).safeParse(answer).data?.message;
            throw new requests/* HostError */.dh(refusal, response.status, message || response.statusText);
        }
        const parsed = schema.safeParse(answer);
        if (parsed.success)
            return parsed.data;
        throw new requests/* HostError */.dh(refusal, 502, `an unexpected answer at "${parsed.error.issues[0]?.path.join('.')}"`);
    }
    return {
        host: { serverUrl, token },
        home,
        repositoryUrl: `${serverUrl}/${(0,address/* fullName */.fq)(home)}`,
        send,
        // A server can be set to give shorter pages, so only an empty page is the end.
        list: (request, item, isLast = () => false) => (0,pages/* collectPages */.V)(async (page = 1) => {
            const items = await send({ ...request, query: { ...request.query, page, limit: PAGE_SIZE } }, listOf(item));
            return { items, next: items.length === 0 || items.some(isLast) ? null : page + 1 };
        }, {
            maxPages: MAX_PAGES,
            reason: `Could not ${request.to}: the list has over ${MAX_PAGES} pages.`,
            remedy: 'Continue in a new issue or pull request.',
        }),
    };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/gitea/people.js
// Who this run is, and who has write permission.




/** The account of a job's own token. Jobs for forks have it too, so what it wrote proves nothing. */
const JOB_ACCOUNT = 'gitea-actions';
function openPeople(gitea) {
    const account = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
    const known = new Map();
    let viewer;
    let assignable;
    async function loadAssignable() {
        const listing = gitea.send({ to: 'see who has write permission', path: 'assignees' }, listOf(account));
        return ((await (0,requests/* nullOnStatus */.zY)([401], listing)) ?? []).map(({ login }) => login);
    }
    /**
     * Any token can list who may be assigned. That is everyone who may write code, but also those who may only write
     * issues. An owner's token can ask for more, although it is told "none" for a member of a team.
     */
    async function lookUp(login) {
        if (!(await (assignable ??= loadAssignable())).some((each) => (0,address/* sameName */.q)(each, login)))
            return false;
        const request = {
            to: `read the permission of ${login}`,
            path: `collaborators/${encodeURIComponent(login)}/permission`,
        };
        const found = await (0,requests/* nullOnStatus */.zY)([403, 404], gitea.send(request, schemas/* object */.Ikc({ permission: schemas/* string */.YjP() })));
        return found?.permission !== 'read';
    }
    function canWrite(login) {
        if (login === null)
            return Promise.resolve(false);
        const answer = known.get(login) ?? lookUp(login);
        known.set(login, answer);
        return answer;
    }
    async function loadViewer() {
        return (await gitea.send({ to: "read the token's own account", path: '/user' }, account)).login;
    }
    return {
        viewer: () => (viewer ??= gitea.host.token ? loadViewer() : Promise.resolve('')),
        canWrite,
        async byWriters(comments) {
            const writes = await Promise.all(comments.map(({ author }) => canWrite(author)));
            return comments.filter((_, index) => writes[index]);
        },
    };
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/gitea/comments.js
// Comments in a conversation, and comments on lines.





const EVIDENCE = 'evidence.html';
const identified = schemas/* object */.Ikc({ id: schemas/* number */.aig() });
const commentSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    html_url: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    user: user,
    created_at: time,
    updated_at: time,
});
/** Gitea does not say who edited a comment, so only one that was never edited is authentic. `repository` is another one's path. */
async function loadComments(gitea, number, viewer, repository) {
    const request = {
        to: `read the comments of #${number}`,
        path: `${repository ? `${repository}/` : ''}issues/${number}/comments`,
    };
    const comments = await gitea.send(request, listOf(commentSchema));
    return comments
        .toSorted((a, b) => a.id - b.id)
        .map(({ id, html_url: url, body, user: author, created_at: createdAt, updated_at: updatedAt }) => ({
        id,
        url,
        body,
        author: author?.login ?? null,
        association: '',
        createdAt,
        edited: updatedAt !== createdAt,
        ours: author?.login === viewer,
        authentic: updatedAt === createdAt && author?.login !== JOB_ACCOUNT,
    }));
}
function createComment(gitea, number, body, viewer) {
    const request = {
        to: 'post the comment',
        method: 'POST',
        path: `issues/${number}/comments`,
        body: { body },
    };
    return (0,requests/* commentOnce */.ZD)(body, () => gitea.send(request, identified), () => loadComments(gitea, number, viewer));
}
async function updateComment(gitea, id, body) {
    const request = { to: 'update the comment', method: 'PATCH', path: `issues/comments/${id}`, body: { body } };
    return (await (0,requests/* nullOnStatus */.zY)([404], gitea.send(request, schemas/* unknown */.L5J()))) !== null;
}
async function deleteComment(gitea, id) {
    await (0,requests/* nullOnStatus */.zY)([404], gitea.send({ to: 'delete the comment', method: 'DELETE', path: `issues/comments/${id}` }, schemas/* unknown */.L5J()));
}
/** A server with the default settings refuses an HTML file, but takes it compressed. */
async function attachEvidence(gitea, comment, page) {
    const [to, path] = ['attach the evidence page', `issues/comments/${comment}/assets`];
    const earlier = await gitea.send({ to, path }, listOf(identified.extend({ name: schemas/* string */.YjP() })));
    const upload = (name, content) => {
        const body = new FormData();
        body.set('attachment', new Blob([content]), name);
        return gitea.send({ to, path, method: 'POST', body }, identified);
    };
    if (!(await (0,requests/* nullOnStatus */.zY)([400, 422], upload(EVIDENCE, page))))
        await upload(`${EVIDENCE}.gz`, (0,external_node_zlib_.gzipSync)(page));
    for (const { id } of earlier.filter(({ name }) => name.startsWith(EVIDENCE)))
        await (0,requests/* nullOnStatus */.zY)([404], gitea.send({ to, path: `${path}/${id}`, method: 'DELETE' }, schemas/* unknown */.L5J()));
}
async function ownLineComments(gitea, { number, viewer }) {
    const [to, path] = ['read the review comments', `pulls/${number}/reviews`];
    const reviews = await gitea.list({ to, path }, identified.extend({ user: user }));
    const comments = [];
    for (const { id } of reviews.filter((review) => review.user?.login === viewer))
        comments.push(...(await gitea.send({ to, path: `${path}/${id}/comments` }, listOf(identified.extend({ body: schemas/* string */.YjP() })))));
    return comments;
}
/** A comment here is on one line, and not on a range. */
async function postLineComments(gitea, pull, intro, comments) {
    const review = {
        event: 'COMMENT',
        commit_id: pull.head,
        body: intro,
        comments: comments.map(({ path, side, end, body }) => ({
            path,
            body,
            [side === 'head' ? 'new_position' : 'old_position']: end,
        })),
    };
    const request = {
        to: 'post the review comments',
        method: 'POST',
        path: `pulls/${pull.number}/reviews`,
        body: review,
    };
    await (0,requests/* createOnce */.Ur)(() => gitea.send(request, schemas/* unknown */.L5J()), async () => (await ownLineComments(gitea, pull)).some(({ body }) => body.trim() === comments[0]?.body.trim()));
}

// EXTERNAL MODULE: ./build/compiled/core/text/time.js
var text_time = __webpack_require__(79669);
// EXTERNAL MODULE: ./build/compiled/adapters/http/picture.js
var picture = __webpack_require__(4910);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/relatives.js
var relatives = __webpack_require__(91528);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/gitea/issues.js
// Gitea's issues. They have no sub-issues, and no history of their text.











const issueSchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    comments: schemas/* number */.aig(),
    pull_request: schemas/* unknown */.L5J().optional(),
});
/** A keyword in the title counts too, and a merge into any branch closes the issue. A full URL does not close it. */
function giteaLinks(gitea, { title, body }, named) {
    const text = `${title}\n\n${body}`;
    const closed = (0,text_links/* findLinks */.t5)(text.replace(/https?:\/\/\S+/g, 'URL'), homeOf(gitea), true).filter(({ link }) => link === 'closes');
    const isClosed = (link) => closed.some((each) => refOf(gitea, each) === refOf(gitea, link));
    return linksOf(gitea, { body: text, closing: [], intoDefault: true }, named).map((link) => link.link === 'closes' && !isClosed(link) ? { ...link, link: 'named' } : link);
}
function giteaIssues(reader, settings, pull) {
    const { gitea } = reader;
    const access = {
        ...reader,
        allowed: settings['allow-repos'],
        quote: pull.inPrivate || settings['quote-private-issues'],
    };
    return {
        owns: (name) => issueNamed(gitea, name) !== null,
        async linked(moment) {
            const links = giteaLinks(gitea, pull);
            return (0,tracker/* mergeLinkedIssues */.IK)(await loadIssues(access, links, moment), {
                notices: unlinkedNotices(gitea, pull, links),
            });
        },
        named: (name, moment) => loadIssues(access, giteaLinks(gitea, pull, name), moment),
        dated: false,
    };
}
/** With `moment`, later comments are left out. The issue's own text is always today's. */
function loadIssues(reader, links, moment) {
    const { gitea } = reader;
    const read = async (ref) => {
        const name = issueNamed(gitea, ref);
        return name ? loadIssue(reader, name, moment) : (0,tracker/* mergeLinkedIssues */.IK)();
    };
    return (0,relatives/* readWithRelatives */.S)(links.map((link) => ({ ref: refOf(gitea, link), link: link.link })), read);
}
async function loadIssue(reader, name, moment) {
    const { gitea, people, env } = reader;
    const ref = refOf(gitea, name);
    const [to, path] = [`read ${ref}`, `/repos/${(0,address/* fullName */.fq)(name)}`];
    const access = await repositoryAccess(gitea, name, reader.allowed, () => (0,requests/* nullOnStatus */.zY)([403, 404], gitea.send({ to, path }, schemas/* object */.Ikc({ private: schemas/* boolean */.zMY(), internal: schemas/* boolean */.zMY() }))).then((found) => found && { private: found.private || found.internal }));
    const request = { to, path: `${path}/issues/${name.number}` };
    const found = access !== 'forbidden' &&
        (await (0,requests/* nullOnStatus */.zY)(ref.startsWith('#') ? [404] : [403, 404], gitea.send(request, issueSchema)));
    if (!found)
        return hiddenIssue(ref);
    if (found.pull_request)
        return notAnIssue(ref);
    const comments = found.comments > 0 ? await loadComments(gitea, name.number, '', path) : [];
    const earlier = comments.filter(({ createdAt }) => !moment || (0,text_time/* isBefore */.Y)(createdAt, moment));
    const amending = await people.byWriters(earlier.filter(({ body }) => (0,result_issue/* mayAmend */.P1)(body)));
    // Only a seal can tell the gate's own comment here, so none of these is authentic.
    const ofGate = moment ? [] : comments.filter(({ body }) => body.startsWith(result_issue/* ISSUE_COMMENT_START */.fX));
    const issue = {
        ...(0,result_issue/* plainIssue */._9)(ref, found.title, found.body),
        url: found.html_url,
        amendments: amending
            .filter(({ edited }) => !edited)
            .map(({ author, url, body }) => ({ author: author ?? '', url, text: body })),
        ...(ofGate.length > 0 && { gateComments: ofGate.map(({ body }) => ({ body, authentic: false })) }),
        ...(found.state === 'closed' && { closed: true }),
        confidential: access === 'private' && !reader.quote,
        picture: (address) => loadPicture(gitea, `${found.html_url}/`, address, env),
    };
    const notices = [
        ...amending
            .filter(({ edited }) => edited)
            .map(({ author }) => `An edited comment by ${author} on ${ref} was left out, since Gitea does not say who edited it. If it changes what is asked, post it again.`),
        ...(moment ? ["Gitea keeps no history of an issue's text, so today's text was used."] : []),
    ];
    return (0,tracker/* mergeLinkedIssues */.IK)({ issues: [issue], notices: [...new Set(notices)] });
}
/** The editor writes an attachment's address as a path. */
function loadPicture({ host: { serverUrl, token } }, page, address, env) {
    const id = /(?:^|\/)attachments\/([\da-f-]{36})$/i.exec(address)?.[1];
    const isHere = URL.parse(address, page)?.origin === new URL(serverUrl).origin;
    const url = id && isHere ? `${serverUrl}/attachments/${id}` : '';
    return (0,picture/* fetchPicture */.H)(url, ({ href }) => href === url, env, token ? { authorization: `token ${token}` } : {});
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/gitea/pulls.js







const pullSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    html_url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY().default(false),
    merged_at: time.nullable(),
    updated_at: time,
    merge_base: schemas/* string */.YjP(),
    additions: schemas/* number */.aig().nullish(),
    deletions: schemas/* number */.aig().nullish(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    user: user,
    labels: listOf(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), ref: schemas/* string */.YjP(), label: schemas/* string */.YjP(), repo_id: schemas/* number */.aig() }),
    base: schemas/* object */.Ikc({
        sha: schemas/* string */.YjP(),
        ref: schemas/* string */.YjP(),
        repo: schemas/* object */.Ikc({ id: schemas/* number */.aig(), private: schemas/* boolean */.zMY(), default_branch: schemas/* string */.YjP() }),
    }),
});
function readPull(gitea, number) {
    const schema = pullSchema.refine(({ head }) => address/* commitId */.xk.safeParse(head.sha).success, { path: ['head', 'sha'] });
    return gitea.send({ to: `read pull request #${number}`, path: `pulls/${number}` }, schema);
}
function openPulls(gitea) {
    return gitea.list({ to: 'list the open pull requests', path: 'pulls', query: { state: 'open' } }, pullSchema);
}
function summaryOf({ title, body, user: author, draft, labels, head, base, state, merge_base, }) {
    // Anyone who can read the repository can open a pull request by pushing to refs/for, with no branch and no fork.
    const hasNoBranch = state === 'open' && head.ref.startsWith('refs/pull/');
    return {
        title,
        body,
        author: author?.login ?? null,
        draft,
        labels: labels.map(({ name }) => name),
        fork: head.repo_id !== base.repo.id || hasNoBranch,
        inPrivate: base.repo.private,
        head: head.sha,
        branch: head.label,
        // After a merge the branch holds the head, which would leave no change.
        base: state === 'open' ? base.sha : merge_base,
        closing: [],
        intoDefault: base.ref === base.repo.default_branch,
    };
}
async function loadPull(gitea, number, configPath, { viewer, comments }) {
    const pull = await readPull(gitea, number);
    const summary = summaryOf(pull);
    const [current, proposed, events] = await Promise.all([
        loadFile(gitea, configPath),
        loadFile(gitea, configPath, pull.head.sha),
        loadTimeline(gitea, number),
    ]);
    return {
        ...summary,
        number,
        repositoryId: String(pull.base.repo.id),
        open: pull.state === 'open',
        merged: pull.merged_at !== null,
        untrusted: summary.fork,
        // Gitea has no time for an edit. Any update may be one, but a comment's own can be dated a second after it.
        editedAt: new Date(Date.parse(pull.updated_at) - 1000).toISOString(),
        replaced: forcePushes(events).map(({ before }) => before),
        baseBranch: pull.base.ref,
        comments,
        viewer,
        config: { current, proposed },
    };
}
/** From the default branch, unless a commit is given. A folder or a link must read as a broken file, and not as none. */
async function loadFile(gitea, path, commit) {
    const address = `contents/${path.split('/').map(encodeURIComponent).join('/')}`;
    const file = schemas/* object */.Ikc({ content: schemas/* string */.YjP() }).transform(({ content }) => Buffer.from(content, 'base64').toString());
    return (0,requests/* nullOnStatus */.zY)([404], gitea.send({ to: `read ${path}`, path: address, query: commit ? { ref: commit } : {} }, file.catch('\0')));
}
async function commitsOf(gitea, number) {
    const request = {
        to: `read the commits of #${number}`,
        path: `pulls/${number}/commits`,
        query: { files: 'false', verification: 'false' },
    };
    return (await gitea.list(request, schemas/* object */.Ikc({ sha: address/* commitId */.xk }))).map(({ sha }) => sha).toReversed();
}
const eventSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    created_at: time,
    user: user,
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullable(),
});
/** Without a page number it comes whole. Its pages are filtered after they are cut, so an empty one is not the end. */
function loadTimeline(gitea, number) {
    return gitea.send({ to: `read the history of #${number}`, path: `issues/${number}/timeline` }, listOf(eventSchema));
}
const forcePushSchema = schemas/* object */.Ikc({ is_force_push: schemas/* literal */.euz(true), commit_ids: schemas/* tuple */.PVZ([address/* commitId */.xk, address/* commitId */.xk]) });
/** The latest first. */
function forcePushes(events) {
    return events.toReversed().flatMap(({ type, body, created_at: at }) => {
        const push = type === 'pull_push' ? forcePushSchema.safeParse((0,json/* parseOrKeep */.y)(body)).data : undefined;
        return push ? [{ before: push.commit_ids[0], at }] : [];
    });
}
async function lastLabelEvent(gitea, number, name) {
    const events = await loadTimeline(gitea, number);
    const added = events.findLast(({ type, body, label }) => type === 'label' && body === '1' && (0,address/* sameName */.q)(label?.name ?? '', name));
    return added
        ? { by: added.user?.login ?? null, at: added.created_at, forcedAt: forcePushes(events)[0]?.at ?? null }
        : null;
}
/** Gitea cannot sort by the time of the merge, but no merge is later than its pull request's last update. */
async function listMergedPulls(gitea, { last, until, otherLinks }) {
    let found = [];
    const collect = (pull) => {
        if (found.length === last && (0,text_time/* isBefore */.Y)(pull.updated_at, found.at(-1)?.mergedAt ?? ''))
            return true;
        if (pull.merged_at === null || (until !== null && (0,text_time/* isBefore */.Y)(until, pull.merged_at)))
            return false;
        const merged = asMerged(gitea, pull, pull.merged_at);
        merged.links ||= otherLinks(merged);
        const others = found.filter(({ number }) => number !== merged.number);
        if (merged.links > 0)
            found = [...others, merged]
                .toSorted((a, b) => b.mergedAt.localeCompare(a.mergedAt) || b.number - a.number)
                .slice(0, last);
        return false;
    };
    const query = { state: 'closed', sort: 'recentupdate' };
    await gitea.list({ to: 'list the merged pull requests', path: 'pulls', query }, pullSchema, collect);
    // The list does not have the size of each change.
    for (const pull of found) {
        const { additions, deletions } = await readPull(gitea, pull.number);
        pull.changedLines = (additions ?? 0) + (deletions ?? 0);
    }
    return found;
}
function asMerged(gitea, pull, mergedAt) {
    const { title, body, author, labels, inPrivate, closing, head, branch, fork, base } = summaryOf(pull);
    const shared = { title, author, labels, inPrivate, closing, head, branch, fork };
    const links = giteaLinks(gitea, pull).length;
    return {
        ...shared,
        number: pull.number,
        url: pull.html_url,
        mergedAt,
        changedLines: 0,
        description: body,
        links,
        bases: [base],
    };
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/gitea/host.js















const API = '/api/v1';
const GITEA = {
    knownApi: ({ apiUrl }) => (apiUrl?.endsWith(API) ? apiUrl : null),
    // A server that is closed to visitors gives the second answer.
    probe: {
        api: API,
        path: '/version',
        isAnswer: (_, text) => /^\{"(?:version"|message":"Only signed in user)/.test(text),
    },
    open: (address, env) => giteaHost(connect(address), env),
};
function giteaHost(gitea, env) {
    const people = openPeople(gitea);
    const { canWrite, byWriters } = people;
    const { repositoryUrl, home } = gitea;
    const remote = { repositoryUrl, token: gitea.host.token };
    const reader = { gitea, people, env };
    const commentsOf = async (number) => loadComments(gitea, number, await people.viewer());
    return {
        kind: 'Gitea',
        name: (0,address/* fullName */.fq)(home),
        hasToken: Boolean(gitea.host.token),
        repositoryUrl,
        fileLinks: { folder: 'src/commit', asSource: '?display=source' },
        maxCommentBytes: comment/* MAX_COMMENT_BYTES */.pJ,
        hasSuggestions: false,
        runUrl: ({ number }) => `${repositoryUrl}/actions/runs/${number}`,
        loadPull: async (number, configPath) => loadPull(gitea, number, configPath, { viewer: await people.viewer(), comments: await commentsOf(number) }),
        async headOf(number) {
            const pull = await (0,requests/* nullOnStatus */.zY)([404], readPull(gitea, number));
            return pull?.state === 'open' ? pull.head.sha : null;
        },
        commitsOf: (number) => commitsOf(gitea, number),
        loadChange: (pull, timeout) => (0,change/* fetchPullChange */.I)(remote, { ...pull, mergeBase: null }, timeout),
        loadConfig: (path) => loadFile(gitea, path),
        openIssues: (pull, access) => (0,sources/* openIssueSources */.E)({ ...access, hostIssues: giteaIssues(reader, access.settings, pull), canWrite, env, pull }),
        loadIssue: (number, settings, link = 'part') => loadIssues({ ...reader, allowed: settings['allow-repos'], quote: true }, [{ ...home, number, link }]),
        async pullsLinkedTo(issue, settings) {
            const named = (0,result_issue/* issueNames */.sv)(settings);
            const linksIt = (pull) => (named.length > 0 ? named.flatMap((name) => giteaLinks(gitea, pull, name)) : giteaLinks(gitea, pull)).some((link) => refOf(gitea, link) === `#${issue}`);
            return (await openPulls(gitea)).filter(linksIt).map(({ number }) => number);
        },
        pullsAt: async ({ commit, repositoryId }) => (await openPulls(gitea)).flatMap(({ number, head }) => head.sha === commit && head.repo_id === repositoryId ? number : []),
        canWrite,
        byWriters,
        lastLabelEvent: (number, label) => lastLabelEvent(gitea, number, label),
        notices: () => [],
        setStatus: (commit, context, status) => setStatus(gitea, commit, context, status),
        statusesOf: (commit, context) => statusesOf(gitea, commit, context),
        commentsOf,
        createComment: async (number, body) => createComment(gitea, number, body, await people.viewer()),
        updateComment: (id, body) => updateComment(gitea, id, body),
        deleteComment: (id) => deleteComment(gitea, id),
        attachEvidence: (comment, page) => attachEvidence(gitea, comment, page),
        ownLineComments: (pull) => ownLineComments(gitea, pull),
        postLineComments: (pull, intro, comments) => postLineComments(gitea, pull, intro, comments),
        async editLineComments(edits) {
            for (const { id, body } of edits)
                await updateComment(gitea, id, body);
        },
        loadPublicPull: async (number) => summaryOf(await readPull(gitea, number)),
        listMergedPulls: async (range) => ({
            pulls: await listMergedPulls(gitea, range),
            notices: ["Gitea keeps no history of descriptions and issues, so today's texts were used."],
        }),
        async loadMergedChange({ bases: [base], head }, timeout) {
            if (!base || base === head)
                throw new causes/* FaultError */.VD(change/* LOST_COMMITS */._);
            return (0,change/* fetchPullChange */.I)(remote, { base, head, mergeBase: base }, timeout);
        },
        async checkReading() {
            for (const path of ['pulls', 'issues'])
                await gitea.send({ to: `read the ${path} of ${(0,address/* fullName */.fq)(home)}`, path, query: { limit: 1 } }, schemas/* unknown */.L5J());
            await people.viewer();
        },
    };
}
async function setStatus(gitea, commit, context, status) {
    const body = { context, state: status.state, description: status.description, target_url: linkWithNotes(status) };
    await gitea.send({ to: 'set the commit status', method: 'POST', path: `statuses/${commit}`, body }, schemas/* unknown */.L5J());
}
const statusSchema = schemas/* object */.Ikc({
    context: schemas/* string */.YjP(),
    // Gitea lets a merge through for its two other states, "warning" and "skipped".
    status: schemas/* enum */.k5n(['pending', 'success', 'failure', 'error']).catch('success'),
    description: schemas/* string */.YjP(),
    created_at: time,
    target_url: schemas/* string */.YjP(),
});
/** Despite its name, `leastindex` gives the newest first. The default order is wrong within one second. */
async function statusesOf(gitea, commit, context) {
    const request = { to: 'read the commit statuses', path: `statuses/${commit}`, query: { sort: 'leastindex' } };
    return ((await (0,requests/* nullOnStatus */.zY)([404], gitea.list(request, statusSchema))) ?? [])
        .filter((status) => status.context === context)
        .map(({ status: state, description, created_at: at, target_url: link }) => statusFromLink(link, { state, description, at }));
}

// EXTERNAL MODULE: ./build/compiled/core/render/markdown.js
var markdown = __webpack_require__(22344);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/client.js
var client = __webpack_require__(22212);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/change.js





const comparisonSchema = schemas/* object */.Ikc({ merge_base_commit: schemas/* object */.Ikc({ sha: address/* commitId */.xk }) });
async function loadChange(github, pull, timeoutSeconds) {
    const remote = { repositoryUrl: (0,client/* repositoryUrl */.Ek)(github), token: github.host.token };
    return (0,change/* fetchPullChange */.I)(remote, { ...pull, mergeBase: await askMergeBase(github, pull) }, timeoutSeconds);
}
/** Null when the change is too large for GitHub to compare. */
async function askMergeBase(github, { base, head }) {
    // Only the first page lists files, so no diff has to be built for the second.
    const comparison = { ...github.home, basehead: `${base}...${head}`, per_page: 1, page: 2 };
    const purpose = { to: 'find the merge base', needs: 'contents: read' };
    try {
        return (await (0,client/* readResponse */.Uk)(purpose, comparisonSchema, github.octokit.repos.compareCommitsWithBasehead(comparison)))
            .merge_base_commit.sha;
    }
    catch (error) {
        if (error instanceof requests/* HostError */.dh && (error.status === 422 || /taking too long/i.test(error.message)))
            return null;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/comments.js
var comments = __webpack_require__(87821);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/graph.js
var graph = __webpack_require__(51587);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/issue-history.js







const HISTORY = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      ${graph/* EDITABLE */.RS} createdAt
      timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        nodes { ... on RenamedTitleEvent { createdAt previousTitle } }
      }
      comments(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ${graph/* EDITABLE */.RS} url createdAt } }
    }
  }
}`;
const dated = graph/* editable */.LL.extend({ createdAt: schemas/* string */.YjP() });
const pastIssue = dated.extend({
    timelineItems: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP(), previousTitle: schemas/* string */.YjP() })) }),
    comments: schemas/* object */.Ikc({ pageInfo: graph/* pageInfo */.Iq, nodes: (0,graph/* nodes */.a9)(dated.extend({ url: schemas/* string */.YjP() })) }),
});
const historySchema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ issue: pastIssue }) });
async function issueAt(github, issue, moment) {
    const name = issueNamed(github, issue.ref);
    const history = name && (await loadHistory(github, name, issue, moment));
    if (history && !(0,text_time/* isBefore */.Y)(history.createdAt, moment)) {
        return (0,tracker/* mergeLinkedIssues */.IK)({ notices: [`${issue.ref} was opened after the merge, and is left out.`] });
    }
    const body = history && (await (0,graph/* textAt */.$6)(github, history, moment, purposeFor(issue)));
    if (!history || body === null)
        return (0,tracker/* mergeLinkedIssues */.IK)({ unread: [lostRevision(issue)] });
    const renamed = history.timelineItems.nodes.find(({ createdAt }) => !(0,text_time/* isBefore */.Y)(createdAt, moment));
    const { amendments, notices } = await amendmentsAt(github, issue, history, moment);
    const title = renamed?.previousTitle ?? issue.title;
    return (0,tracker/* mergeLinkedIssues */.IK)({
        issues: [{ ...issue, title, body, amendments, gateComments: undefined, subIssues: null }],
        notices,
    });
}
/** Loads further pages of comments only while they are older than `moment` and the issue has amendments. */
async function loadHistory(github, name, issue, moment) {
    const { owner, repo, number } = name;
    const load = async (after) => {
        const request = { query: HISTORY, variables: { owner, repo, number, after } };
        return (await (0,client/* query */.P)(github, purposeFor(issue), historySchema, request)).repository.issue;
    };
    const history = await load(null);
    const limit = {
        maxPages: client/* MAX_PAGES */.Y0,
        reason: `${issue.ref} has too many comments to read.`,
        remedy: 'Link a smaller issue.',
    };
    const comments = await (0,pages/* collectPages */.V)(async (after) => {
        const { items, next } = (0,pages/* connectionPage */.y)((after ? await load(after) : history).comments);
        const needsMore = issue.amendments.length > 0 && (0,text_time/* isBefore */.Y)(items.at(-1)?.createdAt ?? moment, moment);
        return { items, next: needsMore ? next : null };
    }, limit);
    return { ...history, comments: { ...history.comments, nodes: comments } };
}
async function amendmentsAt(github, issue, { comments }, moment) {
    const anchor = (url) => url.slice(url.lastIndexOf('#'));
    const earlier = comments.nodes.filter(({ createdAt }) => (0,text_time/* isBefore */.Y)(createdAt, moment));
    const byAnchor = new Map(earlier.map((comment) => [anchor(comment.url), comment]));
    const amendments = [];
    const notices = [];
    for (const amendment of issue.amendments) {
        const comment = byAnchor.get(anchor(amendment.url));
        if (!comment)
            continue;
        const text = await (0,graph/* textAt */.$6)(github, comment, moment, purposeFor(issue));
        if (text !== null)
            amendments.push({ ...amendment, text });
        else
            notices.push(`A maintainer's comment on ${issue.ref} is left out: its revision at the merge was deleted.`);
    }
    return { amendments, notices };
}
function lostRevision({ ref }) {
    const reason = `The revision of ${ref} that stood at the merge was deleted, or GitHub no longer keeps it.`;
    const remedy = "To audit against today's text instead, run issuegate audit --pr.";
    return (0,tracker/* unreadable */.O$)(ref, reason, remedy);
}
function purposeFor({ ref }) {
    return { to: `read the history of ${ref}`, needs: 'issues: read' };
}
const EDITS = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      createdAt
      userContentEdits(first: 100) { nodes { editedAt editor ${graph/* ACTOR */.W1} } }
      timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        nodes { ... on RenamedTitleEvent { editedAt: createdAt editor: actor ${graph/* ACTOR */.W1} } }
      }
    }
  }
}`;
const edits = schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ editedAt: schemas/* string */.YjP(), editor: graph/* actor */.eN })) });
const editsSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ issue: schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP(), userContentEdits: edits, timelineItems: edits }) }),
});
/** Who has changed the issue's title or body since a moment, once for each edit. */
async function editorsSince(github, ref, since) {
    const name = issueNamed(github, ref);
    if (!name)
        return [];
    const purpose = { to: `read the edits of issue ${name.number}`, needs: 'issues: read' };
    const variables = { owner: name.owner, repo: name.repo, number: name.number };
    const { issue } = (await (0,client/* query */.P)(github, purpose, editsSchema, { query: EDITS, variables })).repository;
    // The history starts with the original text, which is not an edit.
    return [...issue.userContentEdits.nodes, ...issue.timelineItems.nodes]
        .filter(({ editedAt }) => editedAt !== issue.createdAt && Date.parse(editedAt) >= Date.parse(since))
        .map(({ editor }) => editor);
}

// EXTERNAL MODULE: ./build/compiled/core/text/markdown.js + 13 modules
var text_markdown = __webpack_require__(51855);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/pictures.js




const HOSTS = ['https://private-user-images.githubusercontent.com', 'https://user-images.githubusercontent.com'];
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const rendered = schemas/* object */.Ikc({ body_html: schemas/* string */.YjP().nullish() });
/** An attachment's URL does not accept our token. The issue's HTML has a signed URL, which is valid for a few minutes. */
function githubPictures(github, { owner, repo, number }) {
    const purpose = { to: `read the pictures of #${number}`, needs: 'issues: read' };
    const request = { owner, repo, issue_number: number, mediaType: { format: 'html' } };
    const { issues } = github.octokit;
    const server = new URL(github.host.serverUrl);
    // Enterprise Server keeps attachments itself, or on its media subdomain.
    const isAttachment = ({ origin, pathname }) => HOSTS.includes(origin) ||
        origin === `${server.protocol}//media.${server.host}` ||
        (origin === server.origin && /^\/(?:user-attachments|storage)\//.test(pathname));
    async function signed(id) {
        const among = (pages) => pages.flatMap(({ body_html: html }) => (0,text_markdown/* picturesIn */.hY)(html ?? '')).find(({ address }) => address.includes(id))
            ?.address;
        return (among([await (0,client/* readResponse */.Uk)(purpose, rendered, issues.get(request))]) ??
            among(await (0,client/* allPages */.S4)(purpose, rendered, (page) => issues.listComments({ ...request, ...page }))));
    }
    return async (address) => {
        const id = URL.parse(address)?.origin === server.origin ? UUID.exec(address)?.[0] : undefined;
        return (0,picture/* fetchPicture */.H)((id && (await signed(id))) ?? address, isAttachment, process.env);
    };
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/issues.js











const issues_issueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    html_url: schemas/* string */.YjP(),
    repository_url: schemas/* string */.YjP(),
    comments: schemas/* number */.aig(),
    closed_at: schemas/* string */.YjP().nullish(),
    parent_issue_url: schemas/* string */.YjP().nullish(),
    pull_request: schemas/* unknown */.L5J().optional(),
    sub_issues_summary: schemas/* object */.Ikc({ completed: schemas/* number */.aig(), total: schemas/* number */.aig() }).nullish(),
});
const issues_commentSchema = schemas/* object */.Ikc({
    node_id: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().default(''),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable(),
    author_association: schemas/* string */.YjP().default('NONE'),
    created_at: schemas/* string */.YjP(),
    updated_at: schemas/* string */.YjP(),
});
/** GitHub's own issues, as one pull request sees them. */
function githubIssues({ github, permissions, settings, pull }) {
    const quote = pull.inPrivate || settings['quote-private-issues'];
    const access = { permissions, allowed: settings['allow-repos'], quote };
    return {
        owns: (name) => issueNamed(github, name) !== null,
        async linked(moment) {
            const links = linksOf(github, pull);
            return (0,tracker/* mergeLinkedIssues */.IK)(await issues_loadIssues(github, links, access, moment), {
                notices: unlinkedNotices(github, pull, links),
            });
        },
        named: (name, moment) => issues_loadIssues(github, linksOf(github, pull, name), access, moment),
        dated: true,
        editorsSince: (ref, moment) => editorsSince(github, ref, moment),
    };
}
function issues_loadIssues(github, links, access, moment) {
    async function read(ref) {
        const name = issueNamed(github, ref);
        const member = name ? await issues_loadIssue(github, name, access) : (0,tracker/* mergeLinkedIssues */.IK)();
        const [issue] = member.issues;
        return issue && moment ? { ...member, ...(await issueAt(github, issue, moment)) } : member;
    }
    return (0,relatives/* readWithRelatives */.S)(links.map((link) => ({ ref: refOf(github, link), link: link.link })), read, moment);
}
/** Over REST, which needs no token and follows a transferred issue. */
async function issues_loadIssue(github, link, access) {
    const ref = refOf(github, link);
    const hidden = hiddenIssue(ref);
    const asked = await accessTo(github, link, access);
    if (asked === 'forbidden')
        return hidden;
    const request = github.octokit.issues.get({ owner: link.owner, repo: link.repo, issue_number: link.number });
    const found = await (0,client/* readResponse */.Uk)(issues_purposeFor(ref), issues_issueSchema, request).catch((error) => {
        const status = error instanceof requests/* HostError */.dh ? error.status : 0;
        if (status === 410)
            return (0,tracker/* mergeLinkedIssues */.IK)({ unread: [(0,tracker/* unreadable */.O$)(ref, `${ref} was deleted.`, 'Link another issue.')] });
        // A 403 in this repository is a set-up error. In another one it is not, since anyone can write such a link.
        if (status === 404 || (status === 403 && !ref.startsWith('#')))
            return hidden;
        throw error;
    });
    if ('unread' in found)
        return found;
    if (found.pull_request)
        return notAnIssue(ref);
    const name = nameAt(`${found.repository_url}/issues/${found.number}`);
    const actual = (0,address/* sameName */.q)((0,address/* fullName */.fq)(name), (0,address/* fullName */.fq)(link)) ? asked : await accessTo(github, name, access);
    if (actual === 'forbidden')
        return hidden;
    const issue = {
        ref: refOf(github, name),
        title: found.title,
        body: found.body ?? '',
        url: found.html_url,
        ...(found.comments > 0 ? await loadIssueComments(github, name, access.permissions) : { amendments: [] }),
        link: 'named',
        pinned: false,
        confidential: actual === 'private' && !access.quote,
        subIssues: found.sub_issues_summary?.total ? found.sub_issues_summary : null,
        picture: githubPictures(github, name),
    };
    return {
        ...(0,tracker/* mergeLinkedIssues */.IK)({ issues: [issue] }),
        closedAt: found.closed_at,
        parent: found.parent_issue_url ? refOf(github, nameAt(found.parent_issue_url)) : undefined,
        children: async () => (issue.subIssues ? loadChildren(github, name) : []),
    };
}
/** From an address in the API, which ends in `owner/repo/issues/N`. */
function nameAt(url) {
    const [owner = '', repo = '', , number] = url.split('/').slice(-4);
    return { owner, repo, number: Number(number) };
}
const childSchema = schemas/* object */.Ikc({ number: schemas/* number */.aig(), repository_url: schemas/* string */.YjP(), state: schemas/* string */.YjP() });
async function loadChildren(github, { owner, repo, number }) {
    const children = await (0,client/* allPages */.S4)(issues_purposeFor(`the sub-issues of #${number}`), childSchema, (page) => github.octokit.issues.listSubIssues({ owner, repo, issue_number: number, ...page }));
    return children.map((child) => ({
        ref: refOf(github, nameAt(`${child.repository_url}/issues/${child.number}`)),
        open: child.state === 'open',
    }));
}
function accessTo(github, name, { allowed }) {
    const purpose = { to: `read ${(0,address/* fullName */.fq)(name)}`, needs: 'metadata: read' };
    return repositoryAccess(github, name, allowed, () => {
        const request = github.octokit.repos.get({ owner: name.owner, repo: name.repo });
        return (0,requests/* nullOnStatus */.zY)([403, 404, 451], (0,client/* readResponse */.Uk)(purpose, schemas/* object */.Ikc({ private: schemas/* boolean */.zMY() }), request));
    });
}
async function loadIssueComments(github, name, permissions) {
    const comments = await (0,client/* allPages */.S4)(issues_purposeFor(refOf(github, name)), issues_commentSchema, (page) => github.octokit.issues.listComments({ owner: name.owner, repo: name.repo, issue_number: name.number, ...page }));
    const candidates = comments
        .filter(({ body }) => (0,result_issue/* mayAmend */.P1)(body) || body.startsWith(result_issue/* ISSUE_COMMENT_START */.fX))
        .map((comment) => ({ ...comment, author: comment.user?.login ?? null, association: comment.author_association }));
    const written = await permissions.byWriters(candidates);
    const amendments = written.filter(({ body }) => (0,result_issue/* mayAmend */.P1)(body));
    const ofGate = candidates.filter((each) => !(0,result_issue/* mayAmend */.P1)(each.body) && ((0,graph/* isBot */.w2)(each.author) || written.includes(each)));
    const edited = [...amendments, ...ofGate].filter((comment) => comment.updated_at !== comment.created_at);
    const reworded = await editedByOthers(github, edited.map((comment) => comment.node_id));
    return {
        amendments: amendments
            .filter((comment) => !reworded.has(comment.node_id))
            .map((comment) => ({ author: comment.author ?? '', url: comment.html_url, text: comment.body })),
        ...(ofGate.length > 0 && {
            gateComments: ofGate.map(({ body, node_id }) => ({ body, authentic: !reworded.has(node_id) })),
        }),
    };
}
const EDITORS = `query($ids: [ID!]!) {
  nodes(ids: $ids) { ... on IssueComment { id lastEditedAt author ${graph/* ACTOR */.W1} editor ${graph/* ACTOR */.W1} } }
}`;
const editorsSchema = schemas/* object */.Ikc({
    nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), lastEditedAt: schemas/* string */.YjP().nullable(), author: graph/* actor */.eN, editor: graph/* actor */.eN })),
});
/** Anyone with write permission can edit another person's comment, so such comments are not trusted. */
async function editedByOthers(github, ids) {
    const suspect = new Set(ids);
    // Only GraphQL names the editor, and it needs a token.
    if (!github.host.token)
        return suspect;
    for (let start = 0; start < ids.length; start += 100) {
        const variables = { ids: ids.slice(start, start + 100) };
        const found = await (0,client/* query */.P)(github, issues_purposeFor('the edited comments'), editorsSchema, { query: EDITORS, variables });
        for (const { id, lastEditedAt, author, editor } of found.nodes) {
            if (lastEditedAt === null || author === editor)
                suspect.delete(id);
        }
    }
    return suspect;
}
function issues_purposeFor(ref) {
    return { to: `read ${ref}`, needs: 'issues: read' };
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/labels.js




const labels_HISTORY = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      labelled: timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
        nodes { ... on LabeledEvent { createdAt label { name } actor ${graph/* ACTOR */.W1} } }
      }
      forced: timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes { ... on HeadRefForcePushedEvent { createdAt } }
      }
    }
  }
}`;
const labelEvent = schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP(), label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), actor: graph/* actor */.eN });
const labels_historySchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequest: schemas/* object */.Ikc({
            labelled: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(labelEvent) }),
            forced: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP() })) }),
        }),
    }),
});
async function labels_lastLabelEvent(github, number, label) {
    const purpose = { to: `read the labels of #${number}`, needs: 'pull-requests: read' };
    const variables = { ...github.home, number };
    const { repository } = await (0,client/* query */.P)(github, purpose, labels_historySchema, { query: labels_HISTORY, variables });
    const { labelled, forced } = repository.pullRequest;
    const event = labelled.nodes.findLast((candidate) => (0,address/* sameName */.q)(candidate.label.name, label));
    return event ? { by: event.actor, at: event.createdAt, forcedAt: forced.nodes[0]?.createdAt ?? null } : null;
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/open-pulls.js







const LISTING = { to: 'list the open pull requests', needs: 'pull-requests: read' };
const OPEN_PULLS = `query($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, first: 100, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes { number body ${graph/* CLOSING_ISSUES */.VO} }
    }
  }
}`;
const openPull = schemas/* object */.Ikc({ number: schemas/* number */.aig(), body: schemas/* string */.YjP(), closingIssuesReferences: graph/* closingIssues */.aE });
const pageSchema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequests: schemas/* object */.Ikc({ pageInfo: graph/* pageInfo */.Iq, nodes: (0,graph/* nodes */.a9)(openPull) }) }) });
// GitHub nests sub-issues eight levels deep.
const MAX_ANCESTORS = 8;
/**
 * Asks the pull requests and not the issue, which knows nothing of "Part of" or of other base branches.
 * `named` are the issues of the `issue` setting, which replace a pull request's own links.
 */
async function pullsLinkedTo(github, issue, named) {
    const family = await withAncestors(github, { ...github.home, number: issue });
    const refs = new Set(family.map((name) => refOf(github, name).toLowerCase()));
    const limit = {
        maxPages: client/* MAX_PAGES */.Y0,
        reason: `The repository has over ${client/* MAX_PAGES */.Y0 * 100} open pull requests.`,
        remedy: 'Comment "/issuegate recheck" on those that link this issue.',
    };
    const pulls = await (0,pages/* collectPages */.V)(async (after) => {
        const request = { query: OPEN_PULLS, variables: { ...github.home, after } };
        return (0,pages/* connectionPage */.y)((await (0,client/* query */.P)(github, LISTING, pageSchema, request)).repository.pullRequests);
    }, limit);
    const linked = pulls.filter(({ body, closingIssuesReferences: closing }) => {
        // Parsing Markdown is the slow part, so skip a description that has none of the numbers.
        const mayLink = family.some(({ number }) => body.includes(String(number)));
        const pull = { body: mayLink ? body : '', closing, intoDefault: true };
        const links = named.length > 0 ? named.flatMap((name) => linksOf(github, pull, name)) : linksOf(github, pull);
        return links.some((link) => refs.has(refOf(github, link).toLowerCase()));
    });
    return [...new Set(linked.map(({ number }) => number))];
}
/** A pull request that closes an issue is also audited against all of that issue's open descendants. */
async function withAncestors(github, issue) {
    const purpose = { to: `read the parents of #${issue.number}`, needs: 'issues: read' };
    const family = [issue];
    for (const { owner, repo, number } of family) {
        const request = github.octokit.issues.get({ owner, repo, issue_number: number });
        const found = await (0,requests/* nullOnStatus */.zY)([403, 404, 410], (0,client/* readResponse */.Uk)(purpose, schemas/* object */.Ikc({ parent_issue_url: schemas/* string */.YjP().nullish() }), request));
        if (found?.parent_issue_url && family.length <= MAX_ANCESTORS)
            family.push(nameAt(found.parent_issue_url));
    }
    return family;
}
const listedPull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    state: schemas/* string */.YjP(),
    merged_at: schemas/* string */.YjP().nullish(),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullable() }),
});
/** A `workflow_run` payload names no pull request for a fork, and a number from an artifact could be forged. */
async function pullsAt(github, head) {
    const pulls = await (0,client/* allPages */.S4)(LISTING, listedPull, (page) => github.octokit.pulls.list({ ...github.home, state: 'all', head: `${head.owner}:${head.branch}`, ...page }));
    return pulls
        .filter((pull) => pull.state === 'open' || pull.merged_at)
        .filter((pull) => pull.head.sha === head.commit && pull.head.repo?.id === head.repositoryId)
        .map((pull) => pull.number);
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/permissions.js




// Anyone can comment, and each look-up spends the repository's hourly allowance of requests.
const MAX_OUTSIDERS = 30;
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];
function openPermissions(github) {
    const known = new Map();
    const notices = new Set();
    async function lookUp(username) {
        const request = github.octokit.repos.getCollaboratorPermissionLevel({ ...github.home, username });
        const purpose = { to: `read the permission of ${username}`, needs: 'metadata: read' };
        const found = (0,requests/* nullOnStatus */.zY)([404], (0,client/* readResponse */.Uk)(purpose, schemas/* object */.Ikc({ permission: schemas/* string */.YjP() }), request));
        const level = await (0,requests/* nullOnStatus */.zY)([401, 403], found.then((body) => body?.permission ?? 'none'));
        if (level === null)
            notices.add('Comments were ignored: this github-token cannot tell who has write permission.');
        return level === 'admin' || level === 'write';
    }
    async function canWrite(login) {
        if (login === null || (0,graph/* isBot */.w2)(login))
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

// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/pull-request.js
var pull_request = __webpack_require__(45560);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/merged-pulls.js










const merged_pulls_PAGE_SIZE = 50;
const MAX_SEARCHED = 5000;
const merged_pulls_LISTING = { to: 'list the merged pull requests', needs: 'pull-requests: read' };
const MERGED_PULLS = `query($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    isPrivate
    pullRequests(states: MERGED, first: ${merged_pulls_PAGE_SIZE}, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes {
        ${graph/* EDITABLE */.RS} number title url mergedAt updatedAt additions deletions headRefOid headRefName isCrossRepository baseRefOid author ${graph/* ACTOR */.W1}
        mergeCommit { oid parents(first: 1) { nodes { oid } } }
        labels(first: 100) { nodes { name } }
        ${graph/* CLOSING_ISSUES */.VO}
      }
    }
  }
}`;
const commit = schemas/* object */.Ikc({ oid: address/* commitId */.xk });
const merged_pulls_listedPull = graph/* editable */.LL.extend({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    mergedAt: schemas/* string */.YjP(),
    updatedAt: schemas/* string */.YjP(),
    additions: schemas/* number */.aig(),
    deletions: schemas/* number */.aig(),
    headRefOid: address/* commitId */.xk,
    headRefName: schemas/* string */.YjP(),
    isCrossRepository: schemas/* boolean */.zMY(),
    baseRefOid: address/* commitId */.xk,
    author: graph/* actor */.eN,
    mergeCommit: commit.extend({ parents: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(commit) }) }).nullable(),
    labels: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })) }),
    closingIssuesReferences: graph/* closingIssues */.aE,
});
const merged_pulls_pageSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ isPrivate: schemas/* boolean */.zMY(), pullRequests: schemas/* object */.Ikc({ pageInfo: graph/* pageInfo */.Iq, nodes: (0,graph/* nodes */.a9)(merged_pulls_listedPull) }) }),
});
/** The last pull requests with a linked issue that were merged up to `until`, newest first. */
async function merged_pulls_listMergedPulls(github, { last, until, otherLinks }) {
    let pulls = [];
    const tooOld = (time) => pulls.length >= last && (0,text_time/* isBefore */.Y)(time, pulls.at(-1)?.mergedAt ?? time);
    let after = null;
    for (let searched = 0; searched < MAX_SEARCHED; searched += merged_pulls_PAGE_SIZE) {
        const variables = { ...github.home, after };
        const { repository } = await (0,client/* query */.P)(github, merged_pulls_LISTING, merged_pulls_pageSchema, { query: MERGED_PULLS, variables });
        const page = repository.pullRequests;
        for (const listed of page.nodes) {
            // GitHub cannot sort by the time of the merge, but no merge is later than its last update.
            if (tooOld(listed.updatedAt))
                return { pulls, notices: [] };
            if (tooOld(listed.mergedAt) || (until !== null && (0,text_time/* isBefore */.Y)(until, listed.mergedAt)))
                continue;
            const pull = { ...(await merged_pulls_asMerged(github, listed)), inPrivate: repository.isPrivate };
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
        const change = await (0,requests/* nullOnStatus */.zY)([404], loadChange(github, { base, head: pull.head }, timeout));
        if (change && change.baseCommit !== pull.head)
            return change;
        change?.close();
    }
    throw new causes/* FaultError */.VD(change/* LOST_COMMITS */._);
}
function newestFirst(a, b) {
    return Date.parse(b.mergedAt) - Date.parse(a.mergedAt) || b.number - a.number;
}
async function merged_pulls_asMerged(github, listed) {
    const { number, title, url, mergedAt, author, headRefOid: head } = listed;
    const description = await (0,graph/* textAt */.$6)(github, listed, mergedAt, merged_pulls_LISTING);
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
        links: linksOf(github, { body, closing }).length,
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
    const written = linksOf(github, { body: today, closing: [] }).filter(({ link }) => link === 'closes');
    const refs = new Set(written.map((link) => refOf(github, link).toLowerCase()));
    return closing.filter((name) => !refs.has(refOf(github, name).toLowerCase()));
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

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/repository.js




/** The file's text on the default branch; null if there is none. */
async function loadConfigText(github, path) {
    const request = github.octokit.repos.getContent({ ...github.home, path });
    const purpose = { to: `read ${path}`, needs: 'contents: read' };
    const file = await (0,requests/* nullOnStatus */.zY)([404], (0,client/* readResponse */.Uk)(purpose, schemas/* object */.Ikc({ content: schemas/* string */.YjP() }), request));
    return file && Buffer.from(file.content, 'base64').toString();
}
async function checkReading({ octokit, home }) {
    const purpose = (scope) => ({ to: `read the ${scope} of ${(0,address/* fullName */.fq)(home)}`, needs: `${scope}: read` });
    await (0,client/* readResponse */.Uk)(purpose('pull-requests'), schemas/* unknown */.L5J(), octokit.pulls.list({ ...home, per_page: 1 }));
    const issue = octokit.issues.get({ ...home, issue_number: 1 });
    await (0,requests/* nullOnStatus */.zY)([404, 410], (0,client/* readResponse */.Uk)(purpose('issues'), schemas/* unknown */.L5J(), issue));
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/review-comments.js




// GitHub asks for a second between writes. A short burst is well within its limits.
const BURST = 5;
const WRITING = { to: 'post the review comments', needs: 'pull-requests: write' };
const postedSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP(), user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable() });
async function review_comments_ownLineComments({ octokit, home }, pull) {
    const all = await (0,client/* allPages */.S4)(WRITING, postedSchema, (page) => octokit.pulls.listReviewComments({ ...home, pull_number: pull.number, ...page }));
    return all.filter(({ user }) => user?.login === pull.viewer).map(({ id, body }) => ({ id, body }));
}
async function review_comments_postLineComments(github, pull, intro, comments) {
    const review = {
        ...github.home,
        pull_number: pull.number,
        commit_id: pull.head,
        event: 'COMMENT',
        body: intro,
        comments: comments.map(toReviewComment),
    };
    await (0,requests/* createOnce */.Ur)(() => (0,client/* readResponse */.Uk)(WRITING, schemas/* unknown */.L5J(), github.octokit.pulls.createReview(review)), async () => (await review_comments_ownLineComments(github, pull)).some(({ body }) => body.trim() === comments[0]?.body.trim()));
}
async function editLineComments({ octokit, home }, edits) {
    for (const [index, { id, body }] of edits.entries()) {
        if (index >= BURST)
            await (0,promises_.setTimeout)(1000);
        await (0,client/* readResponse */.Uk)(WRITING, schemas/* unknown */.L5J(), octokit.pulls.updateReviewComment({ ...home, comment_id: id, body }));
    }
}
function toReviewComment({ path, side, start, end, body }) {
    const column = side === 'head' ? 'RIGHT' : 'LEFT';
    return { path, body, line: end, side: column, ...(start < end && { start_line: start, start_side: column }) };
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/status.js





const READING = { to: 'read the commit statuses', needs: 'statuses: write' };
const status_WRITING = { to: 'set the commit status', needs: 'statuses: write' };
async function status_setStatus(github, sha, context, status) {
    const request = github.octokit.repos.createCommitStatus({
        ...github.home,
        sha,
        context,
        state: status.state,
        // GitHub refuses characters outside the Basic Multilingual Plane here.
        description: status.description.replace(/[\u{10000}-\u{10ffff}]/gu, '').trim(),
        target_url: linkWithNotes(status),
    });
    try {
        await (0,client/* readResponse */.Uk)(status_WRITING, schemas/* unknown */.L5J(), request);
    }
    catch (error) {
        // GitHub states no limit for the link. If it refuses this one, the status matters more than the copy of the waivers.
        if (!(error instanceof requests/* HostError */.dh && error.status === 422 && status.notes.commands))
            throw error;
        await status_setStatus(github, sha, context, { ...status, notes: { ...status.notes, commands: undefined } });
    }
}
const status_statusSchema = schemas/* object */.Ikc({
    context: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(['pending', 'success', 'failure', 'error']),
    description: schemas/* string */.YjP().nullable(),
    created_at: schemas/* string */.YjP(),
    target_url: schemas/* string */.YjP().nullable(),
});
/** A token that may not read statuses has set none, and a commit that is gone has none. */
async function status_statusesOf(github, sha, context) {
    const listing = (0,client/* allPages */.S4)(READING, status_statusSchema, (page) => github.octokit.repos.listCommitStatusesForRef({ ...github.home, ref: sha, ...page }));
    return ((await (0,requests/* nullOnStatus */.zY)([403, 404, 422], listing)) ?? [])
        .filter((status) => (0,address/* sameName */.q)(status.context, context))
        .map(({ state, description, created_at: at, target_url: link }) => statusFromLink(link ?? '', { state, description: description ?? '', at }));
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/host.js

















const GITHUB = {
    knownApi({ serverUrl, apiUrl }) {
        const { hostname } = new URL(serverUrl);
        return apiUrl || (hostname === 'github.com' || hostname.endsWith('.ghe.com') ? `https://api.${hostname}` : null);
    },
    // Enterprise Server sends this header even when it refuses a visitor.
    probe: { api: '/api/v3', path: '/meta', isAnswer: ({ headers }) => headers.has('x-github-request-id') },
    open: ({ owner, repo, ...server }, env) => githubHost((0,client/* connect */.Ng)(server, { owner, repo }), env),
};
/** `env` holds the credentials of the other trackers. */
function githubHost(github, env) {
    const permissions = openPermissions(github);
    const canWrite = (login) => permissions.canWrite(login);
    return {
        kind: 'GitHub',
        name: (0,address/* fullName */.fq)(github.home),
        hasToken: Boolean(github.host.token),
        repositoryUrl: (0,client/* repositoryUrl */.Ek)(github),
        fileLinks: markdown/* GITHUB_FILE_LINKS */.z8,
        maxCommentBytes: comment/* MAX_COMMENT_BYTES */.pJ,
        hasSuggestions: true,
        runUrl: ({ id }) => `${(0,client/* repositoryUrl */.Ek)(github)}/actions/runs/${id}`,
        loadPull: (number, configPath) => (0,pull_request/* loadPullRequest */.JZ)(github, number, configPath),
        headOf: (number) => (0,pull_request/* headOf */.Uo)(github, number),
        commitsOf: (number) => (0,pull_request/* commitsOf */.g3)(github, number),
        loadChange: (pull, timeout) => loadChange(github, pull, timeout),
        loadConfig: (path) => loadConfigText(github, path),
        openIssues(pull, access) {
            const hostIssues = githubIssues({ github, permissions, settings: access.settings, pull });
            return (0,sources/* openIssueSources */.E)({ ...access, hostIssues, canWrite, env, pull });
        },
        loadIssue: (number, settings, link = 'part') => issues_loadIssues(github, [{ ...github.home, number, link }], {
            permissions,
            allowed: settings['allow-repos'],
            quote: link !== 'part' || settings['quote-private-issues'],
        }),
        pullsLinkedTo: (issue, settings) => pullsLinkedTo(github, issue, (0,result_issue/* issueNames */.sv)(settings)),
        pullsAt: (head) => pullsAt(github, head),
        canWrite,
        byWriters: (comments) => permissions.byWriters(comments),
        lastLabelEvent: (number, label) => labels_lastLabelEvent(github, number, label),
        notices: () => permissions.notices(),
        setStatus: (commit, context, status) => status_setStatus(github, commit, context, status),
        statusesOf: (commit, context) => status_statusesOf(github, commit, context),
        commentsOf: (number) => (0,comments/* loadComments */.lb)(github, number),
        createComment: (number, body) => (0,comments/* createComment */.eT)(github, number, body),
        updateComment: (id, body) => (0,comments/* updateComment */.vv)(github, id, body),
        deleteComment: (id) => (0,comments/* deleteComment */.Tu)(github, id),
        attachEvidence: null,
        ownLineComments: (pull) => review_comments_ownLineComments(github, pull),
        postLineComments: (pull, intro, comments) => review_comments_postLineComments(github, pull, intro, comments),
        editLineComments: (edits) => editLineComments(github, edits),
        loadPublicPull: (number) => (0,pull_request/* loadPublicPull */.RH)(github, number),
        listMergedPulls: (range) => merged_pulls_listMergedPulls(github, range),
        loadMergedChange: (pull, timeout) => loadMergedChange(github, pull, timeout),
        checkReading: () => checkReading(github),
    };
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/registry.js
// The code hosts that are supported, and which of them a server is.





/** GitHub comes last, since it takes any address of an API that it is given. */
const registry_HOSTS = [GITEA, GITHUB];
async function openHost(given, env) {
    const trimmed = (url) => url.replace(/\/+$/, '');
    const address = { ...given, serverUrl: trimmed(given.serverUrl), apiUrl: given.apiUrl && trimmed(given.apiUrl) };
    const [kind, apiUrl] = knownHost(address) ?? (await askServer(address.serverUrl));
    return kind.open({ ...address, apiUrl }, env);
}
function knownHost(address) {
    for (const kind of registry_HOSTS) {
        const apiUrl = kind.knownApi(address);
        if (apiUrl)
            return [kind, apiUrl];
    }
    return null;
}
/** No token is sent, since the server may be anything. */
async function askServer(serverUrl) {
    // A user is waiting to learn that the address is wrong, so the retries do not pause.
    const fetch = (0,retrying_fetch/* retryingFetch */.X)(() => Promise.resolve());
    for (const kind of registry_HOSTS) {
        const { api, path, isAnswer } = kind.probe;
        const response = await fetch(serverUrl + api + path, { method: 'GET', redirect: 'manual' });
        const text = await response.text();
        if (isAnswer(response, text))
            return [kind, serverUrl + api];
        if (response.status >= 500 || [407, 429].includes(response.status))
            throw new requests/* HostError */.dh({ host: serverUrl, to: 'reach the code host', remedies: ['', ''] }, response.status, text);
    }
    throw new causes/* FaultError */.VD({
        cause: 'setup',
        reason: `The code host at ${serverUrl} is not supported. issuegate works with GitHub, Gitea and Forgejo.`,
        remedy: 'To audit a change from there, check it out, save its issue in a file, and run "issuegate audit --issue FILE".',
    });
}


/***/ }),

/***/ 31857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ur: () => (/* binding */ createOnce),
/* harmony export */   ZD: () => (/* binding */ commentOnce),
/* harmony export */   dh: () => (/* binding */ HostError),
/* harmony export */   zY: () => (/* binding */ nullOnStatus)
/* harmony export */ });
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61582);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14014);
/* harmony import */ var _workspace_network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30511);



class HostError extends Error {
    name = 'HostError';
    status;
    fault;
    constructor({ host, to, remedies: [forbidden, notFound] }, status, detail) {
        const what = status === 407 ? `a proxy or TLS error blocked the connection to ${host}` : `${host} answered ${status}`;
        super(`Could not ${to}: ${what} (${(0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(detail, 300)}).`);
        const remedies = {
            401: 'Give a valid github-token.',
            403: forbidden,
            404: notFound,
            407: _workspace_network_js__WEBPACK_IMPORTED_MODULE_1__/* .NETWORK_REMEDY */ .Cz,
            429: 'Run again once the rate limit has reset.',
        };
        this.status = status;
        this.fault = {
            cause: [401, 403, 404, 407].includes(status) ? 'setup' : 'github',
            reason: this.message,
            remedy: remedies[status] ?? `Run again; if it keeps failing, check the status of ${host}.`,
            ...(status === 429 && { limit: 'rate' }),
        };
    }
}
/** Null when the host answers with one of these statuses. */
function nullOnStatus(statuses, request) {
    return request.catch((error) => {
        if (error instanceof HostError && statuses.includes(error.status))
            return null;
        throw error;
    });
}
/** No host has an idempotency key, so after a failure this looks for the item before it retries. Null if it is there. */
async function createOnce(create, landed) {
    const retry = (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .startRetries */ .Vr)(_http_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .API_DELAYS */ .g9);
    for (;;) {
        try {
            return await create();
        }
        catch (error) {
            if (!(error instanceof HostError) || error.status < 500 || !(await retry('unreachable')))
                throw error;
            if (await landed())
                return null;
        }
    }
}
/** Posts a comment once and gives its id. Its first line holds the marker that tells our comments apart. */
async function commentOnce(body, create, comments) {
    const firstLine = (text) => text.split(/\r?\n/, 1).join('');
    const posted = async () => (await comments()).findLast((each) => each.ours && firstLine(each.body) === firstLine(body));
    const created = await createOnce(create, async () => (await posted()) !== undefined);
    return created?.id ?? (await posted())?.id ?? 0;
}


/***/ }),

/***/ 44865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ retryingFetch)
/* harmony export */ });
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14014);
/* harmony import */ var _workspace_network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30511);


// GitHub itself gives up on a request after ten seconds.
const REQUEST_TIMEOUT_MS = 15_000;
// GitHub's advice for a rate limit that names no time.
const DEFAULT_RATE_LIMIT_WAIT_MS = 60_000;
/**
 * A `fetch` for a code host, which waits out rate limits and retries server errors. All its requests share one waiting budget.
 * A failed request to create a comment or a review may have succeeded, so `createOnce` retries those instead.
 */
function retryingFetch(sleep = _retry_js__WEBPACK_IMPORTED_MODULE_0__/* .realSleep */ .uk) {
    const fetch = (0,_workspace_network_js__WEBPACK_IMPORTED_MODULE_1__/* .openFetch */ .v)(process.env);
    let budget = _retry_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_WAIT_MS */ .um;
    const options = {
        // Short retries stay possible after the budget is spent, so that the final status can still be set.
        timeLeft: () => Math.max(budget, 3000),
        sleep(milliseconds) {
            budget -= milliseconds;
            return sleep(milliseconds);
        },
    };
    return async (url, init) => {
        const creates = init.method === 'POST' && /\/(comments|reviews|assets)$/.test(url);
        const retry = (0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .startRetries */ .Vr)(_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .API_DELAYS */ .g9, options);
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
        const retryAfter = (0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRetryAfter */ .mu)(headers.get('retry-after'));
        return isRateLimit(answer, body)
            ? { response: failure(429, 'the rate limit was reached'), retryAfter: retryAfter ?? timeUntilReset(headers) }
            : { response: new Response(body || null, { status, headers }), retryAfter };
    }
    catch (error) {
        const { reason, lasting } = (0,_workspace_network_js__WEBPACK_IMPORTED_MODULE_1__/* .describeConnectionError */ .si)(error);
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
