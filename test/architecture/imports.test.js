import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../src');

// A part may import only the parts after it.
const ENTRIES = ['action', 'cli', 'index', 'entry'];
const JOBS = ['backtest', 'init', 'critique', 'refine', 'assess', 'review'];
const STAGES = ['repair', 'proof', 'audit', 'measure', 'issue', 'state', 'context'];
const EDGES = ['tracker', 'github', 'model', 'workspace'];
const LEAVES = ['render', 'loop', 'guards', 'stacks', 'formats', 'diff', 'settings', 'result', 'text', 'version'];
const ORDER = [...ENTRIES, ...JOBS, ...STAGES, ...EDGES, ...LEAVES];

const PURE = new Set([...JOBS, ...STAGES, ...LEAVES]);
/** What the edges hand over, with the pure functions that read it. */
const PLAIN_DATA = ['tracker/issue.ts'];
const IMPURE_MODULE =
  /^(?:node:(?:fs|os|net|https?|child_process|timers|tty|process)|execa|undici|@octokit|@anthropic-ai|@actions)/;
const IMPURE_GLOBAL =
  /\b(?:process\.\w|console\.\w|Date\.now\(|new Date\(\)|performance\.now|setTimeout\(|Math\.random|fetch\()/;
const IMPORT = /^(?:import|export)( type)?\b[^;'=]*?from '([^']+)'|\bimport\('([^']+)'\)/gm;

const partOf = (path) => path.split('/')[0].replace(/\.ts$/, '');

function importsOf(path, text) {
  return [...text.matchAll(IMPORT)].map(([, typeOnly, written, lazy]) => {
    const name = written ?? lazy;
    const file = name.startsWith('.') ? posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts') : null;
    return { name, file, typeOnly: Boolean(typeOnly) };
  });
}

function violations(path, text) {
  const part = partOf(path);
  if (!ORDER.includes(part)) return [`${path}: give ${part} a place in the order`];
  const isPure = PURE.has(part) || PLAIN_DATA.includes(path);
  const wrong = importsOf(path, text).filter(({ name, file, typeOnly }) => {
    if (name.startsWith('@actions/')) return !/^(?:entry\/)?action\b/.test(path);
    if (!file) return isPure && IMPURE_MODULE.test(name);
    const target = partOf(file);
    if (ORDER.indexOf(target) < ORDER.indexOf(part) && !ENTRIES.includes(part)) return true;
    if (target === 'github' && [...STAGES, 'review', 'assess'].includes(part)) return true;
    // Pure parts know the edges by their interfaces alone.
    return isPure && EDGES.includes(target) && !typeOnly && !PLAIN_DATA.includes(file);
  });
  const code = text.replace(/`[^`]*`|'[^'\n]*'|\/\/.*|\/\*[\s\S]*?\*\//g, '');
  const impure = isPure ? (IMPURE_GLOBAL.exec(code) ?? []) : [];
  return [...wrong.map(({ name }) => name), ...impure].map((name) => `${path}: ${name}`);
}

/** Each as the files along it. */
function cyclesIn(sources) {
  const finished = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(' > ')];
    if (finished.has(path) || !sources.has(path)) return [];
    const found = importsOf(path, sources.get(path)).flatMap(({ file }) => visit(file, [...trail, path]));
    finished.add(path);
    return found;
  };
  return [...sources.keys()].flatMap((path) => visit(path, []));
}

const sources = new Map(
  readdirSync(SOURCE, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => [path, readFileSync(join(SOURCE, path), 'utf8')]),
);

test('imports run one way, and only entry points and edges touch the outside', () => {
  expect(sources.has('review.ts')).toBe(true);
  expect([...sources].flatMap(([path, text]) => violations(path, text))).toEqual([]);
});

test('no file imports itself by any route, even for a type', () => {
  expect(cyclesIn(sources)).toEqual([]);
  const ring = new Map([
    ['a.ts', "import type { B } from './b.js';"],
    ['b.ts', "import { a } from './a.js';"],
  ]);
  expect(cyclesIn(ring)).toEqual(['a.ts > b.ts > a.ts']);
});

test('each folder of tests mirrors a part of the source, or checks the project as a whole', () => {
  const whole = ['adoption', 'architecture', 'docs', 'eval', 'released', 'support'];
  const folders = readdirSync(join(SOURCE, '../test'));
  expect(folders.filter((name) => !ORDER.includes(name) && !whole.includes(name))).toEqual([]);
});

test.each([
  ['diff/a.ts', "import type { X } from '../audit/audit.js';"],
  ['audit/a.ts', "import { git } from '../workspace/git.js';"],
  ['audit/a.ts', "import {\n  readFile,\n} from 'node:fs/promises';"],
  ['loop/a.ts', 'const now = Date.now();'],
  ['github/a.ts', "const core = await import('@actions/core');"],
  ['entry/cli/a.ts', "import * as core from '@actions/core';"],
  ['assess/a.ts', "import type { PullRequest } from '../github/pull-request.js';"],
  ['utils/a.ts', ''],
])('the rule catches %s: %j', (path, text) => expect(violations(path, text)).toHaveLength(1));
