import type { CitedLines, Status } from '../result.js';
/**
 * Turns untrusted text into the markup of one medium. Every string in a `Block` is our own words or came from a pen,
 * so the comment and the terminal share their wording and neither holds raw input.
 */
export interface Pen {
    prose: (text: string) => string;
    code: (text: string) => string;
    strong: (markup: string) => string;
    link: (markup: string, url: string) => string;
    issue: (ref: string, url: string | null) => string;
    lines: (cited: Place) => string;
    /** How many items of a list there is room for. */
    items: number;
}
export type Mark = Status | 'partial' | 'skipped' | 'overridden';
export interface Row {
    mark: Mark;
    title: string[];
    details: string[];
}
export type Block = {
    kind: 'title' | 'heading';
    mark: Mark | null;
    text: string;
} | {
    kind: 'paragraph' | 'warning' | 'footer';
    text: string;
} | {
    kind: 'list';
    items: string[];
} | {
    kind: 'marked';
    items: {
        mark: Mark;
        text: string;
    }[];
} | {
    kind: 'table';
    columns: [string, string];
    rows: Row[];
} | {
    kind: 'code';
    language: 'diff' | 'text';
    text: string;
}
/** `title` is plain, and all our own words. A terminal leaves out a `background` fold. */
 | {
    kind: 'fold';
    title: string;
    blocks: Block[];
    background?: boolean;
};
type Optional = string | false | null | undefined;
export declare function present(parts: Optional[]): string[];
/** The dot between two parts takes the place of a full stop. */
export declare function dotted(parts: Optional[]): string;
export declare function paragraph(text: Optional): Block[];
export declare function list(items: string[]): Block[];
export declare function fold(title: string, blocks: Block[], options?: {
    background?: boolean;
}): Block[];
/** As many items as there is room for, then a count of the rest. */
export declare function some<T>(items: T[], room: number, show: (item: T) => string): string[];
export declare function dollars(cost: number | null): string;
type Place = Pick<CitedLines, 'path' | 'side' | 'start' | 'end'>;
export declare function placeName({ path, start, end }: Place): string;
export {};
