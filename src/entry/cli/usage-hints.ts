/** Common slips whose cause the parser's own message does not show. */
const HINTS: [RegExp, string][] = [
  [/'--issue <value>' argument missing/, "A shell takes # for a comment, so quote it: --issue '#42'."],
  [/too many arguments for 'audit'/, 'Name the issue with --issue, and put a value with spaces in quotes.'],
  [/too many arguments/, 'Put a value with spaces in quotes.'],
];

export function withUsageHint(message: string): string {
  const hint = HINTS.find(([pattern]) => pattern.test(message))?.[1];
  return hint ? `${message}${hint}\n` : message;
}
