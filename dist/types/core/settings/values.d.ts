import { z } from 'zod';
export declare const text: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>;
export declare const flag: z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>;
export declare function number(range: z.ZodNumber, unit?: string): z.ZodPreprocess<z.ZodNumber, unknown>;
export declare function choice<const T extends readonly [string, ...string[]]>(values: T): z.ZodPreprocess<z.ZodEnum<{ [k in T[number]]: k; } extends infer T_1 ? { [k in keyof T_1]: T_1[k]; } : never>, unknown>;
/** A YAML list, or text with commas or line breaks between the items. */
export declare function list<T extends z.ZodType>(item: T): z.ZodPreprocess<z.ZodArray<T>, unknown>;
/** An input of several lines is often written as a YAML list, whose dashes and quotes then reach us. */
export declare const globs: z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodTransform<string, string>>>, unknown>;
export declare const prices: z.ZodPreprocess<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodString, z.ZodTransform<{
    model: string | null;
    input: number;
    output: number;
}, string>>>, unknown>, unknown>;
declare const criterion: z.ZodObject<{
    name: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>;
    weight: z.ZodPreprocess<z.ZodNumber, unknown>;
    description: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
}, z.core.$strict>;
export type Criterion = z.output<typeof criterion>;
/** A YAML or JSON list, or the short form `correctness=10, style=2`. */
export declare const criteria: z.ZodPreprocess<z.ZodArray<z.ZodObject<{
    name: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>;
    weight: z.ZodPreprocess<z.ZodNumber, unknown>;
    description: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>>;
}, z.core.$strict>>, unknown>;
/** What stands before the number in a ticket's key. */
export declare const keyPrefixes: z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>>, unknown>;
export declare const rules: z.ZodArray<z.ZodPreprocess<z.ZodObject<{
    text: z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodString>;
    paths: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>]>, z.ZodString>, z.ZodTransform<string, string>>>, unknown>>;
    core: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodPipe<z.ZodString, z.ZodCodec<z.ZodString, z.ZodBoolean>>]>>;
}, z.core.$strict>, unknown>>;
/** A number of megabytes, or a size such as `512MB` or `4G`. */
export declare const megabytes: z.ZodPreprocess<z.ZodNumber, unknown>;
export {};
