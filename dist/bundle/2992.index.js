export const id = 2992;
export const ids = [2992];
export const modules = {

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


/***/ })

};
