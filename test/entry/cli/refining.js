import { critique } from '../../stages/repair/edits.js';
import { runCommand } from '../../support/in-process.js';
import { startModelServer } from '../../support/model-server.js';

export async function refineIn(cwd, script, ...args) {
  const server = await startModelServer({ 'refine-critic': critique(9), ...script });
  const run = await runCommand(['refine', ...args, '--base-url', server.url, '--api-key', 'dummy-key'], { cwd });
  return { ...run, requests: server.requests };
}
