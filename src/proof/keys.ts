import { digest } from '../text/digest.js';
import type { Bench } from './bench.js';
import type { Target } from './trial.js';

type Ground = Pick<Bench, 'change' | 'stack' | 'settings'>;

/** All that a probe's result depends on. */
export function runningKey(bench: Ground): string {
  return digest([bench.change.head.id, surroundings(bench)]);
}

/** All that the writer saw: while it stands, asking again would be the same question. */
export function writingKey({ kind }: Target, bench: Bench): string {
  return kind === 'accusation' ? runningKey(bench) : digest([bench.names, surroundings(bench)]);
}

function surroundings({ change, stack, settings }: Ground): unknown[] {
  const names = ['setup-command', 'working-directory', 'command-timeout', 'pass-env', 'allow-network'] as const;
  return [change.base.id, stack.template, ...names.map((name) => settings[name])];
}
