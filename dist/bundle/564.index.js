export const id = 564;
export const ids = [564];
export const modules = {

/***/ 82141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assessPull)
/* harmony export */ });
/* harmony import */ var _core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74238);
/* harmony import */ var _core_result_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54623);
/* harmony import */ var _core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47699);
/* harmony import */ var _core_text_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88376);
/* harmony import */ var _core_text_time_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(79669);
/* harmony import */ var _review_reuse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20560);
/* harmony import */ var _review_review_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64810);
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78481);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87905);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76389);
/* harmony import */ var _exemptions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55135);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3329);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(29888);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(88947);
/* harmony import */ var _holds_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(77641);















const CHECKS_LOST = "An earlier run measured checks that this one could not. Re-run the pull request's own job for them.";
/** Never rejects. */
async function assessPull(context, given) {
    const { settings } = context;
    const history = 'cause' in given.history ? null : given.history;
    const snapshot = { ...given, state: (0,_history_js__WEBPACK_IMPORTED_MODULE_12__/* .restoreDecisions */ .Yh)(given.state, history) };
    const own = await ownResult(context, snapshot).catch((error) => stopped((0,_core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .faultFrom */ .Fx)(error), context, snapshot));
    const review = (0,_gate_js__WEBPACK_IMPORTED_MODULE_11__/* .withNotices */ .co)(own.review, (0,_gate_js__WEBPACK_IMPORTED_MODULE_11__/* .failOnWarnings */ .nl)(settings));
    const { earlier, judged, files } = own;
    // A maintainer has let this commit through, or a run that has the key will follow.
    const isExempt = review.cause === 'overridden' || review.cause === 'skipped' || review.cause === 'no-key';
    if (isExempt)
        return { review, state: own.state, failure: earlier, files };
    if (!earlier || !history)
        return { review: (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .applyStandingFailure */ .FR)(review, null, settings), state: own.state, failure: null, files };
    const standing = (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .unjudgedReasons */ .aM)(earlier.reasons, review, judged, settings);
    const failure = (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .nextFailureRecord */ .Vf)(earlier, review, judged.reasons, standing, {
        at: snapshot.readAt,
        description: own.state.decisions.heldScope?.description ?? (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(snapshot.pull.body),
    });
    return {
        review: (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .applyStandingFailure */ .FR)(review, { standing, onHead: history.onHead }, settings),
        state: (0,_review_state_js__WEBPACK_IMPORTED_MODULE_6__/* .withDecisions */ .oH)(own.state, { failure }),
        failure,
        files,
    };
}
function stopped(fault, { settings }, { state, history }) {
    const earlier = 'cause' in history ? null : (state.decisions.failure ?? _failure_js__WEBPACK_IMPORTED_MODULE_10__/* .NO_FAILURE */ .x9);
    return { review: (0,_gate_js__WEBPACK_IMPORTED_MODULE_11__/* .unaudited */ .w9)(fault, settings), state, files: [], earlier, judged: _failure_js__WEBPACK_IMPORTED_MODULE_10__/* .NOTHING_JUDGED */ .YQ };
}
/** Tries everything that can decide the gate without a review, cheapest first. */
async function ownResult(context, snapshot) {
    const { host, settings } = context;
    const { pull, history, state } = snapshot;
    const withAll = (result, notices) => ({
        ...result,
        review: (0,_gate_js__WEBPACK_IMPORTED_MODULE_11__/* .withNotices */ .co)(result.review, notices),
    });
    const change = () => context.change(pull);
    const override = await (0,_exemptions_js__WEBPACK_IMPORTED_MODULE_9__/* .checkOverride */ .R3)(context, pull, history);
    const exemption = override.fault ?? context.settingsFault;
    if (exemption)
        return withAll(stopped(exemption, context, snapshot), override.notices);
    const config = await (0,_exemptions_js__WEBPACK_IMPORTED_MODULE_9__/* .checkProposedConfig */ .Dm)(context.config, pull, change);
    const notices = [...override.notices, ...config.notices];
    if (config.fault)
        return withAll(stopped(config.fault, context, snapshot), notices);
    if ('cause' in history)
        return stopped(history, context, snapshot);
    const earlier = state.decisions.failure ?? _failure_js__WEBPACK_IMPORTED_MODULE_10__/* .NO_FAILURE */ .x9;
    const commands = (0,_commands_js__WEBPACK_IMPORTED_MODULE_8__/* .readCommands */ .P4)(await host.byWriters((0,_commands_js__WEBPACK_IMPORTED_MODULE_8__/* .commandComments */ .SG)(pull)), {
        log: state.decisions.commands,
        author: pull.author,
        selfWaivers: settings['self-waivers'],
    });
    const isFailing = (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .blockingReasons */ .PK)(earlier.reasons, settings).length > 0 && !(0,_core_text_time_js__WEBPACK_IMPORTED_MODULE_14__/* .isLater */ .d)(commands.releasedAt, earlier.at);
    const skip = isFailing ? await (0,_exemptions_js__WEBPACK_IMPORTED_MODULE_9__/* .maintainersSkip */ .Nv)(host, pull, settings) : await (0,_exemptions_js__WEBPACK_IMPORTED_MODULE_9__/* .skipReason */ .YG)(pull, settings, change);
    if (skip)
        return withAll(stopped(skip, context, snapshot), notices);
    return withAll(await reviewLinkedIssues(context, snapshot, commands, earlier), notices);
}
async function reviewLinkedIssues(context, snapshot, commands, recorded) {
    const { host, settings, withheld, directory } = context;
    const { pull, state } = snapshot;
    const change = () => context.change(pull);
    const sources = host.openIssues(pull, { settings, change, directory });
    const linked = await loadLinkedIssues(sources, withheld !== null);
    if ('cause' in linked)
        return stopped(linked, context, snapshot);
    const rules = await (0,_assess_js__WEBPACK_IMPORTED_MODULE_7__/* .applicableRules */ .V5)({ change }, settings);
    const current = rules ? [...linked.issues, rules] : linked.issues;
    // A rule that no longer applies has nothing left to fail.
    const applying = rules ? recorded : (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutIssues */ .n_)(recorded, [_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .RULES */ .y0]);
    const earlier = (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .afterRecheck */ .Ws)(applying, commands.releasedAt, current, pull);
    const savedScope = commands.releasedAt ? null : state.decisions.heldScope;
    const held = await (0,_holds_js__WEBPACK_IMPORTED_MODULE_13__/* .holdIssues */ .KY)(linked.issues, savedScope, earlier, { host, sources, author: pull.author });
    const notices = [...linked.notices, ...held.notices];
    const noIssue = held.issues.length === 0 ? (0,_exemptions_js__WEBPACK_IMPORTED_MODULE_9__/* .whyNoIssue */ .dc)(linked.unread, settings) : null;
    const isLinkRequired = noIssue !== null && settings['no-issue'] === 'fail';
    if (noIssue && (!rules || (withheld === 'keyless' && isLinkRequired))) {
        const log = { ...state.decisions.commands, seen: lastCommentId(snapshot), shown: [] };
        return {
            review: (0,_gate_js__WEBPACK_IMPORTED_MODULE_11__/* .withNotices */ .co)((0,_gate_js__WEBPACK_IMPORTED_MODULE_11__/* .unaudited */ .w9)(noIssue, settings), notices),
            state: (0,_review_state_js__WEBPACK_IMPORTED_MODULE_6__/* .withDecisions */ .oH)(state, { heldScope: held.scope, commands: log }),
            files: [],
            earlier,
            judged: _failure_js__WEBPACK_IMPORTED_MODULE_10__/* .NOTHING_JUDGED */ .YQ,
        };
    }
    if (withheld === 'keyless')
        return stopped(_exemptions_js__WEBPACK_IMPORTED_MODULE_9__/* .NO_KEY */ .SH, context, snapshot);
    const audited = { ...held, issues: rules ? [...held.issues, rules] : held.issues };
    const reviewed = await reviewWithCommands(context, snapshot, commands, audited);
    // A server that wants a key refuses a run without secrets. That is no fault of the set-up.
    if (withheld && reviewed.review.cause === 'setup')
        return stopped(isLinkRequired ? noIssue : _exemptions_js__WEBPACK_IMPORTED_MODULE_9__/* .NO_KEY */ .SH, context, snapshot);
    const unread = linked.unread.filter(({ ref }) => !held.issues.some((issue) => issue.ref === ref));
    const result = (0,_assess_js__WEBPACK_IMPORTED_MODULE_7__/* .applyGate */ .ei)(reviewed, { unread, noIssue }, settings);
    const next = nextState(snapshot, reviewed, result, audited, (await change()).head.id);
    // A parent whose requirements have moved into its sub-issues has been judged in them.
    const emptied = held.issues.filter(({ ref, heads }) => heads && !result.issues.some((issue) => issue.ref === ref));
    return {
        review: (0,_gate_js__WEBPACK_IMPORTED_MODULE_11__/* .withNotices */ .co)(result, [...notices, ...commands.notices, ...next.notices]),
        state: next.state,
        files: (await change()).files,
        earlier: (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutIssues */ .n_)(earlier, result.verdict === 'unknown' ? [] : emptied.map(({ ref }) => ref)),
        judged: {
            reasons: (0,_failure_js__WEBPACK_IMPORTED_MODULE_10__/* .failureReasons */ .OP)(result, reviewed.regressions, (0,_holds_js__WEBPACK_IMPORTED_MODULE_13__/* .saveIssues */ .oB)(audited, snapshot.readAt), settings),
            clearedInputs: reviewed.clearedInputs,
            waivers: reviewed.waivers,
            rechecked: commands.releasedAt !== null,
        },
    };
}
/** A tracker's credentials are withheld like any other secret, so their absence is then no fault of the set-up. */
async function loadLinkedIssues(sources, isWithheld) {
    const linked = await sources.load().catch(_core_result_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .faultFrom */ .Fx);
    return 'cause' in linked && isWithheld && linked.cause === 'setup' ? _exemptions_js__WEBPACK_IMPORTED_MODULE_9__/* .NO_KEY */ .SH : linked;
}
async function reviewWithCommands(context, { pull, state, recheckedUpTo }, commands, held) {
    const afresh = commands.recheck > recheckedUpTo;
    return (0,_review_review_js__WEBPACK_IMPORTED_MODULE_5__/* .review */ .N)({
        issues: held.issues,
        change: await context.change(pull),
        description: pull.body,
        settings: context.settings,
        services: context.services(),
        state: afresh ? stateAfterRecheck(state, held, commands) : state,
        waivers: commands.waivers,
        mayDefer: (0,_holds_js__WEBPACK_IMPORTED_MODULE_13__/* .mayDeferUnder */ ._U)(held.scope, pull.body),
        earlierChecks: context.measures ? 'ignore' : afresh ? 'fall-back' : 'take',
        gatePaths: context.gatePaths,
    });
}
/** A recheck forgets all findings. It keeps the requirement lists that are held, or that a waiver points into. */
function stateAfterRecheck({ decisions, cache }, held, { waivers }) {
    const waived = new Set(waivers.map((waiver) => waiver.fingerprint));
    const specLists = decisions.specLists.filter(({ issue: ref, specs }) => held.inForce.some(({ issue }) => issue.ref === ref) || specs.some((spec) => waived.has((0,_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(spec))));
    return {
        decisions: { ...decisions, specLists, earlierFindings: null },
        cache: (0,_review_reuse_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheAfterRecheck */ .io)(cache, decisions.openRegressions.length > 0),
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
    const isMeasuredNow = _core_result_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_NAMES */ .cj.some((name) => (0,_core_result_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .isMeasured */ .V2)(result.checks?.[name] ?? null));
    const wasMeasured = state.decisions.measuredTree === tree;
    const isNarrowed = deferralRefused && held.scope?.description !== (0,_core_text_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(pull.body);
    return {
        state: (0,_review_state_js__WEBPACK_IMPORTED_MODULE_6__/* .withDecisions */ .oH)(reviewed.state, {
            commands: {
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
            heldScope: (0,_holds_js__WEBPACK_IMPORTED_MODULE_13__/* .nextHeldScope */ .L3)(held, result, { description: pull.body, deferralRefused, readAt }),
        }),
        notices: [
            ...(isNarrowed ? [_holds_js__WEBPACK_IMPORTED_MODULE_13__/* .SCOPE_NARROWED */ .mR] : []),
            ...(0,_commands_js__WEBPACK_IMPORTED_MODULE_8__/* .lapsedWaiverNotices */ .j2)(waivers, reviewed.shown),
            ...(wasMeasured && !isMeasuredNow ? [CHECKS_LOST] : []),
        ],
    };
}
function lastCommentId({ pull, state }) {
    return Math.max(state.decisions.commands.seen, pull.comments.at(-1)?.id ?? 0);
}


/***/ }),

/***/ 76389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P4: () => (/* binding */ readCommands),
/* harmony export */   SG: () => (/* binding */ commandComments),
/* harmony export */   j2: () => (/* binding */ lapsedWaiverNotices),
/* harmony export */   rC: () => (/* binding */ mentionsCommand)
/* harmony export */ });
/* unused harmony export parseCommands */
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61582);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29805);
/* harmony import */ var _core_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51855);



