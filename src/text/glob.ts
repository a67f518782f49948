import picomatch from 'picomatch';

/** Matches as `.gitignore` would: a folder takes in its files, and a bare name matches at any depth. */
export function pathMatcher(glob: string): (path: string) => boolean {
  const pattern = glob.replace(/^\.?\//, '').replace(/\/$/, '') || '**';
  const anyDepth = pattern.includes('/') ? pattern : `**/${pattern}`;
  return picomatch([anyDepth, `${anyDepth}/**`], { dot: true });
}
