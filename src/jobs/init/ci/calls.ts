// Turns a job's steps into simple commands, and follows them into Makefiles and shell scripts.
import { posix } from 'node:path';
import type { Folder } from '../../../core/stacks/stack.js';
import { type Step, type Variables, variablesIn } from './jobs.js';
import { recipeLines } from './makefile.js';

/** One command, as its words with their quotes kept, and without a launcher such as `uv run`. */
export interface Call extends Omit<Step, 'script'> {
  words: string[];
}

const MAX_DEPTH = 4;
const MAX_CALLS = 500;
const WORD = /&&|\|\||[;\n]|#.*|(?:\$\{\{.*?\}\}|\$\([^()\n]*\)|"[^"]*"|'[^']*'|[^\s;&|]|[&|](?![&|]))+/g;
const LAUNCHER =
  /^(?:(?:uv|poetry|pipenv|pdm|hatch) run(?: --[\w-]+(?:(?<=extra|group|with|python) \S+|=\S+)?)*|bundle exec|npx|(?:pnpm|yarn) exec|sudo|time|exec|env|xvfb-run(?: -a)?) /;
const OPENS = /^(?:if|for|while|until|case)$/;
const CLOSES = /^(?:fi|done|esac)$/;

export const unquoted = (word: string) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');

const assignments = (words: string[]) => variablesIn(words.map(unquoted));

function simpleCommands(script: string): string[][] {
  const plain = script
    .replaceAll('\r\n', '\n')
    .replace(/\\\n/g, ' ')
    .replace(/^.*<<-? *['"]?(\w+)['"]?.*\n(?:.*\n)*?\s*\1$/gm, '');
  const commands: string[][] = [[]];
  for (const word of plain.match(WORD) ?? []) {
    if (/^(?:&&|\|\||[;\n])$/.test(word)) commands.push([]);
    else if (!word.startsWith('#')) commands.at(-1)?.push(word);
  }
  return commands.filter((words) => words.length > 0);
}

export async function callsOf(steps: Step[], repository: Folder): Promise<Call[]> {
  const calls: Call[] = [];
  /** What steps write to $GITHUB_ENV. */
  const lasting: Variables = {};

  async function follow({ script, ...start }: Step, depth: number): Promise<void> {
    let { directory, env } = start;
    let open = 0;
    for (const command of simpleCommands(script)) {
      if (calls.length >= MAX_CALLS) return;
      open += Number(OPENS.test(command[0] ?? '')) - Number(CLOSES.test(command[0] ?? ''));
      let all = command.filter((word, index) => index > 0 || !/^(?:then|do|else)$/.test(word));
      const own: Variables = {};
      while (/^\w+=/.test(all[0] ?? '') || LAUNCHER.test(all.join(' '))) {
        const length = LAUNCHER.exec(all.join(' '))?.[0].trim().split(' ').length ?? 1;
        Object.assign(own, assignments(all.slice(0, 1)));
        all = all.slice(length);
      }
      const [program = '', ...rest] = all;
      const call = {
        directory: posix.join(directory, '.'),
        env: { ...env, ...lasting, ...own },
        conditional: start.conditional || open > 0,
      };
      if (program === 'cd') directory = posix.join(directory, unquoted(rest[0] ?? '.'));
      else if (program === 'export') env = call.conditional ? env : { ...env, ...assignments(rest) };
      else if (program === 'echo' && rest.join(' ').includes('GITHUB_ENV'))
        Object.assign(lasting, call.conditional ? {} : assignments(rest.slice(0, 1)));
      else if (program) {
        const scripts = depth < MAX_DEPTH ? await scriptsRunBy(all, call.directory, repository) : [];
        if (scripts.length === 0) calls.push({ ...call, directory: call.directory.replace(/\/$/, ''), words: all });
        for (const inner of scripts) await follow({ ...call, ...inner }, depth + 1);
      }
    }
  }

  for (const step of steps) await follow(step, 0);
  return calls;
}

/** What a call of make, or of one of the repository's shell scripts, runs. */
async function scriptsRunBy(words: string[], directory: string, repository: Folder) {
  const [program = '', ...rest] = words.map(unquoted);
  if (program === 'make') {
    const folder = rest.includes('-C') ? posix.join(directory, rest[rest.indexOf('-C') + 1] ?? '') : directory;
    const makefile = await repository.read(posix.join(folder, 'Makefile'));
    const targets = rest.filter((word, index) => /^\w[\w./-]*$/.test(word) && rest[index - 1] !== '-C');
    const lines = (targets.length > 0 ? targets : ['']).flatMap((target) => recipeLines(makefile, target));
    // Each line of a recipe has a shell of its own.
    const exported = lines.filter((line) => line.startsWith('export ')).join('\n');
    return lines.map((line) => ({ script: `${exported}\n${line}`, directory: folder }));
  }
  const path = posix.join(
    directory,
    (/^(?:ba)?sh$/.test(program) ? rest.find((word) => !word.startsWith('-')) : program) ?? '',
  );
  const script = repository.has(path) && !/(?:mvn|gradle)w$/.test(path) ? await repository.read(path) : '';
  return path.endsWith('.sh') || /^#!.*\b(?:ba)?sh\b/.test(script) ? [{ script, directory }] : [];
}
