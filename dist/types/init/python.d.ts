import { type Project, type Stack } from './stack.js';
export declare function pythonStack(project: Project): Stack | null;
