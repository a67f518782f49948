export const id = 701;
export const ids = [701,576];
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

/***/ 47576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assessRemotePull: () => (/* binding */ assessRemotePull),
  loadIssueForAudit: () => (/* binding */ loadIssueForAudit)
});

// EXTERNAL MODULE: ./build/compiled/jobs/gate/assess.js
var assess = __webpack_require__(87905);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/gate.js
var gate = __webpack_require__(29888);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/assess-pull.js
var assess_pull = __webpack_require__(82141);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/comment.js
var comment = __webpack_require__(86290);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/history.js
var gate_history = __webpack_require__(88947);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/sealed-state.js
var sealed_state = __webpack_require__(26643);
;// CONCATENATED MODULE: ./build/compiled/jobs/gate/preview.js




/** Waivers and failures count, since the statuses hold them. With the gate's secret, its findings are reused too. */
async function previewPull(given, { pull, readAt, stateSecret }) {
    const gateId = given.settings['gate-id'];
    const onHead = await (0,gate_history/* pullStatuses */.gH)(given.host, gateId, pull.number, pull.head);
    const history = await (0,gate_history/* loadHistory */.FB)(given.host, gateId, { ...pull, before: null, isNew: false }, onHead);
    const key = stateSecret ? (0,sealed_state/* stateKey */.bP)(stateSecret, { ...pull, gateId }) : null;
    const state = (0,comment/* stateInComments */.tT)(pull.comments, gateId, key);
    const context = { ...given, settingsFault: null, withheld: null, measures: false, gatePaths: [], addedLabel: null };
    return (await (0,assess_pull/* assessPull */.Q)(context, { pull, readAt, history, state, recheckedUpTo: 0 })).review;
}

// EXTERNAL MODULE: ./build/compiled/jobs/gate/pulls.js + 4 modules
var pulls = __webpack_require__(69564);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/host.js + 5 modules
var github_host = __webpack_require__(10265);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/permissions.js
var permissions = __webpack_require__(4835);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/pull-request.js
var pull_request = __webpack_require__(45560);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/repository.js
var repository = __webpack_require__(49811);
// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/core/settings/resolve.js
var resolve = __webpack_require__(43560);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/links.js
var links = __webpack_require__(68683);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/issues.js + 2 modules
var issues = __webpack_require__(94340);
// EXTERNAL MODULE: ./build/compiled/entry/state-secret.js
var state_secret = __webpack_require__(87637);
// EXTERNAL MODULE: ./build/compiled/entry/remote-config.js
var remote_config = __webpack_require__(79218);
// EXTERNAL MODULE: ./build/compiled/entry/services.js
var entry_services = __webpack_require__(99405);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/remote.js
















// What `audit` reads from GitHub. It is loaded only when needed, and posts nothing.
/** Answers as the Action would, except that the repository's commands never run. Works without a token. */
async function assessRemotePull(url, given, runtime) {
    const page = (0,repository/* parsePage */.NL)(url);
    if (page?.kind !== 'pull')
        throw new setup_error/* SetupError */.w3('--pr takes a URL such as https://github.com/owner/repo/pull/7.');
    let settings = (0,resolve/* resolveSettings */.Mo)(given);
    const github = (0,repository/* connectTo */.m6)(page, settings['github-token'], runtime.env);
    const host = (0,github_host/* githubHost */.S)(github, runtime.env);
    const { repositoryUrl } = host;
    const config = { path: (0,repository/* configPathOf */.j$)(given), named: Boolean(given.config) };
    try {
        const readAt = new Date().toISOString();
        const full = github.host.token ? await host.loadPull(page.number, config.path) : null;
        const pull = full ?? (await (0,pull_request/* loadPublicPull */.RH)(github, page.number));
        const remote = await (0,remote_config/* loadRemoteSettings */.E)(given, github);
        settings = remote.settings;
        const changes = (0,pulls/* changesOnDemand */.qW)(host, settings);
        const { services, close } = (0,entry_services/* servicesOnDemand */.pV)(settings, runtime);
        const change = () => changes.change(pull);
        const access = { settings, change, directory: given.issue ? process.cwd() : null };
        const issues = () => host.openIssues(pull, access).load();
        const review = full?.open
            ? await previewPull({ ...access, host, config, services }, { pull: full, readAt, stateSecret: (0,state_secret/* stateSecret */.K)(settings, runtime.env) })
            : (await (0,assess/* assess */.no)({ description: pull.body, pull, change, issues }, { settings, services })).review;
        close();
        changes.close();
        return { review: (0,gate/* withNotices */.co)(review, [...remote.notices, ...host.notices()]), repositoryUrl };
    }
    catch (error) {
        return { review: (0,gate/* unaudited */.w9)((0,causes/* faultFrom */.Fx)(error), settings), repositoryUrl };
    }
}
/** For `audit --issue` with a URL, `#N` or `owner/repo#N`. The user named it, so it is never treated as confidential. */
async function loadIssueForAudit(ref, root, settings, env) {
    const page = (0,repository/* parsePage */.NL)(ref);
    const home = page ?? (await (0,repository/* originRepository */.Vp)(root));
    const address = page ?? (0,links/* parseIssueRef */._Y)(ref, { ...home, serverUrl: home.origin });
    if (!address)
        throw new setup_error/* SetupError */.w3('--issue takes a file, #N, owner/repo#N, a ticket key or the URL of an issue.');
    const github = (0,repository/* connectTo */.m6)({ ...home, ...address }, settings['github-token'], env);
    const access = { permissions: (0,permissions/* openPermissions */.L)(github), allowed: settings['allow-repos'], quote: true };
    return (0,issues/* loadIssues */.l6)(github, [{ ...address, link: 'named' }], access).catch(causes/* faultFrom */.Fx);
}


/***/ }),

/***/ 79218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ loadRemoteSettings)
/* harmony export */ });
/* harmony import */ var _adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49811);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43560);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61255);



/** With the config file of a remote repository's default branch. Its commands never run on this machine. */
async function loadRemoteSettings(given, github) {
    const path = (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .configPathOf */ .j$)(given);
    const config = (0,_config_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBranchConfig */ .Ac)(given, 'The default branch', path, await (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConfigText */ .Ki)(github, path));
    const { file, notices } = (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCommands */ .Df)(config, given);
    return { settings: (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveSettings */ .Mo)(given, file), notices };
}


/***/ })

};
