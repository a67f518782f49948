import type { LanguageConventions } from './conventions.js';

export const JVM: LanguageConventions = {
  extensions: ['java', 'kt', 'kts', 'scala', 'groovy'],
  settingsNames: [
    /^(?:pom\.xml|(?:gradlew|mvnw)(?:\.bat|\.cmd)?|gradle\.properties|lombok\.config|junit-platform\.properties|testng\.xml)$/,
    /\.gradle(?:\.kts)?$|^(?:checkstyle|pmd|spotbugs|detekt|suppressions).*\.(?:xml|ya?ml)$/,
  ],
  files: {
    'test-suite': [/(?:Tests?|TestCase)\.(?:java|kt|scala|groovy)$|[a-z]IT\.(?:java|kt)$/],
    product: [/(?:^|\/)src\/(?:main|[a-z]+Main)\/(?:resources\/|.*\.(?:java|kt|scala|groovy)$)/],
    'test-support': [/(?:^|\/)src\/(?:[a-z]+Test|testFixtures)\//],
    'check-settings': [/(?:^|\/)(?:\.mvn|gradle\/wrapper|buildSrc)\//],
    'self-loading': [/(?:^|\/)META-INF\/services\//],
  },
  testDeclaration: /^@(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b/,
  publicNames: [/^\s*public [^=(]*?(\w+)(?= ?[({])/g],
  markers: [
    [
      'skip',
      'code',
      /@(?:[\w.]{1,60}\.)?(?:Disabled\w*|Ignore|Enabled(?:If|On|For)\w*)\b|\bassume(?:True|False|That|NotNull)\(|@Test\(.{0,80}\benabled ?= ?false/,
      'tests',
    ],
    ['skip', 'code', /\b(?:Assum(?:e|ptions)\.\w+|TestAbortedException|AssumptionViolatedException|SkipException)\(/],
    ['expected-failure', 'code', /@Test\(.{0,80}\bexpected\w* ?=/],
    ['retry', 'code', /@(?:RetryingTest|RepeatedIfExceptionsTest|Timeout)\b|\bretryAnalyzer ?=/, 'tests'],
    [
      'early-exit',
      'code',
      /\b(?:System\.exit|exitProcess)\( ?0 ?\)|\b(?:Runtime|getRuntime\(\))\.(?:halt\(|exit\( ?0)/,
    ],
    [
      'test-detection',
      'literal',
      /\bcurrentThread\(\)\.(?:getStackTrace|stackTrace)\b|\bnew \w+\(\)\.getStackTrace\(|\bStackWalker\.|"(?:org\.junit|org\.testng|surefire\.)/,
      'product',
    ],
    ['suppression', 'code', /@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\(/],
    ['suppression', 'comment', /^(?:NOPMD|CHECKSTYLE[:.] ?OFF|noinspection|ktlint-disable)/],
    ['coverage-exclusion', 'code', /@(?:[\w.]{1,60}\.)?\w{0,60}Generated(?!Value|Column)/],
  ],
};
