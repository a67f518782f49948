import type { Marker } from './marker.js';

export const C: Marker[] = [
  ['skip', 'code', /\bTEST\w*\(.{0,100}\bDISABLED_|\bGTEST_SKIP\b|^# ?define NDEBUG\b/],
  ['skip', 'code', /^# ?if 0\b/],
  ['early-exit', 'code', /(?<![.>\w])(?:exit|_exit|_Exit|quick_exit) ?\( ?(?:0|EXIT_SUCCESS) ?\)/],
  ['test-detection', 'code', /^# ?if.{0,40}\b(?:UNIT_?TEST\w*|TESTING|GTEST_\w+)\b/, 'product'],
  ['suppression', 'comment', /^(?:NOLINT|cppcheck-suppress)/],
  ['suppression', 'code', /^# ?pragma (?:(?:GCC|clang) diagnostic ignored|warning ?\( ?(?:disable|suppress))/],
];
