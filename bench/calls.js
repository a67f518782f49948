// Counts the model calls that a complete change makes one after another, with a model of fixed latency.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { join } from 'node:path';
import { answers, asks, cite, lists, met, NOTHING_TO_REMARK } from '../test/support/audit-script.js';
import { CLEAN_ENV, DIST } from '../test/support/bundle.js';
import { startModelServer } from '../test/support/model-server.js';
import { localProject } from './support.js';

// Longer than any command here takes, so that only the wait for a reply can put one call after another.
const LATENCY_MS = Number(process.env.LATENCY_MS ?? 5000);
const TARGETS = { reading: 2, prove: 4 };
const REQUIREMENT = '`toCsv` quotes a field that contains a comma';
const BASE = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'src/csv.js': 'export const toCsv = (fields) => fields.join();\n',
};
const IMPORTS = `import assert from 'node:assert';
import { appendFileSync } from 'node:fs';
import { test } from 'node:test';
import { toCsv } from '../src/csv.js';`;
const CLAIM = `assert.equal(toCsv(['a,b']), '"a,b"');`;
const CHANGE = {
  'src/csv.js': `export const toCsv = (fields) => fields.map((field) => field.replace(/.*,.*/, '"$&"')).join();\n`,
  'test/csv.test.js': `${IMPORTS}\ntest('quotes', () => { ${CLAIM} });\n`,
};
const PROBE = `PROBE R1
path: test/probe-R1.test.js
input: toCsv(['a,b'])
expected: "a,b"
symptom: a,b
~~~
${IMPORTS}
const record = (line) => appendFileSync(process.env.ISSUEGATE_PROBE_LOG, line + '\\n');
test('control', () => { assert.equal(toCsv(['a']), 'a'); record('control passed'); });
test('claim', () => { record('actual ' + toCsv(['a,b'])); ${CLAIM} record('claim passed'); });
~~~`;
const SCRIPT = `path: test/behaviour.test.js
~~~
${IMPORTS}
test('behaviour', () => observeAll());
~~~
O1: toCsv(['a,b'])
O2: toCsv(['a', 'b'])`;
const UNUSED = { cause: null, relied_on_by: null, input: null, effect: null, was_right: null, certain: null, fix: '' };
const REPLIES = {
  requirements: { ...lists(asks(REQUIREMENT, { core: true })), ignored: ['The README mentions CSV'] },
  judge: answers(met('R1', cite('src/csv.js', 1, 'fields.map('))),
  description: NOTHING_TO_REMARK,
  probe: PROBE,
  observe: SCRIPT,
  sort: { groups: [{ labels: ['O1'], summary: 'Commas are quoted.', ruling: 'asked', ...UNUSED }] },
  'new-tests': { links: [{ test: 1, requirement: 'R1' }] },
};

async function measure(name, flags) {
  const project = localProject(BASE, CHANGE);
  writeFileSync(join(project.folder, 'description.md'), 'Quotes fields with commas, and adds a test for that.\n');
  // A call's depth is one more than that of the deepest call that was answered before it began.
  const rounds = [];
  let answered = 0;
  const model = await startModelServer(async ({ purpose }) => {
    const depth = answered + 1;
    (rounds[depth - 1] ??= []).push(purpose);
    await sleep(LATENCY_MS);
    answered = Math.max(answered, depth);
    return REPLIES[purpose];
  });
  const audit = 'audit --issue ../issue.md --description ../description.md --base main --head change --json'.split(' ');
  const { stdout, durationMs } = await execa(
    process.execPath,
    [join(DIST, 'cli.js'), ...audit, '--base-url', model.url, '--api-key', 'dummy-model-key', ...flags],
    { cwd: project.cwd, env: { ...CLEAN_ENV, XDG_STATE_HOME: project.folder }, extendEnv: false, input: '' },
  );
  await model.close();
  project.remove();
  const { verdict, requirements } = JSON.parse(stdout);
  if (verdict !== 'satisfied' || requirements[0].basis !== (name === 'prove' ? 'ran' : 'read'))
    throw new Error(`The audit went wrong:\n${stdout}`);
  if (rounds.length > TARGETS[name]) process.exitCode = 1;
  const calls = rounds.map((round) => round.join(' + ')).join(', ');
  return { name, 'in a row': rounds.length, target: TARGETS[name], seconds: Math.round(durationMs / 1000), calls };
}

console.table([await measure('reading', []), await measure('prove', ['--prove'])]);
