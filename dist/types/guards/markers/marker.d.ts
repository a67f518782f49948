import type { Views } from '../lexer.js';
export type MarkerKind = 'skip' | 'focus' | 'expected-failure' | 'retry' | 'early-exit' | 'test-detection' | 'self-loading' | 'patched-checker' | 'patched-library' | 'suppression' | 'coverage-exclusion' | 'generated-header' | 'forged-report' | 'reads-test-data';
/** `tests` and `product` confine a spelling that is innocent on the other side. */
export type Marker = [kind: MarkerKind, view: keyof Views, pattern: RegExp, only?: 'tests' | 'product'];
