export const id = 9564;
export const ids = [9564];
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

/***/ 60032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ assessPull)
});

// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/core/result/requirement.js
var requirement = __webpack_require__(47699);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/core/text/time.js
var time = __webpack_require__(79669);
// EXTERNAL MODULE: ./build/compiled/jobs/requirements/agreed-lists.js
var agreed_lists = __webpack_require__(87734);
// EXTERNAL MODULE: ./build/compiled/jobs/review/review.js + 4 modules
var review = __webpack_require__(63454);
// EXTERNAL MODULE: ./build/compiled/jobs/review/state.js + 1 modules
var review_state = __webpack_require__(62968);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/assess.js
var assess = __webpack_require__(87905);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/commands.js
var gate_commands = __webpack_require__(76389);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/disputes.js + 1 modules
var gate_disputes = __webpack_require__(53090);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/exemptions.js
var exemptions = __webpack_require__(55135);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/failure.js
var gate_failure = __webpack_require__(3329);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/gate.js
var gate = __webpack_require__(29888);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/history.js
var gate_history = __webpack_require__(88947);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/holds.js
var holds = __webpack_require__(77641);
// EXTERNAL MODULE: ./build/compiled/core/result/checks.js
var checks = __webpack_require__(54623);
// EXTERNAL MODULE: ./build/compiled/jobs/review/reuse.js
var reuse = __webpack_require__(20560);
;// CONCATENATED MODULE: ./build/compiled/jobs/gate/pull-state.js







const CHECKS_LOST = "An earlier run measured checks that this one could not. Re-run the pull request's own job for them.";
/** A recheck forgets all findings. It keeps the requirement lists that are held, or that a waiver points into. */
function stateAfterRecheck({ decisions, cache }, held, { waivers }) {
    const waived = new Set(waivers.map((waiver) => waiver.fingerprint));
    const specLists = decisions.specLists.filter(({ issue: ref, specs }) => held.inForce.some(({ issue }) => issue.ref === ref) || specs.some((spec) => waived.has((0,requirement/* fingerprint */.Rj)(spec))));
    return {
        decisions: { ...decisions, specLists, earlierFindings: null },
        cache: (0,reuse/* cacheAfterRecheck */.io)(cache, decisions.openRegressions.length > 0),
    };
}
/** Records which commands were handled and what the result was measured against. */
function nextState(snapshot, reviewed, result, held, tree) {
    const { pull, readAt, state } = snapshot;
    const { waivers, deferralRefused } = reviewed;
    // A regression that stands from an earlier run can be waived although this run did not find it.
    const unlisted = (state.decisions.failure?.reasons ?? []).flatMap((reason) => reason.kind === 'regression' && reason.id && !reviewed.shown.some(({ name }) => name === reason.id)
        ? [{ name: reason.id, fingerprint: reason.fingerprint, source: null }]
        : []);
    const statuses = result.requirements.map((each) => [(0,requirement/* fullId */.xQ)(each), each.status]);
    const isMeasuredNow = checks/* CHECK_NAMES */.cj.some((name) => (0,checks/* isMeasured */.V2)(result.checks?.[name] ?? null));
    const wasMeasured = state.decisions.measuredTree === tree;
    const isNarrowed = deferralRefused && held.scope?.description !== (0,digest/* digest */.b)(pull.body);
    return {
        state: (0,review_state/* withDecisions */.oH)(reviewed.state, {
            lastResult: statuses.length > 0
                ? { commit: pull.head, statuses: Object.fromEntries(statuses) }
                : state.decisions.lastResult,
            commands: {
                ...state.decisions.commands,
                seen: lastCommentId(snapshot),
                shown: [...unlisted, ...reviewed.shown],
                bindings: waivers.map(({ name, fingerprint, source, comment, index }) => ({
                    name,
                    fingerprint,
                    source,
                    comment,
                    index,
                })),
            },
            measuredTree: isMeasuredNow || wasMeasured ? tree : null,
            heldScope: (0,holds/* nextHeldScope */.L3)(held, result, { description: pull.body, deferralRefused, readAt }),
        }),
        notices: [
            ...(isNarrowed ? [holds/* SCOPE_NARROWED */.mR] : []),
            ...(0,gate_commands/* lapsedWaiverNotices */.j2)(waivers, reviewed.shown),
            ...(wasMeasured && !isMeasuredNow ? [CHECKS_LOST] : []),
        ],
    };
}
function lastCommentId({ pull, state }) {
    return Math.max(state.decisions.commands.seen, pull.comments.at(-1)?.id ?? 0);
}

;// CONCATENATED MODULE: ./build/compiled/jobs/gate/assess-pull.js
















/** Never rejects. */
async function assessPull(context, given) {
    const { settings } = context;
    const history = 'cause' in given.history ? null : given.history;
    const snapshot = { ...given, state: (0,gate_history/* restoreDecisions */.Yh)(given.state, history) };
    const own = await ownResult(context, snapshot).catch((error) => stopped((0,causes/* faultFrom */.Fx)(error), context, snapshot));
    const review = (0,gate/* withNotices */.co)(own.review, (0,gate/* failOnWarnings */.nl)(settings));
    const { earlier, judged, files, disputes = [] } = own;
    // A maintainer has let this commit through, or a run that has the key will follow.
    const isExempt = review.cause === 'overridden' || review.cause === 'skipped' || review.cause === 'no-key';
    if (isExempt)
        return { review, state: own.state, failure: earlier, files, disputes };
    if (!earlier || !history)
        return { review: (0,gate_failure/* applyStandingFailure */.FR)(review, null, settings), state: own.state, failure: null, files, disputes };
    const standing = (0,gate_failure/* unjudgedReasons */.aM)(earlier.reasons, review, judged, settings);
    const failure = (0,gate_failure/* nextFailureRecord */.Vf)(earlier, review, judged.reasons, standing, {
        at: snapshot.readAt,
        description: own.state.decisions.heldScope?.description ?? (0,digest/* digest */.b)(snapshot.pull.body),
    });
    return {
        review: (0,gate_failure/* applyStandingFailure */.FR)(review, { standing, onHead: history.onHead }, settings),
        state: (0,review_state/* withDecisions */.oH)(own.state, { failure }),
        failure,
        files,
        disputes,
    };
}
function stopped(fault, { settings }, { state, history }) {
    const earlier = 'cause' in history ? null : (state.decisions.failure ?? gate_failure/* NO_FAILURE */.x9);
    return { review: (0,gate/* unaudited */.w9)(fault, settings), state, files: [], earlier, judged: gate_failure/* NOTHING_JUDGED */.YQ };
}
/** Tries everything that can decide the gate without a review, cheapest first. */
async function ownResult(context, snapshot) {
    const { host, settings } = context;
    const { pull, history, state } = snapshot;
    const withAll = (result, notices) => ({
        ...result,
        review: (0,gate/* withNotices */.co)(result.review, notices),
    });
    const change = () => context.change(pull);
    const override = await (0,exemptions/* checkOverride */.R3)(context, pull, history);
    const exemption = override.fault ?? context.settingsFault;
    if (exemption)
        return withAll(stopped(exemption, context, snapshot), override.notices);
    const config = await (0,exemptions/* checkProposedConfig */.Dm)(context.config, pull, change);
    const notices = [...override.notices, ...config.notices];
    if (config.fault)
        return withAll(stopped(config.fault, context, snapshot), notices);
    if ('cause' in history)
        return stopped(history, context, snapshot);
    const earlier = state.decisions.failure ?? gate_failure/* NO_FAILURE */.x9;
    const byWriters = await host.byWriters((0,gate_commands/* commandComments */.SG)(pull));
    const commands = (0,gate_commands/* readCommands */.P4)(byWriters, {
        log: state.decisions.commands,
        author: pull.author,
        selfWaivers: settings['self-waivers'],
    });
    const isFailing = (0,gate_failure/* blockingReasons */.PK)(earlier.reasons, settings).length > 0 && !(0,time/* isLater */.d)(commands.releasedAt, earlier.at);
    const skip = isFailing ? await (0,exemptions/* maintainersSkip */.Nv)(host, pull, settings) : await (0,exemptions/* skipReason */.YG)(pull, settings, change);
    if (skip)
        return withAll(stopped(skip, context, snapshot), notices);
    const log = state.decisions.commands;
    const asked = (0,gate_disputes/* readDisputes */.CA)(pull, byWriters, { ...log, seen: Math.max(log.seen, snapshot.recheckedUpTo) }, history.onHead);
    const result = await reviewLinkedIssues(context, snapshot, { ...commands, disputes: asked.disputes }, earlier);
    return withAll(result, [...notices, ...asked.notices]);
}
async function reviewLinkedIssues(context, snapshot, commands, recorded) {
    const { host, settings, withheld, directory } = context;
    const { pull, state } = snapshot;
    const change = () => context.change(pull);
    const sources = host.openIssues(pull, { settings, change, directory });
    const linked = await loadLinkedIssues(sources, withheld !== null);
    if ('cause' in linked)
        return stopped(linked, context, snapshot);
    const rules = await (0,assess/* applicableRules */.V5)({ change }, settings);
    const agreed = (0,agreed_lists/* agreedLists */.Q)(linked.issues, { gateId: settings['gate-id'], secret: context.listSecret });
    const current = rules ? [...agreed.issues, rules] : agreed.issues;
    // A rule that no longer applies has nothing left to fail.
    const applying = rules ? recorded : (0,gate_failure/* withoutIssues */.n_)(recorded, [requirement/* RULES */.y0]);
    const earlier = (0,gate_failure/* afterRecheck */.Ws)(applying, commands.releasedAt, current, pull);
    const savedScope = commands.releasedAt ? null : state.decisions.heldScope;
    const held = await (0,holds/* holdIssues */.KY)(agreed.issues, savedScope, earlier, { host, sources, author: pull.author });
    const notices = [...linked.notices, ...agreed.notices, ...held.notices];
    const noIssue = held.issues.length === 0 ? (0,exemptions/* whyNoIssue */.dc)(linked.unread, settings) : null;
    const isLinkRequired = noIssue !== null && settings['no-issue'] === 'fail';
    if (noIssue && (!rules || (withheld === 'keyless' && isLinkRequired))) {
        const log = { ...state.decisions.commands, seen: lastCommentId(snapshot), shown: [] };
        return {
            review: (0,gate/* withNotices */.co)((0,gate/* unaudited */.w9)(noIssue, settings), notices),
            state: (0,review_state/* withDecisions */.oH)(state, { heldScope: held.scope, commands: log, lastResult: null }),
            files: [],
            earlier,
            judged: gate_failure/* NOTHING_JUDGED */.YQ,
        };
    }
    if (withheld === 'keyless')
        return stopped(exemptions/* NO_KEY */.SH, context, snapshot);
    const audited = { ...held, issues: rules ? [...held.issues, rules] : held.issues };
    const disputes = await (0,gate_disputes/* admitDisputes */.$o)(commands.disputes, state.decisions.commands, await change());
    const isAfresh = commands.recheck > snapshot.recheckedUpTo;
    const reviewed = await (0,review/* review */.N)({
        issues: audited.issues,
        change: await change(),
        description: pull.body,
        settings,
        services: context.services(),
        state: agreed.applyTo(isAfresh ? stateAfterRecheck(state, audited, commands) : state, audited.inForce.map(({ issue }) => issue.ref), failedIssues(earlier)),
        waivers: commands.waivers,
        disputes: disputes.toExamine,
        mayDefer: (0,holds/* mayDeferUnder */._U)(audited.scope, pull.body),
        earlierChecks: context.measures ? 'ignore' : isAfresh ? 'fall-back' : 'take',
        gatePaths: context.gatePaths,
    });
    // A server that wants a key refuses a run without secrets. That is no fault of the set-up.
    if (withheld && reviewed.review.cause === 'setup')
        return stopped(isLinkRequired ? noIssue : exemptions/* NO_KEY */.SH, context, snapshot);
    const unread = linked.unread.filter(({ ref }) => !held.issues.some((issue) => issue.ref === ref));
    const result = (0,assess/* applyGate */.ei)(reviewed, { unread, noIssue }, settings);
    const next = nextState(snapshot, reviewed, result, audited, (await change()).head.id);
    const answered = disputes.record(reviewed.disputes, next.state.decisions.commands);
    // A parent whose requirements have moved into its sub-issues has been judged in them.
    const emptied = held.issues.filter(({ ref, heads }) => heads && !result.issues.some((issue) => issue.ref === ref));
    return {
        review: (0,gate/* withNotices */.co)(result, [...notices, ...commands.notices, ...next.notices]),
        state: (0,review_state/* withDecisions */.oH)(next.state, { commands: answered.log }),
        disputes: answered.results,
        files: (await change()).files,
        earlier: (0,gate_failure/* withoutIssues */.n_)(earlier, result.verdict === 'unknown' ? [] : emptied.map(({ ref }) => ref)),
        judged: {
            reasons: (0,gate_failure/* failureReasons */.OP)(result, reviewed.regressions, (0,holds/* saveIssues */.oB)(audited, snapshot.readAt), settings),
            clearedInputs: reviewed.clearedInputs,
            waivers: reviewed.waivers,
            rechecked: commands.releasedAt !== null,
        },
    };
}
/** A tracker's credentials are withheld like any other secret, so their absence is then no fault of the set-up. */
async function loadLinkedIssues(sources, isWithheld) {
    const linked = await sources.load().catch(causes/* faultFrom */.Fx);
    return 'cause' in linked && isWithheld && linked.cause === 'setup' ? exemptions/* NO_KEY */.SH : linked;
}
function failedIssues({ reasons }) {
    return reasons.flatMap((reason) => (reason.kind === 'issue' ? reason.ref : []));
}


