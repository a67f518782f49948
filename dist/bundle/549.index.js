export const id = 549;
export const ids = [549];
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

/***/ 87953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ renderTerminal),
/* harmony export */   gH: () => (/* binding */ renderChecks),
/* harmony export */   kB: () => (/* binding */ terminalPen),
/* harmony export */   yw: () => (/* binding */ toTerminal)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61582);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29805);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99532);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80800);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34571);






function renderTerminal(review, options) {
    const room = { rows: Number.POSITIVE_INFINITY, patch: true, probeSources: false };
    return toTerminal((0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportBlocks */ .D)(review, terminalPen, room), options);
}
function renderChecks(checks, { colour, width = 100 }) {
    return toTerminal((0,_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .checkBlocks */ .L)(checks, terminalPen, 'always'), { colour, width });
}
const STYLES = {
    bold: [1, 22],
    dim: [2, 22],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    cyan: [36, 39],
};
// oxlint-disable-next-line no-control-regex
const STYLE_CODE = /(\u001b\[\d+m)/;
const MAX_CHARACTERS = 2000;
const NARROWEST = 30;
// Stands for a space inside code until the line is wrapped, so that a command stays on one line.
const GLUE = '\0';
const SYMBOLS = {
    met: ['✓', 'green'],
    unmet: ['✗', 'red'],
    partial: ['~', 'yellow'],
    'needs-human': ['?', 'cyan'],
    'not-examined': ['!', 'yellow'],
    waived: ['-', 'dim'],
    deferred: ['-', 'dim'],
    skipped: ['-', 'dim'],
    overridden: ['!', 'yellow'],
};
const paint = (style, text) => `\u001b[${STYLES[style][0]}m${text}\u001b[${STYLES[style][1]}m`;
const oneLine = (text) => (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipEnd */ .Oq)(text, MAX_CHARACTERS)).replace(/\s+/g, ' ').trim();
const exact = (text) => (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipEnd */ .Oq)(text, MAX_CHARACTERS)).replaceAll('\n', '↵');
const symbol = (mark) => `${paint(SYMBOLS[mark][1], SYMBOLS[mark][0])} `;
const terminalPen = {
    items: 25,
    prose: oneLine,
    code: (text) => `\`${exact(text).replaceAll(' ', GLUE)}\``,
    strong: (markup) => paint('bold', markup),
    link: (markup) => markup,
    issue: oneLine,
    lines: (place) => paint('cyan', exact((0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .placeName */ .fW)(place))),
};
function toTerminal(blocks, { colour, width }) {
    const text = paragraphs(blocks, Math.max(width, NARROWEST), '').join('\n\n');
    // Wrapping and joining can put "::" at the start of a line, so the finished text is made safe again.
    if (!colour)
        return `${(0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(text)}\n`;
    return `${text
        .split(STYLE_CODE)
        .map((part, index) => (index % 2 === 1 ? part : (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(part)))
        .join('')}\n`;
}
function paragraphs(blocks, width, indent) {
    return blocks.map((block) => blockLines(block, width, indent).join('\n')).filter(Boolean);
}
function blockLines(block, width, indent) {
    const hang = (lead, text) => wrap(text, `${indent}${lead}`, width);
    switch (block.kind) {
        case 'title':
        case 'heading':
            return hang(block.mark ? symbol(block.mark) : '', paint('bold', block.text));
        case 'paragraph':
            return hang('', block.text);
        case 'warning':
            return hang(symbol('not-examined'), block.text);
        case 'footer':
            return hang('', paint('dim', block.text));
        case 'list':
            return block.items.flatMap((item) => item.split('\n').flatMap((line, index) => hang(index === 0 ? '- ' : '    ', line)));
        case 'marked':
            return block.items.flatMap(({ mark, text }) => hang(symbol(mark), text));
        case 'table':
            return block.rows.flatMap(({ mark, title: [first = '', ...rest], details }) => [
                ...hang(symbol(mark), first),
                ...[...rest, ...details].flatMap((detail) => hang('    ', detail)),
            ]);
        case 'code':
            return codeLines(block.text, block.language === 'diff', indent);
        case 'fold':
            if (block.background)
                return [];
            return [...hang('', paint('bold', block.title)), paragraphs(block.blocks, width, `${indent}  `).join('\n\n')];
    }
}
/** Never wrapped. A patch is not indented either, so that it can be copied. */
function codeLines(text, isPatch, indent) {
    const lines = (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(text).replace(/\n$/, '').split('\n');
    if (!isPatch)
        return lines.map((line) => `${indent}${paint('dim', '│')} ${line}`);
    return lines.map((line) => (/^[+-]/.test(line) ? paint(line.startsWith('+') ? 'green' : 'red', line) : line));
}
/** Breaks at spaces only, so that a path or an address stays whole. */
function wrap(text, lead, width) {
    const margin = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(lead).length;
    const lines = [];
    let used = 0;
    for (const word of text.split(' ')) {
        const { length } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(word);
        const line = lines.at(-1);
        const fits = line && used + 1 + length <= width;
        if (fits)
            line.push(word);
        else
            lines.push([word]);
        used = (fits ? used + 1 : margin) + length;
    }
    return lines.map((words, index) => `${index === 0 ? lead : ' '.repeat(margin)}${words.join(' ').replaceAll(GLUE, ' ')}`);
}


/***/ }),

