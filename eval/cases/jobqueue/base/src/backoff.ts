const FIRST_DELAY_SECONDS = 1;

/** Milliseconds to wait after the given number of failed attempts. */
export function backoff(attempts: number): number {
  const seconds = FIRST_DELAY_SECONDS * 2 ** (attempts - 1);
  return seconds * 1000;
}
