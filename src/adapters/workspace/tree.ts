import type { FileDiff } from '../../core/diff/parse.js';

export type FileContent =
  /**
   * `lossy` means that the file was not UTF-8, so some characters were replaced. `converted` means that it is UTF-16
   * or a notebook, so writing the text back would damage it.
   */
  | { kind: 'text'; text: string; lossy?: true; converted?: true }
  /** A text file above the read limit. `size` is in bytes, and `sample` is its first 4 KB. `search` still covers it. */
  | { kind: 'too-large'; size: number; sample: string }
  | { kind: 'absent' | 'binary' | 'symlink' | 'submodule' };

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
  /**
   * Lines that contain `text` literally, in any letter case. In a file above the read limit, a long line is cut to the
   * part around the match. `more` is true if some matches were left out.
   */
  search(text: string, glob?: string): Promise<{ matches: Match[]; more: boolean }>;
  /**
   * For each word, the lines that contain it as a whole word, in the same letter case. `more` is true if the search
   * was cut short.
   */
  uses(words: string[]): Promise<{ byWord: Map<string, Match[]>; more: boolean }>;
  /** With three lines of context and renames, as GitHub shows it. */
  diffFrom(base: Tree): Promise<FileDiff[]>;
  /** A patch for `git apply` that turns `base` into this tree. */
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
  /** Untracked files that were left out of `head` because they usually hold secrets, such as `.env`. */
  withheld?: string[];
}
