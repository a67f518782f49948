export const id = 7999;
export const ids = [7999];
export const modules = {

/***/ 97999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prove: () => (/* binding */ prove)
});

// EXTERNAL MODULE: ./build/compiled/stages/audit/in-parallel.js
var in_parallel = __webpack_require__(16053);
// EXTERNAL MODULE: ./build/compiled/core/result/requirement.js
var result_requirement = __webpack_require__(47699);
// EXTERNAL MODULE: ./build/compiled/core/result/scenario.js
var result_scenario = __webpack_require__(94920);
// EXTERNAL MODULE: ./build/compiled/core/stacks/folder.js
var folder = __webpack_require__(28866);
// EXTERNAL MODULE: ./build/compiled/core/text/clip.js
var clip = __webpack_require__(61582);
// EXTERNAL MODULE: ./build/compiled/core/text/digest.js
var digest = __webpack_require__(88376);
// EXTERNAL MODULE: ./build/compiled/stages/audit/requirement.js
var audit_requirement = __webpack_require__(58523);
// EXTERNAL MODULE: ./build/compiled/stages/context/for-comparing.js
var for_comparing = __webpack_require__(81738);
// EXTERNAL MODULE: ./build/compiled/stages/proof/open-regressions.js
var open_regressions = __webpack_require__(36182);
// EXTERNAL MODULE: ./build/compiled/stages/proof/saved.js
var saved = __webpack_require__(98750);
// EXTERNAL MODULE: ./build/compiled/stages/proof/write-run-rewrite.js
var write_run_rewrite = __webpack_require__(83627);
// EXTERNAL MODULE: ./build/compiled/core/result/step-text.js
var step_text = __webpack_require__(48018);
;// CONCATENATED MODULE: ./build/compiled/stages/proof/app/apply.js





const MAX_SHOWN_STEPS = 8;
/** The last actions before the failed step, in plain words, one on each line. */
function counterexampleOf({ scenario, after }) {
    const [failure] = after?.failures ?? [];
    const steps = (0,result_scenario/* stepsOf */.B_)(scenario);
    const failed = failure && steps[failure.step];
    if (!failed)
        return null;
    const actions = steps.slice(0, failure.step).filter(({ step }) => !step.do.startsWith('expect-'));
    const own = actions.filter(({ phase }) => phase !== 'setup');
    const input = (own.length > 0 ? own : actions.slice(-1))
        .slice(-MAX_SHOWN_STEPS)
        .map(({ step }) => (0,step_text/* stepText */.uw)(step))
        .join('\n');
    return {
        kind: 'counterexample',
        input: input || scenario.summary,
        expected: (0,step_text/* stepText */.uw)(failed.step),
        actual: failure.actual,
        ran: true,
    };
}
function applyScenario(settled) {
    const { requirement: read, outcome, detail, tries, absent, fault, scenario } = settled;
    const cited = { kind: 'probe', path: (0,result_scenario/* scenarioPath */.YH)(read), passes: outcome === 'passes' };
    const lines = read.evidence.filter(({ kind }) => kind === 'lines');
    const example = outcome === 'fails' && counterexampleOf(settled);
    const ran = { ...(0,audit_requirement/* withEdgeCase */.KO)(read, false), basis: 'ran', cause: null };
    if (example) {
        const search = absent ? [{ kind: 'search', ...absent }] : [];
        const evidence = [example, cited, ...search, ...(read.status === 'unmet' ? lines : [])];
        const follow_up = `Make ${read.id} work in the running app, so that this step passes: ${example.expected}.`;
        const unmet = { ...ran, status: 'unmet', explanation: detail, evidence, follow_up };
        return { requirement: (0,audit_requirement/* withEdgeCase */.KO)(unmet, settled.edge_case === true), withdrawn: [] };
    }
    if (fault && read.status !== 'unmet')
        return { requirement: (0,audit_requirement/* notExamined */.tx)(read, fault), withdrawn: [] };
    if (outcome === 'looks' && read.status === 'needs-human')
        return { requirement: { ...read, explanation: `A model read the screenshots: ${detail}` }, withdrawn: [] };
    // A scenario says nothing about a failing input that it does not run.
    const suspected = read.status === 'met' ? [] : (0,result_requirement/* counterexamplesIn */.dV)(read);
    if (outcome !== 'passes' || suspected.some(({ input }) => !tries.includes((0,open_regressions/* shortKey */.qU)(input))))
        return { requirement: read, withdrawn: [] };
    const evidence = [cited, ...(read.status === 'met' ? read.evidence : [])];
    return {
        requirement: { ...ran, status: 'met', explanation: scenario.summary, evidence, follow_up: null },
        withdrawn: suspected
            .filter((each) => !each.ran)
            .map(({ input, actual }) => ({
            requirement: (0,result_requirement/* fullId */.xQ)(read),
            accusation: `${input} was read as giving ${actual}, but in the running app it gives the expected result.`,
        })),
    };
}

// EXTERNAL MODULE: ./build/compiled/stages/proof/app/settle.js + 2 modules
var settle = __webpack_require__(36705);
// EXTERNAL MODULE: ./build/compiled/stages/proof/app/start.js
var start = __webpack_require__(24569);
// EXTERNAL MODULE: ./build/compiled/stages/proof/app/tour.js
var tour = __webpack_require__(68511);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/compiled/core/text/prompt.js
var text_prompt = __webpack_require__(85586);
// EXTERNAL MODULE: ./build/compiled/stages/context/tools.js
var tools = __webpack_require__(17643);
// EXTERNAL MODULE: ./build/compiled/stages/proof/app/context.js
var app_context = __webpack_require__(76490);
// EXTERNAL MODULE: ./build/compiled/stages/proof/app/format.js
var format = __webpack_require__(20054);
;// CONCATENATED MODULE: ./build/compiled/stages/proof/app/write.js
// One model call writes the scenarios of all requirements, and the tour that looks for side effects.











