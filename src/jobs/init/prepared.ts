import type { Commands, Folder, Stack } from '../../core/stacks/stack.js';
import type { Preparation } from './ci/recipe.js';

export const NO_PREPARATION: Preparation = { setup: [], before: [], services: [] };

/** A stack's commands with the preparation put before them. A probe needs the same, so its command is written out too. */
export async function prepared(
  commands: Commands,
  { setup, before }: Preparation,
  folder: Folder,
  probes: Stack['probes'] | undefined,
): Promise<Commands> {
  const { 'setup-command': install, ...others } = commands;
  const installs = [install ?? [], setup].flat().join(' && ');
  const withSetup = { ...(installs && { 'setup-command': installs }), ...others };
  const testCommand = commands['test-command'];
  if (before.length === 0 || !testCommand) return withSetup;
  const probe = await probes?.find(folder, { testCommand, changed: [] });
  return {
    ...withSetup,
    'test-command': [...before, testCommand].join('\n'),
    ...(probe && { 'probe-command': [...before, probe.template].join('\n') }),
  };
}
