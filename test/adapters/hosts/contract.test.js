import { describe, expect, test } from 'vitest';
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
