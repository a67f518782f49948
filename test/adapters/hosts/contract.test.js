import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openHost } from '../../../src/adapters/hosts/registry.js';
import { linkWithNotes, statusFromLink } from '../../../src/adapters/hosts/status-link.js';
import { startFakeHost } from '../../support/fake-host.js';
import { startGitHub } from '../../support/github-server.js';
import { hostContract } from './contract.js';

describe('the fake host', () =>
  hostContract((files) => {
    const fake = startFakeHost({ files });
    return { host: fake.host(), home: fake.home };
  }));

describe('GitHub', () =>
  hostContract(async (files) => {
    const { url, apiUrl, token, home } = await startGitHub({ files });
    return { host: await openHost({ serverUrl: url, apiUrl, token: token(), ...home }, {}), home };
  }));

test("a status's link keeps every waiver, and lists other ids only as far as they fit", () => {
  const entry = (number) => ({ name: `#1/R${number}`, fingerprint: 'a'.repeat(24), source: null });
  const shown = Array.from({ length: 200 }, (_, index) => entry(index));
  const commands = { seen: 1, disputed: [], shown, bindings: [{ ...entry(199), comment: 1, index: 0 }] };
  const link = linkWithNotes({ runUrl: 'https://host.example/runs/1', notes: { pull: 2, run: 'r', commands } });
  const stored = statusFromLink(link, { state: 'success', description: '', at: '' }).notes.commands;
  expect(link.length).toBeLessThanOrEqual(2000);
  expect([stored.bindings[0].name, stored.shown[0].name, stored.shown.length > 35]).toEqual(['#1/R199', '#1/R0', true]);
});

test('a server is asked what it is without the token, and another kind of host is named as not supported', async () => {
  const github = await startGitHub({ files: {}, enterprise: true });
  const host = await openHost({ serverUrl: github.url, token: 'dummy-token', ...github.home }, {});
  expect([host.kind, github.requests.map(({ headers }) => headers.authorization)]).toEqual([
    'GitHub',
    [undefined, undefined],
  ]);

  const other = createServer((_, response) => response.writeHead(404).end('<h1>Not found</h1>'));
  await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => other.close());
  const address = { serverUrl: `http://127.0.0.1:${other.address().port}`, owner: 'acme', repo: 'report' };
  await expect(openHost(address, {})).rejects.toThrow('is not supported');
});