const MAX_COMMANDS = 50;
const MAX_REASON = 300;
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
    return (0,_core_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphLines */ .uI)((0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .dropInvisible */ .Nv)(body))
        .map((line) => COMMAND_LINE.exec(line.trim()))
        .filter((match) => match !== null)
        .flatMap(([, words = '']) => commandsIn(words))
        .slice(0, MAX_COMMANDS);
}
function commandsIn(words) {
    if (/^recheck\b/i.test(words))
        return [{ kind: 'recheck' }];
    const names = [];
    let rest = /^waive\s+(.*)$/is.exec(words)?.[1] ?? '';
    for (let match = NAME.exec(rest); match && names.length < MAX_COMMANDS;) {
        names.push((match[1] ?? '') + (match[3] ?? match[2]?.toUpperCase().replace(/(?<=[RB])0+(?=\d)/, '')));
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
                refuse('write "/issuegate waive R2 <reason>" or "/issuegate recheck".');
            else if (command.kind === 'recheck') {
                result.recheck = comment.id;
                if (selfWaivers || !own)
                    result.releasedAt = comment.createdAt;
            }
            else if (own && !selfWaivers)
                refuse('self-waivers is off, so another maintainer has to waive.');
            else {
                const target = bound ?? findWaivable(command, log.shown);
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
function findWaivable({ name, reason }, shown) {
    if (!reason)
        return `give a reason, as in "/issuegate waive ${name} <reason>".`;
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
/* harmony export */   tT: () => (/* binding */ stateInComments)
/* harmony export */ });
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78481);
/* harmony import */ var _sealed_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26643);


