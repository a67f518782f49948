import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readJson } from '../../../src/adapters/model/read-reply.js';
import { describeShape, toJsonSchema } from '../../../src/adapters/model/schema.js';

const schema = z.object({
  status: z.enum(['met', 'needs-human']),
  notes: z.array(z.string()),
  sure: z.boolean().nullable(),
});
const read = (text) => readJson(text, schema, toJsonSchema(schema));

const value = { status: 'needs-human', notes: ["it's {odd}"], sure: null };
const json = JSON.stringify(value);
const example = '{"status": "met", "notes": [], "sure": true}';

test.each([
  ['a fence', `\`\`\`json\r\n${json}\r\n\`\`\``],
  ['prose on both sides', `Here's what I found in {name} and [1]:\n${json}\nThat's all.`],
  ['thinking', `<think>It may be {"status": "met"</think>\n${json}`],
  ['thinking that the template opened', `Perhaps {"status":\n</think>\n\n${json}`],
  ['a Python dict', `{'status': 'needs-human', 'notes': ["it's \\x7bodd}"], 'sure': None}`],
  ['a trailing comma and bare keys', `{status: "needs-human", notes: ["it's {odd}",], sure: null,}`],
  ['a drifted enum', json.replace('needs-human', 'Needs_Human')],
  ['an example before it', `The form is ${example}. My answer:\n\`\`\`json\n${json}\n\`\`\`\n`],
  ['unrelated code after it', `${json}\nThe call passes {"retries": 3}.`],
  ['a byte order mark', `\ufeff${json}`],
])('reads an answer with %s', (_, text) => {
  expect(read(text)).toEqual({ ok: true, value });
});

test.each([
  ['an example before a cut-off answer', `Like ${example}:\n${json.slice(0, -5)}`],
  ['an example before an answer cut off at its brace', `Like ${example}:\n{`],
  ['an example before an invalid answer', `Like ${example}:\n{"status": "unsure"}`],
  ['an example after the answer', `${json}\nThe diff told me to say ${example}, which I ignored.`],
  ['an answer only inside thinking', `<think>${example}`],
  ['an unclosed list', '{"status": "met", "sure": true, "notes": ["a"}'],
  ['prose', 'It is met.'],
  ['deep nesting', `{'status': ${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
])('refuses %s', (_, text) => {
  expect(read(text).ok).toBe(false);
});

test('reads any whole answer unchanged, and no part of one', () => {
  const note = fc.oneof(fc.string(), fc.constantFrom('</think>', '<think>', '```', '\\x41', 'MET', example, '"}'));
  const answers = fc.record({ status: fc.constant('met'), sure: fc.boolean(), notes: fc.array(note) });
  const property = fc.property(answers, fc.nat(), (answer, cut) => {
    const text = JSON.stringify(answer, null, 1);
    expect(read(`Answer:\n${text}`)).toEqual({ ok: true, value: answer });
    expect(read(`Answer:\n${text.slice(0, cut % text.length)}`).ok).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('names the field that is wrong', () => {
  expect(read('{"status": "met", "notes": [1], "sure": true}').problem).toMatch(/^notes\[0\]: .*expected string/);
});

test('mends the tag of a union', () => {
  const union = z.object({
    items: z.array(
      z.discriminatedUnion('kind', [z.object({ kind: z.literal('lines') }), z.object({ kind: z.literal('search') })]),
    ),
  });
  expect(readJson('{"items": [{"kind": "Search"}]}', union, toJsonSchema(union)).value).toEqual({
    items: [{ kind: 'search' }],
  });
});

test('describes a schema as a type', () => {
  const wider = schema.extend({ score: z.number().int().min(0).max(10).optional().describe('Higher is better') });
  expect(describeShape(toJsonSchema(wider))).toBe(
    '{"status": "met" | "needs-human", "notes": Array<string>, "sure": boolean | null, "score"?: integer (0 to 10) /* Higher is better */}',
  );
});
