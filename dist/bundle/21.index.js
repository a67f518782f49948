export const id = 21;
export const ids = [21];
export const modules = {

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

/***/ 21534:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _entry_actions_job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76403);
/* harmony import */ var _entry_actions_pending_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35690);
/* harmony import */ var _jobs_gate_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29073);
// The Action's post step. It turns a status that the main step left `pending` into `error`.



const statuses = (0,_entry_actions_pending_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedPending */ .g)();
if (statuses.length > 0) {
    const run = { log: (0,_entry_actions_job_js__WEBPACK_IMPORTED_MODULE_0__/* .openLog */ .Ne)(), host: await (0,_entry_actions_job_js__WEBPACK_IMPORTED_MODULE_0__/* .openJobHost */ .Ue)() };
    for (const status of statuses)
        await (0,_jobs_gate_status_js__WEBPACK_IMPORTED_MODULE_2__/* .endPending */ .hG)(run, status);
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
