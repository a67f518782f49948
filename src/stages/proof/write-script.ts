import { productFiles, showForComparing } from '../context/for-comparing.js';
import { roomFor } from '../context/for-tests.js';
import { LISTING_LEGEND } from '../context/listing.js';
import { repositoryTools } from '../context/tools.js';
import type { Question } from '../../adapters/model/asker.js';
import { type Difference, outcomeText } from '../../core/result/behaviour.js';
import type { CoverageCheck } from '../../core/result/checks.js';
import { counterexamplesIn, type Finding } from '../../core/result/requirement.js';
import { surroundings } from '../../core/settings/services.js';
import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import { STACKS, stackOf } from '../../core/stacks/stacks.js';
import type { Script } from './saved.js';
import { clipEnd } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { worked } from './compare-runs.js';
import { type Outcomes, observe, type ScriptRun } from './observe.js';
import { type Place, problemWithPath } from './placement.js';
import { classifyLoadFailure } from './load-failure.js';
import { fingerprintOfRegression, withOpenInputs } from './open-regressions.js';
import { describeFault, writeRunRewrite } from './write-run-rewrite.js';
import { replyOf } from './probe-format.js';
import type { TestFileContext } from './test-file-driver.js';

const MAX_OBSERVATIONS = 80;
const FRAME_LIMIT = 12_000;
const INPUT_LIMIT = 600;
/** Fewer mistakes than this are not worth a call. */
const TOLERATED_MISTAKES = 0.2;
const OBSERVATION = /^[-*\s]{0,4}(O\d{1,3})(?: ?\[([^\]]{0,200})\])?: (.*)$/;

function scriptInstructions({ stack, settings }: TestFileContext, observing: string): string {
  const prefix = workingDirectoryPrefix(settings);
  return `You write a script that finds the side effects of a code change. It is run on the code before the change and after it, and the results are compared, so it asserts nothing.

Think about what else passes through the changed lines, and which inputs the old and the new lines treat differently. Then write 15 to 40 small observations, the likeliest to differ first:
- every listed suspicion, with exactly its input;
- ordinary uses that documents, callers and tests show, through each caller of the changed code;
- their neighbours: empty, zero, negative, repeated, other letter case, non-ASCII, boundaries, other types and options, two calls in a row, arguments looked at again after the call;
- error paths.

Go in where a user would, through the public interface, and mock nothing of the project. Use only names and signatures that exist both before and after. Each observation stands alone, takes under two seconds, and gives the same result every time. Give whole results; never cut one short. Use only what the project already depends on.

The script is one new test file in the project's conventions, run by \`${stack.template}\`${prefix && ` in ${prefix}`} with ${surroundings(settings)}. It holds imports, helpers and exactly one test, which calls a function that is added for you, as are the observations. ${[observing, stack.note].filter(Boolean).join(' ')}

An observation is one expression on one line. A maintainer reads it as the input, so keep the telling values in it, and move only plumbing into well-named helpers. In brackets, name the suspicion that it tries, and, if it should throw before the change, a word of that error.

If tools are offered, use them only for what you cannot write the script without. Reply in this form, and nothing else:

path: where the new file goes, from the repository's root, with "behaviour" in a name that the runner finds
\`\`\`
the file
\`\`\`
O1 [S1]: price("2 kg")
O2: price("")
O3 [throws RangeError]: price("-1 kg")

Write it even if you expect no difference, since that is what the run is for. Only if no test could reach anything that changed, reply with one line, \`skip: \` and the reason.`;
}

export type ScriptResult =
  /** The script, with its first run on each side. */
  | { kind: 'ran'; script: Script; base: Outcomes; head: Outcomes }
  /** It loads on the base and not on head, and that is a regression, or a fault kept it from being classified. */
  | { kind: 'load-failure'; script: Script; differences: Difference[]; interruption: string | null }
  | { kind: 'skipped' | 'interrupted'; reason: string };

interface ScriptRequest {
  /** Regressions that the script should test. */
  suspected: Finding[];
  /** Confirmed regressions, whose inputs are added to whatever is written. */
  open: Finding[];
  /** A script to extend. Its observations stay as they are. */
  earlier: Script | null;
  /** Changed lines that no test is known to run. */
  unreached: CoverageCheck['uncovered'];
}

/** `problem` completes a sentence that ends in "because". A `usable` script loads, but too much of it fails. */
type Invalid = { kind: 'invalid'; problem: string; output: string; usable?: boolean };

interface Attempt {
  draft: Script;
  result: ScriptResult | Invalid;
}

