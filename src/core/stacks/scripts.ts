/** One simple command, as its words with their quotes kept. */
export interface ScriptStep {
  /** Assignments such as `TZ=UTC`. */
  variables: string[];
  words: string[];
}

const WORD = /&&|\|\||[;|]|(?:"[^"]*"|'[^']*'|[^\s;&|])+/g;
const RUNS_SCRIPT = /^(?:npm|pnpm|yarn|bun run|npm-run-all|run-[sp])\b/;
const MAX_DEPTH = 5;

/** The simple commands that a shell command runs, with calls to package scripts expanded. */
export function expandScript(command: string, scripts: Record<string, unknown>, depth = 0): ScriptStep[] {
  const commands: string[][] = [[]];
  for (const word of command.match(WORD) ?? []) {
    if (/^[&|;]/.test(word)) commands.push([]);
    else if (word !== 'cross-env' && word !== 'env') commands.at(-1)?.push(word);
  }
  return commands.flatMap((all) => {
    const start = all.findIndex((word) => !/^\w+=/.test(word));
    const step = { variables: all.slice(0, start), words: all.slice(start) };
    if (start < 0) return [];
    const [called, passed] = depth < MAX_DEPTH ? scriptsCalled(step.words, scripts) : [[], []];
    if (called.length === 0) return [step];
    return called
      .flatMap((name) => [scripts[`pre${name}`], [scripts[name], ...passed].join(' ')])
      .flatMap((script) => (typeof script === 'string' ? expandScript(script, scripts, depth + 1) : []))
      .map(({ variables, words }) => ({ variables: [...step.variables, ...variables], words }));
  });
}

/** The scripts' names, and the arguments that are passed on. */
function scriptsCalled(words: string[], scripts: Record<string, unknown>): [string[], string[]] {
  const [program = '', ...rest] = words.filter((word) => !/^(?:run|run-script|-s|--silent|--)$/.test(word));
  const isScript = (name = '') => typeof scripts[name] === 'string';
  if (!RUNS_SCRIPT.test(words.join(' ')) || delegatesToWorkspace(words)) return [[], []];
  if (/^(?:npm-run-all|run-)/.test(program)) return [rest.filter(isScript), []];
  return isScript(rest[0]) ? [rest.slice(0, 1), rest.slice(1)] : [[], []];
}

/** Whether a command only runs scripts in the packages of a workspace. */
export function delegatesToWorkspace(words: string[]): boolean {
  const command = words.join(' ');
  return /^(?:npx )?(?:turbo|lerna|nx)\b|^(?:npm|pnpm|yarn|bun) (?:.* )?(?:-r|-w|-ws|-F|--recursive|--filter|(?:--)?workspaces?)\b/.test(
    command,
  );
}

/** Keeps only the options that match `flags`, and those that match `withValue` together with their values. */
export function onlyOptions(words: string[], flags: RegExp, withValue: RegExp): string[] {
  const options = words.flatMap((word, index) => {
    if (withValue.test(word)) return [[word, words[index + 1] ?? '$']];
    return flags.test(word) || withValue.test(word.split('=', 1)[0] ?? '') ? [[word]] : [];
  });
  // A variable's value is not known here.
  return options.filter((option) => !option.join('').includes('$')).flat();
}

/** Removes the options that match `flags`, and those that match `withValue` together with their values. */
export function withoutOptions(words: string[], flags: RegExp, withValue: RegExp): string[] {
  const name = (word = '') => word.split('=', 1)[0] ?? '';
  return words.filter(
    (word, index) => !flags.test(name(word)) && !withValue.test(name(word)) && !withValue.test(words[index - 1] ?? ''),
  );
}
