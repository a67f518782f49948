const SECRET_NAME = /(?:(?:^|[_-])(?:KEY|CREDENTIALS?)|TOKEN|SECRET|PASSWORD|PASSWD|APIKEY)$/i;
const PASSWORD_IN_URL = /^\w+:\/\/[^\s:/@]*:([^\s@/]+)@/;
// What a throwaway database is given. Masking these would hide ordinary words of the issue and the code.
const STOCK_PASSWORD = /^(?:password|postgres|changeme)$/i;

/** The values that are named like secrets, and the passwords inside URLs. */
export function secretsIn(variables: Record<string, string | undefined>): string[] {
  return Object.entries(variables).flatMap(([name, value = '']) => {
    const secret = SECRET_NAME.test(name) ? value.trim() : PASSWORD_IN_URL.exec(value)?.[1];
    return secret && !STOCK_PASSWORD.test(secret) ? [secret] : [];
  });
}
