import type { Fault } from './causes.js';
import type { Requirement } from './requirement.js';

/** The answer to `/issuegate recheck R2 <why>`. */
export interface DisputeResult {
  /** The id of the comment that holds the command. */
  comment: number;
  /** `#42/R2` or `B1`. */
  name: string;
  /** A dispute that was `refused` or `postponed` was not examined, and can be made again. */
  outcome: 'withdrawn' | 'upheld' | 'refused' | 'postponed';
  why:
    | 'ran'
    | 'read'
    | 'check' // one of the project's own checks decides it
    | 'needs-run' // a run showed it, and only the reading disagrees
    | 'not-run'
    | 'undecided'
    | 'not-failing'
    | 'repeated'
    | 'fault';
  /** The requirement with the evidence for this outcome. */
  requirement?: Requirement | undefined;
  fault?: Fault;
}
