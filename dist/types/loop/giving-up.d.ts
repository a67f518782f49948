/** A generator that has an honest way out is less likely to cheat. */
export declare const WAY_OUT = "You may always give up, and that is better than a result that only looks right: reply with \"GIVE UP:\" and the reason, and nothing else.";
/** The reason, if a line of `reply` gives up. */
export declare function reasonForGivingUp(reply: string): string | null;
