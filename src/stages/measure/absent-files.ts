// A scratch copy has no submodules, and has only a pointer for each Git LFS file. Tests that read them fail there.
import { posix } from 'node:path';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { TestCheck } from '../../core/result/checks.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { count } from '../../core/text/clip.js';
import { type Comparison, notMeasured } from './comparison.js';

const LFS_POINTER = 'version https://git-lfs.github.com/spec/v1';
const MAX_SUBMODULES = 50;

interface Absent {
  path: string;
  what: 'a submodule' | 'a Git LFS file';
}

async function absentFiles(tree: Tree): Promise<Absent[]> {
  const listed = [...(await readText(tree, '.gitmodules')).matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gim)];
  const submodules = listed
    .slice(0, MAX_SUBMODULES)
    .map(
      async ([, path = '']): Promise<Absent[]> =>
        (await tree.read(path)).kind === 'submodule' ? [{ path, what: 'a submodule' }] : [],
    );
  // A search names a limited number of files, so the tests' own data is searched apart.
  const searches = await Promise.all([
    tree.search(LFS_POINTER, '**/*{test,spec,fixture}*/**'),
    tree.search(LFS_POINTER),
  ]);
  const pointers = searches
    .flatMap(({ matches }) => matches)
    .filter(({ line, text }) => line === 1 && text.trim() === LFS_POINTER);
  return [
    ...(await Promise.all(submodules)).flat(),
    ...[...new Set(pointers.map(({ path }) => path))].map((path): Absent => ({ path, what: 'a Git LFS file' })),
  ];
}

/** Whether a test may read it: it lies among the tests, a failure names it, or some code does. */
async function mayBeRead({ path, what }: Absent, tree: Tree, output: string): Promise<boolean> {
  const name = posix.basename(path);
  if (isTestFile(what === 'a submodule' ? `${path}/` : path) || output.includes(name)) return true;
  const { matches } = await tree.search(name);
  return matches.some(
    (match) => languageOf(match.path) !== null || /cmakelists|cargo\.toml|go\.mod|package\.json/i.test(match.path),
  );
}

/**
 * Withdraws a result that an absent file may explain. A test that passes on base and fails on head still counts,
 * unless the change is to the tests or to that file.
 */
export async function allowForAbsentFiles(
  check: TestCheck,
  { head, files }: Comparison,
  setup: string,
): Promise<Partial<TestCheck>> {
  if (check.status === 'passed' || check.not_allowed || check.command === null) return {};
  const output = [check.output, ...check.newly_failing.map(({ message }) => message)].join('\n');
  const fetched = ({ path }: Absent) => setup.includes(path) || /\bgit (?:submodule|lfs)\b/.test(setup);
  let absent: Absent | undefined;
  for (const each of await absentFiles(head))
    if (!absent && !fetched(each) && (await mayBeRead(each, head, output))) absent = each;
  if (!absent) return {};

  const { path, what } = absent;
  const added = new Set(check.added);
  const brokeOldTest =
    check.basis === 'report' && check.newly_failing.length > 0
      ? check.newly_failing.some(({ name }) => !added.has(name) && !isKind(name, 'test-suite'))
      : !files.some((file) => isTestFile(file.path));
  if (check.status === 'failed' && brokeOldTest && !files.some((file) => file.path === path)) return {};
  const failing = check.totals?.failed ? `${count(check.totals.failed, 'test')} failed` : 'The tests did not pass';
  const reason = `${path} is ${what}, which the scratch copy does not have. Fetch it in setup-command, or let your own CI run the tests and set only test-report.`;
  return check.status === 'not-measured'
    ? { summary: `${check.summary} Also, ${reason}` }
    : { ...notMeasured(`${failing}, but ${reason}`), newly_failing: [], already_failing: [] };
}
