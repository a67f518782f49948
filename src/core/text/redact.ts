export const MASK = '[redacted]';
// Shorter values, such as a local server's placeholder key, would mask ordinary words.
export const MIN_SECRET_LENGTH = 8;

const TOKEN_SHAPES = [
  /ghs_[\w.-]{36,}/,
  /gh[opur]_[A-Za-z0-9]{36,}/,
  /github_pat_\w{50,}/,
  /\bsk-(?:ant|proj|svcacct)-[\w-]{20,}/,
  /\bsk-[A-Za-z0-9]{40,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\bxox[abprs]-[A-Za-z0-9-]{20,}/,
  /\bnpm_[A-Za-z0-9]{36}/,
  // The key's lines may have line numbers before them, or be inside a JSON string.
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:[A-Za-z0-9+/=\s|\\]|-(?!-)){40,20000}(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/,
];
const ANY_TOKEN = new RegExp(TOKEN_SHAPES.map((shape) => shape.source).join('|'), 'g');

export type Redact = (text: string) => string;

/** Masks the given secrets, their common encodings, and anything shaped like a well-known token. */
export function redactor(secrets: (string | undefined)[]): Redact {
  const forms = secrets
    .filter((secret): secret is string => secret !== undefined && secret.length >= MIN_SECRET_LENGTH)
    .flatMap((secret) => [secret, encodeURIComponent(secret), base64(secret), base64(`x-access-token:${secret}`)])
    .toSorted((a, b) => b.length - a.length);
  return (text) => forms.reduce((masked, form) => masked.replaceAll(form, MASK), text).replace(ANY_TOKEN, MASK);
}

/** Redacts every string of a JSON value. */
export function redactAll<T>(value: T, redact: Redact): T {
  return JSON.parse(JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? redact(part) : part))) as T;
}

function base64(text: string): string {
  return Buffer.from(text)
    .toString('base64')
    .replace(/={1,2}$/, '');
}

const SECRET_NAME = /(?:(?:^|[_-])(?:KEY|CREDENTIALS?)|TOKEN|SECRET|PASSWORD|PASSWD|APIKEY|TOKEN_BEDROCK)$/i;
const PASSWORD_IN_URL = /^\w+:\/\/[^\s:/@]*:([^\s@/]+)@/;
// Common passwords of test databases. Masking these would hide ordinary words in the issue and the code.
const COMMON_TEST_PASSWORD = /^(?:password|postgres|changeme)$/i;

/** The values that are named like secrets, and the passwords inside URLs. */
export function secretsIn(variables: Record<string, string | undefined>): string[] {
  return Object.entries(variables).flatMap(([name, value = '']) => {
    const secret = SECRET_NAME.test(name) ? value.trim() : PASSWORD_IN_URL.exec(value)?.[1];
    return secret && !COMMON_TEST_PASSWORD.test(secret) ? [secret] : [];
  });
}
