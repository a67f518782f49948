import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import type { z } from 'zod';
import { quote } from 'shlex';
import type { CommandName } from '../settings/settings.js';

/** A probe reports through a file, because most runners hide what a passing test prints. */
export const LOG_VARIABLE = 'ISSUEGATE_PROBE_LOG';

/** Names the observations to make, with spaces between. Without it, all are made. */
export const OBSERVE_VARIABLE = 'ISSUEGATE_OBSERVE';

/** How one kind of project is found, installed and checked. */
export interface ProjectKind {
  /** The names of the files that make a folder a project. */
  manifests: string[];
  /** Matches a command that runs such a project's tests, without a launcher such as `uv run`. */
  testCall: RegExp;
  /** The input with which a workflow chooses the toolchain's version. */
  versionInput?: string;
  /** Null when the folder holds no project of this kind. */
  detect(folder: Folder, usage: Usage, isInstalled: (program: string) => boolean): Promise<DetectedProject | null>;
  /** The package's name in a manifest, and a list of names that includes its dependencies. */
  readPackage(manifest: string, directory: string): { name: string | undefined; needs: string[] };
  sandbox: SandboxNeeds;
}

/** A kind of project whose language can also be probed. */
export interface Stack extends ProjectKind {
  /** For reports that name files by module or package instead of by path: the files that each name may mean. */
  resolveReportNames?(names: string[], repository: Folder): Promise<Map<string, string[]>>;
  probes: ProbeSupport;
  observing: ObservationSupport;
}

/** How a project tests itself, according to its CI or its Makefile. Commands are words with their quotes kept. */
export interface Usage {
  /** The command that runs the tests; empty if none was found. */
  testCall: string[];
  /** The commands that run before it in the project's folder. */
  commands: string[][];
  /** The toolchain's versions, as major and minor numbers. */
  versions: string[];
}

export const NO_USAGE: Usage = { testCall: [], commands: [], versions: [] };

/** The tracked files under one folder. Paths are relative to that folder. */
export interface Folder {
  /** Relative to the repository's root, which is `.`. */
  directory: string;
  paths: string[];
  has: (path: string) => boolean;
  /** Empty when there is no such text file. */
  read: (path: string) => Promise<string>;
  /** Whether a file that matches `glob` holds `text`. */
  holds(text: string, glob: string): Promise<boolean>;
  /** Another folder, by its path from this one. */
  open(path: string): Folder;
}

export type Commands = Partial<Record<CommandName, string>>;

export interface WorkflowStep {
  uses?: string;
  with?: Record<string, string | boolean>;
  run?: string;
}

export interface DetectedProject {
  name: string;
  hasTests: boolean;
  /** The steps that install its toolchain on a GitHub runner. */
  toolchain: WorkflowStep[];
  settings: Commands;
  /** What to try, in order, if those settings run no test. */
  alternatives?: Commands[];
  /** The install command that this project shares with the rest of its workspace. */
  workspace?: { directory: string; setup: string };
  /** Whether its commands also check the project in this folder below it. */
  covers?: (directory: string) => boolean;
  /** What else the user should do, given the commands that are written. */
  adviceFor?: (written: Commands) => string | undefined;
}

export interface SourceFile {
  path: string;
  source: string;
}

export interface ProbeSupport {
  /** How this project runs one test file; null when it has no runner of this stack. */
  find(folder: Folder, clues: { testCommand: string; changed: string[] }): Promise<ProbeCommand | null>;
  /** Matches a `probe-command` that belongs to this stack. */
  command: RegExp;
  /** Instructions for the model that writes a probe: how to record a line, and the language's pitfalls. */
  guidance: string;
  /** The value of `{file}`, for a runner that does not take a path. */
  target?(file: SourceFile, template: string): string;
  /** Set if the language cannot run a file by its path. A custom script then gets the target too. */
  needsTarget?: true;
  /** Whether the runner would discover a test at this path. Needed only if its naming rules are strict. */
  isNamedRight?(path: string): boolean;
  /** For each compile error in the output, the name that it reports as undefined, or undefined for any other error. */
  absentNames?(output: string): (string | undefined)[];
}

/**
 * How a test file becomes a script of observations. Each appends to the probe log, at the start of a line,
 * `@O1 start <process id>`, and then `@O1 value <text>` or `@O1 error <text>`.
 */
