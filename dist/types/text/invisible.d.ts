/** For prose: drops characters that a model would read and a person would not see. */
export declare function dropInvisible(text: string): string;
/** For code, where such characters may matter: spells them out. */
export declare function revealInvisible(text: string): string;
