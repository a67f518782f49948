export const id = 9374;
export const ids = [9374];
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

/***/ 69374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  registerAgent: () => (/* binding */ registerAgent)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/comment-json/src/index.js
var src = __webpack_require__(99515);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/compiled/jobs/init/agents.js



const NAME = 'issuegate';
const WORKSPACE = '${workspaceFolder}';
const TIMEOUT_SECONDS = 600;
/** `program` starts issuegate, as a list of words. `variables` are those that the server must be handed. */
function agentFiles(agent, program, variables) {
    const [command = NAME, ...before] = program;
    const server = { command, args: [...before, 'mcp'] };
    // An editor may start the server in the user's home folder.
    const prefix = before.length > 0 ? ['--prefix', WORKSPACE] : [];
    const inEditor = { command, args: [...prefix, ...server.args, '--workspace', WORKSPACE] };
    const env = (reference) => Object.fromEntries(variables.map((name) => [name, reference(name)]));
    const line = [...program, 'hook', '--agent', agent].join(' ');
    const nested = (timeout) => ({ hooks: [{ type: 'command', command: line, timeout }] });
    const skill = (folder) => ({ [`${folder}/skills/${NAME}/SKILL.md`]: (text) => text || SKILL });
    switch (agent) {
        case 'claude':
            return {
                '.mcp.json': editJson(addServer('mcpServers', server)),
                '.claude/settings.json': editJson(addHook('Stop', nested(TIMEOUT_SECONDS))),
                ...skill('.claude'),
            };
        case 'codex':
            return {
                '.codex/config.toml': (text) => withCodexServer(text, { ...server, env_vars: variables }),
                '.codex/hooks.json': editJson(addHook('Stop', nested(TIMEOUT_SECONDS))),
                ...skill('.agents'),
            };
        case 'cursor':
            return {
                '.cursor/mcp.json': editJson(addServer('mcpServers', { ...inEditor, env: env((name) => `\${env:${name}}`) })),
                '.cursor/hooks.json': editJson(addVersion, addHook('stop', { command: line, timeout: TIMEOUT_SECONDS })),
                ...skill('.agents'),
            };
        case 'gemini':
            return {
                '.gemini/settings.json': editJson(addServer('mcpServers', { ...server, env: env((name) => `$${name}`) }), addHook('AfterAgent', nested(TIMEOUT_SECONDS * 1000))),
                ...skill('.agents'),
            };
        case 'copilot':
            return {
                '.vscode/mcp.json': editJson(addServer('servers', { type: 'stdio', ...inEditor })),
                '.github/mcp.json': editJson(addServer('mcpServers', { type: 'stdio', ...server, tools: ['*'], env: env((name) => `\${${name}}`) })),
                [`.github/hooks/${NAME}.json`]: editJson(addVersion, addHook('agentStop', { type: 'command', bash: line, timeoutSec: TIMEOUT_SECONDS })),
                ...skill('.agents'),
            };
    }
}
/** Checks that a value is an object, and returns it without copying, because a copy would lose its comments. */
function asObject(value) {
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).parse(value);
    return value;
}
function editJson(...edits) {
    return (text) => {
        const settings = asObject(text.trim() ? (0,src.parse)(text) : {});
        if (!edits.map((edit) => edit(settings)).includes(true))
            return text;
        const edited = `${(0,src.stringify)(settings, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
        return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
    };
}
function addVersion(settings) {
    const isAbsent = !('version' in settings);
    settings.version ??= 1;
    return isAbsent;
}
function addServer(key, server) {
    return (settings) => {
        const servers = asObject((settings[key] ??= {}));
        const isAbsent = !(NAME in servers);
        servers[NAME] ??= server;
        return isAbsent;
    };
}
function addHook(event, hook) {
    return (settings) => {
        const hooks = (asObject((settings.hooks ??= {}))[event] ??= []);
        if (!Array.isArray(hooks))
            throw new TypeError(`hooks.${event} is not a list`);
        const isAbsent = !/issuegate\S* hook\b/.test(JSON.stringify(hooks));
        if (isAbsent)
            hooks.push(hook);
        return isAbsent;
    };
}
/** Appended as text, which keeps the file's comments. */
function withCodexServer(text, server) {
    if (NAME in asObject((0,dist/* parse */.qg)(text).mcp_servers ?? {}))
        return text;
    const values = { ...server, tool_timeout_sec: 3 * TIMEOUT_SECONDS };
    const lines = Object.entries(values).map(([name, value]) => `${name} = ${JSON.stringify(value).replaceAll('","', '", "')}`);
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const edited = [...(text.trim() ? [text.trimEnd(), ''] : []), `[mcp_servers.${NAME}]`, ...lines, ''].join(lineEnd);
    // A table that was written inline cannot be added to.
    (0,dist/* parse */.qg)(edited);
    return edited;
}
const SKILL = `---
name: issuegate
description: Checks a code change against its issue, ticket or the user's request, with evidence. Use it before starting such a task, and before saying that the work is done.
---

# issuegate

1. Before you start, call the \`requirements\` tool with \`issue\` (\`#42\`, a ticket key or a file) or with \`request\` (the user's whole request, word for word). Ask the user about anything that it calls vague.
2. Do the work. \`measure\` runs the project's tests, lint and coverage before and after your change.
3. Before you finish, call \`audit\` with the same argument. Fix each item in \`open\`, starting from its failing input, and call it again.
4. If something cannot be done, or the verdict is \`unknown\`, tell the user. Never weaken tests, checks or the issue to pass.

Without the tools, run \`issuegate requirements --issue '#42'\` and \`issuegate audit --issue '#42' --json\`.
`;

// EXTERNAL MODULE: ./build/compiled/core/render/document.js
var render_document = __webpack_require__(80800);
// EXTERNAL MODULE: ./build/compiled/core/settings/agents.js
var agents = __webpack_require__(90876);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/find-program.js
var find_program = __webpack_require__(15603);
// EXTERNAL MODULE: ./build/compiled/entry/text-file.js
var text_file = __webpack_require__(16593);
// EXTERNAL MODULE: ./build/compiled/entry/agent/variables.js
var variables = __webpack_require__(59886);
;// CONCATENATED MODULE: ./build/compiled/entry/agent/register.js









/** Merges the server, the hook and the skill into the agent's files. If one cannot be read, none is written. */
function registerAgent(agent, root, env) {
    // Never a bare npx, which would download whatever package has this name.
    const isLocal = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, 'node_modules/.bin/issuegate'));
    const files = Object.entries(agentFiles(agent, isLocal ? ['npx', '--no-install', 'issuegate'] : ['issuegate'], variables/* VARIABLES */.u));
    const edits = files.map(([path, register]) => {
        const before = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)) ? (0,text_file/* readTextFile */.G)((0,external_node_path_.join)(root, path), '--agent') : '';
        try {
            return { path, before, after: register(before) };
        }
        catch (error) {
            throw new setup_error/* SetupError */.w3(`Cannot add to ${path} (${faultIn(error)}). Correct that file and run again; nothing was written.`);
        }
    });
    const changed = edits.filter(({ before, after }) => before !== after);
    for (const { path, after } of changed) {
        try {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), after);
        }
        catch (error) {
            const { code } = error;
            throw new setup_error/* SetupError */.w3(`Cannot write ${path} (${code}). Make ${(0,external_node_path_.dirname)(path)} a folder that you can write to.`);
        }
    }
    return {
        written: changed.map(({ path }) => path),
        kept: edits.filter((edit) => !changed.includes(edit)).map(({ path }) => path),
        next: (0,render_document/* present */.Eb)([
            !isLocal &&
                !(0,find_program/* findProgram */.K)('issuegate', env, null) &&
                'Put issuegate on your PATH, where the agent will look for it.',
            changed.length > 0 && 'Commit these files to the main branch. Until then, they count as part of the change.',
            "Set ISSUEGATE_API_KEY to your model's key where the agent runs, or add model flags to both commands.",
            agents/* AGENTS */.j[agent].next,
        ]),
    };
}
/** The JSON parser's message quotes the file from its start, so that part is dropped. The line number is a separate property. */
function faultIn({ name, message, line }) {
    if (name === 'ZodError')
        return 'a section is not an object';
    const what = message.replace(/, ".*/s, '').split('\n')[0] ?? '';
    return line ? `Line ${line}: ${what}` : what;
}


/***/ }),

