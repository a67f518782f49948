export const id = 330;
export const ids = [330];
export const modules = {

/***/ 2330:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _entry_actions_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16013);
/* harmony import */ var _entry_actions_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76403);
/* harmony import */ var _entry_actions_pending_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35690);
/* harmony import */ var _entry_actions_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36123);
/* harmony import */ var _jobs_gate_events_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97126);
/* harmony import */ var _jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29888);







const log = (0,_entry_actions_job_js__WEBPACK_IMPORTED_MODULE_2__/* .openLog */ .Ne)();
try {
    const event = (0,_entry_actions_event_js__WEBPACK_IMPORTED_MODULE_1__/* .readEvent */ .j)();
    const host = await (0,_entry_actions_job_js__WEBPACK_IMPORTED_MODULE_2__/* .openJobHost */ .Ue)();
    await (0,_entry_actions_report_js__WEBPACK_IMPORTED_MODULE_4__/* .report */ .z)(await (0,_jobs_gate_events_js__WEBPACK_IMPORTED_MODULE_5__/* .handleEvent */ .N)((0,_entry_actions_job_js__WEBPACK_IMPORTED_MODULE_2__/* .openRun */ .Iy)(host, log, (0,_entry_actions_pending_js__WEBPACK_IMPORTED_MODULE_3__/* .recordPending */ .P)()), event), host, log);
}
catch (error) {
    await (0,_entry_actions_report_js__WEBPACK_IMPORTED_MODULE_4__/* .report */ .z)([{ number: null, review: (0,_jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .unaudited */ .w9)((0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .faultFrom */ .Fx)(error), null) }], null, log);
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 92992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ MAX_COMMENT_BYTES),
/* harmony export */   w: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80800);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22344);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38912);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34571);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19881);





// GitHub's limit is 65,536 characters.
const MAX_COMMENT_BYTES = 60_000;
const FULL = { characters: 1000, items: 50, rows: 1000, probeSources: true };
const SHORT = { characters: 400, items: 10, rows: 1000, probeSources: true };
const BRIEF = { characters: 200, items: 5, rows: 100, probeSources: false };
const BARE = { characters: 100, items: 2, rows: 20, probeSources: false };
const LEAST = { characters: 80, items: 1, rows: 3, probeSources: false };
/** Detail gives way to the patch, but only so far: the verdict's evidence matters more. */
const ATTEMPTS = [
    ...[FULL, SHORT, BRIEF].map((detail) => ({ detail, patch: true })),
    ...[FULL, SHORT, BRIEF, BARE, LEAST].map((detail) => ({ detail, patch: false })),
];
/** The pull request's comment, or the job summary: the fullest form that fits. Nothing is ever cut mid-block. */
function renderComment(review, { maxBytes, ...links }) {
    let text = '';
    for (const blocks of forms(review, links)) {
        text = `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l6)(blocks)}\n`;
        if (Buffer.byteLength(text) <= maxBytes)
            break;
    }
    return text;
}
function* forms(review, links) {
    const penFor = (detail) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .markdownPen */ .rU)({ ...detail, ...links, change: review.change });
    const shortened = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)('Shortened to fit. The file that the `review-path` output names holds everything.');
    for (const { detail, patch } of ATTEMPTS) {
        const blocks = (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportBlocks */ .D)(review, penFor(detail), { ...detail, patch });
        const appeal = links.repositoryUrl === null ? [] : (0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .howToAppeal */ .Zr)(review, penFor(detail));
        yield blocks.toSpliced(-1, 0, ...(detail === FULL ? [] : shortened), ...appeal);
    }
    const pen = penFor(LEAST);
    yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K)(review, pen), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(review.repair?.patch && (0,_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .pointer */ .Wn)(pen)), ...shortened];
    yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K)(review, pen)];
}


/***/ }),

/***/ 22344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ EMOJI),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   l6: () => (/* binding */ toMarkdown),
/* harmony export */   rU: () => (/* binding */ markdownPen),
/* harmony export */   z8: () => (/* binding */ GITHUB_FILE_LINKS)
/* harmony export */ });
/* unused harmony exports inert, inlineCode, cell */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61582);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29805);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80800);




