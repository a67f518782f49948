export const id = 580;
export const ids = [580];
export const modules = {

/***/ 31126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ sideEffectItems),
/* harmony export */   IY: () => (/* binding */ regressionTally),
/* harmony export */   ud: () => (/* binding */ regressionParts),
/* harmony export */   w8: () => (/* binding */ behaviourBlocks)
/* harmony export */ });
/* harmony import */ var _result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29975);
/* harmony import */ var _result_requirement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47699);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61582);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80800);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30284);





const SHOWN_INPUTS = 3;
const RULINGS = {
    regression: { label: 'Regression', counted: 'regressed', noun: 'regression' },
    doubtful: { label: 'Side effect, does not block', counted: 'changed unasked', noun: 'side effect' },
    unsorted: { label: 'Changed, and not sorted', counted: 'not sorted', noun: 'side effect' },
    'still-wrong': { label: 'Changed, and still wrong', counted: 'still wrong' },
    harmless: { label: 'Harmless', counted: 'changed harmlessly' },
    asked: { label: 'As asked', counted: 'changed as asked' },
};
const REACH = {
    some: null,
    none: 'but none of them reached a changed line',
    unknown: 'but it is not known whether any reached a changed line',
};
/** For the first line: what else changed. */
function regressionTally({ findings, behaviour }) {
    const regressions = findings.filter((finding) => finding.kind === 'regression');
    const some = (number, noun, rest = '') => number > 0 && `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(number, noun)}${rest}`;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        some(regressions.filter(_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .isConfirmedRegression */ .wg).length, 'regression'),
        some(regressions.filter(({ basis, waiver }) => basis !== 'ran' && !waiver).length, 'suspected regression'),
        some(regressions.filter(({ waiver }) => waiver).length, 'regression', ' waived'),
        some((0,_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .sideEffectsIn */ .p1)(behaviour).length, 'side effect', ' to check'),
        behaviour?.reason && behaviour.compared === 0 && 'side effects not checked',
    ]);
}
/** A regression as a list item or a line comment shows it. */
function regressionParts(finding, pen) {
    const { id, basis, summary, evidence, waiver } = finding;
    const label = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([id && pen.prose(id), basis === 'ran' ? 'Regression' : 'Suspected regression']).join(' ');
    const [first, ...others] = basis === 'ran' ? (0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .counterexamplesIn */ .dV)(finding) : [];
    const { results, places } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceLines */ .p1)(evidence.filter(({ kind }) => !first || kind !== 'counterexample'), pen);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        `${pen.strong(label)} (${basis}): ${pen.prose(summary)}`,
        first &&
            `${contrastLine(first.input, first.expected, first.actual, pen)}${others.length > 0 ? ` (and ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(others.length, 'more input')})` : ''}`,
        ...results,
        places,
        waiver && (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .waiverLine */ .fk)(waiver, pen),
    ]);
}
function contrastLine(input, before, after, pen) {
    const did = (text, [gives, throws]) => {
        if (text === 'hangs' || text === 'ends the process')
            return text;
        return text.startsWith('throws ')
            ? `${throws} ${pen.code(text.slice(7))}`
            : `${gives} ${pen.code(text || 'nothing')}`;
    };
    return `${pen.code(input)} ${did(before, ['gave', 'threw'])}, now ${did(after, ['gives', 'throws'])}`;
}
function contrastOf({ input, before, after }, pen) {
    return contrastLine(input, (0,_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(before), (0,_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(after), pen);
}
/** What changed unasked without being a regression. */
function sideEffectItems(behaviour, pen) {
    const stillWrong = behaviour?.differences.filter(({ ruling }) => ruling === 'still-wrong') ?? [];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)([...(0,_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .sideEffectsIn */ .p1)(behaviour), ...stillWrong], pen.items, ({ ruling, summary, observations: [first], lines }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .dotted */ .Bs)([
        `${pen.strong(RULINGS[ruling].label)} (ran): ${pen.prose(summary)}`,
        first && contrastOf(first, pen),
        (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceLines */ .p1)(lines, pen).places,
    ]));
}
function behaviourBlocks(behaviour, pen, withSource) {
    if (!behaviour?.script)
        return [];
    const { compared, same, differences, script } = behaviour;
    const byRuling = Object.entries(RULINGS).map(([ruling, words]) => ({
        ...words,
        own: differences.filter((difference) => difference.ruling === ruling),
    }));
    const counts = byRuling.map(({ own, counted, noun }) => {
        const inputs = own.flatMap(({ observations }) => observations).length;
        // The first line counts causes, and several inputs can show one.
        const causes = noun && own.length < inputs ? ` (${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(own.length, noun)})` : '';
        return inputs > 0 && `${inputs} ${counted}${causes}`;
    });
    const groups = byRuling.flatMap(({ own, label }) => own.map((difference) => ({ label, ...difference })));
    const details = groups
        .slice(0, pen.items)
        .flatMap(({ label, summary, observations }) => [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(`${pen.strong(`${label}:`)} ${pen.prose(summary)}`),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)((0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)(observations, Math.min(pen.items, SHOWN_INPUTS), (contrast) => contrastOf(contrast, pen))),
    ]);
    const commands = groups
        .filter(({ ruling }) => ruling !== 'asked' && ruling !== 'harmless')
        .flatMap(({ observations }) => observations.slice(0, 1));
    const reproduce = commands
        .slice(0, pen.items)
        .map(({ input, command }) => `${pen.code(input)}: ${pen.code(command)}`);
    const source = withSource ? [{ kind: 'code', language: 'text', text: script.source }] : [];
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(compared > 0 &&
            (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
                `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(compared, 'behaviour')} compared`,
                `${same} the same`,
                ...counts,
                REACH[behaviour.reach ?? 'some'],
            ]).join(', ')),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)('Before and after', details, { background: true }),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)('Reproduce', [
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(reproduce.length > 0 && `With ${pen.code(script.path)} in place, run on either commit:`),
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(reproduce),
        ]),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)('The script that was run', source, { background: true }),
    ];
}