/***/ 59886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ dropUnsetVariables),
/* harmony export */   u: () => (/* binding */ VARIABLES)
/* harmony export */ });
/* harmony import */ var _adapters_workspace_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77914);

const words = (text) => text.trim().split(/\s+/);
const MODELS = words(`
  ISSUEGATE_API_KEY OPENAI_API_KEY OPENAI_BASE_URL
  ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN ANTHROPIC_BASE_URL ANTHROPIC_WORKSPACE_ID
  ANTHROPIC_FEDERATION_RULE_ID ANTHROPIC_ORGANIZATION_ID ANTHROPIC_SERVICE_ACCOUNT_ID
  ANTHROPIC_IDENTITY_TOKEN ANTHROPIC_IDENTITY_TOKEN_FILE
  ANTHROPIC_BEDROCK_BASE_URL AWS_BEARER_TOKEN_BEDROCK AWS_REGION AWS_DEFAULT_REGION
  AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN
  ANTHROPIC_VERTEX_BASE_URL ANTHROPIC_VERTEX_PROJECT_ID GOOGLE_CLOUD_PROJECT CLOUD_ML_REGION
  ANTHROPIC_FOUNDRY_API_KEY ANTHROPIC_FOUNDRY_BASE_URL ANTHROPIC_FOUNDRY_RESOURCE`);
const TRACKERS = words(`
  GITHUB_TOKEN GH_TOKEN GH_HOST GITHUB_SERVER_URL GITHUB_API_URL JIRA_URL JIRA_EMAIL JIRA_API_TOKEN LINEAR_API_KEY`);
const PROXIES = words('HTTP_PROXY HTTPS_PROXY NO_PROXY').flatMap((name) => [name, name.toLowerCase()]);
const FOLDERS = words('XDG_STATE_HOME XDG_CONFIG_HOME GOPATH GOMODCACHE PLAYWRIGHT_BROWSERS_PATH');
/** Every variable that a local run reads. Some agents hand an MCP server only those that its entry names. */
const VARIABLES = [
    ...new Set([
        ...MODELS,
        ...TRACKERS,
        ...PROXIES,
        ..._adapters_workspace_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .CERTIFICATE_VARIABLES */ .av,
        ...FOLDERS,
        ..._adapters_workspace_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLCHAIN_VARIABLES */ .gc,
        ...(0,_adapters_workspace_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .neededByStacks */ .A9)('variables'),
        ...(0,_adapters_workspace_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_0__/* .neededByStacks */ .A9)('registryVariables'),
    ]),
];
/** An agent passes a variable that is not set as empty text, or as the reference itself. Tools would take that for a value. */
function dropUnsetVariables(env) {
    for (const name of VARIABLES)
        if (['', `$${name}`, `\${${name}}`, `\${env:${name}}`].includes(env[name] ?? ''))
            delete env[name];
}


/***/ })

};
