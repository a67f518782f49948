export interface Draft {
    path: string;
    input: string;
    expected: string;
    /** Text that the claim's failure should show. */
    symptom: string;
    source: string;
}
/** One block of the writer's reply. A rewrite gives only what it changes. */
export type Block = Partial<Draft> & {
    skip?: string;
};
/** The blocks by label (`R1`, `A2`). */
export declare function parseReply(reply: string): Map<string, Block>;
