import type { Asker } from '../model/asker.js';
/**
 * Code confirms that a cited line exists, not that it does what the model says. So a model of unknown ability first
 * judges a change whose answer is known, and if it gets that wrong, every question ends in that fault.
 */
export declare function afterControl(asker: Asker, today: string): Asker;
