import picomatch from 'picomatch';

const MAX_GLOB_CHARACTERS = 1000;
// Matching takes a path's length to the power of this.
const MAX_WILDCARDS_IN_NAME = 5;
const WILDCARD = /[!@?+*]\(|\*+/g;
const GROUP = /([!@?+*]?)\(([^()]*)\)/g;
// Repeating anything but one word or one class can take exponential time.
const REPEATABLE = /^(?:[\w.-]+|\[[\w-]+\])$/;

/** Matches as `.gitignore` would: a folder takes in its files, and a bare name matches at any depth. */
export function pathMatcher(glob: string): (path: string) => boolean {
  const pattern = glob.replace(/^\.?(\/|$)/, '').replace(/\/$/, '') || '**';
  const isLiterally = (path: string) => path === pattern || path.startsWith(`${pattern}/`);
  if (globProblem(pattern)) return isLiterally;
  const placed = asMeant(pattern.includes('/') || /^\.?\//.test(glob) ? pattern : `**/${pattern}`);
  // `!(*.md)` also matches the name of any folder, whose files it is not meant to take in.
  const forms = /!\([^/]*$/.test(placed) ? [placed] : [placed, `${placed}/**`];
  const matches = picomatch(forms, { dot: true, nonegate: true });
  return (path) => isLiterally(path) || matches(path);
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

function asMeant(pattern: string): string {
  return (
    pattern
      .replace(GROUP, (group, kind: string, inside: string) => {
        // Plain parentheses are ordinary in the paths of web frameworks.
        if (!kind) return inside.includes('|') ? `@${group}` : `\\(${inside}\\)`;
        return REPEATABLE.test(inside) ? group : `${{ '+': '@', '*': '?' }[kind] ?? kind}(${inside})`;
      })
      .replace(/\{[^{}]*\}/g, (choices) => choices.replace(/, +/g, ','))
      // In a workflow's own `paths`, `**` crosses folders wherever it stands.
      .replace(/(?<=^|\/)\*\*+(?=[^/*])/g, '**/*')
      .replace(/(?<=[^/*])\*\*+(?=\/)/g, '*/**')
  );
}

/** Why a glob would not match what it seems to, if it would not. */
export function globProblem(glob: string): string | null {
  const crowded = (name: string) => (name.match(WILDCARD)?.length ?? 0) > MAX_WILDCARDS_IN_NAME;
  if (glob.length > MAX_GLOB_CHARACTERS || glob.split(/[/,]/).some(crowded))
    return 'expected at most 1,000 characters, and five wildcards in one name';
  const plain = glob.replace(/\\[^\w\s*.]/g, '');
  const outside = plain.replace(GROUP, '');
  if (plain.includes('\\')) return 'expected / between folders';
  if (/[()]/.test(outside) || plain.split('{').length !== plain.split('}').length)
    return 'expected each ( and { to be closed, with no ( inside another';
  return outside.includes('|') ? 'expected | only inside ( ), as in *.@(js|ts)' : null;
}
