export const id = 3453;
export const ids = [3453];
export const modules = {

/***/ 47488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findBrowser)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _workspace_find_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15603);



const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
/** The browser's own program, or why there is none. `given` is the `browser` setting. */
function findBrowser(given, env, checkout) {
    const candidates = given ? [given] : [...NAMES.flatMap((name) => (0,_workspace_find_program_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .K)(name, env, checkout) ?? []), ON_MACOS];
    const path = candidates
        .filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each))
        .flatMap((each) => programsBehind((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(each)))
        .find(isNativeProgram);
    if (path)
        return { path };
    return {
        problem: given
            ? `The browser setting names ${given}, which is not a Chrome or Chromium program. Correct it.`
            : 'No Chrome or Chromium was found. Install one that is not a snap, or set browser to its path.',
    };
}
/** The name on PATH is usually a launcher script, which needs files that the sandbox does not show. */
function programsBehind(path) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path);
    if (name === 'snap')
        return [];
    return [path, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), 'chrome'), ...['/usr/lib', '/usr/lib64'].map((lib) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lib, name, name))];
}
function isNativeProgram(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile())
        return false;
    const [descriptor, start] = [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r'), Buffer.alloc(2)];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, start);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    return start.toString() !== '#!';
}


/***/ }),

/***/ 23453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openApp: () => (/* binding */ openApp)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/compiled/core/result/scenario.js
var result_scenario = __webpack_require__(94920);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/sandbox.js
var sandbox = __webpack_require__(77914);
// EXTERNAL MODULE: ./build/compiled/adapters/browser/find-browser.js
var find_browser = __webpack_require__(47488);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./node_modules/signal-exit/dist/mjs/index.js + 1 modules
var mjs = __webpack_require__(7081);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/files.js
var files = __webpack_require__(51190);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/find-program.js
var find_program = __webpack_require__(15603);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/limits.js
var limits = __webpack_require__(16233);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/bubblewrap.js + 1 modules
var bubblewrap = __webpack_require__(40238);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/sandbox/relay.js
var relay = __webpack_require__(27220);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/shell.js
var shell = __webpack_require__(37355);
;// CONCATENATED MODULE: ./build/compiled/adapters/browser/launch.js
// Starts the browser in a sandbox of its own. The driver stays in this process, and talks to it over two pipes.













const LAUNCH_MS = 120_000;
async function launchBrowser(request) {
    const { port, settings } = request;
    let pid;
    const kill = () => {
        if (pid)
            (0,shell/* killGroup */.i)(pid);
    };
    // Registered before the folder is made, so that on a signal the browser ends before its files are removed.
    const forgetExit = (0,mjs/* onExit */.cf)(kill);
    const directory = (0,files/* temporaryDirectory */.De)('browser');
    const at = (name) => (0,external_node_path_.join)(directory.path, name);
    for (const name of ['socket', 'tmp'])
        (0,external_node_fs_.mkdirSync)(at(name));
    const bridge = (0,external_node_net_.createServer)({ allowHalfOpen: true }, (near) => forward(near, request.connect)).unref();
    const watcher = await (0,limits/* watchLimits */.U)(settings, [directory.path]);
    const close = () => {
        kill();
        pid = undefined;
        forgetExit();
        void watcher.end();
        bridge.close();
        directory.remove();
    };
    try {
        const isConfined = settings.sandbox !== 'none';
        if (isConfined)
            await (0,external_node_events_.once)(bridge.listen((0,external_node_path_.join)(at('socket'), relay/* SOCKET_NAME */.sg)), 'listening');
        const command = isConfined ? confinedCommand(request, directory.path) : [request.path];
        const profile = (0,external_node_path_.join)(isConfined ? '/tmp' : at('tmp'), 'profile');
        const script = `echo $$ > ${(0,shlex/* quote */.hD)(at('pid'))}\nexec ${(0,shlex/* join */.fj)(command)} "$@" ${(0,shlex/* quote */.hD)(`--user-data-dir=${profile}`)}`;
        (0,external_node_fs_.writeFileSync)(at('launch'), `#!/bin/sh\n${script}\n`, { mode: 0o700 });
        // Without a sandbox, these rules are all that keeps a page from other ports and hosts.
        const rules = ['localhost', '127.0.0.1'].map((host) => `MAP ${host}:${port} ${isConfined ? '127.0.0.1' : 'localhost'}:${port}`);
        const browser = await (await loadDriver()).launch({
            executablePath: at('launch'),
            args: [
                '--disable-gpu',
                '--disable-quic',
                '--no-proxy-server',
                `--explicitly-allowed-ports=${port}`,
                `--host-resolver-rules=${[...rules, 'MAP * ~NOTFOUND'].join(', ')}`,
            ],
            env: { HOME: isConfined ? '/tmp' : at('tmp'), LANG: 'C.UTF-8' },
            artifactsDir: at('artifacts'),
            timeout: LAUNCH_MS,
            handleSIGINT: false,
            handleSIGTERM: false,
            handleSIGHUP: false,
        });
        pid = Number((0,external_node_fs_.readFileSync)(at('pid'), 'utf8'));
        watcher.start(pid, kill);
        const whyStopped = async () => browser.isConnected()
            ? null
            : ((await watcher.end())?.replace('The command', 'The browser') ?? 'The browser stopped. Run again.');
        return { browser, whyStopped, close };
    }
    catch (error) {
        close();
        throw error;
    }
}
/** The browser sees the system's programs, an empty /tmp, and the socket that leads to the app. */
function confinedCommand({ path, port, env, checkout }, directory) {
    const bwrap = (0,find_program/* findProgram */.K)('bwrap', env, checkout);
    if (!bwrap)
        throw new Error('bubblewrap is not installed');
    const host = { env: { HOME: env.HOME }, checkout, installed: [], directory };
    const { system, files } = (0,bubblewrap/* confinement */.P)(host, [(0,external_node_path_.dirname)(path)], true);
    return [
        [bwrap, ...system, '--bind', (0,external_node_path_.join)(directory, 'tmp'), '/tmp', ...files],
        ['--ro-bind', (0,external_node_path_.join)(directory, 'socket'), relay/* SOCKET_FOLDER */.vz, '--remount-ro', '/', '--remount-ro', '/dev'],
        ['--chdir', '/', '--', ...(0,relay/* relayFromPort */.xk)(port), path],
    ].flat();
}
function forward(near, connect) {
    try {
        const far = connect();
        near.on('error', () => far.destroy()).pipe(far);
        far.on('error', () => near.destroy()).pipe(near);
    }
    catch {
        near.destroy();
    }
}
/** A release has the driver's files beside the bundle. From source, it is an installed package. */
async function loadDriver() {
    const shipped = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), 'playwright', 'index.js');
    const name = (0,external_node_fs_.existsSync)(shipped) ? (0,external_node_url_.pathToFileURL)(shipped).href : 'playwright-core';
    const driver = (await import(/* webpackIgnore: true */ name));
    return driver.default.chromium;
}