const EMOJI = {
    met: '✅',
    unmet: '❌',
    partial: '🟡',
    'needs-human': '👤',
    'not-examined': '⚠️',
    waived: '☑️',
    deferred: '⏳',
    skipped: '⏭️',
    overridden: '🔓',
};
function toMarkdown(blocks) {
    return blocks.map(blockMarkdown).join('\n\n');
}
function blockMarkdown(block) {
    switch (block.kind) {
        case 'title':
        case 'heading':
            return `${block.kind === 'title' ? '###' : '####'} ${block.mark ? `${EMOJI[block.mark]} ` : ''}${block.text}`;
        case 'paragraph':
            return block.text;
        case 'warning':
            return `> ⚠️ ${block.text}`;
        case 'footer':
            return `<sub>${block.text}</sub>`;
        case 'list':
            return block.items.map((item) => `- ${item}`).join('\n');
        case 'marked':
            return block.items.map(({ mark, text }) => `${EMOJI[mark]} ${text}`).join('<br>');
        case 'table': {
            const rows = block.rows.map(({ mark, title, details }) => [
                EMOJI[mark],
                title.join('<br>'),
                details.join('<br>'),
            ]);
            const line = (cells) => `| ${cells.map(cell).join(' | ')} |`;
            return [['', ...block.columns], ['---', '---', '---'], ...rows].map(line).join('\n');
        }
        case 'code':
            // A patch must stay exact; other text loses its colours and shows what would be invisible.
            return fence(block.language === 'diff' ? block.text : (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .revealInvisible */ .hR)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(block.text)), block.language);
        case 'fold':
            return `<details><summary>${block.title}</summary>\n\n${toMarkdown(block.blocks)}\n\n</details>`;
    }
}
const ISSUE_REF = /^(?:[a-z\d][\w.-]{0,99}\/[\w.-]{1,100})?#\d{1,12}$/i;
const TICKET_PAGE = /^https?:\/\/[\w.:/~-]{1,300}\/(?:browse|issue)\/([A-Z\d][A-Z\d_]*-\d+)$/;
const COMMIT_ID = /^[\da-f]{7,64}$/;
// GitHub renders these, and then ignores a line anchor.
const RENDERED = /\.(md|markdown|mdx|rst|adoc|asciidoc|org|textile|csv|tsv|ipynb|svg)$/i;
const MAX_URL_CHARACTERS = 1000;
const GITHUB_FILE_LINKS = { folder: 'blob', asSource: '?plain=1' };
function markdownPen({ characters, items, repositoryUrl, fileLinks, change }) {
    const code = (text) => inlineCode((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(text, characters));
    const linked = (markup, url) => {
        const target = url && repositoryUrl && onServer(url, repositoryUrl);
        return target ? `[${markup}](${target})` : null;
    };
    return {
        items,
        code,
        prose: (text) => inert((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(text, characters)),
        strong: (markup) => markup && `**${markup}**`,
        link: (markup, url) => linked(markup, url) ?? markup,
        issue(ref, url) {
            if (TICKET_PAGE.exec(url ?? '')?.[1] === ref)
                return `[${code(ref)}](${url})`;
            return (ISSUE_REF.test(ref) && linked(ref.replaceAll('_', '\\_'), url)) || code(ref);
        },
        lines: (place) => {
            const label = code((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .placeName */ .fW)(place));
            const blob = blobPath(change?.[place.side], place.path, fileLinks ?? GITHUB_FILE_LINKS);
            const anchor = `#L${place.start}${place.end > place.start ? `-L${place.end}` : ''}`;
            return linked(label, blob && `${repositoryUrl?.replace(/\/$/, '')}/${blob}${anchor}`) ?? label;
        },
    };
}
function blobPath(commit, path, { folder, asSource }) {
    const parts = path.replace(/\p{Surrogate}/gu, '\ufffd').split('/');
    if (!commit || !COMMIT_ID.test(commit) || parts.includes('..'))
        return null;
    return `${folder}/${commit}/${parts.map(encodeURIComponent).join('/')}${RENDERED.test(path) ? asSource : ''}`;
}
function onServer(address, repositoryUrl) {
    if (address.length > MAX_URL_CHARACTERS || !URL.canParse(address))
        return null;
    const { origin, pathname, search, hash, protocol } = new URL(address);
    if (!protocol.startsWith('http') || origin !== new URL(repositoryUrl).origin)
        return null;
    const encode = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return origin + `${pathname}${search}${hash}`.replace(/[()[\]|`\\]/g, encode);
}
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)/g;
// GitHub finds mentions, references, addresses and emoji after it has undone escapes. Only code is exempt.
// The forms that end in $ are those that our own next full stop or colon would complete.
const LIVE = /@|:\/\/|www(?:\.|$)|#\d|gh-\d|:[\w+-]+:|:[a-z][\w+-]*$/i;
const PUNCTUATED = /^([("']{0,3})(.+?)([.,;:!?)"']{0,3})$/;
const SYNTAX = /[\\`*[\]<>&~$#]|(?<![a-z\d])_|_(?![a-z\d])|!$/gi;
const WORD_JOINER = '\u2060';
/** Untrusted prose as one line of Markdown that shows its words and code spans, and does nothing else. */
function inert(text) {
    return piecesOf(text.replace(/\s+/g, ' ').trim())
        .map((piece) => piece.code ? inlineCode(piece.text) : piece.text.replace(SYNTAX, '\\$&').replaceAll('|', '&#124;'))
        .join('')
        .trim()
        .replace(/^[-+=:/]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
/** Untrusted text as one code span. Line breaks and invisible characters are spelled out. */
function inlineCode(text) {
    const shown = (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .revealInvisible */ .hR)(text)
        .replace(/\r\n|[\r\n\u2028\u2029]/g, '↵')
        .replaceAll('<!--', `<!${WORD_JOINER}--`);
    if (!shown.trim())
        return `\`${shown || ' '}\``;
    const ticks = '`'.repeat(longestBacktickRun(shown) + 1);
    const padding = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
    return `${ticks}${padding}${shown}${padding}${ticks}`;
}
/** A block that holds `text` exactly. `info` is ours, never a user's. */
function fence(text, info) {
    const ticks = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
    return `${ticks}${info}\n${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${ticks}`;
}
/** One line of our Markdown as a table cell, where a pipe ends the cell even inside code. */
function cell(markdown) {
    // Parsers disagree about a backslash before an escaped pipe, so keep the two apart.
    return markdown.replaceAll('\\|', `\\${WORD_JOINER}|`).replaceAll('|', '\\|');
}
function piecesOf(line) {
    // With two groups in the pattern, the parts cycle through prose, backticks and code.
    const pieces = line.split(CODE_SPAN).flatMap((part, index) => {
        if (index % 3 === 0)
            return (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .dropInvisible */ .Nv)(part).split(/( )/).flatMap(wordPieces);
        return index % 3 === 2 ? [{ code: true, text: part.replace(/^ (.+) $/, '$1') }] : [];
    });
    // Two code spans that touch would read as one longer run of backticks.
    const merged = [];
    for (const piece of pieces.filter(({ text }) => text !== '')) {
        const last = merged.at(-1);
        if (last?.code === piece.code)
            last.text += piece.text;
        else
            merged.push(piece);
    }
    return merged;
}
function wordPieces(word) {
    if (!LIVE.test(word))
        return [{ code: false, text: word }];
    const [, before = '', live = word, after = ''] = PUNCTUATED.exec(word) ?? [];
    return [
        { code: false, text: before },
        { code: true, text: live },
        { code: false, text: after },
    ];
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ }),

/***/ 16013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60722);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _adapters_hosts_github_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51587);
/* harmony import */ var _adapters_hosts_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45560);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54190);
// Turns the workflow's event into the gate's own terms.





const user = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const pullEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    before: _adapters_hosts_github_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk.optional().catch(undefined),
    label: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), head: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ sha: _adapters_hosts_github_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk }) }),
});
const issueEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    issue: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), pull_request: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional() }),
    comment: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ body: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), user: user.nullable() }).optional(),
    changes: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ body: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ from: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional() })
        .nullish()
        .catch(null),
});
const queueEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ merge_group: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ head_sha: _adapters_hosts_github_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk }) });
const runEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        event: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        actor: user.nullish(),
        head_sha: _adapters_hosts_github_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .commitId */ .xk,
        head_branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }),
        head_repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), owner: user }).nullable(),
    }),
});
function readEvent({ eventName, payload, actor, } = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._) {
    function parse(schema) {
        const parsed = schema.safeParse(payload);
        if (parsed.success)
            return parsed.data;
        const field = parsed.error.issues[0]?.path.join('.');
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The ${eventName} event lacks "${field}". Check the file at GITHUB_EVENT_PATH.`);
    }
    switch (eventName) {
        case 'pull_request':
        case 'pull_request_target':
            return fromPull(parse(pullEvent), eventName === 'pull_request', actor);
        case 'issues':
        case 'issue_comment':
            return fromIssue(parse(issueEvent), actor);
        case 'workflow_run':
            return fromWorkflowRun(parse(runEvent));
        case 'merge_group':
            return { kind: 'merge-queue', commit: parse(queueEvent).merge_group.head_sha };
        default:
            throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The event "${eventName}" names no pull request. Run on pull_request, issues, issue_comment, merge_group or workflow_run.`);
    }
}
function fromPull({ action, before, label, pull_request: pull }, ownJob, actor) {
    const target = {
        number: pull.number,
        head: pull.head.sha,
        before,
        opened: action === 'opened',
        addedLabel: action === 'labeled' ? label?.name : undefined,
        ownJob,
        byDependencyBot: actor === _adapters_hosts_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPENDABOT */ .Bx,
    };
    return { kind: 'pull', target };
}
function fromIssue({ issue, comment, changes }, actor) {
    const { number } = issue;
    if (!comment)
        return { kind: 'issue-edit', number, actor };
    const author = comment.user?.login ?? null;
    return issue.pull_request
        ? { kind: 'pull-comment', number, author, texts: [comment.body, changes?.body?.from ?? ''] }
        : { kind: 'issue-comment', number, author };
}
function fromWorkflowRun({ workflow_run: first }) {
    const { head_repository: from, head_branch: branch, head_sha: commit } = first;
    const hadSecrets = from?.id === first.repository.id && first.actor?.login !== _adapters_hosts_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPENDABOT */ .Bx;
    if (first.event !== 'pull_request' || !from || branch === null || hadSecrets)
        return { kind: 'run-finished', head: null };
    const head = { commit, branch, owner: from.owner.login, repositoryId: from.id };
    return { kind: 'run-finished', head, byDependencyBot: first.actor?.login === _adapters_hosts_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPENDABOT */ .Bx };
}


