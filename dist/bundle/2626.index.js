export const id = 2626;
export const ids = [2626,3660];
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

/***/ 82626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addInitCommand: () => (/* binding */ addInitCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/address.js
var address = __webpack_require__(27839);
// EXTERNAL MODULE: ./build/compiled/adapters/model/open.js + 5 modules
var model_open = __webpack_require__(69215);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/tickets.js + 8 modules
var tickets = __webpack_require__(88237);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/change.js
var change = __webpack_require__(43161);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/find-program.js
var find_program = __webpack_require__(15603);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/git.js
var git = __webpack_require__(4093);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/secret-files.js
var secret_files = __webpack_require__(34159);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/snapshot.js
var snapshot = __webpack_require__(44017);
// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/core/settings/config-file.js
var config_file = __webpack_require__(40271);
// EXTERNAL MODULE: ./build/compiled/core/settings/resolve.js
var resolve = __webpack_require__(43560);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/stacks/folder.js
var stacks_folder = __webpack_require__(28866);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/core/settings/services.js
var settings_services = __webpack_require__(52398);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/text/prompt.js
var text_prompt = __webpack_require__(85586);
// EXTERNAL MODULE: ./build/compiled/stages/context/tools.js
var tools = __webpack_require__(17643);
// EXTERNAL MODULE: ./build/compiled/core/text/json.js
var json = __webpack_require__(93946);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/compiled/jobs/init/ci/jobs.js
// Reads the jobs of a repository's CI files, and the services of its compose files.


const WORKFLOW_FILE = /^\.(?:github|gitea|forgejo)\/workflows\/(?!issuegate).*\.ya?ml$|^\.gitlab-ci\.yml$/;
const COMPOSE_FILE = /(?:^|\/)(?:docker-)?compose[\w.-]*\.ya?ml$/;
/** Reads texts of the form NAME=value, and skips the others. */
function variablesIn(texts) {
    const pairs = texts.map((text) => /^(\w+)=(.*)/s.exec(text)).filter((match) => match !== null);
    return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name, value]));
}
// Every scalar is read as text, so that 3.10 does not become 3.1.
const jobs_text = schemas/* string */.YjP().catch('');
const each = (schema) => schemas/* record */.g1P(schemas/* string */.YjP(), schema).catch({});
const listOf = (schema) => schemas/* array */.YOg(schema).catch([]);
const variables = schemas/* union */.KCZ([schemas/* record */.g1P(schemas/* string */.YjP(), jobs_text), schemas/* array */.YOg(schemas/* string */.YjP()).transform(variablesIn)]).catch({});
const defaults = schemas/* object */.Ikc({ run: schemas/* object */.Ikc({ 'working-directory': jobs_text }) })
    .transform(({ run }) => run['working-directory'])
    .catch('');
