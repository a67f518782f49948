export const id = 3186;
export const ids = [3186,2992];
export const modules = {

/***/ 47488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findBrowser)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _workspace_find_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15603);



const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
/** The browser's own program, or why there is none. `given` is the `browser` setting. */
function findBrowser(given, env, checkout) {
    const candidates = given ? [given] : [...NAMES.flatMap((name) => (0,_workspace_find_program_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .K)(name, env, checkout) ?? []), ON_MACOS];
    const path = candidates
        .filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each))
        .flatMap((each) => programsBehind((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(each)))
        .find(isNativeProgram);
    if (path)
        return { path };
    return {
        problem: given
            ? `The browser setting names ${given}, which is not a Chrome or Chromium program. Correct it.`
            : 'No Chrome or Chromium was found. Install one that is not a snap, or set browser to its path.',
    };
}
/** The name on PATH is usually a launcher script, which needs files that the sandbox does not show. */
function programsBehind(path) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path);
    if (name === 'snap')
        return [];
    return [path, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), 'chrome'), ...['/usr/lib', '/usr/lib64'].map((lib) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lib, name, name))];
}
function isNativeProgram(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile())
        return false;
    const [descriptor, start] = [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r'), Buffer.alloc(2)];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, start);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    return start.toString() !== '#!';
}


/***/ }),

/***/ 27839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ homeServer),
/* harmony export */   NL: () => (/* binding */ parsePage),
/* harmony export */   Vp: () => (/* binding */ originRepository),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   xk: () => (/* binding */ commitId)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54190);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4093);
// Where a repository is: from a page's URL, the git remote, or the CI system's variables.



const PUBLIC_SERVER = 'https://github.com';
const ALIASES = { 'www.github.com': PUBLIC_SERVER, 'ssh.github.com': PUBLIC_SERVER };
/** A server can be under a path of its own, which comes first. */
const PAGE = /^(.*?)\/([\w-][\w.-]*)\/((?!\.+\/)[\w.-]+)\/(?:-\/)?(pulls?|merge_requests|pull-requests|issues)\/(\d{1,9})(?:\/|$)/i;
const REMOTE = /^(.*?)\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
const commitId = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);
function fullName({ owner, repo }) {
    return `${owner}/${repo}`;
}
function sameName(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}
/** Reads the URL of a pull request or an issue. */
function parsePage(address) {
    const url = URL.canParse(address.trim()) ? new URL(address.trim()) : null;
    const [, prefix, owner, repo, kind, number] = PAGE.exec(url?.pathname ?? '') ?? [];
    if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo || !kind)
        return null;
    const origin = `${ALIASES[url.hostname] ?? url.origin}${prefix}`;
    return { origin, owner, repo, kind: sameName(kind, 'issues') ? 'issues' : 'pull', number: Number(number) };
}
/** The repository behind the remote named origin, over HTTP or SSH. */
async function originRepository(root) {
    const remote = await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(['remote', 'get-url', 'origin'], { cwd: root, allow: [2, 128] });
    const address = remote.includes('://') ? remote : `ssh://${remote.replace(':', '/')}`;
    const url = URL.canParse(address) ? new URL(address) : null;
    const [, prefix, owner, repo] = REMOTE.exec(url?.pathname ?? '') ?? [];
    if (!url?.hostname || !owner || !repo)
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('The remote named origin is not on a code host. Give --issue as a URL or a file.');
    const server = /^https?:$/.test(url.protocol) ? url.origin + prefix : `https://${url.hostname}`;
    return { origin: ALIASES[url.hostname] ?? server, owner, repo };
}
function homeServer(env) {
    const address = env.GITHUB_SERVER_URL || (env.GH_HOST ? `https://${env.GH_HOST}` : PUBLIC_SERVER);
    if (!URL.canParse(address))
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('GITHUB_SERVER_URL is not a URL. Correct it or unset it.');
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/\/+$/, '');
}
/** A token from the environment goes only to the server that the environment names. */
function addressOf({ origin, owner, repo }, token, env) {
    const isHome = origin === homeServer(env);
    const apiUrl = (isHome && env.GITHUB_API_URL) || undefined;
    const ambient = (isHome && (env.GITHUB_TOKEN || env.GH_TOKEN)) || undefined;
    return { serverUrl: origin, apiUrl, token: token ?? ambient, owner, repo };
}


