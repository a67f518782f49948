import type { Fault } from './causes.js';
import type { LinkKind } from '../text/links.js';
export interface Picture {
    mediaType: 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp';
    /** In base64. */
    data: string;
}
/** The pictures in one issue: those that were loaded, and why the others were not. */
export interface IssuePictures {
    shown: {
        name: string;
        picture: Picture;
    }[];
    unread: {
        name: string;
        why: string;
    }[];
    /** An outage kept a picture from loading, so the requirements would be incomplete. */
    fault?: Fault;
}
/** How the gate's comment on an issue starts. */
export declare const ISSUE_COMMENT_START = "<!-- issuegate issue ";
export declare function withoutGateComments(issue: Issue): Issue;
/** A command, or a comment by the gate, says nothing about what the issue asks. */
export declare function mayAmend(comment: string): boolean;
export interface Amendment {
    author: string;
    url: string;
    text: string;
}
export interface Issue {
    /** `#42`, `owner/repo#42`, `PROJ-42` or a file name. */
    ref: string;
    title: string;
    body: string;
    url: string | null;
    /** Comments by people with write permission, oldest first. */
    amendments: Amendment[];
    /** Comments that look like the gate's own. `authentic`: a bot or a maintainer wrote it, and nobody else edited it. */
    gateComments?: {
        body: string;
        authentic: boolean;
    }[] | undefined;
    link: LinkKind;
    /** Keep the remembered requirements although the text may have changed. */
    pinned: boolean;
    /** More private than the pull request: nothing of its text may be published. */
    confidential: boolean;
    subIssues: {
        completed: number;
        total: number;
    } | null;
    /** Set if its tracker has closed it. */
    closed?: boolean | undefined;
    /** For a file whose `ref` is only its name: its path from the repository's root. */
    path?: string | undefined;
    /** The parent issue's text. It is context, and adds no requirements. */
    background?: string | undefined;
    /** Its open sub-issues are audited with it, so it need not have requirements of its own. */
    heads?: boolean | undefined;
    /** For a spec file or the rules: the numbered requirements that the change must meet. */
    items?: Item[] | undefined;
    /** The numbered requirements that the change does not take on. */
    otherItems?: Item[] | undefined;
    /** Fetches a picture that its text shows, or says why not. Absent where none can be fetched. */
    picture?: (address: string) => Promise<Picture | string>;
}
export interface Item {
    id: string;
    text: string;
    /** Set for a standing rule, whose wording and `core` come from the config and not from the model. */
    core?: boolean | undefined;
}
/** An issue that lives in a file, a description or a caller's string. */
export declare function plainIssue(ref: string, title: string, body: string): Issue;
/** GitHub's own limit is 65,536. */
export declare const MAX_TEXT_CHARACTERS = 100000;
/** The title and body as a reader sees them. */
export declare function titleAndBody(issue: Issue): string;
/** What a model is shown of an issue. */
export declare function issueText(issue: Issue): string;
/** A digest of the issue's wording. It ignores ticked boxes, and spacing outside code. */
export declare function issueKey(issue: Issue): string;
/** Covers everything in an issue that can change a result. `issueKey` is looser, since saved state holds it. */
export declare function issueDigest(issue: Issue, pictures: IssuePictures): string;
/** The names in the `issue` setting, which has one on each line. */
export declare function issueNames({ issue }: {
    issue?: string | undefined;
}): string[];
/** Drops trailing comments that only say thanks. */
export declare function withoutThankYous(issue: Issue): Issue;
/** Like `issueKey`, but it ignores spacing in code too. Recordings, and state from the first release, hold this key. */
export declare function wordsKey(issue: Issue): string;
/** Refuses a file that cannot be an issue or a description. */
export declare function checkedText(name: string, text: string): string;
/** The first line is the title, if it is not already part of a list or a code block. */
export declare function issueFromFile(name: string, text: string): Issue;
