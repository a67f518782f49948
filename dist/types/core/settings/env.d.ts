export type Env = Record<string, string | undefined>;
/** The first of these that is set. A workflow passes a secret that is not set as empty text. */
export declare function variable(env: Env, ...names: (string | undefined)[]): string | undefined;
