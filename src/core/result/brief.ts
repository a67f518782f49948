import type { Fault } from './causes.js';
import type { Doubt } from './issue-progress.js';
import type { Spec } from './requirement.js';

/** The requirements that a change must meet, listed before it is written. Plain JSON. */
export interface Brief {
  issues: { ref: string; title: string; url: string | null }[];
  requirements: (Spec & {
    /** A standing rule applies only to a change that touches these. Empty for all else. */
    paths: string[];
    doubt: Doubt | null;
  })[];
  notices: string[];
  /** Why the list is incomplete, if it is. */
  fault: Fault | null;
}