/***/ }),

/***/ 37549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ verdictLine),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   YP: () => (/* binding */ standingOf)
/* harmony export */ });
/* harmony import */ var _result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _result_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54623);
/* harmony import */ var _result_requirement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47699);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61582);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29805);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31126);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80800);







const MAX_STATUS_DESCRIPTION = 140;
const STANDINGS = {
    satisfied: { mark: 'met', word: 'Satisfied' },
    partial: { mark: 'partial', word: 'Partial' },
    missing: { mark: 'unmet', word: 'Missing' },
    unknown: { mark: 'not-examined', word: 'Not audited' },
};
function standingOf({ verdict, cause }) {
    if (cause === 'skipped')
        return { mark: 'skipped', word: 'Skipped' };
    if (cause === 'overridden')
        return { mark: 'overridden', word: 'Overridden' };
    return STANDINGS[verdict];
}
/** The commit status's description: plain text. */
function headline(review) {
    const { word } = standingOf(review);
    const line = review.gate.reason
        ? `Blocked: ${review.gate.reason}`
        : review.reason
            ? `${[word, ...(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_4__/* .regressionTally */ .IY)(review)].join(', ')}: ${review.reason}`
            : verdictLine(review, (ref) => ref);
    // GitHub refuses a description with characters outside the Basic Multilingual Plane.
    const plain = line.replace(/[\ud800-\udfff]/g, '').replace(/\s+/g, ' ');
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clipEnd */ .Oq)((0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafe */ .sN)(plain).trim(), MAX_STATUS_DESCRIPTION);
}
/** The answer in our own words, but for the issue's name. */
function verdictLine(review, name) {
    const { word } = standingOf(review);
    const { issues, requirements, cause } = review;
    if (requirements.every(({ status }) => status === 'not-examined')) {
        return [(0,_document_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([word, cause && _result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].words]).join(': '), ...(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_4__/* .regressionTally */ .IY)(review)].join(', ');
    }
    const failing = (0,_result_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .failingChecks */ .oe)(review.checks)
        .map(({ words }) => `; ${words}`)
        .join('');
    const subject = subjectOf(issues, name);
    return `${word}${review.verdict === 'unknown' ? ' in full' : ''}: ${[tally(requirements, subject), ...(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_4__/* .regressionTally */ .IY)(review)].join(', ')}${failing}`;
}
/** The standing rules are judged as an issue, but nobody would count them as one. */
function subjectOf(issues, name) {
    const linked = issues.filter(({ ref }) => ref !== _result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .RULES */ .y0);
    const [first] = linked;
    if (!first)
        return ' of the rules';
    const rules = linked.length < issues.length ? ' and the rules' : '';
    return linked.length > 1
        ? ` in ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(linked.length, 'issue')}${rules}`
        : ` of ${name(first.ref, first.url)}${rules}`;
}
function tally(requirements, subject = '') {
    const having = (status) => requirements.filter((requirement) => requirement.status === status).length;
    const also = (status, words) => having(status) > 0 && `${having(status)} ${words}`;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        `${having('met')} of ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(requirements.length, 'requirement')}${subject} met`,
        also('waived', 'waived'),
        also('deferred', 'deferred'),
        also('needs-human', having('needs-human') === 1 ? 'needs a person' : 'need a person'),
        also('not-examined', 'not examined'),
    ]).join(', ');
}


