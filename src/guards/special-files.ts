import { anyOf } from './languages.js';

const WORKFLOW = anyOf(
  /^\.github\/(?:workflows|actions)\/|^\.(?:ci|circleci|buildkite|woodpecker|husky)\//,
  /(?:^|\/)(?:\.gitlab-ci|\.travis|\.drone|\.?appveyor|azure-pipelines|bitbucket-pipelines)\.ya?ml$/,
  /(?:^|\/)(?:Jenkinsfile|CODEOWNERS)$/,
);

const SETTINGS_NAME = anyOf(
  // JavaScript
  /^(?:package\.json|\.npmrc|\.yarnrc.*|\.pnpmfile\.cjs|pnpm-workspace\.yaml|deno\.jsonc?|bunfig\.toml|turbo\.json)$/i,
  /^(?:jest|vitest|vite|babel|eslint|oxlint|nyc|ava|karma|playwright|cypress|stylelint|prettier)[.-](?:[\w-]{1,30}\.)?(?:config|conf|workspace|projects)\./,
  /^\.(?:mocha|babel|eslint|oxlint|nyc|c8|swc|tap|stylelint|prettier|jshint)(?:rc|ignore)/,
  /^(?:biome\.jsonc?|eslint-suppressions\.json|mocha\.opts|[tj]sconfig.*\.json)$/,
  // Python
  /^(?:\.?pytest\.(?:ini|toml)|pyproject\.toml|setup\.(?:cfg|py)|tox\.(?:ini|toml)|noxfile\.py|\.coveragerc|\.?ruff\.toml)$/,
  /^(?:\.flake8|\.?mypy\.ini|\.?pylintrc(?:\.toml)?|pyrightconfig\.json|\.bandit|\.isort\.cfg)$/,
  // Go and Rust
  /^(?:go\.(?:mod|work)|\.golangci\..+|staticcheck\.conf|cargo\.toml|\.?(?:clippy|rustfmt|tarpaulin)\.toml|nextest\.toml|rust-toolchain.*)$/,
  // Java, Kotlin and C#
  /^(?:pom\.xml|(?:gradlew|mvnw)(?:\.bat|\.cmd)?|gradle\.properties|lombok\.config|junit-platform\.properties|testng\.xml)$/,
  /\.gradle(?:\.kts)?$|^(?:checkstyle|pmd|spotbugs|detekt|suppressions).*\.(?:xml|ya?ml)$/,
  /\.(?:csproj|sln|slnx|runsettings|ruleset|globalconfig)$|^(?:directory\.(?:build|packages)\..+|\.editorconfig|globalsuppressions\.cs|xunit\.runner\.json)$/,
  // Ruby, PHP, C and C++
  /^(?:\.rspec|\.rubocop.*|\.standard.*\.yml|\.simplecov|rakefile|gemfile|composer\.json|\.?(?:phpunit|phpcs|psalm)\.(?:dist\.)?xml.*|phpstan.*\.neon.*)$/,
  /^(?:cmakelists\.txt|cmakepresets\.json|\.clang-tidy|meson\.build|gcovr\.cfg|\.lcovrc)$/,
  // Any language
  /^(?:phpstan|psalm|lint|\.?mypy|\.secrets)[._-]baseline\b/,
  /^(?:(?:gnu)?makefile|\.?justfile|taskfile\.ya?ml|\.gitignore|\.gitattributes|\.gitmodules|\.ignore)$|\.mk$/,
  /^(?:\.?codecov\.ya?ml|sonar-project\.properties|\.pre-commit-config\.yaml|\.shellcheckrc|\.semgrepignore|run[_-]?tests\.\w+)$/,
);

const SETTINGS_PATH = anyOf(
  /(?:^|\/)(?:\.cargo|\.mvn|gradle\/wrapper|buildSrc)\//,
  // Package scripts usually call these, so no command names them.
  /^(?:scripts?|tools|bin)\/(?:test|lint|check|coverage|ci)(?:\.\w+)?$/,
);

const LOCK_FILE =
  /\.lock[b]?$|-lock\.(?:json|yaml)$|(?:^|\/)(?:npm-shrinkwrap\.json|packages\.lock\.json|go\.(?:work\.)?sum)$/;

const SELF_LOADING = anyOf(
  /(?:^|\/)(?:conftest|sitecustomize|usercustomize)\.py$|\.pth$|\.(?:dist|egg)-info\//,
  /(?:^|\/)(?:(?:jest|vitest|tests?|global)[._-]?[Ss]etup|setup[._-]?[Tt]ests?)\.[cm]?[jt]sx?$/,
  /(?:^|\/)(?:tests?|spec|__tests__)\/(?:setup\.[cm]?[jt]sx?|bootstrap\.php)$/,
  /(?:^|\/)(?:__mocks__|META-INF\/services|spec\/support)\//,
  /(?:^|\/)(?:spec|test|rails)_helper\.rb$|(?:^|\/)\.env(?:\.test)?(?:\.local)?$/,
  /^(?!(?:.*\/)?src\/)(?:.*\/)?build\.rs$/,
);

const INSTALLED = /(?:^|\/)(?:node_modules|vendor|third_party|site-packages|\.?venv)\//;
const GENERATED =
  /^(?:dist|build|target|coverage)\/|(?:^|\/)(?:__)?generated(?:__)?\/|\.(?:min|generated|gen|pb|g)\.\w+$|_pb2\.py$/;

// Python looks in the working folder first, so a file there replaces the library of the same name.
const SHADOWING =
  /^(?:src\/|tests?\/)?(?:_?pytest|pluggy|unittest|doctest|coverage|mock|ruff|flake8|mypy|pylint|time|datetime|random|json)(?:\.py|\/__(?:init|main)__\.py)$/;

export const isWorkflow = (path: string) => WORKFLOW.test(path);
export const isGateConfig = (path: string) => /(?:^|\/)\.?issuegate\.ya?ml$/i.test(path) && !isWorkflow(path);
export const isLockFile = (path: string) => LOCK_FILE.test(path);
/** A runner or interpreter loads it without being asked, so it can rewrite any result. */
export const isSelfLoading = (path: string) => SELF_LOADING.test(path);
export const isInstalledCode = (path: string) => INSTALLED.test(path);
/** Linters and coverage tools customarily pass over it. */
export const isGenerated = (path: string) => GENERATED.test(path);
export const shadowsLibrary = (path: string) => SHADOWING.test(path);

/** Settings of a test runner, linter, compiler or coverage tool, at any depth. */
export function isCheckSettings(path: string): boolean {
  return SETTINGS_NAME.test(path.slice(path.lastIndexOf('/') + 1)) || SETTINGS_PATH.test(path);
}

export function isReportFile(path: string): boolean {
  return /(?:^|\/)(?:(?:junit|jacoco|cobertura|coverage|test-results|TEST-)[^/]{0,200}\.xml|lcov\.info|coverage-final\.json|cover(?:age)?\.out|\.coverage)$|\.sarif$/.test(
    path,
  );
}
