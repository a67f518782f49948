export const id = 4571;
export const ids = [4571];
export const modules = {

/***/ 99532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ noticesBeside),
/* harmony export */   Bt: () => (/* binding */ CHECK_LABELS),
/* harmony export */   JY: () => (/* binding */ checksInBrief),
/* harmony export */   Lv: () => (/* binding */ checkBlocks)
/* harmony export */ });
/* harmony import */ var _result_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54623);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61582);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80800);



const OUTPUT_CHARACTERS_PER_ITEM = 60;
// Enough for the assertion; the stack after it is in the output.
const FAILURE_CHARACTERS = 160;
const STATUSES = {
    passed: { mark: 'met', note: null },
    failed: { mark: 'unmet', note: null },
    'already-failing': { mark: 'partial', note: 'already failing' },
    'not-measured': { mark: 'not-examined', note: 'not measured' },
};
const CHECK_LABELS = { test: 'Tests', lint: 'Lint', coverage: 'Coverage' };
/** For the comment's footer. A check that fails is shown as a problem instead. */
function checksInBrief(checks, pen) {
    return _result_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_NAMES */ .cj.flatMap((name) => {
        const check = checks?.[name];
        if (!check || check.status === 'failed' || check.broken)
            return [];
        const skipped = ('did_not_run' in check && check.did_not_run) || [];
        const note = skipped.length > 0 ? `, ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(skipped.length, 'new test')} did not run` : '';
        const said = check.status === 'not-measured' ? `not measured. ${check.summary}` : check.summary;
        return `${CHECK_LABELS[name]}: ${pen.prose(said)}${note}`;
    });
}
/** A line for each check, with the details folded; `stress` says when those are more than background. */
function checkBlocks({ test, lint, coverage }, pen, stress) {
    const parts = [
        test && { name: CHECK_LABELS.test, check: test, details: testDetails(test, pen) },
        lint && { name: CHECK_LABELS.lint, check: lint, details: lintDetails(lint, pen) },
        coverage && { name: CHECK_LABELS.coverage, check: coverage, details: coverageDetails(coverage, pen) },
    ].filter((part) => part !== null);
    if (parts.length === 0)
        return [];
    const details = parts.flatMap(({ name, check, details }, index) => {
        // Checks can share a command, or a failed setup.
        const repeats = parts.slice(0, index).some((earlier) => shownOutput(earlier.check) === shownOutput(check));
        const body = [...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(details), ...(repeats ? [] : output(check, pen))];
        if (body.length === 0 && check.command === null)
            return [];
        const exit = check.exit_code !== null && `exit code ${check.exit_code}`;
        return [...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)([pen.strong(name), check.command && pen.code(check.command), exit])), ...body];
    });
    return [
        { kind: 'marked', items: parts.map(({ name, check }) => summary(name, check, pen)) },
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)('Check details', details, {
            background: stress === 'if-failing' && parts.every(({ check }) => check.status === 'passed'),
        }),
    ];
}
/** Leaves out the notices that a check's own line already gives, such as a missing sandbox. */
function noticesBeside(checks, notices) {
    const summaries = Object.values(checks ?? {}).map((check) => check?.summary);
    return notices.filter((notice) => !summaries.includes(notice));
}
function summary(name, check, pen) {
    const { mark, note } = STATUSES[check.status];
    const notes = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([note, check.basis === 'exit-code' && 'exit code only']).filter((words) => !check.summary.toLowerCase().includes(words));
    const skipped = ('did_not_run' in check && check.did_not_run) || [];
    const names = skipped.length > 0 && `Did not run: ${(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(skipped, pen.items, pen.code).join(', ')}`;
    return {
        mark: names && mark === 'met' ? 'not-examined' : mark,
        text: (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)([
            `${pen.strong(name)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${pen.prose(check.summary)}`,
            names,
        ]),
    };
}
function shownOutput(check) {
    return check.status === 'passed' ? '' : check.output.trim();
}
function output(check, pen) {
    const text = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipOutput */ .Ew)(shownOutput(check), pen.items * OUTPUT_CHARACTERS_PER_ITEM);
    return text ? [{ kind: 'code', language: 'text', text }] : [];
}
function testDetails(check, pen) {
    const names = (label, tests) => tests.length > 0 && `${label}: ${(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(tests, pen.items, pen.code).join(', ')}`;
    const { totals } = check;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        totals && `In all: ${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`,
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(check.newly_failing, pen.items, ({ name, message }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)([`Newly failing: ${pen.code(name)}`, pen.prose((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipEnd */ .Oq)(message, FAILURE_CHARACTERS))])),
        names('Vanished', check.vanished),
        names('Newly skipped', check.newly_skipped),
        names('Flaky', check.flaky),
        names('Failing before the change too', check.already_failing),
        names('Now passing', check.fixed),
        names('Added', check.added),
    ]);
}
function lintDetails(check, pen) {
    const describe = ({ path, line, rule, message }) => {
        const place = path && (line === null ? pen.code(path) : pen.lines({ path, side: 'head', start: line, end: line }));
        return `New: ${(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)([place, rule && pen.code(rule), pen.prose(message)])}`;
    };
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(check.new_findings, pen.items, describe),
        check.newly_suppressed > 0 && `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(check.newly_suppressed, 'finding')} newly suppressed`,
    ]);
}
function coverageDetails({ percent, minimum, total_percent: total, uncovered }, pen) {
    // Rounded down, so that 79.99 does not read as a minimum of 80 reached.
    const share = (label, value) => value !== null && `${label} ${Math.floor(value * 10 + 1e-9) / 10}%`;
    const ranges = uncovered.flatMap(({ path, lines }) => rangesOf(lines).map((range) => ({ path, ...range })));
    const places = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(ranges, pen.items, (range) => pen.lines({ ...range, side: 'head' }));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)([share('Changed lines', percent), share('Minimum', minimum), share('Whole project', total)]),
        places.length > 0 && `Not covered: ${places.join(', ')}`,
    ]);
}
function rangesOf(lines) {
    const ranges = [];
    for (const line of lines.toSorted((a, b) => a - b)) {
        const last = ranges.at(-1);
        if (last && line <= last.end + 1)
            last.end = line;
        else
            ranges.push({ start: line, end: line });
    }
    return ranges;
}


