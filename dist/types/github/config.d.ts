import type { RawSettings } from '../settings/resolve.js';
import { type GitHub } from './client.js';
export declare function configPathOf({ config }: RawSettings): string;
/** The file's text on the default branch; null if there is none. */
export declare function loadConfigText(github: GitHub, path: string): Promise<string | null>;
