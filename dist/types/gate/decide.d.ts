import type { Issue } from '../issue/issue.js';
import type { Fault, Outcome, Requirement, Review, Usage } from '../result.js';
import type { Settings } from '../settings.js';
type GateSettings = Pick<Settings, 'fail-on' | 'no-issue'>;
export type Decision = Outcome & Pick<Review, 'version' | 'reason' | 'cause' | 'passed' | 'issues' | 'requirements'>;
/** The verdicts and the gate's answer. `faults` holds, by ref, the issues whose requirements could not be fixed. */
export declare function decide(issues: Issue[], requirements: Requirement[], faults: Map<string, Fault>, settings: GateSettings): Decision;
/** The Review of a run that never reached a judgement. Null `settings` could not be read, so the defaults hold. */
export declare function unaudited(fault: Fault, settings: GateSettings | null, usage?: Usage): Review;
export declare function exitCodeOf(review: Review): 0 | 1 | 2;
export {};
