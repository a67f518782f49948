/** Matches as `.gitignore` would: a folder takes in its files, and a bare name matches at any depth. */
export declare function pathMatcher(glob: string): (path: string) => boolean;
