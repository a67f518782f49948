import { anyOf, isProse, languageOf } from './languages.js';

const SUITE_NAME = anyOf(
  /[._-](?:test|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$/,
  /(?:^|\/)(?:test|test_[^/]{1,200})\.(?:[cm]?[jt]sx?|py|rb|c|cc|cpp|cxx|sh)$/,
  // Among the sources, `test-runner.js` is more likely about tests than one of them.
  /^(?!(?:.*\/)?(?:src|lib)\/)(?:.*\/)?test-[^/]{1,200}\.(?:[cm]?[jt]sx?|sh)$/,
  /(?:^|\/)tests\.(?:py|rs)$/,
  /_(?:test|unittest)\.(?:py|go|rb|c|cc|cpp|cxx|exs|dart|sh)$|_tests?\.rs$|_spec\.rb$/,
  /(?:Tests?|TestCase)\.(?:java|kt|scala|groovy|cs|php|swift|cpp)$|[a-z]IT\.(?:java|kt)$/,
  /\.(?:bats|feature|phpt)$|\.Tests\.ps1$/,
);

const TEST_FOLDER = anyOf(
  /(?:^|\/)(?:[Tt]ests?|e2e|cypress|testdata|test[_-]data|(?:unit|integration)[_-]?tests)\//,
  /(?:^|\/)__(?:tests?|mocks|snapshots|fixtures)__\//,
  /(?:^|\/)src\/(?:[a-z]+Test|testFixtures)\/|\.(?:Unit|Integration)?Tests?\//,
  /(?:^|\/)specs?\/(?:fixtures|cassettes)\//,
);

const SUPPORT_NAME = /(?:^|\/)conftest\.py$|\.(?:snap|ambr|golden)$|\.(?:approved|verified)\.\w+$/;

/** A test, or a helper, snapshot or data file that belongs to tests. Judged by path alone. */
export function isTestFile(path: string): boolean {
  if (isTestSuite(path) || TEST_FOLDER.test(path) || SUPPORT_NAME.test(path)) return true;
  // A `spec` folder may as well hold an API description or design notes.
  return /(?:^|\/)specs?\//.test(path) && languageOf(path) !== null;
}

/** A file that runners discover by its name. */
export function isTestSuite(path: string): boolean {
  return SUITE_NAME.test(path);
}

/** Wider than `isTestFile`: outside a test folder, fixtures may also be the product's own seed data. */
export function mayHoldExpectedValues(path: string): boolean {
  return (
    isTestFile(path) ||
    (/(?:^|\/)(?:fixtures?|goldens?|snapshots)\//.test(path) && languageOf(path) === null && !isProse(path))
  );
}
