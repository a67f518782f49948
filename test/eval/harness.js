import { join } from 'node:path';
import { execa } from 'execa';
import { CLEAN_ENV, DIST } from '../support/bundle.js';

/** Runs the evaluation as `npm run eval` does. */
export function runEval(...args) {
  return execa(process.execPath, [join(import.meta.dirname, '../../eval/run.js'), ...args], {
    env: { ...CLEAN_ENV, ISSUEGATE_DIST: DIST },
    extendEnv: false,
    reject: false,
  });
}
