export const id = 7459;
export const ids = [7459];
export const modules = {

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
    const room = { problems: Number.POSITIVE_INFINITY, rows: Number.POSITIVE_INFINITY, patch: true, sources: false };
    const pen = terminalPen;
    const blocks = [...(0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .overviewBlocks */ .WI)(review, pen, room), ...(0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .detailBlocks */ .gu)(review, pen, room), (0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .usageFooter */ .XG)(review, pen)];
    return toTerminal(blocks, options);
}
function renderChecks(checks, { colour, width = 100 }) {
    return toTerminal((0,_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .checkBlocks */ .Lv)(checks, terminalPen, 'always'), { colour, width });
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
    broke: ['✗', 'red'],
    patch: ['+', 'cyan'],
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
    newIssue: () => null,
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
        case 'problem':
            return [
                ...hang(symbol(block.mark), block.title),
                ...block.lines.flatMap((line) => hang('  ', line)),
                ...(block.values.length > 0 ? codeLines((0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .alignedValues */ .Fy)(block.values), false, `${indent}  `) : []),
                ...(block.next ? hang('  ', `${paint('bold', 'Next:')} ${block.next}`) : []),
            ];
        case 'note':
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

/***/ 97459:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addBacktestCommand: () => (/* binding */ addBacktestCommand)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _jobs_backtest_estimate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76789);
/* harmony import */ var _jobs_backtest_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25603);
/* harmony import */ var _jobs_backtest_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1697);
/* harmony import */ var _adapters_model_catalogue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94376);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74238);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54190);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93635);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94888);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66952);











