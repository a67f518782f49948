import { clipMiddle } from '../text/clip.js';

const PART_LIMITS = [Infinity, 8000, 2000, 500, 200];

export interface ShownTrace {
  text: string;
  /** False when steps are left out, and not only the middles of long values. */
  everyStep: boolean;
}

/** Null when there is no trace. An empty list is one: it says that nothing was done. */
export function showTrace(trace: unknown, room: number): ShownTrace | null {
  if (trace === undefined || trace === null || (typeof trace === 'string' && !trace.trim())) return null;
  const steps = stepsOf(trace);
  let text = '';
  for (const limit of PART_LIMITS) {
    text = steps.map((step) => showStep(step, limit)).join('\n') || '(no steps)';
    if (text.length <= room) return { text, everyStep: true };
  }
  return { text: clipMiddle(text, room), everyStep: false };
}

function stepsOf(trace: unknown): unknown[] {
  if (typeof trace === 'string') return trace.trim().split(/\r?\n/);
  return Array.isArray(trace) ? trace : [trace];
}

function showStep(step: unknown, limit: number): string {
  if (typeof step === 'string') return clipMiddle(step, limit);
  return JSON.stringify(step, (_, value: unknown) => (typeof value === 'string' ? clipMiddle(value, limit) : value));
}
