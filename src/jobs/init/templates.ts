import { stringify } from 'yaml';
import { SANDBOX_COMMANDS, CONFIG_VERSION } from '../../core/settings/config-file.js';
import type { RawSettings } from '../../core/settings/resolve.js';
import { SERVICE_NAMES, SERVICES } from '../../core/settings/services.js';
import type { WorkflowStep } from '../../core/stacks/stack.js';
import { type DiscoveredProject, checkSettings } from './discover.js';
import type { HostSetup } from './hosts.js';
import type { TrackerSetup } from './trackers.js';

/** Used until the user says where their copy of the action is. */
export const PLACEHOLDER_ACTION = 'OWNER/issuegate@v0';

const PERMISSIONS = `permissions:
  contents: read
  issues: write # the list of requirements, and what remains after a merge
  pull-requests: write # the comment
  statuses: write # the commit status to require`;

/** What `init` found out about the web app and its services. */
export interface AppSetup {
  /** Settings for the config file. */
  settings: RawSettings;
  /** A guess that was not seen to start the app. It is written as a comment. */
  untried: RawSettings;
}

const NO_APP: AppSetup = { settings: {}, untried: {} };
const yaml = (value: unknown) => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });

/** GitHub's Ubuntu runners already have Chrome. */
function installSteps(found: DiscoveredProject[], { settings }: AppSetup): { name: string; run: string }[] {
  const services = SERVICE_NAMES.filter((name) => [settings.services].flat().includes(name));
  const packages = services.map((name) => SERVICES[name].aptPackage).join(' ');
  const system = [...new Set(found.flatMap(({ ci }) => (ci?.onSameSystem ? ci.systemPackages : [])))].join(' ');
  return [
    { name: 'Install the sandbox', run: `${SANDBOX_COMMANDS.join('\n')}\n` },
    ...(packages ? [{ name: 'Install the services', run: `sudo apt-get install -y -qq ${packages}` }] : []),
    ...(system ? [{ name: 'Install what your CI installs', run: `sudo apt-get install -y -qq ${system}` }] : []),
  ];
}

/** Gitea 1.25 ignores these. */
const JOB_LIMITS = `    # A push cancels the audit of the push before it. No other event cancels a run, or can be cancelled.
    concurrency:
      group: \${{ github.workflow }}-\${{ (github.event.action == 'opened' || github.event.action == 'synchronize') && github.ref || github.run_id }}
      cancel-in-progress: true
    timeout-minutes: 40
`;

/** Gitea cannot run the upload action, and has the evidence page attached to the comment instead. */
const UPLOAD_STEPS = `      - name: Keep the evidence page
        if: \${{ !cancelled() && steps.issuegate.outputs.evidence-path != '' }}
        continue-on-error: true # GitHub Enterprise Server cannot run this action
        uses: actions/upload-artifact@v7
        with:
          name: evidence.html
          path: \${{ steps.issuegate.outputs.evidence-path }}
          archive: false # so that it opens in the browser
          overwrite: true
      - name: Keep the suggested patch
        if: \${{ !cancelled() && steps.issuegate.outputs.patch-path != '' }}
        continue-on-error: true
        uses: actions/upload-artifact@v7
        with:
          name: issuegate-patch-\${{ github.run_attempt }}
          path: \${{ steps.issuegate.outputs.patch-path }}
`;

const CACHE_FOLDER = '${{ runner.temp }}/issuegate-cache';
const CACHE_KEY = 'issuegate-${{ runner.os }}-';
const CACHE_INPUTS = `        with:
          path: ${CACHE_FOLDER}
          key: ${CACHE_KEY}\${{ github.event.pull_request.base.sha }}`;
const RESTORE_STEP = `      - name: Restore what the default branch's setup-command downloaded
        id: downloads
        if: github.event_name == 'pull_request'
        uses: actions/cache/restore@v5
${CACHE_INPUTS}
          restore-keys: ${CACHE_KEY}
`;
const SAVE_STEP = `      - name: Keep those downloads
        if: \${{ !cancelled() && github.event_name == 'pull_request' && steps.downloads.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v5
${CACHE_INPUTS}
`;

