/** Untrusted prose as one line of Markdown that shows its words and code spans, and does nothing else. */
export declare function inert(text: string): string;
/** Untrusted text as one code span. Line breaks and invisible characters are spelled out. */
export declare function inlineCode(text: string): string;
/** A block that holds `text` exactly. `info` is ours, never a user's. */
export declare function fence(text: string, info: string): string;
/** One line of our Markdown as a table cell, where a pipe ends the cell even inside code. */
export declare function cell(markdown: string): string;
