// Says what is missing, from the output of a command that failed.

const NOT_INSTALLED =
  /(?:No module named|Can ?not find (?:module|package|dependency)|Failed to resolve import|cannot load such file --) ['"]?([\w@./-]{1,100})|([\w./-]{1,100}): (?:command )?not found$/m;
const UNREACHABLE =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|[Cc]onnection ?[Rr]efused|[Nn]etwork is unreachable|name resolution|UnknownHost|could not connect/;

/** Signs of a missing system package, with its name on Debian and Ubuntu. */
const KNOWN_PACKAGES: [RegExp, string][] = [
  [/pg_config executable not found|libpq-fe\.h(?:: No such|' header)/, 'libpq-dev'],
  [/mysql_config(?::| was)? not found|MYSQLCLIENT_CFLAGS/, 'default-libmysqlclient-dev'],
  [/curl-config.{0,40}(?:No such file|not found)|Could not run curl-config/, 'libcurl4-openssl-dev'],
  [/(?:lber|ldap)\.h: No such file/, 'libldap2-dev'],
  [/Python\.h: No such file/, 'python3-dev'],
  [/ensurepip is not\s+available/, 'python3-venv'],
  [/can't find header files for ruby/, 'ruby-dev'],
  [/Could NOT find GTest.{0,200}\n(?:.*\n){0,20}.*(?:Error|incomplete)|gtest\.h: No such file/, 'libgtest-dev'],
  [/Can't find msgfmt/, 'gettext'],
  [/failed to find libmagic/, 'libmagic1'],
];
const PHP_EXTENSION = /\bext-(\w{1,30}) \S{1,20} -> it is missing|requires PHP extension ext-(\w{1,30})/;
const SYSTEM_FILE =
  /fatal error: ([\w./+-]{1,100}\.h): No such file|(lib[\w.+-]{1,100}): cannot open shared object|No package '([\w.+-]{1,100})' found|Could NOT find (\w{1,100}) \(missing.*\n(?:.*\n){0,4}Call Stack/;

export function missingSystemPackage(output: string): string | null {
  const extension = PHP_EXTENSION.exec(output)?.slice(1).find(Boolean);
  const name = KNOWN_PACKAGES.find(([sign]) => sign.test(output))?.[1] ?? (extension && `php-${extension}`);
  const where = 'on this machine, and in a step of the workflow';
  if (name) return `A system package is missing. Install it ${where}: sudo apt-get install ${name}.`;
  const file = SYSTEM_FILE.exec(output)?.slice(1).find(Boolean);
  return file ? `It cannot find ${file}. Install the system package that has it, ${where}.` : null;
}

/** Advice for a failure whose output shows a missing package or an unreachable service. */
export function remedyFromOutput(output: string): string | null {
  const system = missingSystemPackage(output);
  if (system) return system;
  const [, module, program] = NOT_INSTALLED.exec(output) ?? [];
  if (module ?? program) return `It cannot find ${module ?? program}: install or build that in setup-command.`;
  if (UNREACHABLE.test(output)) return 'If it needs a service, see services, allow-network and pass-env.';
  return /ImportError while loading conftest/.test(output)
    ? 'pytest could not import conftest.py. Read its output.'
    : null;
}
