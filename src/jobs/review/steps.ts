// Each step gives one stage its input. review.ts puts them in order.
import type { Checks } from '../../core/result/checks.js';
import { isFromExistingTest } from '../../core/result/requirement.js';
import { count } from '../../core/text/clip.js';
import { redactAll } from '../../core/text/redact.js';
import { audit } from '../../stages/audit/audit.js';
import { type DescriptionResult, readDescription } from '../../stages/audit/description.js';
import { outageIn } from '../../stages/audit/requirement.js';
import { loadPictures } from '../../stages/issue/pictures.js';
import { extractRequirements } from '../../stages/issue/requirements.js';
import type { BaseRuns } from '../../stages/measure/base-runs.js';
import { selectMainProject } from '../../stages/measure/projects.js';
import type { Cache } from './cache.js';
import { isConfidential } from './confidential.js';
import { inputDigest, withOpenRegressions } from './regressions.js';
import type { Judgement, Listed, ReviewRequest } from './request.js';
import { isListCurrent, listKeys } from './reuse.js';

/** The highest ids are kept, since the next new id follows them. */
const MAX_DROPPED = 20;

/** Each issue's requirements. The model that lists them is not shown the change. */
export async function listRequirements({
  issues,
  state,
  services,
  settings,
}: Pick<ReviewRequest, 'issues' | 'state' | 'services' | 'settings'>): Promise<Listed> {
  const listed: Listed = { specLists: [], faults: new Map(), pictures: new Map() };
  for (const issue of issues) {
    const pictures = await loadPictures(issue, settings.images);
    listed.pictures.set(issue.ref, pictures);
    const earlier = state.decisions.specLists.find((list) => list.issue === issue.ref);
    if (earlier && isListCurrent(earlier, issue, pictures)) {
      listed.specLists.push(earlier);
      continue;
    }
    services.progress(`Reading the requirements of ${issue.ref}`);
    const before = [
      ...(earlier?.specs ?? []),
      ...(earlier?.dropped ?? []).map((spec) => ({ ...spec, dropped: true as const })),
    ];
    const found = await extractRequirements(issue, before, services.models.asker, pictures);
    if (!found.ok) {
      listed.faults.set(issue.ref, found.fault);
      continue;
    }
    // The state holds the list without secrets. Redact it now, so that it gives the same cache key next time.
    const { ok: _, ...extracted } = found;
    const dropped = [...(earlier?.dropped ?? []), ...(earlier?.specs ?? [])]
      .filter(({ id }) => /^R\d+$/.test(id) && !found.specs.some((spec) => spec.id === id))
      .toSorted((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
      .slice(-MAX_DROPPED);
    const list = {
      issue: issue.ref,
      ...listKeys(issue, pictures),
      ...extracted,
      ...(dropped.length > 0 && { dropped }),
    };
    listed.specLists.push(redactAll(list, services.redact));
  }
  return listed;
}

export async function measure({ change, services }: ReviewRequest, { faults }: Listed, baseRuns: BaseRuns) {
  // The run cannot pass until the set-up is corrected, so do not make the user wait for the tests.
  if (!services.meter || [...faults.values()].some(({ cause }) => cause === 'setup')) return null;
  services.progress('Running the checks');
  return services.meter.compare(change.base, change.head, baseRuns);
}

/** Judges by reading, and then by running if `prove` is on. */
export async function auditAndProve(
  request: ReviewRequest,
  { specLists, faults }: Listed,
  checks: Checks | null,
  kept: Pick<Cache, 'proved' | 'compared'>,
): Promise<Judgement> {
  const { issues, change, settings, services } = request;
  const { decisions } = request.state;
  const specs = specLists.flatMap((list) => list.specs);
  const { asker } = services.models;
  if (specs.length > 0)
    services.progress(
      `Judging ${count(specs.length, 'requirement')} against ${count(change.files.length, 'changed file')}`,
    );
  const { overruled, notRead, ...read } = await audit(
    { issues, specs, change, checks, tokenBudget: settings['token-budget'], earlier: decisions.earlierFindings },
    asker,
  );

  // A regression that no setting lets us run again would stay open for ever.
  const openRegressions = decisions.openRegressions.filter(
    (finding) => settings.prove && (checks?.test || !isFromExistingTest(finding)),
  );
  // An issue that asks for nothing checkable, such as a refactoring, still has behaviour to compare.
  const isStopped = outageIn(read.requirements) !== null || (specs.length === 0 && faults.size > 0);
  if (!settings.prove || isStopped) {
    const findings = withOpenRegressions(read.findings, openRegressions, []);
    return { requirements: read.requirements, findings, notRead, clearedInputs: [], ran: null };
  }

  const { prove } = await import('../../stages/proof/prove.js');
  const { requirements, findings, proved, compared, screenshots, ...proof } = await prove(
    {
      ...read,
      overruled,
      issues,
      change,
      checks,
      settings,
      known: kept.proved,
      compared: kept.compared,
      openRegressions,
    },
    proofServices(request),
  );
  const clearedInputs = proof.clearedInputs.map(inputDigest);
  return {
    requirements,
    findings: withOpenRegressions(findings, openRegressions, clearedInputs),
    notRead,
    clearedInputs,
    ran: { proved, compared },
    ...(screenshots && { screenshots }),
  };
}

export function proofServices({ issues, change, settings, services }: ReviewRequest) {
  // A model names each probe after what the issue asks, and the log is public.
  const progress = isConfidential(issues) ? () => {} : services.progress;
  const { runner } = selectMainProject(change.files, settings, services.runner);
  return { ...services, runner, asker: services.models.asker, progress };
}

/** Reads the description for the scope that it declares, and for claims that nothing supports. */
export function checkDescription(
  { description, issues, change, services }: ReviewRequest,
  { specLists }: Listed,
  checks: Checks | null,
): Promise<DescriptionResult> {
  const specs = specLists.flatMap((list) => list.specs);
  if (specs.length === 0) return Promise.resolve({ ok: true, deferred: [], claims: [] });
  return readDescription({ description, issues, specs, change, checks }, services.models.asker);
}
