// A `Host` in memory, over the same world as the GitHub stand-in. test/adapters/hosts/contract.js holds both.
import { createHash } from 'node:crypto';
import { openIssueSources } from '../../src/adapters/trackers/sources.js';
import { unreadable } from '../../src/adapters/trackers/tracker.js';
import { GITHUB_FILE_LINKS } from '../../src/core/render/markdown.js';
import { FaultError } from '../../src/core/result/causes.js';
import { ISSUE_COMMENT_START, mayAmend, plainIssue } from '../../src/core/result/issue.js';
import { findLinks } from '../../src/core/text/links.js';
import { BOT, createWorld, DEPENDABOT } from './github-world.js';
import { memoryTree } from './memory-tree.js';

const OUTAGE = { cause: 'github', reason: 'The host answered 503.', remedy: 'Run again.' };
const WRITES = ['setStatus', 'createComment', 'updateComment', 'deleteComment', 'postLineComments', 'editLineComments'];

/**
 * `home` is the repository (see github-world.js), and `host()` a connection to it. `calls` names each call made.
 * `intercept(name, args)` runs before each call, and may wait or throw; `outage()` gives the error to throw.
 */
export function startFakeHost(options) {
  const world = createWorld(memoryGit, 'https://host.example');
  const fake = {
    world,
    home: world.addRepository('acme/report', options),
    calls: [],
    intercept: () => {},
    outage: () => new FaultError(OUTAGE),
    host: ({ readOnly = false, env = {} } = {}) => {
      const watched =
        (name, method) =>
        async (...args) => {
          fake.calls.push(name);
          await Promise.resolve(fake.intercept(name, args));
          if (readOnly && WRITES.includes(name))
            throw new FaultError({
              cause: 'setup',
              reason: 'The token only reads.',
              remedy: 'Give it statuses: write.',
            });
          return method(...args);
        };
      const methods = Object.entries(hostMethods(fake)).map(([name, method]) => [name, watched(name, method)]);
      const host = {
        ...Object.fromEntries(methods),
        repositoryUrl: fake.home.url,
        fileLinks: GITHUB_FILE_LINKS,
        maxCommentBytes: 60_000,
        hasSuggestions: true,
        attachEvidence: null,
        notices: () => [],
        loadIssue: (number) => tracker(fake, null, watched).named(`#${number}`),
        openIssues: (pull, access) =>
          openIssueSources({ ...access, hostIssues: tracker(fake, pull, watched), canWrite: host.canWrite, env, pull }),
      };
      return host;
    },
  };
  return fake;
}

const canWrite = ({ world }, login) => ['admin', 'write'].includes(world.roles[login]);

function linksOf({ world, home }, { body }) {
  return findLinks(body, { owner: home.owner, repo: home.repo, serverUrl: world.serverUrl }, true);
}

function hostMethods(fake) {
  const { world, home } = fake;
  const pullOf = (number) => home.pulls().find((pull) => pull.number === number);
  const open = () => home.pulls().filter(({ state }) => state === 'open');
  const commentWithId = (id) =>
    [...home.items.values()].flatMap(({ comments }) => comments).find((each) => each.id === id);
  const commentsOf = (number) =>
    home.items.get(number).comments.map(({ id, url, body, author, createdAt, editedAt, editor }) => ({
      id,
      url,
      body,
      author,
      createdAt,
      association: 'NONE',
      edited: Boolean(editedAt),
      ours: author === BOT,
      authentic: !editedAt || editor === author,
    }));
  const eventsOf = (number, type) => pullOf(number).timeline.filter((event) => event.type === type);
  const forcePushes = (number) => eventsOf(number, 'HeadRefForcePushedEvent').toReversed();
  const loadConfig = (path) => home.git.filesAt(home.branches.get(home.defaultBranch))[path] ?? null;
  return {
    loadPull(number, path) {
      const { title, body, author, draft, labels, fork, head, branch, base, state, edits, mergedAt } = pullOf(number);
      return {
        number,
        title,
        body,
        author,
        draft,
        fork,
        head,
        branch,
        labels: [...labels],
        repositoryId: String(home.id),
        inPrivate: home.isPrivate,
        open: state === 'open',
        merged: Boolean(mergedAt),
        untrusted: fork || author === DEPENDABOT,
        editedAt: edits.at(-1)?.editedAt ?? null,
        replaced: forcePushes(number).map(({ beforeCommit }) => beforeCommit.oid),
        base: home.branches.get(base),
        baseBranch: base,
        closing: [],
        comments: commentsOf(number),
        viewer: BOT,
        config: { current: loadConfig(path), proposed: home.git.filesAt(head)[path] ?? null },
      };
    },
    headOf: (number) => open().find((pull) => pull.number === number)?.head ?? null,
    commitsOf(number) {
      const { head, baseCommit } = pullOf(number);
      const onBase = home.git.ancestry(baseCommit);
      return home.git
        .ancestry(head)
        .filter((commit) => !onBase.includes(commit))
        .toReversed();
    },
    async loadChange(pull) {
      const baseCommit = home.git.ancestry(pull.head).find((commit) => home.git.ancestry(pull.base).includes(commit));
      const [base, head] = [baseCommit, pull.head].map((commit) => memoryTree(home.git.filesAt(commit)));
      return { base, head, baseCommit, headCommit: pull.head, files: await head.diffFrom(base), close() {} };
    },
    loadConfig,
    pullsLinkedTo: (issue) =>
      open().flatMap((pull) => (linksOf(fake, pull).some(({ number }) => number === issue) ? pull.number : [])),
    pullsAt: ({ commit, branch, repositoryId }) =>
      home
        .pulls()
        .filter(({ state, mergedAt }) => state === 'open' || mergedAt)
        .flatMap((pull) =>
          pull.head === commit && pull.branch === branch && pull.from.id === repositoryId ? pull.number : [],
        ),

    canWrite: (login) => canWrite(fake, login),
    byWriters: (comments) => comments.filter(({ author }) => canWrite(fake, author)),
    lastLabelEvent(number, label) {
      const event = eventsOf(number, 'LabeledEvent').findLast(
        (each) => each.label.name.toLowerCase() === label.toLowerCase(),
      );
      return event
        ? { by: event.actor, at: event.createdAt, forcedAt: forcePushes(number)[0]?.createdAt ?? null }
        : null;
    },

    setStatus: (sha, context, status) =>
      void home.statuses.push({
        ...status,
        notes: structuredClone(storedNotes(status.notes)),
        sha,
        context,
        at: world.now(),
      }),
    statusesOf: (commit, context) =>
      home.statuses.filter((each) => each.sha === commit && each.context === context).toReversed(),

    commentsOf,
    createComment: (number, body) => home.items.get(number).comment(body, BOT).comment.id,
    updateComment: (id, body) => Boolean(commentWithId(id)?.edit(body, BOT)),
    deleteComment: (id) => void commentWithId(id)?.delete(),

    ownLineComments: ({ number }) => pullOf(number).reviewComments.map(({ id, body }) => ({ id, body })),
    postLineComments({ number, head }, intro, comments) {
      const { reviews, reviewComments } = pullOf(number);
      const review = world.id();
      reviews.push({ id: review, body: intro, commit_id: head });
      reviewComments.push(
        ...comments.map(({ path, start, end, body }) => ({
          id: world.id(),
          review,
          path,
          start_line: start,
          line: end,
          body,
        })),
      );
    },
    editLineComments(edits) {
      const comments = home.pulls().flatMap((pull) => pull.reviewComments);
      for (const { id, body } of edits) comments.find((comment) => comment.id === id).body = body;
    },
  };
}

