import { type FileDiff } from '../diff/parse.js';
export interface PublicName {
    path: string;
    name: string;
    /** The name, with its parameters where they fit on its line. */
    signature: string;
}
/** What the change declares anew. This is all that the writer of a requirement's probe learns of it. */
export declare function newPublicNames(files: FileDiff[]): PublicName[];