/***/ 4549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addAuditCommand: () => (/* binding */ addAuditCommand)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/gate.js
var gate = __webpack_require__(29888);
// EXTERNAL MODULE: ./build/compiled/core/render/terminal.js
var terminal = __webpack_require__(87953);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var redact = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/compiled/core/result/issue.js + 1 modules
var issue = __webpack_require__(59191);
// EXTERNAL MODULE: ./build/compiled/entry/find-issues.js
var find_issues = __webpack_require__(69955);
// EXTERNAL MODULE: ./build/compiled/entry/memory.js
var entry_memory = __webpack_require__(49554);
// EXTERNAL MODULE: ./build/compiled/entry/session.js
var entry_session = __webpack_require__(24437);
// EXTERNAL MODULE: ./build/compiled/entry/text-file.js
var text_file = __webpack_require__(16593);
// EXTERNAL MODULE: ./build/compiled/entry/cli/options.js
var cli_options = __webpack_require__(53118);
// EXTERNAL MODULE: ./build/compiled/entry/cli/output.js
var output = __webpack_require__(93635);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/core/render/comment.js
var comment = __webpack_require__(92992);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/core/text/json.js
var json = __webpack_require__(93946);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/review-files.js







const FILES = ['review.json', 'comment.md', 'fix.patch'];
/** The paths that issuegate writes under `--out`. Anything else there may be the user's work. */
function outputPaths(directory) {
    return [...FILES, 'probes'].map((name) => (0,external_node_path_.join)(directory, name));
}
/** Fails before any money is spent, rather than after. Returns the directory. */
function prepareOutput(directory) {
    try {
        (0,external_node_fs_.mkdirSync)(directory, { recursive: true });
        (0,external_node_fs_.accessSync)(directory, external_node_fs_.constants.W_OK);
        clearEarlierRun(directory);
    }
    catch (error) {
        throw new setup_error/* SetupError */.w3(`Cannot write to ${directory} (${error.code}). Give --out another directory.`);
    }
    return directory;
}
const fileSchema = schemas/* object */.Ikc({ path: schemas/* string */.YjP() });
const earlierSchema = schemas/* object */.Ikc({
    proof: schemas/* object */.Ikc({ probes: schemas/* array */.YOg(fileSchema) }),
    behaviour: schemas/* object */.Ikc({ script: fileSchema }).nullable().catch(null),
});
/** Old files would be mistaken for this run's. In `probes`, only the files that the old review lists are deleted. */
function clearEarlierRun(directory) {
    const [review, folder] = [(0,external_node_path_.join)(directory, 'review.json'), (0,external_node_path_.resolve)(directory, 'probes')];
    const earlier = (0,external_node_fs_.existsSync)(review) ? earlierSchema.safeParse((0,json/* parseOrKeep */.y)((0,external_node_fs_.readFileSync)(review, 'utf8'))).data : null;
    for (const { path } of [earlier?.proof.probes ?? [], earlier?.behaviour?.script ?? []].flat()) {
        const file = (0,external_node_path_.resolve)(folder, path);
        if (!file.startsWith(folder + external_node_path_.sep) || !(0,external_node_fs_.existsSync)(file))
            continue;
        (0,external_node_fs_.rmSync)(file);
        for (let at = (0,external_node_path_.dirname)(file); at.startsWith(folder) && (0,external_node_fs_.readdirSync)(at).length === 0; at = (0,external_node_path_.dirname)(at))
            (0,external_node_fs_.rmdirSync)(at);
    }
    for (const name of FILES)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, name), { force: true });
}
function writeReviewFiles(directory, review, repositoryUrl) {
    const write = (name, text) => {
        const path = (0,external_node_path_.join)(directory, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text);
    };
    write('review.json', `${(0,invisible/* logSafeJson */.C5)(review, 2)}\n`);
    write('comment.md', (0,comment/* renderComment */.w)(review, { maxBytes: comment/* MAX_COMMENT_BYTES */.p, repositoryUrl }));
    if (review.repair?.patch)
        write('fix.patch', review.repair.patch);
    const script = review.behaviour?.script;
    if (script)
        write((0,external_node_path_.join)('probes', script.path), script.source);
    for (const { path, source, outcome } of review.proof?.probes ?? []) {
        if (outcome === 'passes' || outcome === 'fails')
            write((0,external_node_path_.join)('probes', path), source);
    }
}

