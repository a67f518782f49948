export const id = 192;
export const ids = [192];
export const modules = {

/***/ 9192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runBacktest: () => (/* binding */ runBacktest)
});

// EXTERNAL MODULE: ./build/compiled/backtest/estimate.js
var estimate = __webpack_require__(3596);
// EXTERNAL MODULE: ./build/compiled/backtest/records.js
var records = __webpack_require__(4654);
// EXTERNAL MODULE: ./build/compiled/backtest/report.js
var report = __webpack_require__(6920);
// EXTERNAL MODULE: ./build/compiled/backtest/shard.js
var shard = __webpack_require__(5728);
// EXTERNAL MODULE: ./build/compiled/github/permissions.js
var github_permissions = __webpack_require__(6771);
// EXTERNAL MODULE: ./build/compiled/render/comment.js
var comment = __webpack_require__(5086);
// EXTERNAL MODULE: ./build/compiled/render/document.js
var render_document = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/compiled/text/redact.js
var text_redact = __webpack_require__(779);
// EXTERNAL MODULE: ./build/compiled/commands/backtest-folder.js
var backtest_folder = __webpack_require__(6343);
// EXTERNAL MODULE: ./node_modules/signal-exit/dist/mjs/index.js + 1 modules
var mjs = __webpack_require__(7081);
// EXTERNAL MODULE: ./build/compiled/gate/decide.js
var decide = __webpack_require__(558);
// EXTERNAL MODULE: ./build/compiled/gate/skips.js
var skips = __webpack_require__(3244);
// EXTERNAL MODULE: ./build/compiled/gate/unread-issues.js
var unread_issues = __webpack_require__(270);
// EXTERNAL MODULE: ./build/compiled/github/client.js
var client = __webpack_require__(2697);
// EXTERNAL MODULE: ./build/compiled/github/fault.js
var github_fault = __webpack_require__(340);
// EXTERNAL MODULE: ./build/compiled/github/merged-pulls.js
var merged_pulls = __webpack_require__(615);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./build/compiled/github/graph.js
var graph = __webpack_require__(6804);
// EXTERNAL MODULE: ./build/compiled/github/history.js
var github_history = __webpack_require__(8820);
// EXTERNAL MODULE: ./build/compiled/github/linked-issues.js
var linked_issues = __webpack_require__(3692);
;// CONCATENATED MODULE: ./build/compiled/github/past-issues.js





const HISTORY = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      ${github_history/* EDITABLE */.RS} createdAt
      timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        nodes { ... on RenamedTitleEvent { createdAt previousTitle } }
      }
      comments(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ${github_history/* EDITABLE */.RS} url createdAt } }
    }
  }
}`;
const dated = github_history/* editable */.LL.extend({ createdAt: schemas/* string */.YjP() });
const pastIssue = dated.extend({
    timelineItems: schemas/* object */.Ikc({ nodes: (0,graph/* nodes */.a9)(schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP(), previousTitle: schemas/* string */.YjP() })) }),
    comments: schemas/* object */.Ikc({ pageInfo: graph/* pageInfo */.Iq, nodes: (0,graph/* nodes */.a9)(dated.extend({ url: schemas/* string */.YjP() })) }),
});
const historySchema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ issue: pastIssue }) });
/** A merged pull request's issues as they stood at the merge. Later text never stands in for text that is lost. */
async function loadIssuesAtMerge(github, { links, inPrivate, mergedAt }, access) {
    const today = await (0,linked_issues/* loadLinkedIssues */.WM)(github, links, { ...access, inPrivate });
    const past = { issues: [], unread: today.unread, notices: [] };
    for (const issue of today.issues) {
        const name = (0,linked_issues/* issueNamed */.zX)(github, issue.ref);
        const history = name && (await loadHistory(github, name, issue, mergedAt));
        if (history && !(0,github_history/* isBefore */.Y8)(history.createdAt, mergedAt)) {
            past.notices.push(`${issue.ref} was opened after the merge, and is left out.`);
            continue;
        }
        const body = history && (await (0,github_history/* textAt */.$6)(github, history, mergedAt, reading(issue)));
        if (!history || body === null) {
            past.unread.push(lost(issue));
            continue;
        }
        const renamed = history.timelineItems.nodes.find(({ createdAt }) => !(0,github_history/* isBefore */.Y8)(createdAt, mergedAt));
        const { amendments, notices } = await amendmentsAt(github, issue, history, mergedAt);
        past.issues.push({ ...issue, title: renamed?.previousTitle ?? issue.title, body, amendments, subIssues: null });
        past.notices.push(...notices);
    }
    return past;
}
/** With every comment up to the moment, if any comment counts. */
async function loadHistory(github, name, issue, moment) {
    const { owner, repo, number } = name;
    const load = async (after) => {
        const request = { query: HISTORY, variables: { owner, repo, number, after } };
        return (await (0,client/* query */.P)(github, reading(issue), historySchema, request)).repository.issue;
    };
    const history = await load(null);
    let page = history.comments;
    const endsEarly = () => (0,github_history/* isBefore */.Y8)(page.nodes.at(-1)?.createdAt ?? moment, moment);
    while (issue.amendments.length > 0 && page.pageInfo.hasNextPage && endsEarly()) {
        page = (await load(page.pageInfo.endCursor)).comments;
        history.comments.nodes.push(...page.nodes);
    }
    return history;
}
async function amendmentsAt(github, issue, { comments }, moment) {
    const anchor = (url) => url.slice(url.lastIndexOf('#'));
    const earlier = comments.nodes.filter(({ createdAt }) => (0,github_history/* isBefore */.Y8)(createdAt, moment));
    const byAnchor = new Map(earlier.map((comment) => [anchor(comment.url), comment]));
    const amendments = [];
    const notices = [];
    for (const amendment of issue.amendments) {
        const comment = byAnchor.get(anchor(amendment.url));
        if (!comment)
            continue;
        const text = await (0,github_history/* textAt */.$6)(github, comment, moment, reading(issue));
        if (text !== null)
            amendments.push({ ...amendment, text });
        else
            notices.push(`A maintainer's comment on ${issue.ref} is left out: its revision at the merge was deleted.`);
    }
    return { amendments, notices };
}
function lost({ ref, link }) {
    const reason = `The revision of ${ref} that stood at the merge was deleted, or GitHub no longer keeps it.`;
    const remedy = "To audit against today's text instead, run issuegate audit --pr.";
    return { kind: 'unreadable', ref, closes: link === 'closes', fault: { cause: 'issue-unreadable', reason, remedy } };
}
function reading({ ref }) {
    return { to: `read the history of ${ref}`, needs: 'issues: read' };
}

