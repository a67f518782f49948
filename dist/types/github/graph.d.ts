import { z } from 'zod';
/** A connection's nodes. Those that the token may not read arrive as null and are left out. */
export declare function nodes<T>(item: z.ZodType<T>): z.ZodPipe<z.ZodArray<z.ZodNullable<z.ZodType<T, unknown, z.core.$ZodTypeInternals<T, unknown>>>>, z.ZodTransform<(T & ({} | undefined))[], (T | null)[]>>;
export declare const pageInfo: z.ZodObject<{
    hasNextPage: z.ZodBoolean;
    endCursor: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
/** A login in REST's spelling, where an app's ends in `[bot]`; null for a deleted account. */
export declare const actor: z.ZodPipe<z.ZodNullable<z.ZodObject<{
    __typename: z.ZodString;
    login: z.ZodString;
}, z.core.$strip>>, z.ZodTransform<string | null, {
    __typename: string;
    login: string;
} | null>>;
export declare const ACTOR = "{ __typename login }";
export declare function isBot(login: string | null): boolean;
export interface IssueName {
    owner: string;
    repo: string;
    number: number;
}
export declare const CLOSING_ISSUES = "closingIssuesReferences(first: 50) { nodes { number repository { name owner { login } } } }";
export declare const closingIssues: z.ZodPipe<z.ZodNullable<z.ZodObject<{
    nodes: z.ZodPipe<z.ZodArray<z.ZodNullable<z.ZodType<IssueName, unknown, z.core.$ZodTypeInternals<IssueName, unknown>>>>, z.ZodTransform<IssueName[], (IssueName | null)[]>>;
}, z.core.$strip>>, z.ZodTransform<IssueName[], {
    nodes: IssueName[];
} | null>>;
export declare const commitId: z.ZodString;