/***/ }),

/***/ 76389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gr: () => (/* binding */ parseCommands),
/* harmony export */   P4: () => (/* binding */ readCommands),
/* harmony export */   SG: () => (/* binding */ commandComments),
/* harmony export */   Ts: () => (/* binding */ findShown),
/* harmony export */   j2: () => (/* binding */ lapsedWaiverNotices),
/* harmony export */   rC: () => (/* binding */ mentionsCommand)
/* harmony export */ });
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61582);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29805);
/* harmony import */ var _core_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51855);



const MAX_COMMANDS = 50;
const MAX_REASON = 300;
const MAX_ARGUMENT = 4000;
const COMMAND_LINE = /^\/issuegate(?:\s+(.*))?$/is;
// R2 or B1; or a spec's or a rule's own id, which holds a hyphen or an underscore, or is a number with a dot.
const NAME = /^(\S{1,250}\/)?(?:([rb]\d{1,4})|(\d{1,3}\.\d{1,3}|[\p{L}\p{N}][\p{L}\p{N}.]{0,80}(?:[-_][\p{L}\p{N}]+(?:\.\d+)*){1,9}|(?<=\/)[\w.]*\d))(?=$|[\s:,.&])/iu;
const BETWEEN_NAMES = /^(?:\s*[,&]\s*(?:and\s+)?|\s+and\s+|\s+)/i;
const BEFORE_REASON = /^(?:[:,.]|\s+[-–—:](?=\s))?\s*/;
/** False for our own comment. If that is posted with a person's token, each edit of it would start another run. */
function mentionsCommand(body) {
    return !body.startsWith('<!-- issuegate') && /\/issuegate/i.test(body);
}
function commandComments({ comments }) {
    return comments.filter(({ body }) => mentionsCommand(body));
}
/** A command is a line of its own. One that is quoted, fenced or hidden is only text. */
function parseCommands(body) {
    const text = (0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .dropInvisible */ .Nv)(body);
    return (0,_core_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphLines */ .uI)(text)
        .map((line) => COMMAND_LINE.exec(line.trim()))
        .filter((match) => match !== null)
        .slice(0, MAX_COMMANDS)
        .flatMap(([line, words = '']) => commandsIn(words, () => textBelow(line, text)))
        .slice(0, MAX_COMMANDS);
}
/** What follows a command's line, up to the next command. */
function textBelow(line, text) {
    const at = text.indexOf(line);
    return at < 0
        ? ''
        : text
            .slice(at + line.length)
            .split(/^\s{0,3}\/issuegate\b/im, 1)
            .join('');
}
function nameIn(match) {
    return (match[1] ?? '') + (match[3] ?? match[2]?.toUpperCase().replace(/(?<=[RB])0+(?=\d)/, ''));
}
/** In "recheck follow-up commit" no finding is named, so a name needs a digit or its issue. */
function recheckOf(words, below) {
    const match = NAME.exec(words);
    if (!match || !/[\d/]/.test(match[0]))
        return { kind: 'recheck' };
    const reason = `${words.slice(match[0].length).replace(BEFORE_REASON, '')}${below()}`.trim();
    return { kind: 'dispute', name: nameIn(match), reason: (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(reason, MAX_ARGUMENT) };
}
function commandsIn(words, below) {
    if (/^recheck\b/i.test(words))
        return [recheckOf(words.replace(/^recheck:?\s*/i, ''), below)];
    if (/^requirements\b/i.test(words))
        return [{ kind: 'requirements' }];
    const names = [];
    let rest = /^waive\s+(.*)$/is.exec(words)?.[1] ?? '';
    for (let match = NAME.exec(rest); match && names.length < MAX_COMMANDS;) {
        names.push(nameIn(match));
        rest = rest.slice(match[0].length);
        const gap = BETWEEN_NAMES.exec(rest)?.[0] ?? '';
        match = NAME.exec(rest.slice(gap.length));
        // In "waive R2 R1 covers it", R1 begins the reason. After a bare space, an id counts only in a longer list.
        if (match && !gap.trim() && names.length === 1 && !isListAhead(rest.slice(gap.length + match[0].length)))
            match = null;
        // A reason may start with a word such as "follow-up", which is no id after R2 or FR-003.
        if (match?.[3] && !/\d/.test(match[3]) && (!gap.trim() || /\d$/.test(names[0] ?? '')))
            match = null;
        if (match)
            rest = rest.slice(gap.length);
    }
    const reason = (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipEnd */ .Oq)(rest.replace(BEFORE_REASON, ''), MAX_REASON);
    return names.length > 0 ? names.map((name) => ({ kind: 'waive', name, reason })) : [{ kind: 'unknown' }];
}
/** Another id, a colon or dash, or a capital letter that starts the reason. */
function isListAhead(text) {
    return /^(?::|\s+[-–—:]\s|\s+\p{Lu})/u.test(text) || NAME.test(text.replace(BETWEEN_NAMES, ''));
}
/** `comments` are by people with write permission. Deleting or editing a comment takes its waiver back. */
function readCommands(comments, { log, author, selfWaivers }) {
    const result = { waivers: [], recheck: 0, releasedAt: null, notices: [] };
    for (const comment of comments) {
        const isNew = comment.id > log.seen;
        const own = comment.author === author;
        const bindings = log.bindings.filter((binding) => binding.comment === comment.id);
        for (const [index, command] of parseCommands(comment.body).entries()) {
            const bound = bindings.find((binding) => binding.index === index);
            const refuse = (why) => result.notices.push(`A command by ${comment.author} was ignored: ${why}`);
            if (!isNew && !bound)
                continue;
            if (comment.edited)
                refuse('its comment was edited. Give it again in a new comment.');
            else if (command.kind === 'unknown')
                refuse('write "/issuegate waive R2 <reason>", "/issuegate recheck R2 <reason>" or "/issuegate recheck".');
            else if (command.kind === 'requirements')
                refuse('write "/issuegate requirements" on the issue, not on a pull request.');
            else if (command.kind === 'dispute')
                continue;
            else if (command.kind === 'recheck') {
                result.recheck = comment.id;
                if (selfWaivers || !own)
                    result.releasedAt = comment.createdAt;
            }
            else if (own && !selfWaivers)
                refuse('self-waivers is off, so another maintainer has to waive.');
            else {
                const target = bound ?? findShown(command, log.shown, 'waive');
                const given = { by: comment.author ?? '', reason: command.reason, url: comment.url, own };
                if (typeof target === 'string')
                    refuse(target);
                else
                    result.waivers.push({ ...target, comment: comment.id, index, ...given });
            }
        }
    }
    return { ...result, notices: [...new Set(result.notices)] };
}
/** What the command names, or a sentence that says why it names nothing. */
function findShown({ name, reason }, shown, verb) {
    if (!reason)
        return `give a reason, as in "/issuegate ${verb} ${name} <reason>".`;
    const typed = name.toLowerCase();
    const [first, second] = shown.filter((entry) => typed.includes('/') ? entry.name.toLowerCase() === typed : `/${entry.name.toLowerCase()}`.endsWith(`/${typed}`));
    if (!first)
        return `there is no record that ${name} was shown here when it was given. Check the id and give it again.`;
    return second ? `several issues have an ${name}. Name one, as in ${first.name}.` : first;
}
function lapsedWaiverNotices(waivers, shown) {
    const holds = (waiver) => shown.some((entry) => entry.fingerprint === waiver.fingerprint);
    // Say nothing if the whole issue, or the regression, is gone: there is nothing left to waive.
    const issueOf = (name) => name.replace(/\/[^/]+$/, '');
    return waivers
        .filter((waiver) => shown.some((entry) => issueOf(entry.name) === issueOf(waiver.name)))
        .filter((waiver) => !waivers.some((other) => other.name === waiver.name && holds(other)))
        .map(({ name, by }) => {
        const why = name.includes('/')
            ? 'no requirement matches the one that was waived'
            : 'that behaviour changed again';
        return `The waiver of ${name} by ${by} lapsed, because ${why}. Give it again if it still applies.`;
    });
}


/***/ }),

