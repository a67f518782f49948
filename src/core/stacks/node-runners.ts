import { expandScript, type ScriptStep, withoutOptions } from './scripts.js';
import type { Folder, Commands, ProbeCommand } from './stack.js';

/** How a project calls its test runner. */
export interface TestRunner {
  title: keyof typeof RUNNERS;
  /** What must run first, such as the compiler; empty for nothing. */
  build: string;
  variables: string[];
  /** The words that start the runner, such as `node --test`. */
  program: string[];
  /** The project's options, except those for watching, reporting and coverage. */
  options: string[];
}

/** Each matches the words that start that runner. */
const RUNNERS = {
  Vitest: /^(?:\S*\/)?vitest(?= |$)/,
  Jest: /^(?:(?:node (?:-\S+ )*)?(?:\S*\/)?jest(?:\.js)?|react-scripts test)(?= |$)/,
  Mocha: /^(?:\S*\/)?(?:_|ts-)?mocha(?= |$)/,
  'node --test': /^(?:node|tsx) (?:.* )?--test(?= |$)/,
  'bun test': /^bun test(?= |$)/,
  AVA: /^(?:\S*\/)?ava(?= |$)/,
  tap: /^(?:\S*\/)?tap(?= |$)/,
  tape: /^(?:\S*\/)?tape(?= |$)/,
};
const WRAPPER = /^(?:npx|bunx|pnpm|yarn|nyc|c8|istanbul)$/;
const BUILD =
  /^(?:npx )?(?:tsc\b(?!.*--noEmit)|babel|tsup|tsdown|rollup|esbuild|unbuild|swc|tshy|webpack|microbundle|pkgroll|bunchee|vite build|node \S*build|rimraf|rm |del-cli)/;
const REPLACED_FLAGS =
  /^(?:run|--run|--ci|--json|--tap|--bail|-b|--watch\w*|--(?:no-|experimental-test-)?coverage\b.*|--outputFile.*|--)$/;
const REPLACED_OPTIONS = /^(?:-R|--reporters?|--reporter-o\w+|--test-reporter(?:-destination)?)$/;
/** Options that are needed to run a single file too, such as loaders and config files. */
const LOADER_OPTION =
  /^(?:-[rcu]|--(?:require|import|loader|config|ui|preload|env|environment|conditions|timeout|root|dir))$/;

/** The first runner that `command` calls; failing that, the one that the project depends on or imports. */
export async function findTestRunner(
  folder: Folder,
  command: string,
  scripts: Record<string, unknown>,
  dependencies: string[],
): Promise<TestRunner | null> {
  const steps = expandScript(command, scripts);
  for (const [index, step] of steps.entries()) {
    const runner = runnerIn(step);
    const building = steps.slice(0, index).filter(({ words }) => BUILD.test(words.join(' ')));
    const build = building.map(({ variables, words }) => [...variables, ...withNpx(words)].join(' ')).join(' && ');
    if (runner) return { ...runner, build };
  }
  const isUsed = (name: string) =>
    dependencies.includes(name) || folder.paths.some((path) => path.startsWith(`${name}.config.`));
  const defaultRunner =
    ['vitest', 'jest', 'mocha', 'ava'].find(isUsed) ??
    ((await folder.holds('node:test', '*.{js,mjs,cjs}')) ? 'node --test' : '');
  const runner = runnerIn({ variables: [], words: defaultRunner.split(' ') });
  return runner && { ...runner, build: '' };
}

function runnerIn({ variables, words }: ScriptStep): Omit<TestRunner, 'build'> | null {
  for (const start of WRAPPER.test(words[0] ?? '') ? words.keys() : [0]) {
    for (const [title, pattern] of Object.entries(RUNNERS) as [TestRunner['title'], RegExp][]) {
      const called = pattern.exec(words.slice(start).join(' '))?.[0];
      if (called === undefined) continue;
      const end = start + called.split(' ').length;
      const [program, options] = [words.slice(start, end), words.slice(end)].map((part) =>
        withoutOptions(part, REPLACED_FLAGS, REPLACED_OPTIONS),
      );
      return { title, variables, program: withNpx(program ?? []), options: options ?? [] };
    }
  }
  return null;
}

/** Prefixes a command with npx, because a package's tools are on PATH only inside its scripts. */
function withNpx(words: string[]): string[] {
  return /^(?:node|bun|npx|rm)$|\//.test(words[0] ?? '') ? words : ['npx', ...words];
}

/**
 * Two sets of commands: with coverage, then without. `tool` installs a missing coverage tool, using the package
 * manager's `add` command.
 */