/***/ }),

/***/ 76403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ue: () => (/* binding */ openJobHost),
  Ne: () => (/* binding */ openLog),
  Iy: () => (/* binding */ openRun),
  bv: () => (/* binding */ variable)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 3 modules
var github = __webpack_require__(60722);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/repository.js
var repository = __webpack_require__(49811);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/client.js + 1 modules
var client = __webpack_require__(92089);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/host.js + 5 modules
var host = __webpack_require__(10265);
;// CONCATENATED MODULE: ./build/compiled/adapters/hosts/registry.js


function openHost({ owner, repo, ...server }, env) {
    return Promise.resolve((0,host/* githubHost */.S)((0,client/* connect */.Ng)(server, { owner, repo }), env));
}

// EXTERNAL MODULE: ./build/compiled/adapters/model/open.js + 4 modules
var model_open = __webpack_require__(44853);
// EXTERNAL MODULE: ./build/compiled/core/settings/resolve.js
var resolve = __webpack_require__(43560);
// EXTERNAL MODULE: ./build/compiled/core/settings/settings.js
var settings = __webpack_require__(78991);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var text_redact = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/compiled/entry/state-secret.js
var state_secret = __webpack_require__(87637);
// EXTERNAL MODULE: ./build/compiled/entry/services.js
var services = __webpack_require__(99405);
;// CONCATENATED MODULE: ./build/compiled/entry/actions/job.js
// Gives the gate what the Actions runner provides: inputs, the repository, secrets and the log.