/** A host need not keep more than this, so the fake does not either. */
function storedNotes({ failure, commands, ...notes }) {
  const oneDigest = (entry) => ({
    ...entry,
    fingerprint: entry.source ?? entry.fingerprint,
    source: entry.source ?? entry.fingerprint,
  });
  const forget = (reason) => (reason.kind === 'issue' ? { ...reason, requirements: [] } : reason);
  return {
    ...notes,
    failure: failure && { ...failure, reasons: failure.reasons.map(forget) },
    commands: commands && {
      ...commands,
      shown: commands.shown.map(oneDigest),
      bindings: commands.bindings.map(oneDigest),
    },
  };
}

function tracker(fake, pull, watched) {
  const itemOf = (ref) => fake.home.items.get(Number(ref.slice(1)));
  const load = watched('loadIssue', (ref, link, moment = '9') => {
    const item = itemOf(ref);
    if (!item || item.deleted)
      return { issues: [], unread: [unreadable(ref, `${ref} was deleted.`, 'Link another issue.')], notices: [] };
    const body = item.edits.findLast(({ editedAt }) => editedAt < moment)?.diff ?? item.body ?? '';
    const amendments = item.comments
      .filter(
        ({ author, editor = author, createdAt }) => canWrite(fake, author) && editor === author && createdAt < moment,
      )
      .filter(({ body: text }) => mayAmend(text))
      .map(({ author, url, body: text }) => ({ author, url, text }));
    const gateComments = item.comments
      .filter(({ author, body: text }) => author === BOT && text.startsWith(ISSUE_COMMENT_START))
      .map(({ author, editor = author, body: text }) => ({ body: text, authentic: editor === author }));
    return {
      issues: [{ ...plainIssue(ref, item.title, body), url: item.url, link, amendments, gateComments }],
      unread: [],
      notices: [],
    };
  });
  return {
    dated: true,
    owns: (name) => /^#\d+$/.test(name),
    named: (name, moment) => load(name, 'named', moment),
    async linked(moment) {
      const parts = await Promise.all(linksOf(fake, pull).map(({ number, link }) => load(`#${number}`, link, moment)));
      return {
        issues: parts.flatMap(({ issues }) => issues),
        unread: parts.flatMap(({ unread }) => unread),
        notices: [],
      };
    },
    editorsSince: watched('editorsSince', (ref, moment) =>
      itemOf(ref)
        .edits.slice(1)
        .filter(({ editedAt }) => editedAt >= moment)
        .map(({ editor }) => editor),
    ),
  };
}

function memoryGit() {
  const commits = new Map();
  const ancestry = (commit) => [...new Set([commit, ...commits.get(commit).parents.flatMap(ancestry)])];
  return {
    commit(_ref, parent, changes, message, secondParent) {
      const id = createHash('sha1').update(`${commits.size} ${message}`).digest('hex');
      const files = { ...commits.get(parent)?.files, ...changes };
      commits.set(id, { files, parents: [parent, secondParent].filter(Boolean) });
      return id;
    },
    setRef() {},
    filesAt: (commit) => commits.get(commit).files,
    /** The commit and its ancestors, first parents first. */
    ancestry,
  };
}