export function testCommands(
  runner: TestRunner,
  has: (dependency: string) => boolean,
  add: string,
): (Commands & { tool?: string })[] {
  const { title, build, variables, program, options } = runner;
  const line = (flags: string, wrapper = '') => {
    // Node treats every argument after a file as another file, so the flags go first.
    const words = title === 'node --test' ? [flags, ...options] : [...options, flags];
    const command = [...variables, wrapper, ...program, title === 'Vitest' && 'run', ...words]
      .filter(Boolean)
      .join(' ');
    return build ? `${build} && ${command}` : command;
  };
  const { flags, report, coverage } = REPORTING[title];
  const ending = report.endsWith('.tap') ? ` > ${report}` : '';
  const plain = { 'test-command': line(flags) + ending, 'test-report': report };
  const withCoverage = { ...plain, 'coverage-report': 'coverage/lcov.info' };

  if (title === 'Vitest') {
    const provider = has('@vitest/coverage-istanbul') ? 'istanbul' : 'v8';
    const tool = `${add} "@vitest/coverage-v8@$(node -p "require('vitest/package.json').version")"`;
    const command = line(`${flags} ${coverage} --coverage.provider=${provider}`);
    return [{ ...withCoverage, 'test-command': command, ...(!has(`@vitest/coverage-${provider}`) && { tool }) }, plain];
  }
  // Node's own coverage does not follow source maps.
  const isCompiled = title === 'node --test' && (build !== '' || has('typescript'));
  if (coverage && !isCompiled) {
    const own = { 'node --test': 'lcov.info', tap: '{coverage,.tap/report}/lcov.info' }[title as string];
    const report = own && { 'coverage-report': own };
    return [{ ...withCoverage, ...report, 'test-command': line(`${flags} ${coverage}`) + ending }, plain];
  }
  const own = ['c8', 'nyc'].find(has);
  const wrapper = `${own ? `npx ${own}` : 'c8'} --reporter=lcovonly --report-dir=coverage --check-coverage=false`;
  return [
    {
      ...withCoverage,
      'test-command': line(flags, wrapper) + ending,
      ...(!own && { tool: 'npm install --global c8@10' }),
    },
    plain,
  ];
}

const nodeReporter = (name: string, destination: string) =>
  `--test-reporter=${name} --test-reporter-destination=${destination}`;

const REPORTING: Record<TestRunner['title'], { flags: string; report: string; coverage?: string }> = {
  Vitest: {
    flags: '--reporter=default --reporter=junit --outputFile.junit=junit.xml',
    report: 'junit.xml',
    coverage:
      '--coverage.enabled --coverage.reportOnFailure --coverage.reporter=lcovonly --coverage.reportsDirectory=coverage',
  },
  Jest: {
    flags: '--ci --json --outputFile=jest.json',
    report: 'jest.json',
    // A relative folder would start at Jest's rootDir, which is often src.
    coverage: `--coverage --coverageReporters=lcovonly --coverageDirectory="$PWD/coverage" --coverageThreshold='{}'`,
  },
  Mocha: { flags: '--reporter=xunit --reporter-options=output=junit.xml', report: 'junit.xml' },
  'node --test': {
    flags: `${nodeReporter('spec', 'stdout')} ${nodeReporter('junit', 'junit.xml')}`,
    report: 'junit.xml',
    // A third reporter makes Node 20 warn of a leak, above every failure.
    coverage: `--experimental-test-coverage ${nodeReporter('lcov', 'lcov.info')} --disable-warning=MaxListenersExceededWarning`,
  },
  'bun test': {
    flags: '--reporter=junit --reporter-outfile=junit.xml',
    report: 'junit.xml',
    coverage: '--coverage --coverage-reporter=lcov',
  },
  AVA: { flags: '--tap', report: 'tests.tap' },
  tap: { flags: '--reporter=tap', report: 'tests.tap', coverage: '--coverage-report=lcovonly' },
  tape: { flags: '', report: 'tests.tap' },
};

export function probeCommandOf(
  { title, build, variables, program, options }: TestRunner,
  folder: Folder,
): ProbeCommand {
  const isLoading = (word = '') =>
    LOADER_OPTION.test(word.split('=', 1)[0] ?? '') || /^--(?:exit|experimental-)/.test(word);
  const loading = options.filter((word, index) => isLoading(word) || LOADER_OPTION.test(options[index - 1] ?? ''));
  const isTracked = (top: string) => folder.paths.some((path) => path.startsWith(`${top}/`));
  const built = options
    .map((word) => /^['"]?(?:\.\/)?(dist|build|out|lib)\b/.exec(word)?.[1])
    .find((top) => top && !isTracked(top));
  const file = build && built ? `$(find ${built} -name "$(basename {file} .ts).js")` : '{file}';
  const own = { Vitest: 'run', Jest: '--coverage=false --runTestsByPath' }[title as string];
  // tap fails a single file for its low coverage, and Node can run its tests directly.
  const start = title === 'tap' ? ['node'] : [...program, own, ...loading];
  const command = [...variables, ...start, file].filter(Boolean).join(' ');
  const [first = '', tool] = program;
  return {
    // The compiler may reject a name that only the change defines, but it still writes its output.
    template: build ? `(${build} || true) && ${command}` : command,
    // Without this check, npx would look for a missing runner on a network that is not there.
    ready:
      first === 'npx'
        ? `command -v ${tool} || test -x node_modules/.bin/${tool} || npx --offline --no -- ${tool} --version`
        : `command -v ${first}`,
    ...(title === 'Mocha' && { note: 'Mocha allows a test two seconds, unless it calls this.timeout().' }),
  };
}
