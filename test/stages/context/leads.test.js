import { expect, test } from 'vitest';
import { blocksOf } from '../../../src/stages/context/blocks.js';
import { wholeLines } from '../../../src/stages/context/listing.js';
import { answers, observes } from '../../support/audit-script.js';
import { auditWith } from '../../support/auditing.js';
import { memoryChange } from '../../support/memory-tree.js';

const UNRELATED = Object.fromEntries(
  Array.from({ length: 70 }, (_, n) => [
    `lib/other${n}.js`,
    `export function other${n}(left, right) {\n  return unrelated${n}(left, right);\n}\n`,
  ]),
);

/** `edits` maps a path to the text to replace in it and its replacement. */
async function firstRequest(base, edits, text = 'It works.') {
  const head = Object.fromEntries(Object.entries(edits).map(([path, edit]) => [path, base[path].replace(...edit)]));
  const change = memoryChange({ ...UNRELATED, ...base }, head);
  const { requests } = await auditWith(
    change,
    { judge: answers(observes('R1', 'cannot-tell')) },
    { specs: [{ text, quote: text }] },
  );
  return requests[0].prompt;
}

const ORDER = 'export interface Order {\n  buyerName: string;\n  shippedAt: Date;\n  totalCents: number;\n}\n';
const ADD_FIELD = ['  totalCents: number;\n', '  totalCents: number;\n  giftNote: string;\n'];

test.each([
  [
    'a serialiser',
    'api/wire.go',
    'func toWire(o Order) Wire {\n\treturn Wire{BuyerName: o.BuyerName, ShippedAt: o.ShippedAt, TotalCents: o.TotalCents}\n}\n',
  ],
  [
    'a table',
    'db/schema.sql',
    'CREATE TABLE orders (\n  buyer_name text,\n  shipped_at date,\n  total_cents int\n);\n',
  ],
  [
    'a template',
    'views/order.html',
    '<dl>\n  <dd>{{ order.buyer_name }}</dd>\n  <dd>{{ order.shipped_at }} {{ order.total_cents }}</dd>\n</dl>\n',
  ],
])('%s that lacks a new field is shown whole, with the reason', async (_, path, text) => {
  for (const lineEnd of ['\n', '\r\n']) {
    const base = { 'src/order.ts': ORDER, [path]: text.replaceAll('\n', lineEnd) };
    const prompt = await firstRequest(base, { 'src/order.ts': ADD_FIELD }, 'An order has a gift note.');
    expect(prompt).toMatch(new RegExp(`${path}:1-\\d has .*totalCents.*, but not the new giftNote`));
    for (const line of text.trim().split('\n')) expect(prompt).toContain(`|${line}\n`);
    expect(prompt).not.toContain('unrelated');
  }
});

test('a place that already has the new field is no lead', async () => {
  const sql = 'CREATE TABLE orders (\n  buyer_name text,\n  total_cents int,\n  gift_note text\n);\n';
  const prompt = await firstRequest({ 'src/order.ts': ORDER, 'db/schema.sql': sql }, { 'src/order.ts': ADD_FIELD });
  expect(prompt).not.toContain('but not the new');
});

test('a caller that has the value but does not pass it is shown, and one that was updated is not', async () => {
  const caller = (name) =>
    `def ${name}(order, currency):\n    log(order, currency)\n    a = 1\n    b = 2\n    c = 3\n    return format_total(order)\n`;
  const prompt = await firstRequest(
    {
      'money.py': 'def format_total(order):\n    return order.total\n',
      'mail.py': caller('mail'),
      'page.py': caller('page'),
    },
    { 'money.py': ['(order)', '(order, currency=None)'], 'page.py': ['total(order)', 'total(order, currency)'] },
  );
  expect(prompt).toContain('mail.py:1-6 calls format_total as before, though that gained currency');
  expect(prompt).not.toMatch(/page.py:\S+ calls/);
});

test('a file name that the change replaces in one place is shown where it remains', async () => {
  const user = (name) => `func ${name}(dir string) string {\n\treturn filepath.Join(dir, "state.json")\n}\n`;
  const prompt = await firstRequest(
    { 'a/save.go': user('save'), 'b/load.go': user('load') },
    { 'a/save.go': ['.json', '.jsonc'] },
  );
  expect(prompt).toContain('b/load.go:1-3 still has state.json');
});

test('the template that a changed function renders is shown', async () => {
  const prompt = await firstRequest(
    {
      'app.py': "def home():\n    return render_template('start.html', user=user)\n",
      'templates/start.html': '<main class="wide">\n  <h1>Welcome {{ visitor }}</h1>\n</main>\n',
    },
    { 'app.py': ['user=user', 'user=user, news=news'] },
  );
  expect(prompt).toContain('Welcome {{ visitor }}');
});

test('a common word in a requirement brings no licence, ignore file, lock file or picture', async () => {
  const noise = {
    'LICENSE.txt': 'where data NOISE\n',
    '.gitignore': 'data\nNOISE\n',
    'package-lock.json': '{ "data": "NOISE" }\n',
    'logo.svg': '<image href="data:image/png;base64,NOISE"/>\n',
    'src/logo.js': `export const logo = 'data:image/png;base64,${'NOISE'.repeat(100)}';\n`,
  };
  const prompt = await firstRequest(
    { ...noise, 'src/order.ts': ORDER },
    { 'src/order.ts': ADD_FIELD },
    '`where` gets `data`',
  );
  expect(prompt).not.toContain('NOISE');
});

test('the second look is sent only the files that bear on its requirement', async () => {
  const long = (name) => Array.from({ length: 400 }, (_, n) => `export const ${name}${n} = ${n} * ${n};\n`).join('');
  const change = memoryChange(
    {},
    { 'a.js': long('alpha'), 'b.js': long('beta'), 'csv.js': 'export const toCsv = () => 1;\n' },
  );
  const absent = answers(observes('R1', 'unmet', { searches: [{ text: 'quoteField', glob: '' }] }));
  const { requests, first } = await auditWith(change, { judge: absent, 'second-look': absent });
  expect(first.status).toBe('unmet');
  expect(requests[0].prompt).toContain('alpha399');
  expect(requests[1].prompt).toContain('export const toCsv');
  expect(requests[1].prompt).toContain('a.js (added)');
  expect(requests[1].prompt).not.toContain('alpha399');
});

test('a list that is cut ends after a whole entry, and says so', () => {
  expect(wholeLines(['one', 'two', 'three'], 10, 'file')).toBe('one\ntwo\n… and 1 more file, not listed');
});

test('blocks cover every line once, and a long function is split', () => {
  const lines = [
    'import a',
    '',
    'def long():',
    ...Array.from({ length: 200 }, (_, n) => `    step(${n})`),
    '',
    'x = 1',
  ];
  const blocks = blocksOf(lines);
  expect(blocks.map(({ start }) => start)).toEqual([1, ...blocks.slice(0, -1).map(({ end }) => end + 1)]);
  expect(blocks.at(-1).end).toBe(lines.length);
  expect(Math.max(...blocks.map(({ start, end }) => end - start))).toBeLessThan(90);
});