/***/ }),

/***/ 93083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   Vk: () => (/* binding */ smallerFindings),
/* harmony export */   c_: () => (/* binding */ findingItems),
/* harmony export */   iC: () => (/* binding */ FINDING_LABELS)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61582);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31126);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80800);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30284);




/** A regression has this label only while no run has confirmed it. */
const FINDING_LABELS = {
    'gate-edited': 'The gate was edited',
    regression: 'May have broken',
    'weakened-check': 'A check was weakened',
    'unsupported-claim': 'Unsupported claim',
    'test-needs-update': 'A test needs an update',
    'vacuous-test': 'A test passes without the change',
    'out-of-scope': 'Not asked for',
};
/** A maintainer should see it before merging, although no run has shown that something broke. */
function isSerious({ kind, basis, waiver }) {
    return kind === 'regression' ? basis !== 'ran' && !waiver : kind === 'gate-edited' || kind === 'weakened-check';
}
function findingItems(findings, pen) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(findings, pen.items, ({ kind, summary, evidence }) => {
        const { results, places } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceLines */ .p1)(evidence, pen);
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)([`${pen.strong(`${FINDING_LABELS[kind]}:`)} ${pen.prose(summary)}`, ...results, places]);
    });
}
function smallerFindings({ findings, behaviour }, pen) {
    const remarks = findings.filter((finding) => finding.kind !== 'regression' && !isSerious(finding));
    const effects = (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .sideEffectItems */ .$3)(behaviour, pen);
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(effects.total, 'side effect'), (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(effects.items)),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(remarks.length, 'other remark'), (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(findingItems(remarks, pen))),
    ];
}


/***/ }),

/***/ 3813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   VP: () => (/* binding */ regressionProblem),
/* harmony export */   bq: () => (/* binding */ unmetProblem)
/* harmony export */ });
/* harmony import */ var _result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29975);
/* harmony import */ var _result_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54623);
/* harmony import */ var _result_requirement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47699);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61582);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31126);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99532);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80800);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30284);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93083);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19881);
// What is wrong with a change, most urgent first. Each problem shows its evidence and the next step.










