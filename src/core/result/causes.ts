import { z } from 'zod';

/** Why something could not be judged. */
export const causeSchema = z.enum([
  'setup', // a retry cannot help: no key, a rejected key, an unknown model, a bad setting
  'no-key', // a fork's or Dependabot's run, which GitHub gives no secrets
  'model',
  'too-large', // the change exhausted a limit: cost, tokens, context or size
  'timeout',
  'unconfirmed',
  'not-measured',
  'nothing-checkable',
  'no-issue',
  'issue-unreadable',
  'github',
  'tracker',
  'skipped',
  'overridden',
  'internal',
]);
export type Cause = z.infer<typeof causeSchema>;

interface Meaning {
  /** An `outage` may be over by the next run. `inconclusive` was tried without a result. `intended` is no fault. */
  kind: 'setup' | 'outage' | 'limit' | 'inconclusive' | 'intended';
  /** Completes a headline, and quotes nobody. */
  words: string | null;
}

export const CAUSES: Record<Cause, Meaning> = {
  setup: { kind: 'setup', words: 'the set-up needs a correction' },
  'no-key': { kind: 'setup', words: 'this run has no model key' },
  model: { kind: 'outage', words: 'the model gave no usable answer' },
  timeout: { kind: 'outage', words: 'time ran out' },
  github: { kind: 'outage', words: 'a request to the code host failed' },
  tracker: { kind: 'outage', words: 'a request to the tracker failed' },
  internal: { kind: 'outage', words: 'issuegate itself failed' },
  'too-large': { kind: 'limit', words: 'the change exceeds a limit' },
  unconfirmed: { kind: 'inconclusive', words: 'the evidence could not be confirmed' },
  'not-measured': { kind: 'inconclusive', words: 'a check could not be measured' },
  'nothing-checkable': { kind: 'inconclusive', words: 'nothing here can be checked' },
  'issue-unreadable': { kind: 'inconclusive', words: 'the issue could not be read' },
  'no-issue': { kind: 'intended', words: 'no issue is linked' },
  skipped: { kind: 'intended', words: null },
  overridden: { kind: 'intended', words: null },
};

export function isOutage(cause: Cause | null): boolean {
  return cause !== null && CAUSES[cause].kind === 'outage';
}

/** Asking the model anything else would fail in the same way. */
export function haltsWork(cause: Cause | null): boolean {
  return cause !== null && ['setup', 'outage', 'limit'].includes(CAUSES[cause].kind);
}

export interface Fault {
  cause: Cause;
  reason: string;
  remedy: string;
  /** Which allowance was spent, if one was. */
  limit?: 'max-cost' | 'token-budget' | 'rate';
  /** A replay has no reply to this question. A step that is not essential skips it. */
  notRecorded?: true;
}

/** Carries a fault out of code that loads something. */
export class FaultError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.reason);
    this.fault = fault;
  }
}

/** An error that we expect carries its own fault. Any other error is a bug in issuegate. */
export function faultFrom(error: unknown): Fault {
  if (error instanceof Error && 'fault' in error) return error.fault as Fault;
  const reason = `issuegate failed: ${error instanceof Error ? error.message : String(error)}`;
  return { cause: 'internal', reason, remedy: 'Run again, and report it if it recurs.' };
}
