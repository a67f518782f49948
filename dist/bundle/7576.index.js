export const id = 7576;
export const ids = [7576,5195];
export const modules = {

/***/ 47576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assessRemotePull: () => (/* binding */ assessRemotePull),
  loadIssueForAudit: () => (/* binding */ loadIssueForAudit)
});

// EXTERNAL MODULE: ./build/compiled/jobs/gate/assess.js
var assess = __webpack_require__(87905);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/gate.js
var gate = __webpack_require__(29888);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/assess-pull.js + 1 modules
var assess_pull = __webpack_require__(60032);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/comment.js
var comment = __webpack_require__(86290);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/history.js
var gate_history = __webpack_require__(88947);
// EXTERNAL MODULE: ./build/compiled/jobs/gate/sealed-state.js
var sealed_state = __webpack_require__(26643);
;// CONCATENATED MODULE: ./build/compiled/jobs/gate/preview.js




/** Waivers and failures count, since the statuses hold them. With the gate's secret, its findings are reused too. */
async function previewPull(given, { pull, readAt, stateSecret }) {
    const gateId = given.settings['gate-id'];
    const onHead = await (0,gate_history/* pullStatuses */.gH)(given.host, gateId, pull.number, pull.head);
    const history = await (0,gate_history/* loadHistory */.FB)(given.host, gateId, { ...pull, before: null, isNew: false }, onHead);
    const key = stateSecret ? (0,sealed_state/* stateKey */.bP)(stateSecret, { ...pull, gateId }) : null;
    const state = (0,comment/* stateInComments */.tT)(pull.comments, gateId, key);
    const context = {
        ...given,
        settingsFault: null,
        withheld: null,
        measures: false,
        gatePaths: [],
        addedLabel: null,
        listSecret: null,
    };
    return (await (0,assess_pull/* assessPull */.Q)(context, { pull, readAt, history, state, recheckedUpTo: 0 })).review;
}

// EXTERNAL MODULE: ./build/compiled/jobs/gate/pulls.js + 4 modules
var pulls = __webpack_require__(69564);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/address.js
var hosts_address = __webpack_require__(27839);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/registry.js + 20 modules
var registry = __webpack_require__(65921);
// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/core/settings/resolve.js
var resolve = __webpack_require__(43560);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/links.js
var links = __webpack_require__(68683);
// EXTERNAL MODULE: ./build/compiled/entry/state-secret.js
var state_secret = __webpack_require__(87637);
// EXTERNAL MODULE: ./build/compiled/entry/remote-config.js
var remote_config = __webpack_require__(79218);
// EXTERNAL MODULE: ./build/compiled/entry/services.js
var entry_services = __webpack_require__(99405);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/remote.js













// What `audit` reads from a code host. It is loaded only when needed, and posts nothing.
/** Answers as the Action would, except that the repository's commands never run. Works without a token. */
async function assessRemotePull(url, given, runtime) {
    const page = (0,hosts_address/* parsePage */.NL)(url);
    if (page?.kind !== 'pull')
        throw new setup_error/* SetupError */.w3('--pr takes a URL such as https://github.com/owner/repo/pull/7.');
    let settings = (0,resolve/* resolveSettings */.Mo)(given);
    const address = (0,hosts_address/* addressOf */.ci)(page, settings['github-token'], runtime.env);
    const repositoryUrl = `${page.origin}/${(0,hosts_address/* fullName */.fq)(page)}`;
    const config = { path: (0,remote_config/* configPathOf */.j$)(given), named: Boolean(given.config) };
    try {
        const host = await (0,registry.openHost)(address, runtime.env);
        const readAt = new Date().toISOString();
        const full = host.hasToken ? await host.loadPull(page.number, config.path) : null;
        const pull = full ?? (await host.loadPublicPull(page.number));
        const remote = await (0,remote_config/* loadRemoteSettings */.EC)(given, host);
        settings = remote.settings;
        const changes = (0,pulls/* changesOnDemand */.qW)(host, settings);
        const { services, close } = (0,entry_services/* servicesOnDemand */.pV)(settings, runtime);
        const change = () => changes.change(pull);
        const access = { settings, change, directory: given.issue ? process.cwd() : null };
        const issues = () => host.openIssues(pull, access).load();
        const review = full?.open
            ? await previewPull({ ...access, host, config, services }, { pull: full, readAt, stateSecret: (0,state_secret/* stateSecret */.K)(settings, runtime.env) })
            : (await (0,assess/* assess */.no)({ description: pull.body, pull, change, issues }, { settings, services })).review;
        close();
        changes.close();
        return { review: (0,gate/* withNotices */.co)(review, [...remote.notices, ...host.notices()]), repositoryUrl };
    }
    catch (error) {
        return { review: (0,gate/* unaudited */.w9)((0,causes/* faultFrom */.Fx)(error), settings), repositoryUrl };
    }
}
/** For `audit --issue` with a URL, `#N` or `owner/repo#N`. The user named it, so it is never treated as confidential. */
async function loadIssueForAudit(ref, root, settings, env) {
    const page = (0,hosts_address/* parsePage */.NL)(ref);
    const home = page ?? (await (0,hosts_address/* originRepository */.Vp)(root));
    const address = page ?? (0,links/* parseIssueRef */._Y)(ref, { ...home, serverUrl: home.origin });
    if (!address)
        throw new setup_error/* SetupError */.w3('--issue takes a file, #N, owner/repo#N, a ticket key or the URL of an issue.');
    return (0,registry.openHost)((0,hosts_address/* addressOf */.ci)({ ...home, ...address }, settings['github-token'], env), env)
        .then((host) => host.loadIssue(address.number, settings, 'named'))
        .catch(causes/* faultFrom */.Fx);
}


/***/ })

};
