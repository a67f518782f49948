import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../src');

// A part may import only the parts after it.
const ENTRIES = ['action', 'cli', 'index', 'commands', 'library'];
const WIRING = ['review', 'services'];
const EDGES = ['github', 'model', 'workspace'];
const STAGES = [
  'backtest',
  'init',
  'render',
  'repair',
  'proof',
  'gate',
  'audit',
  'issue',
  'measure',
  'critique',
  'refine',
];
const LEAVES = ['loop', 'guards', 'formats', 'diff', 'settings', 'result', 'text', 'setup-error', 'version'];
const ORDER = [...ENTRIES, ...WIRING, ...EDGES, ...STAGES, ...LEAVES];

const PURE = new Set(['review', ...STAGES, ...LEAVES]);
const IMPURE_MODULE =
  /^(?:node:(?:fs|os|net|https?|child_process|timers|tty|process)|execa|undici|@octokit|@anthropic-ai|@actions)/;
const IMPURE_GLOBAL =
  /\b(?:process\.\w|console\.\w|Date\.now\(|new Date\(\)|performance\.now|setTimeout\(|Math\.random|fetch\()/;
const IMPORT = /^(?:import|export)( type)?\b[^;'=]*?from '([^']+)'|\bimport\('([^']+)'\)/gm;

const partOf = (path) => path.split('/')[0].replace(/\.[jt]s$/, '');

function violations(path, text) {
  const part = partOf(path);
  if (!ORDER.includes(part)) return [`${path}: give ${part} a place in the order`];
  const wrong = [...text.matchAll(IMPORT)].flatMap(([, typeOnly, written, lazy]) => {
    const name = written ?? lazy;
    if (name.startsWith('@actions/')) return part === 'action' ? [] : [name];
    if (!name.startsWith('.')) return PURE.has(part) && IMPURE_MODULE.test(name) ? [name] : [];
    const target = partOf(posix.join(posix.dirname(path), name));
    // Stages know the edges by their interfaces alone.
    if (EDGES.includes(target) && PURE.has(part)) return typeOnly && !LEAVES.includes(part) ? [] : [name];
    return ORDER.indexOf(target) < ORDER.indexOf(part) ? [name] : [];
  });
  const code = text.replace(/`[^`]*`|'[^'\n]*'|\/\/.*|\/\*[\s\S]*?\*\//g, '');
  const impure = PURE.has(part) ? (IMPURE_GLOBAL.exec(code) ?? []) : [];
  return [...wrong, ...impure].map((name) => `${path}: ${name}`);
}

test('imports run one way, and only entry points and edges touch the outside', () => {
  const paths = readdirSync(SOURCE, { recursive: true }).filter((path) => path.endsWith('.ts'));
  expect(paths).toContain('review.ts');
  expect(paths.flatMap((path) => violations(path, readFileSync(join(SOURCE, path), 'utf8')))).toEqual([]);
});

test.each([
  ['diff/a.ts', "import type { X } from '../audit/audit.js';"],
  ['audit/a.ts', "import { git } from '../workspace/git.js';"],
  ['audit/a.ts', "import {\n  readFile,\n} from 'node:fs/promises';"],
  ['loop/a.ts', 'const now = Date.now();'],
  ['github/a.ts', "const core = await import('@actions/core');"],
  ['utils/a.ts', ''],
])('the rule catches %s: %j', (path, text) => expect(violations(path, text)).toHaveLength(1));
