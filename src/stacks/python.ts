import {
  type Observed,
  OBSERVE_VARIABLE,
  type Detected,
  type Folder,
  LOG_VARIABLE,
  pinnedVersion,
  type ProbeCommand,
  type Stack,
} from './stack.js';

export const PYTHON_STACK: Stack = {
  detect,
  probes: {
    find: findProbeCommand,
    command: /\b(?:pytest|python3?)\b/,
    guidance: `def record(line):
    with open(os.environ.get("${LOG_VARIABLE}", os.devnull), "a") as log:
        print(line, file=log)`,
  },
  observing: {
    guidance:
      'The test calls `observe_all()`. Give it any fixtures by name, as in `observe_all(tmp_path=tmp_path)`: they become globals of the file, shared by all observations. A value is shown by repr, so turn generators and opaque objects into lists or text.',
    complete: withObservations,
    variables: { PYTHONHASHSEED: '0' },
  },
  sandbox: {
    toolchainVariables: ['PYENV_ROOT', 'CONDA_PREFIX'],
    toolchainMarks: ['pyvenv.cfg', 'conda-meta'],
    variables: ['VIRTUAL_ENV', 'PYENV_VERSION'],
    registryVariables: ['PIP_INDEX_URL'],
    fixedVariables: { PYTHONDONTWRITEBYTECODE: '1' },
    installCaches: ['PIP_CACHE_DIR'],
  },
};

const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt'];
const TEST_EXTRAS = ['test', 'tests', 'testing', 'dev'];

async function detect(folder: Folder): Promise<Detected | null> {
  if (!['pyproject.toml', 'setup.py', ...REQUIREMENTS].some((path) => folder.has(path))) return null;
  const version = (await pinnedVersion(folder, '.python-version')) ?? '3.x';
  const packages = [
    ...(await ownPackage(folder)),
    ...REQUIREMENTS.filter((path) => folder.has(path)).map((file) => `-r ${file}`),
    'pytest',
  ];
  return {
    name: 'Python with pytest',
    toolchain: { uses: 'actions/setup-python@v6', with: { 'python-version': version } },
    settings: {
      'setup-command': `python3 -m venv .venv && .venv/bin/python -m pip install ${packages.join(' ')}`,
      'test-command': '.venv/bin/python -m pytest --junitxml=junit.xml',
      'test-report': 'junit.xml',
    },
  };
}

/** A pyproject.toml that only configures tools is not something pip can install. */
async function ownPackage(folder: Folder): Promise<string[]> {
  const lines = (await folder.read('pyproject.toml')).split('\n');
  const table = (name: string) => lines.findIndex((line) => line.trim().startsWith(`[${name}]`));
  if (!folder.has('setup.py') && table('project') < 0 && table('build-system') < 0) return [];

  const start = table('project.optional-dependencies');
  const end = lines.findIndex((line, index) => index > start && line.trim().startsWith('['));
  const keys = (start < 0 ? [] : lines.slice(start, end < 0 ? undefined : end)).map((line) =>
    line.split('=')[0]?.trim(),
  );
  const extra = TEST_EXTRAS.find((name) => keys.includes(name));
  return [extra ? `-e '.[${extra}]'` : '-e .'];
}

async function findProbeCommand(
  folder: Folder,
  { testCommand }: { testCommand: string },
): Promise<ProbeCommand | null> {
  if (!folder.paths.some((path) => path.endsWith('.py'))) return null;
  // `uv run pytest` or `.venv/bin/pytest`: the test command knows where the dependencies are.
  const launcher = /^.*\bpytest(?= |$)/.exec(testCommand)?.[0] ?? 'python3 -m pytest';
  const configs = await Promise.all(['pyproject.toml', 'pytest.ini', 'setup.cfg'].map((path) => folder.read(path)));
  // A coverage threshold would fail any single file.
  const flags = configs.some((text) => /addopts[^\]]{0,500}--cov\b/.test(text)) ? '-q --no-cov' : '-q';
  return { template: `${launcher} ${flags} {file}`, ready: `${launcher} --version` };
}

function withObservations(frame: string, observations: Observed[]): string {
  return `${frame}

_OBSERVATIONS = {
${observations.map(({ label, input }) => `    "${label}": lambda: (${input}),`).join('\n')}
}


def observe_all(**fixtures):
    import builtins, os

    globals().update(fixtures)
    path = os.environ.get("${LOG_VARIABLE}", "/dev/stdout")
    with builtins.open(path, "a", encoding="utf-8", errors="backslashreplace", buffering=1) as log:
        for label in os.environ.get("${OBSERVE_VARIABLE}", "").split() or _OBSERVATIONS:
            log.write("@%s start %d\\n" % (label, os.getpid()))
            try:
                outcome = "value " + builtins.repr(_OBSERVATIONS[label]())
            except BaseException as error:
                outcome = "error %s: %s" % (error.__class__.__name__, error)
            log.write("@%s %s\\n" % (label, outcome))
`;
}
