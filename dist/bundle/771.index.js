export const id = 771;
export const ids = [771];
export const modules = {

/***/ 32771:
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
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(2891);
// EXTERNAL MODULE: ./build/compiled/core/settings/config-file.js
var config_file = __webpack_require__(40271);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/git.js
var git = __webpack_require__(4093);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/secret-files.js
var secret_files = __webpack_require__(34159);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/scratch/installed.js






// Files that installing a project creates next to its sources.
const COMPILED = /\.(?:so|dylib|node)$/;
const METADATA = /(?:\.egg-info|^_version\.py)$/;
async function findInstalled(checkout, env) {
    const outside = (0,workspace_files/* pathDirectories */.Ji)(env)
        .map((bin) => (0,external_node_path_.resolve)(bin, '..'))
        .find((folder) => isVirtualEnvironment(folder) && (checkout === null || !(0,workspace_files/* isWithin */.UO)((0,external_node_fs_.realpathSync)(folder), checkout)));
    const activated = outside
        ? [{ kind: 'python', source: outside, path: null, secrets: secretsIn(outside) }]
        : [];
    if (checkout === null)
        return activated;
    const list = (...flags) => (0,git/* checkoutFiles */.ET)(checkout, ['--others', '--directory', ...flags]);
    // The second listing looks inside folders that are new but not ignored.
    const listings = await Promise.all([list(), list('--ignored', '--exclude-standard')]);
    const untracked = new Set(listings.flat().map((path) => path.replace(/\/$/, '')));
    const inside = [...untracked].toSorted().flatMap((path) => {
        const kind = kindOf(checkout, path);
        if (!kind)
            return [];
        const source = (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(checkout, path));
        return [{ kind, source, path, secrets: kind === 'built' ? [] : secretsIn(source) }];
    });
    return [...activated, ...inside];
}
function secretsIn(folder) {
    const secrets = [];
    for (const [path, entry] of (0,workspace_files/* walk */.GG)(folder, () => true))
        if (entry.isFile() && (0,secret_files/* isSecretAmongPackages */._d)(path))
            secrets.push(path);
    return secrets;
}
function kindOf(checkout, path) {
    const [fullPath, name] = [(0,external_node_path_.join)(checkout, path), (0,external_node_path_.basename)(path)];
    const found = (0,workspace_files/* statInside */.LW)(checkout, path);
    if (!found || !(0,external_node_fs_.existsSync)(fullPath))
        return null;
    if (COMPILED.test(name) || METADATA.test(name))
        return found.isSymbolicLink() ? null : 'built';
    if (!(0,external_node_fs_.statSync)(fullPath).isDirectory())
        return null;
    if (name === 'node_modules')
        return 'node';
    if (name === 'vendor')
        return 'vendor';
    return isVirtualEnvironment(fullPath) ? 'python' : null;
}
function isVirtualEnvironment(folder) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'pyvenv.cfg'));
}
/**
 * Where each dependency goes in a scratch copy. It is skipped if the tree has a file there, or the path leads through
 * a symlink.
 */
function copyDestinations(installed, folders) {
    return installed.flatMap((item) => {
        if (item.path === null)
            return [{ item, copy: (0,external_node_path_.join)(folders.directory, 'environment') }];
        const isFree = (0,workspace_files/* statInside */.LW)(folders.tree, (0,external_node_path_.dirname)(item.path))?.isDirectory() && !(0,workspace_files/* statInside */.LW)(folders.tree, item.path);
        return isFree ? [{ item, copy: (0,external_node_path_.join)(folders.tree, item.path) }] : [];
    });
}
async function copyInstalled({ source, secrets }, copy) {
    await (0,execa/* execa */.Ho)('cp', ['-RPp', '--', (0,external_node_fs_.realpathSync)(source), copy]);
    for (const path of secrets)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy, path), { force: true });
    // Root's copy keeps the original owner, and the sandbox cannot write another user's files.
    if (process.geteuid?.() === 0)
        await (0,execa/* execa */.Ho)('chown', ['-Rh', `0:${process.getegid?.()}`, copy]);
}

// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/sandbox.js
var sandbox_sandbox = __webpack_require__(77914);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/visible.js
var sandbox_visible = __webpack_require__(66151);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/sandbox/caches.js




const SANDBOX_HOME = '/issuegate/home';
const DOWNLOADS = '/issuegate/downloads';
const GO_BUILD = '/issuegate/go-build';
/** If commands can download, they get private caches. Otherwise they read the host's caches. */
function openCaches(host) {
    const { settings, env, directory } = host;
    const caches = (0,sandbox_sandbox/* hasSetup */.kR)(settings) || settings['allow-network'] ? privateCaches(directory) : hostCaches(env);
    const rustup = (0,external_node_path_.join)((0,sandbox_visible/* homeOf */.l)(env), '.rustup');
    const toolchains = existing({ RUSTUP_HOME: env.RUSTUP_HOME ?? rustup });
    // Go keys its build cache by content, so base and head can share it.
    const goBuild = (0,external_node_path_.join)(directory, 'go-build');
    (0,external_node_fs_.mkdirSync)(goBuild);
    return {
        written: [goBuild, (0,external_node_path_.join)(directory, 'downloads')],
        visible: [...caches.visible, ...Object.values(toolchains)],
        mounts: (network) => [...caches.mounts(network), '--bind', goBuild, GO_BUILD],
        variables: (network) => ({ ...toolchains, ...caches.variables(network), GOCACHE: GO_BUILD }),
    };
}
/** Empty download caches, shared by all scratch copies. */
function privateCaches(directory) {
    const downloads = (0,external_node_path_.join)(directory, 'downloads');
    (0,external_node_fs_.mkdirSync)(downloads);
    const under = (names) => Object.fromEntries(names.map((name) => [name, (0,external_node_path_.join)(DOWNLOADS, name.toLowerCase())]));
    return {
        visible: [],
        mounts: (network) => [network ? '--bind' : '--ro-bind', downloads, DOWNLOADS],
        variables: (network) => ({
            ...under((0,sandbox_sandbox/* neededByStacks */.A9)('downloads')),
            ...(network && under((0,sandbox_sandbox/* neededByStacks */.A9)('installCaches'))),
            CARGO_INSTALL_ROOT: (0,external_node_path_.join)(SANDBOX_HOME, '.local'),
        }),
    };
}
function hostCaches(env) {
    const home = (0,sandbox_visible/* homeOf */.l)(env);
    const caches = sandbox_sandbox/* STACK_NEEDS */.Dd.map((needs) => needs.hostCaches?.(env, home) ?? {});
    const all = (part) => existing(Object.fromEntries(caches.flatMap((cache) => Object.entries(cache[part] ?? {}))));
    const [named, inHome] = [all('named'), all('inHome')];
    const userPackages = (0,external_node_path_.join)(home, '.local/lib');
    return {
        visible: [...Object.values(named), userPackages],
        mounts: () => Object.entries(inHome).flatMap(([path, source]) => ['--ro-bind', source, (0,external_node_path_.join)(SANDBOX_HOME, path)]),
        variables: () => ({ ...named, ...((0,external_node_fs_.existsSync)(userPackages) && { PYTHONUSERBASE: (0,external_node_path_.join)(home, '.local') }) }),
    };
}
function existing(paths) {
    return Object.fromEntries(Object.entries(paths).filter(([, path]) => (0,external_node_fs_.existsSync)(path)));
}

;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/sandbox/bubblewrap.js









const ISOLATION = ['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--die-with-parent', '--as-pid-1'];
// /proc/sys is read-only, because root can write kernel settings even without capabilities.
const KERNEL = ['--proc', '/proc', '--ro-bind', '/proc/sys', '/proc/sys', '--dev', '/dev'];
const TEMPORARY = ['/tmp', '/var/tmp', '/dev/shm'];
/**
 * For `ulimit -u`, which stops a fork bomb between two polls of the limits. The kernel counts threads too, and exempts
 * root.
 */
