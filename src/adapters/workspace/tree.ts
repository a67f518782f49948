import type { FileDiff } from '../../core/diff/parse.js';

export type FileContent =
  // It is `lossy` if it was not UTF-8, so that some characters were replaced.
  { kind: 'text'; text: string; lossy?: true } | { kind: 'absent' | 'binary' | 'too-large' | 'symlink' | 'submodule' };

export interface Match {
  path: string;
  line: number;
  text: string;
}

/** The files of one commit, read from git objects: no symlink is followed and no path leaves it. */
export interface Tree {
  /** Git's id of the content. */
  readonly id: string;
  paths(): Promise<string[]>;
  read(path: string): Promise<FileContent>;
  /** Git's id of one file's content; null if there is none. */
  idOf(path: string): Promise<string | null>;
  /** Lines that hold `text` literally, in any letter case. `more` says that matches were left off. */
  search(text: string, glob?: string): Promise<{ matches: Match[]; more: boolean }>;
  /** By word, the lines that hold it whole and in that letter case. `more` says that the search was cut short. */
  uses(words: string[]): Promise<{ byWord: Map<string, Match[]>; more: boolean }>;
  /** With three lines of context and renames, as GitHub shows it. */
  diffFrom(base: Tree): Promise<FileDiff[]>;
  /** What `git apply` takes to turn `base` into this. */
  patchFrom(base: Tree): Promise<string>;
  /** A new tree with these files written, or deleted where null. */
  withFiles(files: Record<string, string | null>): Promise<Tree>;
  /** Writes every file into an existing directory, with no `.git`. */
  exportTo(directory: string): Promise<void>;
}

export interface Change {
  /** The merge base. */
  base: Tree;
  head: Tree;
  baseCommit: string;
  /** Null for a working tree. */
  headCommit: string | null;
  files: FileDiff[];
}
