export const id = 8580;
export const ids = [8580];
export const modules = {

/***/ 27839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ homeServer),
/* harmony export */   NL: () => (/* binding */ parsePage),
/* harmony export */   Vp: () => (/* binding */ originRepository),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   xk: () => (/* binding */ commitId)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54190);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4093);
// Where a repository is: from a page's URL, the git remote, or the CI system's variables.



const PUBLIC_SERVER = 'https://github.com';
const ALIASES = { 'www.github.com': PUBLIC_SERVER, 'ssh.github.com': PUBLIC_SERVER };
/** A server can be under a path of its own, which comes first. */
const PAGE = /^(.*?)\/([\w-][\w.-]*)\/((?!\.+\/)[\w.-]+)\/(?:-\/)?(pulls?|merge_requests|pull-requests|issues)\/(\d{1,9})(?:\/|$)/i;
const REMOTE = /^(.*?)\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
const commitId = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);
function fullName({ owner, repo }) {
    return `${owner}/${repo}`;
}
function sameName(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}
/** Reads the URL of a pull request or an issue. */
function parsePage(address) {
    const url = URL.canParse(address.trim()) ? new URL(address.trim()) : null;
    const [, prefix, owner, repo, kind, number] = PAGE.exec(url?.pathname ?? '') ?? [];
    if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo || !kind)
        return null;
    const origin = `${ALIASES[url.hostname] ?? url.origin}${prefix}`;
    return { origin, owner, repo, kind: sameName(kind, 'issues') ? 'issues' : 'pull', number: Number(number) };
}
/** The repository behind the remote named origin, over HTTP or SSH. */
async function originRepository(root) {
    const remote = await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(['remote', 'get-url', 'origin'], { cwd: root, allow: [2, 128] });
    const address = remote.includes('://') ? remote : `ssh://${remote.replace(':', '/')}`;
    const url = URL.canParse(address) ? new URL(address) : null;
    const [, prefix, owner, repo] = REMOTE.exec(url?.pathname ?? '') ?? [];
    if (!url?.hostname || !owner || !repo)
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('The remote named origin is not on a code host. Give --issue as a URL or a file.');
    const server = /^https?:$/.test(url.protocol) ? url.origin + prefix : `https://${url.hostname}`;
    return { origin: ALIASES[url.hostname] ?? server, owner, repo };
}
function homeServer(env) {
    const address = env.GITHUB_SERVER_URL || (env.GH_HOST ? `https://${env.GH_HOST}` : PUBLIC_SERVER);
    if (!URL.canParse(address))
        throw new _core_settings_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('GITHUB_SERVER_URL is not a URL. Correct it or unset it.');
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/\/+$/, '');
}
/** A token from the environment goes only to the server that the environment names. */
function addressOf({ origin, owner, repo }, token, env) {
    const isHome = origin === homeServer(env);
    const apiUrl = (isHome && env.GITHUB_API_URL) || undefined;
    const ambient = (isHome && (env.GITHUB_TOKEN || env.GH_TOKEN)) || undefined;
    return { serverUrl: origin, apiUrl, token: token ?? ambient, owner, repo };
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
    /** Each of `open` with its words. */
    openTexts: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** The time of the user's latest message whose turn needs no more auditing. */
    settled: schemas/* number */.aig().optional(),
    /** The paths of the change when it was last audited. */
    paths: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** Where the session began, if the agent works on the main branch of a repository with no remote. */
    base: schemas/* string */.YjP()
        .regex(/^[\da-f]+$/)
        .optional(),
});
const EMPTY_RECORD = { version: 1, tree: '', task: '', returns: 0, open: [], messages: [] };
// Claude Code wakes the agent when one of these ends, and the work is audited then.
// A shell command or a monitor may run for ever, as a dev server does.
const TASKS_THAT_END = ['subagent', 'workflow', 'MCP task'];
/** False if the agent was interrupted, is only planning, or waits for work that it has handed out. */
function claimsToBeDone({ status, permission_mode: mode, background_tasks: tasks }) {
    if ((status ?? 'completed') !== 'completed' || mode === 'plan')
        return false;
    return !tasks.some(({ type }) => TASKS_THAT_END.includes(type ?? ''));
}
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
    return {
        reply: allowUnfinished('it changed nothing more', before.openTexts ?? before.open),
        record: { ...before, open: [] },
    };
}
function decideAfterAudit(review, work, before, settings) {
    const items = (0,agent/* openItems */.dz)(review);
    const open = items.map(({ id }) => id);
    const openTexts = items.map(({ id, text }) => `${id}: ${text}`);
    const earlier = work.task === before.task ? before : EMPTY_RECORD;
    const whyStop = reasonToAllowStop(open, earlier, settings);
    const sendsBack = open.length > 0 && !whyStop;
    const record = {
        ...before,
        ...work,
        // After an outage, the same tree must be audited again at the next stop.
        ...((0,causes/* haltsWork */.oo)(review.cause) && open.length === 0 && { tree: '', settled: before.settled }),
        returns: open.length === 0 && !review.cause ? 0 : earlier.returns + Number(sendsBack),
        open: sendsBack ? open : [],
        openTexts: sendsBack ? openTexts : [],
    };
    if (open.length === 0)
        return { record, reply: summarise(review) };
    if (whyStop)
        return { record, reply: allowUnfinished(whyStop, openTexts) };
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
// EXTERNAL MODULE: ./build/compiled/entry/memory.js
var entry_memory = __webpack_require__(49554);
// EXTERNAL MODULE: ./build/compiled/entry/session.js
var entry_session = __webpack_require__(24437);
// EXTERNAL MODULE: ./build/compiled/entry/text-file.js
var text_file = __webpack_require__(16593);
// EXTERNAL MODULE: ./build/compiled/entry/agent/task.js + 1 modules
var agent_task = __webpack_require__(80883);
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
    // What Codex sent to its model.
    schemas/* object */.Ikc({ payload: schemas/* object */.Ikc({ role: schemas/* literal */.euz('user'), content }) }).transform(({ payload }) => payload.content),
    // Copilot, then Gemini CLI.
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('user.message'), data: schemas/* object */.Ikc({ content }) }).transform(({ data }) => data.content),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('user'), content }).transform((message) => message.content),
]);
// What the user typed into Codex. Its model is also sent skills and other hooks' prompts, in the user's name.
const codexEvent = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ payload: schemas/* object */.Ikc({ type: schemas/* literal */.euz('user_message'), message: schemas/* string */.YjP() }) })
        .transform(({ payload }) => payload.message),
    schemas/* object */.Ikc({ payload: schemas/* object */.Ikc({ item: schemas/* object */.Ikc({ type: schemas/* literal */.euz('UserMessage'), content }) }) })
        .transform(({ payload }) => payload.item.content),
]);
const stamped = schemas/* object */.Ikc({ timestamp: schemas/* string */.YjP().transform(Date.parse).pipe(schemas/* number */.aig()) });
const ADDED_BY_AGENT = /<(system-reminder|environment_context|session_context|hook_context|hook_prompt|skill|subagent_notification|user_(?:instructions|shell_command)|ide_\w+|local-command-\w+|command-(?:name|message)|task-notification|turn_aborted|bash-\w+)(?: [^<>]{0,1000})?>[\s\S]*?(?:<\/\1>|$)/g;
const NOT_THE_USERS = /^(?:Stop hook feedback|\[Request interrupted|# AGENTS\.md instructions|\/(?:compact|model|clear)(?:\s|$))|issuegate found this change unfinished/;
// Claude Code starts the record of its own commands with the name, and that of a skill with a message.
// Of its own, only these two take a request as their argument.
const BUILT_IN_COMMAND = /^\s*<command-name>(?!\/?(?:plan|goal)<)/;
/** What the user wrote, oldest first. A message may be there more than once. */
async function userMessagesIn(path) {
    const [typed, sent] = [[], []];
    for await (const entry of entriesIn(path)) {
        const event = codexEvent.safeParse(entry).data;
        const text = usersWords(event ?? userMessage.safeParse(entry).data ?? '');
        if (text)
            (event ? typed : sent).push({ text, time: stamped.safeParse(entry).data?.timestamp });
    }
    return typed.length > 0 ? typed : sent;
}
function usersWords(message) {
    if (BUILT_IN_COMMAND.test(message))
        return '';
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
        if (/"user/i.test(line))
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

// EXTERNAL MODULE: ./build/compiled/entry/agent/turn.js
var turn = __webpack_require__(41240);
;// CONCATENATED MODULE: ./build/compiled/entry/agent/hook.js






















// Agents wait ten minutes for a hook, as `init --agent` sets them up.
const LONGEST_SECONDS = 540;
const MAX_LATER_MESSAGES = 20;
const ON_MAIN = "It cannot tell which commits on the main branch are the agent's. Have the agent work on a branch, or give the hook --base.";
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
    permission_mode: optional,
    hook_event_name: optional,
    hookEventName: optional,
    timestamp: optional,
    background_tasks: schemas/* array */.YOg(schemas/* object */.Ikc({ type: optional }).catch({})).catch([]),
});
const readStandardInput = () => ((0,external_node_tty_.isatty)(0) ? '' : (0,text_file/* readTextFile */.G)('-', 'standard input'));
/** The reply to one stop event. Never rejects. */
async function answerStop(agent, given, base, readInput = readStandardInput) {
    let caller = agent;
    let answer;
    try {
        const stop = readStopEvent(readInput);
        caller = callerOf(agent, stop);
        answer = await handleStop(stop, given, base);
    }
    catch (error) {
        const { reason, remedy } = (0,causes/* faultFrom */.Fx)(error);
        answer = notAudited(`${reason} ${remedy}`);
    }
    const { toAgent, toUser } = (0,redact/* redactAll */.$I)(answer, output/* withoutSecrets */.cT);
    if (toAgent)
        return sendBack(caller, toAgent);
    if (toUser)
        (0,output/* progress */.qB)(toUser);
    return toUser && (caller === 'vscode' || agents/* AGENTS */.j[caller].showsMessages) ? { systemMessage: (0,invisible/* logSafe */.sN)(toUser) } : {};
}
function readStopEvent(readInput) {
    try {
        return stopEventSchema.parse(JSON.parse(readInput()));
    }
    catch {
        throw new setup_error/* SetupError */.w3('The hook expects the JSON object of a stop event on standard input. Register it with issuegate init --agent NAME.');
    }
}
/** Cursor, Copilot and VS Code also run Claude Code's hooks, and expect their own form of reply. */
function callerOf(agent, stop) {
    if (agent !== 'claude' && agent !== 'copilot')
        return agent;
    if (stop.conversation_id)
        return 'cursor';
    if (stop.timestamp && (stop.hook_event_name ?? stop.hookEventName))
        return 'vscode';
    return stop.sessionId ? 'copilot' : agent;
}
function sendBack(caller, reason) {
    if (caller === 'cursor')
        return { followup_message: reason };
    const block = { decision: 'block', reason };
    // Copilot CLI can send the same event as VS Code, and reads the outer keys.
    return caller === 'vscode' ? { ...block, hookSpecificOutput: { hookEventName: 'Stop', ...block } } : block;
}
async function handleStop(stop, given, givenBase) {
    if (!claimsToBeDone(stop))
        return {};
    const root = await (0,workspace_change/* repositoryRoot */.Hn)(stop.cwd ?? stop.workspace_roots[0] ?? process.cwd());
    const id = stop.session_id ?? stop.sessionId ?? stop.conversation_id;
    const memory = (0,entry_memory/* openMemory */.uZ)([root, 'hook', id], process.env);
    const saved = hookRecordSchema.safeParse((0,json/* parseOrKeep */.y)(memory.read())).data ?? EMPTY_RECORD;
    const { messages, times } = await conversationOf(stop, saved.messages);
    const ownBase = !givenBase && (await (0,turn/* isOwnBase */.Em)(root));
    const keepsBase = ownBase && saved.base && (await (0,turn/* isAncestor */.QX)(root, saved.base));
    const start = keepsBase ? saved.base : ownBase ? await (0,turn/* headAt */.EU)(root, saved.base ? undefined : times[0]) : '';
    const before = { ...saved, messages, ...(start && { base: start }) };
    const opened = await (0,entry_session/* openSession */.fA)(root, { given, config: 'merge-base', base: start || givenBase, progress: output/* progress */.qB });
    const timeout = given.timeout ? opened.settings.timeout : Math.min(opened.settings.timeout, LONGEST_SECONDS);
    // The agent writes the fix, so a patch would be paid for twice.
    const session = { ...opened, settings: { ...opened.settings, timeout, repair: false } };
    const mayHideCommits = ownBase && !keepsBase && (!start || times.length === 0 || saved.base !== undefined);
    const { reply, record } = await decide(session, before, times, mayHideCommits);
    // Save before replying. If the count cannot be saved, the agent could be sent back for ever.
    memory.write(JSON.stringify(record));
    return reply;
}
/** `times` are those of the user's messages. `mayHideCommits` says that the base may hold the agent's own work. */
async function decide(session, before, times, mayHideCommits) {
    const { root, base, settings, namedIssues } = session;
    const change = await (0,workspace_change/* openLocalChange */.YZ)(root, { base, leaveOut: namedIssues.map(({ path }) => path) });
    try {
        const settled = times.at(-1);
        const unchanged = decideWithoutAudit({ ...before, settled });
        if (change.files.length === 0)
            return mayHideCommits ? { ...unchanged, reply: notAudited(ON_MAIN) } : unchanged;
        // The work may be older than these turns, and then it is not the agent's.
        const paths = [...new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]))];
        const since = times.find((time) => time > (before.settled ?? 0)) ?? settled;
        const isNewTree = change.head.id !== before.tree;
        if (isNewTree && since && !(0,turn/* changedSince */.$A)(root, [...paths, ...(before.paths ?? [])], since))
            return unchanged;
        const task = await (0,agent_task/* defaultTask */.BL)(session, before.messages, paths);
        if (!task)
            throw new setup_error/* SetupError */.w3('It found no task: give the hook --issue, or name the issue in the branch.');
        // An edited issue is audited again. A new message is not, so that plain chat costs nothing.
        const issues = task.isNamed ? (await task.issues.read(change)).issues : [];
        const inputs = (0,digest/* digest */.b)([
            issues.map((issue) => (0,result_issue/* issueDigest */.qe)(issue, { shown: [], unread: [] })),
            settings.rules,
            (0,settings_settings/* valuesIn */.aC)(settings, 'Model', 'Gate', 'Setup', 'Checks', 'Proof'),
        ]);
        const work = { tree: change.head.id, inputs, task: task.id, paths, settled };
        if (wasAudited(work, before))
            return unchanged;
        const review = await (0,entry_session/* auditWork */.Zc)(session, task.issues, { memory: (0,entry_memory/* taskMemory */.HI)(session, task.issues.key) });
        const { reply, record } = decideAfterAudit(review, work, before, settings);
        const notes = [`The task was ${task.label}.`, ...(0,secret_files/* withheldNotice */.Q_)(change.withheld)];
        const withNotes = (text) => text && [text, ...notes].join('\n');
        return { record, reply: { toAgent: withNotes(reply.toAgent), toUser: withNotes(reply.toUser) } };
    }
    finally {
        change.close();
    }
}
/** Gemini CLI gives the latest request in `prompt`. Its transcript also has text of its own in the user's name. */
async function conversationOf(stop, earlier) {
    const path = stop.transcript_path ?? stop.transcriptPath;
    const written = path ? await userMessagesIn(path) : [];
    const texts = !stop.prompt && written.length > 0 ? written.map(({ text }) => text) : [...earlier, usersWords(stop.prompt ?? '')];
    const [first, ...later] = [...new Set(texts)].filter(Boolean);
    const rest = later.slice(-MAX_LATER_MESSAGES).map((text) => (0,clip/* clipMiddle */.e9)(text, result_issue/* MAX_TEXT_CHARACTERS */.ks / 20));
    return {
        messages: first ? [(0,clip/* clipMiddle */.e9)(first, result_issue/* MAX_TEXT_CHARACTERS */.ks / 2), ...rest] : [],
        times: written.flatMap(({ time }) => time ?? []),
    };
}


