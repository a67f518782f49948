import type { Marker } from './marker.js';

export const PHP: Marker[] = [
  [
    'skip',
    'code',
    /\b(?:markTestSkipped|markTestIncomplete|expectNotToPerformAssertions)\(|#\[DoesNotPerformAssertions/,
  ],
  ['early-exit', 'code', /(?<![\w$>:])(?:exit|die) ?(?:;|\( ?(?:0|''|"")? ?\))/],
  [
    'test-detection',
    'literal',
    /\bPHPUNIT_\w+|\brunningUnitTests\(|\bdebug_backtrace\(|\benvironment\(['"]testing/,
    'product',
  ],
  [
    'suppression',
    'comment',
    /^[* ]{0,2}(?:@?phpcs:(?:ignore|disable)|@phpstan-ignore|@psalm-suppress|@codingStandardsIgnore)/,
  ],
  ['coverage-exclusion', 'comment', /^[* ]{0,2}@codeCoverageIgnore/],
  // A hunk may start inside a doc comment, which then reads as code.
  ['suppression', 'code', /^\* @(?:phpstan-ignore|psalm-suppress)/],
  ['coverage-exclusion', 'code', /^\* @codeCoverageIgnore/],
];
