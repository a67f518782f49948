export type Command = {
    kind: 'recheck';
}
/** `name` is `R2`, `#42/R2` or `owner/repo#42/R2`. */
 | {
    kind: 'waive';
    name: string;
    reason: string;
} | {
    kind: 'unknown';
};
/** Never true of our own comment: posted with a person's token, each edit of it would start another run. */
export declare function mentionsCommand(body: string): boolean;
/** A command is a line of its own. One that is quoted, fenced or hidden is only text. */
export declare function parseCommands(body: string): Command[];