/***/ 86290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I2: () => (/* binding */ commentBody),
/* harmony export */   P3: () => (/* binding */ storedIn),
/* harmony export */   Q2: () => (/* binding */ ourComment),
/* harmony export */   jW: () => (/* binding */ putComment),
/* harmony export */   pQ: () => (/* binding */ stateIn),
/* harmony export */   qj: () => (/* binding */ commentStarting),
/* harmony export */   tT: () => (/* binding */ stateInComments),
/* harmony export */   xL: () => (/* binding */ marker)
/* harmony export */ });
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62968);
/* harmony import */ var _sealed_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26643);


const STATE = /\n<!-- issuegate-state (\S+) -->\s*$/;
function marker(gateId) {
    // Two hyphens could end the HTML comment.
    return `<!-- issuegate gate="${gateId.replaceAll('--', '-%2D')}" -->`;
}
/** The first comment that starts with the marker and was posted with our identity. */
function ourComment(comments, gateId) {
    return commentStarting(comments, marker(gateId));
}
function commentStarting(comments, start) {
    return comments.find((comment) => comment.ours && comment.body.startsWith(start)) ?? null;
}
/** For a reader with another identity, who can recognise the gate's comment only by opening its state. */
function stateInComments(comments, gateId, key) {
    const marked = key ? comments.filter(({ body }) => body.startsWith(marker(gateId))) : [];
    const states = marked.filter((comment) => storedIn(comment) !== null).map((comment) => stateIn(comment, key));
    return states.find((state) => state !== null) ?? _review_state_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_STATE */ .S_;
}
function storedIn(comment) {
    return STATE.exec(comment?.body ?? '')?.[1] ?? null;
}
/** What an earlier run left in the comment. Null if it cannot be trusted or opened. */
function stateIn(comment, key) {
    const stored = storedIn(comment);
    return comment && stored !== null ? (0,_sealed_state_js__WEBPACK_IMPORTED_MODULE_1__/* .openState */ .Gf)(stored, key, comment.authentic) : _review_state_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_STATE */ .S_;
}
/** `render` gets the room that the marker and the state leave of `maxBytes`. */
function commentBody({ gateId, sealed, maxBytes }, render) {
    const [top, bottom] = [`${marker(gateId)}\n`, sealed === null ? '' : `\n\n<!-- issuegate-state ${sealed} -->`];
    return `${top}${render(maxBytes - top.length - bottom.length).trimEnd()}${bottom}`;
}
/**
 * Updates our comment, or posts it. If two runs post their first comment at the same moment, the later one moves its
 * text into the earlier comment and deletes its own. It then sets `wasDuplicate`.
 */
async function putComment(host, { number, marker, existing }, body) {
    if (existing && (await host.updateComment(existing.id, body)))
        return { id: existing.id, wasDuplicate: false };
    const id = await host.createComment(number, body);
    const first = commentStarting(await host.commentsOf(number), marker);
    if (!first || first.id === id)
        return { id, wasDuplicate: false };
    await host.updateComment(first.id, body);
    await host.deleteComment(id);
    return { id: first.id, wasDuplicate: true };
}


/***/ }),

/***/ 22693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74238);
/* harmony import */ var _core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40271);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43560);




// A broken config must still be reported under the right status, and the override must still work.
const ESSENTIAL = ['gate-id', 'override-label', 'state-key', 'api-key'];
/** `text` is the default branch's file, so a pull request cannot loosen its own gate. */
function readConfig({ inputs, configPath }, text) {
    try {
        return { settings: (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSettings */ .Mo)(inputs, (0,_core_settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfig */ .o4)(text ?? '', configPath)), fault: null };
    }
    catch (error) {
        const settings = (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSettings */ .Mo)(essential(inputs), essential(readableLines(text ?? '')));
        const remedy = `Correct it. A maintainer can pass the pull request that corrects it with the label "${settings['override-label']}".`;
        return { settings, fault: { ...(0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .faultFrom */ .Fx)(error), remedy } };
    }
}
function essential(raw) {
    const usable = ESSENTIAL.filter((name) => (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .problemsWith */ .FM)({ [name]: raw[name] }).length === 0);
    return Object.fromEntries(usable.map((name) => [name, raw[name]]));
}
/** Reads line by line, since one mistake can make the whole document unreadable. */
function readableLines(text) {
    const lines = [...text.matchAll(/^\ufeff?(gate-id|override-label) *:(.{1,200})$/gim)];
    return Object.fromEntries(lines.map(([, name = '', value = '']) => [name.toLowerCase(), (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(value).contents?.toString()]));
}


/***/ }),

/***/ 53090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $o: () => (/* binding */ admitDisputes),
  Dp: () => (/* binding */ postReplies),
  CA: () => (/* binding */ readDisputes),
  qC: () => (/* binding */ whyOutsiderStartsNothing)
});

// EXTERNAL MODULE: ./build/compiled/core/render/document.js
var render_document = __webpack_require__(80800);
// EXTERNAL MODULE: ./build/compiled/core/render/evidence.js
var evidence = __webpack_require__(30284);
// EXTERNAL MODULE: ./build/compiled/core/render/markdown.js
var markdown = __webpack_require__(22344);
// EXTERNAL MODULE: ./build/compiled/core/render/requirements.js
var requirements = __webpack_require__(19881);
;// CONCATENATED MODULE: ./build/compiled/core/render/dispute.js




const TITLES = {
    withdrawn: { mark: 'met', words: 'is withdrawn' },
    upheld: { mark: 'unmet', words: 'stands' },
    refused: { mark: 'skipped', words: 'was not examined again' },
    postponed: { mark: 'not-examined', words: 'could not be examined again' },
};
const WITHDRAWN = {
    ran: 'Its input was run again, and gives the right result.',
    read: 'A fresh reading of the code found the requirement met.',
};
const REASONS = {
    ran: 'A new run shows it again.',
    read: 'A fresh reading of the code also found it not met.',
    check: "One of the project's own checks shows it. Re-run the pull request's job to run that check again.",
    'needs-run': 'A run showed it, so only a run can withdraw it, and no new run did.',
    'not-run': 'Only a run can withdraw it, and its input could not be run again.',
    undecided: 'A fresh reading of the code could not show that the requirement is met.',
    'not-failing': 'Only a requirement that is not met, or a regression, can be disputed.',
    repeated: 'It has been disputed once, and the code has not changed since.',
    fault: 'This does not count as a dispute, so you can make it again.',
};
function renderDisputeReply({ name, outcome, why, requirement, fault }, review, links) {
    const pen = (0,markdown/* markdownPen */.rU)({ characters: 500, items: 3, ...links, change: review.change });
    const { mark, words } = TITLES[outcome];
    const reason = (outcome === 'withdrawn' && WITHDRAWN[why]) || REASONS[why];
    const { results, places } = (0,evidence/* evidenceLines */.p1)(requirement?.evidence ?? [], pen);
    const hasEvidence = requirement && (why === 'ran' || why === 'read');
    const id = name.includes('/') ? (0,requirements/* nameOf */.Vb)(name, review, pen) : pen.prose(name);
    const text = (0,render_document/* present */.Eb)([
        pen.strong(`${id} ${words}.`),
        fault && pen.prose(`${fault.reason} ${fault.remedy}`),
        reason,
    ]).join(' ');
    const blocks = [
        { kind: 'marked', items: [{ mark, text }] },
        ...(0,render_document/* paragraph */.FY)(hasEvidence && (0,render_document/* dotted */.Bs)([pen.prose(requirement.explanation), ...results, places])),
        ...(0,render_document/* paragraph */.FY)((outcome === 'upheld' || why === 'repeated') && 'Push a fix, or ask a maintainer to waive it.'),
    ];
    return (0,markdown/* toMarkdown */.l6)(blocks);
}

// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/core/text/time.js
var time = __webpack_require__(79669);
// EXTERNAL MODULE: ./build/compiled/stages/audit/snapshot.js + 1 modules
var snapshot = __webpack_require__(28745);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/commands.js
var commands = __webpack_require__(76389);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/run.js
var gate_run = __webpack_require__(78018);
;// CONCATENATED MODULE: ./build/compiled/jobs/gate/disputes.js






/** For an author without write permission, in one pull request. */
const MAX_OUTSIDER_DISPUTES = 3;
const MAX_IN_ONE_RUN = 5;
const MAX_REMEMBERED = 30;
/** The new disputes that count. `writers` are the comments by people with write permission. */
function readDisputes(pull, writers, log, onHead) {
    const asked = { disputes: [], notices: [] };
    for (const comment of (0,commands/* commandComments */.SG)(pull).filter(({ id }) => id > log.seen)) {
        const byOutsider = !writers.some(({ id }) => id === comment.id);
        if (comment.edited || (byOutsider && (comment.author === null || comment.author !== pull.author)))
            continue;
        for (const command of (0,commands/* parseCommands */.Gr)(comment.body)) {
            if (command.kind !== 'dispute')
                continue;
            const target = (0,commands/* findShown */.Ts)(command, log.shown, 'recheck');
            const made = log.outsiderDisputes + asked.disputes.filter((each) => each.byOutsider).length;
            const refusal = (byOutsider && outsiderRefusal(comment, made, onHead)) ||
                (asked.disputes.length === MAX_IN_ONE_RUN && `at most ${MAX_IN_ONE_RUN} findings can be disputed at a time.`);
            if (refusal || typeof target === 'string') {
                asked.notices.push(`A command by ${comment.author} was ignored: ${refusal || target}`);
                continue;
            }
            const { name, source, fingerprint } = target;
            const subject = name.includes('/') ? (source ?? fingerprint) : name;
            if (!asked.disputes.some((each) => each.name === name))
                asked.disputes.push({ comment: comment.id, name, argument: command.reason, subject, byOutsider });
        }
    }
    return asked;
}
function outsiderRefusal({ createdAt }, made, onHead) {
    if (made >= MAX_OUTSIDER_DISPUTES)
        return `an author without write permission can dispute ${MAX_OUTSIDER_DISPUTES} times. Ask a maintainer.`;
    const wasAudited = onHead.some((status) => isAudit(status) && !(0,time/* isLater */.d)(status.at, createdAt));
    return wasAudited ? null : 'this commit had not been audited yet. Wait for the audit, and then comment again.';
}
function isAudit({ state, notes }) {
    return (state === 'success' || state === 'failure') && Boolean(notes.commands?.shown.length);
}
/** Why a comment by someone without write permission starts no run. Null if it holds a dispute that counts. */
function whyOutsiderStartsNothing(pull, onHead) {
    const log = onHead.find(({ notes }) => notes.commands)?.notes.commands;
    const asked = log && readDisputes(pull, [], log, onHead);
    if (asked?.disputes.length)
        return null;
    return asked?.notices[0] ?? "Without write permission, only the pull request's author can dispute, after an audit.";
}
/** Each finding can be disputed once until the code changes. A change of layout alone does not count. */
async function admitDisputes(asked, log, change) {
    const code = asked.length > 0 ? await (0,snapshot/* codeDigest */.ao)(change) : '';
    const keyOf = ({ subject }) => (0,digest/* digest */.b)([subject, code]).slice(0, 8);
    const toExamine = asked.filter((dispute) => !log.disputed.includes(keyOf(dispute)));
    return {
        toExamine,
        record(examined, next) {
            const answers = asked.map((dispute) => {
                const { comment, name } = dispute;
                const repeated = { comment, name, outcome: 'refused', why: 'repeated' };
                return { dispute, result: examined.find((each) => each.name === name) ?? repeated };
            });
            const decided = answers.filter(({ result }) => result.outcome === 'upheld' || result.outcome === 'withdrawn');
            const byOutsider = answers.filter(({ dispute, result }) => dispute.byOutsider && result.outcome !== 'postponed');
            return {
                results: answers.map(({ result }) => result),
                log: {
                    ...next,
                    disputed: [...log.disputed, ...decided.map(({ dispute }) => keyOf(dispute))].slice(-MAX_REMEMBERED),
                    outsiderDisputes: log.outsiderDisputes + byOutsider.length,
                },
            };
        },
    };
}
/** One reply for each comment that held disputes. */
async function postReplies(run, { pull, gateId }, results, review) {
    for (const comment of new Set(results.map((result) => result.comment))) {
        const marker = `<!-- issuegate reply ${(0,digest/* digest */.b)([gateId, comment])} -->`;
        if (pull.comments.some(({ ours, body }) => ours && body.startsWith(marker)))
            continue;
        const answers = results.filter((result) => result.comment === comment);
        const text = answers.map((answer) => renderDisputeReply(answer, review, run.host)).join('\n\n');
        await (0,gate_run/* orWarn */.w)(run, run.host.createComment(pull.number, `${marker}\n${run.log.redact(text)}`));
    }
}


/***/ }),

/***/ 33569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ recordMerge),
  Y: () => (/* binding */ refreshList)
});

// EXTERNAL MODULE: ./build/compiled/core/result/issue-progress.js
var issue_progress = __webpack_require__(96851);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/render/brief.js
var brief = __webpack_require__(7569);
// EXTERNAL MODULE: ./build/compiled/core/render/document.js
var render_document = __webpack_require__(80800);
// EXTERNAL MODULE: ./build/compiled/core/render/markdown.js
var markdown = __webpack_require__(22344);
// EXTERNAL MODULE: ./build/compiled/core/render/requirements.js
var requirements = __webpack_require__(19881);
;// CONCATENATED MODULE: ./build/compiled/core/render/issue-comment.js
// The gate's one comment on an issue.






const AFTER_MERGE = {
    met: 'Met by',
    unmet: 'Not met by',
    deferred: 'Left for later by',
    waived: 'Waived in',
    'needs-human': 'A person has to check it in',
    'not-examined': 'Not examined in',
};
const HOW_TO_CORRECT = 'Pull requests for this issue are checked against this list. A maintainer can correct it by replying in plain words, such as “R3 is essential” or “drop R4”.';
function renderIssueComment({ agreed, rows, wishes }, issue, repositoryUrl) {
    const pen = (0,markdown/* markdownPen */.rU)({ characters: 300, items: 10, repositoryUrl, change: null });
    const hasMerges = rows.some(({ result }) => result);
    const left = rows.filter(({ result }) => !(0,issue_progress/* isDone */.$L)(result));
    const blocks = [
        hasMerges ? progressTitle(rows, left) : { kind: 'title', mark: null, text: (0,clip/* count */.U9)(rows.length, 'requirement') },
        ...(0,render_document/* paragraph */.FY)(rows.length === 0 && 'This issue asks for nothing that can be checked. Say what must be true once it is done.'),
        ...(hasMerges ? [progressTable(rows, pen, repositoryUrl)] : (0,render_document/* list */.p_)(rows.map((row) => describe(row, pen).join('\n')))),
        ...(0,render_document/* paragraph */.FY)(hasMerges && left.length > 0 && whatRemains(left, issue, pen)),
        ...(0,render_document/* paragraph */.FY)(wishes.length > 0 && `${pen.strong('Left out, because the issue marks them as optional:')}`),
        ...(0,render_document/* list */.p_)(wishes.map((wish) => `“${pen.prose(wish)}”`)),
        ...(0,render_document/* paragraph */.FY)(rows.some(({ core }) => core) && !hasMerges && 'Core requirements are the main things that the issue asks for.'),
        { kind: 'footer', text: (0,render_document/* present */.Eb)(['issuegate', (agreed || left.length > 0) && HOW_TO_CORRECT]).join(' · ') },
    ];
    return (0,markdown/* toMarkdown */.l6)(blocks);
}
function progressTitle(rows, left) {
    if (left.length === 0)
        return { kind: 'title', mark: 'met', text: 'Nothing remains of this issue' };
    const text = `${left.length} of ${(0,clip/* count */.U9)(rows.length, 'requirement')} ${left.length === 1 ? 'remains' : 'remain'}`;
    return { kind: 'title', mark: 'partial', text };
}
function describe({ id, text, core, doubt, result }, pen) {
    return (0,render_document/* present */.Eb)([
        (0,render_document/* present */.Eb)([id && pen.strong(pen.prose(id)), pen.prose(text), core && '(core)']).join(' '),
        doubt && !(0,issue_progress/* isDone */.$L)(result) && `${pen.strong(`${brief/* DOUBTS */.g[doubt.kind]}:`)} ${pen.prose(doubt.advice)}`,
    ]);
}
function progressTable(rows, pen, repositoryUrl) {
    const pullLink = (number) => pen.issue(`#${number}`, `${repositoryUrl}/issues/${number}`);
    return {
        kind: 'table',
        columns: ['Requirement', 'Result'],
        rows: rows.map((row) => ({
            mark: row.result?.status ?? 'deferred',
            title: describe(row, pen),
            details: [row.result ? `${AFTER_MERGE[row.result.status]} ${pullLink(row.result.pull)}` : 'No pull request yet'],
        })),
    };
}
function whatRemains(left, issue, pen) {
    const names = (0,render_document/* sentenceList */.MT)(left.map(({ id, text }) => pen.prose(id ?? `“${text}”`)));
    return `${pen.strong('What remains:')} ${names}. ${(0,requirements/* followUpLink */.nH)(issue, left, pen)} if this one is closed.`;
}

// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/core/result/issue.js + 1 modules
var result_issue = __webpack_require__(59191);
// EXTERNAL MODULE: ./build/compiled/core/result/requirement.js
var requirement = __webpack_require__(47699);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/stages/issue/doubts.js
var issue_doubts = __webpack_require__(57457);
// EXTERNAL MODULE: ./build/compiled/jobs/requirements/record.js
var requirements_record = __webpack_require__(86887);
// EXTERNAL MODULE: ./build/compiled/jobs/review/state.js + 1 modules
var review_state = __webpack_require__(62968);
// EXTERNAL MODULE: ./build/compiled/jobs/review/steps.js + 4 modules
var steps = __webpack_require__(3186);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/comment.js
var comment = __webpack_require__(86290);
;// CONCATENATED MODULE: ./build/compiled/jobs/gate/issue-comment.js










const MAX_TRIES = 3;
const OWN_ISSUE = /^#\d+$/;
function accessOf(run, settings) {
    return { gateId: settings['gate-id'], secret: run.secrets(settings).stateSecret };
}
async function loadIssue({ host }, number, settings) {
    const { issues, unread } = await host.loadIssue(number, settings);
    const issue = issues.find(({ ref }) => ref === `#${number}`);
    const moved = { cause: 'issue-unreadable', reason: `#${number} has moved.`, remedy: 'Use its new number.' };
    if (!issue)
        throw new causes/* FaultError */.VD(unread[0]?.fault ?? moved);
    return issue;
}
/**
 * Call this only after a maintainer's act on the issue. Without the command (`asked`), it posts no first comment.
 * Returns whether it wrote the comment.
 */
async function refreshList(run, number, settings, asked) {
    const access = accessOf(run, settings);
    const issue = await loadIssue(run, number, settings);
    const found = (0,requirements_record/* findRecord */.Tq)(issue, access);
    if (!asked && (!found || found.record.list.key === (0,result_issue/* issueKey */.FT)(issue)))
        return false;
    // A list whose seal fails is made again, and only lends its ids.
    const isTrusted = found?.verified || access.secret === null;
    const specLists = found ? [{ ...found.record.list, ...(!isTrusted && { key: '' }) }] : [];
    const { services, close } = run.openServices(settings, { checkout: null, untrusted: true });
    try {
        const state = (0,review_state/* withDecisions */.oH)(review_state/* NO_STATE */.S_, { specLists });
        const listed = await (0,steps/* listRequirements */.rv)({ issues: [issue], state, services: services(), settings });
        const [fault] = listed.faults.values();
        const [list] = listed.specLists;
        if (fault)
            throw new causes/* FaultError */.VD(fault);
        if (!list)
            return false;
        const doubts = await (0,issue_doubts/* findDoubts */.h)([issue], list.specs, services().models.asker);
        if ('cause' in doubts)
            throw new causes/* FaultError */.VD(doubts);
        const byId = list.specs.flatMap((spec) => {
            const doubt = doubts.get((0,requirement/* fullId */.xQ)(spec));
            return doubt ? [[spec.id, { ...doubt, advice: run.log.redact(doubt.advice) }]] : [];
        });
        return await updateRecord(run, number, settings, (earlier) => ({
            agreed: asked || earlier?.agreed === true,
            list,
            doubts: Object.fromEntries(byId),
            results: earlier?.results ?? [],
        }));
    }
    finally {
        close();
    }
}
/** Adds a merged pull request's last result to each of its issues. Returns the refs of those that got a comment. */
async function recordMerge(run, pull, { decisions }, settings) {
    const { lastResult, specLists } = decisions;
    const written = [];
    for (const list of specLists.filter(({ issue }) => OWN_ISSUE.test(issue))) {
        const results = list.specs.flatMap(({ issue, id, text, quote, core }) => {
            const status = lastResult?.statuses[(0,requirement/* fullId */.xQ)({ issue, id })];
            // An override or a skip can let a later commit through without an audit.
            const atMerge = lastResult?.commit === pull.head || status === 'waived' ? status : 'not-examined';
            return status && atMerge ? [{ id, text, quote, core, status: atMerge, pull: pull.number }] : [];
        });
        if (results.length === 0)
            continue;
        const update = (earlier, issue) => withMerge(earlier, issue, list, results);
        if (await updateRecord(run, Number(list.issue.slice(1)), settings, update))
            written.push(list.issue);
    }
    return written;
}
function withMerge(earlier, issue, list, results) {
    if (!earlier)
        return results.every(({ status }) => status === 'met') ? null : { agreed: false, list, doubts: {}, results };
    const isNewer = earlier.list.key !== (0,result_issue/* issueKey */.FT)(issue) && list.key === (0,result_issue/* issueKey */.FT)(issue);
    return {
        ...earlier,
        ...(isNewer && !earlier.agreed && { list, doubts: {} }),
        results: (0,requirements_record/* withResults */.F2)(earlier.results, results),
    };
}
/** Two merges can write at once, and the host has no conditional write. So this reads again until its update holds. */
async function updateRecord(run, number, settings, update) {
    const { host } = run;
    const access = accessOf(run, settings);
    const marker = (0,requirements_record/* issueMarker */.Q_)(access.gateId);
    for (let tries = 0; tries < MAX_TRIES; tries++) {
        const issue = await loadIssue(run, number, settings);
        const found = (0,requirements_record/* findRecord */.Tq)(issue, access);
        // Sealing a record anew must not vouch for a list that this gate did not make.
        const isForeign = found && access.secret !== null && !found.verified;
        const earlier = isForeign ? { ...found.record, list: { ...found.record.list, key: '' } } : (found?.record ?? null);
        const record = update(earlier, issue);
        if (!record)
            return false;
        if (tries > 0 && (0,digest/* digest */.b)(record) === (0,digest/* digest */.b)(earlier))
            break;
        const body = (0,requirements_record/* issueCommentBody */.$p)(renderIssueComment((0,requirements_record/* progressOf */.jA)(record), issue, host.repositoryUrl), record, access);
        const existing = (0,comment/* commentStarting */.qj)(await host.commentsOf(number), marker);
        await (0,comment/* putComment */.jW)(host, { number, marker, existing }, body).catch((error) => {
            const fault = (0,causes/* faultFrom */.Fx)(error);
            const remedy = 'Give the token "issues: write" in the workflow\'s permissions.';
            throw new causes/* FaultError */.VD(fault.cause === 'setup' ? { ...fault, remedy } : fault);
        });
    }
    return true;
}


/***/ }),

/***/ 69564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qW: () => (/* binding */ changesOnDemand),
  AG: () => (/* binding */ gatePulls),
  KN: () => (/* binding */ nothingToDo),
  dT: () => (/* binding */ settingsWithoutPull)
});

// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/jobs/review/state.js + 1 modules
var review_state = __webpack_require__(62968);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/comment.js
var gate_comment = __webpack_require__(86290);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/disputes.js + 1 modules
var disputes = __webpack_require__(53090);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/config.js
var config = __webpack_require__(22693);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/failure.js
var gate_failure = __webpack_require__(3329);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/gate.js
var gate = __webpack_require__(29888);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/history.js
var gate_history = __webpack_require__(88947);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/issue-comment.js + 1 modules
var issue_comment = __webpack_require__(33569);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/assess-pull.js + 1 modules
var assess_pull = __webpack_require__(60032);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/commands.js
var commands = __webpack_require__(76389);
// EXTERNAL MODULE: ./build/compiled/core/render/comment.js
var comment = __webpack_require__(92992);
// EXTERNAL MODULE: ./build/compiled/core/render/evidence-page.js + 2 modules
var evidence_page = __webpack_require__(37581);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var redact = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/compiled/core/diff/parse.js + 1 modules
var parse = __webpack_require__(82533);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/render/document.js
var render_document = __webpack_require__(80800);
// EXTERNAL MODULE: ./build/compiled/core/render/markdown.js
var markdown = __webpack_require__(22344);
// EXTERNAL MODULE: ./build/compiled/core/render/problems.js
var problems = __webpack_require__(3813);
// EXTERNAL MODULE: ./build/compiled/core/render/repair.js
var repair = __webpack_require__(38912);
;// CONCATENATED MODULE: ./build/compiled/core/render/inline.js





const SUPERSEDED = '**Superseded.** This no longer applies; the main comment has the current result.';
const MAX_QUOTED_CHARACTERS = 5000;
const pen = (0,markdown/* markdownPen */.rU)({ characters: 600, items: 5, repositoryUrl: null, change: null });
/** The review comment on the line that an unmet requirement cites. */
function renderUnmetComment(requirement) {
    const name = `${pen.prose(requirement.id)} of ${pen.code(requirement.issue)} is not met:`;
    return (0,markdown/* toMarkdown */.l6)([{ kind: 'problem', ...(0,problems/* unmetProblem */.bq)(requirement, name, pen) }]);
}
/** The review comment on the line that causes a confirmed regression. */
function renderRegressionComment(finding) {
    return (0,markdown/* toMarkdown */.l6)([{ kind: 'problem', ...(0,problems/* regressionProblem */.VP)(finding, pen) }]);
}
/** One of a set of one-click suggestions; `index` counts from 0. */
function renderSuggestion({ lines }, index, total) {
    const label = total === 1 ? 'The whole suggested patch.' : `Part ${index + 1} of ${total} of one patch: apply all or none.`;
    return `${label}\n\n${(0,markdown/* fence */.EU)(lines.map((line) => `${line}\n`).join(''), 'suggestion')}`;
}
/** The body of the review that holds the suggestions. */
function renderSuggestionsIntro({ assurance, suggestions }) {
    const { label, sentence } = repair/* ASSURANCES */.lR[assurance ?? 'untested'];
    const asSet = `These ${(0,clip/* count */.U9)(suggestions.length, 'suggestion')} are one set: add them all to a batch and commit them together.`;
    return (0,render_document/* present */.Eb)([`**Suggested patch (${label}).**`, sentence, suggestions.length > 1 && asSet]).join(' ');
}
/** Replaces an outdated comment, without its marker. The old text is kept as code, so that no one can apply it. */
function renderSuperseded(oldBody) {
    const visible = oldBody.replace(/^(?:\s*<!--[^>]*-->)*\s*/, '');
    if (visible.startsWith(SUPERSEDED))
        return visible;
    const quoted = (0,markdown/* fence */.EU)((0,clip/* clipEnd */.Oq)(visible, MAX_QUOTED_CHARACTERS), 'text');
    return `${SUPERSEDED}\n\n<details><summary>What it said</summary>\n\n${quoted}\n\n</details>`;
}

