import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bareRepository, serveGit } from './github-git.js';
import { answerGraphQL } from './github-graphql.js';
import { Refusal, ROUTES } from './github-rest.js';
import { operation } from './github-schemas.js';
import { createWorld } from './github-world.js';

export { BOT, DEPENDABOT, GATE_PERMISSIONS } from './github-world.js';

/**
 * A strict GitHub on loopback: REST and GraphQL held to the published schemas, and git over HTTP.
 * `home` is the repository `acme/report`, made from `files` (see github-world.js for what can be done to it).
 * `enterprise` serves the APIs under /api, as Enterprise Server does.
 * In a test it closes when the test ends; elsewhere, call `close`, which throws if a request broke a schema.
 */
export async function startGitHub({ enterprise = false, ...homeOptions }) {
  const root = mkdtempSync(join(tmpdir(), 'test-issuegate-github-'));
  const server = createServer((request, response) => void serve(github, request, response));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  const world = createWorld((number, branch) => bareRepository(join(root, `${number}.git`), branch), url);
  const home = world.addRepository('acme/report', homeOptions);
  const github = {
    url,
    apiUrl: enterprise ? `${url}/api/v3` : `${url}/api.github`,
    graphqlUrl: enterprise ? `${url}/api/graphql` : `${url}/api.github/graphql`,
    enterprise,
    world,
    home,
    /** Each has `name`: an operation id, `graphql` or `git`. */
    requests: [],
    violations: [],
    faults: [],
    token: (options) => world.issueToken({ reaches: [home.name], ...options }),
    /**
     * Spoils the next `times` requests with this name, after letting `after` through. A fault is `{status, headers,
     * body}`, `{drop: true}` or `{hang: true}`; `{until}` only waits for that function. With `landed` the request takes effect first.
     */
    fail: (name, fault, { times = 1, after = 0 } = {}) => github.faults.push({ name, fault, times, after }),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
      rmSync(root, { recursive: true, force: true });
      if (github.violations.length > 0) throw new Error(github.violations.join('\n'));
    },
  };
  if (process.env.VITEST) (await import('vitest')).onTestFinished(() => github.close());
  return github;
}

async function serve(github, request, response) {
  const send = ({ status, headers, body }) =>
    response
      .writeHead(status, { 'content-type': 'application/json; charset=utf-8', 'x-github-request-id': '1', ...headers })
      .end(JSON.stringify(body));
  try {
    const body = Buffer.concat(await request.toArray());
    const { name, handle } = route(github, request, body, response);
    const record = { name, method: request.method, url: request.url, headers: request.headers, body: body.toString() };
    github.requests.push(record);
    const started = performance.now();
    const fault = nextFault(github, name);
    await fault?.until?.();
    const answer = fault && !fault.landed && !fault.until ? null : await handle(accessOf(github, request));
    record.milliseconds = performance.now() - started;
    if (fault?.drop) response.destroy();
    else if (fault?.status) send({ body: { message: 'Server Error' }, headers: { 'retry-after': '0' }, ...fault });
    else if (answer && !fault?.hang) send(answer);
  } catch (error) {
    if (!(error instanceof Refusal)) github.violations.push(`${request.method} ${request.url}: ${error.message}`);
    const { status = 400, headers, message, errors } = error;
    send({ status, headers, body: { message, errors, status: String(status) } });
  }
}

function nextFault({ faults }, name) {
  const planned = faults.find((each) => each.name === name && each.times > 0);
  if (!planned || planned.after-- > 0) return null;
  planned.times--;
  return planned.fault;
}

function accessOf({ world }, { headers }) {
  const [scheme, credential] = headers.authorization?.split(' ') ?? [];
  const token = /^basic$/i.test(scheme) ? atob(credential).replace(/^x-access-token:/, '') : credential;
  const caller = world.tokens.get(token);
  if (token && !caller) throw new Refusal(401, 'Bad credentials');
  const reaches = (repository) => caller?.reaches.includes(repository.name) ?? false;
  return {
    caller,
    sees: (repository) => !repository.isPrivate || reaches(repository),
    may(repository, permission) {
      const [scope, level] = permission.split(':');
      if (level === 'read' && !repository.isPrivate) return true;
      return reaches(repository) && [level, 'write'].includes(caller.permissions[scope]);
    },
  };
}

function route(github, request, body, response) {
  const url = new URL(request.url, github.url);
  const address = `${url.origin}${url.pathname}`;
  if (address === github.graphqlUrl) return { name: 'graphql', handle: (access) => graphql(github, access, body) };
  // How a client asks an unknown server what it is.
  if (['/api/v1/version', '/api/v3/meta'].includes(url.pathname)) {
    const handle = () =>
      address === `${github.apiUrl}/meta` ? { status: 200, body: {} } : { status: 404, body: { message: 'Not Found' } };
    return { name: 'probe', handle };
  }
  const [, upload] = /^\/storage\/user-images\/(.+)\.png$/.exec(url.pathname) ?? [];
  if (upload || url.pathname.startsWith('/user-attachments/')) {
    const handle = () => {
      const bytes = url.search === '?jwt=signed&v=4' && github.world.uploads.get(upload);
      if (!bytes || request.headers.authorization) throw new Refusal(404, 'Not Found');
      response.end(bytes);
    };
    return { name: 'upload', handle };
  }
  const [, name, service] = /^\/(.+)\.git\/(info\/refs|git-upload-pack)$/.exec(url.pathname) ?? [];
  if (service) {
    const handle = (access) => {
      const repository = github.world.find(name);
      if (!repository || !access.may(repository, 'contents:read'))
        throw new Refusal(access.caller ? 403 : 401, 'Denied');
      return serveGit(repository.git.path, request, { service, query: url.search.slice(1), body }, response);
    };
    return { name: 'git', handle };
  }
  const path = address.startsWith(github.apiUrl) ? address.slice(github.apiUrl.length) : '';
  for (const id of Object.keys(ROUTES)) {
    const params = operation(id).match(request.method, path);
    if (params) return { name: id, handle: (access) => rest(github, access, id, { request, url, params, body }) };
  }
  throw new Error('No such route');
}

async function graphql(github, access, body) {
  if (!access.caller) throw new Refusal(401, 'This endpoint requires you to be authenticated.');
  return { status: 200, body: await answerGraphQL(github.world, access, JSON.parse(body)) };
}

function rest({ world, apiUrl, enterprise }, access, id, { request, url, ...raw }) {
  const params = Object.fromEntries(Object.entries(raw.params).map(([name, text]) => [name, decodeURIComponent(text)]));
  const query = Object.fromEntries(url.searchParams);
  const body = raw.body.length > 0 ? JSON.parse(raw.body) : undefined;
  const wrong = operation(id).check(query, body);
  if (wrong) throw new Error(wrong);
  if (request.headers['x-github-api-version'] !== '2022-11-28') throw new Error('The API version is not pinned');

  const repository = world.find(`${params.owner}/${params.repo}`);
  const [permission, handler] = ROUTES[id];
  if (!repository || !access.sees(repository)) throw new Refusal(404, 'Not Found');
  if (permission && !access.may(repository, permission))
    throw new Refusal(403, 'Resource not accessible by integration');
  const rendered = /\.(?:html|full)\b/.test(request.headers.accept);
  const result = handler({
    rendered,
    access,
    world,
    repository,
    params,
    query,
    body,
    caller: access.caller,
    apiUrl,
    enterprise,
  });
  url.searchParams.set('page', Number(query.page ?? 1) + 1);
  return { ...operation(id).answer(result), headers: result.more ? { link: `<${url}>; rel="next"` } : {} };
}
