import { z } from 'zod';
import { type GitHub, type Purpose } from './client.js';
/** The fields of an issue, a pull request or a comment that `textAt` needs. */
export declare const EDITABLE = "id body lastEditedAt";
export declare const editable: z.ZodObject<{
    id: z.ZodString;
    body: z.ZodString;
    lastEditedAt: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export declare function isBefore(time: string, moment: string): boolean;
/** The text as it stood just before a moment. Null if that revision was deleted or is no longer kept. */
export declare function textAt(github: GitHub, { id, body, lastEditedAt }: z.infer<typeof editable>, moment: string, purpose: Purpose): Promise<string | null>;
