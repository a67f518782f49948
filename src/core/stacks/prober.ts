import type { FileDiff } from '../diff/parse.js';
import type { Settings } from '../settings/settings.js';
import { type Files, openFolder, workingDirectoryPrefix, pathsUnder } from './folder.js';
import { type ProbeCommand, shellPath, type SourceFile } from './stack.js';
import { type Language, languageOf, stackOf, STACKS } from './stacks.js';

/** How this project runs one test file. */
export interface Prober extends ProbeCommand {
  /** Null if the language cannot be told from `probe-command`. */
  language: Language | null;
  /** Instructions for the model that writes a probe: how to record a line, and the language's pitfalls. */
  guidance: string;
}

/** Finds the project's test runner. If there are several, picks the one whose language has the most changed files. */
export async function findProber(
  { base, files }: { base: Files; files: FileDiff[] },
  settings: Settings,
): Promise<Prober | null> {
  const prefix = workingDirectoryPrefix(settings);
  const folder = await openFolder(base, prefix);
  const given = settings['probe-command'];
  if (given) {
    const [language = null, stack] = [...STACKS].find(([, { probes }]) => probes.command.test(given)) ?? [];
    const usual = await stack?.probes.find(folder, { testCommand: given, changed: [] });
    const guidance = [stack?.probes.guidance, usual?.note].filter(Boolean).join('\n');
    const program = /^[\w./][\w./-]*(?=\s|$)/.exec(given)?.[0];
    return { template: given, ready: program ? `command -v ${program}` : 'true', language, guidance };
  }
  const changed = pathsUnder(
    prefix,
    files.map(({ oldPath }) => oldPath),
  );
  const probers: Prober[] = [];
  for (const [language, { probes }] of STACKS) {
    const command = await probes.find(folder, { testCommand: settings['test-command'] ?? '', changed });
    if (command)
      probers.push({ ...command, language, guidance: [probes.guidance, command.note].filter(Boolean).join('\n') });
  }
  const changedIn = ({ language }: Prober) => files.filter(({ path }) => languageOf(path) === language).length;
  return probers.toSorted((a, b) => changedIn(b) - changedIn(a))[0] ?? null;
}

/** The command for one file, to be run in the working directory. */
export function commandFor(file: SourceFile, prober: Prober, settings: Settings): string {
  const path = file.path.slice(workingDirectoryPrefix(settings).length);
  const probes = stackOf(path)?.probes;
  // A script, or a command that works out its own target, needs the path.
  const takesTarget =
    probes?.needsTarget ||
    (probes?.command.test(prober.template) && !/\$\(|`/.test(prober.template.split('\n').at(-1) ?? ''));
  const target = (takesTarget && probes?.target?.({ path, source: file.source }, prober.template)) || shellPath(path);
  const template = prober.template.includes('{file}') ? prober.template : `${prober.template} {file}`;
  return template.replace(/(['"]?)\{file\}\1/g, () => target);
}

/** The `cd` prefix that lets a command be run from the repository's root. */
export function cdPrefix(settings: Settings): string {
  const prefix = workingDirectoryPrefix(settings);
  return prefix ? `cd ${shellPath(prefix.slice(0, -1))} && ` : '';
}
