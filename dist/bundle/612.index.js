export const id = 612;
export const ids = [612];
export const modules = {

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

/***/ 50612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addMeasureCommand: () => (/* binding */ addMeasureCommand)
/* harmony export */ });
/* harmony import */ var _core_render_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99532);
/* harmony import */ var _core_render_document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80800);
/* harmony import */ var _core_render_findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93083);
/* harmony import */ var _core_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87953);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29805);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43161);
/* harmony import */ var _measuring_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27430);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93635);









function addMeasureCommand(program) {
    const command = program
        .command('measure')
        .description('Run the checks on base and head and show the difference; needs no model')
        .option('--base <ref>', 'What the change is compared with (default: the main branch)')
        .option('--head <ref>', 'The change (default: the working tree)')
        .option('--json', 'Print the result as JSON')
        .addHelpText('after', '\nExits with 1 when a check failed, and with 2 when one could not be measured.');
    (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .addSettings */ .PJ)(command, ['config', 'timeout']);
    (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .addSettingGroups */ ._A)(command, ['Setup', 'Checks', 'Sandbox']);
    command.action(async (options) => {
        const root = await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryRoot */ .Hn)(process.cwd());
        const measurement = await (0,_measuring_js__WEBPACK_IMPORTED_MODULE_5__/* .measureLocalWork */ .r)({
            root,
            refs: options,
            settings: (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .localSettings */ .f3)(command, root),
            progress: _output_js__WEBPACK_IMPORTED_MODULE_7__/* .progress */ .qB,
        });
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q2)(measurement);
        else
            process.stdout.write(render(measurement));
        process.exitCode = exitCodeOf(measurement.checks);
    });
}
function render({ base, checks, findings, notices }) {
    const options = (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .terminalOptions */ .Z8)();
    const warnings = (0,_core_render_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .noticesBeside */ .AP)(checks, notices).map((notice) => ({ kind: 'warning', text: _core_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalPen */ .kB.prose(notice) }));
    const rest = [...(0,_core_render_document_js__WEBPACK_IMPORTED_MODULE_8__/* .list */ .p_)((0,_core_render_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingItems */ .c_)(findings, _core_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalPen */ .kB)), ...warnings];
    const heading = (0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafe */ .sN)(`Compared with ${base.ref} at ${base.commit.slice(0, 7)}\n`);
    return [heading, (0,_core_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .renderChecks */ .gH)(checks, options), ...(rest.length > 0 ? [(0,_core_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .toTerminal */ .yw)(rest, options)] : [])].join('\n');
}
function exitCodeOf(checks) {
    const statuses = Object.values(checks).map((check) => check?.status);
    if (statuses.includes('failed'))
        return 1;
    return statuses.includes('not-measured') ? 2 : 0;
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

/***/ 27430:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ measureLocalWork)
/* harmony export */ });
/* harmony import */ var _core_guards_weakened_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59866);
/* harmony import */ var _stages_measure_meter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51647);
/* harmony import */ var _core_result_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54623);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54190);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75937);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43161);
/* harmony import */ var _adapters_workspace_reports_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30938);
/* harmony import */ var _adapters_workspace_secret_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34159);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99405);









/** Runs the checks on base and head of the work in a checkout. */
async function measureLocalWork(options) {
    const change = await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_5__/* .openLocalChange */ .YZ)(options.root, options.refs, options.signal);
    return measure(change, options).finally(() => change.close());
}
async function measure(change, { root: checkout, settings, progress, signal }) {
    const redact = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redactor */ .$p)((0,_services_js__WEBPACK_IMPORTED_MODULE_8__/* .knownSecrets */ .xU)(settings, process.env));
    const runner = (0,_services_js__WEBPACK_IMPORTED_MODULE_8__/* .localRunner */ .iL)(settings, checkout, (0,_services_js__WEBPACK_IMPORTED_MODULE_8__/* .deadlineOf */ .G0)(settings, performance.now(), signal));
    const started = new Set();
    const reportingRunner = {
        run(request) {
            const side = request.tree.id === change.head.id ? 'head' : 'base';
            const { directory, setup } = request.project ?? {};
            const place = directory ? `${side} in ${directory}` : side;
            const setsUp = (settings['setup-command'] && !started.has(side)) || (setup && !started.has(place));
            started.add(side).add(place);
            progress(redact(`Running on ${place}${setsUp ? ', after setup-command' : ''}: ${request.command}`));
            return runner.run(request);
        },
    };
    try {
        const meter = (0,_stages_measure_meter_js__WEBPACK_IMPORTED_MODULE_1__/* .openMeter */ .G)(settings, reportingRunner, (0,_adapters_workspace_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .existingReports */ .B)(checkout));
        if (!meter)
            throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3('There is nothing to measure. Run issuegate init, or set a command or a report, such as --test-command "npm test".');
        const checks = await meter.compare(change.base, change.head);
        const empty = change.files.length === 0 ? ['The change is empty. If that is a surprise, check --base and --head.'] : [];
        const idle = _core_result_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_NAMES */ .cj.every((name) => !checks[name])
            ? ['The change touches none of the projects, so nothing ran.']
            : [];
        return (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redactAll */ .$I)({
            version: 1,
            base: { ref: change.baseRef, commit: change.baseCommit },
            checks,
            findings: (0,_core_guards_weakened_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .findWeakenedChecks */ .b)(change.files),
            notices: [...empty, ...idle, ...(0,_adapters_workspace_secret_files_js__WEBPACK_IMPORTED_MODULE_7__/* .withheldNotice */ .Q_)(change.withheld), ...runner.notices()],
        }, redact);
    }
    finally {
        runner.close();
    }
}


/***/ })

};
