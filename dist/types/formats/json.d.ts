import type { z } from 'zod';
export declare function parseJson(text: string): unknown;
/** Readers validate one record at a time: the first bad one ends the read, and no copy of the whole report is made. */
export declare function validated<T>(schema: z.ZodType<T>, value: unknown, format: string): T;
export declare function isObject(value: unknown): value is Record<string, unknown>;
