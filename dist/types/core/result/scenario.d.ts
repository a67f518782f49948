import { z } from 'zod';
import type { Spec } from './requirement.js';
export declare const MAX_STEPS = 40;
export declare const MAX_VISITS = 8;
declare const target: z.ZodObject<{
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
export type Target = z.infer<typeof target>;
declare const textRules: {
    contains: z.ZodOptional<z.ZodString>;
    lacks: z.ZodOptional<z.ZodString>;
    equals: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>>;
};
export type TextRules = z.infer<z.ZodObject<typeof textRules>>;
declare const stepSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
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
}, z.core.$strict>], "do">;
export type Step = z.infer<typeof stepSchema>;
export type StepOf<Name extends Step['do']> = Extract<Step, {
    do: Name;
}>;
export declare const stepsSchema: z.ZodDefault<z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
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
declare const PHASES: readonly ['setup', 'reach', 'effect'];
export type Phase = (typeof PHASES)[number];
export declare const scenarioSchema: z.ZodObject<{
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
export type Scenario = z.infer<typeof scenarioSchema>;
export declare function stepsOf(scenario: Scenario): {
    phase: Phase;
    step: Step;
}[];
/** The part of the scenario in which a run first failed. Null if it passed. */
export declare function failedPhase(scenario: Scenario, { failures: [first] }: {
    failures: StepFailure[];
}): Phase | null;
export declare function scenarioPath({ issue, id }: Spec): string;
export declare function scenarioSource(scenario: Scenario): string;
type Visit = StepOf<'goto' | 'request'>;
/** Pages and endpoints to request after `setup`, in order to compare them before and after a change. */
export declare const tourSchema: z.ZodObject<{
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
    visits: z.ZodPipe<z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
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
    }, z.core.$strict>], "do">>, z.ZodTransform<Visit[], ({
        do: "goto";
        path: string;
    } | {
        do: "reload";
    } | {
        do: "scroll";
        to: "bottom" | "top";
    } | {
        do: "click";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        how?: "double" | "right" | undefined;
    } | {
        do: "hover";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
    } | {
        do: "fill";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        value: string;
    } | {
        do: "select";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        value: string;
    } | {
        do: "press";
        on?: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        } | undefined;
        key: string;
    } | {
        do: "upload";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        file: string;
        value: string;
    } | {
        do: "remember";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        as: string;
    } | {
        do: "request";
        method: "DELETE" | "GET" | "HEAD" | "OPTIONS" | "PATCH" | "POST" | "PUT";
        path: string;
        headers?: Record<string, string> | undefined;
        login?: string | undefined;
        json?: z.JSONType | undefined;
        form?: Record<string, string> | undefined;
        body?: string | undefined;
        remember?: Record<string, string> | undefined;
        times?: number | undefined;
    } | {
        do: "expect-visible";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
    } | {
        do: "expect-absent";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
    } | {
        do: "expect-count";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        equals: number;
    } | {
        do: "expect-state";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        is: "checked" | "disabled" | "enabled" | "focused" | "in-window" | "unchecked";
    } | {
        do: "expect-order";
        on?: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        } | undefined;
        texts: string[];
    } | {
        do: "expect-position";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        is: "above" | "below" | "clear-of" | "left-of" | "right-of";
        of: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
    } | {
        contains?: string | undefined;
        lacks?: string | undefined;
        equals?: string | undefined;
        do: "expect-text";
        on?: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        } | undefined;
    } | {
        contains?: string | undefined;
        lacks?: string | undefined;
        equals?: string | undefined;
        do: "expect-value";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
    } | {
        contains?: string | undefined;
        lacks?: string | undefined;
        equals?: string | undefined;
        do: "expect-attribute";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        name: string;
    } | {
        contains?: string | undefined;
        lacks?: string | undefined;
        equals?: string | undefined;
        do: "expect-style";
        on: {
            role?: string | undefined;
            name?: string | undefined;
            label?: string | undefined;
            text?: string | undefined;
            css?: string | undefined;
            has?: string | undefined;
            nth?: number | undefined;
            within?: {
                role?: string | undefined;
                name?: string | undefined;
                label?: string | undefined;
                text?: string | undefined;
                css?: string | undefined;
                has?: string | undefined;
                nth?: number | undefined;
            } | undefined;
        };
        name: string;
    } | {
        contains?: string | undefined;
        lacks?: string | undefined;
        equals?: string | undefined;
        do: "expect-url";
    } | {
        contains?: string | undefined;
        lacks?: string | undefined;
        equals?: string | undefined;
        do: "expect-response";
        status?: string | number | undefined;
        headers?: Record<string, string> | undefined;
        json?: Record<string, z.JSONType> | undefined;
        order?: string[] | undefined;
    })[]>>;
}, z.core.$strip>;
export type Tour = z.infer<typeof tourSchema>;
export declare function isExpectation(each: Step): boolean;
/** An expectation of the effect. Only such a step can tell the two sides apart: a click fails wherever a button is new. */
export declare function isClaim(each: {
    phase: Phase;
    step: Step;
} | undefined): boolean;
export declare function needsBrowser(steps: Step[]): boolean;
declare const failureSchema: z.ZodObject<{
    step: z.ZodNumber;
    kind: z.ZodEnum<{
        error: "error";
        invisible: "invisible";
        mismatch: "mismatch";
        missing: "missing";
    }>;
    actual: z.ZodString;
}, z.core.$strip>;
export type StepFailure = z.infer<typeof failureSchema>;
/** What a scenario did on one side of the change. */
declare const sideSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type ScenarioSide = z.infer<typeof sideSchema>;
export declare const scenarioResultSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type ScenarioResult = z.infer<typeof scenarioResultSchema>;
/** JPEG files in base64, by the digest of their content. */
export type Screenshots = Record<string, string>;
export {};
