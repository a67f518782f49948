import { progress as print } from './output.js';

const REMINDER_SECONDS = 30;
let reminder: NodeJS.Timeout | undefined;

/** Names the step that starts now, and says from time to time that it is still running. */
export function progress(step: string): void {
  print(step);
  endProgress();
  let seconds = 0;
  const remind = () => print(`  still running, after ${(seconds += REMINDER_SECONDS)} seconds`);
  reminder = setInterval(remind, REMINDER_SECONDS * 1000).unref();
}

export function endProgress(): void {
  clearInterval(reminder);
}
