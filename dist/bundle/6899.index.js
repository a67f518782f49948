export const id = 6899;
export const ids = [6899];
export const modules = {

/***/ 80800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   Bs: () => (/* binding */ dotted),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   Fy: () => (/* binding */ alignedValues),
/* harmony export */   MT: () => (/* binding */ sentenceList),
/* harmony export */   fW: () => (/* binding */ placeName),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61582);

function present(parts) {
    return parts.filter((part) => Boolean(part));
}
/** The dot between two parts takes the place of a full stop. */
function dotted(parts) {
    return present(parts)
        .map((part, index, all) => (index < all.length - 1 ? part.replace(/(?<=[a-zA-Z)`])\.$/, '') : part))
        .join(' · ');
}
/** "a", "a and b", or "a, b and c". Clauses with their own words are set apart by a comma. */
function sentenceList(parts) {
    const last = parts.at(-1) ?? '';
    if (parts.length < 2)
        return last;
    const joint = last.startsWith('and ') ? ' ' : last.includes(' ') ? ', and ' : ' and ';
    return `${parts.slice(0, -1).join(', ')}${joint}${last}`;
}
const MAX_VALUE_CHARACTERS = 300;
const MAX_VALUE_LINES = 6;
/** Each label with its value on lines of its own, in two columns. */
function alignedValues(values) {
    const margin = Math.max(...values.map(([label]) => label.length)) + 2;
    const rows = values.map(([label, value]) => {
        const lines = value.split(/\r?\n/).map((line) => (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipEnd */ .Oq)(line, MAX_VALUE_CHARACTERS));
        // In a list of steps, the last ones matter most.
        const left = lines.length - MAX_VALUE_LINES;
        const kept = left > 1 ? lines.toSpliced(1, left, `(${left} lines left out)`) : lines;
        const shown = kept.join(`\n${' '.repeat(margin)}`);
        return label.padEnd(margin) + (value === '' ? '(nothing)' : shown);
    });
    return rows.join('\n');
}
// Each of these gives no block when there is nothing to show.
function paragraph(text) {
    return text ? [{ kind: 'paragraph', text }] : [];
}
function list(items) {
    return items.length > 0 ? [{ kind: 'list', items }] : [];
}
function fold(title, blocks, options = {}) {
    return blocks.length > 0 ? [{ kind: 'fold', title, blocks, ...options }] : [];
}
/** As many items as there is room for, then a count of the rest. */
function some(items, room, show) {
    const rest = items.length - room;
    return [...items.slice(0, room).map(show), ...(rest > 0 ? [`and ${rest.toLocaleString('en-US')} more`] : [])];
}
function dollars(cost) {
    if (cost === null)
        return 'cost unknown';
    return cost > 0 && cost < 0.005 ? 'under $0.01' : `$${cost.toFixed(2)}`;
}
function placeName({ path, start, end }) {
    return `${path}:${start}${end > start ? `-${end}` : ''}`;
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

/***/ 6899:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addRefineCommand: () => (/* binding */ addRefineCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/compiled/jobs/refine/refine.js + 2 modules
var refine = __webpack_require__(2135);
// EXTERNAL MODULE: ./build/compiled/core/loop/attempt.js
var attempt = __webpack_require__(49558);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/core/render/document.js
var render_document = __webpack_require__(80800);
;// CONCATENATED MODULE: ./build/compiled/jobs/refine/render.js




function renderRound(round) {
    const scores = round.scores.map(({ criterion, score }) => `${criterion} ${score}`).join(', ');
    const defects = round.defects.map((defect) => `  - ${(0,clip/* clipEnd */.Oq)(defect, 500).replace(/\s+/g, ' ')}`);
    return [`${(0,attempt/* describeRound */.QH)(round)}${scores && ` (${scores})`}`, ...defects].join('\n');
}
/** The best draft, neither wrapped nor indented so that it can be copied, then how the loop ended. */
function renderRefinement(refinement) {
    const { draft, score, verified, best, rounds, stop, reason, notices, usage } = refinement;
    const summary = verified ? `score ${score} of 10` : 'it did NOT pass every gate';
    const tokens = usage.input_tokens + usage.output_tokens;
    const lines = (0,render_document/* present */.Eb)([
        draft !== null && `${draft.trimEnd()}\n`,
        draft === null ? 'No draft was written.' : `Best draft: round ${best}, ${summary}.`,
        `Stopped after ${(0,clip/* count */.U9)(rounds.length, 'round')}: ${stop}. ${reason}`,
        ...notices,
        usage.calls > 0 && (0,render_document/* dotted */.Bs)([usage.model, (0,clip/* count */.U9)(tokens, 'token'), (0,render_document/* dollars */.E9)(usage.cost)]),
    ]);
    return `${(0,invisible/* logSafe */.sN)(lines.join('\n'))}\n`;
}

// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var redact = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/change.js
var workspace_change = __webpack_require__(43161);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/secret-files.js
var secret_files = __webpack_require__(34159);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/snapshot.js
var snapshot = __webpack_require__(44017);
// EXTERNAL MODULE: ./build/compiled/entry/services.js
var entry_services = __webpack_require__(99405);
// EXTERNAL MODULE: ./build/compiled/entry/text-file.js
var text_file = __webpack_require__(16593);
// EXTERNAL MODULE: ./build/compiled/entry/cli/options.js
var options = __webpack_require__(53118);
// EXTERNAL MODULE: ./build/compiled/entry/cli/output.js
var output = __webpack_require__(93635);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/refine.js













function addRefineCommand(program) {
    const command = program
        .command('refine')
        .description('Improve any text with a generator and a critic')
        .argument('[task]', 'What to write')
        .option('--task-file <file>', 'Read the task from this file; - is standard input', options/* onlyOnce */.g)
        .option('--draft <file>', 'A first draft', options/* onlyOnce */.g)
        .option('--source <files...>', 'Sources that claims must cite, numbered in this order')
        .option('--check <command>', 'Must exit with 0 for a draft to pass; {file} names the draft', options/* onlyOnce */.g)
        .option('--file <name>', "The draft's name for --check (default: that of --draft or --out, or draft.txt)")
        .option('--with-files', "Let --check see a copy of the current directory's files")
        .option('--out <file>', 'Write the best draft here, if it passed every gate')
        .option('--json', 'Print the result as JSON');
    (0,options/* addSettingGroups */._A)(command, ['Loop', 'Model', 'Critic', 'Limits', 'Sandbox']);
    (0,options/* addSettings */.PJ)(command, ['setup-command'], 'Sandbox:');
    command.action(async (task, flags) => {
        const result = await run(readInput(task, flags, command), flags);
        if (flags.json)
            (0,output/* printJson */.Q2)(result);
        else
            process.stdout.write(renderRefinement(result));
        if (flags.out && result.verified && result.draft !== null)
            (0,external_node_fs_.writeFileSync)(flags.out, result.draft);
        else if (flags.out)
            (0,output/* progress */.qB)(`No draft passed every gate, so ${flags.out} was not written.`);
        process.exitCode = result.cause === 'setup' ? 2 : result.stop === 'target-reached' ? 0 : 1;
    });
}
function readInput(task, flags, command) {
    if ((task === undefined) === (flags.taskFile === undefined))
        throw new setup_error/* SetupError */.w3('Give the task once: as the first argument, or with --task-file.');
    if (task !== undefined && isFile(task))
        throw new setup_error/* SetupError */.w3(`${task} is a file. Give it with --task-file.`);
    if (!flags.check && (flags.file || flags.withFiles))
        throw new setup_error/* SetupError */.w3('--file and --with-files need --check. Add it.');
    if (flags.out)
        refuseUnwritable(flags.out);
    const read = (path, flag) => (0,text_file/* readTextFile */.G)(path, flag).replace(/\r\n?/g, '\n');
    return {
        task: task ?? read(flags.taskFile ?? '', '--task-file'),
        draft: flags.draft === undefined ? undefined : read(flags.draft, '--draft'),
        sources: (flags.source ?? []).map((name) => ({ name, text: read(name, '--source') })),
        settings: (0,options/* localSettings */.f3)(command),
    };
}
async function run(input, flags) {
    const file = flags.check && draftFileName(flags.file ?? defaultDraftName(flags));
    const checkFiles = flags.check ? await openCheckFiles(flags.withFiles === true) : null;
    for (const notice of (0,secret_files/* withheldNotice */.Q_)(checkFiles?.withheld))
        (0,output/* progress */.qB)(notice);
    const settings = { ...input.settings, 'working-directory': checkFiles?.directory ?? '.' };
    const services = (0,entry_services/* openServices */.Ns)(settings, {
        env: process.env,
        checkout: checkFiles?.checkout ?? null,
        untrusted: false,
        progress: output/* progress */.qB,
    });
    try {
        const check = flags.check && file && checkFiles
            ? await commandCheck(flags.check, file, checkFiles, services.runner)
            : undefined;
        const result = await (0,refine/* refineText */.L)({ ...input, check }, { ...services, onRound: (round) => services.progress(renderRound(round)) });
        return (0,redact/* redactAll */.$I)(result, services.redact);
    }
    finally {
        services.close();
        checkFiles?.close();
    }
}
/** With --with-files, the draft replaces the file that --draft or --out names. */
function defaultDraftName({ draft, out, withFiles }) {
    const path = [draft, out].find((name) => name !== undefined && name !== '-') ?? 'draft.txt';
    const fromHere = (0,external_node_path_.relative)('.', path);
    return withFiles && !fromHere.startsWith('..') ? fromHere : (0,external_node_path_.basename)(path);
}
function isFile(path) {
    return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile();
}
/** Fails before any money is spent, rather than after. */
function refuseUnwritable(path) {
    try {
        (0,external_node_fs_.accessSync)((0,external_node_fs_.existsSync)(path) ? path : (0,external_node_path_.dirname)(path), external_node_fs_.constants.W_OK);
    }
    catch (error) {
        throw new setup_error/* SetupError */.w3(`Cannot write to ${path} (${error.code}). Give --out another file.`);
    }
    if ((0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isDirectory())
        throw new setup_error/* SetupError */.w3(`${path} is a folder. Give --out a file.`);
}
async function openCheckFiles(withFiles) {
    const cwd = (0,external_node_fs_.realpathSync)(process.cwd());
    const inRepository = withFiles && (await repositoryFiles(cwd));
    return inRepository || { ...(await (0,snapshot/* openFolderTree */.x)(withFiles ? cwd : null)), directory: '.', checkout: null };
}
/** Null outside a repository, and in one without a commit. */
async function repositoryFiles(cwd) {
    try {
        const checkout = await (0,workspace_change/* repositoryRoot */.Hn)(cwd);
        const change = await (0,workspace_change/* openLocalChange */.YZ)(checkout, { base: 'HEAD' });
        return {
            tree: change.head,
            directory: (0,external_node_path_.relative)(checkout, cwd) || '.',
            checkout,
            withheld: change.withheld,
            close: () => change.close(),
        };
    }
    catch (error) {
        if (error instanceof setup_error/* SetupError */.w3)
            return null;
        throw error;
    }
}
/** The name goes into a shell command, so it holds nothing that would need quotes. */
function draftFileName(name) {
    const path = external_node_path_.posix.normalize(name);
    if (path.split('/').every((part) => /^(?!\.{1,2}$|\.git$|-)[\p{L}\p{N}_.+@-]+$/u.test(part)))
        return path;
    throw new setup_error/* SetupError */.w3(`"${name}" cannot name the draft. Give --file a relative path of letters, digits and . _ - /`);
}
/** Tries the sandbox at once, so that no model is paid for a draft that cannot be checked. */
async function commandCheck(command, file, { tree, directory }, runner) {
    const run = (line, draft) => runner.run({ tree, command: line, files: { [external_node_path_.posix.join(directory, file)]: draft } });
    const trial = await run('true', '');
    if (trial.kind === 'not-run')
        throw new setup_error/* SetupError */.w3(trial.cause);
    return async (draft) => {
        const result = await run(command.replaceAll('{file}', file), draft);
        if (result.kind === 'not-run')
            return { passed: false, output: result.cause };
        if (result.kind === 'timed-out')
            return { passed: false, output: `${result.output}\nThe command timed out.` };
        return { passed: result.exitCode === 0, output: `${result.output}\nThe command exited with ${result.exitCode}.` };
    };
}


/***/ })

};
