import { type Dirent, type Stats } from 'node:fs';
export declare function isWithin(path: string, directory: string): boolean;
/** What is at `path` under `root`; null when it is absent, outside, or behind a symlink. */
export declare function statInside(root: string, path: string): Stats | null;
export declare function writeInside(root: string, path: string, text: string): void;
/** Everything under `root`, parents first. A folder is entered only if `enter` agrees. */
export declare function walk(root: string, enter: (path: string) => boolean, under?: string): Generator<[string, Dirent]>;
/** For `walk` in a scratch copy: a test may leave a folder that even its owner cannot list or empty. */
export declare function unlock(directory: string): boolean;
/** The names in a folder that may not exist or may not be ours to read. */
export declare function namesIn(directory: string): string[];
