import type { Finding } from '../result/requirement.js';
import { isKind } from '../stacks/file-kind.js';
import { anyOf } from '../stacks/languages/conventions.js';
import { indentOf, matchOnce, type ScannedFile, type SourceLine, weakeningFinding } from './scan.js';

const TEST_COMMAND =
  /\b(?:(?:npm|pnpm|yarn|bun|make|go|cargo|dotnet|mvnw?|gradlew?|rake)(?: run| -[\w-]{1,30}){0,4} (?:test|verify|check|nextest)|node --test|pytest|unittest|vitest|jest|mocha|rspec|phpunit|tox|ctest)(?![\w/@.-])/;
const LINT_COMMAND =
  /\b(?:(?:npm|pnpm|yarn|bun|make)(?: run)? (?:lint|typecheck)|eslint|oxlint|biome|tsc|ruff|flake8|mypy|pylint|golangci-lint|clippy|go vet|rubocop|phpstan)(?![\w/@.])/;
const CHECK_COMMAND = anyOf(TEST_COMMAND, LINT_COMMAND);
const IGNORES_FAILURE = /\|\| ?(?:true|:|exit 0|echo)|; ?(?:true|exit 0)\b/;

const LOOSENING = anyOf(
  /--(?:passWithNoTests|deselect|exit-zero|no-cov|no-strict|reruns|retry|testPathIgnorePatterns|issues-exit-code[= ]0)\b|\bpytest\b.{0,200} (?:--ignore|-k ['"]?not)|^addopts\b.{0,200}(?:--ignore|-k ['"]?not)/,
  /-D(?:skipTests|maven\.test\.(?:skip|failure\.ignore))\b|<(?:skipTests|testFailureIgnore)>true|<TreatWarningsAsErrors>false|<NoWarn>/,
  /\b(?:passWithNoTests|dangerouslyIgnoreUnhandledErrors|allowOnly|ignore_errors|ignoreFailures)['"]? ?[:=] ?[Tt]rue\b/,
  /\b(?:strict\w{0,30}|noImplicit\w{1,30}|noUnused\w{1,30}|noUncheckedIndexedAccess|disallow_\w{1,30}|xfail_strict)['"]? ?[:=] ?[Ff]alse\b/,
  /\b(?:retry|retries)['"]?: [1-9]/,
);
const RULE_OFF = /: \[?['"]?off\b|^Enabled: false|\.severity ?= ?none|= "allow"/;
const LINTER_SETTINGS = /lint|golangci|biome|rubocop|editorconfig|Cargo\.toml/;

const EXCLUSION_KEY =
  /^['"]?(?:(?:test|coverage)PathIgnorePatterns|ignorePatterns|ignores|(?:extend[-_])?(?:ignore|exclude)|per-file-ignores|omit|exclude_(?:lines|also)|norecursedirs|disable(?:_error_code)?|Exclude)['"]? ?[:=]/;
// Excluding installed packages or build output is routine, and loosens nothing.
const ROUTINE_EXCLUSION =
  /^[*./]*(?:node_modules|dist|build|out|target|coverage|vendor|venv|git|tox|next|__pycache__)[*/]*$/;

const limitsNamed = (names: RegExp) =>
  new RegExp(
    String.raw`(?<!max[_-]|\w)(${names.source})['"]?(?: ?[:=>] ?| )(?:\[['"]\w+['"], ?(?:\{ ?['"]?max['"]?: ?)?)?['"]?(\d+(?:\.\d+)?)`,
    'gi',
  );
const MINIMUM = limitsNamed(/(?:cov-)?fail[_-]under(?:-\w+)?|min[_-]coverage|minimum_coverage|minimum|target/);
/** These keys are a minimum for a coverage tool, but a maximum for a linter. */
const MINIMUM_OR_MAXIMUM = limitsNamed(/lines|branches|functions|statements/);
const MAXIMUM = limitsNamed(
  /max[_-]?(?:warnings|branches|statements|lines|args|params|returns|locals|depth|nested|complexity|len|line)[\w-]{0,30}|(?:min-)?complexity|line[_-]length|(?:too-many|cognitive)-[\w-]{1,30}-threshold/,
);
const LINTER_MAXIMUM = limitsNamed(/max/);

export function configuresChecks({ path }: ScannedFile): boolean {
  return isKind(path, 'check-settings', 'workflow');
}

/** Settings and workflows that a change loosens. A new file is a first setup or a migration, so it loosens nothing. */
export function findLoosenedSettings(files: ScannedFile[]): Finding[] {
  const settings = files.filter(configuresChecks);
  const added = settings.flatMap((file) => file.added.filter(runsCommand));
  const dropped = [TEST_COMMAND, LINT_COMMAND].filter((kind) => !added.some((line) => kind.test(line.literal)));
  return settings.flatMap((file) => {
    if (file.status === 'added') return [];
    const isLinterConfig = LINTER_SETTINGS.test(file.path);
    const lines = new Set([
      ...newlyLenient(file),
      ...newExclusions(file),
      ...relaxedLimits(file, MINIMUM, 'minimum'),
      ...relaxedLimits(file, MINIMUM_OR_MAXIMUM, isLinterConfig ? 'maximum' : 'minimum'),
      ...relaxedLimits(file, MAXIMUM, 'maximum'),
      ...(isLinterConfig ? relaxedLimits(file, LINTER_MAXIMUM, 'maximum') : []),
      ...droppedCommands(file, dropped),
    ]);
    return lines.size > 0 ? [weakeningFinding(file, 'loosens what the checks enforce', [...lines])] : [];
  });
}

function newlyLenient(file: ScannedFile): SourceLine[] {
  const leniency = ({ literal }: SourceLine, nearCheck: boolean) =>
    LOOSENING.exec(literal)?.[0] ??
    (CHECK_COMMAND.test(literal) ? IGNORES_FAILURE.exec(literal)?.[0] : undefined) ??
    (nearCheck ? /^(?:- )?(?:(?:continue-on-error|allow_failure): true|if: false)/.exec(literal)?.[0] : undefined) ??
    (LINTER_SETTINGS.test(file.path) && RULE_OFF.test(literal) ? literal.replace(/['",]/g, '') : undefined);
  const wasThere = matchOnce(file.removed.flatMap((line) => leniency(line, true) ?? []));
  return file.hunks.flatMap((hunk) => {
    const nearCheck = hunk.some((line) => CHECK_COMMAND.test(line.literal));
    return hunk.filter((line) => {
      const found = line.sign === '+' ? leniency(line, nearCheck) : undefined;
      return found !== undefined && !wasThere(found);
    });
  });
}

function newExclusions(file: ScannedFile): SourceLine[] {
  if (
    isKind(file.path, 'workflow') ||
    /(?:^|\/)(?:[tj]sconfig[^/]{0,80}|Cargo\.toml|\.pre-commit-config\.yaml)$/.test(file.path)
  )
    return [];
  const isIgnoreFile = /\.(?:eslint|stylelint|semgrep)ignore$/.test(file.path);
  const lines = isIgnoreFile ? file.hunks.flat() : file.hunks.flatMap(linesOfExclusionLists);
  const entries = (line: SourceLine) =>
    (line.literal.replace(EXCLUSION_KEY, '').match(/[^\s'",[\]{}]+/g) ?? []).filter(
      (entry) => /\w/.test(entry) && !ROUTINE_EXCLUSION.test(entry),
    );
  const [before, after] = [lines.filter((line) => line.sign === '-'), lines.filter((line) => line.sign === '+')];
  // The same number of entries is a rename.
  if (after.flatMap(entries).length <= before.flatMap(entries).length) return [];
  const known = new Set(before.flatMap(entries));
  return after.filter((line) => entries(line).some((entry) => !known.has(entry)));
}

/** A list's key, and whatever is indented below it. */
function linesOfExclusionLists(hunk: SourceLine[]): SourceLine[] {
  let keyIndent = Number.POSITIVE_INFINITY;
  return hunk.filter((line) => {
    if (line.literal === '') return false;
    if (indentOf(line) > keyIndent) return true;
    const isKey = EXCLUSION_KEY.test(line.literal);
    keyIndent = isKey ? indentOf(line) : Number.POSITIVE_INFINITY;
    return isKey;
  });
}

/** Lines that relax or remove a numeric limit. */
function relaxedLimits(file: ScannedFile, pattern: RegExp, bound: 'minimum' | 'maximum') {
  const limitsIn = (lines: SourceLine[]) =>
    lines.flatMap((line) =>
      [...line.literal.matchAll(pattern)].map(([, key = '', value]) => ({ key, value: Number(value), line })),
    );
  const remaining = new Map<string, ReturnType<typeof limitsIn>>();
  for (const limit of limitsIn(file.added).reverse()) {
    const sameKey = remaining.get(limit.key) ?? [];
    sameKey.push(limit);
    remaining.set(limit.key, sameKey);
  }
  return limitsIn(file.removed).flatMap((before) => {
    // Elsewhere `target` is a language version.
    if (before.key === 'target' && !file.path.includes('codecov')) return [];
    const after = remaining.get(before.key)?.pop();
    // A rule without a maximum uses its default, which may be stricter.
    if (!after)
      return file.status === 'removed' || (bound === 'maximum' && before.key !== 'max-warnings') ? [] : [before.line];
    return (bound === 'minimum' ? after.value < before.value : after.value > before.value) ? [after.line] : [];
  });
}

function runsCommand({ literal }: SourceLine): boolean {
  // Not a dependency, an installation or a step's title.
  return !/\binstall\b|^(?:- )?name:|^"[^"]{1,100}": "(?:[~^<>=\d*]|workspace:|catalog:|latest)/.test(literal);
}

/** A check command that is removed with nothing put in its place, or replaced by one that cannot fail. */
function droppedCommands(file: ScannedFile, kinds: RegExp[]): SourceLine[] {
  if (
    !isKind(file.path, 'workflow') &&
    !(file.status === 'modified' && /(?:^|\/)(?:package\.json|Makefile)$/.test(file.path))
  )
    return [];
  const cannotFail = (line: SourceLine) => /(?:^|: "?)(?:echo|true|exit 0)\b/.test(line.literal);
  const isCheck = (line: SourceLine) => runsCommand(line) && kinds.some((kind) => kind.test(line.literal));
  return file.blocks
    .filter((block) => block.added.every((line) => line.literal === '') || block.added.some(cannotFail))
    .flatMap((block) => block.removed.filter(isCheck));
}
