import { productFiles, showForComparing } from '../context/for-comparing.js';
import { roomFor } from '../context/for-tests.js';
import { LISTING_LEGEND } from '../context/listing.js';
import { repositoryTools } from '../context/tools.js';
import type { Question } from '../../adapters/model/asker.js';
import { outcomeText } from '../../core/result/behaviour.js';
import type { CoverageCheck } from '../../core/result/checks.js';
import { counterexamplesIn, type Finding } from '../../core/result/requirement.js';
import { prefixOf } from '../../core/stacks/folder.js';
import { STACKS, stackOf } from '../../core/stacks/stacks.js';
import type { Script } from './saved.js';
import { clipEnd, count } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { worked } from './contrast.js';
import { type Outcomes, observe, type ScriptRun } from './observe.js';
import { type Place, objectionToPath } from './placement.js';
import { replyOf } from './probe-format.js';
import type { Proving } from './proving.js';

const MAX_OBSERVATIONS = 80;
const FRAME_LIMIT = 12_000;
const INPUT_LIMIT = 600;
/** Fewer mistakes than this are not worth a call. */
const TOLERATED_MISTAKES = 0.2;
const OBSERVATION = /^[-*\s]{0,4}(O\d{1,3})(?: ?\[([^\]]{0,200})\])?: (.*)$/;

function scriptInstructions({ stack, settings }: Proving, observing: string): string {
  const prefix = prefixOf(settings);
  return `You write a script that finds the side effects of a code change. It is run on the code before the change and after it, and the results are compared, so it asserts nothing.

Think about what else passes through the changed lines, and which inputs the old and the new lines treat differently. Then write 15 to 40 small observations, the likeliest to differ first:
- every listed suspicion, with exactly its input;
- ordinary uses that documents, callers and tests show, through each caller of the changed code;
- their neighbours: empty, zero, negative, repeated, other letter case, non-ASCII, boundaries, other types and options, two calls in a row, arguments looked at again after the call;
- error paths.

Go in where a user would, through the public interface, and mock nothing of the project. Use only names and signatures that exist both before and after. Each observation stands alone, takes under two seconds, and gives the same result every time. Give whole results; never cut one short. Use only what the project already depends on.

The script is one new test file in the project's conventions, run by \`${stack.template}\`${prefix && ` in ${prefix}`} with no network. It holds imports, helpers and exactly one test, which calls a function that is added for you, as are the observations. ${[observing, stack.note].filter(Boolean).join(' ')}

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

/** A regression that the reading suspects. */
export interface Suspicion {
  fingerprint: string;
  finding: Finding;
}

export type Written =
  | { kind: 'written'; script: Script; base: Outcomes; head: Outcomes }
  | { kind: 'skipped' | 'interrupted'; reason: string };

export interface Brief {
  suspicions: Suspicion[];
  /** A script to add to. Its observations stay as they are. */
  earlier: Script | null;
  /** Changed lines that nothing is known to reach. */
  unreached: CoverageCheck['uncovered'];
}

/** `problem` continues "because". A `usable` script runs, although too many of its observations do not work. */
type Trial = Written | { kind: 'faulty'; problem: string; output: string; usable?: boolean };

/** A script with its first run on each side. Its writer may correct it once. */
export async function writeScript(brief: Brief, proving: Proving): Promise<Written> {
  proving.progress('Writing observations');
  const first = await proving.asker.text(await scriptQuestion(brief, proving));
  if (!first.ok) return { kind: 'interrupted', reason: `${first.fault.reason} ${first.fault.remedy}` };
  const draft = merged(brief.earlier ?? { path: '', frame: '', observations: [] }, first.value, brief);
  const skip = /^\W{0,4}skip\W{0,2}:(.*)$/im.exec(first.value)?.[1];
  if (skip !== undefined && draft.observations.length === 0)
    return { kind: 'skipped', reason: clipEnd(skip.trim(), 300) };

  const trial = await tryScript(draft, brief, proving, true);
  if (trial.kind !== 'faulty') return trial;
  const second = await first.followUp(
    `${paragraphs(`The script needs a correction, because ${trial.problem}.`, trial.output && section('output', trial.output))}

You have one rewrite. Give only what changes: the path, the whole file, or observations under their labels. "O1: drop" removes one. Where an error is the project's real behaviour, name it in the brackets.`,
  );
  let corrected = second.ok ? await tryScript(merged(draft, second.value, brief), brief, proving, false) : trial;
  if (corrected.kind === 'faulty' && trial.usable) corrected = await tryScript(draft, brief, proving, false);
  if (corrected.kind !== 'faulty') return corrected;
  if (!second.ok) return { kind: 'interrupted', reason: `${second.fault.reason} ${second.fault.remedy}` };
  return { kind: 'skipped', reason: `The script was not valid because ${corrected.problem}.` };
}