function openLog() {
    const secrets = settings/* SECRET_SETTINGS */.Rt.map((name) => core/* getInput */.V4(name));
    for (const secret of new Set(secrets))
        if (secret.length >= text_redact/* MIN_SECRET_LENGTH */.vb)
            core/* setSecret */.Pq(secret);
    const redact = (0,text_redact/* redactor */.$p)([...secrets, ...(0,services/* knownSecrets */.xU)((0,resolve/* resolveSettings */.Mo)({}), process.env)]);
    const safe = (message) => redact((0,invisible/* logSafe */.sN)(message));
    return {
        redact,
        info: (message) => core/* info */.pq(safe(message)),
        warn: (message) => core/* warning */.$e(safe(message)),
        error: (message) => core/* error */.z3(safe(message)),
    };
}
function openJobHost() {
    const token = core/* getInput */.V4('github-token') || variable('GITHUB_TOKEN');
    if (!token)
        throw new setup_error/* SetupError */.w3("Setting github-token is empty. Leave it out to use the job's own token.");
    if (!variable('GITHUB_REPOSITORY').includes('/'))
        throw new setup_error/* SetupError */.w3('GITHUB_REPOSITORY is not set. Run this as a step of a workflow.');
    const { serverUrl, apiUrl } = github/* context */._;
    // The toolkit's default for GraphQL is github.com, even when the API is another server.
    const graphqlUrl = variable('GITHUB_GRAPHQL_URL');
    return openHost({ serverUrl, apiUrl, graphqlUrl, token, ...github/* context */._.repo }, process.env);
}
function openRun(host, log, beforePending) {
    const names = settings/* SETTING_NAMES */.OI.filter((name) => !settings/* ONLY_FROM_FILE */.PO.includes(name));
    const inputs = Object.fromEntries(names.map((name) => [name, core/* getInput */.V4(name)]).filter(([, value]) => value));
    const { env } = process;
    return {
        host,
        inputs,
        configPath: (0,repository/* configPathOf */.j$)(inputs),
        // The variable reads `owner/repo/path@ref`.
        workflowPath: /^[^/]+\/[^/]+\/([^@]+)@/.exec(variable('GITHUB_WORKFLOW_REF'))?.[1] ?? null,
        workspace: variable('GITHUB_WORKSPACE') || null,
        url: `${host.repositoryUrl}/actions/runs/${github/* context */._.runId}`,
        id: (0,external_node_crypto_.randomUUID)().slice(0, 8),
        log,
        now: () => new Date().toISOString(),
        secrets: (settings) => ({ stateSecret: (0,state_secret/* stateSecret */.K)(settings, env), mayReachModel: (0,model_open/* hasCredentials */.L)(settings, env) }),
        openServices: (settings, code) => (0,services/* servicesOnDemand */.pV)(settings, { ...code, env, progress: log.info, identityToken: core/* getIDToken */.V9 }),
        beforePending,
    };
}
function variable(name) {
    return process.env[name]?.trim() ?? '';
}


