export const id = 265;
export const ids = [265];
export const modules = {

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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49567);
/* harmony import */ var _http_pages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46216);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92089);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51587);
// The conversation of a pull request.




const WRITING = { to: 'post the comment', needs: 'pull-requests: write' };
const COMMENTS = `comments(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes { fullDatabaseId url body createdAt authorAssociation lastEditedAt viewerDidAuthor author ${_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1} editor ${_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1} }
}`;
const COMMENTS_QUERY = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${COMMENTS} } }
}`;
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai(),
    url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    createdAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    authorAssociation: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    author: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .actor */ .eN,
    editor: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .actor */ .eN,
})
    .transform(({ fullDatabaseId, authorAssociation, lastEditedAt, viewerDidAuthor, editor, ...rest }) => ({
    ...rest,
    id: fullDatabaseId,
    association: authorAssociation,
    edited: lastEditedAt !== null,
    ours: viewerDidAuthor,
    authentic: lastEditedAt === null || editor === rest.author,
}));
const commentPage = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pageInfo: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .pageInfo */ .Iq, nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .nodes */ .a9)(commentSchema) });
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ comments: commentPage }) }) });
/** Give the `first` page if another query has already brought it. */
function loadComments(github, number, first) {
    const purpose = { to: `read the comments of #${number}`, needs: 'pull-requests: read' };
    // GitHub closes a conversation at 2,500 comments, which is half of this.
    const limit = {
        maxPages: _client_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_PAGES */ .Y0,
        reason: `#${number} has too many comments.`,
        remedy: 'Open a new pull request.',
    };
    return (0,_http_pages_js__WEBPACK_IMPORTED_MODULE_0__/* .collectPages */ .V)(async (after) => {
        if (first && after === undefined)
            return (0,_http_pages_js__WEBPACK_IMPORTED_MODULE_0__/* .connectionPage */ .y)(first);
        const request = { query: COMMENTS_QUERY, variables: { ...github.home, number, after } };
        return (0,_http_pages_js__WEBPACK_IMPORTED_MODULE_0__/* .connectionPage */ .y)((await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .query */ .P)(github, purpose, answerSchema, request)).repository.pullRequest.comments);
    }, limit);
}
async function createComment(github, number, body) {
    const request = () => github.octokit.issues.createComment({ ...github.home, issue_number: number, body });
    const posted = async () => (await loadComments(github, number)).findLast((comment) => comment.ours && firstLine(comment.body) === firstLine(body));
    const created = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .createOnce */ .Ur)(() => (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .readResponse */ .Uk)(WRITING, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }), request()), async () => (await posted()) !== undefined);
    return created?.id ?? (await posted())?.id ?? 0;
}
/** It holds the marker that tells our comments apart. GitHub may trim the rest. */
function firstLine(body) {
    return body.split(/\r?\n/, 1).join('');
}
async function updateComment({ octokit, home }, id, body) {
    const request = octokit.issues.updateComment({ ...home, comment_id: id, body });
    return (await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .nullOnStatus */ .zY)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .readResponse */ .Uk)(WRITING, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(), request))) !== null;
}
async function deleteComment({ octokit, home }, id) {
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .nullOnStatus */ .zY)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .readResponse */ .Uk)(WRITING, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(), octokit.issues.deleteComment({ ...home, comment_id: id })));
}


/***/ }),

/***/ 10265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ githubHost)
});

// EXTERNAL MODULE: ./build/compiled/core/render/markdown.js
var markdown = __webpack_require__(22344);
// EXTERNAL MODULE: ./build/compiled/core/render/comment.js
var comment = __webpack_require__(92992);
// EXTERNAL MODULE: ./build/compiled/core/result/issue.js + 1 modules
var result_issue = __webpack_require__(59191);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/sources.js
var sources = __webpack_require__(5403);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/change.js
var change = __webpack_require__(20503);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/client.js + 1 modules
var client = __webpack_require__(92089);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/comments.js
var comments = __webpack_require__(87821);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/issues.js + 2 modules
var issues = __webpack_require__(94340);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/graph.js
var graph = __webpack_require__(51587);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/labels.js



