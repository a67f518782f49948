export const id = 9385;
export const ids = [9385];
export const modules = {

/***/ 49385:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openRunner: () => (/* binding */ openRunner)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/signal-exit/dist/mjs/index.js + 1 modules
var mjs = __webpack_require__(7081);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/files.js
var workspace_files = __webpack_require__(51190);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/find-program.js
var find_program = __webpack_require__(15603);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/bubblewrap.js + 1 modules
var bubblewrap = __webpack_require__(40238);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/sandbox.js
var sandbox_sandbox = __webpack_require__(77914);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(2891);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/scratch/installed.js
var scratch_installed = __webpack_require__(6674);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/sandbox/unconfined.js







const HOST_VARIABLES = ['HOME', 'USER', ...(0,sandbox_sandbox/* neededByStacks */.A9)('unconfinedVariables')];
/** The files through which Python finds an editable install. */
const EDITABLE = /(?:\.pth|\.egg-link|(?:^|\/)_+editable[^/]*\.py)$/;
const LAUNCHER = /^\.?bin\/[^/]+$/;
const SITE_FOLDERS = 'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\\n")';
/** `sandbox: none`. Nothing can be mounted, so dependencies are copied and their paths rewritten. */
async function openUnconfined(host) {
    const editable = await findEditableInstall(host);
    if (editable && !host.installed.some(({ source }) => (0,workspace_files/* isWithin */.UO)(editable, source))) {
        return {
            cause: `No command was run: ${editable} makes Python import the checkout, which only the sandbox can redirect to the scratch copy. Install the project in a virtual environment, or use the sandbox.`,
        };
    }
    // An activated virtual environment that does not refer to the checkout needs no copy.
    const installed = host.installed.filter(({ path }) => path !== null || editable || (0,sandbox_sandbox/* hasSetup */.kR)(host.settings));
    return {
        async addDependencies(place) {
            const copies = (0,scratch_installed/* copyDestinations */.pW)(installed, place);
            const newPaths = new Map(copies.map(({ item, copy }) => [item.source, copy]));
            if (host.checkout !== null)
                newPaths.set(host.checkout, place.tree);
            const replacePaths = pathReplacer(newPaths);
            for (const { item, copy } of copies) {
                await (0,scratch_installed/* copyInstalled */.a$)(item, copy);
                if (item.kind !== 'built')
                    relocate(copy, replacePaths);
            }
            const launch = (network, directory) => {
                const [TMPDIR = ''] = (0,sandbox_sandbox/* emptyFolders */.zY)(place, ['tmp']);
                const tools = (0,sandbox_sandbox/* hasSetup */.kR)(host.settings) && (0,sandbox_sandbox/* userInstallVariables */.UY)(place.home, host.env.PATH);
                const env = (0,sandbox_sandbox/* commandEnvironment */.J$)(host, network, { ...(0,sandbox_sandbox/* pick */.Up)(host.env, HOST_VARIABLES), ...tools, TMPDIR });
                const paths = Object.entries((0,sandbox_sandbox/* pick */.Up)(env, ['PATH', 'VIRTUAL_ENV', 'PYTHONPATH', 'NODE_PATH'])).map(([name, value]) => [name, replacePaths(value)]);
                return {
                    bash: host.bash,
                    prefix: [],
                    cwd: (0,external_node_path_.join)(place.tree, directory),
                    writable: [place.directory],
                    env: { ...env, ...Object.fromEntries(paths) },
                };
            };
            return { root: place.tree, launch };
        },
    };
}
/** Replaces whole paths only: `/src/app` is no part of `/src/app-old` or `/usr/src/app`. */
function pathReplacer(newPaths) {
    if (newPaths.size === 0)
        return (text) => text;
    const sources = [...newPaths.keys()]
        .toSorted((a, b) => b.length - a.length)
        .map((path) => path.replace(/[^\w/]/g, '\\$&'));
    const pattern = new RegExp(`(?<![\\w.-])(?:${sources.join('|')})(?![\\w.-])`, 'g');
    return (text) => text.replace(pattern, (path) => newPaths.get(path) ?? path);
}
function relocate(directory, replacePaths) {
    for (const [path, entry] of (0,workspace_files/* walk */.GG)(directory, () => true)) {
        const place = (0,external_node_path_.join)(directory, path);
        if (entry.isSymbolicLink()) {
            const target = (0,external_node_fs_.readlinkSync)(place);
            if (replacePaths(target) === target)
                continue;
            (0,external_node_fs_.rmSync)(place);
            (0,external_node_fs_.symlinkSync)(replacePaths(target), place);
        }
        else if (entry.isFile() && (LAUNCHER.test(path) || EDITABLE.test(path))) {
            const bytes = (0,external_node_fs_.readFileSync)(place);
            if (!bytes.includes(0))
                (0,external_node_fs_.writeFileSync)(place, replacePaths(bytes.toString()));
        }
    }
}
/** The file, if any, that makes the Python on PATH import from the checkout. */
async function findEditableInstall({ env, checkout }) {
    const python = (0,find_program/* findProgram */.K)('python3', env, checkout);
    if (checkout === null || !python)
        return undefined;
    const { stdout } = await (0,execa/* execa */.Ho)(python, ['-I', '-c', SITE_FOLDERS], {
        cwd: '/',
        env: (0,sandbox_sandbox/* pick */.Up)(env, ['PATH', 'HOME', 'PYENV_VERSION']),
        extendEnv: false,
        reject: false,
        timeout: 30_000,
    });
    const removeCheckoutPath = pathReplacer(new Map([[checkout, '']]));
    return stdout
        .split('\n')
        .flatMap((folder) => (0,workspace_files/* folderEntries */.zu)(folder).map((name) => (0,external_node_path_.join)(folder, name)))
        .filter((path) => EDITABLE.test(path) && (0,external_node_fs_.existsSync)(path))
        .find((path) => {
        const text = (0,external_node_fs_.readFileSync)(path, 'utf8');
        return removeCheckoutPath(text) !== text;
    });
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/git.js
var git = __webpack_require__(4093);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/scratch/copy.js







/** The stamp of a file whose name is not UTF-8, and so cannot be opened by a string path. */
const NOT_UTF8 = '?';
async function makeCopy(tree, tag) {
    const directory = (0,workspace_files/* temporaryDirectory */.De)('scratch');
    const { path } = directory;
    const copy = {
        directory: path,
        tree: (0,external_node_path_.join)(path, 'tree'),
        home: (0,external_node_path_.join)(path, 'home'),
        temporary: (0,external_node_path_.join)(path, 'temporary'),
        remove: () => directory.remove(),
    };
    try {
        for (const folder of [copy.tree, copy.home])
            (0,external_node_fs_.mkdirSync)(folder);
        await tree.exportTo(copy.tree);
        await commitAll(copy.tree, tag);
        return copy;
    }
    catch (error) {
        copy.remove();
        throw error;
    }
}
/**
 * Makes the copy a repository with one tagged commit, for builds that ask git for a version or a file list. It has no
 * history, remote, hook or login.
 */
async function commitAll(directory, tag) {
    const stamp = { NAME: 'issuegate', EMAIL: 'issuegate@localhost', DATE: '2000-01-01T00:00:00Z' };
    const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => Object.entries(stamp).map(([key, value]) => [`GIT_${role}_${key}`, value]));
    const env = {
        ...git/* NO_REPOSITORY */.NZ,
        ...Object.fromEntries(identity),
        GIT_CONFIG_GLOBAL: external_node_os_.devNull,
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_CONFIG_PARAMETERS: `'core.compression=0' 'core.bigFileThreshold=1' 'core.safecrlf=false' 'maintenance.auto=false'`,
    };
    for (const args of [
        ['init', '--quiet', '--template=', '--initial-branch=main'],
        ['add', '--all', '--force'],
        ['commit', '--quiet', '--allow-empty', '--message=Scratch copy'],
        ['tag', '--annotate', '--message=Scratch copy', '--', tag],
    ]) {
        // Few builds need the repository, so continue if git refuses a file, for example over its declared encoding.
        await (0,git/* git */.$Y)(args, { cwd: directory, env, allow: [1, 128] });
    }
}
/** The checkout's nearest tag, from which some builds take their version. */
async function versionTag(checkout) {
    const hasHistory = checkout !== null && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout, '.git'));
    const args = ['describe', '--tags', '--abbrev=0', '--match=*[0-9].[0-9]*'];
    return ((hasHistory &&
        (await (0,git/* git */.$Y)(args, { cwd: checkout, env: { ...git/* NO_REPOSITORY */.NZ, GIT_ALLOW_PROTOCOL: '' }, allow: [128] }))) ||
        'v0.0.1');
}
const BUILD_CACHES = [
    /^(?:tree\/\.git\/index$|home\/\.cache(?:\/|$))/,
    ...sandbox_sandbox/* STACK_NEEDS */.Dd.flatMap(({ buildCache }) => buildCache ?? []),
];
/** Whether a path is a build cache. Changing or adding one does not force a new copy. */
function isBuildCache(path) {
    return BUILD_CACHES.some((pattern) => pattern.test(path));
}
/** Copies tool folders such as `.m2` to another home folder, unless they exist there. */
async function copyHomes(from, to) {
    for (const name of (0,sandbox_sandbox/* neededByStacks */.A9)('homes').filter((each) => (0,workspace_files/* statInside */.LW)(from, each)?.isDirectory() && !(0,workspace_files/* statInside */.LW)(to, each))) {
        await (0,execa/* execa */.Ho)('cp', ['-RPp', '--', (0,external_node_path_.join)(from, name), (0,external_node_path_.join)(to, name)]);
    }
}
function listCopy({ directory }) {
    const listing = new Map();
    const isListed = (folder) => folder !== 'temporary' && folder !== 'backup' && !(folder.startsWith('home/') && isBuildCache(folder));
    for (const [path] of (0,workspace_files/* walk */.GG)(directory, (folder) => isListed(folder) && (0,workspace_files/* ensureOwnerAccess */.cV)((0,external_node_path_.join)(directory, folder)))) {
        const found = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(directory, path), { bigint: true, throwIfNoEntry: false });
        if (!found) {
            listing.set(path, NOT_UTF8);
            continue;
        }
        // Use ctime, because a program cannot set it back.
        listing.set(path, found.isDirectory() ? `${found.mode}` : `${found.mode} ${found.ino} ${found.size} ${found.ctimeNs}`);
    }
    return listing;
}
/** The paths of `before` that have been written or removed since. */
function alteredPaths(before, after) {
    return [...before.keys()].filter((path) => after.get(path) !== before.get(path));
}
/** Removes the files that a command added. Returns false if some cannot be removed. */
function removeLeftovers({ directory }, before, after) {
    const kept = new Set();
    for (const cached of [...after.keys()].filter(isBuildCache)) {
        for (let path = cached; path !== '.' && !kept.has(path); path = (0,external_node_path_.dirname)(path))
            kept.add(path);
    }
    const leftovers = [...after.keys()].filter((path) => !before.has(path) && !kept.has(path));
    if (leftovers.some((path) => after.get(path) === NOT_UTF8))
        return false;
    for (const path of leftovers)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, path), { recursive: true, force: true });
    return true;
}
/** The paths of a copy that are inside the repository, relative to its root. */
function repositoryPaths(paths) {
    return [...paths].filter((path) => path.startsWith('tree/')).map((path) => path.slice('tree/'.length));
}

