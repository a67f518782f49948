export declare function printJson(value: unknown): void;
/** Goes to standard error, so that standard output holds the result alone. */
export declare function progress(message: string): void;
/** Honours NO_COLOR and FORCE_COLOR. */
export declare function wantsColour(): boolean;
