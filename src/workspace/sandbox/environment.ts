import { type Redact, redactor } from '../../text/redact.js';
import type { Host } from './sandbox.js';

/** Variables that name a toolchain's folder, which the sandbox then shows. */
export const TOOLCHAIN_VARIABLES = [
  'GOROOT',
  'JAVA_HOME',
  'MAVEN_HOME',
  'PYENV_ROOT',
  'RUSTUP_HOME',
  'DOTNET_ROOT',
  'CONDA_PREFIX',
  'RUNNER_TOOL_CACHE',
];
export const CERTIFICATE_VARIABLES = [
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'NODE_EXTRA_CA_CERTS',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'PIP_CERT',
];
const PLAIN_VARIABLES = [
  'PATH',
  'LANG',
  'LC_ALL',
  'TZ',
  'LD_LIBRARY_PATH',
  'VIRTUAL_ENV',
  'PYENV_VERSION',
  'RUSTUP_TOOLCHAIN',
  'GOTOOLCHAIN',
];
const NETWORK_VARIABLES = [
  'HTTP_PROXY',
  'HTTPS_PROXY',
  'NO_PROXY',
  'http_proxy',
  'https_proxy',
  'no_proxy',
  'GOPROXY',
  'PIP_INDEX_URL',
  'npm_config_registry',
];

const FIXED = {
  CI: 'true',
  NO_COLOR: '1',
  PYTHONDONTWRITEBYTECODE: '1',
  // Go would otherwise answer a second run from its cache of test results.
  GOFLAGS: '-count=1',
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
