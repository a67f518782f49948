import { z } from 'zod';
import { appSchema, SERVICE_NAMES } from './services.js';
import { megabytes, keyPrefixes, rules, globs, choice, criteria, flag, list, number, prices, text } from './values.js';

export type { Criterion } from './values.js';

const provider = choice(['anthropic', 'bedrock', 'vertex', 'foundry', 'openai', 'openai-compatible']);
const url = text.pipe(z.url({ protocol: /^https?$/, error: 'expected an http or https URL' }));
const seconds = number(z.number().positive().max(86_400));
const failOn = list(
  choice(['missing', 'partial', 'unknown', 'too-large', 'regression', 'checks', 'needs-human', 'never']),
).refine(
  (values) => values.length === 1 || (values.length > 1 && !values.includes('never')),
  'expected some of missing, partial, unknown, too-large, regression, checks and needs-human, or never alone',
);
const insideRepository = text.refine(
  (path) => !path.startsWith('/') && !path.split(/[/\\]/).includes('..'),
  'expected a relative path inside the repository',
);

const COMMANDS = {
  'setup-command': text.optional(),
  'test-command': text.optional(),
  'test-report': list(text).optional(),
  'lint-command': text.optional(),
  'lint-report': list(text).optional(),
  'coverage-command': text.optional(),
  'coverage-report': list(text).optional(),
  'probe-command': text.optional(),
};
export type CommandName = keyof typeof COMMANDS;

const percent = number(z.number().min(0).max(100), '%');
const project = z.strictObject({
  'working-directory': insideRepository.default('.'),
  ...COMMANDS,
  'min-coverage': percent.optional(),
});
export type Project = z.output<typeof project>;
export const MAX_PROJECTS = 200;

