export interface Settings {
  standardShipping: number;
  expressShipping: number;
}

type Env = Record<string, string | undefined>;

function cents(env: Env, name: string, fallback: number): number {
  const text = env[name];
  if (text === undefined) return fallback;
  if (!/^\d+$/.test(text)) throw new Error(`${name} must be a whole number of cents`);
  return Number(text);
}

export function loadSettings(env: Env): Settings {
  return {
    standardShipping: cents(env, 'STANDARD_SHIPPING_CENTS', 495),
    expressShipping: cents(env, 'EXPRESS_SHIPPING_CENTS', 1295),
  };
}