const THREADS_PER_PROCESS = 8;
const MIN_THREADS = 4096;
/** What to do when bubblewrap is missing or refused. */
function remedy({ env }, locally) {
    if (env.GITHUB_ACTIONS)
        return `On an Ubuntu runner, add this step before issuegate's: - run: ${config_file/* SANDBOX_COMMANDS */.lV.join(' && ')}`;
    return `${locally} Or, for code that you trust, set sandbox to none; issuegate init --sandbox none remembers that for this repository.`;
}
async function openBubblewrap(host) {
    const bwrap = (0,sandbox_sandbox/* findProgram */.Kp)('bwrap', host.env, host.checkout);
    if (!bwrap) {
        return {
            cause: `No command was run, because there is no sandbox. ${remedy(host, 'On Linux, install bubblewrap (sudo apt-get install bubblewrap).')}`,
        };
    }
    const caches = openCaches(host);
    const { visible, hidden } = (0,sandbox_visible/* visiblePaths */.t)(host, caches.visible);
    const files = [...readOnlyMounts(visible, hidden), ...placeholderEtcFiles(host.directory, visible)];
    const system = [...ISOLATION, ...KERNEL];
    const trial = await (0,execa/* execa */.Ho)(bwrap, [...system, '--tmpfs', '/tmp', ...files, host.bash, '--norc', '-c', ':'], {
        env: {},
        extendEnv: false,
        stdin: 'ignore',
        reject: false,
        timeout: 30_000,
    });
    if (trial.failed) {
        return {
            cause: `No command was run, because the sandbox does not start (${trial.stderr.trim() || 'no message'}). ${remedy(host, 'On Ubuntu, run sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0 first; a container must allow user namespaces.')}`,
        };
    }
    // Mount the copy at the checkout's path, so that editable installs and workspace links point into the copy.
    const root = host.checkout ?? '/issuegate/project';
    const mountDependencies = dependencyMounts(host, root);
    const threads = Math.max(MIN_THREADS, THREADS_PER_PROCESS * host.settings['process-limit']);
    const withThreadLimit = [host.bash, '--norc', '-c', `ulimit -u ${threads} 2> /dev/null; exec "$@"`, host.bash];
    return {
        async addDependencies(folders) {
            const dependencies = await mountDependencies(folders);
            // Back these folders by the disk, where disk-limit counts them. A tmpfs would escape every limit.
            const writable = (paths) => paths.flatMap((path) => ['--bind', ...(0,sandbox_sandbox/* emptyFolders */.zY)(folders, [(0,digest/* digest */.b)(path)]), path]);
            const launch = (network, directory) => ({
                bash: host.bash,
                cwd: '/',
                writable: [folders.directory, ...caches.written],
                env: (0,sandbox_sandbox/* commandEnvironment */.J$)(host, network, {
                    HOME: SANDBOX_HOME,
                    USER: 'issuegate',
                    ...(0,sandbox_sandbox/* userInstallVariables */.UY)(SANDBOX_HOME, host.env.PATH),
                    ...caches.variables(network),
                }),
                prefix: [
                    [bwrap, ...system, ...(network ? ['--share-net'] : []), ...writable(TEMPORARY), ...files],
                    ['--bind', folders.tree, root, ...dependencies.mounts, ...writable(dependencies.caches)],
                    ['--bind', folders.home, SANDBOX_HOME, ...caches.mounts(network)],
                    ['--remount-ro', '/', '--remount-ro', '/dev', '--chdir', (0,external_node_path_.join)(root, directory), '--', ...withThreadLimit],
                ].flat(),
            });
            return { root, launch };
        },
    };
}
/** Mounts parent folders first, so that a toolchain inside a hidden folder is still visible. */
function readOnlyMounts(visible, hidden) {
    const mount = (path) => {
        if (hidden.includes(path))
            return ['--tmpfs', path];
        // Relative links inside /bin are written for /usr/bin.
        const isUsrAlias = (0,external_node_fs_.realpathSync)(path) === `/usr${path}`;
        return isUsrAlias ? ['--symlink', `/usr${path}`, path] : ['--ro-bind', path, path];
    };
    return [...visible, ...hidden].toSorted((a, b) => a.length - b.length).flatMap(mount);
}
/** Minimal /etc files. Java reads the home folder from /etc/passwd, and Debian's Maven needs a settings file. */
function placeholderEtcFiles(directory, visible) {
    const [uid, gid] = [process.getuid?.(), process.getgid?.()];
    const files = {
        passwd: `issuegate:x:${uid}:${gid}::${SANDBOX_HOME}:/bin/sh\n`,
        group: `issuegate:x:${gid}:\n`,
        ...((0,external_node_fs_.existsSync)('/etc/maven') && !visible.includes('/etc/maven') && { 'maven/settings.xml': '<settings/>\n' }),
    };
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(directory, 'etc/maven'), { recursive: true });
    return Object.entries(files).flatMap(([name, text]) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, 'etc', name), text);
        return ['--ro-bind', (0,external_node_path_.join)(directory, 'etc', name), (0,external_node_path_.join)('/etc', name)];
    });
}
/** Where tools keep their caches in `node_modules`. Each run gets these empty and writable. */
const TOOL_CACHES = ['.cache', '.vite', '.vite-temp', '.vitest', '.tmp'];
/** Returns a function that puts the checkout's dependencies into a scratch copy, and returns the mounts needed. */
function dependencyMounts(host, root) {
    const mirrors = new Map();
    async function mountReadOnly(item, target) {
        if (item.kind !== 'node') {
            const empty = (0,external_node_path_.join)(host.directory, 'empty');
            (0,external_node_fs_.writeFileSync)(empty, '');
            const hidden = item.secrets.flatMap((path) => ['--ro-bind', empty, (0,external_node_path_.join)(target, path)]);
            return ['--ro-bind', item.source, target, ...hidden];
        }
        const mirror = mirrors.get(item) ?? (await createMirror(item, (0,external_node_path_.join)(host.directory, `mirror-${mirrors.size}`)));
        mirrors.set(item, mirror);
        return ['--ro-bind', mirror, target];
    }
    return async (folders) => {
        const [mounts, caches] = [[], []];
        for (const { item, copy } of copyDestinations(host.installed, folders)) {
            const target = item.path === null ? item.source : (0,external_node_path_.join)(root, item.path);
            // A setup command may reinstall, so it gets copies that it can write.
            if ((0,sandbox_sandbox/* hasSetup */.kR)(host.settings) || item.kind === 'built') {
                await copyInstalled(item, copy);
                if (item.path === null)
                    mounts.push('--bind', copy, target);
            }
            else {
                (0,external_node_fs_.mkdirSync)(copy);
                mounts.push(...(await mountReadOnly(item, target)));
                if (item.kind === 'node')
                    caches.push(...TOOL_CACHES.map((name) => (0,external_node_path_.join)(target, name)));
            }
        }
        return { mounts, caches };
    };
}
/**
 * The caches need mount points, which must not be made in the checkout. The mirror's files are hard links
 * where the file system allows, so it is only ever mounted read-only.
 */
