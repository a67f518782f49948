import { z } from 'zod';
/** What a run leaves in its comment for the next. */
export declare const stateSchema: z.ZodObject<{
    ledger: z.ZodObject<{
        readAt: z.ZodString;
        seen: z.ZodNumber;
        shown: z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            fingerprint: z.ZodString;
            source: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
        bindings: z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            fingerprint: z.ZodString;
            source: z.ZodNullable<z.ZodString>;
            comment: z.ZodNumber;
            index: z.ZodNumber;
        }, z.core.$strip>>;
        measured: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    memory: z.ZodObject<{
        specs: z.ZodArray<z.ZodObject<{
            issue: z.ZodString;
            key: z.ZodString;
            specs: z.ZodArray<z.ZodObject<{
                issue: z.ZodString;
                id: z.ZodString;
                text: z.ZodString;
                quote: z.ZodString;
                core: z.ZodBoolean;
                kind: z.ZodEnum<{
                    artifact: "artifact";
                    behaviour: "behaviour";
                    constraint: "constraint";
                    coverage: "coverage";
                    "lint-clean": "lint-clean";
                    "tests-pass": "tests-pass";
                    "total-coverage": "total-coverage";
                }>;
                threshold: z.ZodNullable<z.ZodNumber>;
                amendment: z.ZodNullable<z.ZodObject<{
                    author: z.ZodString;
                    url: z.ZodString;
                }, z.core.$strip>>;
            }, z.core.$strip>>;
            notices: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        judged: z.ZodNullable<z.ZodObject<{
            key: z.ZodString;
            requirements: z.ZodArray<z.ZodObject<{
                issue: z.ZodString;
                id: z.ZodString;
                text: z.ZodString;
                quote: z.ZodString;
                core: z.ZodBoolean;
                kind: z.ZodEnum<{
                    artifact: "artifact";
                    behaviour: "behaviour";
                    constraint: "constraint";
                    coverage: "coverage";
                    "lint-clean": "lint-clean";
                    "tests-pass": "tests-pass";
                    "total-coverage": "total-coverage";
                }>;
                threshold: z.ZodNullable<z.ZodNumber>;
                amendment: z.ZodNullable<z.ZodObject<{
                    author: z.ZodString;
                    url: z.ZodString;
                }, z.core.$strip>>;
                status: z.ZodEnum<{
                    deferred: "deferred";
                    met: "met";
                    "needs-human": "needs-human";
                    "not-examined": "not-examined";
                    unmet: "unmet";
                    waived: "waived";
                }>;
                basis: z.ZodNullable<z.ZodEnum<{
                    measured: "measured";
                    ran: "ran";
                    read: "read";
                }>>;
                explanation: z.ZodString;
                evidence: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
                    kind: z.ZodLiteral<"lines">;
                    path: z.ZodString;
                    side: z.ZodEnum<{
                        base: "base";
                        head: "head";
                    }>;
                    start: z.ZodNumber;
                    end: z.ZodNumber;
                    quote: z.ZodString;
                    changed: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"counterexample">;
                    input: z.ZodString;
                    expected: z.ZodString;
                    actual: z.ZodString;
                    ran: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"changed-files">;
                    count: z.ZodNumber;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"search">;
                    text: z.ZodString;
                    glob: z.ZodNullable<z.ZodString>;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"check">;
                    check: z.ZodEnum<{
                        coverage: "coverage";
                        lint: "lint";
                        test: "test";
                    }>;
                    summary: z.ZodString;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"probe">;
                    path: z.ZodString;
                    passes: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"test">;
                    name: z.ZodString;
                }, z.core.$strip>], "kind">>;
                follow_up: z.ZodNullable<z.ZodString>;
                cause: z.ZodNullable<z.ZodEnum<{
                    github: "github";
                    internal: "internal";
                    "issue-unreadable": "issue-unreadable";
                    model: "model";
                    "no-issue": "no-issue";
                    "no-key": "no-key";
                    "not-measured": "not-measured";
                    "nothing-checkable": "nothing-checkable";
                    overridden: "overridden";
                    setup: "setup";
                    skipped: "skipped";
                    timeout: "timeout";
                    "too-large": "too-large";
                    unconfirmed: "unconfirmed";
                }>>;
                waiver: z.ZodNullable<z.ZodObject<{
                    by: z.ZodString;
                    reason: z.ZodString;
                    url: z.ZodString;
                    own: z.ZodBoolean;
                }, z.core.$strip>>;
                was: z.ZodNullable<z.ZodEnum<{
                    deferred: "deferred";
                    met: "met";
                    "needs-human": "needs-human";
                    "not-examined": "not-examined";
                    unmet: "unmet";
                    waived: "waived";
                }>>;
            }, z.core.$strip>>;
            findings: z.ZodArray<z.ZodObject<{
                kind: z.ZodEnum<{
                    "gate-edited": "gate-edited";
                    "out-of-scope": "out-of-scope";
                    regression: "regression";
                    "test-needs-update": "test-needs-update";
                    "unsupported-claim": "unsupported-claim";
                    "vacuous-test": "vacuous-test";
                    "weakened-check": "weakened-check";
                }>;
                summary: z.ZodString;
                basis: z.ZodEnum<{
                    measured: "measured";
                    ran: "ran";
                    read: "read";
                }>;
                evidence: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
                    kind: z.ZodLiteral<"lines">;
                    path: z.ZodString;
                    side: z.ZodEnum<{
                        base: "base";
                        head: "head";
                    }>;
                    start: z.ZodNumber;
                    end: z.ZodNumber;
                    quote: z.ZodString;
                    changed: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"counterexample">;
                    input: z.ZodString;
                    expected: z.ZodString;
                    actual: z.ZodString;
                    ran: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"changed-files">;
                    count: z.ZodNumber;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"search">;
                    text: z.ZodString;
                    glob: z.ZodNullable<z.ZodString>;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"check">;
                    check: z.ZodEnum<{
                        coverage: "coverage";
                        lint: "lint";
                        test: "test";
                    }>;
                    summary: z.ZodString;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"probe">;
                    path: z.ZodString;
                    passes: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"test">;
                    name: z.ZodString;
                }, z.core.$strip>], "kind">>;
            }, z.core.$strip>>;
            notRead: z.ZodArray<z.ZodObject<{
                path: z.ZodString;
                why: z.ZodEnum<{
                    binary: "binary";
                    generated: "generated";
                    "lock file": "lock file";
                    "over budget": "over budget";
                    submodule: "submodule";
                    "too large": "too large";
                }>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        proved: z.ZodNullable<z.ZodObject<{
            specs: z.ZodArray<z.ZodObject<{
                fingerprint: z.ZodString;
                key: z.ZodNullable<z.ZodString>;
                probe: z.ZodNullable<z.ZodObject<{
                    path: z.ZodString;
                    input: z.ZodString;
                    expected: z.ZodString;
                    symptom: z.ZodString;
                    names: z.ZodArray<z.ZodString>;
                }, z.core.$strip>>;
                ending: z.ZodEnum<{
                    fails: "fails";
                    fixed: "fixed";
                    refuted: "refuted";
                    unsettled: "unsettled";
                }>;
                detail: z.ZodString;
            }, z.core.$strip>>;
            proof: z.ZodObject<{
                probes: z.ZodArray<z.ZodObject<{
                    kind: z.ZodEnum<{
                        accusation: "accusation";
                        requirement: "requirement";
                    }>;
                    requirement: z.ZodNullable<z.ZodString>;
                    path: z.ZodString;
                    source: z.ZodString;
                    command: z.ZodString;
                    outcome: z.ZodEnum<{
                        fails: "fails";
                        flaky: "flaky";
                        "not-run": "not-run";
                        passes: "passes";
                        "too-strict": "too-strict";
                    }>;
                    output: z.ZodString;
                }, z.core.$strip>>;
                unproven: z.ZodArray<z.ZodObject<{
                    requirement: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strip>>;
                withdrawn: z.ZodArray<z.ZodObject<{
                    requirement: z.ZodNullable<z.ZodString>;
                    accusation: z.ZodString;
                }, z.core.$strip>>;
            }, z.core.$strip>;
            answers: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        }, z.core.$strip>>;
        described: z.ZodNullable<z.ZodObject<{
            key: z.ZodString;
            deferred: z.ZodArray<z.ZodString>;
            claims: z.ZodArray<z.ZodObject<{
                kind: z.ZodEnum<{
                    "gate-edited": "gate-edited";
                    "out-of-scope": "out-of-scope";
                    regression: "regression";
                    "test-needs-update": "test-needs-update";
                    "unsupported-claim": "unsupported-claim";
                    "vacuous-test": "vacuous-test";
                    "weakened-check": "weakened-check";
                }>;
                summary: z.ZodString;
                basis: z.ZodEnum<{
                    measured: "measured";
                    ran: "ran";
                    read: "read";
                }>;
                evidence: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
                    kind: z.ZodLiteral<"lines">;
                    path: z.ZodString;
                    side: z.ZodEnum<{
                        base: "base";
                        head: "head";
                    }>;
                    start: z.ZodNumber;
                    end: z.ZodNumber;
                    quote: z.ZodString;
                    changed: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"counterexample">;
                    input: z.ZodString;
                    expected: z.ZodString;
                    actual: z.ZodString;
                    ran: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"changed-files">;
                    count: z.ZodNumber;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"search">;
                    text: z.ZodString;
                    glob: z.ZodNullable<z.ZodString>;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"check">;
                    check: z.ZodEnum<{
                        coverage: "coverage";
                        lint: "lint";
                        test: "test";
                    }>;
                    summary: z.ZodString;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"probe">;
                    path: z.ZodString;
                    passes: z.ZodBoolean;
                }, z.core.$strip>, z.ZodObject<{
                    kind: z.ZodLiteral<"test">;
                    name: z.ZodString;
                }, z.core.$strip>], "kind">>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        repaired: z.ZodNullable<z.ZodObject<{
            key: z.ZodString;
            repair: z.ZodObject<{
                stop: z.ZodEnum<{
                    "cost-spent": "cost-spent";
                    "gave-up": "gave-up";
                    "max-iterations": "max-iterations";
                    "model-fault": "model-fault";
                    "near-identical": "near-identical";
                    oscillation: "oscillation";
                    plateau: "plateau";
                    "target-reached": "target-reached";
                    "time-spent": "time-spent";
                    "trivial-changes": "trivial-changes";
                }>;
                reason: z.ZodString;
                rounds: z.ZodArray<z.ZodObject<{
                    number: z.ZodNumber;
                    gates: z.ZodArray<z.ZodObject<{
                        name: z.ZodString;
                        passed: z.ZodBoolean;
                        summary: z.ZodString;
                    }, z.core.$strip>>;
                    score: z.ZodNullable<z.ZodNumber>;
                    scores: z.ZodArray<z.ZodObject<{
                        criterion: z.ZodString;
                        score: z.ZodNumber;
                    }, z.core.$strip>>;
                    defects: z.ZodArray<z.ZodString>;
                }, z.core.$strip>>;
                best: z.ZodNullable<z.ZodNumber>;
                patch: z.ZodNullable<z.ZodString>;
                assurance: z.ZodNullable<z.ZodEnum<{
                    "broke-nothing": "broke-nothing";
                    "coverage-gained": "coverage-gained";
                    "fails-before-passes-now": "fails-before-passes-now";
                    untested: "untested";
                }>>;
                fixes: z.ZodArray<z.ZodString>;
                pinned_tests: z.ZodArray<z.ZodString>;
                suggestions: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    start: z.ZodNumber;
                    end: z.ZodNumber;
                    lines: z.ZodArray<z.ZodString>;
                }, z.core.$strip>>;
                cost: z.ZodNullable<z.ZodNumber>;
            }, z.core.$strip>;
        }, z.core.$strip>>;
        history: z.ZodNullable<z.ZodObject<{
            tree: z.ZodString;
            now: z.ZodRecord<z.ZodString, z.ZodEnum<{
                deferred: "deferred";
                met: "met";
                "needs-human": "needs-human";
                "not-examined": "not-examined";
                unmet: "unmet";
                waived: "waived";
            }>>;
            before: z.ZodRecord<z.ZodString, z.ZodEnum<{
                deferred: "deferred";
                met: "met";
                "needs-human": "needs-human";
                "not-examined": "not-examined";
                unmet: "unmet";
                waived: "waived";
            }>>;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    baseline: z.ZodNullable<z.ZodObject<{
        pins: z.ZodArray<z.ZodObject<{
            issue: z.ZodObject<{
                ref: z.ZodString;
                title: z.ZodString;
                body: z.ZodString;
                url: z.ZodNullable<z.ZodString>;
                amendments: z.ZodArray<z.ZodObject<{
                    author: z.ZodString;
                    url: z.ZodString;
                    text: z.ZodString;
                }, z.core.$strip>>;
                link: z.ZodEnum<{
                    closes: "closes";
                    named: "named";
                    part: "part";
                }>;
                pinned: z.ZodBoolean;
                confidential: z.ZodBoolean;
                subIssues: z.ZodNullable<z.ZodObject<{
                    completed: z.ZodNumber;
                    total: z.ZodNumber;
                }, z.core.$strip>>;
            }, z.core.$strip>;
            key: z.ZodString;
            since: z.ZodString;
        }, z.core.$strip>>;
        description: z.ZodString;
        inScope: z.ZodArray<z.ZodString>;
        narrowed: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>;
    measurement: z.ZodNullable<z.ZodObject<{
        trees: z.ZodString;
        settings: z.ZodString;
        checks: z.ZodObject<{
            test: z.ZodNullable<z.ZodObject<{
                status: z.ZodEnum<{
                    "already-failing": "already-failing";
                    failed: "failed";
                    "not-measured": "not-measured";
                    passed: "passed";
                }>;
                basis: z.ZodNullable<z.ZodEnum<{
                    "exit-code": "exit-code";
                    report: "report";
                }>>;
                summary: z.ZodString;
                command: z.ZodNullable<z.ZodString>;
                exit_code: z.ZodNullable<z.ZodNumber>;
                output: z.ZodString;
                totals: z.ZodNullable<z.ZodObject<{
                    passed: z.ZodNumber;
                    failed: z.ZodNumber;
                    skipped: z.ZodNumber;
                }, z.core.$strip>>;
                newly_failing: z.ZodArray<z.ZodObject<{
                    name: z.ZodString;
                    message: z.ZodString;
                }, z.core.$strip>>;
                already_failing: z.ZodArray<z.ZodString>;
                fixed: z.ZodArray<z.ZodString>;
                added: z.ZodArray<z.ZodString>;
                vanished: z.ZodArray<z.ZodString>;
                newly_skipped: z.ZodArray<z.ZodString>;
                flaky: z.ZodArray<z.ZodString>;
            }, z.core.$strip>>;
            lint: z.ZodNullable<z.ZodObject<{
                status: z.ZodEnum<{
                    "already-failing": "already-failing";
                    failed: "failed";
                    "not-measured": "not-measured";
                    passed: "passed";
                }>;
                basis: z.ZodNullable<z.ZodEnum<{
                    "exit-code": "exit-code";
                    report: "report";
                }>>;
                summary: z.ZodString;
                command: z.ZodNullable<z.ZodString>;
                exit_code: z.ZodNullable<z.ZodNumber>;
                output: z.ZodString;
                new_findings: z.ZodArray<z.ZodObject<{
                    path: z.ZodNullable<z.ZodString>;
                    line: z.ZodNullable<z.ZodNumber>;
                    rule: z.ZodString;
                    message: z.ZodString;
                }, z.core.$strip>>;
                newly_suppressed: z.ZodNumber;
            }, z.core.$strip>>;
            coverage: z.ZodNullable<z.ZodObject<{
                status: z.ZodEnum<{
                    "already-failing": "already-failing";
                    failed: "failed";
                    "not-measured": "not-measured";
                    passed: "passed";
                }>;
                basis: z.ZodNullable<z.ZodEnum<{
                    "exit-code": "exit-code";
                    report: "report";
                }>>;
                summary: z.ZodString;
                command: z.ZodNullable<z.ZodString>;
                exit_code: z.ZodNullable<z.ZodNumber>;
                output: z.ZodString;
                percent: z.ZodNullable<z.ZodNumber>;
                minimum: z.ZodNullable<z.ZodNumber>;
                total_percent: z.ZodNullable<z.ZodNumber>;
                uncovered: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    lines: z.ZodArray<z.ZodNumber>;
                }, z.core.$strip>>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type State = z.infer<typeof stateSchema>;
export declare const NO_STATE: State;
/** Each gives up more than the one before. What protects the gate goes last. */
export declare const SHRINKING: ((state: State) => State)[];
