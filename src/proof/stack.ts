import { posix } from 'node:path';
import { type Language, languageOf } from '../guards/languages.js';
import type { Settings } from '../settings/settings.js';
import type { Change, Tree } from '../workspace/tree.js';

const MAX_PREBUILT = 5;

/** How this project runs one test file. */
export interface Stack {
  /** `{file}` stands for the file. */
  template: string;
  /** Exits with 0 when the test runner is installed. */
  ready: string;
  /** Null when a given command does not tell. */
  language: Language | null;
}

interface Project {
  /** From the working directory. */
  paths: string[];
  read(path: string): Promise<string>;
  /** Whether a file that matches `glob` holds `text`. */
  holds(text: string, glob: string): Promise<boolean>;
  /** The paths that the change touches. */
  changed: string[];
  testCommand: string;
}

export async function findStack({ base, files }: Change, settings: Settings): Promise<Stack | null> {
  const given = settings['probe-command'];
  if (given) return { template: given, ready: 'true', language: languageOfCommand(given) };

  const prefix = prefixOf(settings);
  const within = (paths: string[]) =>
    paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  const project: Project = {
    paths: within(await base.paths()),
    read: (path) => textOf(base, prefix + path),
    holds: async (text, glob) => (await base.search(text, `${prefix}**/${glob}`)).matches.length > 0,
    changed: within(files.map(({ oldPath }) => oldPath)),
    testCommand: settings['test-command'] ?? '',
  };
  const stacks = [await javascript(project), await pytest(project), go(project)].filter((stack) => !!stack);
  const changedIn = ({ language }: Stack) => files.filter(({ path }) => languageOf(path) === language).length;
  return stacks.toSorted((a, b) => changedIn(b) - changedIn(a))[0] ?? null;
}

async function javascript(project: Project): Promise<Stack | null> {
  const manifest = `${await project.read('package.json')}\n${project.testCommand}`;
  if (/\bvitest\b/.test(manifest) || project.paths.some((path) => path.startsWith('vitest.config.'))) {
    // Without this check, npx would look for a missing Vitest on a network that is not there.
    const ready = `command -v vitest || test -x node_modules/.bin/vitest || node -p "require.resolve('vitest/package.json')"`;
    return { template: 'npx vitest run {file}', ready, language: 'js' };
  }
  const builtIn =
    /\bnode\b[^\n"]{0,200} --test\b/.test(manifest) || (await project.holds('node:test', '*.{js,mjs,cjs}'));
  return builtIn ? { template: 'node --test {file}', ready: 'command -v node', language: 'js' } : null;
}

async function pytest({ paths, testCommand, ...project }: Project): Promise<Stack | null> {
  if (!paths.some((path) => path.endsWith('.py'))) return null;
  // `uv run pytest` or `.venv/bin/pytest`: the test command knows where the dependencies are.
  const launcher = /^.*\bpytest(?= |$)/.exec(testCommand)?.[0] ?? 'python3 -m pytest';
  const configs = await Promise.all(['pyproject.toml', 'pytest.ini', 'setup.cfg'].map((path) => project.read(path)));
  // A coverage threshold would fail any single file.
  const flags = configs.some((text) => /addopts[^\]]{0,500}--cov\b/.test(text)) ? '-q --no-cov' : '-q';
  return { template: `${launcher} ${flags} {file}`, ready: `${launcher} --version`, language: 'python' };
}

function go({ paths, changed }: Project): Stack | null {
  if (!paths.includes('go.mod') && !paths.includes('go.work')) return null;
  // A cold build can take longer than a probe may, so it is done beforehand.
  const folders = new Set(changed.filter((path) => path.endsWith('.go') && paths.includes(path)).map(packageOf));
  const build = `go test -vet=off -run '^$' ${[...folders].slice(0, MAX_PREBUILT).join(' ')}`;
  return { template: 'go test -count=1 -vet=off {file}', ready: `${build}; command -v go`, language: 'go' };
}

function languageOfCommand(command: string): Language | null {
  if (/\b(?:vitest|jest|mocha|node|npx)\b/.test(command)) return 'js';
  if (/\b(?:pytest|python3?)\b/.test(command)) return 'python';
  return /\bgo test\b/.test(command) ? 'go' : null;
}

/** The command for one file, to be run in the working directory. */
export function commandFor(file: { path: string; source: string }, stack: Stack, settings: Settings): string {
  const path = file.path.slice(prefixOf(settings).length);
  const target = path.endsWith('.go') ? goTarget(path, file.source) : quoted(path.replace(/^-/, './-'));
  const template = stack.template.includes('{file}') ? stack.template : `${stack.template} {file}`;
  return template.replace(/(['"]?)\{file\}\1/g, () => target);
}

/** Go compiles a package, never a file, so the file's tests are picked by name. */
function goTarget(path: string, source: string): string {
  const tests = [...source.matchAll(/^func ((?:Test|Example)\w*)\(/gm)].map(([, name]) => name);
  return `-run '^(${tests.join('|')})$' ${packageOf(path)}`;
}

function packageOf(path: string): string {
  return path.includes('/') ? quoted(`./${posix.dirname(path)}`) : '.';
}

/** What goes before a command so that it works from the repository's root. */
export function stepInto(settings: Settings): string {
  const prefix = prefixOf(settings);
  return prefix ? `cd ${quoted(prefix.slice(0, -1).replace(/^-/, './-'))} && ` : '';
}

/** The working directory with a closing slash; empty for the root. */
export function prefixOf(settings: Settings): string {
  return posix.normalize(`${settings['working-directory']}/`).replace(/^\.\/$/, '');
}

export async function textOf(tree: Tree, path: string): Promise<string> {
  const content = await tree.read(path);
  return content.kind === 'text' ? content.text : '';
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