function addBacktestCommand(program) {
    const command = program
        .command('backtest')
        .description('Show what the gate would have done to merged pull requests; posts nothing')
        .argument('[repository]', 'owner/repo or a URL (default: origin)')
        .option('--last <count>', `How many pull requests with a linked issue (default: ${_options_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULTS */ .zY.last})`, _options_js__WEBPACK_IMPORTED_MODULE_10__/* .parseLast */ ._i)
        .option('--until <time>', 'Leave out later merges: a date, a time with its zone, or now', _options_js__WEBPACK_IMPORTED_MODULE_10__/* .parseUntil */ .Id)
        .option('--budget <usd>', `The total over all runs and shards (default: ${_options_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULTS */ .zY.budget})`, _options_js__WEBPACK_IMPORTED_MODULE_10__/* .parseBudget */ .Nm)
        .option('--estimate', 'Stop after the estimate; needs no model key')
        .option('--shard <part/parts>', 'Do one part, such as 2/4, on its share of the budget', _options_js__WEBPACK_IMPORTED_MODULE_10__/* .parseShard */ .uK)
        .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--merge <folders...>', "Report on shards' folders; audits nothing").conflicts([
        'last',
        'until',
        'budget',
        'estimate',
        'shard',
    ]))
        .option('--out <folder>', `Where results are kept and resumed from (default: ${_options_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULTS */ .zY.out})`)
        .option('--json', 'Print the report as JSON');
    (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettings */ .PJ)(command, ['config']);
    (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettings */ .PJ)(command, ['provider', 'model', 'base-url', 'api-key', 'context-window', 'price'], 'Model:');
    (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettings */ .PJ)(command, ['fail-on', 'paths', 'skip', 'allow-repos', 'github-token'], 'Gate:');
    (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettings */ .PJ)(command, ['max-cost', 'token-budget', 'timeout'], 'Limits for each pull request:');
    (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettingGroups */ ._A)(command, ['Trackers', 'Setup', 'Checks', 'Sandbox']);
    command.action(async (repository, options) => {
        process.exitCode = options.merge ? merge(options.merge, options) : await backtest(repository, command, options);
    });
}
async function backtest(repository, command, options) {
    const planned = await tryPlan(repository, command, options);
    if (!planned)
        return 1;
    const { plan, settings, queue, folder } = planned;
    const price = (0,_adapters_model_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .priceLookup */ .is)(settings.price, 'main')(plan.model ?? '', 0);
    const expected = (0,_jobs_backtest_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .estimate */ .jA)(queue, plan, settings, price);
    if (options.estimate) {
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)(expected);
        else
            process.stdout.write((0,_jobs_backtest_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .renderEstimate */ .tV)(expected, (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .terminalOptions */ .Z8)()));
        return 0;
    }
    if (!price) {
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3(`${plan.model ?? 'The model'} has no known price, so the budget cannot be kept. Give --price, such as 2/10; 0/0 is free.`);
    }
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progress */ .qB)((0,_jobs_backtest_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateSentence */ .S9)(expected));
    const { runBacktest } = await __webpack_require__.e(/* import() */ 6767).then(__webpack_require__.bind(__webpack_require__, 6767));
    await runBacktest(planned);
    const code = publish((0,_jobs_backtest_report_js__WEBPACK_IMPORTED_MODULE_3__/* .buildReport */ .F)([planned]), { ...options, out: folder });
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progress */ .qB)(`The results and report.md are in ${folder}.`);
    return code;
}
/** Null when GitHub is down or rate-limited, so that a later run may succeed. */
async function tryPlan(name, command, options) {
    const { planBacktest } = await Promise.all(/* import() */[__webpack_require__.e(1267), __webpack_require__.e(5921), __webpack_require__.e(2686)]).then(__webpack_require__.bind(__webpack_require__, 36519));
    try {
        return await planBacktest(name, (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .givenSettings */ .j)(command), options);
    }
    catch (error) {
        const { cause, reason, remedy } = (0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_5__/* .faultFrom */ .Fx)(error);
        if (error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3 || cause === 'internal')
            throw error;
        if (cause === 'setup')
            throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3(`${reason} ${remedy}`);
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progress */ .qB)(`issuegate: ${reason} ${remedy}`);
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)({ error: `${reason} ${remedy}` });
        return null;
    }
}
function merge([first = '', ...rest], options) {
    const report = (0,_jobs_backtest_report_js__WEBPACK_IMPORTED_MODULE_3__/* .buildReport */ .F)([readShard(first), ...rest.map(readShard)]);
    const complete = report.complete && report.shards.included.length === report.shards.count;
    return publish({ ...report, complete }, options);
}
function readShard(folder) {
    const plan = (0,_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .readPlan */ .m3)(folder);
    if (!plan)
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3(`${folder} holds no back-test. Give --merge the folders that --out named.`);
    return { plan, results: (0,_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .readResults */ .x8)(folder) };
}
/** Returns the exit code. A pull request that would have been blocked is not a failure. */
function publish(report, { out, json }) {
    if (out)
        (0,_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .writeReport */ .u5)(out, report);
    if (json)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)(report);
    else
        process.stdout.write((0,_jobs_backtest_render_js__WEBPACK_IMPORTED_MODULE_2__/* .renderBacktestTerminal */ .G)(report, (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .terminalOptions */ .Z8)()));
    if (report.stops.some(({ kind }) => kind === 'setup'))
        return 2;
    return report.complete ? 0 : 1;
}


/***/ }),

/***/ 94888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ removeResult),
/* harmony export */   Zk: () => (/* binding */ writeResult),
/* harmony export */   m3: () => (/* binding */ readPlan),
/* harmony export */   pD: () => (/* binding */ writePlan),
/* harmony export */   u5: () => (/* binding */ writeReport),
/* harmony export */   x8: () => (/* binding */ readResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49529);
/* harmony import */ var _jobs_backtest_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25603);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54190);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29805);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16593);








