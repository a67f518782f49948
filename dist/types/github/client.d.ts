import { Octokit } from '@octokit/rest';
import { z } from 'zod';
export interface Host {
    serverUrl: string;
    apiUrl: string;
    graphqlUrl?: string | undefined;
    token: string | undefined;
}
export interface RepositoryName {
    owner: string;
    repo: string;
}
/** A connection to one repository. */
export interface GitHub {
    host: Host;
    home: RepositoryName;
    octokit: Octokit;
}
/** What a request is for, in the words of a message: "could not read #42; grant issues: read". */
export interface Purpose {
    to: string;
    needs: `${string}: ${'read' | 'write'}`;
}
export declare class GitHubError extends Error {
    name: string;
    readonly status: number;
    readonly remedy: string;
    constructor(purpose: Purpose, status: number, detail: string);
}
export declare function connect(host: Host, home: RepositoryName): GitHub;
export declare function fullName({ owner, repo }: RepositoryName): string;
export declare function sameName(one: string, other: string): boolean;
export declare function repositoryUrl({ host, home }: GitHub): string;
/** The validated body of a REST answer; anything else is a GitHubError. */
export declare function answer<T>(purpose: Purpose, schema: z.ZodType<T>, request: Promise<{
    data: unknown;
}>): Promise<T>;
export declare function allPages<T>(purpose: Purpose, item: z.ZodType<T>, request: (page: {
    page: number;
    per_page: number;
}) => Promise<{
    data: unknown;
}>): Promise<T[]>;
/** GraphQL fails with status 200 and a null, which must not read as "there is none". Only a list may lack an item. */
export declare function query<T>({ octokit, host }: GitHub, purpose: Purpose, schema: z.ZodType<T>, request: {
    query: string;
    variables: Record<string, unknown>;
}): Promise<T>;
/** Null when GitHub answers with one of these statuses. */
export declare function unless<T>(statuses: number[], request: Promise<T>): Promise<T | null>;
/** GitHub has no idempotency key, so after a failure this looks before it creates again. Null if it had landed. */
export declare function createOnce<T>(create: () => Promise<T>, landed: () => Promise<boolean>): Promise<T | null>;