const HISTORY = `query($owner: String!, $repo: String!, $number: Int!) {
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
const historySchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequest: schemas/* object */.Ikc({
            labelled: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(labelEvent) }),
            forced: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP() })) }),
        }),
    }),
});
async function lastLabelEvent(github, number, label) {
    const purpose = { to: `read the labels of #${number}`, needs: 'pull-requests: read' };
    const variables = { ...github.home, number };
    const { repository } = await (0,client/* query */.P)(github, purpose, historySchema, { query: HISTORY, variables });
    const { labelled, forced } = repository.pullRequest;
    const event = labelled.nodes.findLast((candidate) => (0,client/* sameName */.q)(candidate.label.name, label));
    return event ? { by: event.actor, at: event.createdAt, forcedAt: forced.nodes[0]?.createdAt ?? null } : null;
}

// EXTERNAL MODULE: ./build/compiled/adapters/http/pages.js
var pages = __webpack_require__(46216);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/links.js
var github_links = __webpack_require__(12578);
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
    const refs = new Set(family.map((name) => (0,github_links/* refOf */.H8)(github, name).toLowerCase()));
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
        const links = named.length > 0 ? named.flatMap((name) => (0,github_links/* linksOf */.hP)(github, pull, name)) : (0,github_links/* linksOf */.hP)(github, pull);
        return links.some((link) => refs.has((0,github_links/* refOf */.H8)(github, link).toLowerCase()));
    });
    return [...new Set(linked.map(({ number }) => number))];
}
/** A pull request that closes an issue is also audited against all of that issue's open descendants. */
async function withAncestors(github, issue) {
    const purpose = { to: `read the parents of #${issue.number}`, needs: 'issues: read' };
    const family = [issue];
    for (const { owner, repo, number } of family) {
        const request = github.octokit.issues.get({ owner, repo, issue_number: number });
        const found = await (0,client/* nullOnStatus */.zY)([403, 404, 410], (0,client/* readResponse */.Uk)(purpose, schemas/* object */.Ikc({ parent_issue_url: schemas/* string */.YjP().nullish() }), request));
        if (found?.parent_issue_url && family.length <= MAX_ANCESTORS)
            family.push((0,issues/* nameAt */.Dc)(found.parent_issue_url));
    }
    return family;
}
const listedPull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullable() }),
});
/** A `workflow_run` payload names no pull request for a fork, and a number from an artifact could be forged. */
async function pullsAt(github, head) {
    const pulls = await (0,client/* allPages */.S4)(LISTING, listedPull, (page) => github.octokit.pulls.list({ ...github.home, state: 'open', head: `${head.owner}:${head.branch}`, ...page }));
    return pulls
        .filter((pull) => pull.head.sha === head.commit && pull.head.repo?.id === head.repositoryId)
        .map((pull) => pull.number);
}

// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/permissions.js
var github_permissions = __webpack_require__(4835);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/pull-request.js
var pull_request = __webpack_require__(45560);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/repository.js
var repository = __webpack_require__(49811);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/review-comments.js



// GitHub asks for a second between writes. A short burst is well within its limits.
const BURST = 5;
const WRITING = { to: 'post the review comments', needs: 'pull-requests: write' };
const postedSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP(), user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable() });
async function ownLineComments({ octokit, home }, pull) {
    const all = await (0,client/* allPages */.S4)(WRITING, postedSchema, (page) => octokit.pulls.listReviewComments({ ...home, pull_number: pull.number, ...page }));
    return all.filter(({ user }) => user?.login === pull.viewer).map(({ id, body }) => ({ id, body }));
}
async function postLineComments(github, pull, intro, comments) {
    const review = {
        ...github.home,
        pull_number: pull.number,
        commit_id: pull.head,
        event: 'COMMENT',
        body: intro,
        comments: comments.map(toReviewComment),
    };
    await (0,client/* createOnce */.Ur)(() => (0,client/* readResponse */.Uk)(WRITING, schemas/* unknown */.L5J(), github.octokit.pulls.createReview(review)), async () => (await ownLineComments(github, pull)).some(({ body }) => body.trim() === comments[0]?.body.trim()));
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
        shown: parameters.getAll('shown').map((value) => waivable(value.split('.'))),
        bindings: parameters.getAll('waived').map((value) => {
            const [comment, index, ...rest] = value.split('.');
            return { ...waivable(rest), comment: Number(comment), index: Number(index) };
        }),
    };
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/status.js