const PLAN_FILE = 'backtest.json';
const MAX_FILE_BYTES = 20_000_000;
const resultFile = (folder, number, extension = 'json') => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pulls', `${number}.${extension}`);
/** Null if no back-test has written to the folder. */
function readPlan(folder) {
    return readRecord((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, PLAN_FILE), _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_2__/* .planSchema */ .Fu, 'Restore it, or start afresh in another folder.');
}
function readResults(folder) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pulls')) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pulls')) : [];
    const numbers = names.filter((name) => /^\d+\.json$/.test(name)).map((name) => Number.parseInt(name));
    const entries = numbers.flatMap((number) => {
        const result = readRecord(resultFile(folder, number), _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_2__/* .resultSchema */ .FD, 'Delete it to audit that pull request again.');
        return result ? [[number, result]] : [];
    });
    return new Map(entries);
}
function writePlan(folder, plan) {
    ignoreInGit(folder);
    writeJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, PLAN_FILE), plan);
}
function writeResult(folder, number, result, comment) {
    write(resultFile(folder, number, 'md'), comment);
    writeJson(resultFile(folder, number), result);
}
function removeResult(folder, number) {
    for (const extension of ['json', 'md'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(resultFile(folder, number, extension), { force: true });
}
function writeReport(folder, report) {
    ignoreInGit(folder);
    writeJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'report.json'), report);
    write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'report.md'), (0,_jobs_backtest_render_js__WEBPACK_IMPORTED_MODULE_3__/* .renderBacktestMarkdown */ .V)(report));
}
/** A new folder is usually inside the repository. Git must ignore it, or a local audit would see it as part of the change. */
function ignoreInGit(folder) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore'), '*\n');
}
function readRecord(path, schema, remedy) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return null;
    const data = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > MAX_FILE_BYTES ? null : parseJson((0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .G)(path, '--out or --merge'));
    const version = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig() }).safeParse(data).data?.version;
    if (version !== undefined && version !== _jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp) {
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`${path} has version ${version}, and this release reads version ${_jobs_backtest_records_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp}. Use the release that wrote it, or another folder.`);
    }
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const place = parsed.error.issues[0]?.path.join('.');
    const problem = place ? `"${place}" is missing or wrong` : 'it is not a JSON object under 20 MB';
    throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`${path} is damaged: ${problem}. ${remedy}`);
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return null;
    }
}
function writeJson(path, value) {
    write(path, `${(0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafeJson */ .C5)(value, 2)}\n`);
}
/** Writes and then renames, so that a killed run leaves no partial file. */
function write(path, text) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${path}.partial`, text);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${path}.partial`, path);
    }
    catch (error) {
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`Cannot write ${path} (${error.code}). Give --out another folder.`);
    }
}


/***/ }),

/***/ 66952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ parseUntil),
/* harmony export */   Nm: () => (/* binding */ parseBudget),
/* harmony export */   _i: () => (/* binding */ parseLast),
/* harmony export */   uK: () => (/* binding */ parseShard),
/* harmony export */   zY: () => (/* binding */ DEFAULTS)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _core_settings_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83584);