const INSTRUCTIONS = `You write scenarios that show, in a running web app, whether a change does what its issue asks. Each scenario runs before and after the change. It proves its requirement if its effect holds after the change and not before.

A scenario has three lists of steps:
- "setup" works both before and after the change: logging in, and creating the data that is needed.
- "reach" gets to the new page or control, and uses it. Take paths, names and labels from the changed code. If the change seems to lack the control, write the steps that the issue describes all the same.
- "effect" asserts what the issue asks for, and comes from the issue alone. The change may be wrong or incomplete, so never expect something because the code does it, and never leave something out because the code lacks it. It may hold actions too, such as a reload, or the very request that the issue specifies. It is never rewritten.

Rules for the effect:
- Cover every part of the requirement. That a control exists proves nothing about what it does: use it, and assert the result. If something should be saved, reload and look again.
- Assert only what the issue states. Wording, markup and status codes that it leaves open must be free to vary, so prefer your own test data to the app's wording.
- One of its expectations must fail on the old code, where a failed action is skipped. To show that something goes away, first assert in the effect that it is there.
- Keep a scenario independent of the other requirements where you can.

${format/* STEP_LANGUAGE */.Me}

Reply with one JSON object and nothing else:
{
  "common": [steps that come before every setup and the tour, such as logging in; may be empty],
  "R1": {"summary": "what it does, in one plain sentence", "setup": [], "reach": [], "effect": []},
  "R2": {"skip": "why no page or endpoint can show it"},
  "tour": {"setup": [], "visits": []}
}
Give each listed requirement a key. Skip one only if it is not about a page or an endpoint, or needs something outside the app.
A scenario may add:
- "width": "phone", if the issue speaks of phones or narrow screens. Navigation often differs there.
- "looks": a question about the last screen, if only appearance can tell. The effect may then be empty.
- "runs_suspected": true, if its effect asserts the result for every input listed as suspected. Include such an input only if the issue covers it.
"tour" looks for side effects. Its "visits" are up to ${result_scenario/* MAX_VISITS */.ap} goto steps and GET requests, without remembered values, for pages and endpoints that existed before the change and that the changed code can reach. Its "setup" works on both sides, and gives them some data to show.
Use the tools to read the templates and routes that you need, such as the login form. Do not guess a label that you can look up.`;
const skipSchema = schemas/* object */.Ikc({ skip: schemas/* string */.YjP() });
const draftSchema = result_scenario/* scenarioSchema */.mE
    .extend({ runs_suspected: schemas/* boolean */.zMY().default(false) })
    .refine(({ effect, looks }) => looks !== null || effect.some(result_scenario/* isExpectation */.dQ), {
    path: ['effect'],
    message: 'expected at least one expectation',
});
async function writeScenarios(requirements, wantsTour, context) {
    const blank = { drafts: new Map(), tour: null, problems: [], common: [] };
    if (requirements.length === 0 && !wantsTour)
        return { ...blank, fault: null };
    context.progress('Writing scenarios for the running app');
    const { result, fault } = await (0,write_run_rewrite/* writeRunRewrite */.f)(context.asker, await questionFor(requirements, wantsTour, context), {
        run: async (reply, previous) => readReply((0,format/* objectIn */.D7)(reply), previous ?? blank, { requirements, wantsTour }, context),
        correction: ({ problems }) => problems.length > 0
            ? `These parts cannot be used. Reply with a JSON object that holds only them, corrected.\n${problems.join('\n')}`
            : null,
    });
    return { ...(result ?? blank), fault };
}
function readReply(reply, previous, { requirements, wantsTour }, { specs }) {
    const given = reply.common ?? previous.common;
    const common = result_scenario/* stepsSchema */.tx.safeParse(given);
    if (!common.success)
        return {
            ...previous,
            common: given,
            problems: [`common: ${(0,format/* problemIn */.Dk)(common.error)}. Send the whole object again.`],
        };
    const written = { drafts: new Map(previous.drafts), tour: previous.tour, problems: [], common: given };
    const labels = (0,audit_requirement/* labelsFor */.dS)(specs);
    for (const requirement of requirements.filter((each) => !previous.drafts.has(each))) {
        const part = Object.entries(reply).find(([key]) => labels.means(key, requirement))?.[1];
        const skip = skipSchema.safeParse(part).data?.skip;
        const draft = draftSchema.safeParse(part);
        if (skip)
            written.drafts.set(requirement, { skip: (0,clip/* clipEnd */.Oq)(skip, 300) });
        else if (draft.success) {
            const { runs_suspected, ...scenario } = draft.data;
            written.drafts.set(requirement, {
                scenario: { ...scenario, setup: [...common.data, ...scenario.setup] },
                tries: runs_suspected ? (0,result_requirement/* counterexamplesIn */.dV)(requirement).map(({ input }) => (0,open_regressions/* shortKey */.qU)(input)) : [],
            });
        }
        else
            written.problems.push(`${labels.of(requirement)}: ${part ? (0,format/* problemIn */.Dk)(draft.error) : 'missing, or not JSON'}`);
    }
    if (wantsTour && !written.tour) {
        const tour = result_scenario/* tourSchema */.ig.safeParse(reply.tour);
        if (tour.success)
            written.tour = { ...tour.data, setup: [...common.data, ...tour.data.setup] };
        else
            written.problems.push(`tour: ${(0,format/* problemIn */.Dk)(tour.error)}`);
    }
    return written;
}
async function questionFor(requirements, wantsTour, context) {
    const { change, settings, app } = context;
    const labels = (0,audit_requirement/* labelsFor */.dS)(context.specs);
    const list = requirements.map((each) => [
        `${labels.of(each)}: ${each.text}`,
        `The issue says: ${each.quote}`,
        ...(0,result_requirement/* counterexamplesIn */.dV)(each).map(({ input }) => `Suspected: ${(0,clip/* clipEnd */.Oq)(input, 400)}`),
    ].join('\n  '));
    return {
        purpose: 'scenarios',
        subject: [change.base.id, change.head.id, requirements.map(result_requirement/* fingerprint */.Rj), wantsTour],
        system: INSTRUCTIONS,
        prompt: (0,text_prompt/* paragraphs */.q)((0,app_context/* showIssues */.em)(context), (0,format/* showApp */.fe)(settings), await (0,app_context/* showCode */.zR)(context), (await app.browserProblem()) &&
            'There is no browser here. Use only requests wherever they can show the requirement.', list.length > 0
            ? `Write a scenario for each of these:\n${(0,text_prompt/* section */.u)('requirements', list.join('\n'))}`
            : 'Write only the tour.', !wantsTour && 'Leave out the tour.'),
        tools: (0,tools/* repositoryTools */.UP)(change.head),
    };
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/app/prove-app.js















const MAX_SCENARIOS = 12;
const MAX_SHOWN = 600;
async function proveInApp(input, context) {
    const { requirements, known } = input;
    const kept = keptPlan(requirements, known, context);
    const notStarted = await (0,start/* checkStart */.Nq)(context);
    const { plan, settled, whyUnwritten, ...runs } = notStarted
        ? withoutApp(kept, notStarted)
        : await run(kept, input, context);
    const ordered = requirements.flatMap((each) => settled.find(({ requirement }) => requirement === each) ?? []);
    const applied = new Map(ordered.map((each) => [each.requirement, applyScenario(each)]));
    const screenshots = {};
    const entry = (requirement) => ({
        fingerprint: (0,result_requirement/* fingerprint */.Rj)(requirement),
        issue: issueKeyOf(requirement, context),
    });
    return {
        ...runs,
        requirements: requirements.map((each) => applied.get(each)?.requirement ?? each),
        scenarios: ordered.map((each) => resultOf(each, screenshots)),
        screenshots,
        withdrawn: [...applied.values()].flatMap(({ withdrawn }) => withdrawn),
        unproven: [
            ...ordered.flatMap(({ requirement, outcome, detail }) => outcome === 'passes' || outcome === 'fails' ? [] : { requirement: (0,result_requirement/* fullId */.xQ)(requirement), reason: detail }),
            ...plan.unwritten.map((each) => ({ requirement: (0,result_requirement/* fullId */.xQ)(each), reason: whyUnwritten })),
        ],
        saved: {
            tour: plan.tour,
            scenarios: [
                ...plan.skipped.map((each) => ({ ...entry(each), path: null, tries: [] })),
                ...ordered.map((each) => {
                    // The next audit may repeat this run's own counterexample, which the scenario runs by definition.
                    const own = each.outcome === 'fails' ? counterexampleOf(each) : null;
                    const tries = [...new Set([...each.tries, ...(own ? [(0,open_regressions/* shortKey */.qU)(own.input)] : [])])];
                    return { ...entry(each.requirement), path: (0,result_scenario/* scenarioPath */.YH)(each.requirement), tries };
                }),
            ],
        },
    };
}
function issueKeyOf({ issue }, { issues }) {
    return issues.flatMap((each) => (each.ref === issue ? (0,saved/* probeIssueKey */.xt)(each) : [])).join('');
}
/** A scenario is kept for as long as its requirement and its issue stay the same. */
function keptPlan(requirements, known, context) {
    const plan = { planned: [], skipped: [], unwritten: [], tour: known?.app?.tour ?? null };
    const candidates = requirements
        .filter(({ kind, status }) => ['behaviour', 'artifact'].includes(kind) && status !== 'waived' && status !== 'deferred')
        .toSorted((a, b) => Number(b.core) - Number(a.core));
    for (const requirement of candidates) {
        const saved = known?.app?.scenarios.find((each) => each.fingerprint === (0,result_requirement/* fingerprint */.Rj)(requirement) && each.issue === issueKeyOf(requirement, context));
        const earlier = known?.proof.scenarios?.find(({ path }) => path === saved?.path);
        const label = (0,audit_requirement/* labelsFor */.dS)(context.specs).of(requirement);
        if (saved && earlier)
            plan.planned.push({ requirement, label, scenario: earlier.scenario, tries: saved.tries, earlier });
        else
            plan[saved?.path === null ? 'skipped' : 'unwritten'].push(requirement);
    }
    return plan;
}
function withoutApp(plan, { problem, isTemporary, difference }) {
    const comparison = difference
        ? {
            ...(0,tour/* nothingCompared */.z_)(null),
            status: 'compared',
            compared: 1,
            differences: [difference],
            clearedInputs: difference.ruling === 'regression' ? [] : [start/* START_INPUT */.sp],
        }
        : (0,tour/* nothingCompared */.z_)('The app did not start.', isTemporary);
    const settled = plan.planned.map((each) => (0,settle/* notRun */.nE)(each, 'The app did not start.'));
    return { plan, settled, problem, comparison, whyUnwritten: 'The app did not start.' };
}
async function run(kept, { open, wantsTour }, context) {
    const { app, change, settings } = context;
    const wanted = kept.unwritten.slice(0, Math.max(0, MAX_SCENARIOS - kept.planned.length));
    const changesCode = (0,for_comparing/* productFiles */.Lk)(change, (0,folder/* workingDirectoryPrefix */.zg)(settings)).length > 0;
    const written = await writeScenarios(wanted, wantsTour && !kept.tour && (changesCode || open.length > 0), context);
    const plan = {
        planned: [...kept.planned],
        skipped: [...kept.skipped],
        unwritten: kept.unwritten.filter((each) => !written.drafts.has(each)),
        tour: kept.tour ?? written.tour,
    };
    for (const [requirement, draft] of written.drafts) {
        if ('skip' in draft)
            plan.skipped.push(requirement);
        else
            plan.planned.push({ requirement, label: (0,audit_requirement/* labelsFor */.dS)(context.specs).of(requirement), ...draft, earlier: null });
    }
    const whyUnwritten = written.fault
        ? (0,write_run_rewrite/* describeFault */.Q)(written.fault)
        : written.problems.length > 0
            ? 'No valid scenario was written.'
            : `One run plays at most ${MAX_SCENARIOS} scenarios.`;
    const settled = await (0,settle/* settle */.G9)(plan.planned, context);
    const provenSetup = settled.find(({ scenario, before }) => before && (0,result_scenario/* failedPhase */.ri)(scenario, before) !== 'setup')
        ?.scenario.setup;
    const toured = wantsTour && plan.tour ? await (0,tour/* compareTour */._X)(plan.tour, { open, provenSetup }, context) : null;
    const compared = toured?.comparison ?? (0,tour/* nothingCompared */.z_)(null);
    const comparison = {
        ...compared,
        ...(written.fault && !written.fault.notRecorded && { status: 'interrupted', reason: whyUnwritten }),
        clearedInputs: [start/* START_INPUT */.sp, ...compared.clearedInputs],
    };
    const inBrowser = plan.planned.filter(({ scenario }) => (0,result_scenario/* needsBrowser */.wo)((0,result_scenario/* stepsOf */.B_)(scenario).map(({ step }) => step)));
    const noBrowser = plan.planned.length + plan.skipped.length > 0 ? await app.browserProblem() : null;
    const left = inBrowser.length > 0
        ? `${(0,clip/* count */.U9)(inBrowser.length, 'scenario')} in the browser did not run`
        : 'Only HTTP scenarios ran';
    const problem = noBrowser ? { summary: `${left}. ${noBrowser}`, log: '' } : null;
    return { plan: { ...plan, tour: toured?.tour ?? plan.tour }, settled, problem, comparison, whyUnwritten };
}
/** Adds the pictures to `screenshots`. */
function resultOf({ requirement, scenario, outcome, detail, edge_case, absent, before, after }, screenshots) {
    const side = (played) => {
        if (!played)
            return null;
        const { failures, shown, blocked, screenshot: picture } = played;
        const screenshot = picture && (0,digest/* digest */.b)(picture).slice(0, 16);
        if (picture && screenshot)
            screenshots[screenshot] = picture;
        return { failures, shown: (0,clip/* clipEnd */.Oq)(shown, MAX_SHOWN), page: (0,settle/* pageKey */.Lt)(played), screenshot, blocked };
    };
    return {
        requirement: (0,result_requirement/* fullId */.xQ)(requirement),
        path: (0,result_scenario/* scenarioPath */.YH)(requirement),
        scenario,
        outcome,
        detail,
        ...(edge_case && { edge_case }),
        ...(absent && { absent }),
        before: side(before),
        after: side(after),
    };
}

// EXTERNAL MODULE: ./build/compiled/stages/proof/run.js
var proof_run = __webpack_require__(68092);
// EXTERNAL MODULE: ./build/compiled/core/settings/services.js
var services = __webpack_require__(52398);
// EXTERNAL MODULE: ./build/compiled/core/stacks/stack.js
var stacks_stack = __webpack_require__(82208);
;// CONCATENATED MODULE: ./build/compiled/stages/proof/probe-format.js




/** The system prompt for writing probes as test files. `failsOn` says on which code the claim should fail. */
function probeInstructions(task, failsOn, label, stack, settings) {
    const prefix = (0,folder/* workingDirectoryPrefix */.zg)(settings);
    return `${task}

A probe is one short new test file, in the project's own conventions, that the author could keep. It is run by \`${stack.template}\`${prefix && ` in ${prefix}`}, with ${(0,services/* surroundings */.i5)(settings)}, before and after the change. It holds two tests, in this order:
1. The control: neighbouring behaviour, through the same entry point, that works both before and after. Its last statement records \`control passed\`.
2. The claim: it runs the input, records \`actual \` followed by the result (or by the error, if it throws: catch, record, throw again), then asserts. Its last statement records \`claim passed\`.
To record is to append a line to the file named by the environment variable ${stacks_stack/* LOG_VARIABLE */.wg}, if that is set.
${stack.guidance.replaceAll('R1', label)}

- Go in where a user would: the public function or the command line, not an inner helper. Mock nothing of the project.
- Assert only what is stated. Wording of messages, order, formatting and types that are left open must be free to vary.
- Be deterministic: no clock, randomness or sleeping. Never skip or exit early. Use only what the project already depends on.
- A name or module that exists only after the change must not stop the control: import it inside the claim. (In Go, just use it.)

Reply with one block for each label (here ${label}), and nothing else:

PROBE ${label}
path: where the new file goes, from the repository's root, named so that the runner finds it; include the label
input: the call or command, on one line
expected: the right result, on one line
symptom: a short literal piece of what the claim will record as actual ${failsOn} (of an error: its type, or a few of its words)
\`\`\`
the whole file
\`\`\`

If running cannot show it here, the block is the heading and one line, \`skip: \` with the reason.`;
}
const FIELD_LIMIT = 500;
const HEADING = /^[#*\s]{0,8}PROBE:? ([A-Z]\d{1,4})[*:\s]{0,8}$/i;
const FIELD = /^[-*\s]{0,6}(path|input|expected|symptom|skip)\*{0,2}:\*{0,2}(.*)$/i;
const FENCE = /^(`{3,}|~{3,})/;
/** The blocks by label (`R1`, `A2`). */
function parseReply(reply) {
    const groups = new Map();
    let current = [];
    for (const line of reply.split(/\r\n?|\n/)) {
        const label = HEADING.exec(line)?.[1];
        if (label)
            groups.set(label.toUpperCase(), (current = []));
        else
            current.push(line);
    }
    return new Map([...groups].map(([label, lines]) => [label, replyOf(lines)]));
}
function replyOf(lines) {
    const opening = lines.findIndex((line) => FENCE.test(line));
    const block = {};
    for (const line of opening === -1 ? lines : lines.slice(0, opening)) {
        const [, name, value = ''] = FIELD.exec(line) ?? [];
        if (name)
            block[name.toLowerCase()] = (0,clip/* clipEnd */.Oq)(value.trim().replace(/^`([^`]*)`$/, '$1'), FIELD_LIMIT);
    }
    // The last fence closes it, since a test's own data may hold fences.
    const fence = FENCE.exec(lines[opening] ?? '')?.[1];
    const closing = lines.findLastIndex((line) => line.trimEnd() === fence);
    if (closing > opening)
        block.source = `${lines.slice(opening + 1, closing).join('\n')}\n`;
    return block;
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/write-probes.js





function concluded(kind, outcome, head, detail = '') {
    return { kind, outcome, detail, output: head.output };
}
function rejected(problem, run) {
    const recorded = typeof run?.actual === 'string' ? `Recorded as actual: ${run.actual}\n\n` : '';
    return { kind: 'rejected', problem, output: recorded + (run?.output ?? '') };
}
/** For a run that says nothing about the claim. If it could not run at all, the probe is not to blame. */
function unusable(run, side) {
    if (run.result === 'not-run')
        return { kind: 'undecided', outcome: 'not-run', detail: run.output, output: '' };
    const problem = run.result === 'timed-out' ? 'it timed out' : 'its control failed or its claim did not run';
    return rejected(`${problem} ${side} the change`, run);
}
/** A failure on head counts only if it happens again. Returns null if it did. */
function unlessRepeated(first, second) {
    if (second.result === 'failed')
        return null;
    if (second.result !== 'not-run')
        return concluded('undecided', 'flaky', first, 'The probe is flaky: it failed once and not the second time.');
    const reason = `Its probe failed, and could not be run a second time. ${second.output.split('\n', 1).join('')}`;
    const fault = { cause: 'not-measured', reason, remedy: 'Fix that, then run again.' };
    return { ...concluded('undecided', 'not-run', first, second.output), fault };
}
function withoutProbe(fingerprint, reason) {
    return { fingerprint, kind: 'undecided', detail: reason, claim: null, probe: null };
}
/** Gives one result per target. Saved probes run again, and one model call writes all the others. */
async function probeTargets(targets, questionFor, context) {
    const rerun = [];
    const unwritten = [];
    for (const target of targets) {
        const result = await runSavedProbe(target, context);
        if (result)
            rerun.push(result);
        else
            unwritten.push(target);
    }
    if (unwritten.length === 0)
        return rerun;
    context.progress(`Writing ${(0,clip/* count */.U9)(unwritten.length, 'probe')}`);
    const blank = { done: [], pending: unwritten.map((target) => ({ target, draft: BLANK, rejection: null })) };
    const { result, fault } = await (0,write_run_rewrite/* writeRunRewrite */.f)(context.asker, await questionFor(unwritten), {
        run: (reply, previous) => runReply(reply, previous ?? blank, context),
        correction: ({ pending }) => (pending.length > 0 ? rewritePrompt(pending) : null),
    });
    const { done, pending } = result ?? blank;
    const failed = pending.map(({ target, draft, rejection }) => rejection?.fallback
        ? keepProbe(target, draft, rejection.fallback, context)
        : withoutProbe(target.fingerprint, fault ? (0,write_run_rewrite/* describeFault */.Q)(fault) : `The probe was not valid because ${rejection?.problem}.`));
    return [...rerun, ...done, ...failed];
}
const BLANK = { path: '', input: '', expected: '', symptom: '', source: '' };
async function runReply(reply, previous, context) {
    const blocks = parseReply(reply);
    const batch = { done: [...previous.done], pending: [] };
    for (const { target, draft: earlier, rejection } of previous.pending) {
        const { skip, ...changes } = blocks.get(target.label) ?? {};
        if (skip !== undefined && !changes.source) {
            batch.done.push(withoutProbe(target.fingerprint, `No probe was written: ${skip}`));
            continue;
        }
        const draft = { ...earlier, ...changes };
        const others = blocks.size > 0 ? `, only ${[...blocks.keys()].join(', ')}` : '';
        let result;
        if (rejection && (0,digest/* digest */.b)(draft) === (0,digest/* digest */.b)(earlier))
            result = rejection;
        else if (blocks.has(target.label))
            result = await runNewProbe(target, draft, context);
        else
            result = rejected(`the reply has no block for ${target.label}${others}`);
        if (result.kind === 'rejected')
            batch.pending.push({ target, draft, rejection: result });
        else
            batch.done.push(keepProbe(target, draft, result, context));
    }
    return batch;
}
async function runNewProbe(target, draft, context) {
    if (!draft.source || !draft.input || !draft.expected)
        return rejected('its block lacks the file, the input or the expected result');
    const problem = await context.driver.problemWith(draft);
    if (problem)
        return rejected(problem);
    context.progress(`Running ${draft.path}`);
    return target.test({ ...draft, command: context.driver.commandFor(draft) });
}
function rewritePrompt(pending) {
    const reports = pending.map(({ target, rejection }) => `${target.label} does not count, because ${rejection?.problem}.\n${rejection?.output && (0,text_prompt/* section */.u)('output', rejection.output)}`.trim());
    return `${reports.join('\n\n')}

You have one rewrite. Reply with a block for each of these alone; lines and a file that you leave out stay as they were. Correct only the symptom if the output shows the very fault that was described. If it shows a mistake in the probe, correct the file. If no probe can show the fault, skip.`;
}
/** Null if a new probe has to be written. */
async function runSavedProbe(target, context) {
    const { driver, savedProbes } = context;
    const saved = savedProbes.find(({ fingerprint }) => fingerprint === target.fingerprint);
    if (!saved)
        return null;
    const { names, ...claim } = saved.claim;
    const draft = { ...claim, source: saved.probe.source };
    const usesLostName = names.some((used) => !driver.newNames.some(({ name }) => name === used));
    if (usesLostName || !driver.canReuse(draft))
        return null;
    context.progress(`Running ${draft.path}`);
    const result = await target.test({ ...draft, command: driver.commandFor(draft) });
    const conclusion = result.kind === 'rejected' ? result.fallback : result;
    return conclusion ? keepProbe(target, draft, conclusion, context) : null;
}
/** Reserves the probe's path, and builds its result. */
function keepProbe({ fingerprint, kind, requirement }, draft, { outcome, output, isEdgeCase, ...conclusion }, { driver, takenPaths }) {
    const { source, ...claim } = draft;
    const words = new Set(source.match(/--[\w-]+|[\w$]+/g));
    const names = [...new Set(driver.newNames.map(({ name }) => name))].filter((name) => words.has(name));
    takenPaths.add(draft.path);
    return {
        ...conclusion,
        fingerprint,
        claim: { ...claim, names, ...(isEdgeCase && { edge_case: true }) },
        probe: { kind, requirement, path: draft.path, source, command: driver.commandFor(draft), outcome, output },
    };
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/failing-inputs.js






const TASK = `A reviewer read a change and says that certain inputs go wrong. You write probes that find out by running them. You see the repository after the change. Each claim runs exactly the accused input and asserts the expected result, so that it fails if the reviewer is right and passes if not. Take no side, and never swap the input for an easier or a harder one.`;
const MAX_NEW_NAMES = 100;
/** The requirement's failing inputs that have only been traced by reading. */
function failingInputsOf(requirement) {
    return (0,result_requirement/* counterexamplesIn */.dV)(requirement)
        .filter(({ ran }) => !ran)
        .map((example) => ({ ...failingInput(requirement, example), isEdgeCase: requirement.edge_case === true }));
}
function failingInput(requirement, example) {
    return { fingerprint: fingerprintOf((0,result_requirement/* fingerprint */.Rj)(requirement), example), requirement, example };
}
/** Inputs that were probed on an earlier push. They run again even if the judge no longer reports them. */
function savedFailingInputs(requirement, saved) {
    return saved
        .filter((each) => isFailingInputOf(each.fingerprint, requirement) && !['flaky', 'too-strict'].includes(each.probe.outcome))
        .map(({ fingerprint, claim: { input, expected, symptom } }) => ({
        fingerprint,
        requirement,
        example: { kind: 'counterexample', input, expected, actual: symptom, ran: false },
    }));
}
function isFailingInputOf(inputFingerprint, requirement) {
    return inputFingerprint.startsWith(`${(0,result_requirement/* fingerprint */.Rj)(requirement)}/`);
}
function testsSameInput(claim, { input, expected }) {
    return claim?.input === input && claim.expected === expected;
}
function fingerprintOf(owner, { input, expected }) {
    return `${owner}/${(0,digest/* digest */.b)([input, expected])}`;
}
/** `suspected` are the suspected regressions that no observation decided. They only key the recording. */
function probeFailingInputs(inputs, suspected, context, { helpers, confirm } = {}) {
    const labelOf = (index) => `A${index + 1}`;
    const targets = inputs.map((input, index) => ({
        input,
        label: labelOf(index),
        fingerprint: input.fingerprint,
        kind: 'accusation',
        requirement: (0,result_requirement/* fullId */.xQ)(input.requirement),
        test: async (probe) => ({
            isEdgeCase: input.isEdgeCase === true,
            ...(await testFailingInput(probe, context, confirm && ((after) => confirm(input, probe, after)))),
        }),
    }));
    // Recordings of 0.1.0 and 0.2.0 are keyed on a list that ends with these.
    const legacyKeys = suspected
        .flatMap(result_requirement/* counterexamplesIn */.dV)
        .map((example, index) => [labelOf(inputs.length + index), fingerprintOf('regression', example)])
        .slice(0, Math.max(0, MAX_FAILING_INPUTS - inputs.length));
    return probeTargets(targets, (wanted) => failing_inputs_questionFor(wanted, legacyKeys, helpers, context), context);
}
const MAX_FAILING_INPUTS = 6;
async function failing_inputs_questionFor(targets, legacyKeys, helpers, { change, driver }) {
    const text = targets
        .map(({ label, input: { requirement, example } }) => `${label}: Unmet requirement: ${requirement.text}\n  Input: ${example.input}\n  Expected: ${example.expected}\n  Said to give: ${example.actual}`)
        .join('\n');
    const cited = targets.flatMap(({ input }) => input.requirement.evidence).filter((item) => item.kind === 'lines');
    const added = [
        ...change.files.filter(({ status }) => status === 'added').map(({ path }) => path),
        ...driver.newNames.map(({ name }) => name),
    ];
    return {
        purpose: 'probe-accusation',
        subject: {
            base: change.base.id,
            head: change.head.id,
            accusations: [...targets.map(({ label, input }) => [label, input.fingerprint]), ...legacyKeys],
        },
        system: driver.instructions(TASK, 'after the change, if the reviewer is right', targets[0]?.label ?? 'A1'),
        prompt: (0,text_prompt/* paragraphs */.q)(await driver.showProject(change.head, text, [...cited, ...change.files].map(({ path }) => path)), added.length > 0 &&
            `These are new, or take other parameters before the change:\n${(0,text_prompt/* section */.u)('names', added.slice(0, MAX_NEW_NAMES).join('\n'))}`, helpers && `The inputs come from this script. Copy the helpers that they use.\n${(0,text_prompt/* section */.u)('script', helpers)}`, `Write a probe for each of these:\n${(0,text_prompt/* section */.u)('accusations', text)}`),
        tools: (0,tools/* repositoryTools */.UP)(change.head),
    };
}
async function testFailingInput(probe, { change, driver }, confirm) {
    const after = await driver.run(probe, change.head);
    if (after.result === 'failed') {
        const actual = (0,proof_run/* findSymptom */.PJ)(probe, after);
        if (actual === null)
            return rejected('its failure after the change did not show the predicted symptom', after);
        return (unlessRepeated(after, await driver.run(probe, change.head)) ??
            confirm?.(after) ??
            concluded('fails', 'fails', after, actual));
    }
    if (after.result !== 'passed')
        return unusable(after, 'after');
    // To clear a finding, the probe must have seen a result. It is not enough that it did not fail.
    if (after.actual === null)
        return rejected('it recorded no actual result', after);
    const before = await driver.run(probe, change.base);
    if (before.result === 'not-run')
        return unusable(before, 'before');
    const wasBroken = before.result === 'failed' || driver.lacksOnlyNewNames(probe, before);
    return concluded(wasBroken ? 'fixed' : 'refuted', 'passes', after);
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/apply-results.js



/** `overruled` is this audit's own reading, if an earlier finding replaced it. */
function applyProbeResults(read, results, overruled) {
    const own = results.find((result) => result.fingerprint === (0,result_requirement/* fingerprint */.Rj)(read));
    const inputs = sortInputs(read, results, own);
    const ofInputs = results.filter((result) => isFailingInputOf(result.fingerprint, read));
    const requirement = finalStatus(read, inputs, own, ofInputs, overruled);
    const undecided = inputs.open[0]?.result ?? own;
    return {
        requirement,
        unproven: requirement.basis !== 'ran' && undecided ? [{ requirement: (0,result_requirement/* fullId */.xQ)(read), reason: undecided.detail }] : [],
        withdrawn: inputs.refuted.map(({ example }) => ({
            requirement: (0,result_requirement/* fullId */.xQ)(read),
            accusation: `${example.input} was read as giving ${example.actual}, but when run it gives the expected result.`,
        })),
    };
}
function sortInputs(requirement, results, own) {
    const sorted = { evidence: requirement.evidence, confirmed: false, open: [], refuted: [] };
    for (const input of failingInputsOf(requirement)) {
        const result = results.find(({ fingerprint }) => fingerprint === input.fingerprint) ??
            (own && testsSameInput(own.claim, input.example) ? own : undefined);
        const others = sorted.evidence.filter((item) => item !== input.example);
        if (!result || result.kind === 'undecided')
            sorted.open.push({ ...input, result });
        else if (result.kind === 'fails') {
            sorted.evidence = [{ ...input.example, actual: result.detail, ran: true }, ...cite(result), ...others];
            sorted.confirmed = true;
        }
        else {
            sorted.evidence = others;
            sorted.refuted.push({ ...input, result });
        }
    }
    return sorted;
}
function finalStatus(read, inputs, own, ofInputs, overruled) {
    const { evidence, confirmed, open, refuted } = inputs;
    const failures = [own, ...(confirmed && read.status === 'unmet' ? [] : ofInputs)].filter((result) => result?.kind === 'fails');
    // The requirement's own probe runs the issue's example, which is no edge case.
    const ordinary = failures.find((result) => result === own || !result?.claim?.edge_case);
    const failing = ordinary ?? failures[0];
    const isReadAsGap = read.status === 'unmet' && !read.edge_case && refuted.length === 0;
    if (failing)
        return (0,audit_requirement/* withEdgeCase */.KO)(provenUnmet(read, failing, inputs), !ordinary && !isReadAsGap);
    if (confirmed)
        return { ...read, basis: 'ran', evidence };
    // The requirement's own probe runs the issue's example, which says nothing about another input.
    if (open.length > 0)
        return { ...read, evidence };
    // A probe failed and only a fault kept that from being confirmed, so the requirement must not pass.
    const fault = [own, ...ofInputs].find((result) => result?.fault)?.fault;
    if (fault)
        return read.status === 'unmet' && refuted.length === 0 ? read : (0,audit_requirement/* notExamined */.tx)(read, fault);
    const fixed = [own, ...refuted.map(({ result }) => result)].find((result) => result?.kind === 'fixed');
    if (fixed)
        return provenMet(read, fixed);
    if (refuted.length === 0)
        return read;
    return (overruled ??
        (0,audit_requirement/* notExamined */.tx)(read, {
            cause: 'unconfirmed',
            reason: 'The input that was read as failing works when it is run, and no run shows the requirement either way.',
            remedy: `Run again. ${(0,audit_requirement/* askMaintainer */.Sk)(read, 'Or')}`,
        }));
}
function provenUnmet(read, result, { evidence, refuted }) {
    const { input = '', expected = '' } = result.claim ?? {};
    const example = { kind: 'counterexample', input, expected, actual: result.detail, ran: true };
    if (read.status === 'unmet' && refuted.length === 0) {
        // The judge often picks the issue's own example, as the probe does.
        const isShown = evidence.some((item) => item.kind === 'counterexample' && item.ran && item.input === input);
        const isCited = evidence.some((item) => item.kind === 'probe' && item.path === result.probe?.path);
        return {
            ...read,
            basis: 'ran',
            evidence: [...(isShown ? [] : [example]), ...(isCited ? [] : cite(result)), ...evidence],
        };
    }
    return {
        ...read,
        status: 'unmet',
        basis: 'ran',
        cause: null,
        explanation: 'Running the code showed this; reading it did not.',
        evidence: [example, ...cite(result)],
        follow_up: (0,audit_requirement/* nextStepFor */.Lz)(read, [example, ...read.evidence]),
    };
}
function provenMet(read, result) {
    if (read.status === 'met')
        return { ...read, basis: 'ran', evidence: [...cite(result), ...read.evidence] };
    return {
        ...(0,audit_requirement/* withEdgeCase */.KO)(read, false),
        status: 'met',
        basis: 'ran',
        cause: null,
        explanation: `${result.claim?.input} goes wrong before the change and is right after it.`,
        evidence: cite(result),
        follow_up: null,
    };
}
function cite({ probe }) {
    return probe ? [{ kind: 'probe', path: probe.path, passes: probe.outcome === 'passes' }] : [];
}

// EXTERNAL MODULE: ./build/compiled/core/result/behaviour.js
var result_behaviour = __webpack_require__(29975);
// EXTERNAL MODULE: ./build/compiled/stages/proof/classify.js
var classify = __webpack_require__(92591);
// EXTERNAL MODULE: ./build/compiled/stages/proof/compare-runs.js
var compare_runs = __webpack_require__(36333);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/compiled/stages/proof/observe.js
var observe = __webpack_require__(13453);
;// CONCATENATED MODULE: ./build/compiled/stages/proof/load-failure.js
// A script that loads on the base and not on head may have found the worst kind of regression, not made a mistake.








const OUTPUT_LIMIT = 900;
/** Treats the failure as one more difference in behaviour, so that the same rules decide whether it blocks. */
async function classifyLoadFailure(script, output, open, context) {
    const modules = candidateModules(open, context);
    const path = modules.find((each) => output.includes(external_node_path_.posix.basename(each))) ??
        modules.find((each) => imports(script, each)) ??
        modules[0];
    const [observation] = script.observations;
    if (path === undefined || !observation)
        return { differences: [], fault: null };
    const contrast = {
        input: (0,open_regressions/* loadInput */.lJ)(path),
        before: { kind: 'value', text: 'loads' },
        after: { kind: 'error', text: (0,clip/* clipMiddle */.e9)(output, OUTPUT_LIMIT) },
        command: (0,observe/* reproduction */.N$)(script, observation.label, context, { showOutput: true }),
    };
    const repeated = await (0,open_regressions/* stillRegressed */.$I)(open, [contrast], context.change);
    if (repeated.length > 0)
        return { differences: repeated, fault: null };
    return (0,classify/* classifyDifferences */.b)([{ observation: { ...observation, input: contrast.input }, contrast }], { frame: script.frame, language: context.stack.language }, context);
}
/** The load inputs that a script clears by loading on both sides. A saved script imports what it did before. */
function clearedLoadInputs(script, saved, open, context) {
    return candidateModules(open, context)
        .filter((path) => script.frame === saved?.frame || imports(script, path))
        .map(open_regressions/* loadInput */.lJ);
}
function candidateModules(open, { change, settings }) {
    const failedBefore = open.flatMap(result_requirement/* counterexamplesIn */.dV).flatMap(({ input }) => (0,open_regressions/* moduleLoadedBy */.xm)(input) ?? []);
    return [
        ...new Set([
            ...failedBefore,
            ...(0,for_comparing/* productFiles */.Lk)(change, (0,folder/* workingDirectoryPrefix */.zg)(settings)).map(({ oldPath }) => oldPath),
        ]),
    ];
}
/** In Go and Java, a test loads the files of its own package without naming them. */
function imports({ path: scriptPath, frame }, path) {
    const { dir, name } = external_node_path_.posix.parse(path);
    return dir === external_node_path_.posix.dirname(scriptPath) || frame.split(/[^\w-]+/).includes(name);
}

// EXTERNAL MODULE: ./build/compiled/core/stacks/file-kind.js
var file_kind = __webpack_require__(86407);
;// CONCATENATED MODULE: ./build/compiled/stages/proof/reach.js


/** The changed lines that neither the project's tests nor the script run. */
async function unreachedLines(script, head, change, meter) {
    const tree = await change.head.withFiles({ [script.path]: safeSource(script, head) });
    const { coverage } = await meter.compare(change.base, tree);
    return coverage?.uncovered.filter(({ path }) => path !== script.path) ?? [];
}
/** Runs the coverage command with the script as the only test. */
async function measureReach(script, head, change, meter) {
    const suites = (await change.head.paths()).filter((path) => (0,file_kind/* isKind */.VF)(path, 'test-suite'));
    const files = { ...Object.fromEntries(suites.map((path) => [path, null])), [script.path]: safeSource(script, head) };
    const { coverage } = await meter.compare(change.base, await change.head.withFiles(files));
    // If the command failed, the script may not have run at all.
    if (typeof coverage?.percent !== 'number' || coverage.exit_code !== 0)
        return 'unknown';
    return coverage.percent > 0 ? 'some' : 'none';
}
/** The coverage command cannot restart after a crash or a hang, so such observations are left out. */
function safeSource(script, head) {
    const observations = script.observations.filter(({ label }) => ['value', 'error'].includes(head.get(label)?.kind ?? ''));
    return (0,observe/* sourceOf */.vz)({ ...script, observations });
}

// EXTERNAL MODULE: ./build/compiled/stages/context/for-tests.js
var for_tests = __webpack_require__(14743);
// EXTERNAL MODULE: ./build/compiled/stages/context/listing.js
var listing = __webpack_require__(73332);
// EXTERNAL MODULE: ./build/compiled/core/stacks/stacks.js + 19 modules
var stacks = __webpack_require__(58912);
// EXTERNAL MODULE: ./build/compiled/stages/proof/placement.js
var placement = __webpack_require__(65754);
;// CONCATENATED MODULE: ./build/compiled/stages/proof/write-script.js


















const MAX_OBSERVATIONS = 80;
const FRAME_LIMIT = 12_000;
const INPUT_LIMIT = 600;
/** Fewer mistakes than this are not worth a call. */
const TOLERATED_MISTAKES = 0.2;
const OBSERVATION = /^[-*\s]{0,4}(O\d{1,3})(?: ?\[([^\]]{0,200})\])?: (.*)$/;
function scriptInstructions({ stack, settings }, observing) {
    const prefix = (0,folder/* workingDirectoryPrefix */.zg)(settings);
    return `You write a script that finds the side effects of a code change. It is run on the code before the change and after it, and the results are compared, so it asserts nothing.

Think about what else passes through the changed lines, and which inputs the old and the new lines treat differently. Then write 15 to 40 small observations, the likeliest to differ first:
- every listed suspicion, with exactly its input;
- ordinary uses that documents, callers and tests show, through each caller of the changed code;
- their neighbours: empty, zero, negative, repeated, other letter case, non-ASCII, boundaries, other types and options, two calls in a row, arguments looked at again after the call;
- error paths.

Go in where a user would, through the public interface, and mock nothing of the project. Use only names and signatures that exist both before and after. Each observation stands alone, takes under two seconds, and gives the same result every time. Give whole results; never cut one short. Use only what the project already depends on.

The script is one new test file in the project's conventions, run by \`${stack.template}\`${prefix && ` in ${prefix}`} with ${(0,services/* surroundings */.i5)(settings)}. It holds imports, helpers and exactly one test, which calls a function that is added for you, as are the observations. ${[observing, stack.note].filter(Boolean).join(' ')}

An observation is one expression on one line. A maintainer reads it as the input, so keep the telling values in it, and move only plumbing into well-named helpers. In brackets, name the suspicion that it tries, and, if it should throw before the change, a word of that error.

If tools are offered, use them only for what you cannot write the script without. Reply in this form, and nothing else:

path: where the new file goes, from the repository's root, with "behaviour" in a name that the runner finds
\`\`\`
the file
\`\`\`
O1 [S1]: price("2 kg")
O2: price("")
O3 [throws RangeError]: price("-1 kg")

Write it even if you expect no difference, since that is what the run is for. Only if no test could reach anything that changed, reply with one line, \`skip: \` and the reason.`;
}
async function writeScript(request, context) {
    context.progress('Writing inputs, to look for side effects');
    const start = request.earlier ?? { path: '', frame: '', observations: [] };
    // A draft that loads is better than nothing, even if many of its observations fail.
    const orUsable = async ({ result }, first) => result.kind === 'invalid' && first.result.kind === 'invalid' && first.result.usable
        ? tryScript(first.draft, request, context, { strict: false })
        : result;
    const { result: attempt, fault } = await (0,write_run_rewrite/* writeRunRewrite */.f)(context.asker, await scriptQuestion(request, context), {
        async run(reply, first) {
            const draft = applyReply(first?.draft ?? start, reply, request);
            const skip = /^\W{0,4}skip\W{0,2}:(.*)$/im.exec(reply)?.[1];
            if (skip !== undefined && draft.observations.length === 0)
                return { draft, result: { kind: 'skipped', reason: (0,clip/* clipEnd */.Oq)(skip.trim(), 300) } };
            const result = await tryScript(draft, request, context, { strict: !first });
            return { draft, result: first ? await orUsable({ draft, result }, first) : result };
        },
        correction: ({ result }) => (result.kind === 'invalid' ? write_script_rewritePrompt(result) : null),
    });
    const result = attempt && (fault ? await orUsable(attempt, attempt) : attempt.result);
    if (result && result.kind !== 'invalid')
        return result;
    return fault
        ? { kind: 'interrupted', reason: (0,write_run_rewrite/* describeFault */.Q)(fault) }
        : { kind: 'skipped', reason: `The script was not valid because ${result?.problem}.` };
}
function write_script_rewritePrompt({ problem, output }) {
    return (0,text_prompt/* paragraphs */.q)(`The script needs a correction, because ${problem}.`, output && (0,text_prompt/* section */.u)('output', output), `You have one rewrite. Give only what changes: the path, the whole file, or observations under their labels. "O1: drop" removes one. Where an error is the project's real behaviour, name it in the brackets.`);
}
async function scriptQuestion({ suspected, earlier, unreached }, context) {
    const { change, settings, stack } = context;
    const prefix = (0,folder/* workingDirectoryPrefix */.zg)(settings);
    const own = stack.language ? stacks/* STACKS */.Ix.get(stack.language) : undefined;
    const changed = (0,for_comparing/* productFiles */.Lk)(change, prefix).map(({ path }) => (0,stacks/* stackOf */.US)(path));
    const suspicions = suspected.map((finding, index) => `S${index + 1}: ${describeSuspicion(finding)}`);
    const lines = unreached.map(({ path, lines }) => `${path}: ${lines.join(', ')}`);
    return {
        purpose: 'observe',
        subject: [change.base.id, change.head.id, suspected.map(open_regressions/* fingerprintOfRegression */.Nr), earlier],
        system: scriptInstructions(context, (own ?? changed.find(Boolean))?.observing.guidance ?? ''),
        prompt: (0,text_prompt/* paragraphs */.q)(`In listings, ${listing/* LISTING_LEGEND */.R8}`, await (0,for_comparing/* showForComparing */.BM)(change, { prefix, language: stack.language }, (0,for_tests/* roomFor */.N_)(context.asker)), suspicions.length > 0 && (0,text_prompt/* section */.u)('suspicions', suspicions.join('\n')), lines.length > 0 &&
            `No test reaches these changed lines, so aim at them:\n${(0,text_prompt/* section */.u)('lines', (0,clip/* clipEnd */.Oq)(lines.join('\n'), 2000))}`, earlier
            ? `This script exists already. Give only the few observations that it lacks, under new labels, and the whole file if they need more of it. If one of its own tries a suspicion, give that line again with the brackets.\n${(0,text_prompt/* section */.u)('script', scriptText(earlier))}`
            : 'Write the script.'),
        tools: (0,tools/* repositoryTools */.UP)(change.head),
    };
}
function describeSuspicion({ summary, evidence }) {
    const examples = (0,result_requirement/* counterexamplesIn */.dV)({ evidence });
    return [summary, ...examples.map(({ input, actual }) => `  Input: ${input}\n  Said to give now: ${actual}`)].join('\n');
}
function scriptText({ path, frame, observations }) {
    return [`path: ${path}`, frame, ...observations.map(({ label, input }) => `${label}: ${input}`)].join('\n');
}
/** Merges a reply into the script. A reply may give only the parts that change. */
function applyReply(script, reply, { suspected, earlier }) {
    const fingerprints = suspected.map(open_regressions/* fingerprintOfRegression */.Nr);
    const lines = reply.split(/\r\n?|\n/);
    // The observations may stand in a fence of their own, which is empty without them.
    const rest = lines.filter((line) => !OBSERVATION.test(line)).join('\n');
    const { path, source } = replyOf(rest.replace(/^```\w*\s*```\s*(?![^])/m, '').split('\n'));
    const observations = new Map(script.observations.map((observation) => [observation.label, observation]));
    for (const [, given = '', notes = '', written = ''] of lines.map((line) => OBSERVATION.exec(line) ?? [])) {
        const input = written.trim().replace(/^`([^`$]*)`$|;$/, '$1');
        const label = [...observations.values()].find((other) => other.input === input)?.label ?? given;
        const kept = earlier?.observations.find((observation) => observation.label === label);
        const tried = [...notes.matchAll(/\bS(\d+)\b/g)].flatMap(([, n]) => fingerprints[Number(n) - 1] ?? []);
        const tries = [...new Set([...(observations.get(label)?.tries ?? []), ...tried])];
        const throws = /throws (.+?)(?:[,;] ?S\d+)*$/.exec(notes)?.[1]?.replace(/^["'`]|["'`]$/g, '') ?? null;
        if (kept)
            observations.set(label, { ...kept, tries });
        else if (input === 'drop' || input === '' || input.length > INPUT_LIMIT)
            observations.delete(label);
        else
            observations.set(label, { label, input, throws, tries });
    }
    return {
        path: earlier?.path ?? path ?? script.path,
        frame: source?.trim() ? source : script.frame,
        observations: [...observations.values()].slice(0, MAX_OBSERVATIONS),
    };
}
/** Runs a script once on each side. If `strict`, it is invalid when too many new observations fail on the base. */
async function tryScript(draft, { earlier, open }, context, { strict }) {
    const { change, settings, takenPaths } = context;
    const problem = await problemWithScript(draft, change, {
        prefix: (0,folder/* workingDirectoryPrefix */.zg)(settings),
        taken: takenPaths,
    });
    if (problem)
        return { kind: 'invalid', problem, output: '' };
    context.progress('Running the inputs before and after the change');
    const { script, base } = await runOnBase(draft, open, context);
    if (base.kind !== 'observed')
        return didNotRun(base, 'before');
    const fresh = draft.observations.filter(({ label }) => !earlier?.observations.some((old) => old.label === label));
    // An observation without an outcome ran out of time, which is not its writer's mistake.
    const mistakes = fresh.flatMap((observation) => {
        const outcome = base.outcomes.get(observation.label);
        return outcome && !(0,compare_runs/* worked */.Dj)(observation, outcome) ? { ...observation, outcome } : [];
    });
    if (strict &&
        (mistakes.length > fresh.length * TOLERATED_MISTAKES || mistakes.some(({ tries }) => tries.length > 0))) {
        const output = mistakes.map(({ label, outcome }) => `${label}: ${(0,clip/* clipEnd */.Oq)((0,result_behaviour/* outcomeText */.EL)(outcome), 400)}`).join('\n');
        return { kind: 'invalid', problem: 'these observations did not work before the change', output, usable: true };
    }
    let head = await (0,observe/* observe */.lB)(script, change.head, context);
    if (head.kind === 'unloaded')
        head = await (0,observe/* observe */.lB)(script, change.head, context);
    if (head.kind === 'observed')
        return { kind: 'ran', script, base: base.outcomes, head: head.outcomes };
    if (head.kind === 'unloaded') {
        const { differences, fault } = await classifyLoadFailure(script, head.output, open, context);
        const interruption = fault && !fault.notRecorded ? (0,write_run_rewrite/* describeFault */.Q)(fault) : null;
        if (interruption || differences.some(({ ruling }) => ruling === 'regression'))
            return { kind: 'load-failure', script, differences, interruption };
    }
    return didNotRun(head, 'after');
}
/** Adds the open regressions' inputs. One that needs a helper which this script lacks is left out again. */
async function runOnBase(draft, open, context) {
    const script = (0,open_regressions/* withOpenInputs */.Yb)(draft, open);
    const base = await (0,observe/* observe */.lB)(script, context.change.base, context);
    const added = script.observations.slice(draft.observations.length);
    if (base.kind === 'unloaded' && added.length > 0)
        return { script: draft, base: await (0,observe/* observe */.lB)(draft, context.change.base, context) };
    const observations = script.observations.filter((each) => !added.includes(each) || (base.kind === 'observed' && (0,compare_runs/* worked */.Dj)(each, base.outcomes.get(each.label))));
    return { script: { ...script, observations }, base };
}
function didNotRun(run, side) {
    if (run.kind === 'not-run')
        return { kind: 'interrupted', reason: run.cause };
    return { kind: 'invalid', problem: `it did not load ${side} the change`, output: run.output };
}
async function problemWithScript(script, change, place) {
    if (!script.frame || script.observations.length === 0)
        return 'the reply lacks the file or the observations';
    if (script.frame.length > FRAME_LIMIT)
        return `its file is longer than ${FRAME_LIMIT} characters`;
    const problem = await (0,placement/* problemWithPath */.d5)(script.path, change, place);
    return (problem ??
        ((0,stacks/* stackOf */.US)(script.path) ? null : 'it is not in JavaScript, TypeScript, Python, Go, Rust, Java, Ruby or PHP'));
}
/** Runs a script from an earlier push once on each side. Null if it can no longer be used. */
async function runSavedScript(script, open, context) {
    const result = await tryScript(script, { earlier: script, open }, context, { strict: false });
    return result.kind === 'invalid' ? null : result;
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/compare.js
// Finds side effects by running the same inputs before and after the change. Only this confirms a regression.












const MAX_SUSPECTED = 10;
async function compareBehaviour(given, context) {
    const { change, settings } = context;
    const { saved, meter, checks } = given;
    const suspected = given.suspected.slice(0, MAX_SUSPECTED);
    const open = given.openRegressions.filter((finding) => (0,result_requirement/* counterexamplesIn */.dV)(finding).length > 0);
    const definitions = await (0,for_comparing/* changedDefinitions */.vS)(change, (0,folder/* workingDirectoryPrefix */.zg)(settings));
    if (definitions.length === 0 && open.length === 0)
        return notCompared('skipped', null, saved);
    const wanted = [...definitions.map(open_regressions/* shortKey */.qU), ...suspected.map(open_regressions/* fingerprintOfRegression */.Nr)];
    const { result, aims, interruption } = await obtainScript(wanted, { ...given, suspected, openRegressions: open }, context);
    if ('reason' in result)
        return notCompared(result.kind, result.reason, saved);
    const { script } = result;
    context.takenPaths.add(script.path);
    const file = { path: script.path, source: (0,observe/* sourceOf */.vz)(script) };
    if (result.kind !== 'ran') {
        const { differences } = result;
        const behaviour = {
            status: result.interruption ? 'interrupted' : 'compared',
            reason: result.interruption,
            compared: 1,
            same: 0,
            reach: 'some',
            differences,
            script: file,
        };
        return { behaviour, script, aims, decided: new Map(), clearedInputs: [] };
    }
    const runs = [result.base, result.head];
    for (const tree of [change.base, change.head]) {
        const run = await (0,observe/* observe */.lB)(script, tree, context);
        if (run.kind !== 'observed') {
            const reason = run.kind === 'not-run' ? run.cause : 'The script ran once, but did not load the second time. Run again.';
            return { ...notCompared('interrupted', reason, saved), script, aims };
        }
        runs.push(run.outcomes);
    }
    const tally = (0,compare_runs/* tallyOf */.sv)(script, runs, (label) => (0,observe/* reproduction */.N$)(script, label, context));
    const repeated = await (0,open_regressions/* stillRegressed */.$I)(open, tally.changed.map(({ contrast }) => contrast), change);
    const fresh = tally.changed.filter(({ contrast }) => !repeated.some(({ observations }) => observations.includes(contrast)));
    const unchanged = tally.same.flatMap(({ label, input }) => {
        const outcome = result.head.get(label);
        return outcome ? { input, result: (0,result_behaviour/* outcomeText */.EL)(outcome) } : [];
    });
    const classified = await (0,classify/* classifyDifferences */.b)(fresh, { frame: script.frame, language: context.stack.language }, context, unchanged);
    const differences = [...repeated, ...classified.differences];
    const compared = tally.same.length + tally.changed.length;
    const problem = classified.fault ? (0,write_run_rewrite/* describeFault */.Q)(classified.fault) : interruption;
    const behaviour = {
        status: problem ? 'interrupted' : compared > 0 ? 'compared' : 'skipped',
        reason: problem ?? (compared > 0 ? null : 'No observation worked.'),
        compared,
        same: tally.same.length,
        differences,
        script: file,
    };
    if (tally.changed.length > 0)
        behaviour.reach = 'some';
    else if (compared > 0)
        behaviour.reach =
            meter && checks?.coverage?.command ? await measureReach(script, result.head, change, meter) : 'unknown';
    return {
        behaviour,
        script,
        aims,
        decided: decideSuspected(suspected, tally, differences),
        clearedInputs: [
            ...(0,open_regressions/* clearedInputsOf */.$O)(tally, differences, script, open),
            ...clearedLoadInputs(script, saved?.script ?? null, open, context),
        ],
    };
}
/** The saved script is passed on for the next run. `reason` is null if the change holds nothing to run. */
function notCompared(status, reason, saved) {
    return {
        behaviour: { status, reason, compared: 0, same: 0, differences: [], script: null },
        script: saved?.script ?? null,
        aims: saved?.aims ?? [],
        decided: new Map(),
        clearedInputs: [],
    };
}
/**
 * Uses the saved script while it loads, and has it extended if it was not written for all of `wanted`. Otherwise a new
 * one is written. `interruption` says why an extension that was needed could not be written.
 */
async function obtainScript(wanted, { suspected, openRegressions: open, saved, checks, meter }, context) {
    const unreached = checks?.coverage?.uncovered ?? [];
    if (saved?.script) {
        const missing = open.filter((regression) => (0,open_regressions/* isMissingFrom */.vc)(saved.script, regression));
        let interruption = null;
        if (missing.length > 0 || wanted.some((aim) => !saved.aims.includes(aim))) {
            const result = await writeScript({ suspected: [...suspected, ...missing], open, earlier: saved.script, unreached }, context);
            if ('script' in result)
                return { result, aims: [...new Set([...saved.aims, ...wanted])], interruption };
            if (result.kind === 'interrupted')
                interruption = result.reason;
        }
        const result = await runSavedScript(saved.script, open, context);
        if (result)
            return { result, aims: saved.aims, interruption };
    }
    let result = await writeScript({ suspected: [...suspected, ...open], open, earlier: null, unreached }, context);
    if (result.kind === 'ran' && unreached.length > 0 && meter && checks?.coverage?.command) {
        const left = await unreachedLines(result.script, result.head, context.change, meter);
        const extended = left.length > 0
            ? await writeScript({ suspected: [], open, earlier: result.script, unreached: left }, context)
            : result;
        if ('script' in extended)
            result = extended;
    }
    return { result, aims: wanted, interruption: null };
}
const WITHDRAWAL_REASONS = {
    asked: 'it changed as the issue asks',
    harmless: 'the difference is harmless',
    'still-wrong': 'it went wrong before the change too',
};
function decideSuspected(suspected, { same, changed }, differences) {
    const decided = new Map();
    for (const finding of suspected) {
        const fingerprint = (0,open_regressions/* fingerprintOfRegression */.Nr)(finding);
        const own = changed.filter(({ observation }) => observation.tries.includes(fingerprint));
        const classes = differences
            .filter(({ observations }) => own.some(({ contrast }) => observations.includes(contrast)))
            .map(({ ruling }) => ruling);
        if (classes.includes('regression') || classes.includes('doubtful'))
            decided.set(finding, null);
        else if (classes.includes('unsorted'))
            continue;
        else if (classes[0])
            decided.set(finding, WITHDRAWAL_REASONS[classes[0]] ?? null);
        else if (same.some(({ tries }) => tries.includes(fingerprint)))
            decided.set(finding, 'it gives the same result before and after the change');
    }
    return decided;
}
/** The differences that can block, as findings. The result before the change serves as the expected one. */
function regressionsIn({ differences }) {
    return differences
        .filter(({ ruling }) => ruling === 'regression')
        .map(({ summary, follow_up, observations, lines }) => ({
        kind: 'regression',
        summary,
        basis: 'ran',
        evidence: [
            ...observations.map(({ input, before, after }) => {
                return {
                    kind: 'counterexample',
                    input,
                    expected: (0,result_behaviour/* outcomeText */.EL)(before),
                    actual: (0,result_behaviour/* outcomeText */.EL)(after),
                    ran: true,
                };
            }),
            ...lines,
        ],
        ...(follow_up && { follow_up }),
    }));
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/context.js
const MAX_TIMEOUTS = 3;
/** Refuses further commands once several have timed out, so that generated tests cannot use up the run's time. */
function stopAfterTimeouts(runner) {
    let timeouts = 0;
    const cause = `Probing stopped after ${MAX_TIMEOUTS} runs timed out. If the build is slow, run it in setup-command.`;
    return {
        async run(request) {
            if (timeouts >= MAX_TIMEOUTS)
                return { kind: 'not-run', cause };
            const run = await runner.run(request);
            if (run.kind === 'timed-out')
                timeouts++;
            return run;
        },
    };
}

// EXTERNAL MODULE: ./build/compiled/core/result/issue.js + 1 modules
var result_issue = __webpack_require__(59191);
// EXTERNAL MODULE: ./build/compiled/core/diff/parse.js + 1 modules
var parse = __webpack_require__(82533);
;// CONCATENATED MODULE: ./build/compiled/stages/proof/public-names.js



const MAX_NAMES = 60;
const LONGEST_LINE = 400;
// In each, the first group is the name. Options and environment variables are public in any language.
const ANYWHERE = [
    /['"`\s](--[a-z][a-z0-9-]{1,40})\b/g,
    /(?:\benv\.|[eE]nv(?:iron)?(?:\.get)?[([]['"])([A-Z][A-Z0-9_]{2,60})/g,
];
/** The public names that the change adds. */
function newPublicNames(files) {
    return files
        .filter(({ path }) => (0,stacks/* languageOf */.eX)(path) && !(0,file_kind/* isTestFile */.hl)(path) && !(0,file_kind/* isKind */.VF)(path, 'generated', 'build-output', 'installed'))
        .flatMap((file) => {
        const seen = new Set((0,parse/* removedLines */.ws)(file).flatMap(({ text }) => declaredIn(text, file.path).map((it) => it.signature)));
        return (0,parse/* addedLines */.u4)(file)
            .flatMap(({ text }) => declaredIn(text, file.path))
            .filter(({ signature }) => !seen.has(signature) && seen.add(signature));
    })
        .slice(0, MAX_NAMES);
}
// In each, the last group is the name.
const ENTRY_POINTS = [
    [
        'route',
        /\b(get|post|put|patch|delete|route|path|Handle(?:Func)?)(?:Mapping)?\((?:\w+ ?= ?)?['"`]((?:[A-Z]+ )?\/[^'"`\s]*)/gi,
    ],
    ['route', /\b(?:path=|(?:re_)?path\()['"]([\w/:<>{}-]+)['"]/g],
    ['flag', /(?:\bflags?|Flags\(\))\.\w+\((?:&[\w.]+, )?"([\w-]+)"/g],
    ['flag', /\blong(?:\(| = )"([\w-]+)"/g],
    ['form field', /(?:<(?:input|select|textarea|button)\b[^<>]*\s|^\s*)name=['"]([\w.[\]-]+)['"]/gi],
    [
        'request field',
        /(?:\b(?:form|args|GET|POST|query|[pP]arams|formData|Query\(\))(?:\.[gG]et\(|\[)|FormValue\(|@RequestParam\((?:\w+ = )?)['"]([\w.-]+)['"]/g,
    ],
    ['request field', /\breq(?:uest)?\.(?:body|query)\.(\w+)\b(?!\()/g],
];
/** The routes, flags and form fields that the change adds, each as a line such as `app.py: route post /export`. */
function newEntryPoints(files) {
    const found = (lines) => lines.flatMap(({ text }) => ENTRY_POINTS.flatMap(([kind, pattern]) => [...text.slice(0, LONGEST_LINE).matchAll(pattern)].map(([, ...groups]) => [kind, ...groups].join(' '))));
    return files
        .filter(({ path }) => !(0,file_kind/* isTestFile */.hl)(path) && !(0,file_kind/* isKind */.VF)(path, 'prose', 'generated', 'build-output', 'installed'))
        .flatMap((file) => {
        const old = new Set(found((0,parse/* removedLines */.ws)(file)));
        return [...new Set(found((0,parse/* addedLines */.u4)(file)))]
            .filter((name) => !old.has(name))
            .map((name) => `${file.path}: ${name}`);
    })
        .slice(0, MAX_NAMES);
}
function declaredIn(text, path) {
    const line = text.slice(0, LONGEST_LINE).trimEnd();
    const language = (0,stacks/* languageOf */.eX)(path);
    return [...(language ? stacks/* LANGUAGES */.Yj[language].publicNames : []), ...ANYWHERE].flatMap((pattern) => [...line.matchAll(pattern)].map(({ 0: whole, 1: name = '', index }) => {
        const rest = line.slice(index + whole.length);
        return { path, name, signature: name + parametersAtStartOf(rest, language) };
    }));
}
function parametersAtStartOf(rest, language) {
    const [, parameters, results = ''] = /^(?: = (?:async )?(?=\([^()]*\) =>))?(\([^()]*\))([^{]*(?=\{))?/.exec(rest) ?? [];
    if (!parameters)
        return '';
    // A default value is already part of the implementation.
    return parameters.replace(/ ?=[^,)]*/g, '=…') + (language === 'go' ? results.trimEnd() : '');
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/requirement-probes.js












const requirement_probes_TASK = `You write probes that show whether an issue's requirements are met. You see the issue and the repository as it was before the change, never the change. Each claim runs the issue's own example end to end, or the plainest one if it gives none. It must fail on the code you see, for the reason the issue gives, and pass on any correct solution. Skip a requirement that the code already meets.`;
function probeRequirements(issue, specs, context) {
    const targets = specs.map((spec) => ({
        spec,
        label: spec.id,
        fingerprint: (0,result_requirement/* fingerprint */.Rj)(spec),
        kind: 'requirement',
        requirement: (0,result_requirement/* fullId */.xQ)(spec),
        test: async (probe) => (await problemOnBase(probe, context)) ?? runOnHead({ spec, probe }, context),
    }));
    return probeTargets(targets, (wanted) => requirement_probes_questionFor(issue, wanted.map(({ spec }) => spec), context), context);
}
async function requirement_probes_questionFor(issue, specs, { change, driver, asker }) {
    const text = (0,clip/* clipMiddle */.e9)((0,result_issue/* issueText */.v4)(issue), (0,for_tests/* roomFor */.N_)(asker));
    const declared = driver.newNames.map(({ path, signature }) => `${path}: ${signature}`).join('\n');
    const entryPoints = newEntryPoints(change.files).join('\n');
    const list = specs.map(({ id, text, quote }) => `${id}: ${text}\n  The issue says: ${quote}`);
    return {
        purpose: 'probe',
        subject: { base: change.base.id, requirements: specs.map((spec) => [spec.id, (0,result_requirement/* fingerprint */.Rj)(spec)]), declared },
        system: driver.instructions(requirement_probes_TASK, 'before the change', specs[0]?.id ?? 'R1'),
        prompt: (0,text_prompt/* paragraphs */.q)((0,text_prompt/* section */.u)('issue', text), await driver.showProject(change.base, text, change.files.map(({ oldPath }) => oldPath)), declared &&
            `The change declares these names. Use one only where the issue leaves a new interface unnamed.\n${(0,text_prompt/* section */.u)('names', declared)}`, entryPoints &&
            `The change adds these ways in. Use one only where the issue does not name its own.\n${(0,text_prompt/* section */.u)('entry-points', entryPoints)}`, `Write a probe for each of these:\n${(0,text_prompt/* section */.u)('requirements', list.join('\n'))}`),
        tools: (0,tools/* repositoryTools */.UP)(change.base),
    };
}
/** Null if the probe fails on the base in the way that its writer predicted. */
async function problemOnBase(probe, { driver, change }) {
    const before = await driver.run(probe, change.base);
    if (driver.lacksOnlyNewNames(probe, before))
        return null;
    if (before.result === 'passed')
        return rejected('it already passes before the change', before);
    if (before.result !== 'failed')
        return unusable(before, 'before');
    if ((0,proof_run/* findSymptom */.PJ)(probe, before) !== null)
        return null;
    return rejected('its failure before the change did not show the predicted symptom', before);
}
/** The writer hears of a mistake in the probe, but never the claim's result, so it cannot fit the probe to the change. */
async function runOnHead(tested, context) {
    const run = () => context.driver.run(tested.probe, context.change.head);
    const after = await run();
    if (after.result === 'passed')
        return concluded('fixed', 'passes', after);
    if (after.result === 'failed')
        return unlessRepeated(after, await run()) ?? checkAgainstIssue(tested, after, context);
    const reasons = {
        broken: "After the change, the probe's control failed or its claim did not run to the end.",
        'timed-out': 'The probe timed out after the change.',
        'not-run': after.output,
    };
    const fallback = concluded('undecided', 'not-run', after, reasons[after.result]);
    if (after.result !== 'broken' || after.actual !== null)
        return fallback;
    return { ...rejected('its control failed or its claim did not run after the change', after), fallback };
}
const SECOND_LOOK = `A test was written from an issue, without seeing the change that claims to resolve it. It fails after that change. Decide from the raw output and the issue's own words what the failure shows.
- counterexample: the result contradicts what the issue says. Whoever filed it would call this unresolved.
- too-strict: the result is one that the issue allows. The test demands a wording, format, order, name or behaviour that the issue leaves open.
- probe-fault: the failure comes from a mistake in the test or from its surroundings.
Explain in one sentence. For probe-fault, name the mistake, and do not say what result the code gives.
For a counterexample, ${audit_requirement/* EDGE_CASE */.$t}`;
const secondLookSchema = schemas/* object */.Ikc({
    explanation: schemas/* string */.YjP(),
    ruling: schemas/* enum */.k5n(['counterexample', 'too-strict', 'probe-fault']),
    edge_case: schemas/* boolean */.zMY().nullable().default(null),
});
/** Decides between a real counterexample and a probe that asks for more than the issue does. */
async function checkAgainstIssue({ spec, probe }, after, { asker, change, issues }) {
    const text = issues.flatMap((issue) => (issue.ref === spec.issue ? (0,result_issue/* issueText */.v4)(issue) : [])).join('');
    const answer = await asker.json({
        purpose: 'probe-look',
        subject: { head: change.head.id, requirement: (0,result_requirement/* fingerprint */.Rj)(spec), probe: (0,digest/* digest */.b)(probe.source) },
        system: SECOND_LOOK,
        prompt: (0,text_prompt/* paragraphs */.q)((0,text_prompt/* section */.u)('issue', (0,clip/* clipMiddle */.e9)(text, (0,for_tests/* roomFor */.N_)(asker))), (0,text_prompt/* section */.u)('requirement', `${spec.text}\nThe issue says: ${spec.quote}`), (0,text_prompt/* section */.u)('test', probe.source), after.actual !== null && (0,text_prompt/* section */.u)('actual', after.actual), (0,text_prompt/* section */.u)('output', after.output)),
    }, secondLookSchema);
    if (!answer.ok) {
        const reason = `The probe fails, but could not be checked against the issue. ${answer.fault.reason}`;
        const undecided = concluded('undecided', 'not-run', after, reason);
        return answer.fault.notRecorded ? undecided : { ...undecided, fault: { ...answer.fault, reason } };
    }
    const { ruling, explanation, edge_case } = answer.value;
    if (ruling === 'counterexample') {
        const actual = after.actual ?? (0,proof_run/* findSymptom */.PJ)(probe, after) ?? (0,clip/* clipMiddle */.e9)(after.output, 600);
        return { ...concluded('fails', 'fails', after, actual), isEdgeCase: edge_case === true };
    }
    const problem = ruling === 'too-strict' ? 'is stricter than the issue' : 'fails because of a mistake in the probe';
    const mistake = (0,clip/* clipEnd */.Oq)(explanation, 400);
    const fallback = concluded('undecided', 'too-strict', after, `The probe ${problem}: ${mistake}`);
    return ruling === 'too-strict' ? fallback : { ...rejected('it has a mistake'), output: mistake, fallback };
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/probes.js
// Chooses what to probe in this run, and with which driver.




const MAX_REQUIREMENTS = 8;
const OVER_LIMIT = `One run probes at most ${MAX_REQUIREMENTS} requirements and ${MAX_FAILING_INPUTS} failing inputs.`;
/** `suspected` is passed on to `probeFailingInputs`. */
async function runProbes(requirements, suspected, { available, whyNone }, context) {
    const driverFor = (requirement) => available.find((driver) => driver.canTest(requirement));
    const open = requirements
        .filter(({ status }) => status === 'met' || status === 'unmet' || status === 'not-examined')
        .toSorted((a, b) => Number(b.core) - Number(a.core));
    const testable = open.filter((requirement) => requirement.kind === 'behaviour' || driverFor(requirement));
    const inputs = inputsToRun(open, context);
    const results = [];
    // Failing inputs can block a merge, so they get the budget first. One can be run whatever its requirement's kind.
    for (const driver of available) {
        const own = inputs
            .slice(0, MAX_FAILING_INPUTS)
            .filter(({ requirement }) => (driverFor(requirement) ?? available[0]) === driver);
        results.push(...(await probeFailingInputs(own, suspected, { ...context, driver })));
    }
    for (const driver of available) {
        for (const issue of context.issues) {
            const own = testable
                .slice(0, MAX_REQUIREMENTS)
                .filter((each) => each.issue === issue.ref && driverFor(each) === driver);
            results.push(...(await probeRequirements(issue, own, { ...context, driver })));
        }
    }
    const left = [
        ...testable.map((requirement) => ({ fingerprint: (0,result_requirement/* fingerprint */.Rj)(requirement), requirement })),
        ...inputs,
    ].filter((target) => !results.some((result) => result.fingerprint === target.fingerprint));
    return [...results, ...left.map((target) => notRun(target, whyNone ?? OVER_LIMIT, context))];
}
/** Without duplicates, and without an input that the requirement's own saved probe already runs. */
function inputsToRun(requirements, { savedProbes }) {
    const isOwnExample = ({ requirement, example }) => savedProbes.some((saved) => saved.fingerprint === (0,result_requirement/* fingerprint */.Rj)(requirement) && testsSameInput(saved.claim, example));
    const inputs = [
        ...requirements.flatMap(failingInputsOf).filter((input) => !isOwnExample(input)),
        ...requirements.flatMap((requirement) => savedFailingInputs(requirement, savedProbes)),
    ];
    return inputs.filter((input, index) => inputs.findIndex((other) => other.fingerprint === input.fingerprint) === index);
}
/** A saved probe stays in the result, marked as not run, so that the next run need not write it again. */
function notRun(target, reason, { savedProbes }) {
    const result = withoutProbe(target.fingerprint, reason);
    const saved = savedProbes.find((each) => each.fingerprint === target.fingerprint);
    if (!saved)
        return result;
    const requirement = (0,result_requirement/* fullId */.xQ)(target.requirement);
    return { ...result, claim: saved.claim, probe: { ...saved.probe, requirement, outcome: 'not-run', output: '' } };
}

// EXTERNAL MODULE: ./build/compiled/core/guards/lexer.js
var lexer = __webpack_require__(28693);
// EXTERNAL MODULE: ./build/compiled/core/guards/test-code.js
var test_code = __webpack_require__(91213);
// EXTERNAL MODULE: ./build/compiled/stages/measure/meter.js + 6 modules
var measure_meter = __webpack_require__(51647);
// EXTERNAL MODULE: ./build/compiled/core/stacks/prober.js
var prober = __webpack_require__(29606);
;// CONCATENATED MODULE: ./build/compiled/stages/proof/project-tests.js















const MAX_FILES_RUN_ALONE = 5;
/** Null when there is nothing to learn: no test is added, or nothing but tests changes. */
async function testEdits({ files, head }) {
    const tests = files.filter(({ path }) => (0,file_kind/* isTestFile */.hl)(path));
    const suites = tests.filter((file) => file.kind === 'text' && (0,file_kind/* isKind */.VF)(file.path, 'test-suite') && gainsTest(file));
    if (suites.length === 0 || !files.some(({ path }) => !(0,file_kind/* isTestFile */.hl)(path) && (0,stacks/* languageOf */.eX)(path)))
        return null;
    const edits = { files: {}, suites };
    for (const { path, oldPath, status, kind, converted } of tests) {
        if (status === 'removed' || status === 'renamed')
            edits.files[oldPath] = null;
        if (status !== 'removed' && kind === 'text' && !converted)
            edits.files[path] = await (0,folder/* readText */.yR)(head, path);
    }
    return edits;
}
function gainsTest(file) {
    const language = (0,stacks/* languageOf */.eX)(file.path);
    const declared = (lines) => lines.filter(({ text }) => (0,test_code/* declaredTest */.ZJ)((0,lexer/* lineLexer */.L)(language, true)(text), language) !== null).length;
    return file.status === 'added' || declared((0,parse/* addedLines */.u4)(file)) > declared((0,parse/* removedLines */.ws)(file));
}
/** Runs the suite on the base code with the change's tests. Null without a report that names each test. */
async function runByReport(edits, { base, head }, meter) {
    const casesOf = async (tree) => {
        const run = await meter.tests(tree);
        return run.kind === 'measured' ? run.cases : null;
    };
    const after = await casesOf(head);
    const before = after && (await casesOf(base));
    if (!after || !before)
        return null;
    const [old, now] = [outcomesOf(before), outcomesOf(after)];
    const mixed = await casesOf(await base.withFiles(edits.files));
    if (!mixed)
        return null;
    // A file that imports something new does not load on base, and its tests are absent from the report.
    const unloaded = mixed.filter((test) => test.loadFailure && !old.has((0,measure_meter/* testName */.U)(test)));
    // pytest then runs no file at all, so the others get a run without it.
    const loadable = Object.entries(edits.files).filter(([path]) => !unloaded.some((test) => isLoadFailureOf(test, path)));
    const halted = mixed.length === unloaded.length && edits.suites.some((suite) => loadable.some(([path]) => path === suite.path));
    const retried = halted ? await casesOf(await base.withFiles(Object.fromEntries(loadable))) : mixed;
    if (!retried)
        return null;
    const onBase = outcomesOf(retried);
    const moved = new Set(before.filter((test) => !now.has((0,measure_meter/* testName */.U)(test))).map(({ name }) => name));
    const added = new Set(after.filter(({ name }) => !moved.has(name)).map(measure_meter/* testName */.U));
    return [...added].flatMap((name) => {
        const outcome = onBase.get(name) ?? (unloaded.length > 0 ? 'failed' : 'skipped');
        if (old.has(name) || now.get(name) !== 'passed' || outcome === 'skipped')
            return [];
        return [{ name, passesOnBase: outcome === 'passed' }];
    });
}
function isLoadFailureOf(failure, path) {
    return `${(0,measure_meter/* testName */.U)(failure)} ${failure.file ?? ''}`.split(/[\s/.]/).includes(external_node_path_.posix.parse(path).name);
}
function outcomesOf(cases) {
    const outcomes = new Map();
    for (const test of cases)
        if (outcomes.get((0,measure_meter/* testName */.U)(test)) !== 'failed')
            outcomes.set((0,measure_meter/* testName */.U)(test), test.outcome);
    return outcomes;
}
/** Runs each file that gains a test by the probe command, on head and on the base code. */
async function runByFile(edits, { change, stack, settings, runner }) {
    const files = Object.fromEntries(Object.entries(edits.files).filter((entry) => entry[1] !== null));
    const runnable = edits.suites.filter(({ path }) => path.startsWith((0,folder/* workingDirectoryPrefix */.zg)(settings)) && (stack.language ?? (0,stacks/* languageOf */.eX)(path)) === (0,stacks/* languageOf */.eX)(path));
    const tests = [];
    for (const { path } of runnable.slice(0, MAX_FILES_RUN_ALONE)) {
        const request = {
            command: (0,prober/* commandFor */.Fw)({ path, source: files[path] ?? '' }, stack, settings),
            timeout: (0,proof_run/* probeSeconds */.Od)(settings),
        };
        const after = await runner.run({ ...request, tree: change.head });
        if (after.kind !== 'exited' || after.exitCode !== 0)
            continue;
        const before = await runner.run({ ...request, tree: change.base, files });
        if (before.kind === 'exited')
            tests.push({ name: path, passesOnBase: before.exitCode === 0 });
    }
    return tests;
}
const MAX_TESTS = 30;
const MAX_FAILURES = 10;
const MAX_NAMED = 5;
const NEW_TESTS_TASK = `A change adds tests that fail without it and pass with it. For each numbered test, name the requirements whose behaviour its assertions check. Leave out a test that checks none of them.`;
const FAILING_TESTS_TASK = `A change makes existing tests fail. For each numbered test, name the requirement that asks for the very behaviour that the test now rejects: such a test only pins the old behaviour. Leave out a test whose failure no requirement calls for, since that is a regression.`;
const linksSchema = schemas/* object */.Ikc({ links: schemas/* array */.YOg(schemas/* object */.Ikc({ test: schemas/* number */.aig(), requirement: schemas/* string */.YjP() })) });
/** Adds each new test that fails on base as evidence to the met requirement that it tests. */
async function creditTests(requirements, tests, edits, context) {
    const names = tests
        .filter((test) => !test.passesOnBase)
        .map(({ name }) => name)
        .toSorted()
        .slice(0, MAX_TESTS);
    const met = requirements.filter(({ status, kind }) => status === 'met' && (kind === 'behaviour' || kind === 'constraint'));
    if (names.length === 0 || met.length === 0)
        return requirements;
    const code = edits.suites
        .map((file) => [file.path, ...(0,parse/* addedLines */.u4)(file).map(({ text }) => text)].join('\n'))
        .join('\n\n');
    const linked = await linkTests({ purpose: 'new-tests', task: NEW_TESTS_TASK, names, detail: code }, met, context);
    return requirements.map((requirement) => {
        const own = names.filter((name) => linked?.(name).includes(requirement)).slice(0, MAX_NAMED);
        return {
            ...requirement,
            evidence: [...requirement.evidence, ...own.map((name) => ({ kind: 'test', name }))],
        };
    });
}
function vacuousTests(tests) {
    const names = tests
        .filter((test) => test.passesOnBase)
        .map(({ name }) => name)
        .toSorted();
    if (names.length === 0)
        return [];
    const more = names.length > MAX_NAMED ? ` and ${(0,clip/* count */.U9)(names.length - MAX_NAMED, 'other')}` : '';
    const summary = `New tests pass without the change, so they do not show that it works: ${names.slice(0, MAX_NAMED).join(', ')}${more}.`;
    return [{ kind: 'vacuous-test', summary, basis: 'ran', evidence: [] }];
}
/**
 * Separates the newly failing tests that assert what the issue asks to change from those that the change broke. A
 * test that is already an open regression stays one while it fails. `cleared` has the summaries of those that do not.
 */
async function explainFailures(check, requirements, openRegressions, context) {
    if (!check || check.status === 'not-measured')
        return { findings: [], cleared: [] };
    const open = openRegressions.filter(result_requirement/* isFromExistingTest */.Yz).map(({ summary }) => summary);
    const stillFailing = check.newly_failing.map(({ name }) => brokenTestSummary(name));
    const namesFailures = check.basis === 'report' || check.status === 'passed';
    const cleared = namesFailures ? open.filter((summary) => !stillFailing.includes(summary)) : [];
    const added = new Set(check.added);
    const failures = check.newly_failing
        .filter(({ name }) => !added.has(name))
        .toSorted((a, b) => (a.name < b.name ? -1 : 1))
        .slice(0, MAX_FAILURES);
    const fresh = failures.filter(({ name }) => !open.includes(brokenTestSummary(name)));
    const names = fresh.map(({ name }) => name);
    const detail = fresh.map(({ name, message }) => `${name}\n${(0,clip/* clipMiddle */.e9)(message, 1500)}`).join('\n\n');
    // A requirement such as "the tests pass" cannot be the reason for a test to fail.
    const askable = requirements.filter(({ kind }) => kind === 'behaviour' || kind === 'artifact' || kind === 'constraint');
    const linked = fresh.length > 0
        ? await linkTests({ purpose: 'failing-tests', task: FAILING_TESTS_TASK, names, detail }, askable, context)
        : null;
    const findings = failures.map((failure) => {
        const { name, message } = failure;
        const [requirement] = linked?.(name) ?? [];
        const evidence = [
            { kind: 'check', check: 'test', summary: (0,clip/* clipEnd */.Oq)(message.trim().split('\n')[0] || name, 300) },
        ];
        if (requirement) {
            const summary = `${name} asserts the old behaviour that ${requirement.id} of ${requirement.issue} asks to change.`;
            return { kind: 'test-needs-update', summary, basis: 'ran', evidence };
        }
        // Without the model's answer, the issue may have asked for this, so the regression is only suspected.
        const basis = linked || !fresh.includes(failure) ? 'ran' : 'read';
        return { kind: 'regression', summary: brokenTestSummary(name), basis, evidence };
    });
    return { findings, cleared };
}
function brokenTestSummary(name) {
    return `${name} passed before the change and fails now.`;
}
/** Asks which requirements each test belongs to. Null on a fault. */
async function linkTests({ purpose, task, names, detail }, requirements, { asker, change }) {
    const listed = requirements.map((spec) => `${(0,result_requirement/* fullId */.xQ)(spec)}: ${spec.text}\n  The issue says: ${spec.quote}`);
    const answer = await asker.json({
        purpose,
        subject: {
            head: change.head.id,
            names,
            requirements: requirements.map((spec) => [(0,result_requirement/* fullId */.xQ)(spec), (0,result_requirement/* fingerprint */.Rj)(spec)]),
        },
        system: `${task} Give a requirement's id exactly as it is listed.`,
        prompt: [
            (0,text_prompt/* section */.u)('requirements', listed.join('\n')),
            (0,text_prompt/* section */.u)('tests', names.map((name, index) => `${index + 1}. ${name}`).join('\n')),
            (0,text_prompt/* section */.u)('detail', (0,clip/* clipMiddle */.e9)(detail, Math.floor((0,for_tests/* roomFor */.N_)(asker) / 2))),
        ].join('\n\n'),
    }, linksSchema);
    if (!answer.ok)
        return null;
    const named = (id) => {
        const matching = requirements.filter((spec) => (0,result_requirement/* fullId */.xQ)(spec) === id || spec.id === id);
        return matching.length === 1 ? matching : [];
    };
    return (name) => answer.value.links
        .filter(({ test }) => names[test - 1] === name)
        .flatMap(({ requirement }) => named(requirement.trim()));
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/still-wrong.js
// The comparison may show that the issue's own kind of input still gives a wrong result. That is then tried as a failing
// input of the requirement, so that it can change the verdict.




const MAX_INPUTS = 3;
/** `tried` are this run's probes so far. Their inputs are not probed again. */
async function probeStillWrong(behaviour, requirements, tried, context) {
    const inputs = (0,result_behaviour/* stillWrongIn */.HT)(behaviour).flatMap(({ contradicts, observations: [first] }) => {
        const requirement = requirements.find((each) => (0,result_requirement/* fullId */.xQ)(each) === contradicts?.requirement);
        if (!contradicts || !first || !requirement || requirement.status === 'unmet')
            return [];
        const example = { input: first.input, expected: contradicts.expected, actual: (0,result_behaviour/* outcomeText */.EL)(first.after) };
        return [failingInput(requirement, { kind: 'counterexample', ...example, ran: false })];
    });
    const fresh = inputs.filter(({ fingerprint }) => !tried.some((result) => result.fingerprint === fingerprint));
    return probeFailingInputs(fresh.slice(0, MAX_INPUTS), [], context, {
        helpers: behaviour.script?.source,
        // The judge did not find this fault, so a second look must agree that the issue rules the result out.
        confirm: ({ requirement: spec }, probe, after) => checkAgainstIssue({ spec, probe }, after, context),
    });
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/runtime.js
const RUNTIMES = {
    js: { name: 'Node', command: 'node --version' },
    python: { name: 'Python', command: 'python --version || python3 --version' },
    go: { name: 'Go', command: 'go version' },
    rust: { name: 'Rust', command: 'rustc --version' },
    jvm: { name: 'Java', command: 'java --version || java -version' },
};
/** The start of a command that names its own interpreter, such as `uv run python` or `.venv/bin/python3`. */
const PYTHON = /^(?:[\w./=-]+ )*?[\w./-]*\bpython[\d.]*(?= )|^(?:uv|poetry|pdm|pipenv|hatch) run(?= )/;
/** Adds the runtime's version to the instructions for test writers, who otherwise assume the newest. */
async function withRuntimeVersion(stack, { runner, change }) {
    const runtime = stack.language && RUNTIMES[stack.language];
    if (!runtime)
        return stack;
    const interpreter = stack.language === 'python' && PYTHON.exec(stack.template)?.[0].replace(/ run$/, ' run python');
    const command = interpreter ? `${interpreter} --version` : runtime.command;
    const run = await runner.run({ tree: change.base, command });
    // The output is untrusted, and goes into a system prompt, so only the number is kept.
    const version = run.kind === 'exited' && run.exitCode === 0 && /\d{1,3}\.\d{1,3}(?:\.\d{1,3})?/.exec(run.output)?.[0];
    if (!version)
        return stack;
    const sentence = `It runs on ${runtime.name} ${version}, so use nothing newer.`;
    return { ...stack, guidance: `${stack.guidance}\n${sentence}`, note: `${stack.note ?? ''} ${sentence}`.trim() };
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/test-file-driver.js








/** Finds the project's test runner and checks that it starts, so that no model writes a test that cannot run. */
async function findTestRunner(context) {
    const { change, settings, runner } = context;
    const stack = await (0,prober/* findProber */.y9)(change, settings);
    if (!stack) {
        const reason = 'No test runner that issuegate knows was found. Set probe-command, or working-directory.';
        return { ok: false, reason, isTemporary: false };
    }
    const run = await runner.run({ tree: change.base, command: stack.ready });
    if (run.kind === 'exited' && run.exitCode === 0)
        return { ok: true, stack: await withRuntimeVersion(stack, context) };
    const missing = `The test runner in "${stack.template}" is not installed. Install it with setup-command, or set probe-command.`;
    if (run.kind === 'not-run')
        return { ok: false, reason: run.cause, isTemporary: !run.notAllowed };
    return { ok: false, reason: missing, isTemporary: true };
}
/** Runs a probe as one more test file, with the project's own test runner. */
function testFileDriver(context) {
    const { change, settings, stack, asker, takenPaths } = context;
    const prefix = (0,folder/* workingDirectoryPrefix */.zg)(settings);
    const newNames = newPublicNames(change.files);
    return {
        canTest: ({ kind }) => kind === 'behaviour',
        newNames,
        instructions: (task, failsOn, label) => probeInstructions(task, failsOn, label, stack, settings),
        showProject: (tree, text, paths) => (0,for_tests/* showForTests */.or)(tree, { text, paths, prefix, language: stack.language }, (0,for_tests/* roomFor */.N_)(asker)),
        problemWith: (draft) => (0,placement/* problemWithProbe */.aB)(draft, change, { prefix, taken: takenPaths }),
        canReuse: ({ path }) => path.startsWith(prefix) && !takenPaths.has(path),
        commandFor: (draft) => (0,prober/* cdPrefix */.Gt)(settings) + (0,prober/* commandFor */.Fw)(draft, stack, settings),
        run: (probe, tree) => (0,proof_run/* runProbeFile */._Z)(probe, tree, context),
        lacksOnlyNewNames: (probe, run) => (0,proof_run/* lacksOnlyNewNames */.xm)(probe, run, newNames),
    };
}

;// CONCATENATED MODULE: ./build/compiled/stages/proof/prove.js












/** Runs the code before and after the change. A requirement that no run decides keeps its status from the audit. */
async function prove(input, services) {
    const { issues, change, settings, known, openRegressions = [] } = input;
    const { asker, meter, app } = services;
    const context = {
        issues,
        specs: input.requirements,
        change,
        settings,
        asker,
        savedProbes: (0,saved/* usableProbes */.Gv)(input.known, issues),
        takenPaths: new Set(),
        runner: stopAfterTimeouts(services.runner),
        progress: (message) => services.progress(message),
    };
    if (!settings.app)
        return proveInCode(input, meter, context);
    const open = openRegressions.filter(tour/* isFromApp */.gv);
    const inApp = await proveInApp({ requirements: input.requirements, known, open, wantsTour: !input.requirementsOnly }, { ...context, app });
    // What a scenario has settled needs no probe.
    const settled = inApp.requirements.filter((each, index) => each.basis === 'ran' && each !== input.requirements[index]);
    const inCode = await proveInCode({
        ...input,
        requirements: inApp.requirements.filter((each) => !settled.includes(each)),
        openRegressions: openRegressions.filter((finding) => !open.includes(finding)),
    }, meter, context);
    const requirements = inApp.requirements.map((each) => inCode.requirements.find((probed) => (0,result_requirement/* fullId */.xQ)(probed) === (0,result_requirement/* fullId */.xQ)(each)) ?? each);
    const isUnproven = (id) => requirements.some((each) => (0,result_requirement/* fullId */.xQ)(each) === id && each.basis !== 'ran');
    const unproven = new Map([...inCode.proof.unproven, ...inApp.unproven].map((each) => [each.requirement, each]));
    const proof = {
        probes: inCode.proof.probes,
        scenarios: inApp.scenarios,
        ...(inApp.problem && { app: inApp.problem }),
        unproven: [...unproven.values()].filter(({ requirement }) => isUnproven(requirement)),
        withdrawn: [...inApp.withdrawn, ...inCode.proof.withdrawn],
    };
    return {
        requirements,
        findings: [...regressionsIn(inApp.comparison), ...inCode.findings],
        proof,
        proved: { specs: inCode.proved.specs, proof, app: inApp.saved },
        compared: { ...inCode.compared, behaviour: (0,tour/* withAppComparison */.nf)(inCode.compared.behaviour, inApp.comparison) },
        screenshots: inApp.screenshots,
        clearedInputs: [...inApp.comparison.clearedInputs, ...inCode.clearedInputs],
    };
}
/** Runs generated tests and the project's own, with its test runner. */
async function proveInCode(input, meter, context) {
    const { checks, compared: saved, openRegressions = [] } = input;
    const { asker } = context;
    const testRunner = await findTestRunner(context);
    const testFiles = testRunner.ok ? { ...context, stack: testRunner.stack } : null;
    const drivers = {
        available: testFiles ? [testFileDriver(testFiles)] : [],
        whyNone: testRunner.ok ? null : testRunner.reason,
    };
    const suspected = input.findings.filter(({ kind }) => kind === 'regression');
    const compare = async () => {
        if (input.requirementsOnly)
            return notCompared('skipped', null, saved);
        return testRunner.ok
            ? compareBehaviour({ suspected, openRegressions, saved, checks, meter }, { ...context, stack: testRunner.stack })
            : notCompared(testRunner.isTemporary ? 'interrupted' : 'skipped', testRunner.reason, saved);
    };
    // Probes decide the verdict, so they get the budget first, unless there is a suspected regression to run.
    const early = suspected.some((finding) => (0,result_requirement/* counterexamplesIn */.dV)(finding).length > 0) ? await compare() : null;
    const undecided = suspected.filter((finding) => !early?.decided.has(finding));
    const [tested, { decided, clearedInputs, ...compared }] = await (0,in_parallel/* inParallel */.H)(asker, (first) => testRequirements(input, { undecided, drivers, testFiles, meter }, { ...context, asker: first }), async () => early ?? compare());
    const [driver] = drivers.available;
    const retried = driver
        ? await probeStillWrong(compared.behaviour, tested.requirements, tested.results, { ...context, driver })
        : [];
    const against = retried.filter(({ kind, fault }) => kind === 'fails' || fault);
    const requirements = tested.requirements.map((requirement) => against.some(({ probe }) => probe?.requirement === (0,result_requirement/* fullId */.xQ)(requirement))
        ? applyProbeResults(requirement, against).requirement
        : requirement);
    const results = [...tested.results, ...retried];
    const withdrawnRegressions = [...decided].flatMap(([{ summary }, why]) => why ? { requirement: null, accusation: `${summary} When run, ${why}.` } : []);
    const hasRun = new Set(requirements.filter(({ basis }) => basis === 'ran').map(result_requirement/* fullId */.xQ));
    const proof = {
        probes: results.flatMap(({ probe }) => probe ?? []),
        unproven: tested.unproven.filter(({ requirement }) => !hasRun.has(requirement)),
        withdrawn: [...tested.withdrawn, ...withdrawnRegressions],
    };
    return {
        requirements,
        findings: [
            ...regressionsIn(compared.behaviour),
            ...input.findings.filter((finding) => !decided.has(finding)),
            ...tested.findings,
        ],
        proof,
        proved: { specs: specsToSave(results, input), proof },
        compared,
        clearedInputs: [...clearedInputs, ...tested.cleared],
    };
}
/** Runs the probes and the project's own tests. None of this depends on the comparison of behaviour. */
async function testRequirements(input, tools, context) {
    const { change, checks, openRegressions = [] } = input;
    const { undecided, drivers, testFiles, meter } = tools;
    const edits = input.requirementsOnly ? null : await testEdits(change);
    const [results, tests] = await (0,in_parallel/* inParallel */.H)(context.asker, (asker) => runProbes(input.requirements, undecided, drivers, { ...context, asker }), async () => {
        if (!edits)
            return [];
        context.progress('Running the new tests on the base code');
        const byReport = meter && checks?.test?.basis === 'report' ? await runByReport(edits, change, meter) : null;
        return byReport ?? (testFiles ? runByFile(edits, testFiles) : []);
    });
    const applied = input.requirements.map((requirement) => applyProbeResults(requirement, results, input.overruled?.find((reading) => (0,result_requirement/* fullId */.xQ)(reading) === (0,result_requirement/* fullId */.xQ)(requirement))));
    const probed = applied.map(({ requirement }) => requirement);
    const [failures, requirements] = await (0,in_parallel/* inParallel */.H)(context.asker, (asker) => explainFailures(checks?.test ?? null, probed, openRegressions, { change, asker }), async () => (edits ? creditTests(probed, tests, edits, context) : probed));
    return {
        results,
        requirements,
        unproven: applied.flatMap(({ unproven }) => unproven),
        withdrawn: applied.flatMap(({ withdrawn }) => withdrawn),
        findings: [...vacuousTests(tests), ...failures.findings],
        cleared: failures.cleared,
    };
}
function specsToSave(results, { requirements, issues }) {
    return results.flatMap(({ fingerprint, claim, probe }) => {
        const requirement = requirements.find((each) => (0,result_requirement/* fullId */.xQ)(each) === probe?.requirement);
        const issue = issues.find(({ ref }) => ref === requirement?.issue);
        return claim && issue ? { fingerprint, issue: (0,saved/* probeIssueKey */.xt)(issue), probe: claim } : [];
    });
}


/***/ })

};
