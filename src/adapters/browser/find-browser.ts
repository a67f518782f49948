import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findProgram } from '../workspace/find-program.js';

const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser's own program, or why there is none. `given` is the `browser` setting. */
export function findBrowser(
  given: string | undefined,
  env: NodeJS.ProcessEnv,
  checkout: string | null,
): { path: string } | { problem: string } {
  const candidates = given ? [given] : [...NAMES.flatMap((name) => findProgram(name, env, checkout) ?? []), ON_MACOS];
  const path = candidates
    .filter((each) => existsSync(each))
    .flatMap((each) => programsBehind(realpathSync(each)))
    .find(isNativeProgram);
  if (path) return { path };
  return {
    problem: given
      ? `The browser setting names ${given}, which is not a Chrome or Chromium program. Correct it.`
      : 'No Chrome or Chromium was found. Install one that is not a snap, or set browser to its path.',
  };
}

/** The name on PATH is usually a launcher script, which needs files that the sandbox does not show. */
function programsBehind(path: string): string[] {
  const name = basename(path);
  if (name === 'snap') return [];
  return [path, join(dirname(path), 'chrome'), ...['/usr/lib', '/usr/lib64'].map((lib) => join(lib, name, name))];
}

function isNativeProgram(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const [descriptor, start] = [openSync(path, 'r'), Buffer.alloc(2)];
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString() !== '#!';
}
