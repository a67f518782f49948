import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import { commandFor, findProber, type Prober, cdPrefix } from '../../core/stacks/prober.js';
import { roomFor, showForTests } from '../context/for-tests.js';
import type { ProofContext } from './context.js';
import type { ProbeDriver } from './driver.js';
import { problemWithProbe } from './placement.js';
import { probeInstructions } from './probe-format.js';
import { newPublicNames } from './public-names.js';
import { lacksOnlyNewNames, runProbeFile } from './run.js';
import { withRuntimeVersion } from './runtime.js';

/** The context of a project whose test runner works. */
export type TestFileContext = ProofContext & { stack: Prober };

/** `isTemporary` is true if the obstacle may be gone on another run. */
type TestRunnerSearch = { ok: true; stack: Prober } | { ok: false; reason: string; isTemporary: boolean };

/** Finds the project's test runner and checks that it starts, so that no model writes a test that cannot run. */
export async function findTestRunner(context: ProofContext): Promise<TestRunnerSearch> {
  const { change, settings, runner } = context;
  const stack = await findProber(change, settings);
  if (!stack) {
    const reason = 'No test runner that issuegate knows was found. Set probe-command, or working-directory.';
    return { ok: false, reason, isTemporary: false };
  }
  const run = await runner.run({ tree: change.base, command: stack.ready });
  if (run.kind === 'exited' && run.exitCode === 0) return { ok: true, stack: await withRuntimeVersion(stack, context) };
  const missing = `The test runner in "${stack.template}" is not installed. Install it with setup-command, or set probe-command.`;
  if (run.kind === 'not-run') return { ok: false, reason: run.cause, isTemporary: !run.notAllowed };
  return { ok: false, reason: missing, isTemporary: true };
}

/** Runs a probe as one more test file, with the project's own test runner. */
export function testFileDriver(context: TestFileContext): ProbeDriver {
  const { change, settings, stack, asker, takenPaths } = context;
  const prefix = workingDirectoryPrefix(settings);
  const newNames = newPublicNames(change.files);
  return {
    canTest: ({ kind }) => kind === 'behaviour',
    newNames,
    instructions: (task, failsOn, label) => probeInstructions(task, failsOn, label, stack, settings),
    showProject: (tree, text, paths) =>
      showForTests(tree, { text, paths, prefix, language: stack.language }, roomFor(asker)),
    problemWith: (draft) => problemWithProbe(draft, change, { prefix, taken: takenPaths }),
    canReuse: ({ path }) => path.startsWith(prefix) && !takenPaths.has(path),
    commandFor: (draft) => cdPrefix(settings) + commandFor(draft, stack, settings),
    run: (probe, tree) => runProbeFile(probe, tree, context),
    lacksOnlyNewNames: (probe, run) => lacksOnlyNewNames(probe, run, newNames),
  };
}
