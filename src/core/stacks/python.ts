import { posix } from 'node:path';
import { DJANGO_TOOLS, djangoCommands, djangoTarget } from './django.js';
import { installCommand, isPackage, pyprojectSchema, PYTHON } from './python-install.js';
import { pickPython, pythonVersions } from './python-version.js';
import { onlyOptions } from './scripts.js';
import {
  wordsIn,
  ownPaths,
  readToml,
  nestedProjects,
  shellPath,
  type Observed,
  OBSERVE_VARIABLE,
  type DetectedProject,
  type Folder,
  LOG_VARIABLE,
  type Commands,
  type ProbeCommand,
  type Stack,
  type Usage,
} from './stack.js';

const MANIFESTS = ['pyproject.toml', 'setup.py', 'requirements.txt', 'Pipfile'];

export const PYTHON_STACK: Stack = {
  manifests: MANIFESTS,
  testCall:
    /^(?:(?:python[\d.]*|(?:python[\d.]* -m )?coverage run)(?: -\S+(?: \.)?)* )?(?:\S*\/)?(?:py\.?test|(?:manage\.py|django(?:-admin)?) test|unittest|nosetests|tox)\b/,
  versionInput: 'python-version',
  detect,
  readPackage(manifest) {
    const plain = manifest.toLowerCase().replaceAll('_', '-');
    return {
      name: /^\s*name ?= ?['"]([\w.-]+)/m.exec(plain)?.[1],
      needs: wordsIn(plain).map((word) => posix.basename(word)),
    };
  },
  probes: {
    find: findProbeCommand,
    command: /\b(?:pytest|python3?)\b/,
    guidance: `def record(line):
    with open(os.environ.get("${LOG_VARIABLE}", os.devnull), "a") as log:
        print(line, file=log)`,
    target: djangoTarget,
  },
  observing: {
    guidance:
      'The test calls `observe_all()`. Give it any fixtures by name, as in `observe_all(tmp_path=tmp_path)`: they become globals of the file, shared by all observations. A value is shown by repr, so turn generators and opaque objects into lists or text.',
    complete: withObservations,
    variables: { PYTHONHASHSEED: '0' },
  },
  sandbox: {
    toolchainVariables: ['PYENV_ROOT', 'CONDA_PREFIX'],
    toolchainMarkers: ['pyvenv.cfg', 'conda-meta'],
    variables: ['VIRTUAL_ENV', 'PYENV_VERSION'],
    registryVariables: ['PIP_INDEX_URL', 'UV_DEFAULT_INDEX'],
    fixedVariables: { PYTHONDONTWRITEBYTECODE: '1' },
    installCaches: ['PIP_CACHE_DIR', 'UV_CACHE_DIR', 'POETRY_CACHE_DIR'],
    pickToolchain: pickPython,
  },
};

const TEST_FILE = /(?:^|\/)(?:test[^/]*|[^/]*_tests?)\.py$/;
const SAMPLE = /(?:^|\/)(?:_*fixtures?_*|testdata|vendor|third_party|node_modules)\//;
const MAX_SAMPLED = 20;

async function detect(
  folder: Folder,
  usage: Usage,
  isInstalled: (program: string) => boolean,
): Promise<DetectedProject | null> {
  const hasManifest = MANIFESTS.some(folder.has);
  // If the project has its own manifest, a requirements file in a subfolder is usually for its tests or docs, and not
  // another project.
  const manifests = hasManifest ? ['pyproject.toml', 'setup.py'] : MANIFESTS;
  const tests = ownPaths(folder, manifests).filter((path) => TEST_FILE.test(path) && !SAMPLE.test(path));
  const samples = await Promise.all(tests.slice(0, MAX_SAMPLED).map((path) => folder.read(path)));
  if (!hasManifest && !samples.some((text) => /\bdef test/.test(text))) return null;
  const pyproject = readToml(await folder.read('pyproject.toml'), pyprojectSchema);
  const lints = 'ruff' in pyproject.tool || folder.has('ruff.toml') || folder.has('.ruff.toml');
  // pytest runs unittest's tests too, but looks for fewer file names.
  const isUnittest = tests.length > 0 && !tests.some((path) => /(?:^|\/)test_[^/]*$|_test\.py$/.test(path));
  const isOwn = new Set(tests);
  const others = nestedProjects(folder, manifests).filter((directory) =>
    folder.open(directory).paths.some((path) => TEST_FILE.test(path) && !isOwn.has(`${directory}/${path}`)),
  );
  const hasSrc = folder.paths.some((path) => /^src\/.*\.py$/.test(path));
  const afterRunner = usage.testCall.slice(usage.testCall.findIndex((word) => /^(?:py\.?)?test$/.test(word)) + 1);
  const pytest = [
    `${hasSrc && !isPackage(folder, pyproject) ? 'PYTHONPATH=src ' : ''}${PYTHON} -m pytest`,
    ...(isUnittest ? ["-o 'python_files=test*.py *_tests.py'"] : []),
    ...onlyOptions(afterRunner, /^--doctest-modules$/, /^(?:-[mc]|--(?:ignore|ds|deselect))$/),
    ...others.map((directory) => `--ignore=${shellPath(directory)}`),
    '--continue-on-collection-errors --junitxml=junit.xml',
  ].join(' ');
  const withPytest = (install: string): Commands[] => {
    const plain = { 'setup-command': install, 'test-command': pytest, 'test-report': 'junit.xml' };
    const covered = `${pytest} --cov=${hasSrc ? 'src' : '.'} --cov-report=xml:coverage.xml --cov-fail-under=0`;
    return [{ ...plain, 'test-command': covered, 'coverage-report': 'coverage.xml' }, plain];
  };
  const lint = lints && {
    'lint-command': '.venv/bin/ruff check --no-fix --output-format=sarif --output-file=ruff.sarif',
    'lint-report': 'ruff.sarif',
  };

  const manage = await djangoScript(folder, usage);
  const tools = `${manage ? DJANGO_TOOLS : 'pytest pytest-cov'}${lints ? ' ruff' : ''}`;
  const { version, interpreters } = await pythonVersions(folder, usage, isInstalled);
  const installs = await Promise.all(
    interpreters.map((python) => installCommand(folder, pyproject, { python, tools, commands: usage.commands })),
  );
  const djangoOptions = onlyOptions(afterRunner, /^$/, /^--(?:settings|exclude-tag|pattern)$/);
  const [settings = {}, ...alternatives] = installs
    .flatMap((install) => (manage ? djangoCommands(install, manage, djangoOptions) : withPytest(install)))
    .map((commands) => ({ ...commands, ...lint }));
  return {
    name: `Python with ${manage ? 'Django' : 'pytest'}`,
    hasTests: tests.length > 0,
    toolchain: [{ uses: 'actions/setup-python@v6', with: { 'python-version': version } }],
    settings,
    alternatives,
    covers: (directory) => !others.includes(directory),
  };
}

/** The path of manage.py, unless the project has none or runs its tests with pytest. */
async function djangoScript(folder: Folder, { testCall }: Usage): Promise<string | undefined> {
  const path = ['manage.py', ...ownPaths(folder, MANIFESTS).filter((each) => /^[^/]+\/manage\.py$/.test(each))].find(
    folder.has,
  );
  if (!path || !/django/i.test(await folder.read(path))) return undefined;
  const call = testCall.join(' ');
  if (/manage\.py|py\.?test/.test(call)) return call.includes('manage.py') ? path : undefined;
  const mentions = ['pytest-django', 'pytest_django'].map((name) => folder.holds(name, '{*.txt,*.toml,*.cfg,Pipfile}'));
  return (await Promise.all(mentions)).includes(true) ? undefined : path;
}

async function findProbeCommand(
  folder: Folder,
  { testCommand, changed }: { testCommand: string; changed: string[] },
): Promise<ProbeCommand | null> {
  const isPython = (path: string) => path.endsWith('.py');
  const isProject = MANIFESTS.some(folder.has) || folder.paths.some((path) => TEST_FILE.test(path));
  if (!folder.paths.some(isPython) || !(isProject || changed.some(isPython) || /pytest|unittest/.test(testCommand)))
    return null;
  const django = /^.*\bmanage\.py test\b(?: --settings[= ]\S+)?/m
    .exec(testCommand)?.[0]
    .replace(/ -m coverage run(?: --\S+)*/, '');
  if (django) {
    const note = 'Write the tests as methods of one django.test.TestCase; pytest is not at hand.';
    return { template: `${django} --noinput {file}`, ready: `${django} --help`, note };
  }
  const unittest = /^.*\bpython[\d.]* -m unittest\b/.exec(testCommand)?.[0];
  if (unittest) {
    const note = 'Write the tests as methods of one unittest.TestCase; pytest is not at hand.';
    return { template: `${unittest} {file}`, ready: `${unittest} --help`, note };
  }
  // `uv run pytest` or `.venv/bin/pytest`: the test command knows where the dependencies are.
  const launcher = /^.*\bpytest(?= |$)/m.exec(testCommand)?.[0] ?? 'python3 -m pytest';
  const configs = await Promise.all(
    ['pyproject.toml', 'pytest.ini', 'setup.cfg', 'tox.ini'].map((path) => folder.read(path)),
  );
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
