import { describe, expect, test } from 'vitest';
import { answers, asks, ISSUE, lists, R1_UNMET, R2_MET, REQUIREMENTS, SCRIPT } from '../../support/audit-script.js';
import { CONFIG, notices, openScene, statuses } from '../../support/gate-scene.js';

const [QUOTING, README] = REQUIREMENTS.requirements;

const LABEL = 'issuegate-override';

test('a waiver says who and why, survives a push and a recheck, and lapses when its requirement changes', async () => {
  const wider = '`toCsv` quotes a field that contains a comma or a line break';
  const requirements = ({ prompt }) =>
    prompt.includes(wider) ? lists(asks(wider, { core: true }), README) : REQUIREMENTS;
  const judge = ({ prompt }) => answers({ ...R1_UNMET, id: prompt.includes(wider) ? 'R3' : 'R1' }, R2_MET);
  const { run, pull, issue } = openScene({ script: { ...SCRIPT, requirements, judge } });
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
  const { run, pull } = openScene();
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
  const { run, pull } = openScene({ base: { [CONFIG]: 'self-waivers: false\n' } });
  await run();
  pull.comment('/issuegate waive R1 Mine', 'author');
  const event = pull.comment('/issuegate recheck');
  const result = await run(event);
  expect(result).toMatchObject({ status: 'failure', asked: ['requirements', 'judge'] });
  expect(notices(result)).toContain('self-waivers is off');
  expect((await run(event)).asked).toEqual([]);
});

test('the override label passes a broken config until the next push', async () => {
  const { run, pull } = openScene({
    base: { [CONFIG]: 'gate-id: audit\nfail-on: [missing\noverride-label: "let it in"\n' },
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
  const { run, pull } = openScene();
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

describe.each([
  ['the key is rotated', () => ({ 'api-key': 'another-key' })],
  ['the comment is deleted', ({ deleteComment }) => void deleteComment()],
  ['there is no key any more', () => ({ 'api-key': '' })],
])('after %s', (_, loseState) => {
  /** The model lists the requirements as `later` once the state is lost. */
  function open(later) {
    const judge = ({ prompt }) =>
      /^R1 \(artifact/m.test(prompt)
        ? answers({ ...R2_MET, id: 'R1' }, { ...R1_UNMET, id: 'R2' })
        : SCRIPT.judge({ prompt });
    return openScene({ script: { ...SCRIPT, requirements: [REQUIREMENTS, later], judge } });
  }

  test('a waiver follows its quotation under a new wording, and can still be taken back', async () => {
    const scene = open(lists({ ...QUOTING, text: 'Commas are quoted' }, README));
    await scene.run();
    const waiver = scene.pull.comment('/issuegate waive R1 Later');
    await scene.run(waiver);
    const inputs = loseState(scene);
    const result = await scene.run(scene.pull.push({ 'NOTES.md': 'Notes\n' }), inputs);
    expect([result.status, ...statuses(result)]).toEqual(['success', 'waived', 'met']);
    expect((await scene.run(waiver.comment.delete(), inputs)).status).toBe('failure');
  });

  test('a waiver that is given only then means what the last result showed', async () => {
    const scene = open(REQUIREMENTS);
    await scene.run();
    const inputs = loseState(scene);
    expect((await scene.run(scene.pull.comment('/issuegate waive R1 Later'), inputs)).status).toBe('success');
  });

  test('a waiver never passes to another requirement with its id', async () => {
    const scene = open(lists(asks('`toCsv` quotes a field', { core: true }), README));
    await scene.run();
    await scene.run(scene.pull.comment('/issuegate waive R1 Later'));
    const result = await scene.run(scene.pull.event('reopened'), loseState(scene));
    expect([result.status, notices(result)]).toEqual(['failure', expect.stringContaining('by maintainer lapsed')]);
  });
});

test('with no key, nothing is reused and the comment holds no state', async () => {
  const { run } = openScene({ inputs: { 'api-key': '' } });
  expect(notices(await run())).toContain('Set state-key');
  const again = await run();
  expect([again.asked, again.comment]).toEqual([
    ['requirements', 'judge'],
    expect.not.stringContaining('issuegate-state'),
  ]);
});