/***/ }),

/***/ 35690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ recordPending),
/* harmony export */   g: () => (/* binding */ recordedPending)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
// Makes sure that no status stays `pending`. The Action's post step runs even if the main step was killed.


const STATE_NAME = 'pending';
const pendingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ gateId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), pull: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), runUrl: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }));
/** Gives a function that adds a status to the list that the runner hands to the post step. */
function recordPending() {
    const statuses = new Map();
    return (status) => {
        statuses.set(`${status.pull} ${status.commit}`, status);
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ(STATE_NAME, [...statuses.values()]);
    };
}
function recordedPending() {
    return pendingSchema.parse(JSON.parse(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu(STATE_NAME) || '[]'));
}


/***/ }),

/***/ 36123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ report)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96421);
/* harmony import */ var _jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29888);
/* harmony import */ var _core_render_comment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92992);
/* harmony import */ var _core_render_headline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37549);
/* harmony import */ var _core_result_review_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60406);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74238);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29805);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75937);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(76403);












// The runner refuses a summary over 1 MiB outright.
const MAX_SUMMARY_BYTES = 1_000_000;
/** Sets the exit code, and writes the log, the outputs and the job summary. The outputs are the worst result's. */
async function report(given, host, log) {
    const results = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactAll */ .$I)(given, log.redact).toSorted(({ review: a }, { review: b }) => (0,_jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(b) - (0,_jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(a) || _core_result_review_js__WEBPACK_IMPORTED_MODULE_11__/* .VERDICTS */ .b.indexOf(a.verdict) - _core_result_review_js__WEBPACK_IMPORTED_MODULE_11__/* .VERDICTS */ .b.indexOf(b.verdict));
    const [worst] = results;
    if (!worst)
        return;
    process.exitCode = (0,_jobs_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(worst.review);
    const named = (number) => (results.length > 1 ? `Pull request #${number}` : null);
    for (const { number, review } of results)
        logResult(review, named(number), log);
    const maxBytes = Math.floor(MAX_SUMMARY_BYTES / results.length) - 100;
    const sections = results.flatMap(({ number, review }) => {
        const title = named(number);
        return [
            ...(title ? [`## ${title}\n`] : []),
            (0,_core_render_comment_js__WEBPACK_IMPORTED_MODULE_5__/* .renderComment */ .w)(review, { maxBytes, repositoryUrl: host?.repositoryUrl ?? null, fileLinks: host?.fileLinks }),
        ];
    });
    setOutputs(worst.review, results);
    await _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .summary */ .z
        .addRaw(sections.join('\n'))
        .write()
        .catch((error) => log.warn(`The job summary could not be written: ${error.message}`));
}
function logResult(review, name, log) {
    const { passed, verdict, cause, reason } = review;
    const answer = reason ? `${(0,_core_render_headline_js__WEBPACK_IMPORTED_MODULE_6__/* .standingOf */ .YP)(review).word}: ${reason}` : `${(0,_core_render_headline_js__WEBPACK_IMPORTED_MODULE_6__/* .headline */ .Pl)(review)}.`;
    const line = `${name ? `${name}: ` : ''}${answer} ${review.suggested_follow_up}`.trim();
    const intended = cause !== null && _core_result_causes_js__WEBPACK_IMPORTED_MODULE_7__/* .CAUSES */ .hE[cause].kind === 'intended';
    for (const notice of review.notices)
        log.info(notice);
    if (!passed)
        log.error(line);
    else if (verdict === 'unknown' && !intended)
        log.warn(line);
    else
        log.info(line);
}
function setOutputs(review, results) {
    const costs = results.map((result) => result.review.usage.cost);
    const cost = costs.reduce((sum, each) => (sum === null || each === null ? null : sum + each));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('verdict', review.verdict);
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('missing-items', (0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_8__/* .logSafeJson */ .C5)(review.missing_items));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('suggested-follow-up', (0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_8__/* .logSafe */ .sN)(review.suggested_follow_up).replace(/\s+/g, ' '));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('cost', cost === null ? '' : String(Number(cost.toFixed(6))));
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_job_js__WEBPACK_IMPORTED_MODULE_10__/* .variable */ .bv)('RUNNER_TEMP') || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'issuegate-'));
    const save = (name, text) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name), text);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name);
    };
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('review-path', save('review.json', `${(0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_8__/* .logSafeJson */ .C5)(review, 2)}\n`));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH('patch-path', review.repair?.patch ? save('fix.patch', review.repair.patch) : '');
}


