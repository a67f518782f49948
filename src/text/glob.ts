import picomatch from 'picomatch';

/** Matches as `.gitignore` would: a folder takes in its files, and a bare name matches at any depth. */
export function pathMatcher(glob: string): (path: string) => boolean {
  const pattern = glob.replace(/^\.?(\/|$)/, '').replace(/\/$/, '') || '**';
  const anyDepth = pattern.includes('/') || /^\.?\//.test(glob) ? pattern : `**/${pattern}`;
  // Brackets and parentheses are ordinary in the paths of web frameworks.
  const matches = picomatch([anyDepth, `${anyDepth}/**`], { dot: true, noextglob: true });
  return (path) => path === pattern || path.startsWith(`${pattern}/`) || matches(path);
}
