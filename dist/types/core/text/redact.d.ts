export declare const MASK = "[redacted]";
export declare const MIN_SECRET_LENGTH = 8;
export type Redact = (text: string) => string;
/** Masks the given secrets, their common encodings, and anything shaped like a well-known token. */
export declare function redactor(secrets: (string | undefined)[]): Redact;
/** Redacts every string of a JSON value. */
export declare function redactAll<T>(value: T, redact: Redact): T;
/** The values that are named like secrets, and the passwords inside URLs. */
export declare function secretsIn(variables: Record<string, string | undefined>): string[];
