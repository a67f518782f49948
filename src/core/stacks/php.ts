import { posix } from 'node:path';
import { z } from 'zod';
import { parseOrKeep } from '../text/json.js';
import {
  type DetectedProject,
  type Folder,
  LOG_VARIABLE,
  type Observed,
  OBSERVE_VARIABLE,
  ownPaths,
  type ProbeCommand,
  shellPath,
  type Stack,
  type Usage,
  wordsIn,
} from './stack.js';
import { newestFirst, pinnedVersion } from './versions.js';

const CONFIG = /^(?:[^/]+\/)?phpunit(?:\.xml(?:\.dist)?|\.dist\.xml)$/;
const INSTALL = 'composer install --no-interaction --no-progress';
/** Loads the project's own classes, and downloads nothing. */
const AUTOLOAD = 'composer dump-autoload --dev --no-interaction';

const manifestSchema = z
  .object({
    name: z.string().optional(),
    config: z.object({ 'bin-dir': z.string().optional(), 'vendor-dir': z.string().optional() }).catch({}),
  })
  .catch({ config: {} });

export const PHP_STACK: Stack = {
  manifests: ['composer.json'],
  testCall: /^(?:php )?(?:\S*\/)?(?:(?:simple-)?phpunit|pest|artisan test|composer (?:run(?:-script)? )?test)\b/,
  versionInput: 'php-version',
  detect,
  readPackage: (text) => ({ name: manifestSchema.parse(parseOrKeep(text)).name, needs: wordsIn(text) }),
  probes: {
    find: findProbeCommand,
    command: /\b(?:phpunit|pest|php)\b/,
    guidance: `private function record(string $line): void {
    file_put_contents(getenv('${LOG_VARIABLE}') ?: '/dev/null', $line . "\\n", FILE_APPEND);
}
The file holds one PHPUnit class, which has the file's name. That name ends in Test.`,
    isNamedRight: (path) => path.endsWith('Test.php'),
  },
  observing: {
    guidance:
      'The file holds one PHPUnit class and has no closing tag. Its test calls `observe_all($this)`, and an observation may use `$this`. A value is shown by var_export.',
    complete: withObservations,
  },
  sandbox: { installCaches: ['COMPOSER_CACHE_DIR'], fixedVariables: { COMPOSER_ALLOW_SUPERUSER: '1' } },
};

/** PHPUnit runs in the folder of its config file, where relative paths in a bootstrap file start. `up` leads back. */
async function runnerOf(folder: Folder) {
  const text = await folder.read('composer.json');
  const { config } = manifestSchema.parse(parseOrKeep(text));
  const bin = config['bin-dir'] ?? posix.join(config['vendor-dir'] ?? 'vendor', 'bin');
  const configs = ownPaths(folder, ['composer.json']).filter((path) => CONFIG.test(path));
  const file = configs.find((path) => !path.includes('/')) ?? configs[0];
  const own = posix.dirname(file ?? '.');
  const [cd, up] = own === '.' ? ['', ''] : [`cd ${shellPath(own)} && `, '../'];
  const program = `${up || './'}${posix.join(bin, text.includes('"pestphp/pest"') ? 'pest' : 'phpunit')}`;
  return { file, cd, up, program: shellPath(program) };
}

async function detect(folder: Folder, { versions }: Usage): Promise<DetectedProject | null> {
  const test = folder.paths.find((path) => /^tests?\/.*Test\.php$/i.test(path));
  const { file, cd, up, program } = await runnerOf(folder);
  const hasComposer = folder.has('composer.json');
  if (hasComposer ? !file && !test : !file || file.includes('/')) return null;
  // Without a config file, PHPUnit must be told where the tests and the classes are.
  const where = file ? '' : ` --bootstrap vendor/autoload.php ${test?.split('/')[0]}`;
  const sources = ['src', 'app', 'lib'].filter((name) => folder.paths.some((path) => path.startsWith(`${name}/`)));
  const filters = sources.map((name) => ` --coverage-filter ${up}${name}`).join('');
  const commands = (setup: string | null, runner: string) => {
    const plain = {
      ...(setup && { 'setup-command': setup }),
      'test-command': `${cd}${runner} --no-coverage --log-junit ${up}junit.xml${where}`,
      'test-report': 'junit.xml',
    };
    const covered = `${cd}XDEBUG_MODE=coverage php -d pcov.directory=${up || '.'} ${runner === 'phpunit' ? '"$(command -v phpunit)"' : runner} --coverage-cobertura ${up}coverage.xml${filters} --log-junit ${up}junit.xml${where}`;
    return [{ ...plain, 'test-command': covered, 'coverage-report': 'coverage.xml' }, plain];
  };
  const [settings = {}, ...alternatives] = [
    ...(hasComposer ? commands(INSTALL, program) : []),
    ...commands(hasComposer ? AUTOLOAD : null, 'phpunit'),
  ];
  const version = (await pinnedVersion(folder, 'php', ['.php-version'])) ?? newestFirst(versions)[0] ?? '8.3';
  return {
    name: 'PHP with PHPUnit',
    hasTests: true,
    toolchain: [{ uses: 'shivammathur/setup-php@v2', with: { 'php-version': version, coverage: 'pcov' } }],
    settings,
    alternatives,
    adviceFor: ({ 'setup-command': setup = '' }) =>
      setup.includes(INSTALL)
        ? undefined
        : "The tests use this machine's PHPUnit. Add `tools: phpunit` with its version to the workflow's setup-php step.",
  };
}

async function findProbeCommand(
  folder: Folder,
  { testCommand }: { testCommand: string },
): Promise<ProbeCommand | null> {
  const { file, cd, up, program } = await runnerOf(folder);
  if (!file && !folder.paths.some((path) => path.endsWith('Test.php'))) return null;
  const runner = /(?:^|\s)phpunit\b/.test(testCommand) ? 'phpunit' : program;
  return {
    template: `${cd}${runner} --no-coverage${file ? '' : ' --bootstrap vendor/autoload.php'} ${up}{file}`,
    ready: `${cd}${runner} --version`,
  };
}

function withObservations(frame: string, observations: Observed[]): string {
  return `${frame.replace(/\?>\s*$/, '')}

function observe_all($test) {
    $observations = [
${observations.map(({ label, input }) => `        '${label}' => function () { return (${input}); },`).join('\n')}
    ];
    $record = function ($text) { \\file_put_contents(\\getenv('${LOG_VARIABLE}') ?: 'php://stdout', $text . "\\n", \\FILE_APPEND); };
    $wanted = \\getenv('${OBSERVE_VARIABLE}');
    foreach ($wanted ? \\explode(' ', $wanted) : \\array_keys($observations) as $label) {
        $record("@$label start " . \\getmypid());
        try {
            $record("@$label value " . \\var_export($observations[$label]->call($test), true));
        } catch (\\Throwable $error) {
            $record("@$label error " . \\get_class($error) . ': ' . $error->getMessage());
        }
    }
    $test->addToAssertionCount(1);
}
`;
}