const DEFAULTS = { last: 20, budget: 5, out: 'issuegate-backtest' };
const MAX_LAST = 500;
// The most jobs that a workflow matrix may have.
const MAX_SHARDS = 256;
function parseLast(text) {
    return valid((0,_core_settings_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().int().min(1).max(MAX_LAST)), text, `Give a whole number from 1 to ${MAX_LAST}.`);
}
function parseBudget(text) {
    return valid((0,_core_settings_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative(), '$'), text, 'Give US dollars, such as 5 or 0.50.');
}
function parseShard(text) {
    const [index = 0, count = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
    if (index >= 1 && index <= count && count <= MAX_SHARDS)
        return { index, count };
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a part and the number of parts, such as 2/4. Count from 1, up to ${MAX_SHARDS}.`);
}
/** A date reaches to the end of that day in UTC. */
function parseUntil(text) {
    const given = text.trim().toUpperCase();
    if (given === 'NOW')
        return new Date().toISOString();
    const time = zod__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6().safeParse(given).success ? `${given}T23:59:59.999Z` : given;
    const advice = 'Give now, a date such as 2026-11-30, or a time with its zone such as 2026-11-30T18:00:00Z.';
    return new Date(valid(zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$({ offset: true }), time, advice)).toISOString();
}
function valid(schema, text, advice) {
    const parsed = schema.safeParse(text);
    if (!parsed.success)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(advice);
    return parsed.data;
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


/***/ }),

/***/ 76789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S9: () => (/* binding */ estimateSentence),
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   jA: () => (/* binding */ estimate),
/* harmony export */   tV: () => (/* binding */ renderEstimate)
/* harmony export */ });
/* harmony import */ var _gate_exemptions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55135);
/* harmony import */ var _core_render_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80800);
/* harmony import */ var _core_render_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87953);
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61582);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49529);





// Rules of thumb, in tokens. The output includes thinking.
const PER_ISSUE = { input: 2000, output: 1500 };
const PER_READING = { input: 5000, output: 1500 };
const PER_CHANGED_LINE = 20;
// The judgement, and one more for a round of tools, a second look or the description.
const READINGS = 2;
/** From the size of each change alone, so it needs no model and no download. */
function estimate(pulls, plan, settings, price) {
    const audited = pulls.filter((pull) => !(0,_gate_exemptions_js__WEBPACK_IMPORTED_MODULE_0__/* .matchSkipRules */ .We)({ ...pull, draft: false }, settings.skip));
    const rows = audited.map(({ number, title, url, changedLines, links }) => {
        const output = links * PER_ISSUE.output + READINGS * PER_READING.output;
        const wanted = links * PER_ISSUE.input + READINGS * (PER_READING.input + changedLines * PER_CHANGED_LINE);
        const input = Math.min(wanted, settings['token-budget']);
        const cost = price && Math.min((input * price.input + output * price.output) / 1e6, settings['max-cost']);
        return { number, title, url, changed_lines: changedLines, tokens: input + output, cost };
    });
    const left = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .budgetLeft */ .Lj)(plan);
    return {
        version: _records_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp,
        repository: plan.repository,
        model: plan.model,
        cost: price && totalOf(rows.map(({ cost }) => cost ?? 0)),
        at_most: price && totalOf([Math.min(left, rows.length * settings['max-cost'])]),
        budget_left: totalOf([left]),
        pulls: rows,
    };
}
/** Dollars, without the noise of floating point. */
function totalOf(costs) {
    return Number(costs.reduce((sum, cost) => sum + cost, 0).toFixed(6));
}
function renderEstimate(estimate, options) {
    const rows = estimate.pulls.map(({ number, title, changed_lines: lines, cost }) => (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)([`#${number} ${_core_render_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalPen */ .kB.prose(title)}`, (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(lines, 'changed line'), cost !== null && (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(cost)]));
    return (0,_core_render_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .toTerminal */ .yw)([...(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(rows), ...(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(_core_render_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalPen */ .kB.prose(estimateSentence(estimate)))], options);
}
/** Plain text. */
function estimateSentence({ pulls, model, cost, at_most: atMost, budget_left: left }) {
    if (pulls.length === 0)
        return 'There is no pull request left to audit.';
    const thousands = Math.round(pulls.reduce((sum, { tokens }) => sum + tokens, 0) / 1000).toLocaleString('en-US');
    const work = `Rough estimate for ${(0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(pulls.length, 'pull request')}${model ? ` with ${model}` : ''}: ${thousands}k tokens`;
    if (cost === null)
        return `${work}. For a cost, give --price.`;
    return (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        `${work}, ${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(cost)}.`,
        cost > 0 && `The limits stop it at ${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E9)(atMost)}.`,
        cost > left && 'To finish, it will probably need a larger --budget.',
    ]).join(' ');
}


/***/ }),

/***/ 49529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ resultSchema),
/* harmony export */   Fu: () => (/* binding */ planSchema),
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   Lj: () => (/* binding */ budgetLeft),
/* harmony export */   cH: () => (/* binding */ settingDigests),
/* harmony export */   g4: () => (/* binding */ belongsTo),
/* harmony export */   nT: () => (/* binding */ budgetOf),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64377);
/* harmony import */ var _core_result_review_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60406);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47699);
/* harmony import */ var _core_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78991);
/* harmony import */ var _core_text_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88376);






