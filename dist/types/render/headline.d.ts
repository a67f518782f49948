import type { Requirement, Review } from '../result.js';
import { type Mark } from './document.js';
interface Standing {
    mark: Mark;
    word: string;
}
export declare function standingOf({ verdict, cause }: Pick<Review, 'verdict' | 'cause'>): Standing;
/** The commit status's description: plain text. */
export declare function headline(review: Review): string;
/** The answer in our own words, but for the name. */
export declare function verdictLine(review: Review, name: (ref: string, url: string | null) => string): string;
export declare function tally(requirements: Requirement[], subject?: string): string;
export {};
