import { delimiter, join, posix } from 'node:path';
import { onlyOptions } from './scripts.js';
import {
  wordsIn,
  ownPaths,
  type Observed,
  OBSERVE_VARIABLE,
  type DetectedProject,
  type Folder,
  LOG_VARIABLE,
  type ProbeCommand,
  shellPath,
  type SourceFile,
  type Stack,
  type Usage,
} from './stack.js';

const MAX_PREBUILT = 5;
const COMPILE_ERROR = /^\S+\.go:\d+:\d+: (.*)$/gm;
const UNDEFINED_NAME =
  /^undefined: (?:\w+\.)?(\w+)$|undefined \(type .{1,200} has no field or method (\w+)\)$|^unknown field (\w+) in struct literal/;

export const GO_STACK: Stack = {
  manifests: ['go.mod'],
  testCall: /^(?:go test|gotestsum)\b/,
  detect,
  readPackage: (manifest) => ({ name: modulePath(manifest), needs: wordsIn(manifest) }),
  resolveReportNames,
  probes: {
    find: findProbeCommand,
    command: /\bgo test\b/,
    needsTarget: true,
    guidance: `func recordR1(line string) { // every name in the file ends in the probe's label, as the package is shared
	if log, err := os.OpenFile(os.Getenv("${LOG_VARIABLE}"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
		fmt.Fprintln(log, line)
		log.Close()
	}
}
Assert with t.Fatalf, never t.Errorf.`,
    target,
    isNamedRight: (path) => path.endsWith('_test.go'),
    absentNames,
  },
  observing: {
    guidance:
      'The test calls `observeAll(t)`; an observation may use `t`. It gives one value or is one call with several, shown by %#v, and a last one that is an error counts as thrown. Pointers inside a value show only as addresses, so return what they point to. Import only what the file or an observation uses.',
    complete: withObservations,
  },
  sandbox: {
    toolchainVariables: ['GOROOT'],
    toolchainMarkers: ['pkg/tool'],
    variables: ['GOTOOLCHAIN'],
    registryVariables: ['GOPROXY'],
    unconfinedVariables: ['GOPATH', 'GOCACHE', 'GOMODCACHE'],
    // Go would otherwise answer a second run from its cache of test results.
    fixedVariables: { GOFLAGS: '-count=1' },
    downloads: ['GOMODCACHE'],
    buildCache: /^home\/\.config\/go(?:\/|$)/,
    hostCaches: (env, home) => ({
      named: { GOMODCACHE: env.GOMODCACHE ?? join(env.GOPATH?.split(delimiter)[0] || join(home, 'go'), 'pkg/mod') },
    }),
  },
};

async function detect(folder: Folder, { testCall }: Usage): Promise<DetectedProject | null> {
  if (!folder.has('go.mod')) return null;
  const test = ['go test -json', ...onlyOptions(testCall, /^-short$/, /^-(?:tags|p)$/)].join(' ');
  const plain = {
    // Downloading alone would miss what a workspace's other modules need.
    'setup-command': 'go mod download && go list -e -deps -test ./... > /dev/null',
    'test-command': `${test} ./... > go-test.json`,
    'test-report': 'go-test.json',
    'lint-command': 'go vet ./...',
  };
  return {
    name: 'Go',
    hasTests: ownPaths(folder, ['go.mod']).some((path) => path.endsWith('_test.go')),
    toolchain: [{ uses: 'actions/setup-go@v6', with: { 'go-version': 'stable', cache: false } }],
    settings: {
      ...plain,
      'test-command': `${test} -coverpkg=./... -coverprofile=cover.out ./... > go-test.json`,
      'coverage-report': 'cover.out',
    },
    alternatives: [plain],
  };
}

function modulePath(goMod: string): string | undefined {
  return /^module[ \t]+"?([^\s"]+)/m.exec(goMod)?.[1];
}