async function scriptQuestion({ suspicions, earlier, unreached }: Brief, proving: Proving): Promise<Question> {
  const { change, settings, stack } = proving;
  const prefix = prefixOf(settings);
  const own = stack.language ? STACKS.get(stack.language) : undefined;
  const changed = productFiles(change, prefix).map(({ path }) => stackOf(path));
  const suspected = suspicions.map(({ finding }, index) => `S${index + 1}: ${describeSuspicion(finding)}`);
  const lines = unreached.map(({ path, lines }) => `${path}: ${lines.join(', ')}`);
  return {
    purpose: 'observe',
    subject: [change.base.id, change.head.id, suspicions.map(({ fingerprint }) => fingerprint), earlier],
    system: scriptInstructions(proving, (own ?? changed.find(Boolean))?.observing.guidance ?? ''),
    prompt: paragraphs(
      `In listings, ${LISTING_LEGEND}`,
      await showForComparing(change, { prefix, language: stack.language }, roomFor(proving.asker)),
      suspected.length > 0 && section('suspicions', suspected.join('\n')),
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

/** The script with what a reply gives. */
function merged(script: Script, reply: string, { suspicions, earlier }: Brief): Script {
  const lines = reply.split(/\r\n?|\n/);
  // The observations may stand in a fence of their own, which is empty without them.
  const rest = lines.filter((line) => !OBSERVATION.test(line)).join('\n');
  const { path, source } = replyOf(rest.replace(/^```\w*\s*```\s*(?![^])/m, '').split('\n'));
  const observations = new Map(script.observations.map((observation) => [observation.label, observation]));
  for (const [, given = '', notes = '', written = ''] of lines.map((line) => OBSERVATION.exec(line) ?? [])) {
    const input = written.trim().replace(/^`([^`$]*)`$|;$/, '$1');
    const label = [...observations.values()].find((other) => other.input === input)?.label ?? given;
    const kept = earlier?.observations.find((observation) => observation.label === label);
    const tried = [...notes.matchAll(/\bS(\d+)\b/g)].flatMap(([, n]) => suspicions[Number(n) - 1]?.fingerprint ?? []);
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

async function tryScript(script: Script, { earlier }: Brief, proving: Proving, isStrict: boolean): Promise<Trial> {
  const { change, settings, taken } = proving;
  const objection = await objectionToScript(script, change, { prefix: prefixOf(settings), taken });
  if (objection) return { kind: 'faulty', problem: objection, output: '' };

  proving.progress(`Running ${count(script.observations.length, 'observation')} before and after the change`);
  const base = await observe(script, change.base, proving);
  if (base.kind !== 'observed') return unobserved(base, 'before');
  const fresh = script.observations.filter(({ label }) => !earlier?.observations.some((old) => old.label === label));
  const mistaken = fresh.filter((observation) => !worked(observation, base.outcomes.get(observation.label)));
  if (
    isStrict &&
    (mistaken.length > fresh.length * TOLERATED_MISTAKES || mistaken.some(({ tries }) => tries.length > 0))
  ) {
    const results = mistaken.map(({ label }) => {
      const outcome = base.outcomes.get(label);
      return `${label}: ${outcome ? clipEnd(outcomeText(outcome), 400) : 'was not reached in time'}`;
    });
    const problem = 'these observations did not work before the change';
    return { kind: 'faulty', problem, output: results.join('\n'), usable: true };
  }
  const head = await observe(script, change.head, proving);
  if (head.kind !== 'observed') return unobserved(head, 'after');
  return { kind: 'written', script, base: base.outcomes, head: head.outcomes };
}

function unobserved(run: Exclude<ScriptRun, { kind: 'observed' }>, side: 'before' | 'after'): Trial {
  if (run.kind === 'not-run') return { kind: 'interrupted', reason: run.cause };
  return { kind: 'faulty', problem: `it did not load ${side} the change`, output: run.output };
}

async function objectionToScript(script: Script, change: Change, place: Place): Promise<string | null> {
  if (!script.frame || script.observations.length === 0) return 'the reply lacks the file or the observations';
  if (script.frame.length > FRAME_LIMIT) return `its file is longer than ${FRAME_LIMIT} characters`;
  const objection = await objectionToPath(script.path, change, place);
  return objection ?? (stackOf(script.path) ? null : 'it is not in JavaScript, TypeScript, Python, Go, Rust or Java');
}

/** The first run on each side of a script from an earlier push. Null if it no longer loads. */
export async function runAgain(script: Script, proving: Proving): Promise<Written | null> {
  const trial = await tryScript(script, { suspicions: [], earlier: script, unreached: [] }, proving, false);
  return trial.kind === 'faulty' ? null : trial;
}
