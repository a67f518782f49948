/** A short, collision-resistant name for any JSON value, whatever the order of its keys. */
export declare function digest(value: unknown): string;