// EXTERNAL MODULE: ./build/compiled/core/text/invisible.js
var invisible = __webpack_require__(29805);
// EXTERNAL MODULE: ./build/compiled/core/text/redact.js
var text_redact = __webpack_require__(75937);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/compiled/core/text/json.js
var json = __webpack_require__(93946);
;// CONCATENATED MODULE: ./build/compiled/adapters/browser/step-error.js
/** A step did not hold. The message says what was there instead. */
class StepError extends Error {
    kind;
    constructor(kind, actual) {
        super(actual);
        this.kind = kind;
    }
}
function expectThat(holds, actual) {
    if (!holds)
        throw new StepError('mismatch', actual);
}
/** Letter case and spacing are ignored, because a style sheet can change both. */
function plain(text) {
    return text.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}
/** `exact` is for values and responses, in which case and spacing are data. */
function expectText(text, { contains, lacks, equals }, exact = false) {
    const form = exact ? String : plain;
    const has = (part) => form(text).includes(form(part));
    if (lacks && has(lacks))
        throw new StepError('mismatch', around(text, lacks));
    expectThat((!contains || has(contains)) && (equals === undefined || form(text) === form(equals)), text || '(empty)');
}
function around(text, part) {
    const spaced = text.replace(/\s+/g, ' ');
    const start = Math.max(0, spaced.toLowerCase().indexOf(plain(part)) - 60);
    return `${start > 0 ? '…' : ''}${spaced.slice(start)}`;
}
/** Compares the places where each text first appears. */
function expectOrder(text, parts) {
    const places = parts.map((part) => ({ part, at: plain(text).indexOf(plain(part)) }));
    const absent = places.find(({ at }) => at < 0);
    if (absent)
        throw new StepError('mismatch', `“${absent.part}” is not there: ${text}`);
    const sorted = places.toSorted((a, b) => a.at - b.at);
    expectThat(sorted.every((place, index) => place === places[index]), sorted.map(({ part }) => `“${part}”`).join(', then '));
}

;// CONCATENATED MODULE: ./build/compiled/adapters/browser/requests.js
// A scenario's HTTP requests. They go through the app's own connection, never the driver's, which can reach any host.





