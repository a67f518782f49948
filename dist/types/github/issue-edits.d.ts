import { type GitHub } from './client.js';
import { type IssueName } from './graph.js';
/** Who has changed the issue's title or body since a moment, once for each edit. */
export declare function editorsSince(github: GitHub, name: IssueName, since: string): Promise<(string | null)[]>;