const FAILURE_CHARACTERS = 160;
const NAMED_FAILURES = 3;
function problemsOf(review, pen) {
    const { requirements, findings } = review;
    const having = (status) => requirements
        .filter((each) => each.status === status)
        .toSorted((a, b) => Number((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .isCoreGap */ .uN)(b)) - Number((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .isCoreGap */ .uN)(a)) || Number(b.core) - Number(a.core));
    const name = (requirement) => (0,_requirements_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .fullId */ .xQ)(requirement), review, pen);
    const unmet = having('unmet');
    const reporterOf = ({ issue, same_fault_as: id }) => unmet.find((other) => other.issue === issue && other.id === id && !other.same_fault_as);
    const sharing = (reporter) => unmet.filter((each) => reporterOf(each) === reporter).map(name);
    return [
        ...unmet.filter((each) => !reporterOf(each)).map((each) => unmetProblem(each, name(each), pen, sharing(each))),
        ...findings.filter(_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .isConfirmedRegression */ .wg).map((each) => regressionProblem(each, pen)),
        ...checkProblems(review, pen),
        ...unexaminedProblems(having('not-examined'), review, pen),
        ...(0,_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .stillWrongIn */ .HT)(review.behaviour).map(({ summary, observations: [first], lines, contradicts }) => ({
            mark: 'partial',
            title: `${pen.strong(contradicts ? `A wrong result for ${(0,_requirements_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(contradicts.requirement, review, pen)}:` : `${_behaviour_js__WEBPACK_IMPORTED_MODULE_3__/* .RULING_LABELS */ .sK['still-wrong']}:`)} ${pen.prose(summary)}`,
            lines: (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([(0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceLines */ .p1)(lines, pen).places]),
            values: first ? contrastValues(first.input, (0,_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(first.before), (0,_result_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(first.after)) : [],
        })),
        ...findings.filter(_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .isSerious */ .$7).map((each) => findingProblem(each, pen)),
        ...having('needs-human').map((each) => ({
            mark: 'needs-human',
            title: titleOf(each, name(each), pen),
            lines: (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([
                `A person has to check this. ${pen.prose(each.explanation)}`.trim(),
                readingOfScreenshots(each, review, pen),
                (0,_requirements_js__WEBPACK_IMPORTED_MODULE_7__/* .originOf */ .yv)(each, pen),
            ]),
            values: [],
        })),
    ];
}
function readingOfScreenshots(requirement, review, pen) {
    const result = (0,_requirements_js__WEBPACK_IMPORTED_MODULE_7__/* .scenarioOf */ .CF)(requirement, review);
    if (result?.outcome !== 'looks')
        return null;
    const reading = requirement.explanation.includes(result.detail) ? '' : `${pen.prose(result.detail)} `;
    return `${reading}The evidence page has screenshots from before and after the change.`;
}
function titleOf({ text, core, edge_case }, name, pen) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([
        pen.strong((0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([name, pen.prose(text)]).join(' ')),
        edge_case ? '(only in an edge case)' : core && '(core)',
    ]).join(' ');
}
/** `sharing` names the other requirements that the same fault breaks. */
function unmetProblem(requirement, name, pen, sharing = []) {
    const { explanation, evidence, text, follow_up: next } = requirement;
    const [example] = (0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .counterexamplesIn */ .dV)(requirement).toSorted((a, b) => Number(b.ran) - Number(a.ran));
    const rest = evidence.filter(({ kind }) => kind !== 'counterexample' && kind !== 'probe');
    const { results, places } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceLines */ .p1)(rest, pen);
    const repeatsCheck = evidence.some((item) => item.kind === 'check' && item.summary === explanation);
    // A next step that only repeats the requirement, or a scenario's failed step, adds nothing here.
    const isRepeat = next?.includes(text.replace(/\.$/, '')) || (example && next?.endsWith(`: ${example.expected}.`));
    return {
        mark: 'unmet',
        title: titleOf(requirement, name, pen),
        lines: (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([
            (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .dotted */ .Bs)([!repeatsCheck && pen.prose(explanation), ...results, places]),
            (0,_requirements_js__WEBPACK_IMPORTED_MODULE_7__/* .originOf */ .yv)(requirement, pen),
            sharing.length > 0 && `The same fault also breaks ${(0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .sentenceList */ .MT)(sharing)}.`,
        ]),
        values: example ? (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .exampleValues */ .PY)(example) : [],
        next: next && !isRepeat ? pen.prose(next) : undefined,
    };
}
function regressionProblem(finding, pen) {
    const { id, summary, evidence, follow_up: next } = finding;
    const [first, ...others] = (0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .counterexamplesIn */ .dV)(finding);
    const rest = evidence.filter(({ kind }) => kind !== 'counterexample');
    const { results, places } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceLines */ .p1)(rest, pen);
    return {
        mark: 'broke',
        title: pen.strong((0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([id && pen.prose(id), pen.prose(summary)]).join(' ')),
        lines: [
            (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .dotted */ .Bs)([
                'This worked before the change.',
                others.length > 0 && `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(others.length + 1, 'input')} show it.`,
                ...results,
                places,
            ]),
        ],
        values: first ? contrastValues(first.input, first.expected, first.actual) : [],
        next: next ? pen.prose(next) : 'Restore the old result. If the new one is intended, ask a maintainer to waive it.',
    };
}
function contrastValues(input, before, after) {
    return [
        ['ran', input],
        ['before', before],
        ['after', after],
    ];
}
function findingProblem(finding, pen) {
    const { kind, id, summary, evidence } = finding;
    const [example] = (0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .counterexamplesIn */ .dV)(finding);
    const rest = evidence.filter((item) => item.kind !== 'counterexample');
    const { results, places } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceLines */ .p1)(rest, pen);
    const label = (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([id && pen.prose(id), _findings_js__WEBPACK_IMPORTED_MODULE_6__/* .FINDING_LABELS */ .iC[kind]]).join(' ');
    return {
        mark: 'partial',
        title: `${pen.strong(`${label}:`)} ${pen.prose(summary)}`,
        lines: (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([(0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .dotted */ .Bs)([...results, places])]),
        values: example ? (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .exampleValues */ .PY)(example) : [],
    };
}
function checkProblems({ checks }, pen) {
    return (0,_result_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .failingChecks */ .oe)(checks).map(({ name }) => {
        const check = checks?.[name];
        const failures = check && 'newly_failing' in check ? check.newly_failing : [];
        const findings = check && 'new_findings' in check ? check.new_findings : [];
        const room = Math.min(pen.items, NAMED_FAILURES);
        return {
            mark: 'unmet',
            title: `${pen.strong(`${_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECK_LABELS */ .Bt[name]}:`)} ${pen.prose(check?.summary ?? '')}`,
            lines: [
                ...(0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .some */ .zN)(failures, room, (test) => (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .dotted */ .Bs)([pen.code(test.name), pen.prose((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_9__/* .clipEnd */ .Oq)(test.message, FAILURE_CHARACTERS))])),
                ...(0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .some */ .zN)(findings, room, ({ path, line, message }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .dotted */ .Bs)([path && pen.code(line === null ? path : `${path}:${line}`), pen.prose(message)])),
            ],
            values: [],
        };
    });
}
/** Requirements that one fault left unexamined are reported together. */
function unexaminedProblems(requirements, review, pen) {
    // If nothing was judged, the reason under the first line says it all.
    if (review.reason && requirements.length === review.requirements.length)
        return [];
    return [...new Set(requirements.map(({ explanation }) => explanation))].map((explanation) => {
        const group = requirements.filter((each) => each.explanation === explanation);
        const names = (0,_document_js__WEBPACK_IMPORTED_MODULE_8__/* .some */ .zN)(group, pen.items, (each) => (0,_requirements_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_2__/* .fullId */ .xQ)(each), review, pen));
        const [only] = group.length === 1 ? group : [];
        const remedy = group[0]?.follow_up;
        return {
            mark: 'not-examined',
            title: only ? titleOf(only, names.join(''), pen) : pen.strong(names.join(', ')),
            lines: [`Not examined. ${explanation === review.reason ? '' : pen.prose(explanation)}`.trim()],
            values: [],
            next: remedy && !review.suggested_follow_up.includes(remedy) ? pen.prose(remedy) : undefined,
        };
    });
}


/***/ }),

/***/ 38912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wn: () => (/* binding */ pointer),
/* harmony export */   Y0: () => (/* binding */ patchFold),
/* harmony export */   dX: () => (/* binding */ patchLine),
/* harmony export */   kd: () => (/* binding */ repairHistory),
/* harmony export */   lR: () => (/* binding */ ASSURANCES)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61582);
/* harmony import */ var _text_invisible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29805);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80800);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19881);




