import { mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Settings } from '../../../core/settings/settings.js';
import type { SandboxNeeds } from '../../../core/stacks/stack.js';
import { PROJECT_KINDS } from '../../../core/stacks/stacks.js';
import { type Redact, redactor } from '../../../core/text/redact.js';
import type { CopyFolders, InstalledDependency } from '../scratch/installed.js';
import type { ServicePrograms } from '../services.js';
import type { LaunchOptions } from '../shell.js';

/** The inputs for opening a sandbox. */
export interface SandboxContext {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  checkout: string | null;
  installed: InstalledDependency[];
  /** A private folder that lasts as long as the runner. */
  directory: string;
  bash: string;
  services: ServicePrograms;
}

/** Starts commands in a scratch copy that has its dependencies. */
export interface CommandLauncher {
  /** The copy's root as a command sees it. */
  root: string;
  /** How to start a command in `directory`, a folder of the repository. `sockets` is a folder to share with it. */
  launch(network: boolean, directory: string, sockets?: string): LaunchOptions;
}

export interface Sandbox {
  addDependencies(folders: CopyFolders): Promise<CommandLauncher>;
}

export function hasSetup(settings: Settings): boolean {
  return [settings, ...(settings.projects ?? [])].some((project) => project['setup-command']);
}

/** What each stack's tools need from the sandbox. */
export const STACK_NEEDS = PROJECT_KINDS.map(({ sandbox }) => sandbox);

export function neededByStacks(
  list: Exclude<keyof SandboxNeeds, 'fixedVariables' | 'hostCaches' | 'buildCache' | 'pickToolchain'>,
): string[] {
  return STACK_NEEDS.flatMap((needs) => needs[list] ?? []);
}

export const TOOLCHAIN_VARIABLES = [...neededByStacks('toolchainVariables'), 'DOTNET_ROOT', 'RUNNER_TOOL_CACHE'];
export const CERTIFICATE_VARIABLES = [
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'NODE_EXTRA_CA_CERTS',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'PIP_CERT',
];
const PLAIN_VARIABLES = ['PATH', 'LANG', 'LC_ALL', 'TZ', 'LD_LIBRARY_PATH', ...neededByStacks('variables')];
const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]);
const NETWORK_VARIABLES = [...PROXY_VARIABLES, ...neededByStacks('registryVariables')];
const FIXED = {
  CI: 'true',
  NO_COLOR: '1',
  ...Object.fromEntries(STACK_NEEDS.flatMap((needs) => Object.entries(needs.fixedVariables ?? {}))),
};

/** A command's environment. The sandbox's `own` variables override the allow-list, and `pass-env` overrides both. */
export function commandEnvironment(
  { env, settings }: SandboxContext,
  network: boolean,
  own: Record<string, string>,
): Record<string, string> {
  const withoutLogin = NETWORK_VARIABLES.filter((name) => network && !env[name]?.includes('@'));
  const allowed = [...PLAIN_VARIABLES, ...TOOLCHAIN_VARIABLES, ...CERTIFICATE_VARIABLES, ...withoutLogin];
  return { ...pick(env, allowed), ...FIXED, ...own, ...pick(env, settings['pass-env']) };
}

/**
 * Masks the `pass-env` values that look like credentials. Masking others, such as `NODE_ENV`, would garble the output.
 */
export function passedSecretsRedactor(names: string[], env: NodeJS.ProcessEnv): Redact {
  const isSecret = (name: string) => /key|token|secret|pass|credential|auth/i.test(name) || env[name]?.includes('@');
  return redactor(names.filter(isSecret).map((name) => env[name]));
}

export function pick(env: NodeJS.ProcessEnv, names: string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (typeof env[name] === 'string' ? [[name, env[name]]] : [])));
}

/** Variables that send global installs, such as `npm install --global`, into the copy's home folder. */
export function userInstallVariables(home: string, path: string | undefined): Record<string, string> {
  const PATH = [join(home, '.local/bin'), join(home, 'go/bin'), path].join(delimiter);
  return { PATH, npm_config_prefix: join(home, '.local') };
}

/** A new empty folder for each of `names`. */
export function emptyFolders({ temporary }: CopyFolders, names: string[]): string[] {
  return names.map((name) => {
    mkdirSync(join(temporary, name), { recursive: true });
    return join(temporary, name);
  });
}
