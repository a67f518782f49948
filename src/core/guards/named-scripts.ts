import { posix } from 'node:path';

const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|(?:ba|z|da)?sh|pwsh|python[\d.]*|ruby|perl|php|source|\.)$/;
const WRAPPER =
  /^(?:\w+=.*|env|exec|time|timeout|\d+[smh]?|npx|pnpm|yarn|uv|poetry|pipenv|bundle|run|c8|nyc|coverage|xvfb-run)$/;
const LOADING_FLAG =
  /^(?:-[cfpr]|--(?:config(?:-file)?|rcfile|require|import|loader|project|settings|bootstrap|ignore-path|test-reporter))$/;

/**
 * Returns a test for the files that shell commands run or load. A file that is only a tool's input is not one of them:
 * `eslint src/app.js` must leave `src/app.js` open to repair.
 */
export function scriptMatcher(commands: string[]): (path: string) => boolean {
  const names = commands
    .flatMap((command) => command.split(/[;&|\n()]+/))
    .flatMap((step) => scriptsIn(step.match(/"[^"]*"|'[^']*'|[^\s"']+/g) ?? []))
    .map((name) => posix.normalize(name.replace(/^\$\{?\w+\}?\//, '')).replace(/^(?:\.\.\/)+/, ''));
  // A command may run in a subfolder.
  return (path) => names.some((name) => path === name || path.endsWith(`/${name}`));
}

function scriptsIn(quotedWords: string[]): string[] {
  const words = quotedWords.flatMap((word) =>
    /^--[\w-]+=/.test(word) ? word.split('=') : word.replace(/^['"]|['"]$/g, ''),
  );
  const scripts: string[] = [];
  let expecting: 'program' | 'script' | 'inputs' = 'program';
  for (const [index, word] of words.entries()) {
    const previous = words[index - 1] ?? '';
    if (previous === '-m') {
      const module = word.replaceAll('.', '/');
      if (expecting !== 'inputs') scripts.push(`${module}.py`, `${module}/__main__.py`);
      expecting = 'inputs';
    } else if (previous === '-c' && expecting === 'script') {
      scripts.push(...word.split(/[;&|]+/).flatMap((step) => scriptsIn(step.split(/\s+/).filter(Boolean))));
      expecting = 'inputs';
    } else if (LOADING_FLAG.test(previous)) {
      scripts.push(word);
    } else if (['--check', '-l', '-n', 'lint', 'check'].includes(word)) {
      expecting = 'inputs';
    } else if (expecting !== 'inputs' && !word.startsWith('-') && !WRAPPER.test(word)) {
      const interprets: boolean = INTERPRETER.test(word === '.' ? word : posix.basename(word));
      if (!interprets && (expecting === 'script' || /[./]/.test(word))) scripts.push(word);
      expecting = interprets ? 'script' : 'inputs';
    }
  }
  return scripts;
}
