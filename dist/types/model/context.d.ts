/** What is known of how much one model can hold. It only ever shrinks. */
export declare class Context {
    #private;
    constructor(window: number);
    /** Characters that a whole conversation may have. */
    get capacity(): number;
    get room(): number;
    /** Some servers refuse a request whose prompt and longest reply together exceed the context. */
    replyTokens(characters: number): number;
    cannotHold(characters: number): boolean;
    /** Takes the server's word for the size of its context. True if that is news. */
    narrow(window: number | undefined): boolean;
    /** A conversation of this size did not fit. */
    overflowed(characters: number): void;
}
