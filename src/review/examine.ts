import { audit } from '../audit/audit.js';
import { type Described, readDescription } from '../audit/description.js';
import { applyScope } from '../audit/scope.js';
import { deriveVerdict } from '../audit/verdict.js';
import type { Memory } from '../gate/memory.js';
import { descriptionKey, findingsKey, recall } from '../gate/reuse.js';
import { applyWaivers } from '../gate/waivers.js';
import { prove } from '../proof/prove.js';
import { fullId } from '../result/requirement.js';
import type { Checks, Proof, Requirement } from '../result.js';
import { count } from '../text/clip.js';
import type { Context } from './request.js';
import type { FixedSpecs } from './specs.js';

type Judged = NonNullable<Memory['judged']>;

export interface Examined {
  judged: Judged;
  /** Null when nothing was proved on this content, although `proved` may hold probes for later. */
  proof: Proof | null;
  proved: Memory['proved'];
  reused: boolean;
}

/** The findings for this content: remembered, or else read and then proved. */
export async function examine(context: Context, fixed: FixedSpecs, checks: Checks | null): Promise<Examined> {
  const { change, settings, services, memory } = context;
  const key = findingsKey(change, fixed.entries, checks, settings, services.models.name);
  const remembered = recall(memory.judged, key);
  if (remembered && isConclusive(context, remembered))
    return {
      judged: remembered,
      proof: settings.prove ? (memory.proved?.proof ?? null) : null,
      proved: memory.proved,
      reused: true,
    };

  const { asker } = services.models;
  const { issues } = context;
  const { specs } = fixed;
  if (specs.length > 0)
    services.progress(
      `Judging ${count(specs.length, 'requirement')} against ${count(change.files.length, 'changed file')}`,
    );
  const read = await audit(
    { issues, specs, change, checks, tokenBudget: settings['token-budget'] },
    { asker, today: services.today },
  );
  if (!settings.prove || !modelAnswered(read.requirements))
    return { judged: { key, ...read }, proof: null, proved: memory.proved, reused: false };

  const { requirements, findings, proof, proved } = await prove(
    {
      issues,
      requirements: read.requirements,
      findings: read.findings,
      change,
      checks,
      settings,
      known: memory.proved,
    },
    { ...services, asker },
  );
  return { judged: { key, requirements, findings, notRead: read.notRead }, proof, proved, reused: false };
}

/** The description's declared scope and unsupported claims. It has its own key, so editing it re-judges nothing else. */
export async function examineDescription(
  context: Context,
  { judged, reused }: Examined,
  checks: Checks | null,
): Promise<Described & { key: string }> {
  const { description, issues, change, services, memory } = context;
  const key = descriptionKey(judged.key, description, issues);
  const remembered = reused ? recall(memory.described, key) : undefined;
  if (remembered) return { ok: true, ...remembered };
  if (!modelAnswered(judged.requirements)) return { ok: true, key: '', deferred: [], claims: [] };
  const input = { description, issues, requirements: judged.requirements, change, checks };
  return { key, ...(await readDescription(input, services.models.asker, services.today)) };
}

/** The statuses that the verdict is derived from. */
export function standing(
  { issues, waivers }: Context,
  requirements: Requirement[],
  described: Described,
): Requirement[] {
  return applyWaivers(applyScope(requirements, issues, described), waivers);
}

/** An `unknown` is never reused, nor a `met` whose probe came to no result: the next run may get an answer. */
function isConclusive(context: Context, { requirements }: Judged): boolean {
  const probes = context.settings.prove ? (context.memory.proved?.proof.probes ?? []) : [];
  const met = requirements.filter(({ status }) => status === 'met').map(fullId);
  if (probes.some(({ outcome, requirement }) => outcome === 'not-run' && met.includes(requirement ?? ''))) return false;
  const now = standing(context, requirements, {
    ok: true,
    deferred: context.memory.described?.deferred ?? [],
    claims: [],
  });
  const refs = new Set(now.map(({ issue }) => issue));
  return (
    refs.size > 0 &&
    [...refs].every((ref) => deriveVerdict(now.filter(({ issue }) => issue === ref)).verdict !== 'unknown')
  );
}

/** After an outage or a spent budget, further questions would only wait for the same fault. */
function modelAnswered(requirements: Requirement[]): boolean {
  const faulted = requirements.some(
    ({ cause }) => cause === 'setup' || cause === 'model' || cause === 'timeout' || cause === 'too-large',
  );
  return requirements.length > 0 && (!faulted || requirements.some(({ basis }) => basis === 'read' || basis === 'ran'));
}
