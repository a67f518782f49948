/** Untrusted text for a terminal or a CI log: it can neither move the cursor nor issue a workflow command. */
export declare function logSafe(text: string): string;
