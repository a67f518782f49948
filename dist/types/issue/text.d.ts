import { type Issue } from './issue.js';
/** GitHub's own limit is 65,536. */
export declare const MAX_TEXT_CHARACTERS = 100000;
/** The title and body as a reader sees them. */
export declare function ownText(issue: Issue): string;
/** What a model is shown of an issue. */
export declare function issueText(issue: Issue): string;
/** Changes when what the issue asks may have changed. Ticking a box does not change it. */
export declare function issueKey(issue: Issue): string;
/** The first line is the title, if more follows and it is not already part of a list or a code block. */
export declare function issueFromFile(name: string, text: string): Issue;
