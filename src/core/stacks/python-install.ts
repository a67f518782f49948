import { posix } from 'node:path';
import { quote } from 'shlex';
import { z } from 'zod';
import { closestFolder, type Folder, shellPath } from './stack.js';

export const PYTHON = '.venv/bin/python';
const TOOLS = '.venv-tools/bin';
const REQUIREMENTS =
  /^(?:(?:tests?\/|(?:dev|tests?|testing)[-_.])?requirements|requirements[-_/.](?:dev|tests?|testing))\.txt$/;
/** A package with its extras, versions and markers, but none of a tool's own conditions or substitutions. */
const PLAIN_REQUIREMENT = /^\w[^:{}]*$/;

const table = z.record(z.string(), z.unknown());
const list = z.array(z.string()).catch([]);
const hatchEnvironment = z.object({ dependencies: list, 'extra-dependencies': list, features: list });
export const pyprojectSchema = z.object({
  project: z.object({ 'optional-dependencies': table.default({}) }).optional(),
  'build-system': table.optional(),
  'dependency-groups': table.default({}),
  tool: z
    .looseObject({
      poetry: z.object({ group: table.default({}) }).optional(),
      hatch: z.object({ envs: z.record(z.string(), hatchEnvironment).catch({}) }).optional(),
      pdm: z.object({ 'dev-dependencies': z.record(z.string(), list).catch({}) }).optional(),
    })
    .default({}),
});
type Pyproject = z.output<typeof pyprojectSchema>;

/** A pyproject.toml that only configures tools is not something pip can install. */
export function isPackage(folder: Folder, pyproject: Pyproject): boolean {
  return folder.has('setup.py') || Boolean(pyproject.project ?? pyproject['build-system']);
}

/** The names of the extras or groups for tests. `dev` is included too, unless the test ones already contain pytest. */
function testGroupNames(...kinds: Record<string, unknown>[]): string[][] {
  const isForTests = (name: string) => /^test(?:s|ing)?$/.test(name);
  const named = kinds.flatMap((kind) => Object.entries(kind).filter(([name]) => isForTests(name)));
  const includePytest = /pytest/.test(JSON.stringify(named));
  return kinds.map((kind) =>
    Object.keys(kind).filter((name) => isForTests(name) || (name === 'dev' && !includePytest)),
  );
}

/** What CI installs for its own use. */
const CI_TOOL =
  /^(?:pip|setuptools|wheel|build|twine|uv|poetry|pipenv|pdm|hatch|[nt]ox|virtualenv|pre-commit|codecov|coveralls|coverage|flake8|pylint|black|isort|ruff|mypy|pyright|sphinx|pytest(?!-(?!cov))|\S+[=<>]\$)\b/i;

