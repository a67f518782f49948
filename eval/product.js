import { join } from 'node:path';
import { execa } from 'execa';
import { digest, digestFolder } from './digest.js';
import { flagPairs, settingsThatMatter } from './flags.js';
import { withRebuilt } from './rebuild.js';
import { reviewSchema } from './results.js';
import { UsageError } from './usage-error.js';
import { withoutTools } from './without-tools.js';

/** Judges a case by running the built CLI, as a user would. */
export function productJudge({ dist, flags, clones, hasTools = true }) {
  let proxied;
  return {
    name: 'product',
    setup: digest([digestFolder(dist), settingsThatMatter(flagPairs(flags)), ...(hasTools ? [] : ['no tools'])]),
    review: (testCase) =>
      withRebuilt(testCase, clones, async (repo) => {
        const description = testCase.description === null ? [] : ['--description', '../description.md'];
        const audit = ['audit', '--issue', '../issue.md', '--base', 'main', '--head', 'change', ...description];
        const settings = hasTools ? flags : await (proxied ??= withoutTools(flags));
        const args = [join(dist, 'cli.js'), ...audit, '--json', ...settings];
        const env = { XDG_STATE_HOME: join(repo, '../state') };
        return readReview(await execa(process.execPath, args, { cwd: repo, env, stdin: 'ignore', reject: false }));
      }),
  };
}

function readReview({ exitCode, signal, stdout, stderr, durationMs }) {
  const printed = parseOrNull(stdout);
  // A crash on one case is that case's result; a set-up error would affect every case, so it stops the run.
  const crashed = printed?.error?.startsWith('Unexpected error');
  // Exit code 2 also means that a case was not judged, which is a result too.
  const unjudged = printed?.gate?.status === 'error';
  if (exitCode === 2 && !crashed && !unjudged) {
    const problem = printed?.error ?? (printed ? `${printed.reason} ${printed.suggested_follow_up}` : stderr);
    throw new UsageError(`issuegate stopped. Check the flags after "--".\n${problem}`);
  }
  const review = reviewSchema.safeParse(printed);
  if (review.success) return review.data;
  return {
    verdict: 'unknown',
    cause: 'internal',
    reason: `The CLI printed no review (exit ${exitCode ?? signal}): ${stderr.slice(-500)}`,
    requirements: [],
    usage: { model: null, calls: null, input_tokens: null, cost: null, seconds: durationMs / 1000 },
  };
}

function parseOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