/** A coverage profile names a file by its module path, which need not match the repository's folders. */
async function resolveReportNames(names: string[], repository: Folder): Promise<Map<string, string[]>> {
  const imported = names.filter((name) => name.endsWith('.go') && !/^(?:[._]*\/|\w:)/.test(name));
  const manifests = imported.length > 0 ? repository.paths.filter((path) => posix.basename(path) === 'go.mod') : [];
  const modules = await Promise.all(
    manifests.map(async (path) => ({
      folder: posix.dirname(path),
      prefix: `${modulePath(await repository.read(path))}/`,
    })),
  );
  return new Map(
    imported.flatMap((name) => {
      const owners = modules.filter(({ prefix }) => name.startsWith(prefix));
      const isExternal = modules.length > 0 && /^[^/]+\.[^/]+\//.test(name) && !repository.has(name);
      const files = owners.map(({ folder, prefix }) => posix.join(folder, name.slice(prefix.length)));
      return owners.length > 0 || isExternal ? [[name, files.filter((path) => repository.has(path))]] : [];
    }),
  );
}

async function findProbeCommand(folder: Folder, { changed }: { changed: string[] }): Promise<ProbeCommand | null> {
  if (!folder.has('go.mod') && !folder.has('go.work')) return null;
  // A cold build can take longer than a probe may, so it is done beforehand.
  const packages = new Set(changed.filter((path) => path.endsWith('.go') && folder.has(path)).map(packageOf));
  const build = `go test -vet=off -run '^$' ${[...packages].slice(0, MAX_PREBUILT).join(' ')}`;
  return { template: 'go test -count=1 -vet=off {file}', ready: `${build}; command -v go` };
}

/** Go compiles a package, never a file, so the file's tests are picked by name. */
function target({ path, source }: SourceFile): string {
  const tests = [...source.matchAll(/^func ((?:Test|Example)\w*)\(/gm)].map(([, name]) => name);
  return `-run '^(${tests.join('|')})$' ${packageOf(path)}`;
}

function packageOf(path: string): string {
  return path.includes('/') ? shellPath(`./${posix.dirname(path)}`) : '.';
}

function absentNames(output: string): (string | undefined)[] {
  return [...output.matchAll(COMPILE_ERROR)]
    .map(([, message = '']) => message.trim())
    .filter((message) => message !== 'too many errors')
    .map((message) => UNDEFINED_NAME.exec(message)?.slice(1).find(Boolean));
}

function withObservations(frame: string, observations: Observed[]): string {
  const imports = 'import (\n\tobserveFmt "fmt"\n\tobserveOS "os"\n\tobserveStrings "strings"\n)';
  return `${frame.replace(/^package .*$/m, (clause) => `${clause}\n\n${imports}`)}
func observeAll(t *testing.T) {
${observations.map(({ label, input }) => `\tobserveOne("${label}", func() string { return observeShow(${input}) })`).join('\n')}
}

func observeShow(values ...interface{}) string {
	if err, failed := values[len(values)-1].(error); failed {
		return "error " + err.Error()
	}
	shown := make([]string, len(values))
	for index, value := range values {
		shown[index] = observeFmt.Sprintf("%#v", value)
	}
	return "value " + observeStrings.Join(shown, ", ")
}

func observeOne(label string, outcome func() string) {
	if wanted := observeOS.Getenv("${OBSERVE_VARIABLE}"); wanted != "" && !observeStrings.Contains(wanted+" ", label+" ") {
		return
	}
	log := observeOS.Stdout
	if file, err := observeOS.OpenFile(observeOS.Getenv("${LOG_VARIABLE}"), observeOS.O_APPEND|observeOS.O_CREATE|observeOS.O_WRONLY, 0o644); err == nil {
		defer file.Close()
		log = file
	}
	observeFmt.Fprintf(log, "@%s start %d\\n", label, observeOS.Getpid())
	defer func() {
		if cause := recover(); cause != nil {
			observeFmt.Fprintf(log, "@%s error panic: %v\\n", label, cause)
		}
	}()
	observeFmt.Fprintf(log, "@%s %s\\n", label, outcome())
}
`;
}
