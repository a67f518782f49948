export const ROOT = '/scratch/project';

/** A finished `Run`. `reports` is `{path: text}`. */
export function exited(exitCode = 0, { output = '', reports = {}, modified = [] } = {}) {
  const files = Object.entries(reports).map(([path, text]) => ({ path, text }));
  return { kind: 'exited', exitCode, output, reports: files, root: ROOT, modified };
}

export const timedOut = (output = '') => ({ kind: 'timed-out', output });
export const notRun = (cause = 'There is no sandbox.') => ({ kind: 'not-run', cause });
export const notAllowed = () => ({ ...notRun("No command was run, because this is a fork's code."), notAllowed: true });

/**
 * A `Runner` that starts no process. `script` is a list of runs to give in order, or a function
 * `(request, {read, attempt}) => Run`. `await read(path)` gives a file's text as the command would see it, or undefined.
 * `attempt` counts from 1 how often this command has run on these files. `runner.requests` lists what was asked.
 */
export function scriptedRunner(script) {
  const requests = [];
  const keyOf = ({ tree, command, files, project }) => JSON.stringify([tree.id, command, files, project]);
  return {
    requests,
    async run(request) {
      requests.push(request);
      const read = async (path) => request.files?.[path] ?? (await request.tree.read(path)).text;
      const attempt = requests.filter((earlier) => keyOf(earlier) === keyOf(request)).length;
      const run = Array.isArray(script) ? script[requests.length - 1] : await script(request, { read, attempt });
      if (!run) throw new Error(`The script has no answer for request ${requests.length}: ${request.command}`);
      return run;
    },
    notices: () => [],
    close() {},
  };
}
