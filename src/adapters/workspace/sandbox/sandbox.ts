import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Settings } from '../../../core/settings/settings.js';
import type { SandboxNeeds } from '../../../core/stacks/stack.js';
import { STACKS } from '../../../core/stacks/stacks.js';
import { type Redact, redactor } from '../../../core/text/redact.js';
import { searchPath, isWithin } from '../files.js';
import type { Place, Installed } from '../scratch/installed.js';
import type { Launch } from '../shell.js';

/** What a way of running commands is built from. */
export interface Host {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  checkout: string | null;
  installed: Installed[];
  /** A private folder that lasts as long as the runner. */
  directory: string;
  bash: string;
}

/** A scratch copy that has its dependencies. */
export interface Furnished {
  /** The copy's root as a command sees it. */
  root: string;
  /** For a command in `directory`, a folder of the repository. */
  launch(network: boolean, directory: string): Launch;
}

export interface Sandbox {
  furnish(place: Place): Promise<Furnished>;
}

/** For programs that run outside the sandbox, which the checkout must not be able to supply. */
export function findProgram(name: string, env: NodeJS.ProcessEnv, checkout: string | null): string | undefined {
  return searchPath(env)
    .filter((directory) => checkout === null || !isWithin(directory, checkout))
    .map((directory) => join(directory, name))
    .find((path) => existsSync(path));
}

export function hasSetup(settings: Settings): boolean {
  return [settings, ...(settings.projects ?? [])].some((project) => project['setup-command']);
}

/** What the stacks ask of the sandbox. */
export const NEEDS = [...STACKS.values()].map(({ sandbox }) => sandbox);

export function needed(
  list: Exclude<keyof SandboxNeeds, 'fixedVariables' | 'hostCaches' | 'buildCache' | 'pickToolchain'>,
): string[] {
  return NEEDS.flatMap((needs) => needs[list] ?? []);
}

export const TOOLCHAIN_VARIABLES = [...needed('toolchainVariables'), 'DOTNET_ROOT', 'RUNNER_TOOL_CACHE'];
export const CERTIFICATE_VARIABLES = [
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'NODE_EXTRA_CA_CERTS',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'PIP_CERT',
];
const PLAIN_VARIABLES = ['PATH', 'LANG', 'LC_ALL', 'TZ', 'LD_LIBRARY_PATH', ...needed('variables')];
const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]);
const NETWORK_VARIABLES = [...PROXY_VARIABLES, ...needed('registryVariables')];
const FIXED = {
  CI: 'true',
  NO_COLOR: '1',
  ...Object.fromEntries(NEEDS.flatMap((needs) => Object.entries(needs.fixedVariables ?? {}))),
};

/** The allow-listed variables, then the sandbox's `own`, then those of `pass-env`. */
export function commandEnvironment(
  { env, settings }: Host,
  network: boolean,
  own: Record<string, string>,
): Record<string, string> {
  const withoutLogin = NETWORK_VARIABLES.filter((name) => network && !env[name]?.includes('@'));
  const allowed = [...PLAIN_VARIABLES, ...TOOLCHAIN_VARIABLES, ...CERTIFICATE_VARIABLES, ...withoutLogin];
  return { ...pick(env, allowed), ...FIXED, ...own, ...pick(env, settings['pass-env']) };
}

/** Masks those passed values that look like credentials; masking `NODE_ENV` would only garble the output. */
export function passedSecrets(names: string[], env: NodeJS.ProcessEnv): Redact {
  const isSecret = (name: string) => /key|token|secret|pass|credential|auth/i.test(name) || env[name]?.includes('@');
  return redactor(names.filter(isSecret).map((name) => env[name]));
}

export function pick(env: NodeJS.ProcessEnv, names: string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (typeof env[name] === 'string' ? [[name, env[name]]] : [])));
}

/** What setup installs for the whole machine goes into the copy's home folder. */
export function toolsIn(home: string, path: string | undefined): Record<string, string> {
  const PATH = [join(home, '.local/bin'), join(home, 'go/bin'), path].join(delimiter);
  return { PATH, npm_config_prefix: join(home, '.local') };
}

/** A new empty folder for each of `names`. */
export function emptyFolders({ temporary }: Place, names: string[]): string[] {
  return names.map((name) => {
    mkdirSync(join(temporary, name), { recursive: true });
    return join(temporary, name);
  });
}