export async function writeScript(request: ScriptRequest, context: TestFileContext): Promise<ScriptResult> {
  context.progress('Writing inputs, to look for side effects');
  const start = request.earlier ?? { path: '', frame: '', observations: [] };
  // A draft that loads is better than nothing, even if many of its observations fail.
  const orUsable = async ({ result }: Attempt, first: Attempt) =>
    result.kind === 'invalid' && first.result.kind === 'invalid' && first.result.usable
      ? tryScript(first.draft, request, context, { strict: false })
      : result;

  const { result: attempt, fault } = await writeRunRewrite<Attempt>(
    context.asker,
    await scriptQuestion(request, context),
    {
      async run(reply, first) {
        const draft = applyReply(first?.draft ?? start, reply, request);
        const skip = /^\W{0,4}skip\W{0,2}:(.*)$/im.exec(reply)?.[1];
        if (skip !== undefined && draft.observations.length === 0)
          return { draft, result: { kind: 'skipped', reason: clipEnd(skip.trim(), 300) } };
        const result = await tryScript(draft, request, context, { strict: !first });
        return { draft, result: first ? await orUsable({ draft, result }, first) : result };
      },
      correction: ({ result }) => (result.kind === 'invalid' ? rewritePrompt(result) : null),
    },
  );
  const result = attempt && (fault ? await orUsable(attempt, attempt) : attempt.result);
  if (result && result.kind !== 'invalid') return result;
  return fault
    ? { kind: 'interrupted', reason: describeFault(fault) }
    : { kind: 'skipped', reason: `The script was not valid because ${result?.problem}.` };
}

function rewritePrompt({ problem, output }: Invalid): string {
  return paragraphs(
    `The script needs a correction, because ${problem}.`,
    output && section('output', output),
    `You have one rewrite. Give only what changes: the path, the whole file, or observations under their labels. "O1: drop" removes one. Where an error is the project's real behaviour, name it in the brackets.`,
  );
}

async function scriptQuestion(
  { suspected, earlier, unreached }: ScriptRequest,
  context: TestFileContext,
): Promise<Question> {
  const { change, settings, stack } = context;
  const prefix = workingDirectoryPrefix(settings);
  const own = stack.language ? STACKS.get(stack.language) : undefined;
  const changed = productFiles(change, prefix).map(({ path }) => stackOf(path));
  const suspicions = suspected.map((finding, index) => `S${index + 1}: ${describeSuspicion(finding)}`);
  const lines = unreached.map(({ path, lines }) => `${path}: ${lines.join(', ')}`);
  return {
    purpose: 'observe',
    subject: [change.base.id, change.head.id, suspected.map(fingerprintOfRegression), earlier],
    system: scriptInstructions(context, (own ?? changed.find(Boolean))?.observing.guidance ?? ''),
    prompt: paragraphs(
      `In listings, ${LISTING_LEGEND}`,
      await showForComparing(change, { prefix, language: stack.language }, roomFor(context.asker)),
      suspicions.length > 0 && section('suspicions', suspicions.join('\n')),
      lines.length > 0 &&
        `No test reaches these changed lines, so aim at them:\n${section('lines', clipEnd(lines.join('\n'), 2000))}`,
      earlier
        ? `This script exists already. Give only the few observations that it lacks, under new labels, and the whole file if they need more of it. If one of its own tries a suspicion, give that line again with the brackets.\n${section('script', scriptText(earlier))}`
        : 'Write the script.',
    ),
    tools: repositoryTools(change.head),
  };
}

function describeSuspicion({ summary, evidence }: Finding): string {
  const examples = counterexamplesIn({ evidence });
  return [summary, ...examples.map(({ input, actual }) => `  Input: ${input}\n  Said to give now: ${actual}`)].join(
    '\n',
  );
}

function scriptText({ path, frame, observations }: Script): string {
  return [`path: ${path}`, frame, ...observations.map(({ label, input }) => `${label}: ${input}`)].join('\n');
}

/** Merges a reply into the script. A reply may give only the parts that change. */
function applyReply(script: Script, reply: string, { suspected, earlier }: ScriptRequest): Script {
  const fingerprints = suspected.map(fingerprintOfRegression);
  const lines = reply.split(/\r\n?|\n/);
  // The observations may stand in a fence of their own, which is empty without them.
  const rest = lines.filter((line) => !OBSERVATION.test(line)).join('\n');
  const { path, source } = replyOf(rest.replace(/^```\w*\s*```\s*(?![^])/m, '').split('\n'));
  const observations = new Map(script.observations.map((observation) => [observation.label, observation]));
  for (const [, given = '', notes = '', written = ''] of lines.map((line) => OBSERVATION.exec(line) ?? [])) {
    const input = written.trim().replace(/^`([^`$]*)`$|;$/, '$1');
    const label = [...observations.values()].find((other) => other.input === input)?.label ?? given;
    const kept = earlier?.observations.find((observation) => observation.label === label);
    const tried = [...notes.matchAll(/\bS(\d+)\b/g)].flatMap(([, n]) => fingerprints[Number(n) - 1] ?? []);
    const tries = [...new Set([...(observations.get(label)?.tries ?? []), ...tried])];
    const throws = /throws (.+?)(?:[,;] ?S\d+)*$/.exec(notes)?.[1]?.replace(/^["'`]|["'`]$/g, '') ?? null;
    if (kept) observations.set(label, { ...kept, tries });
    else if (input === 'drop' || input === '' || input.length > INPUT_LIMIT) observations.delete(label);
    else observations.set(label, { label, input, throws, tries });
  }
  return {
    path: earlier?.path ?? path ?? script.path,
    frame: source?.trim() ? source : script.frame,
    observations: [...observations.values()].slice(0, MAX_OBSERVATIONS),
  };
}