// The job is not named issuegate: a check and a status of one name must both pass, and only the status can be updated.
export function gateWorkflow(
  action: string,
  found: DiscoveredProject[],
  inputs: TrackerSetup['inputs'] = {},
  app = NO_APP,
  kind: HostSetup['kind'] = 'GitHub',
): string {
  const caches = kind === 'GitHub' && found.some(({ settings, workspace }) => settings['setup-command'] ?? workspace);
  return `# Audits each pull request against its issue. Settings are in .github/issuegate.yml.
name: issuegate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled, closed]
  issue_comment:
    types: [created, edited, deleted]
  issues:
    types: [edited]
${kind === 'GitHub' ? '  merge_group:\n' : ''}
${PERMISSIONS}

jobs:
  audit:
    # A comment starts a runner only if it may be a command, or a change to an issue's requirements.
    if: >-
      github.event_name != 'issue_comment' || (
        github.event.issue.state == 'open' && github.event.comment.user.type != 'Bot' && (
          contains(github.event.comment.body, '/issuegate') ||
          contains(github.event.changes.body.from, '/issuegate') ||
          !github.event.issue.pull_request
        )
      )
${kind === 'GitHub' ? JOB_LIMITS : ''}    runs-on: ubuntu-24.04
    steps:
${found.length > 0 || app.settings.app ? `      # Run nothing of the pull request's in a step here: setup-command installs it inside the sandbox.\n${toolchainSteps(found, app)}` : ''}${caches ? RESTORE_STEP : ''}${actionStep(action, { ...inputs, ...(caches && { 'cache-directory': CACHE_FOLDER }) })}
${caches ? SAVE_STEP : ''}${kind === 'GitHub' ? UPLOAD_STEPS : ''}`;
}

export function forksWorkflow(action: string, inputs: TrackerSetup['inputs'] = {}): string {
  return `# Audits pull requests from forks and Dependabot, whose own runs get no key, and sets the same commit status.
# Their code is read and never run: add no checkout here. Each audit can cost up to max-cost.
name: issuegate for forks

on:
  workflow_run:
    workflows: [issuegate]
    types: [completed]

${PERMISSIONS}

jobs:
  audit:
    if: >-
      github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled' && (
        github.event.workflow_run.head_repository.full_name != github.repository ||
        github.event.workflow_run.actor.login == 'dependabot[bot]'
      )
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
${actionStep(action, inputs)}
`;
}

/** On Gitea a fork's jobs cannot set a status, so they use a bot's token. */
export function giteaForksWorkflow(action: string, inputs: TrackerSetup['inputs'] = {}): string {
  return `# Audits pull requests from forks, whose own runs get no key, and sets the same commit status.
# Their code is read and never run: add no checkout here. Each audit can cost up to max-cost.
name: issuegate for forks

on:
  pull_request_target:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled, closed]

jobs:
  audit:
    if: github.event.pull_request.head.repo_id != github.event.pull_request.base.repo_id
    runs-on: ubuntu-24.04
    steps:
${actionStep(action, { 'github-token': '${{ secrets.ISSUEGATE_TOKEN }}', ...inputs })}
`;
}

export function configFile(action: string, found: DiscoveredProject[], trackers = '', app = NO_APP): string {
  const [, repository, folder, ref] = /^([^/]+\/[^/]+)(.*)@(.+)$/.exec(action) ?? [];
  const schema = ref && `https://raw.githubusercontent.com/${repository}/${ref}${folder}/issuegate.schema.json`;
  const names = [...new Set(found.map(({ name }) => name))].join(', ');
  const { 'setup-command': setup, ...forApp } = app.settings;
  const installs = setup ? { 'setup-command': setup } : {};
  const proves = Boolean(names || forApp.app);
  const appLines = [
    Object.keys(forApp).length > 0 && `\n${yaml(names ? forApp : app.settings)}`,
    app.untried.app &&
      `\n# To have prove start the app and use it, correct this guess and remove the # signs.\n${yaml(app.untried).replace(/^(?=.)/gm, '# ')}`,
  ].filter(Boolean);
  const checks = names
    ? `# For ${names}. Try these with: issuegate measure\n${yaml({ ...checkSettings(found), ...installs })}`
    : forApp.app
      ? '# To give the audit your test results, set this.\n# test-command: make test\n'
      : '# To give the audit your test results, set these and install bubblewrap in the workflow.\n# setup-command: make deps\n# test-command: make test\n';
  return `${schema ? `# yaml-language-server: $schema=${schema}\n` : ''}# The Action reads this file from the default branch.
version: ${CONFIG_VERSION}

# Add partial or unknown for a stricter gate, or say never to only report.
fail-on: [missing${proves ? ', regression' : ''}]

${trackers && `${trackers}\n`}${checks}${appLines.join('')}
${proves ? '' : '# '}prove: true # run the old and the new code: the issue's examples, and a search for regressions
# repair: true # suggest a verified patch for what is unmet
`;
}

function toolchainSteps(found: DiscoveredProject[], app: AppSetup): string {
  // One version of each toolchain: the outermost project's. Commands name their Python, so several can be installed.
  const keyOf = ({ uses, run, with: inputs }: WorkflowStep) => [uses, run, inputs?.['python-version']].join();
  const steps = found.flatMap(({ toolchain }) => toolchain);
  const once = steps.filter((step, at) => steps.findIndex((other) => keyOf(other) === keyOf(step)) === at);
  return stringify([...once, ...installSteps(found, app)], { lineWidth: 0 }).replace(/^(?=.)/gm, '      ');
}

function actionStep(action: string, inputs: TrackerSetup['inputs']): string {
  const more = Object.entries(inputs).map(([name, value]) => `\n          ${name}: ${value}`);
  return `      - id: issuegate
        uses: ${action}${action === PLACEHOLDER_ACTION ? ' # OWNER is the account that hosts your copy of issuegate' : ''}
        with:
          api-key: \${{ secrets.ANTHROPIC_API_KEY }}${more.join('')}`;
}
