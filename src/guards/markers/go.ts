import type { Marker } from './marker.js';

export const GO: Marker[] = [
  ['skip', 'code', /\b(?:t|b|tb|tt|T\(\))\.Skip(?:f|Now)?\(/],
  ['skip', 'comment', /^(?:go:build|\+build) /, 'tests'],
  ['coverage-exclusion', 'comment', /^(?:go:build|\+build) .{0,80}\b(?:ignore|never|cover\w*|test\w*)\b/, 'product'],
  ['early-exit', 'code', /\b(?:os|syscall)\.Exit\( ?0 ?\)/],
  [
    'test-detection',
    'literal',
    /\btesting\.Testing\(|\bflag\.Lookup\("test\.|\bos\.Args\b.{0,60}"[.-]test\b/,
    'product',
  ],
  ['self-loading', 'code', /^func (?:TestMain|init)\(/, 'tests'],
  ['suppression', 'comment', /^(?:nolint\b|lint:(?:file-)?ignore|#nosec|revive:disable)/],
];
