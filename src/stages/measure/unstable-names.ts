// Parts of a test's name that differ from run to run.

const UNSTABLE = [
  // An object's default text has its address: `Object@1b6d3586`, `Foo$$Lambda$14/0x0008`, `<Foo at 0x7f3a9c>`,
  // `#<Cart:0x00007f3a9c>`, or a Go pointer.
  /(?<=[A-Z;$][\w$]{0,100}@)[\da-f]{4,8}(?![\w.])/,
  /(?<=\$\$Lambda)[$/][\w/]+/,
  /(?<= at |\w:)0x[\da-f]{6,16}\b|\b0xc0[\da-f]{8}\b/,
  // The present time. One with no milliseconds is probably a fixed date.
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\.(?!0+(?!\d))\d{3,9}|\b[12]\d{9}(?!000)\d{3}\b/,
  // A random UUID, and a temporary folder.
  /\b[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}\b/,
  /(?<=\/tmp\/)(?:tmp\.?\w{6,10}|pytest-of-\w+\/pytest-\d+)/,
];
/** Some runners add the time of the run to each suite's name. */
const TIME_OF_RUN = /(?<!\d)20\d\d[-/]?[01]\d[-/]?[0-3]\d[T _-]?[0-2]\d[:.-]?[0-5]\d[:.-]?[0-5]\d(?:\.\d+)?(?!\d)/;

const anyOf = (patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'g');
const [IN_TEST, IN_SUITE] = [anyOf(UNSTABLE), anyOf([TIME_OF_RUN, ...UNSTABLE])];

export function withoutUnstableParts(name: string, of: 'test' | 'suite'): string {
  return name.replace(of === 'test' ? IN_TEST : IN_SUITE, '…');
}
