import { z } from 'zod';
import type { Behaviour } from './behaviour.js';
/** A generated test that was valid. It is not changed after it has run on head. */
declare const probeSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type Probe = z.infer<typeof probeSchema>;
declare const appProblemSchema: z.ZodObject<{
    summary: z.ZodString;
    log: z.ZodString;
}, z.core.$strip>;
export type AppProblem = z.infer<typeof appProblemSchema>;
export declare const proofSchema: z.ZodObject<{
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
    scenarios: z.ZodOptional<z.ZodArray<z.ZodObject<{
        requirement: z.ZodString;
        path: z.ZodString;
        scenario: z.ZodObject<{
            summary: z.ZodString;
            width: z.ZodDefault<z.ZodEnum<{
                desktop: "desktop";
                phone: "phone";
            }>>;
            setup: z.ZodDefault<z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
                do: z.ZodLiteral<"goto">;
                path: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"reload">;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"scroll">;
                to: z.ZodEnum<{
                    bottom: "bottom";
                    top: "top";
                }>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"click">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                how: z.ZodOptional<z.ZodEnum<{
                    double: "double";
                    right: "right";
                }>>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"hover">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"fill">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"select">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"press">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
                key: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"upload">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                file: z.ZodString;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"remember">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                as: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"request">;
                method: z.ZodDefault<z.ZodEnum<{
                    DELETE: "DELETE";
                    GET: "GET";
                    HEAD: "HEAD";
                    OPTIONS: "OPTIONS";
                    PATCH: "PATCH";
                    POST: "POST";
                    PUT: "PUT";
                }>>;
                path: z.ZodString;
                headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                login: z.ZodOptional<z.ZodString>;
                json: z.ZodOptional<z.ZodJSONSchema>;
                form: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                body: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                remember: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                times: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-visible">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-absent">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-count">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                equals: z.ZodNumber;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-state">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                is: z.ZodEnum<{
                    checked: "checked";
                    disabled: "disabled";
                    enabled: "enabled";
                    focused: "focused";
                    "in-window": "in-window";
                    unchecked: "unchecked";
                }>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-order">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
                texts: z.ZodArray<z.ZodString>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-position">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                is: z.ZodEnum<{
                    above: "above";
                    below: "below";
                    "clear-of": "clear-of";
                    "left-of": "left-of";
                    "right-of": "right-of";
                }>;
                of: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-text">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-value">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-attribute">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                name: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-style">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                name: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-url">;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-response">;
                status: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
                headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                json: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
                order: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strict>], "do">>>;
            reach: z.ZodDefault<z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
                do: z.ZodLiteral<"goto">;
                path: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"reload">;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"scroll">;
                to: z.ZodEnum<{
                    bottom: "bottom";
                    top: "top";
                }>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"click">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                how: z.ZodOptional<z.ZodEnum<{
                    double: "double";
                    right: "right";
                }>>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"hover">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"fill">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"select">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"press">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
                key: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"upload">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                file: z.ZodString;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"remember">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                as: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"request">;
                method: z.ZodDefault<z.ZodEnum<{
                    DELETE: "DELETE";
                    GET: "GET";
                    HEAD: "HEAD";
                    OPTIONS: "OPTIONS";
                    PATCH: "PATCH";
                    POST: "POST";
                    PUT: "PUT";
                }>>;
                path: z.ZodString;
                headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                login: z.ZodOptional<z.ZodString>;
                json: z.ZodOptional<z.ZodJSONSchema>;
                form: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                body: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                remember: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                times: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-visible">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-absent">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-count">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                equals: z.ZodNumber;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-state">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                is: z.ZodEnum<{
                    checked: "checked";
                    disabled: "disabled";
                    enabled: "enabled";
                    focused: "focused";
                    "in-window": "in-window";
                    unchecked: "unchecked";
                }>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-order">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
                texts: z.ZodArray<z.ZodString>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-position">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                is: z.ZodEnum<{
                    above: "above";
                    below: "below";
                    "clear-of": "clear-of";
                    "left-of": "left-of";
                    "right-of": "right-of";
                }>;
                of: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-text">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-value">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-attribute">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                name: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-style">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                name: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-url">;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-response">;
                status: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
                headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                json: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
                order: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strict>], "do">>>;
            effect: z.ZodDefault<z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
                do: z.ZodLiteral<"goto">;
                path: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"reload">;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"scroll">;
                to: z.ZodEnum<{
                    bottom: "bottom";
                    top: "top";
                }>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"click">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                how: z.ZodOptional<z.ZodEnum<{
                    double: "double";
                    right: "right";
                }>>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"hover">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"fill">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"select">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"press">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
                key: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"upload">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                file: z.ZodString;
                value: z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"remember">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                as: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"request">;
                method: z.ZodDefault<z.ZodEnum<{
                    DELETE: "DELETE";
                    GET: "GET";
                    HEAD: "HEAD";
                    OPTIONS: "OPTIONS";
                    PATCH: "PATCH";
                    POST: "POST";
                    PUT: "PUT";
                }>>;
                path: z.ZodString;
                headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                login: z.ZodOptional<z.ZodString>;
                json: z.ZodOptional<z.ZodJSONSchema>;
                form: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                body: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                remember: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                times: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-visible">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-absent">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-count">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                equals: z.ZodNumber;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-state">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                is: z.ZodEnum<{
                    checked: "checked";
                    disabled: "disabled";
                    enabled: "enabled";
                    focused: "focused";
                    "in-window": "in-window";
                    unchecked: "unchecked";
                }>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-order">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
                texts: z.ZodArray<z.ZodString>;
            }, z.core.$strict>, z.ZodObject<{
                do: z.ZodLiteral<"expect-position">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                is: z.ZodEnum<{
                    above: "above";
                    below: "below";
                    "clear-of": "clear-of";
                    "left-of": "left-of";
                    "right-of": "right-of";
                }>;
                of: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-text">;
                on: z.ZodOptional<z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-value">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-attribute">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                name: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-style">;
                on: z.ZodObject<{
                    role: z.ZodOptional<z.ZodString>;
                    name: z.ZodOptional<z.ZodString>;
                    label: z.ZodOptional<z.ZodString>;
                    text: z.ZodOptional<z.ZodString>;
                    css: z.ZodOptional<z.ZodString>;
                    has: z.ZodOptional<z.ZodString>;
                    nth: z.ZodOptional<z.ZodNumber>;
                    within: z.ZodOptional<z.ZodObject<{
                        role: z.ZodOptional<z.ZodString>;
                        name: z.ZodOptional<z.ZodString>;
                        label: z.ZodOptional<z.ZodString>;
                        text: z.ZodOptional<z.ZodString>;
                        css: z.ZodOptional<z.ZodString>;
                        has: z.ZodOptional<z.ZodString>;
                        nth: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strict>>;
                }, z.core.$strict>;
                name: z.ZodString;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-url">;
            }, z.core.$strict>, z.ZodObject<{
                contains: z.ZodOptional<z.ZodString>;
                lacks: z.ZodOptional<z.ZodString>;
                equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
                do: z.ZodLiteral<"expect-response">;
                status: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
                headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>>;
                json: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
                order: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strict>], "do">>>;
            looks: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        }, z.core.$strip>;
        outcome: z.ZodEnum<{
            fails: "fails";
            looks: "looks";
            "not-run": "not-run";
            passes: "passes";
            undecided: "undecided";
        }>;
        detail: z.ZodString;
        edge_case: z.ZodOptional<z.ZodLiteral<true>>;
        absent: z.ZodOptional<z.ZodObject<{
            text: z.ZodString;
            glob: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
        before: z.ZodNullable<z.ZodObject<{
            failures: z.ZodArray<z.ZodObject<{
                step: z.ZodNumber;
                kind: z.ZodEnum<{
                    error: "error";
                    invisible: "invisible";
                    mismatch: "mismatch";
                    missing: "missing";
                }>;
                actual: z.ZodString;
            }, z.core.$strip>>;
            shown: z.ZodString;
            page: z.ZodString;
            screenshot: z.ZodNullable<z.ZodString>;
            blocked: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        after: z.ZodNullable<z.ZodObject<{
            failures: z.ZodArray<z.ZodObject<{
                step: z.ZodNumber;
                kind: z.ZodEnum<{
                    error: "error";
                    invisible: "invisible";
                    mismatch: "mismatch";
                    missing: "missing";
                }>;
                actual: z.ZodString;
            }, z.core.$strip>>;
            shown: z.ZodString;
            page: z.ZodString;
            screenshot: z.ZodNullable<z.ZodString>;
            blocked: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
    }, z.core.$strip>>>;
    app: z.ZodOptional<z.ZodObject<{
        summary: z.ZodString;
        log: z.ZodString;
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
export type Proof = z.infer<typeof proofSchema>;
/** Notices that say when nothing was run, which a reader would otherwise find only among the details. */
export declare function proofNotices(proof: Proof | null, behaviour: Behaviour | null): string[];
export {};
