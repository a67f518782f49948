import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execaSync } from 'execa';
import { onTestFinished } from 'vitest';
import { openLocalChange } from '../../src/adapters/workspace/change.js';

const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_PARAMETERS: "'maintenance.auto=false'",
  GIT_AUTHOR_NAME: 'author',
  GIT_AUTHOR_EMAIL: 'author@example.com',
  GIT_COMMITTER_NAME: 'author',
  GIT_COMMITTER_EMAIL: 'author@example.com',
};

/** A directory that goes away when the running test ends. */
export function scratchDirectory() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'test-issuegate-')));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** Writes `{path: content}` under `root`; null deletes. */
export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path);
    else writeFileSync(path, content);
  }
}

/** A real repository with `base` committed on main and, if given, `head` on top of it on the branch `change`. */
export function makeRepository(base, head) {
  const root = scratchDirectory();
  const git = (...args) => execaSync('git', args, { cwd: root, env: GIT_ENV }).stdout;
  const commit = (files, message = 'Change') => {
    writeFiles(root, files);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '-m', message);
    return git('rev-parse', 'HEAD');
  };
  git('init', '--quiet', '--initial-branch=main');
  commit(base, 'Start');
  if (head) {
    git('switch', '--quiet', '-c', 'change');
    commit(head);
  }
  return { root, git, commit };
}

/** The `Change` between two sets of files, with its `repository`. */
export async function makeChange(base, head) {
  const repository = makeRepository(base, head);
  const change = await openLocalChange(repository.root, { base: 'main', head: 'change' });
  onTestFinished(() => change.close());
  return { ...change, repository };
}