const STATE = /\n<!-- issuegate-state (\S+) -->\s*$/;
function marker(gateId) {
    // Two hyphens could end the HTML comment.
    return `<!-- issuegate gate="${gateId.replaceAll('--', '-%2D')}" -->`;
}
/** The first comment that starts with the marker and was posted with our identity. */
function ourComment(comments, gateId) {
    return comments.find((comment) => comment.ours && comment.body.startsWith(marker(gateId))) ?? null;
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
 * text into the earlier comment and deletes its own. It then returns `merged`.
 */
async function putComment(host, { number, gateId, existing }, body) {
    if (existing && (await host.updateComment(existing.id, body)))
        return 'put';
    const id = await host.createComment(number, body);
    const first = ourComment(await host.commentsOf(number), gateId);
    if (!first || first.id === id)
        return 'put';
    await host.updateComment(first.id, body);
    await host.deleteComment(id);
    return 'merged';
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
// EXTERNAL MODULE: ./build/compiled/jobs/gate/comment.js
var gate_comment = __webpack_require__(86290);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/config.js
var config = __webpack_require__(22693);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/failure.js
var gate_failure = __webpack_require__(3329);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/gate.js
var gate = __webpack_require__(29888);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/history.js
var gate_history = __webpack_require__(88947);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/jobs/review/state.js + 2 modules
var state = __webpack_require__(78481);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/assess-pull.js
var assess_pull = __webpack_require__(82141);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/commands.js
var commands = __webpack_require__(76389);
// EXTERNAL MODULE: ./build/compiled/core/render/comment.js
var comment = __webpack_require__(92992);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var redact = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/compiled/core/diff/parse.js + 1 modules
var parse = __webpack_require__(82533);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/render/behaviour.js
var behaviour = __webpack_require__(31126);
// EXTERNAL MODULE: ./build/compiled/core/render/document.js
var render_document = __webpack_require__(80800);
// EXTERNAL MODULE: ./build/compiled/core/render/markdown.js
var markdown = __webpack_require__(22344);
// EXTERNAL MODULE: ./build/compiled/core/render/repair.js
var repair = __webpack_require__(38912);
// EXTERNAL MODULE: ./build/compiled/core/render/requirements.js
var requirements = __webpack_require__(19881);
;// CONCATENATED MODULE: ./build/compiled/core/render/inline.js






const SUPERSEDED = '**Superseded.** This no longer applies; the main comment has the current result.';
const MAX_QUOTED_CHARACTERS = 5000;
const pen = (0,markdown/* markdownPen */.rU)({ characters: 600, items: 5, repositoryUrl: null, change: null });
/** The review comment on the line that an unmet requirement cites. */
function renderUnmetComment(requirement) {
    const { id, issue, text, core, follow_up: next } = requirement;
    return (0,render_document/* present */.Eb)([
        `${markdown/* EMOJI */.$J.unmet} **${pen.prose(id)} of ${pen.code(issue)} is unmet${core ? ' (core)' : ''}:** ${pen.prose(text)}`,
        (0,requirements/* grounds */.ND)(requirement, pen).join('<br>'),
        next && `**Next:** ${pen.prose(next)}`,
    ]).join('\n\n');
}
/** The review comment on the line that causes a confirmed regression. */
function renderRegressionComment(finding) {
    const [title, ...rest] = (0,behaviour/* regressionParts */.ud)(finding, pen);
    return (0,render_document/* present */.Eb)([
        `⚠️ ${title}`,
        rest.join('<br>'),
        finding.follow_up && `**Next:** ${pen.prose(finding.follow_up)}`,
    ]).join('\n\n');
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
        const range = file && ranges.find((each) => (0,parse/* isCommentable */.m$)(file.hunks, side, each.start, each.end));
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
    const { sealed, shrunk } = key ? (0,sealed_state/* sealState */.Bw)(assessment.state, key) : { sealed: null, shrunk: false };
    const noted = (0,gate/* withNotices */.co)(assessment.review, shrunk ? [STATE_SHRUNK] : []);
    const review = (0,redact/* redactAll */.$I)(await publishStatus(job, pull, { ...assessment, review: noted }), run.log.redact);
    const gateId = context.settings['gate-id'];
    const existing = (0,gate_comment/* ourComment */.Q2)(pull.comments, gateId);
    const hasNothingToSay = review.passed && (review.cause === 'skipped' || review.cause === 'no-issue');
    if (hasNothingToSay && !existing)
        return { review, sealed };
    const { repositoryUrl, fileLinks } = host;
    const body = (0,gate_comment/* commentBody */.I2)({ gateId, sealed, maxBytes: host.maxCommentBytes }, (maxBytes) => (0,comment/* renderComment */.w)(review, { maxBytes, repositoryUrl, fileLinks }));
    const put = await (0,gate_run/* orWarn */.w)(run, (0,gate_comment/* putComment */.jW)(host, { number: pull.number, gateId, existing }, body), 'See the job summary.');
    // If two runs posted at once, the one whose comment stayed also posts the line comments.
    if (put !== 'merged' && context.settings['inline-comments'])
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
        state: stored ?? state/* NO_STATE */.S_,
        recheckedUpTo: 0,
        knownStates: [(0,gate_comment/* storedIn */.P3)(comment)],
    };
    for (let count = 1;; count++) {
        const found = await (0,assess_pull/* assessPull */.Q)(context, round);
        const notices = [
            ...(stored || context.withheld ? [] : [STATE_IGNORED]),
            ...(!key && found.review.change !== null ? [NO_KEY_TO_REMEMBER] : []),
            ...run.host.notices(),
        ];
        const assessment = { ...found, review: (0,gate/* withNotices */.co)(found.review, notices) };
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
    const ours = (0,state/* withDecisions */.oH)({ ...round.state, cache: found.cache }, { specLists, earlierFindings, openRegressions });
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
    const fault = { cause: 'skipped', reason: `${reason} No commit status was changed.`, remedy: '' };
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
        return gateUnreadablePull(run, target, pull);
    if (!pull.open)
        return nothingToDo('The pull request is closed.');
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
    for (const warning of (0,gate/* failOnWarnings */.nl)(settings))
        run.log.warn(warning);
    const { stateSecret, mayReachModel } = run.secrets(settings);
    const key = stateSecret ? (0,sealed_state/* stateKey */.bP)(stateSecret, { ...pull, gateId }) : null;
    const isWithheld = target.ownJob && !key && (pull.fork || target.byDependencyBot);
    if (!isWithheld)
        await (0,gate_status/* setPending */.m$)(run, place);
    const withheld = isWithheld ? (mayReachModel ? 'may-reach-a-model' : 'keyless') : null;
    return { target, pull, readAt, settings, fault, key, withheld };
}
/** `carried` are failures that this run found on an earlier commit of the pull request. */
async function finish(run, started, carried = []) {
    const { target, pull, readAt, settings, key } = started;
    const changes = changesOnDemand(run.host, settings);
    const { services, close } = run.openServices(settings, {
        checkout: target.ownJob ? run.workspace : null,
        untrusted: pull.untrusted || target.byDependencyBot === true,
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
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78481);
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
