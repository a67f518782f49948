/** A sentence, with its leading space, that offers the nearest name; empty when none is near. */
export declare function didYouMean(typed: string, names: readonly string[]): string;
