import { context } from '@actions/github';
import { type Binding, rebind, shownFor } from '../../gate/ledger.js';
import { recallingMeter } from '../../gate/measurement.js';
import { type Cache, NO_CACHE } from '../../state/cache.js';
import { type BoundWaiver, lapseNotices, type Orders } from '../../gate/orders.js';
import { type Held, NARROWED, newlyDeferred, nextBaseline } from '../../gate/pinning.js';
import type { State } from '../../gate/state.js';
import { fingerprint } from '../../gate/waivers.js';
import type { PullRequest } from '../../github/pull-request.js';
import { review } from '../../review.js';
import { digest } from '../../text/digest.js';
import { redactAll } from '../../text/redact.js';
import type { Assessment } from './assess.js';
import type { Job } from './job.js';
import { variable } from './run.js';

const NO_KEY_TO_REMEMBER = 'Nothing is reused between runs, since there is no key to sign it. Set state-key.';
const CHECKS_LOST =
  "An earlier run measured checks that this one could not. Re-run the pull request's own job for them.";

interface Brief {
  state: State;
  held: Held;
  orders: Orders;
  readAt: string;
}

/** Runs the review with what earlier runs and the maintainers have left, and works out what to leave for the next. */
export async function audit(job: Job, pull: PullRequest, { state, held, orders, readAt }: Brief): Promise<Assessment> {
  const { settings } = job;
  const { issues } = held;
  const services = job.services();
  const change = await job.change(pull);
  const earlier = context.eventName === 'pull_request' ? null : state.measurement;
  const recall = recallingMeter(services.meter, { change, settings, earlier, afresh: orders.recheck });
  const subject = { issues, change, description: pull.body, settings, gatePaths: gatePaths(job) };
  const judge = (memory: Cache, waivers: BoundWaiver[]) =>
    review({
      ...subject,
      services: { ...services, meter: recall.meter },
      memory,
      waivers: waivers.map(({ by, reason, url, own, fingerprint }) => ({ by, reason, url, own, fingerprint })),
    });

  const first = await judge(orders.recheck ? forgetting(state.memory, held, orders) : state.memory, orders.waivers);
  const shown = shownFor(issues, first.memory);
  const waivers = rebind(orders.waivers, shown);
  const escaped = newlyDeferred(state.baseline, first.review, pull.body);
  // Only the verdict is derived again: the findings come from memory.
  const settled = escaped.length === 0 && digest(waivers) === digest(orders.waivers);
  const final = settled ? first : await judge(withoutDeferring(first.memory, escaped), waivers);

  const narrowed = escaped.length > 0 || state.baseline?.narrowed === digest(pull.body);
  const measurement = recall.measurement();
  const measuredBefore = state.ledger.measured === change.head.id;
  const notices = [
    ...(narrowed ? [NARROWED] : []),
    ...lapseNotices(waivers, shown),
    ...recall.notices(),
    ...(measuredBefore && !measurement ? [CHECKS_LOST] : []),
    ...(job.key ? [] : [NO_KEY_TO_REMEMBER]),
    ...final.review.notices,
  ];
  return {
    review: { ...final.review, reused: first.review.reused, notices },
    files: change.files,
    state: {
      ledger: {
        readAt,
        seen: Math.max(state.ledger.seen, pull.comments.at(-1)?.id ?? 0),
        shown,
        bindings: waivers.map(bindingOf),
        measured: measurement || measuredBefore ? change.head.id : null,
      },
      memory: final.memory,
      baseline: nextBaseline(state.baseline, { review: final.review, held, description: pull.body, narrowed, readAt }),
      measurement: measurement ? redactAll(measurement, services.redact) : state.measurement,
    },
  };
}

/** A recheck keeps only the requirements that are held or that a waiver points to. */
function forgetting(memory: Cache, held: Held, { waivers }: Orders): Cache {
  const waived = new Set(waivers.map((waiver) => waiver.fingerprint));
  const specs = memory.specs.filter(
    (entry) =>
      held.pins.some(({ issue }) => issue.ref === entry.issue) ||
      entry.specs.some((spec) => waived.has(fingerprint(spec))),
  );
  return { ...NO_CACHE, specs, history: memory.history };
}

function withoutDeferring(memory: Cache, ids: string[]): Cache {
  const { described } = memory;
  const deferred = described?.deferred.filter((id) => !ids.includes(id)) ?? [];
  return { ...memory, described: described && { ...described, deferred } };
}

function bindingOf({ name, fingerprint, source, comment, index }: BoundWaiver): Binding {
  return { name, fingerprint, source, comment, index };
}

/** The files that define this gate. GITHUB_WORKFLOW_REF is `owner/repo/path@ref`. */
function gatePaths({ run }: Job): string[] {
  const workflow = /^[^/]+\/[^/]+\/([^@]+)@/.exec(variable('GITHUB_WORKFLOW_REF'))?.[1];
  return workflow ? [run.configPath, workflow] : [run.configPath];
}
