import { runGraphQL } from './github-schemas.js';

const failure = (type, message) => Object.assign(new Error(message), { type });

function actor(login) {
  if (!login) return null;
  return { __typename: login.endsWith('[bot]') ? 'Bot' : 'User', login: login.replace('[bot]', '') };
}

/** The schema cannot say that `first` or `last` is needed, and is at most 100. */
function connection(items, toNode, { first, last, after }) {
  if (!((first ?? last) >= 1 && (first ?? last) <= 100)) throw new Error('Give `first` or `last`, from 1 to 100.');
  const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
  const end = Math.min(items.length, start + (first ?? last));
  return {
    totalCount: items.length,
    nodes: items.slice(start, end).map(toNode),
    pageInfo: { hasNextPage: end < items.length, endCursor: end > start ? String(end) : null },
  };
}

/** A revision with `deletedAt` has lost its text. */
function revisions({ edits = [] }, range) {
  const node = (edit) => ({ ...edit, editor: actor(edit.editor), diff: edit.deletedAt ? null : edit.diff });
  // GitHub keeps the original and the last 99 edits.
  return connection([...edits.slice(0, 1), ...edits.slice(1).slice(-99)].toReversed(), node, range);
}

const updatedAt = ({ createdAt, mergedAt = createdAt, edits, comments }) =>
  [mergedAt, edits.at(-1)?.editedAt ?? '', comments.at(-1)?.createdAt ?? ''].reduce((a, b) => (a > b ? a : b));

/** Answers a query on GitHub's published schema. `access` says what the caller may see. */
export async function answerGraphQL(world, access, { query, variables }) {
  function needs(repository, permission) {
    if (!access.may(repository, permission)) throw failure('FORBIDDEN', 'Resource not accessible by integration');
  }

  const commentNode = (comment) => ({
    __typename: 'IssueComment',
    id: `IC_${comment.id}`,
    fullDatabaseId: String(comment.id),
    url: comment.url,
    body: comment.body,
    createdAt: comment.createdAt,
    lastEditedAt: comment.editedAt ?? null,
    author: actor(comment.author),
    editor: actor(comment.editor),
    authorAssociation: world.association(comment.author),
    userContentEdits: (range) => revisions(comment, range),
    viewerDidAuthor: comment.author === access.caller.login,
  });

  const eventNode = ({ type, ...event }) => ({ ...event, __typename: type, actor: actor(event.actor) });
  const itemNode = (item) => ({
    __typename: item.kind === 'pull' ? 'PullRequest' : 'Issue',
    id: `I_${item.id}`,
    updatedAt: updatedAt(item),
    number: item.number,
    title: item.title,
    body: item.body ?? '',
    url: item.url,
    author: actor(item.author),
    createdAt: item.createdAt,
    lastEditedAt: item.edits.at(-1)?.editedAt ?? null,
    state: item.mergedAt ? 'MERGED' : item.state.toUpperCase(),
    repository: () => repositoryNode(item.repository),
    comments: (range) => connection(item.comments, commentNode, range),
    userContentEdits: (range) => revisions(item, range),
    timelineItems: ({ itemTypes, ...range }) => {
      const kinds = itemTypes?.map((type) => type.replaceAll('_', '').toLowerCase());
      const events = item.timeline.filter(({ type }) => kinds?.includes(type.toLowerCase()) ?? true);
      return connection(events, eventNode, range);
    },
  });

  const pullNode = (pull) => ({
    ...itemNode(pull),
    isDraft: pull.draft,
    isCrossRepository: pull.fork,
    mergedAt: pull.mergedAt ?? null,
    mergeCommit: pull.mergeCommit && {
      oid: pull.mergeCommit,
      parents: (range) =>
        connection(
          pull.repository.git.git(['rev-parse', `${pull.mergeCommit}^@`]).split('\n'),
          (oid) => ({ oid }),
          range,
        ),
    },
    additions: () => Object.values(pull.landed).join('').split('\n').length - 1,
    deletions: 0,
    headRefOid: pull.head,
    headRefName: pull.branch,
    baseRefOid: pull.baseCommit,
    baseRefName: pull.base,
    baseRef: { name: pull.base, target: { __typename: 'Commit', oid: pull.repository.branches.get(pull.base) } },
    labels: (range) => connection(pull.labels, (name) => ({ name }), range),
    closingIssuesReferences: (range) =>
      connection(pull.linked, (issue) => (access.may(issue.repository, 'issues:read') ? itemNode(issue) : null), range),
  });

  function repositoryNode(repository) {
    function numbered(kind, number) {
      const item = repository.items.get(number);
      needs(repository, kind === 'pull' ? 'pull-requests:read' : 'issues:read');
      if (item?.kind === kind && !item.deleted && !item.movedTo) return item;
      throw failure('NOT_FOUND', `Could not resolve to an issue or pull request with the number of ${number}.`);
    }
    return {
      id: `R_${repository.id}`,
      name: repository.repo,
      nameWithOwner: repository.name,
      owner: { __typename: 'Organization', login: repository.owner },
      isPrivate: repository.isPrivate,
      defaultBranchRef: { name: repository.defaultBranch },
      object({ expression }) {
        needs(repository, 'contents:read');
        const text = repository.git.show(expression);
        return text === null ? null : { __typename: 'Blob', text };
      },
      issue: ({ number }) => itemNode(numbered('issues', number)),
      issueOrPullRequest: ({ number }) =>
        repository.items.get(number)?.kind === 'pull'
          ? pullNode(numbered('pull', number))
          : itemNode(numbered('issues', number)),
      pullRequest: ({ number }) => pullNode(numbered('pull', number)),
      pullRequests({ states, orderBy, ...range }) {
        needs(repository, 'pull-requests:read');
        const pulls = repository.pulls().filter((pull) => states?.includes(itemNode(pull).state) ?? true);
        if (orderBy?.field === 'UPDATED_AT') pulls.sort((a, b) => updatedAt(a).localeCompare(updatedAt(b)));
        return connection(orderBy?.direction === 'DESC' ? pulls.toReversed() : pulls, pullNode, range);
      },
    };
  }

  const { data, errors } = await runGraphQL(query, variables, {
    viewer: { login: access.caller.login },
    repository({ owner, name }) {
      const repository = world.find(`${owner}/${name}`);
      if (repository && access.sees(repository)) return repositoryNode(repository);
      throw failure('NOT_FOUND', `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },
    nodes({ ids }) {
      const items = [...world.repositories.values()].filter(access.sees).flatMap(({ items }) => [...items.values()]);
      const comments = new Map(items.flatMap((item) => item.comments).map((comment) => [`IC_${comment.id}`, comment]));
      const itemOrNull = (id) => items.filter((item) => `I_${item.id}` === id).map(itemNode)[0] ?? null;
      return ids.map((id) => (comments.has(id) ? commentNode(comments.get(id)) : itemOrNull(id)));
    },
  });
  const invalid = errors?.find((error) => !error.originalError?.type);
  if (invalid) throw new Error(`An invalid GraphQL query: ${invalid.message}`);
  return {
    data,
    errors: errors?.map(({ message, path, originalError }) => ({ type: originalError.type, message, path })),
  };
}
