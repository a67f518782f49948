import type { Asker } from '../model/asker.js';
import type { Fault, Finding, Requirement, Spec } from '../result.js';
import type { Change } from '../workspace/tree.js';
export declare const INSTRUCTIONS = "Establish whether a code change meets each listed requirement of an issue. Judge what the code does, not what names, comments or test titles claim.\n\n- Trace the issue's own example through the code as it stands after the change, from the entry point that a user calls. Code that is never reached, a stub or a TODO meets nothing.\n- Any approach that gives what was asked is met, even if the issue suggested another, and so is code that was already there. Do not demand more than the requirement says; style, missing tests and cases that the issue does not cover are no gap.\n- The answer often lies outside the diff. If tools are offered and the answer turns on code that is not shown, read it, asking for all you need at once. Otherwise answer now.\n\nFor each requirement give \"citations\", a one- or two-sentence \"explanation\" and a \"status\":\n- met: cite the one to three places that show it. A constraint that the list of changed files shows to be kept needs no citation.\n- unmet: give a \"failing_input\" (one concrete call or command, what the issue expects, what the code now gives) and cite the lines at fault. For a broken constraint, cite the changed lines that break it. If the thing is simply absent, give \"searches\": distinctive literal texts that it would have to contain, each with a glob or \"\". They will be run, and must find nothing.\n- needs-human: no reading or running of code could show it, such as how it looks.\n- cannot-tell: it turns on code that you could not see.\nLeave \"failing_input\" null and \"searches\" empty where they do not apply.\n\nA citation's \"quote\" is one line of those cited, copied exactly without its number or indentation; it will be checked. \"removed\" is true for lines that the change removed. In listings, \"12 |\" is line 12 after the change, \"12+|\" a line that the change added, and \"12-|\" a line that it removed, numbered as before the change.\n\n\"findings\" is usually empty. List a regression (an input that worked before the change and now goes wrong; check the old lines) or an out-of-scope change (behaviour that nobody asked for; tests, docs and refactoring that serve the issue are in scope). Do not repeat an unmet requirement.";
export interface Look {
    purpose: 'judge' | 'second-look';
    /** Tells this request from others on the same trees, for a recording. */
    subject: unknown;
    /** The issue, the change and the measurements. */
    material: string;
    specs: Spec[];
}
export type Judgement = {
    ok: true;
    requirements: Requirement[];
    findings: Finding[];
} | {
    ok: false;
    fault: Fault;
};
/** One fresh conversation: ask, confirm in code, and ask once more about whatever did not hold. */
export declare function judge(look: Look, change: Change, asker: Asker, today: string): Promise<Judgement>;
/** How a prompt names requirements: `R1`, or `#42/R1` when there are several issues. */
export declare function labeller(specs: Spec[]): (spec: Spec) => string;
