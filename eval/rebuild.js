import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { UsageError } from './usage-error.js';

// Fixed names and dates give a case the same commit ids everywhere.
const IDENTITY = { NAME: 'author', EMAIL: 'author@example.com', DATE: '2026-01-01T00:00:00Z' };
const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  ...Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) => Object.entries(IDENTITY).map(([key, v]) => [`GIT_${role}_${key}`, v])),
  ),
};

/**
 * Writes `issue.md`, any `description.md`, and `repo` with two commits: the branches `main` and `change`.
 * That is all a judge gets. Returns the repository's path.
 */
export async function rebuild(testCase, folder, clones) {
  const repo = join(folder, 'repo');
  if (existsSync(repo)) throw new UsageError(`${repo} already exists. Remove it, or name another folder.`);
  const clone = testCase.repo && findClone(testCase.repo, clones);
  mkdirSync(repo, { recursive: true });
  writeFileSync(join(folder, 'issue.md'), testCase.issue);
  if (testCase.description !== null) writeFileSync(join(folder, 'description.md'), testCase.description);

  const git = execa({ cwd: repo, env: GIT_ENV, extendEnv: false });
  try {
    await git`git init --quiet --initial-branch=main`;
    await (clone ? stageCommit(git, clone, testCase.baseCommit) : stageFolder(git, testCase.baseFolder, repo));
    await git`git -c maintenance.auto=false commit --quiet -m Base`;
    await git`git switch --quiet -c change`;
    await git`git apply --index --whitespace=nowarn ${testCase.diffPath}`;
    await git`git -c maintenance.auto=false commit --quiet -m Change`;
  } catch (error) {
    const source = clone ? `${clone} holds ${testCase.baseCommit}` : 'the base is unchanged';
    throw new UsageError(
      `Cannot rebuild ${testCase.name}. Check its diff, and that ${source}.\n${error.stderr || error.message}`,
    );
  }
  return repo;
}

/** Calls `work(repo)` on a copy whose path says nothing of the case. */
export async function withRebuilt(testCase, clones, work) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'change-')));
  try {
    return await work(await rebuild(testCase, folder, clones));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function stageFolder(git, source, repo) {
  cpSync(source, repo, { recursive: true });
  await git`git add --all --force`;
}

/** Copies the objects of one tree and no commit: later history holds the real fix. */
async function stageCommit(git, clone, commit) {
  const borrowing = git({ env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: join(clone, 'objects') } });
  await borrowing`git read-tree ${commit}`;
  await dropAbsentFiles(borrowing, commit);
  const { stdout: tree } = await borrowing`git write-tree`;
  await borrowing({ input: `${tree}\n` })`git pack-objects --quiet --revs .git/objects/pack/pack`;
  await git`git read-tree --reset -u ${tree}`;
}

/** A clone made with a size filter lacks its largest files. */
async function dropAbsentFiles(git, commit) {
  const { stdout: objects } = await git`git rev-list --objects --missing=print ${`${commit}^{tree}`}`;
  const absent = new Set(objects.match(/(?<=^\?)\w+/gm));
  const entries = (await git`git ls-files --stage -z`).stdout.split('\0');
  for (const entry of entries.filter((entry) => absent.has(entry.split(' ')[1]))) {
    const path = entry.slice(entry.indexOf('\t') + 1);
    console.error(`The clone lacks ${path}, so the case is rebuilt without it.`);
    await git`git update-index --force-remove -- ${path}`;
  }
}

export function findClone(repo, clones) {
  const name = repo.replace('/', '+');
  if (!clones) throw new UsageError(`These cases need a clone of ${repo}. Pass --repos DIR, holding it as ${name}.`);
  const folder = resolve(clones, name);
  const inside = existsSync(folder) ? readdirSync(folder).sort() : [];
  const gitDir = [folder, ...inside.map((entry) => join(folder, entry))].find(
    (path) => existsSync(join(path, 'HEAD')) && existsSync(join(path, 'objects')),
  );
  if (!gitDir) throw new UsageError(`No git repository in ${folder}. Clone ${repo} there.`);
  return gitDir;
}