/***/ }),

/***/ 80883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BL: () => (/* binding */ defaultTask),
  x4: () => (/* binding */ issueNamedByAgent),
  Fn: () => (/* binding */ requestTask)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/address.js
var address = __webpack_require__(27839);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/specs/specs.js
var specs = __webpack_require__(94642);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/tickets.js + 8 modules
var tickets = __webpack_require__(88237);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/change.js
var change = __webpack_require__(43161);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/files.js
var files = __webpack_require__(51190);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/git.js
var git = __webpack_require__(4093);
// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/core/result/issue.js + 1 modules
var result_issue = __webpack_require__(59191);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
;// CONCATENATED MODULE: ./build/compiled/jobs/hook/branch.js
const AFTER_ISSUE = /(?<![a-z])(?:issues?|gh)[-_/#]?([1-9]\d{0,6})(?![a-z\d.])/i;
// `42-csv`, `fix/42-csv` or `copilot/fix-42`, but neither a date, a version nor a spec's `004`.
const BARE = /(?:^|\/)([1-9]\d{0,6})(?:[-_][a-z]|$)|(?<![a-z])fix(?:es)?[-_/#]?([1-9]\d{0,6})(?![a-z\d.]|-\d\d-)/i;
const STEM_LENGTH = 4;
function numberInBranch(branch) {
    if (/^(?:release|v)\b/i.test(branch))
        return null;
    const explicit = AFTER_ISSUE.exec(branch);
    const match = explicit ?? BARE.exec(branch);
    const number = match?.[1] ?? match?.[2];
    if (!match || !number)
        return null;
    return {
        number,
        explicit: explicit !== null,
        topic: branch.slice(branch.indexOf(number, match.index) + number.length),
    };
}
/** Whether the branch was made for this issue, judged by its title and by what the user wrote. */
function isBranchFor({ number, explicit, topic }, issue, messages) {
    const said = messages.join('\n');
    if (explicit || new RegExp(String.raw `(?:#|\bissues?[ /]|\bgh-)${number}\b`, 'i').test(said))
        return true;
    // In "add a 404 page", the number is part of the task.
    if (number.length > 1 && new RegExp(String.raw `\b${number}\b`).test(said))
        return false;
    // A long body shares words with any topic. It counts only when there is no request to audit instead.
    const known = stemsOf(said ? issue.title : `${issue.title} ${issue.body}`);
    const wanted = stemsOf(topic);
    return wanted.filter((stem) => known.includes(stem)).length * 2 >= wanted.length;
}
function stemsOf(text) {
    const words = text.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? [];
    return words.filter((word) => !['the', 'and', 'for'].includes(word)).map((word) => word.slice(0, STEM_LENGTH));
}

// EXTERNAL MODULE: ./build/compiled/entry/find-issues.js
var find_issues = __webpack_require__(69955);
;// CONCATENATED MODULE: ./build/compiled/entry/agent/task.js















// Which issue a coding agent is working on.
const TASK_FILE = /\.(?:md|markdown|txt|rst|feature)$/i;
/** An agent may name only an issue of this repository, a ticket, or a text file inside the repository. */
async function issueNamedByAgent(name, { root }) {
    const task = { name, path: (0,external_node_path_.resolve)(root, name) };
    const refusal = new setup_error/* SetupError */.w3('issue must be #N, a ticket key, or a Markdown, text or Gherkin file inside the repository. Give other requirements as request.');
    const stats = name.includes('\0') ? undefined : (0,external_node_fs_.statSync)(task.path, { throwIfNoEntry: false });
    if (stats) {
        const real = (0,external_node_fs_.realpathSync)(task.path);
        const isOwn = (0,files/* isWithin */.UO)(real, (0,external_node_fs_.realpathSync)(root)) && !/(?:^|\/)\.git\//i.test((0,external_node_path_.relative)(root, real));
        if (isOwn && stats.isFile() && TASK_FILE.test(real))
            return task;
        throw refusal;
    }
    const page = (0,address/* parsePage */.NL)(name);
    const origin = page && (await (0,address/* originRepository */.Vp)(root));
    const isHome = page && origin && page.origin === origin.origin && (0,address/* sameName */.q)((0,address/* fullName */.fq)(page), (0,address/* fullName */.fq)(origin));
    // A file that the change deleted is still in the base.
    const isTracked = TASK_FILE.test(name) && !(0,external_node_path_.isAbsolute)(name) && (0,files/* isWithin */.UO)(task.path, root) && !name.includes(':');
    if (isHome || isTracked || /^(?:#?\d+|[A-Z][A-Z\d_]*-\d+)$/i.test(name))
        return task;
    throw refusal;
}
// Where Spec Kit, Kiro and OpenSpec keep their specs.
const USUAL_SPEC_PATHS = ['specs', '.kiro/specs', 'openspec'];
/** The user's messages as an issue. The hook and the MCP server share its memory, so the same words are paid for once. */
function requestTask([first = '', ...later]) {
    const amendments = later.map((text, index) => ({ author: 'the user', url: `message ${index + 2}`, text }));
    const issue = { ...(0,result_issue/* plainIssue */._9)('the request', '', first), amendments };
    const label = `the user's request, "${(0,clip/* clipEnd */.Oq)(first.replace(/\s+/g, ' '), 80)}"`;
    return { label, id: (0,digest/* digest */.b)([first, later]), isNamed: false, issues: (0,find_issues/* givenIssue */.T)((0,digest/* digest */.b)(first), issue) };
}
/** Rejects with a fault if an issue cannot be fetched. */
async function namedTask(names, session, why = '') {
    const issues = await (0,find_issues/* findIssues */.I)(names, session);
    if ('cause' in issues)
        throw new causes/* FaultError */.VD(issues);
    const list = names.map(({ name }) => name);
    return { label: `${list.join(', ')}${why}`, id: list.join('\n'), isNamed: true, issues };
}
/**
 * The `issue` setting, else the spec or the open issue that the branch is for, else the user's `messages`.
 * Null if there is none. `changed` are the paths of the change, if the task is to judge it.
 */
async function defaultTask(session, messages, changed) {
    if (session.namedIssues.length > 0)
        return namedTask(session.namedIssues, session);
    const request = messages.length > 0 ? requestTask(messages) : null;
    const branch = await (0,change/* currentBranch */.eR)(session.root);
    const specs = await specsFor(branch, session);
    // An agent that has only written the spec or its plan was not yet asked to build it.
    if (specs.length > 0 && changed?.every(isSpecText))
        return request;
    if (specs.length > 0)
        return namedTask(specs, session, ', the spec that is named like the branch');
    try {
        return (await issueOfBranch(branch, session, messages)) ?? request;
    }
    catch (error) {
        // The number may be no issue, and a cloud agent has no token to read one.
        if (!request)
            throw error;
        const { reason } = (0,causes/* faultFrom */.Fx)(error);
        return { ...request, label: `${request.label}, since the branch's issue could not be read (${reason})` };
    }
}
function isSpecText(path) {
    return /\.(?:md|feature)$|(?:^|\/)(?:\.specify|contracts)\//i.test(path);
}
/** A new spec may not be committed yet, so untracked files count. */
async function specsFor(branch, { root, settings }) {
    const files = await (0,git/* git */.$Y)(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '*.md', '*.feature'], {
        cwd: root,
    });
    const isSpec = (0,specs/* specMatcher */.gv)(settings['spec-paths'].length > 0 ? settings['spec-paths'] : USUAL_SPEC_PATHS);
    return (0,specs/* specsOfBranch */.wy)(files.split('\0').filter(isSpec), branch).map((name) => ({ name, path: (0,external_node_path_.resolve)(root, name) }));
}
async function issueOfBranch(branch, session, messages) {
    const ticket = (0,tickets/* ticketInBranch */.Q4)(branch, session.settings, session.env);
    const guess = ticket ? null : numberInBranch(branch);
    const name = ticket ?? (guess && `#${guess.number}`);
    if (!name)
        return null;
    const task = await namedTask([{ name, path: (0,external_node_path_.resolve)(session.root, name) }], session, ', which the branch names');
    const [issue] = (await task.issues.read()).issues;
    return issue && !issue.closed && (!guess || isBranchFor(guess, issue, messages)) ? task : null;
}


/***/ }),

/***/ 41240:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   EU: () => (/* binding */ headAt),
/* harmony export */   Em: () => (/* binding */ isOwnBase),
/* harmony export */   QX: () => (/* binding */ isAncestor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43161);
/* harmony import */ var _adapters_workspace_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4093);
// What an agent did to the checkout, and since when. A stop event says neither, so file times and commit dates do.




