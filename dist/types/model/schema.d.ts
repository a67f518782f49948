import { z } from 'zod';
import type { JsonSchema } from './model.js';
/** The part of JSON Schema that replies use. */
export interface Shape {
    type?: string | string[];
    description?: string;
    enum?: unknown[];
    const?: unknown;
    anyOf?: Shape[];
    items?: Shape;
    properties?: Record<string, Shape>;
    required?: string[];
    minimum?: number;
    maximum?: number;
}
/** In the dialect that servers with structured output share. */
export declare function toJsonSchema(schema: z.ZodType): JsonSchema & Shape;
/** As a TypeScript type, which takes far fewer tokens than JSON Schema. */
export declare function describeShape(shape: Shape): string;
export declare function keysOf(shape: Shape): string[];
/** Models write `Needs_Human` for `needs-human`. */
export declare function mendEnums(value: unknown, shape: Shape): unknown;
