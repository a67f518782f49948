import { audit } from '../../stages/audit/audit.js';
import { CHECK_FOR } from '../../stages/audit/measured.js';
import { wasRead, outageIn } from '../../stages/audit/requirement.js';
import { deriveVerdict } from '../../stages/audit/verdict.js';
import { unreadReasons } from '../../stages/context/unread.js';
import { focusOn } from '../../stages/measure/projects.js';
import type { NotRead } from '../../core/result/review.js';
import type { Checks } from '../../core/result/checks.js';
import { fullId, type Requirement, fingerprint } from '../../core/result/requirement.js';
import { valuesIn } from '../../core/settings/settings.js';
import type { Cache } from './cache.js';
import { count } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { VERSION } from '../../core/version.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { isConfidential } from './confidential.js';
import { statusesOf } from './decide.js';
import { type Push, sinceJudged, footingOf } from './footing.js';
import { keyOf, standingOfChecks } from './keys.js';
import type { ReviewRequest, Listed, Judged } from './request.js';

const NOTHING_KEPT: Push = { kept: [], findings: null, isInert: false, withdrew: true };

/** The findings for this content: remembered where nothing that they rest on has moved, or else read and then proved. */
export async function judgeAndProve(
  request: ReviewRequest,
  { specLists, faults }: Listed,
  checks: Checks | null,
): Promise<Judged> {
  const { issues, change, settings, services, state } = request;
  const judge = {
    model: services.models.name,
    settings: valuesIn(settings, 'Model', 'Limits', 'Setup', 'Sandbox', 'Proof'),
    projects: settings.projects,
  };
  const specs = specLists.flatMap((list) => list.specs);
  const key = keyOf({ specs: Object.fromEntries(specs.map((spec) => [fullId(spec), spec])), change, checks, ...judge });
  const { judged: earlier, compared } = state.cache;
  const awaitsComparison = settings.prove && compared?.behaviour.status === 'interrupted';
  const settled = earlier?.key === key ? settledOf(request, earlier.requirements) : [];
  if (earlier && settled.length > 0 && settled.length === earlier.requirements.length && !awaitsComparison)
    return { ...earlier, ...asRemembered(state.cache, settings.prove), reused: true, receded: false };

  const terms = digest([VERSION, judge, standingOfChecks(checks)]);
  const footing = earlier?.footing?.terms === terms ? earlier.footing : null;
  const push = earlier && footing ? await sinceJudged({ ...earlier, footing }, change) : NOTHING_KEPT;
  const standing = [...settled, ...push.kept.filter((each) => !awaitsProbe(request, each))];
  const kept = specs.flatMap((spec) => {
    const same = standing.find(
      (each) => fingerprint(each) === fingerprint(spec) && each.kind === spec.kind && each.id === spec.id,
    );
    return same ? [{ ...same, ...spec }] : [];
  });

  const open = specs.filter((spec) => !kept.some((each) => fullId(each) === fullId(spec)));
  const toRead = open.filter(({ kind }) => !CHECK_FOR[kind]);
  if (open.length > 0)
    services.progress(
      `Judging ${count(open.length, 'requirement')} against ${count(change.files.length, 'changed file')}`,
    );
  const again = toRead.every((spec) => fingerprint(spec) in (footing?.rests ?? {}));
  const reading = await audit(
    { issues, specs: open, change, checks, again, tokenBudget: settings['token-budget'] },
    services.models.asker,
  );
  const inOrder = (...lists: Requirement[][]) =>
    specs.flatMap((spec) => lists.flat().find((each) => fullId(each) === fullId(spec)) ?? []);

  const keptFindings = kept.some(wasRead) ? push.findings : null;
  const read = { requirements: inOrder(kept, reading.requirements), findings: keptFindings ?? reading.findings };
  const isProved =
    push.isInert && keptFindings && !awaitsComparison && toRead.every(({ kind }) => kind !== 'behaviour');
  // An issue that asks nothing checkable still leaves behaviour to compare, as a refactoring's description does.
  const isStopped = outageIn(read.requirements) !== null || (specs.length === 0 && faults.size > 0);
  const found =
    !settings.prove || isStopped || isProved
      ? { ...read, ...asRemembered(state.cache, settings.prove && !isStopped) }
      : await proveReading(request, read, checks);
  // What was kept has had its proof, unless a run now says otherwise.
  const confirmed = kept.filter((each) =>
    found.requirements.some((now) => fullId(now) === fullId(each) && now.status === each.status),
  );
  const requirements = inOrder(confirmed, found.requirements);

  const reused = kept.length > 0 && toRead.length === 0;
  const stillRests = Object.entries(footing?.rests ?? {}).filter(([print]) =>
    kept.some((each) => fingerprint(each) === print),
  );
  // A later reading is shown less, but what the first one saw still matters.
  const restedOn = Object.values(footing?.rests ?? {}).flatMap(({ paths }) => paths);
  const wasMet = (now: Requirement) =>
    earlier?.requirements.some((then) => fingerprint(then) === fingerprint(now) && then.status === 'met');
  return {
    ...found,
    key,
    requirements,
    notRead: reused ? await stillUnread(earlier?.notRead ?? [], change) : reading.notRead,
    footing: {
      terms,
      revision: footing && reused && push.isInert ? footing.revision : key,
      ...(await footingOf(requirements, [...reading.opened, ...restedOn], Object.fromEntries(stillRests), change)),
    },
    reused,
    receded: push.withdrew || requirements.some((now) => now.status !== 'met' && wasMet(now)),
  };
}

