import type { Review } from '../result.js';
import { type Pen } from './document.js';
interface PenOptions {
    /** The most that one sentence or value may take. */
    characters: number;
    items: number;
    /** Links lead only to this address's server; with null there are none. */
    repositoryUrl: string | null;
    change: Review['change'];
}
export declare function markdownPen({ characters, items, repositoryUrl, change }: PenOptions): Pen;
export {};