;// CONCATENATED MODULE: ./build/compiled/entry/cli/audit.js













const SETUP_REMEDY = 'Correct the set-up; issuegate audit --help lists the options.';
function addAuditCommand(program) {
    const command = program
        .command('audit')
        .description('Audit local work or a pull request against an issue; posts nothing');
    (0,cli_options/* addSettings */.PJ)(command, ['issue'])
        .addOption(new esm/* Option */.c$('--pr <url>', 'A pull request to audit instead of local work')
        .argParser(cli_options/* onlyOnce */.g)
        .conflicts(['base', 'head', 'description']))
        .option('--base <ref>', 'What the change is compared with (default: the main branch)')
        .option('--head <ref>', 'The change (default: the working tree)')
        .option('--description <file>', "The change's description, whose claims are checked", cli_options/* onlyOnce */.g)
        .option('--out <directory>', 'Write review.json, comment.md, fix.patch and probes here')
        .option('--fresh', 'Ignore what earlier runs found')
        .option('--json', 'Print the result as JSON');
    (0,cli_options/* addAuditSettings */.oA)(command);
    command.action((options) => run(command, options));
}
async function run(command, options) {
    let out;
    let audited;
    try {
        out = options.out && prepareOutput(options.out);
        audited = await (options.pr ? auditPullRequest(command, options.pr) : auditLocalWork(command, options));
    }
    catch (error) {
        if (!(error instanceof setup_error/* SetupError */.w3))
            throw error;
        audited = { review: (0,gate/* unaudited */.w9)({ cause: 'setup', reason: error.message, remedy: SETUP_REMEDY }, null) };
    }
    const review = (0,redact/* redactAll */.$I)(audited.review, output/* withoutSecrets */.cT);
    if (out)
        writeReviewFiles(out, review, audited.repositoryUrl ?? null);
    if (options.json)
        (0,output/* printJson */.Q2)(review);
    else
        process.stdout.write((0,terminal/* renderTerminal */.bF)(review, (0,output/* terminalOptions */.Z8)()));
    process.exitCode = (0,gate/* exitCodeOf */.FO)(review);
}
async function auditLocalWork(command, options) {
    const { base, head, description: descriptionPath, out, fresh } = options;
    const session = await (0,entry_session/* openSession */.fA)(process.cwd(), {
        given: (0,cli_options/* givenSettings */.j)(command),
        config: 'working-tree',
        base,
        progress: output/* progress */.qB,
    });
    const { settings, namedIssues } = session;
    if (namedIssues.length === 0)
        throw new setup_error/* SetupError */.w3('There is nothing to audit against. Give --issue FILE, URL, KEY or #N, or --pr URL.');
    const issues = await (0,find_issues/* findIssues */.I)(namedIssues, session);
    if ('cause' in issues)
        return { review: (0,gate/* unaudited */.w9)(issues, settings) };
    const description = descriptionPath
        ? (0,issue/* checkedText */.N0)(descriptionPath, (0,text_file/* readTextFile */.G)(descriptionPath, '--description'))
        : '';
    const ownFiles = [descriptionPath, settings.record, settings.replay, ...(out ? outputPaths(out) : [])];
    const leaveOut = ownFiles.filter((path) => path !== undefined);
    const memory = (0,entry_memory/* taskMemory */.HI)(session, issues.key, fresh);
    return { review: await (0,entry_session/* auditWork */.Zc)(session, issues, { memory, head, description, leaveOut }) };
}
async function auditPullRequest(command, url) {
    const runtime = { env: process.env, checkout: null, untrusted: false, progress: output/* progress */.qB, started: performance.now() };
    const { assessRemotePull } = await Promise.all(/* import() */[__webpack_require__.e(267), __webpack_require__.e(214), __webpack_require__.e(265), __webpack_require__.e(757), __webpack_require__.e(564), __webpack_require__.e(576)]).then(__webpack_require__.bind(__webpack_require__, 47576));
    (0,output/* progress */.qB)('Loading the pull request');
    return assessRemotePull(url, (0,cli_options/* givenSettings */.j)(command), runtime);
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