export interface ObservationSupport {
  /** Instructions for the model that writes the script: what its one test calls, and what an observation may be. */
  guidance: string;
  /** Adds the function that the test calls. */
  complete(frame: string, observations: Observed[]): string;
  /** Settings of the runtime that make a result repeatable. */
  variables?: Record<string, string>;
}

export interface Observed {
  label: string;
  /** An expression on one line. */
  input: string;
}

export interface ProbeCommand {
  /** `{file}` stands for the file. */
  template: string;
  /** Exits with 0 when the test runner is installed. */
  ready: string;
  /** More instructions for the model that writes a probe, in addition to the stack's `guidance`. */
  note?: string;
}

type Environment = Record<string, string | undefined>;

export interface HostMachine {
  env: Environment;
  home: string;
  /** The names in a folder. */
  list: (directory: string) => string[];
  /** Empty when there is no such file. */
  read: (path: string) => string;
}

/** What the sandbox must let the stack's tools see. */
export interface SandboxNeeds {
  /** Variables that name a toolchain's folder. The sandbox mounts that folder. */
  toolchainVariables?: string[];
  /** If one of these paths exists next to `bin`, the parent folder is a toolchain and holds nothing private. */
  toolchainMarkers?: string[];
  /** Variables that every command keeps. */
  variables?: string[];
  /** Variables that name a registry or its certificate, for commands that have the network. */
  registryVariables?: string[];
  /** Further variables that a command keeps with `sandbox: none`. */
  unconfinedVariables?: string[];
  fixedVariables?: Record<string, string>;
  /** Variables that name a download cache, which setup fills and every tree's commands read. */
  downloads?: string[];
  /** Variables that name a cache which only installing needs, and which must be writable. */
  installCaches?: string[];
  /**
   * Folders under the home folder that both setup and later commands write to. Each tree starts with a copy from the
   * first setup.
   */
  homes?: string[];
  /** Build output and caches that the tool keeps up to date itself, so they can stay between commands. */
  buildCache?: RegExp;
  /** Variables that select an installed toolchain, and a notice if it is not the version that the project asks for. */
  pickToolchain?(
    folder: Folder,
    host: HostMachine,
  ): Promise<{ variables: Record<string, string>; notice?: string } | null>;
  /**
   * The host's caches, which commands read when there is no setup. `named` is keyed by variable, and `inHome` by path
   * under the home folder.
   */
  hostCaches?(env: Environment, home: string): { named?: Record<string, string>; inHome?: Record<string, string> };
}

/** A command that writes a helper file into the scratch copy. */
export function writeFileCommand(path: string, text: string): string {
  return `printf '%s\\n' ${quote(text)} > ${path}`;
}

/** Quotes a relative path for the shell, so that no program mistakes it for an option. */
export function shellPath(path: string): string {
  return quote(path.replace(/^-/, './-'));
}

/** All words of a manifest. A word that names another package in the repository counts as a dependency. */
export function wordsIn(manifest: string): string[] {
  return manifest.match(/[\w./-]+/g) ?? [];
}

/** The nearest folder that `fits`, searching from this one up to the repository's root. */
export async function closestFolder(
  folder: Folder,
  fits: (folder: Folder) => boolean | Promise<boolean>,
): Promise<Folder | null> {
  if (await fits(folder)) return folder;
  return folder.directory === '.' ? null : closestFolder(folder.open('..'), fits);
}

/** The folders below this one that hold one of `manifests`. */
export function nestedProjects({ paths }: Folder, manifests: string[]): string[] {
  const folders = paths.filter((path) => manifests.includes(posix.basename(path))).map((path) => posix.dirname(path));
  return [...new Set(folders)].filter((directory) => directory !== '.');
}

/** The folder's paths, without those inside nested projects. */
export function ownPaths(folder: Folder, manifests: string[]): string[] {
  const nested = new Set(nestedProjects(folder, manifests));
  return folder.paths.filter(
    (path) => ![...path.matchAll(/\//g)].some(({ index }) => nested.has(path.slice(0, index))),
  );
}

/**
 * Parses TOML with `schema`, which needs a default for every field. An invalid file gives the defaults; its own tool
 * will report it.
 */
export function readToml<T>(text: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(parseToml(text));
  } catch {
    return schema.parse({});
  }
}
