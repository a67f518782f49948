import { z } from 'zod';
import type { Meter } from '../measure/meter.js';
import { type Checks, checksSchema, isMeasured } from '../result/checks.js';
import type { Settings } from '../settings/settings.js';
import { digest } from '../text/digest.js';
import type { Change } from '../workspace/tree.js';

/** `trees` and `settings` are digests of what was measured, and how. */
export const measurementSchema = z.object({ trees: z.string(), settings: z.string(), checks: checksSchema });
type Measurement = z.infer<typeof measurementSchema>;

const CHECK_SETTING = /-command$|-report$|^min-coverage$|^working-directory$/;
const NO_CHECKS: Checks = { test: null, lint: null, coverage: null };

export interface Recall {
  meter: Meter | null;
  /** What to keep for the next run. */
  measurement(): Measurement | null;
  notices(): string[];
}

interface Recalling {
  change: Change;
  settings: Settings;
  /** Null when this run has to measure by itself. */
  earlier: Measurement | null;
  afresh: boolean;
}

/**
 * A run that a comment or an issue started has no checkout and no reports, and may lack the project's tools.
 * It takes what an earlier run measured on the same trees, so that a waiver does not turn a failing check unknown.
 */
export function recallingMeter(meter: Meter | null, { change, settings, earlier, afresh }: Recalling): Recall {
  const trees = digest([change.base.id, change.head.id]);
  const how = digest(Object.entries(settings).filter(([name]) => CHECK_SETTING.test(name)));
  const known = earlier?.trees === trees ? earlier : null;
  let checks: Checks | null = null;

  async function measure(): Promise<Checks> {
    if (!known) return (await meter?.compare(change.base, change.head)) ?? NO_CHECKS;
    const complete = Object.values(known.checks).every((check) => check?.status !== 'not-measured');
    if (!meter || (complete && known.settings === how && !afresh)) return known.checks;
    const fresh = await meter.compare(change.base, change.head);
    const best = <Name extends keyof Checks>(name: Name): Checks[Name] =>
      isMeasured(fresh[name]) || !isMeasured(known.checks[name]) ? fresh[name] : known.checks[name];
    return { test: best('test'), lint: best('lint'), coverage: best('coverage') };
  }

  const recalling: Meter = {
    async compare(base, head) {
      if (digest([base.id, head.id]) === trees) return (checks ??= await measure());
      return (await meter?.compare(base, head)) ?? NO_CHECKS;
    },
    tests: async (tree) => (await meter?.tests(tree)) ?? { kind: 'not-measured', cause: 'No test-command is set.' },
  };
  const recalled = () => Object.values(checks ?? {}).some((check) => isMeasured(check) && isOf(known, check));
  return {
    meter: meter || known ? recalling : null,
    measurement: () => (checks && Object.values(checks).some(isMeasured) ? { trees, settings: how, checks } : null),
    notices: () => (recalled() ? ['The checks were measured by an earlier run on the same content.'] : []),
  };
}

function isOf(measurement: Measurement | null, check: Checks[keyof Checks]): boolean {
  return Object.values(measurement?.checks ?? {}).includes(check);
}
