import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { NODE_STACK } from '../../src/core/stacks/node.js';
import { NO_USAGE } from '../../src/core/stacks/stack.js';
import { forksWorkflow, gateWorkflow, PLACEHOLDER_ACTION } from '../../src/jobs/init/templates.js';
import { SETTING_NAMES } from '../../src/core/settings/settings.js';

const ROOT = new URL('../../', import.meta.url);
const load = (path) => parse(readFileSync(new URL(path, ROOT), 'utf8'));
const OWN = '.github/workflows/issuegate.yml';
const EXAMPLES = readdirSync(new URL('examples/workflows', ROOT))
  .filter((name) => name !== 'backtest.yml')
  .map((name) => `examples/workflows/${name}`);
const isGate = ({ uses }) => uses === PLACEHOLDER_ACTION || uses === './';

describe('the examples that init also writes (--update rewrites them)', () => {
  it('full.yml is current', async () => {
    const node = await NODE_STACK.detect(
      {
        directory: '.',
        paths: ['package.json'],
        has: (path) => path === 'package.json',
        holds: async () => false,
        read: async () => '{"scripts":{"test":"x"}}',
      },
      NO_USAGE,
    );
    await expect(gateWorkflow(PLACEHOLDER_ACTION, [node])).toMatchFileSnapshot('../../examples/workflows/full.yml');
  });

  it('forks.yml is current', async () => {
    await expect(forksWorkflow(PLACEHOLDER_ACTION)).toMatchFileSnapshot('../../examples/workflows/forks.yml');
  });
});

describe.each([...EXAMPLES, OWN])('%s', (path) => {
  const workflow = load(path);
  const { audit, ...others } = workflow.jobs;

  it('asks for no more than the gate needs', () => {
    const needed = { contents: 'read', issues: 'write', 'pull-requests': 'write', statuses: 'write' };
    expect(audit.permissions ?? workflow.permissions).toEqual(needed);
  });

  it('gives the action only inputs that exist', () => {
    expect(SETTING_NAMES).toEqual(expect.arrayContaining(Object.keys(audit.steps.find(isGate).with)));
  });

  it("keeps secrets out of any job that runs the pull request's code", () => {
    expect(JSON.stringify(others)).not.toContain('secrets.');
    const commands = audit.steps.flatMap(({ run }) => run?.trim().split('\n') ?? []);
    expect(commands.filter((command) => !/^sudo (apt-get|sysctl) /.test(command))).toEqual([]);
  });
});

describe("the README's workflow", () => {
  const minimal = load('examples/workflows/minimal.yml');

  it('is minimal.yml', () => {
    const [readme, file] = ['README.md', 'examples/workflows/minimal.yml'].map((path) =>
      readFileSync(new URL(path, ROOT), 'utf8'),
    );
    expect(readme).toContain(`\`\`\`yaml\n${file}\`\`\``);
  });

  it('starts on all that full.yml does: commands, labels, issue edits and the merge queue', () => {
    expect(minimal.on).toEqual(load('examples/workflows/full.yml').on);
    expect(minimal.on.issue_comment.types).toEqual(['created', 'edited', 'deleted']);
    expect(minimal.on.pull_request.types).toEqual(expect.arrayContaining(['labeled', 'unlabeled', 'ready_for_review']));
    expect(minimal.jobs.audit).not.toHaveProperty('if');
  });
});

it('the workflow for forks follows every other example, and checks nothing out', () => {
  const forks = load('examples/workflows/forks.yml');
  const names = EXAMPLES.filter((path) => !path.endsWith('forks.yml')).map((path) => load(path).name);
  expect([...new Set(names)]).toEqual(forks.on.workflow_run.workflows);
  expect(forks.jobs.audit.steps.map(({ uses }) => uses)).toEqual([PLACEHOLDER_ACTION]);
});

it("the project is gated by the default branch's copy of itself, on the events of full.yml", () => {
  const [own, full] = [load(OWN), load('examples/workflows/full.yml')];
  const checkouts = own.jobs.audit.steps.filter(({ uses }) => uses?.startsWith('actions/checkout'));
  expect(checkouts.map((step) => step.with.ref)).toEqual(['${{ github.event.repository.default_branch }}']);
  const triggers = ({ on, jobs }) => [on, jobs.audit.if, jobs.audit.concurrency];
  expect(triggers(own)).toEqual(triggers(full));
});
