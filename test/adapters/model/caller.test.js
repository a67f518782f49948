import { expect, test } from 'vitest';
import { fault, startModelServer } from '../../support/model-server.js';
import { KEY, open, question } from './session.js';

test.each([
  ['a call', fault('hang')],
  ['the wait before a retry', fault(429, { retryAfter: 80 })],
])(
  'a signal ends %s at once, and nothing more is sent',
  async (_, reply) => {
    const cancel = new AbortController();
    const server = await startModelServer(() => (setTimeout(() => cancel.abort(), 200), reply));
    const { asker } = open({ 'base-url': server.url, 'api-key': KEY }, { signal: cancel.signal });
    for (const answer of [await asker.text(question()), await asker.text(question())])
      expect(answer.fault).toMatchObject({ cause: 'timeout', reason: expect.stringContaining('cancelled') });
    expect(server.received).toHaveLength(1);
  },
  60_000,
);