/** Runs a script once on each side. If `strict`, it is invalid when too many new observations fail on the base. */
async function tryScript(
  draft: Script,
  { earlier, open }: Pick<ScriptRequest, 'earlier' | 'open'>,
  context: TestFileContext,
  { strict }: { strict: boolean },
): Promise<ScriptResult | Invalid> {
  const { change, settings, takenPaths } = context;
  const problem = await problemWithScript(draft, change, {
    prefix: workingDirectoryPrefix(settings),
    taken: takenPaths,
  });
  if (problem) return { kind: 'invalid', problem, output: '' };

  context.progress('Running the inputs before and after the change');
  const { script, base } = await runOnBase(draft, open, context);
  if (base.kind !== 'observed') return didNotRun(base, 'before');
  const fresh = draft.observations.filter(({ label }) => !earlier?.observations.some((old) => old.label === label));
  // An observation without an outcome ran out of time, which is not its writer's mistake.
  const mistakes = fresh.flatMap((observation) => {
    const outcome = base.outcomes.get(observation.label);
    return outcome && !worked(observation, outcome) ? { ...observation, outcome } : [];
  });
  if (
    strict &&
    (mistakes.length > fresh.length * TOLERATED_MISTAKES || mistakes.some(({ tries }) => tries.length > 0))
  ) {
    const output = mistakes.map(({ label, outcome }) => `${label}: ${clipEnd(outcomeText(outcome), 400)}`).join('\n');
    return { kind: 'invalid', problem: 'these observations did not work before the change', output, usable: true };
  }

  let head = await observe(script, change.head, context);
  if (head.kind === 'unloaded') head = await observe(script, change.head, context);
  if (head.kind === 'observed') return { kind: 'ran', script, base: base.outcomes, head: head.outcomes };
  if (head.kind === 'unloaded') {
    const { differences, fault } = await classifyLoadFailure(script, head.output, open, context);
    const interruption = fault && !fault.notRecorded ? describeFault(fault) : null;
    if (interruption || differences.some(({ ruling }) => ruling === 'regression'))
      return { kind: 'load-failure', script, differences, interruption };
  }
  return didNotRun(head, 'after');
}

/** Adds the open regressions' inputs. One that needs a helper which this script lacks is left out again. */
async function runOnBase(
  draft: Script,
  open: Finding[],
  context: TestFileContext,
): Promise<{ script: Script; base: ScriptRun }> {
  const script = withOpenInputs(draft, open);
  const base = await observe(script, context.change.base, context);
  const added = script.observations.slice(draft.observations.length);
  if (base.kind === 'unloaded' && added.length > 0)
    return { script: draft, base: await observe(draft, context.change.base, context) };
  const observations = script.observations.filter(
    (each) => !added.includes(each) || (base.kind === 'observed' && worked(each, base.outcomes.get(each.label))),
  );
  return { script: { ...script, observations }, base };
}

function didNotRun(run: Exclude<ScriptRun, { kind: 'observed' }>, side: 'before' | 'after'): ScriptResult | Invalid {
  if (run.kind === 'not-run') return { kind: 'interrupted', reason: run.cause };
  return { kind: 'invalid', problem: `it did not load ${side} the change`, output: run.output };
}

async function problemWithScript(script: Script, change: Change, place: Place): Promise<string | null> {
  if (!script.frame || script.observations.length === 0) return 'the reply lacks the file or the observations';
  if (script.frame.length > FRAME_LIMIT) return `its file is longer than ${FRAME_LIMIT} characters`;
  const problem = await problemWithPath(script.path, change, place);
  return (
    problem ??
    (stackOf(script.path) ? null : 'it is not in JavaScript, TypeScript, Python, Go, Rust, Java, Ruby or PHP')
  );
}

/** Runs a script from an earlier push once on each side. Null if it can no longer be used. */
export async function runSavedScript(
  script: Script,
  open: Finding[],
  context: TestFileContext,
): Promise<ScriptResult | null> {
  const result = await tryScript(script, { earlier: script, open }, context, { strict: false });
  return result.kind === 'invalid' ? null : result;
}