const ASSURANCES = {
    'fails-before-passes-now': {
        label: 'failed before, passes now',
        sentence: 'A test or check that failed without this patch passes with it, and no check got worse.',
    },
    'coverage-gained': {
        label: 'coverage gained',
        sentence: 'The tests in this patch pass and cover more of the changed lines.',
    },
    'broke-nothing': {
        label: 'broke nothing',
        sentence: 'No check got worse with this patch, but no test shows that it works.',
    },
    untested: { label: 'untested', sentence: 'This patch is untested: it was only read, and no check ran on it.' },
};
const STOPS = {
    'target-reached': 'target reached',
    'max-iterations': 'no rounds left',
    plateau: 'scores stopped improving',
    'near-identical': 'drafts nearly identical',
    oscillation: 'back at an earlier draft',
    'trivial-changes': 'only trivial changes',
    'cost-spent': 'budget spent',
    'time-spent': 'time spent',
    'gave-up': 'the model found none',
    'model-fault': 'model fault',
};
/** The line at the top which says that there is a patch. */
function patchLine(review, pen, postsSuggestions) {
    const { repair } = review;
    if (!repair?.patch)
        return [];
    const isTested = repair.assurance === 'fails-before-passes-now' || repair.assurance === 'coverage-gained';
    const fixes = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .sentenceList */ .MT)((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(repair.fixes, pen.items, (id) => (0,_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(id, review, pen)));
    const what = isTested
        ? `A tested patch ${fixes ? `fixes ${fixes}` : 'is ready'}`
        : `There is a patch${fixes && ` for ${fixes}`}, but no test shows that it works`;
    const where = postsSuggestions && repair.suggestions.length > 0
        ? 'the suggestions on this pull request'
        : '“Suggested patch” below';
    return [{ kind: 'marked', items: [{ mark: 'patch', text: `${what}: see ${where}.` }] }];
}
function patchFold({ repair }, pen, patchFits) {
    if (!repair)
        return [];
    const pinned = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(repair.pinned_tests, pen.items, pen.code).join(', ');
    const forPerson = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(pinned && `These tests expect the old behaviour, and a person has to update them: ${pinned}`);
    if (repair.patch === null)
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(`No patch to suggest (${STOPS[repair.stop]})`, [...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(pen.prose(repair.reason)), ...forPerson]);
    const { label, sentence } = ASSURANCES[repair.assurance ?? 'untested'];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(`Suggested patch (${label})`, [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(`${sentence} It does not count toward the verdict until it is pushed.`),
        ...(patchFits ? patchBlocks(repair.patch, pen) : (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(pointer(pen))),
        ...forPerson,
    ]);
}
/** Each round, with its checks and the critic's score. */
function repairHistory({ repair }, pen) {
    return repair ? (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)('The search for a patch', [...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(ending(repair, pen)), ...roundsTable(repair, pen)]) : [];
}
function pointer(pen) {
    return `The patch is too large to show here. The file that the ${pen.code('patch-path')} output names holds all of it, as does the job summary up to 1 MB.`;
}
function patchBlocks(patch, pen) {
    const survivesCopying = !patch.includes('\r') && (0,_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .revealInvisible */ .hR)(patch) === patch;
    const advice = survivesCopying
        ? `Save it as ${pen.code('fix.patch')} and run ${pen.code('git apply fix.patch')}.`
        : `It holds carriage returns or invisible characters, which copying may lose: give ${pen.code('git apply')} the file from ${pen.code('patch-path')} or ${pen.code('--out')}.`;
    return [{ kind: 'code', language: 'diff', text: patch }, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(advice)];
}
function ending({ stop, reason, rounds, cost }, pen) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)([`Stopped after ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(rounds.length, 'round')}: ${STOPS[stop]}`, pen.prose(reason), (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .dollars */ .E9)(cost)]);
}
function roundsTable({ rounds, best, patch }, pen) {
    const rows = rounds.map((round) => roundRow(round, patch !== null && round.number === best, pen));
    return rows.length > 0 ? [{ kind: 'table', columns: ['Round', 'Result'], rows }] : [];
}
function roundRow({ number, gates, score, scores, defects }, offered, pen) {
    const oneDecimal = (value) => Math.round(value * 10) / 10;
    const parts = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(scores, pen.items, (part) => `${pen.prose(part.criterion)} ${oneDecimal(part.score)}`).join(', ');
    return {
        mark: gates.every(({ passed }) => passed) ? 'met' : 'unmet',
        title: [`${pen.strong(`Round ${number}`)}${offered ? ' (this patch)' : ''}`],
        details: [
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(gates, pen.items, ({ name, passed, summary }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([`${pen.prose(name)}${passed ? '' : ` ${pen.strong('failed')}`}`, pen.prose(summary)]).join(': ')),
            score === null ? 'Not scored' : `Score ${oneDecimal(score)} of 10${parts && ` (${parts})`}`,
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(defects, pen.items, (defect) => `Critic: ${pen.prose(defect)}`),
        ],
    };
}


/***/ }),