// EXTERNAL MODULE: ./build/compiled/core/formats/paths.js
var paths = __webpack_require__(48767);
// EXTERNAL MODULE: ./build/compiled/core/formats/read.js + 16 modules
var read = __webpack_require__(9060);
// EXTERNAL MODULE: ./build/compiled/core/stacks/file-kind.js
var file_kind = __webpack_require__(86407);
// EXTERNAL MODULE: ./build/compiled/core/stacks/folder.js
var stacks_folder = __webpack_require__(28866);
// EXTERNAL MODULE: ./build/compiled/core/stacks/missing.js
var missing = __webpack_require__(88152);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/reports.js
var reports = __webpack_require__(30938);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/visible.js
var visible = __webpack_require__(66151);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/services.js
var workspace_services = __webpack_require__(40929);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/shell.js
var shell = __webpack_require__(37355);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/scratch/run.js
















const SETUP_OUTPUT_CHARACTERS = 1500;
function abortedRun({ reason }) {
    const isTimeout = reason instanceof Error && reason.name === 'TimeoutError';
    return {
        kind: 'not-run',
        interrupted: true,
        cause: isTimeout ? 'The run reached its time limit. Raise timeout.' : 'The run was cancelled.',
    };
}
async function prepareCopy(tree, shared, context) {
    const copy = await makeCopy(tree, shared.tag);
    let isReady = false;
    try {
        await copyHomes(shared.home, copy.home);
        const prepared = {
            kind: 'prepared',
            ...(await shared.sandbox.addDependencies(copy)),
            copy,
            services: shared.services,
            listing: new Map(),
            projects: new Map(),
        };
        const { 'working-directory': directory, 'setup-command': setup } = context.settings;
        const failure = await setUp({ tree, directory, setup }, prepared, shared, context);
        isReady = failure === null;
        return failure ?? prepared;
    }
    finally {
        if (!isReady)
            copy.remove();
    }
}
/** Runs a project's own setup, once per copy. */
async function prepareProject({ tree, project }, prepared, shared, context) {
    if (!project)
        return null;
    const key = JSON.stringify(project);
    if (!prepared.projects.has(key))
        prepared.projects.set(key, await setUp({ tree, ...project }, prepared, shared, context));
    return prepared.projects.get(key) ?? null;
}
async function setUp(location, prepared, shared, context) {
    const { directory, setup } = location;
    const { copy } = prepared;
    if (!(0,workspace_files/* statInside */.LW)(copy.tree, directory.replace(/\/+$/, ''))?.isDirectory()) {
        return { kind: 'not-run', cause: `There is no folder ${directory} in this commit. Check working-directory.` };
    }
    const seconds = context.settings['command-timeout'];
    const result = setup ? await runInCopy(setup, { ...location, network: true, seconds }, prepared, context) : null;
    if (result || prepared.listing.size === 0)
        prepared.listing = listCopy(copy);
    if (!result)
        return null;
    if (result.kind !== 'exited' && result.kind !== 'timed-out')
        return notRun(result, context);
    if (result.kind === 'timed-out') {
        const tookTooLong = `setup-command took over ${(0,clip/* count */.U9)(seconds, 'second')}. Raise command-timeout.`;
        return { kind: 'not-run', cause: result.overran?.replace('The command', 'setup-command') ?? tookTooLong };
    }
    if (result.exitCode === 0) {
        await copyHomes(copy.home, shared.home);
        return null;
    }
    // Keep the start of the output too: some tools print the cause first, and then pages of help.
    const output = (0,invisible/* logSafe */.sN)((0,clip/* clipOutput */.Ew)(result.output.trim(), SETUP_OUTPUT_CHARACTERS));
    return {
        kind: 'not-run',
        cause: `setup-command exited with ${result.exitCode}. ${(0,missing/* missingSystemPackage */.e)(result.output) ?? 'Make it work in a fresh copy of the repository.'}${output && `\n${output}`}`,
    };
}
const readIfThere = (path) => ((0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'utf8') : '');
async function runInCopy(command, { tree, directory, network, seconds, env, sockets, stop }, prepared, context) {
    (0,workspace_files/* removeTree */.dM)(prepared.copy.temporary);
    const launch = prepared.launch(network, directory, sockets);
    const folder = await (0,stacks_folder/* openFolder */.NE)(tree, directory);
    const host = { env: context.env, home: (0,visible/* homeOf */.l)(context.env), list: workspace_files/* folderEntries */.zu, read: readIfThere };
    for (const needs of sandbox_sandbox/* STACK_NEEDS */.Dd) {
        const picked = await needs.pickToolchain?.(folder, host);
        Object.assign(launch.env, picked?.variables);
        if (picked?.notice)
            context.notice(picked.notice);
    }
    Object.assign(launch.env, env);
    return (0,workspace_services/* withServiceFailure */.aD)(await (0,shell/* runShell */.E)(command, launch, { ...context, seconds, stop }));
}
/** `reusable` is true if the copy has been restored to its state after setup. */
async function runCommand(request, prepared, context) {
    const { settings, redact } = context;
    const { copy, listing, root } = prepared;
    const directory = request.project?.directory ?? settings['working-directory'];
    const isReport = (0,paths/* reportMatcher */.pt)(request.reports ?? [], directory);
    const named = new Set(request.reports?.map((glob) => external_node_path_.posix.join(directory, glob)));
    for (const path of repositoryPaths(listing.keys()).filter(isReport)) {
        const isFile = (0,workspace_files/* statInside */.LW)(copy.tree, path)?.isDirectory() === false;
        if (isFile && (named.has(path) || isOldReport(copy, path)))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy.tree, path));
    }
    for (const [path, text] of Object.entries(request.files ?? {}))
        (0,workspace_files/* writeInside */.Mt)(copy.tree, path, text);
    const seconds = Math.min(request.timeout ?? Infinity, settings['command-timeout']);
    const network = settings['allow-network'];
    const services = await prepared.services(network);
    const result = await runInCopy(services.script + request.command, { tree: request.tree, directory, network, seconds, env: services.variables }, prepared, context);
    if (result.kind !== 'exited')
        return { run: result.kind === 'timed-out' ? result : notRun(result, context), reusable: false };
    const after = listCopy(copy);
    const altered = alteredPaths(listing, after);
    const written = repositoryPaths([...after.keys()].filter((path) => after.get(path) !== listing.get(path)));
    const files = (0,reports/* readReportFiles */.A)(copy.tree, written.filter(isReport));
    const modified = await reallyModified(request, copy, repositoryPaths(altered).filter((path) => !isReport(path)));
    // Delete the reports now. One inside a build cache would otherwise be read as the next command's report.
    for (const path of written.filter(isReport))
        if ((0,workspace_files/* statInside */.LW)(copy.tree, path)?.isFile())
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy.tree, path));
    const reusable = modified.length === 0 && altered.every(isBuildCache) && removeLeftovers(copy, listing, after);
    const run = 'cause' in files
        ? { kind: 'not-run', cause: files.cause }
        : { ...result, root, modified, reports: files.map(({ path, text }) => ({ path, text: redact(text) })) };
    return { run, reusable };
}
/** Whether a file is an old report that should be deleted. A broad glob also matches sources and test fixtures. */
function isOldReport(copy, path) {
    if ((0,file_kind/* isKind */.VF)(path, 'test-support'))
        return false;
    const files = (0,reports/* readReportFiles */.A)(copy.tree, [path]);
    return 'cause' in files || files.some(({ text }) => (0,read/* readReport */.t)(text).kind !== 'unreadable');
}
/** The files whose content changed. A formatter may rewrite a file without changing it. */
async function reallyModified({ tree, files = {} }, copy, altered) {
    const differs = await Promise.all(altered.map(async (path) => {
        const original = await tree.read(path);
        if (original.kind === 'absent')
            return false;
        const text = Object.hasOwn(files, path) ? files[path] : original.kind === 'text' ? original.text : undefined;
        const found = (0,workspace_files/* statInside */.LW)(copy.tree, path);
        if (text === undefined || !found?.isFile() || found.size !== Buffer.byteLength(text))
            return true;
        return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(copy.tree, path), 'utf8') !== text;
    }));
    return altered.filter((_, index) => differs[index]).toSorted();
}
function notRun(result, { signal }) {
    if (result.kind === 'stopped')
        return abortedRun(signal);
    const cause = result.kind === 'disk-full'
        ? 'The disk filled up while the command ran. Free some space in the temporary folder, then retry.'
        : `The command did not start (${result.message}). See docs/reference/sandbox.md for what it needs.`;
    return { kind: 'not-run', cause, interrupted: true };
}

