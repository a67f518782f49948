/** Keeps the words and drops what a copyist changes: case, spacing, Markdown marks and the style of quotes. */
export declare function comparable(text: string): string;
/** An ellipsis stands for words left out, and so does the mask that the model saw in place of a secret. */
export declare function piecesOf(quotation: string): string[];
/** A test of whether `source` says a quotation. */
export declare function quotedIn(source: string): (quotation: string) => boolean;