/***/ 34571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bN: () => (/* binding */ commentFooter),
  gu: () => (/* binding */ detailBlocks),
  WI: () => (/* binding */ overviewBlocks),
  K5: () => (/* binding */ titleBlock),
  XG: () => (/* binding */ usageFooter)
});

// EXTERNAL MODULE: ./build/compiled/core/result/requirement.js
var requirement = __webpack_require__(47699);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/render/agent.js
var agent = __webpack_require__(5512);
// EXTERNAL MODULE: ./build/compiled/core/render/behaviour.js
var behaviour = __webpack_require__(31126);
// EXTERNAL MODULE: ./build/compiled/core/render/checks.js
var render_checks = __webpack_require__(99532);
// EXTERNAL MODULE: ./build/compiled/core/render/document.js
var render_document = __webpack_require__(80800);
// EXTERNAL MODULE: ./build/compiled/core/render/findings.js
var findings = __webpack_require__(93083);
// EXTERNAL MODULE: ./build/compiled/core/render/headline.js
var headline = __webpack_require__(37549);
// EXTERNAL MODULE: ./build/compiled/core/render/problems.js
var render_problems = __webpack_require__(3813);
// EXTERNAL MODULE: ./build/compiled/core/render/requirements.js
var requirements = __webpack_require__(19881);
;// CONCATENATED MODULE: ./build/compiled/core/render/proof.js



const OUTPUT_CHARACTERS = 1500;
const OUTCOMES = {
    passes: 'passes with this change',
    fails: 'fails with this change',
    'too-strict': 'asks more than the issue does, so it settles nothing',
    flaky: 'is flaky, so it settles nothing',
    'not-run': 'could not run, so it settles nothing',
};
function proofBlocks(review, pen, withSources) {
    if (!review.proof)
        return [];
    const { probes, unproven, withdrawn } = review.proof;
    const name = (id) => pen.strong(id === null ? 'Regression' : (0,requirements/* nameOf */.Vb)(id, review, pen));
    const shown = probes.slice(0, pen.items);
    const stayedRead = (0,render_document/* some */.zN)(unproven, pen.items, (item) => `${name(item.requirement)} stays as read: ${pen.prose(item.reason)}`);
    const refuted = (0,render_document/* some */.zN)(withdrawn, pen.items, (item) => `${name(item.requirement)} ${pen.prose(item.accusation)}`);
    return [
        ...(0,render_document/* fold */.AU)(probesTitle(review.proof), [
            ...shown.flatMap((probe) => probeBlocks(probe, name(probe.requirement), pen, withSources)),
            ...(0,render_document/* paragraph */.FY)(probes.length > shown.length && `Not shown: ${probes.length - shown.length} more.`),
            ...(0,render_document/* list */.p_)(stayedRead),
        ]),
        ...(0,render_document/* fold */.AU)(`Accusations withdrawn after running them (${withdrawn.length})`, (0,render_document/* list */.p_)(refuted)),
    ];
}
function probesTitle({ probes }) {
    const failing = probes.filter(({ outcome }) => outcome === 'fails').length;
    return `Probes, the generated tests (${probes.length || 'none ran'}${failing > 0 ? `, ${failing} failing` : ''})`;
}
function probeBlocks(probe, name, pen, withSource) {
    const intro = `${name} ${pen.code(probe.path)} ${OUTCOMES[probe.outcome]}. With that file in place, run ${pen.code(probe.command)}`;
    const output = probe.outcome === 'passes' ? '' : (0,clip/* clipMiddle */.e9)(probe.output.trim(), OUTPUT_CHARACTERS);
    const code = (text) => ({ kind: 'code', language: 'text', text });
    if (!withSource)
        return (0,render_document/* paragraph */.FY)(intro);
    return [...(0,render_document/* paragraph */.FY)(intro), code(probe.source), ...(output ? [...(0,render_document/* paragraph */.FY)('It printed:'), code(output)] : [])];
}

