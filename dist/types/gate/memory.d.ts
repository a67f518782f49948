import { z } from 'zod';
/** What one run hands to the next. Each `key` is a digest of everything that its part depends on. */
export declare const memorySchema: z.ZodObject<{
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
export type Memory = z.infer<typeof memorySchema>;
export declare const NO_MEMORY: Memory;