/***/ }),

/***/ 97126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ handleEvent)
/* harmony export */ });
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76389);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22693);
/* harmony import */ var _exemptions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55135);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29888);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69564);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29073);






async function handleEvent(run, event) {
    if (event.kind === 'merge-queue')
        return [{ number: null, review: await passMergeQueue(run, event.commit) }];
    const targets = await findTargets(run, event);
    return typeof targets === 'string' ? [{ number: null, review: (0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .nothingToDo */ .KN)(targets) }] : (0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .gatePulls */ .AG)(run, targets);
}
async function passMergeQueue(run, commit) {
    const settings = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsWithoutPull */ .dT)(run);
    return (0,_status_js__WEBPACK_IMPORTED_MODULE_5__/* .setResult */ .uN)(run, { gateId: settings['gate-id'], pull: null, commit }, (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .unaudited */ .w9)(_exemptions_js__WEBPACK_IMPORTED_MODULE_2__/* .MERGE_QUEUE */ .Tm, settings));
}
const NOT_A_WRITER = 'The comment is not by a person with write permission.';
/** The pull requests to gate, or a sentence that says why there are none. */
async function findTargets(run, event) {
    const { host } = run;
    switch (event.kind) {
        case 'pull':
            return [event.target];
        case 'pull-comment':
            if (!event.texts.some(_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .mentionsCommand */ .rC))
                return 'The comment holds no command.';
            return (await host.canWrite(event.author)) ? [{ number: event.number }] : NOT_A_WRITER;
        case 'issue-comment':
            return (await host.canWrite(event.author)) ? targetsOfIssue(run, event.number, false) : NOT_A_WRITER;
        case 'issue-edit':
            return targetsOfIssue(run, event.number, !(await host.canWrite(event.actor)));
        case 'run-finished': {
            const { head, byDependencyBot = false } = event;
            if (!head)
                return 'The first run was not a pull request run without secrets, so it needs no second run.';
            const numbers = await host.pullsAt(head);
            if (numbers.length === 0)
                return 'No open pull request is still at that commit.';
            return numbers.map((number) => ({ number, head: head.commit, byDependencyBot }));
        }
    }
}
async function targetsOfIssue(run, issue, byOutsider) {
    const { settings } = (0,_config_js__WEBPACK_IMPORTED_MODULE_1__/* .readConfig */ .X)(run, await run.host.loadConfig(run.configPath));
    const numbers = await run.host.pullsLinkedTo(issue, settings);
    return numbers.length > 0
        ? numbers.map((number) => ({ number, byOutsider }))
        : `No open pull request links #${issue}.`;
}


/***/ })

};
