// The only place that decides whether an earlier result is used again. The rule: every input of the stage is the same,
// and the result was complete. Keys hold content and never a commit id, so an empty commit or a re-run costs nothing.
import { CAUSES } from '../../core/result/causes.js';
import { CHECK_NAMES, type CheckName, type Checks, isMeasured } from '../../core/result/checks.js';
import { type Issue, type IssuePictures, issueDigest, issueKey } from '../../core/result/issue.js';
import type { Repair } from '../../core/result/repair.js';
import { fullId, isUnclassifiedTestFailure, type Requirement } from '../../core/result/requirement.js';
import { valuesIn } from '../../core/settings/settings.js';
import { digest } from '../../core/text/digest.js';
import { visibleMarkdown } from '../../core/text/markdown.js';
import { VERSION } from '../../core/version.js';
import type { DescriptionResult } from '../../stages/audit/description.js';
import { deriveVerdict } from '../../stages/audit/verdict.js';
import type { BaseRuns } from '../../stages/measure/base-runs.js';
import { type Cache, NO_CACHE } from './cache.js';
import { type Decided, finalStatuses } from './decide.js';
import type { SpecList } from './decisions.js';
import type { Judgement, Listed, ReviewRequest } from './request.js';

/** A stage's result, and the cache entries to keep for it. */
interface Step<T, Entry extends keyof Cache> {
  result: T;
  reused: boolean;
  entries: Pick<Cache, Entry>;
}

/** Names the model, for remembering that it has passed the control question. */
export function modelKey({ services, settings }: ReviewRequest): string {
  return digest([VERSION, services.models.name, valuesIn(settings, 'Model')]);
}

export function listKeys(issue: Issue, { shown }: IssuePictures): Pick<SpecList, 'key' | 'context'> {
  const hasContext = shown.length > 0 || Boolean(issue.background);
  return { key: issueKey(issue), ...(hasContext && { context: digest([shown, issue.background ?? '']) }) };
}

/**
 * A list of requirements depends on the issue alone. It outlives a new model or release, because people have seen its
 * ids and waivers refer to them.
 */
export function isListCurrent(list: SpecList, issue: Issue, pictures: IssuePictures): boolean {
  const { key, context } = listKeys(issue, pictures);
  return issue.pinned || (list.key === key && list.context === context);
}

/**
 * The pull request's own job always measures, so that a re-run can clear a flaky test. A run that a comment or an
 * issue started has no checkout and may lack the project's tools, so it takes what was measured on the same trees.
 */
export async function reuseOrMeasure(
  { change, settings, state: { cache }, earlierChecks }: ReviewRequest,
  measure: (baseRuns: BaseRuns) => Promise<Checks | null>,
): Promise<Step<Checks | null, 'measured' | 'onBase'>> {
  const baseKey = digest([VERSION, change.base.id, valuesIn(settings, 'Setup', 'Checks', 'Sandbox')]);
  const key = digest([baseKey, change.head.id]);
  const earlier = (earlierChecks !== 'ignore' && matching(cache.measured, key)?.checks) || null;
  if (earlier && earlierChecks === 'take' && CHECK_NAMES.every((name) => earlier[name]?.status !== 'not-measured'))
    return { result: earlier, reused: true, entries: { measured: cache.measured, onBase: cache.onBase } };

  const runs = { ...matching(cache.onBase, baseKey)?.runs };
  const fresh = await measure(runs);
  const best = <Name extends CheckName>(name: Name, now: Checks): Checks[Name] =>
    earlier && isMeasured(earlier[name]) && !isMeasured(now[name]) ? earlier[name] : now[name];
  const checks = fresh
    ? { test: best('test', fresh), lint: best('lint', fresh), coverage: best('coverage', fresh) }
    : earlier;
  const measured = CHECK_NAMES.filter((name) => isMeasured(checks?.[name] ?? null));
  return {
    result: checks,
    reused: measured.some((name) => checks?.[name] === earlier?.[name]),
    entries: {
      measured: checks && measured.length > 0 ? { key, checks } : cache.measured,
      onBase: Object.keys(runs).length > 0 ? { key: baseKey, runs } : null,
    },
  };
}

/** A digest of everything that a judgement depends on. */
export function judgementKey(request: ReviewRequest, { specLists, pictures }: Listed, checks: Checks | null): string {
  const { issues, change, settings } = request;
  return digest({
    model: modelKey(request),
    settings: valuesIn(settings, 'Limits', 'Setup', 'Checks', 'Sandbox', 'Proof'),
    instructions: settings.instructions ?? null,
    trees: [change.base.id, change.head.id],
    issues: Object.fromEntries(
      issues.map((issue) => [issue.ref, issueDigest(issue, pictures.get(issue.ref) ?? { shown: [], unread: [] })]),
    ),
    specs: Object.fromEntries(specLists.flatMap(({ specs }) => specs).map((spec) => [fullId(spec), spec])),
    checks: withoutTimings(checks),
  });
}

