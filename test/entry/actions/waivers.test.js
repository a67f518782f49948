import { expect, test } from 'vitest';
import { answers, asks, ISSUE, lists, R1_UNMET, R2_MET, REQUIREMENTS, SCRIPT } from '../../support/audit-script.js';
import { CONFIG, notices, openScene, statuses } from './scene.js';

const [QUOTING, README] = REQUIREMENTS.requirements;
const LABEL = 'issuegate-override';

test('a waiver says who and why, survives a push and a recheck, and lapses when its requirement changes', async () => {
  const wider = '`toCsv` quotes a field that contains a comma or a line break';
  const requirements = ({ prompt }) =>
    prompt.includes(wider) ? lists(asks(wider, { core: true }), README) : REQUIREMENTS;
  const judge = ({ prompt }) => answers({ ...R1_UNMET, id: prompt.includes(wider) ? 'R3' : 'R1' }, R2_MET);
  const { run, pull, issue } = await openScene({ script: { requirements, judge } });
  await run();
  const waived = await run(pull.comment('Agreed.\r\n/issuegate waive r1 Commas come later\r\n'));
  expect(waived).toMatchObject({ exitCode: 0, status: 'success', asked: [] });
  expect(waived.review.requirements[0].waiver).toMatchObject({ by: 'maintainer', own: false });
  expect(waived.comment).toMatch(/maintainer.*Commas come later/);

  expect(statuses(await run(pull.push({ 'NOTES.md': 'Notes\n' })))).toEqual(['waived', 'met']);
  expect(await run(pull.comment('/issuegate recheck'))).toMatchObject({ asked: ['judge'], status: 'success' });

  const lapsed = await run(issue.edit({ body: ISSUE.body.replace(QUOTING.quote, wider) }));
  expect([lapsed.status, notices(lapsed)]).toEqual(['failure', expect.stringContaining('by maintainer lapsed')]);
});

test('only an unedited comment by someone with write permission waives, and deleting it takes that back', async () => {
  const { run, pull } = await openScene();
  pull.comment('/issuegate waive R1 Before anything was shown');
  expect((await run()).status).toBe('failure');
  const stranger = await run(pull.comment('/issuegate waive R1 Please', 'stranger'));
  expect([stranger.status, stranger.review.cause]).toEqual(['failure', 'skipped']);

  pull.comment('/issuegate waive R1 I only triage', 'triager');
  const forged = await run(pull.comment('Looks good').comment.edit('/issuegate waive R1 Fine', 'author'));
  expect([forged.status, notices(forged)]).toEqual(['failure', expect.stringContaining('was edited')]);

  const own = pull.comment('/issuegate waive #1/R1 Mine', 'author');
  const waived = await run(own);
  expect([waived.status, waived.review.requirements[0].waiver.own]).toEqual(['success', true]);
  expect(waived.comment).toMatch(/own author|author of/);
  expect((await run(own.comment.delete())).status).toBe('failure');
});

test("self-waivers: false forbids the author's own, and a recheck judges afresh just once", async () => {
  const { run, pull } = await openScene({ base: { [CONFIG]: 'self-waivers: false\n' } });
  await run();
  pull.comment('/issuegate waive R1 Mine', 'author');
  const event = pull.comment('/issuegate recheck');
  const result = await run(event);
  expect(result).toMatchObject({ status: 'failure', asked: ['requirements', 'judge'] });
  expect(notices(result)).toContain('self-waivers is off');
  expect((await run(event)).asked).toEqual([]);
});

test('with no key nothing is reused, but a waiver holds even when the model words it anew', async () => {
  const reworded = lists({ ...QUOTING, text: 'Commas are quoted' }, README);
  const { run, pull, model } = await openScene({ script: { ...SCRIPT, requirements: [REQUIREMENTS, reworded] } });
  const local = { provider: 'openai-compatible', model: 'local-model', 'base-url': model.openaiUrl, 'api-key': '' };
  expect(notices(await run(pull.event(), local))).toContain('Set state-key');
  const waived = await run(pull.comment('/issuegate waive R1 Later'), local);
  expect(waived).toMatchObject({ asked: ['requirements', 'judge'], status: 'success', review: { reused: false } });

  const [ours] = pull.botComments();
  ours.edit(ours.body, 'author');
  expect((await run(pull.event(), local)).status).toBe('failure');
});

test('the override label passes a broken config and model until the next push', async () => {
  const { run, pull } = await openScene({
    base: { [CONFIG]: 'gate-id: audit\nfail-on: [missing\noverride-label: "let it in"\n' },
    inputs: { 'api-key': '' },
  });
  const state = () => pull.status('audit').state;
  expect([(await run()).exitCode, state()]).toEqual([2, 'failure']);
  const overridden = await run(pull.label('Let it in'));
  expect([overridden.exitCode, state()]).toEqual([0, 'success']);
  expect(overridden.comment).toMatch(/Overridden[^]*maintainer/);
  expect((await run(pull.edit({ title: 'Better title' }))).review.cause).toBe('overridden');

  const pushed = await run(pull.push({ 'NOTES.md': 'Notes\n' }));
  expect([state(), notices(pushed)]).toEqual(['failure', expect.stringContaining('Remove it and add it again')]);
  expect((await run()).exitCode).toBe(2);
});

test('the label counts only from a writer, and not for a commit that is brought back later', async () => {
  const { run, pull } = await openScene();
  const harmless = pull.head;
  pull.push({ 'NOTES.md': 'Notes\n' });
  const other = pull.head;
  const triaged = await run(pull.label(LABEL, 'triager'));
  expect([triaged.status, notices(triaged)]).toEqual(['failure', expect.stringContaining('without write permission')]);

  pull.forcePush(harmless);
  pull.label(LABEL);
  pull.head = other;
  expect((await run(pull.event('synchronize'))).status).toBe('failure');
});
