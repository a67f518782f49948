import { spawnSync } from 'node:child_process';

// A tool counts only if it works: bubblewrap can be installed where the kernel refuses it namespaces.
const TRIALS = {
  bwrap: ['bwrap', '--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true'],
  pytest: ['python3', '-m', 'pytest', '--version'],
  wheel: ['python3', '-c', 'import setuptools; setuptools.Distribution().get_command_class("bdist_wheel")'],
  venv: ['python3', '-c', 'import ensurepip'],
  go: ['go', 'version'],
};

const known = new Map();

/**
 * For `describe.runIf(has('bwrap', 'go'))`: whether every tool works here. Any other name is tried with `--version`.
 * With ISSUEGATE_REQUIRE_TOOLS=1 a missing tool is an error, so that CI skips nothing.
 */
export function has(...tools) {
  return tools.every((tool) => {
    if (!known.has(tool)) known.set(tool, works(tool));
    return known.get(tool);
  });
}

function works(tool) {
  const [command, ...args] = TRIALS[tool] ?? [tool, '--version'];
  if (spawnSync(command, args, { stdio: 'ignore' }).status === 0) return true;
  const problem = `"${[command, ...args].join(' ')}" does not work here`;
  if (process.env.ISSUEGATE_REQUIRE_TOOLS === '1') throw new Error(`${problem}. Install ${tool} in .ci/run.`);
  process.stderr.write(`Skipping the tests that need ${tool}: ${problem}.\n`);
  return false;
}
