import picomatch from 'picomatch';

const MAX_GLOB_CHARACTERS = 1000;
// The time to match grows as the path's length to the power of this number.
const MAX_WILDCARDS_IN_NAME = 5;
const WILDCARD = /[!@?+*]\(|\*+/g;
const GROUP = /([!@?+*]?)\(([^()]*)\)/g;
// Repeating anything but one word or one class can take exponential time.
const REPEATABLE = /^(?:[\w.-]+|\[[\w-]+\])$/;

/** Matches like `.gitignore`: a folder includes its files, and a bare name matches at any depth. */
export function pathMatcher(glob: string): (path: string) => boolean {
  const pattern = glob.replace(/^\.?(\/|$)/, '').replace(/\/$/, '') || '**';
  const matchesLiterally = (path: string) => path === pattern || path.startsWith(`${pattern}/`);
  if (globProblem(pattern)) return matchesLiterally;
  const anchored = toPicomatchSyntax(pattern.includes('/') || /^\.?\//.test(glob) ? pattern : `**/${pattern}`);
  // `!(*.md)` also matches any folder's name, so it must not include the files in that folder.
  const forms = /!\([^/]*$/.test(anchored) ? [anchored] : [anchored, `${anchored}/**`];
  const matches = picomatch(forms, { dot: true, nonegate: true });
  return (path) => matchesLiterally(path) || matches(path);
}

/** As in `.gitignore`, the last glob that matches decides. A list of exclusions alone starts from every file. */
export function pathsMatcher(globs: string[]): (path: string) => boolean {
  return orderedMatcher(globs.every(isExclusion) ? ['**', ...globs] : globs, pathMatcher);
}

/** Lets the last matching glob decide: one that starts with `!` excludes a path, and a later one can include it again. */
export function orderedMatcher(
  globs: readonly string[],
  matcherOf: (glob: string, excludes: boolean) => (path: string) => boolean,
): (path: string) => boolean {
  const rules = globs.map((glob) => {
    const excludes = isExclusion(glob);
    return { excludes, matches: matcherOf(excludes ? glob.slice(1) : glob, excludes) };
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.excludes === false;
}

function isExclusion(glob: string): boolean {
  return /^!(?!\()/.test(glob);
}

function toPicomatchSyntax(pattern: string): string {
  return (
    pattern
      .replace(GROUP, (group, kind: string, inside: string) => {
        // Plain parentheses are ordinary in the paths of web frameworks.
        if (!kind) return inside.includes('|') ? `@${group}` : `\\(${inside}\\)`;
        return REPEATABLE.test(inside) ? group : `${{ '+': '@', '*': '?' }[kind] ?? kind}(${inside})`;
      })
      .replace(/\{[^{}]*\}/g, (choices) => choices.replace(/, +/g, ','))
      // As in a workflow's `paths` filter, `**` crosses folders even inside a name.
      .replace(/(?<=^|\/)\*\*+(?=[^/*])/g, '**/*')
      .replace(/(?<=[^/*])\*\*+(?=\/)/g, '*/**')
  );
}

/** What is wrong with a glob, or null if it is valid. */
export function globProblem(glob: string): string | null {
  const hasTooManyWildcards = (name: string) => (name.match(WILDCARD)?.length ?? 0) > MAX_WILDCARDS_IN_NAME;
  if (glob.length > MAX_GLOB_CHARACTERS || glob.split(/[/,]/).some(hasTooManyWildcards))
    return 'expected at most 1,000 characters, and five wildcards in one name';
  const plain = glob.replace(/\\[^\w\s*.]/g, '');
  const outside = plain.replace(GROUP, '');
  if (plain.includes('\\')) return 'expected / between folders';
  if (/[()]/.test(outside) || plain.split('{').length !== plain.split('}').length)
    return 'expected each ( and { to be closed, with no ( inside another';
  return outside.includes('|') ? 'expected | only inside ( ), as in *.@(js|ts)' : null;
}