/***/ }),

/***/ 6199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answerStop: () => (/* binding */ answerStop)
});

// EXTERNAL MODULE: external "node:tty"
var external_node_tty_ = __webpack_require__(7066);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/change.js
var workspace_change = __webpack_require__(43161);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/secret-files.js
var secret_files = __webpack_require__(34159);
// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/core/result/issue.js + 1 modules
var result_issue = __webpack_require__(59191);
// EXTERNAL MODULE: ./build/compiled/core/settings/agents.js
var agents = __webpack_require__(90876);
// EXTERNAL MODULE: ./build/compiled/core/settings/settings.js
var settings_settings = __webpack_require__(78991);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/core/text/json.js
var json = __webpack_require__(93946);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var redact = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/compiled/core/render/agent.js
var agent = __webpack_require__(5512);
// EXTERNAL MODULE: ./build/compiled/core/render/headline.js
var headline = __webpack_require__(37549);
;// CONCATENATED MODULE: ./build/compiled/jobs/hook/stop.js
// Decides whether a coding agent that wants to stop is sent back to work.





/** What the hook remembers of one agent session. Agents do not reliably count how often they were sent back. */
const hookRecordSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    /** The working tree when it was last audited. */
    tree: schemas/* string */.YjP(),
    /** A digest of the named issues and the settings at that time. */
    inputs: schemas/* string */.YjP().optional(),
    task: schemas/* string */.YjP(),
    /** How often the agent was sent back for this task. */
    returns: schemas/* number */.aig(),
    /** The ids that the agent was last sent back for. Empty if it was allowed to stop. */
    open: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** The user's messages so far, for an agent that reports only the latest. */
    messages: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const EMPTY_RECORD = { version: 1, tree: '', task: '', returns: 0, open: [], messages: [] };
function notAudited(why) {
    return { toUser: `issuegate did not audit this work. ${why}`.trim() };
}
function wasAudited({ tree, inputs }, before) {
    return tree === before.tree && inputs === (before.inputs ?? inputs);
}
/** For a stop with nothing new to audit. */
function decideWithoutAudit(before) {
    if (before.open.length === 0)
        return { reply: {}, record: before };
    return { reply: allowUnfinished('it changed nothing more', before.open), record: { ...before, open: [] } };
}
function decideAfterAudit(review, work, before, settings) {
    const items = (0,agent/* openItems */.dz)(review);
    const open = items.map(({ id }) => id);
    const earlier = work.task === before.task ? before : EMPTY_RECORD;
    const whyStop = reasonToAllowStop(open, earlier, settings);
    const sendsBack = open.length > 0 && !whyStop;
    const record = {
        version: 1,
        ...work,
        // After an outage, the same tree must be audited again at the next stop.
        tree: (0,causes/* haltsWork */.oo)(review.cause) && open.length === 0 ? '' : work.tree,
        returns: open.length === 0 && !review.cause ? 0 : earlier.returns + Number(sendsBack),
        open: sendsBack ? open : [],
    };
    if (open.length === 0)
        return { record, reply: summarise(review) };
    if (whyStop)
        return {
            record,
            reply: allowUnfinished(whyStop, items.map(({ id, text }) => `${id}: ${text}`)),
        };
    const closing = 'The work is audited again when you stop. If something cannot be done, tell the user why in your answer, and stop.';
    return { record, reply: { toAgent: (0,agent/* agentBrief */.M6)(items, closing) } };
}
function reasonToAllowStop(open, earlier, settings) {
    const limit = settings['max-iterations'];
    if (settings['fail-on'].includes('never'))
        return 'fail-on is never';
    if (earlier.returns >= limit)
        return `it has been sent back ${(0,clip/* count */.U9)(limit, 'time')}`;
    return earlier.open.length > 0 && earlier.open.every((id) => open.includes(id)) ? 'it made no progress' : null;
}
function allowUnfinished(why, open) {
    return { toUser: `issuegate let the agent stop, as ${why}. Still open:\n${(0,clip/* clipEnd */.Oq)(open.join('\n'), 1500)}` };
}
function summarise(review) {
    if (review.cause === 'nothing-checkable' && review.requirements.length === 0)
        return {};
    if (review.cause)
        return notAudited(`${review.reason} ${review.suggested_follow_up}`);
    const suspected = review.findings
        .filter(({ kind }) => kind === 'regression')
        .map(({ summary }) => (0,clip/* clipEnd */.Oq)(summary, 400));
    return { toUser: [`issuegate: ${(0,headline/* headline */.Pl)(review)}.`, ...suspected].join('\n') };
}