const READING = { to: 'read the commit statuses', needs: 'statuses: write' };
const status_WRITING = { to: 'set the commit status', needs: 'statuses: write' };
async function setStatus(github, sha, context, status) {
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
        if (!(error instanceof client/* GitHubError */.y_ && error.status === 422 && status.notes.commands))
            throw error;
        await setStatus(github, sha, context, { ...status, notes: { ...status.notes, commands: undefined } });
    }
}
const statusSchema = schemas/* object */.Ikc({
    context: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(['pending', 'success', 'failure', 'error']),
    description: schemas/* string */.YjP().nullable(),
    created_at: schemas/* string */.YjP(),
    target_url: schemas/* string */.YjP().nullable(),
});
/** A token that may not read statuses has set none, and a commit that is gone has none. */
async function statusesOf(github, sha, context) {
    const listing = (0,client/* allPages */.S4)(READING, statusSchema, (page) => github.octokit.repos.listCommitStatusesForRef({ ...github.home, ref: sha, ...page }));
    return ((await (0,client/* nullOnStatus */.zY)([403, 404, 422], listing)) ?? [])
        .filter((status) => (0,client/* sameName */.q)(status.context, context))
        .map(({ state, description, created_at: at, target_url: link }) => statusFromLink(link ?? '', { state, description: description ?? '', at }));
}

;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/github/host.js















/** `env` holds the credentials of the other trackers. */
function githubHost(github, env) {
    const permissions = (0,github_permissions/* openPermissions */.L)(github);
    const canWrite = (login) => permissions.canWrite(login);
    return {
        repositoryUrl: (0,client/* repositoryUrl */.Ek)(github),
        fileLinks: markdown/* GITHUB_FILE_LINKS */.z8,
        maxCommentBytes: comment/* MAX_COMMENT_BYTES */.p,
        hasSuggestions: true,
        loadPull: (number, configPath) => (0,pull_request/* loadPullRequest */.JZ)(github, number, configPath),
        headOf: (number) => (0,pull_request/* headOf */.Uo)(github, number),
        commitsOf: (number) => (0,pull_request/* commitsOf */.g3)(github, number),
        loadChange: (pull, timeout) => (0,change/* loadChange */.H)(github, pull, timeout),
        loadConfig: (path) => (0,repository/* loadConfigText */.Ki)(github, path),
        openIssues(pull, access) {
            const hostIssues = (0,issues/* githubIssues */.kC)({ github, permissions, settings: access.settings, pull });
            return (0,sources/* openIssueSources */.E)({ ...access, hostIssues, canWrite, env, pull });
        },
        pullsLinkedTo: (issue, settings) => pullsLinkedTo(github, issue, (0,result_issue/* issueNames */.sv)(settings)),
        pullsAt: (head) => pullsAt(github, head),
        canWrite,
        byWriters: (comments) => permissions.byWriters(comments),
        lastLabelEvent: (number, label) => lastLabelEvent(github, number, label),
        notices: () => permissions.notices(),
        setStatus: (commit, context, status) => setStatus(github, commit, context, status),
        statusesOf: (commit, context) => statusesOf(github, commit, context),
        commentsOf: (number) => (0,comments/* loadComments */.lb)(github, number),
        createComment: (number, body) => (0,comments/* createComment */.eT)(github, number, body),
        updateComment: (id, body) => (0,comments/* updateComment */.vv)(github, id, body),
        deleteComment: (id) => (0,comments/* deleteComment */.Tu)(github, id),
        ownLineComments: (pull) => ownLineComments(github, pull),
        postLineComments: (pull, intro, comments) => postLineComments(github, pull, intro, comments),
        editLineComments: (edits) => editLineComments(github, edits),
    };
}


/***/ }),

/***/ 94340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kC: () => (/* binding */ githubIssues),
  l6: () => (/* binding */ loadIssues),
  Dc: () => (/* binding */ nameAt)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/client.js + 1 modules
