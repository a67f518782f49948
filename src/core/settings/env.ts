export type Env = Record<string, string | undefined>;

/** The first of these that is set. A workflow passes a secret that is not set as empty text. */
export function variable(env: Env, ...names: (string | undefined)[]): string | undefined {
  return names.map((name) => name && env[name]?.trim()).find(Boolean);
}
