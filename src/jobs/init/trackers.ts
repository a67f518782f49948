import { stringify } from 'yaml';
import { DEFAULT_CONFIG_PATH } from '../../core/settings/config-file.js';
import type { TicketService } from '../../adapters/trackers/service.js';

/** Each tool's own layout, and the glob for its specs. */
const LAYOUTS: [RegExp, string][] = [
  [/^specs\/\d[^/]*\/spec\.md$/, 'specs/*/spec.md'],
  [/^\.kiro\/specs\/[^/]+\/(?:requirements|bugfix)\.md$/, '.kiro/specs'],
  [/^openspec\/.*\/spec\.md$/, 'openspec'],
];

/** What `init` writes and says about where the requirements are kept. */
export interface TrackerSetup {
  /** Lines for the workflow's `with`, and for the config file. */
  inputs: Record<string, string>;
  config: string;
  /** The part of `config` that the flags gave, as YAML values. */
  prefixes: Record<string, string>;
  steps: string[];
  /** The flags that would repeat this setup. */
  flags: string;
}

/** `paths` are the repository's files. A service counts if it has been given prefixes. */
export function trackerSetup(paths: string[], services: TicketService[]): TrackerSetup {
  const used = services.filter(({ prefixes }) => prefixes.length > 0);
  const specs = LAYOUTS.filter(([layout]) => paths.some((path) => layout.test(path))).map(([, glob]) => glob);
  const settings = {
    ...Object.fromEntries(used.map(({ prefixSetting, prefixes }) => [prefixSetting, prefixes])),
    ...(specs.length > 0 && { 'spec-paths': specs }),
  };
  const chosen = Object.keys(settings).length > 0 ? `# Where else requirements are kept.\n${stringify(settings)}` : '';
  // Most feature files are tests, written with the code.
  const gherkin = specs.length === 0 && paths.some((path) => path.endsWith('.feature'));
  const inputs = Object.fromEntries(used.flatMap((service) => Object.entries(service.inputs)));
  const stored = Object.values(inputs).map((value) =>
    value.replace(
      /^\W+(vars|secrets)\.(\w+)\W+$/,
      (_, kind, name) => `gh ${kind === 'vars' ? 'variable' : 'secret'} set ${name}`,
    ),
  );
  const flags = services.map(({ name, prefixSetting }) => `--${prefixSetting} KEY for ${name}`).join(' or ');
  return {
    inputs,
    prefixes: Object.fromEntries(
      used.map(({ prefixSetting, prefixes }) => [prefixSetting, `[${prefixes.join(', ')}]`]),
    ),
    flags: used.map(({ prefixSetting, prefixes }) => ` --${prefixSetting} ${prefixes.join(',')}`).join(''),
    config:
      chosen + (gherkin ? "# spec-paths: ['*.feature'] # hold a change to the scenarios that it names or edits\n" : ''),
    steps: [
      used.length > 0
        ? `Store the tracker's sign-in: ${stored.join('; ')}`
        : `If your tickets are not on GitHub, run this again with ${flags}.`,
    ],
  };
}

/**
 * What the user must add to an existing config or workflow, which `init` does not overwrite. Null if nothing is
 * missing.
 */
export function stepToComplete(path: string, text: string, { inputs, prefixes }: TrackerSetup): string | null {
  const isConfig = path === DEFAULT_CONFIG_PATH;
  const lacking = Object.entries(isConfig ? prefixes : inputs).filter(
    ([name]) => !new RegExp(`^\\s*${name}:`, 'm').test(text),
  );
  if (lacking.length === 0) return null;
  const lines = lacking.map(([name, value]) => `\n     ${name}: ${value}`).join('');
  return `Add to ${path}${isConfig ? '' : ", under the issuegate step's with"}:${lines}`;
}
