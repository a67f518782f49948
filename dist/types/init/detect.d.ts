import type { Project, Stack } from './stack.js';
/** Every stack with a manifest at the root, the likeliest first. */
export declare function detectStacks(project: Project): Stack[];
