import { parseDocument } from 'yaml';
import { z } from 'zod';
import { NEVER_FROM_FILE } from './settings.js';
import { SetupError } from './setup-error.js';
import { problemsWith, type RawSettings } from './resolve.js';

export const DEFAULT_CONFIG_PATH = '.github/issuegate.yml';
export const CONFIG_VERSION = 1;
const MAX_CONFIG_CHARACTERS = 100_000;

/** Reads a config file's text, or throws a SetupError that names the file and everything wrong in it. */
export function parseConfig(text: string, path: string): RawSettings {
  const refuse = (problem: string) => new SetupError(`${path}: ${problem}`);
  if (text.length > MAX_CONFIG_CHARACTERS) throw refuse('it is over 100,000 characters. Keep only settings in it.');
  // Both git and GitHub hand over text that is already decoded, with these in place of what was not UTF-8.
  if (/[\0\ufffd]/.test(text)) throw refuse('it is not UTF-8 text. Save it as UTF-8 and run again.');

  const mapping = z.record(z.string(), z.unknown()).safeParse(readYaml(text, refuse) ?? {});
  if (!mapping.success) throw refuse('expected lines of "name: value". Start any other text with #.');
  const entries = Object.entries(mapping.data).map(([name, value]) => [name.toLowerCase(), value] as const);
  const { version = CONFIG_VERSION, ...raw } = Object.fromEntries(entries);
  if (Number(version) !== CONFIG_VERSION) {
    throw refuse(`this release reads version ${CONFIG_VERSION} only. Correct "version" or upgrade issuegate.`);
  }

  const names = entries.map(([name]) => name);
  const problems = [
    ...names.filter((name, index) => names.indexOf(name) < index).map((name) => `"${name}" is set twice.`),
    ...NEVER_FROM_FILE.filter((name) => name in raw).map(
      (name) => `"${name}" never comes from this file: give it as an input or a flag.`,
    ),
    ...problemsWith(raw),
  ];
  if (problems.length > 0) throw refuse(`${problems.join(' ')} Correct the file and run again.`);
  return raw;
}

function readYaml(text: string, refuse: (problem: string) => SetupError): unknown {
  try {
    const document = parseDocument(text.replace(/\r\n?/g, '\n'));
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    const [firstLine = ''] = (error as Error).message.split('\n');
    const hint = text.includes('\u00a0') ? 'retype its no-break spaces' : 'a glob that starts with * needs quotes';
    throw refuse(`${firstLine.replace(/:$/, '')}. Correct the YAML; ${hint}.`);
  }
}

/** What gives a GitHub Ubuntu runner its sandbox. */
export const SANDBOX_COMMANDS = [
  'sudo apt-get update -qq',
  'sudo apt-get install -y -qq bubblewrap',
  'sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0',
];
