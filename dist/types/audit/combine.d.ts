import type { NotRead, Requirement } from '../result.js';
import type { Material } from './material.js';
/** One requirement's status from what each part of the change showed of it. */
export declare function combineParts([first, ...rest]: [Requirement, ...Requirement[]]): Requirement;
/** Unread code may hold what seems absent, break a constraint, or undo what was read. */
export declare function allowForUnread(requirement: Requirement, notRead: NotRead[], material: Material): Requirement;