/** Of the results folder and of the report. */
const FORMAT_VERSION = 1;
const version = zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(FORMAT_VERSION);
const dollars = zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nonnegative();
const haltSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['budget', 'rate-limit', 'model', 'setup']),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    remedy: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
});
/** What one results folder is about, and what has been spent on it. */
const planSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version,
    repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_4__/* .url */ .OZ5(),
    model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    fail_on: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** A digest of each setting that bears on a result. */
    settings: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    last: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().int().positive(),
    until: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$().nullable(),
    shard: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().int().positive(), count: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().int().positive().max(256) }),
    /** For all the shards together. */
    budget: dollars,
    /** By this shard over all its runs, with the attempts that gave no result. */
    spent: dollars,
    pulls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().int(), title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), merged_at: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    notices: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    stop: haltSchema.nullable(),
});
/** The part of a Review that is kept. */
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    verdict: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_core_result_review_js__WEBPACK_IMPORTED_MODULE_6__/* .VERDICTS */ .b),
    missing_items: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    suggested_follow_up: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    version,
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    cause: _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .causeSchema */ .zu.nullable(),
    passed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** Absent in the results of releases before 0.3. */
    gate: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['success', 'failure', 'error']) }).optional(),
    /** An outage had a part in it, so the next run tries again. */
    provisional: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    issues: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        ref: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        verdict: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_core_result_review_js__WEBPACK_IMPORTED_MODULE_6__/* .VERDICTS */ .b),
        reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    })),
    requirements: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .requirementSchema */ .L2),
    change: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        base: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        files: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        not_read: zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY(Array.isArray),
    })
        .nullable(),
    notices: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    usage: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        calls: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        input_tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        output_tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        cost: dollars.nullable(),
        seconds: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    }),
});
/** By the number alone, so that a new merge moves nothing. Hashed, since issues and pull requests often alternate. */
function belongsTo({ index, count }, number) {
    return Number.parseInt((0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(number).slice(0, 8), 16) % count === index - 1;
}
/** The shards share nothing while they run, so each has an equal part of the budget. */
function budgetOf({ budget, shard }) {
    return budget / shard.count;
}
function budgetLeft(plan) {
    return Math.max(0, budgetOf(plan) - plan.spent);
}
const BEARING_ON_RESULTS = [
    'fail-on',
    'no-issue',
    'paths',
    'skip',
    'allow-repos',
    'quote-private-issues',
    'max-cost',
    'token-budget',
    'context-window',
    ...(0,_core_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsIn */ .RV)('Setup', 'Checks'),
];
/** Digests rather than values, since a command can hold a secret. */
function settingDigests(settings) {
    return Object.fromEntries(BEARING_ON_RESULTS.map((name) => [name, (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(settings[name] ?? null)]));
}
/** The names of whatever keeps two sets of results out of one report. */
function differences(one, other) {
    return [
        ...(one.url.toLowerCase() === other.url.toLowerCase() ? [] : ['repository']),
        ...(one.model === other.model ? [] : ['model']),
        ...Object.keys(one.settings).filter((name) => name in other.settings && one.settings[name] !== other.settings[name]),
    ];
}


/***/ }),

/***/ 25603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderBacktestTerminal),
/* harmony export */   V: () => (/* binding */ renderBacktestMarkdown)
/* harmony export */ });
/* harmony import */ var _core_render_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80800);
/* harmony import */ var _core_render_headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37549);
/* harmony import */ var _core_render_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22344);
/* harmony import */ var _core_render_requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19881);
/* harmony import */ var _core_render_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87953);
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61582);