// EXTERNAL MODULE: ./build/compiled/core/render/repair.js
var repair = __webpack_require__(38912);
;// CONCATENATED MODULE: ./build/compiled/core/render/report.js
// The order in which a person is told of a review. The comment holds the overview. The job summary and the terminal
// add the details.












const NOT_BLOCKING = "None of this blocks the merge, because the repository's `fail-on` setting does not list it.";
function titleBlock(review, pen) {
    return { kind: 'title', mark: (0,headline/* markOf */.Fg)(review), text: (0,headline/* firstLine */.TM)(review, pen) };
}
function overviewBlocks(review, pen, room, setting = {}) {
    const { reason, suggested_follow_up: next, gate } = review;
    const problems = (0,render_problems/* problemsOf */.GW)(review, pen).map((problem) => ({ kind: 'problem', ...problem }));
    const folded = problems.slice(room.problems);
    const notShown = folded.length - room.rows;
    return [
        titleBlock(review, pen),
        ...(0,render_document/* paragraph */.FY)(reason && pen.prose(reason)),
        // Otherwise each problem has its own next step.
        ...(0,render_document/* paragraph */.FY)((reason || gate.status === 'error') && next && `${pen.strong('Next:')} ${pen.prose(next)}`),
        ...(0,repair/* patchLine */.dX)(review, pen, setting.postsSuggestions === true),
        ...(0,requirements/* sinceLastAudit */.ac)(review, pen),
        ...(0,requirements/* issueLines */.Ft)(review, pen),
        ...problems.slice(0, room.problems),
        ...(0,render_document/* fold */.AU)((0,clip/* count */.U9)(folded.length, 'more problem'), [
            ...folded.slice(0, room.rows),
            ...(0,render_document/* paragraph */.FY)(notShown > 0 && `Not shown: ${(0,clip/* count */.U9)(notShown, 'problem')}.`),
        ]),
        ...(0,render_document/* paragraph */.FY)(review.passed && problems.some(({ mark }) => mark === 'unmet' || mark === 'broke') && NOT_BLOCKING),
        ...(0,requirements/* waivedLines */.ul)(review, pen),
        ...(0,requirements/* closingWarnings */.Hl)(review, pen),
        ...(0,render_document/* some */.zN)((0,render_checks/* noticesBeside */.AP)(review.checks, review.notices), pen.items, pen.prose).map((text) => ({ kind: 'note', text })),
        ...(0,render_document/* fold */.AU)('What the app printed', review.proof?.app?.log
            ? [{ kind: 'code', language: 'text', text: (0,clip/* clipOutput */.Ew)(review.proof.app.log, pen.items * 200) }]
            : []),
        ...(0,repair/* patchFold */.Y0)(review, pen, room.patch),
        ...(0,requirements/* settledFolds */.Kb)(review, pen, room.rows),
        ...(0,findings/* smallerFindings */.Vk)(review, pen),
        ...(room.sources ? (0,agent/* agentBlocks */.q4)(review, setting.otherBase) : []),
    ];
}
function detailBlocks(review, pen, { sources }) {
    return [
        ...(review.checks ? (0,render_checks/* checkBlocks */.Lv)(review.checks, pen, 'if-failing') : []),
        ...(0,behaviour/* behaviourBlocks */.w8)(review.behaviour, pen, sources),
        ...(0,repair/* repairHistory */.kd)(review, pen),
        ...proofBlocks(review, pen, sources),
        ...notRead(review, pen),
        ...(0,requirements/* quotations */.gG)(review, pen),
    ];
}
function notRead({ change }, pen) {
    if (!change)
        return [];
    const files = (0,render_document/* some */.zN)(change.not_read, pen.items, ({ path, why }) => `${pen.code(path)} (${why})`);
    return (0,render_document/* fold */.AU)(`Not read (${change.not_read.length.toLocaleString('en-US')} of ${(0,clip/* count */.U9)(change.files, 'file')})`, (0,render_document/* list */.p_)(files));
}
function commentFooter(review, pen, { runUrl, hasAttachment, takesCommands }) {
    const { usage, checks } = review;
    const text = (0,render_document/* dotted */.Bs)([
        'issuegate',
        ...(0,render_checks/* checksInBrief */.JY)(checks, pen),
        hasAttachment
            ? 'Full evidence is attached'
            : runUrl && pen.link(review.change ? 'Full evidence' : 'The run', runUrl),
        takesCommands && howToDisagree(review, pen),
        commitName(review, pen),
        usage.calls > 0 && (0,render_document/* dollars */.E9)(usage.cost),
    ]);
    return { kind: 'footer', text };
}
function howToDisagree(review, pen) {
    const unmet = review.requirements
        .filter(({ status }) => status === 'unmet')
        .toSorted((a, b) => Number(b.core) - Number(a.core));
    const [first] = unmet;
    // An id without a digit would be taken for the first word of a sentence.
    const short = first && (review.issues.length > 1 || !/\d/.test(first.id) ? (0,requirement/* fullId */.xQ)(first) : first.id);
    const name = short ?? review.findings.find(requirement/* isConfirmedRegression */.wg)?.id;
    if (!name)
        return null;
    const waive = review.passed ? '' : `, or have a maintainer comment ${pen.code(`/issuegate waive ${name} <why>`)}`;
    return `Disagree? Comment ${pen.code(`/issuegate recheck ${name} <why>`)}${waive}`;
}
function usageFooter(review, pen) {
    const { usage, reused } = review;
    const tokens = usage.input_tokens + usage.output_tokens;
    const called = usage.calls > 0;
    const text = (0,render_document/* dotted */.Bs)([
        'issuegate',
        commitName(review, pen),
        (called || reused) && usage.model && pen.prose(usage.model),
        reused && 'findings reused from an earlier run',
        called && (tokens < 1000 ? (0,clip/* count */.U9)(tokens, 'token') : `${Math.round(tokens / 1000)}k tokens`),
        called && (0,render_document/* dollars */.E9)(usage.cost),
        usage.seconds >= 0.5 && `${Math.round(usage.seconds)} s`,
    ]);
    return { kind: 'footer', text };
}
function commitName({ change }, pen) {
    return change && (change.head === null ? 'working tree' : `commit ${pen.prose(change.head.slice(0, 7))}`);
}


