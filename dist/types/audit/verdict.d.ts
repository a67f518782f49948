import { type Fault, type Requirement, type Verdict } from '../result.js';
export type Derived = {
    verdict: Exclude<Verdict, 'unknown'>;
    fault: null;
} | {
    verdict: 'unknown';
    fault: Fault;
};
/** One issue's verdict from its requirements. The first rule that fits wins. */
export declare function deriveVerdict(requirements: Requirement[]): Derived;
export declare function worstFirst<T extends {
    verdict: Verdict;
}>(items: T[]): T[];
export declare function faultOf({ cause, explanation, follow_up }: Requirement): Fault;
