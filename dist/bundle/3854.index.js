export const id = 3854;
export const ids = [3854];
export const modules = {

/***/ 29606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: () => (/* binding */ commandFor),
/* harmony export */   Gt: () => (/* binding */ cdPrefix),
/* harmony export */   y9: () => (/* binding */ findProber)
/* harmony export */ });
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28866);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82208);
/* harmony import */ var _stacks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58912);



/** Finds the project's test runner. If there are several, picks the one whose language has the most changed files. */
async function findProber({ base, files }, settings) {
    const prefix = (0,_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .workingDirectoryPrefix */ .zg)(settings);
    const folder = await (0,_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .openFolder */ .NE)(base, prefix);
    const given = settings['probe-command'];
    if (given) {
        const [language = null, stack] = [..._stacks_js__WEBPACK_IMPORTED_MODULE_2__/* .STACKS */ .Ix].find(([, { probes }]) => probes.command.test(given)) ?? [];
        const usual = await stack?.probes.find(folder, { testCommand: given, changed: [] });
        const guidance = [stack?.probes.guidance, usual?.note].filter(Boolean).join('\n');
        const program = /^[\w./][\w./-]*(?=\s|$)/.exec(given)?.[0];
        return { template: given, ready: program ? `command -v ${program}` : 'true', language, guidance };
    }
    const changed = (0,_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsUnder */ .pR)(prefix, files.map(({ oldPath }) => oldPath));
    const probers = [];
    for (const [language, { probes }] of _stacks_js__WEBPACK_IMPORTED_MODULE_2__/* .STACKS */ .Ix) {
        const command = await probes.find(folder, { testCommand: settings['test-command'] ?? '', changed });
        if (command)
            probers.push({ ...command, language, guidance: [probes.guidance, command.note].filter(Boolean).join('\n') });
    }
    const changedIn = ({ language }) => files.filter(({ path }) => (0,_stacks_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path) === language).length;
    return probers.toSorted((a, b) => changedIn(b) - changedIn(a))[0] ?? null;
}
/** The command for one file, to be run in the working directory. */
function commandFor(file, prober, settings) {
    const path = file.path.slice((0,_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .workingDirectoryPrefix */ .zg)(settings).length);
    const probes = (0,_stacks_js__WEBPACK_IMPORTED_MODULE_2__/* .stackOf */ .US)(path)?.probes;
    // A script, or a command that works out its own target, needs the path.
    const takesTarget = probes?.needsTarget ||
        (probes?.command.test(prober.template) && !/\$\(|`/.test(prober.template.split('\n').at(-1) ?? ''));
    const target = (takesTarget && probes?.target?.({ path, source: file.source }, prober.template)) || (0,_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .shellPath */ .G9)(path);
    const template = prober.template.includes('{file}') ? prober.template : `${prober.template} {file}`;
    return template.replace(/(['"]?)\{file\}\1/g, () => target);
}
/** The `cd` prefix that lets a command be run from the repository's root. */
function cdPrefix(settings) {
    const prefix = (0,_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .workingDirectoryPrefix */ .zg)(settings);
    return prefix ? `cd ${(0,_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .shellPath */ .G9)(prefix.slice(0, -1))} && ` : '';
}


/***/ }),

/***/ 36333:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dj: () => (/* binding */ worked),
/* harmony export */   Kz: () => (/* binding */ whereTheyDiffer),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* unused harmony export compareRuns */
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61582);

const LONGEST_TEXT = 600;
const SHARED_CONTEXT = 80;
const VARYING = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{6,}\b|\b\d{4}-\d\d-\d\d[T ][\d:.]{8,20}|\b\d\d?:\d\d:\d\d(?:[.,]\d+)?|\b1\d{9}(?:\d{3}|\.\d+)?\b|\b\d{1,12}(?:\.\d{1,20})? ?(?:[nµum]?s|seconds?)\b/gi;
/**
 * Ways to normalise a result, from strict to loose. A looser one is used only if two runs of the same code disagree,
 * because a duration or an order may be exactly what is being observed.
 */
const NORMALISERS = [
    (text) => text,
    withoutVarying,
    (text) => (withoutVarying(text).match(/\w+|\S/g) ?? []).toSorted().join(' '),
];
function withoutVarying(text) {
    return text.replace(VARYING, '<varies>');
}
/** Compares two runs before the change with two runs after it. Returns null if the results vary too much to tell. */
function compareRuns(before, after) {
    if ([before, after].some(([first, second]) => first.kind !== second.kind))
        return null;
    const sameKind = before[0].kind === after[0].kind;
    const normalise = NORMALISERS.find((each) => isSteady(before, each) && isSteady(after, each));
    if (sameKind && normalise && normalise(before[0].text) === normalise(after[0].text))
        return 'same';
    // A result that was constant and now varies has changed, unless the old result still occurs.
    const nowVaries = isSteady(before, String) && after.every(({ text }) => text !== before[0].text);
    if (sameKind && !normalise && !nowVaries)
        return null;
    const [old, now] = whereTheyDiffer(steadyPart(before), steadyPart(after));
    return { before: { kind: before[0].kind, text: old }, after: { kind: after[0].kind, text: now } };
}
function isSteady([first, second], normalise) {
    return normalise(first.text) === normalise(second.text);
}
/** Masks what differs between two runs, so that a later run reports the same text. */
function steadyPart([first, second]) {
    if (first.text === second.text)
        return first.text;
    const [one, other] = [withoutVarying(first.text), withoutVarying(second.text)];
    if (one === other)
        return one;
    const shared = one.slice(0, sharedLength(one, other, (text, index) => text[index]));
    return `${shared.slice(0, shared.length - (/[\w.]*$/.exec(shared.slice(-40))?.[0].length ?? 0))}<varies>`;
}
/** Shortens two texts to about `limit` characters each, and keeps the first and the last place where they differ. */
function whereTheyDiffer(old, now, limit = LONGEST_TEXT) {
    if (Math.max(old.length, now.length) <= limit / 2)
        return [old, now];
    const context = Math.min(SHARED_CONTEXT, Math.floor(limit / 6));
    const start = sharedLength(old, now, (text, index) => text[index]);
    const end = sharedLength(old.slice(start), now.slice(start), (text, index) => text.at(-1 - index));
    const [from, spare] = [Math.max(0, start - context), Math.max(0, end - context)];
    const cut = (text) => `${from > 0 ? '…' : ''}${(0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipMiddle */ .e9)(text.slice(from, text.length - spare), limit)}${spare > 0 ? '…' : ''}`;
    return [cut(old), cut(now)];
}
function sharedLength(one, other, at) {
    let length = 0;
    while (length < one.length && at(one, length) === at(other, length))
        length++;
    return length;
}
/** Whether an observation gave a value or the expected error. Any other error is probably the script's own mistake. */
function worked({ throws }, outcome) {
    if (outcome?.kind !== 'error')
        return outcome?.kind === 'value';
    return throws !== null && outcome.text.toLowerCase().includes(throws.toLowerCase());
}
/** `runs` are those of the base, the head, the base and the head. */
function tallyOf(script, runs, commandFor) {
    const tally = { same: [], failedOnBoth: [], changed: [] };
    for (const observation of script.observations) {
        const [base, head, baseAgain, headAgain] = runs.map((outcomes) => outcomes.get(observation.label));
        const found = base && head && baseAgain && headAgain ? compareRuns([base, baseAgain], [head, headAgain]) : null;
        if (found === 'same')
            (worked(observation, base) ? tally.same : tally.failedOnBoth).push(observation);
        else if (found)
            tally.changed.push({
                observation,
                contrast: { input: observation.input, ...found, command: commandFor(observation.label) },
            });
    }
    return tally;
}


/***/ }),

/***/ 13453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N$: () => (/* binding */ reproduction),
/* harmony export */   lB: () => (/* binding */ observe),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _core_stacks_prober_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29606);
/* harmony import */ var _core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82208);
/* harmony import */ var _core_stacks_stacks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58912);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68092);




const HANG_SECONDS = 15;
const MAX_HANGS = 3;
const RECORD = /^@(O\d+) (start|value|error|crash|hang|late)(?: |$)/m;
function sourceOf({ path, frame, observations }) {
    return (0,_core_stacks_stacks_js__WEBPACK_IMPORTED_MODULE_2__/* .stackOf */ .US)(path)?.observing.complete(frame, observations) ?? frame;
}
/** Prints one observation's result on whichever commit is checked out. */
function reproduction(script, label, context, { showOutput = false } = {}) {
    const run = `${exportsFor(script)}export ${_core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .OBSERVE_VARIABLE */ .Q5}=${label} ${_core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .LOG_VARIABLE */ .wg}=$(mktemp); ${commandOf(script, context)}`;
    return `(${(0,_core_stacks_prober_js__WEBPACK_IMPORTED_MODULE_0__/* .cdPrefix */ .Gt)(context.settings)}${run}${showOutput ? '' : ' >/dev/null'}; cat $${_core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .LOG_VARIABLE */ .wg})`;
}
function commandOf(script, { stack, settings }) {
    return (0,_core_stacks_prober_js__WEBPACK_IMPORTED_MODULE_0__/* .commandFor */ .Fw)({ path: script.path, source: sourceOf(script) }, stack, settings);
}
function exportsFor({ path }) {
    const variables = Object.entries((0,_core_stacks_stacks_js__WEBPACK_IMPORTED_MODULE_2__/* .stackOf */ .US)(path)?.observing.variables ?? {});
    return variables.map(([name, value]) => `export ${name}=${value}; `).join('');
}
async function observe(script, tree, context) {
    const command = exportsFor(script) + supervised(script, context);
    const run = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runLogged */ .Eb)({ path: script.path, source: sourceOf(script), command }, tree, context, context.settings['command-timeout']);
    if (run.kind === 'not-run')
        return run;
    if (run.kind === 'timed-out')
        return { kind: 'not-run', cause: run.overran ?? (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .slowBuild */ .Yr)(context.settings) };
    const outcomes = outcomesIn(maskPathsAndAddresses(run.log, run.root));
    if (outcomes.size === 0 && /^@O0 late$/m.test(run.log))
        return { kind: 'not-run', cause: (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .slowBuild */ .Yr)(context.settings) };
    return outcomes.size > 0 ? { kind: 'observed', outcomes } : { kind: 'unloaded', output: run.output };
}
/**
 * A shell loop that restarts the test runner after an observation hangs or ends the process, so that the others still
 * run. A crash is blamed on an observation only if it was the first in its process. A recorded process id may come from
 * a container, so it is killed only if that process descends from ours.
 */
function supervised(script, context) {
    const seconds = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .probeSeconds */ .Od)(context.settings);
    // The build may use nearly all of command-timeout. The shorter limit starts with the first observation.
    const deadline = Math.ceil(context.settings['command-timeout'] * 0.9);
    const patience = Math.ceil(Math.min(context.hangSeconds ?? HANG_SECONDS, seconds / 6));
    return `set +e; log=$${_core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .LOG_VARIABLE */ .wg}; export TMPDIR=$(mktemp -d); echo "$TMPDIR" >"$log"
left='${script.observations.map(({ label }) => label).join(' ')}'; hangs=0; deadline=${deadline}
started() { tail -c +$((from + 1)) "$log" | sed -n "s/^@\\(O[0-9]*\\) start \\([0-9]*\\).*/\\\\$1/p"; }
ended() { grep -aqE "^@$1 (value|error|crash|hang)" "$log"; }
while [ -n "$left" ] && ((SECONDS < deadline && hangs < ${MAX_HANGS})); do
  from=$(wc -c <"$log"); seen=$from; ending=crash
  (set -e; export ${_core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .OBSERVE_VARIABLE */ .Q5}="$left"; ${commandOf(script, context)}
  ) & job=$!
  while kill -0 $job 2>/dev/null; do
    sleep 0.2; size=$(wc -c <"$log")
    ((size == seen)) || { seen=$size; since=$SECONDS; }
    ((seen == from || deadline <= SECONDS + ${Math.ceil(seconds)})) || deadline=$((SECONDS + ${Math.ceil(seconds)}))
    if ((SECONDS >= deadline)); then ending=late
    elif ((seen > from && SECONDS - since > ${patience})); then ending=hang; hangs=$((hangs + 1))
    else continue; fi
    pid=$(started 2 | tail -n 1); above=$pid
    while ((above > 1 && above != job)); do above=$(sed -n 's/^PPid:\\s*//p' /proc/$above/status 2>/dev/null); done
    [ ! -d /proc ] || ((above == job)) || pid=
    kill -9 $pid $job 2>/dev/null; break
  done
  [ $ending != late ] || printf '\\n@O0 late\\n' >>"$log"
  last=$(started 1 | tail -n 1); [ -n "$last" ] || break
  if ! ended $last && { [ $ending = hang ] || [ "$ending $last" = "crash $(started 1)" ]; }; then
    printf '\\n@%s %s\\n' $last $ending >>"$log"
  fi
  left=$(echo $(for label in $left; do ended $label || echo $label; done))
done
rm -rf "$TMPDIR"`;
}
function outcomesIn(log) {
    const [, ...parts] = log.replaceAll('\r\n@', '\n@').split(RECORD);
    const outcomes = new Map();
    for (let at = 0; at < parts.length; at += 3) {
        const [label = '', kind, text = ''] = parts.slice(at, at + 3);
        if (kind === 'value' || kind === 'error')
            outcomes.set(label, { kind, text: text.replace(/\n+$/, '') });
        if (kind === 'crash' || kind === 'hang')
            outcomes.set(label, { kind, text: '' });
    }
    return outcomes;
}
/** Masks the scratch folder, temporary names and memory addresses. The log's first line names the temporary folder. */
function maskPathsAndAddresses(log, root) {
    const temporary = log.slice(0, log.indexOf('\n'));
    return (temporary.startsWith('/') ? log.replaceAll(temporary, '<temporary>') : log)
        .replace(/(?<=<temporary>)\/(?:pytest-of-[^/]{1,80}\/)?[\w.-]+/g, '')
        .replaceAll(root, '<project>')
        .replace(/(?<= at |\)\()0x[\da-f]{6,16}\b/g, '<address>')
        .replace(/@[\da-f]{5,8}\b(?<=\.[A-Z][\w$]{0,80}@\w{5,8})/g, '@<address>');
}


/***/ }),

/***/ 36182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ stillRegressed),
/* harmony export */   $O: () => (/* binding */ clearedInputsOf),
/* harmony export */   Nr: () => (/* binding */ fingerprintOfRegression),
/* harmony export */   Yb: () => (/* binding */ withOpenInputs),
/* harmony export */   lJ: () => (/* binding */ loadInput),
/* harmony export */   qU: () => (/* binding */ shortKey),
/* harmony export */   vc: () => (/* binding */ isMissingFrom),
/* harmony export */   xm: () => (/* binding */ moduleLoadedBy)
/* harmony export */ });
/* harmony import */ var _core_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29975);
/* harmony import */ var _core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47699);
/* harmony import */ var _core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88376);
/* harmony import */ var _audit_citation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14527);
// A regression that a run confirmed stays open until a later run of the same input clears it.




const THROWS = 'throws ';
const LOAD = 'load ';
/** A short name for a suspected regression's input, or for a changed definition. */
function shortKey(value) {
    return (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(value).slice(0, 8);
}
function fingerprintOfRegression(finding) {
    return shortKey((0,_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .counterexamplesIn */ .dV)(finding)[0]?.input ?? finding.summary);
}
/** The input of a regression that consists of a module failing to load. */
function loadInput(path) {
    return LOAD + path;
}
function moduleLoadedBy(input) {
    return input.startsWith(LOAD) ? input.slice(LOAD.length) : null;
}
/** Whether the script lacks an observation for one of the regression's inputs. */
function isMissingFrom(script, regression) {
    return (0,_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .counterexamplesIn */ .dV)(regression).some(({ input }) => !script || (moduleLoadedBy(input) === null && !script.observations.some((each) => each.input === input)));
}
/** Adds each open input that the script lacks, so that running it again does not depend on the script's writer. */
function withOpenInputs(script, open) {
    const observations = [...script.observations];
    for (const { input, expected } of open.flatMap(_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .counterexamplesIn */ .dV)) {
        if (moduleLoadedBy(input) !== null || input.includes('\n'))
            continue;
        const index = observations.findIndex((each) => each.input === input);
        const label = `O${Math.max(0, ...observations.map((each) => Number(each.label.slice(1)))) + 1}`;
        const observation = observations[index] ?? { label, input, throws: null, tries: [] };
        observations[index < 0 ? observations.length : index] = {
            ...observation,
            throws: errorIn(expected) ?? observation.throws,
        };
    }
    return { ...script, observations };
}
/** The longest part of an expected error that was neither cut nor masked. */
function errorIn(expected) {
    if (!expected.startsWith(THROWS))
        return null;
    const parts = expected.slice(THROWS.length).split(/…|<varies>|\n/);
    return parts.toSorted((a, b) => b.length - a.length)[0] ?? null;
}
/** The open regressions whose inputs give the same wrong results again. No model is asked about these a second time. */
async function stillRegressed(open, contrasts, change) {
    const left = new Set(contrasts);
    const differences = [];
    for (const { summary, follow_up = null, evidence } of open) {
        const observations = [...left].filter((contrast) => (0,_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .counterexamplesIn */ .dV)({ evidence }).some((old) => repeats(contrast, old)));
        if (observations.length === 0)
            continue;
        for (const contrast of observations)
            left.delete(contrast);
        const lines = await relocate(evidence.filter((item) => item.kind === 'lines'), change);
        differences.push({ ruling: 'regression', summary, follow_up, observations, lines });
    }
    return differences;
}
function repeats({ input, before, after }, old) {
    // A test runner's output holds timings, so two failures to load never read exactly alike.
    const isSameResult = moduleLoadedBy(input) !== null || ((0,_core_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(before) === old.expected && (0,_core_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(after) === old.actual);
    return input === old.input && isSameResult;
}
/** Updates the line numbers, and drops the lines that are gone. */
async function relocate(lines, change) {
    const found = lines.map(async (cited) => {
        const confirmed = await (0,_audit_citation_js__WEBPACK_IMPORTED_MODULE_3__/* .confirmCitation */ .M)({ ...cited, removed: cited.side === 'base' }, change);
        return confirmed.ok ? [{ ...cited, ...confirmed.lines }] : [];
    });
    return (await Promise.all(found)).flat();
}
/**
 * The inputs that ran on both sides and are no regression. An open input that cannot run as written, because it needs
 * a helper of a lost script, counts as run when another observation was written to test it. If that one still shows
 * the regression, it is reported under the new input.
 */
function clearedInputsOf({ same, changed }, differences, script, open) {
    const having = (ruling) => differences.flatMap((difference) => difference.ruling === ruling ? difference.observations.map(({ input }) => input) : []);
    const [unsorted, regressed] = [having('unsorted'), having('regression')];
    const decided = [...same, ...changed.map(({ observation }) => observation)].filter(({ input }) => !unsorted.includes(input));
    const replaced = open
        .filter((finding) => decided.some(({ tries }) => tries.includes(fingerprintOfRegression(finding))))
        .flatMap(_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .counterexamplesIn */ .dV)
        .filter(({ input }) => !script.observations.some((each) => each.input === input));
    return [...decided, ...replaced].map(({ input }) => input).filter((input) => !regressed.includes(input));
}


/***/ }),

/***/ 65754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ isObstructed),
/* harmony export */   aB: () => (/* binding */ problemWithProbe),
/* harmony export */   d5: () => (/* binding */ problemWithPath)
/* harmony export */ });
/* harmony import */ var _core_guards_test_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91213);
/* harmony import */ var _core_stacks_file_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86407);
/* harmony import */ var _core_stacks_stacks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58912);



const SOURCE_LIMIT = 8000;
const PLAIN_PATH = /^(?:\w[\w.-]{0,99}\/){0,20}\w[\w.-]{0,99}$/;
/** Why this file cannot be a probe, in words for its writer; null when it can. */
async function problemWithProbe({ path, source }, change, place) {
    const problem = await problemWithPath(path, change, place);
    if (problem)
        return problem;
    if (source.length > SOURCE_LIMIT)
        return `it is longer than ${SOURCE_LIMIT} characters`;
    if (!source.includes('control passed') || !source.includes('claim passed'))
        return 'it does not record "control passed" and "claim passed"';
    return (0,_core_guards_test_code_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRealAssertion */ .PV)(path, source) ? null : 'it asserts nothing';
}
async function problemWithPath(path, { base, head }, place) {
    if (!PLAIN_PATH.test(path))
        return 'its path is not a plain relative path of letters, digits and . _ -';
    if (!path.startsWith(place.prefix))
        return `its path is not under ${place.prefix}`;
    if ((0,_core_stacks_file_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .isKind */ .VF)(path, 'self-loading', 'check-settings', 'installed', 'workflow', 'shadowing') ||
        /(?:^|\/)__\w+__\.py$/.test(path))
        return 'its path has a special meaning to a tool';
    if (!(0,_core_stacks_file_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestFile */ .hl)(path) || (0,_core_stacks_stacks_js__WEBPACK_IMPORTED_MODULE_2__/* .stackOf */ .US)(path)?.probes.isNamedRight?.(path) === false)
        return 'it is not named like a test file';
    if (place.taken.has(path) || (await isOccupied(path, base)) || (await isOccupied(path, head)))
        return 'its path is already in use';
    return null;
}
/**
 * Whether a link, submodule or file blocks the path. A text file at the path itself does not: it may be an adopted
 * probe.
 */
async function isObstructed(path, tree) {
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
    const [file, ...parents] = await Promise.all([path, ...folders].map((name) => tree.read(name)));
    return (file?.kind !== 'absent' && file?.kind !== 'text') || parents.some(({ kind }) => kind !== 'absent');
}
async function isOccupied(path, tree) {
    // Some file systems ignore letter case.
    const folder = `${path.toLowerCase()}/`;
    return (await tree.paths()).some((other) => `${other.toLowerCase()}/`.startsWith(folder)) || isObstructed(path, tree);
}


/***/ }),

/***/ 68092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ runLogged),
/* harmony export */   Od: () => (/* binding */ probeSeconds),
/* harmony export */   PJ: () => (/* binding */ findSymptom),
/* harmony export */   Yr: () => (/* binding */ slowBuild),
/* harmony export */   _Z: () => (/* binding */ runProbeFile),
/* harmony export */   mW: () => (/* binding */ runProbe),
/* harmony export */   xm: () => (/* binding */ lacksOnlyNewNames)
/* harmony export */ });
/* harmony import */ var _core_stacks_prober_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29606);
/* harmony import */ var _core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82208);
/* harmony import */ var _core_stacks_stacks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58912);
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61582);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65754);





const LOG_FILE = 'issuegate-probe.log';
const PROBE_SECONDS = 120;
const OUTPUT_LIMIT = 3000;
const ACTUAL_LIMIT = 1000;
// A run that times out returns its output but not its log. So a background job prints this once the log has a line.
const STARTED = 'issuegate: the probe has started';
const ANNOUNCE_START = `(until [ -s "$${_core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .LOG_VARIABLE */ .wg}" ]; do sleep 1; done >/dev/null 2>&1; echo '${STARTED}') & trap "kill $! 2>/dev/null || true" EXIT; `;
/** Passes only if the control and the claim both ran to their end and the command succeeded. */
async function runProbe(probe, tree, context) {
    const { result, output } = await runProbeFile(probe, tree, context);
    return { passed: result === 'passed', output: result === 'timed-out' ? `${output}\nThe probe timed out.` : output };
}
/** A timeout counts against the probe only once its control has passed. Before that, the build may just be slow. */
async function runProbeFile(probe, tree, context) {
    const { settings } = context;
    const file = { ...probe, command: ANNOUNCE_START + probe.command.replace((0,_core_stacks_prober_js__WEBPACK_IMPORTED_MODULE_0__/* .cdPrefix */ .Gt)(settings), '') };
    const neverStarted = (run) => run.kind === 'timed-out' && !run.overran && !run.started;
    let run = await runLogged(file, tree, context, probeSeconds(settings));
    if (neverStarted(run) && settings['command-timeout'] > probeSeconds(settings))
        run = await runLogged(file, tree, context, settings['command-timeout']);
    if (neverStarted(run))
        return { result: 'not-run', actual: null, output: slowBuild(settings) };
    if (run.kind === 'not-run')
        return { result: 'not-run', actual: null, output: run.cause };
    if (run.kind === 'timed-out')
        return { result: 'timed-out', actual: null, output: run.output };
    return { result: resultOf(run.log, run.exitCode), actual: actualIn(run.log), output: run.output };
}
/** Runs a test file of ours in the working directory, and reads what it recorded. */
async function runLogged(file, tree, { runner }, timeout) {
    if (await (0,_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .isObstructed */ .Id)(file.path, tree))
        return { kind: 'not-run', cause: `${file.path} cannot be written, because a link or another file is in the way.` };
    const run = await runner.run({
        tree,
        command: `export ${_core_stacks_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .LOG_VARIABLE */ .wg}="$PWD/${LOG_FILE}"; ${file.command}`,
        files: { [file.path]: file.source },
        reports: [LOG_FILE],
        timeout,
    });
    if (run.kind === 'not-run')
        return run;
    const printed = run.output.replace(STARTED, '');
    if (run.kind === 'timed-out')
        return { ...run, output: (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipMiddle */ .e9)(printed, OUTPUT_LIMIT), started: printed !== run.output };
    const output = (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipMiddle */ .e9)(printed.replaceAll(`${run.root}/`, '').trim(), OUTPUT_LIMIT);
    return { ...run, output, log: run.reports[0]?.text ?? '' };
}
function slowBuild(settings) {
    return `The test runner did not start a test within ${settings['command-timeout']} seconds. Raise command-timeout, or run the build in setup-command.`;
}
function probeSeconds(settings) {
    return Math.min(PROBE_SECONDS, settings['command-timeout']);
}
function resultOf(log, exitCode) {
    const lines = new Set(log.split(/\r?\n/));
    if (!lines.has('control passed'))
        return 'broken';
    if (lines.has('claim passed'))
        return exitCode === 0 ? 'passed' : 'broken';
    return exitCode === 0 ? 'broken' : 'failed';
}
/** Returns the last recorded result, because a failed assertion ends the claim. */
function actualIn(log) {
    const [, ...records] = log.split(/^actual /m);
    const [value] = records.at(-1)?.split(/^(?:control|claim) passed\r?$/m) ?? [];
    return value === undefined ? null : (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipEnd */ .Oq)(value.trimEnd(), ACTUAL_LIMIT);
}
const SHORTEST_ECHO = 8;
const SHORTEST_SYMPTOM = 6;
const THROWN = /Error\b|Exception\b|\bpanic\b/;
// Any failure prints these, so finding them says nothing of its reason.
const ANY_FAILURE = /\b(?:assertionerror|assert\w*|error|exception|fail\w*|expected|panic|traceback|test\w*|claim)\b|[\W_]/gi;
/** The line of a failed run that shows the predicted symptom; null if it failed some other way. */
function findSymptom({ symptom, source }, { actual, output }) {
    const wanted = withoutQuoting(symptom);
    const isSpecific = symptom.replace(ANY_FAILURE, '').length >= SHORTEST_SYMPTOM;
    if (actual !== null) {
        // A short value such as `0` or `None` turns up in any error's message.
        const mayBePart = wanted !== '' && (isSpecific || !THROWN.test(actual));
        return withoutQuoting(actual) === wanted || (mayBePart && withoutQuoting(actual).includes(wanted)) ? actual : null;
    }
    if (!isSpecific)
        return null;
    // Runners print the failing source, where the symptom may stand as a mere string.
    const code = source
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line.length >= SHORTEST_ECHO);
    const printed = output.split('\n').filter((line) => !code.some((statement) => line.includes(statement)));
    return printed.find((line) => withoutQuoting(line).includes(wanted))?.trim() ?? null;
}
/**
 * In a compiled language, a probe of a new interface fails to compile on the base. True if the errors name only new
 * names.
 */
function lacksOnlyNewNames({ path }, { result, output }, names) {
    const absent = result === 'broken' ? ((0,_core_stacks_stacks_js__WEBPACK_IMPORTED_MODULE_2__/* .stackOf */ .US)(path)?.probes.absentNames?.(output) ?? []) : [];
    return absent.length > 0 && absent.every((missing) => names.some(({ name }) => name === missing));
}
/** Languages differ in how they quote and space a value, and the writer cannot always know. */
function withoutQuoting(text) {
    return text.replace(/\\[nrt]|[\s\\'"`]/g, '');
}


/***/ })

};