/***/ }),

/***/ 92992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ renderSummary),
/* harmony export */   pJ: () => (/* binding */ MAX_COMMENT_BYTES),
/* harmony export */   wQ: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80800);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22344);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38912);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34571);




// GitHub's limit is 65,536 characters.
const MAX_COMMENT_BYTES = 60_000;
/** With more, the comment would not fit on one screen. */
const UNFOLDED_PROBLEMS = 3;
const FULL = { characters: 1000, items: 50, rows: 1000, sources: true };
const SHORT = { characters: 400, items: 10, rows: 1000, sources: true };
const BRIEF = { characters: 200, items: 5, rows: 100, sources: false };
const BARE = { characters: 100, items: 2, rows: 20, sources: false };
const LEAST = { characters: 80, items: 1, rows: 3, sources: false };
function renderComment(review, options) {
    return longestThatFits(review, options, [SHORT, BRIEF], (pen, room) => [
        ...(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .overviewBlocks */ .WI)(review, pen, { ...room, problems: UNFOLDED_PROBLEMS }, options),
        (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .commentFooter */ .bN)(review, pen, options),
    ]);
}
function renderSummary(review, options) {
    return longestThatFits(review, options, [FULL, SHORT, BRIEF], (pen, room) => {
        const details = (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .detailBlocks */ .gu)(review, pen, room);
        const heading = details.length > 0 ? [{ kind: 'heading', mark: null, text: 'Details' }] : [];
        return [...(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .overviewBlocks */ .WI)(review, pen, room, options), ...heading, ...details, (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .usageFooter */ .XG)(review, pen)];
    });
}
/** Nothing is ever cut in the middle of a block. The patch is left out before the evidence gets very short. */
function longestThatFits(review, { maxBytes, repositoryUrl, fileLinks }, sizes, blocksFor) {
    const penFor = (size) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .markdownPen */ .rU)({ ...size, repositoryUrl, fileLinks, change: review.change });
    const shortened = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)('Shortened to fit. The file that the `review-path` output names holds everything.');
    function* forms() {
        for (const patch of [true, false]) {
            for (const size of patch ? sizes : [...sizes, BARE, LEAST]) {
                const blocks = blocksFor(penFor(size), { ...size, patch, problems: size.rows });
                yield size === sizes[0] ? blocks : blocks.toSpliced(-1, 0, ...shortened);
            }
        }
        const pen = penFor(LEAST);
        yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K5)(review, pen), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(review.repair?.patch && (0,_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .pointer */ .Wn)(pen)), ...shortened];
        yield [(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .titleBlock */ .K5)(review, pen)];
    }
    let text = '';
    for (const blocks of forms()) {
        text = `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l6)(blocks)}\n`;
        if (Buffer.byteLength(text) <= maxBytes)
            break;
    }
    return text;
}


/***/ }),

/***/ 22344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   l6: () => (/* binding */ toMarkdown),
/* harmony export */   rU: () => (/* binding */ markdownPen),
/* harmony export */   z8: () => (/* binding */ GITHUB_FILE_LINKS)
/* harmony export */ });
/* unused harmony exports inert, inlineCode, cell */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61582);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29805);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80800);




