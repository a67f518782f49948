import type { Socket } from 'node:net';
import type { Tree } from './tree.js';

export interface RunRequest {
  /** The command runs in a scratch copy of this tree, after `setup-command` has run there. */
  tree: Tree;
  /** A shell command, run in `working-directory`. */
  command: string;
  /** One of `projects`. The command then runs in that project's folder, after the project's own setup. */
  project?: { directory: string; setup?: string | undefined };
  /** Extra files for this run alone, by path from the repository's root. Cheaper than another tree. */
  files?: Record<string, string>;
  /** Globs of reports: old ones are deleted before the command, and those that it writes are read. */
  reports?: string[];
  /** A shorter limit than `command-timeout`, in seconds. */
  timeout?: number;
}

export interface ReportFile {
  path: string;
  text: string;
}

export type Run =
  | {
      kind: 'exited';
      exitCode: number;
      /** Head and tail of both streams, without terminal codes or known secrets. */
      output: string;
      reports: ReportFile[];
      /** The scratch copy's root as the command saw it, for resolving absolute paths in reports. */
      root: string;
      /** Tracked files that the command changed or deleted. */
      modified: string[];
    }
  /** If `overran` is set, a limit other than time stopped the command. It names the limit and the remedy. */
  | { kind: 'timed-out'; output: string; overran?: string }
  /**
   * The command did not run or gave no result: no sandbox, a failed setup, an oversized report, a full disk or no time left.
   * The first line of `cause` says what to do; any other lines are the output of `setup-command`.
   * `notAllowed` means that nothing failed: a fork's or Dependabot's code may not run in a job that has secrets.
   * `interrupted` means that the machine was the cause, so the run says nothing about the code.
   */
  | { kind: 'not-run'; cause: string; notAllowed?: true; interrupted?: true };

/** Runs untrusted code, one command at a time. Never rejects. */
export interface Runner {
  run(request: RunRequest): Promise<Run>;
}

export interface RunningApp {
  /** Opens a connection to the app's port. Throws if the app has removed its end. */
  connect: () => Socket;
}

/** `failed` means that the app's own commands did not bring it up. */
export type NotServed = Extract<Run, { kind: 'not-run' }> | { kind: 'failed'; problem: string; log: string };
export type Served<T> = { kind: 'served'; value: T; log: string } | NotServed;

export interface OpenRunner extends Runner {
  /** Starts the `app` of this tree with fresh services, calls `use`, and stops it. Never rejects. */
  serve<T>(tree: Tree, use: (app: RunningApp) => Promise<T>): Promise<Served<T>>;
  notices(): string[];
  close(): void;
}
