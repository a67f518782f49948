// Runs a Django project's tests through `manage.py test`, so that its settings and its own test runner apply.
import { PYTHON } from './python-install.js';
import { type Commands, shellPath, type SourceFile, writeFileCommand } from './stack.js';

export const DJANGO_TOOLS = 'unittest-xml-reporting coverage';
const RUNNER_FOLDER = '.venv/issuegate';

/** Extends whichever runner the project's settings name. */
const RUNNER = `import xmlrunner
from django.conf import settings
from django.test.utils import get_runner
class Runner(get_runner(settings)):
    def run_suite(self, suite, **kwargs):
        with open("junit.xml", "wb") as report:
            return xmlrunner.XMLTestRunner(output=report, outsuffix="").run(suite)`;

/** With coverage, then without. `manage` is the path of manage.py, and `options` are the project's own. */
export function djangoCommands(install: string, manage: string, options: string[]): Commands[] {
  const labels = manage.includes('/') ? [shellPath(manage.replace(/\/[^/]+$/, ''))] : [];
  const test = [shellPath(manage), 'test', ...options, ...labels].join(' ');
  const reporting = `--noinput --pythonpath=${RUNNER_FOLDER} --testrunner=junit_runner.Runner`;
  const plain = {
    'setup-command': `${install} && mkdir -p ${RUNNER_FOLDER} && ${writeFileCommand(`${RUNNER_FOLDER}/junit_runner.py`, RUNNER)}`,
    'test-command': `${PYTHON} ${test} ${reporting}`,
    'test-report': 'junit.xml',
  };
  const writeReport = `trap '${PYTHON} -m coverage xml -o coverage.xml || true' EXIT`;
  return [
    {
      ...plain,
      'test-command': `${writeReport}\n${PYTHON} -m coverage run --source=. --omit='.venv*/*' ${test} ${reporting}`,
      'coverage-report': 'coverage.xml',
    },
    plain,
  ];
}

/** Django takes a module's name, never a file's path. Empty for any other runner. */
export function djangoTarget({ path }: SourceFile, template: string): string {
  const [call, folder = ''] = /(\S*?)manage\.py test\b/.exec(template) ?? [];
  const inProject = path.startsWith(folder) ? path.slice(folder.length) : path;
  return call ? shellPath(inProject.replace(/\.py$/, '').replaceAll('/', '.')) : '';
}