const EMOJI = {
    met: '✅',
    unmet: '❌',
    partial: '🟡',
    'needs-human': '👤',
    'not-examined': '⚠️',
    waived: '☑️',
    deferred: '⏳',
    broke: '💥',
    patch: '🔧',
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
        case 'note':
            return `> ${block.text}`;
        case 'problem':
            return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
                [`${EMOJI[block.mark]} ${block.title}`, ...block.lines].join('<br>'),
                block.values.length > 0 && blockMarkdown({ kind: 'code', language: 'text', text: (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .alignedValues */ .Fy)(block.values) }),
                block.next && `**Next:** ${block.next}`,
            ]).join('\n\n');
        case 'footer':
            return `<sub>${block.text}</sub>`;
        case 'list':
            return block.items.map((item) => `- ${item.replaceAll('\n', '<br>')}`).join('\n');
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
// GitHub refuses an address of over 8 KB, and a sign-in on the way makes it longer.
const MAX_NEW_ISSUE_URL_CHARACTERS = 4000;
const GITHUB_FILE_LINKS = { folder: 'blob', asSource: '?plain=1' };
function markdownPen({ characters, items, repositoryUrl, fileLinks, change }) {
    const code = (text) => inlineCode((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(text, characters));
    const linked = (markup, url) => {
        const target = url && repositoryUrl && onServer(url, repositoryUrl);
        return target ? `[${markup}](${target})` : null;
    };
    return {
        items,
        code,
        prose: (text) => inert((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(text, characters)),
        strong: (markup) => markup && `**${markup}**`,
        link: (markup, url) => linked(markup, url) ?? markup,
        issue(ref, url) {
            if (TICKET_PAGE.exec(url ?? '')?.[1] === ref)
                return `[${code(ref)}](${url})`;
            return (ISSUE_REF.test(ref) && linked(ref.replaceAll('_', '\\_'), url)) || code(ref);
        },
        newIssue: (markup, draft) => repositoryUrl && `[${markup}](${newIssueUrl(repositoryUrl, draft)})`,
        lines: (place) => {
            const label = code((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .placeName */ .fW)(place));
            const blob = blobPath(change?.[place.side], place.path, fileLinks ?? GITHUB_FILE_LINKS);
            const anchor = `#L${place.start}${place.end > place.start ? `-L${place.end}` : ''}`;
            return linked(label, blob && `${repositoryUrl?.replace(/\/$/, '')}/${blob}${anchor}`) ?? label;
        },
    };
}
/** Lists as many of the tasks as an address can hold. */
function newIssueUrl(repositoryUrl, { title, from, tasks }) {
    const urlWith = (shown) => {
        const items = tasks.slice(0, shown).map((task) => `- [ ] ${inert((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(task, 300))}`);
        const more = shown < tasks.length ? [`- [ ] The ${tasks.length - shown} others that the audit lists`] : [];
        const intro = `These parts of ${ISSUE_REF.test(from) ? from : inlineCode((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(from, 100))} were not done:`;
        const query = new URLSearchParams({ title: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipEnd */ .Oq)(title, 120), body: [intro, '', ...items, ...more].join('\n') });
        const url = `${repositoryUrl.replace(/\/$/, '')}/issues/new?${query.toString().replaceAll('*', '%2A')}`;
        return url.length > MAX_NEW_ISSUE_URL_CHARACTERS && shown > 0 ? urlWith(shown - 1) : url;
    };
    return urlWith(Math.min(tasks.length, 60));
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

/***/ 82549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addDoctorCommand: () => (/* binding */ addDoctorCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _adapters_browser_find_browser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47488);
/* harmony import */ var _adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27839);
/* harmony import */ var _adapters_hosts_registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65921);
/* harmony import */ var _adapters_model_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69215);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74238);
/* harmony import */ var _core_result_checks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54623);
/* harmony import */ var _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40271);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43560);
/* harmony import */ var _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78991);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54190);
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(61582);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(29805);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(75937);
/* harmony import */ var _adapters_trackers_specs_specs_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(94642);
/* harmony import */ var _adapters_trackers_tickets_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(88237);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(43161);
/* harmony import */ var _adapters_workspace_services_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(40929);
/* harmony import */ var _adapters_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(44017);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(61255);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(99405);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(91635);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(53118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(93635);

























const MARKS = { ok: '✓', warning: '!', fault: '✗' };
const ok = (message) => ({ status: 'ok', message });
const warning = (message) => ({ status: 'warning', message });
const fault = (message) => ({ status: 'fault', message });
function addDoctorCommand(program) {
    const command = program
        .command('doctor')
        .description('Check the config, the model, the GitHub token, the trackers, the sandbox, the services and the browser')
        .option('--json', 'Print the result as JSON')
        .addHelpText('after', '\nAsks the model one short question. Exits with 2 when it finds a fault.');
    (0,_options_js__WEBPACK_IMPORTED_MODULE_22__/* .addSettings */ .PJ)(command, ['config', 'github-token', 'sandbox', 'browser', 'timeout']);
    (0,_options_js__WEBPACK_IMPORTED_MODULE_22__/* .addSettingGroups */ ._A)(command, ['Model', 'Critic', 'Trackers']);
    command.action(async (options) => {
        const given = (0,_options_js__WEBPACK_IMPORTED_MODULE_22__/* .givenSettings */ .j)(command);
        const root = await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_16__/* .repositoryRoot */ .Hn)(process.cwd()).catch(() => undefined);
        const { settings, diagnosis } = examineConfig(given, root);
        const signal = (0,_services_js__WEBPACK_IMPORTED_MODULE_20__/* .deadlineOf */ .G0)({ ...settings, timeout: given.timeout ? settings.timeout : 60 });
        const [model, token, sandbox, trackers] = await Promise.all([
            examineModel(settings, signal),
            examineToken(settings, root),
            examineSandbox(settings, signal),
            examineTrackers(settings, root),
        ]);
        const all = Object.entries({
            config: diagnosis,
            model,
            token,
            ...trackers,
            sandbox,
            ...examineApp(settings, root),
        }).map(([name, found]) => ({
            name,
            ...found,
        }));
        const checks = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_13__/* .redactAll */ .$I)(all, (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_13__/* .redactor */ .$p)((0,_services_js__WEBPACK_IMPORTED_MODULE_20__/* .knownSecrets */ .xU)(settings, process.env)));
        const healthy = checks.every(({ status }) => status !== 'fault');
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_23__/* .printJson */ .Q2)({ ok: healthy, checks });
        else
            process.stdout.write((0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_12__/* .logSafe */ .sN)(checks.map(({ name, status, message }) => `${MARKS[status]} ${name.padEnd(8)} ${message}\n`).join('')));
        process.exitCode = healthy ? 0 : 2;
    });
}
/** If the config file is invalid, the other checks still run, with the flags alone. */
function examineConfig(given, root) {
    const byFlags = (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveSettings */ .Mo)(root ? (0,_trust_js__WEBPACK_IMPORTED_MODULE_21__/* .withSavedSandboxChoice */ .E)(given, root, process.env) : given);
    try {
        const settings = (0,_config_js__WEBPACK_IMPORTED_MODULE_19__/* .loadSettings */ .M5)(given, root);
        return { settings, diagnosis: describeConfig(settings, root) };
    }
    catch (error) {
        if (!(error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_11__/* .SetupError */ .w3))
            throw error;
        return { settings: byFlags, diagnosis: fault(error.message) };
    }
}
function describeConfig(settings, root) {
    if (!root)
        return warning('This folder is in no git repository. Run this inside the one to check.');
    if (!settings.config && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_CONFIG_PATH */ .Bi)))
        return warning(`There is no ${_core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_CONFIG_PATH */ .Bi}, so the defaults apply and no test runs. Write one with: issuegate init`);
    const path = settings.config ?? _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_CONFIG_PATH */ .Bi;
    const absent = projectsIn(settings).find((project) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, project['working-directory'])));
    if (absent)
        return fault(`${path}: there is no folder ${absent['working-directory']}. Correct working-directory.`);
    return ok(`${path} is valid.${hasCommands(settings) ? ' Try its commands with: issuegate measure' : ' It runs no command.'}`);
}
function projectsIn(settings) {
    return [settings, ...(settings.projects ?? [])];
}
function hasCommands(settings) {
    return (settings.prove || projectsIn(settings).some((project) => _core_result_checks_js__WEBPACK_IMPORTED_MODULE_7__/* .CHECK_NAMES */ .cj.some((name) => project[`${name}-command`])));
}
async function examineModel(settings, signal) {
    const models = (0,_adapters_model_open_js__WEBPACK_IMPORTED_MODULE_5__/* .openModels */ .H)(settings, {
        env: process.env,
        signal,
        redact: (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_13__/* .redactor */ .$p)((0,_services_js__WEBPACK_IMPORTED_MODULE_20__/* .knownSecrets */ .xU)(settings, process.env)),
    });
    const hasCritic = (0,_core_settings_settings_js__WEBPACK_IMPORTED_MODULE_10__/* .settingsIn */ .RV)('Critic').some((name) => settings[name] !== undefined);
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
    const home = root && (await (0,_adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_3__/* .originRepository */ .Vp)(root).catch(() => null));
    if (!home)
        return warning('Not checked: there is no remote named origin. Add one to audit issues by number.');
    try {
        const host = await (0,_adapters_hosts_registry_js__WEBPACK_IMPORTED_MODULE_4__.openHost)((0,_adapters_hosts_address_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(home, settings['github-token'], process.env), process.env);
        const how = host.kind === 'GitHub' ? ', as with: gh auth token' : `, and GITHUB_SERVER_URL=${home.origin}`;
        if (!host.hasToken)
            return warning(`There is none for ${home.origin}, so only public issues can be read from here. Set GITHUB_TOKEN${how}`);
        await host.checkReading();
        await host.loadConfig(_core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_CONFIG_PATH */ .Bi);
        return ok(`It reads the issues, pull requests and contents of ${host.name}. The Action uses the workflow's own.`);
    }
    catch (error) {
        const { reason, remedy } = (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_6__/* .faultFrom */ .Fx)(error);
        return fault(`${reason} ${remedy}`);
    }
}
/** Only those that are set up, at least in part. */
async function examineTrackers(settings, root) {
    const found = {};
    for (const service of (0,_adapters_trackers_tickets_js__WEBPACK_IMPORTED_MODULE_15__/* .ticketServices */ .Vi)(settings, process.env))
        if (service.connected || service.prefixes.length > 0)
            found[service.name.toLowerCase()] = await examineService(service);
    const globs = settings['spec-paths'];
    if (root && globs.length > 0) {
        const folder = await (0,_adapters_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_18__/* .openFolderTree */ .x)(root);
        const specs = (await folder.tree.paths().finally(() => folder.close())).filter((0,_adapters_trackers_specs_specs_js__WEBPACK_IMPORTED_MODULE_14__/* .specMatcher */ .gv)(globs)).length;
        found.specs =
            specs > 0
                ? ok(`spec-paths matches ${(0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_24__/* .count */ .U9)(specs, 'spec')}.`)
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
        const { reason, remedy } = (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_6__/* .faultFrom */ .Fx)(error);
        // Missing credentials are only a warning, since the workflow may have them.
        return (service.connected ? fault : warning)(`${reason} ${remedy}`);
    }
    return prefixes.length > 0
        ? ok(`It accepts the sign-in. Try a ticket with: issuegate requirements --issue ${prefixes[0]}-1`)
        : warning(`It accepts the sign-in, but no pull request can link a ticket until ${prefixSetting} is set.`);
}
/** Only what the config asks for. */
function examineApp({ services, app, browser, prove }, root) {
    const found = {};
    for (const name of services) {
        try {
            found[name] = ok(`It is started from ${(0,_adapters_workspace_services_js__WEBPACK_IMPORTED_MODULE_17__/* .findServicePrograms */ .wv)([name], process.env, root ?? null)[name]}.`);
        }
        catch (error) {
            if (!(error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_11__/* .SetupError */ .w3))
                throw error;
            found[name] = fault(error.message);
        }
    }
    if (!app)
        return found;
    const program = (0,_adapters_browser_find_browser_js__WEBPACK_IMPORTED_MODULE_2__/* .findBrowser */ .K)(browser, process.env, root ?? null);
    found.browser =
        'path' in program
            ? ok(`Scenarios use ${program.path}.`)
            : warning(`Only HTTP scenarios can run. ${program.problem}`);
    if (!prove)
        found.app = warning('It is started only with prove: true. Add that to the config.');
    return found;
}
async function examineSandbox(settings, signal) {
    const problem = await (0,_services_js__WEBPACK_IMPORTED_MODULE_20__/* .sandboxFault */ .Sg)(settings, signal);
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
