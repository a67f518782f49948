import type { Prober } from '../../core/stacks/prober.js';
import type { Language } from '../../core/stacks/stacks.js';
import type { ProofContext } from './context.js';

const RUNTIMES: Partial<Record<Language, { name: string; command: string }>> = {
  js: { name: 'Node', command: 'node --version' },
  python: { name: 'Python', command: 'python --version || python3 --version' },
  go: { name: 'Go', command: 'go version' },
  rust: { name: 'Rust', command: 'rustc --version' },
  jvm: { name: 'Java', command: 'java --version || java -version' },
};
/** The start of a command that names its own interpreter, such as `uv run python` or `.venv/bin/python3`. */
const PYTHON = /^(?:[\w./=-]+ )*?[\w./-]*\bpython[\d.]*(?= )|^(?:uv|poetry|pdm|pipenv|hatch) run(?= )/;

/** Adds the runtime's version to the instructions for test writers, who otherwise assume the newest. */
export async function withRuntimeVersion(stack: Prober, { runner, change }: ProofContext): Promise<Prober> {
  const runtime = stack.language && RUNTIMES[stack.language];
  if (!runtime) return stack;
  const interpreter = stack.language === 'python' && PYTHON.exec(stack.template)?.[0].replace(/ run$/, ' run python');
  const command = interpreter ? `${interpreter} --version` : runtime.command;
  const run = await runner.run({ tree: change.base, command });
  // The output is untrusted, and goes into a system prompt, so only the number is kept.
  const version = run.kind === 'exited' && run.exitCode === 0 && /\d{1,3}\.\d{1,3}(?:\.\d{1,3})?/.exec(run.output)?.[0];
  if (!version) return stack;
  const sentence = `It runs on ${runtime.name} ${version}, so use nothing newer.`;
  return { ...stack, guidance: `${stack.guidance}\n${sentence}`, note: `${stack.note ?? ''} ${sentence}`.trim() };
}
