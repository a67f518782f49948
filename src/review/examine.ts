import { type Audit, audit } from '../audit/audit.js';
import { outageIn, wasRead } from '../audit/requirement.js';
import { deriveVerdict } from '../audit/verdict.js';
import { isConfidential } from '../gate/confidential.js';
import { findingsKey, recall } from '../gate/reuse.js';
import { prove } from '../proof/prove.js';
import type { Checks } from '../result/checks.js';
import type { Proof } from '../result/proof.js';
import { type Requirement, type Spec, fullId } from '../result/requirement.js';
import type { Cache } from '../state/cache.js';
import { count } from '../text/clip.js';
import type { Context } from './request.js';
import { standing } from './scope.js';
import type { FixedSpecs } from './specs.js';

export interface Examined {
  judged: NonNullable<Cache['judged']>;
  /** Null when nothing was proved on this content, although `proved` may hold probes for later. */
  proof: Proof | null;
  proved: Cache['proved'];
  reused: boolean;
}

/** The findings for this content: remembered where they settle an issue, or else read and then proved. */
export async function examine(context: Context, fixed: FixedSpecs, checks: Checks | null): Promise<Examined> {
  const { change, settings, services, memory } = context;
  const key = findingsKey(change, fixed.entries, checks, settings, services.models.name);
  const remembered = recall(memory.judged, key);
  const kept = settledOf(context, remembered?.requirements ?? []);
  if (remembered && kept.length > 0 && kept.length === remembered.requirements.length) {
    const proof = settings.prove ? (memory.proved?.proof ?? null) : null;
    return { judged: remembered, proof, proved: memory.proved, reused: true };
  }

  const open = fixed.specs.filter(({ issue }) => !kept.some((requirement) => requirement.issue === issue));
  const reading = await read(context, open, checks);
  const { proof, proved, ...found } = await tryProving(
    context,
    { ...reading, requirements: [...kept, ...reading.requirements] },
    checks,
  );
  const { findings, notRead } = remembered && kept.some(wasRead) ? remembered : found;
  const requirements = [...kept, ...found.requirements.slice(kept.length)];
  return { judged: { key, requirements, findings, notRead }, proof, proved, reused: false };
}

/**
 * The requirements of the issues whose verdict stands. An `unknown` is never reused, nor a `met` whose probe came
 * to no result: the next run may get an answer.
 */
function settledOf(context: Context, requirements: Requirement[]): Requirement[] {
  const { settings, memory } = context;
  const probes = settings.prove ? (memory.proved?.proof.probes ?? []) : [];
  const unrun = new Set(probes.filter(({ outcome }) => outcome === 'not-run').map(({ requirement }) => requirement));
  const now = standing(context, requirements, { ok: true, deferred: memory.described?.deferred ?? [], claims: [] });
  return context.issues.flatMap(({ ref }) => {
    const own = now.filter(({ issue }) => issue === ref);
    const awaitsProbe = own.some((requirement) => requirement.status === 'met' && unrun.has(fullId(requirement)));
    return awaitsProbe || deriveVerdict(own).verdict === 'unknown'
      ? []
      : requirements.filter(({ issue }) => issue === ref);
  });
}

function read({ issues, change, settings, services }: Context, specs: Spec[], checks: Checks | null): Promise<Audit> {
  if (specs.length > 0) {
    services.progress(
      `Judging ${count(specs.length, 'requirement')} against ${count(change.files.length, 'changed file')}`,
    );
  }
  return audit({ issues, specs, change, checks, tokenBudget: settings['token-budget'] }, services.models.asker);
}

async function tryProving(
  { issues, change, settings, services, memory }: Context,
  reading: Audit,
  checks: Checks | null,
): Promise<Audit & Pick<Examined, 'proof' | 'proved'>> {
  const { requirements, findings } = reading;
  if (!settings.prove || requirements.length === 0 || outageIn(requirements)) {
    return { ...reading, proof: null, proved: memory.proved };
  }
  // A model names each probe after what the issue asks, and the log is public.
  const progress = isConfidential(issues) ? () => {} : services.progress;
  const proven = await prove(
    { issues, requirements, findings, change, checks, settings, known: memory.proved },
    { ...services, asker: services.models.asker, progress },
  );
  return { ...reading, ...proven };
}
