import { anyOf, type FileKind, type FilePatterns } from './languages/conventions.js';
import { languageOf, LANGUAGES } from './stacks.js';

const IN_ANY_LANGUAGE: FilePatterns = {
  'test-suite': [/_(?:test|unittest)\.(?:exs|dart)$|(?:Tests?|TestCase)\.swift$|\.feature$|\.Tests\.ps1$/],
  'test-support': [
    /(?:^|\/)(?:[Tt]ests?|e2e|testdata|test[_-]data|(?:unit|integration)[_-]?tests|specs?\/(?:fixtures|cassettes))\//,
    /\.golden$|\.(?:approved|verified)\.\w+$/,
  ],
  product: [/(?:^|\/)Sources\/.*\.swift$/],
  // Package scripts usually call these, so they do not appear in the configured commands.
  'check-settings': [/^(?:scripts?|tools|bin)\/(?:test|lint|check|coverage|ci)(?:\.\w+)?$/],
  'self-loading': [/(?:^|\/)\.env(?:\.test)?(?:\.local)?$/],
  workflow: [
    /^\.github\/(?:workflows|actions)\/|^\.(?:ci|circleci|buildkite|woodpecker|husky)\//,
    /(?:^|\/)(?:\.gitlab-ci|\.travis|\.drone|\.?appveyor|azure-pipelines|bitbucket-pipelines)\.ya?ml$/,
    /(?:^|\/)(?:Jenkinsfile|CODEOWNERS)$/,
  ],
  'gate-config': [/^(?!\.github\/(?:workflows|actions)\/)(?:.*\/)?\.?issuegate\.ya?ml$/i],
  lock: [
    /[.-]lock\.(?:json|ya?ml|hcl)$|\.lock(?:file)?$|(?:^|\/)(?:(?:Package|Cartfile)\.resolved|pylock\.(?:\w+\.)?toml|cabal\.project\.freeze|verification-metadata\.xml|shrinkwrap\.yaml|Manifest\.toml)$/,
  ],
  installed: [/(?:^|\/)(?:vendor|third_party)\//],
  generated: [/(?:^|\/)(?:dist|generated|__generated__)\/|\.(?:min|generated|gen|pb|g)\.\w+$|\.map$/],
  'build-output': [/^(?:build|target|coverage)\//],
  uninstrumented: [/(?:^|\/)\./],
  report: [
    /(?:^|\/)(?:(?:junit|jacoco|cobertura|coverage|test-results|TEST-)[^/]{0,200}\.xml|lcov\.info|coverage-final\.json|cover(?:age)?\.out|\.coverage)$|\.sarif$/,
  ],
  prose: [/\.(?:mdx?|markdown|rst|adoc)$|(?:^|\/)(?:readme|changelog|changes|news)(?:\.txt)?$/i],
  notes: [
    /^(?!requirements|constraints|CMakeLists|runtime|robots|version)(?:(?:docs?|\.changeset|changelog\.d|news)\/.*|[^/]+)\.(?:md|markdown|rst|adoc|txt|png|jpe?g|gif)$/i,
    /(?:^|\/)(?:readme|changelog|changes|history|licen[cs]e|notice|notes|authors|contributing)(?:\.(?:md|rst|txt))?$/i,
    /(?:^|\/)\.(?:gitignore|editorconfig|mailmap)$/,
  ],
  media: [/\.(?:png|jpe?g|gif|webp|tiff?|psd|pdf|zip|gz|xz|jar|wasm|mp[34]|mov|wav|ttf|otf|woff2?|bin|onnx|parquet)$/i],
};

const PATTERNS = [IN_ANY_LANGUAGE, ...Object.values(LANGUAGES).map(({ files }) => files)];
const SETTINGS_NAME = anyOf(
  /^(?:phpstan|psalm|lint|\.?mypy|\.secrets)[._-]baseline\b/i,
  /^(?:(?:gnu)?makefile|\.?justfile|taskfile\.ya?ml|\.gitignore|\.gitattributes|\.gitmodules|\.ignore)$|\.mk$/,
  /^(?:\.?codecov\.ya?ml|sonar-project\.properties|\.pre-commit-config\.yaml|\.semgrepignore|run[_-]?tests\.\w+)$/,
  ...Object.values(LANGUAGES).flatMap(({ settingsNames }) => settingsNames),
);

/** Whether a file is of any of these kinds, judged by its path alone. It may be of several. */
export function isKind(path: string, ...kinds: FileKind[]): boolean {
  if (kinds.includes('check-settings') && SETTINGS_NAME.test(path.slice(path.lastIndexOf('/') + 1))) return true;
  return kinds.some((kind) => {
    const matches = (text: string) => patternsOf(kind).some((pattern) => pattern.test(text));
    if (!matches(path)) return false;
    const folders = kind === 'test-suite' || kind === 'test-support' ? foldersAboveProduct(path) : null;
    return folders === null || isKind(folders, 'test-support');
  });
}

/** The part of the path before a `product` pattern matches, or null if none does. */
function foldersAboveProduct(path: string): string | null {
  const starts = patternsOf('product').flatMap((pattern) => pattern.exec(path)?.index ?? []);
  return starts.length > 0 ? `${path.slice(0, Math.min(...starts))}/` : null;
}

const byKind = new Map<FileKind, RegExp[]>();

function patternsOf(kind: FileKind): RegExp[] {
  const patterns = byKind.get(kind) ?? PATTERNS.flatMap((ofLanguage) => ofLanguage[kind] ?? []);
  byKind.set(kind, patterns);
  return patterns;
}

/** A test, or a file that belongs to tests. */
export function isTestFile(path: string): boolean {
  return isKind(path, 'test-suite', 'test-support') || isInSpecFolder(path);
}

/** A `spec` folder may also hold an API description, design notes or, among the sources, product code. */
function isInSpecFolder(path: string): boolean {
  return /^(?:(?!(?:src|lib)\/)[^/]+\/)*specs?\//.test(path) && languageOf(path) !== null;
}

/** Whether only the content can tell a test from product code, as with `ab_test.py`, `SpeedTest.cs` or `cart-spec.js`. */
export function hasAmbiguousTestName(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const isCertain = /\.(?:test|spec|cy|e2e)\b|_test\.go$|^tests\.\w+$|util|helper|setup|fixture|base/i.test(name);
  const isInTestFolder = isKind(path, 'test-support') || isInSpecFolder(path);
  return isKind(name, 'test-suite') && !isCertain && !isInTestFolder && languageOf(path) !== null;
}

/** Wider than `isTestFile`: outside a test folder, fixtures may also be the product's own seed data. */
export function mayHoldExpectedValues(path: string): boolean {
  return (
    isTestFile(path) ||
    (/(?:^|\/)(?:fixtures?|goldens?|snapshots)\//.test(path) && languageOf(path) === null && !isKind(path, 'prose'))
  );
}
