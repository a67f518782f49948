/** Wraps untrusted text. The tag holds a digest of the text, so the text cannot close it. */
export declare function section(name: string, text: string): string;
/** Ends every system prompt. */
export declare function groundRules(today: string): string;
