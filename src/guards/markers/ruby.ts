import type { Marker } from './marker.js';

export const RUBY: Marker[] = [
  [
    'skip',
    'code',
    /^(?:skip|pending)(?:$|[ (](?!=))|^x(?:it|describe|context|specify|scenario)\b|^(?:it|describe|context) .{0,80}, (?:(?:skip|pending):|:(?:skip|pending)\b)/,
    'tests',
  ],
  ['skip', 'code', /\bMinitest::Skip\b|\bSkipDeclaredInExample\b/],
  [
    'focus',
    'code',
    /^f(?:it|describe|context) ['"A-Z]|^(?:it|describe|context) .{0,80}, (?:focus: true|:focus\b)/,
    'tests',
  ],
  ['retry', 'code', /^(?:it|describe|context) .{0,80}, retry: /, 'tests'],
  ['early-exit', 'code', /\bexit!|(?:^|[;{] |\bKernel\.)exit(?:[( ](?:0|true)\)?)?(?:$| if | unless | \})|\bat_exit\b/],
  [
    'test-detection',
    'literal',
    /\benv\.test\?|\bdefined\?[( ](?:RSpec|Minitest)|\b(?:Rails\.env|RAILS_ENV|RACK_ENV)\b.{0,20}['":]test\b/,
    'product',
  ],
  ['suppression', 'comment', /^(?:rubocop|standard) ?: ?(?:disable|todo)/],
  ['coverage-exclusion', 'comment', /^:nocov:/],
];
