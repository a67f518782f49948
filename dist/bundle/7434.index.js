export const id = 7434;
export const ids = [7434];
export const modules = {

/***/ 97434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addCritiqueCommand: () => (/* binding */ addCritiqueCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7066);
/* harmony import */ var _jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51231);
/* harmony import */ var _adapters_model_catalogue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94376);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54190);
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61582);
/* harmony import */ var _library_critique_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13866);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16593);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93635);










const MOST_BYTES_PER_CHARACTER = 3;
function addCritiqueCommand(program) {
    const command = program
        .command('critique')
        .description("Check an agent's written answer against its request. It reads no code")
        .option('--input <file>', 'JSON with original_request, final_response and tool_trace (default: standard input)', _options_js__WEBPACK_IMPORTED_MODULE_7__/* .onlyOnce */ .g)
        .option('--json', 'Print one JSON object, as it does anyway')
        .addHelpText('after', `\nWith Anthropic, the default model of this command is ${_adapters_model_catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .CHEAP_MODEL */ .aX}.`)
        .action(async ({ input = '-' }) => {
        try {
            const settings = (0,_library_critique_js__WEBPACK_IMPORTED_MODULE_5__/* .withCheapModel */ .B8)((0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .localSettings */ .f3)(command), process.env);
            const { judgement, models } = await (0,_library_critique_js__WEBPACK_IMPORTED_MODULE_5__/* .runCritique */ .CF)((0,_jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTask */ .yJ)((0,_jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTask */ .Xx)(readInput(input))), settings, {
                env: process.env,
            });
            for (const line of [...models.notices(), ...usageLines(models.usage())])
                (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progress */ .qB)(line);
            finish(judgement, exitCodeFor(judgement, settings));
        }
        catch (error) {
            if (!(error instanceof _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3))
                throw error;
            finish({ ok: false, fault: { cause: 'setup', reason: error.message, remedy: '' } }, 2);
        }
    });
    (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettingGroups */ ._A)((0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .addSettings */ .PJ)(command, ['fail-on', 'config']), ['Model', 'Limits']);
}
function readInput(path) {
    if (path === '-' && (0,node_tty__WEBPACK_IMPORTED_MODULE_1__.isatty)(0))
        throw (0,_jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseTask */ .yI)('Pipe it to standard input, or name a file with --input.');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > _jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TASK_CHARACTERS */ .Sy * MOST_BYTES_PER_CHARACTER)
        throw (0,_jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseTask */ .yI)(_jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .TASK_TOO_LARGE */ .zB);
    const text = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .G)(path, '--input');
    if (text.length > _jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TASK_CHARACTERS */ .Sy)
        throw (0,_jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseTask */ .yI)(_jobs_critique_task_js__WEBPACK_IMPORTED_MODULE_2__/* .TASK_TOO_LARGE */ .zB);
    return text;
}
function usageLines({ model, calls, input_tokens: input, output_tokens: output, cost, seconds }) {
    const spent = cost === null ? 'cost unknown' : `$${cost.toFixed(4)}`;
    return calls === 0
        ? []
        : [[model, (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(calls, 'call'), (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(input + output, 'token'), spent, `${seconds} s`].join(' · ')];
}
/** Unlike an audit, a critique that could not be made exits 0, unless `fail-on` lists that. */
function exitCodeFor(judgement, { 'fail-on': failOn }) {
    if (!judgement.ok && judgement.fault.cause === 'setup')
        return 2;
    const results = judgement.ok ? [judgement.outcome.verdict] : ['unknown', judgement.fault.cause];
    return failOn.some((value) => results.includes(value)) ? 1 : 0;
}
function finish(judgement, exitCode) {
    const outcome = (0,_library_critique_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomeOf */ .sG)(judgement);
    if (!judgement.ok)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progress */ .qB)(`Not audited. ${outcome.suggested_follow_up}`);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)(outcome);
    process.exitCode = exitCode;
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