async function stillUnread(earlier: NotRead[], change: Change): Promise<NotRead[]> {
  const whyUnread = await unreadReasons(change);
  return change.files.flatMap((file) => {
    const why = earlier.find(({ path }) => path === file.path)?.why ?? (file.hunks.length === 0 && whyUnread(file));
    return why ? [{ path: file.path, why }] : [];
  });
}

/** The requirements of the issues whose verdict stands. An `unknown` does not: the next run may get an answer. */
function settledOf(request: ReviewRequest, requirements: Requirement[]): Requirement[] {
  const deferred = request.state.cache.described?.deferred ?? [];
  const now = statusesOf(request, requirements, { ok: true, deferred, claims: [] });
  return request.issues.flatMap(({ ref }) => {
    const own = now.filter(({ issue }) => issue === ref);
    const isOpen = own.some((each) => awaitsProbe(request, each)) || deriveVerdict(own).verdict === 'unknown';
    return isOpen ? [] : requirements.filter(({ issue }) => issue === ref);
  });
}

/** It is met by reading, and its probe came to no result. */
function awaitsProbe({ settings, state }: ReviewRequest, requirement: Requirement): boolean {
  const probes = settings.prove ? (state.cache.proved?.proof.probes ?? []) : [];
  return (
    requirement.status === 'met' &&
    probes.some((probe) => probe.outcome === 'not-run' && probe.requirement === fullId(requirement))
  );
}

type Read = Pick<Judged, 'requirements' | 'findings'>;
type Ran = Pick<Judged, 'proof' | 'proved' | 'behaviour' | 'compared'>;

/** Probes and scripts are carried on even if what they showed `holds` no longer. */
function asRemembered({ proved, compared }: Cache, holds: boolean): Ran {
  return {
    proved,
    compared,
    proof: (holds && proved?.proof) || null,
    behaviour: (holds && compared?.behaviour) || null,
  };
}

async function proveReading(
  { issues, change, settings, services, state }: ReviewRequest,
  read: Read,
  checks: Checks | null,
): Promise<Read & Ran> {
  const { proved: known, compared } = state.cache;
  const findings = read.findings.filter(({ basis }) => basis === 'read');
  // A model names each probe after what the issue asks, and the log is public.
  const progress = isConfidential(issues) ? () => {} : services.progress;
  const focus = focusOn(change.files, settings, services.runner);
  const { prove } = await import('../../stages/proof/prove.js');
  const proven = await prove(
    { ...read, issues, change, checks, settings, compared, known, findings },
    { ...services, runner: focus.runner, asker: services.models.asker, progress },
  );
  return { ...proven, behaviour: proven.compared.behaviour };
}
