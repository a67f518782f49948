import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../src');

// A file may import only from its own layer and the layers after it.
const LAYERS = ['entry', 'jobs', 'stages', 'adapters', 'core'];
const ENTRY_POINTS = ['action.ts', 'cli.ts', 'index.ts', 'post.ts'];
// A stage may import only the stages after it in this list, which run before it.
const STAGES = ['repair', 'proof', 'audit', 'measure', 'issue', 'context'];
const PURE = ['jobs', 'stages', 'core'];
const HOST_REGISTRY = 'adapters/hosts/registry.ts';

const IMPURE_MODULE =
  /^(?:node:(?:fs|os|net|https?|child_process|timers|tty|process)|execa|undici|@octokit|@anthropic-ai|@actions)/;
const IMPURE_GLOBAL =
  /\b(?:process\.\w|console\.\w|Date\.now\(|new Date\(\)|performance\.now|setTimeout\(|Math\.random|fetch\()/;
const IMPORT = /^(?:import|export)( type)?\b[^;'=]*?from '([^']+)'|\bimport\('([^']+)'\)/gm;

const layerOf = (path) => (ENTRY_POINTS.includes(path) ? 'entry' : path.split('/')[0]);
const stageOf = (path) => STAGES.indexOf(/^stages\/([^/]+)/.exec(path)?.[1]);
const hostOf = (path) => /^adapters\/hosts\/([^/]+)\//.exec(path)?.[1];

function importsOf(path, text) {
  return [...text.matchAll(IMPORT)].map(([, typeOnly, written, lazy]) => {
    const name = written ?? lazy;
    const file = name.startsWith('.') ? posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts') : null;
    return { name, file, typeOnly: Boolean(typeOnly) };
  });
}

function isForbidden(path, { name, file, typeOnly }) {
  const layer = layerOf(path);
  if (name.startsWith('@actions/')) return !/^(?:entry\/actions\/|action\.ts|post\.ts)/.test(path);
  if (!file) return PURE.includes(layer) && IMPURE_MODULE.test(name);
  if (LAYERS.indexOf(layerOf(file)) < LAYERS.indexOf(layer)) return true;
  if (layer === 'stages' && layerOf(file) === 'stages') return stageOf(file) < stageOf(path);
  if (hostOf(file) && hostOf(file) !== hostOf(path)) return layer !== 'entry' && path !== HOST_REGISTRY;
  // Pure code knows the adapters by their interfaces alone.
  return PURE.includes(layer) && layerOf(file) === 'adapters' && !typeOnly;
}

function violations(path, text) {
  const layer = layerOf(path);
  if (!LAYERS.includes(layer)) return [`${path}: move it into one of the five layers`];
  if (layer === 'stages' && stageOf(path) < 0) return [`${path}: give its stage a place in STAGES`];
  const wrong = importsOf(path, text).filter((imported) => isForbidden(path, imported));
  const code = text.replace(/`[^`]*`|'[^'\n]*'|\/\/.*|\/\*[\s\S]*?\*\//g, '');
  const impure = PURE.includes(layer) ? (IMPURE_GLOBAL.exec(code) ?? []) : [];
  return [...wrong.map(({ name }) => name), ...impure].map((name) => `${path}: ${name}`);
}

/** Each cycle, as the files along it. */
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

test('imports run one way, and only entry points and adapters touch the outside', () => {
  expect(sources.has('jobs/review/review.ts')).toBe(true);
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

test('each folder of tests mirrors a folder of the source, or checks the project as a whole', () => {
  const whole = ['adoption', 'architecture', 'docs', 'eval', 'real', 'released', 'support'];
  const foldersIn = (path) =>
    readdirSync(join(SOURCE, path), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name);
  expect(foldersIn('../test').filter((name) => !LAYERS.includes(name) && !whole.includes(name))).toEqual([]);
  for (const layer of LAYERS) expect(foldersIn(layer)).toEqual(expect.arrayContaining(foldersIn(`../test/${layer}`)));
});

test.each([
  ['core/diff/a.ts', "import type { X } from '../../stages/audit/audit.js';"],
  ['stages/audit/a.ts', "import { prove } from '../proof/prove.js';"],
  ['stages/audit/a.ts', "import { git } from '../../adapters/workspace/git.js';"],
  ['stages/audit/a.ts', "import {\n  readFile,\n} from 'node:fs/promises';"],
  ['core/loop/a.ts', 'const now = Date.now();'],
  ['adapters/hosts/github/a.ts', "const core = await import('@actions/core');"],
  ['entry/cli/a.ts', "import * as core from '@actions/core';"],
  ['jobs/gate/a.ts', "import type { GitHub } from '../../adapters/hosts/github/client.js';"],
  ['adapters/trackers/a.ts', "import { GitHub } from '../hosts/github/client.js';"],
  ['utils/a.ts', ''],
])('the rule catches %s: %j', (path, text) => expect(violations(path, text)).toHaveLength(1));
