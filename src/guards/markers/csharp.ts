import type { Marker } from './marker.js';

export const CSHARP: Marker[] = [
  ['skip', 'code', /\[(?:Fact|Theory)\(.{0,80}\bSkip ?=|[[,] ?(?:Ignore|Explicit)[\](]/, 'tests'],
  ['skip', 'code', /\bAssert\.(?:Pass|Ignore|Inconclusive|Skip\w*)\(|\bSkip\.If\w*\(/],
  ['retry', 'code', /\[(?:Retry\w*|Timeout)\b/, 'tests'],
  ['early-exit', 'code', /\bEnvironment\.Exit\( ?0 ?\)/],
  ['test-detection', 'literal', /\bnew StackTrace\(|"(?:xunit|nunit\.framework|testhost)\b/i, 'product'],
  ['suppression', 'code', /^# ?(?:pragma warning|nullable) disable|\bSuppressMessage\w*\(/],
  ['coverage-exclusion', 'code', /\bExcludeFromCodeCoverage|\[GeneratedCode\b/],
];
