import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import type { z } from 'zod';
import { quote } from 'shlex';
import type { CommandName } from '../settings/settings.js';

/** A probe reports through a file, because most runners hide what a passing test prints. */
export const LOG_VARIABLE = 'ISSUEGATE_PROBE_LOG';

/** Names the observations to make, with spaces between. Without it, all are made. */
export const OBSERVE_VARIABLE = 'ISSUEGATE_OBSERVE';

/** How one language's projects are found, installed, checked and probed. */
export interface Stack {
  /** The names of the files that make a folder a project. */
  manifests: string[];
  /** Null when the folder holds no project of this stack. */
  detect(folder: Folder, isInstalled: (program: string) => boolean): Promise<Detected | null>;
  /** What a manifest calls its package, and the names among which are those that it depends on. */
  packageIn(manifest: string, directory: string): { name: string | undefined; needs: string[] };
  /** Where a report names files by something other than their path: for each such name, the files that bear it. */
  filesNamed?(names: string[], repository: Folder): Promise<Map<string, string[]>>;
  probes: Probing;
  observing: Observing;
  sandbox: SandboxNeeds;
}

/** The tracked files under one folder, by their paths from it. */
export interface Folder {
  /** From the repository's root, which is `.`. */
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

export interface Detected {
  name: string;
  hasTests: boolean;
  /** The steps that install its toolchain on a GitHub runner. */
  toolchain: WorkflowStep[];
  settings: Commands;
  /** What to try, in order, if those settings run no test. */
  alternatives?: Commands[];
  /** The installation that it shares with the rest of its workspace. */
  workspace?: { directory: string; setup: string };
  /** Whether its commands also check the project in this folder below it. */
  covers?: (directory: string) => boolean;
  /** What a person could do for a fuller result. */
  advice?: string;
}

export interface SourceFile {
  path: string;
  source: string;
}

export interface Probing {
  /** How this project runs one test file; null when it has no runner of this stack. */
  find(folder: Folder, clues: { testCommand: string; changed: string[] }): Promise<ProbeCommand | null>;
  /** Tells a `probe-command` of this stack. */
  command: RegExp;
  /** For a probe's writer: how to record a line, and the language's traps. */
  guidance: string;
  /** What `{file}` stands for, where the runner takes no path. */
  target?(file: SourceFile, template: string): string;
  /** No command can run a file by its path, so even a script is given the target. */
  needsTarget?: true;
  /** Where the runner finds fewer files than look like tests. */
  isNamedRight?(path: string): boolean;
  /** For each compile error in the output, the name that it finds missing; undefined for any other error. */
  absentNames?(output: string): (string | undefined)[];
}

/**
 * How a test file becomes a script of observations. Each appends to the probe log, at the start of a line,
 * `@O1 start <process id>`, and then `@O1 value <text>` or `@O1 error <text>`.
 */
export interface Observing {
  /** For the script's writer: what the file's one test calls, and what an observation may be. */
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
  /** For a probe's writer, beyond the stack's guidance. */
  note?: string;
}

type Environment = Record<string, string | undefined>;

export interface Machine {
  env: Environment;
  home: string;
  /** The names in a folder. */
  list: (directory: string) => string[];
}

/** What the sandbox must let the stack's tools see. */
export interface SandboxNeeds {
  /** Variables that name a toolchain's folder, which the sandbox then shows. */
  toolchainVariables?: string[];
  /** One of these beside `bin` marks a folder that holds a toolchain and nothing else. */
  toolchainMarks?: string[];
  /** Variables that every command keeps. */
  variables?: string[];
  /** Variables that name a registry or its certificate, for commands that have the network. */
  registryVariables?: string[];
  /** Variables that an unconfined command keeps as well. */
  unconfinedVariables?: string[];
  fixedVariables?: Record<string, string>;
  /** Variables that name a download cache, which setup fills and every tree's commands read. */
  downloads?: string[];
  /** The same for caches that only installing needs, and that their tool must be able to write. */
  installCaches?: string[];
  /** Folders in the home folder that setup fills and commands go on writing. Each tree starts from a copy of the first's. */
  homes?: string[];
  /** What a tool builds or caches and keeps current by itself, so that it may stay from one command to the next. */
  buildCache?: RegExp;
  /** Variables that pick an installed toolchain for a tree, with a notice if that is not the one that it asks for. */
  pickToolchain?(folder: Folder, host: Machine): Promise<{ variables: Record<string, string>; notice?: string } | null>;
  /** With no setup, the host's own caches are read: by the variable that names each, or by its place in the home folder. */
  hostCaches?(env: Environment, home: string): { named?: Record<string, string>; inHome?: Record<string, string> };
}

/** The version that a file such as `.nvmrc` pins, if it is a plain number. */
export async function pinnedVersion(folder: Folder, path: string): Promise<string | undefined> {
  const lines = (await folder.read(path)).split('\n');
  return lines.map((line) => /^v?(\d+(?:\.\d+){0,2})$/i.exec(line.trim())?.[1]).find(Boolean);
}

/** A relative path as one word of a shell command, which no program takes for an option. */
export function shellPath(path: string): string {
  return quote(path.replace(/^-/, './-'));
}

/** The words of a manifest. Those of them that name a package of the same repository are what it depends on. */
export function wordsIn(manifest: string): string[] {
  return manifest.match(/[\w./-]+/g) ?? [];
}

/** The first of the folder and those around it, out to the repository's root, that fits. */
export async function closest(
  folder: Folder,
  fits: (folder: Folder) => boolean | Promise<boolean>,
): Promise<Folder | null> {
  if (await fits(folder)) return folder;
  return folder.directory === '.' ? null : closest(folder.open('..'), fits);
}

/** The folders below this one that hold one of `manifests`. */
export function nestedProjects({ paths }: Folder, manifests: string[]): string[] {
  const folders = paths.filter((path) => manifests.includes(posix.basename(path))).map((path) => posix.dirname(path));
  return [...new Set(folders)].filter((directory) => directory !== '.');
}

/** The paths that belong to no project further down. */
export function ownPaths(folder: Folder, manifests: string[]): string[] {
  const nested = new Set(nestedProjects(folder, manifests));
  return folder.paths.filter(
    (path) => ![...path.matchAll(/\//g)].some(({ index }) => nested.has(path.slice(0, index))),
  );
}

/** A TOML file in the shape of `schema`, which must have a default for everything. The tool itself reports a bad one. */
export function readToml<T>(text: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(parseToml(text));
  } catch {
    return schema.parse({});
  }
}
