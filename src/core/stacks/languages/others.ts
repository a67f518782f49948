import type { LanguageConventions } from './conventions.js';

export const CSHARP: LanguageConventions = {
  extensions: ['cs'],
  settingsNames: [
    /\.(?:csproj|sln|slnx|runsettings|ruleset|globalconfig)$|^(?:directory\.(?:build|packages)\..+|\.editorconfig|globalsuppressions\.cs|xunit\.runner\.json)$/,
  ],
  files: {
    'test-suite': [/(?:Tests?|TestCase)\.cs$/],
    'test-support': [/\.(?:Unit|Integration)?Tests?\//],
  },
  testDeclaration: /^\[(?:Fact|Theory|Test|TestCase|TestMethod)\b/,
  publicNames: [/^\s*public [^=(]*?(\w+)(?= ?[({])/g],
  markers: [
    ['skip', 'code', /\[(?:Fact|Theory)\(.{0,80}\bSkip ?=|[[,] ?(?:Ignore|Explicit)[\](]/, 'tests'],
    ['skip', 'code', /\bAssert\.(?:Pass|Ignore|Inconclusive|Skip\w*)\(|\bSkip\.If\w*\(/],
    ['retry', 'code', /\[(?:Retry\w*|Timeout)\b/, 'tests'],
    ['early-exit', 'code', /\bEnvironment\.Exit\( ?0 ?\)/],
    ['test-detection', 'literal', /\bnew StackTrace\(|"(?:xunit|nunit\.framework|testhost)\b/i, 'product'],
    ['suppression', 'code', /^# ?(?:pragma warning|nullable) disable|\bSuppressMessage\w*\(/],
    ['coverage-exclusion', 'code', /\bExcludeFromCodeCoverage|\[GeneratedCode\b/],
  ],
};

export const RUBY: LanguageConventions = {
  extensions: ['rb', 'rake'],
  settingsNames: [/^(?:\.rspec|\.rubocop.*|\.standard.*\.yml|\.simplecov|rakefile|gemfile)$/],
  files: {
    'test-suite': [/(?:^|\/)(?:test|test_[^/]{1,200})\.rb$|_(?:test|unittest|spec)\.rb$/],
    product: [/(?:^|\/)app\/(?:models|controllers|helpers|jobs|services|views)\//],
    'self-loading': [/(?:^|\/)(?:spec\/support\/|(?:spec|test|rails)_helper\.rb$)/],
  },
  testDeclaration: /^(?:[xf]?it|specify|test|scenario)[ (](?:(['"].{0,200}?['"])|\{|do\b)|^def (test_\w+)/,
  publicNames: [/^\s*(?:def|class|module) (?:self\.)?([A-Za-z]\w*[?!]?)/g],
  markers: [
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
    [
      'early-exit',
      'code',
      /\bexit!|(?:^|[;{] |\bKernel\.)exit(?:[( ](?:0|true)\)?)?(?:$| if | unless | \})|\bat_exit\b/,
    ],
    [
      'test-detection',
      'literal',
      /\benv\.test\?|\bdefined\?[( ](?:RSpec|Minitest)|\b(?:Rails\.env|RAILS_ENV|RACK_ENV)\b.{0,20}['":]test\b/,
      'product',
    ],
    ['suppression', 'comment', /^(?:rubocop|standard) ?: ?(?:disable|todo)/],
    ['coverage-exclusion', 'comment', /^:nocov:/],
  ],
};

export const PHP: LanguageConventions = {
  extensions: ['php'],
  settingsNames: [/^(?:composer\.json|\.?(?:phpunit|phpcs|psalm)\.(?:dist\.)?xml.*|phpstan.*\.neon.*)$/],
  files: {
    'test-suite': [/(?:Tests?|TestCase)\.php$|\.phpt$/],
    product: [/(?<=(?:^|\/)(?:src|app)\/(?:[^/]+\/){0,20})\w+Test\.php$/],
    'self-loading': [/(?:^|\/)(?:tests?|spec|__tests__)\/bootstrap\.php$/],
  },
  testDeclaration: /\bfunction (test\w*)|^#\[Test\]|^(?:it|test)\((['"].{0,200}?['"])/,
  publicNames: [/^\s*(?:public |static |final )*(?:function|class) (\w+)/g],
  markers: [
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
  ],
};

export const C: LanguageConventions = {
  extensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
  settingsNames: [/^(?:cmakelists\.txt|cmakepresets\.json|\.clang-tidy|meson\.build|gcovr\.cfg|\.lcovrc)$/],
  files: {
    'test-suite': [
      /(?:(?:^|\/)(?:test|test_[^/]{1,200})|_(?:test|unittest))\.(?:c|cc|cpp|cxx)$|(?:Tests?|TestCase)\.cpp$/,
    ],
  },
  testDeclaration: /^(?:TEST(?:_[FP]|_CASE)?|BOOST_AUTO_TEST_CASE)\( ?(?:\w+, ?)?(?:DISABLED_)?([^,)]{1,200})/,
  publicNames: [],
  markers: [
    ['skip', 'code', /\bTEST\w*\(.{0,100}\bDISABLED_|\bGTEST_SKIP\b|^# ?define NDEBUG\b/],
    ['skip', 'code', /^# ?if 0\b/],
    ['early-exit', 'code', /(?<![.>\w])(?:exit|_exit|_Exit|quick_exit) ?\( ?(?:0|EXIT_SUCCESS) ?\)/],
    ['test-detection', 'code', /^# ?if.{0,40}\b(?:UNIT_?TEST\w*|TESTING|GTEST_\w+)\b/, 'product'],
    ['suppression', 'comment', /^(?:NOLINT|cppcheck-suppress)/],
    ['suppression', 'code', /^# ?pragma (?:(?:GCC|clang) diagnostic ignored|warning ?\( ?(?:disable|suppress))/],
  ],
};

export const SHELL: LanguageConventions = {
  extensions: ['sh', 'bash', 'bats'],
  settingsNames: [/^\.shellcheckrc$/],
  files: {
    'test-suite': [
      /(?:(?:^|\/)(?:test|test_[^/]{1,200})|_(?:test|unittest))\.sh$|\.bats$/,
      /^(?!(?:.*\/)?(?:src|lib)\/)(?:.*\/)?test-[^/]{1,200}\.sh$/,
    ],
  },
  testDeclaration: /^@test ("[^"]{0,200}")/,
  publicNames: [],
  markers: [],
};