// EXTERNAL MODULE: ./build/compiled/entry/cli/output.js
var output = __webpack_require__(93635);
// EXTERNAL MODULE: ./build/compiled/entry/find-issues.js
var find_issues = __webpack_require__(69955);
// EXTERNAL MODULE: ./build/compiled/entry/memory.js
var entry_memory = __webpack_require__(49554);
// EXTERNAL MODULE: ./build/compiled/entry/session.js
var entry_session = __webpack_require__(24437);
// EXTERNAL MODULE: ./build/compiled/entry/text-file.js
var text_file = __webpack_require__(16593);
// EXTERNAL MODULE: ./build/compiled/entry/agent/task.js
var task = __webpack_require__(30114);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/compiled/entry/agent/transcript.js





// No agent documents its transcript as stable, so a line of any other shape is skipped.
const MAX_BYTES = 500_000_000;
const MAX_JSON_BYTES = 100_000_000;
const content = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    schemas/* array */.YOg(schemas/* looseObject */._H3({ text: schemas/* string */.YjP().optional() }))
        .transform((parts) => parts.flatMap(({ text }) => text ?? []).join('\n')),
]);
const notSet = schemas/* literal */.euz(false).optional();
const userMessage = schemas/* union */.KCZ([
    // Claude Code, then Cursor.
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('user'),
        isMeta: notSet,
        isSidechain: notSet,
        isCompactSummary: notSet,
        message: schemas/* object */.Ikc({ content }),
    })
        .transform(({ message }) => message.content),
    schemas/* object */.Ikc({ role: schemas/* literal */.euz('user'), message: schemas/* object */.Ikc({ content }) }).transform(({ message }) => message.content),
    // Codex writes each twice.
    schemas/* object */.Ikc({ payload: schemas/* object */.Ikc({ type: schemas/* literal */.euz('user_message'), message: schemas/* string */.YjP() }) })
        .transform(({ payload }) => payload.message),
    schemas/* object */.Ikc({ payload: schemas/* object */.Ikc({ role: schemas/* literal */.euz('user'), content }) }).transform(({ payload }) => payload.content),
    // Copilot, then Gemini CLI.
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('user.message'), data: schemas/* object */.Ikc({ content }) }).transform(({ data }) => data.content),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('user'), content }).transform((message) => message.content),
]);
const ADDED_BY_AGENT = /<(system-reminder|environment_context|user_instructions|ide_\w+|local-command-\w+|command-(?:name|message)|task-notification|turn_aborted|bash-\w+)>[\s\S]*?(?:<\/\1>|$)/g;
const NOT_THE_USERS = /^(?:Stop hook feedback|\[Request interrupted|# AGENTS\.md instructions)|issuegate found this change unfinished/;
/** What the user wrote, oldest first. */
async function userMessagesIn(path) {
    const messages = [];
    for await (const entry of entriesIn(path))
        messages.push(usersWords(userMessage.safeParse(entry).data ?? ''));
    return [...new Set(messages.filter(Boolean))];
}
function usersWords(message) {
    const text = /<user_query>([\s\S]*)<\/user_query>/.exec(message)?.[1] ?? message.replace(ADDED_BY_AGENT, '');
    return NOT_THE_USERS.test(text.trim()) ? '' : text.replace(/<\/?command-args>/g, '').trim();
}
async function* entriesIn(path) {
    const stats = await (0,promises_.stat)(path).catch(() => null);
    if (!stats?.isFile())
        return;
    const isWhole = path.endsWith('.json');
    if (stats.size > (isWhole ? MAX_JSON_BYTES : MAX_BYTES))
        throw new setup_error/* SetupError */.w3('The transcript is too long to read. Give the hook --issue.');
    if (isWhole) {
        yield* schemas/* object */.Ikc({ messages: schemas/* array */.YOg(schemas/* unknown */.L5J()) }).safeParse(parsed(await (0,promises_.readFile)(path, 'utf8'))).data
            ?.messages ?? [];
        return;
    }
    for await (const line of (0,external_node_readline_.createInterface)({ input: (0,external_node_fs_.createReadStream)(path) }))
        if (line.includes('"user'))
            yield parsed(line);
}
function parsed(json) {
    try {
        return JSON.parse(json.trim());
    }
    catch {
        return null;
    }
}

;// CONCATENATED MODULE: ./build/compiled/entry/agent/hook.js






















// Agents wait ten minutes for a hook, as `init --agent` sets them up.
const LONGEST_SECONDS = 540;
const MAX_LATER_MESSAGES = 20;
const optional = schemas/* string */.YjP().nullish().catch(null);
const stopEventSchema = schemas/* object */.Ikc({
    session_id: optional,
    sessionId: optional,
    conversation_id: optional,
    cwd: optional,
    workspace_roots: schemas/* array */.YOg(schemas/* string */.YjP()).catch([]),
    transcript_path: optional,
    transcriptPath: optional,
    prompt: optional,
    status: optional,
    background_tasks: schemas/* array */.YOg(schemas/* unknown */.L5J()).catch([]),
});
const readStandardInput = () => ((0,external_node_tty_.isatty)(0) ? '' : (0,text_file/* readTextFile */.G)('-', 'standard input'));
/** The reply to one stop event. Never rejects. */
async function answerStop(agent, given, base, readInput = readStandardInput) {
    let caller = agent;
    let answer;
    try {
        const stop = readStopEvent(readInput);
        // Cursor and Copilot also run Claude Code's hooks, and expect their own form of reply.
        if (agent === 'claude')
            caller = stop.conversation_id ? 'cursor' : stop.sessionId ? 'copilot' : agent;
        answer = await handleStop(stop, given, base);
    }
    catch (error) {
        const { reason, remedy } = (0,causes/* faultFrom */.Fx)(error);
        answer = notAudited(`${reason} ${remedy}`);
    }
    const { toAgent, toUser } = (0,redact/* redactAll */.$I)(answer, output/* withoutSecrets */.cT);
    if (toAgent)
        return caller === 'cursor' ? { followup_message: toAgent } : { decision: 'block', reason: toAgent };
    if (toUser)
        (0,output/* progress */.qB)(toUser);
    return toUser && agents/* AGENTS */.j[caller].showsMessages ? { systemMessage: (0,invisible/* logSafe */.sN)(toUser) } : {};
}
function readStopEvent(readInput) {
    try {
        return stopEventSchema.parse(JSON.parse(readInput()));
    }
    catch {
        throw new setup_error/* SetupError */.w3('The hook expects the JSON object of a stop event on standard input. Register it with issuegate init --agent NAME.');
    }
}
async function handleStop(stop, given, base) {
    if ((stop.status ?? 'completed') !== 'completed' || stop.background_tasks.length > 0)
        return {};
    const cwd = stop.cwd ?? stop.workspace_roots[0] ?? process.cwd();
    const opened = await (0,entry_session/* openSession */.fA)(cwd, { given, config: 'merge-base', base, progress: output/* progress */.qB });
    const timeout = given.timeout ? opened.settings.timeout : Math.min(opened.settings.timeout, LONGEST_SECONDS);
    // The agent writes the fix, so a patch would be paid for twice.
    const session = { ...opened, settings: { ...opened.settings, timeout, repair: false } };
    const id = stop.session_id ?? stop.sessionId ?? stop.conversation_id;
    const memory = (0,entry_memory/* openMemory */.uZ)([session.root, 'hook', id], session.env);
    const before = hookRecordSchema.safeParse((0,json/* parseOrKeep */.y)(memory.read())).data ?? EMPTY_RECORD;
    const { reply, record } = await decide(stop, session, before);
    // Save before replying. If the count cannot be saved, the agent could be sent back for ever.
    if (record !== before)
        memory.write(JSON.stringify(record));
    return reply;
}
async function decide(stop, session, before) {
    const { root, base, settings, namedIssues } = session;
    const change = await (0,workspace_change/* openLocalChange */.YZ)(root, { base, leaveOut: namedIssues.map(({ path }) => path) });
    try {
        if (change.files.length === 0)
            return decideWithoutAudit(before);
        const messages = await messagesOf(stop, before.messages);
        const task = await findTask(session, change, messages);
        const inputs = (0,digest/* digest */.b)([
            task.version,
            settings.rules,
            (0,settings_settings/* valuesIn */.aC)(settings, 'Model', 'Gate', 'Setup', 'Checks', 'Proof'),
        ]);
        const work = { tree: change.head.id, inputs, task: task.id, messages };
        if (wasAudited(work, before))
            return decideWithoutAudit(before);
        const review = await (0,entry_session/* auditWork */.Zc)(session, task.issues, { memory: (0,entry_memory/* taskMemory */.HI)(session, task.issues.key) });
        const { reply, record } = decideAfterAudit(review, work, before, settings);
        const withNotice = (text) => text && [text, ...(0,secret_files/* withheldNotice */.Q_)(change.withheld)].join('\n');
        return { record, reply: { toAgent: withNotice(reply.toAgent), toUser: withNotice(reply.toUser) } };
    }
    finally {
        change.close();
    }
}
async function messagesOf(stop, earlier) {
    const path = stop.transcript_path ?? stop.transcriptPath;
    const written = path ? await userMessagesIn(path) : [];
    const all = written.length > 0 ? written : [...new Set([...earlier, usersWords(stop.prompt ?? '')])].filter(Boolean);
    const kept = [...all.slice(0, 1), ...all.slice(1).slice(-MAX_LATER_MESSAGES)];
    return kept.map((text, index) => (0,clip/* clipMiddle */.e9)(text, index === 0 ? result_issue/* MAX_TEXT_CHARACTERS */.ks / 2 : result_issue/* MAX_TEXT_CHARACTERS */.ks / 20));
}
/** `--issue`, or else the issue that the branch names, or else what the user wrote. */
async function findTask(session, change, [first, ...later]) {
    const names = await (0,task/* defaultIssues */.S)(session);
    const id = names.map(({ name }) => name).join('\n');
    if (id) {
        try {
            const issues = await (0,find_issues/* findIssues */.I)(names, session);
            if ('cause' in issues)
                throw new causes/* FaultError */.VD(issues);
            const version = (await issues.read(change)).issues.map((issue) => (0,result_issue/* issueDigest */.qe)(issue, { shown: [], unread: [] }));
            return { id, version, issues };
        }
        catch (error) {
            // A number in a branch's name may not be an issue, and a cloud agent has no token to read one.
            if (session.settings.issue || !first)
                throw error;
            (0,output/* progress */.qB)(`${id} could not be read, so the task is the user's request. ${(0,causes/* faultFrom */.Fx)(error).reason}`);
        }
    }
    if (!first)
        throw new setup_error/* SetupError */.w3('It found no task: give the hook --issue, or name the issue in the branch.');
    const amendments = later.map((text, index) => ({ author: 'the user', url: `message ${index + 2}`, text }));
    const issue = { ...(0,result_issue/* plainIssue */._9)('the request', '', first), amendments };
    return { id: (0,digest/* digest */.b)([first, later]), version: [], issues: (0,find_issues/* givenIssue */.T)((0,digest/* digest */.b)(first), issue) };
}


/***/ })

};