/** `judge` gets the probes and the script of earlier runs, to run them again. */
export async function reuseOrJudge(
  request: ReviewRequest,
  key: string,
  judge: (kept: Pick<Cache, 'proved' | 'compared'>) => Promise<Judgement>,
): Promise<{ result: Judgement; reused: boolean }> {
  const { proved, compared } = request.state.cache;
  const earlier = completeJudgement(request, key);
  return { result: earlier ?? (await judge({ proved, compared })), reused: earlier !== null };
}

/** What to keep of a judgement, once its disputes are settled. */
export function judgementEntries(
  { settings, state: { cache } }: ReviewRequest,
  key: string,
  { requirements, findings, notRead, clearedInputs, ran }: Judgement,
): Pick<Cache, 'judged' | 'proved' | 'compared'> {
  return {
    // With prove on, a result without its runs is not complete.
    judged: settings.prove && !ran ? null : { key, requirements, findings, notRead, clearedInputs },
    proved: ran ? ran.proved : cache.proved,
    compared: ran ? ran.compared : cache.compared,
  };
}

/** The earlier judgement with this key, unless another try could get further. */
function completeJudgement(request: ReviewRequest, key: string): Judgement | null {
  const { judged, proved, compared, described } = request.state.cache;
  if (judged?.key !== key) return null;
  const ran = request.settings.prove && compared ? { proved, compared } : null;
  if (request.settings.prove && (!ran || compared?.behaviour.status === 'interrupted')) return null;

  if (ran?.proved?.proof.scenarios?.some(({ outcome }) => outcome === 'not-run')) return null;
  if (judged.findings.some(isUnclassifiedTestFailure)) return null;

  const deferred = described?.deferred ?? [];
  const requirements = finalStatuses(request, judged.requirements, { ok: true, deferred, claims: [] });
  const awaitsProbe = (requirement: Requirement) =>
    requirement.status === 'met' &&
    ran?.proved?.proof.probes.some((probe) => probe.outcome === 'not-run' && probe.requirement === fullId(requirement));
  const isOpen = (requirement: Requirement) => {
    if (requirement.cause === null) return awaitsProbe(requirement);
    const { verdict } = deriveVerdict(requirements.filter(({ issue }) => issue === requirement.issue));
    return verdict !== 'missing' || CAUSES[requirement.cause].kind === 'outage';
  };
  return requirements.some(isOpen) ? null : { ...judged, ran };
}

/** Two runs of the same check print different timings and addresses, and may list lint findings in another order. */
function withoutTimings(checks: Checks | null): unknown {
  const stable = JSON.stringify(checks, (name, value: unknown) => {
    if (name === 'output' || name === 'message') return undefined;
    return Array.isArray(value) && name === 'new_findings'
      ? value.map((finding) => JSON.stringify(finding)).toSorted()
      : value;
  });
  return JSON.parse(stable);
}

/** The description has its own key, so editing it does not have the requirements judged again. */
export async function reuseOrDescribe(
  { description, state }: ReviewRequest,
  judgedKey: string,
  describe: () => Promise<DescriptionResult>,
): Promise<Step<DescriptionResult, 'described'>> {
  const key = digest([judgedKey, visibleMarkdown(description)]);
  const earlier = matching(state.cache.described, key);
  const result: DescriptionResult = earlier ? { ok: true, ...earlier } : await describe();
  const described = result.ok ? { key, deferred: result.deferred, claims: result.claims } : null;
  return { result, reused: earlier !== null, entries: { described } };
}

/** `goals` are what the patch must fix, after waivers. */
export async function reuseOrRepair(
  { settings, state }: ReviewRequest,
  judgedKey: string,
  goals: Pick<Decided, 'requirements' | 'regressions'>,
  repair: () => Promise<Repair | null>,
): Promise<Step<Repair | null, 'repaired'>> {
  const key = digest([
    judgedKey,
    statusesById(goals.requirements),
    goals.regressions,
    valuesIn(settings, 'Critic', 'Loop'),
  ]);
  const earlier = matching(state.cache.repaired, key)?.repair;
  // An outage or a slow machine says nothing about the change, so a loop that was cut short runs again.
  const reused =
    earlier !== undefined && !(earlier.patch === null && ['model-fault', 'time-spent'].includes(earlier.stop));
  const result = reused ? earlier : await repair();
  return { result, reused, entries: { repaired: result && { key, repair: result } } };
}

/** What is left of the cache after a maintainer's recheck. `keepScript` lets a waived regression be found again. */
export function cacheAfterRecheck({ history, measured, compared }: Cache, keepScript: boolean): Cache {
  return { ...NO_CACHE, history, measured, compared: keepScript ? compared : null };
}

function statusesById(requirements: Requirement[]): Record<string, string> {
  return Object.fromEntries(requirements.map((requirement) => [fullId(requirement), requirement.status]));
}

function matching<T extends { key: string }>(entry: T | null, key: string): T | null {
  return entry?.key === key ? entry : null;
}
