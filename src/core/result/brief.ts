import type { Fault } from './causes.js';
import type { Spec } from './requirement.js';

/** What a change will be held to. Plain JSON. */
export interface Brief {
  issues: { ref: string; title: string; url: string | null }[];
  requirements: (Spec & {
    /** A standing rule applies only to a change that touches these. Empty for all else. */
    paths: string[];
    doubt: { kind: 'vague' | 'needs-human'; advice: string } | null;
  })[];
  notices: string[];
  /** Why the list is not whole, if it is not. */
  fault: Fault | null;
}
