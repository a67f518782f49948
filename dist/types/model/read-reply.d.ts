import { z } from 'zod';
import { type Shape } from './schema.js';
export type Reading<T> = {
    ok: true;
    value: T;
} | {
    ok: false;
    problem: string;
};
/** Some chat templates open the block themselves, so that only its end is in the reply. */
export declare function withoutThinking(text: string): string;
export declare function readText(reply: string): Reading<string>;
export declare function readJson<T>(reply: string, schema: z.ZodType<T>, shape: Shape): Reading<T>;
