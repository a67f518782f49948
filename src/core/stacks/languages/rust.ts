import type { LanguageConventions } from './conventions.js';

export const RUST: LanguageConventions = {
  extensions: ['rs'],
  settingsNames: [/^(?:cargo\.toml|\.?(?:clippy|rustfmt|tarpaulin)\.toml|nextest\.toml|rust-toolchain.*)$/],
  files: {
    'test-suite': [/(?:^|\/)tests\.rs$|_tests?\.rs$/],
    'check-settings': [/(?:^|\/)\.cargo\//],
    'self-loading': [/^(?!(?:.*\/)?src\/)(?:.*\/)?build\.rs$/],
    uninstrumented: [/(?:^|\/)build\.rs$/],
  },
  testDeclaration: /^#\[(?:\w+::)?(?:test|rstest)\b/,
  publicNames: [/^\s*pub (?:async )?(?:fn|struct|enum|trait|const|type) (\w+)/g],
  markers: [
    ['skip', 'code', /#\[(?:cfg_attr\(.{1,80}, ?)?ignore\b|#\[cfg\((?:any\(\)|false)\)\]/],
    ['skip', 'comment', /^[/!] ?```(?:rust, ?)?(?:ignore|no_run|compile_fail)/],
    ['expected-failure', 'code', /#\[should_panic\b/],
    ['early-exit', 'code', /\b(?:process::)?exit\( ?0 ?\)/],
    ['test-detection', 'code', /\bcfg!\((?:not\()?test\b|\bcfg\((?:all\(|any\()?not\(test\)/, 'product'],
    ['suppression', 'code', /#!?\[(?:cfg_attr\(.{1,80}, ?)?(?:allow|expect)\(|\brustfmt::skip\b/],
    ['coverage-exclusion', 'code', /\bcoverage\(off\)|\btarpaulin_include\b|\bno_coverage\b/],
  ],
};