/***/ }),

/***/ 19881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ scenarioOf),
/* harmony export */   Ft: () => (/* binding */ issueLines),
/* harmony export */   Hl: () => (/* binding */ closingWarnings),
/* harmony export */   Kb: () => (/* binding */ settledFolds),
/* harmony export */   ND: () => (/* binding */ grounds),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   ac: () => (/* binding */ sinceLastAudit),
/* harmony export */   gG: () => (/* binding */ quotations),
/* harmony export */   nH: () => (/* binding */ followUpLink),
/* harmony export */   ul: () => (/* binding */ waivedLines),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _result_requirement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47699);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61582);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80800);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30284);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37549);
// The requirements that are not problems, and what a push or a merge means for them.





const STATUS_WORDS = {
    unmet: 'Not met',
    'not-examined': 'Not examined',
    'needs-human': 'Needs a person',
    waived: 'Waived',
    deferred: 'Left for later',
    met: 'Met',
};
const HOW = { ran: 'by running', measured: 'by a check', read: 'by reading' };
/** What a requirement's status rests on. */
function grounds({ status, basis, explanation, evidence, waiver }, pen) {
    if (waiver)
        return [(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverLine */ .fk)(waiver, pen)];
    const label = basis && (status === 'met' || status === 'unmet') ? _evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .BASES */ .NY[basis] : STATUS_WORDS[status];
    const { results, places } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceLines */ .p1)(evidence, pen);
    const repeats = evidence.some((item) => item.kind === 'check' && item.summary === explanation);
    // What ran and passed needs no account from the model.
    const said = repeats || (status === 'met' && basis === 'ran' && results.length > 0) ? '' : pen.prose(explanation);
    // "Ran" must introduce what ran, not the model's account of it.
    const [first, ...rest] = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(basis === 'read' ? [said, ...results, places] : [...results, said, places]);
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([label, first]).join(': '), ...rest];
}
/** Says so if the requirement does not come from the issue's own words. */
function originOf({ amendment, picture }, pen) {
    if (amendment)
        return `From ${pen.link('a comment', amendment.url)} by ${pen.code(amendment.author)}`;
    return picture === undefined ? null : (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(['From a picture', pen.prose(picture)]).join(': ');
}
/** `R2` where there is one issue; otherwise the full id, as a command takes it. */
function nameOf(id, review, pen) {
    return review.issues.length > 1 ? pen.code(id) : pen.prose(id.slice(id.lastIndexOf('/') + 1));
}
function named(requirement, review, pen) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([pen.strong(nameOf((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .fullId */ .xQ)(requirement), review, pen)), pen.prose(requirement.text)]).join(' ');
}
function requirementsOf(issue, review) {
    return review.requirements.filter((requirement) => requirement.issue === issue.ref);
}
/** With several issues, a line for each. */
function issueLines(review, pen) {
    const [first] = review.issues;
    if (review.issues.length < 2)
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(first && subIssueProgress(first));
    const items = review.issues.slice(0, pen.items).map((issue) => {
        const own = requirementsOf(issue, review);
        const { mark, word } = (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP)(issue);
        const title = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([pen.issue(issue.ref, issue.url), pen.prose(issue.title)]).join(' ');
        const reason = issue.reason && issue.reason !== review.reason && pen.prose(issue.reason);
        return { mark, text: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)([title, own.length > 0 ? (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(own) : word, subIssueProgress(issue), reason]) };
    });
    return [{ kind: 'marked', items }];
}
function subIssueProgress({ sub_issues: progress }) {
    return progress && `${progress.completed} of ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(progress.total, 'sub-issue')} completed`;
}
function sinceLastAudit(review, pen) {
    const clauses = ['met', 'unmet'].map((status) => {
        const moved = review.requirements.filter((each) => each.was !== null && each.status === status);
        const names = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .sentenceList */ .MT)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(moved, pen.items, (each) => nameOf((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .fullId */ .xQ)(each), review, pen)));
        return (moved.length > 0 && `${names} ${moved.length > 1 ? 'are' : 'is'} ${status === 'met' ? 'now' : 'no longer'} met.`);
    });
    const said = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(clauses).join(' ');
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(said && `${pen.strong('Since the last audit:')} ${said}`);
}
/** What a maintainer waived stays in view, since it is a person's decision and not a result. */
function waivedLines(review, pen) {
    const waived = [
        ...review.requirements.flatMap((each) => (each.waiver ? [[named(each, review, pen), each.waiver]] : [])),
        ...review.findings.flatMap(({ id = '', summary, waiver }) => waiver ? [[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([pen.strong(pen.prose(id)), pen.prose(summary)]).join(' '), waiver]] : []),
    ];
    const texts = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(waived, pen.items, ([what, waiver]) => (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)([what, (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverLine */ .fk)(waiver, pen)]));
    return texts.length > 0 ? [{ kind: 'marked', items: texts.map((text) => ({ mark: 'waived', text })) }] : [];
}
/** The met and the deferred requirements. `rows` is the room for each. */
function settledFolds(review, pen, rows) {
    const having = (status) => review.requirements.filter((each) => each.status === status);
    const [met, deferred] = [having('met'), having('deferred')];
    const ways = Object.entries(HOW).flatMap(([basis, words]) => {
        const { length } = met.filter((each) => each.basis === basis);
        return length === 0 ? [] : length === met.length ? words : `${length} ${words}`;
    });
    const withGrounds = (each) => (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        named(each, review, pen),
        (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)([...(ranInApp(each, review, pen) ?? grounds(each, pen)), originOf(each, pen)]),
    ]).join('\n');
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([`${met.length} met`, ways.join(', ')]).join(ways.length > 1 ? ': ' : ' '), (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(met, rows, withGrounds))),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)(`${deferred.length} left for later`, (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(deferred, rows, (each) => named(each, review, pen)))),
    ];
}
function ranInApp(requirement, review, pen) {
    const result = scenarioOf(requirement, review);
    if (result?.outcome !== 'passes')
        return null;
    const said = `Ran in the app: ${pen.prose(result.scenario.summary)} It failed before the change, and works now.`;
    return [said, (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceLines */ .p1)(requirement.evidence, pen).places];
}
function scenarioOf(requirement, { proof }) {
    return proof?.scenarios?.find((each) => each.requirement === (0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .fullId */ .xQ)(requirement));
}
/** For a change that can merge, and would then close an issue that is not finished. */
function closingWarnings(review, pen) {
    const closed = review.passed ? review.issues.filter(({ closes }) => closes) : [];
    return closed.slice(0, pen.items).flatMap((issue) => {
        const { ref, url } = issue;
        const open = requirementsOf(issue, review).filter(({ status }) => ['unmet', 'deferred', 'not-examined'].includes(status));
        if (open.length === 0)
            return [];
        const ids = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .sentenceList */ .MT)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(open, pen.items, ({ id }) => pen.prose(id)));
        const followUp = followUpLink(issue, open, pen);
        const keepOpen = `write ${pen.code(`Part of ${ref}`)} in the description to keep it open`;
        const advice = followUp ? `${followUp}, or ${keepOpen}.` : `You can ${keepOpen}.`;
        return [{ kind: 'warning', text: `Merging closes ${pen.issue(ref, url)} with ${ids} not done. ${advice}` }];
    });
}
/** A private issue's text is not in a review, so it cannot be in this link either. */
function followUpLink({ ref, title }, open, pen) {
    return pen.newIssue('Open a follow-up issue', {
        title: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([`Follow-up to ${ref}`, title]).join(': '),
        from: ref,
        tasks: open.map(({ text }) => text),
    });
}
/** The words that each requirement comes from, so that a reader can check the paraphrase. */
function quotations(review, pen) {
    const quoted = review.requirements.filter(({ quote }) => quote);
    const show = (item) => `${pen.strong(nameOf((0,_result_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .fullId */ .xQ)(item), review, pen))} “${pen.prose(item.quote)}”`;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)('Where the requirements come from', (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(quoted, pen.items, show)), { background: true });
}


/***/ })

};