const SECTIONS = [
    { outcome: 'blocked', heading: 'Would have been blocked', column: 'Why', mark: 'unmet' },
    { outcome: 'unknown', heading: 'Unknown: let through without a verdict', column: 'Why', mark: 'not-examined' },
    { outcome: 'passed', heading: 'Would have passed', column: 'Verdict', mark: null },
    { outcome: 'skipped', heading: 'Skipped', column: 'Why', mark: 'skipped' },
];
function renderBacktestMarkdown(report) {
    const penFor = (change) => (0,_core_render_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownPen */ .rU)({ characters: 400, items: 5, repositoryUrl: report.url, change });
    return `${(0,_core_render_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .toMarkdown */ .l6)(blocks(report, penFor))}\n`;
}
function renderBacktestTerminal(report, options) {
    return (0,_core_render_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .toTerminal */ .yw)(blocks(report, () => _core_render_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .terminalPen */ .kB), options);
}
function blocks(report, penFor) {
    const pen = penFor(null);
    const sections = SECTIONS.flatMap(({ outcome, heading, column, mark }) => {
        const pulls = report.pulls.filter((pull) => pull.outcome === outcome);
        const rows = pulls.map((pull) => row(pull, mark, penFor(pull.result.change)));
        if (rows.length === 0)
            return [];
        return [
            { kind: 'heading', mark: null, text: heading },
            { kind: 'table', columns: ['Pull request', column], rows },
        ];
    });
    return [
        { kind: 'title', mark: null, text: `Back-test of ${pen.code(report.repository)}: ${answer(report)}` },
        ...summary(report),
        ...warnings(report, pen).map((text) => ({ kind: 'warning', text })),
        ...sections,
        ...pending(report, pen),
        footer(report, pen),
    ];
}
function answer({ pulls, totals, shards }) {
    const done = pulls.length - totals.pending;
    if (done > 0)
        return `${totals.blocked} of ${(0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(done, 'pull request')} would have been blocked`;
    if (pulls.length > 0)
        return 'nothing has been audited yet';
    return `no merged pull request${shards.count > 1 ? ' in this part' : ''} links an issue`;
}
function summary({ totals, cost, pulls }) {
    if (pulls.length === 0)
        return [];
    const counts = Object.entries(totals).map(([outcome, number]) => number > 0 && `${number} ${outcome}`);
    const mean = cost.mean !== null && `${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .dollars */ .E9)(cost.mean)} for each audit on average`;
    return (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)([(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .dotted */ .Bs)(counts), (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .dotted */ .Bs)([`Spent ${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .dollars */ .E9)(cost.spent)} of ${(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .dollars */ .E9)(cost.budget)}`, mean])]);
}
function warnings({ stops, shards, notices }, pen) {
    const { included } = shards;
    const stopped = stops.map(({ reason, remedy }) => `${pen.strong('Stopped.')} ${pen.prose(`${reason} ${remedy}`)}`);
    return (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        ...new Set(stopped),
        included.length < shards.count &&
            `This covers only ${included.length > 1 ? 'shards' : 'shard'} ${included.join(', ')} of ${shards.count}.`,
        ...notices.map(pen.prose),
    ]);
}
function row(pull, mark, pen) {
    const { result } = pull;
    const { issues, usage } = result;
    const linked = (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(issues, pen.items, ({ ref, url }) => pen.issue(ref, url)).join(', ');
    const facts = (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .dotted */ .Bs)([pen.prose(pull.merged_at.slice(0, 10)), linked && `for ${linked}`, (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .dollars */ .E9)(usage.cost)]);
    return { mark: mark ?? (0,_core_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(result).mark, title: [nameOf(pull, pen), facts], details: why(pull, pen) };
}
function why({ result, outcome }, pen) {
    const { requirements, issues, reason, suggested_follow_up: next } = result;
    const judged = requirements.some(({ status }) => status !== 'not-examined');
    const unmet = requirements.filter(({ status }) => status === 'unmet');
    const explain = (requirement) => [
        (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
            pen.strong('Unmet:'),
            issues.length > 1 && pen.code(requirement.issue),
            pen.prose(requirement.text),
            requirement.core && '(core)',
        ]).join(' '),
        ...(outcome === 'blocked' ? (0,_core_render_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .grounds */ .ND)(requirement, pen) : []),
    ];
    // The headline's reason is one issue's, and another issue may be the one that blocks.
    const reasons = new Set((0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([reason, ...issues.map((issue) => issue.reason), ...result.notices]));
    const coreFirst = unmet.toSorted((a, b) => Number(b.core) - Number(a.core));
    return (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        judged && `${(0,_core_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(result).word}: ${(0,_core_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(requirements)}`,
        ...coreFirst.slice(0, pen.items).flatMap(explain),
        unmet.length > pen.items && `and ${unmet.length - pen.items} more unmet`,
        ...(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)([...reasons], pen.items, pen.prose),
        result.provisional ? 'The next run tries it again.' : reason && outcome !== 'skipped' && `Next: ${pen.prose(next)}`,
    ]);
}
function pending({ pulls }, pen) {
    const names = pulls
        .filter(({ outcome }) => outcome === 'pending')
        .map(({ number, url }) => pen.issue(`#${number}`, url));
    if (names.length === 0)
        return [];
    return [{ kind: 'heading', mark: null, text: 'Pending' }, ...(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)(names.join(', '))];
}
function nameOf({ number, url, title }, pen) {
    return `${pen.strong(pen.issue(`#${number}`, url))} ${pen.prose(title)}`;
}
function footer({ model, fail_on: failOn }, pen) {
    const parts = [
        'issuegate',
        model && pen.prose(model),
        `fail-on ${pen.prose(failOn.join(', '))}`,
        'nothing was posted',
    ];
    return { kind: 'footer', text: (0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_5__/* .dotted */ .Bs)(parts) };
}


/***/ }),

