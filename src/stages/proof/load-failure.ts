// A script that loads on the base and not on head may have found the worst kind of regression, not made a mistake.
import { posix } from 'node:path';
import type { Contrast } from '../../core/result/behaviour.js';
import { counterexamplesIn, type Finding } from '../../core/result/requirement.js';
import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import { clipMiddle } from '../../core/text/clip.js';
import { productFiles } from '../context/for-comparing.js';
import { type Classified, classifyDifferences } from './classify.js';
import { reproduction } from './observe.js';
import { loadInput, moduleLoadedBy, stillRegressed } from './open-regressions.js';
import type { Script } from './saved.js';
import type { TestFileContext } from './test-file-driver.js';

const OUTPUT_LIMIT = 900;

/** Treats the failure as one more difference in behaviour, so that the same rules decide whether it blocks. */
export async function classifyLoadFailure(
  script: Script,
  output: string,
  open: Finding[],
  context: TestFileContext,
): Promise<Classified> {
  const modules = candidateModules(open, context);
  const path =
    modules.find((each) => output.includes(posix.basename(each))) ??
    modules.find((each) => imports(script, each)) ??
    modules[0];
  const [observation] = script.observations;
  if (path === undefined || !observation) return { differences: [], fault: null };
  const contrast: Contrast = {
    input: loadInput(path),
    before: { kind: 'value', text: 'loads' },
    after: { kind: 'error', text: clipMiddle(output, OUTPUT_LIMIT) },
    command: reproduction(script, observation.label, context, { showOutput: true }),
  };
  const repeated = await stillRegressed(open, [contrast], context.change);
  if (repeated.length > 0) return { differences: repeated, fault: null };
  return classifyDifferences(
    [{ observation: { ...observation, input: contrast.input }, contrast }],
    { frame: script.frame, language: context.stack.language },
    context,
  );
}

/** The load inputs that a script clears by loading on both sides. A saved script imports what it did before. */
export function clearedLoadInputs(
  script: Script,
  saved: Script | null,
  open: Finding[],
  context: TestFileContext,
): string[] {
  return candidateModules(open, context)
    .filter((path) => script.frame === saved?.frame || imports(script, path))
    .map(loadInput);
}

function candidateModules(open: Finding[], { change, settings }: TestFileContext): string[] {
  const failedBefore = open.flatMap(counterexamplesIn).flatMap(({ input }) => moduleLoadedBy(input) ?? []);
  return [
    ...new Set([
      ...failedBefore,
      ...productFiles(change, workingDirectoryPrefix(settings)).map(({ oldPath }) => oldPath),
    ]),
  ];
}

/** In Go and Java, a test loads the files of its own package without naming them. */
function imports({ path: scriptPath, frame }: Script, path: string): boolean {
  const { dir, name } = posix.parse(path);
  return dir === posix.dirname(scriptPath) || frame.split(/[^\w-]+/).includes(name);
}