const MAX_BODY_CHARACTERS = 2_000_000;
const MAX_PAGE_CHARACTERS = 100_000;
const RESPONSE_MS = 30_000;
/** Redirects are not followed, so a scenario can check them. */
async function send(step, { origin, connect, cookie }) {
    const url = new URL(origin + step.path);
    const { type, body } = bodyOf(step);
    const socket = connect();
    try {
        const outgoing = (0,external_node_http_.request)({
            method: step.method,
            path: url.pathname + url.search,
            createConnection: () => socket,
            signal: AbortSignal.timeout(RESPONSE_MS),
            headers: {
                accept: '*/*',
                ...(cookie && { cookie }),
                ...(type && { 'content-type': type }),
                ...(step.login && { authorization: `Basic ${Buffer.from(step.login).toString('base64')}` }),
                ...step.headers,
                host: url.host,
                ...(body && { 'content-length': Buffer.byteLength(body) }),
            },
        });
        const [incoming] = (await (0,external_node_events_.once)(outgoing.end(body), 'response'));
        // From here on, an error also ends the loop below.
        outgoing.on('error', () => { });
        let text = '';
        for await (const chunk of incoming.setEncoding('utf8')) {
            text += chunk;
            if (text.length > MAX_BODY_CHARACTERS)
                throw new Error('The response is over 2 million characters.');
        }
        return { status: incoming.statusCode ?? 0, headers: incoming.headers, body: text };
    }
    finally {
        socket.destroy();
    }
}
function bodyOf({ json, form, body = '' }) {
    if (json !== undefined)
        return { type: 'application/json', body: JSON.stringify(json) };
    return form ? { type: 'application/x-www-form-urlencoded', body: new URLSearchParams(form).toString() } : { body };
}
/** For people and models. An error page starts with so much markup that its message would be cut off. */
function responseText({ status, headers, body }) {
    const isPage = headers['content-type']?.includes('text/html');
    const text = isPage ? textOfPage(body.slice(0, MAX_PAGE_CHARACTERS)) : body;
    return `HTTP ${status}${headers.location ? ` to ${headers.location}` : ''} ${text}`.trim();
}
function textOfPage(markup) {
    return markup.replace(/<(style|script)\b.*?(?:<\/\1>|$)|<[^<>]*>/gis, ' ').replace(/\s+/g, ' ');
}
/** The value at a path such as `items.0.name` or `items.length`. */
function valueAt({ body }, path) {
    const child = (parent, key) => typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
        ? parent[key]
        : undefined;
    return (path.match(/[^.[\]]+/g) ?? []).reduce(child, (0,json/* parseOrKeep */.y)(body));
}
function expectResponse(response, step) {
    const { status, headers = {}, json = {}, order } = step;
    if (status)
        expectThat([response.status, `${String(response.status)[0]}xx`].includes(status), responseText(response));
    for (const [name, part] of Object.entries(headers)) {
        const value = String(response.headers[name.toLowerCase()] ?? '');
        expectThat(value.toLowerCase().includes(part.toLowerCase()), `${name}: ${value || '(not sent)'}`);
    }
    for (const [path, expected] of Object.entries(json)) {
        const value = valueAt(response, path);
        // A remembered id is text, and may be compared with a number.
        const isSame = (0,external_node_util_.isDeepStrictEqual)(value, expected) || (typeof value === 'number' && String(value) === expected);
        expectThat(isSame, value === undefined ? `no ${path} in ${responseText(response)}` : `${path} = ${JSON.stringify(value)}`);
    }
    if (order)
        expectOrder(response.body, order);
    expectText(response.body, step, true);
}
/** The paths of a JSON response's fields, without their values or the places in a list. Otherwise its lines. */
function contentOf({ body }) {
    const fields = (value, path, depth) => {
        if (typeof value !== 'object' || value === null || depth === 0)
            return [`field ${path}`];
        return Object.entries(value).flatMap(([key, part]) => fields(part, Array.isArray(value) ? `${path}[]` : `${path}.${key}`, depth - 1));
    };
    const parsed = (0,json/* parseOrKeep */.y)(body);
    return typeof parsed === 'object' ? fields(parsed, '', 8) : body.split('\n');
}

// EXTERNAL MODULE: ./build/compiled/core/result/step-text.js
var step_text = __webpack_require__(48018);
;// CONCATENATED MODULE: ./build/compiled/adapters/browser/elements.js


function locate(page, target, matching) {
    const { role, name, label, text, css = '', has, nth, within } = target;
    const { exact, includeHidden } = matching;
    const scope = within ? locate(page, within, { exact: false, includeHidden }) : page;
    let found;
    if (role)
        found = scope.getByRole(role, { ...matching, ...(name && { name }) });
    else if (label)
        found = scope.getByLabel(label, { exact }).or(scope.getByPlaceholder(label, { exact }));
    else
        found = text ? scope.getByText(text, { exact }) : scope.locator(`css=${css}`);
    found = found.filter({ ...(has && { hasText: has }), ...(!includeHidden && { visible: true }) });
    return nth ? found.nth(nth - 1) : found;
}
/** The displayed elements whose name is exactly the one given or, if there is none, contains it. */
async function displayed(page, target) {
    const exact = locate(page, target, { exact: true, includeHidden: false });
    return (await exact.count()) > 0 ? exact : locate(page, target, { exact: false, includeHidden: false });
}
function anyMatch(page, target) {
    return locate(page, target, { exact: false, includeHidden: true });
}
/** Like `displayed`, but throws if there is none. */
async function findAll(page, target) {
    const found = await displayed(page, target);
    if ((await found.count()) > 0)
        return found;
    if ((await anyMatch(page, target).count()) > 0)
        throw new StepError('invisible', `${(0,step_text/* targetText */.Z3)(target)} is hidden`);
    throw new StepError('missing', `${(0,step_text/* targetText */.Z3)(target)} is not on the page`);
}
const MAX_CANDIDATES = 5;
/** The first match that a user can really see. */
async function findVisible(page, target, { mayScroll = true } = {}) {
    const candidates = (await (await findAll(page, target)).all()).slice(0, MAX_CANDIDATES);
    let problem = null;
    for (const candidate of candidates) {
        problem = await candidate.evaluate(whyNotVisible, mayScroll);
        if (problem === null)
            return candidate;
    }
    throw new StepError('invisible', `${(0,step_text/* targetText */.Z3)(target)} is ${problem ?? 'hidden'}`);
}
/** Runs in the page, so it can use nothing else from this file. */
function whyNotVisible(element, mayScroll) {
    const chain = [];
    for (let each = element; each; each = each.parentElement)
        chain.push(each);
    // A styled checkbox or drop-down is usually a transparent native one on top of a drawing.
    const drawn = ['INPUT', 'SELECT'].includes(element.tagName) ? chain.slice(1) : chain;
    if (drawn.reduce((product, each) => product * Number(getComputedStyle(each).opacity), 1) < 0.1)
        return 'transparent';
    const { color = '', backgroundClip, pointerEvents } = getComputedStyle(element);
    const isPlainText = element.children.length === 0 && element.textContent?.trim() && backgroundClip !== 'text';
    if (isPlainText && /^rgba\(.*, 0\)$/.test(color))
        return 'written in a transparent colour';
    const look = () => {
        const [box] = [...element.getClientRects()].filter(({ left, right }) => right > left);
        if (!box)
            return null;
        const scrollsSideways = chain.some((each) => each.scrollWidth > each.clientWidth && /auto|scroll/.test(getComputedStyle(each).overflowX ?? ''));
        const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
        const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
        const isCutOff = box.right - box.left - (right - left) > 0.1 * (box.right - box.left) && !scrollsSideways;
        if (right <= left || bottom <= top || isCutOff)
            return 'outside the window';
        if (pointerEvents === 'none')
            return null;
        const isOwn = (hit) => element.contains(hit) ||
            hit === element.parentElement ||
            [...(element.labels ?? [])].some((label) => label.contains(hit));
        const hits = [0.5, 0.2, 0.8].map((share) => element.getRootNode().elementFromPoint(left + (right - left) * share, (top + bottom) / 2));
        return hits.some(isOwn) ? null : 'covered by another element';
    };
    if (!mayScroll || look() === null)
        return look();
    // Only vertical scrolling is natural on a page. The middle of the window is clear of sticky headers.
    const sideways = chain.filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowX ?? ''));
    const offsets = chain.map((each) => each.scrollLeft);
    element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    chain.forEach((each, index) => {
        if (!sideways.includes(each))
            each.scrollLeft = offsets[index] ?? 0;
    });
    return look();
}

