import { onExit } from 'signal-exit';
import { assess, type Submission } from '../../../jobs/gate/assess.js';
import { totalOf } from '../../../jobs/backtest/estimate.js';
import { budgetLeft, budgetOf, resultSchema, type Halt } from '../../../jobs/backtest/records.js';
import { pullResultOf } from '../../../jobs/backtest/report.js';
import { outcomeOfPull, type PullOutcome, stopForModelOutage } from '../../../jobs/backtest/resume.js';
import { LOST_COMMITS } from '../../../adapters/hosts/change.js';
import type { MergedPull, Repository } from '../../../adapters/hosts/host.js';
import type { Answer, Asker } from '../../../adapters/model/asker.js';
import { MAX_COMMENT_BYTES, renderComment } from '../../../core/render/comment.js';
import { dollars } from '../../../core/render/document.js';
import type { Fault } from '../../../core/result/review.js';
import { FaultError } from '../../../core/result/causes.js';
import type { Settings } from '../../../core/settings/settings.js';
import { redactAll } from '../../../core/text/redact.js';
import type { OpenChange } from '../../../adapters/workspace/change.js';
import { progress } from '../output.js';
import { openServices } from '../../services.js';
import { removeResult, writePlan, writeResult } from './folder.js';
import type { Backtest } from './plan.js';

/** One pull request at a time, as GitHub asks, with each result and each cost saved as it comes. */
export async function runBacktest(backtest: Backtest): Promise<void> {
  const { folder, plan, queue, redact, host } = backtest;
  for (const number of backtest.outdated) removeResult(folder, number);
  writePlan(folder, plan);
  for (const [index, pull] of queue.entries()) {
    progress(`Auditing #${pull.number} (${index + 1} of ${queue.length})`);
    plan.stop = redactAll(await auditAndSave(backtest, pull), redact);
    if (plan.stop) break;
  }
  plan.notices.push(...host.notices());
  writePlan(folder, plan);
}

async function auditAndSave(backtest: Backtest, pull: MergedPull): Promise<Halt | null> {
  const { host, settings, folder, plan, results, redact } = backtest;
  const charge = (cost: number) => {
    plan.spent = totalOf([plan.spent, cost]);
    writePlan(folder, plan);
  };
  const replayed = await replayPull(pull, { settings, host, left: budgetLeft(plan), charge });
  if (replayed.kind === 'stopped') return replayed.stop;
  if (replayed.kind === 'out-of-budget') {
    const reason = `The budget of ${dollars(budgetOf(plan))} ran out during pull request ${pull.number}.`;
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
  progress(`  ${pullResultOf(result)}, ${dollars(result.usage.cost)}`);
  return stopForModelOutage(review);
}

const LOST_DESCRIPTION: Fault = {
  cause: 'issue-unreadable',
  reason: 'The revision of the description that stood at the merge was deleted, so its links are not known.',
  remedy: "To audit against today's text instead, run issuegate audit --pr.",
};

interface Replay {
  settings: Settings;
  host: Repository;
  /** USD left of the total budget. */
  left: number;
  charge: (cost: number) => void;
}

/** What the gate would have said of one pull request just before it was merged. Never rejects. */
async function replayPull(pull: MergedPull, replay: Replay): Promise<PullOutcome> {
  const { settings: own, left, charge } = replay;
  // A patch never changes a verdict, and nobody can apply it now.
  const settings = { ...own, repair: false, 'max-cost': Math.min(own['max-cost'], left) };
  const today = pull.mergedAt.slice(0, 10);
  const services = openServices(settings, { today, env: process.env, checkout: null, untrusted: false, progress() {} });
  const saveCost = () => charge(services.models.usage().cost ?? 0);
  // What an interrupted audit has spent counts too.
  const removeExitHandler = onExit(saveCost);

  const faults: Fault[] = [];
  const models = { ...services.models, asker: collectingFaults(services.models.asker, faults) };
  const { close, ...submission } = submissionAtMerge(pull, replay);
  const { review, fault } = await assess(submission, { settings, services: () => ({ ...services, models }) });
  removeExitHandler();
  close();
  services.close();
  saveCost();

  return outcomeOfPull({
    review,
    fault,
    modelFaults: faults,
    limitedByBudget: left < own['max-cost'],
    commitsLost: fault === LOST_COMMITS,
  });
}

function submissionAtMerge(merged: MergedPull, { settings, host }: Replay): Submission & { close: () => void } {
  const pull = { ...merged, body: merged.description ?? '', draft: false, base: merged.bases[0] ?? '' };
  let opened: OpenChange | undefined;
  const change = async () => (opened ??= await host.loadMergedChange(merged, settings.timeout));
  const sources = host.openIssues(pull, { settings, change, directory: null });
  return {
    description: pull.body,
    pull,
    change,
    issues: () =>
      merged.description === null ? Promise.reject(new FaultError(LOST_DESCRIPTION)) : sources.load(merged.mergedAt),
    close: () => opened?.close(),
  };
}

/** A Review shows some model faults only as notices, so they are collected here, where they arise. */
function collectingFaults(asker: Asker, faults: Fault[]): Asker {
  function note<T>(answer: Answer<T>): Answer<T> {
    if (answer.ok) return { ...answer, followUp: (prompt) => answer.followUp(prompt).then(note) };
    faults.push(answer.fault);
    return answer;
  }
  return {
    get room() {
      return asker.room;
    },
    needsControl: asker.needsControl,
    json: (question, schema) => asker.json(question, schema).then(note),
    text: (question) => asker.text(question).then(note),
  };
}
