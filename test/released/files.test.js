import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseConfig } from '../../src/core/settings/config-file.js';
import { resolveSettings } from '../../src/core/settings/resolve.js';
import { runCommand } from '../support/in-process.js';
import { writeFiles } from '../support/repository.js';
import { AUDIT_SPEC, FIRST, localWork, mergedHistory, RELEASES, SECOND, specProject } from './scenes.js';

describe.each(RELEASES)('$version', (release) => {
  test('every key of the config keeps its value', () => {
    const { version: _, price: __, ...written } = parse(release.text('config.yml'));
    const settings = resolveSettings({}, parseConfig(release.text('config.yml'), 'config.yml'));
    expect(settings).toMatchObject({ ...written, price: [{ model: 'claude-opus-5-5', input: 1000, output: 1000 }] });
  });

  test('back-test results are merged and resumed into the same report, and nothing is paid for again', async () => {
    const { github, cwd, cli, run } = await mergedHistory();
    const files = release.json('backtest.json', github.url);
    const released = JSON.parse(files['report.json']);
    writeFiles(join(cwd, 'kept'), files);

    expect(await cli(['--merge', 'kept', '--out', 'merged', '--json'])).toMatchObject({ exitCode: 0, json: released });
    expect(await run(['--out', 'kept'])).toMatchObject({ exitCode: 0, asked: [], json: released });
  });
});

test.each([
  [FIRST.version, FIRST, { R1: 'unmet', R2: 'met' }],
  [SECOND.version, SECOND, { 'FR-001': 'unmet' }],
])(
  'a recording that %s made with --issue spec.md replays, and says that it may lack requirements',
  async (_, release, statuses) => {
    const { exitCode, json } = await runCommand([...AUDIT_SPEC, '--replay', release.path('spec-recording.json')], {
      cwd: specProject(),
    });
    expect([exitCode, Object.fromEntries(json.requirements.map(({ id, status }) => [id, status]))]).toEqual([
      1,
      statuses,
    ]);
    expect(json.notices).toContainEqual(expect.stringContaining('fewer requirements in spec.md'));
  },
);

function restore(name, path) {
  mkdirSync(dirname(path), { recursive: true });
  copyFileSync(SECOND.path(name), path);
}

test('local memory still holds the requirements', async () => {
  const { audit, memoryFile } = await localWork();
  restore('memory.json', memoryFile);
  const { json, asked } = await audit();
  expect(json.requirements.map(({ id, status }) => `${id} ${status}`)).toEqual(['R1 unmet', 'R2 met']);
  expect(asked).not.toContain('requirements');
});

test("the hook's record still knows that the agent was sent back for this tree", async () => {
  const { stop, hookFile } = await localWork();
  restore('hook-record.json', hookFile);
  expect(await stop()).toEqual({ json: { systemMessage: expect.stringMatching(/changed nothing.*\nR1/) }, asked: [] });
});
