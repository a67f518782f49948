import { posix } from 'node:path';
import picomatch from 'picomatch';

/** Takes paths from the repository's root. Installed packages ship sample reports, so those never match. */
export function reportMatcher(globs: readonly string[], workingDirectory: string): (path: string) => boolean {
  const matches = picomatch(
    globs.map((glob) => posix.normalize(glob)),
    { dot: true },
  );
  const start = posix.join('/', workingDirectory);
  return (path) => !/(?:^|\/)(?:node_modules|site-packages)\//.test(path) && matches(posix.relative(start, `/${path}`));
}
