// Tests that `init` can see, but for which it knows no commands.
import { posix } from 'node:path';
import { isKind } from '../../core/stacks/file-kind.js';
import { count } from '../../core/text/clip.js';

const ANY_RUNNER = [
  'setup-command: make deps',
  'test-command: make test # must write JUnit XML or TAP',
  'test-report: junit.xml',
];
const USUAL_LINES: Record<string, string[]> = {
  '.cs': [
    'setup-command: dotnet restore # the test project needs the package JunitXml.TestLogger',
    'test-command: dotnet test --no-restore --logger junit',
    "test-report: '**/TestResults/*.xml'",
  ],
  '.exs': [
    'setup-command: mix local.hex --force && mix deps.get # the project needs junit_formatter',
    'test-command: mix test --formatter JUnitFormatter',
    "test-report: '_build/test/lib/*/test-junit-report.xml'",
  ],
  '.swift': [
    'setup-command: swift package resolve',
    'test-command: swift test --parallel --xunit-output junit.xml',
    'test-report: junit.xml',
  ],
  '.bats': ['test-command: bats --recursive --formatter junit . > junit.xml', 'test-report: junit.xml'],
};

/** What to tell the user about test files that belong to no known project. Null if there are none. */
export function unsupportedTests(paths: string[], configPath: string): string | null {
  const tests = paths.filter((path) => isKind(path, 'test-suite') && !isKind(path, 'installed', 'generated'));
  const byExtension = new Map<string, string[]>();
  for (const path of tests) {
    const same = byExtension.get(posix.extname(path)) ?? [];
    same.push(path);
    byExtension.set(posix.extname(path), same);
  }
  const [most] = [...byExtension].toSorted(([, a], [, b]) => b.length - a.length);
  if (!most) return null;
  const [extension, files] = most;
  return [
    `Found ${count(files.length, 'test file')}, such as ${files[0]}. Their stack is not supported by init, so it wrote no commands.`,
    `To have them run, put lines like these in ${configPath}:`,
    ...(USUAL_LINES[extension] ?? ANY_RUNNER).map((line) => `    ${line}`),
  ].join('\n');
}
