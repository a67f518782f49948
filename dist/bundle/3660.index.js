export const id = 3660;
export const ids = [3660];
export const modules = {

/***/ 90876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ AGENTS)
/* harmony export */ });
/** The coding agents that we know. `next` is what their user still has to do once we are registered. */
const AGENTS = {
    claude: { showsMessages: true, next: 'Start Claude Code here, and approve the issuegate server when it asks.' },
    codex: {
        showsMessages: true,
        next: 'Start Codex here, trust the project, and trust the hook under /hooks. Until you do, codex exec skips the hook without a word.',
    },
    cursor: { showsMessages: false, next: "Switch the issuegate server on in Cursor's MCP settings." },
    gemini: { showsMessages: true, next: 'Start Gemini CLI here, and trust the folder.' },
    copilot: {
        showsMessages: false,
        next: "For Copilot's cloud agent, add the server in the repository's settings, and let the model's host through its firewall.",
    },
};


/***/ }),

/***/ 83660:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addAgentCommands: () => (/* binding */ addAgentCommands),
/* harmony export */   agentOption: () => (/* binding */ agentOption),
/* harmony export */   initAgent: () => (/* binding */ initAgent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48179);
/* harmony import */ var _core_settings_agents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90876);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43560);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54190);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43161);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93635);








const BASE = [
    '--base <ref>',
    'What the work is compared with, and where the config is read (default: the main branch)',
];
function agentOption(description) {
    return new commander__WEBPACK_IMPORTED_MODULE_1__/* .Option */ .c$('--agent <name>', description).choices(Object.keys(_core_settings_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .AGENTS */ .j));
}
function addAgentCommands(program) {
    const mcp = program
        .command('mcp')
        .description('Serve requirements, audit, measure and critique to a coding agent, over stdio')
        .option(...BASE)
        .option('--workspace <folder>', 'The repository to work on (default: the current directory)')
        .action(async ({ base, workspace }) => {
        // A wrong flag shows now, and not at the first call.
        (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSettings */ .Mo)((0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .givenSettings */ .j)(mcp));
        if (workspace && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${workspace}/.`))
            throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`--workspace names ${workspace}, which is not a folder. Give the repository's path.`);
        (await Promise.all(/* import() */[__webpack_require__.e(1403), __webpack_require__.e(6871)]).then(__webpack_require__.bind(__webpack_require__, 6871))).serve((0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .givenSettings */ .j)(mcp), base, workspace);
    });
    (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .addAuditSettings */ .oA)((0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .addSettings */ .PJ)(mcp, ['issue']));
    const hook = program
        .command('hook')
        .description('Tell a coding agent to keep working until its task is done. It always exits with 0')
        .addOption(agentOption('Whose stop event is on standard input').default('claude'))
        .option(...BASE)
        .action(async ({ agent, base }) => {
        const { answerStop } = await Promise.all(/* import() */[__webpack_require__.e(290), __webpack_require__.e(8580)]).then(__webpack_require__.bind(__webpack_require__, 6199));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q2)(await answerStop(agent, (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .givenSettings */ .j)(hook), base));
    });
    (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .addAuditSettings */ .oA)((0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .addSettings */ .PJ)(hook, ['issue']));
}
async function initAgent(agent, json = false) {
    const { registerAgent } = await Promise.all(/* import() */[__webpack_require__.e(9515), __webpack_require__.e(9374)]).then(__webpack_require__.bind(__webpack_require__, 69374));
    const { written, kept, next } = registerAgent(agent, await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryRoot */ .Hn)(process.cwd()), process.env);
    if (json)
        return (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q2)({ written, kept, next });
    const lines = [
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which has it already.`),
        '\nNext:',
        ...next.map((step, index) => `${index + 1}. ${step}`),
    ];
    process.stdout.write(`${lines.join('\n')}\n`);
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
