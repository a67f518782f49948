import { z } from 'zod';
declare const entrySchema: z.ZodObject<{
    purpose: z.ZodString;
    subject: z.ZodString;
    occurrence: z.ZodNumber;
    turn: z.ZodNumber;
    model: z.ZodString;
    date: z.ZodString;
    text: z.ZodString;
    tool_calls: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        arguments: z.ZodUnknown;
    }, z.core.$strip>>;
    usage: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cache_read: z.ZodNumber;
        cache_write: z.ZodNumber;
    }, z.core.$strip>;
}, z.core.$strip>;
export type Entry = z.infer<typeof entrySchema>;
/** Throws a SetupError that names `setting`. A file to record into need not exist yet. */
export declare function readRecording(path: string, setting: 'record' | 'replay'): Entry[];
export declare function writeRecording(path: string, replies: Entry[]): void;
export {};
