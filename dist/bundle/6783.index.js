export const id = 6783;
export const ids = [6783];
export const modules = {

/***/ 96783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addInspectCommand: () => (/* binding */ addInspectCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/compiled/core/formats/limits.js
var limits = __webpack_require__(66459);
// EXTERNAL MODULE: ./build/compiled/core/formats/read.js + 16 modules
var read = __webpack_require__(9060);
// EXTERNAL MODULE: ./build/compiled/core/formats/report.js
var formats_report = __webpack_require__(51257);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
;// CONCATENATED MODULE: ./build/compiled/core/formats/summary.js


const MAX_LISTED = 10;
const MAX_WIDTH = 160;
/** A few lines for a person: the totals, then what a maintainer would look at first. */
function summarise(report) {
    const lines = report.kind === 'tests'
        ? testLines(report)
        : report.kind === 'coverage'
            ? coverageLines(report)
            : lintLines(report);
    return `${report.format}: ${lines.join('\n')}`;
}
function testLines({ cases, aborted }) {
    const { passed, failed, skipped } = (0,formats_report/* countOutcomes */.XF)(cases);
    const title = ({ className, name }) => (className && className !== name ? `${className} > ${name}` : name);
    const withReason = (test) => [title(test), test.message.split('\n', 1)[0]].filter(Boolean).join(': ');
    const failures = cases.filter((test) => test.outcome === 'failed');
    return [
        `${passed} passed, ${failed} failed, ${skipped} skipped`,
        ...(cases.length === 0 ? ['No test ran, so this is no evidence of passing.'] : []),
        ...(aborted ? ['The run was cut short, so tests may be missing.'] : []),
        ...list('Did not load', failures.filter((test) => test.loadFailure), withReason),
        ...list('Failed', failures.filter((test) => !test.loadFailure), withReason),
        ...list('Passed on a retry', [...new Set(cases.filter((test) => test.flaky).map(title))], String),
    ];
}
function coverageLines({ files, unread }) {
    const { linesFound, linesHit } = (0,formats_report/* countLines */.lt)(files.values());
    // Rounded down, so that 100% means every line.
    const percent = linesFound > 0 ? ` (${Math.floor((linesHit * 1000) / linesFound) / 10}%)` : '';
    const gaps = [...files]
        .map(([path, lines]) => ({ path, ...(0,formats_report/* countLines */.lt)([lines]) }))
        .map(({ path, linesFound: found, linesHit: hit }) => ({ path, found, missed: found - hit }))
        .filter(({ missed }) => missed > 0)
        .sort((a, b) => b.missed - a.missed);
    return [
        `${linesHit} of ${(0,clip/* count */.U9)(linesFound, 'line')} covered${percent} in ${(0,clip/* count */.U9)(files.size, 'file')}`,
        ...(unread ? [`Left out ${(0,clip/* count */.U9)(unread, 'line record')} that could not be read.`] : []),
        ...list('Most lines uncovered', gaps, ({ path, found, missed }) => `${missed} of ${found} in ${path}`),
    ];
}
function lintLines({ findings, suppressed, fatal }) {
    const show = ({ file, line, rule, message }) => [[file, line].filter(Boolean).join(':'), rule, message].filter(Boolean).join(' ');
    return [
        `${(0,clip/* count */.U9)(findings.length, 'finding')}, ${suppressed} suppressed`,
        ...list('Not checked, so findings may be missing', fatal, show),
        ...list('Findings', findings, show),
    ];
}
function list(heading, items, show) {
    if (items.length === 0)
        return [];
    const shown = items.slice(0, MAX_LISTED).map((item) => `  ${show(item).slice(0, MAX_WIDTH).replace(/\s+/g, ' ')}`);
    const rest = items.length > MAX_LISTED ? [`  and ${items.length - MAX_LISTED} more`] : [];
    return ['', `${heading}:`, ...shown, ...rest];
}

// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/entry/text-file.js
var text_file = __webpack_require__(16593);
// EXTERNAL MODULE: ./build/compiled/entry/cli/output.js
var output = __webpack_require__(93635);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/inspect.js









function addInspectCommand(program) {
    program
        .command('inspect')
        .description('Show how one test, coverage or lint report is read')
        .argument('<file>', 'The report, or - for standard input')
        .option('--json', 'Print the format and totals as JSON')
        .action((path, options) => {
        const report = loadReport(path);
        if (options.json)
            (0,output/* printJson */.Q2)({ format: report.format, totals: (0,formats_report/* totalsOf */.vA)(report) });
        else
            process.stdout.write(`${(0,invisible/* logSafe */.sN)(summarise(report))}\n`);
    });
}
function loadReport(path) {
    const refuse = (cause) => new setup_error/* SetupError */.w3(`Cannot read ${path} as a report. ${cause}`);
    if ((0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).size > limits/* MAX_REPORT_BYTES */.WA)
        throw refuse(limits/* REPORT_TOO_LARGE */.Es);
    const text = (0,read/* decodeReport */.b)((0,text_file/* readNamedFile */.w)(path, 'inspect'));
    const report = typeof text === 'string' ? (0,read/* readReport */.t)(text) : text;
    if (report.kind === 'unreadable')
        throw refuse(report.cause);
    return report;
}


/***/ })

};
