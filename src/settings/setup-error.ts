/** A fault that no retry cures. Its message names the setting or argument and says what to do; the process exits 2. */
export class SetupError extends Error {
  override name = 'SetupError';
}