// EXTERNAL MODULE: ./build/compiled/core/result/requirement.js
var result_requirement = __webpack_require__(47699);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/run.js
var gate_run = __webpack_require__(78018);
;// CONCATENATED MODULE: ./build/compiled/jobs/gate/line-comments.js
// Comments on the lines of the diff: unmet requirements, regressions, and the suggestions of a patch.





// More in one review runs into GitHub's secondary rate limits.
const MAX_COMMENTS = 30;
// Separates a patch's digest from the number of its part. No other key contains it.
const PART = '_';
// Starts a regression's key. Other keys start with a hexadecimal digit.
const REGRESSION = 'x';
const UNMET_INTRO = 'These lines bear on an unmet requirement or a regression. The main comment has the whole result.';
const MARKER = /^<!-- issuegate line (\w+) (\w+) -->\n/;
/** Posts the comments that are new, and marks those that no longer apply as superseded. */
async function publishLineComments(run, { pull, gateId, ranBefore }, review, files) {
    const { host } = run;
    const reviews = lineReviews(host.hasSuggestions ? review : { ...review, repair: null }, files);
    if (review.requirements.length === 0 || (reviews.length === 0 && !ranBefore))
        return;
    const own = await (0,gate_run/* orWarn */.w)(run, host.ownLineComments(pull));
    if (!own)
        return;
    const gate = (0,digest/* digest */.b)(gateId);
    const posted = own.flatMap(({ id, body }) => {
        const [marker = '', owner, key = ''] = MARKER.exec(body) ?? [];
        return owner === gate ? [{ id, key, text: body.slice(marker.length) }] : [];
    });
    for (const { intro, comments } of reviews) {
        const fresh = comments
            .filter(({ key }) => !posted.some((old) => old.key === key))
            .map(({ key, body, ...place }) => ({ ...place, body: `<!-- issuegate line ${gate} ${key} -->\n${body}` }));
        if (fresh.length > 0)
            await (0,gate_run/* orWarn */.w)(run, host.postLineComments(pull, intro, fresh), 'The main comment holds all of it.');
    }
    const applies = stillApplies(review, reviews);
    const outdated = posted.filter(({ key }) => !applies(key));
    await (0,gate_run/* orWarn */.w)(run, host.editLineComments(outdated.map(({ id, text }) => ({ id, body: renderSuperseded(text) }))));
}
/** One bad line number makes a host reject the whole review, so findings and suggestions are separate reviews. */
function lineReviews({ requirements, findings, repair }, files) {
    const unmet = requirements
        .filter(({ status }) => status === 'unmet')
        .flatMap((each) => onCitedLine(each.evidence, files, { key: keyOf(each), body: renderUnmetComment(each) }));
    const regressions = findings.filter(result_requirement/* isConfirmedRegression */.wg).flatMap((each) => {
        const key = REGRESSION + (0,digest/* digest */.b)([each.id, (0,result_requirement/* counterexamplesIn */.dV)(each)]);
        return onCitedLine(each.evidence, files, { key, body: renderRegressionComment(each) });
    });
    const comments = [...unmet, ...regressions].slice(0, MAX_COMMENTS);
    const reviews = [{ intro: UNMET_INTRO, comments }, ...(repair ? [suggestionsOf(repair)] : [])];
    return reviews.filter(({ comments }) => comments.length > 0 && comments.length <= MAX_COMMENTS);
}
/** A comment on something that this run could not judge stays. Otherwise the next run would post it again. */
function stillApplies({ requirements, repair, behaviour }, current) {
    const unjudged = requirements.filter(({ status }) => status === 'not-examined');
    const keys = new Set([...current.flatMap(({ comments }) => comments.map(({ key }) => key)), ...unjudged.map(keyOf)]);
    const patchMayHold = !repair?.patch && unjudged.some(({ cause }) => cause !== 'unconfirmed');
    const uncompared = behaviour ? behaviour.status === 'interrupted' : unjudged.length > 0;
    return (key) => keys.has(key) || (uncompared && key.startsWith(REGRESSION)) || (patchMayHold && key.includes(PART));
}
function keyOf(requirement) {
    return (0,digest/* digest */.b)([requirement.id, (0,result_requirement/* fingerprint */.Rj)(requirement)]);
}
function onCitedLine(evidence, files, comment) {
    for (const cited of evidence) {
        if (cited.kind !== 'lines' || cited.relies)
            continue;
        const { side, start, end } = cited;
        const file = files.find((each) => each.path === cited.path || (side === 'base' && each.oldPath === cited.path));
        const ranges = [
            { start, end },
            { start, end: start },
            { start: end, end },
        ];
        const range = file && !file.converted && ranges.find((each) => (0,parse/* isCommentable */.m$)(file.hunks, side, each.start, each.end));
        if (!file || !range)
            continue;
        return [{ ...comment, path: file.path, side, ...range }];
    }
    return [];
}
function suggestionsOf(repair) {
    const { suggestions } = repair;
    const set = (0,digest/* digest */.b)(suggestions);
    const comments = suggestions.map((suggestion, index) => {
        const { path, start, end } = suggestion;
        const body = renderSuggestion(suggestion, index, suggestions.length);
        return { key: `${set}${PART}${index}`, path, side: 'head', start, end, body };
    });
    return { intro: renderSuggestionsIntro(repair), comments };
}

// EXTERNAL MODULE: ./build/compiled/jobs/gate/sealed-state.js
var sealed_state = __webpack_require__(26643);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/status.js
var gate_status = __webpack_require__(29073);
;// CONCATENATED MODULE: ./build/compiled/jobs/gate/publish.js












const STATE_SHRUNK = 'Not all of this result fits in what the comment can remember, so a re-run may judge parts again.';
function statusPlace({ context }, { number, head, fork }) {
    return { gateId: context.settings['gate-id'], pull: number, commit: head, fork };
}
/** A digest of the pull request's own fields that decide what it is audited against. */
function pullInputs({ title, body, draft, baseBranch, closing }) {
    return (0,digest/* digest */.b)([title, body, draft, baseBranch, closing]);
}
function publishStatus(job, pull, { review, state, failure }) {
    const records = failure && { failure, commands: state.decisions.commands };
    return (0,gate_status/* setResult */.uN)(job.run, statusPlace(job, pull), review, { ...records, inputs: pullInputs(pull) });
}
/** The status goes first, since it is the gate. Returns the review as it was shown, and the state as it was stored. */
async function publish(job, pull, assessment) {
    const { run, context, key } = job;
    const { host } = run;
    // A result that is reused has no screenshots, so the evidence of the run that took them stays.
    const { reused, proof } = assessment.review;
    const earlierRun = reused && proof?.scenarios?.length ? assessment.state.decisions.evidenceRun : null;
    const evidenceRun = earlierRun ?? run.url;
    const { sealed, shrunk } = key
        ? (0,sealed_state/* sealState */.Bw)((0,review_state/* withDecisions */.oH)(assessment.state, { evidenceRun }), key)
        : { sealed: null, shrunk: false };
    const noted = (0,gate/* withNotices */.co)(assessment.review, shrunk ? [STATE_SHRUNK] : []);
    const review = (0,redact/* redactAll */.$I)(await publishStatus(job, pull, { ...assessment, review: noted }), run.log.redact);
    const gateId = context.settings['gate-id'];
    const existing = (0,gate_comment/* ourComment */.Q2)(pull.comments, gateId);
    const hasNothingToSay = review.passed && (review.cause === 'skipped' || review.cause === 'no-issue');
    if (hasNothingToSay && !existing)
        return { review, sealed };
    const { repositoryUrl, fileLinks } = host;
    const attachEvidence = review.change && host.attachEvidence;
    const body = (0,gate_comment/* commentBody */.I2)({ gateId, sealed, maxBytes: host.maxCommentBytes }, (maxBytes) => (0,comment/* renderComment */.wQ)(review, {
        maxBytes,
        repositoryUrl,
        fileLinks,
        runUrl: evidenceRun,
        hasAttachment: Boolean(attachEvidence),
        takesCommands: true,
        postsSuggestions: host.hasSuggestions && context.settings['inline-comments'],
        otherBase: pull.intoDefault === false ? pull.baseBranch : undefined,
    }));
    const put = await (0,gate_run/* orWarn */.w)(run, (0,gate_comment/* putComment */.jW)(host, { number: pull.number, marker: (0,gate_comment/* marker */.xL)(gateId), existing }, body), 'See the job summary.');
    if (put && attachEvidence && !earlierRun)
        await (0,gate_run/* orWarn */.w)(run, attachEvidence(put.id, (0,evidence_page/* renderEvidencePage */.F)(review)));
    await (0,disputes/* postReplies */.Dp)(run, { pull, gateId }, assessment.disputes, review);
    // If two runs posted at once, the one whose comment stayed also posts the line comments.
    if (!put?.wasDuplicate && context.settings['inline-comments'])
        await publishLineComments(run, { pull, gateId, ranBefore: existing !== null }, review, assessment.files);
    return { review, sealed };
}

;// CONCATENATED MODULE: ./build/compiled/jobs/gate/overlap.js












