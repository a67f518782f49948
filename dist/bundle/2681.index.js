export const id = 2681;
export const ids = [2681];
export const modules = {

/***/ 72681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   regressionCheck: () => (/* binding */ regressionCheck)
/* harmony export */ });
/* harmony import */ var _core_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29975);
/* harmony import */ var _core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47699);
/* harmony import */ var _core_stacks_prober_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29606);
/* harmony import */ var _compare_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36333);
/* harmony import */ var _open_regressions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36182);
/* harmony import */ var _observe_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13453);






/**
 * Builds repair's check of a patched tree. It returns one problem per regression input that still differs from the
 * base.
 */
function regressionCheck(script, regressions, context) {
    const examples = regressions.flatMap(_core_result_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .counterexamplesIn */ .dV);
    const wanted = script?.observations.filter(({ input }) => examples.some((example) => example.input === input)) ?? [];
    const unrunnable = examples
        .filter(({ input }) => !script || ((0,_open_regressions_js__WEBPACK_IMPORTED_MODULE_4__/* .moduleLoadedBy */ .xm)(input) === null && !wanted.some((each) => each.input === input)))
        .map(({ input }) => `${input} is in no script, so it cannot be run again.`);
    if (!script || examples.length === 0 || unrunnable.length > 0)
        return async () => unrunnable;
    const twice = async (tree) => {
        const stack = await (0,_core_stacks_prober_js__WEBPACK_IMPORTED_MODULE_2__/* .findProber */ .y9)(context.change, context.settings);
        const once = async () => (stack ? (0,_observe_js__WEBPACK_IMPORTED_MODULE_5__/* .observe */ .lB)(script, tree, { ...context, stack }) : null);
        return [await once(), await once()].flatMap((run) => (run?.kind === 'observed' ? [run.outcomes] : []));
    };
    let base;
    return async (tree) => {
        const [[before, beforeAgain], [after, afterAgain]] = [
            await (base ??= twice(context.change.base)),
            await twice(tree),
        ];
        if (!before || !beforeAgain || !after || !afterAgain)
            return [`${script.path} does not run.`];
        const { same, failedOnBoth, changed } = (0,_compare_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyOf */ .sv)({ ...script, observations: wanted }, [before, after, beforeAgain, afterAgain], String);
        return wanted.flatMap((observation) => {
            const contrast = changed.find((each) => each.observation === observation)?.contrast;
            if (contrast)
                return `${contrast.input} gives ${(0,_core_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(contrast.after)}, and before the pull request ${(0,_core_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(contrast.before)}`;
            return [...same, ...failedOnBoth].includes(observation) ? [] : `${observation.input} gives no steady result.`;
        });
    };
}


/***/ })

};
