export interface ShownTrace {
    text: string;
    /** False when steps are left out, and not only the middles of long values. */
    everyStep: boolean;
}
/** Null when there is no trace. An empty list is one: it says that nothing was done. */
export declare function showTrace(trace: unknown, room: number): ShownTrace | null;
