/**
 * Returns a test for the files that shell commands run or load. A file that is only a tool's input is not one of them:
 * `eslint src/app.js` must leave `src/app.js` open to repair.
 */
export declare function namedBy(commands: string[]): (path: string) => boolean;
