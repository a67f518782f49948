// What a code host holds, and what people do to it. Each act returns the event that it would fire.
import { randomUUID } from 'node:crypto';

export const BOT = 'github-actions[bot]';
export const DEPENDABOT = 'dependabot[bot]';
export const GATE_PERMISSIONS = { contents: 'read', issues: 'write', 'pull-requests': 'write', statuses: 'write' };

/** `createGit(number, defaultBranch)` makes the store of one repository's commits. */
export function createWorld(createGit, serverUrl) {
  let [lastId, lastTime] = [4_000_000_000, 0];
  const world = {
    serverUrl,
    repositories: new Map(),
    tokens: new Map(),
    uploads: new Map(),
    /** Gives the address that goes into an issue. Only the one in the rendered issue serves the bytes. */
    upload(bytes) {
      const id = randomUUID();
      world.uploads.set(id, bytes);
      return `${serverUrl}/user-attachments/assets/${id}`;
    },
    render: (markdown) =>
      [...world.uploads.keys()]
        .filter((id) => markdown?.includes(id))
        .map((id) => `<p><img src="${serverUrl}/storage/user-images/${id}.png?jwt=signed&amp;v=4"></p>`)
        .join(''),
    /** Anyone else is an outsider. */
    roles: { maintainer: 'admin', author: 'write', colleague: 'write', triager: 'read' },
    id: () => ++lastId,
    /** Finer than GitHub's seconds, so that a test's quick acts keep their order. */
    now: () => new Date((lastTime = Math.max(lastTime + 1, Date.now()))).toISOString(),
    association: (login) => (world.roles[login] ? 'COLLABORATOR' : 'NONE'),
    find: (name) => world.repositories.get(name.toLowerCase()),
    addRepository(name, options) {
      const repository = createRepository(world, (branch) => createGit(world.repositories.size, branch), name, options);
      world.repositories.set(name.toLowerCase(), repository);
      return repository;
    },
    /** `reaches` names the private repositories that it opens. */
    issueToken({ permissions = GATE_PERMISSIONS, login = BOT, reaches }) {
      const token = `ghs_${'t0k3n.'.repeat(8)}${world.id()}`;
      world.tokens.set(token, { permissions, login, reaches });
      return token;
    },
  };
  return world;
}

function createRepository(world, createGit, name, { files, isPrivate = true, defaultBranch = 'main' } = {}) {
  const [owner, repo] = name.split('/');
  const git = files && createGit(defaultBranch);
  const repository = {
    id: world.id(),
    name,
    owner,
    repo,
    isPrivate,
    defaultBranch,
    git,
    url: `${world.serverUrl}/${name}`,
    /** Issues and pull requests share their numbers. */
    items: new Map(),
    branches: new Map(),
    statuses: [],
    commit(changes, branch = defaultBranch) {
      const parent = repository.branches.get(branch) ?? repository.branches.get(defaultBranch);
      repository.branches.set(branch, git.commit(`refs/heads/${branch}`, parent, changes));
      return repository.branches.get(branch);
    },
    event: (eventName, actor, payload) => ({
      name: eventName,
      actor,
      payload: { ...payload, sender: { login: actor }, repository: { id: repository.id, full_name: name } },
    }),
    openIssue: (fields) => openIssue(world, repository, fields),
    openPull: (fields) => openPull(world, repository, fields),
    pulls: () => [...repository.items.values()].filter(({ kind }) => kind === 'pull'),
    /** The latest status of a commit. */
    status: (sha, context = 'issuegate') =>
      repository.statuses.findLast((status) => status.sha === sha && status.context === context),
  };
  if (files) repository.commit(files);
  return repository;
}

function openItem(world, repository, kind, { title, body, by }) {
  const number = repository.items.size + 1;
  const item = { kind, id: world.id(), repository, number, title, body, author: by, createdAt: world.now() };
  const summary = () => ({
    number,
    title: item.title,
    body: item.body,
    state: item.state,
    ...(kind === 'pull' && { pull_request: { url: item.url } }),
  });
  repository.items.set(number, item);
  return Object.assign(item, {
    url: `${repository.url}/${kind}/${number}`,
    state: 'open',
    comments: [],
    edits: [],
    timeline: [],
    summary,
    revise(changes, editor) {
      const editedAt = world.now();
      if ('title' in changes)
        item.timeline.push({
          type: 'RenamedTitleEvent',
          createdAt: editedAt,
          actor: editor,
          previousTitle: item.title,
        });
      if ('body' in changes) {
        if (item.edits.length === 0) item.edits.push({ editedAt: item.createdAt, editor: by, diff: item.body });
        item.edits.push({ editedAt, editor, diff: changes.body });
      }
      Object.assign(item, changes);
    },
    /** Returns the event, with the stored comment as `comment`. */
    comment(text, author = 'maintainer') {
      const id = world.id();
      const comment = { id, url: `${item.url}#issuecomment-${id}`, body: text, author, createdAt: world.now() };
      const event = (action, actor, changes) => ({
        ...repository.event('issue_comment', actor, {
          action,
          issue: summary(),
          comment: {
            id,
            body: comment.body,
            user: { login: author, type: author?.endsWith('[bot]') ? 'Bot' : 'User' },
            author_association: world.association(author),
          },
          changes,
        }),
        comment,
      });
      comment.edit = (newText, editor = author) => {
        const from = comment.body;
        Object.assign(comment, { body: newText, editor, editedAt: world.now() });
        comment.edits ??= [{ editedAt: comment.createdAt, editor: author, diff: from }];
        comment.edits.push({ editedAt: comment.editedAt, editor, diff: newText });
        return event('edited', editor, { body: { from } });
      };
      comment.delete = () => {
        item.comments = item.comments.filter((other) => other !== comment);
        return event('deleted', author);
      };
      item.comments.push(comment);
      return event('created', author);
    },
  });
}

