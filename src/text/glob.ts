import picomatch from 'picomatch';

const MAX_GLOB_CHARACTERS = 1000;
// Matching takes a path's length to the power of this.
const MAX_STARS_IN_NAME = 5;

/** Matches as `.gitignore` would: a folder takes in its files, and a bare name matches at any depth. */
export function pathMatcher(glob: string): (path: string) => boolean {
  const pattern = glob.replace(/^\.?(\/|$)/, '').replace(/\/$/, '') || '**';
  const isLiterally = (path: string) => path === pattern || path.startsWith(`${pattern}/`);
  if (isOverLimits(pattern)) return isLiterally;
  const anyDepth = pattern.includes('/') || /^\.?\//.test(glob) ? pattern : `**/${pattern}`;
  // Brackets and parentheses are ordinary in the paths of web frameworks.
  const matches = picomatch([anyDepth, `${anyDepth}/**`], { dot: true, noextglob: true });
  return (path) => isLiterally(path) || matches(path);
}

function isOverLimits(pattern: string): boolean {
  const stars = (name: string) => name.match(/\*+/g)?.length ?? 0;
  return pattern.length > MAX_GLOB_CHARACTERS || pattern.split(/[/,]/).some((name) => stars(name) > MAX_STARS_IN_NAME);
}