/***/ 1697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ pullResultOf),
/* harmony export */   F: () => (/* binding */ buildReport)
/* harmony export */ });
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54190);
/* harmony import */ var _estimate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76789);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49529);



/** One folder's results, or those of several shards. */
function buildReport(parts) {
    const plans = parts.map(({ plan }) => plan);
    const { repository, url, model, fail_on, shard } = parts[0].plan;
    checkMergeable(parts[0].plan, plans);
    const pulls = parts
        .flatMap(pullsOf)
        .toSorted((a, b) => b.merged_at.localeCompare(a.merged_at) || b.number - a.number);
    const having = (wanted) => pulls.filter(({ outcome }) => outcome === wanted).length;
    const costs = pulls.flatMap(({ result }) => (result?.usage.calls ? (result.usage.cost ?? []) : []));
    const stops = plans.flatMap(({ stop }) => stop ?? []);
    return {
        version: _records_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp,
        repository,
        url,
        model,
        fail_on,
        complete: having('pending') === 0 && stops.length === 0,
        stops,
        shards: { count: shard.count, included: plans.map((plan) => plan.shard.index).toSorted((a, b) => a - b) },
        totals: {
            blocked: having('blocked'),
            passed: having('passed'),
            unknown: having('unknown'),
            skipped: having('skipped'),
            pending: having('pending'),
        },
        cost: {
            spent: (0,_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(plans.map(({ spent }) => spent)),
            budget: (0,_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(plans.map(_records_js__WEBPACK_IMPORTED_MODULE_2__/* .budgetOf */ .nT)),
            mean: costs.length > 0 ? (0,_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(costs.map((cost) => cost / costs.length)) : null,
        },
        notices: [...new Set(plans.flatMap(({ notices }) => notices))],
        pulls,
    };
}
function pullResultOf(result) {
    if (!result)
        return 'pending';
    if (result.gate?.status === 'error')
        return 'unknown';
    if (!result.passed)
        return 'blocked';
    if (result.cause === 'skipped' || result.cause === 'no-issue')
        return 'skipped';
    return result.verdict === 'unknown' ? 'unknown' : 'passed';
}
function pullsOf({ plan, results }) {
    return plan.pulls.map((pull) => {
        const result = results.get(pull.number) ?? null;
        return { ...pull, outcome: pullResultOf(result), result };
    });
}
function checkMergeable(first, plans) {
    const differing = plans.flatMap((plan) => [
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(first, plan),
        ...(plan.shard.count === first.shard.count ? [] : ['the number of shards']),
    ]);
    if (differing.length > 0) {
        const names = [...new Set(differing)].join(', ');
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`These folders differ in ${names}. Give --merge the shards of one back-test.`);
    }
    if (new Set(plans.map(({ shard }) => shard.index)).size < plans.length) {
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('Two of these folders hold the same shard. Give --merge each shard once.');
    }
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
