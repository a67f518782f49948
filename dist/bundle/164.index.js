export const id = 164;
export const ids = [164,660];
export const modules = {

/***/ 90876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ AGENTS)
/* harmony export */ });
/** The coding agents that we know. `next` is what their user still has to do once we are registered. */
const AGENTS = {
    claude: { showsMessages: true, next: 'Start Claude Code here, and approve the issuegate server when it asks.' },
    codex: { showsMessages: true, next: 'Start Codex here, trust the project, and trust the hook under /hooks.' },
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
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _core_settings_agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90876);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43560);
/* harmony import */ var _adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43161);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53118);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93635);






const BASE = [
    '--base <ref>',
    'What the work is compared with, and where the config is read (default: the main branch)',
];
function agentOption(description) {
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--agent <name>', description).choices(Object.keys(_core_settings_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENTS */ .j));
}
function addAgentCommands(program) {
    const mcp = program
        .command('mcp')
        .description('Serve requirements, audit, measure and critique to a coding agent, over stdio')
        .option(...BASE)
        .action(async ({ base }) => {
        // A wrong flag shows now, and not at the first call.
        (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveSettings */ .Mo)((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .givenSettings */ .j)(mcp));
        (await Promise.all(/* import() */[__webpack_require__.e(267), __webpack_require__.e(403), __webpack_require__.e(209), __webpack_require__.e(871)]).then(__webpack_require__.bind(__webpack_require__, 6871))).serve((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .givenSettings */ .j)(mcp), base);
    });
    (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .addAuditSettings */ .oA)((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .addSettings */ .PJ)(mcp, ['issue']));
    const hook = program
        .command('hook')
        .description("A coding agent's stop hook: sends it back while the task is not done; always exits with 0")
        .addOption(agentOption('Whose stop event is on standard input').default('claude'))
        .option(...BASE)
        .action(async ({ agent, base }) => {
        const { answerStop } = await Promise.all(/* import() */[__webpack_require__.e(267), __webpack_require__.e(209), __webpack_require__.e(580)]).then(__webpack_require__.bind(__webpack_require__, 6199));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printJson */ .Q2)(await answerStop(agent, (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .givenSettings */ .j)(hook), base));
    });
    (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .addAuditSettings */ .oA)((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .addSettings */ .PJ)(hook, ['issue']));
}
async function initAgent(agent, json = false) {
    const { registerAgent } = await Promise.all(/* import() */[__webpack_require__.e(515), __webpack_require__.e(374)]).then(__webpack_require__.bind(__webpack_require__, 69374));
    const { written, kept, next } = registerAgent(agent, await (0,_adapters_workspace_change_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryRoot */ .Hn)(process.cwd()), process.env);
    if (json)
        return (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printJson */ .Q2)({ written, kept, next });
    const lines = [
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which has it already.`),
        '\nNext:',
        ...next.map((step, index) => `${index + 1}. ${step}`),
    ];
    process.stdout.write(`${lines.join('\n')}\n`);
}


/***/ }),

/***/ 78164:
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
// EXTERNAL MODULE: ./build/compiled/core/stacks/folder.js
var stacks_folder = __webpack_require__(28866);
// EXTERNAL MODULE: ./build/compiled/core/settings/settings.js
var settings = __webpack_require__(78991);
// EXTERNAL MODULE: ./build/compiled/core/stacks/file-kind.js
var file_kind = __webpack_require__(86407);
// EXTERNAL MODULE: ./build/compiled/core/stacks/stack.js
var stacks_stack = __webpack_require__(82208);
// EXTERNAL MODULE: ./build/compiled/core/stacks/stacks.js + 14 modules
var stacks = __webpack_require__(70006);
;// CONCATENATED MODULE: ./build/compiled/jobs/init/discover.js





const AUXILIARY_FOLDER = /(?:^|\/)(?:\.[^/]+|_?examples?|samples?|demos?|docs?|fuzz|bench(?:es|marks?)?|templates?|playgrounds?|_*fixtures?_*|buildSrc)(?:\/|$)/i;
/** Finds every project that has tests, outermost first. If none has, returns the projects at the root. */
async function discover(repository, isInstalled) {
    const found = [];
    for (const stack of stacks/* STACKS */.Ix.values()) {
        const own = [];
        const nested = (0,stacks_stack/* nestedProjects */.yG)(repository, stack.manifests).filter((directory) => !AUXILIARY_FOLDER.test(directory) && !(0,file_kind/* isKind */.VF)(`${directory}/`, 'test-support', 'installed', 'generated'));
        for (const directory of ['.', ...nested.toSorted()]) {
            const isCovered = own.some((outer) => outer.hasTests &&
                directory.startsWith(folderPrefix(outer)) &&
                outer.covers?.(directory.slice(folderPrefix(outer).length)));
            const detected = isCovered ? null : await stack.detect(repository.open(directory), isInstalled);
            if (detected)
                own.push({ ...detected, directory });
        }
        found.push(...own);
    }
    const tested = found.filter(({ hasTests }) => hasTests);
    return (tested.length > 0 ? tested : found.filter(({ directory }) => directory === '.')).slice(0, settings/* MAX_PROJECTS */.UZ);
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

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/core/loop/feedback.js
var feedback = __webpack_require__(10616);
// EXTERNAL MODULE: ./build/compiled/core/loop/loop.js + 1 modules
var loop = __webpack_require__(70866);
// EXTERNAL MODULE: ./build/compiled/stages/measure/test-cases.js
var test_cases = __webpack_require__(44135);
// EXTERNAL MODULE: ./build/compiled/core/settings/resolve.js
var resolve = __webpack_require__(43560);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/text/prompt.js
var text_prompt = __webpack_require__(85586);
// EXTERNAL MODULE: ./build/compiled/core/formats/limits.js
var limits = __webpack_require__(66459);
// EXTERNAL MODULE: ./build/compiled/core/formats/report.js
var report = __webpack_require__(51257);
// EXTERNAL MODULE: ./build/compiled/stages/measure/comparison.js + 1 modules
var comparison = __webpack_require__(35344);
// EXTERNAL MODULE: ./build/compiled/stages/measure/line-hits.js + 1 modules
var line_hits = __webpack_require__(87113);
// EXTERNAL MODULE: ./build/compiled/stages/measure/projects.js
var projects = __webpack_require__(73849);
// EXTERNAL MODULE: ./build/compiled/stages/measure/runs.js
var measure_runs = __webpack_require__(24441);
;// CONCATENATED MODULE: ./build/compiled/jobs/init/verify.js










/**
 * Tries the project's commands, then its alternatives, until one set runs tests. If none does, returns the first
 * result.
 */
async function verifyProject(found, verifying) {
    const first = await verify(found, verifying);
    let best = first;
    for (const settings of found.alternatives ?? []) {
        if (best.level !== 'failed')
            break;
        best = await verify({ ...found, settings }, verifying);
    }
    return best.level === 'failed' ? first : best;
}
async function verify(found, { tree, settings, runner, progress }) {
    const [project = { 'working-directory': '.' }] = (0,resolve/* resolveSettings */.Mo)({ projects: [projectEntry(found)] }).projects ?? [];
    const runs = (0,measure_runs/* openCheckRuns */.t)((0,projects/* projectSettings */.tv)(project, settings), (0,projects/* projectRunner */.aK)(project, runner), null);
    runs.setReviewedChange(tree, []);
    const commands = { ...found.settings };
    const where = found.directory === '.' ? '' : ` in ${found.directory}`;
    progress(`Installing and running the tests${where}: ${commands['test-command']}`);
    const tests = await runs.runnerFor('test')(tree);
    const cases = (0,test_cases/* casesOf */.DS)(tests);
    const passing = cases.filter(({ outcome }) => outcome === 'passed');
    const problem = tests.problem ?? whyNoTestPassed(tests, cases);
    const submoduleHint = (await tree.paths()).includes('.gitmodules')
        ? ' If it needs a submodule, fetch that in setup-command: a scratch copy has none.'
        : '';
    if (problem)
        return { level: 'failed', summary: problem + submoduleHint, output: tests.output, settings: commands, passing };
    const failing = (0,report/* countOutcomes */.XF)(cases).failed;
    const notes = cases.length === 0 ? ['the tests pass, by exit code alone'] : [(0,clip/* count */.U9)(cases.length, 'test')];
    if (failing > 0)
        notes.push(`${failing} already failing`);
    if (failing === 0 && (0,comparison/* commandFailed */.n6)(tests))
        notes.push(`but the command exits with ${tests.exitCode}, so measure will not trust it`);
    const leftOut = [];
    const keepIfWorking = (name, fault, note) => {
        if (fault === null)
            return void notes.push(note);
        leftOut.push(`${name === 'lint' ? 'Lint' : 'Coverage'} is left out. ${fault}`);
        delete commands[`${name}-command`];
        delete commands[`${name}-report`];
    };
    if (commands['coverage-report']) {
        const run = await runs.runnerFor('coverage')(tree);
        const { linesFound } = (0,report/* countLines */.lt)((await (0,line_hits/* hitsByPath */.VK)(run, tree, found.directory)).values());
        keepIfWorking('coverage', run.problem ?? (linesFound > 0 ? null : 'Its report has no line of any tracked file.'), 'coverage read');
    }
    if (commands['lint-command']) {
        progress(`Running the linter${where}: ${commands['lint-command']}`);
        const run = await runs.runnerFor('lint')(tree);
        const findings = run.reports.flatMap((report) => report.findings).length;
        const failsAnyway = findings === 0 && (0,comparison/* commandFailed */.n6)(run) ? `${commands['lint-command']} fails already.` : null;
        keepIfWorking('lint', run.problem ?? failsAnyway, findings > 0 ? (0,clip/* count */.U9)(findings, 'lint finding') : 'lint clean');
    }
    const level = cases.length > 0 ? 'named' : 'exit-code';
    return { level, summary: [`${notes.join(', ')}.`, ...leftOut].join(' '), output: '', settings: commands, passing };
}
function whyNoTestPassed(run, cases) {
    if (run.reports.length === 0 ? !(0,comparison/* commandFailed */.n6)(run) : cases.some(({ outcome }) => outcome === 'passed'))
        return null;
    const failure = cases.find(({ outcome }) => outcome === 'failed');
    const remedy = (0,measure_runs/* remedyFromOutput */.Y)(`${failure?.message}\n${run.output}`) ??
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
const MAX_LISTED = 300;
const MAX_SAMPLED = 10;
/** Files that show how a project is tested, the most useful first. */
const INFORMATIVE_FILES = [
    /^\.github\/workflows\/(?!issuegate).*\.ya?ml$|^\.(?:gitlab-ci|travis|circleci\/config)\.yml$/,
    /(?:^|\/)(?:contributing|development|hacking|testing)(?:\.\w+)?$/i,
    /^(?:(?:gnu)?makefile|justfile|tox\.ini|noxfile\.py|cmakelists\.txt|gemfile|composer\.json|package\.json|pyproject\.toml|pom\.xml)$/i,
    /^readme(?:\.\w+)?$/i,
];
const SYSTEM = `Work out the shell commands that install a project and run its tests, from its CI workflows, its contributing guide and its files.

They run under bash in a fresh copy of the repository, in a sandbox on Linux. There is no root, no system package manager and no service. Only setup-command has the network, and whatever it installs must go into the copy or into $HOME.
test-command must run the project's own tests and have the runner write a report that names each: JUnit XML, TAP, Jest's JSON, the output of go test -json or of cargo test. Never write the report by other means, and never edit the project's files.
Add coverage only if it costs little: the same command writes lcov, Cobertura, JaCoCo or a Go profile.

Reply with JSON: "setup-command" (null for none), "test-command", "test-report" (a glob), "coverage-report" (a glob, or null), and "give-up": null, or the reason why these tests cannot run so.`;
const optional = schemas/* string */.YjP().nullish();
const replySchema = schemas/* object */.Ikc({
    'setup-command': optional,
    'test-command': optional,
    'test-report': optional,
    'coverage-report': optional,
    'give-up': optional,
});
/** Asks the model for commands until some are shown to run the project's tests. Returns the reason if none do. */
async function propose(found, tried, proposing) {
    const { asker, signal, tree } = proposing;
    const context = await projectContext(found, tree, asker.room * 0.6);
    const failure = tried && `${JSON.stringify(tried.settings)}\n${tried.summary}\n${(0,clip/* clipOutput */.Ew)(tried.output, 3000)}`;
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
            const answer = await asker.json({ purpose: 'commands', subject, system: SYSTEM, prompt }, replySchema);
            if (!answer.ok)
                return { kind: 'fault', fault: answer.fault };
            const { 'give-up': why, ...commands } = answer.value;
            if (why || !commands['test-command']?.trim())
                return { kind: 'gave-up', reason: why || 'It proposed no test command.' };
            return {
                kind: 'draft',
                draft: Object.fromEntries(Object.entries(commands).filter(([, value]) => value?.trim())),
            };
        },
        async verify(settings) {
            const { passed, result } = await attempt({ ...found, settings }, proposing);
            if (passed)
                accepted = result;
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
    const runner = proposing.openRunner({ ...proposing.settings, projects });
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
    const paths = INFORMATIVE_FILES.flatMap((pattern) => [
        ...folder.paths
            .filter((path) => pattern.test(path))
            .map((path) => (0,stacks_folder/* workingDirectoryPrefix */.zg)({ 'working-directory': directory }) + path),
        ...repository.paths.filter((path) => pattern.test(path)),
    ]);
    const chosen = [...new Set(paths)].slice(0, 12);
    const texts = await Promise.all(chosen.map(async (path) => (0,text_prompt/* section */.u)('file', `${path}\n${(0,clip/* clipMiddle */.e9)(await repository.read(path), Math.min(8000, room / (chosen.length + 1)))}`)));
    const shallowFirst = folder.paths.toSorted((a, b) => a.split('/').length - b.split('/').length).slice(0, MAX_LISTED);
    return (0,text_prompt/* paragraphs */.q)((0,text_prompt/* section */.u)('paths', (0,clip/* clipEnd */.Oq)(shallowFirst.toSorted().join('\n'), room / (chosen.length + 1))), ...texts);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/compiled/core/settings/config-file.js
var config_file = __webpack_require__(40271);
;// CONCATENATED MODULE: ./build/compiled/jobs/init/templates.js



/** Used until the user says where their copy of the action is. */
const PLACEHOLDER_ACTION = 'OWNER/issuegate@v0';
const PERMISSIONS = `permissions:
  contents: read
  issues: read
  pull-requests: write # the comment
  statuses: write # the commit status to require`;
const SANDBOX_STEP = { name: 'Install the sandbox', run: `${config_file/* SANDBOX_COMMANDS */.lV.join('\n')}\n` };
// The job is not named issuegate: a check and a status of one name must both pass, and only the status can be updated.
function gateWorkflow(action, found, inputs = {}) {
    return `# Audits each pull request against its issue. Settings are in .github/issuegate.yml.
name: issuegate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  issue_comment:
    types: [created, edited, deleted]
  issues:
    types: [edited]
  merge_group:

${PERMISSIONS}

jobs:
  audit:
    # A comment starts a runner only if it may be a command, or a maintainer's amendment to an issue.
    if: >-
      github.event_name != 'issue_comment' || (
        github.event.issue.state == 'open' && github.event.comment.user.type != 'Bot' && (
          contains(github.event.comment.body, '/issuegate') ||
          contains(github.event.changes.body.from, '/issuegate') ||
          (!github.event.issue.pull_request && github.event.comment.author_association != 'NONE')
        )
      )
    # A push cancels the audit of the push before it. No other event cancels a run, or can be cancelled.
    concurrency:
      group: \${{ github.workflow }}-\${{ (github.event.action == 'opened' || github.event.action == 'synchronize') && github.ref || github.run_id }}
      cancel-in-progress: true
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
${found.length > 0 ? `      # Run nothing of the pull request's in a step here: setup-command installs it inside the sandbox.\n${toolchainSteps(found)}` : ''}${actionStep(action, inputs)}
      - name: Keep the suggested patch
        if: \${{ !cancelled() && steps.issuegate.outputs.patch-path != '' }}
        uses: actions/upload-artifact@v7
        with:
          name: issuegate-patch-\${{ github.run_attempt }}
          path: \${{ steps.issuegate.outputs.patch-path }}
`;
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
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
${actionStep(action, inputs)}
`;
}
function configFile(action, found, trackers = '') {
    const [, repository, folder, ref] = /^([^/]+\/[^/]+)(.*)@(.+)$/.exec(action) ?? [];
    const schema = ref && `https://raw.githubusercontent.com/${repository}/${ref}${folder}/issuegate.schema.json`;
    const names = [...new Set(found.map(({ name }) => name))].join(', ');
    const checks = names
        ? `# For ${names}. Try these with: issuegate measure\n${(0,dist/* stringify */.As)(checkSettings(found), { lineWidth: 0, aliasDuplicateObjects: false })}`
        : '# To give the audit your test results, set these and install bubblewrap in the workflow.\n# setup-command: make deps\n# test-command: make test\n';
    return `${schema ? `# yaml-language-server: $schema=${schema}\n` : ''}# The Action reads this file from the default branch.
version: ${config_file/* CONFIG_VERSION */.e8}

# Add partial or unknown for a stricter gate, or say never to only report.
fail-on: [missing${names && ', regression'}]

${trackers && `${trackers}\n`}${checks}
${names ? '' : '# '}prove: true # run the old and the new code: the issue's examples, and a search for regressions
# repair: true # suggest a verified patch for what is unmet
`;
}
function toolchainSteps(found) {
    // One version of each toolchain: the outermost project's.
    const steps = found.flatMap(({ toolchain }) => toolchain);
    const once = steps.filter((step, at) => steps.findIndex(({ uses, run }) => uses === step.uses && run === step.run) === at);
    return (0,dist/* stringify */.As)([...once, SANDBOX_STEP], { lineWidth: 0 }).replace(/^(?=.)/gm, '      ');
}
function actionStep(action, inputs) {
    const more = Object.entries(inputs).map(([name, value]) => `\n          ${name}: ${value}`);
    return `      - id: issuegate
        uses: ${action}${action === PLACEHOLDER_ACTION ? ' # OWNER is the account that hosts your copy of issuegate' : ''}
        with:
          api-key: \${{ secrets.ANTHROPIC_API_KEY }}${more.join('')}`;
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

// EXTERNAL MODULE: ./build/compiled/adapters/model/open.js + 4 modules
var model_open = __webpack_require__(44853);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var redact = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/compiled/adapters/trackers/tickets.js + 8 modules
var tickets = __webpack_require__(88237);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/change.js
var change = __webpack_require__(43161);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/sandbox.js
var sandbox = __webpack_require__(77914);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/secret-files.js
var secret_files = __webpack_require__(34159);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/snapshot.js
var snapshot = __webpack_require__(44017);
// EXTERNAL MODULE: ./build/compiled/entry/services.js
var services = __webpack_require__(99405);
// EXTERNAL MODULE: ./build/compiled/entry/trust.js
var trust = __webpack_require__(91635);
// EXTERNAL MODULE: ./build/compiled/entry/cli/agents.js
var agents = __webpack_require__(83660);
// EXTERNAL MODULE: ./build/compiled/entry/cli/options.js
var cli_options = __webpack_require__(53118);
// EXTERNAL MODULE: ./build/compiled/entry/cli/output.js
var output = __webpack_require__(93635);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/init.js

























const ACTION_REF = /^\w[\w.-]*\/[\w./-]+@\w[\w./-]*$/;
const GATE_WORKFLOW = '.github/workflows/issuegate.yml';
const FORKS_WORKFLOW = '.github/workflows/issuegate-forks.yml';
const MAX_PROPOSALS = 3;
const SHOWN_OUTPUT = 1500;
function addInitCommand(program) {
    const command = program
        .command('init')
        .description("Write this repository's workflow and config, and try its commands once; never overwrites")
        .option('--action <ref>', 'Where your copy of the action is, as owner/repo@ref', PLACEHOLDER_ACTION)
        .option('--forks', 'Also write the workflow that audits forks and Dependabot')
        .addOption((0,agents.agentOption)('Only register the server, the hook and a skill with this coding agent').conflicts('forks'))
        .option('--no-verify', 'Do not run the commands')
        .option('--json', 'Print the result as JSON')
        .addHelpText('after', '\n--sandbox is remembered for this checkout. A model is asked only when the usual commands report no test.');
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
    const filesFor = (found, trackers) => Object.entries({
        [GATE_WORKFLOW]: gateWorkflow(action, found, trackers.inputs),
        ...(options.forks && { [FORKS_WORKFLOW]: forksWorkflow(action, trackers.inputs) }),
        [config_file/* DEFAULT_CONFIG_PATH */.Bi]: configFile(action, found, trackers.config),
    });
    const { tree, withheld, close } = await (0,snapshot/* openFolderTree */.x)(root);
    try {
        const found = await discover(await (0,stacks_folder/* openFolder */.NE)(tree, ''), (name) => (0,sandbox/* findProgram */.Kp)(name, process.env, root) !== undefined);
        const trackers = trackerSetup(await tree.paths(), (0,tickets/* ticketServices */.Vi)(settings, {}));
        // Written first, so that they are there however the run ends.
        const written = [];
        const kept = [];
        for (const [path, text] of filesFor(found, trackers))
            (create(root, path, text) ? written : kept).push(path);
        for (const path of [config_file/* DEFAULT_CONFIG_PATH */.Bi, GATE_WORKFLOW, FORKS_WORKFLOW]) {
            // The tree is from before the writing, so it has only the files that were kept.
            const text = await (0,stacks_folder/* readText */.yR)(tree, path);
            const step = text && stepToComplete(path, text, trackers);
            if (step)
                trackers.steps.push(step);
        }
        let checked = found.map((project) => ({ project, verified: null }));
        // A first run without a sandbox could not try the commands. Try them now if --sandbox is given and the config is unedited.
        const isUntried = given.sandbox && (await (0,stacks_folder/* readText */.yR)(tree, config_file/* DEFAULT_CONFIG_PATH */.Bi)) === configFile(action, found, trackers.config);
        if (options.verify && (written.includes(config_file/* DEFAULT_CONFIG_PATH */.Bi) || isUntried)) {
            notices.push(...(0,secret_files/* withheldNotice */.Q_)(withheld));
            checked = await tryCommands(found, { tree, root, settings, notices });
            const files = filesFor(checked.map(({ project }) => project), trackers);
            for (const [path, text] of files)
                if (written.includes(path))
                    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text);
        }
        const forks = options.forks || (await (0,stacks_folder/* readText */.yR)(tree, FORKS_WORKFLOW)) !== '';
        const next = nextSteps({ action, forks }, checked, written.length > 0, trackers);
        init_report(checked, { written, kept, notices, next }, options);
    }
    finally {
        close();
    }
}
async function tryCommands(found, { tree, root, settings, notices }) {
    const signal = (0,services/* deadlineOf */.G0)(settings);
    const hasModel = (0,model_open/* hasCredentials */.L)(settings, process.env);
    const checked = found.map((project) => ({ project, verified: null }));
    if (found.length === 0 && !hasModel)
        return checked;
    const fault = await (0,services/* sandboxFault */.Sg)(settings, signal);
    if (fault) {
        notices.push(fault);
        return checked;
    }
    const { 'setup-command': shared, projects } = (0,resolve/* resolveSettings */.Mo)({
        ...sharedSetup(found),
        projects: found.map(projectEntry),
    });
    const verifying = { tree, settings: { ...settings, 'setup-command': shared }, progress: output/* progress */.qB };
    const runner = (0,services/* localRunner */.iL)({ ...verifying.settings, projects }, root, signal);
    try {
        for (const each of checked)
            each.verified = await verifyProject(each.project, { ...verifying, runner });
        notices.push(...runner.notices());
    }
    finally {
        runner.close();
    }
    const unknown = {
        name: 'a project of another kind',
        directory: '.',
        hasTests: true,
        toolchain: [],
        settings: {},
    };
    const lacking = found.length > 0
        ? checked.filter(({ verified }) => verified?.level !== 'named')
        : [{ project: unknown, verified: null }];
    if (hasModel && lacking.length > 0 && settings.sandbox === 'none')
        notices.push('No model was asked for commands, since its commands run only in a sandbox.');
    else if (hasModel) {
        const models = (0,model_open/* openModels */.H)(settings, {
            env: process.env,
            signal,
            redact: (0,redact/* redactor */.$p)((0,services/* knownSecrets */.xU)(settings, process.env)),
        });
        const openRunner = (own) => (0,services/* localRunner */.iL)(own, root, signal);
        for (const each of lacking.slice(0, MAX_PROPOSALS)) {
            const where = each.project.directory === '.' ? '' : ` in ${each.project.directory}`;
            (0,output/* progress */.qB)(`Asking ${models.name} how to run the tests${where}`);
            const proposal = await propose(each.project, each.verified, {
                ...verifying,
                asker: models.asker,
                signal,
                openRunner,
            });
            if (typeof proposal === 'string')
                notices.push(`The model found no commands that run the tests${where}. ${proposal}`);
            else {
                each.verified = {
                    ...proposal,
                    summary: `${proposal.summary} A model proposed these commands: read them, and add their toolchain to the workflow.`,
                };
                if (each.project === unknown)
                    checked.push(each);
            }
        }
        notices.push(...models.notices());
    }
    return checked.map(({ project, verified }) => ({
        project: { ...project, settings: verified?.settings ?? project.settings },
        verified,
    }));
}
function init_report(checked, result, { json }) {
    const { written, kept, notices, next } = result;
    const projects = checked.map(({ project: { directory, name }, verified }) => ({
        directory,
        stack: name,
        verified: verified && verified.level !== 'failed',
        summary: verified?.summary ?? null,
        output: (0,clip/* clipOutput */.Ew)(verified?.output ?? '', SHOWN_OUTPUT),
    }));
    if (json)
        return (0,output/* printJson */.Q2)({ stack: projects[0]?.stack ?? null, projects, ...result });
    const lines = [
        ...(projects.length === 0 ? ['Found no tests to run, so the audit will only read.'] : []),
        ...projects.flatMap(({ directory, stack, verified, summary, output }) => [
            `DiscoveredProject ${stack}${directory === '.' ? '' : ` in ${directory}`}.`,
            ...(summary ? [`  ${verified ? '✓' : '✗'} ${summary}`] : []),
            ...(output ? [output.replace(/^/gm, '    ')] : []),
        ]),
        ...notices,
        '',
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which exists. Delete it to have it written again.`),
        '\nNext:',
        ...next.map((step, index) => `${index + 1}. ${step}`),
    ];
    process.stdout.write(`${(0,invisible/* logSafe */.sN)(lines.join('\n'))}\n`);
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
function nextSteps({ action, forks }, checked, wrote, trackers) {
    const sameAction = action === PLACEHOLDER_ACTION ? '' : ` --action ${action}`;
    return [
        wrote &&
            action === PLACEHOLDER_ACTION &&
            'Replace OWNER in the new files with the account that hosts your copy of issuegate: it has no published home.',
        checked.some(({ verified }) => verified?.level === 'failed') &&
            `Correct the commands that failed in ${config_file/* DEFAULT_CONFIG_PATH */.Bi}, and try them with: issuegate measure`,
        ...new Set(checked.map(({ project }) => project.advice)),
        'Store the model key: gh secret set ANTHROPIC_API_KEY',
        ...trackers.steps,
        'Merge these files into the default branch. The config applies from then on.',
        !forks &&
            `If forks or Dependabot open pull requests here, run: issuegate init --forks${sameAction}${trackers.flags}`,
        'Require the commit status "issuegate" in the branch rules, and put .github/ under CODEOWNERS.',
    ].filter((step) => Boolean(step));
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
