export const id = 7964;
export const ids = [7964];
export const modules = {

/***/ 67964:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _entry_cli_main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7895);
/* harmony import */ var _entry_cli_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93635);


(0,_entry_cli_output_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreClosedPipes */ .MJ)();
await (0,_entry_cli_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 7895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93635);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54190);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69380);




/** Common mistakes whose cause the parser's own message does not show. */
const HINTS = [
    [/'--issue <value>' argument missing/, "A shell takes # for a comment, so quote it: --issue '#42'."],
    [/too many arguments for 'audit'/, 'Name the issue with --issue, and put a value with spaces in quotes.'],
    [/too many arguments/, 'Put a value with spaces in quotes.'],
];
const COMMANDS = [
    [['audit'], async () => (await Promise.all(/* import() */[__webpack_require__.e(290), __webpack_require__.e(4571), __webpack_require__.e(8488), __webpack_require__.e(4549)]).then(__webpack_require__.bind(__webpack_require__, 4549))).addAuditCommand],
    [['requirements'], async () => (await Promise.all(/* import() */[__webpack_require__.e(290), __webpack_require__.e(4571), __webpack_require__.e(3266)]).then(__webpack_require__.bind(__webpack_require__, 83266))).addRequirementsCommand],
    [['critique'], async () => (await __webpack_require__.e(/* import() */ 7434).then(__webpack_require__.bind(__webpack_require__, 97434))).addCritiqueCommand],
    [['measure'], async () => (await Promise.all(/* import() */[__webpack_require__.e(290), __webpack_require__.e(4571), __webpack_require__.e(612)]).then(__webpack_require__.bind(__webpack_require__, 50612))).addMeasureCommand],
    [['inspect'], async () => (await __webpack_require__.e(/* import() */ 6783).then(__webpack_require__.bind(__webpack_require__, 96783))).addInspectCommand],
    [['refine'], async () => (await __webpack_require__.e(/* import() */ 6899).then(__webpack_require__.bind(__webpack_require__, 6899))).addRefineCommand],
    [['init'], async () => (await __webpack_require__.e(/* import() */ 2626).then(__webpack_require__.bind(__webpack_require__, 82626))).addInitCommand],
    [['doctor'], async () => (await Promise.all(/* import() */[__webpack_require__.e(1267), __webpack_require__.e(290), __webpack_require__.e(4571), __webpack_require__.e(5921), __webpack_require__.e(3186)]).then(__webpack_require__.bind(__webpack_require__, 82549))).addDoctorCommand],
    [['backtest'], async () => (await Promise.all(/* import() */[__webpack_require__.e(290), __webpack_require__.e(4571), __webpack_require__.e(7459)]).then(__webpack_require__.bind(__webpack_require__, 97459))).addBacktestCommand],
    [['mcp', 'hook'], async () => (await __webpack_require__.e(/* import() */ 3660).then(__webpack_require__.bind(__webpack_require__, 83660))).addAgentCommands],
];
/** Runs the command that `args` name, and sets `process.exitCode`. */
async function main(args) {
    const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB('issuegate')
        .description('Does this change do what its issue asked?')
        .version(_core_version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x)
        .showHelpAfterError('Add --help to see the options.')
        .configureOutput({ outputError: (message, write) => write((0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSecrets */ .cT)(withUsageHint(message))) })
        .exitOverride();
    // Load only the named command. Help and a mistyped name need them all.
    const named = COMMANDS.filter(([names]) => names.includes(args[0] ?? ''));
    for (const add of await Promise.all((named.length > 0 ? named : COMMANDS).map(([, load]) => load())))
        add(program);
    try {
        await program.parseAsync(args, { from: 'user' });
    }
    catch (error) {
        process.exitCode = reportError(error, args);
    }
}
function reportError(error, args) {
    if (error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7 && error.exitCode === 0)
        return 0;
    const known = error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7 || error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3;
    const message = known ? error.message : `Unexpected error; please report it. ${error.stack}`;
    if (!(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7))
        (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .progress */ .qB)(`issuegate: ${message}`);
    // An agent takes exit code 2 from its stop hook as an order to continue, so the hook always exits 0.
    if (args[0] === 'hook') {
        const isShown = !args.some((word) => /(?:^|=)(?:cursor|copilot)$/.test(word));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(isShown ? { systemMessage: (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSecrets */ .cT)(`issuegate did not audit this work. ${message}`) } : {});
        return 0;
    }
    if (args.includes('--json'))
        (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)({ error: (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSecrets */ .cT)(message) });
    return 2;
}
function withUsageHint(message) {
    const hint = HINTS.find(([pattern]) => pattern.test(message))?.[1];
    return hint ? `${message}${hint}\n` : message;
}


/***/ }),

/***/ 93635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ ignoreClosedPipes),
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   Z8: () => (/* binding */ terminalOptions),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   qB: () => (/* binding */ progress)
/* harmony export */ });
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7066);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29805);
/* harmony import */ var _core_text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75937);



/** For messages that repeat an argument, which may be a key in the wrong place. */
const withoutSecrets = (0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactor */ .$p)((0,_core_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsIn */ .VY)(process.env));
function printJson(value) {
    process.stdout.write(`${(0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafeJson */ .C5)(value, 2)}\n`);
}
/** Goes to standard error, so that standard output holds the result alone. */
function progress(message) {
    process.stderr.write(`${(0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)(withoutSecrets(message))}\n`);
}
/** A reader that stops early, such as `head`, is not an error. The exit code must still give the result. */
function ignoreClosedPipes() {
    for (const stream of [process.stdout, process.stderr]) {
        stream.on('error', (error) => {
            if (error.code !== 'EPIPE')
                throw error;
        });
    }
}
/** Honours NO_COLOR and FORCE_COLOR. */
function terminalOptions() {
    const colour = (process.stdout.isTTY || 'FORCE_COLOR' in process.env) && node_tty__WEBPACK_IMPORTED_MODULE_0__.WriteStream.prototype.hasColors();
    return { colour, width: process.stdout.columns || 100 };
}


/***/ })

};