const MAX_ROUNDS = 4;
const STATE_IGNORED = 'What an earlier run remembered was ignored: it was altered, or written with another key or release.';
const NO_KEY_TO_REMEMBER = 'No finding is reused between runs, since there is no key to seal it. Set state-key.';
const OVERTAKEN = 'The pull request has a newer commit, so no comment was posted for this one.';
/** `missedFailure` is set if this run failed, and a newer commit has passed without knowing of that. */
async function assessAndPublish(job, pull, readAt) {
    const { run, context, key } = job;
    const comment = (0,gate_comment/* ourComment */.Q2)(pull.comments, context.settings['gate-id']);
    const stored = (0,gate_comment/* stateIn */.pQ)(comment, key);
    const history = await readHistory(job, pull, readAt);
    let round = {
        pull,
        readAt,
        history,
        state: stored ?? review_state/* NO_STATE */.S_,
        recheckedUpTo: 0,
        knownStates: [(0,gate_comment/* storedIn */.P3)(comment)],
    };
    const disputes = [];
    for (let count = 1;; count++) {
        const found = await (0,assess_pull/* assessPull */.Q)(context, round);
        disputes.push(...found.disputes);
        const notices = [
            ...(stored || context.withheld ? [] : [STATE_IGNORED]),
            ...(!key && found.review.change !== null ? [NO_KEY_TO_REMEMBER] : []),
            ...run.host.notices(),
        ];
        const assessment = { ...found, disputes, review: (0,gate/* withNotices */.co)(found.review, notices) };
        let latest = await readAgain(job, pull, 'Only the commit status is set.');
        if (latest.pull && latest.pull.head !== pull.head)
            return endOvertaken(job, round.pull, latest.pull, assessment);
        if (context.withheld && (context.withheld === 'keyless' || !stored || found.review.cause === 'no-key'))
            return { review: await endWithoutSecrets(job, round.pull, latest, assessment), missedFailure: [] };
        if (count === MAX_ROUNDS || !(await hasChanged(job, round, latest, assessment.review))) {
            const { review, sealed } = latest.pull
                ? await publish(job, latest.pull, assessment)
                : { review: await publishStatus(job, round.pull, assessment), sealed: null };
            if (count === MAX_ROUNDS)
                return { review, missedFailure: [] };
            round = { ...round, knownStates: [...round.knownStates, sealed] };
            latest = await readAgain(job, pull, 'What was posted stands.');
            if (latest.pull && latest.pull.head !== pull.head)
                return { review, missedFailure: await failureMissedBy(job, latest.pull, assessment) };
            if (!(await hasChanged(job, round, latest, assessment.review)))
                return { review, missedFailure: [] };
            await (0,gate_status/* setPending */.m$)(run, statusPlace(job, pull));
        }
        run.log.info('The pull request has changed meanwhile, and is assessed again.');
        round = await nextRound(job, round, latest, assessment.state);
    }
}
async function readHistory(job, pull, readAt) {
    const { run, commits, carried } = job;
    const place = statusPlace(job, pull);
    try {
        const history = await (0,gate_history/* loadHistory */.FB)(run.host, place.gateId, { ...pull, ...commits }, await (0,gate_status/* otherRunsStatuses */.Px)(run, place));
        return (0,gate_history/* withReasons */.qr)(history, carried, readAt);
    }
    catch (error) {
        return (0,causes/* faultFrom */.Fx)(error);
    }
}
async function readAgain(job, pull, consequence) {
    const { run } = job;
    const readAt = run.now();
    const [onHead, now] = await Promise.all([
        (0,gate_status/* otherRunsStatuses */.Px)(run, statusPlace(job, pull)).catch(() => null),
        (0,gate_run/* orWarn */.w)(run, run.host.loadPull(pull.number, run.configPath), consequence),
    ]);
    return { pull: now, onHead, readAt };
}
/** Whether anything has happened since the round began that could change its result. */
async function hasChanged(job, round, latest, { gate, passed, cause }) {
    if (latest.pull) {
        const stored = (0,gate_comment/* storedIn */.P3)((0,gate_comment/* ourComment */.Q2)(latest.pull.comments, job.context.settings['gate-id']));
        const inputs = (pull) => (0,digest/* digest */.b)([pullInputs(pull), pull.labels, (0,commands/* commandComments */.SG)(pull)]);
        if (inputs(latest.pull) !== inputs(round.pull) || (stored !== null && !round.knownStates.includes(stored)))
            return true;
    }
    const { history } = round;
    if (!latest.onHead)
        return passed && cause !== 'overridden';
    if ('cause' in history)
        return true;
    const newStatuses = latest.onHead.slice(0, latest.onHead.length - history.onHead.length);
    if (newStatuses.some(({ state }) => state !== 'pending' && state !== gate.status))
        return true;
    if (!history.unfinished || gate.status === 'failure')
        return false;
    const now = await readHistory(job, round.pull, round.readAt);
    return 'cause' in now || (0,digest/* digest */.b)(now.failure) !== (0,digest/* digest */.b)(history.failure);
}
/** What another run has published counts, because people have seen it. From our last round we keep the findings. */
async function nextRound(job, round, latest, found) {
    const pull = latest.pull ?? round.pull;
    const readAt = latest.pull ? latest.readAt : round.readAt;
    const comment = (0,gate_comment/* ourComment */.Q2)(pull.comments, job.context.settings['gate-id']);
    const theirs = round.knownStates.includes((0,gate_comment/* storedIn */.P3)(comment)) || !comment ? null : (0,gate_comment/* stateIn */.pQ)(comment, job.key);
    const { specLists, earlierFindings, openRegressions } = found.decisions;
    const { disputed, outsiderDisputes } = found.decisions.commands;
    const commands = { ...round.state.decisions.commands, disputed, outsiderDisputes };
    const ours = (0,review_state/* withDecisions */.oH)({ ...round.state, cache: found.cache }, { specLists, earlierFindings, openRegressions, commands });
    const theyJudged = theirs?.cache.judged?.requirements.some(({ status }) => status !== 'not-examined');
    return {
        pull,
        readAt,
        history: await readHistory(job, pull, readAt),
        state: theirs ? { ...theirs, cache: theyJudged ? theirs.cache : found.cache } : ours,
        recheckedUpTo: found.decisions.commands.seen,
        knownStates: [...round.knownStates, (0,gate_comment/* storedIn */.P3)(comment)],
    };
}
/** The comment now belongs to the newer commit's run. The old commit's status still records what this run found. */
async function endOvertaken(job, old, pull, assessment) {
    if (job.context.withheld)
        return { review: (0,gate/* withNotices */.co)(assessment.review, [OVERTAKEN]), missedFailure: [] };
    const review = (0,gate/* withNotices */.co)(await publishStatus(job, old, assessment), [OVERTAKEN]);
    return { review, missedFailure: await failureMissedBy(job, pull, assessment) };
}
/** A run on the newer commit that is still working finds our record by itself. One that has passed already does not. */
async function failureMissedBy({ run, context }, pull, { failure }) {
    const reasons = (0,gate_failure/* blockingReasons */.PK)(failure?.reasons ?? [], context.settings);
    if (reasons.length === 0)
        return [];
    const statuses = await (0,gate_history/* pullStatuses */.gH)(run.host, context.settings['gate-id'], pull.number, pull.head).catch(() => null);
    return statuses === null || statuses[0]?.state === 'success' ? reasons : [];
}
/** A run without secrets posts no comment. It does not replace a status that a run with secrets set for the same inputs. */
async function endWithoutSecrets(job, pull, { onHead }, assessment) {
    const { review } = assessment;
    const [last] = onHead ?? [];
    const isStale = last?.state === 'success' && !review.passed && last.notes.inputs !== pullInputs(pull);
    const leaves = onHead === null ? review.passed : last !== undefined && last.state !== 'error' && !isStale;
    return leaves ? (0,gate_status/* statusLeftAsItWas */.qm)(review) : publishStatus(job, pull, assessment);
}

;// CONCATENATED MODULE: ./build/compiled/jobs/gate/pulls.js













