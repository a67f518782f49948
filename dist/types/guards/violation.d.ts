/** What a generator is told when it breaks a rule. None gives away the pattern that enforces it. */
export declare const RULES: {
    'too-large': string;
    'not-text': string;
    'existing-test': string;
    'check-settings': string;
    workflow: string;
    'protected-path': string;
    'check-script': string;
    dependency: string;
    'self-loading': string;
    'excluded-code': string;
    skip: string;
    retry: string;
    'early-exit': string;
    'test-detection': string;
    'patched-library': string;
    suppression: string;
    'coverage-exclusion': string;
    'forged-report': string;
    'reads-test-data': string;
    'no-assertion': string;
    'addresses-critic': string;
    revert: string;
};
export type Rule = keyof typeof RULES;
export interface Violation {
    rule: Rule;
    path: string;
    /** In the patched file; null when the rule is about the whole file or about removed lines. */
    line: number | null;
    message: string;
}
export declare function violation(rule: Rule, path: string, line?: number | null): Violation;
