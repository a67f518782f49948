export const id = 3266;
export const ids = [3266];
export const modules = {

/***/ 7569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ renderBrief),
/* harmony export */   g: () => (/* binding */ DOUBTS)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80800);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87953);


const DOUBTS = { vague: 'Too vague to check', 'needs-human': 'Needs a person' };
function renderBrief({ issues, requirements, notices, fault }, options) {
    const pen = _terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .terminalPen */ .kB;
    const describe = ({ id, text, core, picture, paths, doubt }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([pen.strong(pen.prose(id)), pen.prose(text), core && '(core)']).join(' '),
        picture !== undefined && `From a picture: ${pen.prose(picture)}`,
        paths.length > 0 && `Where the change touches ${paths.map(pen.code).join(', ')}`,
        doubt && `${pen.strong(DOUBTS[doubt.kind])}: ${pen.prose(doubt.advice)}`,
    ]).join('\n');
    const sections = issues.flatMap(({ ref, title, url }) => {
        const own = requirements.filter(({ issue }) => issue === ref);
        if (own.length === 0 && fault)
            return [];
        return [
            { kind: 'heading', mark: null, text: (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([pen.issue(ref, url), pen.prose(title)]).join(': ') },
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(own.map(describe)),
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)(own.length === 0 && 'It asks for nothing of its own that can be checked.'),
        ];
    });
    const trouble = fault ? [{ kind: 'warning', text: pen.prose(`${fault.reason} ${fault.remedy}`) }] : [];
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .toTerminal */ .yw)([...sections, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(notices.map(pen.prose)), ...trouble], options);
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

/***/ 83266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addRequirementsCommand: () => (/* binding */ addRequirementsCommand)
/* harmony export */ });
/* harmony import */ var _core_render_brief_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7569);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54190);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75937);
/* harmony import */ var _jobs_requirements_brief_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97152);
/* harmony import */ var _find_issues_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69955);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24437);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93635);








function addRequirementsCommand(program) {
    const command = program.command('requirements').description("List the issue's requirements, and say which are vague");
    (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .addSettings */ .PJ)(command, ['issue', 'config', 'allow-repos', 'github-token']).option('--json', 'Print the result as JSON');
    (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .addSettingGroups */ ._A)(command, ['Model', 'Trackers', 'Limits']);
    command.action(async ({ json }) => {
        const made = await run(command).catch((error) => {
            if (!(error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3))
                throw error;
            return (0,_jobs_requirements_brief_js__WEBPACK_IMPORTED_MODULE_3__/* .failedBrief */ .s)({ cause: 'setup', reason: error.message, remedy: '' });
        });
        const brief = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactAll */ .$I)(made, _output_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutSecrets */ .cT);
        if (json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q2)(brief);
        else
            process.stdout.write((0,_core_render_brief_js__WEBPACK_IMPORTED_MODULE_0__/* .renderBrief */ .d)(brief, (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .terminalOptions */ .Z8)()));
        process.exitCode = brief.fault ? (brief.fault.cause === 'setup' ? 2 : 1) : 0;
    });
}
async function run(command) {
    // Work may start before there is a repository.
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .openSession */ .fA)(process.cwd(), {
        given: (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .givenSettings */ .j)(command),
        config: 'working-tree',
        allowPlainFolder: true,
        progress: _output_js__WEBPACK_IMPORTED_MODULE_7__/* .progress */ .qB,
    });
    if (session.namedIssues.length === 0)
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3('There is no issue to read. Give --issue FILE, URL, KEY or #N.');
    const issues = await (0,_find_issues_js__WEBPACK_IMPORTED_MODULE_4__/* .findIssues */ .I)(session.namedIssues, session);
    return 'cause' in issues ? (0,_jobs_requirements_brief_js__WEBPACK_IMPORTED_MODULE_3__/* .failedBrief */ .s)(issues) : (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .briefWork */ .yH)(session, issues, { memory: null, fromBase: false });
}


/***/ })

};