// EXTERNAL MODULE: ./build/compiled/review.js + 64 modules
var review = __webpack_require__(1300);
// EXTERNAL MODULE: ./build/compiled/services.js
var compiled_services = __webpack_require__(5292);
;// CONCATENATED MODULE: ./build/compiled/commands/backtest-pull.js










const OUTAGES = ['model', 'timeout', 'github', 'internal'];
const LOST_DESCRIPTION = {
    cause: 'issue-unreadable',
    reason: 'The revision of the description that stood at the merge was deleted, so its links are not known.',
    remedy: "To audit against today's text instead, run issuegate audit --pr.",
};
const LOST_COMMITS = {
    cause: 'github',
    reason: "GitHub no longer has the pull request's commits, or cannot tell them from the base branch.",
    remedy: 'In a clone, run issuegate audit with --base and --head.',
};
/** What the gate would have said of one pull request just before it was merged. Never rejects. */
async function replayPull(pull, replay) {
    try {
        const outcome = await loadAndAudit(pull, replay);
        if ('kind' in outcome)
            return outcome;
        return { kind: 'reviewed', review: (0,decide/* unaudited */.w9)(outcome, replay.settings), provisional: false };
    }
    catch (error) {
        const fault = (0,github_fault.faultOf)(error);
        if (error instanceof client/* GitHubError */.y_ && error.status === 429)
            return stopped('rate-limit', fault);
        if (fault.cause === 'setup')
            return stopped('setup', fault);
        return { kind: 'reviewed', review: (0,decide/* unaudited */.w9)(fault, replay.settings), provisional: OUTAGES.includes(fault.cause) };
    }
}
async function loadAndAudit(pull, replay) {
    const { github, settings } = replay;
    const { description } = pull;
    const skip = (0,skips/* skipOf */.j)({ ...pull, draft: false }, settings);
    if (skip || description === null)
        return skip ?? LOST_DESCRIPTION;
    const { issues, unread, notices } = await loadIssuesAtMerge(github, pull, replay);
    if (issues.length === 0) {
        return {
            kind: 'reviewed',
            review: { ...(0,decide/* unaudited */.w9)((0,unread_issues/* nothingLinked */.V)(unread, settings), settings), notices },
            provisional: false,
        };
    }
    const change = await (0,merged_pulls/* loadMergedChange */.z)(github, pull, settings.timeout);
    if (!change)
        return LOST_COMMITS;
    try {
        const outOfPaths = settings.paths.length > 0 && (0,skips/* pathSkipOf */.gp)(change, settings.paths);
        if (outOfPaths)
            return outOfPaths;
        const audited = await audit({ issues, change, description, notices }, pull, replay);
        if (audited.kind !== 'reviewed')
            return audited;
        return { ...audited, review: (0,unread_issues/* withUnreadIssues */.A)(audited.review, unread, settings) };
    }
    finally {
        change.close();
    }
}
async function audit(request, { mergedAt }, { settings: own, left, charge }) {
    // A patch never changes a verdict, and nobody can apply it now.
    const settings = { ...own, repair: false, 'max-cost': Math.min(own['max-cost'], left) };
    const services = (0,compiled_services/* openServices */.Ns)(settings, { env: process.env, checkout: null, untrusted: false, progress: () => { } });
    const pay = () => charge(services.models.usage().cost ?? 0);
    // What an interrupted audit has spent counts too.
    const forget = (0,mjs/* onExit */.cf)(pay);
    const faults = [];
    const models = { ...services.models, asker: watched(services.models.asker, faults) };
    const today = mergedAt.slice(0, 10);
    const { review: result } = await (0,review/* review */.N)({ ...request, settings, services: { ...services, models, today } });
    forget();
    services.close();
    pay();
    const setup = faults.find(({ cause }) => cause === 'setup');
    if (setup)
        return stopped('setup', setup);
    if (left < own['max-cost'] && faults.some(isOutOfMoney))
        return { kind: 'cut-short' };
    const provisional = [result, ...faults].some(({ cause }) => OUTAGES.includes(cause));
    return { kind: 'reviewed', review: result, provisional };
}
/** A Review absorbs some faults into a notice or a file not read, so they are collected where they arise. */
function watched(asker, faults) {
    function note(answer) {
        if (answer.ok)
            return { ...answer, followUp: (prompt) => answer.followUp(prompt).then(note) };
        faults.push(answer.fault);
        return answer;
    }
    return {
        get room() {
            return asker.room;
        },
        needsControl: asker.needsControl,
        json: (question, schema) => asker.json(question, schema).then(note),
        text: (question) => asker.text(question).then(note),
    };
}
function isOutOfMoney({ cause, reason }) {
    return cause === 'too-large' && reason.includes('max-cost');
}
function stopped(kind, { reason, remedy }) {
    return { kind: 'stopped', stop: { kind, reason, remedy } };
}