;// CONCATENATED MODULE: ./build/compiled/adapters/browser/page-steps.js



/** The element to act on. If it is `claimed`, there must be only one, and a user must be able to see it. */
async function controlFor(page, step, claimed) {
    if (!step.on)
        return null;
    // A file field is nearly always hidden behind a button.
    if (step.do === 'upload')
        return anyMatch(page, step.on).first();
    const all = await findAll(page, step.on);
    if (!claimed)
        return all.first();
    const matches = await all.count();
    if (matches > 1 && step.on.role !== 'link')
        throw new StepError('error', `${matches} elements match ${(0,step_text/* targetText */.Z3)(step.on)}`);
    const { on } = step;
    return findVisible(page, on).catch(async (error) => {
        // Some controls appear only under the pointer. Pointing at any other would scroll it in where a user cannot.
        if (!error.message.endsWith(' is transparent'))
            throw error;
        await all
            .first()
            .hover({ force: true, timeout: 1000 })
            .catch(() => { });
        return findVisible(page, on);
    });
}
async function act(page, step, control) {
    if (step.do === 'press')
        return control ? control.press(step.key) : page.keyboard.press(step.key);
    // Drag-and-drop libraries mark whole rows as disabled for screen readers, and the mouse still works on them.
    const force = (await control?.and(page.locator('[aria-disabled=true] :not(:disabled)')).count()) === 1;
    if (step.do === 'click')
        await control?.click({
            force,
            button: step.how === 'right' ? 'right' : 'left',
            clickCount: step.how === 'double' ? 2 : 1,
        });
    else if (step.do === 'hover')
        await control?.hover();
    else if (step.do === 'fill')
        await control?.fill(step.value);
    else if (step.do === 'select')
        await control?.selectOption(step.value);
    else
        await control?.setInputFiles({ name: step.file, mimeType: '', buffer: Buffer.from(step.value) });
}
/** A field's value, or else the element's text. */
async function readElement(page, target) {
    // A form's token is in a hidden field.
    const hidden = anyMatch(page, target).and(page.locator('input[type=hidden]'));
    const element = ((await hidden.count()) > 0 ? hidden : await findAll(page, target)).first();
    return (await element.inputValue().catch(() => element.innerText())).trim();
}
async function check(page, step) {
    switch (step.do) {
        case 'expect-visible':
            await findVisible(page, step.on);
            return;
        case 'expect-absent':
            return expectAbsent(page, step.on);
        case 'expect-count': {
            const found = await (await displayed(page, step.on)).count();
            return expectThat(found === step.equals, `there are ${found}`);
        }
        case 'expect-state':
            return expectState(await findVisible(page, step.on, { mayScroll: step.is !== 'in-window' }), step.is);
        case 'expect-order':
            return expectOrder(await textOf(page, step.on), step.texts);
        case 'expect-position':
            return expectPosition(page, step);
        case 'expect-text':
            expectText(await textOf(page, step.on), step);
            return expectReadable(page, step);
        case 'expect-value':
            return expectValue(await findVisible(page, step.on), step);
        case 'expect-attribute': {
            // An attribute may belong to an element that is never displayed, such as a meta tag.
            const shown = await displayed(page, step.on);
            const all = (await shown.count()) > 0 ? shown : anyMatch(page, step.on);
            if ((await all.count()) === 0)
                await findAll(page, step.on);
            const value = await all.first().getAttribute(step.name);
            expectThat(value !== null || step.lacks !== undefined, `it has no ${step.name}`);
            return expectText(value ?? '', step);
        }
        case 'expect-style':
            return expectText(await (await findVisible(page, step.on)).evaluate(computedStyle, step.name), step);
        case 'expect-url':
            return expectText(page.url().replace(/^\w+:\/\/[^/]+/, ''), step);
    }
}
const computedStyle = (element, name) => getComputedStyle(element).getPropertyValue(name);
async function textOf(page, target) {
    if (!target)
        return page.locator('body').innerText();
    await findVisible(page, target);
    return (await (await displayed(page, target)).allInnerTexts()).join('\n');
}
/** Text counts only if it can be seen. Text that spans several elements has no single one to check. */
async function expectReadable(page, { on, contains }) {
    if (!contains)
        return;
    const target = { text: contains, ...(on && { within: on }) };
    if ((await (await displayed(page, target)).count()) > 0)
        await findVisible(page, target);
}
async function expectAbsent(page, target) {
    const found = await findVisible(page, target).catch((error) => {
        if (error instanceof StepError)
            return null;
        throw error;
    });
    expectThat(found === null, `${(0,step_text/* targetText */.Z3)(target)} is shown`);
}
async function expectValue(element, step) {
    const value = await element.inputValue();
    // For a drop-down, the label of the chosen option counts as well as its value.
    const [label] = await element.locator('option:checked').allTextContents();
    const wanted = step.equals ?? step.contains ?? step.lacks ?? '';
    if (label?.toLowerCase().includes(wanted.toLowerCase()))
        expectText(label, step);
    else
        expectText(value, step, true);
}
async function expectState(element, state) {
    if (state === 'in-window')
        return;
    let actual;
    if (state === 'focused')
        actual = (await element.and(element.page().locator(':focus')).count()) > 0 ? state : 'not focused';
    else if (state.endsWith('checked'))
        actual = (await element.isChecked()) ? 'checked' : 'unchecked';
    else
        actual = (await element.isEnabled()) ? 'enabled' : 'disabled';
    expectThat(actual === state, `it is ${actual}`);
}
async function expectPosition(page, { on, is, of }) {
    const other = (await findAll(page, of)).first();
    const [a, b] = [await (await findVisible(page, on)).boundingBox(), await other.boundingBox()];
    if (!a || !b)
        throw new StepError('invisible', 'it has no size');
    // One pixel allows for rounding.
    const sides = Object.entries({
        above: a.y + a.height <= b.y + 1,
        below: b.y + b.height <= a.y + 1,
        'left-of': a.x + a.width <= b.x + 1,
        'right-of': b.x + b.width <= a.x + 1,
    }).flatMap(([side, holds]) => (holds ? [side] : []));
    const actual = sides.length > 0 ? `it is ${sides.join(' and ').replace('-', ' ')} it` : 'they overlap';
    expectThat(is === 'clear-of' ? sides.length > 0 : sides.includes(is), actual);
}

