import { z } from 'zod';
import type { TestCase } from '../../core/formats/report.js';
import { describeHistory } from '../../core/loop/feedback.js';
import { runLoop } from '../../core/loop/loop.js';
import { repositoryTools } from '../../stages/context/tools.js';
import { testName } from '../../stages/measure/test-cases.js';
import type { Asker } from '../../adapters/model/asker.js';
import { resolveSettings } from '../../core/settings/resolve.js';
import { SERVICE_NAMES, type ServiceName, VARIABLES_BY_SERVICE } from '../../core/settings/services.js';
import type { Settings } from '../../core/settings/settings.js';
import { isKind } from '../../core/stacks/file-kind.js';
import { workingDirectoryPrefix, openFolder } from '../../core/stacks/folder.js';
import type { Commands } from '../../core/stacks/stack.js';
import { clipOutput, clipMiddle, clipEnd } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { type DiscoveredProject, projectEntry } from './discover.js';
import { WORKFLOW_FILE } from './ci/jobs.js';
import type { Found } from './search.js';
import { type VerifyOptions, type VerifyResult, verify } from './verify.js';

const MAX_ROUNDS = 4;
const MAX_LISTED = 300;
const MAX_SAMPLED = 10;
/** Files that show how a project is tested, the most useful first. */
const INFORMATIVE_FILES = [
  WORKFLOW_FILE,
  /^\.(?:travis|circleci\/config)\.yml$/,
  /(?:^|\/)(?:contributing|development|hacking|testing)(?:\.\w+)?$/i,
  /^(?:(?:gnu)?makefile|justfile|tox\.ini|noxfile\.py|cmakelists\.txt|gemfile|composer\.json|package\.json|pyproject\.toml|pom\.xml)$/i,
  /^readme(?:\.\w+)?$/i,
];

const SYSTEM = `Work out the shell commands that install a project and run its tests, from its CI workflows, its contributing guide and its files.

They run under bash in a fresh copy of the repository, in a sandbox on Linux. There is no root, no Docker and no system package manager. Only setup-command has the network, and whatever it installs must go into the copy or into $HOME.
"services" are started empty before test-command, on their usual ports at 127.0.0.1, and set these variables: ${VARIABLES_BY_SERVICE}. PostgreSQL accepts any password. Create users, databases and tables at the start of test-command.
test-command must run the project's own tests and have the runner write a report that names each: JUnit XML, TAP, Jest's JSON, the output of go test -json or of cargo test. Never write the report by other means, and never edit the project's files.
Add coverage only if it costs little: the same command writes lcov, Cobertura, JaCoCo or a Go profile.

Reply with JSON: "setup-command" (null for none), "test-command", "test-report" (a glob), "coverage-report" (a glob, or null), "services" (a list), and "give-up": null, or the reason why these tests cannot run so.`;

const optional = z.string().nullish();
const replySchema = z.object({
  'setup-command': optional,
  'test-command': optional,
  'test-report': optional,
  'coverage-report': optional,
  services: z.array(z.enum(SERVICE_NAMES)).default([]),
  'give-up': optional,
});

export interface ProposeOptions extends Omit<VerifyOptions, 'runner'> {
  asker: Asker;
  signal: AbortSignal;
  /** Opens a new runner for each round, so that no round depends on what an earlier one installed. */
  openRunner(settings: Settings): Runner & { close(): void };
}