/** Whether any of these files was written, moved or deleted at `time` or later. */
function changedSince(root, paths, time) {
    return paths.some((path) => lastChange((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) >= time);
}
/** Deleting a file changes the nearest folder that is left. A submodule is a folder, whose time says nothing. */
function lastChange(path, isFolder = false) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
        return stats.isDirectory() && !isFolder ? Infinity : stats.ctimeMs;
    }
    catch {
        return lastChange((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), true);
    }
}
/** On the main branch of a repository with no remote, the default base is the branch itself and moves with each commit. */
async function isOwnBase(root) {
    if (!['main', 'master'].includes(await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_2__/* .currentBranch */ .eR)(root)))
        return false;
    return !(await (0,_adapters_workspace_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['for-each-ref', '--count=1', 'refs/remotes/origin'], { cwd: root }));
}
/** The commit that was the head at `time`, or the head itself without one. Empty if there was no commit yet. */
function headAt(root, time) {
    const before = time === undefined ? [] : [`--before=${new Date(time).toISOString()}`];
    return (0,_adapters_workspace_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['rev-list', '--max-count=1', '--first-parent', ...before, 'HEAD', '--'], { cwd: root, allow: [128] });
}
/** False after the history was rewritten. */
async function isAncestor(root, commit) {
    return (await (0,_adapters_workspace_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['merge-base', commit, 'HEAD'], { cwd: root, allow: [1, 128] })) === commit;
}


/***/ })

};
