export const id = 5738;
export const ids = [5738];
export const modules = {

/***/ 16233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ watchLimits),
/* harmony export */   s: () => (/* binding */ ranOutOfDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2891);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51190);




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
        for (let pause = POLL_INTERVAL_MS; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(pause, true, { signal: ended.signal }).catch(() => false);) {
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
    const { blocks, bavail, bsize, files, ffree } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(folder);
    const mentionsFullDisk = /No space left on device|\bENOSPC\b/i.test(output);
    const isLow = blocks > 0 && (bavail * bsize) / 2 ** 20 < (mentionsFullDisk ? NEARLY_FULL_BELOW_MB : FULL_BELOW_MB);
    return isLow || (files > 0 && ffree === 0);
}
async function megabytesIn(folders) {
    // du reports an error for files that are deleted while it runs, but still prints a total.
    const { stdout } = await (0,execa__WEBPACK_IMPORTED_MODULE_3__/* .execa */ .Ho)('du', ['-skc', '--', ...folders], {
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
    for (const name of (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .folderEntries */ .zu)('/proc').filter((entry) => /^\d+$/.test(entry))) {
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
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/${file}`, 'latin1');
    }
    catch {
        return '';
    }
}


/***/ }),

/***/ 40238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ confinement),
  r: () => (/* binding */ openBubblewrap)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(2891);
// EXTERNAL MODULE: ./build/compiled/core/settings/config-file.js
var config_file = __webpack_require__(40271);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/find-program.js
var find_program = __webpack_require__(15603);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/scratch/installed.js
var installed = __webpack_require__(6674);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/sandbox.js
var sandbox = __webpack_require__(77914);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/visible.js
var sandbox_visible = __webpack_require__(66151);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/sandbox/caches.js




const SANDBOX_HOME = '/issuegate/home';
const DOWNLOADS = '/issuegate/downloads';
const GO_BUILD = '/issuegate/go-build';
/** If commands can download, they get private caches. Otherwise they read the host's caches. */
function openCaches(host) {
    const { settings, env, directory } = host;
    const caches = (0,sandbox/* hasSetup */.kR)(settings) || settings['allow-network'] ? privateCaches(directory) : hostCaches(env);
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
            ...under((0,sandbox/* neededByStacks */.A9)('downloads')),
            ...(network && under((0,sandbox/* neededByStacks */.A9)('installCaches'))),
            CARGO_INSTALL_ROOT: (0,external_node_path_.join)(SANDBOX_HOME, '.local'),
        }),
    };
}
function hostCaches(env) {
    const home = (0,sandbox_visible/* homeOf */.l)(env);
    const caches = sandbox/* STACK_NEEDS */.Dd.map((needs) => needs.hostCaches?.(env, home) ?? {});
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

// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/relay.js
var relay = __webpack_require__(27220);
;// CONCATENATED MODULE: ./build/compiled/adapters/workspace/sandbox/bubblewrap.js











const ISOLATION = ['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--die-with-parent', '--as-pid-1'];
// /proc/sys is read-only, because root can write kernel settings even without capabilities.
const KERNEL = ['--proc', '/proc', '--ro-bind', '/proc/sys', '/proc/sys', '--dev', '/dev'];
const ORDINARY_ID = '1000';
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
    const bwrap = (0,find_program/* findProgram */.K)('bwrap', host.env, host.checkout);
    if (!bwrap) {
        return {
            cause: `No command was run, because there is no sandbox. ${remedy(host, 'On Linux, install bubblewrap (sudo apt-get install bubblewrap).')}`,
        };
    }
    const caches = openCaches(host);
    // PostgreSQL keeps its libraries and data files beside its bin folder.
    const postgres = host.services.postgres ? [(0,external_node_path_.dirname)((0,external_node_path_.dirname)(host.services.postgres))] : [];
    const { system, files } = confinement(host, [...caches.visible, ...postgres], postgres.length > 0);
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
            const writable = (paths) => paths.flatMap((path) => ['--bind', ...(0,sandbox/* emptyFolders */.zY)(folders, [(0,digest/* digest */.b)(path)]), path]);
            const launch = (network, directory, sockets) => ({
                bash: host.bash,
                cwd: '/',
                writable: [folders.directory, ...caches.written, ...(sockets ? [sockets] : [])],
                env: (0,sandbox/* commandEnvironment */.J$)(host, network, {
                    HOME: SANDBOX_HOME,
                    USER: 'issuegate',
                    ...(0,sandbox/* userInstallVariables */.UY)(SANDBOX_HOME, host.env.PATH),
                    ...caches.variables(network),
                }),
                prefix: [
                    [bwrap, ...system, ...(network ? ['--share-net'] : []), ...writable(TEMPORARY), ...files],
                    ['--bind', folders.tree, root, ...dependencies.mounts, ...writable(dependencies.caches)],
                    ['--bind', folders.home, SANDBOX_HOME, ...caches.mounts(network)],
                    sockets ? ['--bind', sockets, relay/* SOCKET_FOLDER */.vz] : [],
                    ['--remount-ro', '/', '--remount-ro', '/dev', '--chdir', (0,external_node_path_.join)(root, directory), '--', ...withThreadLimit],
                ].flat(),
            });
            return { root, launch };
        },
    };
}
/**
 * The arguments that every sandbox has: `system` isolates it, and `files` shows the system's programs and the paths in
 * `more`. With `neverRoot`, root appears inside as an ordinary user, because PostgreSQL refuses to run as root.
 */
function confinement(host, more, neverRoot) {
    const { visible, hidden } = (0,sandbox_visible/* visiblePaths */.t)(host, more);
    const own = [process.getuid?.(), process.getgid?.()].map(String);
    const [uid = '', gid = ''] = neverRoot && own[0] === '0' ? [ORDINARY_ID, ORDINARY_ID] : own;
    return {
        system: [...ISOLATION, '--uid', uid, '--gid', gid, ...KERNEL],
        files: [...readOnlyMounts(visible, hidden), ...placeholderEtcFiles(host.directory, visible, uid, gid)],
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
function placeholderEtcFiles(directory, visible, uid, gid) {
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
        for (const { item, copy } of (0,installed/* copyDestinations */.pW)(host.installed, folders)) {
            const target = item.path === null ? item.source : (0,external_node_path_.join)(root, item.path);
            // A setup command may reinstall, so it gets copies that it can write.
            if ((0,sandbox/* hasSetup */.kR)(host.settings) || item.kind === 'built') {
                await (0,installed/* copyInstalled */.a$)(item, copy);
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
        await (0,installed/* copyInstalled */.a$)(item, mirror);
    }
    for (const path of item.secrets)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(mirror, path), { force: true });
    for (const name of TOOL_CACHES) {
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(mirror, name), { recursive: true, force: true });
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(mirror, name));
    }
    return mirror;
}


/***/ }),

/***/ 27220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ relayToPort),
/* harmony export */   lG: () => (/* binding */ connectInside),
/* harmony export */   sg: () => (/* binding */ SOCKET_NAME),
/* harmony export */   vz: () => (/* binding */ SOCKET_FOLDER),
/* harmony export */   xk: () => (/* binding */ relayFromPort)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
// A sandbox has a network of its own. A connection gets in or out only through a Unix socket and a small relay.


/** Where the folder that holds the socket is mounted. */
const SOCKET_FOLDER = '/issuegate/socket';
const SOCKET_NAME = 'app';
// Once it listens, it starts the program that follows, if there is one, and passes on the browser's debugging pipes.
const RELAY = `const net = require('net');
const [from, to, program, ...args] = process.argv.slice(1);
net.createServer({ allowHalfOpen: true }, (near) => {
  const far = net.connect({ ...JSON.parse(to), allowHalfOpen: true });
  for (const [a, b] of [[near, far], [far, near]]) a.on('error', () => b.destroy()).pipe(b);
}).listen(JSON.parse(from), () => {
  if (program) require('child_process').spawn(program, args, { stdio: [0, 1, 2, 3, 4] }).on('exit', () => process.exit());
});`;
const SOCKET = { path: `${SOCKET_FOLDER}/${SOCKET_NAME}` };
/** The command that relays from the socket to the app's port, inside the app's sandbox. */
function relayToPort(port) {
    return relay(SOCKET, { port, host: 'localhost', autoSelectFamily: true });
}
/** The command that offers the socket as a port, inside the browser's sandbox. */
function relayFromPort(port) {
    return relay({ port, host: '127.0.0.1' }, SOCKET);
}
function relay(from, to) {
    return [process.execPath, '--input-type=commonjs', '-e', RELAY, '--', JSON.stringify(from), JSON.stringify(to)];
}
/** Linux's value, which Node does not export. */
const O_PATH = 0o10000000;
/**
 * Connects to a socket in a folder that the sandbox can write to. The app could put a symlink to one of the host's
 * sockets there, so this opens the file itself and connects through the descriptor.
 */
function connectInside(path) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, O_PATH | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor).isSocket()) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        throw new Error("The app's socket was replaced by another kind of file.");
    }
    return (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)({ path: `/proc/self/fd/${descriptor}`, allowHalfOpen: true }).once('close', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor));
}


/***/ }),

/***/ 6674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a$: () => (/* binding */ copyInstalled),
/* harmony export */   c9: () => (/* binding */ findInstalled),
/* harmony export */   mf: () => (/* binding */ COMPILED),
/* harmony export */   pW: () => (/* binding */ copyDestinations)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2891);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51190);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4093);
/* harmony import */ var _secret_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34159);






// Files that installing a project creates next to its sources.
const COMPILED = /\.(?:so|dylib|node)$/;
const METADATA = /(?:\.egg-info|^_version\.py)$/;
async function findInstalled(checkout, env) {
    const outside = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pathDirectories */ .Ji)(env)
        .map((bin) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(bin, '..'))
        .find((folder) => isVirtualEnvironment(folder) && (checkout === null || !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder), checkout)));
    const activated = outside
        ? [{ kind: 'python', source: outside, path: null, secrets: secretsIn(outside) }]
        : [];
    if (checkout === null)
        return activated;
    const list = (...flags) => (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .checkoutFiles */ .ET)(checkout, ['--others', '--directory', ...flags]);
    // The second listing looks inside folders that are new but not ignored.
    const listings = await Promise.all([list(), list('--ignored', '--exclude-standard')]);
    const untracked = new Set(listings.flat().map((path) => path.replace(/\/$/, '')));
    const inside = [...untracked].toSorted().flatMap((path) => {
        const kind = kindOf(checkout, path);
        if (!kind)
            return [];
        const source = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout, path));
        return [{ kind, source, path, secrets: kind === 'built' ? [] : secretsIn(source) }];
    });
    return [...activated, ...inside];
}
function secretsIn(folder) {
    const secrets = [];
    for (const [path, entry] of (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(folder, () => true))
        if (entry.isFile() && (0,_secret_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecretAmongPackages */ ._d)(path))
            secrets.push(path);
    return secrets;
}
function kindOf(checkout, path) {
    const [fullPath, name] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)];
    const found = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statInside */ .LW)(checkout, path);
    if (!found || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(fullPath))
        return null;
    if (COMPILED.test(name) || METADATA.test(name))
        return found.isSymbolicLink() ? null : 'built';
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(fullPath).isDirectory())
        return null;
    if (name === 'node_modules')
        return 'node';
    if (name === 'vendor')
        return 'vendor';
    return isVirtualEnvironment(fullPath) ? 'python' : null;
}
function isVirtualEnvironment(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pyvenv.cfg'));
}
/**
 * Where each dependency goes in a scratch copy. It is skipped if the tree has a file there, or the path leads through
 * a symlink.
 */
function copyDestinations(installed, folders) {
    return installed.flatMap((item) => {
        if (item.path === null)
            return [{ item, copy: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.directory, 'environment') }];
        const isFree = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statInside */ .LW)(folders.tree, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(item.path))?.isDirectory() && !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statInside */ .LW)(folders.tree, item.path);
        return isFree ? [{ item, copy: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.tree, item.path) }] : [];
    });
}
async function copyInstalled({ source, secrets }, copy) {
    await (0,execa__WEBPACK_IMPORTED_MODULE_5__/* .execa */ .Ho)('cp', ['-RPp', '--', (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(source), copy]);
    for (const path of secrets)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(copy, path), { force: true });
    // Root's copy keeps the original owner, and the sandbox cannot write another user's files.
    if (process.geteuid?.() === 0)
        await (0,execa__WEBPACK_IMPORTED_MODULE_5__/* .execa */ .Ho)('chown', ['-Rh', `0:${process.getegid?.()}`, copy]);
}


/***/ }),

/***/ 37355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ runShell),
/* harmony export */   i: () => (/* binding */ killGroup)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2891);
/* harmony import */ var _core_text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61582);
/* harmony import */ var _core_text_invisible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29805);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16233);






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
async function runShell(command, { bash, prefix, cwd, env, writable }, { seconds, signal, stop, redact, settings }) {
    const watcher = await (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .watchLimits */ .U)(settings, writable);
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
    const child = (0,execa__WEBPACK_IMPORTED_MODULE_4__/* .execa */ .Ho)(bash, args, {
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
    const clean = (text) => redact((0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(text));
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
    stop?.addEventListener('abort', kill);
    if (stop?.aborted)
        kill();
    watcher.start(pid, kill);
    const [exitCode] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, 'exit'));
    clearTimeout(timer);
    // Without a sandbox, a process left in the background can hold the pipe open for ever.
    await Promise.race([child, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(DRAIN_MS, null, { ref: false })]);
    kill();
    signal.removeEventListener('abort', kill);
    stop?.removeEventListener('abort', kill);
    child.stdout.destroy();
    child.stderr.destroy();
    const overran = await watcher.end();
    if (signal.aborted)
        return { kind: 'stopped' };
    if (overran)
        return { kind: 'timed-out', output: `${output.text()}\n${overran}`.trim(), overran };
    if (writable[0] && (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .ranOutOfDisk */ .s)(writable[0], output.text()))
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
            if (left > OUTPUT_CHARACTERS / 2 && (0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .failureLines */ .w7)((0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)(dropped ? tail : head + tail), left))
                failures += `${(0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .failureLines */ .w7)(clean(dropped ? tail : head + tail).slice(SECRET_MARGIN, -SECRET_MARGIN), left)}\n`;
            dropped += tail.length - KEPT_CHARACTERS;
            tail = tail.slice(-KEPT_CHARACTERS);
        },
        text() {
            if (dropped === 0)
                return (0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)((0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clipOutput */ .Ew)(clean(head + tail), OUTPUT_CHARACTERS)).trimEnd();
            const [start, end] = [clean(head).slice(0, -SECRET_MARGIN), clean(tail).slice(SECRET_MARGIN)];
            const between = [...new Set(failures.split('\n'))].filter((line) => !start.includes(line) && !end.includes(line));
            const kept = [start, ...between, end].join('\n');
            const omitted = head.length + dropped + tail.length - kept.length;
            // The cut may have put "::" at the start of a line.
            return (0,_core_text_invisible_js__WEBPACK_IMPORTED_MODULE_2__/* .logSafe */ .sN)((0,_core_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clipOutput */ .Ew)(kept, OUTPUT_CHARACTERS, omitted)).trimEnd();
        },
    };
}


/***/ })

};