/** The packages and the requirements files that CI gives to pip. */
function installedByCi(commands: string[][]): { packages: string[]; files: string[] } {
  const calls = commands.flatMap((words) => /\bpip3? install (.*)/.exec(words.join(' '))?.[1] ?? []);
  const words = calls.flatMap((call) => call.split(' ')).map((word) => word.replace(/^(['"])(.*)\1$/, '$2'));
  const isPackageName = (word: string, index: number) =>
    /^[a-z][\w-]*(?:\[[\w,-]+\])?(?:[=<>~!]=?[\d.*]+,?)*$/i.test(word) &&
    !/^(?:-[^Uq-]|--(?!upgrade$|quiet|no-|user|system|pre))/.test(words[index - 1] ?? '');
  return {
    packages: words.filter((word, index) => isPackageName(word, index) && !CI_TOOL.test(word)),
    files: words
      .filter((_, index) => /^(?:-U?r|--requirement)$/.test(words[index - 1] ?? ''))
      .map((path) => posix.normalize(path)),
  };
}

/** `python` is the interpreter, `tools` are packages to add, and `commands` are those that CI runs before the tests. */
export async function installCommand(
  folder: Folder,
  pyproject: Pyproject,
  { python, tools, commands }: { python: string; tools: string; commands: string[][] },
): Promise<string> {
  const venv = `${python} -m venv ${python === 'python3' ? '' : '--clear '}.venv`;
  const declared = `${await folder.read('setup.py')}\n${await folder.read('setup.cfg')}`
    .split(/extras_require/i)
    .slice(1)
    .join('');
  const setupExtras = [...declared.matchAll(/(?:^|['"])(\w+)['"]? ?[:=]/gm)].map(
    ([, name = '']) => [name, ''] as const,
  );
  const [extras = [], groups = [], poetryGroups = []] = testGroupNames(
    { ...Object.fromEntries(setupExtras), ...pyproject.project?.['optional-dependencies'] },
    pyproject['dependency-groups'],
    pyproject.tool.poetry?.group ?? {},
  );
  const repeatFlag = (flag: string, names: string[]) => names.map((name) => ` ${flag} ${name}`).join('');
  const withTool = (name: string) => `python3 -m venv .venv-tools && ${TOOLS}/pip install --quiet ${name}`;

  const locked = await closestFolder(folder, ({ has }) => has('uv.lock'));
  if (locked && folder.has('pyproject.toml')) {
    const own = locked === folder ? '' : 'UV_PROJECT_ENVIRONMENT="$PWD/.venv" ';
    const chosen = `${groups.length > 0 ? ' --no-default-groups' : ''}${repeatFlag('--group', groups)}${repeatFlag('--extra', extras)}`;
    // uv downloads a pinned Python that the machine lacks.
    const isPinned = python === 'python3' && [folder, locked].some(({ has }) => has('.python-version'));
    return `${withTool('uv')} && ${own}${TOOLS}/uv sync --frozen${isPinned ? '' : ` --python ${python}`}${chosen} && ${TOOLS}/uv pip install --python .venv ${tools}`;
  }
  if (folder.has('poetry.lock') || pyproject.tool.poetry) {
    const install = `VIRTUAL_ENV="$PWD/.venv" ${TOOLS}/poetry install${repeatFlag('--with', [...groups, ...poetryGroups])}${repeatFlag('--extras', extras)}`;
    return `${withTool('poetry')} && ${venv} && ${install} && ${PYTHON} -m pip install ${tools}`;
  }
  if (folder.has('Pipfile') && !folder.has('requirements.txt')) {
    const lock = folder.has('Pipfile.lock') ? 'sync --dev' : 'install --dev --skip-lock';
    return `${withTool('pipenv')} && ${venv} && VIRTUAL_ENV="$PWD/.venv" ${TOOLS}/pipenv ${lock} && ${PYTHON} -m pip install ${tools}`;
  }
  const byCi = installedByCi(commands);
  const listed = await listedByTools(folder, pyproject);
  const features = [...new Set([...extras, ...listed.extras])];
  const own = isPackage(folder, pyproject) ? ` -e ${features.length > 0 ? `'.[${features.join(',')}]'` : '.'}` : '';
  const files = folder.paths
    .filter((path) => REQUIREMENTS.test(path) || [...listed.files, ...byCi.files].includes(path))
    .map(shellPath);
  const packages = [...new Set([...[...listed.packages, ...byCi.packages].map(quote), ...tools.split(' ')])].join(' ');
  const newPip = groups.length > 0 ? ` && ${PYTHON} -m pip install --quiet 'pip>=25.1'` : '';
  return `${venv}${newPip} && ${PYTHON} -m pip install${own}${repeatFlag('--group', groups)}${repeatFlag('-r', files)} ${packages}`;
}

/** The test dependencies that are listed for tox, Hatch or PDM, which pip does not read. */
async function listedByTools(folder: Folder, { tool }: Pyproject) {
  const section = `\n${await folder.read('tox.ini')}`.split(/\n(?=\[)/).find((text) => text.startsWith('[testenv]'));
  const tox = (key: string) =>
    (section?.split(/\n(?=\w)/).find((entry) => entry.split('=', 1)[0]?.trim() === key) ?? '')
      .replace(/^\w+\s*=/, '')
      .split('\n')
      .map((line) => line.replace(/#.*/, '').trim());
  const environments = tool.hatch?.envs ?? {};
  const hatch = environments['hatch-test'] ?? environments.test ?? environments.tests ?? environments.default;
  const pdm = tool.pdm?.['dev-dependencies'] ?? {};
  return {
    packages: [
      ...tox('deps'),
      ...(hatch ? [...hatch.dependencies, ...hatch['extra-dependencies']] : []),
      ...testGroupNames(pdm)
        .flat()
        .flatMap((name) => pdm[name] ?? []),
    ].filter((line) => PLAIN_REQUIREMENT.test(line)),
    files: tox('deps').flatMap((line) => /^-r\s*(?:\{tox_?(?:inidir|root)\}\/)?(\S+)$/.exec(line)?.[1] ?? []),
    extras: [
      ...tox('extras').flatMap((line) => (line.includes(':') ? [] : line.split(/,\s*/))),
      ...(hatch?.features ?? []),
    ].filter((name) => /^[\w.-]+$/.test(name)),
  };
}
