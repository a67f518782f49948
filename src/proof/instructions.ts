import { prefixOf } from '../stacks/folder.js';
import { LOG_VARIABLE } from '../stacks/stack.js';
import type { Bench } from './bench.js';

/** The system prompt of both writers. `symptomSide` names the code on which the claim should fail. */
export function instructions(job: string, symptomSide: string, { stack, settings }: Bench): string {
  const prefix = prefixOf(settings);
  return `${job}

A probe is one short new test file, in the project's own conventions, that the author could keep. It is run by \`${stack.template}\`${prefix && ` in ${prefix}`}, with no network, before and after the change. It holds two tests, in this order:
1. The control: neighbouring behaviour, through the same entry point, that works both before and after. Its last statement records \`control passed\`.
2. The claim: it runs the input, records \`actual \` followed by the result (or by the error, if it throws: catch, record, throw again), then asserts. Its last statement records \`claim passed\`.
To record is to append a line to the file named by the environment variable ${LOG_VARIABLE}, if that is set.
${stack.guidance}

- Go in where a user would: the public function or the command line, not an inner helper. Mock nothing of the project.
- Assert only what is stated. Wording of messages, order, formatting and types that are left open must be free to vary.
- Be deterministic: no clock, randomness or sleeping. Never skip or exit early. Use only what the project already depends on.
- A name or module that exists only after the change must not stop the control: import it inside the claim. (In Go, just use it.)

Reply with one block for each label (here R1), and nothing else:

PROBE R1
path: where the new file goes, from the repository's root, named so that the runner finds it; include the label
input: the call or command, on one line
expected: the right result, on one line
symptom: a short literal piece of what the claim will record as actual ${symptomSide} (of an error: its type, or a few of its words)
\`\`\`
the whole file
\`\`\`

If running cannot show it here, the block is the heading and one line, \`skip: \` with the reason.`;
}
