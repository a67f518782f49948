import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepareOutput } from '../../src/entry/cli/review-files.js';
import { readTextFile } from '../../src/entry/text-file.js';
import { parseConfig } from '../../src/core/settings/config-file.js';
import { loadIssueFile } from '../../src/adapters/trackers/files.js';
import { openLocalChange } from '../../src/adapters/workspace/change.js';
import { asks, lists, REQUIREMENTS, SCRIPT } from '../support/audit-script.js';
import { runCli } from '../support/bundle.js';
import { proxied, startProxy } from '../support/proxy.js';
import { makeRepository, scratchDirectory } from '../support/repository.js';
import { openScene } from './actions/scene.js';

const ENCODED = [
  ['Windows-1252', Buffer.from('Größe: 1', 'latin1')],
  ['UTF-16', Buffer.from('\ufeffGröße: 1', 'utf16le')],
  ['UTF-16 with no mark', Buffer.from('Size: 1', 'utf16le')],
];

test.each(ENCODED)(
  'a file in %s is never misread, on disk, in the base commit or as a config',
  async (encoding, bytes) => {
    const { root: path } = makeRepository({ 'tracked.md': bytes });
    writeFileSync(join(path, 'loose.md'), bytes);
    const change = await openLocalChange(path, {});
    expect(() => readTextFile(join(path, 'loose.md'), '--input')).toThrow('Save it as UTF-8');
    await expect(loadIssueFile('loose.md', change, path)).rejects.toThrow('Save it as UTF-8');
    const tracked = await loadIssueFile('tracked.md', change, path).then(
      ({ issues }) => issues[0].title,
      ({ message }) => message,
    );
    expect(tracked).toContain(encoding === 'UTF-16' ? 'Größe: 1' : 'Save it as UTF-8');
    expect(() => parseConfig(bytes.toString(), 'config.yml')).toThrow('Save it as UTF-8');
    change.close();
  },
);

test('critique says how to save its input', async () => {
  const { exitCode, stdout } = await runCli(['critique'], { input: ENCODED[1][1], cwd: scratchDirectory() });
  expect([exitCode, stdout]).toEqual([2, expect.stringContaining('Save it as UTF-8')]);
});

test('a config may end its lines with CR', () => {
  expect(parseConfig('# Ours\rprove: true\rfail-on: [partial]\r', 'a.yml')).toEqual({
    prove: true,
    'fail-on': ['partial'],
  });
});

test("--out loses an earlier run's files, and keeps the user's", () => {
  const out = scratchDirectory();
  mkdirSync(join(out, 'probes/test'), { recursive: true });
  for (const name of ['fix.patch', 'comment.md', 'notes.md', 'probes/test/issuegate-r1.test.js', 'probes/mine.yaml'])
    writeFileSync(join(out, name), '');
  const probes = [{ path: 'test/issuegate-r1.test.js' }, { path: '../notes.md' }];
  writeFileSync(join(out, 'review.json'), JSON.stringify({ proof: { probes } }));
  prepareOutput(out);
  expect(readdirSync(out, { recursive: true }).map(String).sort()).toEqual(['notes.md', 'probes', 'probes/mine.yaml']);
});

test("the Action's outputs hold no control character or workflow command", async () => {
  const [first, second] = REQUIREMENTS.requirements;
  const text = 'Quote\u001b[2J it\u009b\u202e.\n::stop-commands::zz\n##[error]x';
  const scene = await openScene({
    script: { ...SCRIPT, requirements: lists(asks(first.quote, { core: true, text }), second) },
  });
  const { outputs, review } = await scene.run();
  for (const name of ['suggested-follow-up', 'missing-items']) expect(outputs[name]).toMatch(/^(?!.*##\[)[ -~]+$/);
  expect(JSON.parse(outputs['missing-items'])).toEqual(review.missing_items);
});

test('the Action reaches GitHub through the proxy', async () => {
  const [scene, proxy] = await Promise.all([openScene(), startProxy()]);
  const env = { HTTP_PROXY: proxy.url, GITHUB_GRAPHQL_URL: proxied(scene.github.graphqlUrl) };
  expect((await scene.run(undefined, {}, { env })).status).toBe('failure');
  expect(proxy.asked).toContainEqual(expect.stringMatching(/^POST .*graphql$/));
});