;// CONCATENATED MODULE: ./build/compiled/adapters/browser/session.js
// One user's visit to a running app: its cookies, its remembered values, its window and its last response.




/** How long a settled page gets to show what a step looks for. */
const PATIENCE_MS = 4000;
const RETRY_MS = 200;
const PLACEHOLDER = /\{\{(cookie\.[\w.-]+|\w+)\}\}/g;
const kindOf = (status) => (status === 404 || status === 405 ? 'missing' : 'error');
function openSession(app, origin, window) {
    const remembered = new Map();
    /** Only without a window. With one, requests share its cookies. */
    const jar = new Map();
    let response = null;
    let pageStatus = 0;
    async function cookies() {
        const own = await window?.page().context().cookies();
        return own ? new Map(own.map(({ name, value }) => [name, value])) : jar;
    }
    async function withValues(step) {
        const json = JSON.stringify(step);
        const values = new Map(remembered);
        if (json.includes('{{cookie.'))
            for (const [name, value] of await cookies())
                values.set(`cookie.${name}`, value);
        const escaped = (whole, name) => {
            if (name.startsWith('cookie.') && !values.has(name))
                throw new StepError('error', `there is no ${name}, only: ${[...values.keys()].join(', ') || 'nothing'}`);
            return JSON.stringify(values.get(name) ?? whole).slice(1, -1);
        };
        return JSON.parse(json.replace(PLACEHOLDER, escaped));
    }
    async function request(step, { phase, anyStatus }) {
        const cookie = [...(await cookies())].map((pair) => pair.join('=')).join('; ');
        response = await send(step, { origin, connect: app.connect, cookie });
        for (const header of response.headers['set-cookie'] ?? []) {
            const [, name = '', value = ''] = /^([^=]*)=([^;]*)/.exec(header) ?? [];
            jar.set(name, value);
            await window
                ?.page()
                .context()
                .addCookies([{ name, value, url: origin }]);
        }
        if (response.status >= 400 && !anyStatus)
            throw new StepError(phase === 'effect' ? 'mismatch' : kindOf(response.status), responseText(response));
        for (const [name, path] of Object.entries(step.remember ?? {})) {
            const value = valueAt(response, path);
            if (value === undefined)
                throw new StepError('error', `no ${path} in ${responseText(response)}`);
            remembered.set(name, typeof value === 'string' ? value : JSON.stringify(value));
        }
    }
    async function inPage(step, options) {
        if (!window)
            throw new StepError('error', 'there is no browser');
        response = null;
        const patiently = (attempt) => retry(attempt, options.patience);
        switch (step.do) {
            case 'goto':
            case 'reload': {
                const loaded = await (step.do === 'goto' ? window.page().goto(origin + step.path) : window.page().reload());
                pageStatus = loaded?.status() ?? 200;
                await window.settle();
                if (pageStatus >= 400 && options.phase !== 'effect')
                    throw new StepError(kindOf(pageStatus), `HTTP ${pageStatus}`);
                return;
            }
            case 'scroll':
                await window.page().evaluate(`scrollTo(0, ${step.to === 'top' ? 0 : 'document.documentElement.scrollHeight'})`);
                return window.settle();
            case 'remember':
                return void remembered.set(step.as, await patiently(() => readElement(window.page(), step.on)));
            case 'click':
            case 'hover':
            case 'fill':
            case 'select':
            case 'press':
            case 'upload':
                await act(window.page(), step, await patiently(() => controlFor(window.page(), step, options.phase !== 'setup')));
                return step.do === 'fill' && options.phase === 'setup' ? undefined : window.settle();
            default:
                return patiently(() => check(window.page(), step));
        }
    }
    return {
        async perform(given, options) {
            if (given.do === 'request' && given.times) {
                for (let n = 1; n <= given.times; n++) {
                    remembered.set('n', String(n));
                    await request(await withValues(given), options);
                }
                return;
            }
            const step = await withValues(given);
            if (step.do === 'request')
                return request(step, options);
            if (step.do !== 'expect-response')
                return inPage(step, options);
            if (!response)
                throw new StepError('error', 'no request step comes before it');
            expectResponse(response, step);
        },
        response: () => response,
        pageStatus: () => pageStatus,
    };
}
/** Makes at least two attempts, so that one slow attempt on a busy machine does not use up all the time. */
async function retry(attempt, milliseconds) {
    const deadline = performance.now() + milliseconds;
    while (performance.now() < deadline) {
        try {
            return await attempt();
        }
        catch {
            await (0,promises_.setTimeout)(RETRY_MS);
        }
    }
    return attempt();
}

