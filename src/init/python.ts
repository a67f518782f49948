import { type Project, pinnedVersion, type Stack } from './stack.js';

const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt'];
const TEST_EXTRAS = ['test', 'tests', 'testing', 'dev'];

export function pythonStack(project: Project): Stack | null {
  if (!['pyproject.toml', 'setup.py', ...REQUIREMENTS].some(project.has)) return null;
  const version = pinnedVersion(project, '.python-version') ?? '3.x';
  const packages = [...ownPackage(project), ...REQUIREMENTS.filter(project.has).map((file) => `-r ${file}`), 'pytest'];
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
function ownPackage(project: Project): string[] {
  const lines = project.read('pyproject.toml').split('\n');
  const table = (name: string) => lines.findIndex((line) => line.trim().startsWith(`[${name}]`));
  if (!project.has('setup.py') && table('project') < 0 && table('build-system') < 0) return [];

  const start = table('project.optional-dependencies');
  const end = lines.findIndex((line, index) => index > start && line.trim().startsWith('['));
  const keys = (start < 0 ? [] : lines.slice(start, end < 0 ? undefined : end)).map((line) =>
    line.split('=')[0]?.trim(),
  );
  const extra = TEST_EXTRAS.find((name) => keys.includes(name));
  return [extra ? `-e '.[${extra}]'` : '-e .'];
}
