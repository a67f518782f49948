import type { Fault } from '../result/causes.js';

/** A fault that no retry cures. Its message names the setting or argument and says what to do; the process exits 2. */
export class SetupError extends Error {
  override name = 'SetupError';

  get fault(): Fault {
    return { cause: 'setup', reason: this.message, remedy: 'Correct the set-up and run again.' };
  }
}
