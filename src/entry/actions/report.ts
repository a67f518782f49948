import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Host } from '../../adapters/hosts/host.js';
import type { GateResult } from '../../jobs/gate/events.js';
import { exitCodeOf } from '../../jobs/gate/gate.js';
import type { Log } from '../../jobs/gate/run.js';
import { renderEvidencePage } from '../../core/render/evidence-page.js';
import { renderSummary } from '../../core/render/comment.js';
import { headline, standingOf } from '../../core/render/headline.js';
import { type Review, VERDICTS, withoutScreenshots } from '../../core/result/review.js';
import { CAUSES } from '../../core/result/causes.js';
import { logSafeJson, logSafe } from '../../core/text/invisible.js';
import { redactAll } from '../../core/text/redact.js';
import { variable } from './job.js';

// The runner refuses a summary over 1 MiB outright.
const MAX_SUMMARY_BYTES = 1_000_000;

/** Sets the exit code, and writes the log, the outputs and the job summary. The outputs are the worst result's. */
export async function report(given: GateResult[], host: Host | null, log: Log): Promise<void> {
  const results = redactAll(given, log.redact).toSorted(
    ({ review: a }, { review: b }) =>
      exitCodeOf(b) - exitCodeOf(a) || VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict),
  );
  const [worst] = results;
  if (!worst) return;
  process.exitCode = exitCodeOf(worst.review);
  const named = (number: number | null) => (results.length > 1 ? `Pull request #${number}` : null);
  for (const { number, review } of results) logResult(review, named(number), log);

  const maxBytes = Math.floor(MAX_SUMMARY_BYTES / results.length) - 100;
  const sections = results.flatMap(({ number, review }) => {
    const title = named(number);
    return [
      ...(title ? [`## ${title}\n`] : []),
      renderSummary(review, { maxBytes, repositoryUrl: host?.repositoryUrl ?? null, fileLinks: host?.fileLinks }),
    ];
  });
  setOutputs(worst.review, results);
  await core.summary
    .addRaw(sections.join('\n'))
    .write()
    .catch((error: Error) => log.warn(`The job summary could not be written: ${error.message}`));
}

function logResult(review: Review, name: string | null, log: Log): void {
  const { passed, verdict, cause, reason } = review;
  const answer = reason ? `${standingOf(review).word}: ${reason}` : `${headline(review)}.`;
  const line = `${name ? `${name}: ` : ''}${answer} ${review.suggested_follow_up}`.trim();
  const intended = cause !== null && CAUSES[cause].kind === 'intended';
  for (const notice of review.notices) log.info(notice);
  if (!passed) log.error(line);
  else if (verdict === 'unknown' && !intended) log.warn(line);
  else log.info(line);
}

function setOutputs(review: Review, results: GateResult[]): void {
  const costs = results.map((result) => result.review.usage.cost);
  const cost = costs.reduce((sum, each) => (sum === null || each === null ? null : sum + each));
  core.setOutput('verdict', review.verdict);
  core.setOutput('missing-items', logSafeJson(review.missing_items));
  core.setOutput('suggested-follow-up', logSafe(review.suggested_follow_up).replace(/\s+/g, ' '));
  core.setOutput('cost', cost === null ? '' : String(Number(cost.toFixed(6))));

  const directory = mkdtempSync(join(variable('RUNNER_TEMP') || tmpdir(), 'issuegate-'));
  const save = (name: string, text: string) => {
    writeFileSync(join(directory, name), text);
    return join(directory, name);
  };
  core.setOutput('review-path', save('review.json', `${logSafeJson(withoutScreenshots(review), 2)}\n`));
  core.setOutput(
    'evidence-path',
    review.requirements.length > 0 || review.behaviour ? save('evidence.html', renderEvidencePage(review)) : '',
  );
  core.setOutput('patch-path', review.repair?.patch ? save('fix.patch', review.repair.patch) : '');
}
