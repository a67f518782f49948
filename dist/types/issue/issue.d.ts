export interface Amendment {
    author: string;
    url: string;
    text: string;
}
export interface Issue {
    /** `#42`, `owner/repo#42` or a file name. */
    ref: string;
    title: string;
    body: string;
    url: string | null;
    /** Comments by people with write permission, oldest first. */
    amendments: Amendment[];
    /** `closes`: merging closes it. `part`: the change declares itself one part of it. `named`: given by a setting. */
    link: 'closes' | 'part' | 'named';
    /** Keep the remembered requirements although the text may have changed. */
    pinned: boolean;
    /** Another repository's private issue: nothing of its text may be published. */
    confidential: boolean;
    subIssues: {
        completed: number;
        total: number;
    } | null;
}
/** An issue that lives in a file, a description or a caller's string. */
export declare function plainIssue(ref: string, title: string, body: string): Issue;