const container = schemas/* object */.Ikc({ image: jobs_text, env: variables, environment: variables, ports: listOf(jobs_text) });
const step = schemas/* object */.Ikc({ run: jobs_text, if: jobs_text, env: variables, with: variables, 'working-directory': jobs_text });
const githubJob = schemas/* object */.Ikc({
    'runs-on': jobs_text,
    env: variables,
    defaults,
    strategy: schemas/* object */.Ikc({ matrix: each(schemas/* unknown */.L5J()) }).catch({ matrix: {} }),
    services: each(container),
    steps: listOf(step),
});
const workflow = schemas/* object */.Ikc({ env: variables, defaults, jobs: each(githubJob.nullable().catch(null)) });
const lines = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* unknown */.L5J()).transform((all) => all.flat(5).join('\n'))]).catch('');
const gitlabJob = schemas/* object */.Ikc({
    before_script: lines,
    script: lines,
    variables,
    services: listOf(schemas/* union */.KCZ([schemas/* string */.YjP().transform((name) => ({ name, alias: '' })), schemas/* object */.Ikc({ name: jobs_text, alias: jobs_text })])),
});
/** Undefined for a file that is not YAML; its own tool will report that. */
function readYaml(source) {
    try {
        return (0,dist/* parse */.qg)(source.replace(/\r\n?/g, '\n'), { schema: 'failsafe', merge: true, logLevel: 'error' });
    }
    catch {
        return undefined;
    }
}
async function readJobs(repository) {
    const jobs = repository.paths
        .filter((path) => WORKFLOW_FILE.test(path))
        .map(async (path) => (path.includes('/') ? githubJobs : gitlabJobs)(path, readYaml(await repository.read(path))));
    return (await Promise.all(jobs)).flat();
}
async function composeContainers(repository) {
    const files = repository.paths.filter((path) => COMPOSE_FILE.test(path) && path.split('/').length <= 2);
    const found = files.map(async (path) => {
        const source = (await repository.read(path)).replace(/\$\{\w+:?-([^}]*)\}/g, '$1');
        return containersOf(schemas/* object */.Ikc({ services: each(container) }).safeParse(readYaml(source)).data?.services ?? {});
    });
    return (await Promise.all(found)).flat();
}
function containersOf(services, expand = (value) => value) {
    return Object.entries(services).map(([host, { image, env, environment, ports }]) => ({
        host,
        image: expand(image),
        env: mapValues({ ...env, ...environment }, expand),
        ports: ports.flatMap((port) => /(\d+):\d+/.exec(port)?.[1] ?? []),
    }));
}
function mapValues(env, change) {
    return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, change(value, name)]));
}
/** A matrix value that the sandbox cannot match. */
const FOREIGN = /windows|macos|mysql|mariadb|oracle|mssql|mongo|pypy|nightly/i;
const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;
/** Stands in for the key with which a web framework signs its cookies. */
const DUMMY_SECRET = 'a-dummy-secret-that-is-only-for-tests';
function githubJobs(path, document) {
    const file = workflow.safeParse(document).data;
    return Object.entries(file?.jobs ?? {}).flatMap(([name, job]) => {
        if (!job || !file)
            return [];
        const { matrix } = job.strategy;
        const included = listOf(each(schemas/* unknown */.L5J())).parse(matrix.include);
        const choices = (key) => [matrix[key], ...included.map((entry) => entry[key])].flat().filter((value) => typeof value === 'string');
        const env = { ...file.env, ...job.env };
        const valuesOf = (expression) => {
            const [, context, key = ''] = /^(matrix|env)\.([\w-]+)$/.exec(expression) ?? [];
            if (context === 'matrix')
                return choices(key).filter((value) => !FOREIGN.test(value));
            if (context === 'env')
                return Object.hasOwn(env, key) ? [env[key] ?? ''] : [];
            if (/^secrets\.\w*SECRET_KEY\w*$|^secrets\.\w*(?:JWT|SESSION|AUTH)_SECRET$/.test(expression))
                return [DUMMY_SECRET];
            // These become the port and the host that the sandbox's own server has.
            return /^job\.services\.\w+\.ports\[['"]?(\d+)/.exec(expression)?.slice(1) ?? [];
        };
        const once = (value) => value.replace(EXPRESSION, (whole, inner) => valuesOf(inner)[0] ?? whole);
        const expand = (value) => once(once(value));
        const inputs = new Map();
        for (const [input, value] of job.steps.flatMap((each) => Object.entries(each.with))) {
            const [, expression] = /^\$\{\{\s*([\w.-]+)\s*\}\}$/.exec(value) ?? [];
            inputs.set(input, [...(inputs.get(input) ?? []), ...(expression ? valuesOf(expression) : [value])]);
        }
        const steps = job.steps.map((each) => ({
            script: expand(each.run),
            directory: expand(each['working-directory'] || job.defaults || file.defaults || '.'),
            env: mapValues({ ...env, ...each.env }, expand),
            conditional: each.if !== '',
        }));
        const containers = containersOf(job.services, expand);
        return { title: `${path} ${name}`, runsOn: expand(job['runs-on']), steps, containers, inputs };
    });
}
function gitlabJobs(path, document) {
    const entries = each(schemas/* unknown */.L5J()).parse(document);
    const [top, shared] = [gitlabJob.parse(entries), gitlabJob.safeParse(entries.default).data];
    return Object.entries(entries).flatMap(([name, entry]) => {
        const job = gitlabJob.safeParse(entry).data;
        if (!job?.script || name.startsWith('.'))
            return [];
        const env = { ...top.variables, ...job.variables };
        const script = `${job.before_script || shared?.before_script || top.before_script}\n${job.script}`;
        const containers = [...top.services, ...(shared?.services ?? []), ...job.services].map(({ name: image, alias }) => ({
            host: alias || image.replace(/:.*/, ''),
            image,
            env,
            ports: [],
        }));
        const steps = [{ script, directory: '.', env, conditional: false }];
        return { title: `${path} ${name}`, runsOn: '', steps, containers, inputs: new Map() };
    });
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/ci/databases.js
// Points a project's own database settings at the sandbox's throw-away servers.



const IMAGES = {
    postgres: /(?:^|\/)(?:postgres(?:ql)?|postgis|pgvector)\b/i,
    redis: /(?:^|\/)(?:redis|valkey)\b/i,
};
const POSTGRES_URL = /^(postgres(?:ql)?(?:\+\w+)?:\/\/)[^/]*\/([\w-]+)/;
function servicesOf(containers) {
    return settings_services/* SERVICE_NAMES */.Z1.filter((name) => containers.some(({ image }) => IMAGES[name].test(image)));
}
// These may run twice on one server, because prove restarts a test runner that hangs.
const createRole = (name) => `createuser --superuser ${(0,shlex/* quote */.hD)(name)} || true`;
const createDatabase = (name) => `createdb ${(0,shlex/* quote */.hD)(name)} || true`;
/** The database that a line from `createDatabase` creates. */
const databaseIn = (line) => /^createdb (\S+) \|\|/.exec(line)?.[1];
/** The variables with the sandbox's addresses in them, and the commands that create the users and the databases. */
function useSandboxServers(env, containers) {
    const [postgres, redis] = settings_services/* SERVICE_NAMES */.Z1.map((name) => containers.find(({ image }) => IMAGES[name].test(image)));
    const isHost = (server, name, value) => /HOST|SERVER/i.test(name) && value === server?.host;
    const redirected = mapValues(env, (value, name) => {
        if (postgres && POSTGRES_URL.test(value))
            return value.replace(POSTGRES_URL, '$1$$PGUSER:$$PGPASSWORD@$$PGHOST:$$PGPORT/$2');
        if (redis && value.startsWith('redis://'))
            return value.replace(/^redis:\/\/[^/]*/, '$$REDIS_URL');
        if (isHost(postgres, name, value))
            return '$PGHOST';
        if (isHost(redis, name, value))
            return '$REDIS_HOST';
        if (/PORT/i.test(name) && postgres?.ports.includes(value))
            return '$PGPORT';
        return /PORT/i.test(name) && redis?.ports.includes(value) ? '$REDIS_PORT' : value;
    });
    if (!postgres)
        return { env: redirected, create: [] };
    const { POSTGRES_USER: user = 'postgres', POSTGRES_DB: database = user } = postgres.env;
    const inUrls = Object.values(env).flatMap((value) => POSTGRES_URL.exec(value)?.[2] ?? []);
    const isNew = (name) => /^\w[\w-]*$/.test(name) && name !== 'postgres';
    const databases = [...new Set([database, ...inUrls])].filter((name) => isNew(name) && name !== 'app');
    return { env: redirected, create: [...[user].filter(isNew).map(createRole), ...databases.map(createDatabase)] };
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/app-rules.js
// Guesses how a web app starts, and which services it needs, from the files that usually say so.




/** The app is told this port in `PORT`, which most servers read. */
const ANY_PORT = 8080;
const PLAYWRIGHT_CONFIG = /^playwright\.config\.\w+$/;
const NODE_SERVERS = ['express', 'fastify', 'koa', 'hono', '@nestjs/core', 'next', 'nuxt', '@remix-run/serve'];
async function findAppClues(folder, forTests = []) {
    const readAll = async (pattern) => (await Promise.all(folder.paths.filter((path) => pattern.test(path)).map((path) => folder.read(path)))).join('\n');
    const [compose, docker] = await Promise.all([
        readAll(/^(?:docker-)?compose[\w.-]*\.ya?ml$/),
        readAll(/^Dockerfile$/),
    ]);
    const containers = [
        ...(await readJobs(folder)).flatMap((job) => job.containers),
        ...(await composeContainers(folder)),
    ];
    const ports = [...`${docker}\n${compose}`.matchAll(/^(?:EXPOSE +|[ \t]*- *["']?[^\s"']*:)(\d{4,5})\b/gm)]
        .map(([, port]) => Number(port))
        .filter((port) => port >= 1024 && ![5432, 6379, 3306, 27_017].includes(port));
    const node = await nodeProject(folder);
    const guesses = [
        fromPlaywright(await readAll(PLAYWRIGHT_CONFIG)),
        folder.has('manage.py') && django(node.build),
        fromScripts(node, ports[0]),
        fromProcfile(await folder.read('Procfile'), node.build),
        ports[0] !== undefined && fromMakefile(await folder.read('Makefile'), ports[0]),
    ].filter((guess) => guess !== null && guess !== false);
    return {
        guesses,
        isWebApp: guesses.length > 0 || ports.length > 0 || folder.has('config.ru') || folder.has('artisan'),
        forTests,
        forApp: settings_services/* SERVICE_NAMES */.Z1.filter((name) => [...forTests, ...servicesOf(containers)].includes(name)),
    };
}
async function nodeProject(folder) {
    const manifest = Object((0,json/* parseOrKeep */.y)(await folder.read('package.json')));
    const part = (name) => Object(manifest[name]);
    const scripts = part('scripts');
    // npm runs the scripts whichever tool installed the packages.
    return { scripts, dependencies: part('dependencies'), build: scripts.build ? { build: 'npm run build' } : {} };
}
function fromPlaywright(config) {
    const server = config.replace(/^\s*\/\/.*$/gm, '').split(/\bwebServer\b/)[1] ?? '';
    const start = /\bcommand: *(["'`])([^\n$]+?)\1/.exec(server)?.[2];
    const port = Number(/(?:\bport: *|(?:localhost|127\.0\.0\.1):)(\d{4,5})\b/.exec(server)?.[1]);
    return start && port >= 1024 ? { app: { start, port } } : null;
}
function django(build) {
    const user = { USERNAME: 'demo', PASSWORD: 'demo-password', EMAIL: 'demo@example.com' };
    return {
        app: {
            ...build,
            seed: 'python manage.py migrate && python manage.py createsuperuser --noinput',
            start: 'python manage.py runserver --noreload 8000',
            port: 8000,
            env: Object.fromEntries(Object.entries(user).map(([name, value]) => [`DJANGO_SUPERUSER_${name}`, value])),
        },
        instructions: 'Log in as demo with demo-password.',
    };
}
/** A built app starts faster than a development server, and needs a tenth of its memory. */
function fromScripts({ scripts, dependencies, build }, port = ANY_PORT) {
    const script = (name) => (typeof scripts[name] === 'string' ? scripts[name] : '');
    if (/\b(?:vite|astro) preview\b/.test(script('preview')))
        return { app: { ...build, start: 'npm run preview -- --port 4173', port: 4173 } };
    const isServer = NODE_SERVERS.some((name) => name in dependencies) || /\bserver\b|react-scripts/.test(script('start'));
    return script('start') && isServer ? { app: { ...build, start: 'npm start', port } } : null;
}
function fromProcfile(procfile, build) {
    const process = (name) => new RegExp(`^${name}:(.+)$`, 'im').exec(procfile)?.[1]?.trim();
    const [start, seed] = [process('web'), process('release')];
    return start ? { app: { ...build, ...(seed && { seed }), start, port: ANY_PORT } } : null;
}
function fromMakefile(makefile, port) {
    const target = /^(serve|server|run|start) *:(?!=)/m.exec(makefile)?.[1];
    return target ? { app: { start: `make ${target}`, port } } : null;
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/app.js
// Finds settings that really start the app: by rules first, and then by asking a model.










const MAX_PROPOSALS = 3;
const MAX_FILES = 14;
const MAX_LISTED = 200;
/** Files that show how an app is started, the most useful first. */
const INFORMATIVE_FILES = [
    /^(?:procfile|makefile|justfile|package\.json|dockerfile|\.env\.(?:sample|example)|\.flaskenv|[\w-]*(?:boot|start|entry)\w*\.sh)$/i,
    PLAYWRIGHT_CONFIG,
    /^readme(?:\.\w+)?$/i,
    COMPOSE_FILE,
    WORKFLOW_FILE,
];
const SYSTEM = `Work out how to build and start this web app from its source, so that tests can use it in a browser and over HTTP.

Commands run under bash in a fresh copy of the repository, without its .git folder, in a sandbox on Linux. There is no root, no Docker and no system package manager.
- "setup-command" installs dependencies, into the copy or $HOME. It alone has the network. Give null to keep the present one. A new one replaces it, so it must still install what the tests need.
- "build" runs once for each commit, or is null.
- "services" are started empty for each run, and set these variables: ${settings_services/* VARIABLES_BY_SERVICE */.u$}. Name only those that the app needs.
- "seed" runs before each start, or is null. Put migrations here, and create a first user if the app has a login.
- "start" runs the server in the foreground on "port" (1024 or more; also in PORT). Prefer a built app to a development server that watches files.
- "env" lists variables for build, seed and start. A value may refer to the services' variables as $NAME, and to no others.
- "instructions" tells a tester how to log in, or is null.
Never edit the project's files. Set "give-up" to the reason if this is no web app, or cannot run so. Otherwise it is null.`;
const optional = schemas/* string */.YjP().nullish();
const replySchema = schemas/* object */.Ikc({
    'setup-command': optional,
    build: optional,
    services: schemas/* array */.YOg(schemas/* enum */.k5n(settings_services/* SERVICE_NAMES */.Z1)).default([]),
    seed: optional,
    start: optional,
    port: schemas/* number */.aig().nullish(),
    env: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() })).default([]),
    instructions: optional,
    'give-up': optional,
});
function withServices(services) {
    return services.length > 0 ? { services } : {};
}
/** Only an app that was seen to start is switched on. */
function appSetup({ guesses: [guess], forTests, forApp }, tried) {
    if (tried?.started)
        return { settings: tried.settings, untried: {} };
    const { app, instructions } = { ...guess, ...tried?.settings };
    const services = withServices(forTests.length > 0 ? [] : forApp);
    return { settings: withServices(forTests), untried: { ...services, app, instructions } };
}
/** The settings that started the app, or else the best try. Null if there was nothing to try. */
async function findApp({ guesses, forApp, forTests }, search) {
    const tries = [];
    for (const guess of guesses) {
        const tried = await tryApp({ ...withServices(forApp), ...fittedTo(search.checks, guess) }, search);
        if (tried.started)
            return tried;
        tries.push(tried);
    }
    const { asker, tree } = search;
    if (!asker)
        return tries[0] ?? null;
    search.progress(`${tries.length > 0 ? 'The app did not start. ' : ''}Asking the model how to start the app`);
    const project = await showProject(tree, asker.room * 0.5);
    for (let round = 0; round < MAX_PROPOSALS; round++) {
        const failures = tries.map(({ settings, summary, output }) => (0,text_prompt/* section */.u)('tried', `${JSON.stringify(settings)}\n${summary}\n${(0,clip/* clipOutput */.Ew)(output, 2000)}`));
        const answer = await asker.json({
            purpose: 'app-settings',
            subject: [tree.id, tries.map(({ settings }) => settings)],
            system: SYSTEM,
            prompt: (0,text_prompt/* paragraphs */.q)(project, (0,text_prompt/* section */.u)('present-settings', JSON.stringify(search.checks)), ...failures),
            tools: (0,tools/* repositoryTools */.UP)(tree),
        }, replySchema);
        const why = answer.ok ? answer.value['give-up'] : `${answer.fault.reason} ${answer.fault.remedy}`;
        if (!answer.ok || why)
            return {
                settings: {},
                output: '',
                ...tries.at(-1),
                started: false,
                summary: `The model found no way to start it. ${why}`,
            };
        const tried = await tryApp(settingsFrom(answer.value, forTests), search);
        if (tried.started)
            return { ...tried, summary: `${tried.summary} A model proposed these commands: read them.` };
        tries.push(tried);
    }
    return tries.at(-1) ?? null;
}
/** Makes a guess use the virtual environment that the checks install, and adds the Node packages if they install none. */
function fittedTo(checks, guess) {
    const installed = JSON.stringify(checks);
    const activate = installed.includes('.venv') ? '. .venv/bin/activate && ' : '';
    const { build, seed, start } = guess.app;
    const setup = checks['setup-command'];
    const lacksNode = (build ?? start).startsWith('npm ') && !/\b(?:npm|pnpm|yarn|bun) /.test(installed);
    return {
        ...guess,
        ...(lacksNode && { 'setup-command': typeof setup === 'string' ? `${setup} && npm install` : 'npm install' }),
        app: { ...guess.app, ...(seed && { seed: activate + seed }), start: activate + start },
    };
}
function settingsFrom(reply, forTests) {
    const { 'setup-command': setup, build, services, seed, start, port, env, instructions } = reply;
    const given = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value));
    const variables = env.length > 0 && Object.fromEntries(env.map(({ name, value }) => [name, value]));
    return given({
        'setup-command': setup,
        ...withServices([...new Set([...forTests, ...services])]),
        app: given({ build, seed, start, port, env: variables }),
        instructions,
    });
}
async function tryApp(settings, search) {
    const failed = (summary, output = '') => ({ settings, started: false, summary, output });
    let app;
    try {
        const own = (0,resolve/* resolveSettings */.Mo)({ ...search.checks, ...settings });
        const { 'setup-command': setup, 'working-directory': directory, projects, services } = own;
        search.progress(`Starting the app: ${own.app?.start}`);
        // The rules read the root, and a model is told that its commands run there.
        if (directory !== '.')
            return failed(`The tests are in ${directory}, so write the app setting for that folder.`);
        app = search.openApp({ ...search.settings, 'setup-command': setup, projects, services, app: own.app });
        const served = await app.visit(search.tree, { setup: [], visits: [{ do: 'request', method: 'GET', path: '/' }] });
        if (served.kind === 'not-run')
            return failed(served.cause);
        if (served.kind === 'failed')
            return failed(served.problem, served.log);
        const status = served.value?.[0]?.status ?? 0;
        if (status === 0 || status >= 500)
            return failed(`It starts, but answers GET / with ${status || 'nothing'}.`, served.log);
        return {
            settings,
            started: true,
            summary: `It starts with ${own.app?.start}, and answers on port ${own.app?.port}.`,
            output: '',
        };
    }
    catch (error) {
        if (error instanceof setup_error/* SetupError */.w3)
            return failed(error.message);
        throw error;
    }
    finally {
        app?.close();
    }
}
async function showProject(tree, room) {
    const paths = await tree.paths();
    const chosen = [...new Set(INFORMATIVE_FILES.flatMap((pattern) => paths.filter((path) => pattern.test(path))))].slice(0, MAX_FILES);
    const share = Math.min(6000, room / (chosen.length + 1));
    const files = chosen.map(async (path) => (0,text_prompt/* section */.u)('file', `${path}\n${(0,clip/* clipMiddle */.e9)(await (0,stacks_folder/* readText */.yR)(tree, path), share)}`));
    const shallowFirst = paths.toSorted((a, b) => a.split('/').length - b.split('/').length).slice(0, MAX_LISTED);
    return (0,text_prompt/* paragraphs */.q)((0,text_prompt/* section */.u)('paths', (0,clip/* clipEnd */.Oq)(shallowFirst.toSorted().join('\n'), share)), ...(await Promise.all(files)));
}

// EXTERNAL MODULE: ./build/compiled/core/settings/settings.js
var settings = __webpack_require__(78991);
// EXTERNAL MODULE: ./build/compiled/core/stacks/file-kind.js
var file_kind = __webpack_require__(86407);
// EXTERNAL MODULE: ./build/compiled/core/stacks/stack.js
var stacks_stack = __webpack_require__(82208);
// EXTERNAL MODULE: ./build/compiled/core/stacks/stacks.js + 19 modules
var stacks = __webpack_require__(58912);
// EXTERNAL MODULE: ./build/compiled/core/stacks/versions.js
var versions = __webpack_require__(12679);
;// CONCATENATED MODULE: ./build/compiled/jobs/init/ci/makefile.js
const MAX_DEPTH = 5;
const MAX_LINES = 200;
const MAX_VALUE = 2000;
/** The shell lines that `make target` runs, those of its prerequisites first. Unknown variables stay as they are. */
function recipeLines(makefile, target) {
    const values = new Map([['MAKE', 'make']]);
    const rules = new Map();
    const exported = [];
    let recipe = [];
    for (const line of makefile.replace(/\\\r?\n\s*/g, ' ').split(/\r?\n/)) {
        const [, exports, name, value = ''] = /^(export +)?([\w.-]+) *[:?]{0,2}= *(.*)/.exec(line) ?? [];
        const [, targets, needs = ''] = /^([\w./ -]+):(?!=)([^#;]*)/.exec(line) ?? [];
        if (line.startsWith('\t'))
            recipe.push(line.replace(/^[\s@+-]+/, ''));
        else if (name) {
            values.set(name, value.trim());
            if (exports)
                exported.push(`export ${name}="$(${name})"`);
        }
        else if (targets) {
            recipe = [];
            for (const each of targets.trim().split(/ +/))
                rules.set(each, { needs: needs.trim().split(/\s+/), lines: recipe });
        }
    }
    const seen = new Set();
    const linesOf = (name) => {
        const rule = seen.has(name) || seen.size > MAX_LINES ? undefined : rules.get(name);
        seen.add(name);
        return rule ? [...rule.needs.flatMap(linesOf), ...rule.lines] : [];
    };
    const expand = (line) => {
        let text = line;
        for (let depth = 0; depth < MAX_DEPTH && text.length < MAX_VALUE; depth++)
            text = text.replace(/(?<!\$)\$[({]([\w.-]+)[)}]/g, (whole, name) => values.get(name) ?? whole);
        return text.replaceAll('$$', () => '$');
    };
    const lines = linesOf(target || ([...rules.keys()].find((name) => !name.startsWith('.')) ?? ''));
    return lines.length > 0 ? [...exported, ...lines].slice(0, MAX_LINES).map(expand) : [];
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/ci/calls.js
// Turns a job's steps into simple commands, and follows them into Makefiles and shell scripts.



const calls_MAX_DEPTH = 4;
const MAX_CALLS = 500;
const WORD = /&&|\|\||[;\n]|#.*|(?:\$\{\{.*?\}\}|\$\([^()\n]*\)|"[^"]*"|'[^']*'|[^\s;&|]|[&|](?![&|]))+/g;
const LAUNCHER = /^(?:(?:uv|poetry|pipenv|pdm|hatch) run(?: --[\w-]+(?:(?<=extra|group|with|python) \S+|=\S+)?)*|bundle exec|npx|(?:pnpm|yarn) exec|sudo|time|exec|env|xvfb-run(?: -a)?) /;
const OPENS = /^(?:if|for|while|until|case)$/;
const CLOSES = /^(?:fi|done|esac)$/;
const unquoted = (word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');
const assignments = (words) => variablesIn(words.map(unquoted));
function simpleCommands(script) {
    const plain = script
        .replaceAll('\r\n', '\n')
        .replace(/\\\n/g, ' ')
        .replace(/^.*<<-? *['"]?(\w+)['"]?.*\n(?:.*\n)*?\s*\1$/gm, '');
    const commands = [[]];
    for (const word of plain.match(WORD) ?? []) {
        if (/^(?:&&|\|\||[;\n])$/.test(word))
            commands.push([]);
        else if (!word.startsWith('#'))
            commands.at(-1)?.push(word);
    }
    return commands.filter((words) => words.length > 0);
}
async function callsOf(steps, repository) {
    const calls = [];
    /** What steps write to $GITHUB_ENV. */
    const lasting = {};
    async function follow({ script, ...start }, depth) {
        let { directory, env } = start;
        let open = 0;
        for (const command of simpleCommands(script)) {
            if (calls.length >= MAX_CALLS)
                return;
            open += Number(OPENS.test(command[0] ?? '')) - Number(CLOSES.test(command[0] ?? ''));
            let all = command.filter((word, index) => index > 0 || !/^(?:then|do|else)$/.test(word));
            const own = {};
            while (/^\w+=/.test(all[0] ?? '') || LAUNCHER.test(all.join(' '))) {
                const length = LAUNCHER.exec(all.join(' '))?.[0].trim().split(' ').length ?? 1;
                Object.assign(own, assignments(all.slice(0, 1)));
                all = all.slice(length);
            }
            const [program = '', ...rest] = all;
            const call = {
                directory: external_node_path_.posix.join(directory, '.'),
                env: { ...env, ...lasting, ...own },
                conditional: start.conditional || open > 0,
            };
            if (program === 'cd')
                directory = external_node_path_.posix.join(directory, unquoted(rest[0] ?? '.'));
            else if (program === 'export')
                env = call.conditional ? env : { ...env, ...assignments(rest) };
            else if (program === 'echo' && rest.join(' ').includes('GITHUB_ENV'))
                Object.assign(lasting, call.conditional ? {} : assignments(rest.slice(0, 1)));
            else if (program) {
                const scripts = depth < calls_MAX_DEPTH ? await scriptsRunBy(all, call.directory, repository) : [];
                if (scripts.length === 0)
                    calls.push({ ...call, directory: call.directory.replace(/\/$/, ''), words: all });
                for (const inner of scripts)
                    await follow({ ...call, ...inner }, depth + 1);
            }
        }
    }
    for (const step of steps)
        await follow(step, 0);
    return calls;
}
/** What a call of make, or of one of the repository's shell scripts, runs. */
async function scriptsRunBy(words, directory, repository) {
    const [program = '', ...rest] = words.map(unquoted);
    if (program === 'make') {
        const folder = rest.includes('-C') ? external_node_path_.posix.join(directory, rest[rest.indexOf('-C') + 1] ?? '') : directory;
        const makefile = await repository.read(external_node_path_.posix.join(folder, 'Makefile'));
        const targets = rest.filter((word, index) => /^\w[\w./-]*$/.test(word) && rest[index - 1] !== '-C');
        const lines = (targets.length > 0 ? targets : ['']).flatMap((target) => recipeLines(makefile, target));
        // Each line of a recipe has a shell of its own.
        const exported = lines.filter((line) => line.startsWith('export ')).join('\n');
        return lines.map((line) => ({ script: `${exported}\n${line}`, directory: folder }));
    }
    const path = external_node_path_.posix.join(directory, (/^(?:ba)?sh$/.test(program) ? rest.find((word) => !word.startsWith('-')) : program) ?? '');
    const script = repository.has(path) && !/(?:mvn|gradle)w$/.test(path) ? await repository.read(path) : '';
    return path.endsWith('.sh') || /^#!.*\b(?:ba)?sh\b/.test(script) ? [{ script, directory }] : [];
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/ci/recipe.js
// Picks the CI job that tests a project, and takes from it what the tests need.








const OTHER_PURPOSE = /e2e|end.to.end|playwright|cypress|browser|lint|deploy|release|publish|bench|fuzz|nightly|docs\b|codeql/i;
/** Variables that describe CI's own machine or tools. */
const CI_VARIABLE = /^(?:CI|PATH|HOME|CC|CXX|OS|PYTHON|(?:C|CXX|LD|RUST|RUSTDOC)FLAGS|GO[A-Z0-9]+|(?:GITHUB|GH|RUNNER|CARGO|RUST|UV|PIP|POETRY|PIPENV|BUNDLE|TOX|CODECOV|COVERALLS|COVERAGE|DOCKER|NPM|YARN|PNPM|MAVEN|GRADLE|CMAKE|TURBO)\w*|\w*(?:VERSION|COLORS?)|HUSKY|REGISTRY|IMAGE_NAME)$/i;
const MAKES_FILES = /^(?:cp|mv|mkdir|touch|ln)$/;
const GENERATES = /^(?:prisma generate|(?:npm|pnpm|yarn|bun) (?:run )?(?:\S+:)?(?:generate|codegen)\b|php artisan key:generate)/;
const PREPARES = [
    /^(?:python[\d.]* )?\S*manage\.py (?:migrate|collectstatic|compilemessages|compress|createcachetable|loaddata)\b/,
    /^(?:python[\d.]* -m )?(?:alembic|flask (?:\S+ )*db) upgrade\b/,
    /^python[\d.]* \S*(?:init|seed|migrat)\w*\.py\b/,
    /^(?:prisma (?:migrate (?:deploy|reset)|db)|knex (?:migrate|seed)|sequelize(?:-cli)? db:|drizzle-kit (?:push|migrate))/,
    /^(?:npm|pnpm|yarn|bun) (?:run )?\S*(?:migrat|seed|db:)/,
    /^php artisan (?:migrate|db:seed)\b/,
    /^(?:psql|createdb|createuser) /,
];
const SANDBOX_VARIABLES = (0,settings_services/* serviceVariables */.nV)(settings_services/* SERVICE_NAMES */.Z1);
const USE_VENV = 'export PATH="$PWD/.venv/bin:$PATH"';
/** Returns a function that gives the recipe of the project in a folder, or null if nothing says how it is tested. */
async function readRecipes(repository) {
    const compose = await composeContainers(repository);
    const read = async (job) => {
        const calls = await callsOf(job.steps, repository);
        const started = calls.some(({ words }) => /^docker[ -]compose .*\bup\b/.test(words.join(' '))) ? compose : [];
        return { ...job, calls, containers: [...job.containers, ...started] };
    };
    const jobs = await Promise.all((await readJobs(repository)).filter(({ runsOn }) => !/windows|macos/i.test(runsOn)).map(read));
    // The jobs for unit tests come first, and among them those whose servers the sandbox has.
    const cost = ({ title, containers }) => 2 * Number(OTHER_PURPOSE.test(title)) + Number(containers.some(({ image }) => /mysql|maria|mongo/.test(image)));
    jobs.sort((a, b) => cost(a) - cost(b));
    return async (directory, kind) => {
        const steps = [{ script: 'make test', directory, env: {}, conditional: false }];
        const makefile = await read({ title: '', runsOn: '', steps, containers: [], inputs: new Map() });
        const isTest = ({ words }) => kind.testCall.test(words.join(' '));
        const inFolder = (call) => isTest(call) && call.directory === directory;
        // A job may also test a package from the root of its workspace, or from a build folder.
        const nearby = (call) => isTest(call) && (call.directory === '.' || !kind.manifests.some(repository.open(call.directory).has));
        for (const fits of [inFolder, nearby]) {
            const job = [...jobs, makefile].find(({ calls }) => calls.some(fits));
            if (job)
                return recipeOf(job, job.calls.findIndex(fits), repository.open(directory), kind);
        }
        return null;
    };
}
function recipeOf(job, testIndex, folder, { versionInput = '' }) {
    const { directory } = folder;
    const test = job.calls[testIndex];
    const earlier = job.calls.slice(0, testIndex);
    const certain = earlier.filter((call) => !call.conditional && [directory, '.'].includes(call.directory));
    const services = servicesOf(job.containers);
    const line = ({ words }) => words.join(' ');
    const known = certain.filter((call) => !/[$`]/.test(line(call)));
    const setup = known.filter((call) => makesFiles(call, folder) || GENERATES.test(line(call)));
    const before = known.filter((call) => PREPARES.some((pattern) => pattern.test(line(call))) &&
        (services.includes('postgres') || !/^(?:psql|create)/.test(line(call))));
    const given = Object.assign({}, ...before.map(({ env }) => env), test?.env);
    const { env, create } = useSandboxServers(usableVariables(given), job.containers);
    const replay = (call) => inFolder(commandFor(call, job.containers), call.directory, directory);
    const isOwn = (call) => call?.directory === directory;
    return {
        usage: {
            testCall: test && isOwn(test) ? test.words : [],
            commands: earlier.filter(isOwn).map(({ words }) => words),
            versions: [...new Set((job.inputs.get(versionInput) ?? []).flatMap((value) => (0,versions/* minorVersion */.Kt)(value) ?? []))],
        },
        setup: setup.map(replay),
        before: [
            ...exportLine(env),
            ...(before.some((call) => /^(?:python|alembic|flask|\S*manage\.py)/.test(line(call))) ? [USE_VENV] : []),
            ...create.filter((command) => !before.some((call) => createsSame(line(call), command))),
            ...before.map(replay),
        ],
        services,
        systemPackages: earlier.flatMap(aptPackages),
        onSameSystem: /^ubuntu-(?:latest|24\.04)$/.test(job.runsOn),
    };
}
/** Whether CI's own command creates the database that `ours` would. */
function createsSame(own, ours) {
    const name = databaseIn(ours);
    return name !== undefined && /createdb|create database/i.test(own) && own.split(/[^\w-]+/).includes(name);
}
/** Only files inside the repository count, and a copy's source must be tracked. */
function makesFiles({ words: [program = '', ...rest], directory }, folder) {
    const writes = program === 'echo' && /^>>?$/.test(rest.at(-2) ?? '');
    const paths = (writes ? rest.slice(-1) : rest.filter((word) => !word.startsWith('-'))).map(unquoted);
    if (!writes && !MAKES_FILES.test(program))
        return false;
    if (paths.some((path) => /^[/~]/.test(path) || external_node_path_.posix.join(directory, path).startsWith('..')))
        return false;
    const source = external_node_path_.posix.join(directory, paths[0] ?? '');
    const root = folder.open(external_node_path_.posix.relative(`/${folder.directory}`, '/') || '.');
    return !/^(?:cp|mv|ln)$/.test(program) || root.has(source);
}
/** The command in a form that works in the sandbox, and that can run twice. */
function commandFor({ words: [program = '', ...rest] }, containers) {
    const others = rest.map((word) => containers.some(({ host }) => host === word) && rest[rest.indexOf(word) - 1] === '-h' ? '"$PGHOST"' : word);
    const start = { mv: 'cp', mkdir: 'mkdir -p', ln: 'ln -f' }[program] ?? program;
    const launcher = /^(?:prisma|knex|sequelize|drizzle)/.test(program)
        ? 'npx '
        : program.endsWith('.py')
            ? 'python '
            : '';
    const quiet = rest.includes('collectstatic') && !rest.some((word) => /^--no-?input$/.test(word)) ? ['--noinput'] : [];
    return launcher + [start, ...others.filter((word) => program !== 'mkdir' || word !== '-p'), ...quiet].join(' ');
}
function inFolder(command, folder, from) {
    return folder === from ? command : `(cd ${(0,stacks_stack/* shellPath */.G9)(external_node_path_.posix.relative(`/${from}`, `/${folder}`))} && ${command})`;
}
function usableVariables(env) {
    const isUsable = ([name, value]) => /^[A-Z_]\w*$/.test(name) && !CI_VARIABLE.test(name) && !/[$`\n]/.test(value) && !/^PG(?:HOST|PORT)$/.test(name);
    return Object.fromEntries(Object.entries(env).filter(isUsable));
}
function exportLine(env) {
    const refersToServer = (value) => SANDBOX_VARIABLES.some((name) => value.includes(`$${name}`));
    const words = Object.entries(env).map(([name, value]) => refersToServer(value) ? `${name}="${value.replace(/["\\]/g, '\\$&')}"` : `${name}=${(0,shlex/* quote */.hD)(value)}`);
    return words.length > 0 ? [`export ${words.join(' ')}`] : [];
}
function aptPackages({ words, conditional }) {
    if (conditional || !/^apt(?:-get)?$/.test(words[0] ?? '') || !words.includes('install'))
        return [];
    return words.slice(words.indexOf('install') + 1).filter((word) => /^[a-z\d][a-z\d.+-]+$/.test(word));
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/prepared.js
const NO_PREPARATION = { setup: [], before: [], services: [] };
/** A stack's commands with the preparation put before them. A probe needs the same, so its command is written out too. */
async function prepared(commands, { setup, before }, folder, probes) {
    const { 'setup-command': install, ...others } = commands;
    const installs = [install ?? [], setup].flat().join(' && ');
    const withSetup = { ...(installs && { 'setup-command': installs }), ...others };
    const testCommand = commands['test-command'];
    if (before.length === 0 || !testCommand)
        return withSetup;
    const probe = await probes?.find(folder, { testCommand, changed: [] });
    return {
        ...withSetup,
        'test-command': [...before, testCommand].join('\n'),
        ...(probe && { 'probe-command': [...before, probe.template].join('\n') }),
    };
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/discover.js








/** For a model to find commands for, when no stack knows the repository. */
const UNKNOWN_PROJECT = {
    name: 'a project of another kind',
    directory: '.',
    hasTests: true,
    toolchain: [],
    settings: {},
    services: [],
    candidates: [{ commands: {}, preparation: NO_PREPARATION }],
};
const AUXILIARY_FOLDER = /(?:^|\/)(?:\.[^/]+|_?examples?|samples?|demos?|docs?|fuzz|bench(?:es|marks?)?|templates?|playgrounds?|_*fixtures?_*|buildSrc)(?:\/|$)/i;
/** Finds every project that has tests, outermost first. If none has, returns the projects at the root. */
async function discover(repository, isInstalled) {
    const found = [];
    const recipeFor = await readRecipes(repository);
    for (const stack of stacks/* PROJECT_KINDS */.Gp) {
        const own = [];
        const nested = (0,stacks_stack/* nestedProjects */.yG)(repository, stack.manifests).filter((directory) => !AUXILIARY_FOLDER.test(directory) && !(0,file_kind/* isKind */.VF)(`${directory}/`, 'test-support', 'installed', 'generated'));
        for (const directory of ['.', ...nested.toSorted()]) {
            const isCovered = own.some((outer) => outer.hasTests &&
                directory.startsWith(folderPrefix(outer)) &&
                outer.covers?.(directory.slice(folderPrefix(outer).length)));
            if (isCovered)
                continue;
            const project = await projectIn(repository.open(directory), stack, await recipeFor(directory, stack), isInstalled);
            if (project)
                own.push(project);
        }
        found.push(...own);
    }
    const tested = found.filter(({ hasTests }) => hasTests);
    return (tested.length > 0 ? tested : found.filter(({ directory }) => directory === '.')).slice(0, settings/* MAX_PROJECTS */.UZ);
}
/** What the project's own CI does comes first. A guess from the manifest alone is the fallback. */
async function projectIn(folder, kind, recipe, isInstalled) {
    const guessed = await kind.detect(folder, stacks_stack/* NO_USAGE */.yJ, isInstalled);
    const detected = (recipe && (await kind.detect(folder, recipe.usage, isInstalled))) ?? guessed;
    if (!detected)
        return null;
    const { setup, before, services } = recipe ?? NO_PREPARATION;
    const first = { commands: detected.settings, preparation: { setup, before, services } };
    const candidatesOf = (project, preparation) => project ? [project.settings, ...(project.alternatives ?? [])].map((commands) => ({ commands, preparation })) : [];
    const all = [...candidatesOf(detected, first.preparation), ...candidatesOf(guessed, { ...NO_PREPARATION, services })];
    const distinct = [...new Map(all.map((candidate) => [JSON.stringify(candidate), candidate])).values()];
    const probes = [...stacks/* STACKS */.Ix.values()].find((stack) => stack === kind)?.probes;
    return {
        ...detected,
        directory: folder.directory,
        settings: await prepared(first.commands, first.preparation, folder, probes),
        services,
        candidates: [first, ...distinct.slice(1)],
        probes,
        ci: recipe ?? undefined,
    };
}
/** The services that any of the projects needs. */
function servicesFor(found) {
    return settings_services/* SERVICE_NAMES */.Z1.filter((name) => found.some(({ services }) => services.includes(name)));
}
function folderPrefix({ directory }) {
    return (0,stacks_folder/* workingDirectoryPrefix */.zg)({ 'working-directory': directory });
}
/** The installations that the packages of a workspace share, as one command for the repository's root. */
function sharedSetup(found) {
    const commands = found.flatMap(({ workspace }) => {
        if (!workspace)
            return [];
        return workspace.directory === '.'
            ? workspace.setup
            : `(cd ${(0,stacks_stack/* shellPath */.G9)(workspace.directory)} && ${workspace.setup})`;
    });
    return commands.length > 0 ? { 'setup-command': [...new Set(commands)].join(' && ') } : {};
}
function projectEntry({ directory, settings }) {
    return { 'working-directory': directory, ...settings };
}
/** The check settings for the config file: top-level keys for a single project, and `projects` for several. */
function checkSettings(found) {
    const [first] = found;
    if (!first)
        return {};
    if (found.length > 1 || first.workspace)
        return { ...sharedSetup(found), projects: found.map(projectEntry) };
    return first.directory === '.' ? first.settings : projectEntry(first);
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/hosts.js
const ON_GITHUB = {
    kind: 'GitHub',
    folder: '.github/workflows',
    secretSteps: ['Store the model key: gh secret set ANTHROPIC_API_KEY'],
};
/** `paths` are the repository's files. Gitea reads only one folder of workflows, so a new folder would stop the others. */
function hostSetup(kind, paths, forks) {
    if (kind === 'GitHub')
        return ON_GITHUB;
    const folders = ['.forgejo/workflows', '.gitea/workflows', '.github/workflows'];
    const botStep = 'Give a bot account write permission here, and store its token as the secret ISSUEGATE_TOKEN. It needs to read its user, and to write issues and the repository.';
    return {
        kind,
        folder: folders.find((folder) => paths.some((path) => path.startsWith(`${folder}/`))) ?? '.gitea/workflows',
        secretSteps: [
            'Store the model key as ANTHROPIC_API_KEY, under Settings, Actions, Secrets.',
            ...(forks ? [botStep] : []),
        ],
    };
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/templates.js




/** Used until the user says where their copy of the action is. */
const PLACEHOLDER_ACTION = 'OWNER/issuegate@v0';
const PERMISSIONS = `permissions:
  contents: read
  issues: write # the list of requirements, and what remains after a merge
  pull-requests: write # the comment
  statuses: write # the commit status to require`;
const NO_APP = { settings: {}, untried: {} };
const yaml = (value) => (0,dist/* stringify */.As)(value, { lineWidth: 0, aliasDuplicateObjects: false });
/** GitHub's Ubuntu runners already have Chrome. */
function installSteps(found, { settings }) {
    const services = settings_services/* SERVICE_NAMES */.Z1.filter((name) => [settings.services].flat().includes(name));
    const packages = services.map((name) => settings_services/* SERVICES */.Bg[name].aptPackage).join(' ');
    const system = [...new Set(found.flatMap(({ ci }) => (ci?.onSameSystem ? ci.systemPackages : [])))].join(' ');
    return [
        { name: 'Install the sandbox', run: `${config_file/* SANDBOX_COMMANDS */.lV.join('\n')}\n` },
        ...(packages ? [{ name: 'Install the services', run: `sudo apt-get install -y -qq ${packages}` }] : []),
        ...(system ? [{ name: 'Install what your CI installs', run: `sudo apt-get install -y -qq ${system}` }] : []),
    ];
}
/** Gitea 1.25 ignores these. */
const JOB_LIMITS = `    # A push cancels the audit of the push before it. No other event cancels a run, or can be cancelled.
    concurrency:
      group: \${{ github.workflow }}-\${{ (github.event.action == 'opened' || github.event.action == 'synchronize') && github.ref || github.run_id }}
      cancel-in-progress: true
    timeout-minutes: 40
`;
/** Gitea cannot run the upload action, and has the evidence page attached to the comment instead. */
const UPLOAD_STEPS = `      - name: Keep the evidence page
        if: \${{ !cancelled() && steps.issuegate.outputs.evidence-path != '' }}
        continue-on-error: true # GitHub Enterprise Server cannot run this action
        uses: actions/upload-artifact@v7
        with:
          name: evidence.html
          path: \${{ steps.issuegate.outputs.evidence-path }}
          archive: false # so that it opens in the browser
          overwrite: true
      - name: Keep the suggested patch
        if: \${{ !cancelled() && steps.issuegate.outputs.patch-path != '' }}
        continue-on-error: true
        uses: actions/upload-artifact@v7
        with:
          name: issuegate-patch-\${{ github.run_attempt }}
          path: \${{ steps.issuegate.outputs.patch-path }}
`;
const CACHE_FOLDER = '${{ runner.temp }}/issuegate-cache';
const CACHE_KEY = 'issuegate-${{ runner.os }}-';
const CACHE_INPUTS = `        with:
          path: ${CACHE_FOLDER}
          key: ${CACHE_KEY}\${{ github.event.pull_request.base.sha }}`;
const RESTORE_STEP = `      - name: Restore what the default branch's setup-command downloaded
        id: downloads
        if: github.event_name == 'pull_request'
        uses: actions/cache/restore@v5
${CACHE_INPUTS}
          restore-keys: ${CACHE_KEY}
`;
const SAVE_STEP = `      - name: Keep those downloads
        if: \${{ !cancelled() && github.event_name == 'pull_request' && steps.downloads.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v5
${CACHE_INPUTS}
`;
// The job is not named issuegate: a check and a status of one name must both pass, and only the status can be updated.
function gateWorkflow(action, found, inputs = {}, app = NO_APP, kind = 'GitHub') {
    const caches = kind === 'GitHub' && found.some(({ settings, workspace }) => settings['setup-command'] ?? workspace);
    return `# Audits each pull request against its issue. Settings are in .github/issuegate.yml.
name: issuegate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled, closed]
  issue_comment:
    types: [created, edited, deleted]
  issues:
    types: [edited]
${kind === 'GitHub' ? '  merge_group:\n' : ''}
${PERMISSIONS}

jobs:
  audit:
    # A comment starts a runner only if it may be a command, or a change to an issue's requirements.
    if: >-
      github.event_name != 'issue_comment' || (
        github.event.issue.state == 'open' && github.event.comment.user.type != 'Bot' && (
          contains(github.event.comment.body, '/issuegate') ||
          contains(github.event.changes.body.from, '/issuegate') ||
          !github.event.issue.pull_request
        )
      )
${kind === 'GitHub' ? JOB_LIMITS : ''}    runs-on: ubuntu-24.04
    steps:
${found.length > 0 || app.settings.app ? `      # Run nothing of the pull request's in a step here: setup-command installs it inside the sandbox.\n${toolchainSteps(found, app)}` : ''}${caches ? RESTORE_STEP : ''}${actionStep(action, { ...inputs, ...(caches && { 'cache-directory': CACHE_FOLDER }) })}
${caches ? SAVE_STEP : ''}${kind === 'GitHub' ? UPLOAD_STEPS : ''}`;
}
function forksWorkflow(action, inputs = {}) {
    return `# Audits pull requests from forks and Dependabot, whose own runs get no key, and sets the same commit status.
# Their code is read and never run: add no checkout here. Each audit can cost up to max-cost.
name: issuegate for forks

on:
  workflow_run:
    workflows: [issuegate]
    types: [completed]

${PERMISSIONS}

jobs:
  audit:
    if: >-
      github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled' && (
        github.event.workflow_run.head_repository.full_name != github.repository ||
        github.event.workflow_run.actor.login == 'dependabot[bot]'
      )
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
${actionStep(action, inputs)}
`;
}
/** On Gitea a fork's jobs cannot set a status, so they use a bot's token. */
function giteaForksWorkflow(action, inputs = {}) {
    return `# Audits pull requests from forks, whose own runs get no key, and sets the same commit status.
# Their code is read and never run: add no checkout here. Each audit can cost up to max-cost.
name: issuegate for forks

on:
  pull_request_target:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled, closed]

jobs:
  audit:
    if: github.event.pull_request.head.repo_id != github.event.pull_request.base.repo_id
    runs-on: ubuntu-24.04
    steps:
${actionStep(action, { 'github-token': '${{ secrets.ISSUEGATE_TOKEN }}', ...inputs })}
`;
}
function configFile(action, found, trackers = '', app = NO_APP) {
    const [, repository, folder, ref] = /^([^/]+\/[^/]+)(.*)@(.+)$/.exec(action) ?? [];
    const schema = ref && `https://raw.githubusercontent.com/${repository}/${ref}${folder}/issuegate.schema.json`;
    const names = [...new Set(found.map(({ name }) => name))].join(', ');
    const { 'setup-command': setup, ...forApp } = app.settings;
    const installs = setup ? { 'setup-command': setup } : {};
    const proves = Boolean(names || forApp.app);
    const appLines = [
        Object.keys(forApp).length > 0 && `\n${yaml(names ? forApp : app.settings)}`,
        app.untried.app &&
            `\n# To have prove start the app and use it, correct this guess and remove the # signs.\n${yaml(app.untried).replace(/^(?=.)/gm, '# ')}`,
    ].filter(Boolean);
    const checks = names
        ? `# For ${names}. Try these with: issuegate measure\n${yaml({ ...checkSettings(found), ...installs })}`
        : forApp.app
            ? '# To give the audit your test results, set this.\n# test-command: make test\n'
            : '# To give the audit your test results, set these and install bubblewrap in the workflow.\n# setup-command: make deps\n# test-command: make test\n';
    return `${schema ? `# yaml-language-server: $schema=${schema}\n` : ''}# The Action reads this file from the default branch.
version: ${config_file/* CONFIG_VERSION */.e8}

# Add partial or unknown for a stricter gate, or say never to only report.
fail-on: [missing${proves ? ', regression' : ''}]

${trackers && `${trackers}\n`}${checks}${appLines.join('')}
${proves ? '' : '# '}prove: true # run the old and the new code: the issue's examples, and a search for regressions
# repair: true # suggest a verified patch for what is unmet
`;
}
function toolchainSteps(found, app) {
    // One version of each toolchain: the outermost project's. Commands name their Python, so several can be installed.
    const keyOf = ({ uses, run, with: inputs }) => [uses, run, inputs?.['python-version']].join();
    const steps = found.flatMap(({ toolchain }) => toolchain);
    const once = steps.filter((step, at) => steps.findIndex((other) => keyOf(other) === keyOf(step)) === at);
    return (0,dist/* stringify */.As)([...once, ...installSteps(found, app)], { lineWidth: 0 }).replace(/^(?=.)/gm, '      ');
}
function actionStep(action, inputs) {
    const more = Object.entries(inputs).map(([name, value]) => `\n          ${name}: ${value}`);
    return `      - id: issuegate
        uses: ${action}${action === PLACEHOLDER_ACTION ? ' # OWNER is the account that hosts your copy of issuegate' : ''}
        with:
          api-key: \${{ secrets.ANTHROPIC_API_KEY }}${more.join('')}`;
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/next-steps.js


function nextSteps({ action, forks, host, trackers, checked, wrote, hasUnsupportedTests, hasModel, modelFlags, }) {
    const sameAction = action === PLACEHOLDER_ACTION ? '' : ` --action ${action}`;
    const failed = checked.filter(({ verified }) => verified?.level === 'failed');
    const noTestRan = hasUnsupportedTests || (failed.length > 0 && failed.length === checked.length);
    const byModel = hasModel
        ? ''
        : ` A model could also propose commands: set ISSUEGATE_API_KEY to its key, delete ${config_file/* DEFAULT_CONFIG_PATH */.Bi}, and run init again.`;
    const fix = hasUnsupportedTests ? 'Write the test commands' : 'Correct the commands that failed';
    return [
        (noTestRan || failed.length > 0) &&
            `${noTestRan ? 'No test ran. ' : ''}${fix} in ${config_file/* DEFAULT_CONFIG_PATH */.Bi}, and try them with: issuegate measure.${byModel}`,
        wrote &&
            action === PLACEHOLDER_ACTION &&
            'Replace OWNER in the new files with the account that hosts your copy of issuegate: it has no published home.',
        ...new Set(checked.map(({ project }) => project.adviceFor?.(project.settings))),
        ...host.secretSteps,
        wrote &&
            modelFlags.length > 0 &&
            `The workflow uses the default model, on Anthropic's API. To use your model there too, store its key in that secret, and add these inputs beside api-key: ${modelFlags.join(', ')}.`,
        ...trackers.steps,
        'Merge these files into the default branch. The config applies from then on.',
        !forks &&
            `If forks${host.kind === 'GitHub' ? ' or Dependabot' : ''} open pull requests here, run: issuegate init --forks${sameAction}${trackers.flags}`,
        !noTestRan && 'Require the commit status "issuegate" in the branch rules, and put .github/ under CODEOWNERS.',
    ].filter((step) => Boolean(step));
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/trackers.js


/** Each tool's own layout, and the glob for its specs. */
const LAYOUTS = [
    [/^specs\/\d[^/]*\/spec\.md$/, 'specs/*/spec.md'],
    [/^\.kiro\/specs\/[^/]+\/(?:requirements|bugfix)\.md$/, '.kiro/specs'],
    [/^openspec\/.*\/spec\.md$/, 'openspec'],
];
/** `paths` are the repository's files. A service counts if it has been given prefixes. */
function trackerSetup(paths, services) {
    const used = services.filter(({ prefixes }) => prefixes.length > 0);
    const specs = LAYOUTS.filter(([layout]) => paths.some((path) => layout.test(path))).map(([, glob]) => glob);
    const settings = {
        ...Object.fromEntries(used.map(({ prefixSetting, prefixes }) => [prefixSetting, prefixes])),
        ...(specs.length > 0 && { 'spec-paths': specs }),
    };
    const chosen = Object.keys(settings).length > 0 ? `# Where else requirements are kept.\n${(0,dist/* stringify */.As)(settings)}` : '';
    // Most feature files are tests, written with the code.
    const gherkin = specs.length === 0 && paths.some((path) => path.endsWith('.feature'));
    const inputs = Object.fromEntries(used.flatMap((service) => Object.entries(service.inputs)));
    const stored = Object.values(inputs).map((value) => value.replace(/^\W+(vars|secrets)\.(\w+)\W+$/, (_, kind, name) => `gh ${kind === 'vars' ? 'variable' : 'secret'} set ${name}`));
    const flags = services.map(({ name, prefixSetting }) => `--${prefixSetting} KEY for ${name}`).join(' or ');
    return {
        inputs,
        prefixes: Object.fromEntries(used.map(({ prefixSetting, prefixes }) => [prefixSetting, `[${prefixes.join(', ')}]`])),
        flags: used.map(({ prefixSetting, prefixes }) => ` --${prefixSetting} ${prefixes.join(',')}`).join(''),
        config: chosen + (gherkin ? "# spec-paths: ['*.feature'] # hold a change to the scenarios that it names or edits\n" : ''),
        steps: [
            used.length > 0
                ? `Store the tracker's sign-in: ${stored.join('; ')}`
                : `If your tickets are not on GitHub, run this again with ${flags}.`,
        ],
    };
}
/**
 * What the user must add to an existing config or workflow, which `init` does not overwrite. Null if nothing is
 * missing.
 */
function stepToComplete(path, text, { inputs, prefixes }) {
    const isConfig = path === config_file/* DEFAULT_CONFIG_PATH */.Bi;
    const lacking = Object.entries(isConfig ? prefixes : inputs).filter(([name]) => !new RegExp(`^\\s*${name}:`, 'm').test(text));
    if (lacking.length === 0)
        return null;
    const lines = lacking.map(([name, value]) => `\n     ${name}: ${value}`).join('');
    return `Add to ${path}${isConfig ? '' : ", under the issuegate step's with"}:${lines}`;
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/unsupported.js
// Tests that `init` can see, but for which it knows no commands.



const ANY_RUNNER = [
    'setup-command: make deps',
    'test-command: make test # must write JUnit XML or TAP',
    'test-report: junit.xml',
];
const USUAL_LINES = {
    '.cs': [
        'setup-command: dotnet restore # the test project needs the package JunitXml.TestLogger',
        'test-command: dotnet test --no-restore --logger junit',
        "test-report: '**/TestResults/*.xml'",
    ],
    '.exs': [
        'setup-command: mix local.hex --force && mix deps.get # the project needs junit_formatter',
        'test-command: mix test --formatter JUnitFormatter',
        "test-report: '_build/test/lib/*/test-junit-report.xml'",
    ],
    '.swift': [
        'setup-command: swift package resolve',
        'test-command: swift test --parallel --xunit-output junit.xml',
        'test-report: junit.xml',
    ],
    '.bats': ['test-command: bats --recursive --formatter junit . > junit.xml', 'test-report: junit.xml'],
};
/** What to tell the user about test files that belong to no known project. Null if there are none. */
function unsupportedTests(paths, configPath) {
    const tests = paths.filter((path) => (0,file_kind/* isKind */.VF)(path, 'test-suite') && !(0,file_kind/* isKind */.VF)(path, 'installed', 'generated'));
    const byExtension = new Map();
    for (const path of tests) {
        const same = byExtension.get(external_node_path_.posix.extname(path)) ?? [];
        same.push(path);
        byExtension.set(external_node_path_.posix.extname(path), same);
    }
    const [most] = [...byExtension].toSorted(([, a], [, b]) => b.length - a.length);
    if (!most)
        return null;
    const [extension, files] = most;
    return [
        `Found ${(0,clip/* count */.U9)(files.length, 'test file')}, such as ${files[0]}. Their stack is not supported by init, so it wrote no commands.`,
        `To have them run, put lines like these in ${configPath}:`,
        ...(USUAL_LINES[extension] ?? ANY_RUNNER).map((line) => `    ${line}`),
    ].join('\n');
}

// EXTERNAL MODULE: ./build/compiled/entry/trust.js
var trust = __webpack_require__(91635);
// EXTERNAL MODULE: ./build/compiled/entry/cli/agents.js
var agents = __webpack_require__(83660);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var text_redact = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/compiled/entry/services.js
var services = __webpack_require__(99405);
// EXTERNAL MODULE: ./build/compiled/entry/cli/output.js
var output = __webpack_require__(93635);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/init-progress.js

const REMINDER_SECONDS = 30;
let reminder;
/** Names the step that starts now, and says from time to time that it is still running. */
function progress(step) {
    (0,output/* progress */.qB)(step);
    endProgress();
    let seconds = 0;
    const remind = () => (0,output/* progress */.qB)(`  still running, after ${(seconds += REMINDER_SECONDS)} seconds`);
    reminder = setInterval(remind, REMINDER_SECONDS * 1000).unref();
}
function endProgress() {
    clearInterval(reminder);
}

;// CONCATENATED MODULE: ./build/compiled/entry/cli/init-app.js
// The part of `init` that tries to start the repository's web app.





async function tryAppIn(clues, checks, checkout) {
    const { tree, root, settings, notices } = checkout;
    const signal = (0,services/* deadlineOf */.G0)(settings);
    if (!clues.isWebApp || (await (0,services/* sandboxFault */.Sg)(settings, signal)))
        return null;
    // A model's commands run only in a sandbox.
    const mayAsk = (0,model_open/* hasCredentials */.L)(settings, process.env) && settings.sandbox !== 'none';
    const redact = (0,text_redact/* redactor */.$p)((0,services/* knownSecrets */.xU)(settings, process.env));
    const models = mayAsk ? (0,model_open/* openModels */.H)(settings, { env: process.env, signal, redact }) : null;
    const openApp = (own) => (0,services/* localApp */.jW)(own, root, signal);
    const tried = await findApp(clues, { tree, settings, checks, asker: models?.asker ?? null, openApp, progress: progress });
    notices.push(...(models?.notices() ?? []));
    return tried;
}

// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/init-report.js
// What `init` prints at its end.



const SHOWN_OUTPUT = 1500;
function report({ checked, tried, unsupported, ...result }, json) {
    const { written, kept, next } = result;
    const notices = [...new Set([unsupported ?? [], result.notices].flat())];
    const projects = checked.map(({ project: { directory, name }, verified }) => ({
        directory,
        stack: name,
        verified: verified && verified.level !== 'failed',
        summary: verified?.summary ?? null,
        output: (0,clip/* clipOutput */.Ew)(verified?.output ?? '', SHOWN_OUTPUT),
    }));
    const app = tried && {
        verified: tried.started,
        summary: tried.summary,
        output: (0,clip/* clipOutput */.Ew)(tried.output, SHOWN_OUTPUT),
    };
    if (json)
        return (0,output/* printJson */.Q2)({ stack: projects[0]?.stack ?? null, projects, ...(app && { app }), ...result, notices });
    const shown = new Set();
    const outcome = ({ verified, summary, output, }) => {
        if (summary === null)
            return [];
        if (output && shown.has(output))
            return ['  ✗ It fails for the same reason.'];
        shown.add(output);
        return [`  ${verified ? '✓' : '✗'} ${summary}`, ...(output ? [output.replace(/^/gm, '    ')] : [])];
    };
    const foundNothing = projects.length === 0 && !app?.verified && !unsupported;
    const lines = [
        ...(foundNothing ? ['Found no tests to run, so the audit will only read.'] : []),
        ...projects.flatMap((project) => [
            `Found ${project.stack}${project.directory === '.' ? '' : ` in ${project.directory}`}.`,
            ...outcome(project),
        ]),
        ...(app ? ['Found a web app.', ...outcome(app)] : []),
        ...notices,
        '',
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which exists. Delete it to have it written again.`),
        '\nNext:',
        ...next.map((step, index) => `${index + 1}. ${step}`),
    ];
    process.stdout.write(`${(0,invisible/* logSafe */.sN)(lines.join('\n'))}\n`);
}

// EXTERNAL MODULE: ./build/compiled/adapters/workspace/services.js
var workspace_services = __webpack_require__(40929);
// EXTERNAL MODULE: ./build/compiled/core/loop/feedback.js
var feedback = __webpack_require__(10616);
// EXTERNAL MODULE: ./build/compiled/core/loop/loop.js + 1 modules
var loop = __webpack_require__(70866);
// EXTERNAL MODULE: ./build/compiled/stages/measure/test-cases.js + 1 modules
var test_cases = __webpack_require__(27474);
// EXTERNAL MODULE: ./build/compiled/core/formats/limits.js
var limits = __webpack_require__(66459);
// EXTERNAL MODULE: ./build/compiled/core/formats/report.js
var formats_report = __webpack_require__(51257);
// EXTERNAL MODULE: ./build/compiled/stages/measure/comparison.js + 1 modules
var comparison = __webpack_require__(35344);
// EXTERNAL MODULE: ./build/compiled/stages/measure/line-hits.js + 1 modules
var line_hits = __webpack_require__(87113);
// EXTERNAL MODULE: ./build/compiled/stages/measure/projects.js
var projects = __webpack_require__(73849);
// EXTERNAL MODULE: ./build/compiled/core/stacks/missing.js
var missing = __webpack_require__(88152);
// EXTERNAL MODULE: ./build/compiled/stages/measure/runs.js
var measure_runs = __webpack_require__(24441);
;// CONCATENATED MODULE: ./build/compiled/jobs/init/verify.js











const MAX_FAILURES = 200_000;
const SHOWN_CAUSE = 1200;
function openRuns(found, { tree, settings, runner }) {
    const [project = { 'working-directory': '.' }] = (0,resolve/* resolveSettings */.Mo)({ projects: [projectEntry(found)] }).projects ?? [];
    const runs = (0,measure_runs/* openCheckRuns */.t)((0,projects/* projectSettings */.tv)(project, settings), (0,projects/* projectRunner */.aK)(project, runner), null);
    runs.setReviewedChange(tree, []);
    return runs;
}
const whereIs = ({ directory }) => (directory === '.' ? '' : ` in ${directory}`);
function without(name, commands) {
    return Object.fromEntries(Object.entries(commands).filter(([key]) => !key.startsWith(`${name}-`)));
}
/** Tries the tests and their coverage. */
async function verify(found, verifying) {
    const { tree, progress } = verifying;
    const runs = openRuns(found, verifying);
    const commands = found.settings;
    progress(`Installing and running the tests${whereIs(found)}: ${commands['test-command']?.split('\n').at(-1)}`);
    const tests = await runs.runnerFor('test')(tree);
    const cases = (0,test_cases/* casesOf */.DS)(tests);
    const passing = cases.filter(({ outcome }) => outcome === 'passed');
    const problem = tests.problem ?? whyNoTestPassed(tests, cases);
    const failing = (0,formats_report/* countOutcomes */.XF)(cases).failed;
    const messages = cases.flatMap(({ outcome, message }) => (outcome === 'failed' ? message : []));
    const result = {
        settings: commands,
        passing,
        failures: problem || failing > 0 ? [...new Set(messages), tests.output].join('\n').slice(-MAX_FAILURES) : '',
        isTrusted: failing > 0 || !(0,comparison/* commandFailed */.n6)(tests),
        installFailed: problem?.startsWith('setup-command') ?? false,
        timedOut: tests.timedOut,
    };
    if (problem) {
        const packages = found.ci?.systemPackages ?? [];
        const byCi = packages.length > 0 ? ` Its CI installs these system packages first: ${packages.join(' ')}.` : '';
        const hasSubmodules = (await tree.paths()).includes('.gitmodules');
        const hint = hasSubmodules ? ' If it needs a submodule, fetch that in setup-command: a scratch copy has none.' : '';
        const output = (0,clip/* failureLines */.w7)(result.failures, SHOWN_CAUSE) || tests.output;
        return { ...result, level: 'failed', summary: problem + byCi + hint, output };
    }
    const notes = cases.length === 0 ? ['the tests pass, by exit code alone'] : [(0,clip/* count */.U9)(cases.length, 'test')];
    if (failing > 0)
        notes.push(`${failing} already failing`);
    if (failing === 0 && (0,comparison/* commandFailed */.n6)(tests))
        notes.push(`but the command exits with ${tests.exitCode}, so measure will not trust it`);
    const passed = { ...result, level: cases.length > 0 ? 'named' : 'exit-code', output: '' };
    if (!commands['coverage-report'])
        return { ...passed, summary: `${notes.join(', ')}.` };
    const run = await runs.runnerFor('coverage')(tree);
    const { linesFound } = (0,formats_report/* countLines */.lt)((await (0,line_hits/* hitsByPath */.VK)(run, tree, found.directory)).values());
    const fault = run.problem ?? (linesFound > 0 ? null : 'Its report has no line of any tracked file.');
    return fault === null
        ? { ...passed, summary: `${notes.join(', ')}, coverage read.` }
        : {
            ...passed,
            settings: without('coverage', commands),
            summary: `${notes.join(', ')}. Coverage is left out. ${fault}`,
        };
}
/** Tries the linter of commands whose tests ran, and leaves it out if it does not work. */
async function verifyLint(found, { settings, summary }, verifying) {
    const command = settings['lint-command'];
    if (!command)
        return { settings, summary };
    verifying.progress(`Running the linter${whereIs(found)}: ${command}`);
    const run = await openRuns({ ...found, settings }, verifying).runnerFor('lint')(verifying.tree);
    const findings = run.reports.flatMap((report) => report.findings).length;
    const fault = run.problem ?? (findings === 0 && (0,comparison/* commandFailed */.n6)(run) ? `${command} fails already.` : null);
    if (fault !== null)
        return { settings: without('lint', settings), summary: `${summary} Lint is left out. ${fault}` };
    return { settings, summary: `${summary} ${findings > 0 ? (0,clip/* count */.U9)(findings, 'lint finding') : 'Lint is clean'}.` };
}
function whyNoTestPassed(run, cases) {
    if (run.reports.length === 0 ? !(0,comparison/* commandFailed */.n6)(run) : cases.some(({ outcome }) => outcome === 'passed'))
        return null;
    const failure = cases.find(({ outcome }) => outcome === 'failed');
    const remedy = (0,missing/* remedyFromOutput */.Y)(`${failure?.message}\n${run.output}`) ??
        (failure ? `The first failure: ${firstFailureLine(failure.message)}` : '');
    const what = run.reports.length === 0 ? `The tests exited with ${run.exitCode}.` : failure ? 'No test passed.' : 'No test ran.';
    return `${what} ${remedy}`.trim();
}
function firstFailureLine(message) {
    const [line = ''] = ((0,clip/* failureLines */.w7)(message, limits/* MAX_MESSAGE_LENGTH */.uv) || message).split('\n');
    return `${(0,clip/* clipEnd */.Oq)(line.replace(/^E {3}/, '').trim(), 300)}.`;
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/propose.js














const MAX_ROUNDS = 4;
const propose_MAX_LISTED = 300;
const MAX_SAMPLED = 10;
/** Files that show how a project is tested, the most useful first. */
const propose_INFORMATIVE_FILES = [
    WORKFLOW_FILE,
    /^\.(?:travis|circleci\/config)\.yml$/,
    /(?:^|\/)(?:contributing|development|hacking|testing)(?:\.\w+)?$/i,
    /^(?:(?:gnu)?makefile|justfile|tox\.ini|noxfile\.py|cmakelists\.txt|gemfile|composer\.json|package\.json|pyproject\.toml|pom\.xml)$/i,
    /^readme(?:\.\w+)?$/i,
];
const propose_SYSTEM = `Work out the shell commands that install a project and run its tests, from its CI workflows, its contributing guide and its files.

They run under bash in a fresh copy of the repository, in a sandbox on Linux. There is no root, no Docker and no system package manager. Only setup-command has the network, and whatever it installs must go into the copy or into $HOME.
"services" are started empty before test-command, on their usual ports at 127.0.0.1, and set these variables: ${settings_services/* VARIABLES_BY_SERVICE */.u$}. PostgreSQL accepts any password. Create users, databases and tables at the start of test-command.
test-command must run the project's own tests and have the runner write a report that names each: JUnit XML, TAP, Jest's JSON, the output of go test -json or of cargo test. Never write the report by other means, and never edit the project's files.
Add coverage only if it costs little: the same command writes lcov, Cobertura, JaCoCo or a Go profile.

Reply with JSON: "setup-command" (null for none), "test-command", "test-report" (a glob), "coverage-report" (a glob, or null), "services" (a list), and "give-up": null, or the reason why these tests cannot run so.`;
const propose_optional = schemas/* string */.YjP().nullish();
const propose_replySchema = schemas/* object */.Ikc({
    'setup-command': propose_optional,
    'test-command': propose_optional,
    'test-report': propose_optional,
    'coverage-report': propose_optional,
    services: schemas/* array */.YOg(schemas/* enum */.k5n(settings_services/* SERVICE_NAMES */.Z1)).default([]),
    'give-up': propose_optional,
});
/** Asks the model for commands until some are shown to run the project's tests. Returns the reason if none do. */
async function propose(found, tried, proposing) {
    const { asker, signal, tree } = proposing;
    const context = await projectContext(found, tree, asker.room * 0.6);
    const failure = tried &&
        `${JSON.stringify({ ...tried.settings, services: found.services })}\n${tried.summary}\n${(0,clip/* clipOutput */.Ew)(tried.output, 3000)}`;
    let accepted;
    const { reason } = await (0,loop/* runLoop */.y)({
        criteria: [{ name: 'runs', weight: 1, description: '' }],
        maxIterations: MAX_ROUNDS,
        targetScore: 10,
        signal,
        identity: (draft) => JSON.stringify(draft),
        essence: (draft) => JSON.stringify(draft),
        async generate(history) {
            const prompt = (0,text_prompt/* paragraphs */.q)(`The commands run in the folder ${found.directory}.`, context, failure && (0,text_prompt/* section */.u)('usual-commands-that-did-not-do', failure), (0,feedback/* describeHistory */.aq)(history, (draft) => JSON.stringify(draft), asker.room * 0.2));
            const subject = [tree.id, found.directory, history.map(({ draft }) => draft)];
            const answer = await asker.json({ purpose: 'commands', subject, system: propose_SYSTEM, prompt, tools: (0,tools/* repositoryTools */.UP)(tree) }, propose_replySchema);
            if (!answer.ok)
                return { kind: 'fault', fault: answer.fault };
            const { 'give-up': why, services, ...commands } = answer.value;
            if (why || !commands['test-command']?.trim())
                return { kind: 'gave-up', reason: why || 'It proposed no test command.' };
            return {
                kind: 'draft',
                draft: { ...Object.fromEntries(Object.entries(commands).filter(([, value]) => value?.trim())), services },
            };
        },
        async verify({ services, ...settings }) {
            const { passed, result } = await attempt({ ...found, settings, services }, proposing);
            if (passed)
                accepted = { ...result, services };
            return { gates: [{ name: 'tests', passed, summary: result.summary, detail: result.output }] };
        },
        // No critic is needed: commands that run real tests are good enough.
        criticise: () => Promise.resolve({
            ok: true,
            value: { defects: [], scores: [{ criterion: 'runs', score: 10 }], veto: null },
        }),
        onRound: ({ number, gates }) => proposing.progress(`Proposal ${number}: ${gates[0]?.summary}`),
    });
    return accepted ?? reason.replace(' Raise max-iterations to go further.', '');
}
async function attempt(found, proposing) {
    const { projects } = (0,resolve/* resolveSettings */.Mo)({ projects: [projectEntry(found)] });
    const runner = proposing.openRunner({ ...proposing.settings, projects, services: found.services });
    try {
        const result = await verify(found, { ...proposing, runner });
        const refused = (summary) => ({ passed: false, result: { ...result, summary } });
        if (result.level !== 'named')
            return refused(result.level === 'failed' ? result.summary : 'No report names a test.');
        const isReal = await areRealTests(found, result.passing, { ...proposing, runner });
        return isReal ? { passed: true, result } : refused("The report does not come from running the repository's tests.");
    }
    finally {
        runner.close();
    }
}
/**
 * Checks that the report comes from real tests. A real test stops passing when the files that contain its name are
 * emptied.
 */
async function areRealTests(found, passing, { runner, ...verifying }) {
    for (const test of passing.slice(0, MAX_SAMPLED)) {
        const [word] = (test.name.match(/[\p{L}\d_]+/gu) ?? []).toSorted((a, b) => b.length - a.length);
        const { matches } = word ? await verifying.tree.search(word) : { matches: [] };
        const filesWithName = matches.filter(({ path }) => !(0,file_kind/* isKind */.VF)(path, 'prose', 'workflow', 'check-settings'));
        if (filesWithName.length === 0)
            continue;
        const files = Object.fromEntries(filesWithName.map(({ path }) => [path, '']));
        const withEmptiedFiles = { run: (request) => runner.run({ ...request, files }) };
        const again = await verify(found, { ...verifying, runner: withEmptiedFiles, progress: () => { } });
        return !again.passing.some((other) => (0,test_cases/* testName */.UU)(other) === (0,test_cases/* testName */.UU)(test));
    }
    return false;
}
async function projectContext({ directory }, tree, room) {
    const repository = await (0,stacks_folder/* openFolder */.NE)(tree, '');
    const folder = repository.open(directory);
    const paths = propose_INFORMATIVE_FILES.flatMap((pattern) => [
        ...folder.paths
            .filter((path) => pattern.test(path))
            .map((path) => (0,stacks_folder/* workingDirectoryPrefix */.zg)({ 'working-directory': directory }) + path),
        ...repository.paths.filter((path) => pattern.test(path)),
    ]);
    const chosen = [...new Set(paths)].slice(0, 12);
    const texts = await Promise.all(chosen.map(async (path) => (0,text_prompt/* section */.u)('file', `${path}\n${(0,clip/* clipMiddle */.e9)(await repository.read(path), Math.min(8000, room / (chosen.length + 1)))}`)));
    const shallowFirst = folder.paths.toSorted((a, b) => a.split('/').length - b.split('/').length).slice(0, propose_MAX_LISTED);
    return (0,text_prompt/* paragraphs */.q)((0,text_prompt/* section */.u)('paths', (0,clip/* clipEnd */.Oq)(shallowFirst.toSorted().join('\n'), room / (chosen.length + 1))), ...texts);
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/remedies.js




const REFUSED = String.raw `(?:refused|could not connect|connection (?:to server|failed)|Can't reach)`;
const unreachable = (port) => new RegExp(`${REFUSED}.{0,200}\\b${port}\\b|\\b${port}\\b.{0,200}${REFUSED}`, 'is');
const SAMPLE_ENV = /^\.env[.-](?:example|sample|template|dist)$|^(?:example|sample)\.env$/;
/** Each tool's sign in a project, and the command that creates the tables. */
const MIGRATIONS = [
    [/^alembic\.ini$/, () => [USE_VENV, 'alembic upgrade head']],
    [/^migrations\/alembic\.ini$/, () => [USE_VENV, 'flask db upgrade']],
    [/^prisma\/schema\.prisma$/, () => ['npx prisma migrate deploy']],
    [/^knexfile\.\w+$/, () => ['npx knex migrate:latest']],
    [/^\.sequelizerc$/, () => ['npx sequelize-cli db:migrate']],
    [/\.up\.sql$/, (path) => [`cat ${(0,stacks_stack/* shellPath */.G9)(path.replace(/[^/]*$/, '') || './')}*.up.sql | psql --quiet`]],
];
/** The preparation with one more step, or null if the output suggests none that is new. */
function nextPreparation(output, tried, commands, folder) {
    const { setup, before, services } = tried;
    const missing = (what) => new RegExp(`${what} \\\\?"(\\w[\\w-]*)\\\\?" does not exist`).exec(output)?.[1];
    const [role, database] = [missing('role'), missing('database')];
    const manage = /\S*python\b.*? (\S*manage\.py) test/.exec(commands['test-command'] ?? '')?.[1] ?? 'manage.py';
    const sample = folder.has('.env') ? undefined : folder.paths.find((path) => SAMPLE_ENV.test(path));
    const migration = MIGRATIONS.flatMap(([sign, run]) => folder.paths
        .filter((path) => sign.test(path))
        .slice(0, 1)
        .map(run))[0];
    // A migration goes into the database that is created last.
    const own = before.map(databaseIn).findLast(Boolean);
    const first = (line) => ({ ...tried, before: [...new Set([line, ...before])] });
    const last = (...lines) => ({ ...tried, before: [...new Set([...before, ...lines])] });
    const options = [
        unreachable(5432).test(output) && { ...tried, services: [...new Set([...services, 'postgres'])] },
        unreachable(6379).test(output) && { ...tried, services: [...new Set([...services, 'redis'])] },
        role && first(createRole(role)),
        database && first(createDatabase(database)),
        migration &&
            /relation \\?"[\w.]+\\?" does not exist|no such table/.test(output) &&
            last(...migration.map((line) => (own && line.includes('psql') ? `${line} ${own}` : line))),
        /Missing staticfiles manifest entry/.test(output) && last(`.venv/bin/python ${manage} collectstatic --noinput`),
        /SECRET_KEY/.test(output) && first(`export SECRET_KEY=${DUMMY_SECRET}`),
        sample &&
            /\benv(?:ironment)?\b|KeyError|ImproperlyConfigured|validation error/i.test(output) && {
            ...tried,
            setup: [...new Set([...setup, `cp ${(0,stacks_stack/* shellPath */.G9)(sample)} .env`])],
        },
    ];
    return (options.find((option) => Boolean(option) && JSON.stringify(option) !== JSON.stringify(tried)) ?? null);
}
/** Lets a native addon be compiled against the installed Node, so that no headers are downloaded. */
const LOCAL_HEADERS = 'export npm_config_nodedir="$(node -p "path.resolve(process.execPath, \'../..\')")"';
/** A sign in the output of a failed install, and the change that answers it. Each change can be made only once. */
const INSTALL_REMEDIES = [
    [/\bERESOLVE\b/, (setup) => setup.replace(/\bnpm (?:ci|install)(?! --(?:legacy|global))/g, '$& --legacy-peer-deps')],
    [/can only install packages when/, (setup) => setup.replace(/\bnpm ci\b/, 'npm install')],
    [/gyp ERR!/, (setup) => (setup.includes(LOCAL_HEADERS) ? setup : `${LOCAL_HEADERS} && ${setup}`)],
];
/** The commands with an install that answers the failures in `output`. The same commands if there is no answer. */
function withBetterInstall(output, commands) {
    const setup = commands['setup-command'];
    if (!setup)
        return commands;
    const better = INSTALL_REMEDIES.reduce((text, [sign, change]) => (sign.test(output) ? change(text) : text), setup);
    return better === setup ? commands : { ...commands, 'setup-command': better };
}

;// CONCATENATED MODULE: ./build/compiled/jobs/init/search.js




const MAX_REMEDIES = 6;
/** The best result. If no test passed, the one that came furthest with the most likely commands. */
async function searchCommands(project, options) {
    const folder = await (0,stacks_folder/* openFolder */.NE)(options.tree, project.directory);
    const failedInstalls = new Map();
    const installOutput = () => [...failedInstalls.values()].join('\n');
    const attempt = async (commands, preparation) => {
        const { services } = preparation;
        const settings = await prepared(commands, preparation, folder, project.probes);
        const result = await verify({ ...project, settings }, { ...options, runner: options.runnerWith(services) });
        if (result.installFailed)
            failedInstalls.set(commands['setup-command'] ?? '', result.failures);
        return { ...result, services };
    };
    /** An install that only leaves out a coverage tool would fail again, unless that tool was the cause. */
    const wouldFail = ({ 'setup-command': setup = '' }) => [...failedInstalls].some(([failed, output]) => failed === setup || (failed.startsWith(setup) && !/\bc8\b|coverage/.test(output)));
    async function improve(candidate) {
        let { commands, preparation } = candidate;
        let best = await attempt(commands, preparation);
        let latest = best;
        for (let round = 0; round < MAX_REMEDIES && latest.failures !== ''; round++) {
            const better = withBetterInstall(installOutput(), commands);
            const next = latest.installFailed ? null : nextPreparation(latest.failures, preparation, commands, folder);
            if (better === commands && !next)
                break;
            [commands, preparation] = [better, next ?? preparation];
            latest = await attempt(commands, preparation);
            if (isBetter(latest, best))
                best = latest;
        }
        return best;
    }
    const [first, ...others] = project.candidates;
    let best = await improve(first);
    for (const candidate of others) {
        // A limit that stopped one try would stop the next too.
        if ((best.level !== 'failed' && best.isTrusted) || best.timedOut)
            break;
        const commands = withBetterInstall(installOutput(), candidate.commands);
        if (wouldFail(commands))
            continue;
        const result = await improve({ ...candidate, commands });
        if (isBetter(result, best))
            best = result;
    }
    if (best.level === 'failed')
        return best;
    return { ...best, ...(await verifyLint(project, best, { ...options, runner: options.runnerWith(best.services) })) };
}
function isBetter(result, best) {
    const rank = ({ level, passing, isTrusted, installFailed }) => level === 'failed' ? -Number(installFailed) : 1 + 2 * passing.length + Number(isTrusted);
    return rank(result) > rank(best);
}

;// CONCATENATED MODULE: ./build/compiled/entry/cli/init-tests.js
// The part of `init` that tries the repository's test commands.











const init_tests_MAX_PROPOSALS = 3;
async function tryTests(found, checkout) {
    const { tree, root, notices } = checkout;
    const signal = (0,services/* deadlineOf */.G0)(checkout.settings);
    const hasModel = (0,model_open/* hasCredentials */.L)(checkout.settings, process.env);
    const checked = found.map((project) => ({ project, verified: null }));
    if (found.length === 0 && !hasModel)
        return checked;
    const fault = await (0,services/* sandboxFault */.Sg)(checkout.settings, signal);
    if (fault) {
        notices.push(fault);
        return checked;
    }
    const { 'setup-command': shared, projects } = (0,resolve/* resolveSettings */.Mo)({
        ...sharedSetup(found),
        projects: found.map(projectEntry),
    });
    const settings = { ...checkout.settings, 'setup-command': shared };
    const openRunner = (own) => (0,services/* localRunner */.iL)({ ...own, services: installedServices(own.services, checkout) }, root, signal);
    // Projects that need the same services share a runner, and so share their workspace's install.
    const runners = new Map();
    const runnerWith = (services) => {
        const runner = runners.get(services.join()) ?? openRunner({ ...settings, projects, services });
        runners.set(services.join(), runner);
        return runner;
    };
    try {
        for (const each of checked) {
            const { services, ...verified } = await searchCommands(each.project, { tree, settings, progress: progress, runnerWith });
            Object.assign(each, { project: { ...each.project, settings: verified.settings, services }, verified });
        }
        notices.push(...[...runners.values()].flatMap((runner) => runner.notices()));
    }
    finally {
        for (const runner of runners.values())
            runner.close();
    }
    const lacking = found.length > 0
        ? checked.filter(({ verified }) => verified?.level !== 'named')
        : [{ project: UNKNOWN_PROJECT, verified: null }];
    if (!hasModel || lacking.length === 0)
        return checked;
    if (settings.sandbox === 'none') {
        notices.push('No model was asked for commands, since its commands run only in a sandbox.');
        return checked;
    }
    const redact = (0,text_redact/* redactor */.$p)((0,services/* knownSecrets */.xU)(settings, process.env));
    const models = (0,model_open/* openModels */.H)(settings, { env: process.env, signal, redact });
    const { name, asker } = models;
    for (const each of lacking.slice(0, init_tests_MAX_PROPOSALS)) {
        const { project, verified } = each;
        const where = whereIs(project);
        progress(`Asking ${name} how to run the tests${where}`);
        const proposal = await propose(project, verified, { tree, settings, progress: progress, asker, signal, openRunner });
        if (typeof proposal === 'string') {
            notices.push(`The model found no commands that run the tests${where}. ${proposal}`);
            continue;
        }
        const summary = `${proposal.summary} A model proposed these commands: read them, and add their toolchain to the workflow.`;
        each.verified = { ...proposal, summary };
        each.project = { ...project, settings: proposal.settings, services: proposal.services };
        if (found.length === 0)
            checked.push(each);
    }
    notices.push(...models.notices());
    return checked;
}
/** Those that this machine has. A notice says what to install for each of the others. */
function installedServices(names, { root, notices }) {
    return names.filter((name) => {
        try {
            return (0,workspace_services/* findServicePrograms */.wv)([name], process.env, root);
        }
        catch (error) {
            if (!(error instanceof setup_error/* SetupError */.w3))
                throw error;
            notices.push(error.message);
            return false;
        }
    });
}

// EXTERNAL MODULE: ./build/compiled/entry/cli/options.js
var cli_options = __webpack_require__(53118);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/init.js































const ACTION_REF = /^(?:https?:\/\/[\w.:-]+\/)?\w[\w.-]*\/[\w./-]+@\w[\w./-]*$/;
function addInitCommand(program) {
    const command = program
        .command('init')
        .description("Write this repository's workflow and config, and try its commands once; never overwrites")
        .option('--action <ref>', 'Where your copy of the action is, as owner/repo@ref', PLACEHOLDER_ACTION)
        .option('--forks', 'Also write the workflow that audits forks and Dependabot')
        .addOption((0,agents.agentOption)('Only register the server, the hook and a skill with this coding agent').conflicts('forks'))
        .option('--no-verify', 'Do not run the commands')
        .option('--json', 'Print the result as JSON')
        .addHelpText('after', '\n--sandbox is remembered for this checkout. A model is asked only when the usual commands report no test, or do not start the app.');
    (0,cli_options/* addSettings */.PJ)(command, (0,tickets/* ticketServices */.Vi)((0,resolve/* resolveSettings */.Mo)({}), {}).map(({ prefixSetting }) => prefixSetting));
    (0,cli_options/* addSettingGroups */._A)(command, ['Sandbox', 'Model', 'Limits']);
    command.action((options) => options.agent ? (0,agents.initAgent)(options.agent, options.json) : init(options, (0,cli_options/* givenSettings */.j)(command)));
}
async function init(options, given) {
    const { action } = options;
    if (!ACTION_REF.test(action))
        throw new setup_error/* SetupError */.w3('Give --action as owner/repo@ref, such as my-org/issuegate@v0.');
    const root = await (0,change/* repositoryRoot */.Hn)(process.cwd());
    const settings = (0,resolve/* resolveSettings */.Mo)((0,trust/* withSavedSandboxChoice */.E)(given, root, process.env));
    const notices = [];
    if (given.sandbox) {
        const mark = (0,trust/* rememberSandbox */.p)(settings.sandbox, root, process.env);
        if (settings.sandbox === 'none')
            notices.push(`Commands in this checkout now run with no sandbox; ${mark} says so. To undo it: issuegate init --sandbox bubblewrap`);
    }
    const kind = await hostKind(root, notices);
    const { tree, withheld, close } = await (0,snapshot/* openFolderTree */.x)(root);
    const host = hostSetup(kind, await tree.paths(), options.forks === true);
    const [gatePath, forksPath] = [`${host.folder}/issuegate.yml`, `${host.folder}/issuegate-forks.yml`];
    const forForks = kind === 'GitHub' ? forksWorkflow : giteaForksWorkflow;
    const filesFor = (found, trackers, app) => Object.entries({
        [gatePath]: gateWorkflow(action, found, trackers.inputs, app, kind),
        ...(options.forks && { [forksPath]: forForks(action, trackers.inputs) }),
        [config_file/* DEFAULT_CONFIG_PATH */.Bi]: configFile(action, found, trackers.config, app),
    });
    try {
        const repository = await (0,stacks_folder/* openFolder */.NE)(tree, '');
        const found = await discover(repository, (name) => (0,find_program/* findProgram */.K)(name, process.env, root) !== undefined);
        const trackers = trackerSetup(await tree.paths(), (0,tickets/* ticketServices */.Vi)(settings, {}));
        let clues = await findAppClues(repository, servicesFor(found));
        let app = null;
        // Written first, so that they are there however the run ends.
        const written = [];
        const kept = [];
        for (const [path, text] of filesFor(found, trackers, appSetup(clues, app)))
            (create(root, path, text) ? written : kept).push(path);
        for (const path of [config_file/* DEFAULT_CONFIG_PATH */.Bi, gatePath, forksPath]) {
            // The tree is from before the writing, so it has only the files that were kept.
            const text = await (0,stacks_folder/* readText */.yR)(tree, path);
            const step = text && stepToComplete(path, text, trackers);
            if (step)
                trackers.steps.push(step);
        }
        let checked = found.map((project) => ({ project, verified: null }));
        // A first run without a sandbox could not try the commands. Try them now if --sandbox is given and the config is unedited.
        const isUntried = given.sandbox &&
            (await (0,stacks_folder/* readText */.yR)(tree, config_file/* DEFAULT_CONFIG_PATH */.Bi)) === configFile(action, found, trackers.config, appSetup(clues, app));
        if (options.verify && (written.includes(config_file/* DEFAULT_CONFIG_PATH */.Bi) || isUntried)) {
            notices.push(...(0,secret_files/* withheldNotice */.Q_)(withheld));
            const checkout = { tree, root, settings, notices };
            checked = await tryTests(found, checkout);
            const projects = checked.map(({ project }) => project);
            clues = await findAppClues(repository, servicesFor(projects));
            const rewrite = () => {
                const files = filesFor(projects, trackers, appSetup(clues, app));
                for (const [path, text] of files)
                    if (written.includes(path))
                        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text);
            };
            // Starting the app can take minutes. An interruption then must not lose the commands that worked.
            rewrite();
            // The app needs the same install as the tests.
            if (!checked.some(({ project, verified }) => project.directory === '.' && verified?.installFailed))
                app = await tryAppIn(clues, checkSettings(projects), checkout);
            rewrite();
        }
        const forks = options.forks || (await (0,stacks_folder/* readText */.yR)(tree, forksPath)) !== '';
        const isNew = written.includes(config_file/* DEFAULT_CONFIG_PATH */.Bi);
        const unsupported = isNew && checked.length === 0 ? unsupportedTests(repository.paths, config_file/* DEFAULT_CONFIG_PATH */.Bi) : null;
        notices.push(...(await ignoredNotices(root, written)));
        const next = nextSteps({
            action,
            forks,
            host,
            trackers,
            checked,
            wrote: written.length > 0,
            hasUnsupportedTests: unsupported !== null,
            hasModel: (0,model_open/* hasCredentials */.L)(settings, process.env),
            modelFlags: ['provider', 'base-url', 'model'].filter((name) => given[name] !== undefined),
        });
        report({ checked, tried: app, unsupported, written, kept, notices, next }, options.json === true);
    }
    finally {
        endProgress();
        close();
    }
}
/** GitHub, unless the remote named origin turns out to be something else. */
async function hostKind(root, notices) {
    const origin = await (0,address/* originRepository */.Vp)(root).catch(() => null);
    if (!origin)
        return 'GitHub';
    const { openHost } = await Promise.all(/* import() */[__webpack_require__.e(1267), __webpack_require__.e(290), __webpack_require__.e(4571), __webpack_require__.e(5921), __webpack_require__.e(2992)]).then(__webpack_require__.bind(__webpack_require__, 65921));
    const host = await openHost((0,address/* addressOf */.ci)(origin, undefined, process.env), process.env).catch(causes/* faultFrom */.Fx);
    if (!('cause' in host))
        return host.kind;
    const notice = `${host.reason} The workflow is written for GitHub.`;
    // This comes before any command runs, so that nobody waits for a workflow that cannot work.
    (0,output/* progress */.qB)(notice);
    notices.push(notice);
    return 'GitHub';
}
async function ignoredNotices(root, written) {
    const ignored = written.length > 0 ? await (0,git/* git */.$Y)(['check-ignore', '--', ...written], { cwd: root, allow: [1, 128] }) : '';
    const paths = ignored.split('\n').filter(Boolean).join(' ');
    return paths
        ? [`git ignores what was written, so a plain commit would leave it out. Add it with: git add --force ${paths}`]
        : [];
}
/** Creates the file. Returns false if the path already exists. */
function create(root, path, text) {
    const target = (0,external_node_path_.join)(root, path);
    try {
        if ((0,external_node_fs_.lstatSync)(target, { throwIfNoEntry: false }))
            return false;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
        (0,external_node_fs_.writeFileSync)(target, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        const { code } = error;
        throw new setup_error/* SetupError */.w3(`Cannot write ${path} (${code}). Make ${(0,external_node_path_.dirname)(path)} a folder that you can write to.`);
    }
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