;// CONCATENATED MODULE: ./build/compiled/adapters/browser/play.js
// Takes a session through a scenario or a tour, and records what the app showed.







const MAX_ACTUAL = 400;
const MAX_SHOWN = 3000;
const MAX_SNAPSHOT = 12_000;
const MAX_LINES = 500;
/** Once a step has failed on the base, later steps are expected to fail too. */
const SHORT_PATIENCE_MS = 1000;
async function performAll(scenario, keepGoing, { session, redact }) {
    const steps = (0,result_scenario/* stepsOf */.B_)(scenario);
    const failures = [];
    for (const [index, { phase, step }] of steps.entries()) {
        const anyStatus = steps[index + 1]?.step.do === 'expect-response';
        try {
            await session.perform(step, {
                phase,
                anyStatus,
                patience: failures.length > 0 ? SHORT_PATIENCE_MS : PATIENCE_MS,
            });
        }
        catch (error) {
            const { message } = error;
            // The driver's own errors go on with a long log of its attempts.
            const [kind, actual] = error instanceof StepError ? [error.kind, message] : ['error', message.split('\n')[0] ?? ''];
            failures.push({ step: index, kind, actual: (0,clip/* clipEnd */.Oq)((0,invisible/* logSafe */.sN)(redact(actual)).replace(/\s+/g, ' '), MAX_ACTUAL) });
            if (!keepGoing || phase === 'setup' || (0,result_scenario/* isClaim */.j_)({ phase, step }))
                break;
        }
    }
    return failures;
}
async function playScenario(scenario, keepGoing, stage) {
    const { session, window, redact } = stage;
    const failures = await performAll(scenario, keepGoing, stage);
    const response = session.response();
    const page = response ? undefined : window?.page();
    // The screenshot comes first, because a toast may be gone a moment later.
    const picture = await page?.screenshot({ type: 'jpeg', quality: 70 }).catch(() => null);
    const text = response
        ? responseText(response)
        : ((await page
            ?.locator('body')
            .innerText()
            .catch(() => '')) ?? '');
    const snapshot = (await window?.snapshot().catch(() => '')) ?? '';
    // A secret cannot be masked in a picture.
    const showsSecret = redact(text + snapshot) !== text + snapshot;
    return {
        failures,
        shown: (0,clip/* clipEnd */.Oq)((0,invisible/* logSafe */.sN)(redact(text)), MAX_SHOWN),
        snapshot: (0,clip/* clipMiddle */.e9)(redact(snapshot), MAX_SNAPSHOT),
        errors: [...(window?.errors ?? [])].map(redact),
        screenshot: picture && !showsSecret ? picture.toString('base64') : null,
        blocked: [...(window?.blocked ?? [])].map(redact),
    };
}
async function takeTour({ setup, visits }, stage) {
    const { session, window, redact } = stage;
    const preparation = { summary: '', width: 'desktop', setup, reach: [], effect: [], looks: null };
    if ((await performAll(preparation, false, stage)).length > 0)
        return null;
    const visit = async (step) => {
        window?.errors.clear();
        await session.perform(step, { phase: 'effect', anyStatus: true, patience: 0 });
        const response = session.response();
        const lines = response
            ? contentOf(response)
            : ((await window?.page().locator('body').innerText()) ?? '').split('\n');
        return {
            status: response?.status ?? session.pageStatus(),
            errors: [...(window?.errors ?? [])],
            content: [...new Set(lines.map((line) => redact(line).trim()).filter(Boolean))].slice(0, MAX_LINES),
        };
    };
    const results = [];
    for (const step of visits)
        results.push(await visit(step).catch(() => ({ status: 0, errors: [], content: [] })));
    return (0,text_redact/* redactAll */.$I)(results, redact);
}

;// CONCATENATED MODULE: ./build/compiled/adapters/browser/window.js
// A fresh browser window on the app, and what can be read from it.



