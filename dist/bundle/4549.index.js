export const id = 4549;
export const ids = [4549];
export const modules = {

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
// EXTERNAL MODULE: ./build/compiled/core/result/review.js
var result_review = __webpack_require__(60406);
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
// EXTERNAL MODULE: ./build/compiled/core/render/evidence-page.js + 2 modules
var evidence_page = __webpack_require__(37581);
// EXTERNAL MODULE: ./build/compiled/core/result/scenario.js
var result_scenario = __webpack_require__(94920);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/core/text/json.js
var json = __webpack_require__(93946);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/review-files.js










const FILES = ['review.json', 'comment.md', 'evidence.html', 'fix.patch'];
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
    proof: schemas/* object */.Ikc({ probes: schemas/* array */.YOg(fileSchema), scenarios: schemas/* array */.YOg(fileSchema).default([]) }),
    behaviour: schemas/* object */.Ikc({ script: fileSchema }).nullable().catch(null),
});
/** Old files would be mistaken for this run's. In `probes`, only the files that the old review lists are deleted. */
function clearEarlierRun(directory) {
    const [review, folder] = [(0,external_node_path_.join)(directory, 'review.json'), (0,external_node_path_.resolve)(directory, 'probes')];
    const earlier = (0,external_node_fs_.existsSync)(review) ? earlierSchema.safeParse((0,json/* parseOrKeep */.y)((0,external_node_fs_.readFileSync)(review, 'utf8'))).data : null;
    for (const { path } of [
        earlier?.proof.probes ?? [],
        earlier?.proof.scenarios ?? [],
        earlier?.behaviour?.script ?? [],
    ].flat()) {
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
/** Returns what went wrong, or null. It does not throw, because the verdict must still be printed. */
function writeReviewFiles(directory, review, repositoryUrl) {
    try {
        writeAll(directory, review, repositoryUrl);
        return null;
    }
    catch (error) {
        const { code } = error;
        if (!code)
            throw error;
        const remedy = code === 'ENOSPC' || code === 'EDQUOT' ? 'Free some space there, or give' : 'Give';
        return `The files in ${directory} are incomplete (${code}). The verdict is not affected. ${remedy} --out another directory.`;
    }
}
function writeAll(directory, review, repositoryUrl) {
    const write = (name, text) => {
        const path = (0,external_node_path_.join)(directory, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text);
    };
    write('review.json', `${(0,invisible/* logSafeJson */.C5)((0,result_review/* withoutScreenshots */.i)(review), 2)}\n`);
    write('evidence.html', (0,evidence_page/* renderEvidencePage */.F)(review));
    write('comment.md', (0,comment/* renderComment */.wQ)(review, { maxBytes: comment/* MAX_COMMENT_BYTES */.pJ, repositoryUrl }));
    if (review.repair?.patch)
        write('fix.patch', review.repair.patch);
    for (const { path, scenario } of review.proof?.scenarios ?? [])
        write((0,external_node_path_.join)('probes', path), (0,result_scenario/* scenarioSource */.C7)(scenario));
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
        .option('--out <directory>', 'Write review.json, comment.md, evidence.html, fix.patch and the generated tests here')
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
    const unwritten = out && writeReviewFiles(out, review, audited.repositoryUrl ?? null);
    if (options.json)
        (0,output/* printJson */.Q2)((0,result_review/* withoutScreenshots */.i)(review));
    else
        process.stdout.write((0,terminal/* renderTerminal */.bF)(review, (0,output/* terminalOptions */.Z8)()));
    if (unwritten)
        (0,output/* progress */.qB)(unwritten);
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
    const { assessRemotePull } = await Promise.all(/* import() */[__webpack_require__.e(1267), __webpack_require__.e(5921), __webpack_require__.e(7148), __webpack_require__.e(9564), __webpack_require__.e(5195)]).then(__webpack_require__.bind(__webpack_require__, 47576));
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