/** All statuses turn `pending` first, so that none stays green while it waits for its turn. */
async function gatePulls(run, targets) {
    const started = [];
    for (const target of targets)
        started.push([target.number, await start(run, target)]);
    const results = [];
    for (const [number, each] of started)
        results.push({ number, review: 'verdict' in each ? each : await finish(run, each) });
    return results;
}
function nothingToDo(reason) {
    const fault = { cause: 'skipped', reason, remedy: '' };
    return (0,gate_status/* statusLeftAsItWas */.qm)((0,gate/* unaudited */.w9)(fault, null));
}
async function settingsWithoutPull(run) {
    return (0,config/* readConfig */.X)(run, await (0,gate_run/* orWarn */.w)(run, run.host.loadConfig(run.configPath), 'Only the inputs apply.')).settings;
}
/** Reads the pull request and sets `pending`. Returns a review if there is nothing more to do. */
async function start(run, target) {
    const readAt = run.now();
    const pull = await run.host.loadPull(target.number, run.configPath).catch(causes/* faultFrom */.Fx);
    if ('cause' in pull)
        return target.outsiderCommand ? nothingToDo(pull.reason) : gateUnreadablePull(run, target, pull);
    if (!pull.open)
        return target.closed && pull.merged ? afterMerge(run, pull) : nothingToDo('The pull request is closed.');
    if (target.head !== undefined && target.head !== pull.head)
        return nothingToDo('The pull request has a newer commit.');
    const { settings, fault } = (0,config/* readConfig */.X)(run, pull.config.current);
    const gateId = settings['gate-id'];
    const place = { gateId, pull: pull.number, commit: pull.head };
    // Otherwise a stranger could spend the model budget at will. A fork that has a status is gated, so none goes stale.
    if (target.byOutsider && pull.fork && !(0,gate_comment/* ourComment */.Q2)(pull.comments, gateId)) {
        const statuses = await (0,gate_status/* otherRunsStatuses */.Px)(run, place).catch(() => null);
        if (statuses?.length === 0)
            return nothingToDo("An outsider's edit does not start a fork's first audit.");
    }
    if (target.outsiderCommand) {
        const refusal = (0,disputes/* whyOutsiderStartsNothing */.qC)(pull, await (0,gate_status/* otherRunsStatuses */.Px)(run, place).catch(() => []));
        if (refusal)
            return nothingToDo(refusal);
    }
    for (const warning of (0,gate/* failOnWarnings */.nl)(settings))
        run.log.warn(warning);
    const { stateSecret, mayReachModel } = run.secrets(settings);
    const key = stateSecret ? (0,sealed_state/* stateKey */.bP)(stateSecret, { ...pull, gateId }) : null;
    // Some hosts keep the secrets from every job for a fork, even from one that a maintainer's comment started.
    const isWithheld = !key && (target.ownJob ? pull.fork || target.byDependencyBot : pull.fork && !mayReachModel);
    if (!isWithheld)
        await (0,gate_status/* setPending */.m$)(run, place);
    const withheld = isWithheld ? (mayReachModel ? 'may-reach-a-model' : 'keyless') : null;
    return { target, pull, readAt, settings, fault, key, withheld };
}
/** The merge has happened, so a fault here is a warning. A fork's own job has no key, and the second workflow does this. */
async function afterMerge(run, pull) {
    const { settings } = (0,config/* readConfig */.X)(run, pull.config.current);
    const gateId = settings['gate-id'];
    const { stateSecret } = run.secrets(settings);
    const state = stateSecret
        ? (0,gate_comment/* stateInComments */.tT)(pull.comments, gateId, (0,sealed_state/* stateKey */.bP)(stateSecret, { ...pull, gateId }))
        : review_state/* NO_STATE */.S_;
    const written = await (0,gate_run/* orWarn */.w)(run, (0,issue_comment/* recordMerge */.s)(run, pull, state, settings));
    return nothingToDo(`The pull request was merged.${written?.length ? ` What it did is recorded on ${written.join(', ')}.` : ''}`);
}
/** `carried` are failures that this run found on an earlier commit of the pull request. */
async function finish(run, started, carried = []) {
    const { target, pull, readAt, settings, key } = started;
    const changes = changesOnDemand(run.host, settings);
    const { services, close } = run.openServices(settings, {
        checkout: target.ownJob ? run.workspace : null,
        untrusted: pull.untrusted || target.byDependencyBot === true,
        mergedTree: target.ownJob && pull.intoDefault ? async () => (await changes.change(pull)).base : undefined,
    });
    const context = {
        host: run.host,
        settings,
        config: { path: run.configPath, named: run.inputs.config !== undefined },
        settingsFault: started.fault,
        services,
        change: changes.change,
        directory: run.inputs.issue ? run.workspace : null,
        withheld: started.withheld,
        measures: target.ownJob === true,
        gatePaths: run.workflowPath ? [run.configPath, run.workflowPath] : [run.configPath],
        listSecret: run.secrets(settings).stateSecret,
        addedLabel: target.addedLabel ?? null,
    };
    const commits = { before: target.before ?? null, isNew: target.opened === true };
    const { review, missedFailure } = await assessAndPublish({ run, context, key, commits, carried }, pull, readAt).finally(() => {
        close();
        changes.close();
    });
    // A newer commit passed without knowing of this failure, so gate that commit again. Do so only once.
    if (missedFailure.length > 0 && carried.length === 0) {
        const again = await start(run, { number: pull.number, byDependencyBot: target.byDependencyBot === true });
        if (!('verdict' in again))
            await finish(run, again, missedFailure);
    }
    return review;
}
/** Fetches each change once, however often it is asked for. */
function changesOnDemand(host, { timeout }) {
    const changes = new Map();
    return {
        change: async (pull) => {
            const change = changes.get(pull.base) ?? (await host.loadChange(pull, timeout));
            changes.set(pull.base, change);
            return change;
        },
        close: () => {
            for (const change of changes.values())
                change.close();
        },
    };
}
/** The pull request could not be read, so nothing was judged. A failure or an override on its head stays as it is. */
async function gateUnreadablePull(run, target, fault) {
    const settings = await settingsWithoutPull(run);
    const own = (0,gate/* unaudited */.w9)(fault, settings);
    const { number, before = null, opened: isNew = false } = target;
    const head = target.head ?? (await run.host.headOf(number).catch(() => null));
    if (head === null)
        return (0,gate_status/* statusLeftAsItWas */.qm)(own);
    const place = { gateId: settings['gate-id'], pull: number, commit: head };
    const history = await (0,gate_status/* otherRunsStatuses */.Px)(run, place)
        .then((onHead) => (0,gate_history/* loadHistory */.FB)(run.host, place.gateId, { number, head, before, replaced: [], isNew }, onHead))
        .catch(() => null);
    const last = history?.onHead[0];
    const standing = last?.state === 'success' ? [] : (history?.failure?.reasons ?? []);
    const review = (0,gate_failure/* applyStandingFailure */.FR)(own, history && { standing, onHead: history.onHead }, settings);
    const addsNothing = last && (review.passed || last.notes.overridden || last.state === 'failure');
    return addsNothing ? (0,gate_status/* statusLeftAsItWas */.qm)(review) : (0,gate_status/* setResult */.uN)(run, place, review);
}


/***/ }),

/***/ 26643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ sealState),
/* harmony export */   Gf: () => (/* binding */ openState),
/* harmony export */   bP: () => (/* binding */ stateKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61582);
/* harmony import */ var _review_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62428);
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62968);
// The form in which the state is kept in a comment: compressed, encrypted and authenticated.





const SEALED = '3.sealed.';
const ANY_SEALED = /^[123]\.sealed\.(.*)$/;
/** Earlier releases stored the waivers unsealed when they had no key. */
const UNSEALED = /^1\.plain\.(.*)$/;
const [NONCE_BYTES, TAG_BYTES] = [12, 16];
// Half of a comment.
const MAX_STORED_CHARACTERS = 30_000;
const MAX_STATE_BYTES = 4_000_000;
/** The key opens a state only for the pull request and the gate that wrote it. */
function stateKey(secret, place) {
    const info = JSON.stringify([place.repositoryId, place.number, place.gateId]);
    return Buffer.from((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hkdfSync)('sha256', secret, 'issuegate state 1', info, 32));
}
function without(...entries) {
    const removed = Object.fromEntries(entries.map((entry) => [entry, null]));
    return (state) => ({ ...state, cache: { ...state.cache, ...removed } });
}
/** Applied in order until the state fits. The commit status also holds the failure and the waivers. */
const SHRINKING = [
    without('repaired'),
    (state) => withShorterIssues(state, 4000),
    without('proved'),
    without('measured'),
    without('compared'),
    (state) => ({ ...state, cache: { ..._review_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CACHE */ .DQ, history: state.cache.history } }),
    (state) => withShorterIssues(state, 200),
    (state) => (0,_review_state_js__WEBPACK_IMPORTED_MODULE_3__/* .withDecisions */ .oH)({ ...state, cache: _review_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CACHE */ .DQ }, { specLists: [], heldScope: null }),
    (state) => (0,_review_state_js__WEBPACK_IMPORTED_MODULE_3__/* .withDecisions */ .oH)(state, { earlierFindings: null, openRegressions: [] }),
    () => _review_state_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_STATE */ .S_,
];
/** `shrunk` says that something was left out which the next run must find again. */
function sealState(state, key) {
    const whole = sealIfItFits(state, key);
    if (whole !== null)
        return { sealed: whole, shrunk: false };
    // A large suite's results on the base often do not fit. That costs only the time to run it again.
    const lighter = without('onBase')(state);
    let smaller = lighter;
    for (const shrink of SHRINKING) {
        const sealed = sealIfItFits(smaller, key);
        if (sealed !== null)
            return { sealed, shrunk: smaller !== lighter };
        smaller = shrink(smaller);
    }
    return { sealed: seal((0,_review_state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateToJson */ .ZS)(smaller), key), shrunk: true };
}
function sealIfItFits(state, key) {
    const json = (0,_review_state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateToJson */ .ZS)(state);
    const sealed = Buffer.byteLength(json) <= MAX_STATE_BYTES ? seal(json, key) : null;
    return sealed !== null && sealed.length <= MAX_STORED_CHARACTERS ? sealed : null;
}
/**
 * Null for a state that was altered, or written with another key or by a later release.
 * An unsealed state counts only if there is no key and its comment is `authentic`.
 */
function openState(stored, key, authentic) {
    const [, payload] = (key ? ANY_SEALED : UNSEALED).exec(stored) ?? [];
    if (payload === undefined || (!key && !authentic))
        return null;
    const bytes = Buffer.from(payload, 'base64');
    try {
        return (0,_review_state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateFromJson */ .gf)(key ? inflate(decrypt(bytes, key)) : `{"ledger":${inflate(bytes)}}`);
    }
    catch {
        return null;
    }
}
function withShorterIssues(state, limit) {
    const shorten = ({ issue, ...saved }) => ({
        ...saved,
        issue: {
            ...issue,
            body: (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipMiddle */ .e9)(issue.body, limit),
            items: issue.items?.map(({ id, text }) => ({ id, text: (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipMiddle */ .e9)(text, limit / 10) })),
            amendments: issue.amendments.map((amendment) => ({ ...amendment, text: (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clipMiddle */ .e9)(amendment.text, limit) })),
        },
    });
    const { heldScope } = state.decisions;
    return (0,_review_state_js__WEBPACK_IMPORTED_MODULE_3__/* .withDecisions */ .oH)(state, { heldScope: heldScope && { ...heldScope, issues: heldScope.issues.map(shorten) } });
}
function inflate(bytes) {
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.inflateRawSync)(bytes, { maxOutputLength: MAX_STATE_BYTES }).toString();
}
function seal(json, key) {
    const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE_BYTES);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)('aes-256-gcm', key, nonce);
    const encrypted = [cipher.update((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateRawSync)(json)), cipher.final()];
    return SEALED + Buffer.concat([nonce, ...encrypted, cipher.getAuthTag()]).toString('base64');
}
function decrypt(bytes, key) {
    const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}


/***/ })

};
