import { expect, test } from 'vitest';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { CONFIG } from '../../support/gate-scene.js';

const FILES = { 'a.txt': 'one\n', [CONFIG]: 'prove: true\n' };
const CHANGE = { 'a.txt': 'two\n', [CONFIG]: 'prove: false\n' };
const settings = resolveSettings({});

/**
 * What every `Host` must do. `start(files)` gives `{host, home}`, where `home` acts as in github-world.js; each of its
 * acts may be asynchronous. `maintainer` and `author` may write, and `stranger` may not.
 */
export function hostContract(start) {
  async function open() {
    const { host, home } = await start(FILES);
    const issue = await home.openIssue({ title: 'Count on', body: 'Say two' });
    const pull = await home.openPull({ files: CHANGE, title: 'Two', body: `Fixes #${issue.number}` });
    return { host, home, issue, pull, load: () => host.loadPull(pull.number, CONFIG) };
  }

  test('loads a pull request with both configs, its commits and its change', async () => {
    const { host, pull, load } = await open();
    const first = pull.head;
    await pull.push({ 'b.txt': 'new\n' });
    const loaded = await load();
    expect(loaded).toMatchObject({
      number: pull.number,
      title: 'Two',
      author: 'author',
      head: pull.head,
      baseBranch: 'main',
      open: true,
      draft: false,
      fork: false,
      untrusted: false,
      labels: [],
      replaced: [],
      config: { current: FILES[CONFIG], proposed: CHANGE[CONFIG] },
    });
    expect([await host.loadConfig(CONFIG), await host.loadConfig('absent.yml')]).toEqual([FILES[CONFIG], null]);
    expect([await host.headOf(pull.number), await host.commitsOf(pull.number)]).toEqual([
      pull.head,
      [first, pull.head],
    ]);
    const change = await host.loadChange(loaded, 60);
    expect(change.files.map(({ path }) => path)).toEqual([CONFIG, 'a.txt', 'b.txt']);
    expect(await change.head.read('a.txt')).toEqual({ kind: 'text', text: 'two\n' });
    change.close();
  });

  test('names the head that a force-push replaced, and has no head for a merged pull request', async () => {
    const { host, pull, load } = await open();
    const first = pull.head;
    await pull.forcePush({ 'a.txt': 'three\n' });
    expect((await load()).replaced).toEqual([first]);
    await pull.merge();
    expect([(await load()).open, await host.headOf(pull.number)]).toEqual([false, null]);
  });

  test("links issues and pull requests both ways, with only maintainers' comments as amendments", async () => {
    const { host, home, issue, pull, load } = await open();
    await issue.comment('Say it twice', 'maintainer');
    await issue.comment('Say nothing', 'stranger');
    const sources = host.openIssues(await load(), { settings, directory: null });
    expect((await sources.load()).issues).toMatchObject([
      {
        ref: `#${issue.number}`,
        title: 'Count on',
        body: 'Say two',
        link: 'closes',
        amendments: [{ text: 'Say it twice' }],
      },
    ]);
    const other = await home.openIssue({ title: 'Other' });
    expect([await host.pullsLinkedTo(issue.number, {}), await host.pullsLinkedTo(other.number, {})]).toEqual([
      [pull.number],
      [],
    ]);
  });

  test('reports a link to an issue that does not exist', async () => {
    const { host, load } = await open();
    const linked = await host
      .openIssues({ ...(await load()), body: 'Fixes #99', closing: [] }, { settings, directory: null })
      .load();
    expect(linked).toMatchObject({ issues: [], unread: [{ ref: '#99', kind: 'unreadable' }] });
  });

  test('knows who may write, and who set a label', async () => {
    const { host, pull, load } = await open();
    for (const [login, writes] of [
      ['maintainer', true],
      ['stranger', false],
      [null, false],
    ])
      expect(await host.canWrite(login)).toBe(writes);
    await pull.comment('One', 'stranger');
    await pull.comment('Two', 'maintainer');
    expect(await host.byWriters((await load()).comments)).toMatchObject([{ body: 'Two', edited: false, ours: false }]);
    expect(await host.lastLabelEvent(pull.number, 'bug')).toBeNull();
    await pull.label('bug', 'author');
    expect(await host.lastLabelEvent(pull.number, 'BUG')).toMatchObject({ by: 'author', forcedAt: null });
  });

  test('keeps statuses with their notes, newest first', async () => {
    const { host, pull } = await open();
    const since = '2026-01-02T03:04:05.000Z';
    const waivable = { name: 'docs/a.b.md/FR-1.1', fingerprint: 'f1', source: 'f1' };
    const notes = {
      pull: pull.number,
      run: 'r2',
      inputs: 'i',
      failure: {
        at: since,
        description: 'd',
        reasons: [
          { kind: 'issue', ref: 'a, b.md', link: 'part', textKey: 'k', since, requirements: [] },
          { kind: 'check', name: 'test' },
          { kind: 'regression', id: 'B1', fingerprint: 'f2', inputs: ['i1', 'i2'] },
        ],
      },
      commands: {
        seen: 9,
        disputed: ['d1', 'd2'],
        outsiderDisputes: 2,
        shown: [waivable],
        bindings: [{ ...waivable, comment: 8, index: 1 }],
      },
    };
    const set = (context, state, each) =>
      host.setStatus(pull.head, context, {
        state,
        description: state,
        runUrl: `${host.repositoryUrl}/actions/runs/1`,
        notes: each,
      });
    await set('gate', 'pending', { pull: pull.number, run: 'r1' });
    await set('other', 'success', { pull: pull.number, run: 'r1' });
    await set('gate', 'failure', notes);
    expect(await host.statusesOf(pull.head, 'gate')).toMatchObject([
      { state: 'failure', description: 'failure', at: expect.stringMatching(/^20/), notes },
      { state: 'pending', notes: { run: 'r1' } },
    ]);
  });

  test('posts, updates and deletes a comment, and does not vouch for one that another person edited', async () => {
    const { host, pull } = await open();
    const id = await host.createComment(pull.number, '<!-- marker -->\nOne');
    expect(await host.updateComment(id, 'Two')).toBe(true);
    expect(await host.commentsOf(pull.number)).toMatchObject([{ id, body: 'Two', ours: true }]);
    await host.deleteComment(id);
    expect([await host.commentsOf(pull.number), await host.updateComment(id, 'Three')]).toEqual([[], false]);

    const { comment } = await pull.comment('Looks good', 'maintainer');
    await comment.edit('/issuegate waive R1 Fine', 'author');
    expect(await host.commentsOf(pull.number)).toMatchObject([
      { author: 'maintainer', edited: true, authentic: false },
    ]);
  });

  test('posts line comments and edits them', async () => {
    const { host, load } = await open();
    const pull = await load();
    await host.postLineComments(pull, 'Intro', [{ path: 'a.txt', side: 'head', start: 1, end: 1, body: 'Here' }]);
    const [posted] = await host.ownLineComments(pull);
    await host.editLineComments([{ id: posted.id, body: 'Gone' }]);
    expect([posted.body, await host.ownLineComments(pull)]).toEqual(['Here', [{ id: posted.id, body: 'Gone' }]]);
  });
}
