import type { FileDiff } from '../diff/parse.js';
import type { Settings } from '../settings/settings.js';
import { type Files, openFolder, prefixOf, within } from './folder.js';
import { type ProbeCommand, shellPath, type SourceFile } from './stack.js';
import { type Language, languageOf, stackOf, STACKS } from './stacks.js';

/** How this project runs one test file. */
export interface Prober extends ProbeCommand {
  /** Null when a given command does not tell. */
  language: Language | null;
  /** For a probe's writer: how to record a line, and the language's traps. */
  guidance: string;
}

/** Of several runners, the one in whose language the change has most files. */
export async function findProber(
  { base, files }: { base: Files; files: FileDiff[] },
  settings: Settings,
): Promise<Prober | null> {
  const given = settings['probe-command'];
  if (given) {
    const [language = null, stack] = [...STACKS].find(([, { probes }]) => probes.command.test(given)) ?? [];
    return { template: given, ready: 'true', language, guidance: stack?.probes.guidance ?? '' };
  }
  const prefix = prefixOf(settings);
  const folder = await openFolder(base, prefix);
  const changed = within(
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
  const path = file.path.slice(prefixOf(settings).length);
  const probes = stackOf(path)?.probes;
  // A script, or a command that works out its own target, needs the path.
  const takesTarget = probes?.needsTarget || (probes?.command.test(prober.template) && !/\$\(|`/.test(prober.template));
  const target = (takesTarget && probes?.target?.({ path, source: file.source }, prober.template)) || shellPath(path);
  const template = prober.template.includes('{file}') ? prober.template : `${prober.template} {file}`;
  return template.replace(/(['"]?)\{file\}\1/g, () => target);
}

/** What goes before a command so that it works from the repository's root. */
export function stepInto(settings: Settings): string {
  const prefix = prefixOf(settings);
  return prefix ? `cd ${shellPath(prefix.slice(0, -1))} && ` : '';
}
