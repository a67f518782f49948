export const id = 576;
export const ids = [576];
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
// EXTERNAL MODULE: ./build/compiled/jobs/gate/assess-pull.js
var assess_pull = __webpack_require__(82141);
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
    const context = { ...given, settingsFault: null, withheld: null, measures: false, gatePaths: [], addedLabel: null };
    return (await (0,assess_pull/* assessPull */.Q)(context, { pull, readAt, history, state, recheckedUpTo: 0 })).review;
}

// EXTERNAL MODULE: ./build/compiled/jobs/gate/pulls.js + 4 modules
var pulls = __webpack_require__(69564);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/host.js + 5 modules
var github_host = __webpack_require__(10265);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/permissions.js
var permissions = __webpack_require__(4835);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/pull-request.js
var pull_request = __webpack_require__(45560);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/repository.js
var repository = __webpack_require__(49811);
// EXTERNAL MODULE: ./build/compiled/core/result/causes.js
var causes = __webpack_require__(74238);
// EXTERNAL MODULE: ./build/compiled/core/settings/resolve.js
var resolve = __webpack_require__(43560);
// EXTERNAL MODULE: ./build/compiled/core/settings/setup-error.js
var setup_error = __webpack_require__(54190);
// EXTERNAL MODULE: ./build/compiled/core/text/links.js
var links = __webpack_require__(68683);
// EXTERNAL MODULE: ./build/compiled/adapters/hosts/github/issues.js + 2 modules
var issues = __webpack_require__(94340);
// EXTERNAL MODULE: ./build/compiled/entry/state-secret.js
var state_secret = __webpack_require__(87637);
// EXTERNAL MODULE: ./build/compiled/entry/remote-config.js
var remote_config = __webpack_require__(79218);
// EXTERNAL MODULE: ./build/compiled/entry/services.js
var entry_services = __webpack_require__(99405);
;// CONCATENATED MODULE: ./build/compiled/entry/cli/remote.js
















// What `audit` reads from GitHub. It is loaded only when needed, and posts nothing.
/** Answers as the Action would, except that the repository's commands never run. Works without a token. */
async function assessRemotePull(url, given, runtime) {
    const page = (0,repository/* parsePage */.NL)(url);
    if (page?.kind !== 'pull')
        throw new setup_error/* SetupError */.w3('--pr takes a URL such as https://github.com/owner/repo/pull/7.');
    let settings = (0,resolve/* resolveSettings */.Mo)(given);
    const github = (0,repository/* connectTo */.m6)(page, settings['github-token'], runtime.env);
    const host = (0,github_host/* githubHost */.S)(github, runtime.env);
    const { repositoryUrl } = host;
    const config = { path: (0,repository/* configPathOf */.j$)(given), named: Boolean(given.config) };
    try {
        const readAt = new Date().toISOString();
        const full = github.host.token ? await host.loadPull(page.number, config.path) : null;
        const pull = full ?? (await (0,pull_request/* loadPublicPull */.RH)(github, page.number));
        const remote = await (0,remote_config/* loadRemoteSettings */.E)(given, github);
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
    const page = (0,repository/* parsePage */.NL)(ref);
    const home = page ?? (await (0,repository/* originRepository */.Vp)(root));
    const address = page ?? (0,links/* parseIssueRef */._Y)(ref, { ...home, serverUrl: home.origin });
    if (!address)
        throw new setup_error/* SetupError */.w3('--issue takes a file, #N, owner/repo#N, a ticket key or the URL of an issue.');
    const github = (0,repository/* connectTo */.m6)({ ...home, ...address }, settings['github-token'], env);
    const access = { permissions: (0,permissions/* openPermissions */.L)(github), allowed: settings['allow-repos'], quote: true };
    return (0,issues/* loadIssues */.l6)(github, [{ ...address, link: 'named' }], access).catch(causes/* faultFrom */.Fx);
}


/***/ }),

/***/ 79218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ loadRemoteSettings)
/* harmony export */ });
/* harmony import */ var _adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49811);
/* harmony import */ var _core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43560);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61255);



/** With the config file of a remote repository's default branch. Its commands never run on this machine. */
async function loadRemoteSettings(given, github) {
    const path = (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .configPathOf */ .j$)(given);
    const config = (0,_config_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBranchConfig */ .Ac)(given, 'The default branch', path, await (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConfigText */ .Ki)(github, path));
    const { file, notices } = (0,_adapters_hosts_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCommands */ .Df)(config, given);
    return { settings: (0,_core_settings_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveSettings */ .Mo)(given, file), notices };
}


/***/ })

};
