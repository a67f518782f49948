export interface IssueAddress {
    owner: string;
    repo: string;
    number: number;
}
export interface IssueLink extends IssueAddress {
    link: 'closes' | 'part';
}
/** The repository that a bare `#N` belongs to. */
export interface Home {
    owner: string;
    repo: string;
    serverUrl: string;
}
/** The issues that a description closes or declares itself a part of. A passing mention is neither. */
export declare function findLinks(description: string, home: Home): IssueLink[];
/** Whether a description holds anything besides its links. */
export declare function saysMoreThanLinks(description: string): boolean;
/** Reads `N`, `#N`, `GH-N`, `owner/repo#N`, or an issue's URL on the home server. */
export declare function parseIssueRef(text: string, home: Home): IssueAddress | null;
