import { type Store } from './store.js';
import type { Tree } from './tree.js';
export declare function gitTree(store: Store, id: string): Tree;
