/** Visits the lines that are not blank, trimmed, without holding them all at once as `split` would. */
export declare function forEachLine(text: string, visit: (line: string) => void): void;