const VIEWPORTS = { desktop: { width: 1280, height: 800 }, phone: { width: 375, height: 740 } };
const ACTION_MS = 10_000;
const NAVIGATION_MS = 45_000;
/** After an action, scripts often replace the page. It counts as settled after this long without a request. */
const QUIET_MS = 300;
const MAX_SETTLE_MS = 5000;
const MAX_LISTED = 20;
// An element that keeps moving is never ready for a click. An adopted style sheet passes any content security policy.
const NO_MOTION = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('*, ::before, ::after { animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important; scroll-behavior: auto !important }');
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}`;
async function openWindow(browser, origin, width) {
    const context = await browser.newContext({
        viewport: VIEWPORTS[width],
        hasTouch: width === 'phone',
        locale: 'en-US',
        timezoneId: 'UTC',
        serviceWorkers: 'block',
        acceptDownloads: false,
        permissions: ['clipboard-read', 'clipboard-write'],
    });
    context.setDefaultTimeout(ACTION_MS);
    context.setDefaultNavigationTimeout(NAVIGATION_MS);
    await context.addInitScript(NO_MOTION);
    const [errors, blocked, pending] = [new Set(), new Set(), new Set()];
    const note = (list, text) => list.size < MAX_LISTED && list.add((0,clip/* clipEnd */.Oq)(text, 300));
    let lastActivity = 0;
    const finish = (request) => {
        if (pending.delete(request))
            lastActivity = performance.now();
    };
    context.on('request', (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith('http') && url.port !== new URL(origin).port)
            note(blocked, url.host);
        // An event stream never ends.
        else if (request.resourceType() !== 'eventsource')
            pending.add(request);
    });
    context.on('requestfinished', finish).on('requestfailed', finish);
    context.on('response', (response) => {
        const { pathname } = new URL(response.url());
        if (response.status() >= 500)
            note(errors, `HTTP ${response.status()} for ${response.request().method()} ${pathname}`);
        if (response.headers()['content-type']?.includes('event-stream'))
            finish(response.request());
    });
    context.on('weberror', (error) => note(errors, `page error: ${error.error().message}`));
    context.on('dialog', (dialog) => void dialog.accept().catch(() => { }));
    const first = await context.newPage();
    const page = () => context.pages().at(-1) ?? first;
    return {
        page,
        errors,
        blocked,
        async settle() {
            const started = (lastActivity = performance.now());
            const isBusy = () => pending.size > 0 || performance.now() - lastActivity < QUIET_MS;
            while (isBusy() && performance.now() - started < MAX_SETTLE_MS)
                await (0,promises_.setTimeout)(25);
            // What is still open is a long poll, and must not delay every later step.
            pending.clear();
        },
        snapshot: () => snapshotOf(page(), origin),
        close: () => context.close(),
    };
}
async function snapshotOf(page, origin) {
    const fields = await page.locator('input[type=password]').all();
    const passwords = (await Promise.all(fields.map((field) => field.inputValue()))).filter(Boolean);
    // The tree is YAML, so a value may be quoted.
    const forms = passwords.flatMap((password) => [JSON.stringify(password), password]);
    const tree = await page.locator('body').ariaSnapshot();
    const masked = forms.reduce((text, form) => text.replaceAll(`: ${form}\n`, `: ${step_text/* PASSWORD_MASK */.pY}\n`), `${tree}\n`);
    return `${page.url().replace(origin, '')}\n${masked}`;
}

;// CONCATENATED MODULE: ./build/compiled/adapters/browser/open-app.js









const MAX_RUN_SECONDS = 180;
/** One browser serves the whole run. Each scenario gets a new window, with no cookies or storage. */
function openApp(settings, runner, options) {
    const port = settings.app?.port ?? 0;
    const origin = `http://localhost:${port}`;
    const redactPassed = (0,sandbox/* passedSecretsRedactor */.og)(settings['pass-env'], options.env);
    const redact = (text) => redactPassed(options.redact(text));
    let current = null;
    let launching;
    let launched;
    async function launch() {
        const found = (0,find_browser/* findBrowser */.K)(settings.browser, options.env, options.checkout);
        if ('problem' in found)
            return found;
        const connect = () => {
            if (!current)
                throw new Error('The app is not running.');
            return current.connect();
        };
        try {
            return (launched = await launchBrowser({ ...options, ...found, port, settings, connect }));
        }
        catch (error) {
            const [first = ''] = error.message.split('\n');
            return {
                problem: `${found.path} did not start (${(0,clip/* clipEnd */.Oq)(first, 200)}). Set browser to another Chrome or Chromium.`,
            };
        }
    }
    function closeBrowser() {
        launched?.close();
        launching = launched = undefined;
    }
    async function run(tree, { steps, width }, use) {
        const opened = (0,result_scenario/* needsBrowser */.wo)(steps) ? await (launching ??= launch()) : null;
        if (opened && 'problem' in opened)
            return { kind: 'not-run', cause: opened.problem };
        const served = await runner.serve(tree, async (app) => {
            current = app;
            const drive = async () => {
                const window = opened && (await openWindow(opened.browser, origin, width));
                const value = await use({ session: openSession(app, origin, window), window, redact });
                await window?.close();
                return { value };
            };
            // A page that never yields would hold the driver for ever.
            const gaveUp = (0,promises_.setTimeout)(MAX_RUN_SECONDS * 1000, null, { signal: options.signal, ref: false }).catch(() => null);
            return Promise.race([drive().catch(() => null), gaveUp]).finally(() => (current = null));
        });
        if (served.kind !== 'served')
            return served;
        const stopped = await opened?.whyStopped();
        if (served.value && !stopped)
            return { ...served, value: served.value.value };
        closeBrowser();
        const cause = stopped ?? `The scenario did not finish within ${MAX_RUN_SECONDS} seconds, or its page crashed. Run again.`;
        return { kind: 'not-run', cause, interrupted: true };
    }
    return {
        async browserProblem() {
            const opened = await (launching ??= launch());
            return 'problem' in opened ? opened.problem : null;
        },
        play: (tree, scenario, how) => run(tree, { steps: (0,result_scenario/* stepsOf */.B_)(scenario).map(({ step }) => step), width: scenario.width }, (stage) => playScenario(scenario, how?.keepGoing ?? false, stage)),
        visit: (tree, tour) => run(tree, { steps: [...tour.setup, ...tour.visits], width: 'desktop' }, (stage) => takeTour(tour, stage)),
        close: closeBrowser,
    };
}