;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/scratch/saved-downloads.js
// Keeps what setup downloaded, for a later run. Commands only ever see a copy of it.




/** A runner's folders that hold downloads. */
const FOLDERS = ['downloads', 'home'];
/** Names the tree whose setup filled the folders. It is written last, so it also says that they are whole. */
const SOURCE = 'issuegate-source';
const savedFolder = (cache, name) => (0,external_node_path_.join)(cache, `issuegate-${name}`);
/** Copies the saved folders into the runner's. Returns the id of the tree that they came from, or null. */
async function restoreDownloads(cache, runner) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cache, SOURCE)))
        return null;
    for (const name of FOLDERS)
        await (0,execa/* execa */.Ho)('cp', ['-RPp', '--', `${savedFolder(cache, name)}/.`, (0,external_node_path_.join)(runner, name)]);
    return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(cache, SOURCE), 'utf8');
}
async function saveDownloads(cache, runner, treeId) {
    (0,external_node_fs_.mkdirSync)(cache, { recursive: true });
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(cache, SOURCE), { force: true });
    for (const name of FOLDERS) {
        (0,workspace_files/* removeTree */.dM)(savedFolder(cache, name));
        await (0,execa/* execa */.Ho)('cp', ['-RPp', '--', (0,external_node_path_.join)(runner, name), savedFolder(cache, name)]);
    }
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cache, SOURCE), treeId);
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./build/compiled/core/settings/services.js
var settings_services = __webpack_require__(52398);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/relay.js
var relay = __webpack_require__(27220);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/scratch/backup.js
// An app may write to its own files, such as a SQLite database. Restoring them is much cheaper than building again.




