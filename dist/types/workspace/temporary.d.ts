export interface TemporaryDirectory {
    path: string;
    remove(): void;
}
/** A private directory that goes away on `remove`, or when the process ends, by a signal too. */
export declare function temporaryDirectory(purpose: string): TemporaryDirectory;
