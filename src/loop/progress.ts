import type { Round } from '../result.js';

/** One plain line for a log. */
export function describeRound({ number, gates, score }: Round): string {
  const failed = gates.filter((gate) => !gate.passed).map(({ name, summary }) => `${name} failed (${summary})`);
  const passed = gates.filter((gate) => gate.passed).map(({ name }) => name);
  const parts = [
    ...(passed.length > 0 ? [`passed ${passed.join(', ')}`] : []),
    ...failed,
    ...(score === null ? [] : [`scored ${score}`]),
  ];
  return `Round ${number}: ${parts.join('; ')}`.replace(/\s+/g, ' ');
}