const MAX_FILE_BYTES = 20_000_000;
/** Too many files to copy, and an app has no reason to change them. */
const NOT_KEPT = /(?:^|\/)(?:node_modules|site-packages|\.git)\/|^(?!tree\/)/;
function backUp(copy, listing, folder) {
    for (const path of listing.keys()) {
        const found = NOT_KEPT.test(path) || isBuildCache(path) ? null : (0,workspace_files/* statInside */.LW)(copy.directory, path);
        if (!found?.isFile() || found.size > MAX_FILE_BYTES)
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(copy.directory, path), (0,external_node_path_.join)(folder, path), external_node_fs_.constants.COPYFILE_FICLONE);
    }
}
/** Puts the copy back as it was listed, and returns its new listing. Null if that is not possible. */
function restore(copy, listing, folder) {
    const after = listCopy(copy);
    if (!removeLeftovers(copy, listing, after))
        return null;
    const altered = alteredPaths(listing, after).filter((path) => !isBuildCache(path));
    for (const path of altered) {
        const parent = (0,workspace_files/* statInside */.LW)(copy.directory, (0,external_node_path_.dirname)(path));
        if (!parent?.isDirectory() || !(0,workspace_files/* statInside */.LW)(folder, path)?.isFile())
            return null;
        const target = (0,external_node_path_.join)(copy.directory, path);
        (0,external_node_fs_.rmSync)(target, { recursive: true, force: true });
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(folder, path), target, external_node_fs_.constants.COPYFILE_EXCL);
    }
    return altered.length > 0 ? listCopy(copy) : listing;
}

