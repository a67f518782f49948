import { expect, test } from 'vitest';
import { audit } from '../../../src/index.js';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { makeRepository, writeFiles } from '../../support/repository.js';
import { scriptedModel } from '../../support/scripted-model.js';

function unfinished(base) {
  const { root } = makeRepository({ ...BASE, ...base });
  writeFiles(root, UNFINISHED);
  return { issue: ISSUE, cwd: root, base: 'HEAD' };
}

test('the memory of one audit spares the next its calls, and other text in its place is ignored', async () => {
  const task = unfinished();
  const model = scriptedModel(SCRIPT);
  let memory;
  await audit(task, { model, onMemory: (text) => (memory = text) });
  expect(await audit(task, { model, memory })).toMatchObject({ verdict: 'missing', reused: true, usage: { calls: 0 } });
  expect(await audit(task, { model, memory: '{"version":9}' })).toMatchObject({ verdict: 'missing', reused: false });
});

test('a cancelled audit rejects with the reason, and asks no more', async () => {
  const cancel = new AbortController();
  const requirements = () => {
    cancel.abort(new Error('Enough'));
    return SCRIPT.requirements;
  };
  const model = scriptedModel({ ...SCRIPT, requirements });
  await expect(audit(unfinished(), { model, signal: cancel.signal })).rejects.toThrow('Enough');
  expect(model.requests).toHaveLength(1);
});