/** A command takes a whole group as flags, and a remembered result depends on whole groups. */
const GROUPS = {
  Model: {
    provider: provider
      .optional()
      .describe('Who serves the model: anthropic (the default), bedrock, vertex, foundry, openai or openai-compatible'),
    model: text.optional().describe("The model's name. For Anthropic, the default is claude-sonnet-5-6"),
    effort: choice(['low', 'medium', 'high', 'xhigh', 'max'])
      .optional()
      .describe(
        'How hard the models think: low, medium, high, xhigh or max. The default is medium, but an openai-compatible server uses its own default',
      ),
    'base-url': url.optional().describe("The model server's URL"),
    'api-key': text
      .optional()
      .describe(
        "The model's key, or a cloud's access token. By default it is read from ISSUEGATE_API_KEY, ANTHROPIC_API_KEY or OPENAI_API_KEY. A local server may need none",
      ),
    'context-window': number(z.number().int().min(2048))
      .optional()
      .describe("How many tokens the model's context holds, for a local server"),
    price: prices
      .default([])
      .describe('US dollars for a million input and output tokens, such as 2/10. To name the model, write model=2/10'),
    record: text.optional().describe("Save the model's replies to this file"),
    replay: text.optional().describe('Answer from this recording instead of a model'),
  },
  Critic: {
    'critic-provider': provider
      .optional()
      .describe('The provider of the critic, if it differs. The critic is the model that scores a patch or a draft'),
    'critic-model': text.optional().describe("The critic's model. For Anthropic, the default is claude-haiku-5-5"),
    'critic-base-url': url.optional().describe("The critic's server, if it differs"),
    'critic-api-key': text.optional().describe("The critic's key, if it differs"),
  },
  Gate: {
    'fail-on': failOn
      .default(['missing'])
      .describe(
        'What blocks the merge. List any of missing, partial, unknown, too-large, regression, checks and needs-human, or write never',
      ),
    'on-error': choice(['block', 'pass'])
      .default('block')
      .describe('What to do when the change could not be judged, as in an outage: block, or pass with a warning'),
    'no-issue': choice(['skip', 'fail', 'use-description'])
      .default('skip')
      .describe('What to do when no issue is linked: skip, fail, or use-description to audit against the description'),
    paths: globs.default([]).describe('Audit a pull request only if it changes a file that matches one of these globs'),
    skip: list(text.pipe(z.string().regex(/^(drafts|bots|label:.+)$/i, 'expected drafts, bots or label:NAME')))
      .default([])
      .describe('Pull requests to skip: drafts, bots, label:NAME'),
    'allow-repos': list(text)
      .default([])
      .describe('Other repositories (owner/repo or owner/*) whose private issues may be read'),
    'quote-private-issues': flag
      .default(false)
      .describe('Show the text of a private issue or ticket in a public repository'),
    'cache-directory': text
      .optional()
      .describe("A folder for keeping downloaded dependencies between runs. Only the default branch's are kept"),
    'github-token': text.optional().describe('The token for the API of GitHub or Gitea'),
  },
  Trackers: {
    'jira-url': url.optional().describe("Jira's address. By default it is read from JIRA_URL"),
    'jira-email': text
      .optional()
      .describe('The account of the token, for Jira Cloud only. By default it is read from JIRA_EMAIL'),
    'jira-token': text.optional().describe('A token for Jira. By default it is read from JIRA_API_TOKEN'),
    'jira-projects': keyPrefixes.default([]).describe('Keys of the Jira projects whose tickets may be linked'),
    'jira-criteria-field': text
      .optional()
      .describe('The label or id of the field that holds acceptance criteria, if it is not Acceptance Criteria'),
    'linear-url': url.optional().describe("Linear's API, if it is not https://api.linear.app/graphql"),
    'linear-key': text
      .optional()
      .describe('A Linear API key or OAuth token. By default it is read from LINEAR_API_KEY'),
    'linear-teams': keyPrefixes.default([]).describe('Keys of the Linear teams whose issues may be linked'),
    'spec-paths': globs.default([]).describe('Globs of Spec Kit, Kiro, OpenSpec or Gherkin files'),
    images: flag.default(true).describe("Show the model an issue's pictures"),
  },
  Action: {
    'gate-id': text
      .pipe(z.string().regex(/^[\w][\w ./-]{0,63}$/, 'expected up to 64 letters, digits, spaces or . / - _'))
      .default('issuegate')
      .describe('The name of the commit status. Give each gate in a repository its own'),
    'override-label': text.default('issuegate-override').describe('A label that passes the gate until the next push'),
    'self-waivers': flag.default(true).describe("Let a pull request's author waive its requirements"),
    'inline-comments': flag.default(true).describe('Post review comments and suggestions on lines'),
    'state-key': text
      .optional()
      .describe('A secret that protects what issuegate remembers in its comments. By default the api-key is used'),
  },
  Limits: {
    'max-cost': number(z.number().nonnegative(), '$').default(2).describe('The most US dollars that one run may spend'),
    'token-budget': number(z.number().int().positive())
      .default(600_000)
      .describe('The most tokens that one run may use'),
    timeout: seconds.default(1800).describe('The time limit for the whole run, in seconds'),
  },
  Setup: {
    'setup-command': text
      .optional()
      .describe('A command that installs dependencies. It is the only command that can use the network'),
    'working-directory': insideRepository
      .default('.')
      .describe('The folder in which commands run. The paths of reports start there too'),
    services: list(choice(SERVICE_NAMES))
      .default([])
      .describe('Temporary servers to start for the tests and the app: postgres, redis'),
  },
  Checks: {
    'test-command': text.optional().describe('A command that runs the tests'),
    'test-report': list(text).default([]).describe('Globs of JUnit XML reports'),
    'lint-command': text.optional().describe('A command that runs the linter'),
    'lint-report': list(text).default([]).describe('Globs of SARIF, Checkstyle or ESLint JSON reports'),
    'coverage-command': text.optional().describe('A command that measures coverage'),
    'coverage-report': list(text).default([]).describe('Globs of lcov, Cobertura, JaCoCo, Go or istanbul reports'),
    'min-coverage': percent.optional().describe('Percent of the changed lines that tests must cover'),
    projects: z
      .array(project, 'expected a list, each with its working-directory and commands')
      .max(MAX_PROJECTS)
      .optional()
      .describe(
        'The projects of a monorepo, each with its working-directory and commands. Only those that the change touches are run',
      ),
  },
  Sandbox: {
    'command-timeout': seconds.default(600).describe('The time limit for each command, in seconds'),
    sandbox: choice(['bubblewrap', 'none'])
      .default('bubblewrap')
      .describe('The sandbox for commands: bubblewrap, or none to run them without one'),
    'memory-limit': megabytes.default(6144).describe('MB of memory for each command'),
    'process-limit': number(z.number().int().positive())
      .default(2048)
      .describe('Processes that each command may have at once'),
    'disk-limit': megabytes.default(10_240).describe('MB that each command may write'),
    'pass-env': list(text).default([]).describe('Names of environment variables that commands may see'),
    'allow-network': flag.default(false).describe('Let every command use the network'),
  },
  Proof: {
    prove: flag
      .default(false)
      .describe('Run the code before and after the change, to test the requirements and to find what broke'),
    'probe-command': text
      .optional()
      .describe(
        'A command that runs one generated test file, named by {file}. By default it follows from your test runner',
      ),
    app: appSchema
      .optional()
      .describe(
        'How prove starts the app: start, port, and optionally build, ready, seed and env. Only in the config file',
      ),
    browser: text.optional().describe('The path of Chrome or Chromium, if it is not found'),
  },
  Loop: {
    'max-iterations': number(z.number().int().min(1).max(20))
      .default(5)
      .describe('The most rounds of writing and scoring a patch or a draft, up to 20'),
    'target-score': number(z.number().min(0).max(10))
      .default(8)
      .describe("The critic's score, out of 10, that is good enough to stop"),
    criteria: criteria.optional().describe('What the critic scores: a list of name, weight and description'),
  },
};
export type SettingGroup = keyof typeof GROUPS;

