export type Edit = 
/** With nothing to search for, `replace` is the whole file. */
{
    kind: 'replace';
    path: string;
    search: string[];
    replace: string[];
} | {
    kind: 'delete';
    path: string;
};
export interface Refusal {
    /** What is wrong and what to send instead. */
    problem: string;
}
export declare const EDIT_FORMAT = "Write each edit as the file's path on a line of its own, then a block:\n\nsrc/example.py\n<<<<<<< SEARCH\nwhole lines, copied exactly from the file, enough to match in one place only\n=======\nthe lines that replace them\n>>>>>>> REPLACE\n\nLeave SEARCH empty to create a file, or to replace the whole of a short one. To delete a file, write the line \"DELETE FILE: path\". Never abbreviate code with a placeholder comment.";
/** The edits in a model's reply, and the text around them. */
export declare function parseEdits(reply: string): {
    edits: Edit[];
    prose: string;
} | Refusal;