/***/ }),

/***/ 48018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z3: () => (/* binding */ targetText),
/* harmony export */   pY: () => (/* binding */ PASSWORD_MASK),
/* harmony export */   uw: () => (/* binding */ stepText)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61582);
// A scenario's steps as sentences, for people.

const PASSWORD_MASK = '••••••';
const ROLE_WORDS = {
    textbox: 'field',
    searchbox: 'search field',
    spinbutton: 'number field',
    combobox: 'drop-down',
    listitem: 'list item',
    menuitem: 'menu item',
    img: 'image',
};
const quoted = (text) => `“${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipEnd */ .Oq)(text, 160)}”`;
function targetText({ role, name, label, text, css, has, nth, within }) {
    const kind = role ? (ROLE_WORDS[role] ?? role) : 'field';
    const named = name ?? label;
    const what = css ? `element ${css}` : text ? `text ${quoted(text)}` : named ? `${quoted(named)} ${kind}` : kind;
    return [`the ${what}`, nth && `number ${nth}`, has && `with ${quoted(has)}`, within && `in ${targetText(within)}`]
        .filter(Boolean)
        .join(' ');
}
function rulesText({ contains, lacks, equals }) {
    return [
        ...(equals === undefined ? [] : [equals ? `is ${quoted(equals)}` : 'is empty']),
        ...(contains ? [`contains ${quoted(contains)}`] : []),
        ...(lacks ? [`does not contain ${quoted(lacks)}`] : []),
    ];
}
function responseText({ status, headers = {}, json = {}, order, ...rules }) {
    return [
        ...(status ? [`has status ${status}`] : []),
        ...Object.entries(headers).map(([name, part]) => `has ${quoted(part)} in ${name}`),
        ...Object.entries(json).map(([path, value]) => `has ${path} = ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipEnd */ .Oq)(JSON.stringify(value), 160)}`),
        ...(order ? [`lists ${order.map(quoted).join(', then ')}`] : []),
        ...rulesText(rules),
    ].join(' and ');
}
function requestText({ method, path, json, form, body, times }) {
    const mask = (key, part) => (/passw/i.test(key) ? PASSWORD_MASK : part);
    const sent = body ?? ((json ?? form) === undefined ? '' : JSON.stringify(json ?? form, mask));
    return `send ${method} ${path}${sent && ` with ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipEnd */ .Oq)(sent, 160)}`}${times ? `, ${times} times` : ''}`;
}
function phrase(step) {
    const on = 'on' in step && step.on ? targetText(step.on) : 'the page';
    switch (step.do) {
        case 'goto':
            return `open ${step.path}`;
        case 'reload':
            return 'reload the page';
        case 'click':
            return `${step.how ? `${step.how}-` : ''}click ${on}`;
        case 'scroll':
            return `scroll to the ${step.to}`;
        case 'hover':
            return `point at ${on}`;
        case 'fill':
            if (!step.value)
                return `clear ${on}`;
            return `type ${/passw/i.test(on) ? PASSWORD_MASK : quoted(step.value)} into ${on}`;
        case 'select':
            return `choose ${quoted(step.value)} in ${on}`;
        case 'press':
            return `press ${step.key}${step.on ? ` in ${on}` : ''}`;
        case 'upload':
            return `upload ${step.file} to ${on}`;
        case 'remember':
            return `note ${on} as ${step.as}`;
        case 'request':
            return requestText(step);
        case 'expect-visible':
            return `${on} is visible`;
        case 'expect-absent':
            return `${on} is not shown`;
        case 'expect-count':
            return `${on} appears ${step.equals === 1 ? 'once' : `${step.equals} times`}`;
        case 'expect-state':
            return `${on} is ${step.is === 'in-window' ? 'in the window without scrolling' : step.is}`;
        case 'expect-order':
            return `${on} shows ${step.texts.map(quoted).join(', then ')}`;
        case 'expect-position':
            return `${on} is ${step.is.replace('-', ' ')} ${targetText(step.of)}`;
        case 'expect-text':
        case 'expect-value':
            return `${on} ${rulesText(step).join(' and ')}`;
        case 'expect-attribute':
        case 'expect-style':
            return `the ${step.name} of ${on} ${rulesText(step).join(' and ')}`;
        case 'expect-url':
            return `the address ${rulesText(step).join(' and ')}`;
        case 'expect-response':
            return `the response ${responseText(step)}`;
    }
}
function stepText(step) {
    return phrase(step).replace(/^./, (first) => first.toUpperCase());
}


/***/ })

};
