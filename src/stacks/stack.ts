import { quote } from 'shlex';
import type { SettingName } from '../settings/settings.js';

/** A probe reports through a file, because most runners hide what a passing test prints. */
export const LOG_VARIABLE = 'ISSUEGATE_PROBE_LOG';

/** Names the observations to make, with spaces between. Without it, all are made. */
export const OBSERVE_VARIABLE = 'ISSUEGATE_OBSERVE';

/** How one language's projects are found, installed, checked and probed. */
export interface Stack {
  /** Null when the folder holds no project of this stack that has tests. */
  detect(folder: Folder): Promise<Detected | null>;
  /** Where a report names files by something other than their path: for each such name, the files that bear it. */
  filesNamed?(names: string[], repository: Folder): Promise<Map<string, string[]>>;
  probes: Probing;
  observing: Observing;
  sandbox: SandboxNeeds;
}

/** The tracked files under one folder, by their paths from it. */
export interface Folder {
  paths: string[];
  has(path: string): boolean;
  /** Empty when there is no such text file. */
  read(path: string): Promise<string>;
  /** Whether a file that matches `glob` holds `text`. */
  holds(text: string, glob: string): Promise<boolean>;
}

export interface Detected {
  name: string;
  /** The action that installs the toolchain; null when the runner's own will do. */
  toolchain: { uses: string; with: Record<string, string | boolean> } | null;
  settings: Partial<Record<SettingName, string>>;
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
  target?(file: SourceFile): string;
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
}

type Environment = Record<string, string | undefined>;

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
