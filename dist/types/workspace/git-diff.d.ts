import { type FileDiff } from '../diff/parse.js';
import { type Store } from './store.js';
export declare function diffTrees(store: Store, base: string, head: string): Promise<FileDiff[]>;
