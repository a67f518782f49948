import { totalOf } from '../../backtest/estimate.js';
import { resultSchema, type Stop } from '../../backtest/records.js';
import { outcomeOf } from '../../backtest/report.js';
import { budgetLeft, budgetOf } from '../../backtest/shard.js';
import type { MergedPull } from '../../github/merged-pulls.js';
import { openPermissions, type Permissions } from '../../github/permissions.js';
import { MAX_COMMENT_BYTES, renderComment } from '../../render/comment.js';
import { dollars } from '../../render/document.js';
import { redactAll } from '../../text/redact.js';
import { removeResult, writePlan, writeResult } from './backtest-folder.js';
import type { Backtest } from './backtest-plan.js';
import { replayPull } from './backtest-pull.js';
import { progress } from './output.js';

/** One pull request at a time, as GitHub asks, with each result and each cost saved as it comes. */
export async function runBacktest(backtest: Backtest): Promise<void> {
  const { folder, plan, queue, redact } = backtest;
  for (const number of backtest.outdated) removeResult(folder, number);
  writePlan(folder, plan);
  const permissions = openPermissions(backtest.github);
  for (const [index, pull] of queue.entries()) {
    progress(`Auditing #${pull.number} (${index + 1} of ${queue.length})`);
    plan.stop = redactAll(await step(backtest, pull, permissions), redact);
    if (plan.stop) break;
  }
  plan.notices.push(...permissions.notices());
  writePlan(folder, plan);
}

async function step(backtest: Backtest, pull: MergedPull, permissions: Permissions): Promise<Stop | null> {
  const { github, settings, folder, plan, results, redact } = backtest;
  const charge = (cost: number) => {
    plan.spent = totalOf([plan.spent, cost]);
    writePlan(folder, plan);
  };
  const replayed = await replayPull(pull, { github, settings, permissions, left: budgetLeft(plan), charge });
  if (replayed.kind === 'stopped') return replayed.stop;
  if (replayed.kind === 'cut-short') {
    const reason = `The budget of ${dollars(budgetOf(plan))} does not reach to the end of pull request ${pull.number}.`;
    return { kind: 'budget', reason, remedy: 'Run again with a larger --budget.' };
  }

  const review = redactAll(replayed.review, redact);
  const result = resultSchema.parse({ ...review, provisional: replayed.provisional });
  writeResult(
    folder,
    pull.number,
    result,
    renderComment(review, { maxBytes: MAX_COMMENT_BYTES, repositoryUrl: plan.url }),
  );
  results.set(pull.number, result);
  progress(`  ${outcomeOf(result)}, ${dollars(result.usage.cost)}`);
  // A model that answered nothing at all is down or rate-limited, and would fail the rest alike.
  if (review.cause !== 'model' || review.usage.calls > 0) return null;
  return { kind: 'model', reason: review.reason ?? '', remedy: review.suggested_follow_up };
}