function openIssue(world, repository, { title = 'An issue', body = null, by = 'reporter', subIssues, parent } = {}) {
  const issue = openItem(world, repository, 'issues', { title, body, by });
  const event = (action, actor) =>
    repository.event('issues', actor, {
      action,
      issue: {
        ...issue.summary(),
        parent_issue_url: parent && `${world.serverUrl}/repos/${parent.repository.name}/issues/${parent.number}`,
      },
    });
  parent?.children.push(issue);
  return Object.assign(issue, {
    subIssues,
    parent,
    children: [],
    close: () => Object.assign(issue, { state: 'closed', closedAt: world.now() }),
    edit(changes, editor = 'maintainer') {
      issue.revise(changes, editor);
      return event('edited', editor);
    },
    delete() {
      issue.deleted = true;
      return event('deleted', 'maintainer');
    },
    transfer: (target) => (issue.movedTo = target.openIssue({ title: issue.title, body: issue.body, by })),
  });
}

function openPull(world, repository, fields) {
  const { files, title = 'A change', body = '', by = 'author', fork = false, draft = false } = fields;
  const base = fields.base ?? repository.defaultBranch;
  const pull = openItem(world, repository, 'pull', { title, body, by });
  const ref = `refs/pull/${pull.number}/head`;
  const from = fork ? { id: world.id(), owner: by, name: `${by}/${repository.repo}` } : repository;
  const baseCommit = repository.branches.get(base);
  const pushes = [files];
  return Object.assign(pull, {
    base,
    baseCommit,
    head: repository.git.commit(ref, baseCommit, files),
    branch: fields.branch ?? `change-${pull.number}`,
    from,
    fork,
    draft,
    labels: [],
    /** What GitHub shows as linked. It lags and knows only the default branch, so it starts empty. */
    linked: fields.linked ?? [],
    reviews: [],
    reviewComments: [],
    event: (action = 'opened', actor = by, more = {}) => ({
      ...repository.event('pull_request', actor, {
        action,
        ...more,
        pull_request: { number: pull.number, body: pull.body, head: { sha: pull.head }, base: { ref: base } },
      }),
      /** No secrets, and a token that only reads. */
      withheld: fork || actor === DEPENDABOT,
    }),
    /** The event that follows a run for the present head. */
    workflowRun: (actor = by, conclusion = 'success') =>
      repository.event('workflow_run', actor, {
        action: 'completed',
        workflow_run: {
          event: 'pull_request',
          conclusion,
          actor: { login: actor },
          head_sha: pull.head,
          head_branch: pull.branch,
          pull_requests: [],
          repository: { id: repository.id },
          head_repository: { id: from.id, full_name: from.name, owner: { login: from.owner } },
        },
      }),
    push(changes, message) {
      pushes.push(changes);
      const before = pull.head;
      pull.head = repository.git.commit(ref, pull.head, changes, message);
      return pull.event('synchronize', by, { before });
    },
    /** To an earlier commit, or to a new one with these files on the base. */
    forcePush(to, message) {
      const before = pull.head;
      if (typeof to === 'string') repository.git.setRef(ref, to);
      pull.head = typeof to === 'string' ? to : repository.git.commit(ref, baseCommit, to, message);
      pull.timeline.push({
        type: 'HeadRefForcePushedEvent',
        createdAt: world.now(),
        actor: by,
        beforeCommit: { oid: before },
      });
      return pull.event('synchronize', by, { before });
    },
    edit(changes, editor = by) {
      pull.revise(changes, editor);
      return pull.event('edited', editor);
    },
    label(name, actor = 'maintainer') {
      pull.labels = [...new Set([...pull.labels, name])];
      pull.timeline.push({ type: 'LabeledEvent', createdAt: world.now(), actor, label: { name } });
      return pull.event('labeled', actor, { label: { name } });
    },
    unlabel(name, actor = 'maintainer') {
      pull.labels = pull.labels.filter((label) => label !== name);
      return pull.event('unlabeled', actor, { label: { name } });
    },
    /** Merges the base branch in. `baseCommit` stays behind, as GitHub's can. */
    update() {
      const tip = repository.branches.get(base);
      const before = pull.head;
      pull.head = repository.git.commit(ref, tip, Object.assign({}, ...pushes), 'Update', before);
      return pull.event('synchronize', by, { before });
    },
    /** By `squash`, `merge` or `rebase`; or by `push`, a fast-forward made outside GitHub. */
    merge(method = 'squash') {
      const branch = `refs/heads/${base}`;
      const commits = { rebase: pushes, push: [] }[method] ?? [Object.assign({}, ...pushes)];
      const land = (tip, changes) =>
        repository.git.commit(branch, tip, changes, 'Land', method === 'merge' && pull.head);
      const mergeCommit = commits.reduce(land, method === 'push' ? pull.head : repository.branches.get(base));
      if (method === 'push') repository.git.setRef(branch, mergeCommit);
      repository.branches.set(base, mergeCommit);
      Object.assign(pull, {
        state: 'closed',
        mergedAt: world.now(),
        mergeCommit,
        landed: Object.assign({}, ...pushes),
      });
      return pull.event('closed', 'maintainer');
    },
    close() {
      pull.state = 'closed';
      return pull.event('closed', by);
    },
    status: (context) => repository.status(pull.head, context),
    botComments: () => pull.comments.filter(({ author }) => author === BOT),
  });
}
