export interface IssueAddress {
    owner: string;
    repo: string;
    number: number;
}
/** `closes`: merging closes it. `part`: the change declares itself one part of it. `named`: given by a setting. */
export type LinkKind = 'closes' | 'part' | 'named';
export interface IssueLink extends IssueAddress {
    link: 'closes' | 'part';
}
/** The repository that a bare `#N` belongs to. */
export interface HomeRepository {
    owner: string;
    repo: string;
    serverUrl: string;
}
export declare const CLOSING: string;
export declare const PARTIAL: string;
/**
 * The issues that a description closes, or says that it is part of. A plain mention does not count. Nor does "does not
 * close #1", unless `intoDefault` is set: on a merge into the default branch, GitHub closes the issue anyway.
 */
export declare function findLinks(description: string, home: HomeRepository, intoDefault?: boolean): IssueLink[];
/** Whether a description says `Part of` and then this ref, which may be a ticket's key. */
export declare function declaresPart(description: string, ref: string): boolean;
/** Issues that are listed after a link without their own keyword, such as #3 in "Closes #1, #3". */
export declare function listedAfterLinks(description: string, home: HomeRepository): IssueAddress[];
export declare function findMentions(description: string, home: HomeRepository): IssueAddress[];
/** Whether a negation, such as "not", comes just before the word at `index`. */
export declare function isNegated(prose: string, index: number): boolean;
/** Whether a description holds anything besides its links. */
export declare function saysMoreThanLinks(description: string): boolean;
/** Reads `N`, `#N`, `GH-N`, `owner/repo#N`, or an issue's URL on the home server. */
export declare function parseIssueRef(text: string, home: HomeRepository): IssueAddress | null;
export declare function proseOf(description: string): string;