;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/scratch/serve.js
// Builds the app in a scratch copy, and runs it with fresh services for as long as a caller needs it.














const MAX_START_SECONDS = 120;
const POLL_MS = 100;
/** What a proxy or a development server answers while the app behind it is starting. */
const STILL_STARTING = [502, 503, 504];
const backupFolder = ({ copy }) => `${copy.directory}/backup`;
/** Runs `app.build`, without network or services. Returns null if it worked. */
async function buildApp(app, tree, prepared, context) {
    const { 'working-directory': directory, 'command-timeout': seconds } = context.settings;
    if (app.build) {
        // The build gets the variables too, since many frameworks read their settings in order to build.
        const { variables } = await prepared.services(false);
        const env = { ...variables, ...(0,settings_services/* expandAppEnv */.hj)(app, variables) };
        const result = await runInCopy(app.build, { tree, directory, network: false, seconds, env }, prepared, context);
        if (result.kind !== 'exited' || result.exitCode !== 0)
            return whyEnded('app.build', result, context);
    }
    (0,external_node_fs_.mkdirSync)(backupFolder(prepared));
    prepared.listing = listCopy(prepared.copy);
    backUp(prepared.copy, prepared.listing, backupFolder(prepared));
    return null;
}
/** Undoes what the app wrote. Returns false if the copy cannot be used again. */
function resetApp(prepared) {
    const listing = restore(prepared.copy, prepared.listing, backupFolder(prepared));
    if (listing)
        prepared.listing = listing;
    return listing !== null;
}
async function serveApp(app, { tree, use }, prepared, context) {
    const { 'working-directory': directory, 'command-timeout': seconds, sandbox } = context.settings;
    const isConfined = sandbox !== 'none';
    if (!isConfined && !(await isFree(app.port)))
        return { kind: 'not-run', cause: `Port ${app.port} is in use on this machine. Free it, or change app.port.` };
    const sockets = (0,workspace_files/* temporaryDirectory */.De)('socket');
    const open = () => isConfined
        ? (0,relay/* connectInside */.lG)((0,external_node_path_.join)(sockets.path, relay/* SOCKET_NAME */.sg))
        : (0,external_node_net_.connect)({ port: app.port, host: 'localhost', autoSelectFamily: true, allowHalfOpen: true });
    const services = await prepared.services(false);
    const inShell = (command) => `"$BASH" --norc -eo pipefail -c ${(0,shlex/* quote */.hD)(command)}`;
    const command = [
        services.script,
        isConfined ? `NODE_OPTIONS= ${(0,shlex/* join */.fj)((0,relay/* relayToPort */.a)(app.port))} &` : '',
        app.seed ? `${inShell(app.seed)} || { echo "app.seed exited with $?."; exit 1; }` : '',
        inShell(app.start),
    ].join('\n');
    const env = { PORT: String(app.port), ...services.variables, ...(0,settings_services/* expandAppEnv */.hj)(app, services.variables) };
    const [stop, ended] = [new AbortController(), new AbortController()];
    const launch = { tree, directory, network: false, seconds, env, sockets: sockets.path, stop: stop.signal };
    const running = runInCopy(command, launch, prepared, context).finally(() => ended.abort());
    const startSeconds = Math.min(seconds, MAX_START_SECONDS);
    const startLimit = setTimeout(() => stop.abort(), startSeconds * 1000);
    let used = null;
    let endedByItself;
    try {
        const waiting = AbortSignal.any([ended.signal, stop.signal]);
        const isReady = await becomesReady(app, open, waiting).finally(() => clearTimeout(startLimit));
        endedByItself = !stop.signal.aborted;
        if (isReady)
            used = { value: await use({ connect: open }) };
    }
    finally {
        stop.abort();
        await running.finally(() => sockets.remove());
    }
    const result = await running;
    // An app that crashes in use has shown something about the code. One that a limit stopped has not.
    if (used && result.kind === 'exited')
        return { kind: 'served', value: used.value, log: result.output };
    if (endedByItself || result.kind !== 'exited')
        return whyEnded('app.start', result, context);
    const problem = `The app did not answer at ${app.ready ?? '/'} on port ${app.port} within ${(0,clip/* count */.U9)(startSeconds, 'second')}.`;
    return { kind: 'failed', problem, log: result.output };
}
function whyEnded(name, result, context) {
    if (result.kind === 'exited')
        return { kind: 'failed', problem: `${name} exited with ${result.exitCode}.`, log: result.output };
    if (result.kind !== 'timed-out')
        return notRun(result, context);
    const tookTooLong = `${name} took over ${(0,clip/* count */.U9)(context.settings['command-timeout'], 'second')}. Raise command-timeout.`;
    return { kind: 'not-run', cause: result.overran?.replace('The command', name) ?? tookTooLong };
}
async function becomesReady({ ready, port }, open, signal) {
    while (!signal.aborted) {
        const status = await new Promise((resolve, reject) => {
            const socket = open();
            const options = { path: ready ?? '/', headers: { host: `localhost:${port}` }, createConnection: () => socket };
            (0,external_node_http_.request)({ ...options, signal }, ({ statusCode = 0 }) => {
                resolve(statusCode);
                socket.destroy();
            })
                .on('error', reject)
                .end();
        }).catch(() => null);
        if (status !== null && (ready ? status < 400 : !STILL_STARTING.includes(status)))
            return true;
        await (0,promises_.setTimeout)(POLL_MS);
    }
    return false;
}
async function isFree(port) {
    for (const host of ['127.0.0.1', '::1']) {
        const server = (0,external_node_net_.createServer)().listen(port, host);
        const error = await (0,external_node_events_.once)(server, 'listening').then(() => null, (thrown) => thrown);
        if (error?.code === 'EADDRINUSE')
            return false;
        if (!error)
            await (0,external_node_events_.once)(server.close(), 'close');
    }
    return true;
}

