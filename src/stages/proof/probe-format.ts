import { surroundings } from '../../core/settings/services.js';
import type { Settings } from '../../core/settings/settings.js';
import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import type { Prober } from '../../core/stacks/prober.js';
import { LOG_VARIABLE } from '../../core/stacks/stack.js';
import { clipEnd } from '../../core/text/clip.js';

/** The system prompt for writing probes as test files. `failsOn` says on which code the claim should fail. */
export function probeInstructions(
  task: string,
  failsOn: string,
  label: string,
  stack: Prober,
  settings: Settings,
): string {
  const prefix = workingDirectoryPrefix(settings);
  return `${task}

A probe is one short new test file, in the project's own conventions, that the author could keep. It is run by \`${stack.template}\`${prefix && ` in ${prefix}`}, with ${surroundings(settings)}, before and after the change. It holds two tests, in this order:
1. The control: neighbouring behaviour, through the same entry point, that works both before and after. Its last statement records \`control passed\`.
2. The claim: it runs the input, records \`actual \` followed by the result (or by the error, if it throws: catch, record, throw again), then asserts. Its last statement records \`claim passed\`.
To record is to append a line to the file named by the environment variable ${LOG_VARIABLE}, if that is set.
${stack.guidance.replaceAll('R1', label)}

- Go in where a user would: the public function or the command line, not an inner helper. Mock nothing of the project.
- Assert only what is stated. Wording of messages, order, formatting and types that are left open must be free to vary.
- Be deterministic: no clock, randomness or sleeping. Never skip or exit early. Use only what the project already depends on.
- A name or module that exists only after the change must not stop the control: import it inside the claim. (In Go, just use it.)

Reply with one block for each label (here ${label}), and nothing else:

PROBE ${label}
path: where the new file goes, from the repository's root, named so that the runner finds it; include the label
input: the call or command, on one line
expected: the right result, on one line
symptom: a short literal piece of what the claim will record as actual ${failsOn} (of an error: its type, or a few of its words)
\`\`\`
the whole file
\`\`\`

If running cannot show it here, the block is the heading and one line, \`skip: \` with the reason.`;
}

const FIELD_LIMIT = 500;
const HEADING = /^[#*\s]{0,8}PROBE:? ([A-Z]\d{1,4})[*:\s]{0,8}$/i;
const FIELD = /^[-*\s]{0,6}(path|input|expected|symptom|skip)\*{0,2}:\*{0,2}(.*)$/i;
const FENCE = /^(`{3,}|~{3,})/;

export interface ProbeDraft {
  path: string;
  input: string;
  expected: string;
  /** Text that the claim's failure should show. */
  symptom: string;
  source: string;
}

/** One block of the writer's reply. A rewrite gives only what it changes. */
export type ProbeReply = Partial<ProbeDraft> & { skip?: string };

/** The blocks by label (`R1`, `A2`). */
export function parseReply(reply: string): Map<string, ProbeReply> {
  const groups = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of reply.split(/\r\n?|\n/)) {
    const label = HEADING.exec(line)?.[1];
    if (label) groups.set(label.toUpperCase(), (current = []));
    else current.push(line);
  }
  return new Map([...groups].map(([label, lines]) => [label, replyOf(lines)]));
}

export function replyOf(lines: string[]): ProbeReply {
  const opening = lines.findIndex((line) => FENCE.test(line));
  const block: ProbeReply = {};
  for (const line of opening === -1 ? lines : lines.slice(0, opening)) {
    const [, name, value = ''] = FIELD.exec(line) ?? [];
    if (name)
      block[name.toLowerCase() as keyof ProbeReply] = clipEnd(value.trim().replace(/^`([^`]*)`$/, '$1'), FIELD_LIMIT);
  }
  // The last fence closes it, since a test's own data may hold fences.
  const fence = FENCE.exec(lines[opening] ?? '')?.[1];
  const closing = lines.findLastIndex((line) => line.trimEnd() === fence);
  if (closing > opening) block.source = `${lines.slice(opening + 1, closing).join('\n')}\n`;
  return block;
}
