/** What `git ls-files` lists with these flags. */
export declare function checkoutFiles(checkout: string, flags?: string[]): Promise<string[]>;
