import { type GitHub } from './client.js';
import type { Comment } from './pull-request.js';
export declare const MAX_COMMENT_BYTES = 60000;
/** The first comment that starts with the marker and was written with our identity. */
export declare function ourComment(comments: Comment[], gateId: string): Comment | null;
export declare function storedIn(comment: Comment | null): string | null;
/** `render` gets the room that the marker and the state leave. */
export declare function commentBody(gateId: string, stored: string | null, render: (maxBytes: number) => string): string;
interface Conversation {
    number: number;
    existing: Comment | null;
    /** Our first comment, read anew. */
    reload: () => Promise<Comment | null>;
}
/** `beaten`: another run posted its first comment at the same moment; that one now holds `body`. */
export declare function putComment(github: GitHub, target: Conversation, body: string): Promise<'put' | 'beaten'>;
export {};