;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/open-runner.js
















/** One each for base, head and the current patch. The app is built in copies of its own, which tests never see. */
const KEPT_COPIES = 3;
const UNTRUSTED = "No command was run, because this is a fork's or Dependabot's code and the job has secrets. Leave its checks to a job without secrets, such as your own CI.";
const UNCONFINED = 'sandbox is none: commands ran with access to your files, network and secrets. Use it only for code that you trust.';
function openRunner(settings, options, services = {}) {
    const closing = new AbortController();
    const redactPassed = (0,sandbox_sandbox/* passedSecretsRedactor */.og)(settings['pass-env'], options.env);
    const notices = new Set();
    const context = {
        settings,
        env: options.env,
        notice: (text) => notices.add(text),
        signal: AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]),
        redact: (text) => redactPassed(options.redact(text)),
    };
    const cleanups = [];
    const copies = new Map();
    const failedSetups = new Map();
    const slowBuilds = new Map();
    // Without a sandbox, one tree's setup can undo another's, as `pip install -e .` does.
    const keptCopies = settings.sandbox === 'none' && (0,sandbox_sandbox/* hasSetup */.kR)(settings) ? 1 : KEPT_COPIES * (settings.app ? 2 : 1);
    let opening;
    let refreshing;
    async function openSandbox() {
        if (options.untrusted)
            return { cause: UNTRUSTED };
        const { env } = options;
        const checkout = options.checkout === null ? null : (0,external_node_fs_.realpathSync)(options.checkout);
        const bash = (0,find_program/* findProgram */.K)('bash', env, checkout);
        if (!bash)
            return { cause: 'No command was run, because bash is not on PATH. Install it.' };
        // Register this before any folder is made, so that on a signal the command is killed before its files are removed.
        cleanups.push((0,mjs/* onExit */.cf)(() => closing.abort()));
        const directory = (0,workspace_files/* temporaryDirectory */.De)('run');
        cleanups.push(() => directory.remove());
        const installed = await (0,scratch_installed/* findInstalled */.c9)(checkout, env);
        const compiled = installed.find(({ path }) => path !== null && scratch_installed/* COMPILED */.mf.test(path));
        if (compiled && !(0,sandbox_sandbox/* hasSetup */.kR)(settings)) {
            notices.add(`Compiled files such as ${compiled.path} come from the checkout, for base and head alike. If the change touches their sources, build them in setup-command.`);
        }
        const secrets = installed.flatMap(({ path, source, secrets }) => secrets.map((name) => (0,external_node_path_.join)(path ?? source, name)));
        if (secrets.length > 0)
            notices.add(`Installed files that usually hold secrets were kept from the sandbox: ${(0,clip/* someOf */.yU)(secrets)}.`);
        const host = {
            settings,
            env,
            checkout,
            bash,
            directory: directory.path,
            installed,
            services,
        };
        const sandbox = await (settings.sandbox === 'none' ? openUnconfined(host) : (0,bubblewrap/* openBubblewrap */.r)(host));
        if ('cause' in sandbox)
            return sandbox;
        const home = (0,external_node_path_.join)(directory.path, 'home');
        (0,external_node_fs_.mkdirSync)(home);
        // Planned once, so that base and head see the same variables.
        const plans = new Map();
        const planFor = async (network) => {
            const plan = plans.get(network) ?? (await (0,workspace_services/* planServices */.M2)(services, network || settings.sandbox === 'none'));
            plans.set(network, plan);
            return plan;
        };
        return { sandbox, directory: directory.path, home, services: planFor, tag: await versionTag(checkout) };
    }
    function keepNewest(number) {
        for (const [id, { copy }] of copies) {
            if (copies.size <= number)
                return;
            copies.delete(id);
            copy.remove();
        }
    }
    /** Calls `use` with the copy that `key` names, or a new one. The copy is kept if `use` leaves it reusable. */
    async function withCopy(tree, key, use) {
        if (context.signal.aborted)
            return abortedRun(context.signal);
        const shared = await (opening ??= openSandbox());
        if ('cause' in shared) {
            notices.add(shared.cause);
            return { kind: 'not-run', cause: shared.cause, ...(options.untrusted && { notAllowed: true }) };
        }
        if (settings.sandbox === 'none')
            notices.add(UNCONFINED);
        const known = failedSetups.get(tree.id) ?? copies.get(key);
        if (!known)
            keepNewest(keptCopies - 1);
        const prepared = known ?? (await prepareCopy(tree, shared, context));
        if (prepared.kind === 'not-run') {
            failedSetups.set(tree.id, prepared);
            return prepared;
        }
        copies.delete(key);
        try {
            const result = await use(prepared, shared, !known);
            if (result.reusable && !context.signal.aborted)
                copies.set(key, prepared);
            return result.run;
        }
        finally {
            if (!copies.has(key))
                prepared.copy.remove();
        }
    }
    /** Restores the saved downloads, and brings them up to date before any of a pull request's code has run. */
    async function refreshDownloads(project) {
        const cache = settings['cache-directory'];
        // Without a sandbox, a later command could write to the cache. With pass-env, a secret could end up in it.
        if (!cache || settings.sandbox === 'none' || settings['pass-env'].length > 0 || !(0,sandbox_sandbox/* hasSetup */.kR)(settings))
            return;
        const opened = await (opening ??= openSandbox());
        if ('cause' in opened)
            return;
        try {
            const source = await restoreDownloads(cache, opened.directory);
            const tree = await options.mergedTree?.();
            if (!tree || tree.id === source)
                return;
            await withCopy(tree, tree.id, async (prepared, shared) => {
                if (!(await prepareProject({ tree, ...(project && { project }) }, prepared, shared, context)))
                    await saveDownloads(cache, shared.directory, tree.id);
                return { run: null, reusable: true };
            });
        }
        catch {
            notices.add(`The downloads in ${cache} could not be read or saved. Check cache-directory, and the free space there.`);
        }
    }
    async function run(request) {
        await (refreshing ??= refreshDownloads(request.project));
        return withCopy(request.tree, request.tree.id, async (prepared, shared) => {
            const failure = await prepareProject(request, prepared, shared, context);
            return failure ? { run: failure, reusable: true } : runCommand(request, prepared, context);
        });
    }
    async function serve(tree, use) {
        const { app } = settings;
        if (!app)
            return { kind: 'not-run', cause: 'There is no app to start. Set app in the config file.' };
        await (refreshing ??= refreshDownloads(undefined));
        const earlier = slowBuilds.get(tree.id);
        if (earlier)
            return earlier;
        return withCopy(tree, `app ${tree.id}`, async (prepared, shared, isNew) => {
            let failure = null;
            // An app is often made of several projects, such as a server and its pages.
            for (const { 'working-directory': directory, 'setup-command': setup } of settings.projects ?? [])
                if (setup)
                    failure ??= await prepareProject({ tree, project: { directory, setup } }, prepared, shared, context);
            if (isNew)
                failure ??= await buildApp(app, tree, prepared, context);
            // A build that failed may be tried again, to see whether that repeats. One that hit a limit is not.
            if (failure?.kind === 'not-run')
                slowBuilds.set(tree.id, failure);
            if (failure)
                return { run: failure, reusable: false };
            const served = await serveApp(app, { tree, use }, prepared, context);
            return { run: served, reusable: resetApp(prepared) };
        });
    }
    const oneAtATime = (0,p_limit/* default */.A)(1);
    const failed = (error) => ({
        kind: 'not-run',
        interrupted: true,
        cause: context.redact(`The scratch copy could not be used: ${error.message}. Check that path, and the free space in the temporary folder.`),
    });
    return {
        run: (request) => oneAtATime(() => run(request).catch(failed)),
        serve: (tree, use) => oneAtATime(() => serve(tree, use).catch(failed)),
        notices: () => [...notices],
        close() {
            closing.abort();
            keepNewest(0);
            for (const cleanup of cleanups.splice(0))
                cleanup();
        },
    };
}


/***/ })

};