/** Every setting, under the one name it has as Action input, CLI flag and config key. */
export const settingsSchema = z.object({
  ...GROUPS.Model,
  ...GROUPS.Critic,
  ...GROUPS.Gate,
  issue: text
    .optional()
    .describe('Audit against this issue (#N, owner/repo#N, a ticket key, a URL or a file) instead of the linked ones'),
  instructions: text
    .pipe(z.string().max(10_000))
    .optional()
    .describe('Notes from the maintainers for the model: how to test here, and what to keep in mind when judging'),
  rules: rules
    .default([])
    .describe(
      'Rules that every change must meet. Each has a text, and optionally paths and core. Only in the config file',
    ),
  ...GROUPS.Trackers,
  ...GROUPS.Action,
  ...GROUPS.Limits,
  ...GROUPS.Setup,
  ...GROUPS.Checks,
  ...GROUPS.Sandbox,
  ...GROUPS.Proof,
  repair: flag.default(false).describe('Suggest a patch for what is unmet or broken, and test it first'),
  ...GROUPS.Loop,
  config: text.optional().describe('The config file, if it is not .github/issuegate.yml'),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;

export const SETTING_NAMES = settingsSchema.keyof().options;

/** These decide where secrets go and what code may reach, so a file in the repository never sets them. */
export const NEVER_FROM_FILE: readonly SettingName[] = [
  'provider',
  'base-url',
  'api-key',
  'critic-provider',
  'critic-base-url',
  'critic-api-key',
  'record',
  'replay',
  'github-token',
  'jira-url',
  'jira-email',
  'jira-token',
  'linear-url',
  'linear-key',
  'state-key',
  'sandbox',
  'memory-limit',
  'process-limit',
  'disk-limit',
  'pass-env',
  'allow-network',
  'browser',
  'cache-directory',
  'config',
];

export const SECRET_SETTINGS = [
  'api-key',
  'critic-api-key',
  'github-token',
  'state-key',
  'jira-token',
  'linear-key',
] as const;

/** These are too structured for an input or a flag. */
export const ONLY_FROM_FILE: readonly SettingName[] = ['rules', 'projects', 'app'];

type RuleInput = string | { text: string; paths?: string[]; core?: boolean };

/** Settings as a library caller gives them: the same names and values as in the config file. */
export type SettingsInput = {
  [Name in SettingName]?:
    | (Name extends 'price' ? string[] : Name extends 'rules' ? RuleInput[] : Settings[Name])
    | string
    | undefined;
};

export function settingsIn(...groups: SettingGroup[]): SettingName[] {
  return SETTING_NAMES.filter((name) => groups.some((group) => name in GROUPS[group]));
}

const NEVER_SHAPE_RESULTS: SettingName[] = [
  ...SECRET_SETTINGS,
  'price',
  'record',
  'replay',
  'timeout',
  'cache-directory',
];

/** The values in these groups that a result can depend on. */
export function valuesIn(settings: Settings, ...groups: SettingGroup[]): Record<string, unknown> {
  const names = settingsIn(...groups).filter((name) => !NEVER_SHAPE_RESULTS.includes(name));
  return Object.fromEntries(names.map((name) => [name, settings[name]]));
}