// EXTERNAL MODULE: ./build/compiled/commands/output.js
var output = __webpack_require__(1808);
;// CONCATENATED MODULE: ./build/compiled/commands/backtest-run.js











/** One pull request at a time, as GitHub asks, with each result and each cost saved as it comes. */
async function runBacktest(backtest) {
    const { folder, plan, queue, redact } = backtest;
    for (const number of backtest.outdated)
        (0,backtest_folder/* removeResult */.EX)(folder, number);
    (0,backtest_folder/* writePlan */.pD)(folder, plan);
    const permissions = (0,github_permissions/* openPermissions */.L)(backtest.github);
    for (const [index, pull] of queue.entries()) {
        (0,output/* progress */.qB)(`Auditing #${pull.number} (${index + 1} of ${queue.length})`);
        plan.stop = (0,text_redact/* redactAll */.$I)(await step(backtest, pull, permissions), redact);
        if (plan.stop)
            break;
    }
    plan.notices.push(...permissions.notices());
    (0,backtest_folder/* writePlan */.pD)(folder, plan);
}
async function step(backtest, pull, permissions) {
    const { github, settings, folder, plan, results, redact } = backtest;
    const charge = (cost) => {
        plan.spent = (0,estimate/* totalOf */.e)([plan.spent, cost]);
        (0,backtest_folder/* writePlan */.pD)(folder, plan);
    };
    const replayed = await replayPull(pull, { github, settings, permissions, left: (0,shard/* budgetLeft */.Lj)(plan), charge });
    if (replayed.kind === 'stopped')
        return replayed.stop;
    if (replayed.kind === 'cut-short') {
        const reason = `The budget of ${(0,render_document/* dollars */.E9)((0,shard/* budgetOf */.nT)(plan))} does not reach to the end of pull request ${pull.number}.`;
        return { kind: 'budget', reason, remedy: 'Run again with a larger --budget.' };
    }
    const review = (0,text_redact/* redactAll */.$I)(replayed.review, redact);
    const result = records/* resultSchema */.FD.parse({ ...review, provisional: replayed.provisional });
    (0,backtest_folder/* writeResult */.Zk)(folder, pull.number, result, (0,comment/* renderComment */.w)(review, { maxBytes: comment/* MAX_COMMENT_BYTES */.p, repositoryUrl: plan.url }));
    results.set(pull.number, result);
    (0,output/* progress */.qB)(`  ${(0,report/* outcomeOf */.s)(result)}, ${(0,render_document/* dollars */.E9)(result.usage.cost)}`);
    // A model that answered nothing at all is down or rate-limited, and would fail the rest alike.
    if (review.cause !== 'model' || review.usage.calls > 0)
        return null;
    return { kind: 'model', reason: review.reason ?? '', remedy: review.suggested_follow_up };
}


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


/***/ })

};
