import { spawn, spawnSync } from 'node:child_process';
import { dirname } from 'node:path';

const ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

/** A bare repository at `path`, with what GitHub would do to it. */
export function bareRepository(path, defaultBranch) {
  function tryGit(args, input) {
    const env = { ...ENV, GIT_DIR: path };
    const { status, stdout, stderr } = spawnSync('git', args, { env, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
    return { ok: status === 0, stdout, stderr };
  }
  function git(args, input) {
    const { ok, stdout, stderr } = tryGit(args, input);
    if (!ok) throw new Error(`git ${args[0]}: ${stderr}`);
    return stdout.trim();
  }
  git(['init', '--quiet', '--bare', '--template=', `--initial-branch=${defaultBranch}`]);
  let commits = 0;

  return {
    path,
    git,
    /** Moves `ref` to a new commit on `parent`. A file is text, bytes, null to delete, or `{mode, content}`. */
    commit(ref, parent, files, message = 'Change', secondParent) {
      const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
      const change = ([name, file]) => {
        if (file === null) return [`D ${name}\n`];
        const { mode = '100644', content = file } = file;
        return mode === '160000'
          ? [`M ${mode} ${content} ${name}\n`]
          : [`M ${mode} inline ${name}\n`, ...data(content)];
      };
      const parts = [
        `commit ${ref}\nmark :1\ncommitter author <author@example.com> ${1_700_000_000 + commits++} +0000\n`,
        ...data(message),
        parent ? `from ${parent}\n` : '',
        secondParent ? `merge ${secondParent}\n` : '',
        ...Object.entries(files).flatMap(change),
        '\nget-mark :1\n',
      ];
      return git(['fast-import', '--quiet', '--force'], Buffer.concat(parts.map((part) => Buffer.from(part))));
    },
    setRef: (ref, commit) => git(['update-ref', ref, commit]),
    /** The text of `revision:path`, or null. */
    show(expression) {
      const { ok, stdout } = tryGit(['cat-file', 'blob', expression]);
      return ok ? stdout : null;
    },
    mergeBase: (base, head) => tryGit(['merge-base', base, head]).stdout.trim() || null,
    hasCommit: (sha) => tryGit(['cat-file', '-e', `${sha}^{commit}`]).ok,
    /** The line ranges of each hunk of one file, or null if the file is not in the diff. */
    hunks(base, head, file) {
      const sections = git(['diff', '--find-renames', `${base}...${head}`]).split(/^(?=diff --git )/m);
      const section = sections.find((each) => each.split('\n', 1)[0].endsWith(` b/${file}`));
      if (!section) return null;
      const range = (first, length = 1) => [Number(first), Number(first) + Number(length) - 1];
      return [...section.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map((match) => ({
        LEFT: range(match[1], match[2]),
        RIGHT: range(match[3], match[4]),
      }));
    },
  };
}

/** Git's smart HTTP protocol, through git's own CGI program. */
export async function serveGit(path, { method, headers }, { service, query, body }, response) {
  const env = {
    ...ENV,
    GIT_PROJECT_ROOT: dirname(path),
    GIT_HTTP_EXPORT_ALL: '1',
    PATH_INFO: `${path.slice(dirname(path).length)}/${service}`,
    QUERY_STRING: query,
    REQUEST_METHOD: method,
    CONTENT_TYPE: headers['content-type'] ?? '',
    HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
    GIT_PROTOCOL: headers['git-protocol'] ?? '',
  };
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  backend.stdin.on('error', () => {}).end(body);
  const output = Buffer.concat(await backend.stdout.toArray());
  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { Status: status = '200', ...fields } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(Number.parseInt(status), fields).end(output.subarray(end + 4));
}