async function createMirror(item, mirror) {
    const linked = await (0,execa/* execa */.Ho)('cp', ['-al', '--', item.source, mirror], { reject: false, stdio: 'ignore' });
    if (linked.failed) {
        (0,external_node_fs_.rmSync)(mirror, { recursive: true, force: true });
        await copyInstalled(item, mirror);
    }
    for (const path of item.secrets)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(mirror, path), { force: true });
    for (const name of TOOL_CACHES) {
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(mirror, name), { recursive: true, force: true });
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(mirror, name));
    }
    return mirror;
}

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
            const copies = copyDestinations(installed, place);
            const newPaths = new Map(copies.map(({ item, copy }) => [item.source, copy]));
            if (host.checkout !== null)
                newPaths.set(host.checkout, place.tree);
            const replacePaths = pathReplacer(newPaths);
            for (const { item, copy } of copies) {
                await copyInstalled(item, copy);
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
    const python = (0,sandbox_sandbox/* findProgram */.Kp)('python3', env, checkout);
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
    const isListed = (folder) => folder !== 'temporary' && !(folder.startsWith('home/') && isBuildCache(folder));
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
// EXTERNAL MODULE: ./build/compiled/core/formats/read.js + 15 modules
var read = __webpack_require__(74273);
// EXTERNAL MODULE: ./build/compiled/core/stacks/file-kind.js
var file_kind = __webpack_require__(86407);
// EXTERNAL MODULE: ./build/compiled/core/stacks/folder.js
var stacks_folder = __webpack_require__(28866);
// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/reports.js
var reports = __webpack_require__(30938);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/limits.js




// Limits are enforced by polling. Control groups would need changes to the host, and a limit on address space would
// stop runtimes, which reserve far more than they use.
const POLL_INTERVAL_MS = 200;
/** After measuring the disk, wait this many times as long as the measurement took. */
const DISK_PAUSE_FACTOR = 6;
const KB_IN_PAGE = 4;
/** The shells and sandbox processes around the command, which do not count against the limit. */
const WRAPPER_PROCESSES = 4;
/** `folders` are all the folders that the command can write to. */
async function watchLimits(limits, folders) {
    const before = await megabytesIn(folders);
    const ended = new AbortController();
    let exceededLimit;
    const limitMessage = (what, name) => `The command was stopped: it ${what.replace('#', String(limits[name]))}. Look for a runaway test, or raise ${name}.`;
    async function disk() {
        const written = (await megabytesIn(folders)) - before;
        return written > limits['disk-limit'] ? limitMessage('wrote over # MB to disk', 'disk-limit') : undefined;
    }
    function processes(pid) {
        const members = processTree(pid);
        if (members.length - WRAPPER_PROCESSES > limits['process-limit'])
            return limitMessage('had over # processes', 'process-limit');
        const isOver = (kilobytes) => members.reduce((sum, member) => sum + kilobytes(member), 0) / 1024 > limits['memory-limit'];
        // Resident size is cheap to read, but counts shared pages once per process. Confirm with the proportional size.
        return isOver(({ resident }) => resident) && isOver(proportionalMemory)
            ? limitMessage('used over # MB of memory', 'memory-limit')
            : undefined;
    }
    async function poll(check, pauseFactor, stop) {
        for (let pause = POLL_INTERVAL_MS; await (0,promises_.setTimeout)(pause, true, { signal: ended.signal }).catch(() => false);) {
            const started = performance.now();
            const found = await check();
            if (found && !ended.signal.aborted) {
                exceededLimit ??= found;
                return stop();
            }
            pause = Math.max(POLL_INTERVAL_MS, (performance.now() - started) * pauseFactor);
        }
    }
    return {
        start(pid, stop) {
            void poll(() => processes(pid), 1, stop);
            void poll(disk, DISK_PAUSE_FACTOR, stop);
        },
        async end() {
            ended.abort();
            return exceededLimit ?? (await disk());
        },
    };
}
const FULL_BELOW_MB = 2;
/** A tool may delete its temporary files after it fails, which frees some space again. */
const NEARLY_FULL_BELOW_MB = 500;
/** Whether a command that printed `output` ran out of space. The text alone is not enough, since a test may print it. */
function ranOutOfDisk(folder, output) {
    const { blocks, bavail, bsize, files, ffree } = (0,external_node_fs_.statfsSync)(folder);
    const mentionsFullDisk = /No space left on device|\bENOSPC\b/i.test(output);
    const isLow = blocks > 0 && (bavail * bsize) / 2 ** 20 < (mentionsFullDisk ? NEARLY_FULL_BELOW_MB : FULL_BELOW_MB);
    return isLow || (files > 0 && ffree === 0);
}
async function megabytesIn(folders) {
    // du reports an error for files that are deleted while it runs, but still prints a total.
    const { stdout } = await (0,execa/* execa */.Ho)('du', ['-skc', '--', ...folders], {
        reject: false,
        stderr: 'ignore',
        stdin: 'ignore',
    });
    return (Number.parseInt(stdout.split('\n').at(-1) ?? '', 10) || 0) / 1024;
}
/** The members of a process group and their descendants. Empty where there is no /proc. */
function processTree(leader) {
    const children = new Map();
    const members = new Set();
    for (const name of (0,workspace_files/* folderEntries */.zu)('/proc').filter((entry) => /^\d+$/.test(entry))) {
        const stat = readProcFile(Number(name), 'stat');
        const fields = stat
            .slice(stat.lastIndexOf(')') + 2)
            .split(' ')
            .map(Number);
        const member = {
            pid: Number(name),
            parent: fields[1] ?? 0,
            group: fields[2] ?? 0,
            resident: (fields[21] ?? 0) * KB_IN_PAGE,
        };
        if (member.group === leader)
            members.add(member);
        else if (children.has(member.parent))
            children.get(member.parent)?.push(member);
        else
            children.set(member.parent, [member]);
    }
    for (const { pid } of members)
        for (const child of children.get(pid) ?? [])
            members.add(child);
    return [...members];
}
function proportionalMemory({ pid, resident }) {
    return Number(/^Pss:\s+(\d+)/m.exec(readProcFile(pid, 'smaps_rollup'))?.[1] ?? resident);
}
function readProcFile(pid, file) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/${file}`, 'latin1');
    }
    catch {
        return '';
    }
}

;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/shell.js






const OUTPUT_CHARACTERS = 16_000;
const KEPT_CHARACTERS = 4 * OUTPUT_CHARACTERS;
// This many characters are dropped next to each cut in the output, because half of a secret cannot be masked.
const SECRET_MARGIN = OUTPUT_CHARACTERS / 2;
const DRAIN_MS = 2000;
// Node's pipes are sockets, on which `> /dev/stdout` fails; cat puts a real pipe in between.
const THROUGH_PIPE = 'exec "$@" > >(command -p cat)';
// If the machine runs out of memory between two polls of the limits, the kernel kills the command and not issuegate.
const RAISE_OOM_SCORE = '{ echo 1000 > /proc/self/oom_score_adj; } 2> /dev/null';
// This shell stays as the sandbox's first process: when it ends, the kernel ends all the others.
const SUPERVISE = 'exec 2>&1; "$0" --norc -eo pipefail -c "$1"; exit $?';
async function runShell(command, { bash, prefix, cwd, env, writable }, { seconds, signal, redact, settings }) {
    const watcher = await watchLimits(settings, writable);
    if (signal.aborted)
        return { kind: 'stopped' };
    const args = [
        '--norc',
        '-c',
        `${RAISE_OOM_SCORE}; ${THROUGH_PIPE}`,
        bash,
        ...prefix,
        bash,
        '--norc',
        '-c',
        SUPERVISE,
        bash,
        command,
    ];
    const child = (0,execa/* execa */.Ho)(bash, args, {
        cwd,
        env,
        extendEnv: false,
        stdin: 'ignore',
        detached: true,
        buffer: false,
        reject: false,
    });
    const { pid } = child;
    if (pid === undefined)
        return { kind: 'not-started', message: (await child).originalMessage ?? 'bash did not start' };
    const clean = (text) => redact((0,invisible/* logSafe */.sN)(text));
    const [output, sandboxErrors] = [outputCollector(clean), outputCollector(clean)];
    child.stdout.setEncoding('utf8').on('data', output.add);
    child.stderr.setEncoding('utf8').on('data', sandboxErrors.add);
    let timedOut = false;
    const kill = () => killGroup(pid);
    const timer = setTimeout(() => {
        timedOut = true;
        kill();
    }, seconds * 1000);
    signal.addEventListener('abort', kill);
    watcher.start(pid, kill);
    const [exitCode] = (await (0,external_node_events_.once)(child, 'exit'));
    clearTimeout(timer);
    // Without a sandbox, a process left in the background can hold the pipe open for ever.
    await Promise.race([child, (0,promises_.setTimeout)(DRAIN_MS, null, { ref: false })]);
    kill();
    signal.removeEventListener('abort', kill);
    child.stdout.destroy();
    child.stderr.destroy();
    const overran = await watcher.end();
    if (signal.aborted)
        return { kind: 'stopped' };
    if (overran)
        return { kind: 'timed-out', output: `${output.text()}\n${overran}`.trim(), overran };
    if (writable[0] && ranOutOfDisk(writable[0], output.text()))
        return { kind: 'disk-full' };
    if (timedOut)
        return { kind: 'timed-out', output: output.text() };
    // The command's own standard error is part of `output`; only the sandbox writes here.
    const message = sandboxErrors.text();
    if (exitCode !== 0 && message.includes('bwrap: '))
        return { kind: 'not-started', message };
    return { kind: 'exited', exitCode: exitCode ?? 137, output: output.text() };
}
function killGroup(pid) {
    try {
        process.kill(-pid, 'SIGKILL');
    }
    catch {
        // Every process of the group has ended already.
    }
}
/** Collects output of any length, and keeps its start, its end and the failure lines between them. */
function outputCollector(clean) {
    let [head, failures, tail, dropped] = ['', '', '', 0];
    return {
        add: (chunk) => {
            const room = KEPT_CHARACTERS - head.length;
            head += chunk.slice(0, room);
            tail += chunk.slice(room);
            if (tail.length < 2 * KEPT_CHARACTERS)
                return;
            const left = OUTPUT_CHARACTERS - failures.length;
            if (left > OUTPUT_CHARACTERS / 2 && (0,clip/* failureLines */.w7)((0,invisible/* logSafe */.sN)(dropped ? tail : head + tail), left))
                failures += `${(0,clip/* failureLines */.w7)(clean(dropped ? tail : head + tail).slice(SECRET_MARGIN, -SECRET_MARGIN), left)}\n`;
            dropped += tail.length - KEPT_CHARACTERS;
            tail = tail.slice(-KEPT_CHARACTERS);
        },
        text() {
            if (dropped === 0)
                return (0,invisible/* logSafe */.sN)((0,clip/* clipOutput */.Ew)(clean(head + tail), OUTPUT_CHARACTERS)).trimEnd();
            const [start, end] = [clean(head).slice(0, -SECRET_MARGIN), clean(tail).slice(SECRET_MARGIN)];
            const between = [...new Set(failures.split('\n'))].filter((line) => !start.includes(line) && !end.includes(line));
            const kept = [start, ...between, end].join('\n');
            const omitted = head.length + dropped + tail.length - kept.length;
            // The cut may have put "::" at the start of a line.
            return (0,invisible/* logSafe */.sN)((0,clip/* clipOutput */.Ew)(kept, OUTPUT_CHARACTERS, omitted)).trimEnd();
        },
    };
}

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
        cause: `setup-command exited with ${result.exitCode}. Make it work in a fresh copy of the repository.${output && `\n${output}`}`,
    };
}
async function runInCopy(command, { tree, directory, network, seconds }, prepared, context) {
    (0,workspace_files/* removeTree */.dM)(prepared.copy.temporary);
    const launch = prepared.launch(network, directory);
    const folder = await (0,stacks_folder/* openFolder */.NE)(tree, directory);
    const host = { env: context.env, home: (0,sandbox_visible/* homeOf */.l)(context.env), list: workspace_files/* folderEntries */.zu };
    for (const needs of sandbox_sandbox/* STACK_NEEDS */.Dd) {
        const picked = await needs.pickToolchain?.(folder, host);
        Object.assign(launch.env, picked?.variables);
        if (picked?.notice)
            context.notice(picked.notice);
    }
    return runShell(command, launch, { ...context, seconds });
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
    const result = await runInCopy(request.command, { tree: request.tree, directory, network: settings['allow-network'], seconds }, prepared, context);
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

;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/open-runner.js












/** One each for base, head and the current patch. */
const KEPT_COPIES = 3;
const UNTRUSTED = "No command was run, because this is a fork's or Dependabot's code and the job has secrets. Leave its checks to a job without secrets, such as your own CI.";
const UNCONFINED = 'sandbox is none: commands ran with access to your files, network and secrets. Use it only for code that you trust.';
function openRunner(settings, options) {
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
    // Without a sandbox, one tree's setup can undo another's, as `pip install -e .` does.
    const keptCopies = settings.sandbox === 'none' && (0,sandbox_sandbox/* hasSetup */.kR)(settings) ? 1 : KEPT_COPIES;
    let opening;
    async function openSandbox() {
        if (options.untrusted)
            return { cause: UNTRUSTED };
        const { env } = options;
        const checkout = options.checkout === null ? null : (0,external_node_fs_.realpathSync)(options.checkout);
        const bash = (0,sandbox_sandbox/* findProgram */.Kp)('bash', env, checkout);
        if (!bash)
            return { cause: 'No command was run, because bash is not on PATH. Install it.' };
        // Register this before any folder is made, so that on a signal the command is killed before its files are removed.
        cleanups.push((0,mjs/* onExit */.cf)(() => closing.abort()));
        const directory = (0,workspace_files/* temporaryDirectory */.De)('run');
        cleanups.push(() => directory.remove());
        const installed = await findInstalled(checkout, env);
        const compiled = installed.find(({ path }) => path !== null && COMPILED.test(path));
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
        };
        const sandbox = await (settings.sandbox === 'none' ? openUnconfined(host) : openBubblewrap(host));
        if ('cause' in sandbox)
            return sandbox;
        const home = (0,external_node_path_.join)(directory.path, 'home');
        (0,external_node_fs_.mkdirSync)(home);
        return { sandbox, home, tag: await versionTag(checkout) };
    }
    function keepNewest(number) {
        for (const [id, { copy }] of copies) {
            if (copies.size <= number)
                return;
            copies.delete(id);
            copy.remove();
        }
    }
    async function run(request) {
        if (context.signal.aborted)
            return abortedRun(context.signal);
        const shared = await (opening ??= openSandbox());
        if ('cause' in shared) {
            notices.add(shared.cause);
            return { kind: 'not-run', cause: shared.cause, ...(options.untrusted && { notAllowed: true }) };
        }
        if (settings.sandbox === 'none')
            notices.add(UNCONFINED);
        const { id } = request.tree;
        const known = failedSetups.get(id) ?? copies.get(id);
        if (!known)
            keepNewest(keptCopies - 1);
        const prepared = known ?? (await prepareCopy(request.tree, shared, context));
        if (prepared.kind === 'not-run') {
            failedSetups.set(id, prepared);
            return prepared;
        }
        copies.delete(id);
        try {
            const failure = await prepareProject(request, prepared, shared, context);
            const result = failure ? { run: failure, reusable: true } : await runCommand(request, prepared, context);
            if (result.reusable && !context.signal.aborted)
                copies.set(id, prepared);
            return result.run;
        }
        finally {
            if (!copies.has(id))
                prepared.copy.remove();
        }
    }
    const oneAtATime = (0,p_limit/* default */.A)(1);
    const failed = (error) => ({
        kind: 'not-run',
        interrupted: true,
        cause: context.redact(`The scratch copy could not be used: ${error.message}. Check that path, and the free space in the temporary folder.`),
    });
    return {
        run: (request) => oneAtATime(() => run(request).catch(failed)),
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
