import { type Project, type Stack } from './stack.js';
/** Null too for a package with no tests: many projects keep one only for their tools. */
export declare function nodeStack(project: Project): Stack | null;
