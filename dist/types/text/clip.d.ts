/** At most about `limit` characters: the start and the end, where errors and summaries are. */
export declare function clipMiddle(text: string, limit: number): string;
export declare function clipEnd(text: string, limit: number): string;
export declare function count(number: number, noun: string): string;
