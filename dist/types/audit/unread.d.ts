import { type FileDiff } from '../diff/parse.js';
import type { NotRead } from '../result.js';
import type { Tree } from '../workspace/tree.js';
/** Says why a file's diff is not worth a model's budget, or cannot be shown; null for ordinary text. */
export declare function unreadReasons(base: Tree): Promise<(file: FileDiff) => NotRead['why'] | null>;
/** Whether the file could hold someone's work, so that not reading it limits the verdict. */
export declare function isUnreadCode({ why }: NotRead): boolean;
