import { BASE, ISSUE, SCRIPT } from '../../support/audit-script.js';
import { runCommand } from '../../support/in-process.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, writeFiles } from '../../support/repository.js';

/** Uncommitted work, with the issue's file lying beside it. */
export async function workingOn(files, script = SCRIPT, cli = runCommand) {
  const repository = makeRepository(BASE);
  writeFiles(repository.root, { ...files, 'issue.md': `# ${ISSUE.title}\r\n\r\n${ISSUE.body}` });
  const server = await startModelServer(script);
  const bare = (flags, env) => cli(['audit', '--issue', 'issue.md', ...flags], { cwd: repository.root, env });
  const audit = (flags = [], env = {}) => bare(['--base-url', server.url, '--api-key', 'dummy-key-1', ...flags], env);
  return { ...repository, server, audit, bare };
}
