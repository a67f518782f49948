import { findWeakenedChecks } from '../core/guards/weakened-checks.js';
import { openMeter } from '../stages/measure/meter.js';
import { type Checks, CHECK_NAMES } from '../core/result/checks.js';
import type { Finding } from '../core/result/requirement.js';
import type { Settings } from '../core/settings/settings.js';
import { SetupError } from '../core/settings/setup-error.js';
import { redactor, redactAll } from '../core/text/redact.js';
import { type LocalRefs, openLocalChange } from '../adapters/workspace/change.js';
import { existingReports } from '../adapters/workspace/reports.js';
import type { Runner } from '../adapters/workspace/runner.js';
import { withheldNotice } from '../adapters/workspace/secret-files.js';
import type { Change } from '../adapters/workspace/tree.js';
import { knownSecrets, localRunner, deadlineOf } from './services.js';

export interface MeasureResult {
  version: 1;
  /** What the change was compared with: the merge base with `ref`. */
  base: { ref: string; commit: string };
  checks: Checks;
  findings: Finding[];
  notices: string[];
}

interface MeasureOptions {
  root: string;
  refs: LocalRefs;
  settings: Settings;
  progress: (message: string) => void;
  signal?: AbortSignal | undefined;
}

/** Runs the checks on base and head of the work in a checkout. */
export async function measureLocalWork(options: MeasureOptions): Promise<MeasureResult> {
  const change = await openLocalChange(options.root, options.refs, options.signal);
  return measure(change, options).finally(() => change.close());
}

async function measure(
  change: Change & { baseRef: string },
  { root: checkout, settings, progress, signal }: MeasureOptions,
): Promise<MeasureResult> {
  const redact = redactor(knownSecrets(settings, process.env));
  const runner = localRunner(settings, checkout, deadlineOf(settings, performance.now(), signal));
  const started = new Set<string>();
  const reportingRunner: Runner = {
    run(request) {
      const side = request.tree.id === change.head.id ? 'head' : 'base';
      const { directory, setup } = request.project ?? {};
      const place = directory ? `${side} in ${directory}` : side;
      const setsUp = (settings['setup-command'] && !started.has(side)) || (setup && !started.has(place));
      started.add(side).add(place);
      progress(redact(`Running on ${place}${setsUp ? ', after setup-command' : ''}: ${request.command}`));
      return runner.run(request);
    },
  };
  try {
    const meter = openMeter(settings, reportingRunner, existingReports(checkout));
    if (!meter)
      throw new SetupError(
        'There is nothing to measure. Run issuegate init, or set a command or a report, such as --test-command "npm test".',
      );
    const checks = await meter.compare(change.base, change.head);
    const empty =
      change.files.length === 0 ? ['The change is empty. If that is a surprise, check --base and --head.'] : [];
    const idle = CHECK_NAMES.every((name) => !checks[name])
      ? ['The change touches none of the projects, so nothing ran.']
      : [];
    return redactAll(
      {
        version: 1,
        base: { ref: change.baseRef, commit: change.baseCommit },
        checks,
        findings: findWeakenedChecks(change.files),
        notices: [...empty, ...idle, ...withheldNotice(change.withheld), ...runner.notices()],
      },
      redact,
    );
  } finally {
    runner.close();
  }
}
