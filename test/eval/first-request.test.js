import { structuredPatch } from 'diff';
import { expect, test } from 'vitest';
import { decidingPlaces, passagesOf, shownIn } from '../../eval/deciding-place.js';
import { withoutTools } from '../../eval/without-tools.js';
import { createModel } from '../../src/index.js';
import { startModelServer } from '../support/model-server.js';

test('a deciding place is both sides of a left-out statement, and never an import', () => {
  const cut = 'import a\n\ndef f():\n    one()\n\n    three()\n';
  const whole = 'import a\nimport b\n\ndef f():\n    one()\n    two()\n\n    three()\n';
  const { hunks } = structuredPatch('', '', cut, whole, '', '', { context: 0 });
  const [place, ...others] = decidingPlaces('f.py', cut, hunks);
  expect([place.lines, others]).toEqual([[4, 6], []]);
  expect(shownIn('=== f.py (unchanged)\n4 |    one()\n5 |\n6 |    three()')(place)).toBe(true);
  expect(shownIn('=== f.py (unchanged)\n4 |    one()\n=== g.py (modified)\n6+|x')(place)).toBe(false);
});

test("an issue's passages stand in for its requirements", () => {
  const issue = '# Add tags\n\n## Tasks\n\n- [ ] Store them\n- [ ] Show them\n\n```\nsome code\n```\n';
  expect(passagesOf(issue)).toEqual(['Add tags', 'Store them', 'Show them']);
});

test('without tools, the model gets the same request and no tools', async () => {
  const server = await startModelServer(() => 'Hello');
  const [, url] = await withoutTools(['--base-url', server.url]);
  const tools = [{ name: 'read', description: 'Reads.', parameters: { type: 'object', properties: {} } }];
  const reply = await createModel({ 'base-url': url, 'api-key': 'dummy-model-key' }).complete({
    purpose: 'judge',
    system: 'Judge.',
    messages: [{ role: 'user', text: 'Größe?' }],
    tools,
    maxOutputTokens: 2000,
    signal: AbortSignal.timeout(10_000),
  });
  expect(reply.text).toBe('Hello');
  expect(server.requests[0].prompt).toBe('Größe?');
  expect(server.received[0].body).not.toHaveProperty('tools');
});