var client = __webpack_require__(92089);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/graph.js
var graph = __webpack_require__(51587);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/links.js
var github_links = __webpack_require__(12578);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/relatives.js
var relatives = __webpack_require__(91528);
// EXTERNAL MODULE: ./build/compiled/adapters/http/pages.js
var pages = __webpack_require__(46216);
// EXTERNAL MODULE: ./build/compiled/core/text/time.js
var time = __webpack_require__(79669);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/tracker.js
var tracker = __webpack_require__(35669);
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
    const name = (0,github_links/* issueNamed */.zX)(github, issue.ref);
    const history = name && (await loadHistory(github, name, issue, moment));
    if (history && !(0,time/* isBefore */.Y)(history.createdAt, moment)) {
        return (0,tracker/* mergeLinkedIssues */.IK)({ notices: [`${issue.ref} was opened after the merge, and is left out.`] });
    }
    const body = history && (await (0,graph/* textAt */.$6)(github, history, moment, purposeFor(issue)));
    if (!history || body === null)
        return (0,tracker/* mergeLinkedIssues */.IK)({ unread: [lostRevision(issue)] });
    const renamed = history.timelineItems.nodes.find(({ createdAt }) => !(0,time/* isBefore */.Y)(createdAt, moment));
    const { amendments, notices } = await amendmentsAt(github, issue, history, moment);
    const title = renamed?.previousTitle ?? issue.title;
    return (0,tracker/* mergeLinkedIssues */.IK)({ issues: [{ ...issue, title, body, amendments, subIssues: null }], notices });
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
        const needsMore = issue.amendments.length > 0 && (0,time/* isBefore */.Y)(items.at(-1)?.createdAt ?? moment, moment);
        return { items, next: needsMore ? next : null };
    }, limit);
    return { ...history, comments: { ...history.comments, nodes: comments } };
}
async function amendmentsAt(github, issue, { comments }, moment) {
    const anchor = (url) => url.slice(url.lastIndexOf('#'));
    const earlier = comments.nodes.filter(({ createdAt }) => (0,time/* isBefore */.Y)(createdAt, moment));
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
    const name = (0,github_links/* issueNamed */.zX)(github, ref);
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
var markdown = __webpack_require__(51855);
// EXTERNAL MODULE: ./build/compiled/adapters/http/picture.js
var picture = __webpack_require__(4910);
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
        const among = (pages) => pages.flatMap(({ body_html: html }) => (0,markdown/* picturesIn */.hY)(html ?? '')).find(({ address }) => address.includes(id))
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








const issueSchema = schemas/* object */.Ikc({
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
const commentSchema = schemas/* object */.Ikc({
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
        owns: (name) => (0,github_links/* issueNamed */.zX)(github, name) !== null,
        async linked(moment) {
            const links = (0,github_links/* linksOf */.hP)(github, pull);
            return (0,tracker/* mergeLinkedIssues */.IK)(await loadIssues(github, links, access, moment), {
                notices: (0,github_links/* unlinkedNotices */.Mt)(github, pull, links),
            });
        },
        named: (name, moment) => loadIssues(github, (0,github_links/* linksOf */.hP)(github, pull, name), access, moment),
        dated: true,
        editorsSince: (ref, moment) => editorsSince(github, ref, moment),
    };
}
function loadIssues(github, links, access, moment) {
    async function read(ref) {
        const name = (0,github_links/* issueNamed */.zX)(github, ref);
        const member = name ? await loadIssue(github, name, access) : (0,tracker/* mergeLinkedIssues */.IK)();
        const [issue] = member.issues;
        return issue && moment ? { ...member, ...(await issueAt(github, issue, moment)) } : member;
    }
    return (0,relatives/* readWithRelatives */.S)(links.map((link) => ({ ref: (0,github_links/* refOf */.H8)(github, link), link: link.link })), read, moment);
}
/** Over REST, which needs no token and follows a transferred issue. */
async function loadIssue(github, link, access) {
    const ref = (0,github_links/* refOf */.H8)(github, link);
    const refuse = (kind, reason, remedy) => (0,tracker/* mergeLinkedIssues */.IK)({ unread: [{ ...(0,tracker/* unreadable */.O$)(ref, reason, remedy), kind }] });
    // A missing issue and a forbidden one get the same message, so that it does not reveal which issues exist.
    const hidden = refuse('unreadable', `${ref} does not exist, or is in a repository that issuegate may not read.`, 'Correct the link. For a private repository, list it in allow-repos and give a github-token that can read it.');
    const asked = await repositoryAccess(github, link, access);
    if (asked === 'forbidden')
        return hidden;
    const request = github.octokit.issues.get({ owner: link.owner, repo: link.repo, issue_number: link.number });
    const found = await (0,client/* readResponse */.Uk)(issues_purposeFor(ref), issueSchema, request).catch((error) => {
        const status = error instanceof client/* GitHubError */.y_ ? error.status : 0;
        if (status === 410)
            return refuse('unreadable', `${ref} was deleted.`, 'Link another issue.');
        // A 403 in this repository is a set-up error. In another one it is not, since anyone can write such a link.
        if (status === 404 || (status === 403 && !ref.startsWith('#')))
            return hidden;
        throw error;
    });
    if ('unread' in found)
        return found;
    if (found.pull_request)
        return refuse('pull-request', `${ref} is a pull request, not an issue.`, 'Link an issue.');
    const name = nameAt(`${found.repository_url}/issues/${found.number}`);
    const actual = (0,client/* sameName */.q)((0,client/* fullName */.fq)(name), (0,client/* fullName */.fq)(link)) ? asked : await repositoryAccess(github, name, access);
    if (actual === 'forbidden')
        return hidden;
    const issue = {
        ref: (0,github_links/* refOf */.H8)(github, name),
        title: found.title,
        body: found.body ?? '',
        url: found.html_url,
        amendments: found.comments > 0 ? await loadAmendments(github, name, access.permissions) : [],
        link: 'named',
        pinned: false,
        confidential: actual === 'private' && !access.quote,
        subIssues: found.sub_issues_summary?.total ? found.sub_issues_summary : null,
        picture: githubPictures(github, name),
    };
    return {
        ...(0,tracker/* mergeLinkedIssues */.IK)({ issues: [issue] }),
        closedAt: found.closed_at,
        parent: found.parent_issue_url ? (0,github_links/* refOf */.H8)(github, nameAt(found.parent_issue_url)) : undefined,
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
        ref: (0,github_links/* refOf */.H8)(github, nameAt(`${child.repository_url}/issues/${child.number}`)),
        open: child.state === 'open',
    }));
}
async function repositoryAccess(github, name, { allowed }) {
    if ((0,client/* sameName */.q)((0,client/* fullName */.fq)(name), (0,client/* fullName */.fq)(github.home)))
        return 'readable';
    const request = github.octokit.repos.get({ owner: name.owner, repo: name.repo });
    const purpose = { to: `read ${(0,client/* fullName */.fq)(name)}`, needs: 'metadata: read' };
    const repository = await (0,client/* nullOnStatus */.zY)([403, 404, 451], (0,client/* readResponse */.Uk)(purpose, schemas/* object */.Ikc({ private: schemas/* boolean */.zMY() }), request));
    if (!repository)
        return 'forbidden';
    if (!repository.private)
        return 'readable';
    const listed = allowed.some((entry) => (0,client/* sameName */.q)(entry, (0,client/* fullName */.fq)(name)) || (0,client/* sameName */.q)(entry, `${name.owner}/*`));
    return listed ? 'private' : 'forbidden';
}
async function loadAmendments(github, name, permissions) {
    const comments = await (0,client/* allPages */.S4)(issues_purposeFor((0,github_links/* refOf */.H8)(github, name)), commentSchema, (page) => github.octokit.issues.listComments({ owner: name.owner, repo: name.repo, issue_number: name.number, ...page }));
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
  nodes(ids: $ids) { ... on IssueComment { id lastEditedAt author ${graph/* ACTOR */.W1} editor ${graph/* ACTOR */.W1} } }
}`;
const editorsSchema = schemas/* object */.Ikc({
    nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), lastEditedAt: schemas/* string */.YjP().nullable(), author: graph/* actor */.eN, editor: graph/* actor */.eN })),
});
/** Anyone with write permission can edit another person's comment, so such comments are not trusted. */
async function editedByOthers(github, ids) {
    const suspect = new Set(ids);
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


/***/ }),

/***/ 4835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ openPermissions)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92089);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51587);



// Anyone can comment, and each look-up spends the repository's hourly allowance of requests.
const MAX_OUTSIDERS = 30;
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];
function openPermissions(github) {
    const known = new Map();
    const notices = new Set();
    async function lookUp(username) {
        const request = github.octokit.repos.getCollaboratorPermissionLevel({ ...github.home, username });
        const purpose = { to: `read the permission of ${username}`, needs: 'metadata: read' };
        const found = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .nullOnStatus */ .zY)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .readResponse */ .Uk)(purpose, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }), request));
        const level = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .nullOnStatus */ .zY)([401, 403], found.then((body) => body?.permission ?? 'none'));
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92089);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87821);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51587);




const DEPENDABOT = 'dependabot[bot]';
const PULL_REQUEST = `query($owner: String!, $repo: String!, $number: Int!, $after: String, $current: String!, $proposed: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    id isPrivate defaultBranchRef { name }
    current: object(expression: $current) { ... on Blob { text } }
    proposed: object(expression: $proposed) { ... on Blob { text } }
    pullRequest(number: $number) {
      state isDraft isCrossRepository title body lastEditedAt headRefOid headRefName baseRefOid baseRefName author ${_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1}
      baseRef { target { oid } }
      timelineItems(last: 10, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes { ... on HeadRefForcePushedEvent { beforeCommit { oid } } }
      }
      labels(first: 100) { nodes { name } }
      ${_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOSING_ISSUES */ .VO}
      ${_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMENTS */ .r_}
    }
  }
}`;
// A folder or a binary file has no text: that must read as a broken config, not as none.
const fileText = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish() })
    .nullable()
    .transform((blob) => blob && (blob.text ?? '\0'));
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    viewer: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        isPrivate: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
        defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullable(),
        current: fileText,
        proposed: fileText,
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            isDraft: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
            isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
            title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
            headRefOid: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk,
            headRefName: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            baseRefOid: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk,
            baseRefName: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            author: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .actor */ .eN,
            baseRef: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ target: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ oid: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk }) }).nullable(),
            labels: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })) }),
            timelineItems: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ nodes: (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ beforeCommit: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ oid: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk }).nullable() })) }),
            closingIssuesReferences: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .closingIssues */ .aE,
            comments: _comments_js__WEBPACK_IMPORTED_MODULE_1__/* .commentPage */ .rD,
        }),
    }),
});
/** Takes one request, and one more for each further 100 comments. */
async function loadPullRequest(github, number, configPath) {
    const files = { current: `HEAD:${configPath}`, proposed: `refs/pull/${number}/head:${configPath}` };
    const { viewer, repository } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .query */ .P)(github, reading(number), answerSchema, {
        query: PULL_REQUEST,
        variables: { ...github.home, number, ...files },
    });
    const pull = repository.pullRequest;
    return {
        number,
        repositoryId: repository.id,
        inPrivate: repository.isPrivate,
        open: pull.state === 'OPEN',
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
        comments: await (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .loadComments */ .lb)(github, number, pull.comments),
        viewer: viewer.login,
        config: { current: repository.current, proposed: repository.proposed },
    };
}
const publicSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    draft: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
    title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    user: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullable(),
    labels: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk, ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).nullable() }),
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        sha: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk,
        ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), private: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), default_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    }),
});
/** Uses REST, because GraphQL needs a token. REST does not show the issues that were linked by hand. */
async function loadPublicPull(github, number) {
    const request = github.octokit.pulls.get({ ...github.home, pull_number: number });
    const { state, draft, title, body, user, labels, head, base } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .readResponse */ .Uk)(reading(number), publicSchema, request);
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
    const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk }) });
    const pull = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .nullOnStatus */ .zY)([404], (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .readResponse */ .Uk)(reading(number), schema, octokit.pulls.get({ ...home, pull_number: number })));
    return pull?.state === 'open' ? pull.head.sha : null;
}
async function commitsOf({ octokit, home }, number) {
    const listing = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .allPages */ .S4)(reading(number), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha: _graph_js__WEBPACK_IMPORTED_MODULE_2__/* .commitId */ .xk }), (page) => octokit.pulls.listCommits({ ...home, pull_number: number, ...page }));
    return ((await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .nullOnStatus */ .zY)([403, 404], listing)) ?? []).map(({ sha }) => sha);
}
function reading(number) {
    return { to: `read pull request #${number}`, needs: 'pull-requests: read, contents: read' };
}


/***/ })

};