/** Asks the model for commands until some are shown to run the project's tests. Returns the reason if none do. */
export async function propose(
  found: DiscoveredProject,
  tried: VerifyResult | null,
  proposing: ProposeOptions,
): Promise<Found | string> {
  const { asker, signal, tree } = proposing;
  const context = await projectContext(found, tree, asker.room * 0.6);
  const failure =
    tried &&
    `${JSON.stringify({ ...tried.settings, services: found.services })}\n${tried.summary}\n${clipOutput(tried.output, 3000)}`;
  let accepted: Found | undefined;
  const { reason } = await runLoop<Commands & { services: ServiceName[] }>({
    criteria: [{ name: 'runs', weight: 1, description: '' }],
    maxIterations: MAX_ROUNDS,
    targetScore: 10,
    signal,
    identity: (draft) => JSON.stringify(draft),
    essence: (draft) => JSON.stringify(draft),
    async generate(history) {
      const prompt = paragraphs(
        `The commands run in the folder ${found.directory}.`,
        context,
        failure && section('usual-commands-that-did-not-do', failure),
        describeHistory(history, (draft) => JSON.stringify(draft), asker.room * 0.2),
      );
      const subject = [tree.id, found.directory, history.map(({ draft }) => draft)];
      const answer = await asker.json(
        { purpose: 'commands', subject, system: SYSTEM, prompt, tools: repositoryTools(tree) },
        replySchema,
      );
      if (!answer.ok) return { kind: 'fault', fault: answer.fault };
      const { 'give-up': why, services, ...commands } = answer.value;
      if (why || !commands['test-command']?.trim())
        return { kind: 'gave-up', reason: why || 'It proposed no test command.' };
      return {
        kind: 'draft',
        draft: { ...Object.fromEntries(Object.entries(commands).filter(([, value]) => value?.trim())), services },
      };
    },
    async verify({ services, ...settings }) {
      const { passed, result } = await attempt({ ...found, settings, services }, proposing);
      if (passed) accepted = { ...result, services };
      return { gates: [{ name: 'tests', passed, summary: result.summary, detail: result.output }] };
    },
    // No critic is needed: commands that run real tests are good enough.
    criticise: () =>
      Promise.resolve({
        ok: true,
        value: { defects: [], scores: [{ criterion: 'runs', score: 10 }], veto: null },
      }),
    onRound: ({ number, gates }) => proposing.progress(`Proposal ${number}: ${gates[0]?.summary}`),
  });
  return accepted ?? reason.replace(' Raise max-iterations to go further.', '');
}

async function attempt(
  found: DiscoveredProject,
  proposing: ProposeOptions,
): Promise<{ passed: boolean; result: VerifyResult }> {
  const { projects } = resolveSettings({ projects: [projectEntry(found)] });
  const runner = proposing.openRunner({ ...proposing.settings, projects, services: found.services });
  try {
    const result = await verify(found, { ...proposing, runner });
    const refused = (summary: string) => ({ passed: false, result: { ...result, summary } });
    if (result.level !== 'named')
      return refused(result.level === 'failed' ? result.summary : 'No report names a test.');
    const isReal = await areRealTests(found, result.passing, { ...proposing, runner });
    return isReal ? { passed: true, result } : refused("The report does not come from running the repository's tests.");
  } finally {
    runner.close();
  }
}

/**
 * Checks that the report comes from real tests. A real test stops passing when the files that contain its name are
 * emptied.
 */
async function areRealTests(
  found: DiscoveredProject,
  passing: TestCase[],
  { runner, ...verifying }: VerifyOptions,
): Promise<boolean> {
  for (const test of passing.slice(0, MAX_SAMPLED)) {
    const [word] = (test.name.match(/[\p{L}\d_]+/gu) ?? []).toSorted((a, b) => b.length - a.length);
    const { matches } = word ? await verifying.tree.search(word) : { matches: [] };
    const filesWithName = matches.filter(({ path }) => !isKind(path, 'prose', 'workflow', 'check-settings'));
    if (filesWithName.length === 0) continue;
    const files = Object.fromEntries(filesWithName.map(({ path }) => [path, '']));
    const withEmptiedFiles: Runner = { run: (request) => runner.run({ ...request, files }) };
    const again = await verify(found, { ...verifying, runner: withEmptiedFiles, progress: () => {} });
    return !again.passing.some((other) => testName(other) === testName(test));
  }
  return false;
}

async function projectContext({ directory }: DiscoveredProject, tree: Tree, room: number): Promise<string> {
  const repository = await openFolder(tree, '');
  const folder = repository.open(directory);
  const paths = INFORMATIVE_FILES.flatMap((pattern) => [
    ...folder.paths
      .filter((path) => pattern.test(path))
      .map((path) => workingDirectoryPrefix({ 'working-directory': directory }) + path),
    ...repository.paths.filter((path) => pattern.test(path)),
  ]);
  const chosen = [...new Set(paths)].slice(0, 12);
  const texts = await Promise.all(
    chosen.map(async (path) =>
      section(
        'file',
        `${path}\n${clipMiddle(await repository.read(path), Math.min(8000, room / (chosen.length + 1)))}`,
      ),
    ),
  );
  const shallowFirst = folder.paths.toSorted((a, b) => a.split('/').length - b.split('/').length).slice(0, MAX_LISTED);
  return paragraphs(
    section('paths', clipEnd(shallowFirst.toSorted().join('\n'), room / (chosen.length + 1))),
    ...texts,
  );
}
