/** A test, or a helper, snapshot or data file that belongs to tests. Judged by path alone. */
export declare function isTestFile(path: string): boolean;
/** A file that runners discover by its name. */
export declare function isTestSuite(path: string): boolean;
/** Wider than `isTestFile`: outside a test folder, fixtures may also be the product's own seed data. */
export declare function mayHoldExpectedValues(path: string): boolean;
