/** A fault that the person running the evaluation can fix. It stops the run with exit code 2. */
export class UsageError extends Error {}
